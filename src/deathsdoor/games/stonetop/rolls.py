"""2d6 + stat, with all that sways it: debilities, what is held for the next roll, and Aid."""

from collections.abc import Sequence
from typing import Any, Protocol, cast

from msgspec.structs import replace

from deathsdoor.core.dice import Handful
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, name_of, offer
from deathsdoor.core.rolls import Grade, Tiers, aside, asked_for, check_dice, lean, overruled, reasons
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge, Group
from deathsdoor.core.story import Rolled
from deathsdoor.core.text import fold, listed, one_of, sentence, series, slug
from deathsdoor.games.common.conditions import require_in_play, require_not_doomed
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.followers import orders
from deathsdoor.games.stonetop.gm.moves import Defy
from deathsdoor.games.stonetop.harm.debilities import HAMPERS
from deathsdoor.games.stonetop.harm.hp import has_rolled, is_able, require_able
from deathsdoor.games.stonetop.harm.moves import Aid, Hold
from deathsdoor.games.stonetop.invoking import invoke, play_upshot
from deathsdoor.games.stonetop.making.advantage import offer_advantage
from deathsdoor.games.stonetop.making.moves import Make
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Help, Stats, Tier, plus_stat
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, TRAITS, Check, Trait, traits_of
from deathsdoor.games.stonetop.traits.dispatch import in_force
from deathsdoor.games.stonetop.traits.printed import STRUGGLING
from deathsdoor.games.stonetop.traits.values import Outcome

STATS: tuple[str, ...] = Stats.__struct_fields__
TIERS = Tiers[Tier]("miss", (7, "weak"), (10, "strong"))
TIER_NAMES = {"strong": "a strong hit", "weak": "a weak hit", "miss": "a miss"}
FOLLOWER_BONUSES = range(3)
MASTERS_ANSWER = "favor"
"""The one held advantage that waits for a roll that acts on it, and so outlasts a roll that ignores it."""
_IN_FULL = ("strength", "dexterity", "intelligence", "wisdom", "constitution", "charisma")


class Swayed(Protocol):
    """A command for a roll, with the table's say on its advantage."""

    @property
    def adv(self) -> bool: ...

    @property
    def dis(self) -> bool: ...

    @property
    def ignore(self) -> tuple[str, ...]: ...


class Rolling(Swayed, Protocol):
    """A command with all the options of `roll`."""

    @property
    def name(self) -> str: ...

    @property
    def bonus(self) -> int: ...

    @property
    def tags(self) -> tuple[str, ...]: ...

    @property
    def use(self) -> tuple[str, ...]: ...


def options_of(move: Rolling) -> dict[str, Any]:
    """The options of `roll`, to be passed on to another command that has them."""
    return {field: getattr(move, field) for field in ("use", "adv", "dis", "bonus", "tags", "ignore")}


def stat_named(name: str, *others: str) -> str:
    name = fold(name).removeprefix("+")
    return one_of(dict(zip(_IN_FULL, STATS, strict=True)).get(name, name), (*STATS, *others), "a stat")


def prepare(play: Play, who: Character, check: Check) -> Check:
    """Adds all that the rules bring to a roll."""
    force = in_force(play.campaign, who, check.uses)
    swaying = [each for each in force.effects(check.moment) if check.move == DEATHS_DOOR or not each[1].door_only]
    check.stat = next((effects.roll_stat for _, effects in swaying if effects.roll_stat), check.stat)
    check = force.modify(Trait.modify_check, check)
    hampering = [held for held in who.debilities if check.stat in HAMPERS[held]]
    ignoring = [trait.title for trait, effects in swaying if effects.ignores_debilities]
    if hampering and ignoring:
        check.notes.append(f"{ignoring[0]} sets {series(hampering)} aside")
    else:
        check.edges += [Edge(held, held, False) for held in hampering]
    if who.leader is not None:  # a follower has no stat to add, though a debility hampers the same moves
        check.stat = "nothing"
    if check.stat != "nothing":
        check.bonuses.insert(0, (getattr(who.stats, check.stat), check.stat.upper()))
    check.edges += who.held
    check.edges += [Edge("aid", f"{helper.name}'s Aid", True) for help, helper in helpers(play, who) if not help.effect]
    for trait, effects in swaying:
        if effects.roll_edge:
            check.edges.append(trait.edge(good=effects.roll_edge == "advantage"))
        if effects.roll_bonus:
            check.bonuses.append((effects.roll_bonus, trait.told_as))
        check.raised_by += [trait.told_as] * effects.roll_tiers
        if effects.roll_raises:
            check.raised_from[effects.roll_raises] = trait.told_as
    return check


def helpers(play: Play, who: Character) -> list[tuple[Help, Character]]:
    return [(help, helper) for help in who.aid if (helper := play.by_id(help.helper))] if who.aid else []


