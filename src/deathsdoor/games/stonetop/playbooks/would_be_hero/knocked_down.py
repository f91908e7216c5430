"""I Get Knocked Down, But I Get Up Again. Source: the Would-be Hero's playbook."""

from collections.abc import Sequence

from deathsdoor.core.cards import Switch
from deathsdoor.core.choices import Option
from deathsdoor.core.hooks import override
from deathsdoor.core.text import series
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import halve
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Boon, Character, Effects, StonetopState, Struck
from deathsdoor.games.stonetop.traits import Reaction, Trait, moves_of
from deathsdoor.games.stonetop.traits.printed import Requires
from deathsdoor.games.stonetop.traits.values import Moment, Outcome

AGAINST_ATTACKER = Switch("against-attacker", "Against whatever knocked you down")

COSTS = {
    Option("lose", "lose something"): "loses something, such as footing or grip",
    Option("break", "break something"): "breaks something",
    Option("out", "be out of it a moment"): "is out of it for a moment",
}


class RollWithIt(Reaction):
    """Halves a blow on them. Its cost changes no number, so the table may leave it to the story."""

    id, title = "i-get-knocked-down", "I Get Knocked Down"

    @override
    def options(self, play: Play, who: Character) -> Sequence[Option]:
        return list(COSTS)

    @override
    def pick(self, play: Play, who: Character, word: str) -> str:
        return super().pick(play, who, word) if word else ""

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        halve(play, target, struck)
        unpicked = f"picks a cost: {series((cost.label for cost in COSTS), 'or')}"
        play.say(f"{who.name} {next((told for cost, told in COSTS.items() if cost.id == move.option), unpicked)}.")
        if BUT_I_GET_UP_AGAIN.id in moves_of(who):
            for trait in (UP_AGAIN, HITTING_BACK):
                boons.give(play, who, Boon(trait.id, foe=struck.attacker, for_scene=True))
            gains = "advantage on the next roll against the attacker, and the next blow to it has +1d4"
            play.say(f"{BUT_I_GET_UP_AGAIN.title}: {who.name} has {gains}.")


I_GET_KNOCKED_DOWN = Trait(
    RollWithIt.title,
    "Halve a blow on you. In return you lose something, something breaks, or you are out of it a moment.",
    playbook="would-be-hero",
    when="reaction",
    reactions=(RollWithIt(),),
)


BUT_I_GET_UP_AGAIN = Trait(
    "But I Get Up Again",
    "After I Get Knocked Down: advantage on your next roll against the attacker; your next blow has +1d4.",
    playbook="would-be-hero",
    requires=Requires(moves=("i-get-knocked-down",)),
)
"""Ruling: where the blow named no attacker, it counts against the next foe that they attack."""


class UpAgain(Trait):
    def _due(self, who: Character, moment: Moment) -> list[Boon]:
        if AGAINST_ATTACKER.tag in moment.tags:
            return boons.of(who, self.id)[-1:]
        return boons.against(who, self.id, moment.foes)

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return bool(self._due(who, moment))

    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        boons.end(play, who, self._due(who, outcome.check.moment))


UP_AGAIN = UpAgain(
    "Up again",
    "Your next roll against whatever knocked you down has advantage.",
    sort="state",
    switch=AGAINST_ATTACKER,
    told_as=BUT_I_GET_UP_AGAIN.title,
    effects=(Effects(roll_edge="advantage"),),
)


HITTING_BACK = boons.ForOneBlow(
    "Hitting back",
    "Your next blow to whatever knocked you down has +1d4.",
    sort="state",
    told_as=BUT_I_GET_UP_AGAIN.title,
    effects=(Effects(deals="d4"),),
)
