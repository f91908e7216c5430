"""Writing what comes of a table's own move."""

from typing import Any, get_args

from msgspec.structs import asdict, replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse_amount
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix, fold, one_of, proper_name
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import state
from deathsdoor.games.stonetop.own_moves.moves import OwnResult
from deathsdoor.games.stonetop.own_moves.writing import SIDES, healing_in, require_sense, swap
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import NOTHING, Called, Clears, Upshot
from deathsdoor.games.stonetop.state.nature import FOLLOWERS_HP
from deathsdoor.games.stonetop.traits.own_words import reminder_of
from deathsdoor.reading.attack_text import read_attack

RESULTS_OF = {"use": "does", "strong": "strong", "weak": "weak", "miss": "miss", "end": "ends"}
"""By the command's word for it, the field of an own move that holds a result."""
CLEARED = tuple(filter(None, get_args(Clears)))


def _target(play: Play, move: OwnResult) -> tuple[state.OwnMove, str]:
    who = play.find(move.name)
    own = by_prefix(move.title, who.own_moves, lambda own: own.title, f"move of {who.name}'s own")
    return own, RESULTS_OF[one_of(move.on, RESULTS_OF, "a time for a result")]


def _as_it_stands(play: Play, move: OwnResult) -> dict[str, object]:
    was: Upshot = getattr(*_target(play, move))
    fields = {field: value for field, value in asdict(was).items() if field in OwnResult.__struct_fields__}
    fields |= {"text": was.told, "calls": ""}
    for called in was.calls:
        fields |= {"calls": called.name, "calls_hp": called.hp, "calls_armor": called.armor}
        fields |= {"calls_damage": called.damage}
    return fields


@rule(OwnResult, current=_as_it_stands)
def write_result(play: Play, move: OwnResult) -> None:
    """A table says what its own move brings about, from the same results as the book's arcana have (ruling)."""
    who = play.find(move.name)
    require_in_play(who)
    was, field = _target(play, move)
    upshot = NOTHING if move.remove else _read(move, getattr(was, field))
    if bool(upshot.pool) != bool(upshot.holds or upshot.gains):
        raise Refused("Give a pool together with how much of it is held or gained.")
    if upshot.for_anyone and not (upshot.heals or upshot.clears or upshot.next_roll):
        raise Refused("Only healing, clearing or an edge can go to someone else, so give one of those too.")
    own = replace(was, **{field: upshot})
    require_sense(own)
    play.say(f"{who.name} has {own.title}. {reminder_of(own)}")
    swap(play, who, was, own)


def _read(move: OwnResult, was: Upshot) -> Upshot:
    readers: dict[str, Any] = {
        **dict.fromkeys(("loses", "holds", "gains"), lambda text: str(parse_amount(text))),
        **dict.fromkeys(("suffers", "deals"), _attack_in),
        "heals": healing_in,
        "clears": lambda text: one_of(text, CLEARED, "something that a move can clear"),
        "next_roll": lambda text: one_of(text, SIDES, "an edge"),
        "pool": lambda text: proper_name(text, "pool"),
    }
    given = {field: value for field, value in asdict(move).items() if value is not None}
    read = {
        field: read(given[field]) if fold(given[field]) else "" for field, read in readers.items() if field in given
    }
    plain = {field: given[field] for field in ("debilities", "for_anyone", "begins") if field in given}
    return replace(was, **read, **plain, told=given.get("text", was.told), calls=_called(move, was))


def _attack_in(text: str) -> str:
    attack = read_attack(text)
    if not attack.dice:
        raise Refused("Give that damage its dice, such as 1d6.")
    return str(attack)


def _called(move: OwnResult, was: Upshot) -> tuple[Called, ...]:
    old = was.calls[0] if was.calls else Called("", FOLLOWERS_HP)
    name = old.name if move.calls is None else move.calls
    if not fold(name):
        if move.calls is None and (move.calls_hp or move.calls_armor or move.calls_damage):
            raise Refused("Name the follower that it calls.")
        return ()
    armor = old.armor if move.calls_armor is None else move.calls_armor
    damage = old.damage if move.calls_damage is None else move.calls_damage and _attack_in(move.calls_damage)
    return (Called(proper_name(name, "follower"), move.calls_hp or old.hp, armor, damage),)
