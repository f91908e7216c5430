"""What the gear commands' fields can name, and how their forms are laid out."""

from deathsdoor.core.move import Move, offer
from deathsdoor.core.references import Candidate
from deathsdoor.core.text import fold
from deathsdoor.games.interface.layouts import CandidateGroup, Grouping, Layout, Shortcuts, Tally
from deathsdoor.games.stonetop.gear import load
from deathsdoor.games.stonetop.gear import moves as gear
from deathsdoor.games.stonetop.gear.belongings import droppable, usable
from deathsdoor.games.stonetop.gear.cards import MARK, label
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, SUPPLIES, listed_under, to_pick_from
from deathsdoor.games.stonetop.gear.outfit import as_packed, could_have, small_items
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Item, StonetopState, Village

WORDS = {"load": tuple(load.LOADS), "possession": tuple(POSSESSIONS)}
_HEADINGS = {
    "own": "Your own",
    "stores": "For the road",
    "arms": "Arms and armor",
    "war": "Weapons of War",
    "tools": "Tools, light and clothes",
    "small": "Small items",
}
_FOLDED = ("tools", "small")


def candidates(campaign: StonetopState, who: Character, of: str) -> list[Candidate] | None:
    """None if it isn't a field for an item."""
    match of:
        case "item":
            items = list(to_pick_from(who, campaign.village).values())
        case "any-item":
            items = [*who.inventory.owned, *listed_under().values()]
        case "droppable":
            items = droppable(who)
        case "usable":
            items = usable(who)
        case _:
            return None
    return [Candidate(item.name, label(who, item), item.name) for item in items]


def _by_list(items: list[Item]) -> dict[str, list[Item]]:
    """Items under the keys of `_HEADINGS`."""
    lists = {fold(name): key for key in _HEADINGS if key != "own" for name in listed_under(key)}
    lists |= {item.name: "stores" for item in SUPPLIES}
    return {key: [item for item in items if lists.get(fold(item.name), "own") == key] for key in _HEADINGS}


def layout_for(play: Play, start: Move) -> Layout:
    match start:
        case gear.Outfit() if start.name:
            return _tick_list(play.find_all([start.name])[0], play.campaign.village)
        case gear.Have() if start.name:
            return Layout(shortcuts=_one_tap_each(play.find_all([start.name])[0], start, play.campaign.village))
        case gear.Item():
            return Layout(placeholders={"load": "as listed, or 1"})
    return Layout()


def _tick_list(who: Character, village: Village) -> Layout:
    items = list(to_pick_from(who, village).values())
    groups = [
        CandidateGroup(key, _HEADINGS[key], [item.name for item in listed], in_front=key not in _FOLDED)
        for key, listed in _by_list(items).items()
    ]
    counts = range(load.most_for(who, "heavy") + 2)
    loads = {aim: [_load_told(who, count, aim) for count in counts] for aim in ("", *load.LOADS)}
    allowed = small_items(village)
    small = [f"Small items: {count} ticked, {allowed - count} undefined" for count in range(allowed + 1)]
    return Layout(
        ("load", "items"),
        title="Outfit",
        presets=as_packed(who),
        groupings={"items": Grouping("", groups, "Small items, and the rest")},
        tallies=(
            Tally("items", {item.name: load.weight(who, item) for item in items}, loads, "load"),
            Tally("items", {item.name: 1 for item in items if not item.load}, {"": [*small, "Too many small items"]}),
        ),
    )


def _load_told(who: Character, ticked: int, aim: str) -> str:
    """How the load would stand, with so many marks ticked and the rest of the load `aim` undefined."""
    named = ticked + load.provisions_marks(who)
    marks = max(named, load.most_for(who, aim)) if aim else named
    if (kind := load.load_at(who, marks)) == load.OVERLOADED:
        return f"Overloaded: more than {load.most_for(who, 'heavy')} {MARK}"
    return f"{kind.capitalize()} load: {named} {MARK} named, {marks - named} undefined"


def _one_tap_each(who: Character, start: gear.Have, village: Village) -> list[Shortcuts]:
    headings = _HEADINGS if who.inventory.small_undefined else _HEADINGS | {"small": "Small, for a use of supplies"}
    return [
        Shortcuts(headings[key], [offer(label(who, item), gear.Have(start.name, item.name)) for item in items])
        for key, items in _by_list(could_have(who, village)).items()
        if items
    ]
