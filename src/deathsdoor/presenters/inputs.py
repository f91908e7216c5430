"""One field of a move as an input: its label, what it opens with, and what could be picked in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from deathsdoor.core.move import Field, Move, fields_of
from deathsdoor.core.references import Candidate, ref
from deathsdoor.core.state import Character
from deathsdoor.games.interface.layouts import Grouping
from deathsdoor.presenters.actions import Start, filled, subject
from deathsdoor.table.fields import PEOPLE, candidates_for
from deathsdoor.table.permissions import allows
from deathsdoor.table.viewers import View

Widget = Literal["text", "number", "switch", "one", "some", "lines", "stats"]
_WIDGETS: dict[type, Widget] = {int: "number", bool: "switch"}
MOST_CHIPS = 24
"""With more suggestions than this, a field is typed in, and they complete what is typed."""
_TAKEN_NAMES = ("move", "was", "offer", "faces", "bill", "needed")


def sent_as(field: str) -> str:
    """The name of a field's input, which mustn't be one that a request has another use for."""
    return f"the-{field}" if field in _TAKEN_NAMES else field


class Pick(NamedTuple):
    value: str
    label: str
    picked: bool = False
    starts: bool = False
    """Whether picking its group ticks it."""


class PickGroup(NamedTuple):
    value: str
    heading: str
    picks: tuple[Pick, ...]
    in_front: bool


class Grouped(NamedTuple):
    follows: str
    groups: tuple[PickGroup, ...]
    others: str


class Input(NamedTuple):
    name: str
    label: str
    widget: Widget
    text: str = ""
    """What is in it to begin with. A switch is on if there is anything."""
    candidates: tuple[Pick, ...] = ()
    """What can be picked; for stats, each stat with its score as the value."""
    required: bool = False
    open_ended: bool = False
    grouped: Grouped | None = None
    placeholder: str = ""

    @property
    def sent_as(self) -> str:
        return sent_as(self.name)

    @property
    def picked(self) -> list[str]:
        return [each.label for each in self.candidates if each.picked and each.value]

    @property
    def is_filled(self) -> bool:
        return bool(self.picked) or self.text not in ("", "0")


def input_for(view: View, field: Field, value: Any, known: Sequence[Candidate]) -> Input | None:
    """None for an optional field that has nothing to name."""
    name, label, info = field.name, view.game.field_label(field), field.info
    if field.type is dict:
        scores = (Pick(str((value or {}).get(stat, "")), stat) for stat in view.game.stats)
        return Input(name, label, "stats", candidates=tuple(scores))
    if field.type is str and info.open_ended and len(known) > MOST_CHIPS:
        return Input(name, label, "text", value or "", tuple(Pick(k.word, k.label) for k in known), field.required)
    if known:
        widget: Widget = "some" if field.type is tuple else "one"
        required = (field.required or info.never_blank) and widget == "one" and not info.open_ended
        return Input(name, label, widget, "", _picks(view, field, known, value), required, info.open_ended)
    if info.of and not (field.required or info.open_ended):
        return None
    if field.type is tuple:
        return Input(name, f"{label} (one to a line)", "lines", "\n".join(value or ()))
    text = "" if value is None or value is False else str(value)
    can_empty = not (info.never_blank or (info.least or 0) > 0)
    widget = "lines" if info.lines else _WIDGETS.get(field.type, "text")
    return Input(name, label, widget, text, required=not can_empty if text else field.required)


def grouped(shown: Input, grouping: Grouping, followed: object) -> Input:
    """In front are the group that is followed, and any with something picked."""
    picks, groups = {each.value: each for each in shown.candidates}, []
    for group in grouping.groups:
        own = tuple(picks[word]._replace(starts=word in group.starts) for word in group.words if word in picks)
        in_front = group.in_front or group.value == followed or any(each.picked for each in own)
        if own:
            groups.append(PickGroup(group.value, group.heading, own, in_front))
    return shown._replace(grouped=Grouped(grouping.follows, tuple(groups), grouping.others))


def candidates_in(view: View, fixed: Start, field: Field, held: set[str]) -> list[Candidate]:
    """What the rule would accept in a field, and this viewer may put there. A `new` thing is named in words.

    `held` is what the form's lists open with, each of which has its box already.
    """
    if not field.info.of or (field.required and fixed.get("new")):
        return []
    move, who = filled(view, fixed), subject(view, fixed) or _front_of_group(view, fixed)
    pointless = _pointless(view, move, field, who) | (held if field.info.of == "held" else set())
    found = (each for each in candidates_for(view, type(move), field, who) if each.ref not in pointless)
    allowed = (each for each in found if view.viewer.gm or allows(view, _with(move, field, each.ref)))
    return list(told_apart(list(allowed), who))


def _front_of_group(view: View, fixed: Start) -> Character | None:
    """The member who stands for a group that the move is about."""
    return next((each.front for each in view.campaign.groups if fixed.get("name") in (each.name, ref(each))), None)


def told_apart(known: Sequence[Candidate], who: Character | None) -> Iterator[Candidate]:
    """A secret wound says so, and things with the same words are numbered."""
    secret = {ref(wound) for wound in who.wounds if wound.secret} if who else set()
    seen: Counter[str] = Counter()
    for each in known:
        label = f"{each.label} (secret)" if each.ref in secret else each.label
        seen[label] += 1
        yield each._replace(label=f"{label} ({seen[label]})" if seen[label] > 1 else label)


def _pointless(view: View, move: Move, field: Field, who: Character | None) -> set[str]:
    """Anyone who has a part in the move already, and whatever another list on the same form has a box for."""
    if field.name == "name":
        others = (each for each in fields_of(type(move)) if each.info.of == "character" and not each.info.or_self)
        return {getattr(move, each.name) for each in others if each.name != "name" and each.type is str}
    if field.info.of in PEOPLE:
        return {ref(who)} if who and not field.info.or_self else set()
    lists = (other for other in fields_of(type(move)) if other.type is tuple and other.info.of != field.info.of)
    return {word for other in lists for word in view.game.words(other.info.of)} if field.info.of == "held" else set()


def _picks(view: View, field: Field, known: Sequence[Candidate], value: Any) -> tuple[Pick, ...]:
    held = list(value or ()) if field.type is tuple else [value]
    only_one = field.required and len(known) == 1 and not field.info.open_ended
    picks = [Pick(each.ref, each.label, only_one or each.ref in held or each.word in held) for each in known]
    if field.info.open_ended:
        names = {name for each in known for name in (each.ref, each.word)}
        own = [Pick(text, view.game.label(field.info.of, text), True) for text in held if text and text not in names]
        picks += own
    if field.type is tuple:  # what is there comes first, in its own order, which saving keeps
        picks.sort(key=lambda pick: held.index(pick.value) if pick.value in held else len(held))
    elif not (field.required or field.default or field.info.never_blank):
        picks.append(Pick("", field.info.blank, not value))
    return tuple(picks)


def _with(move: Move, field: Field, value: str) -> Move:
    return replace(move, **{field.name: (value,) if field.type is tuple else value})
