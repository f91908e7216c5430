"""What the fields of a command can name, in any game."""

from collections.abc import Callable, Iterable, Mapping

from deathsdoor.core.references import Candidate
from deathsdoor.core.state import Wound
from deathsdoor.core.text import capital

WOUND_FIELDS: Mapping[str, Callable[[Wound], bool]] = {
    "wound": lambda wound: True,
    "secret-wound": lambda wound: wound.secret,
    "known-wound": lambda wound: not wound.secret,
    "permanent-wound": lambda wound: wound.state == "permanent",
}
"""Which wounds each kind of field can name."""


def plain_label(id: str) -> str:
    return capital(id.replace("-", " ") if " " not in id else id)


def labelled(ids: Iterable[str], label: Callable[[str], str] = plain_label) -> list[Candidate]:
    """Candidates that are known by fixed ids, and so need no reference."""
    return [Candidate(id, label(id), id) for id in ids]
