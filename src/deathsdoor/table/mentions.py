"""Ties a line to each wound whose words it has, as when someone typed them into another move."""

from collections.abc import Iterable, Sequence

import msgspec

from deathsdoor.core.state import Character
from deathsdoor.core.story import Line
from deathsdoor.core.text import fold
from deathsdoor.games.common.keywords import mentions
from deathsdoor.journal import records


def with_mentions_tied(story: Iterable[Line], party: Sequence[Character]) -> tuple[Line, ...]:
    """Only known wounds count. Otherwise a player could guess at a secret one, and see whether the guess vanished.

    A line that its rule has already tied to a wound, or to another character, is left as it is.
    """
    known = [(who, wound) for who in party for wound in who.wounds if not wound.secret]

    def tied(line: Line) -> Line:
        if line.secret or line.wounds:
            return line
        likely = ((who, wound) for who, wound in known if line.about in (None, who.id))
        return line.tied_to(*((who.id, wound.id) for who, wound in likely if mentions(line.text, [fold(wound.text)])))

    return tuple(map(tied, story))


def party_in(bodies: records.Bodies) -> list[Character]:
    sheets = (body for key, body in bodies.items() if body and records.field_of(key) == "characters")
    return [msgspec.json.decode(sheet, type=Character) for sheet in sheets]
