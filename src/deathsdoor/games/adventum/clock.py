"""What a scene's end and a new game night mean in Adventum."""

from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import series
from deathsdoor.games.adventum.hooks import bargains_of
from deathsdoor.games.adventum.play import Play
from deathsdoor.games.common import moves
from deathsdoor.games.common.clock import end_scene, start_night


@rule(moves.Scene)
def scene(play: Play, move: moves.Scene) -> None:
    """Ends the scene. The Door is now due for anyone who is still dying (ruling)."""
    end_scene(play)


@rule(moves.Night)
def night(play: Play, move: moves.Night) -> None:
    """Starts a game night with a recap, which names each character's bargains (ruling)."""
    bound = (who for who in play.party if who.bargains)
    start_night(play, {who.id: [f"bound by {series(b.title for b in bargains_of(who))}"] for who in bound})
