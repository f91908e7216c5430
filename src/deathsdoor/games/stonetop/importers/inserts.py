"""A death insert, with those of its own choices that the file has."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, quoted, series
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.importers.fields import key, spaced
from deathsdoor.games.stonetop.inserts.base import KINDS
from deathsdoor.games.stonetop.prompts import reminders
from deathsdoor.games.stonetop.state import Insert, InsertKind
from deathsdoor.games.stonetop.traits import markable

_IMPULSES = {
    "conflict": "conflict",
    "erode": "despair",
    "hide": "conceal",
    "deprive": "deprive",
    "harm": "cruelty",
    "desecrate": "defile",
    "shock": "horrify",
}
"""Ours, by a word that every tool's id for it has."""


class Choices(NamedTuple):
    """What is ticked and written on an insert, in the tool's own ids."""

    instinct: str = ""
    purposes: Sequence[str] = ()
    purpose_for: Mapping[str, str] = {}
    """Whom or what each Purpose is for."""
    impulses: Sequence[str] = ()
    written_impulse: str = ""
    master: str = ""
    marked: Sequence[str] = ()
    crossed_off: Sequence[str] = ()
    appetite: str = ""
    tether: str = ""
    task: str = ""


def death_insert(who: Arrival, names: Iterable[str], read_elsewhere: str = "") -> InsertKind | None:
    """The death insert among these, since not every insert is one."""
    keys = {key(name): name for name in names}
    who.left_out += [f"the insert {quoted(keys[k])}" for k in keys if k not in ("", read_elsewhere, *KINDS)]
    kinds = [kind for kind in KINDS if kind in keys]
    if len(kinds) > 1:
        raise Refused(f"The file gives {who.name} several death inserts: {series(kinds)}. Keep one.")
    return kinds[0] if kinds else None


def take_insert(who: Arrival, kind: InsertKind, choices: Choices) -> None:
    if kind == "thrall":
        drive, bound_to = _impulse(who, choices), choices.master
    else:
        drive = _only(who, "Purpose", [id for id in choices.purposes if id in reminders("purposes")])
        bound_to = choices.purpose_for.get(drive, "")
    final = [id for id in choices.marked if key(id) == key("final-consequence")]
    if final:
        who.condition = "lost"
    marked = _markable(who, kind, [id for id in choices.marked if id not in final])
    who.insert = Insert(
        kind,
        instinct=_instinct(who, kind, choices.instinct),
        drive=drive,
        bound_to=bound_to,
        marked=marked,
        crossed_off=tuple(id for id in _markable(who, kind, choices.crossed_off) if id not in marked),
        appetite=choices.appetite if "strange-appetites" in marked else "",
        tether=choices.tether if kind == "ghost" else "",
        tasks=(choices.task,) if choices.task and kind == "thrall" else (),
    )


def _instinct(who: Arrival, kind: InsertKind, written: str) -> str:
    """One tool saves the instinct's word with its whole description."""
    word = fold(written).partition(" ")[0].strip(":,.")
    if word in reminders("thrall_instincts" if kind == "thrall" else "undead_instincts"):
        return word
    if word:
        who.left_out.append(f"the instinct {quoted(written)}")
    return ""


def printed_impulse(written: str) -> str:
    """For a tool that saves an Impulse as its words: their start, if they are the book's, and otherwise nothing."""
    first, *others = re.findall(r"\w+", fold(written).removeprefix("stoke ").removeprefix("inflict ")) or [""]
    return first if first in _IMPULSES and ("/" in written or "," in written or "need" in others) else ""


def _impulse(who: Arrival, choices: Choices) -> str:
    ours = [_IMPULSES[word] for id in choices.impulses for word in fold(id).split() if word in _IMPULSES]
    if choices.written_impulse and not ours:
        return choices.written_impulse
    return _only(who, "Impulse", ours)


def _only(who: Arrival, what: str, ticked: Sequence[str]) -> str:
    if len(set(ticked)) > 1:
        who.left_out.append(f"the {what}, since several are ticked")
        return ""
    return ticked[0] if ticked else ""


def _markable(who: Arrival, kind: InsertKind, ids: Iterable[str]) -> tuple[str, ...]:
    known = {key(name): trait.id for trait in markable(kind) for name in (trait.id, trait.title)}
    found = []
    for id in ids:
        if key(id) in known:
            found.append(known[key(id)])
        else:
            who.left_out.append(f"{quoted(spaced(id))}, which a {kind.title()} can't mark")
    return tuple(dict.fromkeys(found))
