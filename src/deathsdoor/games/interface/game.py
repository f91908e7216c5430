"""A game as the table sees it: moves to play, and ways to read a campaign."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, get_args

from deathsdoor.core.cards import Card, Switch
from deathsdoor.core.choices import Choice
from deathsdoor.core.decks import Decks, data
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Field, Move, Offer, name_of, offer
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import Candidate, candidates
from deathsdoor.core.rulebook import Rulebook
from deathsdoor.core.state import C, CampaignState, Character, Condition, WoundKind, WoundState
from deathsdoor.core.text import clean, quoted
from deathsdoor.games.common import moves, soundness
from deathsdoor.games.common.notes import foe_note, shared_fields
from deathsdoor.games.common.state import foes_of
from deathsdoor.games.common.upgrades import Upgrades
from deathsdoor.games.common.wounds import wound_card
from deathsdoor.games.interface.candidates import WOUND_FIELDS, labelled, plain_label
from deathsdoor.games.interface.citations import Citations
from deathsdoor.games.interface.dangers import Dangers
from deathsdoor.games.interface.display import Display
from deathsdoor.games.interface.fighting import Fighting
from deathsdoor.games.interface.forecast import Forecasting
from deathsdoor.games.interface.samples import Samples
from deathsdoor.sheets import Party, Sheet, ThreadNote, ThreatNote

OF_THE_JOURNAL: tuple[type[Move], ...] = (moves.Undo, moves.Redo)
"""The commands that every game has with no rule, since they act on the journal."""


class Owed(NamedTuple):
    """Something that play is waiting for: a choice, or else a move."""

    who: int
    text: str
    by_gm: bool
    offers: tuple[Offer, ...] = ()
    choice: Choice | None = None


class Ruling(NamedTuple):
    """Where a game is silent and deathsdoor decides. One with a name is a house rule."""

    text: str
    name: str = ""
    value: str = ""
    values: tuple[str, ...] = ()


class OpenThread(NamedTuple):
    note: ThreadNote
    word: str
    """What to call it in a command: its text, or its id where the character has two alike."""
    secret: bool
    card: Card | None = None
    """Its card, if it is a wound that runs a course."""


class AtTheDoor(NamedTuple):
    """What to put before a dying character and the table."""

    title: str
    offers: tuple[Offer, ...]
    """The ways in which they may roll, the usual one first."""
    notes: tuple[Card, ...] = ()
    helpers: tuple[str, ...] = ()
    has_questions: bool = False
    """Whether there is a Lady and a Door for the table to describe."""
    can_act: bool = False
    """Whether they may go on fighting meanwhile."""


class Found(NamedTuple):
    """Characters in another tool's file."""

    tool: str
    arrive: Callable[[Any], None]
    """Brings them in, given a `Play`."""


