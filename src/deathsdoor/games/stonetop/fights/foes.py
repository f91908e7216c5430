"""Foes arriving in a Stonetop scene, and what their numbers count for when they fight as one."""

from collections.abc import Sequence

from deathsdoor.core.errors import Refused
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common import foes
from deathsdoor.games.common.prep.moves import Headcount
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_foe, update_foe
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.bestiary import look_up
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character


@rule(moves.Foe)
def foe(play: Play, move: moves.Foe) -> None:
    """Brings in foes from the bestiary, a stat block or typed numbers. Many can be run as one (Dangers)."""

    foes.bring(play, move, look_up, as_one=move.as_one)


@rule(Headcount, current=lambda play, move: {"members": find_foe(play, move.name).members})
def headcount(play: Play, move: Headcount) -> None:
    """Corrects the number of foes that are run as one, and leaves their HP (ruling)."""
    foe = find_foe(play, move.name)
    if not (foe.as_one and foe.hp):
        raise Refused(f"{foe.name} is down, or isn't a band that fights as one.")
    if move.members is None:
        raise Refused("Say how many are left.")
    update_foe(play, foe, members=move.members)
    play.say(f"{foe.name}: {move.members} of them, and not {foe.members}.")


def engaged(play: Play, who: Character, targets: Sequence[Foe]) -> list[Foe]:
    """A character who engages foes that are run as one splits one off, at full HP (Dangers: Abstracting groups)."""
    return [_split(play, who, foe) if foe.as_one and foe.members > 1 else foe for foe in targets]


def _split(play: Play, who: Character, many: Foe) -> Foe:
    left = update_foe(play, many, members=many.members - 1)
    one = foes.arrive(play, many.kind, hp=many.max_hp, max_hp=many.max_hp, armor=many.armor)
    play.say(f"{who.name} draws {one.name} away from the band, leaving {left.members}.")
    return one
