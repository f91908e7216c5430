"""The campaign's story as Markdown. It is made from a viewer's view and story, which leave the secrets out."""

import html
import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from deathsdoor.core.state import Character
from deathsdoor.core.story import Line
from deathsdoor.core.text import capital, clean, sentence
from deathsdoor.journal.journal import Entry
from deathsdoor.table.table import LoggedEntry, Table
from deathsdoor.table.viewers import View, Viewer

_MARKUP = re.compile(
    r"""
      [\\`*_\[\]{}\#|~^$@]   # emphasis, code, links, headings, tables, mathematics and mail addresses
    | ^[-+=:]                # a list or a rule
    | :(?=\S) | =(?==)       # a web address, an emoji or a highlight
    | (?<=www)\.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])")
_FATES = {
    "up": "Living",
    "dying": "Dying",
    "out": "Out of the action",
    "doomed": "Doomed",
    "dead": "Dead",
    "retired": "Retired",
    "lost": "Lost",
}


def chronicle(table: Table, viewer: Viewer) -> str:
    with table.copy() as copy:
        view, story = copy.view(viewer), copy.story(viewer)
    whose = f" The {view.game.gm_title}'s copy, with its secrets." if viewer.gm else ""
    blocks = [f"# {_plain(view.campaign.name)}", f"A chronicle of {view.game.book.title}.{whose}"]
    blocks += _nights(_in_force(story))
    if view.campaign.characters:
        blocks.append("## The characters")
    for who in view.campaign.characters:
        blocks += _character(view, who)
    if threats := view.game.party(view.campaign).threats:
        blocks.append("## Threats")
        told = (" ".join([f"{t.name} ({t.type}).", t.description and sentence(t.description)]) for t in threats)
        blocks.append("\n".join(f"- {_plain(text)}" for text in told))
    return "\n\n".join(blocks) + "\n"


def _plain(text: str) -> str:
    """Text that Markdown shows as it is."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", html.escape(clean(text), quote=False)))


def _marked(markdown: str, secret: bool) -> str:
    return f"*Secret:* {markdown}" if secret else markdown


def _in_force(story: Sequence[LoggedEntry]) -> list[Entry]:
    """What happened in the end. A boost tells its roll again, so the last one takes that roll's place.

    If a choice was answered in between, the boost may have taken that back, and so it is told where it came.
    """
    entries: dict[int, Entry] = {}
    answered = 0
    for entry in (entry for entry, undone in story if entry.can_stand and not undone):
        entries[entry.target if entry.target and entry.target > answered else entry.id] = entry
        if entry.kind == "choose":
            answered = entry.id
    return list(entries.values())


def _nights(entries: Sequence[Entry]) -> Iterator[str]:
    """A heading is written only once there is something to put under it. A night's recap would only repeat.

    Of a fight, only its turning points are told.
    """
    night, scene = 0, 1
    waiting = ["## Before the first game night"] if any(e.kind == "night" for e in entries) else ["## The story"]
    headed = fought = False
    for entry in entries:
        if entry.kind == "night":
            night, waiting, headed = night + 1, [], False
            yield f"## Game night {night}"
            yield f"*{datetime.fromisoformat(entry.at).astimezone().date()}*"
            continue
        story = entry.story[1:] if entry.kind == "scene" else entry.story  # the next heading shows that it ended
        lines = [line for line in story if line.kind != "hint"]
        if any(line.routine for line in lines):
            lines = [] if fought else [Line("Blows are traded.")]
            fought = True
        if lines:
            yield from waiting
            if not headed:
                yield f"### Scene {scene}"
            yield from _paragraphs(lines)
            waiting, headed = [], True
        if entry.kind == "scene":
            scene, headed, fought = scene + 1, False, False


def _paragraphs(lines: Sequence[Line]) -> Iterator[str]:
    for secret in (False, True):
        if text := " ".join(line.text for line in lines if line.secret == secret):
            yield _marked(_plain(text), secret)


def _character(view: View, who: Character) -> Iterator[str]:
    yield f"### {_plain(who.name)}"
    became = view.game.display.became(who) if who.condition == "up" else ""
    fate = (capital(became) or _FATES[who.condition]) + (f", at {who.hp} of {who.max_hp} HP" if who.in_play else "")
    yield f"**{fate}.** {_plain(sentence(capital(', '.join(view.game.summary(view.campaign, who)))))}"
    if who.epitaph:
        yield f"> {_plain(who.epitaph)}"
    borne = ["- " + _marked(f"Wound, {wound.state}: {_plain(wound.text)}", wound.secret) for wound in who.wounds]
    for card in view.game.cards(view.campaign, who):
        if card.kind in ("debility", "mark", "insert", "bargain"):
            label = "Past the Door" if card.kind == "insert" else card.kind.capitalize()
            borne.append(f"- {label}: {_plain(card.title)}")
    if borne:
        yield "\n".join(borne)
