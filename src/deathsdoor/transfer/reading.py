"""Telling the kinds of file apart: an export of our own, or characters that one of the games can read."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import series
from deathsdoor.games import GAMES, game_named
from deathsdoor.transfer import exports
from deathsdoor.transfer.arrivals import Arrivals
from deathsdoor.transfer.documents import SQLITE, parse, refusing_overflows
from deathsdoor.transfer.exports import Export


def read(data: bytes, progress: exports.Progress | None = None) -> Export | Arrivals:
    """What a file holds, checked as far as it can be without a campaign to bring it into."""
    with refusing_overflows():
        if data.startswith(SQLITE):
            return exports.read_campaign_file(data)
        document = parse(data)
        if isinstance(document, dict) and document.get("format") == exports.NAME:
            return exports.read(document, progress)
        games = [game_named(name) for name in GAMES]
        for game in games:
            if found := game.read_characters(document):
                return Arrivals(game, found.tool, found.arrive)
    theirs = [f"{game.book.title} characters from {series(game.tools, 'or')}" for game in games if game.tools]
    raise Refused(f"That JSON isn't a deathsdoor export, or {series(theirs, 'or')}.")
