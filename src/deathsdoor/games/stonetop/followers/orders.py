"""Order Followers: what a follower's tags and moves do to their roll."""

from collections.abc import Iterable, Iterator

from deathsdoor.core.blow_kinds import KNOWN_TAGS
from deathsdoor.core.cards import Switch
from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Edge
from deathsdoor.core.text import by_part, capital, listed, series, slug
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Check

HELPS = "helps:"
HINDERS = "hinders:"
"""A roll's circumstance that names a follower's tag or move starts with one of these."""


def switches(who: Character) -> Iterator[Switch]:
    if who.leader is not None:
        for tag in who.nature.tags:
            yield Switch(HELPS + slug(tag), capital(tag), HINDERS + slug(tag))
        for move in who.nature.moves:
            yield Switch(HELPS + slug(move.replace(",", "")), move)


def _after(start: str, tags: Iterable[str]) -> list[str]:
    return [tag.strip()[len(start) :] for tag in listed(tags) if tag.strip().lower().startswith(start)]


def apart_from_orders(tags: Iterable[str]) -> tuple[str, ...]:
    """The tags that go on to the blow, when the roll is an attack."""
    return tuple(tag for tag in listed(tags) if not tag.strip().lower().startswith((HELPS, HINDERS)))


def _named(who: Character, words: list[str]) -> list[str]:
    theirs = [each.replace(",", "") for each in (*who.nature.tags, *who.nature.moves)]
    if words and (who.leader is None or not theirs):
        raise Refused(f"Only a follower's tags and moves help or hinder, and {who.acts('has')} none.")
    return list(dict.fromkeys(by_part(word, theirs, str, f"tag or move of {who.acting_name}'s") for word in words))


def _require_a_side(who: Character, tags: Iterable[str]) -> None:
    """A tag of theirs could go either way. One that a blow can have, such as `spirit`, is taken for the blow's."""
    for tag in map(slug, listed(tags)):
        if tag in map(slug, who.nature.tags) and tag not in KNOWN_TAGS:
            raise Refused(f"Say whether “{tag}” helps or hinders {who.acting_name}: {HELPS}{tag} or {HINDERS}{tag}.")


def sway(check: Check, who: Character, tags: Iterable[str]) -> Check:
    """Any tags or moves that help give +1 in all, or +2 to the exceptional. Any tag that hinders gives disadvantage.

    That bonus takes the place of one that was given as a number. Source: NPCs and Followers, Order Followers.
    """
    _require_a_side(who, tags)
    if helping := _named(who, _after(HELPS, tags)):
        check.bonuses = [(2, f"{series(helping)}, exceptional") if who.nature.exceptional else (1, series(helping))]
    if hindering := _named(who, _after(HINDERS, tags)):
        check.edges.append(Edge("hindered", series(hindering), False))
    return check
