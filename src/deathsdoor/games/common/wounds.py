"""Problematic wounds: lasting facts of the story, apart from HP."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import get_args

from msgspec.structs import replace

from deathsdoor.core.cards import Card
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import by_ref, ref, word_for
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C, Character, Wound, WoundKind, WoundState
from deathsdoor.core.text import by_part, fold, one_of, sentence, series
from deathsdoor.games.common import moves
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.common.wound_kinds import guess_kind

KINDS: tuple[WoundKind, ...] = get_args(WoundKind)
STATES: tuple[WoundState, ...] = get_args(WoundState)


def kind_named(name: str) -> WoundKind:
    return one_of(name, KINDS, "a kind of wound")


def fresh_wounds(who: Character) -> list[Wound]:
    return [wound for wound in who.wounds if wound.is_fresh]


def known_wounds(play: Play[K, C], who: C) -> list[Wound]:
    """The wounds that whoever is making this move may know of."""
    return [wound for wound in who.wounds if play.by_gm or not wound.secret]


def find_wound(play: Play[K, C], who: C, text: str, suits: Callable[[Wound], bool]) -> Wound:
    """Looks among the wounds that suit the move before the rest, so that old scars don't get in the way."""
    wounds = known_wounds(play, who)
    suited = [wound for wound in wounds if suits(wound) and fold(text) in fold(wound.text)]
    what = f"wound of {who.name}'s"
    return by_ref(text, wounds, what) or by_part(text, suited or wounds, lambda wound: wound.text, what)


def wound_word(who: Character, wound: Wound) -> str:
    """What to call a wound in a move. Only a secret wound's word depends on other secrets."""
    return word_for(wound, (other for other in who.wounds if wound.secret or not other.secret))


def change_wound(play: Play[K, C], who: C, wound: Wound, **changes: object) -> Wound:
    changed = replace(wound, **changes)
    play.update(who, wounds=tuple(changed if other.id == wound.id else other for other in play.now(who).wounds))
    return changed


def tell_of(play: Play[K, C], who: C, wound: Wound, text: str) -> None:
    """Says something of a wound: to the GM alone if it is secret, and in a line that is lost if it becomes so."""
    play.say(text, secret=wound.secret, wounds=[(who.id, wound.id)])


@contextmanager
def all_about(play: Play[K, C], who: C, wound: Wound) -> Iterator[None]:
    """Ties every line that is said meanwhile to a known wound.

    What is said aloud while a wound is secret, such as the HP that it costs, is for players to keep, so it isn't tied.
    """
    first = len(play.lines)
    yield
    if not wound.secret:
        play.lines[first:] = [line.tied_to((who.id, wound.id)) for line in play.lines[first:]]


def wound_of_blow(play: Play[K, C], who: C, text: str) -> Wound | None:
    """Notes the wound that a blow brings. Wounds are the GM's, so one on a player's blow is only offered to them."""
    if play.by_gm:
        return inflict(play, who, Wound(text))
    play.hint(
        f"That blow would leave {who.name} a wound.", offer(f"Note {text}", moves.Wound(who.name, text)), secret=True
    )
    return None


def inflict(play: Play[K, C], who: C, wound: Wound) -> Wound:
    """Writes a wound on a sheet. A fresh one of no particular kind has its kind guessed from its words."""

    if not fold(wound.text):
        raise Refused("Say what the wound is, such as “gashed thigh”.")
    who = play.now(who)
    given = wound.kind
    kind = guess_kind(wound.text) if given == "other" and wound.state == "open" else given
    wound = replace(wound, kind=kind, id=play.id_among(who.worded))
    play.update(who, wounds=(*who.wounds, wound))
    sort = ("secret " if wound.secret else "") + ("permanent " if wound.state == "permanent" else "")
    told = sentence(f"{who.name} has a {sort}wound: {wound.text}")
    if kind != given:
        told += f" By its words, its kind is {kind}."
    if wound.state == "open" and not wound.can_heal:
        told += " It can be tended, but will never heal."
    tell_of(play, who, wound, told)
    return wound


