"""The chance that one blow takes its target out of the fight."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, cast

from msgspec.structs import replace

from deathsdoor.core.dice import Faces, Grader, Handful, Highest, Ones
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, name_of
from deathsdoor.core.play import Play
from deathsdoor.core.references import ref
from deathsdoor.core.state import CampaignState, Character, Edge
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.games.common.targets import each_of, find_target, foe_by_id
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.odds.aiming import AnyBlow, aimed_at, first_target
from deathsdoor.odds.bout import answer_as_assumed
from deathsdoor.odds.branching import EveryWay
from deathsdoor.odds.limits import Work
from deathsdoor.odds.unknowns import Unknown
from deathsdoor.odds.validation import allowed, require_in_sight


def drop_chance(game: AnyGame, campaign: CampaignState[Character], move: AnyBlow) -> Fraction:
    """The chance that a blow at its first target alone leaves them down, before any reaction or choice.

    Where the attack draws one foe off from many that are run as one, that foe is the target.
    """
    move = allowed(game, move)
    scene: AnyPlay = Play(campaign, Ones(), book=game.book)
    target = each_of(find_target(scene, first_target(move)))[0]
    require_in_sight(target, find_target(scene, move.attacker) if isinstance(move, moves.Strike) else None)
    move = aimed_at(move, ref(target))
    rule = game.book.rules[name_of(move)]
    return _chance_of_falling(EveryWay(game.book, Work()), campaign, target, lambda play: rule(play, move))


class _Hitting(EveryWay):
    """Every way for the damage, once the roll to hit has gone as well as it can."""

    @override
    def check(self, throw: Handful, grade: Grader, why: str, swaying: Sequence[Edge]) -> Faces:
        return Highest().throw(throw, why)


def drop_chance_on_a_hit(game: AnyGame, campaign: CampaignState[Character], move: Move, foe: Foe) -> Fraction:
    """The same for a move that must first hit this foe, given that it does, with no pick that adds to the damage."""
    attack: Any = allowed(game, move)
    require_in_sight(foe)
    attacker = campaign.character(attack.name)

    def hit(play: AnyPlay) -> None:
        game.book.apply(play, attack)
        for asked, pending in list(play.questions):
            if asked == attacker.id and not pending.gm:
                answer_as_assumed(play, play.now(attacker), pending)

    return _chance_of_falling(_Hitting(game.book, Work()), campaign, foe, hit)


def _chance_of_falling(
    dice: EveryWay,
    campaign: CampaignState[Character],
    target: Character | Foe,
    strike: Callable[[AnyPlay], object],
) -> Fraction:
    """A foe's HP is handed over as an open number, so that all the totals which leave it standing take one play."""
    foes = len(foes_of(campaign))

    def falls() -> int:
        """How many ways of the throw that was set against its HP fell it; with no such throw, 1 or 0."""
        play = dice.play_on(campaign)
        if not isinstance(target, Foe):
            strike(play)
            return int(play.now(target).condition != "up")
        hp = dice.any_hp(target.hp, least=target.hp)
        opened = replace(target, hp=cast(int, Unknown(hp, 0)))
        play.change(foes=tuple(opened if foe.id == target.id else foe for foe in foes_of(campaign)))
        strike(play)
        drawn_off = foes_of(play.campaign)[foes:]
        if (drawn_off[0] if drawn_off else foe_by_id(play, target.id) or target).condition == "up":
            return 0
        return sum(ways for _, ways, _, _ in hp.tie.cases()) if hp.tie else 1

    chances = dice.chances(falls)
    return Fraction(sum(ways * weight for ways, weight in chances.weights.items()), chances.out_of)
