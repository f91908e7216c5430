"""One move in progress."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec.structs import replace

from deathsdoor.core.decks import Decks
from deathsdoor.core.dice import Dice, Faces, Grader, Handful, KeptDice
from deathsdoor.core.move import Move, Offer
from deathsdoor.core.references import Named
from deathsdoor.core.state import C, CampaignState, Condition, Edge, Group, HouseRule, Pending, Thrown
from deathsdoor.core.story import Line, LineKind, Rolled, WoundLink

K = TypeVar("K", bound=CampaignState[Any])

IDS_PER_ENTRY = 1000


class RollBoost(NamedTuple):
    """What boosts add to a character's roll when it is played again."""

    who: int
    bonus: int = 0
    tiers: int = 0
    uses: tuple[str, ...] = ()
    """The moves that they came from."""
    damage: int = 0
    """What they add to the first damage that the character rolls."""


class Book(Protocol):
    """What a rule may ask of its game's `Rulebook`, which is itself made of rules."""

    title: str
    rules: Mapping[str, Any]
    questions: Mapping[str, Any]
    house_rules: Mapping[str, HouseRule]

    def apply(self, play: Any, move: Move) -> None: ...
    def play(self, play: Any, move: Move) -> None: ...
    def choices(self, campaign: Any, who: Any) -> Iterator[Any]: ...
    def before_door(self, who: Any) -> str: ...


class Play(Generic[K, C]):
    """Collects a move's new campaign and its story. The campaign handed in is never changed.

    Characters are values, so one held in a variable goes stale when a later step changes them.
    `update` returns the new value, and `now` fetches it.
    """

    def __init__(
        self,
        campaign: K,
        dice: Dice,
        *,
        book: Book,
        entry: int = 0,
        decks: Decks | None = None,
        by_gm: bool = True,
        player: int | None = None,
        boost: RollBoost | None = None,
        forecast: bool = False,
    ) -> None:
        self.book = book
        self.campaign = campaign
        self.began = campaign
        """The campaign as it stood before the move."""
        self.dice = dice
        self.decks = decks or Decks()
        self.by_gm = by_gm
        self.player = player
        """The id of the character whose player makes this move, if it isn't the GM's."""
        self.boost = boost
        self.skips_story = forecast
        """No lines or faces are kept, so a rule needn't compose them."""
        self.skips_aftermath = forecast
        """A rule may leave out what only a later move would use: wounds, XP, a blow kept for reactions, recaps."""
        self.lines: list[Line] = []
        self.rolls: list[Rolled] = []
        self.questions: list[tuple[int, Pending]] = []
        """Those that the move has raised, each with the id of whom it was put to."""
        self.faces: Faces = ()
        self._last_id = entry * IDS_PER_ENTRY

    @property
    def party(self) -> tuple[C, ...]:
        return self.campaign.characters

    def find(self, name: str) -> C:
        who: C = self.campaign.character(name)
        return who

    def find_all(self, names: Iterable[str], suits: Callable[[C], bool] = lambda who: who.in_play) -> list[C]:
        """Each character named, once, in the order given. A group stands for its members whom the move suits."""
        found: list[C] = []
        for name in names:
            named: C | Group[C] = self.campaign.named(name)
            if isinstance(named, Group):
                found += [*filter(suits, named.members)] or [named.front]
            else:
                found.append(named)
        return list({who.id: who for who in found}.values())

    def runs(self, who: C) -> bool:
        """Whether whoever makes this move plays this character."""
        return self.by_gm or self.player in (who.id, who.run_by)

    def by_id(self, id: int | None) -> C | None:
        who: C | None = self.campaign.by_id(id)
        return who

    def now(self, who: C) -> C:
        party: tuple[C, ...] = self.campaign.characters
        for now in party:
            if now.id == who.id:
                return now
        raise LookupError(who.id)

    def update(self, who: C, /, **changes: object) -> C:
        party: list[C] = list(self.campaign.characters)
        for place, now in enumerate(party):
            if now.id == who.id:
                who = party[place] = replace(now, **changes)
                self.campaign = replace(self.campaign, characters=tuple(party))
                return who
        raise LookupError(who.id)

    def become(self, who: C, condition: Condition, **changes: object) -> C:
        """Changes a condition, and ends whatever belonged to the last one."""
        return self.update(who, condition=condition, **self.now(who).left_behind(condition), **changes)

    def change(self, **changes: object) -> None:
        self.campaign = replace(self.campaign, **changes)

    def new_id(self) -> int:
        """Ids come from the entry's number, so they need no counter that undo would have to share."""
        self._last_id += 1
        return self._last_id

    def id_among(self, things: Iterable[Named]) -> int:
        """An id for a part of a record, such as a wound, which need differ only from its neighbours'."""
        return max([self._last_id, *(thing.id for thing in things)]) + 1

    def throw(self, throw: Handful, why: str) -> Faces:
        faces = self.dice.throw(throw, why)
        self.faces += faces
        return faces

    def check(self, throw: Handful, grade: Grader, why: str, swaying: Sequence[Edge] = ()) -> Faces:
        faces = self.dice.check(throw, grade, why, swaying)
        self.faces += faces
        return faces

    def reuse(self, thrown: Iterable[Thrown]) -> None:
        """For the rest of the move, a throw that is among these earlier ones falls as it did then."""
        self.dice = KeptDice(self.dice, thrown)

    def ask(self, who: C, *questions: Pending, first: bool = False) -> C:
        """Leaves questions pending on a character: behind any others, or with `first` ahead of them."""
        who = self.now(who)
        new = tuple([replace(question, serial=n) for n, question in enumerate(questions, who.asked + 1)])
        self.questions += [(who.id, question) for question in new]
        pending = new + who.pending if first else who.pending + new
        return self.update(who, pending=pending, asked=who.asked + len(new))

    def dismiss(self, who: C, question: Pending) -> C:
        return self.update(who, pending=tuple(other for other in self.now(who).pending if other != question))

    def dismiss_all(self, who: C, kind: str) -> C:
        return self.update(who, pending=tuple(other for other in self.now(who).pending if other.kind != kind))

    def say(
        self,
        text: str,
        *,
        secret: bool = False,
        kind: LineKind = "fact",
        wounds: Iterable[WoundLink] = (),
        about: int | None = None,
        fall: bool = False,
        clue: bool = False,
    ) -> None:
        """Adds a line to the story. `Line` explains each option."""
        if not self.skips_story:
            self.lines.append(Line(text, kind, secret, wounds=tuple(wounds), about=about, fall=fall, clue=clue))

    def hint(self, text: str, *offers: Offer, secret: bool = False, wounds: Iterable[WoundLink] = ()) -> None:
        if not self.skips_story:
            self.lines.append(Line(text, "hint", secret, offers, tuple(wounds)))
