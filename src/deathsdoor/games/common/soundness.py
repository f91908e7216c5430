"""What holds of every campaign that play could have produced, whatever its game."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import asdict

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.play import K
from deathsdoor.core.references import Named
from deathsdoor.core.rulebook import Rulebook
from deathsdoor.core.state import C, CampaignState, Character, Target
from deathsdoor.core.text import fold, one_of, proper_name
from deathsdoor.games.common.state import encounters_of, foes_of, own_hazards_of


def check_campaign(book: Rulebook[K, C], campaign: K) -> None:
    proper_name(campaign.name, "campaign")
    if len(campaign.characters) > limits.CHARACTERS:
        raise Refused(f"A campaign can have at most {limits.CHARACTERS} characters.")
    for name, value in campaign.house_rules:
        rule = book.house_rules[one_of(name, book.house_rules, "a house rule", exact=True)]
        one_of(value, rule.values, f"a value of {name}", exact=True)
    _check_names(campaign)
    for foe in foes_of(campaign):
        _check_hp(foe)
    check_kept(encounters_of(campaign), "encounter")
    check_kept(own_hazards_of(campaign), "hazard")


def check_kept(things: Sequence[Named], what: str) -> None:
    """One list of the GM's prep, in which each is found by its name."""
    if len(things) > limits.ITEMS:
        raise Refused(f"A campaign can have at most {limits.ITEMS} {what}s. Remove one first.")
    names = [fold(proper_name(each.name, f"kept {what}")) for each in things]
    if len(set(names)) < len(names):
        raise Refused(f"Two {what}s can't share a name.")


def _check_names(campaign: CampaignState[C]) -> None:
    names: set[str] = set()
    everyone: list[Named] = [*campaign.characters, *campaign.groups, *foes_of(campaign)]
    for each in everyone:
        if fold(proper_name(each.name, "character")) in names:
            raise Refused(f"Two characters can't both be called {each.name}.")
        names.add(fold(each.name))


def _check_hp(target: Target) -> None:
    if target.hp > target.max_hp:
        raise Refused(f"{target.name} can't have {target.hp} HP, above a max of {target.max_hp}.")


@lru_cache(maxsize=128)
def check_character(who: Character) -> None:
    proper_name(who.name, "character")
    _check_hp(who)
    for field, held in asdict(who).items():
        if isinstance(held, tuple) and len(held) > limits.ITEMS:
            raise Refused(f"{who.name} would have over {limits.ITEMS} in the list of {field}, the limit.")
    if len({thing.id for thing in who.worded}) < len(who.worded):
        raise Refused(f"Two things on {who.name}'s sheet can't share an id.")


def check_choices(book: Rulebook[K, C], campaign: K, who: C) -> None:
    for pending in who.pending:
        question = book.questions[one_of(pending.kind, book.questions, f"a choice in {book.title}", exact=True)]
        if not question.holds(who) or question.has_run_out(campaign, who, pending):
            raise Refused(
                f"{who.name}'s {question.called} choice would be left waiting, with nothing to decide. "
                "Answer it first, or undo the move that raised it."
            )
        question.prompt(campaign, who, pending)  # these two refuse if it is about the wrong kind of thing
        question.otherwise(campaign, who, pending)
