"""The Python API: a campaign to play moves on, and to read."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from deathsdoor.core.choices import Choice
from deathsdoor.core.dice import RandomDice, TypedDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move
from deathsdoor.games.common import moves as shared
from deathsdoor.journal.journal import Entry
from deathsdoor.moves import Damage, Foe, public
from deathsdoor.sheets import Party, Prep, ThreadNote
from deathsdoor.table import book, locations
from deathsdoor.table.commands import move_from
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, View, Viewer

if TYPE_CHECKING:
    from fractions import Fraction

    from deathsdoor.odds import PartyForecast


class Throw(Struct, frozen=True, omit_defaults=True):
    """One roll: every face thrown, the total with its modifiers, and the tier if it has one."""

    faces: tuple[int, ...]
    total: int
    tier: str | None = None


class StoryLine(Struct, frozen=True):
    """One line of a story, and who may see it. A `fact` happened, a `cost` was paid, and a `hint` is only advice."""

    text: str
    kind: Literal["fact", "cost", "hint"]
    audience: Literal["all", "gm"]


class Result(Struct, frozen=True, omit_defaults=True):
    """What a move did: its entry in the journal, its story, and its rolls in order."""

    entry: int
    story: tuple[str, ...]
    rolls: tuple[Throw, ...]
    lines: tuple[StoryLine, ...] = ()
    """The same lines as `story`, each with its audience."""


class Way(Struct, frozen=True):
    """A move that someone might make next, with a label for its button. Blank text in it is theirs to give."""

    label: str
    move: Move


class Due(Struct, frozen=True):
    """Something that play is waiting for: a `choice`, or else one of the `ways`."""

    character: str
    by: Literal["gm", "player"]
    text: str
    choice: Choice | None
    ways: tuple[Way, ...]


def brief_result(entry: Entry) -> Result:
    """A result as the command line prints it, which is all the GM's and so needs no audiences."""
    rolls = tuple(Throw(roll.faces, roll.total, roll.tier) for roll in entry.rolls)
    return Result(entry.id, tuple(line.text for line in entry.story), rolls)


def result_of(entry: Entry) -> Result:
    lines = tuple(StoryLine(line.text, line.kind, "gm" if line.secret else "all") for line in entry.story)
    return replace(brief_result(entry), lines=lines)


