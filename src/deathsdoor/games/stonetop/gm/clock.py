"""What a scene's end and a new game night mean in Stonetop."""

from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Wound
from deathsdoor.core.text import counted, sentence, series
from deathsdoor.games.common.clock import end_scene, start_night
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.gm.moves import Threat
from deathsdoor.games.stonetop.gm.suggestions import suggestions
from deathsdoor.games.stonetop.gm.threads import Thread, change_thread, neglected
from deathsdoor.games.stonetop.harm.afflictions import is_due
from deathsdoor.games.stonetop.inserts.base import time_left
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.scene import end_the_action
from deathsdoor.games.stonetop.state import Character


@rule(moves.Scene)
def scene(play: Play, move: moves.Scene) -> None:
    """Ends the scene: the Door is due for the dying (Harm and Healing: Death's Door).

    Threads grow idle, and the most neglected is suggested (ruling).
    """
    end_scene(play)
    end_the_action(play)
    for thread in neglected(play.campaign):
        change_thread(play, thread, idle=thread.source.idle + 1)
    if threads := [each for each in neglected(play.campaign) if not _is_asked_about(play, each)]:
        thread = threads[0]
        ideas = [idea for ideas in suggestions(play.decks, thread, 1).values() for idea in ideas]
        play.hint(f"Bring up {_idle(thread)}.", *play.decks.deal("scene", ideas, 2), secret=True)


@rule(moves.Night)
def night(play: Play, move: moves.Night) -> None:
    """Starts a game night: once-a-night moves are ready, and the recap ends with the GM's threads and threats
    (ruling).
    """
    for who in play.party:
        play.update(who, used_tonight=())
    start_night(play, {who.id: _troubles(who) for who in play.party})
    for thread in neglected(play.campaign):
        play.hint(f"Thread: {_idle(thread)}.", secret=True)
    for threat in sorted(play.campaign.threats, key=lambda threat: threat.stub):
        named = f"{threat.name} ({threat.type.replace('-', ' ')})"
        if threat.stub:
            write_up = offer("Write it up", Threat(threat.name, instinct="", description="", distance=""))
            play.hint(f"Still a stub: {named}.", write_up, secret=True)
        else:
            told = sentence(f"Threat: {named}, {threat.distance}. Its instinct: {threat.instinct}")
            ahead = [f"Next portent: {portent.text}" for portent in threat.portents if not portent.met]
            ahead += [f"Its doom is at hand: {threat.doom}"] if threat.doom else []
            play.hint(" ".join([told, *map(sentence, ahead[:1])]), secret=True)


def _is_asked_about(play: Play, thread: Thread) -> bool:
    """The GM is asked about an affliction whose step is due, and needs no reminder as well."""
    return isinstance(thread.source, Wound) and is_due(play.campaign, thread.who, thread.source)


def _idle(thread: Thread) -> str:
    """Any thread but a wound or a mark begins with what it is."""
    what = f"{thread.kind}, “{thread.text}”" if thread.kind in ("wound", "mark") else thread.text
    idle = f", idle for {counted(thread.source.idle, 'scene')}" if thread.source.idle else ""
    return f"{thread.who.name}'s {what}{idle}"


def _troubles(who: Character) -> list[str]:
    troubles = [str(debility) for debility in who.debilities]
    if who.marks:
        troubles.append("marked by the Door with " + series(f"“{mark.text}”" for mark in who.marks))
    if who.insert:
        troubles.append(f"a {who.insert.kind.title()} with {time_left(who.insert)}")
    return troubles
