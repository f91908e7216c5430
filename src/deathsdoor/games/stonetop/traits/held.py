"""Finding traits: by id, by name, and those that a character has."""

from collections.abc import Callable, Sequence

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, nearest, quoted, series
from deathsdoor.games.stonetop.state import Character, InsertKind, StonetopState
from deathsdoor.games.stonetop.traits.afflicted import traits_of_courses
from deathsdoor.games.stonetop.traits.arcana import traits_from
from deathsdoor.games.stonetop.traits.own import trait_for
from deathsdoor.games.stonetop.traits.trait import Sort, Trait
from deathsdoor.games.stonetop.traits.values import READINESS

TRAITS: dict[str, Trait] = {}
"""Every trait of the books', by id. The rulebook fills it from its list of modules."""


POOLS_WITH_CARDS = (READINESS, "Blessing", "Preparation")
"""Anyone who holds some of one of these has the trait of its name."""


def playbook_moves() -> dict[str, Trait]:
    """The traits that can be written on a sheet by name."""
    return {id: trait for id, trait in TRAITS.items() if trait.sort in ("move", "background", "invocation")}


def listed_in(playbook: str, sort: Sort = "move") -> list[Trait]:
    """A playbook's moves, backgrounds or Invocations, by title."""
    found = (trait for trait in TRAITS.values() if trait.sort == sort and trait.is_in(playbook))
    return sorted(found, key=lambda trait: trait.title)


def markable(kind: InsertKind) -> list[Trait]:
    """The consequences, or the Marks, of one kind of insert."""
    return [trait for trait in TRAITS.values() if kind in trait.inserts]


def moves_of(who: Character) -> tuple[str, ...]:
    """The ids of their playbook moves. A Heavy always has Hard to Kill."""
    if who.playbook == "heavy" and "hard-to-kill" not in who.moves:
        return ("hard-to-kill", *who.moves)
    return who.moves


def traits_of(who: Character) -> list[Trait]:
    """All on a character's own sheet, in force or not, in the order in which their hooks are called."""
    ids = moves_of(who)
    if who.inspiration:
        ids += ("inspiration",)
    if who.boons:
        ids += tuple(dict.fromkeys(boon.trait for boon in who.boons if boon.trait not in ids))
    if who.pools:
        ids += tuple(pool.name.lower() for pool in who.pools if pool.count and pool.name in POOLS_WITH_CARDS)
    if who.leader is not None:
        ids += ("follower",)
    if who.insert:
        ids += (*who.insert.marked, who.insert.kind)
    traits = [TRAITS[id] for id in ids]
    for own in who.own_moves:
        traits.append(trait_for(own))
    for held in who.arcana:
        traits += traits_from(held)
    if who.courses:
        traits += traits_of_courses(who)
    return traits


def traits_over(campaign: StonetopState, who: Character) -> list[Trait]:
    """A character's own traits, and then any that others lend them."""
    return list(dict.fromkeys([*traits_of(who), *lent_to(campaign, who)]))


def lent_to(campaign: StonetopState, who: Character) -> list[Trait]:
    """The moves that their leader shares, and the states that shelter everyone who is with their holder."""
    lent = []
    for holder in campaign.characters:
        if holder.id == who.leader:
            lent += [TRAITS[id] for id in holder.moves if TRAITS[id].lends_to == "followers"]
        if holder.states and holder.in_play and holder.away == who.away:
            lent += [TRAITS[id] for id in holder.states if id in TRAITS and TRAITS[id].lends_to == "allies"]
    return lent


def move_named(name: str) -> Trait:
    """A playbook move, by its id or its title, or the start of either."""
    known = list(playbook_moves().values())
    if found := trait_among(known, name):
        return found
    if after_article := [each for each in known if fold(each.id) in (f"a {fold(name)}", f"the {fold(name)}")]:
        return after_article[0]
    titles = [each.title for each in _called(known, name, str.startswith)]
    titles = titles or nearest(name.title(), [each.title for each in known])
    hint = series(map(quoted, titles[:6]), "or")
    raise Refused(f"{quoted(name)} isn't a playbook move. Did you mean {hint}?")


def trait_among(traits: Sequence[Trait], name: str) -> Trait | None:
    """The one trait with this id or title, or else the one whose id or title begins so."""
    begun = _called(traits, name, str.startswith)
    for found in (_called(begun, name, str.__eq__), begun):
        if len(found) == 1:
            return found[0]
    return None


def _called(traits: Sequence[Trait], name: str, fits: Callable[[str, str], bool]) -> list[Trait]:
    key = fold(name)
    return [each for each in traits if key and (fits(fold(each.id), key) or fits(fold(each.title), key))]


def require_trait(who: Character, id: str) -> None:
    if (wanted := TRAITS[id]) not in traits_of(who):
        lack = f"isn't a {wanted.title}" if wanted.sort == "insert" else f"doesn't have {wanted.title}"
        raise Refused(f"{who.name} {lack}.")
