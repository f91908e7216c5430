"""Special possessions: the playbooks', and those that a player wrote in."""

from collections.abc import Iterable, Mapping
from functools import cache

from deathsdoor.core.text import quoted
from deathsdoor.games.stonetop.characters.playbooks import playbook_facts
from deathsdoor.games.stonetop.characters.possessions import OWN_IDEAS_NOTE
from deathsdoor.games.stonetop.gear.items import POSSESSIONS
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.importers.fields import item_name, key
from deathsdoor.games.stonetop.state.inventory import Item
from deathsdoor.reading.foreign import Part

_OTHER_NAMES = {
    "helm": "dark-ice-helm",
    "scribes kit": "scribes-tools",
    "weapons of war heavy": "weapons-of-war",
    "weapons of war marshal": "weapons-of-war",
    "personal token, fraught with meaning": "personal-token",
}
SYMBOL = "symbol-of-authority"
"""The tools list the Judge's three symbols under this. Here each is a possession."""


@cache
def _ids() -> dict[str, str]:
    titles = {each.title: id for id, each in POSSESSIONS.items()}
    return {key(name): id for name, id in (titles | {id: id for id in POSSESSIONS} | _OTHER_NAMES).items()}


def take_possessions(who: Arrival, names: Iterable[str]) -> None:
    """With those that their playbook gives, which a tool may not save. Any other name is a player's own idea."""
    names = [name for name in names if key(name) not in ("", key(SYMBOL))]
    picked = [_ids()[key(name)] for name in names if key(name) in _ids()]
    own = [item_name(name) for name in names if key(name) not in _ids()]
    given = playbook_facts(who.playbook or "").possessions.given
    who.possessions = tuple(dict.fromkeys((*given, *picked)))
    who.lists_possessions = bool(names)
    who.at_home += [Item(name, note=OWN_IDEAS_NOTE) for name in own]


def leave_uses(who: Arrival, ticks: Mapping[str, Part]) -> None:
    """A tick beside a possession may be a use that is left or one that is spent, as its player chose."""
    for name, part in sorted(ticks.items()):
        id = _ids().get(key(name), "")
        if id in who.possessions and POSSESSIONS[id].uses and part.number():
            who.left_out.append(f"the ticks beside {quoted(POSSESSIONS[id].title)}")
