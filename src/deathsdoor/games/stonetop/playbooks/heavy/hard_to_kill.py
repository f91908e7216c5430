"""Hard to Kill: Death's Door may be +CON, and a weak hit can be traded for a debility."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop.harm.debilities import debility_named, effect_of, mark_debility, unmarked_debilities
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, StonetopState, Tier
from deathsdoor.games.stonetop.traits import Trait


class HardToKill(Trait):
    @override
    def on_door(self, play: Play, who: Character, tier: Tier) -> None:
        if tier == "weak":
            play.ask(who, Pending(GetUp.id))


HARD_TO_KILL = HardToKill(
    "Hard to Kill",
    "Roll Death's Door +CON or +nothing. On a weak hit, mark a debility to get up with 1 HP.",
    playbook="heavy",
    starts=True,
    door_stat="con",
)


class GetUp(Question):
    """After a weak hit at the Door, they may mark a debility to get up with 1 HP
    (the Heavy's playbook: Hard to Kill).
    """

    id = "hard-to-kill"
    known_as = "Hard to Kill"
    holds_while = ("out",)
    asks = "{who} is Hard to Kill. Get up, at a cost?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [
            *(Option(cost, f"Get up {cost}", f"1 HP, and {effect_of(cost)}.") for cost in unmarked_debilities(who)),
            Option("stay-down", "Stay down", "You stay out, with no HP."),
        ]

    @override
    def assume(self, who: Character, options: Sequence[str]) -> str:
        return options[0]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "stay-down":
            play.say(f"{who.name} stays down.")
            return
        mark_debility(play, who, debility_named(answer.pick))
        who = play.become(who, "up", hp=max(who.hp, 1))
        play.say(f"{who.name} gets up, with {who.hp} HP.")
