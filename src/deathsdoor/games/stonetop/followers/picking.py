"""Taking and giving up the tags and options of an insert."""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.notation import Notation, parse
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.followers import inserts
from deathsdoor.games.stonetop.followers.describing import retag, write
from deathsdoor.games.stonetop.followers.inserts import Improvement
from deathsdoor.games.stonetop.harm.max_hp import add_max_hp
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.reading.attack_text import read_attack


def boost_of(who: Character, pick: str) -> Improvement:
    """What a pick does. Most are only a tag."""
    kind, boosts = inserts.companion().kinds.get(who.nature.origin), inserts.companion().boosts
    return boosts[pick] if kind and pick in kind.options and pick in boosts else Improvement(pick, tags=(pick,))


def take(play: Play, who: Character, pick: str) -> None:
    boost, nature = boost_of(who, pick), who.nature
    retag(play, who, boost.tags)
    write(play, who, picks=(*nature.picks, pick), picks_counted=max(nature.picks_counted - 1, 0))
    if not nature.picks_counted:
        _change_numbers(play, who, boost, 1)


def give_up(play: Play, who: Character, pick: str) -> None:
    boost = boost_of(who, pick)
    retag(play, who, lost=boost.tags)
    write(play, who, picks=tuple(each for each in who.nature.picks if each != pick))
    _change_numbers(play, who, boost, -1)


def _change_numbers(play: Play, who: Character, boost: Improvement, sign: int) -> None:
    if boost.max_hp or boost.armor:
        play.update(add_max_hp(play, who, sign * boost.max_hp), armor=max(who.armor + sign * boost.armor, 0))
    if boost.die or boost.damage_tags:
        play.update(who, damage=_changed_damage(who, boost, sign))


def _changed_damage(who: Character, boost: Improvement, sign: int) -> Attack:
    damage, printed = damage_of(who), read_attack(inserts.companion().kinds[who.nature.origin].damage)
    dice = parse(damage.dice)
    terms = parse(boost.die if sign > 0 else printed.dice).terms if boost.die else dice.terms
    others = tuple(tag for tag in damage.tags if tag not in boost.damage_tags)
    return replace(
        damage,
        dice=str(Notation(terms, dice.constant + sign * boost.damage)),
        piercing=max(damage.piercing + sign * boost.piercing, 0),
        tags=(*others, *boost.damage_tags) if sign > 0 else others,
    )
