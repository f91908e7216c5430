"""Who may do what by condition, and the changes of condition that both games share."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.play import K, Play
from deathsdoor.core.state import C, Character
from deathsdoor.games.common import moves


def require_in_play(who: Character) -> None:
    if not who.in_play:
        raise Refused(f"{who.name} is {who.condition}. Only undo or a correction brings them back into play.")


def require_not_doomed(who: Character) -> None:
    require_in_play(who)
    if who.condition == "doomed":
        raise Refused(f"{who.name} is doomed, and past helping. Only undo or a correction changes that.")


def require_awake(who: Character) -> None:
    require_in_play(who)
    if who.condition == "out":
        raise Refused(f"{who.name} is out of the action, and must be woken first.", moves.Wake(who.name))


def require_at_the_door(who: Character, waiting: str) -> None:
    """Only the dying roll, and only once the choice named by `waiting`, if any, is answered."""
    if who.condition != "dying":
        raise Refused(f"{who.name} is {who.condition}, and only the dying make that roll.")
    if waiting:
        message = f"{who.name} has a choice to make before the roll."
        raise Refused(message, moves.Choose(who.name, choice=waiting))


def require_out(who: Character) -> None:
    if who.condition != "out":
        raise Refused(f"{who.name} is {who.condition}, and only someone who is out can be woken.")


def wake(play: Play[K, C], who: C) -> None:
    who = play.update(who, condition="up", hp=max(who.hp, 1))
    play.say(f"{who.name} comes round, with {who.hp} HP.")


def invite_epitaph(play: Play[K, C], who: C) -> None:
    play.hint(f"How will {who.name} be remembered?", offer("Write an epitaph", moves.Epitaph(who.name, "")))
