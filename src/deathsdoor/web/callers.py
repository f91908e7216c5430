"""Who is asking. Each of the three sides of the table has its own path, key and cookie."""

from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple

from deathsdoor.table.viewers import GM, GUEST, Viewer
from deathsdoor.web import seats
from deathsdoor.web.seats import Seat, Seating

Side = Literal["gm", "play", "screen"]
SIDES: tuple[Side, ...] = ("gm", "play", "screen")
PHONE_COOKIE = "deathsdoor-phone"
"""Tells one browser from another."""
SEAT_COOKIE = "deathsdoor-seat"
"""Holds the key from a personal link, until the browser comes back with it and is seated."""


class Keys(NamedTuple):
    """All that decides who is let in."""

    gm: str
    seating: Seating
    party: frozenset[int] = frozenset()
    """The ids of the campaign's characters."""
    base: str = ""
    """The path on the site that the table's addresses begin with."""


class Caller(NamedTuple):
    side: Side
    viewer: Viewer
    phone: str = ""
    seat: Seat | None = None

    def counted_as(self, client: str) -> Hashable:
        """Whose limits a request counts against. Behind a tunnel everyone has one address, so that comes last."""
        return self.viewer if self.viewer != GUEST else (self.side, self.phone or client)


def cookie_of(side: Side) -> str:
    return f"deathsdoor-{side}"


def key_of(keys: Keys, side: Side) -> str:
    if side == "gm":
        return keys.gm
    return keys.seating.players_key if side == "play" else keys.seating.screen_key


def link_to(keys: Keys, side: Side) -> str:
    return f"{keys.base}/{side}/key/{key_of(keys, side)}"


def personal_link(keys: Keys, seat: Seat) -> str:
    return f"{keys.base}/play/as/{keys.seating.personal_key(seat)}"


def identify(keys: Keys, side: Side, cookies: Mapping[str, str]) -> Caller | None:
    if not seats.same_key(cookies.get(cookie_of(side)), key_of(keys, side)):
        return None
    if side == "gm":
        return Caller(side, GM)
    phone = seats.digest(cookies[PHONE_COOKIE]) if cookies.get(PHONE_COOKIE) else ""
    if side == "screen":
        return Caller(side, GUEST, phone)
    if not phone:
        return None
    seat = keys.seating.of_phone(phone)
    if seat and seat.character in keys.party:
        return Caller(side, Viewer(character=seat.character), phone, seat)
    return Caller(side, GUEST, phone)
