"""Defend, and what its Readiness buys."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.rolls import aside
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import foe_by_id
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.fights.dealing import Swing, deal
from deathsdoor.games.stonetop.fights.foes import engaged
from deathsdoor.games.stonetop.fights.moves import Defend, React
from deathsdoor.games.stonetop.fights.reactions import halve, land_on_another
from deathsdoor.games.stonetop.fights.weapons import ready_weapon
from deathsdoor.games.stonetop.harm.moves import Pool
from deathsdoor.games.stonetop.harm.struck import STRIKE_BACK, may_jump_in, open_to
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import check_for, roll_check
from deathsdoor.games.stonetop.state import Character, Struck, Tier
from deathsdoor.games.stonetop.traits import READINESS, Check, Cost, Reaction, Trait
from deathsdoor.games.stonetop.traits.dispatch import in_force
from deathsdoor.games.stonetop.traits.values import Spending

HOLDS = {"strong": 3, "weak": 1, "miss": 0}


@rule(Defend)
def defend(play: Play, move: Defend) -> None:
    """Taking a stand is +CON. It gives 3 Readiness if strong, 1 if weak, and a shield adds 1 (Player Moves: Defend)."""
    who = play.find(move.name)
    check = check_for(play, who, "Defend", "con", move)
    unrolled = in_force(play.campaign, who, check.uses).first(Trait.try_defend, play)
    hold_readiness(play, who, check, unrolled or roll_check(play, who, check, move))
    _jump_in(play, play.now(who))


def _jump_in(play: Play, who: Character) -> None:
    """Someone can jump in to Defend another after the attack has been described (Player Moves: Defend)."""
    for target in play.party:
        if (struck := target.struck) and may_jump_in(who, target, struck):
            chances = tuple(dict.fromkeys((*struck.open, *open_to(play, who, target, struck))))
            if chances != struck.open:
                play.update(target, struck=replace(struck, open=chances))


def hold_readiness(play: Play, who: Character, check: Check, tier: Tier) -> None:
    """Ruling: a new roll doesn't add to what is held. The higher amount stands."""
    earned = HOLDS[tier]
    if earned and "shield" in who.gear:
        earned += 1
    working: list[str] = []
    earned = in_force(play.campaign, who, check.uses).modify(Trait.modify_readiness, earned, tier, working)
    if earned:
        held = pools.hold(play, who, READINESS, earned)
        play.say(f"{who.acts('holds')} {held} Readiness{aside(*working)}.")


class WithReadiness(Reaction):
    cost = Cost(READINESS)
    for_others = True


class Halve(WithReadiness):
    """Half damage, rounded up, before armor. Ruling: two halvings make a quarter."""

    id, title = "halve", "Halve it"

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return struck.lost != struck.gained  # a blow that only left a wound has nothing to halve

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        halve(play, target, struck)


class Take(WithReadiness):
    """The blow moves from its target to the defender, whose armor is the one that counts."""

    id, title = "take", "Take the blow"

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return who.id not in (target.id, struck.attacker) and who.in_play

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        land_on_another(play, target, struck, who)


class StrikeBack(WithReadiness):
    """The blow stands, and the attacker takes the defender's damage, rolled with disadvantage."""

    id, title = STRIKE_BACK, "Strike back"
    rolls = True

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return attacker_of(play, struck) is not None and struck.attacker != who.id

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        strike_back(play, who, struck)


class AgainstMagic(Reaction):
    """A reaction to a magical blow. Ruling: that is one with the tag `magic` or `magical`, or from a `magical` foe."""

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        if (who.id, self.id) in struck.open:  # it was judged as the blow landed, by tags that a player may not see
            return True
        foe = foe_by_id(play, struck.attacker)
        return not {"magic", "magical"}.isdisjoint((*struck.tags, *(foe.kind.tags if foe else ())))


def attacker_of(play: Play, struck: Struck) -> Character | Foe | None:
    """Whoever dealt a blow, if they can still be struck."""
    if foe := foe_by_id(play, struck.attacker):
        return foe if foe.hp else None
    other = play.by_id(struck.attacker)
    return other if other and other.in_play else None


def strike_back(play: Play, who: Character, struck: Struck, *extras: tuple[str, str]) -> None:
    if attacker := attacker_of(play, struck):
        weapon = ready_weapon(who, at_range=False)
        swing = Swing(STRIKE_BACK, weapon, edges=(Edge("back", "striking back", False),), extras=extras)
        deal(play, who, engaged(play, who, [attacker]) if isinstance(attacker, Foe) else [attacker], swing)


REACTIONS = (Halve(), Take(), StrikeBack())


class Readiness(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Give it up", Pool(who.name, READINESS, set=0))]

    @override
    def on_scene_end(self, play: Play, who: Character) -> None:
        if pool := pools.pool_of(who, READINESS):
            pools.keep(play, who, replace(pool, count=0))


HOLDING_READINESS = Readiness(
    READINESS,
    "After a blow, spend 1 to halve it, take it for another, or strike back.",
    sort="state",
    reactions=REACTIONS,
    spendings=(Spending("Draw a foe's attention", READINESS, "drawing a foe's attention"),),
)
