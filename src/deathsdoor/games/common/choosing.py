"""Answering a pending choice, and choosing a house rule."""

from deathsdoor.core.choices import Answer, Choice, read_answer
from deathsdoor.core.errors import Refused
from deathsdoor.core.play import Book, K, Play
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C, Pending
from deathsdoor.core.text import one_of, series
from deathsdoor.games.common import moves


def pending_for(book: Book, campaign: K, who: C, move: moves.Choose) -> Pending:
    """The pending choice that a `choose` answers."""
    if not who.pending:
        raise Refused(f"{who.name} has no choice to make" + (" any more." if move.key else "."))
    if move.key:
        choices = list(book.choices(campaign, who))
        for pending, choice in zip(who.pending, choices, strict=True):
            if choice.key == move.key:
                return pending
        now = next((f" It is now: {choice.prompt}" for choice in choices if choice.by != "gm"), "")
        raise Refused(f"That choice has changed since it was shown.{now}", moves.Choose(who.name))
    kinds = [pending.kind for pending in who.pending]
    kind = one_of(move.choice or kinds[0], dict.fromkeys(kinds), f"a choice of {who.name}'s")
    return who.pending[kinds.index(kind)]


def _aimed_at(play: Play[K, C], choice: Choice, move: moves.Choose) -> tuple[int, ...]:
    targets = play.find_all(move.on, lambda who: who.name in choice.among)
    if targets and not choice.among:
        raise Refused("There is nobody else whom that answer could fall on, so name nobody.")
    for who in targets:
        if who.name not in choice.among:
            raise Refused(f"That can't fall on {who.name}. It can on {series(choice.among, 'or')}.")
    return tuple(who.id for who in targets)


def _is_the_players(play: Play[K, C], move: moves.Choose) -> bool:
    return not pending_for(play.book, play.campaign, play.find(move.name), move).gm


@rule(moves.Choose, permits=_is_the_players)
def choose(play: Play[K, C], move: moves.Choose) -> None:
    """Answers a choice, unless another that must come first is ahead of it. Play goes on while one waits (ruling)."""
    who, book = play.find(move.name), play.book
    pending = pending_for(book, play.campaign, who, move)
    question = book.questions[pending.kind]
    for earlier in who.pending[: who.pending.index(pending)]:
        if earlier.kind in question.after:
            message = f"{who.name}'s {book.questions[earlier.kind].called} choice comes first."
            raise Refused(message, moves.Choose(who.name, choice=earlier.kind))
    choice = question.put(play.campaign, who, pending)
    picks, text = read_answer(choice, move.options, move.text, typed=not move.key)
    question.answer(play, play.dismiss(who, pending), Answer(pending, picks, text, _aimed_at(play, choice, move)))
    for name in move.also:
        book.apply(play, moves.Choose(name, picks, text, pending.kind))


@rule(moves.Rule)
def set_house_rule(play: Play[K, C], move: moves.Rule) -> None:
    """Changes, for this campaign, a decision that deathsdoor makes where the game is silent (ruling)."""
    book = play.book
    ruling = book.house_rules[one_of(move.name, book.house_rules, f"a house rule of {book.title}")]
    value = one_of(move.value, ruling.values, f"a value of {ruling.name}")
    play.say(f"House rule {ruling.name}: {ruling.of(play.campaign)} → {value}.")
    play.change(house_rules=tuple(sorted({**dict(play.campaign.house_rules), ruling.name: value}.items())))
