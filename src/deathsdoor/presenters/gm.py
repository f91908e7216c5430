"""The table from the GM's chair: the toolbar, and all that is owed."""

from typing import NamedTuple

from deathsdoor.core.choices import Choice, Option
from deathsdoor.core.state import Character
from deathsdoor.core.text import series
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import foes_of
from deathsdoor.presenters.actions import Action, action, actions, as_json, button, form_button
from deathsdoor.presenters.choices import ShownChoice, ShownOption, owed_by, shown_choice
from deathsdoor.presenters.door import Door, door
from deathsdoor.presenters.forms import Form, short_form
from deathsdoor.presenters.party import Title, title
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.viewers import View


class Toolbar(NamedTuple):
    title: Title
    rests: tuple[Action, ...]
    in_a_fight: bool
    """If so, the rests are folded away."""
    end_scene: Action
    undo: Action
    redo: Action | None
    add: Action


class Dying(NamedTuple):
    door: Door
    help: Action | None


class OwedMove(NamedTuple):
    text: str
    actions: tuple[Action, ...]


class OwedChoice(NamedTuple):
    name: str
    by_gm: bool
    choice: ShownChoice
    forms: tuple[Form, ...]
    """Its other ways, to be filled in on the spot."""


def toolbar(view: View, can_redo: bool, in_a_fight: bool) -> Toolbar:
    rests = actions(view, view.game.display.for_party())
    end_scene, add = button(view, "End scene", moves.Scene()), form_button(view, "Add", moves.Add(""))
    undo, redo = button(view, "Undo", moves.Undo()), button(view, "Redo", moves.Redo()) if can_redo else None
    return Toolbar(title(view), rests, in_a_fight, end_scene, undo, redo, add)


def dismissal(view: View) -> Action | None:
    return button(view, moves.Dismiss.info.title, moves.Dismiss()) if foes_of(view.campaign) else None


def faces_the_door(view: View, who: Character) -> bool:
    """Whether they wait to roll, and it isn't still for the GM to say if they will."""
    undecided = any(pending.gm and view.game.book.questions[pending.kind].before_door for pending in who.pending)
    return view.game.awaits_roll(who) and not undecided


def dying(view: View, who: Character, switches: Switchboard) -> Dying:
    help = view.game.display.help_for(None, who)
    return Dying(door(view, who, switches)._replace(choice=None), action(view, help) if help else None)


def owed(view: View, who: Character) -> tuple[OwedMove | OwedChoice, ...]:
    """All that is the GM's to settle, and the first choice that waits on the player. The Door has its own card."""
    everything = owed_by(view, who)
    players_first = next((each for each in everything if each.choice and not each.by_gm), None)
    found: list[OwedMove | OwedChoice] = []
    for each in everything:
        if each.choice and (each.by_gm or each is players_first):
            forms = tuple(short_form(view, way) for way in each.offers if way.blanks)
            found.append(OwedChoice(who.name, each.by_gm, shown_choice(view, each), forms))
        elif not each.choice and not view.game.awaits_roll(who):
            found.append(OwedMove(each.text, actions(view, each.offers)))
    return tuple(found)


def owed_alike(view: View, id: int) -> tuple[OwedChoice, ...]:
    """One answer for several of a group, wherever the GM has the same choice to make for each of them."""
    alike: dict[tuple[str, tuple[Option, ...]], dict[str, Choice]] = {}
    for who in view.campaign.group(id).members:
        for choice in view.game.book.choices(view.campaign, who):
            if choice.by == "gm" and choice.pick == 1:
                alike.setdefault((choice.id, choice.options), {}).setdefault(who.name, choice)
    return tuple(_for_all(view, by_name) for by_name in alike.values() if len(by_name) > 1)


def _for_all(view: View, by_name: dict[str, Choice]) -> OwedChoice:
    first, *others = by_name
    choice = by_name[first]

    def shown(option: Option) -> ShownOption:
        answer = moves.Choose(first, (option.id,), key=choice.key, also=tuple(others))
        return ShownOption(option.id, option.label, option.effect, (), as_json(view, answer))

    options = tuple(shown(option) for option in choice.options if not option.text)
    prompt = f"The same for {series(by_name)}?"
    return OwedChoice(first, True, ShownChoice(f"all-{choice.key}", "", prompt, 1, options, False, "", (), "", ()), ())