def dice_for(check: Check, move: Swayed | None) -> tuple[Handful, Sequence[Edge]]:
    """The dice for a prepared check, once the table has had its say, and the reasons for them."""
    edges = [*overruled(check.edges, move.ignore), *asked_for(move.adv, move.dis)] if move else check.edges
    return check_dice(2, 6, lean(edges)), edges


def roll_check(play: Play, who: Character, check: Check, move: Swayed | None = None) -> Tier:
    """Rolls, tells the result, and spends whatever was held for it."""
    who = play.now(who)
    prepare(play, who, check)
    throw, edges = dice_for(check, move)
    if play.boost and play.boost.who == who.id:
        _fit_boosts(play, check, play.boost.uses)
        check.bonuses += [(play.boost.bonus, "boost")] if play.boost.bonus else []
        check.raised_by += ["a boost"] * play.boost.tiers
    grade = Grade(TIERS, sum([bonus for bonus, _ in check.bonuses]), len(check.raised_by), tuple(check.raised_from))
    faces = play.check(throw, grade, f"{check.roller or who.name}'s {_called(check)}", check.edges)
    value = throw.value(faces)
    tier = grade(value)
    if check.raised_from and (why := check.raised_from.get(TIERS.of(value + grade.bonus))):
        check.raised_by.append(why)
    play.rolls.append(Rolled(faces, value + grade.bonus, tier, who.id))
    if not play.skips_aftermath:  # telling of a miss also marks its XP
        _tell(play, who, check, f"dice {throw.told(faces)}", reasons(edges, "advantage", "disadvantage"))
    if who.held or who.aid:
        kept = tuple(edge for edge in who.held if edge.id == MASTERS_ANSWER and edge not in edges)
        who = play.update(who, held=kept, aid=())
    outcome = Outcome(check, tier, value + grade.bonus, throw.kept(faces))
    if not play.skips_aftermath:
        _follow_riders(play, who, outcome)
    in_force(play.campaign, who, check.uses).tell(Trait.on_roll, play, outcome)
    return tier


def _fit_boosts(play: Play, check: Check, uses: Sequence[str]) -> None:
    """Refuses a boost that is for another kind of roll, and adds any that raises just one tier."""
    for trait in dict.fromkeys(trait for who in play.party for trait in traits_of(who) if trait.id in uses):
        for effects in trait.effects:
            if effects.door_only and check.move != DEATHS_DOOR:
                raise Refused(f"{trait.title} is for Death's Door alone.")
            if effects.during and check.made not in effects.during:
                titles = (TRAITS[id].title if id in TRAITS else id.replace("-", " ").title() for id in effects.during)
                raise Refused(f"{trait.title} is for {series(titles)} alone.")
            if effects.roll_raises:
                check.raised_from[effects.roll_raises] = trait.told_as


def _called(check: Check) -> str:
    """A roll's name after “Ana's”. One that isn't a move's begins in lower case, as in `to force the host`."""
    return check.move if check.move[:1].isupper() else f"roll {check.move}".strip()


def _follow_riders(play: Play, who: Character, outcome: Outcome) -> None:
    for trait in in_force(play.campaign, who, outcome.check.uses).traits:
        for rider in trait.riders:
            if rider.follows(outcome):
                if rider.told:
                    play.say(f"{trait.title}: {rider.told}")
                offer_advantage(play, who, rider.advantage, trait.title)
                play_upshot(play, who, trait, rider.brings)


def _tell(play: Play, who: Character, check: Check, dice: str, why: str) -> None:
    rolled = play.rolls[-1]
    what = check.move or plus_stat(check.stat)
    sums = ", ".join(f"{bonus:+} {source}" for bonus, source in check.bonuses)
    raised = (f"one tier better for {source}" for source in check.raised_by)
    xp = earn_xp(play, who) if rolled.tier == "miss" and check.earns_xp else ""
    result = f"{rolled.total}, {TIER_NAMES[str(rolled.tier)]}"
    working = aside(dice, sums, why, *check.notes, *raised)
    rolls = who.acts("rolls") if check.roller else f"{who.name} rolls"
    play.say(f"{rolls} {what}: {result}{working}.{xp}", about=who.id)
    for help, helper in helpers(play, who):
        helped = "helped to greater effect" if help.effect else "helped"
        play.say(f"{helper.name} {helped}{aside(help.how)}, and shares the risk.")


def earn_xp(play: Play, who: Character) -> str:
    """A miss is worth 1 XP, which goes to the leader if a follower rolled (Playing the Game; NPCs and Followers)."""
    learner = play.by_id(who.run_by)
    if not learner:
        return ""
    xp = pools.gain(play, learner, "XP")
    marks = " Mark 1 XP" if learner.id == who.id else f" {learner.name} marks 1 XP"
    return f"{marks}." if xp is None else f"{marks}, making {xp}."


