"""Tells the blow by blow of a fight from its turning points, so that a chronicle can be short."""

from msgspec.structs import replace

from deathsdoor.core.move import Move
from deathsdoor.core.state import CampaignState, Character
from deathsdoor.core.story import Line
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import foes_of
from deathsdoor.games.interface.game import AnyPlay


def marked_if_routine(play: AnyPlay, move: Move) -> list[Line]:
    """A roll, a blow, a reaction or a fight's choice is routine if foes are there, and nobody's lot has changed."""
    before = play.began
    if not foes_of(before) or _conditions_and_hurts(before) != _conditions_and_hurts(play.campaign):
        return play.lines
    if isinstance(move, moves.Choose):
        asked = ((who.id, p) for who in before.characters for p in who.pending)
        waiting = {(who.id, p) for who in play.party for p in who.pending}
        fighting = any(play.book.questions[p.kind].ends_with_scene for id, p in asked if (id, p) not in waiting)
    else:
        fighting = isinstance(move, moves.Strike) or (move.info.rolls and not move.info.looks and hasattr(move, "name"))
    return [replace(line, routine=True) for line in play.lines] if fighting else play.lines


def _conditions_and_hurts(campaign: CampaignState[Character]) -> list[object]:
    return [(who.condition, [(thing.id, thing.name) for thing in who.worded]) for who in campaign.characters]
