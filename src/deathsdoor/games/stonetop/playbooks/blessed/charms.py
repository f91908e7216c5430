"""Amulets & Talismans, and Potent Workings: a charm that may turn one harm aside. Source: the Blessed's playbook."""

from collections.abc import Sequence
from typing import Annotated

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, FieldInfo, Move, MoveInfo, Offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import fold, sentence, series
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import halve, turn_aside
from deathsdoor.games.stonetop.harm.hp import acting_with, is_able
from deathsdoor.games.stonetop.invoking import invoke, pay_cost
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.playbooks.blessed.stock import STOCK, for_stock
from deathsdoor.games.stonetop.rolls import as_bonuses, roll_check
from deathsdoor.games.stonetop.state import Boon, Character, Struck
from deathsdoor.games.stonetop.traits import Check, Reaction, Trait, require_trait
from deathsdoor.games.stonetop.traits.printed import Requires


class Charm(Move, frozen=True):
    """Spend 1 Stock to make a charm against one harm."""

    info = MoveInfo("Make a charm", SECTION, players=True, rolls=True, anybody=("bearer",), tucked=("also", "lasting"))

    name: f.Who
    bearer: Annotated[str, FieldInfo("Who will bear it", "BEARER", of="character", or_self=True)]
    harm: Annotated[str, FieldInfo("The harm that it is against, such as fire", "HARM")]
    also: Annotated[str, FieldInfo("A second harm, for 1 more Stock with Potent Workings")] = ""
    lasting: Annotated[bool, FieldInfo("It survives a strong hit, for 1 more Stock with Potent Workings")] = False
    use: s.Use = ()


class TrustTheCharm(Reaction):
    """Its maker's +INT stops the harm on a strong hit, and halves it on a weak one.
    Whatever the tier, the charm is spent. A maker who is in no state to act makes no roll.

    Ruling: the table judges whether a blow is of the harm that was named.
    """

    id, title = "amulets-and-talismans", "Trust the charm"
    for_others = passive = rolls = True

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        charm = _charm_of(target)
        if not charm or who.id not in (target.id, charm.by):
            return False
        if charm.by == target.id:  # their own charm is judged as they stood before the blow
            return is_able(target) or (who.id, self.id) in struck.open
        maker = play.by_id(charm.by)
        return maker is not None and is_able(maker)

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        charm = _charm_of(target)
        maker = play.by_id(charm.by if charm else None)
        assert charm and maker  # as `fits` found
        title = f"for {target.name}'s charm against {series(charm.words)}"
        tier = roll_check(play, maker, Check(title, "int", bonuses=as_bonuses(move.bonus)), move)
        if tier == "strong":
            turn_aside(play, target, struck)
        elif tier == "weak":
            halve(play, target, struck)
        if tier == "strong" and charm.trait == LASTING_CHARM.id:
            play.say("The charm keeps its power, for Potent Workings.")
        else:
            boons.end(play, target, [charm])
            play.say("The charm is spent.")


REACTIONS = (TrustTheCharm(),)


class AmuletsAndTalismans(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return for_stock(who, "Make a charm", Charm(who.name, "", ""))


AMULETS_AND_TALISMANS = AmuletsAndTalismans(
    "Amulets & Talismans",
    "Make a charm against one harm. When that harm comes, roll +INT: none of it on a 10+, half on a 7-9.",
    playbook="blessed",
    rolled_by=lambda name, on: React(name, TrustTheCharm.id, target=on),
    id=TrustTheCharm.id,
    when="reaction",
    reactions=REACTIONS,
)


class PotentWorkings(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        if AMULETS_AND_TALISMANS.id not in who.moves:
            return ()
        return [
            *for_stock(who, "A charm against two harms", Charm(who.name, "", "", also=BLANK), 2),
            *for_stock(who, "A charm that lasts", Charm(who.name, "", "", lasting=True), 2),
        ]


POTENT_WORKINGS = PotentWorkings(
    "Potent Workings",
    "For 1 more Stock, a charm is against a second harm, or survives a strong hit.",
    playbook="blessed",
    requires=Requires(level=6, moves=("amulets-and-talismans",)),
)


class BorneCharm(Trait):
    @override
    def status(self, who: Character) -> str:
        charm = _charm_of(who)
        return sentence(f"It is against {series(charm.words)}") if charm else ""


CHARM = BorneCharm(
    "Charm",
    "When its harm strikes you, its maker rolls to turn that aside or halve it. It works once.",
    sort="state",
    reactions=REACTIONS,
)


LASTING_CHARM = BorneCharm(
    "Charm",
    "When its harm strikes you, its maker rolls to turn that aside or halve it. It survives a strong hit.",
    id="lasting-charm",
    sort="state",
    reactions=REACTIONS,
)


def _charm_of(who: Character) -> Boon | None:
    return next((boon for boon in who.boons if boon.trait in (CHARM.id, LASTING_CHARM.id)), None)


@rule(Charm)
def make_charm(play: Play, move: Charm) -> None:
    """A charm costs 1 Stock, and a potent one 2. It replaces any that the bearer had (the Blessed's playbook)."""
    maker, bearer = acting_with(play, move.name, AMULETS_AND_TALISMANS.id), play.find(move.bearer)
    require_in_play(bearer)
    if not fold(move.harm):
        raise Refused("Name the harm that the charm is against, such as fire or stabbing.")
    harms = tuple(filter(fold, (move.harm, move.also)))
    if move.lasting and len(harms) > 1:
        raise Refused("Potent Workings gives a charm a second harm or makes it last, but not both.")
    potent = move.lasting or len(harms) > 1
    if potent:
        require_trait(maker, POTENT_WORKINGS.id)
    pay_cost(play, maker, STOCK._replace(amount=2 if potent else 1), "a charm", invoke(play, maker, move.use, move))
    old = _charm_of(bearer)
    boons.end(play, bearer, [old] if old else [])
    boons.give(play, bearer, Boon(LASTING_CHARM.id if move.lasting else CHARM.id, maker.id, words=harms))
    play.say(sentence(f"{bearer.name} bears {maker.name}'s charm against {series(harms)}"))
    if old:
        play.say(sentence(f"It takes the place of the one against {series(old.words)}"))
