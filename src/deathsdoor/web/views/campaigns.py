"""The GM's campaigns and their earlier game nights, and word of anything amiss with the open one's file."""

from collections.abc import Iterable
from pathlib import Path

from markupsafe import Markup

from deathsdoor.core.text import clean
from deathsdoor.games import GAMES, game_named
from deathsdoor.journal.troubles import Damaged, Missing, Replaced
from deathsdoor.table.campaigns import Listed
from deathsdoor.table.nights import Backup
from deathsdoor.table.storage import Trouble
from deathsdoor.web.views.templates import joined, macros

Jobs = Iterable[tuple[str, int]]
"""What each long job is, and its percent done."""

_TROUBLES: dict[type, str] = {Missing: "missing", Replaced: "replaced", Damaged: "damaged"}


def first_page(
    listed: list[Listed] | None, backups: list[Backup], path: Path | None, trouble: Trouble | None, jobs: Jobs
) -> Markup:
    """Shown while no campaign is open. The path, trouble and backups are those of one that wouldn't open."""
    unopened = macros("campaigns").unopened(path, _kind(trouble), trouble, backups) if trouble else Markup()
    if listed is None:  # a host's table has no other campaigns
        return _readable(unopened) + _working(jobs) + Markup(macros("campaigns").import_button())
    others = [each for each in listed if not (path and each.path == path.resolve())]
    return _readable(unopened) + _working(jobs) + listing(others, None, "start-title")


def listing(listed: list[Listed], open_path: Path | None, heading: str = "dialog-title") -> Markup:
    return _readable(macros("campaigns").campaigns(listed, open_path, game_titles(), heading))


def game_titles() -> dict[str, str]:
    return {id: game_named(id).book.title for id in GAMES}


def banner(path: Path | None, trouble: Trouble | None, jobs: Jobs, is_hosted: bool) -> Markup:
    notice = macros("campaigns").file_notice(path, _kind(trouble), trouble, is_hosted) if trouble else Markup()
    return _readable(notice) + _working(jobs)


def wait_for(gm_title: str) -> Markup:
    """All that anyone but the GM is told of trouble with the file."""
    return Markup(macros("campaigns").wait_for(gm_title))


def _readable(html: Markup) -> Markup:
    """A file's name may hold line breaks, or bytes that aren't text."""
    return Markup(clean(html))


def _kind(trouble: Trouble) -> str:
    return _TROUBLES.get(type(trouble.refusal), "other")


def _working(jobs: Jobs) -> Markup:
    return joined(macros("campaigns").working(label, percent) for label, percent in jobs)
