"""What the GM should keep returning to: threads, with ways to press them, and threats."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.decks import Decks
from deathsdoor.presenters.actions import Action, action, actions
from deathsdoor.presenters.party import ShownCard, shown_card
from deathsdoor.sheets import ThreatNote
from deathsdoor.table.viewers import View


class ShownThread(NamedTuple):
    key: str
    about: str
    text: str
    idle: int
    secret: bool
    suggestions: tuple[tuple[str, Action], ...]
    """Each with the name of the GM's move that it makes."""
    own_ways: tuple[Action, ...]
    card: ShownCard | None
    """Its course and the ways to tend it, if it runs one."""


class ShownThreat(NamedTuple):
    name: str
    type: str
    about: str
    stub: bool
    distance: str
    instinct: str
    description: str
    portents: tuple[tuple[str, bool], ...]
    doom: str
    stakes: tuple[str, ...]
    actions: tuple[Action, ...]


def threads(view: View, dealt: Mapping[str, int]) -> tuple[ShownThread, ...]:
    """The most neglected first. `dealt` is how far each deck of suggestions has been turned."""
    decks, found = Decks(dealt), []
    for note, word, secret, card in view.game.open_threads(view.campaign):
        who = view.find(note.about)
        ways = view.game.suggestions(decks, who, word, 1)
        suggestions = tuple((title, action(view, each)) for title, offers in ways.items() for each in offers)
        own = actions(view, [view.game.display.press(replace(note, text=word))])
        shown = shown_card(view, who, card) if card else None
        found.append(ShownThread(f"{who.id}-{word}", who.name, note.text, note.idle, secret, suggestions, own, shown))
    return tuple(found)


def threats(view: View) -> tuple[ShownThreat, ...]:
    return tuple(shown_threat(view, threat) for threat in view.game.threats(view.campaign))


def shown_threat(view: View, threat: ThreatNote) -> ShownThreat:
    return ShownThreat(
        name=threat.name,
        type=threat.type.replace("-", " "),
        about=threat.about or "",
        stub=threat.stub,
        distance=threat.distance,
        instinct=threat.instinct,
        description=threat.description,
        portents=tuple((portent.text, portent.met) for portent in threat.portents),
        doom=threat.doom,
        stakes=threat.stakes,
        actions=actions(view, view.game.display.threat_offers(threat)),
    )
