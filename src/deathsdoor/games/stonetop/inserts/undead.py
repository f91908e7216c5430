"""What Revenant and Ghost share: a Terrible Purpose, and consequences that count down to the last."""

from collections.abc import Sequence

from deathsdoor.core.cards import Switch
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import one_of, sentence
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.conditions import invite_epitaph, require_in_play
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.gm.threats import stub_threat
from deathsdoor.games.stonetop.harm.debilities import clear_debilities, debility_named
from deathsdoor.games.stonetop.harm.hp import set_hp
from deathsdoor.games.stonetop.inserts.base import (
    UNDEAD,
    InsertQuestion,
    Marking,
    be_lost,
    change_insert,
    insert_of,
    time_left,
    with_mark_cleared,
)
from deathsdoor.games.stonetop.inserts.moves import Destroy, Purpose
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prompts import reminders
from deathsdoor.games.stonetop.state import Character, Effects, InsertKind, StonetopState
from deathsdoor.games.stonetop.traits import TRAITS, Trait
from deathsdoor.games.stonetop.traits.dispatch import in_force
from deathsdoor.games.stonetop.traits.trait import Sort
from deathsdoor.games.stonetop.traits.values import Outcome

_HAPPENS = {
    "night": "takes up a night",
    "triumph": "has a triumph",
    "setback": "meets a setback",
    "fulfilled": "is fulfilled",
    "ruined": "is ruined",
}
EVENTS = tuple(_HAPPENS)
ENDINGS = ("fulfilled", "ruined")


class Undead(Trait):
    sort: Sort = "insert"
    rests: bool = False
    always_dying: bool = True


class Consequence(Trait):
    sort: Sort = "consequence"
    inserts: tuple[InsertKind, ...] = UNDEAD


class Unstable(Consequence):
    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        if outcome.tier == "miss":
            play.hint(f"{who.name} is Unstable: on this miss, the GM may set off that blind rage.")


BY_MENACE = Switch("menace", "Persuading by menace")
MENACING = (Effects(given=(BY_MENACE.tag,), roll_edge="advantage"),)
CONSEQUENCES = (
    Consequence("Breakdown", "A blind rage takes you, and lasts until sunrise."),
    Unstable("Unstable", "Whenever you miss, the GM can bring that rage back.", needs="breakdown"),
    Consequence("Quarry", "The Pale Hunter is coming for you."),
)


def final_consequence(play: Play, who: Character, why: str) -> None:
    be_lost(play, who, f"{why}: the Final Consequence.")


def clear_named(play: Play, who: Character, name: str) -> None:
    """Clears a debility in place of regaining HP, which takes having one."""
    debility = debility_named(name)
    if debility not in who.debilities:
        raise Refused(f"{who.name} isn't {debility}. Marked now: {', '.join(who.debilities) or 'nothing'}.")
    clear_debilities(play, who, debility)


def purpose_events(who: Character) -> list[Offer]:
    told = reminders("purposes").get(insert_of(who).drive, {})
    labels = {event: event.capitalize() + (f": {told[event]}" if told else "") for event in EVENTS}
    return [
        offer(labels[event] + (" (the end)" if event in ENDINGS else ""), Purpose(who.name, event)) for event in EVENTS
    ]


def _undead(play: Play, name: str) -> Character:
    who = play.find(name)
    require_in_play(who)
    if not (who.insert and who.insert.kind in UNDEAD):
        raise Refused(f"{who.name} isn't a Revenant or a Ghost.")
    return who


@rule(Destroy)
def destroy(play: Play, move: Destroy) -> None:
    """A destroyed body is a miss at Undying.

    A destroyed tether makes a Ghost's next fall or return its end (the inserts).
    """
    in_force(play.campaign, _undead(play, move.name)).first(Trait.try_destroy, play)


