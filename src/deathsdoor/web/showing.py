"""Gathers, from a site and one of its desks, the plain data that the views draw."""

from markupsafe import Markup

from deathsdoor.table import book
from deathsdoor.web import seats
from deathsdoor.web.callers import Caller, link_to, personal_link
from deathsdoor.web.desk import Desk
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.site import Site
from deathsdoor.web.views import away, campaigns, invitation
from deathsdoor.web.views.invitation import Invitation, Ways
from deathsdoor.web.views.pages import WhichSheet
from deathsdoor.web.views.templates import Page, Regions, draw


def page(site: Site, desk: Desk, caller: Caller, sheet: WhichSheet = None) -> Page:
    room, is_gm = desk.room, caller.viewer.gm
    if room:
        banner = _banner(site, desk) if is_gm else Markup()
        layout, regions = room.pages.page(room.now, caller, sheet, frozenset(room.postponed), banner)
    elif is_gm:
        listed = site.offered if isinstance(site, Laptop) else None
        start = campaigns.first_page(listed, desk.backups, desk.path, desk.trouble, desk.jobs.under_way.values())
        layout, regions = "layouts.welcome", {"start": Markup(desk.for_its_gm(start))}
    else:
        layout, regions = "layouts.too_early", {}
    return layout, regions | {"campaign": Markup(desk.campaign_key)}


def _banner(site: Site, desk: Desk) -> Markup:
    """What stands at the top of the GM's page."""
    seating, is_hosted = desk.keys.seating, not isinstance(site, Laptop)
    file = campaigns.banner(desk.path, desk.trouble, desk.jobs.under_way.values(), is_hosted)
    if isinstance(site, Laptop):
        return file + invitation.reminder(seating, bool(site.address.for_players), site.network.has_left_phones_out)
    keep = Markup() if seating.gm_link_kept == seats.digest(desk.gm_key) else draw("host.keep_your_link")
    return Markup(desk.for_its_gm(file)) + keep + invitation.reminder(seating, True, False)


def beside_the_page(site: Site, desk: Desk, caller: Caller) -> Regions:
    """What is kept up to date outside the page itself."""
    players_key = desk.keys.seating.players_key
    has_book = desk.room and caller.side != "screen" and book.is_kept(site.folder, desk.room.now.public.game)
    kept = {"book": Markup("kept" if has_book else "")}
    if caller.viewer.gm:
        return invitation.gms_regions(_invitation(site, desk), desk.admissions.waiting(players_key)) | kept
    asked = None if caller.seat else desk.admissions.current(players_key).get(caller.phone)
    wait = campaigns.wait_for(desk.gm_title) if desk.room and desk.trouble else Markup()
    since = away.since(desk.room.looks.of(caller.seat)) if desk.room and caller.seat else Markup()
    return {"notices": wait + invitation.own_request(asked, desk.gm_title), "since": since} | kept


def invitation_dialog(site: Site, desk: Desk) -> Markup:
    return invitation.dialog(_invitation(site, desk), desk.admissions.waiting(desk.keys.seating.players_key))


def _invitation(site: Site, desk: Desk) -> Invitation:
    room, address, keys = desk.room, site.address, desk.keys
    players, seat_of = link_to(keys, "play"), keys.seating.of_character
    party = room.now.gm.campaign.characters if room else ()
    ways = _ways(site) if isinstance(site, Laptop) else None
    return Invitation(
        links=tuple(origin + players for origin in (address.for_players if ways else [address.best])),
        local_link=(address.for_gm if ways else "") + players,
        screen_link=link_to(keys, "screen"),
        personal_links=tuple(
            (who.name, address.best + personal_link(keys, seat)) for who in party if (seat := seat_of(who.id))
        ),
        ways=ways,
        has_campaign=room is not None,
        in_discord=room.relay.connected if room else False,
        discord_trouble=room.relay.trouble if room else "",
    )


def _ways(laptop: Laptop) -> Ways:
    address, network = laptop.address, laptop.network
    return Ways(
        lan=address.lan,
        on_lan=bool(address.on_lan),
        online=bool(address.tunnel),
        cut_off=network.tunnel_is_cut_off,
        going_online=network.tunnel_is_starting,
        tunnel_trouble=network.tunnel_trouble,
    )
