"""Taking and giving up the tags and options of an insert."""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.notation import Notation, parse
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.followers import inserts
from deathsdoor.games.stonetop.followers.describing import retag, update_nature
from deathsdoor.games.stonetop.followers.inserts import Improvement
from deathsdoor.games.stonetop.harm.max_hp import add_max_hp
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.reading.attack_text import read_attack


def improvement_of(who: Character, pick: str) -> Improvement:
    """What a pick does. Most are only a tag."""
    kind, improvements = inserts.companion().kinds.get(who.nature.origin), inserts.companion().improvements
    return (
        improvements[pick]
        if kind and pick in kind.options and pick in improvements
        else Improvement(pick, tags=(pick,))
    )


def take(play: Play, who: Character, pick: str) -> None:
    improvement, nature = improvement_of(who, pick), who.nature
    retag(play, who, improvement.tags)
    update_nature(play, who, picks=(*nature.picks, pick), picks_counted=max(nature.picks_counted - 1, 0))
    if not nature.picks_counted:
        _change_numbers(play, who, improvement, 1)


def give_up(play: Play, who: Character, pick: str) -> None:
    improvement = improvement_of(who, pick)
    retag(play, who, lost=improvement.tags)
    update_nature(play, who, picks=tuple(each for each in who.nature.picks if each != pick))
    _change_numbers(play, who, improvement, -1)


def _change_numbers(play: Play, who: Character, improvement: Improvement, sign: int) -> None:
    if improvement.max_hp or improvement.armor:
        play.update(
            add_max_hp(play, who, sign * improvement.max_hp), armor=max(who.armor + sign * improvement.armor, 0)
        )
    if improvement.die or improvement.damage_tags:
        play.update(who, damage=_changed_damage(who, improvement, sign))


def _changed_damage(who: Character, improvement: Improvement, sign: int) -> Attack:
    damage, printed = damage_of(who), read_attack(inserts.companion().kinds[who.nature.origin].damage)
    dice = parse(damage.dice)
    terms = parse(improvement.die if sign > 0 else printed.dice).terms if improvement.die else dice.terms
    others = tuple(tag for tag in damage.tags if tag not in improvement.damage_tags)
    return replace(
        damage,
        dice=str(Notation(terms, dice.constant + sign * improvement.damage)),
        piercing=max(damage.piercing + sign * improvement.piercing, 0),
        tags=(*others, *improvement.damage_tags) if sign > 0 else others,
    )
