"""The Marshal's moves for their crew and other followers. Source: the Marshal's playbook."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.games.common.dying import let_die
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.fights.defend import Halve, StrikeBack, Take
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks.buttons import fills
from deathsdoor.games.stonetop.state import Character, Effects, Pool, StonetopState, Tier
from deathsdoor.games.stonetop.traits import READINESS, Cost, Reaction, Trait, moves_of
from deathsdoor.games.stonetop.traits.values import Spending

PRESENCE = "Presence"


class ShieldWall(Trait):
    @override
    def modify_readiness(self, who: Character, held: int, tier: Tier, working: list[str]) -> int:
        if tier == "miss":
            return held
        more = 1 if "shield" in who.gear else 2
        working.append(f"+{more} for {self.title}")
        return held + more


SHIELD_WALL = ShieldWall(
    "Shield Wall",
    "Your crew has advantage to Defend, and on a hit their shields add 2 Readiness, not 1.",
    playbook="marshal",
    when="offered",
    offered_on=("defend",),
    lends_to="followers",
    effects=(Effects(roll_edge="advantage"),),
)


class WithPresence(Reaction):
    """Presence buys what Readiness does. Ruling: Readiness is spent first."""

    cost = Cost(PRESENCE)

    @override
    def is_ready(self, who: Character) -> bool:
        return not pools.held(who, READINESS)


class HalveWithPresence(WithPresence, Halve): ...


class TakeWithPresence(WithPresence, Take): ...


class StrikeBackWithPresence(WithPresence, StrikeBack): ...


FRONT_LINE_LEADER = Trait(
    "Front Line Leader",
    "Lead your crew into battle to hold 2 Presence. Spend it as Readiness, or as their Loyalty.",
    playbook="marshal",
    pool=Pool(PRESENCE),
    button=fills("Lead the crew in", PRESENCE),
    spendings=(Spending("As Loyalty", PRESENCE, "the crew's Loyalty"),),
    reactions=(HalveWithPresence(), TakeWithPresence(), StrikeBackWithPresence()),
)


class SirPermissionToDieSir(Trait):
    @override
    def try_followers_death(self, play: Play, who: Character, follower: Character) -> bool:
        if follower.owes(Permission.id) or not _ways_to_refuse(who, follower):
            _let_them_die(play, who, follower)
        else:
            play.say(f"{follower.name} would die, but {who.name} has a say in that.")
            play.ask(follower, Pending(Permission.id), first=True)
        return True


SIR_PERMISSION_TO_DIE_SIR = SirPermissionToDieSir(
    "Sir, Permission to Die, Sir",
    "When a follower would die, 1 of their Loyalty leaves them only out. If you let them go, mark 1 XP.",
    id="sir-permission-to-die-sir",
    playbook="marshal",
)


def _ways_to_refuse(leader: Character, follower: Character) -> list[Option]:
    lives = "Out of the action, but alive."
    ways = [Option("spend", "Not today (1 Loyalty)", lives)] if follower.loyalty else []
    if follower.group and FRONT_LINE_LEADER.id in moves_of(leader) and pools.held(leader, PRESENCE):
        ways.append(Option("presence", "Not today (1 Presence)", lives))
    return ways


def _let_them_die(play: Play, leader: Character, follower: Character) -> None:
    let_die(play, follower)
    xp = pools.gain(play, leader, "XP")
    making = "" if xp is None else f", making {xp}"
    play.say(f"{SIR_PERMISSION_TO_DIE_SIR.title}: {leader.name} marks 1 XP{making}.")


class Permission(Question):
    """1 Loyalty leaves a follower out, and letting them die earns 1 XP (the Marshal's playbook)."""

    id = "permission"
    known_as = "Permission to Die"
    holds_while = ("dying",)
    before_door = True

    @override
    def fits(self, who: Character) -> bool:
        return who.leader is not None

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"Does {campaign.name_of(who.leader) or 'their leader'} let {who.name} die?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        ways = [way for each in campaign.characters if each.id == who.leader for way in _ways_to_refuse(each, who)]
        return [*ways, Option("let-die", "Let them go", "They die, and you mark 1 XP.")]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        leader = play.by_id(who.leader)
        if not leader:
            let_die(play, who)
        elif answer.pick == "let-die":
            _let_them_die(play, leader, who)
        else:
            payer, pool = (who, "Loyalty") if answer.pick == "spend" else (leader, PRESENCE)
            pools.pay(play, payer, pool, on=SIR_PERMISSION_TO_DIE_SIR.title)
            play.become(who, "out", hp=0)
            play.say(f"{who.name} is out of the action, but alive.")
