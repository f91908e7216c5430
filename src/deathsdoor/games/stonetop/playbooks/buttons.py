"""The buttons on a trait's card, and the command that plays a move with no command of its own."""

from collections.abc import Iterator
from typing import Annotated

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import BLANK, FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common import fields as f
from deathsdoor.games.stonetop import boons, pools
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.harm.debilities import ask_debility
from deathsdoor.games.stonetop.harm.hp import require_able
from deathsdoor.games.stonetop.harm.moves import Spend, State
from deathsdoor.games.stonetop.invoking import can_pay, held_move, invoke, pay_cost, take_effect
from deathsdoor.games.stonetop.making.offers import card_rolls
from deathsdoor.games.stonetop.own_moves.moves import RESULT_NAMES, OwnResult
from deathsdoor.games.stonetop.own_moves.moves import OwnMove as WriteOwnMove
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.rolls import earn_xp
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Cost, Trait, traits_of
from deathsdoor.games.stonetop.traits.trait import Button
from deathsdoor.games.stonetop.traits.values import so_many


class Use(Move, frozen=True):
    """Use a move that is one button on its card, such as Unfettered."""

    info = MoveInfo("Use a move", SECTION, players=True, rolls=True)

    name: f.Who
    move: Annotated[str, FieldInfo("Which move", "MOVE", of="button-move")]
    use: s.Use = ()


def offers_of(who: Character, trait: Trait) -> Iterator[Offer]:
    """Every button on a trait's card."""
    yield from card_rolls(who, trait)
    if trait.can_be_flipped(who):
        on = trait.id in who.states
        label = f"End {trait.title}" if on else trait.cost.added_to(f"Begin {trait.title}")
        yield offer(label, State(who.name, trait.id, off=on))
    if button := trait.button:
        if can_pay(who, button.cost) and (not button.shown or button.shown(who)):
            yield offer(button.cost.added_to(button.label), Use(who.name, trait.id))
        for way in traits_of(who) if button.cost.pool else ():
            if way.pays_for == button.cost.pool and can_pay(who, way.cost):
                yield offer(way.cost.added_to(button.label), Use(who.name, trait.id, (way.id,)))
    elif is_used_alone(trait):
        yield offer(trait.cost.added_to("Use it"), Use(who.name, trait.id))
    for label, pool, on_what in trait.spendings:
        if pools.held(who, pool):
            yield offer(Cost(pool).added_to(label), Spend(who.name, pool, on=on_what))
    yield from trait.offers(who)
    if trait.sort == "own":
        yield offer("Change it", WriteOwnMove(who.name, trait.title, text=BLANK))
        for result in _results_for(trait):
            yield offer(f"Set its {RESULT_NAMES[result]}", OwnResult(who.name, trait.title, result, text=BLANK))


def _results_for(trait: Trait) -> list[str]:
    """The results that an own move has room for."""
    results = ["strong", "weak", "miss"] if trait.roll else [] if trait.when == "always" else ["use"]
    return [*results, "end"] if trait.when == "state" else results


def is_used_alone(trait: Trait) -> bool:
    """Whether `use` plays it: it has a button, or is offered and goes with no other command."""
    return bool(trait.button) or (trait.when == "offered" and not (trait.offered_on or trait.skips_door))


def fills(label: str, pool: str, amount: int = 2) -> Button:
    """A button that holds so much of a pool."""

    def press(play: Play, who: Character, trait: Trait) -> None:
        play.say(f"{who.name} holds {so_many(pools.hold(play, who, pool, amount), pool)}.")

    return Button(label, press, shown=lambda who: pools.held(who, pool) < amount)


def earns(label: str, pool: str) -> Button:
    """A button that adds 1 to a pool."""

    def press(play: Play, who: Character, trait: Trait) -> None:
        play.say(f"{who.name} holds {so_many(pools.gain(play, who, pool) or 0, pool)}.")

    return Button(label, press)


def marks_xp(label: str, *, once_a_night: bool = False) -> Button:
    def press(play: Play, who: Character, trait: Trait) -> None:
        if once_a_night:
            if trait.id in who.used_tonight:
                raise Refused(f"{who.name} has had {trait.title}'s XP tonight.")
            play.update(who, used_tonight=(*who.used_tonight, trait.id))
        play.say(earn_xp(play, who).strip())

    return Button(label, press)


def ends_it(label: str, told: str) -> Button:
    """A button that ends a boon. `told` is its line in the story, where `{who}` stands for the name."""

    def press(play: Play, who: Character, trait: Trait) -> None:
        boons.end_all(play, who, trait.id)
        play.say(told.format(who=who.name))

    return Button(label, press)


def for_a_debility(label: str) -> Button:
    """A button that does something in the story, for a debility of the player's choice."""

    def has_one_to_mark(who: Character) -> bool:
        return can_pay(who, Cost(debility=True))

    def press(play: Play, who: Character, trait: Trait) -> None:
        if not has_one_to_mark(who):
            raise Refused(f"{trait.title} costs a debility, and {who.name} has none left to mark.")
        ask_debility(play, who, trait.title)

    return Button(label, press, Cost(other="a debility"), has_one_to_mark)


@rule(Use)
def use(play: Play, move: Use) -> None:
    """Pays for a move, and plays it (the playbooks)."""
    who = play.find(move.name)
    trait = held_move(who, move.move)
    if not is_used_alone(trait):
        raise Refused(f"{trait.title} isn't played by itself. {trait.reminder}")
    if not (trait.while_dying and who.condition == "dying"):
        require_able(who)
    play.say(f"{who.name} uses {trait.title}.")
    cost = trait.button.cost if trait.button else trait.cost
    if move.use and not cost.pool:
        raise Refused(f"{trait.title} spends nothing that another move could pay for.")
    pay_cost(play, who, cost, trait.title if cost.debility else "", invoke(play, who, move.use, move))
    if not trait.button:
        take_effect(play, who, trait)
    elif trait.button.press:
        trait.button.press(play, play.now(who), trait)
