"""What a character attacks with: their damage die, their weapons, and the ammo for those."""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.attack_picking import pick
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, quoted, series
from deathsdoor.games.stonetop.fights.arms import ARMS, common_arm
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.recovery.moves import Restock
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Hit, traits_of
from deathsdoor.reading.attack_text import read_weapon

DAMAGE_DICE = {
    "heavy": "d10",
    **dict.fromkeys(("fox", "marshal", "ranger"), "d8"),
    "lightbearer": "d4",
}
"""Every other playbook has a d6, as does anyone with none (Player Moves: Deal Damage)."""
AMMO = ("low ammo", "all out")
RANGES = frozenset({"near", "far", "thrown"})
MELEE = frozenset({"hand", "close", "reach"})
UNARMED = Attack()
BARE_HANDS = "bare hands"
"""What someone names in order to leave their weapons aside."""


def damage_of(who: Character) -> Attack:
    return who.damage or Attack(dice=DAMAGE_DICE.get(who.playbook, "d6"))


def weapons_of(who: Character) -> tuple[Attack, ...]:
    """What they carry, and then what their moves give them."""
    return (*who.weapons, *(weapon for trait in traits_of(who) for weapon in trait.weapons))


def weapon_from(text: str) -> Attack:
    """A common arm by its name alone, or any weapon spelt out."""

    return common_arm(text) or read_weapon(text)


def weapon_named(who: Character, what: str) -> Attack:
    """The first carried is the default. A word of the name picks another, and failing that a common arm."""
    weapons = weapons_of(who)
    if not what:
        return who.weapons[0] if who.weapons else UNARMED
    if exact := next((weapon for weapon in weapons if weapon.name == what), None):
        return exact

    if what.isdecimal() or any(f" {fold(what)}" in f" {fold(weapon.name)}" for weapon in weapons):
        return pick(weapons, what)
    if fold(what) in ("nothing", "unarmed", BARE_HANDS):
        return Attack(BARE_HANDS, tags=("hand",))
    if arm := common_arm(what):
        return arm
    carried = f"{who.name} has {series(weapon.name for weapon in weapons)}. " if weapons else ""
    raise Refused(f"No weapon matches {quoted(what)}. {carried}The common arms are: {', '.join(ARMS)}.")


def with_ammo_left(who: Character) -> list[Attack]:
    """The weapons that they carry, less any that are all out."""
    return [weapon for weapon in who.weapons if (weapon.name, "all out") not in who.ammo]


def no_weapon(who: Character) -> str:
    """How a command says that no weapon is used. Someone who has none needn't say."""
    return BARE_HANDS if weapons_of(who) else ""


def first_melee(who: Character) -> str:
    """The name of the first weapon that isn't for shooting, or else of none."""
    return next((each.name for each in who.weapons if {"near", "far"}.isdisjoint(each.tags)), no_weapon(who))


def first_ranged(who: Character) -> str:
    """The name of the first weapon that they can still shoot or throw, if they carry one."""
    return next((each.name for each in with_ammo_left(who) if not RANGES.isdisjoint(each.tags)), "")


def wielded(who: Character, weapon: Attack) -> Attack:
    """A weapon in this character's hands. It takes their die, unless it names its own."""
    if weapon.dice:
        return weapon
    own = damage_of(who)
    return replace(
        weapon,
        dice=weapon.dice_with(own.dice),
        bonus="",
        edge=weapon.edge or own.edge,
        piercing=max(weapon.piercing, own.piercing),
        x_piercing=weapon.x_piercing or own.x_piercing,
        ignores_armor=weapon.ignores_armor or own.ignores_armor,
        tags=tuple(dict.fromkeys((*weapon.tags, *own.tags))),
    )


def in_melee(hit: Hit) -> bool:
    """Whether a blow is struck at arm's length, going by its weapon's range, or failing that by how it is dealt."""
    if hit.move == "let-fly":
        return False
    if not MELEE.isdisjoint(hit.tags):
        return True
    if not RANGES.isdisjoint(hit.tags):
        return hit.own_die and hit.move == "clash"
    return hit.own_die or hit.move in ("clash", "strike", "strike-back")


def next_status(who: Character, weapon: Attack) -> str | None:
    """The ammo status that this weapon would mark next, if it has one left."""
    statuses = [status for status in AMMO if status in weapon.tags]
    marked = dict(who.ammo).get(weapon.name)
    if marked in statuses:
        statuses = statuses[statuses.index(marked) + 1 :]
    return statuses[0] if statuses else None


def mark_ammo(play: Play, who: Character, weapon: Attack) -> None:
    who = play.now(who)
    status = next_status(who, weapon)
    if not status:
        raise Refused(f"{who.name}'s {weapon.name or 'attack'} has no ammo to mark.")
    play.update(who, ammo=tuple({**dict(who.ammo), weapon.name: status}.items()))
    play.say(f"{who.name}'s {weapon.name} is marked {status}.", kind="cost")


def require_ammo(who: Character, weapon: Attack) -> None:
    if dict(who.ammo).get(weapon.name) == "all out":
        raise Refused(f"{who.name}'s {weapon.name} is all out, until {who.name} restocks.", Restock(who.name))
