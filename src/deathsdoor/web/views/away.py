"""What a player has between games: word of what they missed, and their sheet as a file."""

from datetime import UTC, datetime

from markupsafe import Markup

from deathsdoor.core.state import Character
from deathsdoor.web import assets
from deathsdoor.web.callers import Caller
from deathsdoor.web.looks import Look
from deathsdoor.web.snapshot import STORY
from deathsdoor.web.views import phone
from deathsdoor.web.views.fragments import Fragments
from deathsdoor.web.views.templates import draw, draw_afresh


def since(look: Look) -> Markup:
    """Only the entries on a live page are counted."""
    return draw("away.since", min(look.missed, STORY), look.missed >= STORY) if look.missed else Markup()


def saved_sheet(fragments: Fragments, caller: Caller, who: Character, is_in_place: bool) -> Markup:
    """The sheet as their phone draws it. With no seat it has no news, and the Door doesn't take it over.

    A copy that `is_in_place` of the table's page, when that won't load, offers to try again.
    """
    layout, regions = phone.page(fragments, caller._replace(seat=None), who, frozenset())
    now = datetime.now(UTC)
    when, campaign = f"{now:%a} {now.day} {now:%b %Y, %H:%M} UTC", fragments.now.public.campaign.name
    styles = Markup(assets.styles_for_a_file())
    return draw_afresh("away.saved_sheet", who.name, campaign, when, styles, draw_afresh(layout, regions), is_in_place)
