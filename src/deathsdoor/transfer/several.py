"""Several files of characters, brought in as one."""

from collections.abc import Iterable

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import quoted, series
from deathsdoor.games.interface.game import AnyPlay
from deathsdoor.transfer.arrivals import Arrivals
from deathsdoor.transfer.reading import read


def read_together(files: Iterable[tuple[str, bytes]]) -> Arrivals:
    """The characters in all of these files, each given with its name. If one can't be read, nobody arrives."""
    found = [_characters_in(name, data) for name, data in files]
    if any(each.game is not found[0].game for each in found):
        raise Refused("Those files hold characters of more than one game.")

    def arrive(play: AnyPlay) -> None:
        for each in found:
            each.arrive(play)
        lines = play.lines  # a hint that several files give is told once, at the last of them
        lines[:] = [line for place, line in enumerate(lines, 1) if line.kind != "hint" or line not in lines[place:]]

    return Arrivals(found[0].game, series(dict.fromkeys(each.tool for each in found)), arrive)


def _characters_in(name: str, data: bytes) -> Arrivals:
    try:
        found = read(data)
    except Refused as refusal:
        raise Refused(f"Nothing was imported, because of {quoted(name)}. {refusal}") from refusal
    if not isinstance(found, Arrivals):
        raise Refused(f"{quoted(name)} holds a whole campaign, so it must be imported on its own.")
    return found
