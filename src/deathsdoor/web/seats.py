"""The table's keys, and which phone has which character. They are kept in the key store, not the campaign."""

import hashlib
import os
import secrets
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from deathsdoor.core.play import IDS_PER_ENTRY
from deathsdoor.journal.journal import Journal
from deathsdoor.journal.keys import SavedKeys
from deathsdoor.table import locations

MOST_PHONES = 9
MOST_DORMANT = 50
_NAME = "seating"


def new_key() -> str:
    return secrets.token_urlsafe(16)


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
    secret: str
    """New with each claim, so that a personal link ends when its seat is freed."""
    phones: tuple[str, ...]
    """A digest of the cookie of each browser that has it."""
    visitors: tuple[str, ...] = ()
    """Browsers that have it for now, and go back to a seat of their own when they leave."""
    own_dice: bool | None = None
    """None until the player has chosen."""
    seen: int = 0
    """The latest entry whose visit to the Door they have put away."""
    origin: str = ""
    """A digest of the entry that made the character. After going back, another character can be given the same id."""


class Seating(msgspec.Struct, frozen=True):
    players_key: str
    seats: tuple[Seat, ...] = ()
    dormant: tuple[Seat, ...] = ()
    """The seats of characters whom going back has unmade, in case the campaign goes forward again."""
    gm_own_dice: bool = False
    all_in: bool = False
    """The GM has put the invitation away."""
    gm_link_kept: str = ""
    """On a host, a digest of the key that the GM has said they have kept."""

    @property
    def screen_key(self) -> str:
        """The shared screen's key only looks, and can't be turned back into the players'."""
        return digest(f"screen {self.players_key}")

    def of_character(self, id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.character == id), None)

    def of_phone(self, phone: str) -> Seat | None:
        visiting = (seat for seat in self.seats if phone in seat.visitors)
        own = (seat for seat in reversed(self.seats) if phone in seat.phones)
        return next(visiting, None) or next(own, None)

    def personal_key(self, seat: Seat) -> str:
        """Opens this seat in any browser, until the seat is freed or the players' link is replaced."""
        return digest(f"personal {self.players_key} {seat.secret}")

    def of_personal_key(self, key: str | None) -> Seat | None:
        return next((seat for seat in self.seats if key and same_key(key, self.personal_key(seat))), None)

    def has_key(self, key: str) -> bool:
        """Whether this is the key of any of its links."""
        return same_key(key, self.players_key) or same_key(key, self.screen_key) or bool(self.of_personal_key(key))

    def freed(self, character: int) -> "Seating":
        """Takes a character from every browser."""
        return replace(self, seats=tuple(seat for seat in self.seats if seat.character != character))

    def left(self, seat: Seat, phone: str) -> "Seating":
        """Takes a character from one browser. The last to leave frees them."""
        if not (now := self._as_it_stands(seat)):
            return self
        phones, visitors = (tuple(each for each in them if each != phone) for them in (now.phones, now.visitors))
        return self.changed(now, phones=phones, visitors=visitors) if phones or visitors else self.freed(now.character)

    def claimed(self, character: int, phone: str, seen: int) -> "Seating":
        """Gives a character to one browser, in place of any that it had."""
        seating = self.freed(character)
        while had := seating.of_phone(phone):
            seating = seating.left(had, phone)
        return replace(seating, seats=(*seating.seats, Seat(character, new_key(), (phone,), seen=seen)))

    def joined(self, seat: Seat, phone: str) -> "Seating":
        """Adds a browser to a seat. If it has one of its own, that is kept for it."""
        now, had = self._as_it_stands(seat), self.of_phone(phone)
        if not now or had == now:
            return self
        if not had:
            return self.changed(now, phones=(*now.phones, phone)[-MOST_PHONES:])
        if phone in had.visitors:
            return self.left(had, phone).joined(now, phone)
        return self.changed(now, visitors=(*now.visitors, phone)[-MOST_PHONES:])

    def changed(self, seat: Seat, **changes: object) -> "Seating":
        """A seat that has been freed meanwhile stays free."""
        now = self._as_it_stands(seat)
        return replace(self, seats=tuple(replace(each, **changes) if each is now else each for each in self.seats))

    def _as_it_stands(self, seat: Seat) -> Seat | None:
        return next((each for each in self.seats if each.secret == seat.secret), None)


def load(keys: SavedKeys) -> Seating | None:
    saved = keys.get(_NAME)
    try:
        return msgspec.json.decode(saved, type=Seating) if saved else None
    except msgspec.DecodeError:  # as good as none, so the campaign is given a new link
        return None


def save(keys: SavedKeys, seating: Seating) -> None:
    keys.keep(_NAME, msgspec.json.encode(seating).decode())


def fitted(seating: Seating, journal: Journal) -> Seating:
    """The same seats, each in use if this journal made its character, and otherwise dormant."""
    seats, dormant, last = [], [], journal.next_id() - 1
    for seat in (*seating.dormant, *seating.seats):
        entry = journal.entry(seat.character // IDS_PER_ENTRY)
        origin = digest(f"{entry.at} {[line.text for line in entry.story]}" if entry else "")
        if seat.origin in ("", origin):
            seats.append(replace(seat, origin=origin, seen=min(seat.seen, last)))
        else:
            dormant.append(seat)
    return replace(seating, seats=tuple(seats), dormant=tuple(dormant[-MOST_DORMANT:]))
