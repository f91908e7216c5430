"""The Thrall: someone whom a Thing Below has saved, and now owns."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import by_part, capital, quoted, sentence, series
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.gm.threats import stub_threat
from deathsdoor.games.stonetop.harm.hp import come_back_at_half, is_able
from deathsdoor.games.stonetop.harm.moves import Spend
from deathsdoor.games.stonetop.inserts.base import (
    InsertQuestion,
    Marking,
    be_lost,
    change_insert,
    insert_of,
    options_of,
    still_to_come,
    time_left,
)
from deathsdoor.games.stonetop.inserts.moves import Favor, Finish, Resist
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prompts import options_from, suggest
from deathsdoor.games.stonetop.rolls import roll_check
from deathsdoor.games.stonetop.state import MOST_FAVOR, Character, StonetopState
from deathsdoor.games.stonetop.traits import TRAITS, Check, Trait, require_trait

COSTS = (
    Option("mark", "A Mark", "The GM picks one for you."),
    Option("cross-off", "A Mark crossed off", "Pick one that you can never gain, so the end is nearer."),
    Option("task", "A task", "Your master sets one, and Favor stays at 0 until it is done."),
)
PRICES = {"mark": "a Mark", "cross-off": "a Mark crossed off", "task": "a task"}


class Thrall(Trait):
    """Dark Succor: when dying, they roll +Favor, which then goes to 0. They always recover (the Thrall insert).

    Strong has one cost, weak two and a miss all three. They are out until the GM says. Ruling: with half max HP.
    """

    @override
    def status(self, who: Character) -> str:
        insert = insert_of(who)
        told = [f"Master: {insert.bound_to or 'unnamed'}", f"Favor: {insert.favor} of {MOST_FAVOR}"]
        told += [f"The master's task: {task}" for task in insert.tasks]
        if insert.crossed_off:
            told.append(f"Crossed off: {series(TRAITS[id].title for id in insert.crossed_off)}")
        return " ".join(map(sentence, told))

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        insert = insert_of(who)
        urges = offer("Obey, for Favor", Favor(who.name)), offer("Resist an urge", Resist(who.name))
        return [
            *(urges if is_able(who) else ()),
            *([offer("Spend Favor", Spend(who.name, "favor"))] if insert.favor else []),
            *(offer(f"Task done: {task}", Finish(who.name, task)) for task in insert.tasks),
        ]

    @override
    def door_title(self, who: Character) -> str:
        return "Dark Succor"

    @override
    def roll_instead(self, play: Play, who: Character, move: moves.Door) -> None:
        if move.stat:
            raise Refused("Dark Succor is always rolled +Favor.")
        tier = roll_check(play, who, Check("Dark Succor", bonuses=[(insert_of(who).favor, "Favor")]), move)
        who = come_back_at_half(play, change_insert(play, who, favor=0), "out")
        play.say(f"{who.name}'s master will not let go: {who.hp} HP, out until woken, and no Favor left.")
        remember_visit(play, who, f"{who.name} lay dying, and was dragged back by {who.voice.their} master.")
        if tier == "miss":
            _pay(play, who, [cost.id for cost in COSTS])
        else:
            play.ask(who, Pending(Succor.id, pick=1 if tier == "strong" else 2), first=True)


THRALL = Thrall(
    "Thrall",
    "Obey an urge, or make trouble by your Impulse, to gain Favor. When dying, roll Dark Succor with it.",
    sort="insert",
)


def _pay(play: Play, who: Character, costs: Sequence[str]) -> None:
    play.say(f"The price for {who.name}: {series(told for cost, told in PRICES.items() if cost in costs)}.")
    owed = [Pending(ThrallMark.id, gm=True)] if "mark" in costs else []
    owed += [Pending(CrossOff.id)] if "cross-off" in costs else []
    if "task" in costs:
        owed.append(Pending(Task.id, gm=True, suggestions=suggest(play, "tasks")))
    play.ask(who, *owed, first=True)


def _thrall(play: Play, name: str) -> Character:
    who = play.find(name)
    require_trait(who, THRALL.id)
    require_not_doomed(who)
    return who


@rule(Finish)
def finish(play: Play, move: Finish) -> None:
    """Once the master's last task is done, Favor can grow again (the Thrall insert: Dark Succor)."""
    who = _thrall(play, move.name)
    tasks = list(insert_of(who).tasks)
    if not tasks:
        raise Refused(f"{who.name}'s master has set no task.")
    if not move.task and len(set(tasks)) > 1:
        raise Refused(f"Say which task is done: {series(map(quoted, tasks), 'or')}.", Finish(who.name, BLANK))
    done = by_part(move.task, tasks, str, "task") if move.task else tasks[0]
    tasks.remove(done)
    change_insert(play, who, tasks=tuple(tasks))
    free = not (tasks or who.owes(Task.id))
    play.say(sentence(f"{who.name} has done the master's task: {done}") + (" Favor can grow again." if free else ""))


