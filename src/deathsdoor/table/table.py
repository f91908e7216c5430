"""An open campaign. Each move is one transaction: read, check who may, play, and save."""

import sys
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

import msgspec

from deathsdoor.core.decks import Decks
from deathsdoor.core.dice import Dice
from deathsdoor.core.errors import DiceNeeded, Refused
from deathsdoor.core.move import Move
from deathsdoor.core.play import Play
from deathsdoor.core.state import CampaignState, Character
from deathsdoor.core.story import Line
from deathsdoor.core.text import checked_text
from deathsdoor.games import GAMES, game_named
from deathsdoor.games.common import moves
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.journal import backups, records
from deathsdoor.journal.database import FORMAT, Database
from deathsdoor.journal.journal import Entry, Journal
from deathsdoor.journal.troubles import Damaged, FileTrouble, damaged
from deathsdoor.table import history, upgrading
from deathsdoor.table.asking import way_on
from deathsdoor.table.boosts import boost
from deathsdoor.table.commands import checked
from deathsdoor.table.history import Outcome
from deathsdoor.table.mentions import with_mentions_tied, words_of_wounds
from deathsdoor.table.permissions import require_allowed
from deathsdoor.table.routine import marked_if_routine
from deathsdoor.table.viewers import GM, View, Viewer, entries_for, entry_for, view_of

T = TypeVar("T")


class LoggedEntry(NamedTuple):
    """An entry as the story shows it."""

    entry: Entry
    undone: bool


