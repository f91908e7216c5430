"""A boost: an undo of a roll and a replay of it on the same faces, in one entry.

Whatever the GM has answered to the roll since is taken back too, and given again if the new result still asks it.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice, takewhile
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from deathsdoor.core.decks import Decks
from deathsdoor.core.dice import Dice, KeptDice, Ones, TypedDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, Offer, name_of
from deathsdoor.core.play import Play
from deathsdoor.core.references import ref, ref_to
from deathsdoor.core.state import Character
from deathsdoor.core.story import Rolled
from deathsdoor.games.common import moves
from deathsdoor.games.common.choosing import pending_for
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.journal import records
from deathsdoor.journal.journal import Entry, Journal
from deathsdoor.table.commands import move_from
from deathsdoor.table.history import Outcome, refuse_if_built_on
from deathsdoor.table.viewers import View

DAMAGE_SOUGHT_AMONG = 100
"""How many of the latest entries are searched for a damage roll."""


class OpenBoosts(NamedTuple):
    """The ways in which a player could still better a character's latest roll."""

    who: int
    entries: frozenset[int]
    """The roll, its boosts so far, and the GM's answers to it."""
    offers: tuple[Offer, ...]


class GMAnswer(NamedTuple):
    """The GM's answer to a question that a roll raised."""

    entry: Entry
    move: moves.Choose
    who: int
    kind: str


def open_boosts(journal: Journal, view: View, who: Character, since: int = 0) -> OpenBoosts | None:
    """Tries each boost on a roll that was made in entry `since` or later. None if no boost would better it."""
    id = journal.last_roll(who.id)
    rolled = journal.entry(id) if id and id >= since else None
    if not rolled:
        return None
    versions = [rolled, *journal.boosts_of(rolled.id)]
    tiers = view.game.tiers

    def rank(rolls: Sequence[Rolled]) -> int:
        return next((tiers.index(roll.tier) for roll in reversed(rolls) if roll.by == who.id and roll.tier), -1)

    def raises_to(move: moves.Boost) -> str | None:
        if rank(versions[-1].rolls) == len(tiers) - 1:
            return None
        try:
            reached = rank(boost(journal, view, move, Ones(), Decks()).rolls)
        except Refused:
            return None
        return tiers[reached] if reached > rank(versions[-1].rolls) else None

    totals = [roll.total for roll in versions[-1].rolls if roll.by == who.id and roll.tier]
    offers = tuple(view.game.fighting.boosts(who, totals, raises_to))
    if not offers:
        return None
    entries = [*versions, *(answer.entry for answer in _answers(journal, view, versions))]
    return OpenBoosts(who.id, frozenset(entry.id for entry in entries), offers)


def open_damage_boosts(journal: Journal, view: View, who: Character) -> OpenBoosts | None:
    """Tries each boost on the latest damage that a character rolled. None if none would be allowed."""
    offers = tuple(view.game.fighting.damage_boosts(who))
    rolled = _last_damage(journal, who) if offers else None
    if not rolled:
        return None

    def is_allowed(offered: Offer) -> bool:
        try:
            boost(journal, view, msgspec.convert(offered.move, moves.Boost), Ones(), Decks())
        except Refused:
            return False
        return True

    entries = frozenset(entry.id for entry in (rolled, *journal.boosts_of(rolled.id)))
    return OpenBoosts(who.id, entries, allowed) if (allowed := tuple(filter(is_allowed, offers))) else None


def _last_damage(journal: Journal, who: Character, after: int = 0) -> Entry | None:
    """The entry that first made the roll, if a boost has played it again since."""
    for entry in takewhile(lambda entry: entry.id > after, islice(journal.newest(), DAMAGE_SOUGHT_AMONG)):
        if _deals_damage(who, entry.rolls) and journal.stands(entry.id):
            return journal.entry(entry.target or entry.id)
    return None


def _deals_damage(who: Character, rolls: Sequence[Rolled]) -> bool:
    return any(roll.dealer == who.id for roll in rolls)


def _roll_to_boost(journal: Journal, who: Character, move: moves.Boost) -> tuple[Entry, moves.Boost]:
    """The entry that a boost is for, and the boost as it applies there.

    It is for the latest 2d6 unless it says otherwise. One that uses a move is for damage, if that was rolled since.
    """
    check = journal.entry(journal.last_roll(who.id) or 0)
    after = check.id if check and not move.damage else 0
    damage = _last_damage(journal, who, after) if move.damage or move.use else None
    if damage and damage.id > after:
        return damage, replace(move, damage=True)
    if move.damage or not check:
        raise Refused(f"{who.name} has made no {'damage' if move.damage else '2d6'} roll to boost.")
    return check, move


