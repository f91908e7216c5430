"""What a player could still do about the blows that have just landed."""

from itertools import islice
from typing import NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Character
from deathsdoor.presenters.actions import Action, action
from deathsdoor.presenters.party import Vitals, vitals
from deathsdoor.presenters.rolls import with_odds
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.viewers import View

SPELLED_OUT = 8
"""The most blows whose reactions a page shows at once. Past that, it asks who, and then what."""


class ShownReaction(NamedTuple):
    action: Action
    by: str
    """Who would make it, if not the player's own character."""
    leaves: str
    """The HP that it would leave; blank if that turns on dice, or it changes none."""
    undoes_fall: bool
    leaves_a_fall: bool
    """Whether it would leave someone at 0 HP, as taking a blow in another's place can."""


class OpenBlow(NamedTuple):
    target: Vitals
    reactions: tuple[ShownReaction, ...]
    """Any that would undo a fall come first. There are none if the blow isn't spelled out."""
    reactors: tuple[tuple[int, str], ...]
    """The id and name of each who could react."""

    @property
    def can_be_undone(self) -> bool:
        return any(reaction.undoes_fall for reaction in self.reactions)


class Reactor(NamedTuple):
    """Someone who could react, as the GM's page lists them."""

    id: int
    name: str
    run_by: int
    reactions: tuple[ShownReaction, ...]
    """There are none if their blows aren't spelled out."""


class Reacting(NamedTuple):
    """One step of asking who, then what: the blows that someone could react to, or their reactions to just one."""

    id: int
    name: str
    targets: tuple[Vitals, ...]
    reactions: tuple[ShownReaction, ...]


def _least_saving_last(reaction: ShownReaction) -> tuple[bool, bool]:
    return not reaction.undoes_fall, reaction.leaves_a_fall


def reactions_to(view: View, switches: Switchboard, who: Character, target: Character) -> tuple[ShownReaction, ...]:
    """What someone could do about the blow on one target. Each is tried, to tell what it would leave."""
    by, found = "" if who.run_by == who.id else who.acting_name, []
    for each in view.game.fighting.reactions(view.reading(), who, target):
        leaves = ", ".join(f"{name} at {hp} HP" for name, hp in each.leaves)
        button = action(view, each.offer)
        if not leaves:
            button = with_odds(view, button, switches.of(who))
        found.append(ShownReaction(button, by, leaves, each.undoes_fall, any(not hp for _, hp in each.leaves)))
    return tuple(sorted(found, key=_least_saving_last))


def open_blows(view: View, switches: Switchboard, *reactors: Character) -> tuple[OpenBlow, ...]:
    """Each blow that any of these could react to, a fall that could be undone first.

    Where there are too many to spell out, their own come before others', and a fall before the rest.
    """
    play, own = view.reading(), {who.id for who in reactors}
    could: dict[int, list[Character]] = {}
    for who in reactors:
        for target in view.game.fighting.could_react_for(play, who):
            could.setdefault(target.id, []).append(who)
    targets = [target for target in view.campaign.characters if target.id in could]
    by_need = sorted(targets, key=lambda target: (target.id not in own, target.condition == "up"))
    spelled_out = {target.id for target in by_need[:SPELLED_OUT]}

    def shown(target: Character) -> OpenBlow:
        tried = could[target.id] if target.id in spelled_out else []
        reactions = (each for who in tried for each in reactions_to(view, switches, who, target))
        named = tuple((who.id, who.acting_name) for who in could[target.id])
        return OpenBlow(vitals(view, target), tuple(sorted(reactions, key=_least_saving_last)), named)

    return tuple(sorted(map(shown, targets), key=lambda blow: (not blow.can_be_undone, not blow.reactions)))


def reactors(view: View, switches: Switchboard) -> tuple[Reactor, ...]:
    """Everyone who could react to a blow. Their reactions are spelled out only while there are few."""
    play = view.reading()
    could = [
        (who, targets)
        for who in view.campaign.characters
        if (targets := list(islice(view.game.fighting.could_react_for(play, who), SPELLED_OUT + 1)))
    ]
    few = sum(len(targets) for _, targets in could) <= SPELLED_OUT

    def shown(who: Character, targets: list[Character]) -> Reactor:
        reactions = (each for target in targets for each in reactions_to(view, switches, who, target))
        return Reactor(who.id, who.name, who.run_by, tuple(each._replace(by="") for each in reactions))

    return tuple(shown(who, targets if few else []) for who, targets in could)


def reacting(view: View, switches: Switchboard, who: Character, target: Character | None) -> Reacting:
    """With no target, it asks which blow, unless there is only one."""
    targets = [target] if target else list(view.game.fighting.could_react_for(view.reading(), who))
    reactions = reactions_to(view, switches, who, targets[0]) if len(targets) == 1 else ()
    if len(targets) <= 1 and not reactions:
        raise Refused(f"It is too late for {who.name} to react.")
    return Reacting(who.id, who.name, tuple(vitals(view, each) for each in targets), reactions)
