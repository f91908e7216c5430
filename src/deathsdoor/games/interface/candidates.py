"""What the fields of a command can name, in any game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, get_args

from deathsdoor.core.play import K
from deathsdoor.core.references import Candidate, candidates
from deathsdoor.core.state import C, Condition, Wound, WoundKind, WoundState
from deathsdoor.core.text import capital
from deathsdoor.games.common.state import foes_of

if TYPE_CHECKING:
    from deathsdoor.games.interface.game import Game

_WOUNDS: Mapping[str, Callable[[Wound], bool]] = {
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


def fixed_words(game: "Game[K, C]", of: str) -> Sequence[str]:
    rules = game.book.house_rules
    words: Mapping[str, Sequence[str]] = {
        "stat": game.stats,
        "difficulty": tuple(dict(game.difficulties)),
        "condition": get_args(Condition),
        "wound-kind": get_args(WoundKind),
        "wound-state": get_args(WoundState),
        "rule": tuple(rules),
        "rule-value": tuple(value for rule in rules.values() for value in rule.values),
    }
    return words.get(of, ())


def candidates_in(game: "Game[K, C]", campaign: K, of: str, who: C | None) -> Sequence[Candidate]:
    if of in ("character", "foe", "target"):
        party = () if of == "foe" else (*campaign.characters, *campaign.groups)
        return candidates([*party, *(() if of == "character" else foes_of(campaign))])
    if of == "creature":
        return labelled((kind.name for kind in game.fighting.known_foes(campaign)), str)
    if who and of in _WOUNDS:
        return candidates(filter(_WOUNDS[of], who.wounds), who.wounds)
    if who and of == "switch":
        return [Candidate(each.tag, each.label, each.tag) for each in game.switches(who)]
    if who and of == "choice":
        return labelled(choice.id for choice in game.book.choices(campaign, who))
    if who and of == "option" and (choice := next(game.book.choices(campaign, who), None)):
        return [Candidate(option.id, option.label, option.id) for option in choice.options]
    return labelled(game.words(of), lambda id: game.label(of, id))
