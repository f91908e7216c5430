"""Each screen as a list of regions. An update sends only the regions that differ from what a screen has."""

from collections.abc import Sequence

import segno
from markupsafe import Markup

from deathsdoor.core.decks import Decks
from deathsdoor.core.state import Character
from deathsdoor.table import shelf
from deathsdoor.table.viewers import GM, GUEST, Viewer
from deathsdoor.web.callers import Caller, link_to
from deathsdoor.web.room import Room
from deathsdoor.web.snapshot import Beat
from deathsdoor.web.views import camping, doorway
from deathsdoor.web.views.pieces import Pieces
from deathsdoor.web.views.templates import Drawn, joined, macros

Regions = dict[str, Markup]
Page = tuple[str, Regions]
"""The name of a layout, and what goes in each of its places."""
THREADS = 12


class Pages:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._drawn = Drawn()
        self._pieces: Pieces | None = None
        self._made_at: object = None
        self._made: dict[object, Page] = {}

    def pieces(self) -> Pieces | None:
        now = self.room.now
        if now and not (self._pieces and self._pieces.now is now):
            self._pieces = Pieces(self.room, now, self._drawn)
        return self._pieces

    def page(self, caller: Caller, sheet: int | None = None) -> Page:
        """Screens that have the same viewer share one page, until the room next changes."""
        pieces = self.pieces()
        if self._made_at != (self.room.rung, pieces) or not pieces:
            self._made_at, self._made = (self.room.rung, pieces), {}
        key = (caller.side, caller.viewer, caller.seat, sheet if caller.viewer.gm else None)
        if key not in self._made:
            self._made[key] = self._make(pieces, caller, sheet)
        return self._made[key]

    def _make(self, pieces: Pieces | None, caller: Caller, sheet: int | None) -> Page:
        if not pieces:
            return (
                ("welcome", {"start": campaigns(self.room, "start-title")}) if caller.viewer.gm else ("too_early", {})
            )
        if caller.side == "screen":
            return _screen(pieces)
        view = pieces.now.view(caller.viewer)
        wanted = sheet if caller.viewer.gm else caller.viewer.character
        who = next((who for who in view.campaign.characters if who.id == wanted), None)
        if who:
            return _sheet(pieces, caller, who)
        return _gm(pieces) if caller.viewer.gm else _lobby(pieces)


def whole(page: Page) -> Markup:
    layout, regions = page
    return Markup(getattr(macros("layouts"), layout)(regions))


def campaigns(room: Room, heading: str = "dialog-title") -> Markup:
    current = room.table.database.path if room.table else None
    return Markup(
        macros("gm").campaigns([p for p in shelf.campaigns() if not (current and p == current.resolve())], heading)
    )


def invitation(room: Room, heading: str = "dialog-title") -> Markup:
    address = room.address
    links = [origin + link_to(room, "play") for origin in address.for_players or [address.for_gm]]
    code = segno.make(links[0], error="m").svg_inline(omitsize=True, light="#fff", title="The players' link")
    return Markup(macros("gm").invitation(address, links, Markup(code), link_to(room, "screen"), heading))


def _gm(pieces: Pieces) -> Page:
    now, room, gm = pieces.now, pieces.room, macros("gm")
    view, campaign = now.gm, now.gm.campaign
    standing = tuple(now.game.standing(campaign))
    in_play = [who for who in campaign.characters if who.in_play]
    seated = {seat.character for seat in now.seating.seats}
    attacks = tuple(sorted(now.attacks, key=lambda attack: (attack.source, attack.dice)))
    threats = getattr(campaign, "threats", ())

    def card(who: Character) -> Markup:
        return pieces.drawn(("card", who, who.id in seated), lambda: gm.card(view, who, who.id in seated))

    return "gm", {
        "bar": pieces.drawn(("bar", standing, now.can_redo), lambda: gm.bar(view, now.can_redo)),
        "invite": Markup()
        if now.seating.all_in
        else pieces.drawn(("invite", room.address.lan), lambda: invitation(room, "invite-title")),
        "owed": joined(_owed_to_gm(pieces, who) for who in in_play if who.pending or who.condition != "up"),
        "party": joined(map(card, in_play)) or gm.nobody(),
        "blow": pieces.drawn(("blow", attacks), lambda: macros("blow").blow(view, attacks)),
        "threads": _threads(pieces),
        "threats": pieces.drawn(("threats", threats), lambda: gm.threats(view)),
        "memorial": pieces.memorial(GM),
        "story": pieces.story(GM),
    }


def _owed_to_gm(pieces: Pieces, who: Character) -> Markup:
    view, switches = pieces.now.gm, pieces.switches(who)

    def draw() -> Markup:
        owed = pieces.owed(GM, who)
        forms = {each.choice.key: pieces.choice(GM, each, "owed") for each in owed if each.choice}
        before = doorway.approach(view, who, switches) if pieces.game.awaits_roll(who) else None
        return Markup(macros("gm").owed(view, who, owed, forms, before))

    return pieces.drawn(("owed", who, switches), draw)


