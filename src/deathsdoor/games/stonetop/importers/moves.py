"""A sheet's moves and background, and the counts that the tools keep beside them."""

from collections.abc import Iterable, Mapping
from functools import cache

from deathsdoor.core.text import quoted, series
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.importers.fields import amount, key, spaced, take_pool
from deathsdoor.games.stonetop.state import CIRCLES, MOST_FAVOR, MOST_FURY
from deathsdoor.games.stonetop.traits import READINESS, TRAITS
from deathsdoor.games.stonetop.traits.held import playbook_moves
from deathsdoor.reading.foreign import Part

_POOLS = {
    key("Anger is a Gift"): "Resolve",
    key("Front Line Leader"): "Presence",
    key("Safety First"): "Protection",
    key("Stentorian"): "Command",
}
_ONCE_A_NIGHT = "never-gonna-keep-me-down"


@cache
def known_moves() -> dict[str, str]:
    """The id of every move that the game has a rule for, under the key of that id and of its title."""
    return {key(name): id for id in playbook_moves() for name in (id, TRAITS[id].title)}


def take_moves(who: Arrival, names: Iterable[str], background: str, untaken: Iterable[str] | None = None) -> None:
    """Takes each move that the game knows. Give `untaken` for a tool whose file can't list every move they have."""
    known, names = known_moves(), [name for name in names if key(name)]
    who.moves = tuple(dict.fromkeys(known[key(name)] for name in (*names, background) if key(name) in known))
    if unknown := [quoted(name) for name in dict.fromkeys(names) if key(name) not in known]:
        who.left_out.append(f"moves with no rule here ({series(unknown)})")
    if key(background) and key(background) not in known:
        who.left_out.append(f"the background {quoted(spaced(background))}, which has no rule here")
    lacks = set(known.values()) if untaken is None else {known.get(key(name), "") for name in untaken}
    backgrounds = {id for id in known.values() if TRAITS[id].sort == "background"}
    lacks = lacks | backgrounds if key(background) else lacks - backgrounds  # a file with none says nothing of them
    who.lacks = frozenset(lacks.difference(who.moves))


def take_counts(who: Arrival, counts: Mapping[str, Part], taken: Iterable[str]) -> None:
    """Reads the ticks beside each move, given by its name. Those beside a move that isn't taken are stale."""
    known, held = known_moves(), set(map(key, taken))
    for name, part in sorted(counts.items()):
        move = key(name)
        if move == "defend":
            take_pool(who, READINESS, part)
        elif move == "favor":
            who.favor = amount(who, part, "Favor", MOST_FAVOR)
        elif move == "poltergeist":
            who.fury = amount(who, part, "Fury", MOST_FURY)
        elif move not in held:
            continue
        elif move in _POOLS:
            take_pool(who, _POOLS[move], part)
        elif move == "unstoppable":
            who.circles = amount(who, part, "a count of circles", CIRCLES)
        elif known.get(move) == _ONCE_A_NIGHT:
            who.used_tonight = (_ONCE_A_NIGHT,) if part.number() else ()
        elif move in known and part.number():
            who.left_out.append(f"the ticks beside {TRAITS[known[move]].title}")
