"""A death, and the words by which the dead are remembered."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.play import K, Play
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C
from deathsdoor.games.common import moves
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.conditions import invite_epitaph


@rule(moves.Die)
def die(play: Play[K, C], move: moves.Die) -> None:
    """The doomed, or the dying, die when the GM says (ruling)."""
    let_die(play, play.find(move.name))


def let_die(play: Play[K, C], who: C) -> None:
    if who.condition not in ("doomed", "dying"):
        message = f"{who.name} is {who.condition}, and only the doomed or dying can die. A correction overrules."
        raise Refused(message, moves.Set(who.name, condition="dead"))
    play.update(play.become(who, "dead"), hp=0)
    play.say(f"{who.name} dies.")
    remember_visit(play, who, f"{who.name} died.")
    invite_epitaph(play, who)


@rule(moves.Epitaph, current=lambda play, move: {"text": play.find(move.name).epitaph})
def epitaph(play: Play[K, C], move: moves.Epitaph) -> None:
    """Keeps the table's words for someone who is past playing, for the memorial (ruling)."""
    who = play.find(move.name)
    if who.condition in ("up", "dying", "out"):
        raise Refused(f"{who.name} is {who.condition}: it is too soon for an epitaph.")
    play.update(who, epitaph=move.text)
    play.say(f"{who.name} is remembered: “{move.text}”" if move.text else f"{who.name}'s epitaph is rubbed out.")
