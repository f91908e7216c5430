"""Requirements: what the GM asks before a tending or a plan takes effect."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.references import by_ref
from deathsdoor.core.state import Care, Requirement
from deathsdoor.core.text import by_part, counted, fold, quoted, series, slug, whole_number
from deathsdoor.core.tuples import swapped
from deathsdoor.games.stonetop.play import Play

NAMED = ("supplies", "supplies:2", "camp", "defy-danger", "know-things")
_LABELS = {"camp": "a night in camp", "defy-danger": "Defy Danger", "know-things": "Know Things"}


def spelled(text: str) -> str:
    """A requirement in its usual spelling: `Supplies: 2` and `2 supplies` are both `supplies:2`."""
    found = re.fullmatch(r"supplies ?:(.*)|supplies (\d+)|(\d+) (?:uses? of )?supplies", text.casefold())
    if found:
        uses = whole_number("".join(part or "" for part in found.groups())) or 0
        if not 1 <= uses <= limits.NUMBER:
            raise Refused(f"Can't read {quoted(text)}. Give a number of uses, as in “2 uses of supplies”.")
        return "supplies" if uses == 1 else f"supplies:{uses}"
    return next((id for id in NAMED if slug(text) in (id, slug(label_of(id)))), text)


def supplies_for(need: Requirement) -> int:
    found = re.fullmatch(r"supplies(?::([0-9]{1,9}))?", need.text)
    return int(found[1] or 1) if found else 0


def revised(play: Play, care: Care | None, aim: str, needs: Iterable[str], any_one: bool, *, whole: bool) -> Care:
    """New requirements replace the old ones, but whatever is asked again and was met stays met.

    What isn't given stays as it was, unless the `whole` is being replaced.
    """
    care = care or Care()
    texts = {fold(text): text for text in map(spelled, needs) if fold(text)}
    if whole:
        return Care(aim, rewritten(play, care.needs, texts.values()), any_one)
    if not texts:
        return Care(aim or care.aim, care.needs, any_one or care.any)
    return Care(aim or care.aim, rewritten(play, care.needs, texts.values()), any_one)


def rewritten(play: Play, old: Sequence[Requirement], texts: Iterable[str]) -> tuple[Requirement, ...]:
    """A list with new words. Whatever was there before keeps its id and its tick, wherever it now stands."""
    left = list(old)
    new: list[Requirement] = []
    for text in texts:
        if was := next((need for need in left if fold(need.text) == fold(text)), None):
            left.remove(was)
            new.append(replace(was, text=text))
        else:
            new.append(Requirement(text, id=play.id_among((*old, *new))))
    return tuple(new)


def as_fields(care: Care) -> dict[str, object]:
    """What a form for changing it opens with."""
    return {"needs": tuple(need.text for need in care.needs), "any": care.any}


def label_of(text: str) -> str:
    """A requirement as people say it."""
    if uses := supplies_for(Requirement(text)):
        return f"{counted(uses, 'use')} of supplies"
    return _LABELS.get(text, text)


def is_met(care: Care) -> bool:
    return bool(care.needs) and (any if care.any else all)(need.met for need in care.needs)


def find_need(care: Care, text: str) -> Requirement:
    text = spelled(text)
    unmet = [need for need in care.needs if not need.met and fold(text) in fold(need.text)]
    need = by_ref(text, care.needs, "requirement") or by_part(
        text, unmet or care.needs, lambda need: need.text, "requirement"
    )
    if need.met:
        raise Refused(f"{quoted(label_of(need.text))} is met already. Still needed: {outstanding(care)}.")
    return need


def ticked(care: Care, need: Requirement) -> Care:
    return replace(care, needs=swapped(care.needs, need, replace(need, met=True)))


def outstanding(care: Care) -> str:
    return series((label_of(need.text) for need in care.needs if not need.met), "or" if care.any else "and")