class Campaign:
    """An open campaign, as its GM sees it. Get one from `new` or `open`; it works as a context manager."""

    def __init__(self, table: Table, viewer: Viewer = GM) -> None:
        self._table = table
        self._viewer = viewer

    @classmethod
    def new(cls, name: str, game: str, path: str | PathLike[str] | None = None) -> Self:
        """Starts a campaign of the game with this id, in a new file, or with no path in memory."""
        return cls(Table.create(None if path is None else Path(path), name, game))

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Opens a campaign's file. One in an older format is backed up, and brought up to date."""
        return cls(Table.open(Path(path)))

    @classmethod
    def restore(cls, export: bytes, path: str | PathLike[str] | None = None) -> Self:
        """Makes a campaign of an export, in a new file, or with no path in memory."""
        from deathsdoor import transfer

        found = transfer.read(export)
        if not isinstance(found, transfer.Export):
            raise Refused("That holds another tool's characters, and not a whole campaign.")
        return cls(transfer.restore(found, None if path is None else Path(path)))

    def as_player(self, name: str | None = None) -> Self:
        """The same campaign as this character's player has it: no secrets, and only the moves that they may make.

        With no name, it is as someone who has claimed nobody has it. Closing either closes both.
        """
        self._require_gm("act as another player")
        return type(self)(self._table, Viewer(character=None if name is None else self._view().find(name).id))

    def play(self, move: Move, *, faces: Sequence[int] | None = None, seed: int | None = None) -> Result:
        """Plays a move and saves it, or raises `Refused` and changes nothing.

        `faces` are what real dice showed, first roll first; too few raises `DiceNeeded`.
        Without them deathsdoor rolls, and `seed` makes that repeatable.
        """
        try:
            entry = self._table.play(move, RandomDice(seed) if faces is None else TypedDice(faces), self._viewer)
        except Refused as refusal:
            refusal.way = refusal.way and public(refusal.way)
            raise
        return result_of(entry)

    def show(self) -> Party:
        """The state of play: every sheet, the foes, and for the GM the threats."""
        return book.party(locations.folder(), self._view())

    def choices(self, name: str) -> tuple[Choice, ...]:
        """A character's pending choices, in order. A player isn't given those that are the GM's."""
        view = self._view()
        choices = view.game.book.choices(view.campaign, view.find(name))
        return tuple(choice for choice in choices if self._viewer.gm or choice.by != "gm")

    def owed(self) -> tuple[Due, ...]:
        """All that play is waiting for, in party order. A player is given only what is theirs to settle."""
        view = self._view()
        theirs = (who for who in view.campaign.characters if self._viewer.runs(view.game, who))
        return tuple(
            Due(
                who.name,
                "gm" if due.by_gm else "player",
                due.text,
                due.choice,
                tuple(Way(each.label, public(move_from(view.game, each.move))) for each in due.offers),
            )
            for who in theirs
            for due in view.game.owed_by(view.campaign, who)
            if self._viewer.gm or not due.by_gm
        )

    def threads(self) -> tuple[ThreadNote, ...]:
        """The threads to pick up again, starting with the one left longest."""
        self._require_gm("see the threads")
        view = self._view()
        return tuple(view.game.threads(view.campaign))

    def prep(self) -> Prep:
        """The encounters, and the campaign's own foes, hazards and afflictions."""
        self._require_gm("see the prep")
        view = self._view()
        return view.game.dangers.prep(view.campaign)

    def log(self, last: int | None = None) -> tuple[Result, ...]:
        """The journal's entries, oldest first: all of them, or the `last` so many."""
        if last is not None and last < 0:
            raise Refused("The count of entries can't be below 0.")
        return tuple(result_of(told.entry) for told in self._table.story(self._viewer, last))

    def odds(self, move: Move) -> "dict[str, Fraction]":
        """The exact chance of each tier that a move's roll can come to. Nothing changes."""
        from deathsdoor import odds

        view = self._view()
        return odds.outcomes(view.game, view.campaign, move)

    def forecast(self, blow: Damage, hits: int) -> "tuple[dict[str, Fraction], ...]":
        """The exact chance of each condition after up to 0, 1, 2... `hits` such blows. Nothing changes."""
        from deathsdoor import odds

        view = self._view()
        found = odds.forecast(view.game, view.campaign, cast(shared.Damage, blow), hits)
        return tuple(found.after(blows) for blows in range(hits + 1))

    def duel(self, clash: Move, rounds: int, foe: Foe | None = None) -> "tuple[dict[str, Fraction], ...]":
        """The exact chance of each outcome after up to 0, 1, 2... `rounds` of this Clash. Nothing changes.

        With `foe`, it is against one that isn't in the scene yet, whatever foe the Clash names.
        """
        from deathsdoor import odds

        if foe:
            self._require_gm("try out a foe that isn't in the scene")
        view = self._view()
        found = odds.duel(view.game, view.campaign, clash, rounds, cast(shared.Foe | None, foe))
        return tuple(found.after(played) for played in range(rounds + 1))

    def encounter_odds(
        self,
        name: str = "",
        *,
        foes: Sequence[Foe] = (),
        back: Sequence[str] | None = None,
        without: Sequence[str] = (),
        attacks: Mapping[str, str] | None = None,
    ) -> "PartyForecast":
        """How the whole party would fare against this encounter, or else the scene, with any `foes` added.

        It is sampled, and the same when asked again. `attacks` picks the attack for a kind of foe, by its name.
        """
        from deathsdoor import odds

        self._require_gm("see the party's forecast")
        view = self._view()
        setup = odds.Setup(
            name,
            arriving=tuple(cast(Sequence[shared.Foe], foes)),
            back=None if back is None else _names(back),
            without=_names(without),
            attacks=tuple((attacks or {}).items()),
        )
        return odds.Battle(view.game, view.campaign, setup).forecast()

    def export(self) -> bytes:
        """The whole campaign as JSON, with its journal and its secrets."""
        self._require_gm("export the campaign")
        from deathsdoor import transfer

        return transfer.export(self._table)

    def close(self) -> None:
        """Lets go of the file. Every move is saved already."""
        self._table.close()

    def _view(self) -> View:
        return self._table.view(self._viewer)

    def _require_gm(self, doing: str) -> None:
        if not self._viewer.gm:
            raise Refused(f"Only the {self._table.game.gm_title} can {doing}.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _names(names: Sequence[str]) -> tuple[str, ...]:
    """One name alone is not a list of its letters."""
    return (names,) if isinstance(names, str) else tuple(names)
