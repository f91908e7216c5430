"""Moves that roll to attack, and on a hit deal damage with picks from a list."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move
from deathsdoor.core.state import Pending
from deathsdoor.games.common import fields as f
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.fights.attacks import Attacking, FightQuestion, aimed, resumed, roll_to_hit
from deathsdoor.games.stonetop.fights.moves import OtherFoes, WhichFoe
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, StonetopState, Tier


class RolledAttack(Move, frozen=True):
    """The fields of a command that rolls to attack with a weapon."""

    like: ClassVar[tuple[str, ...]] = ("strike", "roll")

    name: f.Who
    foe: WhichFoe
    weapon: f.With = ""
    also: OtherFoes = ()
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class Pick(NamedTuple):
    """One thing on a move's list."""

    option: Option
    told: str = ""
    """Its line in the story, where `{who}` and `{foe}` stand for names."""
    deals: str = ""
    """Dice that it adds to the damage."""
    ignores_armor: bool = False
    tags: tuple[str, ...] = ()


class Picks(FightQuestion):
    """The choice that a hit raises, and then the damage. Its id is that of its command too."""

    title: ClassVar[str]
    stat: ClassVar[str]
    picks: ClassVar[tuple[Pick, ...]]
    how_many: ClassVar[Mapping[Tier, int]] = {"strong": 2, "weak": 1}

    def roll(self, play: Play, move: RolledAttack) -> Tier:
        attack = aimed(play, move, self.id)
        attack, tier = roll_to_hit(play, attack, self.title, self.stat, move)
        if tier != "miss":
            play.ask(attack.who, Pending(self.id, attack.held(tier), pick=self.how_many[tier]))
        return tier

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        attack = resumed(campaign, who, pending, self.id)
        return f"{self.title}: {attack.attacker.name} hits {attack.foe_names}. What else?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [pick.option for pick in self.picks]

    @override
    def assume(self, who: Character, options: Sequence[str]) -> str | None:
        """The odds are for a plain hit, so they take a pick that leaves the damage alone."""
        return next((pick.option.id for pick in self.picks if not (pick.deals or pick.ignores_armor)), None)

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        attack = resumed(play.campaign, who, answer.pending, self.id)
        picked = [pick for pick in self.picks if pick.option.id in answer.picks]
        self.deal(play, attack, picked)
        names = {"who": attack.attacker.name, "foe": attack.foe_names}
        for pick in picked:
            if pick.told:
                play.say(pick.told.format(**names))

    def deal(self, play: Play, attack: Attacking, picked: Sequence[Pick]) -> None:
        tags = (*attack.swing.tags, *(tag for pick in picked for tag in pick.tags))
        swing = attack.swing._replace(ignores_armor=any(pick.ignores_armor for pick in picked), tags=tags)
        attack._replace(swing=swing).deal(play, *((pick.deals, self.title) for pick in picked if pick.deals))
