"""How a game lays out a form that is too long to list its fields one after another."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from deathsdoor.core.move import Offer


class Fold(NamedTuple):
    """Fields that are folded away under one heading."""

    heading: str
    fields: Sequence[str]
    opens_if_filled: bool = False


class CandidateGroup(NamedTuple):
    """Those of a field's candidates that go with one value of another field, as moves go with a playbook."""

    value: str
    heading: str
    words: Sequence[str]
    starts: Sequence[str] = ()
    """Those that are ticked when the value is picked."""
    in_front: bool = False
    """Whether it is in sight whatever is picked."""


class Grouping(NamedTuple):
    follows: str
    """The field whose value decides which group comes first."""
    groups: Sequence[CandidateGroup]
    others: str
    """The heading under which the other groups are folded."""


class Shortcuts(NamedTuple):
    """Whole moves under one heading, each a single tap."""

    heading: str
    offers: Sequence[Offer]


class Tally(NamedTuple):
    """A line that keeps count as a list is ticked."""

    field: str
    weights: Mapping[str, int]
    """What each candidate adds to the count."""
    told: Mapping[str, Sequence[str]]
    """By the value of `follows`, the line for each count from 0. The last stands for all higher ones."""
    follows: str = ""


class Layout(NamedTuple):
    """A field that it doesn't place goes under More."""

    first: Sequence[str] | None = None
    """The fields in sight, in order. With None, they are those that the command doesn't tuck away."""
    folds: Sequence[Fold] = ()
    title: str = ""
    presets: Mapping[str, object] = MappingProxyType({})
    """What a field opens with, where nothing is there to change."""
    placeholders: Mapping[str, str] = MappingProxyType({})
    """What it means to leave a field empty."""
    groupings: Mapping[str, Grouping] = MappingProxyType({})
    shortcuts: Sequence[Shortcuts] = ()
    """The usual ways to fill it in. They lead, and the fields are folded away."""
    tallies: Sequence[Tally] = ()
    billed: bool = False
    """Whether it shows each character's share of the cost first."""