def _threads(pieces: Pieces) -> Markup:
    view, game = pieces.now.gm, pieces.game
    threads = tuple(game.threads(view.campaign))

    def draw() -> Markup:
        decks = Decks(pieces.now.decks)
        ideas = [game.suggestions(decks, view.find(each.about), each.text, 1) for each in threads[:THREADS]]
        return Markup(macros("gm").threads(view, threads, ideas))

    turned = tuple(item for item in pieces.now.decks.items() if "." in item[0])
    voices = tuple((who.pronouns, who.wounds) for who in view.campaign.characters)
    return pieces.drawn(("threads", threads, turned, voices), draw)


def _lobby(pieces: Pieces) -> Page:
    view = pieces.now.public
    taken = frozenset(seat.character for seat in pieces.now.seating.seats)
    return "lobby", {
        "claim": pieces.drawn(("claim", taken, view.campaign), lambda: macros("party").claim(view, taken)),
        "party": pieces.party(),
        "memorial": pieces.memorial(GUEST),
        "story": pieces.story(GUEST),
    }


def _sheet(pieces: Pieces, caller: Caller, me: Character) -> Page:
    viewer, seat, sheet = caller.viewer, caller.seat, macros("sheet")
    view = pieces.now.view(viewer)
    party = view.campaign.characters
    mine = (me, *(who for who in party if who.id != me.id and who.in_play and pieces.game.run_by(who) == me.id))
    for who in mine if seat else ():
        told = doorway.aftermath(pieces.now.public_story, who, seat.seen if seat else 0)
        awaited = pieces.game.awaits_roll(who)
        if (who.id, who.door_due) not in pieces.room.put_off if awaited else told:
            told = [] if awaited and not who.pending else told
            return "at_the_door", {"door": pieces.door(viewer, who, told, controls=True, place="phone")}

    def top() -> Markup:
        return Markup(sheet.top(view, me, [each for who in mine for each in pieces.owed(viewer, who)]))

    def body(who: Character) -> Markup:
        name = pieces.drawn(("follower", viewer, who), lambda: sheet.follower(view, who)) if who is not me else ""
        mends = camping.mends(view, who)
        deeds = pieces.drawn(("deeds", viewer, who.id, mends), lambda: sheet.deeds(view, who, mends))
        return Markup(name) + pieces.rolls(viewer, who) + deeds + pieces.cards(viewer, who)

    dying = tuple(who for who in party if who.condition == "dying" and who.id != me.id)
    own_dice = seat.own_dice if seat else pieces.now.seating.gm_own_dice
    at_the_door = viewer.gm and pieces.game.awaits_roll(me)
    return "sheet", {
        "top": pieces.drawn(("top", viewer, mine), top),
        "calls": pieces.drawn(("calls", viewer, me.id, me.condition, dying), lambda: sheet.calls(view, me, dying)),
        "asks": pieces.drawn(("asks", viewer, me.id, own_dice), lambda: sheet.asks(view, me, own_dice)),
        "threshold": pieces.door(viewer, me, (), controls=True, place="sheet") if at_the_door else Markup(),
        "mine": joined(map(body, mine)),
        "party": pieces.party(),
        "memorial": pieces.memorial(viewer),
        "story": pieces.story(viewer),
        "foot": pieces.drawn(("foot", viewer, me.id, own_dice), lambda: sheet.foot(view, me, own_dice)),
    }


def _screen(pieces: Pieces) -> Page:
    view, story = pieces.now.public, pieces.now.public_story
    standing = tuple(pieces.game.standing(view.campaign))
    return "screen", {
        "title": pieces.drawn(("title", standing), lambda: macros("party").title(view)),
        "door": pieces.shared("vigil", lambda: _vigil(pieces, view.campaign.characters, story)),
        "party": pieces.party(),
        "memorial": pieces.memorial(Viewer()),
        "story": pieces.story(GUEST, controls=False),
    }


def _vigil(pieces: Pieces, party: tuple[Character, ...], story: Sequence[Beat]) -> Markup:
    """The Door on the shared screen, for whoever was last in the story of those who are there or just back."""
    shown = []
    for who in party:
        awaited = pieces.game.awaits_roll(who)
        told = [] if awaited else doorway.aftermath(story, who)
        if awaited or (told and (who.condition == "doomed" or told[-1] is story[-1])):
            shown.append((max((beat.entry.id for beat in story if who.id in beat.about), default=0), who, told))
    if not shown:
        return Markup()
    _, who, told = max(shown, key=lambda each: each[0])
    return pieces.door(GUEST, who, told, controls=False, place="screen")
