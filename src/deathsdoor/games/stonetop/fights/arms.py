"""The arms that the books list, which anyone can name without spelling out their tags.

Sources: Playing the Game (Common items, Special items); the playbooks' special possessions; the steading's playbook
(Weapons of War); Barrier Pass. How each one hurts follows from its name, in `core/blow_kinds.py`.
"""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.text import fold
from deathsdoor.reading.attack_text import read_weapon

EXTRA_ARROWS = "extra arrows"
SMALLER_DIE = "-1 die size"

ARMS = {
    "bow": "(near, x piercing, low ammo, all out, iron)",
    EXTRA_ARROWS: "(x piercing, plenty left, low ammo, all out, iron)",
    "hatchet": "(hand, thrown, x piercing, iron)",
    "javelins": "(thrown, x piercing, +1 damage, all out, iron)",
    "knife": "(hand, iron)",
    "dagger": "(hand, iron)",
    "long spear": "(reach, x piercing, iron)",
    "mallet": "(hand, iron)",
    "mattock": "(close, messy, x piercing, awkward, iron)",
    "maul": "(close, forceful, awkward, iron)",
    "sling": "(near, reload, awkward, low ammo, all out)",
    "spear": "(close, thrown, x piercing, iron)",
    "staff": "(close)",
    "mace": "(close, forceful, iron)",
    "flail": "(close, forceful, iron)",
    "battleaxe": "(close, messy, iron)",
    "short sword": "(hand, close, iron)",
    "sword": "(close, +1 damage, iron)",
    "warhammer": "(close, 2 piercing, iron)",
    "crossbow": "(far, +1 damage, x piercing, reload, low ammo, all out, iron)",
    "composite bow": "(far, +1 damage, x piercing, low ammo, all out, iron)",
    "village battleaxe": "(close, messy, x piercing, iron)",
    "village short sword": "(hand, close, x piercing, iron)",
    "village sword": "(close, +1 damage, x piercing, iron)",
    "black iron maul": "(close, forceful, awkward, +1 damage, iron)",
    "fine steel long spear": "(reach, 2 piercing, iron)",
    "silver-alloy dagger": "(hand, silver)",
    "cudgel": "(close, bronze)",
    "mancatcher": f"(reach, grabby, {SMALLER_DIE})",
    "naphtha": "d8 (thrown, area, dangerous, ignores armor, fire)",
}
"""What follows each one's name. The `village` ones are those of a steading that has Weapons of War."""

_MATERIALS = {"iron": "iron", "steel": "iron", "bronze": "bronze", "silver": "silver", "wood": "wood", "wooden": "wood"}
"""The tag for each word that can say what an arm is made of."""


def _words(name: str) -> list[str]:
    return fold(name).replace(",", " ").replace("-", " ").split()


def _key(words: list[str]) -> str:
    """The same for `battle axe` and `battleaxes`."""
    return "".join(words).removesuffix("s")


_NAMES = {_key(_words(name)): name for name in ARMS}


def common_arm(text: str) -> Attack | None:
    """The arm that is called `spear`, `steel spear` or `spear, bronze`. Only an iron one has `x piercing`."""
    words = _words(text)
    if name := _NAMES.get(_key(words)):
        return read_weapon(f"{name} {ARMS[name]}")
    made_of = [word for word in words if word in _MATERIALS]
    name = _NAMES.get(_key([word for word in words if word not in made_of]))
    if not name or len(made_of) != 1:
        return None
    arm, material = read_weapon(f"{name} {ARMS[name]}"), _MATERIALS[made_of[0]]
    if made_of[0] in arm.tags:
        return arm
    tags = (*(tag for tag in arm.tags if tag not in _MATERIALS), material)
    return replace(arm, name=f"{made_of[0]} {name}", x_piercing=arm.x_piercing and material == "iron", tags=tags)
