"""Any move as a form. This is why the GM's page can do all that the commands can."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from deathsdoor.core.decks import Decks
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Field, Move, Offer, fields_of, name_of, summary_of
from deathsdoor.core.references import Candidate, is_ref
from deathsdoor.games.interface.layouts import Fold, Layout
from deathsdoor.presenters import rests
from deathsdoor.presenters.actions import Action, Start, actions, as_json, filled, form_button, settled, subject
from deathsdoor.presenters.inputs import Input, candidates_in, grouped, input_for, told_apart
from deathsdoor.table.fields import current_values
from deathsdoor.table.permissions import Forbidden
from deathsdoor.table.viewers import View

SUGGESTIONS = 3


class ShownFold(NamedTuple):
    heading: str
    inputs: tuple[Input, ...]
    picked: str
    """What is picked inside it, to be read while it is closed."""
    open: bool


class Form(NamedTuple):
    title: str
    summary: str
    move: str
    """The part of the move that is settled, as JSON."""
    was: str
    """What some inputs began as, as JSON. Those are sent only if changed, so a correction can't undo another's move."""
    inputs: tuple[Input, ...]
    folds: tuple[ShownFold, ...]
    suggestions: tuple[str, ...]
    submit: str
    """Blank if there is nothing to fill in until one of `existing` is picked."""
    existing: tuple[Action, ...] = ()
    """Things that the move could change. Each opens a form of its own, with what is there."""
    bill: rests.Bill | None = None
    needed: tuple[str, ...] = ()
    """The lists that it was opened to fill in. With one of them empty, it would be some other move."""
    shortcuts: tuple[tuple[str, tuple[Action, ...]], ...] = ()
    tallies: tuple[str, ...] = ()
    """Each `Tally`, as JSON."""


def kind_for(view: View, start: Start) -> type[Move]:
    """The command that a form is wanted for. Refuses one that this viewer could never send."""
    kind = type(filled(view, start))
    if not view.game.has(kind):
        raise Refused(f"{view.game.book.title} has no such move.")
    if not (view.viewer.gm or kind.info.players):
        raise Forbidden(f"Only the {view.game.gm_title} can do that.")
    return kind


def form_for(view: View, start: Start, turn: int = 0) -> Form:
    """A form for all of a move's fields that `start` doesn't settle, as far as this viewer may fill them in.

    Another `turn` gives other suggestions.
    """
    kind, fixed = kind_for(view, start), settled(start)
    which = [field for field in fields_of(kind) if field.required and field.info.of and field.name not in fixed]
    known = candidates_in(view, fixed, which[0], set()) if len(which) == 1 and which[0].type is str else []
    existing = [each for each in known if any(_now(view, {**fixed, which[0].name: each.ref}).values())]
    if not existing:
        return _needing_lists(_form(view, fixed, turn), start)
    can_start_one = which[0].info.open_ended or len(known) > len(existing)
    starts = [(each.label, {**fixed, which[0].name: each.ref}) for each in existing]
    if len(starts) == 1 and not can_start_one:
        return _form(view, starts[0][1], turn)
    form = _form(view, fixed, turn, left_out=existing)._replace(existing=tuple(form_button(view, *s) for s in starts))
    return form if can_start_one else form._replace(summary="", inputs=(), folds=(), submit="")


def short_form(view: View, offered: Offer) -> Form:
    """A form for only an offer's blanks and switches."""
    form, blanks = _form(view, settled(offered.move), 0), offered.blanks
    inputs = tuple(each for each in form.inputs if each.name in blanks or each.widget == "switch")
    return _needing_lists(form._replace(inputs=inputs, folds=(), submit=offered.label), offered.move)


def _needing_lists(form: Form, start: Start) -> Form:
    """A form insists on each list that its offer left blank, as far as this viewer can fill it in."""
    blank = [name for name in Offer("", dict(start)).blanks if not isinstance(start[name], str)]
    return form._replace(needed=tuple(each.name for each in form.inputs if each.name in blank))


