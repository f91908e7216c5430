"""Pressing a thread: what the GM does with it, and what that leaves to the player."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Pending, Wound
from deathsdoor.core.text import capital, fold, sentence
from deathsdoor.games.common.blows import blow_of
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.common.wounds import all_about, kind_named
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.gm import suggestions
from deathsdoor.games.stonetop.gm.moves import Defy, Press
from deathsdoor.games.stonetop.gm.threads import Thread, change_thread, find_thread, threads_of
from deathsdoor.games.stonetop.harm.afflictions import HARMS_AS
from deathsdoor.games.stonetop.harm.damage import strike
from deathsdoor.games.stonetop.harm.debilities import debility_named, effect_of, mark_debility
from deathsdoor.games.stonetop.harm.hp import is_able, require_able
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.recovery.supplies import spend_supplies
from deathsdoor.games.stonetop.rolls import STATS, check_for, roll_check, stat_named
from deathsdoor.games.stonetop.state import DEBILITIES, Character, Mark, StonetopState
from deathsdoor.games.stonetop.state.questions import Pressed
from deathsdoor.games.stonetop.traits import Check


@rule(Press)
def press(play: Play, move: Press) -> None:
    """The GM brings a thread back with a GM move (Harm and Healing: problematic wounds), and it is idle no more.

    It can cost HP or supplies, worsen, mark or offer a debility, or call for Defy Danger.
    """
    who = play.find(move.name)
    thread = change_thread(play, find_thread(who, move.thread), idle=0)
    if move.defy or move.danger:
        require_able(who)
    if move.offer:
        require_not_doomed(who)
        if (price := debility_named(move.offer)) in who.debilities:
            raise Refused(f"{who.name} is {price} already, and can't pay that price again. Offer another debility.")
    suggestions.suggestions(play.decks, thread, 1)  # turns the decks over, so that the next suggestions are new ones
    with _telling_of(play, who, thread):
        named = f"{who.name}: {thread.text}"
        play.say(f"{move.say} ({named})" if move.say else sentence(f"It comes back on {named}"), secret=thread.secret)
        _take_its_toll(play, thread, move)
        if move.offer:
            price = debility_named(move.offer)
            play.say(f"{who.name} can go ahead and be {price}, or think better of it.")
            _put_to_the_player(play, thread, Price.id, move, Pressed(thread.candidate.ref, price=price))
        if move.defy or move.danger:
            _call_for_a_roll(play, thread, move)


def _telling_of(play: Play, who: Character, thread: Thread | None) -> AbstractContextManager[None]:
    return all_about(play, who, thread.source) if thread and isinstance(thread.source, Wound) else nullcontext()


def _take_its_toll(play: Play, thread: Thread, move: Press) -> None:
    who = thread.who
    if move.worsen or move.kind:
        _worsen(play, thread, move)
    if move.damage:
        blow = moves.Damage(who.name, move.damage, ignores_armor=True, tags=(_harms_as(thread), "spirit"))
        strike(play, play.now(who), blow_of(blow, play.campaign)._replace(notes=(), unexplained=thread.secret))
    if move.supplies:
        spend_supplies(play, who, move.supplies)
    if move.debility:
        mark_debility(play, who, debility_named(move.debility))


def _harms_as(thread: Thread) -> str:
    """The tag on a pressed thread's damage, which decides who is proof against it (ruling)."""
    source = thread.source
    return HARMS_AS.get(source.kind, "other") if isinstance(source, Wound) and source.state != "permanent" else "other"


def _worsen(play: Play, thread: Thread, move: Press) -> None:
    who, source = thread.who, thread.source
    text = move.worsen if fold(move.worsen) else thread.text
    if isinstance(source, Wound):
        reopens = source.state == "stabilized"
        state, verb = ("open", "opens again and worsens") if reopens else (source.state, "worsens")
        kind = kind_named(move.kind or source.kind)
        change_thread(play, thread, text=text, kind=kind, state=state, never_heals=not source.can_heal)
        play.say(sentence(f"{who.name}'s wound {verb}: {text}"), secret=source.secret)
    elif isinstance(source, Mark) and not move.kind:
        change_thread(play, thread, text=text)
        play.say(sentence(f"{who.name}'s mark deepens: {text}"))
    else:
        raise Refused(f"A {thread.kind} can't worsen in that way. Say what happens instead.")


