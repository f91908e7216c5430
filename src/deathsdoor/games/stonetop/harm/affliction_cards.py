"""How an affliction stands, for its wound's card. A player's copy of its course ends with the step that has come."""

from collections.abc import Iterator

from deathsdoor.core.cards import Stage, Track
from deathsdoor.core.state import Wound
from deathsdoor.core.text import sentence
from deathsdoor.games.stonetop.harm.afflictions import course_of, while_it_lasts
from deathsdoor.games.stonetop.prep.steps import pace_of, tolls
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.state.afflictions import Course


def track(who: Character, wound: Wound, care: str) -> Track | None:
    """None for any wound but an affliction."""
    if not (course := course_of(who, wound)):
        return None
    running, treatment = wound.state == "open", course.affliction.treatment
    return Track(
        stages=tuple(stage for stage in _stages(course) if running or stage.when != "ahead"),
        holds=tuple(_holds(who, course)),
        outlook=_outlook(course) if running else "",
        treatment=treatment and sentence(f"What treats it: {treatment}"),
        care=care,
    )


def in_words(track: Track) -> str:
    now = (sentence(stage.text) for stage in track.stages if stage.when == "now" and stage.text)
    return " ".join(filter(None, (*now, *track.holds, track.treatment, track.care)))


def _stages(course: Course) -> Iterator[Stage]:
    steps = course.affliction.steps
    now = min(course.taken, len(steps)) - 1
    for place, step in enumerate(steps):
        yield Stage(step.text, ", ".join(tolls(step)), "past" if place < now else "now" if place == now else "ahead")


def _holds(who: Character, course: Course) -> Iterator[str]:
    affliction = course.affliction
    yield from while_it_lasts(course, list(course.so_far))
    if course.max_hp_lost:
        yield f"Max HP is {course.max_hp_lost} lower until it is {affliction.until}."
    if affliction.doom:
        yield f"A miss at the Door makes {who.voice.them} {affliction.doom}."


def _outlook(course: Course) -> str:
    """Players are told the same whether or not a step is still to come."""
    affliction = course.affliction
    if course.next_step:
        return f"It worsens {pace_of(affliction)}" + (", and its last step repeats." if affliction.repeats else ".")
    return "Untended, it may get worse." if affliction.until == "tended" else ""
