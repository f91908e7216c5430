"""A Thrall's Favor: gaining it by obeying an urge, and resisting one."""

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge, Pending
from deathsdoor.core.text import sentence
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.stonetop.harm.damage import strike
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.inserts.base import (
    change_insert,
    insert_of,
)
from deathsdoor.games.stonetop.inserts.moves import Favor, Resist
from deathsdoor.games.stonetop.inserts.thrall import THRALL, CrossOff, Task, ThrallMark, ThrallQuestion
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import MASTERS_ANSWER, check_for, hold, roll_check
from deathsdoor.games.stonetop.state import MOST_FAVOR, Character


@rule(Favor)
def favor(play: Play, move: Favor) -> None:
    """Obeying an urge, or making trouble by the Impulse, gains 1 Favor. Either takes a Thrall who can act.

    A gain at 3 resets it, and earns a reward (the Thrall insert: Favor).
    """
    who = acting_with(play, move.name, THRALL.id)
    insert = insert_of(who)
    if insert.tasks or who.owes(Task.id):
        play.say(f"{who.name}'s Favor stays at 0 until the master's task is done.")
    elif insert.favor < MOST_FAVOR:
        change_insert(play, who, favor=insert.favor + 1)
        play.say(f"{who.name} gains Favor: {insert.favor} → {insert.favor + 1}.")
    else:
        play.say(f"{who.name}'s Favor runs over, and returns to 0. The master is pleased.")
        play.ask(change_insert(play, who, favor=0), Pending(Reward.id))


@rule(Resist)
def resist(play: Play, move: Resist) -> None:
    """Resisting an urge is +WIS. Strong: free of it. Weak: a cost. Miss: a blackout (the Thrall insert: Urges)."""
    who = acting_with(play, move.name, THRALL.id)
    check = check_for(play, who, "to resist an urge", "wis", move)
    if move.violence:
        check.tags |= {"violent-urge"}
    tier = roll_check(play, who, check, move)
    if tier == "weak":
        play.ask(who, Pending(Urge.id))
    elif tier == "strong":
        play.say(f"{who.name} is free of it.")
    else:
        play.say(f"{who.name} blacks out. The GM says what {who.name} has done on coming to.")


class Reward(ThrallQuestion):
    """When Favor runs over: a question, with advantage on acting on the answer, or a Mark
    (the Thrall insert: Favor).
    """

    id = "favor"
    known_as = "Favor"
    before_door = False
    text_label = "The question"
    asks = "How does the master reward {who}?"
    listed = (
        Option(
            "question",
            "A question",
            "Ask, for advantage when you act on the answer.",
            "optional",
        ),
        Option("mark", "A Mark", "Pick one yourself. Then the GM crosses off another."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "question":
            play.say(sentence(f"{who.name} asks the master" + (f": {answer.text}" if answer.text else " a question")))
            hold(play, who, Edge(MASTERS_ANSWER, "the master's answer", True))
        else:
            play.say(f"{who.name} asks the master for a Mark.")
            play.ask(who, Pending(ThrallMark.id), Pending(CrossOff.id, gm=True), first=True)


class Urge(ThrallQuestion):
    """After a weak hit to resist: struggle, start to act, or take d6 that ignores armor (the Thrall insert: Urges)."""

    id = "urge"
    before_door = False
    asks = "The urge has half a grip on {who}. What gives?"
    listed = (
        Option("struggle", "Struggle", "You wrestle with it until someone snaps you out of it."),
        Option("act", "Start to act", "You begin to obey, and put someone in danger."),
        Option("self-harm", "Hurt yourself", "Take d6 damage that ignores armor, and be free of it."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "self-harm":
            strike(play, who, Blow(parse("d6"), ignores_armor=True, source="fighting the urge"))
        elif answer.pick == "act":
            play.say(f"{who.name} starts to obey, and someone is in danger.")
        else:
            play.say(f"{who.name} struggles with the urge, until someone snaps {who.voice.them} out of it.")
