"""The table's keys, and which phone has which character. They are kept in the key store, not the campaign."""

import hashlib
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

import msgspec

from deathsdoor.journal.journal import Journal
from deathsdoor.table import locations

MOST_OTHER_PHONES = 8


def new_key() -> str:
    return secrets.token_urlsafe(16)


@lru_cache(maxsize=256)
def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


def same_key(given: str | None, key: str) -> bool:
    return secrets.compare_digest(digest(given or ""), digest(key))


def gm_key() -> str:
    """One key for all of a user's campaigns, kept where only they can read it, so that it outlives a restart."""
    path = locations.folder() / "gm-key"
    with suppress(OSError):
        if key := path.read_text(encoding="ascii", errors="ignore").strip():
            return key
    key = new_key()
    with suppress(OSError):  # with no data folder, the link lasts for this run
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "w", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(key)
    return key


class Seat(msgspec.Struct, frozen=True):
    character: int
    phone: str
    """A digest of the phone's cookie."""
    own_dice: bool | None = None
    """None until the player has chosen."""
    seen: int = 0
    """The latest entry whose visit to the Door they have put away."""
    other_phones: tuple[str, ...] = ()
    """The same player's other browsers, which the GM has let in."""
    salt: str = ""
    """New with each claim, so that a personal link ends when its seat is freed."""

    @property
    def phones(self) -> tuple[str, ...]:
        return (self.phone, *self.other_phones)


class Seating(msgspec.Struct, frozen=True):
    players_key: str
    seats: tuple[Seat, ...] = ()
    gm_own_dice: bool = False
    all_in: bool = False
    """The GM has put the invitation away."""

    @property
    def screen_key(self) -> str:
        """The shared screen's key only looks, and can't be turned back into the players'."""
        return digest(f"screen {self.players_key}")

    def of_character(self, id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.character == id), None)

    def of_phone(self, phone: str) -> Seat | None:
        return next((seat for seat in self.seats if phone in seat.phones), None)

    def personal_key(self, seat: Seat) -> str:
        """Opens this seat in any browser, until the seat is freed or the players' link is replaced."""
        return digest(f"personal {self.players_key} {seat.phone} {seat.salt}")

    def of_personal_key(self, key: str | None) -> Seat | None:
        return next((seat for seat in self.seats if key and same_key(key, self.personal_key(seat))), None)

    def without(self, character: int) -> "Seating":
        return msgspec.structs.replace(self, seats=tuple(seat for seat in self.seats if seat.character != character))

    def seated(self, new: Seat) -> "Seating":
        others = (seat for seat in self.seats if new.character != seat.character and new.phone not in seat.phones)
        return msgspec.structs.replace(self, seats=(*others, msgspec.structs.replace(new, salt=new_key())))

    def joined(self, new: Seat) -> "Seating":
        """Adds a browser to its character's seat, or seats it if there is none."""
        seat = self.of_character(new.character)
        if not seat:
            return self.seated(new)
        if new.phone in seat.phones:
            return self
        if elsewhere := self.of_phone(new.phone):
            return self.without(elsewhere.character).joined(new)
        return self.changed(seat, other_phones=(*seat.other_phones, new.phone)[-MOST_OTHER_PHONES:])

    def changed(self, seat: Seat, **changes: object) -> "Seating":
        """A seat that has been freed meanwhile stays free."""
        now = self.of_phone(seat.phone)
        seats = (msgspec.structs.replace(each, **changes) if each is now else each for each in self.seats)
        return msgspec.structs.replace(self, seats=tuple(seats))


def load(journal: Journal) -> Seating | None:
    saved = locations.key_store().of(journal.database).get("seating")
    return msgspec.json.decode(saved, type=Seating) if saved else None


def save(journal: Journal, seating: Seating) -> None:
    locations.key_store().of(journal.database).keep("seating", msgspec.json.encode(seating).decode())
    journal.database.touch()


def update(journal: Journal, change: Callable[[Seating], Seating]) -> None:
    with journal.database.writing():
        seating = load(journal)
        assert seating, "a room gives a campaign its seating on opening it"
        save(journal, change(seating))
