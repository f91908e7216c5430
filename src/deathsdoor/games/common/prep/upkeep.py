"""The GM's marks on foes in the scene."""

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.play import K, Play
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C
from deathsdoor.core.text import by_part, fold, within_limit
from deathsdoor.games.common.prep.moves import MarkFoe
from deathsdoor.games.common.targets import find_foe, update_foe


@rule(MarkFoe)
def mark_foe(play: Play[K, C], move: MarkFoe) -> None:
    """A mark is a reminder for the table, and changes no number (ruling)."""
    foe = find_foe(play, move.name)
    if move.remove:
        mark = by_part(move.text, foe.marks, str, f"mark on {foe.name}")
        update_foe(play, foe, marks=tuple(each for each in foe.marks if each != mark))
        play.say(f"{foe.name} is no longer marked: {mark}.")
        return
    if not fold(move.text):
        raise Refused("Give the mark, such as pinned.")
    if fold(move.text) in map(fold, foe.marks):
        raise Refused(f"{foe.name} has that mark already.")
    if len(foe.marks) >= limits.ITEMS:
        raise Refused(f"A foe can have at most {limits.ITEMS} marks.")
    update_foe(play, foe, marks=(*foe.marks, within_limit(move.text, "mark", limits.NAME)))
    play.say(f"{foe.name} is marked: {move.text}.")
