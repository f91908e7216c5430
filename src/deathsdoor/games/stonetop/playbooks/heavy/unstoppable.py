"""Unstoppable: fight on while dying, at a growing cost at the Door."""

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop.harm.hp import fights_on
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import CIRCLES, Character
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, Check, Trait
from deathsdoor.games.stonetop.traits.printed import Requires


class Unstoppable(Trait):
    @override
    def status(self, who: Character) -> str:
        circles = f"Circles: {who.circles} of {CIRCLES}."
        return f"Can fight on. {circles} Each is -1 on this roll." if fights_on(who) else circles

    @override
    def on_fall(self, play: Play, who: Character) -> None:
        if fights_on(who):
            play.say(f"{who.name} is Unstoppable, and can fight on. The Door will wait.")
        elif who.condition == "out" and not who.insert and not who.owes(FightOn.id):
            play.ask(who, Pending(FightOn.id))

    @override
    def try_blow_while_dying(self, play: Play, who: Character) -> str | None:
        if not fights_on(who):
            return None
        circles = play.update(who, circles=min(who.circles + 1, CIRCLES)).circles
        return f"Unstoppable: {circles} of {CIRCLES} circles marked."

    @override
    def try_healing_while_dying(self, play: Play, who: Character) -> bool:
        if not fights_on(who):
            return False
        play.update(who, circles=max(who.circles - 1, 0))
        effect = f"clears a circle, leaving {who.circles - 1}" if who.circles else "finds no circle to clear"
        play.say(f"{who.name} is Unstoppable: the healing gives no HP, and {effect}.")
        return True

    @override
    def modify_check(self, who: Character, check: Check) -> Check:
        if check.move == DEATHS_DOOR and who.circles:
            check.bonuses.append((-who.circles, "for Unstoppable"))
        return check


UNSTOPPABLE = Unstoppable(
    "Unstoppable",
    "Fight on while dying. Each blow marks a circle, healing clears one, and each is -1 at the Door.",
    playbook="heavy",
    requires=Requires(moves=("hard-to-kill",)),
    fights_on=True,
)


class FightOn(Question):
    """After a fall to a blow that can't kill: fight on, dying, or stay down (the Heavy's playbook, Unstoppable)."""

    id = "unstoppable"
    known_as = "Unstoppable"
    holds_while = ("out",)
    asks = "{who} is Unstoppable. Fight on, though it means Death's Door?"
    listed = (
        Option("fight-on", "Fight on", "You are dying, and can act until you roll Death's Door."),
        Option("stay-down", "Stay down", "Out of the action, with no roll."),
    )

    @override
    def fits(self, who: Character) -> bool:
        return not who.hp and not who.insert

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "fight-on":
            play.become(who, "dying")
            play.say(f"{who.name} fights on, dying. The Door will wait.", about=who.id, fall=True)
        else:
            play.say(f"{who.name} stays down.")