class Game(Generic[K, C]):
    """One game, whole. Its package holds it as `game.GAME`."""

    book: Rulebook[K, C]
    campaign_type: type[K]
    samples: Samples
    forecasting: Forecasting[K, C]
    display: Display[K, C] = Display()
    fighting: Fighting[K, C] = Fighting()
    dangers: Dangers[K] = Dangers()
    citations: Citations[C] = Citations()
    upgrades: ClassVar[Upgrades] = Upgrades()
    stats: ClassVar[tuple[str, ...]]
    tiers: ClassVar[tuple[str, ...]]
    """From the worst to the best."""
    credit: ClassVar[str] = ""
    """Whose game it is, as a sentence."""
    gm_title: ClassVar[str] = "GM"
    edge_words: ClassVar[tuple[str, str]] = ("Advantage", "Disadvantage")
    difficulties: ClassVar[tuple[tuple[str, int], ...]] = ()
    """Each difficulty that a roll can be given by name, and what it adds."""
    hazards: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Dice for a danger with no stat block, and the harm that each stands for."""
    door_name: ClassVar[str] = "Death's Door"
    """What it calls the roll that the dying make."""
    door_in_short: ClassVar[str] = "the Door"
    door_art: ClassVar[str] = "door-plain"
    tools: ClassVar[tuple[str, ...]] = ()
    """The other tools whose characters it can read."""
    instead: ClassVar[Mapping[str, tuple[str, Move]]] = {}
    """By name, what to say of another game's commands, and what to offer in their place."""

    @cached_property
    def commands(self) -> Mapping[str, type[Move]]:
        """Every command of this game, by name."""
        return {name_of(kind): kind for kind in (*(rule.kind for rule in self.book.rules.values()), *OF_THE_JOURNAL)}

    def read_characters(self, document: object) -> Found | None:
        """The characters in a file's JSON, or None if it isn't from one of its `tools`. Refuses a faulty one."""
        return None

    def sheet(self, campaign: K, who: C) -> Sheet:
        return Sheet(**shared_fields(self.book, campaign, who), stats=who.scores)

    def cards(self, campaign: K, who: C) -> Iterator[Card]:

        return (wound_card(who, wound) for wound in who.wounds if wound.state != "healed")

    def summary(self, campaign: K, who: C) -> list[str]:
        """A few words each on what a character is and carries."""
        return [f"{who.armor} armor"]

    def group_summary(self, campaign: K, front: C) -> list[str]:
        """The same for a whole group, given the member who stands for it."""
        return self.summary(campaign, front)

    def standing(self, campaign: K) -> list[str]:
        """A few words each on how the campaign stands."""
        clock = campaign.clock
        return ([f"night {clock.night}"] if clock.night else []) + [f"scene {clock.scenes + 1}"]

    def switches(self, who: C) -> Sequence[Switch]:
        return ()

    def at_the_door(self, campaign: K, who: C) -> AtTheDoor:
        return AtTheDoor(self.door_name, (offer(f"Face {self.door_name}", moves.Door(who.name)),))

    def words(self, of: str) -> Sequence[str]:
        """The ids that a kind of field may hold, where they don't depend on the campaign."""
        rules = self.book.house_rules
        words: Mapping[str, Sequence[str]] = {
            "stat": self.stats,
            "difficulty": tuple(dict(self.difficulties)),
            "condition": get_args(Condition),
            "wound-kind": get_args(WoundKind),
            "wound-state": get_args(WoundState),
            "rule": tuple(rules),
            "rule-value": tuple(value for rule in rules.values() for value in rule.values),
        }
        return words.get(of, ())

    def label(self, of: str, id: str) -> str:
        """How a page words one of `words`."""
        return plain_label(id)

    def field_label(self, field: Field) -> str:
        """A field's label, in this game's words."""
        edge, edge_lost = self.edge_words
        return field.label.format(edge=edge, edge_lost=edge_lost, gm=self.gm_title)

    def candidates(self, campaign: K, of: str, who: C | None = None) -> Sequence[Candidate]:
        """All that a kind of field could name, in a move about `who`."""
        if of in ("character", "foe", "target"):
            party = () if of == "foe" else (*campaign.characters, *campaign.groups)
            return candidates([*party, *(() if of == "character" else foes_of(campaign))])
        if of == "creature":
            return labelled((kind.name for kind in self.fighting.known_foes(campaign)), str)
        if who and of in WOUND_FIELDS:
            return candidates(filter(WOUND_FIELDS[of], who.wounds), who.wounds)
        if who and of == "switch":
            return [Candidate(each.tag, each.label, each.tag) for each in self.switches(who)]
        if who and of == "choice":
            return labelled(choice.id for choice in self.book.choices(campaign, who))
        if who and of == "option" and (choice := next(self.book.choices(campaign, who), None)):
            return [Candidate(option.id, option.label, option.id) for option in choice.options]
        return labelled(self.words(of), lambda id: self.label(of, id))

    def open_threads(self, campaign: K) -> Sequence[OpenThread]:
        """What the GM should keep returning to, the most neglected first."""
        return ()

    def threads(self, campaign: K) -> Sequence[ThreadNote]:
        return [thread.note for thread in self.open_threads(campaign)]

    def threats(self, campaign: K) -> Sequence[ThreatNote]:
        return ()

    def suggestions(self, decks: Decks, who: C, thread: str, each: int) -> Mapping[str, Sequence[Offer]]:
        """Ways to press a thread, under each of the GM's moves."""
        return {}

    def questions(self, decks: Decks, who: C) -> Sequence[str]:
        """Questions that help the table describe what the dying see."""
        return ()

    def has(self, kind: type[Move]) -> bool:
        return name_of(kind) in self.commands

    def command(self, name: str) -> type[Move]:
        """Its own command of this name. Refuses one that it doesn't have."""
        if instead := self.instead.get(name):
            raise Refused(*instead)
        if name not in self.commands:
            raise Refused(f"This is a campaign of {self.book.title}, which has no {quoted(clean(name))} move.")
        return self.commands[name]

    def awaits_roll(self, who: C) -> bool:
        return who.condition == "dying"

    def party(self, campaign: K) -> Party:
        return Party(
            name=campaign.name,
            game=self.book.id,
            night=campaign.clock.night,
            scenes=campaign.clock.scenes,
            characters=tuple(self.sheet(campaign, who) for who in campaign.characters),
            threats=tuple(self.threats(campaign)),
            house_rules={name: rule.of(campaign) for name, rule in self.book.house_rules.items()},
            foes=tuple(map(foe_note, foes_of(campaign))),
        )

    def owed(self, campaign: K) -> Iterator[Owed]:
        for who in campaign.characters:
            yield from self.owed_by(campaign, who)

    def owed_by(self, campaign: K, who: C) -> Iterator[Owed]:
        for pending in who.pending:
            question = self.book.questions[pending.kind]
            choice = question.put(campaign, who, pending)
            yield Owed(who.id, choice.prompt, pending.gm, tuple(question.otherwise(campaign, who, pending)), choice)
        if self.awaits_roll(who) and not self.book.before_door(who):
            door = self.at_the_door(campaign, who)
            when = "is due now" if who.door_due else "waits to be rolled"
            yield Owed(who.id, f"{who.name} is dying: {door.title} {when}.", False, door.offers)
        settles_doom = any(self.book.questions[pending.kind].holds_while == ("doomed",) for pending in who.pending)
        if who.condition == "doomed" and not settles_doom:
            text = f"{who.name} is doomed, and dies when the {self.gm_title} says."
            yield Owed(who.id, text, True, (offer(f"{who.name} dies", moves.Die(who.name)),))
        if who.condition == "out" and not who.pending:
            text = f"{who.name} is out until woken" + ("." if who.hp else " or healed.")
            yield Owed(who.id, text, True, (offer(f"Wake {who.name}", moves.Wake(who.name)),))

    def rulings(self, campaign: K) -> Iterator[Ruling]:
        written = data(type(self).__module__.rpartition(".")[0], "rulings")
        for name, rule in self.book.house_rules.items():
            yield Ruling(written["house"][name], name, rule.of(campaign), rule.values)
        yield from map(Ruling, written["fixed"])

    def check(self, campaign: K) -> None:
        """Refuses a campaign that play could not have produced."""
        soundness.check_campaign(self.book, campaign)
        for who in campaign.characters:
            self.check_character(who)
            soundness.check_choices(self.book, campaign, who)

    def check_character(self, who: C) -> None:
        soundness.check_character(who)


AnyGame = Game[CampaignState[Character], Character]
"""A game as the layers above see it: they know only the state that every game has."""
AnyPlay = Play[CampaignState[Character], Character]
