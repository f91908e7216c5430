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
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.characters.steps import ask_after_a_level
from deathsdoor.games.stonetop.fights.weapons import DIE_SIZES, damage_of
from deathsdoor.games.stonetop.followers.describing import in_full, retag, update_nature
from deathsdoor.games.stonetop.followers.leading import LOYAL, crew_of
from deathsdoor.games.stonetop.harm.max_hp import add_max_hp
from deathsdoor.games.stonetop.harm.moves import Pool as ChangePool
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.traits import Trait, traits_of
from deathsdoor.games.stonetop.traits.trait import Button
from deathsdoor.games.stonetop.traits.values import Growth

STAT_CAP = 2


def grows(label: str = "Raise a number") -> Button:
    """The button of a move with `growths`, to be pressed each time that the move, or a box of it, is taken."""
    return Button(label, offer_growth)


def offer_growth(play: Play, who: Character, trait: Trait) -> None:
    if not open_growths(who, trait):
        raise Refused(f"{who.name} has had all that {trait.title} can give.")
    _growers(play, who, trait.growths[0])  # refuses now if there are none
    if len(trait.growths) > 1:
        if not who.owes(WhichGrowth.id):
            play.ask(who, Pending(WhichGrowth.id, OnSheet(trait.id)), first=True)
    else:
        _grow(play, who, trait, trait.growths[0])


def marked_boxes(who: Character, trait: Trait) -> list[str]:
    return [box for move, box, _ in who.boxes if move == trait.id]


def open_growths(who: Character, trait: Trait) -> list[Growth]:
    """What a move can still give: one thing for each of its boxes, or for each time that it can be taken."""
    marked = marked_boxes(who, trait)
    if len(marked) >= (trait.boxes or trait.takes):
        return []
    return [
        each
        for each in trait.growths
        if not (each.times and marked.count(each.box or each.id) >= each.times)
        and not (each.stat and getattr(who.stats, each.stat) >= STAT_CAP)
    ]


def _growers(play: Play, who: Character, growth: Growth) -> Sequence[Character]:
    if growth.of != "crew":
        return [who if growth.of == "self" else companion_of(play, who)]
    crew = [each for each in crew_of(play.campaign, who) if each.in_play]
    if not crew:
        raise Refused(f"{who.name} has no crew. Add one.", moves.Add("Crew", max_hp=6, follower_of=who.name, count=6))
    return crew


def companion_of(play: Play, who: Character) -> Character:
    """Ruling: their follower who is Loyal to the End, or else their first that is no part of a group."""
    followers = [each for each in play.party if each.leader == who.id and each.in_play and not each.group]
    if not followers:
        raise Refused(f"{who.name} has no companion. Add one as a follower.", moves.Add("", follower_of=who.name))
    return max(followers, key=lambda each: LOYAL in each.moves)


def _grow(play: Play, who: Character, trait: Trait, growth: Growth, words: str = "") -> None:
    who = play.update(who, boxes=(*who.boxes, (trait.id, growth.box or growth.id, who.level)))
    if growth.stat:
        score = getattr(who.stats, growth.stat) + 1
        play.update(who, stats=replace(who.stats, **{growth.stat: score}))
        play.say(f"{who.name}'s {growth.stat.upper()} is now {score:+}.")
    elif growth.max_stock:
        if not pools.widen_pouch(play, who, growth.max_stock):
            way = ChangePool(who.name, "Stock", max=3 + growth.max_stock)
            raise Refused(f"{who.name}'s sheet has no max Stock to raise.", way)
    elif growth.max_hp or growth.armor or growth.die_up_to:
        _toughen(play, who, growth)
    elif growth.picks:
        play.say(f"{who.name}'s crew gains {growth.picks} tags.")
        ask_after_a_level(play, who)
    elif growth.of != "self":
        _distinguish(play, who, growth, words)
    else:
        play.say(f"{who.name}'s {trait.title} changes no number here.")
    if trait.boxes:
        levels = series(str(level) for move, _, level in who.boxes if move == trait.id)
        play.say(f"That is {len(marked_boxes(who, trait))} of its {trait.boxes} boxes, marked at level {levels}.")


def _toughen(play: Play, who: Character, growth: Growth) -> None:
    grown = {}
    for each in _growers(play, who, growth):
        add_max_hp(play, each, growth.max_hp)
        now = play.update(each, armor=each.armor + growth.armor, damage=_grown_die(each, growth))
        grown[now.acts("has")] = f"{now.max_hp} max HP, {now.armor} armor and {damage_of(now).dice} damage"
    for they_have, numbers in grown.items():
        play.say(f"{they_have} {numbers}.")


def _distinguish(play: Play, who: Character, growth: Growth, words: str) -> None:
    grown = {}
    for each in _growers(play, who, growth):
        nature = retag(play, each, filter(None, [growth.tag])).nature
        gifts = (*nature.moves, *filter(None, [words]))
        grown[each.acting_name] = update_nature(
            play, each, exceptional=nature.exceptional or growth.exceptional, moves=gifts
        )
    for name, now in grown.items():
        play.say(f"{name}: {in_full(now)}")


def _grown_die(who: Character, growth: Growth) -> Attack | None:
    die = damage_of(who)
    if growth.die_up_to and die.dice in DIE_SIZES[: DIE_SIZES.index(growth.die_up_to)]:
        return replace(die, dice=DIE_SIZES[DIE_SIZES.index(die.dice) + 1])
    return who.damage


class WhichGrowth(Question):
    """Which number a move raises (each has its playbook)."""

    id = "growth"
    text_label = "What can it do?"
    leads_the_sheet = True
    holds_while = NOT_DOOMED

    def _moves(self, who: Character, pending: Pending) -> list[Trait]:
        return [trait for trait in traits_of(who) if trait.id == pending.about_as(OnSheet).ref]

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"What does {who.name}'s {series(move.title for move in self._moves(who, pending))} give?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        growths = (each for move in self._moves(who, pending) for each in open_growths(who, move))
        return [Option(each.id, each.label, text="required" if each.in_words else "") for each in growths]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        for move in self._moves(who, answer.pending):
            _grow(play, who, move, next(each for each in move.growths if each.id == answer.pick), answer.text)
