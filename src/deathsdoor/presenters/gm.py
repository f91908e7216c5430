"""The table from the GM's chair: everyone in the scene as a target, and all that is owed."""

from functools import lru_cache
from typing import NamedTuple

from deathsdoor.core.choices import Choice, Option
from deathsdoor.core.state import Character
from deathsdoor.core.text import series
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.presenters import blows
from deathsdoor.presenters.actions import Action, action, actions, as_json, button, form_button
from deathsdoor.presenters.blows import ShownAttack
from deathsdoor.presenters.choices import ShownChoice, ShownOption, owed_by, shown_choice
from deathsdoor.presenters.door import Door, door
from deathsdoor.presenters.foes import ShownFoe, shown_foe
from deathsdoor.presenters.forms import Form, short_form
from deathsdoor.presenters.party import LASTING, Title, Vitals, facts, short_name, title, vitals
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.viewers import View


class Toolbar(NamedTuple):
    title: Title
    main: tuple[Action, ...]
    undo: Action
    redo: Action | None
    add: Action


class Borne(NamedTuple):
    title: str
    kind: str
    secret: bool


class CharacterTile(NamedTuple):
    vitals: Vitals
    facts: tuple[str, ...]
    borne: tuple[Borne, ...]
    attacks: tuple[ShownAttack, ...]
    actions: tuple[Action, ...]


class GroupTile(NamedTuple):
    id: int
    name: str
    front: CharacterTile
    """The member who stands for them all."""
    members: tuple[tuple[str, Vitals], ...]
    """Each with what is left of their name when the group's is set aside."""
    borne: tuple[Borne, ...]


class FoeTile(NamedTuple):
    foe: ShownFoe
    attacks: tuple[ShownAttack, ...]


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


def toolbar(view: View, can_redo: bool) -> Toolbar:
    main = (
        button(view, "End scene", moves.Scene()),
        *actions(view, view.game.display.for_party()),
        button(view, "New night", moves.Night()),
    )
    undo, redo = button(view, "Undo", moves.Undo()), button(view, "Redo", moves.Redo()) if can_redo else None
    return Toolbar(title(view), main, undo, redo, form_button(view, "Add", moves.Add("")))


def dismissal(view: View) -> Action | None:
    return button(view, moves.Dismiss.info.title, moves.Dismiss()) if foes_of(view.campaign) else None


def foe_tiles(view: View) -> tuple[FoeTile, ...]:
    return tuple(map(_foe_tile, foes_of(view.campaign)))


@lru_cache(maxsize=256)
def _foe_tile(foe: Foe) -> FoeTile:
    return FoeTile(shown_foe(foe), blows.of_foe(foe))


def character_tile(view: View, who: Character, seated: bool = False) -> CharacterTile:
    pools = (f"{pool.label} {pool.held}" for pool in view.game.fighting.pools(who) if pool.held)
    about = (*pools, *facts(view, who), *(["on a phone"] if seated else []))
    return CharacterTile(vitals(view, who), about, _borne(view, who), *blows.of_character(view, who))


def group_tile(view: View, id: int) -> GroupTile:
    group = view.campaign.group(id)
    members = [who for who in group.members if who.in_play]
    return GroupTile(
        id=group.id,
        name=group.name,
        front=character_tile(view, group.front),
        members=tuple((short_name(who), vitals(view, who)) for who in members),
        borne=tuple(
            each._replace(title=f"{who.name}: {each.title}")
            for who in members
            for each in _borne(view, who)
            if each.kind in LASTING
        ),
    )


def _borne(view: View, who: Character) -> tuple[Borne, ...]:
    cards = view.game.cards(view.campaign, who)
    return tuple(Borne(c.title, c.kind, c.secret) for c in cards if c.kind in (*LASTING, "held") or c.pressing)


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
