"""Rolling a move by its name: its stat, its result, and its picks and holds."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Move, fields_of, given_in, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import fold, nearest, one_of, quoted, series
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.followers.leading import followers_of
from deathsdoor.games.stonetop.gm.moves import Defy
from deathsdoor.games.stonetop.invoking import pay_cost, play_upshot
from deathsdoor.games.stonetop.making.advantage import offer_advantage
from deathsdoor.games.stonetop.making.basic import ORDER_FOLLOWERS
from deathsdoor.games.stonetop.making.moves import Make
from deathsdoor.games.stonetop.making.offers import riders_on, rollable, stats_for
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.rolls import check_for, options_of, roll_check, stat_named
from deathsdoor.games.stonetop.state import NOTHING, Character, StonetopState, Tier, plus_stat
from deathsdoor.games.stonetop.traits import TRAITS, Trait, require_trait
from deathsdoor.games.stonetop.traits.held import playbook_moves, trait_among
from deathsdoor.games.stonetop.traits.printed import DEFYING, TierResult


@rule(Make)
def make(play: Play, move: Make) -> None:
    """2d6 and the move's stat. Each tier brings what the move says, and a miss otherwise leaves it to the GM.

    Source: Playing the Game, Dice and moves.
    """
    who = play.find(move.name)
    trait = _named(who, move.move)
    if trait is ORDER_FOLLOWERS and who.leader is None:
        play.book.apply(play, replace(move, name=_ordered(play, who, move), on=""))
        return
    if not trait.roll:
        play.book.apply(play, _as_its_own_command(trait, move))
        return
    if move.on:
        raise Refused(f"{trait.title} takes no target.")
    stat = _stat(who, trait, move)
    if trait.id in DEFYING and who.owes("danger"):
        play.book.apply(play, Defy(move.name, stat, **options_of(move)))
        return
    check = check_for(play, who, trait.title, stat, move, made=trait.id)
    check.earns_xp = trait.roll.earns_xp
    if trait.roll.bonus_is:
        check.bonuses = [(move.bonus, trait.roll.bonus_is)]
    if trait.roll.adds:
        check.bonuses.insert(0, trait.roll.adds(play.campaign, who))
    pay_cost(play, who, trait.roll.cost, trait.title, check.uses)
    play_upshot(play, who, trait, trait.roll.first)
    tier = roll_check(play, who, check, move)
    _bring_about(play, who, trait, trait.roll.result(tier), tier)
    trait.rolled(play, play.now(who), tier)


def _named(who: Character, word: str) -> Trait:
    known = rollable(who)
    if found := trait_among(known, word):
        return found
    if other := trait_among(list(playbook_moves().values()), word):
        require_trait(who, other.id)
        raise Refused(f"{other.title} has no roll of its own. {other.reminder}")
    titles = [each.title for each in known]
    like = [title for title in titles if fold(word) in fold(title)] or nearest(word.title(), titles)
    raise Refused(
        f"{quoted(word)} isn't a move that {who.name} can roll. Did you mean {series(map(quoted, like[:6]), 'or')}?"
    )


def _ordered(play: Play, leader: Character, move: Make) -> str:
    """The follower who rolls for a leader's Order Followers. With only one at hand, it needs no naming."""
    theirs = [each for each in followers_of(play.campaign, leader) if each.in_play]
    if move.on:
        if (named := play.find(move.on)) not in theirs:
            raise Refused(f"{named.acting_name} doesn't follow {leader.name}.")
        return move.on
    names = list(dict.fromkeys(each.acting_name for each in theirs if not each.away))
    if not names:
        raise Refused(f"{leader.name} has no follower here to order.")
    if len(names) > 1:
        raise Refused(f"Say whom {leader.name} orders: {series(names, 'or')}.", replace(move, on=BLANK))
    return names[0]


def _stat(who: Character, trait: Trait, move: Make) -> str:
    assert trait.roll
    allowed = stats_for(who, trait)
    listed = series(map(plus_stat, allowed), "or")
    if not move.stat.strip():
        if len(trait.roll.stats) > 1 and len(allowed) > 1:
            raise Refused(f"Say which stat {trait.title} is rolled with: {listed}.", replace(move, stat=BLANK))
        return allowed[0]
    stat = stat_named(move.stat, "nothing")
    if stat not in allowed:
        raise Refused(f"{who.name} rolls {trait.title} {listed}. For any other stat, make a plain roll.")
    return stat


def _as_its_own_command(trait: Trait, move: Make) -> Move:
    assert trait.rolled_by
    command = trait.rolled_by(move.name, move.on)
    takes = {field.name: field.type for field in fields_of(type(command))}
    options = {name: value for name, value in given_in(move).items() if name not in ("name", "move", "on")}
    if takes.get("use") is str and len(move.use) == 1:
        options["use"] = move.use[0]
    for name, value in options.items():
        if not isinstance(value, takes.get(name, ())):
            raise Refused(f"{trait.title} has no choice of {name}. Leave it out.")
    if move.on and command == trait.rolled_by(move.name, ""):
        raise Refused(f"{trait.title} takes no target.")
    command = replace(command, **options)
    if offer("", command).blanks:
        raise Refused(f"Say what {trait.title} is aimed at.", command)
    return command


def _bring_about(play: Play, who: Character, trait: Trait, result: TierResult, tier: Tier) -> None:
    picks = result.picks + sum(rider.picks for rider in riders_on(who, trait.id) if tier in rider.tiers)
    if result.told:
        play.say(result.told)
    elif tier == "miss" and result.brings == NOTHING:
        play.hint(f"{who.acting_name} misses, and the move is yours.", secret=True)
    if trait.pool and result.holds:
        play.say(f"{who.name} holds {pools.hold(play, who, trait.pool.name, result.holds)} {trait.pool.name}.")
    if trait.pool and result.gains:
        play.say(f"{who.name} holds {pools.gain(play, who, trait.pool.name, result.gains)} {trait.pool.name}.")
    play_upshot(play, who, trait, result.brings)
    if picks:
        play.ask(who, Pending(MovePicks.id, OnSheet(trait.id), pick=picks))
    offer_advantage(play, who, result.advantage, trait.title)


class MovePicks(Question):
    """A roll's picks, from the move's list and whatever other moves add to it (each has its playbook)."""

    id = "picks"
    known_as = "move"
    ends_with_scene = True

    def _move(self, pending: Pending) -> Trait:
        return TRAITS[one_of(pending.about_as(OnSheet).ref, TRAITS, "a known move", exact=True)]

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"{self._move(pending).title}: what does {who.acting_name} pick?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        trait = self._move(pending)
        added = (option for rider in riders_on(who, trait.id) for option in rider.options)
        return [*(trait.roll.options if trait.roll else ()), *added]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        trait = self._move(answer.pending)
        picked = (each for each in self.options(play.campaign, who, answer.pending) if each.id in answer.picks)
        told = " ".join(f"{each.label}. {each.effect}".strip() for each in picked)
        play.say(f"For {trait.title}, {who.acts('picks')}: {told}")
        trait.picked(play, who, answer.picks)
