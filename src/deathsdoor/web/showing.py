"""Gathers, from the laptop and its room, the plain data that the views draw."""

from markupsafe import Markup

from deathsdoor.web.callers import Caller, link_to, personal_link
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.views import campaigns, invitation
from deathsdoor.web.views.invitation import Invitation
from deathsdoor.web.views.templates import Page, Regions


def page(laptop: Laptop, caller: Caller, sheet: int | None = None) -> Page:
    room, is_gm = laptop.room, caller.viewer.gm
    if room:
        banner = _banner(laptop) if is_gm else Markup()
        layout, regions = room.pages.page(room.now, caller, sheet, frozenset(room.postponed), banner)
    elif is_gm:
        start = campaigns.first_page(*laptop.offered, laptop.path, laptop.trouble, laptop.workers.under_way.values())
        layout, regions = "layouts.welcome", {"start": start}
    else:
        layout, regions = "layouts.too_early", {}
    return layout, regions | {"campaign": Markup(laptop.campaign_key)}


def _banner(laptop: Laptop) -> Markup:
    """What stands at the top of the GM's page."""
    file = campaigns.banner(laptop.path, laptop.trouble, laptop.workers.under_way.values())
    reachable, left_out = bool(laptop.address.for_players), laptop.network.has_left_phones_out
    return file + invitation.reminder(laptop.keys.seating, reachable, left_out)


def beside_the_page(laptop: Laptop, caller: Caller) -> Regions:
    """What is kept up to date outside the page itself."""
    players_key = laptop.keys.seating.players_key
    if caller.viewer.gm:
        return invitation.gms_regions(_invitation(laptop), laptop.admissions.waiting(players_key))
    asked = None if caller.seat else laptop.admissions.current(players_key).get(caller.phone)
    wait = campaigns.wait_for(laptop.gm_title) if laptop.room and laptop.trouble else Markup()
    return {"notices": wait + invitation.own_request(asked, laptop.gm_title)}


def invitation_dialog(laptop: Laptop) -> Markup:
    return invitation.dialog(_invitation(laptop), laptop.admissions.waiting(laptop.keys.seating.players_key))


def _invitation(laptop: Laptop) -> Invitation:
    room, address, network, keys = laptop.room, laptop.address, laptop.network, laptop.keys
    players, seat_of = link_to(keys, "play"), keys.seating.of_character
    party = room.now.gm.campaign.characters if room else ()
    return Invitation(
        links=tuple(origin + players for origin in address.for_players),
        local_link=address.for_gm + players,
        screen_link=link_to(keys, "screen"),
        personal_links=tuple(
            (who.name, address.best + personal_link(keys, seat)) for who in party if (seat := seat_of(who.id))
        ),
        lan=address.lan,
        on_lan=bool(address.on_lan),
        online=bool(address.tunnel),
        cut_off=network.tunnel_is_cut_off,
        going_online=network.tunnel_is_starting,
        tunnel_trouble=network.tunnel_trouble,
        has_campaign=room is not None,
        in_discord=room.relay.connected if room else False,
        discord_trouble=room.relay.trouble if room else "",
    )
