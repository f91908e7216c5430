"""A Thrall's nine Marks."""

from collections.abc import Sequence
from itertools import count

from deathsdoor.core.attack import Attack
from deathsdoor.core.cards import Switch
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.references import ref
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge
from deathsdoor.core.text import fold
from deathsdoor.games.common.state import names_taken
from deathsdoor.games.stonetop import boons, moves
from deathsdoor.games.stonetop.harm.moves import Debility, Spend
from deathsdoor.games.stonetop.inserts.base import change_insert, insert_of
from deathsdoor.games.stonetop.inserts.moves import LashOut, Mask, Resist, Torment
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import ends_it
from deathsdoor.games.stonetop.rolls import hold
from deathsdoor.games.stonetop.state import Boon, Character, Effects, InsertKind, StonetopState
from deathsdoor.games.stonetop.traits import Camping, Cost, Trait, require_trait
from deathsdoor.games.stonetop.traits.trait import Button, Sort
from deathsdoor.games.stonetop.traits.values import Check, Moment, Outcome, Spending

FAVOR = Cost("Favor")
WITH_A_SECRET = Switch("secret", "Using their secret against them")
STOOD_FAST = Switch("stood-fast", "Your first roll against one who stood fast")
TENTACLE = Attack("tentacle", "d10", tags=("reach", "forceful", "grabby"))


class Mark(Trait):
    sort: Sort = "mark"
    inserts: tuple[InsertKind, ...] = ("thrall",)


def _call_tentacle(play: Play, who: Character, trait: Trait) -> None:
    taken = names_taken(play.campaign)
    names = ("Tentacle" if number == 1 else f"Tentacle {number}" for number in count(1))
    name = next(name for name in names if fold(name) not in taken)
    play.book.apply(play, moves.Add(name, max_hp=6, follower_of=ref(who), damage=str(TENTACLE)))


class ChildOfTheDeeps(Mark):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("A day without bathing", Debility(who.name, ""))]

    @override
    def on_camp(self, play: Play, who: Character, night: Camping) -> None:
        play.hint(f"Did {who.name} bathe today? If not, {self.title} marks a debility.", *self.offers(who))


CHILD_OF_THE_DEEPS = ChildOfTheDeeps(
    "Child of the Deeps",
    "-2 max HP. You are immune to cold and pressure. A day without bathing marks a debility.",
    max_hp=-2,
    effects=(Effects(takes_share="none", against=("cold", "pressure")),),
    button=Button("Call a tentacle from the water", _call_tentacle, FAVOR),
)


class QuicksilverDreams(Mark):
    @override
    def on_camp(self, play: Play, who: Character, night: Camping) -> None:
        for other in play.party:
            if other.id in night.campers and other.id not in (who.id, *night.dreamless):
                hold(play, other, Edge(self.id, f"{who.name}'s {self.title}", False))


QUICKSILVER_DREAMS = QuicksilverDreams(
    "Quicksilver Dreams",
    "-2 max HP. Everyone else in your camp has disadvantage on their next roll.",
    max_hp=-2,
    spendings=(Spending("Deceive their senses", "Favor", "deceiving someone's senses"),),
)


class RedWrath(Mark):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Resist an urge to violence", Resist(who.name, violence=True))]

    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [offer("Lash out (1 to 3 Favor)", LashOut(who.name, ""))] if insert_of(who).favor else []


RED_WRATH = RedWrath(
    "Red Wrath",
    "-2 max HP. You resist violent urges with disadvantage. Spend Favor to lash out, for 2d8.",
    max_hp=-2,
    effects=(Effects(given=("violent-urge",), roll_edge="disadvantage"),),
)


class ShadowsColdEmbrace(Mark):
    @override
    def on_spend(self, play: Play, who: Character, pool: str, in_light: bool) -> None:
        if pool == "favor" and in_light:
            raise Refused(f"With {self.title}, {who.name} can't spend Favor in sunlight or holy light.")
        if pool == "favor":
            play.hint(f"{self.title} allows that only away from sunlight and holy light.")


SHADOWS_COLD_EMBRACE = ShadowsColdEmbrace(
    "Shadow's Cold Embrace",
    "-2 max HP. You can't spend Favor in sunlight or holy light.",
    max_hp=-2,
    spendings=(
        Spending("Go unnoticed", "Favor", "going unnoticed"),
        Spending("Leave no trace", "Favor", "leaving no trace"),
        Spending("Be believed", "Favor", "a lie"),
    ),
)


