"""Gaining an arcanum, marking it, unlocking its mysteries, and bearing its consequences."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import by_part, counted, series
from deathsdoor.core.tuples import swapped
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.arcana.cards import ArcanumCard, Part, arcana, arcanum_named, held_named, holding
from deathsdoor.games.stonetop.arcana.moves import Arcanum, MarkArcanum
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, HeldArcanum, StonetopState, Unfolding
from deathsdoor.games.stonetop.traits.own import trait_for
from deathsdoor.games.stonetop.traits.own_words import reminder_of
from deathsdoor.games.stonetop.upshots import bring_about


def _write(play: Play, who: Character, card: ArcanumCard, now: HeldArcanum | None) -> None:
    """Puts an arcanum on a sheet as it now stands, or takes it off, with the pools and max HP of its parts."""
    who = play.now(who)
    was = holding(who, card.id)
    had, has = (card.parts_of(held) if held else [] for held in (was, now))
    gained, lost = [each for each in has if each not in had], [each for each in had if each not in has]
    states = tuple(id for id in who.states if all(id != part.id for part in lost))
    play.update(who, arcana=swapped(who.arcana, was, now), states=states)
    for part in gained:
        play.say(f"{part.title}: {reminder_of(part)}", about=who.id)
        if part.keeps:
            old = pools.pool_of(play.now(who), part.keeps.name)
            pools.keep(play, who, replace(old, most=part.keeps.most) if old else part.keeps)
    for pool in (part.keeps for part in lost if part.keeps):
        if all(not part.keeps or part.keeps.name != pool.name for part in has):
            pools.keep(play, who, pool, remove=True)
    change_max_hp(play, who, sum(part.max_hp for part in gained) - sum(part.max_hp for part in lost))


def give_arcanum(play: Play, who: Character, card: ArcanumCard, marks: int = 0) -> None:
    """They hold it from now on, with so many marks made. Giving it twice is giving it once."""
    if not holding(play.now(who), card.id):
        play.say(f"{who.name} holds an arcanum: {card.title}. {card.reminder}", about=who.id)
        _write(play, who, card, HeldArcanum(card.id))
        for _ in range(marks):
            _mark(play, who, card)


def remove_arcanum(play: Play, who: Character, card: ArcanumCard) -> None:
    if holding(play.now(who), card.id):
        play.say(f"“{card.title}” is taken off {who.name}'s sheet.")
        _write(play, who, card, None)


def _held(play: Play, who: Character, card: ArcanumCard) -> HeldArcanum:
    return held_named(play.now(who), card.id)


def _unlock(play: Play, who: Character, card: ArcanumCard) -> None:
    play.say(f"{who.name} unlocks the mysteries of “{card.title}”.", about=who.id)
    _write(play, who, card, replace(_held(play, who, card), unlocked=True))
    bring_about(play, who, Unfolding(card.title, card.unlocking, card.id))


def _mark(play: Play, who: Character, card: ArcanumCard) -> None:
    was = _held(play, who, card)
    marks = min(was.marks + 1, card.marks)
    past_the_last, erased = was.marks == card.marks, card.erases and marks == card.marks
    _write(play, who, card, replace(was, marks=0 if erased else marks))
    if past_the_last:
        play.say(f"{who.name} has made every mark of “{card.title}” already.")
    else:
        play.say(
            f"{who.name} marks “{card.title}”: {marks} of {card.marks}" + (", all then erased." if erased else ".")
        )
    if not was.unlocked and marks >= (card.unlocks_at or card.marks):
        _unlock(play, who, card)
    elif past_the_last or erased:
        bring_about(play, who, Unfolding(card.title, card.again, card.id))
    if not past_the_last and 0 < card.chooses_from <= marks:
        play.ask(who, Pending(WhichMystery.id, OnSheet(card.id)))


def _as_it_stands(play: Play, move: Arcanum) -> dict[str, object]:
    held = holding(play.find(move.name), move.which) if move.name else None
    return {"marks": held.marks, "unlocked": held.unlocked} if held else {}


@rule(Arcanum, current=_as_it_stands)
def arcanum(play: Play, move: Arcanum) -> None:
    """The GM hands an arcanum over, and its holder knows only its front (Discoveries: Arcana).

    Stating its marks is a correction, which sets nothing off but the unlocking that they amount to (ruling).
    """
    who, card = play.find(move.name), arcanum_named(move.which)
    require_in_play(who)
    was = holding(who, card.id)
    if move.remove:
        remove_arcanum(play, who, arcana()[held_named(who, card.id if was else card.title).id])
        return
    if (move.marks or 0) > card.marks:
        raise Refused(f"“{card.title}” has only {counted(card.marks, 'mark')}.")
    if was and (move.marks, move.unlocked, move.erase) == (None, None, ""):
        raise Refused(f"{who.name} holds “{card.title}” already.", MarkArcanum(who.name, card.id))
    give_arcanum(play, who, card)
    if not was:
        play.hint(f"Still locked: {series(part.title for part in card.mysteries)}.", secret=True)
    _correct(play, who, card, move)


def _correct(play: Play, who: Character, card: ArcanumCard, move: Arcanum) -> None:
    held = _held(play, who, card)
    if move.erase:
        picked = [part for part in card.parts_of(held) if part.id in (*held.chosen, *held.consequences)]
        part = by_part(move.erase, picked, lambda part: part.title, "consequence or picked mystery")
        held = replace(held, chosen=_less(held.chosen, part.id), consequences=_less(held.consequences, part.id))
        play.say(f"{part.title} is erased from {who.name}'s “{card.title}”.")
    if move.marks is not None:
        held = replace(held, marks=move.marks)
        play.say(f"{who.name}'s “{card.title}” has {move.marks} of {counted(card.marks, 'mark')}.")
    earned = move.marks is not None and move.marks >= (card.unlocks_at or card.marks)
    unlocked = held.unlocked or earned if move.unlocked is None else move.unlocked
    _write(play, who, card, replace(held, unlocked=held.unlocked and unlocked))
    if unlocked and not held.unlocked:
        _unlock(play, who, card)
    elif move.unlocked is not None:
        play.say(f"{who.name}'s “{card.title}” is {'unlocked' if unlocked else 'locked'}.")


def _less(ids: tuple[str, ...], id: str) -> tuple[str, ...]:
    at = ids.index(id) if id in ids else len(ids)
    return ids[:at] + ids[at + 1 :]


def _is_no_peek(play: Play, move: MarkArcanum) -> bool:
    """To pick from its back is to read it, so while it is locked a player can only make its marks."""
    return not (move.consequence or move.mystery) or held_named(play.find(move.name), move.which).unlocked


@rule(MarkArcanum, permits=_is_no_peek)
def mark_arcanum(play: Play, move: MarkArcanum) -> None:
    """Each requirement that is met is a mark, and the last unlocks the back of the card (Discoveries: Arcana)."""
    who = play.find(move.name)
    require_in_play(who)
    card = arcana()[held_named(who, move.which).id]
    if move.mystery:
        play.say(f"{who.name} gains a mystery of “{card.title}”.")
        play.ask(who, Pending(WhichMystery.id, OnSheet(card.id)))
    if move.consequence:
        play.say(f"{who.name} must mark a consequence of “{card.title}”.", kind="cost")
        play.ask(who, Pending(WhichConsequence.id, OnSheet(card.id)))
    if not (move.mystery or move.consequence):
        _mark(play, who, card)


class _FromTheBack(Question):
    """A pick among an arcanum's parts. It lapses if the arcanum is lost."""

    leads_the_sheet = True

    def left(self, card: ArcanumCard, held: HeldArcanum) -> Sequence[Part]:
        raise NotImplementedError

    def with_picked(self, held: HeldArcanum, id: str) -> HeldArcanum:
        raise NotImplementedError

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        held = holding(who, pending.about_as(OnSheet).ref)
        return self.asks.format(who=who.name, text=arcana()[held.id].title if held else "an arcanum")

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        held = holding(who, pending.about_as(OnSheet).ref)
        parts = self.left(arcana()[held.id], held) if held else ()
        return [Option(part.id, part.title, reminder_of(part)) for part in parts]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        card = arcana()[answer.pending.about_as(OnSheet).ref]
        held = _held(play, who, card)
        part = next(each for each in self.left(card, held) if each.id == answer.pick)
        play.say(f"{who.name} marks {part.title}, a {self.known_as} of “{card.title}”.", about=who.id)
        _write(play, who, card, self.with_picked(held, part.id))
        if (part.when == "always" and not part.stat) or part.does.begins:
            bring_about(play, who, Unfolding(part.title, trait_for(part, card.id).does, card.id))


