"""Pointing at things. People give a name or a few words; pages give `id:12`, which can mean only one thing."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import by_prefix, fold

GONE = "id:0"
"""A reference to nothing, for a name that no longer belongs to anyone."""


class Named(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


T = TypeVar("T")
N = TypeVar("N", bound=Named)


class Candidate(NamedTuple):
    """Something that a move's field could name."""

    word: str
    """What someone would type for it."""
    label: str
    """What a page calls it."""
    ref: str
    """What a page sends for it."""


def ref(thing: Named) -> str:
    return ref_to(thing.id)


def ref_to(id: int) -> str:
    return f"id:{id}"


def is_ref(text: str) -> bool:
    return text.startswith("id:") and text[3:].isdecimal()


def by_ref(text: str, things: Iterable[T], what: str) -> T | None:
    """The thing that a reference points at, or None if `text` is only words. Refuses if it has gone."""
    if not is_ref(text):
        return None
    for thing in things:
        if text == f"id:{getattr(thing, 'id', '')}":
            return thing
    raise Refused(f"That {what} is no longer there.")


def find(
    text: str, things: Sequence[N], what: str, by: Callable[[str, Sequence[N], Callable[[N], str], str], N] = by_prefix
) -> N:
    return by_ref(text, things, what) or by(text, things, lambda thing: thing.name, what)


def exactly_named(name: str, things: Iterable[N]) -> N | None:
    """The first thing whose whole name this is, in any case."""
    return next((thing for thing in things if fold(thing.name) == fold(name)), None)


def word_for(thing: N, among: Iterable[N]) -> str:
    """What to call a thing in a command: its own words, unless another has the same."""
    twins = sum(fold(other.name) == fold(thing.name) for other in among)
    return ref(thing) if twins > 1 else thing.name


def candidates(things: Iterable[N], among: Sequence[N] = ()) -> list[Candidate]:
    return [Candidate(word_for(thing, among) if among else thing.name, thing.name, ref(thing)) for thing in things]
