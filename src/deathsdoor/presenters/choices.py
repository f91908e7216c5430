"""What play is waiting for: a pending choice, put the same way everywhere, or else a move."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from deathsdoor import odds
from deathsdoor.core.choices import Choice, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.references import ref
from deathsdoor.core.state import Character
from deathsdoor.games.common import moves
from deathsdoor.games.interface.game import Owed
from deathsdoor.presenters.actions import Action, actions, as_json
from deathsdoor.presenters.chances import Chances, chances
from deathsdoor.presenters.rolls import with_odds
from deathsdoor.presenters.switches import Switches
from deathsdoor.table.viewers import View


class ShownOption(NamedTuple):
    id: str
    label: str
    effect: str
    risks: Chances
    """How the chooser could end up, if it rolls dice."""
    move: str
    """The whole answer, where one tap is enough; blank where it takes words or other picks."""
    on: str = ""


class ShownChoice(NamedTuple):
    key: str
    slot: str
    """Whose it is and of what kind, which outlasts a change of its key, as what is typed in it must."""
    prompt: str
    pick: int
    options: tuple[ShownOption, ...]
    takes_words: bool
    text_label: str
    suggestions: tuple[str, ...]
    move: str
    """The answer so far, for a form to add picks and words to."""
    other_ways: tuple[Action, ...]
    """Moves that settle it in some way that its options don't."""
    among: tuple[tuple[str, str], ...] = ()
    """Those whom the answer may be aimed at: what the page sends for each, and their name."""


def owed_by(view: View, who: Character) -> list[Owed]:
    return list(view.game.owed_by(view.campaign, who))


def may_answer(view: View, owed: Owed) -> bool:
    """Whether it is this viewer's to settle, given that they run the character who owes it."""
    return view.viewer.gm or not owed.by_gm


def next_choice(view: View, who: Character, switches: Switches | None = None) -> ShownChoice | None:
    """The first of a character's choices that this viewer may answer. With `switches`, its rolls have their odds."""
    if not view.viewer.runs(view.game, who):
        return None
    mine = (each for each in owed_by(view, who) if each.choice and may_answer(view, each))
    found = next((shown_choice(view, each) for each in mine), None)
    if not found or switches is None:
        return found
    return found._replace(other_ways=tuple(with_odds(view, way, switches) for way in found.other_ways))


def shown_choice(view: View, owed: Owed) -> ShownChoice:
    choice = owed.choice
    assert choice
    return ShownChoice(
        key=choice.key,
        slot=f"{owed.who}-{choice.id}",
        prompt=prompt_of(choice),
        pick=choice.pick,
        options=tuple(each for option in choice.options for each in _options(view, choice, option)),
        takes_words=not choice.options or any(option.text and not option.one_of for option in choice.options),
        text_label=choice.text_label,
        suggestions=choice.suggestions,
        move=as_json(view, moves.Choose(choice.character, key=choice.key)),
        other_ways=actions(view, owed.offers),
        among=tuple((ref(view.find(name)), name) for name in choice.among),
    )


def prompt_of(choice: Choice) -> str:
    return f"{choice.prompt} Pick {choice.pick}." if choice.pick > 1 else choice.prompt


def answers_to_type(choice: Choice, by_kind: bool) -> Iterator[Offer]:
    """The answer without words and the answer with them, where some option can use each."""
    for text, cannot in (("", "required"), (BLANK, "")):
        able = [option.id for option in choice.options if option.text != cannot]
        if able or (text and not choice.options):
            picks = able if len(able) <= 1 and choice.pick == 1 else [""] * choice.pick
            yield offer("", moves.Choose(choice.character, tuple(picks), text, choice.id if by_kind else ""))


def _options(view: View, choice: Choice, option: Option) -> Iterator[ShownOption]:
    """One whose words come from a list is shown once for each of them, with its effect on the first."""
    if not option.one_of:
        yield _option(view, choice, option)
    for words in option.one_of:
        answer = as_json(view, moves.Choose(choice.character, (option.id,), words, key=choice.key))
        effect = option.effect if words == option.one_of[0] else ""
        yield ShownOption(option.id, f"{option.label}: {words}", effect, (), answer)


def _option(view: View, choice: Choice, option: Option) -> ShownOption:
    answer = moves.Choose(choice.character, (option.id,), key=choice.key)
    risks = _risks(view, answer) if choice.pick == 1 else ()
    one_tap = choice.pick == 1 and not option.text
    move = as_json(view, answer) if one_tap else ""
    return ShownOption(option.id, option.label, option.effect, risks, move, option.on)


def _risks(view: View, answer: moves.Choose) -> Chances:
    with suppress(Refused):  # such as an option that needs words, or rolls very many dice
        found = odds.risks(view.game, view.campaign, answer)
        if found and set(found) not in ({"up"}, {view.find(answer.name).condition}):
            return chances(view, found)
    return ()
