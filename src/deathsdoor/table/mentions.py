"""Ties lines to the wounds whose words they have: words typed into another move, or told before lines had ties."""

from collections.abc import Iterable, Mapping

from deathsdoor.core.state import Character
from deathsdoor.core.story import Line, WoundLink
from deathsdoor.core.text import fold
from deathsdoor.games.common.keywords import mentions


def words_of_wounds(party: Iterable[Character]) -> dict[WoundLink, str]:
    return {(who.id, wound.id): fold(wound.text) for who in party for wound in who.wounds}


def with_mentions_tied(story: Iterable[Line], wounds: Mapping[WoundLink, str]) -> tuple[Line, ...]:
    """A line that is secret, or that its rule has tied to a wound or to another character, is left as it is."""

    def tied(line: Line) -> Line:
        text = fold(line.text)
        likely = (link for link, words in wounds.items() if words in text and line.about in (None, link[0]))
        return line.tied_to(*(link for link in likely if mentions(text, [wounds[link]])))

    return tuple(line if line.secret or line.wounds else tied(line) for line in story)
