"""Who a character is: level, instinct, look and origin."""

from collections.abc import Iterable

from deathsdoor.core.text import fold
from deathsdoor.games.stonetop.characters.playbooks import playbook_facts
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.importers.fields import side_amount
from deathsdoor.reading.foreign import Part


def take_level(who: Arrival, level: Part) -> None:
    who.level = side_amount(who, level, "a level") or None


def take_lines(who: Arrival, instinct: str, look: Iterable[str], origin: str) -> None:
    """An instinct that a tool saves as one word is spelled out, if it is one of the playbook's."""
    ideas = {fold(idea.partition(":")[0]): idea for idea in playbook_facts(who.playbook or "").instincts}
    who.instinct = ideas.get(fold(instinct), instinct) or None
    who.look = ", ".join(filter(None, look)) or None
    who.origin = origin or None
