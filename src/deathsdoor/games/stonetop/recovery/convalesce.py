"""Convalesce, and what comes of a wound that won't heal: retiring, or Making a Plan."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Pending, Wound
from deathsdoor.core.text import roll_call, sentence
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.common.wounds import change_wound, find_wound, fresh_wounds, tell_of, wound_word
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.followers.leading import keep_up
from deathsdoor.games.stonetop.gear.moves import Replenish
from deathsdoor.games.stonetop.gear.possessions import stock_lacking
from deathsdoor.games.stonetop.harm.debilities import clear_boxes, clear_debilities
from deathsdoor.games.stonetop.harm.hp import set_hp
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.prompts import suggest
from deathsdoor.games.stonetop.recovery import requirements
from deathsdoor.games.stonetop.recovery.moves import Convalesce, Plan, Retire, Tend
from deathsdoor.games.stonetop.recovery.resting import gather
from deathsdoor.games.stonetop.recovery.tending import keep_care
from deathsdoor.games.stonetop.road import deprivation
from deathsdoor.games.stonetop.scene import end_the_action
from deathsdoor.games.stonetop.state import Character, StonetopState

DAYS_OF_REST, DAYS_IN_WEEKS = 3, 21


@rule(Convalesce)
def convalesce(play: Play, move: Convalesce) -> None:
    """A few safe days restore all HP and clear every debility (Harm and Healing: Convalesce).

    Weeks with a healer also heal each open or stabilized wound, or leave it permanent if it never can heal.
    Ruling: 3 days pass, or 21 for weeks, unless the GM says how many.
    """
    end_the_action(play)
    _end_inspiration(play)
    party = gather(play, move.names, "Convalesce")
    heals = move.weeks and move.healer
    time = "A few weeks" if move.weeks else "A few safe days"
    care = " with a healer" if heals else ""
    play.say(f"{time}{care} for {roll_call(who.name for who in party)}.")
    for who in party:
        if who.hp < who.max_hp:
            set_hp(play, who, who.max_hp)
        clear_debilities(play, who, *who.debilities)
        clear_boxes(play, who)
        deprivation.end(play, who)
        for wound in fresh_wounds(who) if heals else ():
            heal_wound(play, who, wound)
        _face_injury(play, who)
    days = (DAYS_IN_WEEKS if move.weeks else DAYS_OF_REST) if move.days is None else move.days
    play.change(day=play.campaign.day + days)
    play.say(f"It is day {play.campaign.day}.")
    for who in filter(stock_lacking, party):
        refill = offer(f"Replenish {who.name}'s Stock", Replenish(who.name))
        play.hint(f"On land that {who.name} knows, this is time enough to refill the pouch.", refill)
    if not heals and any(not wound.secret for who in party for wound in fresh_wounds(who)):
        longer = offer("Weeks with a healer", Convalesce(move.names, weeks=True, healer=True))
        play.hint("Wounds stay. They heal only over weeks, and only with a healer.", longer)


def _end_inspiration(play: Play) -> None:
    """Ruling: Inspiration outlasts a scene, a camp and a journey, but not days of safety."""
    if inspired := [who for who in play.party if who.inspiration]:
        for who in inspired:
            play.update(who, inspiration=0)
        play.say(f"Inspiration ends for {roll_call(dict.fromkeys(who.acting_name for who in inspired))}.")


def heal_wound(play: Play, who: Character, wound: Wound) -> None:
    """A wound that can never heal becomes permanent where another would be healed."""
    change_wound(play, who, wound, state="healed" if wound.can_heal else "permanent", care=None)
    result = "has healed" if wound.can_heal else "has closed, and is permanent"
    tell_of(play, who, wound, f"{who.name}'s wound “{wound.text}” {result}.")


def _unplanned(who: Character) -> list[Wound]:
    return [wound for wound in who.wounds if wound.state == "permanent" and not wound.care and not wound.secret]


def _face_injury(play: Play, who: Character) -> None:
    who = play.now(who)
    if _unplanned(who) and not who.owes(Injury.id):
        play.ask(who, Pending(Injury.id, suggestions=_goals(play)))


def _goals(play: Play) -> tuple[str, ...]:
    return (*suggest(play, "wonders", 1), *suggest(play, "homely", 2))


def _plan(play: Play, who: Character, wound: Wound, move: Plan) -> None:
    care = requirements.revised(play, wound.care, move.goal, move.needs, move.any, whole=move.whole)
    goal = f": {care.aim}" if care.aim else ""
    tell_of(play, who, wound, sentence(f"{who.name} has a plan for “{wound.text}”{goal}"))
    if not care.aim:
        goals = (offer(goal, Plan(who.name, wound_word(who, wound), goal)) for goal in _goals(play))
        play.hint("The goal might be a wonder, or something homely.", *goals, secret=True)
    keep_care(play, who, wound, care)
    steps = [offer("Set its steps", Plan(who.name, wound_word(who, wound), needs=("",)))] if not care.needs else []
    play.hint("Keep the steps within reach: a hurt hero is meant to get there.", *steps, secret=True)


def _as_it_stands(play: Play, move: Plan) -> dict[str, object]:
    if not move.wound:
        return {}
    care = find_wound(play, play.find(move.name), move.wound, lambda wound: wound.state == "permanent").care
    return {"goal": care.aim, **requirements.as_fields(care)} if care else {}


@rule(Plan, current=_as_it_stands)
def plan(play: Play, move: Plan) -> None:
    """A plan for a permanent wound has a goal and requirements, and no roll.

    Once it is met, they have adapted (Harm and Healing: Convalesce; Homefront: Make a Plan).
    """
    who = play.find(move.name)
    require_not_doomed(who)
    wound = find_wound(play, who, move.wound, lambda wound: wound.state == "permanent")
    if wound.state != "permanent":
        way = Tend(who.name, wound_word(who, wound)) if wound.state == "open" else None
        raise Refused(f"“{wound.text}” is {wound.state}, and a plan is for a permanent wound.", way)
    _plan(play, who, wound, move)
    if not _unplanned(who := play.now(who)):  # the plan is their answer
        play.dismiss_all(who, Injury.id)


@rule(Retire)
def retire(play: Play, move: Retire) -> None:
    """A character may leave adventuring at any time, unless they are dying or doomed (Harm and Healing: Convalesce)."""
    for who in play.find_all([move.name]):
        _retire(play, who)


def _retire(play: Play, who: Character) -> None:
    require_not_doomed(who)
    if who.condition == "dying":
        raise Refused(f"{who.name} is dying, and must face that before retiring.", moves.Door(who.name))
    play.become(who, "retired")
    play.say(f"{who.name} retires from adventuring.")
    keep_up(play, who)


class Injury(Question):
    """A permanent wound that Convalescing finds unplanned for: retire, or Make a Plan (Harm and Healing:
    Convalesce).
    """

    id = "injury"
    holds_while = NOT_DOOMED
    text_label = "The plan's goal"

    @override
    def fits(self, who: Character) -> bool:
        return bool(_unplanned(who))

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"“{_unplanned(who)[0].text}” will never heal. What does {who.name} do?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [
            Option("retire", "Retire", "Leave adventuring, and play someone new."),
            Option("plan", "Make a Plan", "Name a goal for living with it. The GM sets the steps.", "optional"),
        ]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "retire":
            _retire(play, who)
        else:
            wound = _unplanned(who)[0]
            _plan(play, who, wound, Plan(who.name, wound_word(who, wound), answer.text))
            _face_injury(play, who)
