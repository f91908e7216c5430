"""Writing a table's own move on a sheet."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec.structs import asdict, replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix, fold, listed, one_of, proper_name, slug
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import pools, state
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.invoking import counts_now
from deathsdoor.games.stonetop.own_moves.moves import OwnMove
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Effects, Side, When
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.games.stonetop.traits.own import trait_for

WHENS: tuple[When, ...] = get_args(When)
SIDES: tuple[Side, ...] = ("advantage", "disadvantage")
SHARES = ("half", "none")
_ALLOWED_WORDS: dict[str, tuple[str, ...]] = {
    "when": WHENS,
    "takes_share": SHARES,
    "deals_edge": SIDES,
    "takes_edge": SIDES,
    "roll_edge": SIDES,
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
        _swap(play, who, gone, None)
        return
    was = _written(who, move.title)
    if slug(move.title) in TRAITS:
        raise Refused(f"{TRAITS[slug(move.title)].title} is one of the books' moves. Pick another title.")
    own = _read(move, was or state.OwnMove(proper_name(move.title, "move")))
    _require_sense(own)
    play.say(f"{who.name} has {own.title}. {trait_for(own).reminder}")
    _swap(play, who, was, own)
    if own.pool and fold(own.pool) not in pools.KNOWN and not pools.pool_of(who, own.pool):
        pools.hold(play, who, own.pool, 0)
        play.hint(f"{who.name} holds no {own.pool} yet.")


def _read(move: OwnMove, was: state.OwnMove) -> state.OwnMove:
    given = {field: value for field, value in asdict(move).items() if value not in (None, ())}
    for field in ("deals", "takes", "heals", "hp_cost"):
        if fold(given.get(field, "")):
            given[field] = str(parse(given[field]))
    for field, words in _ALLOWED_WORDS.items():
        if given.get(field):
            given[field] = one_of(given[field], words, f"a value of {field.replace('_', ' ')}")
    if "against" in given:
        given["against"] = tuple(_tags_in(given["against"]))
    effects = replace(was.effects, **{field: given[field] for field in Effects.__struct_fields__ if field in given})
    plain = ("text", "max_hp", "heals", "pool", "amount", "hp_cost")
    own = {field: given[field] for field in plain if field in given}
    return replace(was, **own, when=given.get("when") or was.when, effects=effects)


def _tags_in(texts: Iterable[str]) -> Iterator[str]:
    """`fire or cold` is two tags, and `anything but bronze, iron` is `not bronze` and `not iron`."""
    for text in texts:
        wanted, *excepted = _BUT.split(fold(text))
        for prefix, words in (("", wanted), ("not ", ",".join(excepted))):
            tags = (tag.strip() for tag in listed(re.split(r"\b(?:or|nor|and)\b", words)))
            yield from (prefix + tag for tag in tags if tag not in ("all", "anything", "everything"))


def _require_sense(own: state.OwnMove) -> None:
    """Refuses a mix that could never come into play, so that no effect is dropped in silence."""
    effects, lasts = own.effects, own.when in ("always", "state")
    senseless = {
        "A cost or healing needs a moment, so make the move offered, a state or a reaction.": (
            own.when == "always" and (own.pool or own.hp_cost or own.heals)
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
        "Say how much armor it is that nothing pierces.": effects.unpierced and not (effects.armor_of or effects.armor),
    }
    for message, applies in senseless.items():
        if applies:
            raise Refused(message)


def _swap(play: Play, who: Character, was: state.OwnMove | None, now: state.OwnMove | None) -> None:
    """Puts one version of a move in place of another, with the max HP that each gives."""

    def gives(own: state.OwnMove | None) -> int:
        return own.max_hp if own and counts_now(who, trait_for(own)) else 0

    kept = [now if own == was else own for own in who.own_moves] + ([] if was else [now])
    ended = slug(was.title) if was and not (now and now.when == "state") else ""
    play.update(who, own_moves=tuple(filter(None, kept)), states=tuple(id for id in who.states if id != ended))
    change_max_hp(play, who, gives(now) - gives(was))
