"""Barkskin: armor of 2 while touching the earth, for its holder and for those whom they mark."""

from collections.abc import Sequence
from typing import Annotated

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.invoking import invoke, pay_cost
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.playbooks.blessed.stock import STOCK, for_stock
from deathsdoor.games.stonetop.state import Boon, Character, Effects
from deathsdoor.games.stonetop.traits import Trait, traits_of


class Barkskin(Move, frozen=True):
    """Spend 1 Stock to mark another with Barkskin."""

    info = MoveInfo("Mark another with Barkskin", SECTION, players=True, rolls=True, anybody=("other",))

    name: f.Who
    other: Annotated[str, FieldInfo("Whom they mark", "OTHER", of="character")]
    use: s.Use = ()


class LoseBarkskin(Move, frozen=True):
    """Take away the Barkskin that someone was marked with."""

    info = MoveInfo("Lose the mark of Barkskin", SECTION, players=True)

    name: f.Who


class HasBarkskin(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        if self.id in who.moves:
            return for_stock(who, "Mark another", Barkskin(who.name, ""))
        return [offer("The mark is gone", LoseBarkskin(who.name))]


BARKSKIN = HasBarkskin(
    "Barkskin",
    "While you touch the earth, you have armor of 2.",
    playbook="blessed",
    when="state",
    effects=(Effects(armor_of=2),),
)


@rule(Barkskin)
def mark(play: Play, move: Barkskin) -> None:
    """For 1 Stock, another has Barkskin for as long as the mark stays on them (the Blessed's playbook)."""
    who, other = acting_with(play, move.name, BARKSKIN.id), play.find(move.other)
    if BARKSKIN.id not in who.moves:
        raise Refused(f"{who.name} only bears the mark of Barkskin, and can't pass it on.")
    require_in_play(other)
    if any(trait.id == BARKSKIN.id for trait in traits_of(other)):
        raise Refused(f"{other.name} has Barkskin already.")
    pay_cost(play, who, STOCK, BARKSKIN.title, invoke(play, who, move.use, move))
    boons.give(play, play.update(other, states=(*other.states, BARKSKIN.id)), Boon(BARKSKIN.id, who.id))
    play.say(f"{who.name} marks {other.name} with Barkskin: armor of 2, while touching the earth.")


@rule(LoseBarkskin)
def lose_mark(play: Play, move: LoseBarkskin) -> None:
    """The table says when a mark has washed or worn away (ruling)."""
    who = play.find(move.name)
    marks = boons.of(who, BARKSKIN.id)
    if not marks:
        raise Refused(f"Nobody has marked {who.name} with Barkskin.")
    boons.end(play, who, marks)
    play.update(who, states=tuple(id for id in who.states if id != BARKSKIN.id or id in who.moves))
    play.say(f"The mark of Barkskin is gone from {who.name}.")
