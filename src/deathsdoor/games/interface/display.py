"""What a game adds to sheets, menus and forms, beyond its cards. A game that adds nothing can take this as it is."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from deathsdoor.core.cards import Card
from deathsdoor.core.move import Move, Offer
from deathsdoor.core.play import K, Play
from deathsdoor.core.state import C, Group
from deathsdoor.games.common import foes, moves
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target
from deathsdoor.games.interface.layouts import Layout
from deathsdoor.sheets import ThreadNote, ThreatNote

Topic = Literal["suggestions", "questions", "village", "threat"]


class RestColumn(NamedTuple):
    """A field of a rest's command that names characters."""

    field: str
    heading: str
    verb: str


class RestSwitch(NamedTuple):
    field: str
    value: str
    label: str


class RestForm(NamedTuple):
    """A command for the whole party, laid out with a row for each of them. Its first column is who takes part."""

    rows: Sequence[tuple[int, str, bool]]
    """Each character's id, a note on their stores, and whether they take part unless unticked."""
    columns: Sequence[RestColumn]
    switches: Sequence[RestSwitch]
    note: str
    confirm: str


class StateSwitch(NamedTuple):
    offer: Offer
    """The move that flips it, labelled with the state's name."""
    on: bool


class Display(Generic[K, C]):
    blow_tags: ClassVar[tuple[str, ...]] = ()
    """The tags that some rule minds, for the GM to add to a blow."""
    requests: ClassVar[tuple[str, ...]] = ()
    """The commands by which a player asks something of the GM. They open a form, and the GM isn't offered them."""
    ideas: ClassVar[Mapping[str, str]] = {"epitaph": "epitaphs"}
    """By command, which of the game's `words` its form suggests."""
    topics: ClassVar[Mapping[str, Topic]] = {}
    """By command, what it shows when it is given nothing to do."""

    def role(self, who: C) -> str:
        """A word on who they are, for a player who is picking a character."""
        return ""

    def became(self, who: C) -> str:
        """What they have turned into past the Door, if anything."""
        return ""

    def troubles(self, who: C) -> Sequence[str]:
        """A word each on what hampers them, to stand beside their HP."""
        return ()

    def deeds(self, play: Play[K, C], who: C) -> Iterable[Offer]:
        """The buttons that every sheet has, beside taking damage."""
        return ()

    def group_deeds(self, play: Play[K, C], group: Group[C]) -> Iterable[Offer]:
        """The buttons on a group's card, for all of its members at once, beside taking damage."""
        return ()

    def common_cards(self, who: C) -> Iterable[Card]:
        """Cards for the moves that everyone has. A sheet puts them among the character's own."""
        return ()

    def seldom(self, who: C) -> Iterable[Offer]:
        """The buttons that a sheet folds away, beside editing it."""
        return ()

    def applies(self, campaign: K, who: C, kind: type[Move]) -> bool:
        """Whether the GM's menu should list a command for them, as things stand."""
        if issubclass(kind, moves.Reveal | moves.Conceal):
            return any(wound.secret == issubclass(kind, moves.Reveal) for wound in who.wounds)
        return who.hp < who.max_hp if issubclass(kind, moves.Heal) else True

    def states(self, who: C) -> Iterable[StateSwitch]:
        """What they can turn on and off, which a sheet shows as switches and not as its cards' buttons."""
        return ()

    def for_party(self) -> Iterable[Offer]:
        """Buttons for the GM's toolbar."""
        return ()

    def plight(self, onlooker: C, who: C) -> str:
        """What another player is told of someone who is dying, after their name, if not that they are at the Door."""
        return ""

    def help_for(self, helper: C | None, who: C) -> Offer | None:
        """How someone could help the dying. With no helper, one is still to be named."""
        return None

    def helped(self, helpers: Sequence[str]) -> str:
        """Who is helping at the Door, as a sentence."""
        return ""

    def describe(self, who: C) -> Offer | None:
        """The move that keeps a dying character's answers to the game's `questions`."""
        return None

    def cost_of(self, move: Mapping[str, Any]) -> str:
        """What an offered move would take from someone, where its label doesn't say."""
        return ""

    def title_of(self, way: Move) -> str:
        """The label on a refusal's way on, which must say how it differs from the move that was refused."""
        return way.info.title

    def press(self, thread: ThreadNote) -> Offer | None:
        """The start of the GM's own way to bring a thread back into play."""
        return None

    def threat_offers(self, threat: ThreatNote) -> Iterable[Offer]:
        return ()

    def omitted_fields(self, play: Play[K, C], start: Move) -> Container[str]:
        """The fields that a form for this move leaves out, as things stand."""
        if isinstance(start, moves.Set) and start.name and isinstance(foe := find_target(play, start.name), Foe):
            return set(start.__struct_fields__) - set(foes.as_it_stands(foe))
        return ()

    def layout(self, play: Play[K, C], start: Move) -> Layout:
        """How a form for this move is laid out."""
        if isinstance(start, moves.Set):
            return Layout(("rename", "hp", "max_hp", "armor", "stats", "condition", "away"))
        return Layout()

    def rest_form(self, play: Play[K, C], kind: type[Move]) -> RestForm | None:
        """The layout of a command that is a rest for the whole party; None for any other."""
        return None

    def with_own_dice(self, play: Play[K, C], move: Move, players: Container[int]) -> Move:
        """A move of the GM's, changed so that these characters' players roll their part of it later, themselves."""
        return move
