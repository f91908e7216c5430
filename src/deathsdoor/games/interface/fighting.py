"""What a game tells front ends of its fights. A game with no moves of its own for them can take this as it is."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from msgspec.structs import replace

from deathsdoor.core.move import Offer, offer
from deathsdoor.core.play import K, Play, RollBoost
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.state import C
from deathsdoor.core.text import fold
from deathsdoor.games.common import foes, moves
from deathsdoor.games.common.state import Foe, in_a_fight, own_foes_of


class WayToFight(NamedTuple):
    """A way to fight that leads a sheet while foes are in the scene."""

    offer: Offer
    aim: str = ""
    """The field of the offer that takes a foe, if it is aimed at one."""


class Choosable(NamedTuple):
    """A weapon for an attack's `weapon` field, or an offered move for its `use` field."""

    word: str
    label: str
    free: bool = True
    """Whether it costs nothing, so that a page may leave it switched on."""


class OpenReaction(NamedTuple):
    """A reaction that someone could make to a blow that has landed."""

    offer: Offer
    target: int
    """The id of the character whom the blow struck."""
    leaves: tuple[tuple[str, int], ...]
    """Each name whose HP it would change, with the HP that it would leave. Empty if that turns on dice."""
    undoes_fall: bool
    title: str
    """What kind of reaction it is."""
    terms: str
    """Its option and its cost, if it has either."""


class PoolPips(NamedTuple):
    """A pool as a sheet shows it."""

    label: str
    held: int
    most: int | None
    more: Offer | None
    less: Offer | None


class Fighting(Generic[K, C]):
    def bestiary(self, words: str = "") -> Sequence[StatBlock]:
        """The game's own creatures that match these words."""
        return ()

    def look_up(self) -> foes.Bestiary | None:
        return None

    def known_foes(self, campaign: K, words: str = "") -> Sequence[StatBlock]:
        """All that `foe` can bring in by name, the campaign's own first."""
        kept = (each.kind for each in own_foes_of(campaign))
        own = [kind for kind in kept if all(word in fold(kind.name) for word in fold(words).split())]
        return [*own, *(replace(kind, name=foes.name_in_books(campaign, kind)) for kind in self.bestiary(words))]

    def read_foe(self, campaign: K, move: moves.Foe) -> StatBlock:
        """How a `foe` command would be read. Refuses as it would."""
        return foes.kind_of(campaign, move, self.look_up())

    def actions(self, campaign: K, who: C) -> Iterable[WayToFight]:
        if in_a_fight(campaign) and who.condition == "up":
            yield WayToFight(offer("Deal damage", moves.Damage("", "", source=who.name)), "name")

    def weapons(self, campaign: K, who: C) -> Sequence[Choosable]:
        """What they can attack with, the default first."""
        return ()

    def joiners(self, campaign: K, attacker: C | Foe) -> Sequence[Choosable]:
        """Those who could join in on an attack, for its `joined_by` field."""
        return ()

    def headcounts(self, play: Play[K, C], who: C, joined_by: Sequence[str]) -> range:
        """The numbers that an attack's `attackers` field could take, where a group is in it. The last is the usual."""
        return range(0)

    def offered(self, campaign: K, who: C, command: str) -> Sequence[Choosable]:
        """The moves of theirs that can be switched on for a command with a `use` field."""
        return ()

    def could_react(self, play: Play[K, C], who: C, target: C) -> bool:
        """Whether someone could still react to the latest blow on a target. Unlike `reactions`, it tries nothing."""
        return False

    def reactions(self, play: Play[K, C], who: C, target: C | None = None) -> Iterable[OpenReaction]:
        """What someone could do about the latest blow on a target, or with none, on anybody."""
        return ()

    def is_same_scene(self, then: K, now: K) -> bool:
        """Whether a roll that was made `then` is recent enough to boost."""
        return then.clock.scenes == now.clock.scenes

    def added_by(self, campaign: K, who: C, boosts: Sequence[moves.Boost]) -> RollBoost | None:
        """What these boosts add to a roll of this character's, for the `Play` that makes it again."""
        return None

    def after_boosted_roll(self, play: Play[K, C], boost: moves.Boost) -> None:
        """Whatever a boost brings that must wait until its roll has been played again."""

    def damage_boosts(self, who: C) -> Iterable[Offer]:
        """The boosts that a player might give to damage that this character has just rolled. Each is tried first."""
        return ()

    def boosts(self, who: C, totals: Sequence[int], raises_to: Callable[[moves.Boost], str | None]) -> Iterable[Offer]:
        """The ways in which a player could better this character's latest roll.

        `totals` are those of their rolls in that move. `raises_to` plays it again with a boost, and gives the better
        tier that it would reach, if any.
        """
        return ()

    def pools(self, who: C) -> Iterable[PoolPips]:
        return ()