def _form(view: View, fixed: Start, turn: int, left_out: Sequence[Candidate] = ()) -> Form:
    move = filled(view, fixed)
    kind, about, now = type(move), _about(view, move, fixed), _now(view, fixed)
    layout = view.game.display.layout(view.reading(), move)
    fields = list(_open_fields(view, move, fixed))
    inputs = {each.name: each for each in _inputs(view, fixed, fields, {**layout.presets, **now}, layout, left_out)}
    first = [field.name for field in fields if not field.tucked] if layout.first is None else layout.first
    whole = bool(now) and "whole" in kind.__struct_fields__
    was = {each.name: now[each.name] for each in fields if each.name in now and _keeps_if_left_out(each, whole)}
    ideas = view.candidates(view.game.display.ideas.get(name_of(kind), ""))
    title = layout.title or kind.info.title
    if any(_has_nothing_to_name(field, inputs[field.name], fixed) for field in fields if field.name in inputs):
        return Form(title, "There is nobody, or nothing, to do that for just now.", "", "", (), (), (), "")
    return Form(
        title=f"{title}: {' · '.join(about)}" if about else title,
        summary="" if layout.title or summary_of(kind) == f"{title}." else summary_of(kind),
        move=as_json(view, {**fixed, "whole": True} if whole else fixed),
        was=msgspec.json.encode(was | ({"names": []} if "names" in inputs else {})).decode(),
        inputs=tuple(inputs[name] for name in first if name in inputs),
        folds=tuple(_folds(layout.folds, {name: each for name, each in inputs.items() if name not in first})),
        suggestions=tuple(Decks(start=turn).deal("ideas", ideas, SUGGESTIONS)) if ideas else (),
        submit="Save" if now else title,
        bill=rests.bill(view, filled(view, {**layout.presets, **fixed})) if layout.billed else None,
        shortcuts=tuple((each.heading, actions(view, each.offers)) for each in layout.shortcuts),
        tallies=tuple(msgspec.json.encode(each._asdict()).decode() for each in layout.tallies),
    )


def _has_nothing_to_name(field: Field, shown: Input, fixed: Start) -> bool:
    must_exist = field.required and field.info.of and not (field.info.open_ended or fixed.get("new"))
    return bool(must_exist) and not shown.candidates


def _now(view: View, fixed: Start) -> dict[str, Any]:
    return {name: "" if value is None else value for name, value in current_values(view, filled(view, fixed)).items()}


def _keeps_if_left_out(field: Field, whole: bool) -> bool:
    """Whether a move without this field leaves what is there alone. A needed one is listed, to be emptied."""
    return field.required or (not whole and (field.default is None or field.type in (tuple, dict)))


def _open_fields(view: View, move: Move, fixed: Start) -> Iterator[Field]:
    omitted = view.game.display.omitted_fields(view.reading(), move)
    for field in fields_of(type(move)):
        left_out = field.name in fixed or field.name in omitted or field.info.hidden
        if not left_out and (view.viewer.gm or not field.gm_only):
            yield field


def _inputs(
    view: View,
    fixed: Start,
    fields: Sequence[Field],
    values: Mapping[str, Any],
    layout: Layout,
    left_out: Sequence[Candidate],
) -> Iterator[Input]:
    held = {word for value in values.values() if isinstance(value, tuple) for word in value}
    for field in fields:
        known = [each for each in candidates_in(view, fixed, field, held) if not (field.required and each in left_out)]
        value = values.get(field.name, None if field.required else field.default)
        if shown := input_for(view, field, value, known):
            shown = shown._replace(placeholder=layout.placeholders.get(field.name, ""))
            grouping = layout.groupings.get(field.name)
            yield grouped(shown, grouping, values.get(grouping.follows)) if grouping else shown


def _folds(folds: Sequence[Fold], inputs: Mapping[str, Input]) -> Iterator[ShownFold]:
    placed = {name for fold in folds for name in fold.fields}
    for fold in (*folds, Fold("More", [name for name in inputs if name not in placed])):
        if inside := tuple(inputs[name] for name in fold.fields if name in inputs):
            is_open = fold.opens_if_filled and any(each.is_filled for each in inside)
            picked = [label for each in inside for label in each.picked] if fold in folds and not is_open else []
            yield ShownFold(fold.heading, inside, ", ".join(picked), is_open)


def _about(view: View, move: Move, fixed: Start) -> list[str]:
    """What each settled argument names, in words. Refuses if a page that is out of date names what has gone."""
    found, who = [], subject(view, fixed)
    for field in fields_of(type(move)):
        if field.info.argument and field.info.of and (value := fixed.get(field.name)):
            known = told_apart(view.game.candidates(view.campaign, field.info.of, who), who)
            labels = {name: each.label for each in known for name in (each.word, each.ref)}
            names = [labels.get(name, name) for name in ([value] if isinstance(value, str) else value)]
            if any(map(is_ref, names)):
                raise Refused("Whatever that button was for has since changed, or gone.")
            found.append(", ".join(names))
    return found
