"""Suck the Poison Out: a malady is drawn from a patient."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending, Wound
from deathsdoor.core.text import quoted, series
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.common.wounds import find_wound, known_wounds
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.invoking import pay_cost
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.playbooks.blessed.stock import STOCK, for_stock
from deathsdoor.games.stonetop.recovery.convalesce import heal_wound
from deathsdoor.games.stonetop.rolls import check_for, roll_check
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.state.questions import Someone
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import Requires


class SuckThePoisonOut(Move, frozen=True):
    """Spend 1 Stock and roll +WIS, to draw a malady out of someone."""

    info = MoveInfo("Suck the Poison Out", SECTION, players=True, rolls=True, anybody=("patient",), tucked=("tags",))
    like: ClassVar[tuple[str, ...]] = ("roll",)

    name: f.Who
    patient: Annotated[str, FieldInfo("Who has the malady", "PATIENT", of="character", or_self=True)]
    wound: Annotated[str, FieldInfo("A word of the wound, if they have several", "WOUND")] = ""
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class DrawsMaladies(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return for_stock(who, "Draw out a malady", SuckThePoisonOut(who.name, ""))


SUCK_THE_POISON_OUT = DrawsMaladies(
    "Suck the Poison Out",
    "For 1 Stock, roll +WIS: a hit heals a poison, a sickness or the like. A weak hit has a cost.",
    playbook="blessed",
    requires=Requires(level=6, moves=("healers-arts",)),
    rolled_by=SuckThePoisonOut,
)


def _is_malady(wound: Wound) -> bool:
    """Ruling: venom and infection are maladies, and the table may call a wound of no particular kind one."""
    return wound.kind in ("venom", "infection", "other") and wound.is_fresh


def _malady(play: Play, patient: Character, word: str) -> Wound:
    if word.strip():
        wound = find_wound(play, patient, word, _is_malady)
        if not _is_malady(wound):
            raise Refused(f"{quoted(wound.text)} ({wound.kind}, {wound.state}) is no malady that can be drawn out.")
        return wound
    maladies = [wound for wound in known_wounds(play, patient) if _is_malady(wound)]
    likely = [wound for wound in maladies if wound.kind != "other"] or maladies
    if not likely:
        raise Refused(f"{patient.name} has no malady to draw out.")
    if len(likely) > 1:
        raise Refused(f"Say which wound: {series((quoted(wound.text) for wound in likely), 'or')}.")
    return likely[0]


@rule(SuckThePoisonOut)
def suck_the_poison_out(play: Play, move: SuckThePoisonOut) -> None:
    """For 1 Stock, +WIS. A hit heals the malady, and a weak one has a cost that they pick (the Blessed's playbook)."""
    who, patient = acting_with(play, move.name, SUCK_THE_POISON_OUT.id), play.find(move.patient)
    require_not_doomed(patient)
    wound = _malady(play, patient, move.wound)
    check = check_for(play, who, f"{SUCK_THE_POISON_OUT.title} for {patient.name}", "wis", move)
    pay_cost(play, who, STOCK, SUCK_THE_POISON_OUT.title, check.uses)
    tier = roll_check(play, who, check, move)
    if tier == "miss":
        play.hint(f"The malady stays in {patient.name}, and the move is yours.", secret=True)
        return
    heal_wound(play, play.now(patient), wound)
    if tier == "weak":
        play.ask(who, Pending(MaladysCost.id, Someone(patient.id)))


class MaladysCost(Question):
    """A weak hit costs the patient, the healer, or trouble in being rid of it (the Blessed's playbook)."""

    id = "malady"
    asks = "{who} has drawn the malady out. What does it cost?"
    listed = (
        Option("patient", "The patient pays", "It leaves some lasting harm behind."),
        Option("self", "You pay", "Some of it gets into you."),
        Option("disposal", "It is hard to be rid of", "Throwing it away will be dangerous."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "disposal":
            play.say(f"{who.name} holds a malady that will be dangerous to be rid of.")
            return
        hurt = who if answer.pick == "self" else play.by_id(answer.pending.about_as(Someone).id)
        play.say(f"The malady leaves its trace on {hurt.name if hurt else 'the patient'}.")
        if hurt:
            play.hint("If that is a wound:", offer(f"Wound {hurt.name}", moves.Wound(hurt.name, "")), secret=True)
