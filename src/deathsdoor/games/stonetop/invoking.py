"""Moves that count only when their holder says so: those that are offered, and states."""

from collections.abc import Container, Iterable

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import listed, quoted, series
from deathsdoor.games import game_of
from deathsdoor.games.common.conditions import require_in_play, require_not_doomed
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.harm.hp import pay_hp, regain_rolled
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.harm.moves import State
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import DEBILITIES, NOTHING, Character, Unfolding, Upshot
from deathsdoor.games.stonetop.traits import TRAITS, Cost, Trait, move_named, trait_among, traits_of, traits_over
from deathsdoor.games.stonetop.upshots import DEBILITY, bring_about, mark_any_debility


def held_move(who: Character, word: str) -> Trait:
    """One of a character's moves, by its id or its title, or the start of either."""
    if found := trait_among(traits_of(who), word):
        return found
    raise Refused(f"{who.name} doesn't have {move_named(word).title}.")


def pay_cost(play: Play, who: Character, cost: Cost, title: str, uses: Container[str] = ()) -> None:
    """`uses` holds the moves that are invoked, of which one may pay in the pool's place."""
    if cost.pool:
        amount = cost.amount - sum(trait.pays_for == cost.pool for trait in traits_of(who) if trait.id in uses)
        if amount > 0:
            pools.pay(play, who, cost.pool, amount, title)
    if cost.hp:
        pay_hp(play, who, parse(cost.hp), title)
    if cost.debility:
        if not _has_a_debility_to_mark(play.now(who)):
            raise Refused(f"That costs a debility, and {who.name} has none left to mark.")
        mark_any_debility(play, who, title or "that")
    if cost.consequence_of:
        bring_about(play, who, Unfolding(title, Upshot(arcanum=("consequence",)), cost.consequence_of))


def _has_a_debility_to_mark(who: Character) -> bool:
    return len(who.debilities) + len(who.waiting(DEBILITY)) < len(DEBILITIES)


def play_upshot(play: Play, who: Character, trait: Trait, upshot: Upshot) -> None:
    if upshot != NOTHING:
        bring_about(play, who, Unfolding(trait.title, upshot, trait.arcanum))


def can_pay(who: Character, cost: Cost) -> bool:
    if cost.debility and not _has_a_debility_to_mark(who):
        return False
    return not cost.pool or pools.can_pay(who, cost.pool, cost.amount)


def invoke(play: Play, who: Character, words: Iterable[str], move: Move, made: str = "") -> frozenset[str]:
    """Pays for the offered moves that a command names, and gives their ids. `made` is the move that it rolls."""
    named = (trait_among(traits_over(play.campaign, who), word) or held_move(who, word) for word in listed(words))
    invoked = list(dict.fromkeys(named))
    for trait in invoked:
        if not (trait.goes_with(type(move)) or made in trait.offered_on):
            raise Refused(_not_on(play, trait), State(who.name, trait.id) if trait.when == "state" else None)
        pay_cost(play, who, trait.cost, trait.title)
        take_effect(play, who, trait)
    return frozenset(trait.id for trait in invoked)


def take_effect(play: Play, who: Character, trait: Trait) -> None:
    """What comes at once of a move that has been invoked or turned on, and paid for."""
    change_max_hp(play, who, trait.max_hp)
    if trait.heals:
        require_not_doomed(play.now(who))
        regain_rolled(play, who, parse(trait.heals), trait.title)
    play_upshot(play, who, trait, trait.does)
    trait.invoked(play, play.now(who))


def counts_now(who: Character, trait: Trait) -> bool:
    """Whether one of their own traits is in force with nothing invoked."""
    return trait.when == "always" or trait.id in who.states


def _not_on(play: Play, trait: Trait) -> str:
    if trait.offered_on:
        commands = game_of(play.campaign).commands
        titles = (commands[name].info.title if name in commands else TRAITS[name].title for name in trait.offered_on)
        return f"{trait.title} goes with {series(map(quoted, dict.fromkeys(titles)), 'or')}."
    kinds = {"state": "is a state, which is turned on", "reaction": "is a reaction, made after the blow"}
    return f"{trait.title} {kinds.get(trait.when, 'needs no invoking')}."


@rule(State)
def switch_state(play: Play, move: State) -> None:
    """Turns a state on, at its cost, or off. It lasts until the player or the GM says otherwise (ruling)."""
    who = play.find(move.name)
    require_in_play(who)
    trait = held_move(who, move.move)
    if trait.when != "state":
        raise Refused(f"{trait.title} isn't a state.")
    if (trait.id in who.states) != move.off:
        play.say(f"{who.name}'s {trait.title} is {'off' if move.off else 'on'} already.")
    elif move.off:
        play.say(f"{who.name}'s {trait.title} is off.")
        change_max_hp(play, play.update(who, states=tuple(id for id in who.states if id != trait.id)), -trait.max_hp)
        play_upshot(play, who, trait, trait.ends)
        trait.turned_off(play, play.now(who), move)
    else:
        play.say(f"{who.name}'s {trait.title} is on. {trait.reminder}")
        pay_cost(play, play.update(who, states=(*who.states, trait.id)), trait.cost, trait.title)
        take_effect(play, who, trait)
