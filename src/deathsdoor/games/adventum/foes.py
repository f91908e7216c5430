"""Plain foes, with HP, armor and attacks. Adventum's rules for death have none, so all of this is a ruling."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.rulebook import rule
from deathsdoor.games.adventum.hp import land
from deathsdoor.games.adventum.play import Play
from deathsdoor.games.common import foes, moves
from deathsdoor.games.common.foe_blows import attack_ordered, blow_ordered
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target


@rule(moves.Foe)
def foe(play: Play, move: moves.Foe) -> None:
    """Brings in foes that the AL has typed or pasted (ruling)."""
    foes.bring(play, move)


@rule(moves.Strike)
def strike(play: Play, move: moves.Strike) -> None:
    """A foe deals one of its attacks. A character has no damage die, so gives the dice to `damage` (ruling)."""
    attacker = find_target(play, move.attacker)
    if not isinstance(attacker, Foe):
        way = moves.Damage(move.target, "", source=attacker.name, also=move.also)
        raise Refused(f"{attacker.name}'s damage isn't on the sheet. Give its dice.", way)
    land(play, [move.target, *move.also], blow_ordered(play, attacker, attack_ordered(attacker, move), move))
