"""What a character attacks with: their damage die, their weapons, and the ammo for those."""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.attack_picking import pick
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, possessive, quoted, series
from deathsdoor.games.stonetop.fights.arms import ARMS, EXTRA_ARROWS, SMALLER_DIE, common_arm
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
DIE_SIZES = ("d4", "d6", "d8", "d10", "d12")
AMMO = ("plenty left", "low ammo", "all out")
RANGES = frozenset({"near", "far", "thrown"})
MELEE = frozenset({"hand", "close", "reach"})
UNARMED = Attack()
BARE_HANDS = "bare hands"
"""What someone names in order to leave their weapons aside."""
IMPROVISED = "improvised"
"""The same, for someone who Lets Fly."""


def damage_of(who: Character) -> Attack:
    return who.damage or Attack(dice=DAMAGE_DICE.get(who.playbook, "d6"))


def _wieldable(who: Character) -> list[Attack]:
    """The arms on their sheet that can be wielded, which extra arrows can't."""
    return [weapon for weapon in who.weapons if not weapon.name.endswith(EXTRA_ARROWS)]


def weapons_of(who: Character) -> tuple[Attack, ...]:
    """What they carry, and then what their moves give them."""
    return (*_wieldable(who), *(weapon for trait in traits_of(who) for weapon in trait.weapons))


def weapon_from(text: str) -> Attack:
    """A common arm by its name alone, or any weapon spelt out."""

    return common_arm(text) or read_weapon(text)


def weapon_named(who: Character, what: str) -> Attack:
    """By a word of its name, then by one of its tags, and failing that a common arm. With no words, their first."""
    weapons = weapons_of(who)
    if not what:
        return next(iter(_wieldable(who)), UNARMED)
    if exact := next((weapon for weapon in weapons if weapon.name == what), None):
        return exact
    if what.isdecimal() or any(f" {fold(what)}" in f" {fold(weapon.name)}" for weapon in weapons):
        return pick(weapons, what)
    if with_tag := next((weapon for weapon in weapons if fold(what) in weapon.tags), None):
        return with_tag
    if fold(what) in ("nothing", "unarmed", BARE_HANDS, IMPROVISED):
        return Attack(BARE_HANDS, tags=("hand",))
    if arm := common_arm(what):
        return arm
    has = f"{who.name} has {series(weapon.name for weapon in weapons)}. " if weapons else ""
    raise Refused(f"No weapon matches {quoted(what)}. {has}The common arms are: {', '.join(ARMS)}.")


def usual_weapon(who: Character, *, at_range: bool) -> Attack:
    """The first that they carry whose range suits, then one with no range given, and failing that none.

    One that is all out comes last, and a bow comes before a spear that could be thrown.
    """
    suited = [weapon for weapon in _wieldable(who) if not (RANGES if at_range else MELEE).isdisjoint(weapon.tags)]
    rangeless = [weapon for weapon in _wieldable(who) if (RANGES | MELEE).isdisjoint(weapon.tags)]

    def drawbacks(weapon: Attack) -> tuple[bool, bool]:
        return is_all_out(who, weapon), at_range and not MELEE.isdisjoint(weapon.tags)

    return min(suited or rangeless, key=drawbacks, default=UNARMED)


def ready_weapon(who: Character, *, at_range: bool) -> Attack:
    """Their usual weapon, or none if that is all out."""
    weapon = usual_weapon(who, at_range=at_range)
    return UNARMED if is_all_out(who, weapon) else weapon


def no_weapon(who: Character, at_range: bool = False) -> str:
    """How a command says that no weapon is used. Someone who has none needn't say."""
    return (IMPROVISED if at_range else BARE_HANDS) if weapons_of(who) else ""


def first_melee(who: Character) -> str:
    """How a command names the weapon that they fight with up close, or else none."""
    return ready_weapon(who, at_range=False).name or no_weapon(who)


def first_ranged(who: Character) -> str:
    """The name of the first weapon that they can still shoot or throw, if they carry one."""
    weapon = ready_weapon(who, at_range=True)
    return "" if RANGES.isdisjoint(weapon.tags) else weapon.name


def wielded(who: Character, weapon: Attack) -> Attack:
    """A weapon in this character's hands. It takes their die, unless it names its own."""
    if weapon.dice:
        return weapon
    own = damage_of(who)
    if SMALLER_DIE in weapon.tags and own.dice in DIE_SIZES:
        own = replace(own, dice=DIE_SIZES[max(DIE_SIZES.index(own.dice) - 1, 0)])
        weapon = replace(weapon, unused=tuple(tag for tag in weapon.unused if tag != SMALLER_DIE))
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


def is_bow(weapon: Attack) -> bool:
    return "bow" in fold(weapon.name).replace("crossbow", "")


def _next_mark(who: Character, weapon: Attack) -> tuple[str, str] | None:
    """What a weapon would run down next, and to which status. A bow uses any extra arrows before its own."""
    spare = [each for each in who.weapons if is_bow(weapon) and each.name.endswith(EXTRA_ARROWS)]
    for supply in (*spare, weapon):
        statuses = [status for status in AMMO if status in supply.tags]
        marked = dict(who.ammo).get(supply.name)
        if marked in statuses:
            statuses = statuses[statuses.index(marked) + 1 :]
        if statuses:
            return supply.name, statuses[0]
    return None


def without_ammo(weapon: Attack) -> Attack:
    """For showing a weapon. Among its tags, the statuses that it could be marked with would read as its state."""
    return replace(weapon, tags=tuple(tag for tag in weapon.tags if tag not in AMMO))


def next_status(who: Character, weapon: Attack) -> str | None:
    """The ammo status that this weapon would mark next, if it has one left (Playing the Game: Ammo)."""
    mark = _next_mark(who, weapon)
    return mark[1] if mark else None


def mark_ammo(play: Play, who: Character, weapon: Attack) -> None:
    """A group has one set of statuses between its members (the Crew insert)."""
    who = play.now(who)
    mark = _next_mark(who, weapon)
    if not mark:
        raise Refused(f"{who.name}'s {weapon.name or 'attack'} has no ammo to mark.")
    supply, status = mark
    for each in play.campaign.with_their_group(who):
        play.update(each, ammo=tuple({**dict(each.ammo), supply: status}.items()))
    is_or_are = "are" if supply.endswith(EXTRA_ARROWS) else "is"
    play.say(f"{possessive(who.acting_name)} {supply} {is_or_are} marked {status}.", kind="cost")


def is_all_out(who: Character, weapon: Attack) -> bool:
    return (weapon.name, "all out") in who.ammo and not _next_mark(who, weapon)


def require_ammo(who: Character, weapon: Attack) -> None:
    if is_all_out(who, weapon):
        name = who.acting_name
        raise Refused(f"{name}'s {weapon.name} is all out, until {name} restocks.", Restock(name))
