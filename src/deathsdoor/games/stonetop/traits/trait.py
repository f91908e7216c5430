"""What a trait can say as data, and the hooks for one that needs code. `docs/extending.md` explains each."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.cards import Switch
from deathsdoor.core.choices import Option
from deathsdoor.core.move import Move, Offer, name_of
from deathsdoor.core.state import Edge
from deathsdoor.core.text import slug
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.state import Foe
from deathsdoor.games.stonetop.harm.moves import State
from deathsdoor.games.stonetop.moves import Door
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import (
    NOTHING,
    Character,
    Debility,
    Effects,
    InsertKind,
    Pool,
    StonetopState,
    Tier,
    Upshot,
    When,
)
from deathsdoor.games.stonetop.traits.printed import MoveRoll, Requires, Rider
from deathsdoor.games.stonetop.traits.reaction import Reaction
from deathsdoor.games.stonetop.traits.values import (
    ATTACKS,
    FREE,
    Camping,
    Check,
    Cost,
    Growth,
    Hit,
    Moment,
    Outcome,
    Spending,
)

Sort = Literal[
    "move",
    "background",
    "invocation",
    "basic",
    "own",
    "arcanum",
    "insert",
    "consequence",
    "mark",
    "state",
    "affliction",
]


class Button(NamedTuple):
    """A button on a trait's card, which the `use` command plays. `playbooks/buttons.py` has the usual ones."""

    label: str
    press: Callable[[Play, Character, "Trait"], None] | None = None
    """What it does, once its cost is paid."""
    cost: Cost = FREE
    shown: Callable[[Character], object] | None = None
    """Whether the card shows it now, if its cost can be paid."""


