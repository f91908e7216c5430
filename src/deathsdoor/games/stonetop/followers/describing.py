"""Writing down what a follower is like, and paying their cost."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.cards import Card
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import BLANK, given_in, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.stat_blocks import Armor
from deathsdoor.core.state import Group
from deathsdoor.core.text import capital, sentence
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.followers.moves import Follower, PayCost
from deathsdoor.games.stonetop.gear.carrying import after_correction
from deathsdoor.games.stonetop.harm.moves import Spend
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.reading.armor_text import read_armor
from deathsdoor.sheets import FollowerNote

EXCEPTIONAL = "exceptional"
GROUP = "group"


def update_nature(play: Play, who: Character, **changes: object) -> Character:
    return play.update(who, nature=replace(play.now(who).nature, **changes))


def retag(play: Play, who: Character, gained: Iterable[str] = (), lost: Sequence[str] = ()) -> Character:
    kept = (tag for tag in play.now(who).nature.tags if tag not in lost)
    return update_nature(play, who, tags=tuple(dict.fromkeys((*kept, *gained))))


def plain_tags(tags: Iterable[str]) -> list[str]:
    """Without the two that a sheet says in other ways."""
    return [tag for tag in dict.fromkeys(tag.strip().lower() for tag in tags) if tag not in ("", EXCEPTIONAL, GROUP)]


def _typed(tags: str) -> list[str]:
    return [" ".join(tag.split()).strip("*_.") for tag in re.split("[,;]", tags.lower())]


def _armor_of(who: Character) -> Armor:
    return Armor(who.armor, who.nature.armor_exceptions)


def _follower(play: Play, name: str) -> Character:
    who = play.find(name)
    if who.leader is None:
        raise Refused(f"{who.name} is nobody's follower.")
    return who


def _members(play: Play, name: str) -> Sequence[Character]:
    named = play.campaign.named(name)
    return named.members if isinstance(named, Group) else [play.find(name)]


def _shared_tags(members: Sequence[Character]) -> list[str]:
    return [tag for tag in members[0].nature.tags if all(tag in each.nature.tags for each in members)]


def _as_it_stands(play: Play, move: Follower) -> dict[str, object]:
    who = play.find(move.name)
    nature, tags = who.nature, _shared_tags(_members(play, move.name))
    words = {"tags": ", ".join(tags), "moves": "; ".join(nature.moves), "armor": str(_armor_of(who))}
    return {**words, "instinct": who.instinct, "cost": nature.cost, "exceptional": nature.exceptional}


@rule(Follower, current=_as_it_stands)
def describe(play: Play, move: Follower) -> None:
    """Changes one follower or a whole group, whose members each keep any tag that is theirs alone.

    Source: NPCs and Followers (Updating followers; Group followers).
    """
    who, named = _follower(play, move.name), play.campaign.named(move.name)
    if given_in(move).keys() == {"name"}:
        raise Refused(f"Say what to change for {named.name}, such as their tags or cost.")
    members = _members(play, move.name)
    shared = _shared_tags(members)
    for each in members:
        if move.tags is not None:
            own = (tag for tag in each.nature.tags if tag not in shared)
            update_nature(play, each, tags=tuple(plain_tags((*_typed(move.tags), *own))))
        _rewrite(play, each, move)
    now = play.now(who)
    if max(len(now.nature.tags), len(now.nature.moves)) > limits.ITEMS:
        raise Refused(f"A follower can have at most {limits.ITEMS} tags, and as many moves.")
    play.say(f"{named.name}: {in_full(now)}", about=who.id)


def _rewrite(play: Play, who: Character, move: Follower) -> None:
    if move.instinct is not None:
        play.update(who, instinct=move.instinct.strip())
    if move.cost is not None:
        update_nature(play, who, cost=move.cost.strip())
    if move.moves is not None:
        update_nature(play, who, moves=tuple(dict.fromkeys(filter(None, map(str.strip, move.moves.split(";"))))))
    if EXCEPTIONAL in _typed(move.tags or ""):
        update_nature(play, who, exceptional=True)
    elif move.exceptional is not None:
        update_nature(play, who, exceptional=move.exceptional)
    if move.armor is not None:
        armor = read_armor(move.armor)
        update_nature(play, play.update(who, armor=armor.value), armor_exceptions=armor.exceptions)
        after_correction(play, who, armor_given=True)


@rule(PayCost)
def strengthen_bond(play: Play, move: PayCost) -> None:
    """When their cost is paid, a follower holds 1 more Loyalty, up to 3. A group shares its Loyalty.

    The table judges whether it was last paid too recently. Source: NPCs and Followers, Strengthen Your Bond.
    """
    who = _follower(play, move.name)
    require_in_play(who)
    if who.loyalty >= pools.MOST_LOYALTY:
        raise Refused(f"{who.acts('holds')} {who.loyalty} Loyalty, and can hold no more.")
    held = pools.gain(play, who, "Loyalty")
    cost = f" ({who.nature.cost})" if who.nature.cost else ""
    play.say(f"Strengthen Your Bond: the cost of {who.acting_name} is paid{cost}. Loyalty: {who.loyalty} → {held}.")


def _tags_told(who: Character) -> str:
    return capital(", ".join((*([EXCEPTIONAL] if who.nature.exceptional else []), *who.nature.tags)))


def _rest_told(who: Character) -> str:
    nature = who.nature
    parts = {
        "Instinct": who.instinct,
        "Cost": nature.cost,
        "Moves": "; ".join(nature.moves),
        "Armor": str(_armor_of(who)) if nature.armor_exceptions else "",
        "Special": "; ".join(map(str, nature.qualities)),
    }
    return " ".join(sentence(f"{label}: {words}") for label, words in parts.items() if words)


def in_full(who: Character) -> str:
    return f"{sentence(_tags_told(who) or 'No tags')} {_rest_told(who)}".strip()


def cards(who: Character) -> Iterator[Card]:
    """One card, which stays folded away until there is something on it."""
    if who.leader is not None:
        name, tags, rest = who.acting_name, _tags_told(who), _rest_told(who)
        pay = [offer(PayCost.info.title, PayCost(name))] if who.loyalty < pools.MOST_LOYALTY else []
        spend = [offer("Spend Loyalty", Spend(name, "loyalty"))] if who.loyalty else []
        change = offer("Tags, instinct and cost", Follower(name, tags=BLANK))
        yield Card("note" if tags or rest else "self", tags or "No tags", rest, (*pay, *spend, change))


def follower_note(who: Character) -> FollowerNote | None:
    if who.leader is None:
        return None
    nature = who.nature
    exceptions = {each.against: each.armor for each in nature.armor_exceptions}
    return FollowerNote(nature.tags, nature.exceptional, nature.cost, nature.moves, exceptions)
