"""Taking back one change to a record, while keeping whatever else has changed in it since."""

from typing import Any, TypeVar

from msgspec.structs import replace

from deathsdoor.core.state import Record

R = TypeVar("R", bound=Record)


def difference(before: R, after: R, blank: R) -> tuple[R, R]:
    """What only `before` has, and what only `after` has. A field in which they agree is as it is in `blank`."""
    lost, gained = {}, {}
    for field in blank.__struct_fields__:
        old, new = getattr(before, field), getattr(after, field)
        if isinstance(old, tuple):
            old, new = _without(old, new), _without(new, old)
        if old != new:
            lost[field], gained[field] = old, new
    return replace(blank, **lost), replace(blank, **gained)


def reverse(before: Any, after: Any, now: Any) -> Any:
    """`now`, with the change from `before` to `after` taken back. A value that has changed again since stays as it is.

    A record is taken field by field, and a tuple item by item.
    """
    if before == after:
        return now
    if isinstance(now, tuple):
        return _without(_without(before, after), now) + _without(now, _without(after, before))
    if all(isinstance(each, Record) for each in (before, after, now)):
        sides = {field: [getattr(each, field) for each in (before, after, now)] for field in now.__struct_fields__}
        return replace(now, **{field: reverse(*values) for field, values in sides.items()})
    return before if now == after else now


def _without(items: tuple[Any, ...], others: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(item for item in items if item not in others)