def boost(journal: Journal, view: View, move: moves.Boost, dice: Dice, decks: Decks) -> Outcome:
    """Plays a character's latest roll again with every boost so far. Only what its new tier needs is rolled anew."""
    who = view.find(move.name)
    rolled, move = _roll_to_boost(journal, who, move)
    versions = [rolled, *journal.boosts_of(rolled.id)]
    answers = _answers(journal, view, versions)
    own = sorted([*(entry.id for entry in versions), *(answer.entry.id for answer in answers)])
    refuse_if_built_on(journal, rolled, journal.written_since(rolled.id, journal.changes(rolled.id), but=own))
    then, now = dict(journal.records_before(rolled.id)), journal.records()
    written: set[str] = set()
    for id in own:
        first = set(journal.changes(id)) - written
        if first and id != rolled.id:  # a boost or an answer may have been the first to hurt someone
            refuse_if_built_on(journal, rolled, journal.written_since(id, first, but=own))
            unhurt = journal.records_before(id)
            then |= {key: unhurt.get(key) for key in first}
        written |= first

    # The party is as it stood, so that the same dice are asked for. Foes that others have hurt since stay hurt.
    foes = {key for key in {*then, *now} if key.startswith("foes/")} - written
    start = then | {key: now.get(key) for key in foes}
    campaign = records.assemble(view.game.campaign_type, start)
    if not view.game.fighting.is_same_scene(campaign, records.assemble(view.game.campaign_type, now)):
        raise Refused(f"The scene of {who.name}'s last roll is over, so it is too late to boost it.")
    earlier = [replace(msgspec.convert(entry.move, moves.Boost), name=ref(who)) for entry in versions[1:]]
    if not any(roll.by == who.id for roll in rolled.rolls):
        earlier = [replace(each, damage=True) for each in earlier]
    boosts = [*earlier, replace(move, name=ref(who))]
    added_by = partial(view.game.fighting.added_by, campaign, campaign.character(ref(who)))
    roll = move_from(view.game, rolled.move)
    as_it_fell = TypedDice(versions[-1].faces)
    before = KeptDice(as_it_fell)
    try:
        _replay(view.game, Play(campaign, before, book=view.game.book, boost=added_by(earlier)), roll, earlier)
        as_it_fell.finish()
    except Refused as refusal:
        raise _unplayable(rolled) from refusal
    asked = campaign.character(ref(who)).asked
    waiting = next((pending.thrown for pending in who.pending if pending.serial > asked), ())
    kept = KeptDice(dice, [*before.thrown, *waiting])
    play: AnyPlay = Play(
        campaign, kept, book=view.game.book, entry=journal.next_id(), decks=decks, boost=added_by(boosts)
    )
    _replay(view.game, play, roll, boosts)
    if any(each.damage for each in boosts) and not _deals_damage(who, play.rolls):
        raise Refused(f"That would take away the damage roll that {who.name} has boosted. Undo that boost first.")
    if kept.kept:  # a choice may now stand between the roll and its damage
        owed = play.now(who).pending
        play.update(who, pending=tuple(replace(p, thrown=tuple(kept.kept)) if p.serial > asked else p for p in owed))
    for answer in answers:
        _answer_again(play, answer)

    changed = records.difference(campaign, play.campaign)
    refuse_if_built_on(journal, rolled, journal.written_since(rolled.id, changed.keys() - foes - written, but=own))
    if any(now.get(key) != start.get(key) for key in changed.keys() - written):  # an earlier entry has been undone
        raise _unplayable(rolled)
    bodies = {key: then.get(key) for key in written} | changed
    return Outcome(bodies, tuple(play.lines), play.faces, tuple(play.rolls), rolled.id)


def _answers(journal: Journal, view: View, versions: Sequence[Entry]) -> list[GMAnswer]:
    """The GM's answers to what a roll raised, oldest first. The search stops at any other change to those sheets."""
    rolled, own = versions[0].id, [entry.id for entry in versions]
    sheets = {key for id in own for key in journal.changes(id) if records.field_of(key) == "characters"}
    answers: list[GMAnswer] = []
    while entry := journal.entry(journal.written_since(rolled, sheets, but=own) or 0):
        move = move_from(view.game, entry.move) if entry.kind == name_of(moves.Choose) else None
        if not isinstance(move, moves.Choose):
            break
        at_roll, at_answer = (
            records.assemble(view.game.campaign_type, journal.records_before(id)) for id in (rolled, entry.id)
        )
        who = at_answer.character(move.name)
        pending = pending_for(view.game.book, at_answer, who, move)
        asked_before = next((each.asked for each in at_roll.characters if each.id == who.id), 0)
        if not pending.gm or pending.serial <= asked_before:
            break
        answers.insert(0, GMAnswer(entry, move, who.id, pending.kind))
        own.append(entry.id)
    return answers


def _answer_again(play: AnyPlay, answer: GMAnswer) -> None:
    """On the answer's own dice, and under its own entry's ids, so that a wound that it left is the same wound."""
    who, question = play.find(ref_to(answer.who)), play.book.questions[answer.kind]
    asked_before = play.began.character(ref(who)).asked
    raised = [pending for pending in who.waiting(answer.kind) if pending.serial > asked_before]
    again: AnyPlay = Play(
        play.campaign, TypedDice(answer.entry.faces), book=play.book, entry=answer.entry.id, decks=play.decks
    )
    with suppress(Refused):  # if the answer no longer fits, the question waits for a new one
        if raised:
            key = question.put(play.campaign, who, raised[0]).key
            play.book.play(again, replace(answer.move, name=ref(who), key=key))
            play.say("The GM's answer stands.")
            play.campaign = again.campaign
            play.lines += again.lines
            return
    play.say(f"The GM's answer for {who.name} is taken back, with all that it did.")


def _replay(game: AnyGame, play: AnyPlay, roll: Move, boosts: Sequence[moves.Boost]) -> None:
    for each in boosts:
        play.book.apply(play, each)
    play.book.apply(play, roll)
    for each in boosts:
        game.fighting.after_boosted_roll(play, each)
    game.book.settle(play)


def _unplayable(rolled: Entry) -> Refused:
    return Refused(f"Entry {rolled.id} can't be played again as it was. Undo it instead.", moves.Undo(rolled.id))
