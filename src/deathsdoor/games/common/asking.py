"""Asking the GM: a player's way past a refusal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, get_args

import msgspec

from deathsdoor.core.choices import Answer, Option, Question
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, Offer, fields_of, is_roll, offer
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import is_ref, ref
from deathsdoor.core.rolls import aside
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C, CampaignState, Character, Condition, Pending
from deathsdoor.core.text import fold, sentence, series
from deathsdoor.games import game_of
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Requested
from deathsdoor.games.interface.game import AnyGame

_NEVER_ASKED_FOR = (moves.Ask, moves.Choose, moves.Undo, moves.Redo, moves.Boost, moves.Night)
"""These act on the journal or on a choice, so an answer to a choice can't play them."""


def can_be_asked_for(move: Move) -> bool:
    return not isinstance(move, _NEVER_ASKED_FOR) and not offer("", move).blanks


def request_for(who: Character, move: Move) -> moves.Ask:
    return moves.Ask(who.name, msgspec.json.encode(move).decode())


def to_come_round(play: Play[K, C], who: Character) -> Iterator[Offer]:
    """A button for a player whose character is out, since waking is the GM's say."""
    if who.condition == "out" and not (play.by_gm or who.owes(Request.id)):
        yield offer("Ask to come round", request_for(who, moves.Wake(ref(who))))


def requested_move(game: AnyGame, text: str) -> Move | None:
    """The move in a request; None if it has none that could be granted."""
    with suppress(msgspec.DecodeError, KeyError, RecursionError):
        data = msgspec.json.decode(text, type=dict[str, Any])
        move = msgspec.convert(data, game.commands[str(data.get("do"))])
        return move if can_be_asked_for(move) else None
    return None


def in_words(campaign: CampaignState[Any], move: Move) -> str:
    """A move with every field that it sets, so that the GM knows all that a yes would do."""
    return move.info.title + aside(*_fields_in_words(campaign, move))


def _fields_in_words(campaign: CampaignState[Any], move: Move) -> Iterator[str]:
    game = game_of(campaign)
    who = _subject(campaign, move)
    for field in fields_of(type(move)):
        value, label = getattr(move, field.name), game.field_label(field)
        if value == field.default:
            continue
        if label[1:2].islower():  # so that HP keeps its capitals
            label = label[0].lower() + label[1:]
        if isinstance(value, bool):
            yield label if value else f"{label}: no"
        elif isinstance(value, dict):
            yield f"{label}: " + series(f"{stat.upper()} {score:+}" for stat, score in value.items())
        else:
            known = {each.ref: each.label for each in game.candidates(campaign, field.info.of, who)}
            items = map(str, value if isinstance(value, tuple) else [value])
            words = series(known.get(item, "something gone" if is_ref(item) else item) for item in items)
            yield words if field.info.argument else f"{label}: {words}"


def _subject(campaign: CampaignState[Any], move: Move) -> Character | None:
    return next((who for who in campaign.characters if getattr(move, "name", "") in (who.name, ref(who))), None)


@rule(moves.Ask)
def ask(play: Play[K, C], move: moves.Ask) -> None:
    """A player asks for a move that is not theirs, or about a refusal. It replaces their last request (ruling)."""
    who, wanted = play.find(move.name), requested_move(game_of(play.campaign), move.move)
    if move.move and not wanted:
        raise Refused("That isn't a move that can be asked for.")
    if not (wanted or fold(move.why)):
        raise Refused(f"Say what {who.name} asks for.")
    who = play.dismiss_all(who, Request.id)
    play.ask(who, Pending(Request.id, Requested(move.move), gm=True, text=move.why))
    play.say(_asks(play.campaign, who, wanted))


def _asks(campaign: CampaignState[Any], who: Character, wanted: Move | None, *, in_full: bool = False) -> str:
    if not wanted:
        return f"{who.name} asks for a ruling."
    if wanted in (moves.Wake(ref(who)), moves.Wake(who.name)):
        return f"{who.name} asks to come round."
    fields = aside(*_fields_in_words(campaign, wanted)) if in_full else ""
    return f"{who.name} asks the {game_of(campaign).gm_title} to allow “{wanted.info.title}”{fields}."


def _wanted(campaign: CampaignState[Any], pending: Pending) -> Move | None:
    return requested_move(game_of(campaign), pending.about_as(Requested).move)


class Request(Question[Any, Character]):
    """The GM grants a request, which makes its move, or turns it down. A roll goes back to the player (ruling)."""

    id = "request"
    holds_while = get_args(Condition)

    @override
    def prompt(self, campaign: CampaignState[Any], who: Character, pending: Pending) -> str:
        what = _asks(campaign, who, _wanted(campaign, pending), in_full=True)
        return f"{what} {sentence(pending.text)}" if pending.text else what

    @override
    def options(self, campaign: CampaignState[Any], who: Character, pending: Pending) -> Sequence[Option]:
        wanted = _wanted(campaign, pending)
        if not wanted:
            return Option("allow", "I'll see to it", "Nothing changes by itself."), Option("decline", "It stands")
        effect = "They make the roll." if is_roll(type(wanted)) else "It is done at once."
        return Option("allow", "Allow it", effect), Option("decline", "No", "Nothing changes.")

    @override
    def answer(self, play: Play[Any, Character], who: Character, answer: Answer) -> None:
        wanted = _wanted(play.campaign, answer.pending)
        if answer.pick == "decline":
            play.say(f"{who.name}'s request is turned down.")
        elif not wanted:
            play.say(f"{who.name}'s request will be seen to.")
        elif is_roll(type(wanted)):
            play.say(f"{who.name} may make that roll.")
            play.ask(who, Pending(AllowedRoll.id, answer.pending.about), first=True)
        else:
            play.say(f"{who.name}'s request is granted.")
            play.book.apply(play, wanted)


class AllowedRoll(Question[Any, Character]):
    """A roll that the GM has allowed waits for its player's own tap, and so for their own dice (ruling)."""

    id, known_as = "leave", "allowed roll"
    ends_with_scene = True
    asks = "{who} may make the roll that was asked for."

    @override
    def options(self, campaign: CampaignState[Any], who: Character, pending: Pending) -> Sequence[Option]:
        if wanted := _wanted(campaign, pending):
            return Option("roll", "Roll it", f"{in_words(campaign, wanted)}."), Option("pass", "Never mind")
        return ()

    @override
    def answer(self, play: Play[Any, Character], who: Character, answer: Answer) -> None:
        if answer.pick == "roll" and (wanted := _wanted(play.campaign, answer.pending)):
            play.book.apply(play, wanted)
        else:
            play.say(f"{who.name} lets that roll go.")
