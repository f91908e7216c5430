"""Afflictions taking hold, running their course and ending (Dangers: Hazards; Harm and Healing)."""

from collections.abc import Iterator

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.references import exactly_named, find, ref
from deathsdoor.core.rulebook import Upkeep, rule
from deathsdoor.core.state import Wound, WoundKind
from deathsdoor.core.text import by_part, capital, sentence
from deathsdoor.games.common.blows import Blow, roll_blow, takes
from deathsdoor.games.common.conditions import require_in_play, require_not_doomed
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.common.wounds import all_about, change_wound, find_wound, inflict, tell_of, wound_word
from deathsdoor.games.stonetop.harm.armor import as_rolled, gets_through
from deathsdoor.games.stonetop.harm.debilities import ask_debility, mark_debility
from deathsdoor.games.stonetop.harm.hp import lose_hp
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prep.book import AFFLICTIONS
from deathsdoor.games.stonetop.prep.moves import Advance, Afflict
from deathsdoor.games.stonetop.prep.steps import as_line, lasting
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.afflictions import Affliction, Course, Step
from deathsdoor.games.stonetop.traits.afflicted import UNSEEN

HARMS_AS = {"venom": "poison", "infection": "disease", "burn": "fire"}
"""The tag on the damage from a kind of wound, which decides who is proof against it (ruling)."""
_WHILE_IT_LASTS = {
    "no healing": "No HP can be regained",
    "half healing": "Healing is halved",
    "disadvantage": "Rolls have disadvantage",
    "debilities stay": "No debility can be cleared",
}


def known_afflictions(campaign: StonetopState) -> list[Affliction]:
    return [*campaign.own_afflictions, *AFFLICTIONS]


def find_affliction(campaign: StonetopState, name: str) -> Affliction:
    return find(name, known_afflictions(campaign), "affliction", by_part)


def affliction_called(campaign: StonetopState, name: str) -> Affliction | None:
    return exactly_named(name, known_afflictions(campaign))


def course_of(who: Character, wound: Wound) -> Course | None:
    return next((course for course in who.courses if course.wound == wound.id), None)


def is_running(who: Character, wound: Wound) -> bool:
    """Whether a wound is an affliction that nobody has tended yet."""
    return wound.state == "open" and course_of(who, wound) is not None


def _wound_of(who: Character, course: Course) -> Wound | None:
    return next((wound for wound in who.wounds if wound.id == course.wound), None)


def is_proof(campaign: StonetopState, who: Character, affliction: Affliction) -> bool:
    """Whether no damage from its kind of wound could harm them, as poison can't harm a Revenant."""
    blow = Blow(Notation(), _tags_of(affliction.kind), ignores_armor=True)
    return affliction.kind in HARMS_AS and not gets_through(campaign, who, blow, limits.NUMBER, [])


def _tags_of(kind: WoundKind) -> frozenset[str]:
    return frozenset({HARMS_AS.get(kind, "other"), "spirit"})


def take_hold(play: Play, who: Character, affliction: Affliction, *, secret: bool = False) -> Wound | None:
    """Gives its wound and its first step. Someone who has it already suffers that step again, with no new wound."""
    who = play.now(who)
    if is_proof(play.campaign, who, affliction):
        play.say(f"{affliction.name} finds no hold on {who.name}.", secret=secret or affliction.secret)
        return None
    for course in who.courses:
        if course.affliction.name == affliction.name and (had := _wound_of(who, course)):
            _suffer(play, who, had, course, affliction.steps[0])
            return None
    wound = inflict(play, who, Wound(affliction.name, affliction.kind, secret=secret or affliction.secret))
    course = Course(wound.id, affliction, scene=play.campaign.clock.scenes, day=play.campaign.day)
    _suffer(play, play.update(who, courses=(*who.courses, course)), wound, course, affliction.steps[0])
    return wound


def _change(play: Play, who: Character, course: Course, **changes: object) -> Course:
    changed = replace(course, **changes)
    play.update(who, courses=tuple(changed if each.wound == course.wound else each for each in play.now(who).courses))
    return changed


def _suffer(play: Play, who: Character, wound: Wound, course: Course, step: Step) -> None:
    """Of a secret affliction, players learn what it costs and never why."""
    cause = UNSEEN if wound.secret else wound.text
    with all_about(play, who, wound):
        if told := " ".join([*map(sentence, filter(None, [step.text])), *while_it_lasts(course, [step])]):
            lead = f"{wound.text} works on {who.name}. " if course.taken > 1 else ""
            play.say(lead + capital(told), secret=wound.secret, wounds=[(who.id, wound.id)])
        if lost := min(step.max_hp_lost, play.now(who).max_hp - 1):
            _change(play, who, course, max_hp_lost=course.max_hp_lost + lost)
            change_max_hp(play, who, -lost)
        if step.debility == "any":
            inflict_debility(play, who, cause, None if wound.secret else OnSheet(ref(wound)))
        elif step.debility:
            mark_debility(play, who, step.debility)
        if step.damage:
            _damage(play, play.now(who), wound, Blow(parse(step.damage), ignores_armor=True, source=cause))
        if step.door:
            lose_hp(play, play.now(who), max(play.now(who).hp, 1), f"{who.name} is felled by {cause}")