SPEAK_TRUTH = Mark(
    "Speak Truth, Whisper Secrets",
    "-2 max HP. Spend 1 Favor to read a secret. Using it against them has advantage.",
    id="speak-truth",
    max_hp=-2,
    spendings=(Spending("Read a secret", "Favor", "reading a secret"),),
    switch=WITH_A_SECRET,
    effects=(Effects(given=(WITH_A_SECRET.tag,), roll_edge="advantage"),),
)


class FesteringRot(Mark):
    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        if len(set(outcome.kept)) == 1:
            play.say(f"Doubles: {self.title} ruins one of {who.name}'s possessions.")


FESTERING_ROT = FesteringRot(
    "A Festering Rot",
    "Poison, disease, acid, caustics and vermin do nothing to you. Doubles on a roll ruin a possession.",
    id="festering-rot",
    effects=(Effects(takes_share="none", against=("acid", "caustic", "disease", "poison", "vermin")),),
)


class DeathMask(Mark):
    @override
    def status(self, who: Character) -> str:
        return "The mask is off." if insert_of(who).unmasked else "The mask is on."

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        insert = insert_of(who)
        mask = offer("Put it on" if insert.unmasked else "Take it off", Mask(who.name, off=not insert.unmasked))
        dread = offer(FAVOR.added_to("Spread dread"), Spend(who.name, "Favor", on="filling the living with dread"))
        return [mask, dread] if insert.favor and not insert.unmasked else [mask]

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return insert_of(who).unmasked

    @override
    def modify_check(self, who: Character, check: Check) -> Check:
        if STOOD_FAST.tag in check.tags:
            check.edges.append(Edge(STOOD_FAST.tag, "their dread", True))
        return check


DEATH_MASK = DeathMask(
    "Death Mask",
    "Unmasked, you have disadvantage on every roll. Masked, you pass among the undead, and 1 Favor spreads dread: "
    "the living flee, cower, or stand fast and give your first roll against them advantage.",
    switch=STOOD_FAST,
    told_as="unmasked",
    effects=(Effects(roll_edge="disadvantage"),),
    keeps=("unmasked",),
)


MAW = Trait(
    "A maw",
    "A weapon (hand, 3 piercing, messy), for as long as you wish.",
    id="maw",
    sort="state",
    weapons=(Attack("maw", piercing=3, tags=("hand", "messy")),),
    button=ends_it("Be rid of it", "{who}'s maw is gone."),
)


def _grow_maw(play: Play, who: Character, trait: Trait) -> None:
    boons.give(play, who, Boon(MAW.id))
    play.say(f"{who.name} grows a {MAW.weapons[0]}.")


RAVENOUS = Mark(
    "Ravenous",
    "Making camp costs you 1d4 more uses. You have a second Impulse: to devour flesh.",
    effects=(Effects(eats="d4"),),
    button=Button("Grow a maw", _grow_maw, FAVOR, lambda who: not boons.of(who, MAW.id)),
    spendings=(Spending("Make a thing coveted", "Favor", "making a thing coveted"),),
)


class TormentsBlessing(Mark):
    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [offer("Torment (1 to 3 Favor)", Torment(who.name, ""))] if insert_of(who).favor else []

    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        if "wound" in outcome.check.tags:
            told = f"With {self.title}, {who.name} needs no such roll for pain or blood loss. Undo, if so."
            play.hint(told, secret=True)  # it would tell players of a secret wound


TORMENTS_BLESSING = TormentsBlessing(
    "Torment's Blessing",
    "Every HP gain is halved. You never Defy Danger for pain or blood loss. Spend Favor to torment a foe.",
    effects=(Effects(halves_healing=True),),
)


@rule(Mask)
def mask(play: Play, move: Mask) -> None:
    """While the mask is off, every roll has disadvantage (the Thrall insert: Death Mask)."""
    who = play.find(move.name)
    require_trait(who, DEATH_MASK.id)
    change_insert(play, who, unmasked=move.off)
    play.say(f"{who.name} is " + ("unmasked, with disadvantage on every roll." if move.off else "masked."))
