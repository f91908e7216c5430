"""A posted form, or a button, as a move."""

from collections.abc import Mapping
from typing import Any

import msgspec
from starlette.datastructures import ImmutableMultiDict

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Field, Move, fields_of, name_of
from deathsdoor.core.references import ref
from deathsdoor.core.text import quoted, whole_number
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import foes_of
from deathsdoor.presenters.actions import filled
from deathsdoor.presenters.inputs import sent_as
from deathsdoor.table.commands import move_from
from deathsdoor.table.viewers import View

Posted = ImmutableMultiDict[str, str]
MALFORMED = "That request is malformed. Reload the page, and try again."
EMPTIED = ("",)
"""A list that has been emptied, where one with nothing in it would read as the field left out."""


def read_json(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(MALFORMED) from error


def sent(posted: Posted, name: str, *one_of: str) -> str:
    """A value that the request makes no sense without."""
    value = posted.get(name, "")
    if not value or (one_of and value not in one_of):
        raise Refused(MALFORMED)
    return value


def sent_number(posted: Posted, name: str) -> int:
    number = whole_number(sent(posted, name))
    if number is None:
        raise Refused(MALFORMED)
    return number


def move_posted(view: View, posted: Posted) -> Move:
    """A button sends a whole `offer`. A form sends a `move` with its inputs, and what they `was` at first."""
    if "offer" in posted:
        return move_from(view.game, read_json(posted["offer"]))
    data, was = read_json(posted.get("move", "")), read_json(posted.get("was", "{}"))
    if "blow" in posted:
        data = _blow(view, posted)
    kind = type(filled(view, data))
    for field in fields_of(kind):
        if field.name in data or (value := _value(field, posted, was)) is None:
            continue
        before = was.get(field.name)
        if (
            issubclass(kind, moves.Set) and field.type is tuple and isinstance(before, list)
        ):  # its lists add to what is held
            data[field.name] = [each for each in value if each not in before]
            dropped = [held for held in before if held not in value]
            data["drop"] = [*data.get("drop", posted.getlist("drop")), *dropped]
        elif value != before or field.required:
            data[field.name] = EMPTIED if value == [] and before else value
    if "names" in was and not data.get("names"):
        raise Refused("Pick at least one character.")
    for field in fields_of(kind):
        left_empty = field.name in posted.getlist("needed") and not _value(field, posted, was)
        if left_empty or (field.required and field.name not in data):
            raise Refused(f"That still needs an answer: {field.label}.")
    return move_from(view.game, data)


def attack_posted(view: View, posted: Posted) -> tuple[dict[str, Any], str]:
    """The attack that the blow form has picked or typed, as the start of a move, and the field for its target."""
    typed = posted.get("dice", "").strip()
    if not (typed or "attack" in posted):
        raise Refused("Pick an attack, or type one.")
    picked = {"dice": typed} if typed else read_json(posted["attack"])
    start = {"do": name_of(moves.Damage)} | picked
    aim = str(start.pop("aim", "name"))
    if isinstance(filled(view, start), moves.Damage):
        start["attack"] = posted.get("which", "") if typed else ""
    return start, aim


def _blow(view: View, posted: Posted) -> dict[str, Any]:
    """The blow form has an attack and any number of targets. What is ticked for this blow adds to the attack's own."""
    (start, aim), targets = attack_posted(view, posted), posted.getlist("targets")
    if not targets and "forecast" not in posted:
        raise Refused("Pick a target.")
    added = {name: [*own, *posted.getlist(name)] for name, own in start.items() if isinstance(own, list)}
    swapped = {"weapon": posted["weapon"]} if "weapon" in start and posted.get("weapon") else {}
    if "attacker" in start and posted.get("attacker") in [ref(foe) for foe in foes_of(view.campaign) if foe.hp]:
        swapped["attacker"] = posted["attacker"]
    return start | added | swapped | {aim: targets[0] if targets else "", "also": targets[1:]}


def _value(field: Field, posted: Posted, was: Mapping[str, Any]) -> Any:
    """What was entered for a field; None if nothing was, and nothing was there before."""
    name, had, before = sent_as(field.name), field.name in was, was.get(field.name)
    if field.type is bool:
        return name in posted or (False if had else None)
    if field.type is tuple:
        items = [line for text in posted.getlist(name) for line in text.splitlines() if line.strip()]
        return items if items or had else None
    if field.type is dict:
        typed = {key.removeprefix(f"{name}."): text for key, text in posted.items() if key.startswith(f"{name}.")}
        old = before if isinstance(before, dict) else {}
        scores = {stat: _number(text, stat) if text.strip() else 0 for stat, text in typed.items()}
        return {stat: score for stat, score in scores.items() if score != old.get(stat, 0)} or None
    if text := next((text for text in reversed(posted.getlist(name)) if text.strip()), ""):  # typing outranks a chip
        return _number(text, field.label) if field.type is int else text
    return _emptied(field, before) if had and name in posted else None


def _emptied(field: Field, before: object) -> str | int | None:
    if before and (field.info.never_blank or (field.info.least or 0) > 0):
        raise Refused(f"That can't be left empty: {field.label}.")
    if field.type is str:
        return ""
    return 0 if before else None


def _number(text: str, what: str) -> int:
    number = whole_number(text)
    if number is None:
        raise Refused(f"{quoted(text)} isn't a whole number ({what}).")
    return number