class WhichMystery(_FromTheBack):
    """Some major arcana give up their mysteries one at a time, as their holder picks (Book II, appendix D)."""

    id = "arcanum-mystery"
    known_as = "mystery"
    asks = "Which mystery of “{text}” does {who} gain?"

    @override
    def left(self, card: ArcanumCard, held: HeldArcanum) -> Sequence[Part]:
        return card.mysteries_left(held)

    @override
    def with_picked(self, held: HeldArcanum, id: str) -> HeldArcanum:
        return replace(held, chosen=(*held.chosen, id))


class WhichConsequence(_FromTheBack):
    """The player picks a consequence that has a box left, and an indented one only after the one above it.

    Source: Discoveries: Arcana.
    """

    id = "arcanum-consequence"
    known_as = "consequence"
    asks = "Which consequence of “{text}” does {who} mark?"
    AVERTED = Option("averted", "None: it is averted", "Something stands in for it, such as Conduit of Power.")

    @override
    def left(self, card: ArcanumCard, held: HeldArcanum) -> Sequence[Part]:
        return card.consequences_left(held)

    @override
    def with_picked(self, held: HeldArcanum, id: str) -> HeldArcanum:
        return replace(held, consequences=(*held.consequences, id))

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        left = super().options(campaign, who, pending)
        return [*left, self.AVERTED] if left else ()

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == self.AVERTED.id:
            play.say(f"{who.name} averts the consequence, and pays for it another way.")
            return
        super().answer(play, who, answer)
        card = arcana()[answer.pending.about_as(OnSheet).ref]
        if card.chooses_every and len(_held(play, who, card).consequences) % card.chooses_every == 0:
            play.ask(who, Pending(WhichMystery.id, OnSheet(card.id)))
