"""Formats 1 and 2 kept a campaign's keys among its settings. They move to the store, and are wiped from backups."""

import json
import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from deathsdoor.journal import backups, files
from deathsdoor.journal.database import FORMAT, Database, format_of
from deathsdoor.journal.journal import Journal
from deathsdoor.journal.keys import KeyStore, is_backup

SETTINGS = ("discord", "seating")
_KEY = re.compile(rb'(?:"players_key"|"token"):"([\w-]+)')


def move_to(store: KeyStore, old: Database) -> None:
    """The store is the truth once it knows a campaign, so an older copy never brings back a link that was replaced."""
    if not old.path or is_backup(old.path.resolve()) or store.knows(old):
        return
    keys = store.of(old)
    with old.reading():
        discord, seating = map(Journal(old).setting, SETTINGS)
    if discord:
        keys.keep("discord", discord)
    if seating:  # last, so that an upgrade which is stopped before then does all this again
        with suppress(AttributeError, LookupError, TypeError, ValueError):  # a damaged one is as good as none
            keys.keep("seating", json.dumps(_seating_from_2(json.loads(seating))))


def _seating_from_2(seating: dict[str, Any]) -> dict[str, Any]:
    """A personal link was made from the first phone and a salt, and must stay the same."""
    seats = []
    for seat in seating.get("seats", ()):
        secret, phones = f"{seat['phone']} {seat.get('salt', '')}", [seat["phone"], *seat.get("other_phones", ())]
        seats.append(seat | {"secret": secret, "phones": phones})
    return seating | {"seats": seats}


def without_keys(content: bytes) -> bytes:
    """An older file's bytes, rebuilt so that not even its unused pages hold a key. A damaged one's are blotted out."""
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
            connection.deserialize(files.without_log(content))
            connection.execute("DELETE FROM settings WHERE name IN (?, ?)", SETTINGS)
            connection.execute("VACUUM")
            return connection.serialize()
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return _KEY.sub(lambda found: b" " * len(found[0]), content)


def wipe_backups(campaign: Path) -> None:
    """One that can't be written now is tried again whenever the campaign is next served."""
    for backup in sorted(backups.folder_for(campaign).glob("*")):  # a file before its log, which is folded into it
        with suppress(OSError):
            if (format_of(backup) or 0) < FORMAT and _KEY.search(content := _content_of(backup)):
                files.write_over(backup, without_keys(content), files.PRIVATE, as_it_was=True)


def _content_of(backup: Path) -> bytes:
    try:
        return files.read_with_log(backup)
    except sqlite3.DatabaseError:
        return backup.read_bytes()
