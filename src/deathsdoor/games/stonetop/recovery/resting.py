"""Who takes part in a party's rest."""

from collections.abc import Sequence

from deathsdoor.core.errors import Refused
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.harm.hp import require_living, require_stable, rests
from deathsdoor.games.stonetop.harm.moves import Aid
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character


def present(play: Play) -> list[Character]:
    """Everyone who is here, and up or out."""
    return [who for who in play.party if not who.away and who.is_stable]


def expected_to_rest(play: Play) -> list[Character]:
    """Everyone present who can rest, and anyone who is dying, since leaving them out must be somebody's decision."""
    here = present(play)
    return [who for who in play.party if who.condition == "dying" or (who in here and rests(who))]


def gather(play: Play, names: Sequence[str], move: str) -> list[Character]:
    """Those named, or else everyone present who can rest, in party order."""
    if names:
        named = play.find_all(names)
        party = [who for who in play.party if who in named]
    else:
        party = expected_to_rest(play)
    for who in party:
        if who.condition == "dying":
            otherwise = f"leave {who.voice.them} out" if names else "name who rests"
            message = f"{who.name} is dying. Aid {who.voice.them} and roll the Door first, or {otherwise}."
            raise Refused(message, Aid("", who.name))
    if not party:
        raise Refused(f"Nobody here can {move}: it is for the living, who are present and up or out.")
    for who in party:
        require_stable(who, move)
        require_living(who, move)
        for kind in filter(who.owes, ("camp", "bedroll")):
            raise Refused(f"{who.name} still owes a pick from the last camp.", moves.Choose(who.name, choice=kind))
    return party
