"""The common arms, which anyone can name without spelling out their tags (Player Moves; the Inventory insert)."""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.text import fold
from deathsdoor.reading.attack_text import read_weapon

ARMS = {
    "bow": "near, x piercing, low ammo, all out, iron",
    "hatchet": "hand, thrown, x piercing, iron",
    "javelins": "thrown, x piercing, +1 damage, all out, iron",
    "knife": "hand, iron",
    "long spear": "reach, x piercing, iron",
    "mattock": "close, messy, x piercing, awkward, iron",
    "maul": "close, forceful, awkward, iron",
    "sling": "near, reload, awkward, low ammo, all out",
    "spear": "close, thrown, x piercing, iron",
    "staff": "close",
    "mace": "close, forceful, iron",
    "battleaxe": "close, messy, iron",
    "short sword": "hand, close, iron",
    "sword": "close, +1 damage, iron",
    "warhammer": "close, 2 piercing, iron",
    "crossbow": "far, +1 damage, x piercing, reload, low ammo, all out, iron",
    "composite bow": "far, +1 damage, x piercing, low ammo, all out, iron",
}


def common_arm(name: str) -> Attack | None:
    """The arm that is called `spear`, `iron spear` or `bronze spear`. A bronze one has no `x piercing`."""
    words = fold(name).replace(",", " ").split()
    plain = " ".join(word for word in words if word not in ("iron", "bronze"))
    if plain + "s" in ARMS:
        plain += "s"
    if plain not in ARMS:
        return None
    arm = read_weapon(f"{plain} ({ARMS[plain]})")
    if "bronze" not in words:
        return arm
    tags = (*(tag for tag in arm.tags if tag != "iron"), "bronze")
    return replace(arm, name=f"bronze {plain}", x_piercing=False, tags=tags)