@rule(Purpose)
def purpose(play: Play, move: Purpose) -> None:
    """A night or a triumph mends them, and a setback is a consequence (the inserts: Terrible Purpose).

    Fulfilled, they go through the Last Door. Ruined, it is the Final Consequence.
    """
    who = _undead(play, move.name)
    event = one_of(move.event, EVENTS, "an event of a Purpose")
    if who.owes(ThePurpose.id):
        raise Refused(f"{who.name} must name the Purpose first.", moves.Choose(who.name, choice=ThePurpose.id))
    if event not in ENDINGS and not who.is_stable:
        way = moves.Door(who.name) if who.condition == "dying" else None
        raise Refused(f"{who.name} is {who.condition}, and that must be settled first.", way)
    told = reminders("purposes").get(insert_of(who).drive, {}).get(event)
    play.say(f"{who.name}'s Purpose {_HAPPENS[event]}" + (f": {told}." if told else "."))
    if event == "fulfilled":
        play.become(who, "dead", hp=0)
        play.say(f"Nothing holds {who.name} now. {who.they_are} through the Last Door.")
        remember_visit(play, who, f"{who.name}'s Purpose was fulfilled, and the Last Door opened.")
        invite_epitaph(play, who)
    elif event == "ruined":
        final_consequence(play, who, "Nothing is left to hold on to")
    else:
        play.ask(who, Pending(TheConsequence.id if event == "setback" else f"purpose-{event}"))


class ThePurpose(InsertQuestion):
    """A new Revenant or Ghost picks Longing, Vengeance or Duty, which becomes an affliction (the inserts: Terrible
    Purpose).
    """

    id = "purpose"
    known_as = "Purpose"
    inserts = UNDEAD
    text_label = "For whom, or what?"
    asks = "What Terrible Purpose holds {who} here?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [Option(id, id.capitalize(), told["is"], "required") for id, told in reminders("purposes").items()]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        change_insert(play, who, drive=answer.pick, bound_to=answer.text)
        play.say(sentence(f"{who.name}'s Terrible Purpose is {answer.pick}: {answer.text}"))
        stub_threat(play, f"{answer.pick.capitalize()}: {answer.text}", "affliction", who)


class TheConsequence(Marking):
    """Each consequence is marked once, after any that it needs (the inserts: Consequences).

    If all are marked already, the Final Consequence comes instead (ruling).
    """

    id = "consequence"
    inserts = UNDEAD
    text_label = "What they crave"
    asks = "Which consequence does {who} mark? ({time_left})"

    @override
    def run_out(self, play: Play, who: Character) -> None:
        final_consequence(play, who, "A consequence is owed, and none is left")


class PurposeNight(InsertQuestion):
    """A night given to the Purpose restores all HP, or clears every debility (the inserts: Terrible Purpose)."""

    id = "purpose-night"
    known_as = "Purpose"
    after = ("undying-miss",)
    inserts = UNDEAD
    before_door = False
    asks = "What does a night given to the Purpose mend for {who}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return Option("hp", "All HP", f"Back to {who.max_hp}."), Option("debilities", "Debilities", "Clear them all.")

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "hp":
            set_hp(play, who, who.max_hp, "the Purpose")
        elif who.debilities:
            clear_debilities(play, who, *who.debilities)
        else:
            play.say(f"{who.name} has no debility to clear.")


class PurposeTriumph(InsertQuestion):
    """A triumph restores HP and clears every debility, or else clears one consequence (the inserts: Terrible Purpose).

    One that another marked consequence needs can't be cleared (ruling).
    """

    id = "purpose-triumph"
    known_as = "triumph"
    after = ("undying-miss",)
    inserts = UNDEAD
    before_door = False
    asks = "What does this triumph give {who}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        marked = [TRAITS[id] for id in insert_of(who).marked]
        needed = {trait.needs for trait in marked}
        clearable = [trait for trait in marked if trait.id not in needed]
        return [
            Option("restore", "Be restored", "All HP, and every debility cleared."),
            *(Option(trait.id, f"Clear {trait.title}", "One consequence further from the end.") for trait in clearable),
        ]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "restore":
            set_hp(play, who, who.max_hp, "a triumph")
            clear_debilities(play, who, *who.debilities)
        else:
            who = play.update(who, insert=with_mark_cleared(insert_of(who), answer.pick))
            play.say(f"{who.name} is rid of {TRAITS[answer.pick].title}, with {time_left(insert_of(who))}.")
