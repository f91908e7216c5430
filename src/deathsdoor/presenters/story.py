"""The story, an entry at a time, with what its viewer could do about each."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from deathsdoor.core.hooks import override
from deathsdoor.core.move import name_of
from deathsdoor.core.state import Character
from deathsdoor.core.story import Line
from deathsdoor.games.common import moves
from deathsdoor.journal.journal import Entry
from deathsdoor.presenters.actions import Action, actions, as_json, form_button, subject
from deathsdoor.presenters.chances import Tone, tone_of
from deathsdoor.table import fates
from deathsdoor.table.viewers import View


class SeenEntry(NamedTuple):
    """An entry of the journal, less whatever its viewer may not know."""

    entry: Entry
    undone: bool
    about: frozenset[int]
    """The characters whom it befell."""
    hurt: frozenset[int] = frozenset()
    """Those of them who lost HP, or fell."""
    felled: frozenset[int] = frozenset()

    @override
    def __hash__(self) -> int:
        return self.entry.id


def seen_entry(entry: Entry, undone: bool, changes: fates.Changes) -> SeenEntry:
    return SeenEntry(
        entry, undone, fates.befallen(entry, changes), fates.hurt(entry, changes), fates.felled(entry, changes)
    )


class ShownRoll(NamedTuple):
    faces: tuple[int, ...]
    total: int
    tier: str
    tone: Tone


class ShownLine(NamedTuple):
    text: str
    kind: str
    secret: bool
    actions: tuple[Action, ...]
    summary: str = ""
    """The line that it is folded under, if any."""


class ShownEntry(NamedTuple):
    id: int
    kind: str
    undone: bool
    rolls: tuple[ShownRoll, ...]
    lines: tuple[ShownLine, ...]
    follow_ups: tuple[Action, ...]
    undo: Action | None
    why_no_undo: Action | None = None
    """The undo of an entry that later ones build on. It is refused, with the reason and the way on."""
    cites: str = ""
    """The name of its move's own text in the book, if it has any."""


def shown_entry(
    view: View, seen: SeenEntry, *, undoable: bool = False, offering: bool = False, wounded: Container[int] = ()
) -> ShownEntry:
    """With `offering`, it has the moves that it suggests, but for any about those who have been `wounded` since."""
    entry = seen.entry

    def line(told: Line) -> ShownLine:
        fresh = (each for each in told.offers if not ((who := subject(view, each.move)) and who.id in wounded))
        return ShownLine(told.text, told.kind, told.secret, actions(view, fresh) if offering else (), told.summary)

    built_on = view.viewer.gm and not (seen.undone or undoable) and entry.can_stand
    undo = as_json(view, moves.Undo(entry.id)) if undoable or built_on else ""
    unwounded = (who for who in view.campaign.characters if who.id in _struck(seen) and who.id not in wounded)
    return ShownEntry(
        id=entry.id,
        kind=entry.kind,
        undone=seen.undone,
        rolls=() if seen.undone else shown_rolls(view, entry),
        lines=tuple(map(line, sorted(entry.story, key=_urgency) if offering else entry.story)),
        follow_ups=_wound_offers(view, [who for who in unwounded if who.in_play]) if offering else (),
        undo=Action("Undo", undo) if undoable else None,
        why_no_undo=Action("Why no Undo?", undo) if built_on else None,
        cites=view.game.citations.of_move(entry.move),
    )


def for_gm(
    view: View, story: Sequence[SeenEntry], undoable: Container[int]
) -> tuple[tuple[ShownEntry, ...], tuple[ShownEntry | SeenEntry, ...]]:
    """The latest result and the entries before it, each the newest first. Those that offer nothing are left as seen.

    The last blow of the scene goes on offering a wound to each target who hasn't had one. While nothing but wounds
    has followed it, it is also still part of the latest result.
    """
    newest_first, wounded = story[::-1], set[int]()

    def shown(seen: SeenEntry, offering: bool) -> ShownEntry:
        return shown_entry(view, seen, undoable=seen.entry.id in undoable, offering=offering, wounded=wounded)

    latest = shown(newest_first[0], not newest_first[0].undone)
    for place, seen in enumerate(newest_first):
        if _struck(seen) and place:
            since, before = newest_first[1:place], newest_first[place + 1 :]
            if all(each.entry.kind == name_of(moves.Wound) for each in newest_first[:place]):
                return (latest, *(shown(each, False) for each in since), shown(seen, True)), tuple(before)
            return (latest,), (*since, shown(seen, True), *before)
        if _struck(seen) or seen.entry.kind == name_of(moves.Scene):
            break
        if seen.entry.kind == name_of(moves.Wound) and not seen.undone:
            wounded |= seen.about
    return (latest,), tuple(newest_first[1:])


def shown_rolls(view: View, entry: Entry) -> tuple[ShownRoll, ...]:
    return tuple(ShownRoll(r.faces, r.total, r.tier, tone_of(view, r.tier)) for r in entry.rolls if r.tier)


def stressed(view: View, entry: Entry) -> tuple[tuple[str, Tone], ...]:
    """The words that should stand out in an entry: the tiers that it rolled, and the worst of conditions."""
    return (*((roll.tier, roll.tone) for roll in shown_rolls(view, entry)), ("dying", "bad"), ("doomed", "bad"))


def _urgency(line: Line) -> int:
    """What happened comes first, then what the GM might do about it, and then advice for the table."""
    if line.kind != "hint":
        return 0
    return 1 if line.secret else 2


def _struck(seen: SeenEntry) -> frozenset[int]:
    """The characters whom an entry harmed, other than by a correction."""
    entry = seen.entry
    if seen.undone or not entry.can_stand or entry.kind == name_of(moves.Set):
        return frozenset()
    return seen.about if entry.kind == name_of(moves.Damage) else seen.hurt


def _wound_offers(view: View, struck: Sequence[Character]) -> tuple[Action, ...]:
    """Several of a group share one button, whose form asks which of them."""

    def wound(who: Character) -> Action:
        if who.group and sum(each.group == who.group for each in struck) > 1:
            return form_button(view, f"Wound one of {who.group.name}", moves.Wound("", ""))
        return form_button(view, f"Wound {who.name}", moves.Wound(who.name, ""))

    return tuple(dict.fromkeys(map(wound, struck)))