class ThrallQuestion(InsertQuestion):
    inserts = ("thrall",)


class Master(ThrallQuestion):
    """A new Thrall names the Thing Below that saves them, which becomes a threat (the Thrall insert)."""

    id = "master"
    in_words = True
    text_label = "Its name"
    asks = "Which Thing Below does {who} call on?"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        change_insert(play, who, bound_to=answer.text)
        play.say(sentence(f"{who.name} now serves {answer.text}"))
        stub_threat(play, answer.text, "magical-entity", who)


class Impulse(ThrallQuestion):
    """The GM gives a new Thrall an Impulse, from the list or in their own words (the Thrall insert)."""

    id = "impulse"
    known_as = "Impulse"
    text_label = "The Impulse, in your own words"
    asks = "What Impulse does the master plant in {who}?"
    listed = (
        *options_from("impulses"),
        Option("other", "Another", "In your own words.", "required"),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        impulse = answer.text or answer.pick
        change_insert(play, who, drive=impulse)
        play.say(f"{who.name}'s Impulse is “{capital(impulse)}”.")


class ThrallMark(ThrallQuestion, Marking):
    """A Thrall gains a Mark. Owing one when none is left makes them lost (the Thrall insert: Marks)."""

    id, known_as = "thrall-mark", "Mark"
    asks = "Which Mark does {who} gain? ({time_left})"

    @override
    def run_out(self, play: Play, who: Character) -> None:
        be_lost(play, who, "A Mark is owed, and none is left to gain.")


class CrossOff(ThrallQuestion):
    """A Mark that isn't held can never be gained (the Thrall insert). With none left, nothing happens (ruling).

    The player picks it after Dark Succor, and the GM after a Mark that the player asked for.
    """

    id, known_as = "cross-off", "crossing-off"
    after = ("thrall-mark",)
    lapses = "{who} has no Mark left to cross off."
    asks = "Which Mark can {who} never gain? ({time_left})"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return options_of(still_to_come(insert_of(who)))

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        who = change_insert(play, who, crossed_off=(*insert_of(who).crossed_off, answer.pick))
        play.say(f"{TRAITS[answer.pick].title} is crossed off for {who.name}, with {time_left(insert_of(who))}.")


class Task(ThrallQuestion):
    """The master sets a task, and Favor stays at 0 until it is done (the Thrall insert: Dark Succor)."""

    id = "task"
    after = ("thrall-mark", "cross-off")
    in_words = True
    text_label = "The task"
    asks = "What task does the master set {who}?"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        change_insert(play, who, tasks=(*insert_of(who).tasks, answer.text), favor=0)
        play.say(sentence(f"{who.name}'s master sets a task: {answer.text}"))


class Succor(ThrallQuestion):
    """After a hit, one or two costs of: a Mark, a Mark crossed off, a task (the Thrall insert: Dark Succor)."""

    id = "succor"
    known_as = "Dark Succor"
    asks = "What does the master's succor cost {who}?"
    listed = COSTS

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        _pay(play, who, answer.picks)
