"""A rest for the whole party, such as a camp: one form, with who pays what in sight."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

import msgspec

from deathsdoor.core.dice import TypedDice
from deathsdoor.core.errors import DiceNeeded, Refused
from deathsdoor.core.move import Move, name_of
from deathsdoor.core.references import ref, ref_to
from deathsdoor.core.story import Line
from deathsdoor.presenters.actions import as_json, filled
from deathsdoor.table.dry_run import dry_run
from deathsdoor.table.viewers import View


class Bill(NamedTuple):
    refusal: str = ""
    costs: tuple[str, ...] = ()
    note: str = ""

    @property
    def stamp(self) -> str:
        """What a form sends back to say which bill was agreed to."""
        return f"{crc32(repr(self).encode()):x}"


class BillChanged(Refused):
    def __init__(self, now: Bill) -> None:
        super().__init__("Who pays what has changed, so nothing was done. Look it over, and confirm again.")
        self.now = now


class Box(NamedTuple):
    field: str
    value: str
    label: str
    ticked: bool = False


class RestRow(NamedTuple):
    name: str
    note: str
    boxes: tuple[Box, ...]


class Rest(NamedTuple):
    title: str
    move: str
    was: str
    headings: tuple[str, ...]
    rows: tuple[RestRow, ...]
    switches: tuple[Box, ...]
    note: str
    bill: Bill
    submit: str


def rest(view: View, kind: type[Move]) -> Rest | None:
    """None for a command that isn't such a rest."""
    form = view.game.display.rest_form(view.reading(), kind)
    if not form:
        return None
    rows, start = [], {"do": name_of(kind)}
    for id, note, takes_part in form.rows:
        who = view.find(ref_to(id))
        boxes = (
            Box(column.field, ref(who), f"{who.name} {column.verb}", takes_part and column is form.columns[0])
            for column in form.columns
        )
        rows.append(RestRow(who.name, note, tuple(boxes)))
    ticked = [row.boxes[0].value for row in rows if row.boxes[0].ticked]
    return Rest(
        title=kind.info.title,
        move=as_json(view, start),
        was=msgspec.json.encode({form.columns[0].field: []}).decode(),
        headings=tuple(column.heading for column in form.columns),
        rows=tuple(rows),
        switches=tuple(Box(*switch) for switch in form.switches),
        note=form.note,
        bill=bill(view, filled(view, {**start, form.columns[0].field: ticked})),
        submit=form.confirm,
    )


def bill(view: View, move: Move) -> Bill:
    tried = dry_run(view, move)
    if tried.refusal:
        return Bill(refusal=str(tried.refusal))
    costs, certain = _costs(tried.story), _costs(_before_any_die(view, move))
    return Bill(costs=certain, note="" if certain == costs else "Who pays what turns on dice, rolled when you confirm.")


def require_bill(view: View, move: Move, stamp: str) -> None:
    """Refuses a move that would now cost something other than what its form showed."""
    now = bill(view, move)
    if now.stamp != stamp and not now.refusal:
        raise BillChanged(now)


def _before_any_die(view: View, move: Move) -> list[Line]:
    play = view.reading(TypedDice(()))
    with suppress(DiceNeeded):
        view.game.book.apply(play, move)
    return play.lines


def _costs(lines: Iterable[Line]) -> tuple[str, ...]:
    return tuple(line.text for line in lines if line.kind == "cost")
