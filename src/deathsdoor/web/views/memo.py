"""Running a presenter again only when something that it read has changed.

A move changes a field or two of one character, and most of what is on each screen never looked at those. So a
presenter is run on a copy of the campaign that notes each field as it is read, and its result is kept for as long as
all of those fields stay the same. Nobody lists what a presenter depends on, so no list can be wrong.

A presenter must read characters and foes by attribute: `asdict` of a whole one would go unnoticed.
"""

from collections.abc import Callable, Hashable, Iterator
from itertools import compress
from operator import attrgetter, ne
from types import new_class
from typing import Any, Concatenate, ParamSpec, TypeVar

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import asdict, astuple

from deathsdoor.core.state import CampaignState, Character, kept_fields
from deathsdoor.table.viewers import View
from deathsdoor.web.views.templates import draw

P = ParamSpec("P")
T = TypeVar("T")
Campaign = CampaignState[Character]

Read = tuple[str, Hashable, str]
"""A collection, the key of an item in it, and a field of that item. For the campaign's own fields, only the last."""
WHOLE = "*"
"""Stands for every field of an item that has been hashed or compared."""
FOUND_BY = ("name", "group")
"""The fields that every search for someone reads. They seldom change, so they aren't noted: all depends on them."""
SUMMARY = "condition"
"""A foe's is worked out from its HP, but is noted as a field, so that a blow which leaves it up changes little."""
EVERYTHING: Read = ("", "", "")
MOST = 2048
KEPT = 2
"""Results for each call. Much of play puts things back as they were, as answering a choice does."""


class Remembered(Struct):
    value: Any
    reads: frozenset[Read]
    campaign: Campaign
    """The latest campaign that it is known to hold for."""


class Copy(Struct):
    original: Campaign
    noting: Campaign
    party: dict[int, Character]
    """The noting copy's characters, by id."""


class Memo:
    """For one thread only. Its presenters are given a view and then hashable arguments, and give frozen results.

    A presenter may call the memo in turn. What the inner one read then counts as read by the outer one too.
    """

    def __init__(self) -> None:
        self._results: dict[Hashable, list[Remembered]] = {}
        self._reads: list[Read] = []
        self._inner_reads: list[frozenset[Read]] = []
        self._classes: dict[tuple[type[Struct], str], type[Struct]] = {}
        self._copies: dict[int, Copy] = {}
        self._items: dict[tuple[bool, str, Hashable], tuple[Struct, Struct]] = {}
        """The GM's and the players' latest version of each item, with its noting copy."""
        self._changes: dict[tuple[int, int], tuple[Campaign, Campaign, frozenset[Read]]] = {}

    def __call__(self, presenter: Callable[Concatenate[View, P], T], view: View, *args: P.args, **named: P.kwargs) -> T:
        """The same as `presenter(view, *args)`. A character among the arguments must be one of this view's."""
        ids = [(Character, each.id) if isinstance(each, Character) else each for each in args]
        key = (presenter, view.game, view.viewer, tuple(ids), *named.items())
        copy, kept = self._copy_of(view), self._results.pop(key, [])
        holding = (each for each in kept if each.reads.isdisjoint(self._changed(each.campaign, copy.original)))
        if result := next(holding, None):
            result.campaign = copy.original
        else:
            theirs: Any = [copy.party[each.id] if isinstance(each, Character) else each for each in args]
            result = self._run(lambda: presenter(view._replace(campaign=copy.noting), *theirs, **named), copy)
        self._results[key] = [result, *(each for each in kept if each is not result)][:KEPT]
        if len(self._results) > MOST:
            del self._results[next(iter(self._results))]
        if view.campaign is copy.noting:
            self._inner_reads.append(result.reads)
        shown: T = result.value
        return shown

    def draw(
        self,
        macro: str,
        presenter: Callable[Concatenate[View, P], Hashable],
        view: View,
        *args: P.args,
        **named: P.kwargs,
    ) -> Markup:
        """A presenter's result, as a macro draws it."""
        return self(_drawn, view, macro, presenter, *args, **named)

    def next_snapshot(self) -> None:
        """Forgets what was worked out for the last snapshot's campaigns."""
        self._copies, self._changes = {}, {}
        if len(self._items) > MOST:
            self._items = {}

    def _run(self, present: Callable[[], object], copy: Copy) -> Remembered:
        start, inner_start = len(self._reads), len(self._inner_reads)
        try:
            value = present()
            reads = frozenset([EVERYTHING]).union(self._reads[start:], *self._inner_reads[inner_start:])
            return Remembered(value, reads, copy.original)
        finally:
            del self._reads[start:], self._inner_reads[inner_start:]

    def _changed(self, old: Campaign, new: Campaign) -> frozenset[Read]:
        pair = id(old), id(new)  # each is kept below, so that its id can't pass to another
        if pair not in self._changes:
            self._changes[pair] = old, new, frozenset(_differences(old, new))
        return self._changes[pair][2]

    def _copy_of(self, view: View) -> Copy:
        """Given a view of a campaign, or of the copy that was made of it."""
        campaign, gm = view.campaign, view.viewer.gm
        if id(campaign) not in self._copies:
            fields = asdict(campaign)
            for name, kept in kept_fields(type(campaign)).items():
                if kept.key:
                    fields[name] = tuple(self._noting_item(item, name, kept.key, gm) for item in fields[name])
            copy = Copy(campaign, self._noting(campaign, "", "", fields), {who.id: who for who in fields["characters"]})
            self._copies[id(campaign)] = self._copies[id(copy.noting)] = copy
        return self._copies[id(campaign)]

    def _noting_item(self, item: Struct, collection: str, key: str, gm: bool) -> Struct:
        place = gm, collection, getattr(item, key)
        if place not in self._items or self._items[place][0] != item:
            self._items[place] = item, self._noting(item, collection, key, asdict(item))
        return self._items[place][1]

    def _noting(self, record: Struct, collection: str, key: str, fields: dict[str, Any]) -> Any:
        kind = type(record)
        if (kind, collection) not in self._classes:
            self._classes[kind, collection] = _noting_class(kind, collection, key, self._reads)
        return self._classes[kind, collection](**fields)


