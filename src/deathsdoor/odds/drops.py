"""The chance that one blow takes its target out of the fight."""

from fractions import Fraction
from typing import Any

from deathsdoor.core.dice import Ones
from deathsdoor.core.move import name_of
from deathsdoor.core.play import Play
from deathsdoor.core.references import ref
from deathsdoor.core.state import CampaignState, Character
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.games.common.targets import each_of, find_target, foe_by_id
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.odds.aiming import AnyBlow, aimed_at, first_target
from deathsdoor.odds.branching import EveryWay
from deathsdoor.odds.limits import Work
from deathsdoor.odds.validation import allowed, require_in_sight


def drop_chance(game: AnyGame, campaign: CampaignState[Character], move: AnyBlow) -> Fraction:
    """The chance that a blow at its first target alone leaves them down, before any reaction or choice.

    Where the attack draws one foe off from many that are run as one, that foe is the target.
    """
    move = allowed(game, move)
    scene: Play[Any, Character] = Play(campaign, Ones(), book=game.book)
    target = each_of(find_target(scene, first_target(move)))[0]
    require_in_sight(target, find_target(scene, move.attacker) if isinstance(move, moves.Strike) else None)
    move = aimed_at(move, ref(target))
    rule, foes = game.book.rules[name_of(move)], len(foes_of(campaign))

    def falls(play: Play[Any, Character]) -> bool:
        rule(play, move)
        if not isinstance(target, Foe):
            return play.now(target).condition != "up"
        drawn_off = foes_of(play.campaign)[foes:]
        return (drawn_off[0] if drawn_off else foe_by_id(play, target.id) or target).condition != "up"

    chances = EveryWay(game.book, Work()).chances(campaign, falls)
    return Fraction(chances.weights.get(True, 0), chances.out_of)