def as_bonuses(bonus: int) -> list[tuple[int, str]]:
    """The bonus that the table gives a roll, as a check lists it."""
    return [(bonus, "bonus")] if bonus else []


def check_for(
    play: Play, who: Character, title: str, stat: str, move: Rolling, *, anyway: bool = False, made: str = ""
) -> Check:
    """The check for a command with the options of `roll`. Any move that it invokes is paid for."""
    if not (anyway and who.condition in ("dying", "doomed")):
        require_able(who)
    if who.leader is not None and move.bonus not in FOLLOWER_BONUSES:
        raise Refused(f"{who.name} is a follower, whose rolls take a bonus of 0, 1 or 2.")
    check = Check(
        title,
        stat,
        frozenset(map(slug, listed(move.tags))),
        bonuses=as_bonuses(move.bonus),
        uses=invoke(play, who, move.use, cast(Move, move), made) if move.use else frozenset(),
        made=made or name_of(cast(Move, move)),
        roller=named.name if isinstance(named := play.campaign.named(move.name), Group) else "",
    )
    return orders.sway(check, who, move.tags)


def hold(play: Play, who: Character, edge: Edge) -> None:
    who = play.now(who)
    play.update(who, held=tuple(dict.fromkeys((*who.held, edge))))
    side = "advantage" if edge.good else "disadvantage"
    play.say(f"{who.name} has {side} on {who.voice.their} next roll ({edge.why}).")


@rule(moves.Roll)
def roll(play: Play, move: moves.Roll) -> None:
    """2d6 + a stat: 10 or more is a strong hit, 7 to 9 a weak hit, and less a miss (Playing the Game).

    The dying roll only if the GM allows it, say to recall a Thing Below's name. While the GM is calling for
    Defy Danger or Struggle as One, a player's roll is that one (ruling).
    """
    who = play.find(move.name)
    if who.condition == "dying" and not (play.by_gm or move.anyway or is_able(who)):
        raise Refused(
            f"{who.name} is dying, and makes no other roll unless the GM allows it.", replace(move, anyway=True)
        )
    if who.owes("danger") and not play.by_gm:
        play.book.apply(play, Defy(move.name, move.stat, **options_of(move)))
        return
    if who.owes("struggle") and not play.by_gm:
        play.book.apply(play, Make(move.name, STRUGGLING, move.stat, **options_of(move)))
        return
    check = check_for(play, who, "", stat_named(move.stat, "nothing"), move, anyway=move.anyway)
    roll_check(play, who, check, move)


@rule(Hold)
def hold_for_next_roll(play: Play, move: Hold) -> None:
    """Advantage or disadvantage on the next roll is spent by the next 2d6, even where it cancels (Playing the Game)."""
    who = play.find(move.name)
    require_in_play(who)
    if move.clear:
        play.update(who, held=(), aid=())
        play.say(f"Nothing sways {who.name}'s next roll now.")
    else:
        id = "held-disadvantage" if move.dis else "held-advantage"
        hold(play, who, Edge(id, move.why or "the GM's say", not move.dis))


def _as_given(play: Play, move: Aid) -> dict[str, object]:
    helper = play.find(move.helper).id if move.helper else None
    given = (help for help in (play.find(move.name).aid if move.name else ()) if help.helper == helper)
    return next(({"how": help.how, "effect": help.effect} for help in given), {})


@rule(Aid, candidates={"helper": lambda play: filter(is_able, play.party)}, current=_as_given)
def aid(play: Play, move: Aid) -> None:
    """Someone else on their feet gives the next roll advantage or a greater effect, and shares its risk.

    Which of the two is the GM's say. The helper rolls nothing, and must step in beforehand (Player Moves: Aid).
    """
    helper, who = play.find(move.helper), play.find(move.name)
    if helper.id == who.id:
        raise Refused(f"{who.name} can't Aid {who.voice.their} own roll. The helper must be somebody else.")
    require_able(helper)
    require_not_doomed(who)
    if has_rolled(who):
        raise Refused(f"{who.name} has rolled already, and Aid comes before the roll.")
    play.say(sentence(f"{helper.name} Aids {who.name}" + (f": {move.how}" if move.how else "")))
    if not in_force(play.campaign, who).first(Trait.try_aid, play, helper):
        others = (help for help in who.aid if help.helper != helper.id)
        granted = not play.by_gm and any(help.helper == helper.id and help.effect for help in who.aid)
        effect = move.effect or granted
        play.update(who, aid=(*others, Help(helper.id, move.how, effect)))
        play.say(f"{who.name}'s next roll has {'a greater effect' if effect else 'advantage'}.")
        if not (play.by_gm or effect):
            instead = offer("A greater effect instead", Aid(helper.name, who.name, move.how, effect=True))
            play.hint("What it gives is your say.", instead, secret=True)