def _call_for_a_roll(play: Play, thread: Thread, move: Press) -> None:
    who = thread.who
    if play.now(who).condition != who.condition:
        play.say(f"{who.name} is down before there is any danger to defy.")
    elif move.defy:
        roll_check(play, who, Check(_defying(thread), stat_named(move.defy, "nothing"), frozenset({thread.kind})))
    else:
        play.say(f"{who.name} must Defy Danger.")
        _put_to_the_player(play, thread, Danger.id, move, Pressed(thread.candidate.ref, (thread.kind,)))


def _defying(thread: Thread | None) -> str:
    return f"Defy Danger over “{thread.text}”" if thread and not thread.secret else "Defy Danger"


def _put_to_the_player(play: Play, thread: Thread, kind: str, move: Press, about: Pressed) -> None:
    """The choice holds nothing of a secret wound, not even which it is."""
    pending = Pending(kind, replace(about, ref="")) if thread.secret else Pending(kind, about, text=move.say)
    play.ask(thread.who, pending)


def _pressed(who: Character, pending: Pending) -> Thread | None:
    """The thread that a choice came of, if it is known and still there."""
    return next((thread for thread in threads_of(who) if thread.candidate.ref == pending.about_as(Pressed).ref), None)


@rule(Defy)
def defy(play: Play, move: Defy) -> None:
    """The player rolls a Defy Danger that was called for, with whichever stat fits (Player Moves: Defy Danger)."""
    who = play.find(move.name)
    if not who.owes(Danger.id):
        raise Refused(f"Nobody has called on {who.name} to Defy Danger.", moves.Roll(who.name, ""))
    called = who.waiting(Danger.id)[0]
    thread, who = _pressed(who, called), play.dismiss(who, called)
    with _telling_of(play, who, thread):
        check = check_for(play, who, _defying(thread), stat_named(move.stat, "nothing"), move)
        check.tags |= set(called.about_as(Pressed).tags)
        roll_check(play, who, check, move)


class PressQuestion(Question):
    """What a pressed thread leaves to the player, put after the GM's own words."""

    ends_with_scene = True

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        question = super().prompt(campaign, who, pending)
        return f"{sentence(pending.text)} {question}" if pending.text else question


class Danger(PressQuestion):
    """A pressed thread's Defy Danger waits for the player, who may back down instead (Player Moves: Defy Danger)."""

    id = "danger"
    asks = "How does {who} Defy Danger?"
    listed = (Option("back-down", "Back down", "No roll. The GM says what that costs."),)

    @override
    def fits(self, who: Character) -> bool:
        return is_able(who)

    @override
    def otherwise(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Offer]:
        if who.leader is not None:
            return [offer("Roll Defy Danger", Defy(who.name, "nothing"))]
        return [offer(f"{stat.upper()} {getattr(who.stats, stat):+}", Defy(who.name, stat)) for stat in STATS]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        play.say(f"{who.name} backs down, and makes no roll. The GM says what comes of that.")


class Price(PressQuestion):
    """The GM tells the consequences, and asks: the player takes the debility, or doesn't go ahead.

    One that is marked already can't be taken (Running the Game: Your GM moves; Harm and Healing: Marking Debilities).
    """

    id = "price"
    holds_while = NOT_DOOMED
    asks = "Does {who} pay that price?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        if price := next((debility for debility in DEBILITIES if debility == pending.about_as(Pressed).price), None):
            take = Option("take", f"Go ahead, and be {price}", sentence(capital(effect_of(price))))
            leave = Option("leave", "Think better of it", "Nothing is marked. Say what you do instead.")
            return (leave,) if price in who.debilities else (take, leave)
        return ()

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "take":
            play.say(f"{who.name} goes ahead, and pays the price.")
            mark_debility(play, who, debility_named(answer.pending.about_as(Pressed).price))
        else:
            play.say(f"{who.name} thinks better of it.")
