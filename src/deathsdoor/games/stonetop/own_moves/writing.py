"""Writing a table's own move on a sheet."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec.structs import asdict, replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix, fold, listed, one_of, proper_name, slug
from deathsdoor.core.tuples import swapped
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import pools, state
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.invoking import counts_now
from deathsdoor.games.stonetop.own_moves.moves import OwnMove
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import stat_named
from deathsdoor.games.stonetop.state import NOTHING, SHARES_OF_MAX, Character, Effects, Side, When
from deathsdoor.games.stonetop.traits import TRAITS, traits_of
from deathsdoor.games.stonetop.traits.own import trait_for

WHENS: tuple[When, ...] = get_args(When)
SIDES: tuple[Side, ...] = ("advantage", "disadvantage")
SHARES = ("half", "none")
RAISED_TIERS = ("miss", "weak")
_ALLOWED_WORDS: dict[str, tuple[str, ...]] = {
    "when": WHENS,
    "takes_share": SHARES,
    "deals_edge": SIDES,
    "takes_edge": SIDES,
    "roll_edge": SIDES,
    "roll_raises": RAISED_TIERS,
}
_BUT = re.compile(r"\b(?:not|non|but|except|unless|other than)\b")


def _written(who: Character, title: str) -> state.OwnMove | None:
    return next((own for own in who.own_moves if fold(own.title) == fold(title)), None)


def _as_it_stands(play: Play, move: OwnMove) -> dict[str, object]:
    own = _written(play.find(move.name), move.title)
    fields = asdict(own) | asdict(own.effects) | {"amount": own.amount if own.pool else None} if own else {}
    return {field: value for field, value in fields.items() if field in OwnMove.__struct_fields__ and field != "title"}


@rule(OwnMove, current=_as_it_stands)
def write_own_move(play: Play, move: OwnMove) -> None:
    """A table puts an arcanum or a house move together from typed effects (ruling)."""
    who = play.find(move.name)
    require_in_play(who)
    if move.remove:
        gone = by_prefix(move.title, who.own_moves, lambda own: own.title, f"move of {who.name}'s own")
        play.say(f"{gone.title} is taken off {who.name}'s sheet.")
        swap(play, who, gone, None)
        return
    was = _written(who, move.title)
    printed = TRAITS | {trait.id: trait for trait in traits_of(who) if trait.arcanum}
    if slug(move.title) in printed and not was:
        raise Refused(f"{printed[slug(move.title)].title} is one of the books' moves. Pick another title.")
    own = _read(move, was or state.OwnMove(proper_name(move.title, "move")))
    require_sense(own)
    play.say(f"{who.name} has {own.title}. {trait_for(own).reminder}")
    swap(play, who, was, own)
    if own.pool and fold(own.pool) not in pools.KNOWN and not pools.pool_of(who, own.pool):
        pools.hold(play, who, own.pool, 0)
        play.hint(f"{who.name} holds no {own.pool} yet.")


def _read(move: OwnMove, was: state.OwnMove) -> state.OwnMove:
    given = {field: value for field, value in asdict(move).items() if value not in (None, ())}
    for field in ("deals", "takes", "hp_cost"):
        if fold(given.get(field, "")):
            given[field] = str(parse(given[field]))
    for field, words in _ALLOWED_WORDS.items():
        if given.get(field):
            given[field] = one_of(given[field], words, f"a value of {field.replace('_', ' ')}")
    for field, read in (("heals", healing_in), ("stat", lambda name: stat_named(name, "nothing"))):
        if field in given:
            given[field] = read(given[field]) if fold(given[field]) else ""
    for field in ("against", "given"):
        if field in given:
            given[field] = tuple(_tags_in(given[field]))
    effects = replace(was.effects, **{field: given[field] for field in Effects.__struct_fields__ if field in given})
    plain = ("text", "max_hp", "heals", "pool", "amount", "hp_cost", "stat", "debility_cost", "for_others")
    own = {field: given[field] for field in plain if field in given}
    return replace(was, **own, when=given.get("when") or was.when, effects=effects)


def healing_in(text: str) -> str:
    return fold(text) if fold(text) in SHARES_OF_MAX else str(parse(text))


def _tags_in(texts: Iterable[str]) -> Iterator[str]:
    """`fire or cold` is two tags, and `anything but bronze, iron` is `not bronze` and `not iron`."""
    for text in texts:
        wanted, *excepted = _BUT.split(fold(text))
        for prefix, words in (("", wanted), ("not ", ",".join(excepted))):
            tags = (tag.strip() for tag in listed(re.split(r"\b(?:or|nor|and)\b", words)))
            yield from (prefix + tag for tag in tags if tag not in ("all", "anything", "everything"))


def require_sense(own: state.OwnMove) -> None:
    """Refuses a mix that could never come into play, so that no effect is dropped in silence."""
    effects, lasts = own.effects, own.when in ("always", "state")
    senseless = {
        "A cost or healing needs a moment, so make the move offered, a state or a reaction.": (
            own.when == "always"
            and not own.stat
            and (own.pool or own.hp_cost or own.heals or own.debility_cost or own.does != NOTHING)
        ),
        "A move with a roll of its own always counts, or is a state that its roll begins.": own.stat and not lasts,
        "A result for a tier needs a roll, so give the move a stat.": not own.stat
        and any(tier != NOTHING for tier in (own.strong, own.weak, own.miss)),
        "Only a state can begin or end, so make the move one.": own.when != "state"
        and (own.ends != NOTHING or any(each.begins for each in (own.does, own.strong, own.weak, own.miss))),
        "A boost to a friend is a reaction, with a bonus or a tier on a roll.": own.for_others
        and not (own.when == "reaction" and effects.sways_rolls),
        "“Given” limits rolls and damage dealt, before the dice. For damage taken, use “against”.": effects.given
        and (
            effects.guards or own.when == "reaction" or not (effects.sways_rolls or effects.deals or effects.deals_edge)
        ),
        "Max HP and a bar on Recover must last, so make the move always count, or a state.": (
            not lasts and (own.max_hp or effects.no_recover)
        ),
        "A reaction comes after the dice, so it can't give an edge, or add to damage dealt. Make the move offered.": (
            own.when == "reaction" and (effects.deals or effects.deals_edge or effects.takes_edge or effects.roll_edge)
        ),
        "“Against” limits only armor and damage taken. For anything else, make the move offered, and use it when it "
        "fits.": effects.against and not effects.guards,
        "Only a bonus, an edge or a tier on a roll can be for the Door alone.": (
            effects.door_only and not effects.sways_rolls
        ),
        "Say how much armor it is that nothing pierces.": effects.holds_up and not (effects.armor_of or effects.armor),
    }
    for message, applies in senseless.items():
        if applies:
            raise Refused(message)


def swap(play: Play, who: Character, was: state.OwnMove | None, now: state.OwnMove | None) -> None:
    """Puts one version of a move in place of another, with the max HP that each gives."""

    def gives(own: state.OwnMove | None) -> int:
        return own.max_hp if own and counts_now(who, trait_for(own)) else 0

    ended = slug(was.title) if was and not (now and now.when == "state") else ""
    play.update(who, own_moves=swapped(who.own_moves, was, now), states=tuple(id for id in who.states if id != ended))
    change_max_hp(play, who, gives(now) - gives(was))
