"""A boost: an undo of a roll and a replay of it on the same faces, in one entry."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.decks import Decks
from deathsdoor.core.dice import Dice, KeptDice, TypedDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move
from deathsdoor.core.play import Play
from deathsdoor.core.references import ref
from deathsdoor.games.common import moves
from deathsdoor.games.interface.game import AnyPlay
from deathsdoor.journal import records
from deathsdoor.journal.journal import Entry, Journal
from deathsdoor.table.commands import move_from
from deathsdoor.table.history import Outcome, refuse_if_built_on
from deathsdoor.table.viewers import View


def boost(journal: Journal, view: View, move: moves.Boost, dice: Dice, decks: Decks) -> Outcome:
    """Plays a character's latest roll again with every boost so far. Only what its new tier needs is rolled anew."""
    who = view.find(move.name)
    rolled = journal.entry(journal.last_roll(who.id) or 0)
    if not rolled:
        raise Refused(f"{who.name} has made no 2d6 roll to boost.")
    versions = [rolled, *journal.boosts_of(rolled.id)]
    own = [entry.id for entry in versions]
    then, now = dict(journal.records_before(rolled.id)), journal.records()
    written: set[str] = set()
    for id in own:
        first = set(journal.changes(id)) - written
        refuse_if_built_on(journal, rolled, journal.written_since(id, first, but=own))
        if first and id != rolled.id:  # a boost may have been the first to hurt a foe
            unhurt = journal.records_before(id)
            then |= {key: unhurt.get(key) for key in first}
        written |= first

    # The party is as it stood, so that the same dice are asked for. Foes that others have hurt since stay hurt.
    foes = {key for key in {*then, *now} if key.startswith("foes/")} - written
    start = then | {key: now.get(key) for key in foes}
    campaign = records.assemble(view.game.campaign_type, start)
    earlier = [replace(move_from(entry.move), name=ref(who)) for entry in versions[1:]]
    as_it_fell = TypedDice(versions[-1].faces)
    before = KeptDice(as_it_fell)
    try:
        _replay(Play(campaign, before, book=view.game.book), rolled, earlier)
        as_it_fell.finish()
    except Refused as refusal:
        raise _unplayable(rolled) from refusal
    asked = campaign.character(ref(who)).asked
    waiting = next((pending.thrown for pending in who.pending if pending.serial > asked), ())
    kept = KeptDice(dice, [*before.thrown, *waiting])
    play = Play(campaign, kept, book=view.game.book, entry=journal.next_id(), decks=decks)
    _replay(play, rolled, [*earlier, replace(move, name=ref(who))])
    if kept.kept:  # a choice may now stand between the roll and its damage
        owed = play.now(who).pending
        play.update(who, pending=tuple(replace(p, thrown=tuple(kept.kept)) if p.serial > asked else p for p in owed))

    changed = records.difference(campaign, play.campaign)
    refuse_if_built_on(journal, rolled, journal.written_since(rolled.id, changed.keys() - foes - written, but=own))
    if any(now.get(key) != start.get(key) for key in changed.keys() - written):  # an earlier entry has been undone
        raise _unplayable(rolled)
    bodies = {key: then.get(key) for key in written} | changed
    return Outcome(bodies, tuple(play.lines), play.faces, tuple(play.rolls), rolled.id)


def _replay(play: AnyPlay, rolled: Entry, boosts: Sequence[Move]) -> None:
    for each in boosts:
        play.book.apply(play, each)
    play.book.play(play, move_from(rolled.move))


def _unplayable(rolled: Entry) -> Refused:
    return Refused(f"Entry {rolled.id} can't be played again as it was. Undo it instead.", moves.Undo(rolled.id))