class Table:
    def __init__(self, database: Database) -> None:
        """Takes the database over, and brings one of an older format up to date."""
        try:
            with database.reading():
                game = Journal(database).setting("game")
            if game not in GAMES:
                raise damaged(database.path)
            self.game: AnyGame = game_named(game)
            if database.format < FORMAT:
                database = upgrading.upgraded(database, self.game)
        except BaseException:
            database.close()
            raise
        self.database = database
        self.journal = Journal(database)
        self._assemble = records.Assembler(self.game.campaign_type)

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False, patience: float | None = None) -> Self:
        """With `read_only` the file is left exactly as it is, even if its format is an older one."""
        return cls(Database.open(path, read_only=read_only, patience=patience))

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        """The campaign in a file's bytes, checked throughout, in memory and read-only."""
        table = cls(Database.from_bytes(content))
        try:
            table.check()
        except BaseException:
            table.close()
            raise
        return table

    @classmethod
    def create(cls, path: Path | None, name: str, game: str) -> Self:
        """Starts a campaign in a file that doesn't exist yet, or with no path in memory."""
        rules = game_named(game)
        campaign = rules.campaign_type(name=checked_text(name, "name"))
        rules.check(campaign)
        database = Database.blank()
        with database.writing():
            Journal(database).keep_setting("game", rules.book.id)
            table = cls(database)
            story = (Line(f"{campaign.name} begins: a campaign of {rules.book.title}."),)
            move = {"do": "new", "name": campaign.name, "game": rules.book.id}
            table._save(Outcome(records.difference(None, campaign), story), move, GM)
        if not path:
            return table
        with table:
            database.copy_to(path)
        return cls.open(path)

    def copy(self) -> Self:
        """The campaign as it is now, in memory and read-only. A long read of it keeps no move waiting."""
        return type(self)(self.database.copy())

    def check(self) -> None:
        """Raises `Damaged` unless the whole file is sound."""
        with self.copy() as copy, copy.database.reading():
            copy.journal.check()
            try:
                copy.game.check(copy._campaign())
            except Refused as refusal:
                raise damaged(self.database.path) from refusal

    def back_up(self, request: str | None = None) -> None:
        """Keeps a copy for the night that this request is to begin. A damaged campaign displaces no sound backup."""
        if not self.database.path:
            return
        with self.copy() as copy, copy.database.reading():
            night = copy._campaign().clock.night + 1
            if (request and copy.journal.requested(request)) or backups.is_kept(copy.journal, night):
                return
            try:
                copy.check()
            except Damaged as damage:
                raise Damaged("No backup was made, since the campaign's file is damaged. Go back to one.") from damage
            backups.keep(copy.database, night)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def play(
        self, move: Move, dice: Dice, viewer: Viewer = GM, request: str | None = None, *, backed_up: bool = False
    ) -> Entry:
        """Plays and saves a move. The same `request` key a second time only returns the first entry.

        A night begins with a backup, unless the caller has `backed_up` already.
        """
        move = checked(self.game, move)
        try:
            return self._play(move, dice, viewer, request, backed_up)
        except Refused as refusal:
            if viewer.character is not None and not isinstance(refusal, DiceNeeded | FileTrouble):
                refusal.way = way_on(self.view(viewer), move, refusal)
            raise

    def _play(self, move: Move, dice: Dice, viewer: Viewer, request: str | None, backed_up: bool) -> Entry:
        needs_backup = isinstance(move, moves.Night) and not backed_up
        warnings = self._before_night(dice, viewer, request) if needs_backup else ()
        with self.database.writing():
            if request and (earlier := self.journal.requested(request)):
                return next(entries_for(viewer, self.journal, [earlier]))
            campaign, decks = self._campaign(), Decks(self.journal.decks())
            view = self._admit(campaign, viewer, move)
            match move:
                case moves.Undo():
                    outcome = self._sound(history.undo(self.journal, self.game, viewer, move))
                case moves.Redo():
                    outcome = self._sound(history.redo(self.journal, self.game))
                case moves.Boost():
                    outcome = self._sound(boost(self.journal, view, move, dice, decks))
                case _:
                    play = self._start(campaign, dice, decks, viewer)
                    self.game.book.play(play, move)
                    play.lines = [*marked_if_routine(play, move), *warnings]
                    outcome = self._outcome(campaign, play)
            dice.finish()
            # Not the secret wounds, or a player could guess at one and see whether the guess vanished.
            known = words_of_wounds(campaign.without_secrets().characters)
            outcome = outcome._replace(story=with_mentions_tied(outcome.story, known))
            self.journal.keep_decks(decks.moved)
            return entry_for(viewer, self._save(outcome, msgspec.to_builtins(move), viewer, request))

    def change(self, command: dict[str, Any], rule: Callable[[AnyPlay], None], dice: Dice) -> Entry:
        """Saves, as one entry of the GM's, a change that no single move makes."""
        with self.database.writing():
            campaign = self._campaign()
            play = self._start(campaign, dice, Decks(self.journal.decks()), GM)
            rule(play)
            self.game.book.settle(play)
            self.journal.keep_decks(play.decks.moved)
            return self._save(self._outcome(campaign, play), command, GM)

    def view(self, viewer: Viewer = GM) -> View:
        with self.database.reading():
            return view_of(self.game, self._campaign(), viewer)

    def story(self, viewer: Viewer = GM, last: int | None = None, before: int | None = None) -> list[LoggedEntry]:
        """The latest entries that have anything to tell this viewer, oldest first."""
        if last is None:
            with self.copy() as copy:
                return copy.story(viewer, sys.maxsize, before)
        with self.database.reading():
            seen = entries_for(viewer, self.journal, self.journal.newest(before))
            entries = list(islice((entry for entry in seen if entry.story), last))
            return [
                LoggedEntry(entry, entry.can_stand and not self.journal.stands(entry.id)) for entry in entries[::-1]
            ]

    def can_undo(self, entry: int, viewer: Viewer) -> bool:
        with self.database.reading():
            try:
                history.undoable(self.journal, viewer, entry)
            except Refused:
                return False
            return True

    def deal(self, draw: Callable[[Decks], T], *, turn: bool) -> T:
        """Draws suggestions outside any move. With `turn`, the next draw gets new ones."""
        with self.database.reading():
            decks = Decks(self.journal.decks())
        drawn = draw(decks)
        if turn and self.database.writable:
            with self.database.writing():
                self.journal.keep_decks(decks.moved)
        return drawn

    def _before_night(self, dice: Dice, viewer: Viewer, request: str | None) -> tuple[Line, ...]:
        """Comes before a night's transaction, so that no reader waits for it. A failed backup is only a warning."""
        with self.database.reading():
            self._admit(self._campaign(), viewer, moves.Night())
        if dice.in_hand or not self.database.writable:
            return ()  # the night is about to be refused
        try:
            self.back_up(request)
        except Refused as failure:
            return (Line(f"Warning: {failure} The night has begun all the same.", "hint", secret=True),)
        return ()

    def _campaign(self) -> CampaignState[Character]:
        return self._assemble(self.journal.records())

    def _admit(self, campaign: CampaignState[Character], viewer: Viewer, move: Move) -> View:
        view = view_of(self.game, campaign, viewer)
        require_allowed(view, move)
        return view

    def _start(self, campaign: CampaignState[Character], dice: Dice, decks: Decks, viewer: Viewer) -> AnyPlay:
        return Play(
            campaign,
            dice,
            book=self.game.book,
            entry=self.journal.next_id(),
            decks=decks,
            by_gm=viewer.gm,
            player=viewer.character,
        )

    def _outcome(self, before: CampaignState[Character], play: AnyPlay) -> Outcome:
        self.game.check(play.campaign)
        return Outcome(records.difference(before, play.campaign), tuple(play.lines), play.faces, tuple(play.rolls))

    def _sound(self, outcome: Outcome) -> Outcome:
        """Putting records back mustn't clash with others, as a name that has been taken since would."""
        self.game.check(records.assemble(self.game.campaign_type, self.journal.records() | outcome.bodies))
        return outcome

    def _save(self, outcome: Outcome, move: dict[str, Any], viewer: Viewer, request: str | None = None) -> Entry:
        at = datetime.now(UTC).isoformat(timespec="seconds")
        id = self.journal.next_id()
        entry = Entry(id, at, viewer.actor, move, outcome.story, outcome.faces, outcome.rolls, outcome.target)
        self.journal.append(entry, outcome.bodies, request)
        return entry