def _damage(play: Play, who: Character, wound: Wound, blow: Blow) -> None:
    """It works from within, so it is no blow that anyone can react to (ruling)."""
    blow = as_rolled(play.campaign, who, blow._replace(tags=_tags_of(wound.kind)))
    roll = roll_blow(play, who, blow)
    amount = gets_through(play.campaign, who, blow, roll.amount, roll.working)
    lose_hp(play, who, amount, takes(who, amount, blow, [] if wound.secret else roll.working))


def inflict_debility(play: Play, who: Character, cause: str, about: OnSheet | None = None) -> None:
    """A follower marks none unless the GM says (Harm and Healing: NPCs, monsters, and debilities)."""
    if who.leader is None:
        ask_debility(play, who, cause, about)


def while_it_lasts(course: Course, steps: list[Step]) -> list[str]:
    held = dict.fromkeys(words for step in steps for words in lasting(step))
    return [f"{_WHILE_IT_LASTS[words]} until it is {course.affliction.until}." for words in held]


def next_steps(who: Character, wound: Wound) -> list[Offer]:
    """The step that comes next, if the wound is an affliction that is still running."""
    course = course_of(who, wound)
    if not (course and course.next_step and wound.state == "open" and who.is_stable):
        return []
    return [offer(as_line(course.next_step), Advance(who.name, wound_word(who, wound), step=course.taken + 1))]


def due(campaign: StonetopState, who: Character) -> Iterator[tuple[str, tuple[Offer, ...]]]:
    """Each affliction whose next step is due, as a question for the GM and its answers. Nothing happens unasked."""
    for wound in who.wounds:
        if is_due(campaign, who, wound):
            not_yet = offer("Not yet", Advance(who.name, wound_word(who, wound), hold=True))
            yield f"{wound.text} is still at work in {who.name}. Does it worsen?", (*next_steps(who, wound), not_yet)


def is_due(campaign: StonetopState, who: Character, wound: Wound) -> bool:
    """A day's travel ends in a camp, and either ends a scene's worth of waiting (ruling)."""
    if not ((course := course_of(who, wound)) and next_steps(who, wound)):
        return False
    days = campaign.day - course.day
    return {
        "gm": False,
        "scene": campaign.clock.scenes > course.scene or days > 0,
        "camp": days > 0,
        "days": days >= course.affliction.days,
    }[course.affliction.pace]


@rule(Afflict)
def afflict(play: Play, move: Afflict) -> None:
    """The GM gives an affliction: a wound, and at once the first step of its course (Dangers: Hazards)."""
    who = play.find(move.name)
    require_in_play(who)
    take_hold(play, who, find_affliction(play.campaign, move.affliction), secret=move.secret)


@rule(Advance)
def advance(play: Play, move: Advance) -> None:
    """The next step comes, or the GM holds it back until it is next due (Dangers: As an impending doom)."""
    who = play.find(move.name)
    require_not_doomed(who)
    wound = find_wound(play, who, move.wound, lambda wound: bool(course_of(who, wound)))
    course = course_of(who, wound)
    if not (course and course.next_step and wound.state == "open"):
        raise Refused(f"{who.name}'s “{wound.text}” has no step still to come.")
    if move.step not in (None, course.taken + 1):
        raise Refused(f"{who.name}'s “{wound.text}” has moved on since that was offered.")
    step, course = course.next_step, _change(play, who, course, scene=play.campaign.clock.scenes, day=play.campaign.day)
    if move.hold:
        play.say(f"{wound.text} gets no worse in {who.name}, for now.", secret=True)
    else:
        wound = change_wound(play, who, wound, idle=0)
        _suffer(play, who, wound, _change(play, who, course, taken=course.taken + 1), step)


def _keep_up(play: Play) -> None:
    """Ends each course that is cured. Whoever has lived through a fall gets what follows it (Book II: Wraith)."""
    for who in play.party:
        for course in who.courses:
            _end_if_cured(play, who, course)
        if who.after_fall and who.condition != "dying":
            play.update(who, after_fall="")
            follows = affliction_called(play.campaign, who.after_fall)
            if follows and who.is_stable and not who.insert:
                take_hold(play, who, follows)


def _end_if_cured(play: Play, who: Character, course: Course) -> None:
    wound = _wound_of(who, course)
    lasts = ("open",) if course.affliction.until == "tended" else ("open", "stabilized", "permanent")
    if wound and wound.state in lasts and not (who.insert and is_proof(play.campaign, who, course.affliction)):
        return
    play.update(who, courses=tuple(each for each in play.now(who).courses if each.wound != course.wound))
    if wound:
        heals = " HP can be regained again." if any(step.effects.no_healing for step in course.so_far) else ""
        tell_of(play, who, wound, f"{wound.text} has lost its hold on {who.name}.{heals}")
    change_max_hp(play, who, course.max_hp_lost)


COURSES = Upkeep("afflictions", _keep_up)
