"""What a game shows of itself, in the demo and at a first look at the live table."""

from typing import NamedTuple

from deathsdoor.core.move import Move


class Samples(NamedTuple):
    party: tuple[Move, ...]
    """The moves that bring a sample party in. They roll no dice."""
    bad_night: tuple[tuple[Move, tuple[int, ...]], ...]
    """The moves that leave that party in trouble, each with its faces."""
    scene: tuple[tuple[str, Move], ...]
    """The demo: a line of narration before each move."""
