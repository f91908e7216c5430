"""Threats: the GM's secret list. Play makes only stubs; the GM writes them up between nights."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.references import find
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Requirement
from deathsdoor.core.text import by_part, capital, fold, one_of, proper_name, sentence, series
from deathsdoor.games.common.roster import given
from deathsdoor.games.common.wounds import find_wound
from deathsdoor.games.stonetop.gm.moves import Portent, Promote
from deathsdoor.games.stonetop.gm.moves import Threat as ThreatMove
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prompts import suggest
from deathsdoor.games.stonetop.recovery.requirements import rewritten
from deathsdoor.games.stonetop.state import Character, Threat, ThreatType

TYPES: tuple[ThreatType, ...] = get_args(ThreatType)
DISTANCES = ("homefront", "nearby", "distant")
PORTENTS = range(2, 5)


def stub_threat(play: Play, name: str, type: ThreatType, about: Character) -> None:
    """Adds a name and a type. A name that is taken gains a number, so that each threat can be named."""
    taken = {fold(threat.name) for threat in play.campaign.threats}
    threat = Threat(play.new_id(), next(n for n in _names_for(play, name) if fold(n) not in taken), type, about.id)
    play.change(threats=(*play.campaign.threats, threat))
    play.say(f"A new threat waits to be written up: {threat.name} ({type.replace('-', ' ')}).", secret=True)


def _names_for(play: Play, text: str) -> list[str]:
    """What a stub for this text may be called: the text, cut to a name's length, and then with each number."""
    stem = text if len(text) <= limits.NAME else text[: limits.NAME - 1].rstrip() + "…"
    return [stem, *(f"{stem[: limits.NAME - 6]} ({n})" for n in range(2, len(play.campaign.threats) + 3))]


def _find(play: Play, name: str) -> Threat:
    return find(name, play.campaign.threats, "threat", by_part)


def _save(play: Play, threat: Threat) -> None:
    play.change(threats=tuple(threat if other.id == threat.id else other for other in play.campaign.threats))


def _free_name(play: Play, name: str, but: Threat | None = None) -> str:
    if any(fold(other.name) == fold(name) and other != but for other in play.campaign.threats):
        raise Refused(f"There is already a threat called {name}.")
    return proper_name(name, "threat")


def _as_it_stands(play: Play, move: ThreatMove) -> dict[str, object]:
    if move.new or not move.threat:
        return {}
    threat = _find(play, move.threat)
    plain = {
        field: getattr(threat, field) for field in ("type", "instinct", "description", "distance", "doom", "stakes")
    }
    return plain | {"rename": threat.name, "portents": tuple(portent.text for portent in threat.portents)}


@rule(ThreatMove, current=_as_it_stands)
def write_up(play: Play, move: ThreatMove) -> None:
    """A threat has a type, an instinct, a description and a distance.

    With momentum it has a doom, and two to four grim portents (Threats).
    """
    type = None if move.type is None else one_of(move.type, TYPES, "a type of threat")
    if move.new:
        if not type:
            raise Refused(f"A new threat needs a type: {', '.join(TYPES).replace('-', ' ')}.")
        threat = Threat(play.new_id(), _free_name(play, move.threat), type)
        play.change(threats=(*play.campaign.threats, threat))
    else:
        threat = _find(play, move.threat)
    if move.remove:
        play.change(threats=tuple(other for other in play.campaign.threats if other.id != threat.id))
        play.say(f"{threat.name} is a threat no more.", secret=True)
        return
    written = replace(
        threat,
        name=threat.name if move.rename is None else _free_name(play, move.rename, but=threat),
        type=type or threat.type,
        distance=threat.distance if move.distance is None else _distance_named(move.distance),
        stakes=tuple(filter(None, move.stakes)) if move.stakes else threat.stakes,
        **given(move, "instinct", "description", "doom"),
    )
    written = _with_momentum(play, written, move)
    _save(play, written)
    lacking = [part for part in ("instinct", "description", "distance") if not getattr(written, part)]
    state = f"is still a stub, with no {series(lacking, 'or')}" if lacking else "is written up"
    play.say(f"{written.name}{', a new threat,' if move.new else ''} {state}.", secret=True)
    if threat.doom and not written.doom:
        play.say("It has no momentum now: its doom and its portents are rubbed out.", secret=True)


def _distance_named(word: str) -> str:
    return one_of(word, DISTANCES, "a distance") if word else ""


def _with_momentum(play: Play, threat: Threat, move: ThreatMove) -> Threat:
    """Momentum is an impending doom with two to four portents: both, or neither. Emptying either takes both."""
    if move.portents and not any(move.portents) and not move.doom:
        return replace(threat, doom="", portents=())
    portents = threat.portents if threat.doom else ()
    if move.portents:
        texts = list(filter(None, move.portents))
        portents = rewritten(play, _reworded(threat.portents, texts), texts)
    if (threat.doom or portents) and not (threat.doom and len(portents) in PORTENTS):
        raise Refused("A threat with momentum needs an impending doom, with two to four grim portents.")
    return replace(threat, portents=portents)


def _reworded(portents: Sequence[Requirement], texts: Sequence[str]) -> Sequence[Requirement]:
    """New words that stand where old ones did are the same portent, so long as no other portent has moved."""
    old = [fold(portent.text) for portent in portents]
    if any(fold(text) in old and old.index(fold(text)) != place for place, text in enumerate(texts)):
        return portents
    kept = [replace(portent, text=text) for portent, text in zip(portents, texts, strict=False)]
    return [*kept, *portents[len(texts) :]]


@rule(Portent)
def portent(play: Play, move: Portent) -> None:
    """Grim portents come to pass in order, and after the last the doom is at hand (Threats)."""
    threat = _find(play, move.threat)
    if not threat.portents:
        raise Refused(f"{threat.name} has no portents yet.", ThreatMove(threat.name, doom="", portents=("", "")))
    place = next((place for place, portent in enumerate(threat.portents) if not portent.met), None)
    if place is None:
        raise Refused(sentence(f"Every portent of {threat.name} has come to pass. Its doom is next: {threat.doom}"))
    portents = list(threat.portents)
    portents[place] = replace(portents[place], met=True)
    _save(play, replace(threat, portents=tuple(portents)))
    play.say(sentence(f"{threat.name}, portent {place + 1} of {len(portents)}: {portents[place].text}"), secret=True)
    if all(portent.met for portent in portents):
        play.say(sentence(f"Its doom is at hand: {threat.doom}"), secret=True)


@rule(Promote)
def promote(play: Play, move: Promote) -> None:
    """A wound that is going bad, or long deprivation, becomes an affliction's stub (Threats: Threat types in play)."""
    who = play.find(move.name)
    if who.deprivation and fold(move.wound) == "deprivation":
        what, text = "deprivation", f"{who.name}'s {'starvation' if who.deprivation.hungry else 'sleeplessness'}"
    else:
        wound = find_wound(play, who, move.wound, lambda wound: wound.state != "healed")
        what, text = f"wound “{wound.text}”", wound.text
        if wound.state == "healed":
            raise Refused(f"{who.name}'s {what} has healed, and can't go bad.")
    names = set(map(fold, _names_for(play, text)))
    if any(t.about == who.id and fold(t.name) in names for t in play.campaign.threats):
        raise Refused(f"{who.name}'s {what} is an affliction already.")
    stub_threat(play, capital(text), "affliction", who)
    play.hint("What it might do: " + " ".join(suggest(play, "affliction_moves")), secret=True)
