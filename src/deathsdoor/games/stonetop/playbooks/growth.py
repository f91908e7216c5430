"""Moves that raise a number for good: their holder's, or their followers'."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.state import NOT_DOOMED, Pending
from deathsdoor.core.text import series
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.harm.max_hp import add_max_hp
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, State
from deathsdoor.games.stonetop.traits import Trait, traits_of
from deathsdoor.games.stonetop.traits.trait import Button
from deathsdoor.games.stonetop.traits.values import Growth

DICE = ("d4", "d6", "d8", "d10")


def grows(label: str = "Raise a number") -> Button:
    """The button of a move with `growths`, to be pressed each time that the move, or a box of it, is taken."""
    return Button(label, _offer_growth)


def _offer_growth(play: Play, who: Character, trait: Trait) -> None:
    _growers(play, who, trait.growths[0])  # refuses now if there are none
    if len(trait.growths) > 1:
        play.ask(who, Pending(WhichGrowth.id, OnSheet(trait.id)), first=True)
    else:
        _grow(play, who, *trait.growths)


def _growers(play: Play, who: Character, growth: Growth) -> Sequence[Character]:
    """Ruling: the crew is every group follower of theirs."""
    if growth.of != "crew":
        return [who if growth.of == "self" else companion_of(play, who)]
    crew = [each for each in play.party if each.leader == who.id and each.group and each.in_play]
    if not crew:
        raise Refused(f"{who.name} has no crew. Add one.", moves.Add("Crew", max_hp=6, follower_of=who.name, count=6))
    return crew


def companion_of(play: Play, who: Character) -> Character:
    """Ruling: their follower who is Loyal to the End, or else their first that is no part of a group."""
    followers = [each for each in play.party if each.leader == who.id and each.in_play and not each.group]
    if not followers:
        raise Refused(f"{who.name} has no companion. Add one as a follower.", moves.Add("", follower_of=who.name))
    return max(followers, key=lambda each: "loyal-to-the-end" in each.moves)


def _grow(play: Play, who: Character, growth: Growth) -> None:
    grown = {}
    for each in _growers(play, who, growth):
        add_max_hp(play, each, growth.max_hp)
        now = play.update(each, armor=each.armor + growth.armor, damage=_grown_die(each, growth))
        grown[now.acting_name] = f"{now.max_hp} max HP, {now.armor} armor and {damage_of(now).dice} damage"
    for name, numbers in grown.items():
        play.say(f"{name} has {numbers}.")


def _grown_die(who: Character, growth: Growth) -> Attack | None:
    die = damage_of(who)
    if growth.die_up_to and die.dice in DICE[: DICE.index(growth.die_up_to)]:
        return replace(die, dice=DICE[DICE.index(die.dice) + 1])
    return who.damage


class WhichGrowth(Question):
    """Which number a move raises (each has its playbook)."""

    id = "growth"
    holds_while = NOT_DOOMED

    def _moves(self, who: Character, pending: Pending) -> list[Trait]:
        return [trait for trait in traits_of(who) if trait.id == pending.about_as(OnSheet).ref]

    @override
    def prompt(self, campaign: State, who: Character, pending: Pending) -> str:
        return f"What does {who.name}'s {series(move.title for move in self._moves(who, pending))} give?"

    @override
    def options(self, campaign: State, who: Character, pending: Pending) -> Sequence[Option]:
        growths = [
            Option(each.id, each.label, f"{each.label}, for good.")
            for move in self._moves(who, pending)
            for each in move.growths
        ]
        return [*growths, Option("other", "Something else", "No number here changes.")] if growths else []

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        for move in self._moves(who, answer.pending):
            if growth := next((each for each in move.growths if each.id == answer.pick), None):
                _grow(play, who, growth)
            else:
                play.say(f"{who.name}'s {move.title} changes no number here.")