def _drawn(view: View, macro: str, presenter: Callable[..., Hashable], /, *args: object, **named: object) -> Markup:
    return draw(macro, presenter(view, *args, **named))


def _noting_class(kind: type[Struct], collection: str, key: str, reads: list[Read]) -> type[Struct]:
    """A subclass of a record's class that notes each read. Whatever `replace` makes of one goes on noting."""
    key_of, note = attrgetter(key) if key else lambda campaign: "", reads.append

    def noted(name: str) -> property:
        value_of = getattr(kind, name).__get__

        def read(self: Struct) -> Any:
            note((collection, key_of(self), name))
            return value_of(self)

        return property(read)

    def summary(self: Struct) -> Any:
        start = len(reads)
        value = getattr(kind, SUMMARY).__get__(self)
        reads[start:] = [(collection, key_of(self), SUMMARY)]
        return value

    def hash_whole(self: Struct) -> int:
        note((collection, key_of(self), WHOLE))
        return kind.__hash__(self)

    def equals(self: Struct, other: object) -> bool:
        if type(other) is not type(self) or key_of(self) != key_of(other):
            return False
        hash_whole(self)
        return kind.__eq__(self, other)

    noting = new_class(kind.__name__, (kind,))
    hooks = {"__hash__": hash_whole, "__eq__": equals, "__ne__": lambda one, other: not equals(one, other)}
    fields = {name: noted(name) for name in kind.__struct_fields__ if name not in (key, *FOUND_BY)}
    if hasattr(kind, SUMMARY):
        fields.setdefault(SUMMARY, property(summary))
    for name, hook in (hooks | fields).items():
        setattr(noting, name, hook)
    return noting


def _differences(old: Campaign, new: Campaign) -> Iterator[Read]:
    if old == new:
        return
    yield "", "", WHOLE
    for name, kept in kept_fields(type(new)).items():
        before, after = getattr(old, name), getattr(new, name)
        if before == after:
            continue
        was = {getattr(item, kept.key): item for item in before} if kept.key else {}
        now = {getattr(item, kept.key): item for item in after} if kept.key else {}
        if not kept.key or list(was) != list(now):
            yield EVERYTHING if name in FOUND_BY else ("", "", name)
        for key in was.keys() | now.keys():
            if was.get(key) != now.get(key):
                yield name, key, WHOLE
                for field in _fields_that_differ(was.get(key), now.get(key)):
                    yield EVERYTHING if field in FOUND_BY else (name, key, field)


def _fields_that_differ(old: Struct | None, new: Struct | None) -> Iterator[str]:
    if old and new:
        yield from compress(new.__struct_fields__, map(ne, astuple(old), astuple(new)))
    else:
        yield from (name for each in (old, new) if each for name in each.__struct_fields__)
    if getattr(old, SUMMARY, None) != getattr(new, SUMMARY, None):
        yield SUMMARY
