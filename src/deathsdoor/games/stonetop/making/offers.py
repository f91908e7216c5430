"""Which moves a character can roll by name, with which stats, and the buttons for them."""

from collections.abc import Iterator

from deathsdoor.core.cards import Card
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.text import capital
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.harm.hp import is_able
from deathsdoor.games.stonetop.harm.moves import Pool as ChangePool
from deathsdoor.games.stonetop.invoking import can_pay
from deathsdoor.games.stonetop.making.basic import BASIC, ORDER_FOLLOWERS, PREPARATION, STEADING
from deathsdoor.games.stonetop.making.moves import Make
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import TRAITS, Trait, traits_of
from deathsdoor.games.stonetop.traits.printed import Rider

BETWEEN_PLAYERS = ("persuade-a-pc", "interfere")

_SEASONS = "Seasons Change"


def rollable(who: Character) -> list[Trait]:
    """The moves that anyone has, and then their own."""
    anyones = (trait for trait in TRAITS.values() if trait.sort == "basic")
    return [*anyones, *(trait for trait in traits_of(who) if trait.roll or trait.rolled_by)]


def riders_on(who: Character, move: str) -> list[Rider]:
    return [rider for trait in traits_of(who) for rider in trait.riders if move in rider.on]


def stats_for(who: Character, trait: Trait) -> tuple[str, ...]:
    """A move's own stats, and then any that their other moves allow. A follower has none."""
    if who.leader is not None or not trait.roll:
        return ("nothing",)
    return tuple(dict.fromkeys((*trait.roll.stats, *(each.stat for each in riders_on(who, trait.id) if each.stat))))


def roll_offer(who: Character, trait: Trait, label: str = "", use: tuple[str, ...] = ()) -> Offer:
    """It opens a form where there is a stat to pick, or a number from the paper sheet to give."""
    has_choice = trait.roll and (trait.roll.bonus_is or (len(trait.roll.stats) > 1 and who.leader is None))
    return offer(label or trait.title, Make(who.acting_name, trait.id, BLANK if has_choice else "", use=use))


def card_rolls(who: Character, trait: Trait) -> Iterator[Offer]:
    """The rolls on a move's card: its own, a boost for a friend's, and each move that it sways or gives a stat."""
    if trait.roll:
        stat = trait.roll.stats[0]
        yield roll_offer(who, trait, trait.roll.cost.added_to("Roll" if stat == "nothing" else f"Roll +{stat.upper()}"))
    if "roll" not in trait.offered_on:  # one that goes with any roll is a switch beside the stats
        for basic in (TRAITS[id] for id in trait.offered_on if id in TRAITS and TRAITS[id].roll):
            yield roll_offer(who, basic, use=(trait.id,))
    if "others" in trait.boosts and can_pay(who, trait.cost):
        yield offer(trait.cost.added_to("+1 to a friend's roll"), moves.Boost("", use=trait.id))
    for rider in trait.riders:
        for other in (each for each in rollable(who) if rider.stat and each.id in rider.on):
            yield offer(f"{other.title} +{rider.stat.upper()}", Make(who.name, other.id, rider.stat))


def common_cards(who: Character) -> Iterator[Card]:
    """The moves that anyone has, as cards. Those of a fight, and Forage, have buttons elsewhere."""
    if not is_able(who):
        return
    if who.leader is not None:
        orders = tuple(roll_offer(who, trait) for trait in BASIC if trait.id not in BETWEEN_PLAYERS)
        yield Card("self", ORDER_FOLLOWERS.title, "The tags that you have tapped count for these too.", orders)
        return
    defy, *basic = BASIC
    yield Card("move", "Basic moves", "", tuple(roll_offer(who, trait) for trait in basic))
    ways = (offer(f"{stat.upper()} {score:+}", Make(who.name, defy.id, stat)) for stat, score in who.scores.items())
    yield Card("move", defy.title, defy.reminder, tuple(ways))
    bolster = offer("Bolster: hold 1 Preparation", ChangePool(who.name, PREPARATION.title, add=1))
    seasons = [trait for trait in STEADING if trait.title.startswith(_SEASONS)]
    steading = (roll_offer(who, trait) for trait in STEADING if trait not in seasons)
    yield Card("move", "Homefront", "", (*steading, bolster))
    changes = (roll_offer(who, trait, capital(trait.title.removeprefix(f"{_SEASONS}: "))) for trait in seasons)
    yield Card("move", _SEASONS, "", tuple(changes))
