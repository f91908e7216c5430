"""Unstoppable: fight on while dying, at a growing cost at the Door."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop.rulebook import Play, Question
from deathsdoor.games.stonetop.state import CIRCLES, Character, State
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, Check, Trait


class Unstoppable(Trait):
    id, title = "unstoppable", "Unstoppable"
    reminder = "Fight on while dying. Each blow marks a circle, healing clears one, and each is -1 at the Door."

    @override
    def status(self, who: Character) -> str:
        return f"Circles: {who.circles} of {CIRCLES}."

    @override
    def can_act(self, who: Character) -> bool:
        return who.condition == "dying" and not who.insert

    @override
    def door_note(self, who: Character) -> str:
        return f"Can fight on. {self.status(who)} Each is -1 on this roll." if self.can_act(who) else ""

    @override
    def fell(self, play: Play, who: Character) -> None:
        if self.can_act(who):
            play.say(f"{who.name} is Unstoppable, and can fight on. The Door will wait.")
        elif who.condition == "out" and not who.insert and not who.owes(FightOn.id):
            play.ask(who, Pending(FightOn.id))

    @override
    def hit_while_dying(self, play: Play, who: Character) -> str | None:
        if not self.can_act(who):
            return None
        circles = play.update(who, circles=min(who.circles + 1, CIRCLES)).circles
        return f"Unstoppable: {circles} of {CIRCLES} circles marked."

    @override
    def healed_while_dying(self, play: Play, who: Character) -> bool:
        if not self.can_act(who):
            return False
        play.update(who, circles=max(who.circles - 1, 0))
        effect = f"clears a circle, leaving {who.circles - 1}" if who.circles else "finds no circle to clear"
        play.say(f"{who.name} is Unstoppable: the healing gives no HP, and {effect}.")
        return True

    @override
    def before_roll(self, who: Character, check: Check) -> None:
        if check.move == DEATHS_DOOR and who.circles:
            check.bonuses.append((-who.circles, "circles"))


class FightOn(Question):
    """After a fall to a blow that can't kill: fight on, dying, or stay down (the Heavy's playbook, Unstoppable)."""

    id = "unstoppable"
    holds_while = ("out",)

    @override
    def fits(self, who: Character) -> bool:
        return not who.hp and not who.insert

    @override
    def prompt(self, campaign: State, who: Character, pending: Pending) -> str:
        return f"{who.name} is Unstoppable. Fight on, though it means Death's Door?"

    @override
    def options(self, campaign: State, who: Character, pending: Pending) -> Sequence[Option]:
        return (
            Option("fight-on", "Fight on", "You are dying, and can act until you roll Death's Door."),
            Option("stay-down", "Stay down", "Out of the action, with no roll."),
        )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "fight-on":
            play.become(who, "dying")
            play.say(f"{who.name} fights on, dying. The Door will wait.", about=who.id, fall=True)
        else:
            play.say(f"{who.name} stays down.")
