"""Encounters and hazards that draw on the books, and a campaign's own afflictions."""

from typing import Any, get_args

from msgspec.structs import replace

from deathsdoor.core.attack import Riders
from deathsdoor.core.errors import Refused
from deathsdoor.core.references import by_ref, exactly_named, find
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import fold, one_of, proper_name
from deathsdoor.core.tuples import swapped
from deathsdoor.games.common.prep import encounters, hazards
from deathsdoor.games.common.prep.moves import Encounter, Unleash
from deathsdoor.games.common.roster import given
from deathsdoor.games.common.wounds import kind_named
from deathsdoor.games.stonetop.fights.bestiary import look_up
from deathsdoor.games.stonetop.harm.afflictions import find_affliction
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prep import book, moves
from deathsdoor.games.stonetop.prep.steps import as_line, in_brief, read_step
from deathsdoor.games.stonetop.state.afflictions import Affliction, Cure, Pace


@rule(Encounter, current=encounters.as_it_stands)
def encounter(play: Play, move: Encounter) -> None:
    """Writes, changes, copies or removes an encounter, which may have the books' creatures and hazards (ruling)."""
    encounters.write(play, move, look_up, book.hazards())


@rule(Unleash)
def unleash(play: Play, move: Unleash) -> None:
    """Deals a hazard's damage, with all that it carries (Dangers: Damage from hazards)."""
    hazards.deal(play, move, book.hazards())


_RIDER_FIELDS = ("affliction", "debilities", "defy", "climbs_to", "after_fall")


def _riders_of(play: Play, move: moves.Hazard) -> Riders:
    was = hazards.written(play.campaign, move.name)
    return (was and was.attack.carries) or Riders()


def _hazard_as_it_stands(play: Play, move: moves.Hazard) -> dict[str, object]:
    now, riders = hazards.as_it_stands(play, move), _riders_of(play, move)
    return now and now | {field: getattr(riders, field) or None for field in _RIDER_FIELDS}


@rule(moves.Hazard, current=_hazard_as_it_stands)
def hazard(play: Play, move: moves.Hazard) -> None:
    """Writes, changes or removes a hazard of the campaign's own, with what it carries (Dangers: Hazards)."""
    changes = given(move, *_RIDER_FIELDS)
    for field in ("affliction", "after_fall"):
        if changes.get(field):
            changes[field] = find_affliction(play.campaign, changes[field]).name
    if move.climbs_to not in (None, 0, 6, 8, 10, 12):
        raise Refused("A die can climb to 6, 8, 10 or 12 sides.")
    riders = replace(Riders() if move.whole else _riders_of(play, move), **changes)
    hazards.write(play, move, None if riders == Riders() else riders)


def _written(play: Play, name: str) -> Affliction | None:
    own = play.campaign.own_afflictions
    return by_ref(name, own, "affliction") or exactly_named(name, own)


def _affliction_as_it_stands(play: Play, move: moves.Affliction) -> dict[str, object]:
    if not (found := _written(play, move.name)):
        return {"kind": "other", "pace": "scene", "until": "tended"}
    plain = ("kind", "pace", "days", "treatment", "repeats", "until", "secret")
    steps = tuple(map(as_line, found.steps))
    return {"rename": found.name, "steps": steps, **{field: getattr(found, field) for field in plain}}


@rule(moves.Affliction, current=_affliction_as_it_stands)
def affliction(play: Play, move: moves.Affliction) -> None:
    """Writes, changes or removes an affliction of the campaign's own (Dangers: As an impending doom)."""
    own = play.campaign.own_afflictions
    if move.remove:
        gone = find(move.name, own, "affliction of this campaign's own")
        _require_unused(play, gone)
        play.change(own_afflictions=tuple(each for each in own if each is not gone))
        play.say(f"The affliction {gone.name} is thrown away.", secret=True)
        return
    was = _written(play, move.name)
    steps = tuple(read_step(line) for line in move.steps if line.strip()) or (was.steps if was else ())
    if not steps:
        raise Refused("Give at least one step, such as: The arm swells (d4 damage).")
    changes: dict[str, Any] = given(move, "days", "treatment", "repeats", "secret")
    if move.kind:
        changes["kind"] = kind_named(move.kind)
    if move.pace or (move.days and not move.whole):
        changes["pace"] = one_of(move.pace or "days", get_args(Pace), "a pace")
    if move.until:
        changes["until"] = one_of(move.until, get_args(Cure), "an end for it")
    name = proper_name(move.rename or (was.name if was else move.name), "new affliction")
    base = was if was and not move.whole else Affliction(name, steps, id=was.id if was else play.new_id())
    now = replace(base, name=name, steps=steps, **changes)
    if was and fold(name) != fold(was.name):
        _require_unused(play, was)
    play.change(own_afflictions=swapped(own, was, now))
    play.say(f"Affliction {name}: {in_brief(now)}.", secret=True)


def _require_unused(play: Play, affliction: Affliction) -> None:
    """A hazard knows its affliction by name, and would quietly lose it."""
    for each in play.campaign.own_hazards:
        if (riders := each.attack.carries) and affliction.name in (riders.affliction, riders.after_fall):
            raise Refused(f"The hazard {each.name} brings {affliction.name}. Change that first.")
