"""The invitation, with every way to reach the table, and the notices that stand over a page."""

from functools import lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from deathsdoor.web.admissions import Admission
from deathsdoor.web.seats import Seating
from deathsdoor.web.views.templates import Regions, macros


class Ways(NamedTuple):
    """How a laptop can be reached."""

    lan: bool
    on_lan: bool
    online: bool
    cut_off: bool
    going_online: bool
    tunnel_trouble: str


class Invitation(NamedTuple):
    """All that the invitation is drawn from."""

    links: tuple[str, ...]
    """The players' link at each address that other devices can reach, the best first."""
    local_link: str
    screen_link: str
    personal_links: tuple[tuple[str, str], ...]
    ways: Ways | None
    """None on a host."""
    has_campaign: bool
    in_discord: bool
    discord_trouble: str

    @property
    def tunnel_trouble(self) -> str:
        return self.ways.tunnel_trouble if self.ways else ""


@lru_cache(maxsize=256)
def _qr(link: str) -> Markup:
    return Markup(segno.make(link, error="m").svg_inline(omitsize=True, light="#fff", title="The link as a QR code"))


@lru_cache(maxsize=256)
def _drawn(shown: Invitation) -> Markup:
    return Markup(macros("invitation").invitation(shown, _qr))


def _requests(waiting: list[Admission]) -> Markup:
    return Markup(macros("admissions").requests(waiting)) if waiting else Markup()


def dialog(shown: Invitation, waiting: list[Admission]) -> Markup:
    return Markup(macros("invitation").dialog(_requests(waiting), _drawn(shown)))


def personal(link: str) -> Markup:
    return Markup(macros("invitation").personal(link, _qr(link)))


def gms_regions(shown: Invitation, waiting: list[Admission]) -> Regions:
    """The invitation's own regions exist only while it is open."""
    requests = _requests(waiting)
    troubles = macros("invitation").troubles(shown) if shown.tunnel_trouble or shown.discord_trouble else ""
    return {"notices": requests + troubles, "invitation": _drawn(shown), "invitation-requests": requests}


def own_request(asked: Admission | None, gm_title: str) -> Markup:
    return Markup(macros("admissions").own_request(asked, gm_title)) if asked and asked.answer != "yes" else Markup()


def reminder(seating: Seating, reachable: bool, phones_left_out: bool) -> Markup:
    """Points to the invitation until someone has joined, or while those who have can't get back in."""
    if seating.seats and phones_left_out:
        text = "The players' phones can't reach this table now."
    elif seating.seats or seating.all_in:
        return Markup()
    else:
        text = "No player has joined yet." if reachable else "Phones can't reach this table yet."
    return Markup(macros("invitation").reminder(text))
