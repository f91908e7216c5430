"""A sheet's moves and background, and the counts that the tools keep beside them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from deathsdoor.core.text import fold, quoted, series
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.importers.fields import amount, key, spaced, take_pool
from deathsdoor.games.stonetop.state import CIRCLES, MOST_FAVOR, MOST_FURY
from deathsdoor.games.stonetop.traits import READINESS, TRAITS
from deathsdoor.games.stonetop.traits.held import listed_in, playbook_moves
from deathsdoor.reading.foreign import Part

_BOXES = {"tough": "hardy", "hp": "hardy"}
"""Beast of Legend's box, by a word of each tool's for it."""
_ONCE_A_NIGHT = "never-gonna-keep-me-down"


@cache
def known_moves() -> dict[str, str]:
    """The id of every move that the game has a rule for, under the key of that id and of its title."""
    return {key(name): id for id in playbook_moves() for name in (id, TRAITS[id].title)}


def with_given(who: Arrival, background: str, picked: Iterable[str]) -> list[str]:
    """Each pick once, after the moves that their playbook and background give and no pick has replaced."""
    known = known_moves()
    ids = [known.get(key(name), name) for name in picked]
    listed = listed_in(who.playbook) if who.playbook else []
    given = [trait.id for trait in listed if trait.starts and trait.playbook == who.playbook]
    given += TRAITS[known[key(background)]].grants if key(background) in known else ()
    replaced = {TRAITS[id].requires.replaces for id in ids if id in TRAITS}
    return [id for id in dict.fromkeys((*given, *ids)) if id not in replaced or id in ids]


def take_moves(who: Arrival, names: Iterable[str], background: str, untaken: Iterable[str] | None = None) -> None:
    """Takes each move as often as it is named. Give `untaken` for a tool whose file can't list every move they have."""
    known, names = known_moves(), [name for name in names if key(name)]
    who.moves = tuple(dict.fromkeys(known[key(name)] for name in (*names, background) if key(name) in known))
    times = Counter(known[key(name)] for name in names if key(name) in known)
    who.taken_again = tuple(id for id, count in times.items() for _ in range(min(count, TRAITS[id].takes) - 1))
    for id, count in times.items():
        if count > TRAITS[id].takes > 1:
            who.assumed.append(
                f"{TRAITS[id].title} is taken {TRAITS[id].takes} times, the most allowed, and not {count}"
            )
    if unknown := [quoted(name) for name in dict.fromkeys(names) if key(name) not in known]:
        who.left_out.append(f"moves with no rule here ({series(unknown)})")
    if key(background) and key(background) not in known:
        who.left_out.append(f"the background {quoted(spaced(background))}, which has no rule here")
    lacks = set(known.values()) if untaken is None else {known.get(key(name), "") for name in untaken}
    backgrounds = {id for id in known.values() if TRAITS[id].sort == "background"}
    lacks = lacks | backgrounds if key(background) else lacks - backgrounds  # a file with none says nothing of them
    who.lacks = frozenset(lacks.difference(who.moves))


def take_boxes(who: Arrival, move: str, picks: Iterable[tuple[str, int | None]]) -> None:
    """Marks what was picked from a move that raises numbers, each in a tool's words and with its level if known."""
    if move not in who.moves:
        return
    trait = TRAITS[move]
    boxes = {growth.box or growth.id for growth in trait.growths}
    for pick, level in list(picks)[: trait.boxes or trait.takes]:
        words = {_BOXES.get(word, word) if move == "beast-of-legend" else word for word in fold(pick).split()}
        who.boxes.append((move, min(boxes & words, default="other"), max(level or who.level or 1, 1)))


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
        elif move in known and (pool := TRAITS[known[move]].pool):
            take_pool(who, pool.name, part, pool.most)
        elif move == "unstoppable":
            who.circles = amount(who, part, "a count of circles", CIRCLES)
        elif known.get(move) == _ONCE_A_NIGHT:
            who.used_tonight = (_ONCE_A_NIGHT,) if part.number() else ()
        elif move in known and part.number():
            who.left_out.append(f"the ticks beside {TRAITS[known[move]].title}")
