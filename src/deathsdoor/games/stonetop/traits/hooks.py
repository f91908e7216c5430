"""The hooks that a trait, or a reaction, can override."""

from collections.abc import Container, Sequence
from typing import ClassVar, Literal

from deathsdoor.core.attack import Attack
from deathsdoor.core.cards import Switch
from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Offer
from deathsdoor.core.text import one_of, quoted
from deathsdoor.games.common import moves
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.state import Foe
from deathsdoor.games.stonetop.rulebook import BOOK, Play
from deathsdoor.games.stonetop.state import Character, Debility, InsertKind, Struck, Tier, When
from deathsdoor.games.stonetop.traits.values import FREE, Check, Cost, Guard, Hit, Night, Result


class Reaction:
    """A way to change a blow after its damage is seen. Each may be used once on a blow."""

    id: str
    title: str
    cost: Cost = FREE
    for_others: bool = False
    """Whether it can be made when the blow was on someone else."""
    passive: bool = False
    """Whether it works for a target who is in no state to act."""
    rolls: bool = False
    """Whether what comes of it turns on dice."""

    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        """Whether this is the sort of blow that `who`, as they stood before it, could do this to."""
        return True

    def options(self, play: Play, who: Character) -> Sequence[Option]:
        """What must be picked with it, if anything."""
        return ()

    def pick(self, play: Play, who: Character, word: str) -> str:
        """The option that someone's word means."""
        options = [option.id for option in self.options(play, who)]
        if word and not options:
            raise Refused(f"{self.title} has nothing to pick, so leave {quoted(word)} out.")
        return one_of(word, options, f"an option of {self.title}") if options else ""

    def react(self, play: Play, who: Character, target: Character, struck: Struck, option: str) -> None:
        """Its cost is paid already. `fights.reactions.land_again` plays the blow anew."""
        raise NotImplementedError


