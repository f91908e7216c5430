"""What could still be done about the blows that have just landed. A card asks for whom, and then what."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Character
from deathsdoor.core.text import roll_call
from deathsdoor.games.interface.fighting import OpenReaction
from deathsdoor.presenters.actions import Action, action
from deathsdoor.presenters.party import Vitals, short_name, vitals
from deathsdoor.presenters.rolls import with_odds
from deathsdoor.presenters.switches import Switchboard, owner_id
from deathsdoor.table.viewers import View

SPELLED_OUT = 24
"""The most pairs of a target and someone who could react that a page tries. The rest are tried when asked for."""


class ShownReaction(NamedTuple):
    action: Action
    title: str
    terms: str
    maker: str
    by_follower: bool
    run_by: int
    leaves: str
    """The HP that it would leave; blank if that turns on dice, or it changes none."""
    undoes_fall: bool
    leaves_a_fall: bool
    """Whether it would leave someone at 0 HP, as taking a blow in another's place can."""

    @property
    def saves(self) -> bool:
        return self.undoes_fall and not self.leaves_a_fall


class OpenBlow(NamedTuple):
    target: Vitals
    group: str
    short_name: str
    rows: tuple[tuple[ShownReaction, ...], ...]
    """One for each kind of reaction, any that would undo a fall first. There are none if it isn't spelled out."""
    need: tuple[bool, bool, int]
    """The least comes first: a fall, then a blow on the first of the reactors, then the lowest HP."""


class BlowCard(NamedTuple):
    title: str
    blows: tuple[tuple[str, OpenBlow], ...]
    """Each with the name that it is picked by."""
    first: int
    """The id of the target who is picked to begin with."""

    @property
    def players(self) -> frozenset[int]:
        """The characters whose players have a reaction spelled out."""
        return frozenset(each.run_by for _, blow in self.blows for row in blow.rows for each in row)


def card(blows: Sequence[OpenBlow]) -> BlowCard | None:
    if not blows:
        return None
    crew = blows[0].group if len(blows) > 1 and len({blow.group for blow in blows}) == 1 else ""
    noun = "blow" if crew or len(blows) == 1 else "blows"
    title = f"The {noun} on {crew or roll_call(blow.target.name for blow in blows)}"
    named = tuple((blow.short_name if crew else blow.target.name, blow) for blow in blows)
    return BlowCard(title, named, min(blows, key=lambda blow: blow.need).target.id)


def _least_saving_last(reaction: ShownReaction) -> tuple[bool, bool]:
    return not reaction.undoes_fall, reaction.leaves_a_fall


def _leaves(target: Character, reaction: OpenReaction) -> str:
    """One of a group goes unnamed, since their names are long and alike, and the card says who is meant."""
    unnamed = target.name if target.group else ""
    in_order = sorted(reaction.leaves, key=lambda each: each[0] != unnamed)
    return ", ".join(f"{hp} HP" if name == unnamed else f"{name} at {hp} HP" for name, hp in in_order)


def reactions_to(view: View, switches: Switchboard, who: Character, target: Character) -> tuple[ShownReaction, ...]:
    """What someone could do about the blow on one target. Each is tried, to tell what it would leave."""

    def shown(each: OpenReaction) -> ShownReaction:
        button = action(view, each.offer)
        return ShownReaction(
            action=button if each.leaves else with_odds(view, button, switches.of(who)),
            title=each.title,
            terms=each.terms,
            maker=who.acting_name,
            by_follower=who.run_by != who.id,
            run_by=who.run_by,
            leaves=_leaves(target, each),
            undoes_fall=each.undoes_fall,
            leaves_a_fall=any(not hp for _, hp in each.leaves),
        )

    found = map(shown, view.game.fighting.reactions(view.reading(), who, target))
    return tuple(sorted(found, key=_least_saving_last))


def open_blows(view: View, switches: Switchboard, *people: Character) -> tuple[OpenBlow, ...]:
    """Each blow that any of these could react to, in the party's order. The most pressing are spelled out."""
    found, room, acting = {}, SPELLED_OUT, _acting(view, people)
    for target in sorted(view.campaign.characters, key=lambda target: _need(target, people)):
        if reactors := list(islice(_reactors(view, target, acting), max(room, 0) + 1)):
            room -= len(reactors)
            found[target.id] = _open_blow(view, switches, target, reactors if room >= 0 else (), people)
    return tuple(found[who.id] for who in view.campaign.characters if who.id in found)


def on_the_table(view: View, switches: Switchboard) -> BlowCard | None:
    """Every blow that anyone could react to, for the GM."""
    return card(open_blows(view, switches, *view.campaign.characters))


def asked_for(view: View, switches: Switchboard, target: Character) -> OpenBlow:
    """One blow, with every reaction that this viewer could make to it."""
    people = [who for who in view.campaign.characters if view.viewer.runs(view.game, who)]
    blow = _open_blow(view, switches, target, list(_reactors(view, target, _acting(view, people))), people)
    if not blow.rows:
        raise Refused(f"It is too late to react to the blow on {target.name}.")
    return blow


def _need(target: Character, people: Sequence[Character]) -> tuple[bool, bool, int]:
    return target.condition == "up", all(owner_id(who) != owner_id(target) for who in people[:1]), target.hp


def _acting(view: View, people: Sequence[Character]) -> list[Character]:
    """Those who go alone, and the front of each group."""
    fronts = {group.front.id for group in view.campaign.groups}
    return [who for who in people if not who.group or who.id in fronts]


def _reactors(view: View, target: Character, acting: Sequence[Character]) -> Iterator[Character]:
    """A group reacts as one: through the member who was struck, and through its front for what takes another."""
    play = view.reading()
    for who in acting:
        mates = [target] if who.id != target.id and owner_id(who) == owner_id(target) else []
        yield from (each for each in (*mates, who) if view.game.fighting.could_react(play, each, target))


def _open_blow(
    view: View, switches: Switchboard, target: Character, reactors: Sequence[Character], people: Sequence[Character]
) -> OpenBlow:
    distinct: dict[tuple[str, str, str], ShownReaction] = {}
    for each in (each for who in reactors for each in reactions_to(view, switches, who, target)):
        distinct.setdefault((each.title, each.terms, each.maker), each)
    rows: dict[str, list[ShownReaction]] = {}
    for each in sorted(distinct.values(), key=_least_saving_last):
        rows.setdefault(each.title, []).append(each)
    group = target.group.name if target.group else ""
    spelled_out = tuple(map(tuple, rows.values()))
    return OpenBlow(vitals(view, target), group, short_name(target), spelled_out, _need(target, people))