@rule(moves.Wound)
def wound(play: Play[K, C], move: moves.Wound) -> None:
    """Notes a wound, where the GM judges that one fits. It gives no modifier (Stonetop: Harm and Healing)."""
    who = play.find(move.name)
    require_in_play(who)
    state: WoundState = "permanent" if move.permanent else "open"
    inflict(play, who, Wound(move.text, kind_named(move.kind), state, move.secret, never_heals=move.never_heals))


@rule(moves.Reveal)
def reveal(play: Play[K, C], move: moves.Reveal) -> None:
    """When a secret wound comes to light, the players can see it from then on (Stonetop: Harm and Healing)."""
    who = play.find(move.name)
    wound = find_wound(play, who, move.wound, lambda wound: wound.secret)
    if not wound.secret:
        raise Refused(f"{who.name}'s wound is no secret: {sentence(wound.text)}")
    wound = change_wound(play, who, wound, secret=False)
    tell_of(play, who, wound, sentence(f"It comes to light that {who.name} has a wound: {wound.text}"))


@rule(moves.Conceal)
def conceal(play: Play[K, C], move: moves.Conceal) -> None:
    """A known wound becomes the GM's secret, with every earlier line about it and any choice that names it (ruling)."""
    who = play.find(move.name)
    wound = find_wound(play, who, move.wound, lambda wound: not wound.secret)
    if wound.secret:
        raise Refused(f"{who.name}'s wound is secret already: {sentence(wound.text)}")
    wound = change_wound(play, who, wound, secret=True)
    for pending in who.pending:
        if isinstance(pending.about, OnSheet) and pending.about.ref == ref(wound):
            play.dismiss(who, pending)
    tell_of(play, who, wound, f"{who.name}'s wound “{wound.text}” is now secret, and gone from the players' story.")


def _as_it_stands(play: Play[K, C], move: moves.Amend) -> dict[str, object]:
    if not move.wound:
        return {}
    wound = find_wound(play, play.find(move.name), move.wound, lambda wound: True)
    return {"text": wound.text, "kind": wound.kind, "state": wound.state}


@rule(moves.Amend, current=_as_it_stands)
def amend(play: Play[K, C], move: moves.Amend) -> None:
    """The GM's correction of a wound's words, kind or state, which triggers no rule (ruling)."""
    who = play.find(move.name)
    wound = find_wound(play, who, move.wound, lambda wound: fold(wound.text) == fold(move.wound))
    if move.remove:
        play.update(who, wounds=tuple(other for other in who.wounds if other.id != wound.id))
        tell_of(play, who, wound, sentence(f"A wound is taken off {who.name}'s sheet: {wound.text}"))
        return
    if not (fold(move.text) or move.kind or move.state):
        raise Refused("Say what to change about the wound: its text, kind or state.")
    state = one_of(move.state or wound.state, STATES, "a wound's state")
    kind = kind_named(move.kind or wound.kind)
    care = wound.care if state == wound.state else None
    new = change_wound(play, who, wound, text=move.text or wound.text, kind=kind, state=state, care=care)
    changes = [
        *([f"called “{new.text}”"] if new.text != wound.text else []),
        *([f"of the kind “{kind}”"] if kind != wound.kind else []),
        *([state] if state != wound.state else []),
    ]
    now = f"is now {series(changes)}" if changes else "stays as it was"
    tell_of(play, who, wound, f"{who.name}'s wound “{wound.text}” {now}.")


def wound_card(who: Character, wound: Wound, detail: str = "", *offers: Offer) -> Card:
    if wound.secret:
        offers += (offer("Reveal", moves.Reveal(who.name, wound_word(who, wound))),)
    state = wound.state if wound.kind == "other" else f"{wound.kind}, {wound.state}"
    if wound.is_fresh and not wound.can_heal:
        state += ", and will never heal"
    return Card("wound", wound.text, f"{state.capitalize()}. {detail}".strip(), offers, wound.secret)