class Trait:
    """Each method is a hook, whose default changes nothing. `docs/extending.md` says when each is called."""

    id: str
    title: str
    reminder: str
    """What its card says that it does."""
    when: When = "always"
    """An offered move counts only when it is invoked, and a state only while it is on."""
    offered_on: tuple[str, ...] = ()
    """The commands whose `use` can invoke it."""
    cost: Cost = FREE
    """What invoking it, or turning its state on, takes."""
    pays_for: str = ""
    """The pool of which a command spends 1 less when this is invoked on it."""
    max_hp: int = 0
    armor: int = 0
    """With `max_hp`, what gaining it adds to the sheet's own numbers."""
    starts: str = ""
    """The playbook that starts with it."""
    sort: ClassVar[Literal["move", "insert", "consequence", "mark", "state"]] = "move"
    inserts: ClassVar[tuple[InsertKind, ...]] = ()
    """The inserts that can mark it, if it is a consequence or a Mark."""
    in_words: ClassVar[bool] = False
    """Whether words may go with marking it."""
    one_of: ClassVar[tuple[str, ...]] = ()
    """The only such words that will do, if there is a list."""
    needs: ClassVar[str] = ""
    """The consequence that must be marked before this one."""
    keeps: ClassVar[tuple[str, ...]] = ()
    """The fields of an insert that mean nothing once this is cleared."""
    switch: ClassVar[Switch | None] = None
    """A tag that this trait listens for on a roll."""
    rests: ClassVar[bool] = True
    """Whether its holder mends by food, sleep and healing."""
    always_dying: ClassVar[bool] = False
    """Whether its holder is dying at 0 HP, though the blow was nonlethal."""
    lies_dying: ClassVar[bool] = True
    """Whether there is a time between its holder's fall and what comes of it."""
    at_camp: ClassVar[bool] = False
    """Whether its holder may invoke it when making camp."""
    for_carers: ClassVar[bool] = False
    """Whether it helps when its holder is the carer in a Recover."""
    spare_box: ClassVar[bool] = False
    """Whether it can be marked in place of a debility."""
    like_a_debility: ClassVar[bool] = False
    """Whether whatever clears a debility can clear that mark."""

    def counts(self, who: Character, uses: Container[str] = ()) -> bool:
        """Whether it is in force, given the moves that are invoked."""
        return self.when == "always" or self.id in (who.states if self.when == "state" else uses)

    def goes_with(self, command: str) -> bool:
        """Whether a command can invoke it. One with a `like` takes all that is offered on the commands listed there."""
        if not self.offered_on:
            return False
        like = getattr(BOOK.rules[command].kind, "like", ()) if command in BOOK.rules else ()
        return any(each in self.offered_on for each in (command, *like))

    def status(self, who: Character) -> str:
        """What its card should say beyond the reminder."""
        return ""

    def offers(self, who: Character) -> Sequence[Offer]:
        """Its triggers, for the buttons on its card."""
        return ()

    def gained(self, play: Play, who: Character, text: str) -> None:
        """Its holder has just marked it."""

    def spends(self, play: Play, who: Character, pool: str, in_light: bool) -> None:
        """Its holder is spending Favor, Fury or the like."""

    def invoked(self, play: Play, who: Character) -> None:
        """Its holder has invoked it, or turned its state on, and paid its cost."""

    def turned_off(self, play: Play, who: Character) -> None:
        """Its state has just ended."""

    def scene_ends(self, play: Play, who: Character) -> None:
        pass

    def lends(self, holder: Character, who: Character) -> str:
        """The id of a trait that `who` has by it. This is asked of a state that is on, and of a leader's moves."""
        return ""

    def debilitated(self, play: Play, who: Character, debility: Debility) -> None:
        """Its holder has just marked a debility."""

    # Rolls

    def boosts(self, play: Play, who: Character) -> tuple[int, int]:
        """The bonus and the tiers that it adds to a roll just made, if `offered_on` has `boost`. The roll follows."""
        raise NotImplementedError

    def require_boostable(self, check: Check) -> None:
        """It has been used to boost this roll, and refuses if it isn't for such rolls."""

    def picks_stat(self, who: Character, check: Check) -> str | None:
        """The stat that a roll is made with, in place of its usual one."""
        return None

    def can_act(self, who: Character) -> bool:
        """Whether its holder can act although dying."""
        return False

    def before_roll(self, who: Character, check: Check) -> None:
        pass

    def after_roll(self, play: Play, who: Character, result: Result) -> None:
        pass

    def takes_aid(self, play: Play, who: Character, helper: Character) -> bool:
        """Whether it has dealt with Aid, which then needn't wait for a roll."""
        return False

    # Blows

    def before_blow(self, play: Play, who: Character, blow: Blow) -> Blow:
        """The blow on its holder as it will be rolled, with any edge or dice added."""
        return blow

    def softens(self, who: Character, blow: Blow) -> Blow:
        """The blow on its holder, once rolled, with any halving or reduction added."""
        return blow

    def guards(self, who: Character, blow: Blow, guard: Guard) -> None:
        pass

    def reactions(self, who: Character) -> Sequence[Reaction]:
        return ()

    def after_armor(self, who: Character, blow: Blow, amount: int) -> tuple[int, str] | None:
        """What gets through instead, and why."""
        return None

    def fell(self, play: Play, who: Character) -> None:
        """Its holder has just dropped to 0 HP."""

    def hit_while_dying(self, play: Play, who: Character) -> str | None:
        """What a blow does to its dying holder, in place of nothing."""
        return None

    # Fighting

    def weapons(self, who: Character) -> Sequence[Attack]:
        """What it gives its holder to attack with."""
        return ()

    def takes_aim(self, play: Play, who: Character, weapon: Attack) -> None:
        """It is invoked on an attack with this weapon, and nothing is rolled yet."""

    def attacks(self, who: Character) -> Sequence[Offer]:
        """Its own ways to attack, each with one blank, for the foe. They are offered while there is one."""
        return ()

    def after_attack_roll(self, play: Play, who: Character, check: Check, total: int) -> None:
        """Its holder has rolled to attack. What it adds to `check.uses` goes with the attack."""

    def before_hit(self, play: Play, who: Character, hit: Hit) -> None:
        pass

    def after_hit(self, play: Play, who: Character, hit: Hit) -> None:
        """Its holder's damage has landed on `hit.target`."""

    def after_clash(self, play: Play, who: Character, foes: Sequence[Foe]) -> None:
        """Its holder's Clash is settled, bar the foes' answer. They are given as they now stand."""

    def defends_unrolled(self, play: Play, who: Character, check: Check) -> Tier | None:
        """The result that its holder's Defend has with no roll, if any."""
        return None

    def readies(self, who: Character, check: Check, tier: Tier, held: int) -> int:
        """The Readiness that its holder's Defend holds."""
        return held

    # The Door

    def door_title(self, who: Character) -> str | None:
        """The name of the move that it rolls in place of Death's Door, if it does."""
        return None

    def roll_instead(self, play: Play, who: Character, move: moves.Door) -> None:
        """Plays the move that `door_title` names."""
        raise NotImplementedError

    def door_stats(self, who: Character) -> Sequence[str]:
        """Stats that Death's Door may be rolled with, besides nothing."""
        return ()

    def door_note(self, who: Character) -> str:
        """What its dying holder should be reminded of."""
        return ""

    def door_offers(self, who: Character) -> Sequence[Offer]:
        return ()

    def invoke_at_door(self, play: Play, who: Character) -> Tier:
        raise Refused(f"{self.title} can't be used in place of the roll.")

    def misses_door(self, play: Play, who: Character) -> bool:
        """Whether it has settled a miss, which then brings no fate."""
        return False

    def follower_would_die(self, play: Play, who: Character, follower: Character) -> bool:
        """Whether its holder has a say in their follower's death, which then waits for it."""
        return False

    def after_door(self, play: Play, who: Character, tier: Tier) -> None:
        pass

    # Healing and rest

    def gain(self, who: Character, amount: int) -> int:
        """The HP that its holder really regains."""
        return amount

    def healed_while_dying(self, play: Play, who: Character) -> bool:
        """Whether it has taken the healing, which then gives no HP."""
        return False

    def wakes(self, play: Play, who: Character) -> bool:
        """Whether it has settled being woken in its own way."""
        return False

    def forbids_recover(self, who: Character) -> bool:
        return False

    def cares(self, play: Play, carer: Character, patient: Character, stock: bool) -> int:
        """The HP that it adds to a Recover."""
        return 0

    def eats_more(self, play: Play, who: Character) -> int:
        return 0

    def invoke_at_camp(self, play: Play, who: Character, night: Night) -> None:
        raise NotImplementedError

    def after_camp(self, play: Play, who: Character, night: Night) -> None:
        pass
