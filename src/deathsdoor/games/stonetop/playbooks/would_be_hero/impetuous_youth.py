"""Impetuous Youth: a roll just made is one tier better, at a cost. Source: the Would-be Hero's playbook."""

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.notation import parse
from deathsdoor.core.state import Pending, Wound
from deathsdoor.core.text import sentence
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.wounds import inflict
from deathsdoor.games.stonetop.harm.damage import strike
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, Effects
from deathsdoor.games.stonetop.traits import Cost, Trait


class ImpetuousYouth(Trait):
    @override
    def invoked(self, play: Play, who: Character) -> None:
        play.ask(who, Pending(Rashness.id))


IMPETUOUS_YOUTH = ImpetuousYouth(
    "Impetuous Youth",
    "Give it your all for one tier up on a roll just made. You get hurt, others do, or something is lost.",
    playbook="would-be-hero",
    sort="background",
    when="offered",
    offered_on=("boost",),
    cost=Cost(other="at a cost"),
    effects=(Effects(roll_tiers=1),),
)


class Rashness(Question):
    """2d4 damage and a wound, collateral harm, or something lost or broken (the Would-be Hero's playbook)."""

    id = "impetuous-youth"
    known_as = "Impetuous Youth"
    text_label = "What happens"
    asks = "What does giving it all cost {who}?"
    listed = (
        Option("hurt", "You get hurt", "2d4 damage, and a wound.", "optional"),
        Option("collateral", "Collateral harm", "Someone or something else suffers for it.", "optional"),
        Option("lost", "Your gear pays", "Something that you carry is lost or broken.", "optional"),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "hurt":
            strike(play, who, Blow(parse("2d4"), source=IMPETUOUS_YOUTH.title))
            inflict(play, who, Wound(answer.text or "hurt by a rash effort"))
            return
        told = "causes collateral harm" if answer.pick == "collateral" else "loses or breaks something"
        play.say(sentence(f"{who.name} {told}" + (f": {answer.text}" if answer.text else "")))
