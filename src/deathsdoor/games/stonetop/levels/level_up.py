"""Level Up: its cost, the new move, and what an even level brings."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.characters.steps import ask_after_a_level
from deathsdoor.games.stonetop.levels import taking
from deathsdoor.games.stonetop.levels.moves import FillIn, LevelUp
from deathsdoor.games.stonetop.levels.xp import XP, xp_for_level, xp_of
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import Learning
from deathsdoor.games.stonetop.traits import TRAITS, Trait, move_named

OFF_THE_LIST = Option(
    "other",
    "Something else",
    "From an insert, or one that the whole table agrees to. Edit the sheet to add it.",
)


def _obstacle(who: Character) -> str:
    if who.leader is not None:
        return f"{who.name} is a follower, and followers have no levels."
    if who.condition in ("dying", "doomed"):
        return f"{who.name} is {who.condition}, and Level Up takes a quiet time at home."
    if who.owes(NewMove.id, taking.StatToRaise.id, NewInvocation.id):
        return f"{who.name} still has a choice to make for level {who.level}."
    if not pools.can_pay(who, XP, xp_for_level(who)):
        return f"Level {who.level + 1} takes {xp_for_level(who)} XP, and {who.name} has {xp_of(who)}."
    return ""


def level_up_offers(who: Character) -> Iterator[Offer]:
    if not _obstacle(who):
        yield offer(f"Level Up ({xp_for_level(who)} XP)", LevelUp(who.name))


@rule(LevelUp)
def level_up(play: Play, move: LevelUp) -> None:
    """6 + twice their level in XP buys a level, and a move whose requirements they then meet.

    An even level adds 1 to a pouch's max Stock, and gives one who Invokes a new Invocation. The table judges whether
    they have had a quiet time at home. Source: Homefront, Level Up.
    """
    who = play.find(move.name)
    require_in_play(who)
    if obstacle := _obstacle(who):
        raise Refused(obstacle)
    play.say(f"Level Up: {who.name} reaches level {who.level + 1}.", about=who.id)
    pools.pay(play, who, XP, xp_for_level(who))
    who = play.update(who, level=who.level + 1)
    if move.move:
        _learn(play, who, _allowed(who, move_named(move.move)), Learning(who.level))
    else:
        play.ask(who, Pending(NewMove.id, Learning(who.level)))
    if move.stat:
        _answer(play, who, taking.StatToRaise.id, move.stat, "Only Improved Stat and Superior Stat raise a stat.")
    if move.invocation:
        unasked = "An Invocation comes at an even level, to one who Invokes, once the new move is chosen."
        _answer(play, who, NewInvocation.id, move.invocation, unasked)


def _allowed(who: Character, trait: Trait) -> Trait:
    correction = moves.Set(who.name, moves=(trait.id,))
    if trait.sort != "move":
        raise Refused(f"{trait.title} is {'a background' if trait.sort == 'background' else 'an Invocation'}.")
    if who.playbook and not trait.is_in(who.playbook):
        raise Refused(f"{trait.title} isn't in {who.name}'s playbook. If the table agrees, write it in.", correction)
    if reason := taking.why_not(who, trait):
        raise Refused(reason)
    return trait


def _answer(play: Play, who: Character, kind: str, words: str, unasked: str) -> None:
    if not play.now(who).owes(kind):
        raise Refused(unasked)
    play.book.apply(play, moves.Choose(who.name, (words,), choice=kind))


def _learn(play: Play, who: Character, trait: Trait, learning: Learning) -> None:
    taking.take_move(play, who, trait)
    if learning.level:
        taking.grow_with(play, who, trait)
    if trait.borrows_from:
        play.ask(who, Pending(NewMove.id, replace(learning, borrowed_by=trait.id)), first=True)
    else:
        _finish(play, play.now(who), learning.level)


def catch_up(play: Play, who: Character, trait: Trait) -> None:
    """They take a move that their sheet is short of, and no level comes with it."""
    _learn(play, who, trait, Learning(0))


def _finish(play: Play, who: Character, level: int) -> None:
    """These follow the move, since it may be what gives them a pouch, or lets them Invoke."""
    if not level:
        return
    if level % 2 == 0:
        if not pools.widen_pouch(play, who, 1) and (pools.pool_of(who, "Stock") or who.playbook == "blessed"):
            play.say(f"{who.name}'s pouch holds 1 more Stock.")
        if taking.invokes(who) and taking.open_invocations(who):
            play.ask(who, Pending(NewInvocation.id))
    ask_after_a_level(play, who)
    changes = (offer(f"Change the {step}", FillIn(who.name, (step,))) for step in ("instinct", "look"))
    play.hint(f"Do {who.name}'s instinct and look still fit?", *changes)


class NewMove(Question):
    """The move that a level gives, or that another move borrows from other playbooks (Homefront: Level Up)."""

    id = "new-move"
    leads_the_sheet = True

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        if borrower := TRAITS.get(pending.about_as(Learning).borrowed_by):
            return f"Which move does {borrower.title} give {who.name}?"
        return f"Level {who.level}: which move does {who.name} take?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        open_moves = taking.open_moves(who, TRAITS.get(pending.about_as(Learning).borrowed_by))
        return [*(taking.as_option(who, trait) for trait in open_moves), OFF_THE_LIST]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        learning = answer.pending.about_as(Learning)
        if answer.pick == OFF_THE_LIST.id:
            play.say(f"{who.name} takes a move from outside the list, to be written on the sheet.")
            _finish(play, who, learning.level)
        else:
            _learn(play, who, TRAITS[answer.pick], learning)


class NewInvocation(Question):
    """One who Invokes learns another Invocation at each even level (the Invocations insert)."""

    id = "new-invocation"
    known_as = "Invocation"
    asks = "Which Invocation does {who} learn?"
    leads_the_sheet = True

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [taking.as_option(who, trait) for trait in taking.open_invocations(who)]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        taking.take_move(play, who, TRAITS[answer.pick])