class Trait(Struct, eq=False):
    """A move, an insert, a consequence, a Mark, or something that one of those leaves on a character for a while."""

    title: str
    reminder: str
    """What its card says that it does."""
    id: str = ""
    """Made from the title, unless it is given."""
    told_as: str = ""
    """What a roll's or a blow's working calls it, if not by its title."""
    sort: Sort = "move"
    playbook: str = ""
    starts: bool = False
    """Whether its playbook starts with it."""

    # Taking it

    also_in: tuple[str, ...] = ()
    """The other playbooks that list it."""
    requires: Requires = Requires()
    requires_in: Mapping[str, Requires] = {}
    """By playbook, where that one asks something else for it."""
    takes: int = 1
    """How many times it can be taken."""
    borrows_from: tuple[str, ...] = ()
    """Each taking gives a move from one of these playbooks."""
    raises_stat_to: int = 0
    """Each taking adds 1 to a stat, up to this."""
    grants: tuple[str, ...] = ()
    grants_one_of: tuple[str, ...] = ()
    """With `grants`, the moves that a background comes with."""
    boxes: int = 0
    """How many of its `growths` can be marked, if not one for each taking."""
    pool: Pool | None = None
    """What it has its holder hold, with the count that they start with."""

    # Rolling it

    roll: MoveRoll | None = None
    rolled_by: Callable[[str, str], Move] | None = None
    """For a move that rolls through a command of its own: that command, given a name and any target."""
    riders: tuple[Rider, ...] = ()

    # When it is in force

    when: When = "always"
    """An offered move or a reaction is in force only when it is invoked, and a state only while it is on."""
    offered_on: tuple[str, ...] = ()
    """The commands whose `use` can invoke it. For an offered move, those that its effects bear on, unless given."""
    cost: Cost = FREE
    """What invoking it, or turning its state on, takes."""
    boosts: tuple[Literal["self", "others"], ...] = ("self",)
    """Whose rolls it can better, if it is offered on `boost`."""
    lends_to: Literal["", "followers", "allies"] = ""
    """Who else has it: the holder's followers, or everyone who is with the holder while it is on."""
    needs_light: bool = False
    """Whether its state ends when its holder's light goes out."""

    # What it gives

    effects: tuple[Effects, ...] = ()
    max_hp: int = 0
    armor: int = 0
    """With `max_hp`, what gaining it adds to the sheet's own numbers. A state adds its max HP while it is on."""
    heals: str = ""
    """The HP that its holder regains as it is invoked."""
    does: Upshot = NOTHING
    ends: Upshot = NOTHING
    """With `does`, what else comes of invoking it, and of its state's end."""
    arcanum: str = ""
    """The id of the arcanum that it is part of."""
    while_dying: bool = False
    """Whether `use` plays it for someone who is dying."""
    weapons: tuple[Attack, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    button: Button | None = None
    spendings: tuple[Spending, ...] = ()
    growths: tuple[Growth, ...] = ()
    switch: Switch | None = None
    """A circumstance that a roll can be tagged with, for this trait's sake."""
    pays_for: str = ""
    """The pool of which a command spends 1 less when this is invoked on it."""
    spare_box: bool = False
    """Whether it can be marked in place of a debility."""
    like_a_debility: bool = False
    """Whether whatever clears a debility can clear that mark."""
    cares_with: str = ""
    """The stat that its holder adds to a Recover as its carer, which also lets them spend Stock on it."""
    forage_options: tuple[Option, ...] = ()

    # Falling, and the Door

    rests: bool = True
    """Whether its holder mends by food, sleep and healing."""
    always_dying: bool = False
    """Whether its holder is dying at 0 HP, though the blow was nonlethal."""
    lies_dying: bool = True
    """Whether there is a time between its holder's fall and what comes of it."""
    fights_on: bool = False
    """Whether its holder, if still among the living, can act while dying."""
    door_stat: str = ""
    """A stat that Death's Door may be rolled with."""
    skips_door: Literal["", "at will", "once a night"] = ""
    """How often its holder may take a strong hit at Death's Door, with no roll."""

    # Consequences and Marks

    inserts: tuple[InsertKind, ...] = ()
    """The inserts that can mark it."""
    needs: str = ""
    """The consequence that must be marked before this one."""
    one_of: tuple[str, ...] = ()
    """The words that may go with marking it."""
    keeps: tuple[str, ...] = ()
    """The fields of an insert that mean nothing once this is cleared."""

    def __post_init__(self) -> None:
        self.id = self.id or slug(self.title)
        self.told_as = self.told_as or self.title
        if self.when == "offered" and not (self.offered_on or self.skips_door):
            self.offered_on = tuple(dict.fromkeys(name for each in self.effects for name in _commands_for(each)))

    def goes_with(self, kind: type[Move]) -> bool:
        """Whether a command can invoke it."""
        return any(name in self.offered_on for name in (name_of(kind), *kind.like))

    def can_be_flipped(self, who: Character) -> bool:
        """Whether it is a state that they can flip. One that a roll begins can only be turned off."""
        results = (self.roll.strong, self.roll.weak, self.roll.miss) if self.roll else ()
        rolled = self.sort == "invocation" or any(result.brings.begins for result in results)
        return self.when == "state" and (self.id in who.states or not rolled)

    def is_in(self, playbook: str) -> bool:
        return playbook == self.playbook or playbook in self.also_in

    def requirements(self, playbook: str) -> Requires:
        """What it takes for someone of this playbook."""
        return self.requires_in.get(playbook, self.requires)

    def edge(self, *, good: bool) -> Edge:
        return Edge(self.id, self.told_as, good)

    # Asked of this trait alone, whether or not it is in force.

    def status(self, who: Character) -> str:
        """What its card should say beyond the reminder."""
        return ""

    def offers(self, who: Character) -> Sequence[Offer]:
        """Its own commands, for the buttons on its card."""
        return ()

    def attacks(self, who: Character) -> Sequence[Offer]:
        """Its own ways to attack, each with one blank, for the foe. They are offered while there is one."""
        return ()

    def switches(self, who: Character) -> Sequence[Switch]:
        """The circumstances that its holder's rolls can be tagged with just now."""
        return [self.switch] if self.switch else []

    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        """A condition on its effects that data can't state."""
        return True

    def marked(self, play: Play, who: Character, text: str) -> None:
        """Its holder has just marked it, with these words."""

    def invoked(self, play: Play, who: Character) -> None:
        """Its holder has invoked it, or turned its state on, and paid its cost."""

    def turned_off(self, play: Play, who: Character, move: State) -> None:
        """Its state has just ended, by a command that has the table's say on any roll."""

    def rolled(self, play: Play, who: Character, tier: Tier) -> None:
        """Its holder has rolled it with `make`, and its `TierResult` has been told."""

    def picked(self, play: Play, who: Character, picks: Sequence[str]) -> None:
        """Its holder has picked these from its roll's options."""

    def door_title(self, who: Character) -> str | None:
        """The name of the move that its holder makes in place of Death's Door, if they do."""
        return None

    def roll_instead(self, play: Play, who: Character, move: Door) -> None:
        """Plays the move that `door_title` names."""
        raise NotImplementedError

    # `modify_`: each trait in force is handed the value in turn, and returns it as it should now be.

    def modify_check(self, who: Character, check: Check) -> Check:
        """A roll that its holder is about to make."""
        return check

    def modify_hit(self, who: Character, hit: Hit) -> Hit:
        """The damage that its holder is about to deal to one target."""
        return hit

    def modify_damage(self, who: Character, amount: int, blow: Blow, working: list[str]) -> int:
        """The damage that has got past its holder's armor. A change is explained in `working`."""
        return amount

    def modify_readiness(self, who: Character, held: int, tier: Tier, working: list[str]) -> int:
        """The Readiness that its holder's Defend earns. A change is explained in `working`."""
        return held

    # `on_`: every trait in force is told.

    def on_aim(self, play: Play, who: Character, weapon: Attack) -> None:
        """Its holder attacks with this weapon, and nothing is rolled yet."""

    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        """Its holder has rolled. What it adds to the check's `uses` goes with an attack."""

    def on_hit(self, play: Play, who: Character, hit: Hit) -> None:
        """Its holder's damage has landed on `hit.target`."""

    def on_clash(self, play: Play, who: Character, foes: Sequence[Foe]) -> None:
        """Its holder's Clash is settled, bar the foes' answer. They are given as they now stand."""

    def on_debility(self, play: Play, who: Character, debility: Debility) -> None:
        """Its holder has just marked a debility."""

    def on_spend(self, play: Play, who: Character, pool: str, in_light: bool) -> None:
        """Its holder is spending from a pool, which it may refuse."""

    def on_fall(self, play: Play, who: Character) -> None:
        """Its holder has just dropped to 0 HP."""

    def on_door(self, play: Play, who: Character, tier: Tier) -> None:
        """Its holder's Death's Door has come to this."""

    def on_supper(self, play: Play, who: Character, night: Camping) -> None:
        """The camp has eaten, and has not yet slept."""

    def on_camp(self, play: Play, who: Character, night: Camping) -> None:
        """Its holder's night in camp is over."""

    def on_scene_end(self, play: Play, who: Character) -> None:
        """The action is over: the scene has ended, or the party has camped, travelled or Convalesced."""

    # `try_`: the first trait in force that gives an answer settles it, in place of the usual rule.

    def try_defend(self, play: Play, who: Character) -> Tier | None:
        """The result that its holder's Defend has with no roll."""
        return None

    def try_aid(self, play: Play, who: Character, helper: Character) -> bool:
        """Whether it has dealt with Aid, which then needn't wait for a roll."""
        return False

    def try_blow_while_dying(self, play: Play, who: Character) -> str | None:
        """What a blow does to its dying holder, for the story."""
        return None

    def try_healing_while_dying(self, play: Play, who: Character) -> bool:
        """Whether it has taken the healing, which then gives no HP."""
        return False

    def try_doom(self, play: Play, who: Character) -> bool:
        """Whether it has settled a miss at the Door, which then brings no fate."""
        return False

    def try_followers_death(self, play: Play, who: Character, follower: Character) -> bool:
        """Whether its holder has a say in their follower's death, which then waits for it."""
        return False

    def try_wake(self, play: Play, who: Character) -> bool:
        """Whether it has settled being woken."""
        return False

    def try_destroy(self, play: Play, who: Character) -> bool:
        """Whether it has settled the end of what holds its holder in the world: a body, or a tether."""
        return False


def _commands_for(effects: Effects) -> list[str]:
    if effects.during:
        return list(effects.during)
    commands = list(ATTACKS) if effects.deals or effects.deals_edge or effects.deals_tags else []
    if effects.guards:
        commands.append("damage")
    if effects.sways_rolls:
        commands += ["door"] if effects.door_only else ["roll", "clash", "let-fly", "defend", "door"]
    return commands


def of_playbook(playbook: str, *moves: Trait) -> tuple[Trait, ...]:
    """The same moves, as one playbook's."""
    return tuple(replace(move, playbook=playbook) for move in moves)
