"""The GM's campaigns at a glance, and renaming one."""

from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from deathsdoor.core.dice import TypedDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Character
from deathsdoor.core.text import checked_text, proper_name
from deathsdoor.games.interface.game import AnyPlay
from deathsdoor.journal.journal import Entry
from deathsdoor.table import locations
from deathsdoor.table.table import Table

_ENTRIES_SEARCHED = 20
_PATIENCE = 0.5
"""Seconds for which a list waits for a locked file."""


class Summary(NamedTuple):
    """Enough of a campaign, or of a backup, to know it by."""

    name: str
    game: str
    night: int
    played: datetime
    """When its last entry was made, by this computer's clock."""
    party: str
    latest: str
    """The last thing that happened."""

    @property
    def date(self) -> str:
        return f"{self.played:%a} {self.played.day} {self.played:%b %Y, %H:%M}"


class Listed(NamedTuple):
    path: Path
    summary: Summary | None
    """None if the file is missing or can't be read."""
    put_away: bool

    @property
    def name(self) -> str:
        return self.summary.name if self.summary else self.path.stem


def summary_of(table: Table) -> Summary:
    with table.database.reading():
        campaign, story = table.view().campaign, table.story(last=_ENTRIES_SEARCHED)
    in_force = (entry for entry, undone in reversed(story) if entry.can_stand and not undone)
    facts = (line.text for entry in in_force for line in entry.story if line.kind == "fact" and not line.secret)
    return Summary(
        name=campaign.name,
        game=table.game.book.title,
        night=campaign.clock.night,
        played=datetime.fromisoformat(story[-1].entry.at).astimezone(),
        party=", ".join(_standing(who) for who in campaign.characters if who.in_play),
        latest=next(facts, ""),
    )


def _standing(who: Character) -> str:
    return f"{who.name} {who.hp}/{who.max_hp}" if who.condition == "up" else f"{who.name} {who.condition}"


def summary_at(path: Path) -> Summary | None:
    try:
        status = path.stat()
        return _read_summary(path, (status.st_ino, status.st_ctime_ns, status.st_mtime_ns, status.st_size))
    except (OSError, Refused):
        return None


@lru_cache(maxsize=512)
def _read_summary(path: Path, version: object) -> Summary:
    """Read once for each version of a file, since one of an older format has to be read whole."""
    with Table.open(path, read_only=True, patience=_PATIENCE) as table:
        return summary_of(table)


def listing_of(path: Path) -> Listed:
    return Listed(path, summary_at(path), locations.is_put_away(path))


def listed() -> list[Listed]:
    """Every known campaign, the last played first."""
    found = map(listing_of, locations.campaigns())
    return sorted(found, key=lambda each: each.summary.played.timestamp() if each.summary else 0, reverse=True)


def rename(table: Table, name: str) -> Entry:
    """An entry like any other, so Undo takes it back. The file keeps its name, and so its backups."""
    name = proper_name(checked_text(name, "name"), "campaign")

    def rule(play: AnyPlay) -> None:
        if play.campaign.name == name:
            raise Refused(f"It is called {name} already.")
        play.say(f"{play.campaign.name} is now called {name}.")
        play.change(name=name)

    return table.change({"do": "rename-campaign", "name": name}, rule, TypedDice(()))
