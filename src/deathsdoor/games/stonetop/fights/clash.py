"""Clash: melee, at +STR."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop.fights.answer import EnemyAttack
from deathsdoor.games.stonetop.fights.attacks import (
    Attacking,
    FightQuestion,
    aimed,
    as_last_move,
    makes_last_move,
    resumed,
    roll_attack,
)
from deathsdoor.games.stonetop.fights.moves import Clash
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import HeldAttack
from deathsdoor.games.stonetop.traits import UNANSWERED, Trait
from deathsdoor.games.stonetop.traits.dispatch import in_force

STRIKING_HARD = ("d6", "striking hard")


@rule(Clash)
def clash(play: Play, move: Clash) -> None:
    """Fighting in melee is +STR (Player Moves: Clash).

    Strong: they choose, and then deal damage. Weak: they deal damage, and the foe attacks. Miss: the foe attacks.
    Ruling: as a last move it strikes hard, since nothing can hurt them now.
    """
    attack = aimed(play, move, "clash", move.joined_by, move.attackers)
    title = f"Clash with {attack.foe_names}"
    if makes_last_move(attack.who, "clash"):
        as_last_move(play, attack, move, title, STRIKING_HARD)
        return
    attack, tier = roll_attack(play, attack, title, "str", move)
    if tier == "strong":
        play.ask(attack.who, Pending(StrongClash.id, attack.held()))
        return
    if tier == "weak":
        attack.deal(play)
    _settle(play, attack, answered=True)


def _settle(play: Play, attack: Attacking, *, answered: bool) -> None:
    who, ids = play.now(attack.who), [foe.id for foe in attack.foes]
    in_force(play.campaign, who).tell(Trait.on_clash, play, [foe for foe in play.campaign.foes if foe.id in ids])
    if answered and UNANSWERED not in attack.swing.uses:
        play.ask(who, Pending(EnemyAttack.id, replace(attack.held(), weapon="", uses=(), tags=()), gm=True))


class StrongClash(FightQuestion):
    """A strong hit either avoids the foe's attack, or adds 1d6 damage and suffers it (Player Moves: Clash).

    Ruling: damage that was rolled before a boost made the hit strong stays as it fell.
    """

    id = "clash"
    known_as = "Clash"
    asks = "{who} has the better of {foes}. How?"
    assumed = "avoid"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        back = "still take nothing back" if UNANSWERED in pending.about_as(HeldAttack).uses else "the foe attacks you"
        return (
            Option("avoid", "Stay out of reach", "Deal your damage, and take nothing back."),
            Option("strike-hard", "Strike hard", f"Deal 1d6 more, and {back}."),
        )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        attack, hard = resumed(play.campaign, who, answer.pending, "clash"), answer.pick == "strike-hard"
        new_dice = len(attack.foes) if hard else 0
        if answer.pending.thrown and play.dice.in_hand <= new_dice:  # any more faces replace those that were kept
            play.reuse(answer.pending.thrown)
        attack.deal(play, *([STRIKING_HARD] if hard else []))
        _settle(play, attack, answered=hard)
