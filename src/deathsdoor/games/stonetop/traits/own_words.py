"""What an own move's card says, worked out from its data so that the two can't differ."""

from collections.abc import Iterable, Iterator, Sequence
from string import capwords

from deathsdoor.core.text import capital, sentence, series
from deathsdoor.games.stonetop.state import NOTHING, AfterRoll, Effects, OwnMove, Stats, Upshot, plus_stat
from deathsdoor.games.stonetop.traits.values import FREE, Cost, so_many

_WHEN = {"always": "", "offered": "when you use it, ", "state": "while it is on, ", "reaction": "after the dice, "}
_TIERS = {"strong": "10+", "weak": "7-9", "miss": "6-"}
_HEALING = {"half": "half your max", "all": "all your"}
_ON_THE_ARCANUM = {"mark": "mark the arcanum", "consequence": "mark a consequence", "mystery": "pick a mystery"}


def cost_of(own: OwnMove, arcanum: str) -> Cost:
    consequence_of = arcanum if own.consequence_cost else ""
    return Cost(own.pool, own.amount if own.pool else 1, own.hp_cost, own.other_cost, own.debility_cost, consequence_of)


def reminder_of(own: OwnMove) -> str:
    effects = [words for each in (own.effects, *own.more_effects) for words in _effects(each, own)]
    others = (
        (own.max_hp, f"your max HP is {abs(own.max_hp)} {'higher' if own.max_hp > 0 else 'lower'}"),
        (own.heals, f"regain {_HEALING.get(own.heals, own.heals)} HP"),
        (own.effects.no_recover, "you can't Recover"),
        (own.readiness, f"+{own.readiness} Readiness from a Defend that hits"),
    )
    does, cost = "; ".join([*effects, *_those_that_apply(others)]), cost_of(own, "its arcanum")
    when = f"while you hold {own.while_holding}, " if own.while_holding else _WHEN[own.when]
    results = zip(_TIERS.values(), (own.strong, own.weak, own.miss), strict=True)
    parts = (
        own.text,
        *(f"weapon: {weapon}" for weapon in own.weapons),
        does and when + does,
        f"it costs {cost}" if cost._replace(other="") != FREE else "",
        in_words(own.does),
        own.stat and f"roll {plus_stat(own.stat)}",
        *(f"on a {tier}, {in_words(upshot)}" for tier, upshot in results if upshot != NOTHING),
        *(f"option {number}: {in_words(each)}" for number, each in enumerate(own.options, 1)),
        *(f"{_after(each)}, {in_words(each.does)}" for each in own.after_rolls),
        f"when it ends, {in_words(own.ends)}" if own.ends != NOTHING else "",
        own.by_hand and f"by hand: {own.by_hand}",
    )
    return " ".join(sentence(capital(part)) for part in parts if part)


def _after(roll: AfterRoll) -> str:
    tiers = series((_TIERS[tier] for tier in roll.tiers), "or")
    result = "double ones" if roll.double_ones else f"a {roll.at_least}+" if roll.at_least else tiers and f"a {tiers}"
    given = _condition([roll.given]) if roll.given else ""
    return f"after {f'{result} on ' if result else ''}{_moves(roll.on) or 'any roll'}{given}"


def _moves(ids: Iterable[str]) -> str:
    return series((capwords(id.replace("-", " ")) for id in ids), "or")


def in_words(upshot: Upshot) -> str:
    each = f" for each {upshot.pool}" if upshot.empties else ""
    under = f", if you hold fewer than {upshot.only_under.upper()}" if upshot.only_under else ""
    whose = " (you or another)" if upshot.for_anyone else ""
    told = (
        (upshot.told, upshot.told),
        (upshot.throws, f"roll {upshot.throws}"),
        (upshot.debilities, "mark a debility" if upshot.debilities == 1 else f"mark {upshot.debilities} debilities"),
        (upshot.marks, f"mark {series(upshot.marks)}"),
        (upshot.max_hp, f"{_gain_or_lose(upshot.max_hp)} max HP"),
        (upshot.loses, f"lose {upshot.loses} HP"),
        (upshot.suffers, f"take {_damage(upshot.suffers)}{each}"),
        (upshot.deals, f"deal {_damage(upshot.deals)}{each}"),
        (upshot.heals, f"regain {_HEALING.get(upshot.heals, upshot.heals)} HP{whose}"),
        (upshot.clears, f"clear {upshot.clears.replace('everything', 'every debility and wound')}{whose}"),
        (upshot.next_roll, f"{upshot.next_roll} on the next roll{whose}"),
        (upshot.provisions, f"gain {upshot.provisions} {'use' if upshot.provisions == '1' else 'uses'} of provisions"),
        (upshot.holds, f"hold {so_many(upshot.holds, upshot.pool)}"),
        (upshot.gains, f"gain {so_many(upshot.gains, upshot.pool)}{under}"),
        (upshot.ammo, "mark ammo"),
        (upshot.empties, f"lose all {upshot.pool}"),
        (upshot.begins, "it is on"),
        (upshot.stops, "it ends"),
        (upshot.calls, f"you are followed by {series(called.name for called in upshot.calls)}"),
        (upshot.arcanum, series(_ON_THE_ARCANUM[what] for what in upshot.arcanum)),
        (upshot.erases, f"erase {upshot.erases} of the arcanum's marks"),
        (upshot.picks, f"pick {upshot.picks}"),
        (upshot.gm_picks, f"the GM picks {upshot.gm_picks}"),
    )
    return "; ".join(_those_that_apply(told))


def _effects(effects: Effects, own: OwnMove) -> Iterator[str]:
    against = f" against {_some(effects.against, 'anything')}" if effects.against else ""
    source = against.replace("against", "from", 1)
    given = _condition(effects.given) if effects.given else ""
    during = f" to {_moves(effects.during)}" if effects.during else ""
    proof = " that nothing gets past" if effects.unignored else " that nothing pierces" if effects.unpierced else ""
    rolls = "at Death's Door" if effects.door_only else "on a friend's roll" if own.for_others else "on rolls"
    rolls += during + given
    tiers = {1: "one tier better", 2: "a strong hit"}
    raises = {"miss": "a miss is a weak hit", "weak": "a weak hit is a strong one"}
    told = (
        (effects.armor_of, f"armor of {effects.armor_of}{proof}{against}"),
        (effects.armor, f"{effects.armor:+} armor{proof}{against}"),
        (effects.deals, f"you deal {_more_or_less(effects.deals)} damage{given}"),
        (effects.deals_edge, f"you deal damage with {effects.deals_edge}{given}"),
        (effects.deals_tags, f"your blow is {series(effects.deals_tags)}{given}"),
        (effects.takes, f"you take {_more_or_less(effects.takes)} damage{source}"),
        (effects.takes_edge, f"damage to you{source} is rolled with {effects.takes_edge}"),
        (effects.takes_share, f"you take {'half' if effects.takes_share == 'half' else 'no'} damage{source}"),
        (effects.roll_bonus, f"{effects.roll_bonus:+} {rolls}"),
        (effects.roll_edge, f"{effects.roll_edge} {rolls}"),
        (effects.roll_tiers, f"{tiers.get(effects.roll_tiers)} {rolls}"),
        (effects.roll_raises, f"{raises.get(effects.roll_raises)} {rolls}"),
        (effects.roll_stat, f"+{effects.roll_stat.upper()} {rolls}"),
        (effects.never_clears, f"you can't clear {series(effects.never_clears, 'or')}"),
        (effects.eats, f"you eat {effects.eats} more at each meal"),
        (effects.fasts, "you need no food"),
        (effects.withholds, f"each {effects.withholds} is 1 HP that you can't regain"),
    )
    return _those_that_apply(told)


def _condition(tags: Sequence[str]) -> str:
    return f" (if {_some(tags, 'anything')})".replace("if anything but", "unless")


def _some(tags: Sequence[str], otherwise: str) -> str:
    """`fire or cold`, or `anything but bronze`."""
    worded = [f"+{tag.upper()}" if tag in Stats.__struct_fields__ else tag.replace("-", " ") for tag in tags]
    wanted = series((tag for tag in worded if not tag.startswith("not ")), "or") or otherwise
    excepted = series((tag.removeprefix("not ") for tag in worded if tag.startswith("not ")), "or")
    return f"{wanted} but {excepted}" if excepted else wanted


def _those_that_apply(told: Iterable[tuple[object, str]]) -> Iterator[str]:
    return (words for applies, words in told if applies)


def _damage(attack: str) -> str:
    """`2d4 (messy)` as `2d4 damage (messy)`."""
    dice, bracket, tags = attack.partition(" (")
    return f"{dice} damage{bracket}{tags}"


def _size(dice: str) -> str:
    """An amount without its sign: `-d4-1` is a loss of `d4+1`."""
    return dice[1:].translate(str.maketrans("+-", "-+")) if dice.startswith("-") else dice.removeprefix("+")


def _gain_or_lose(dice: str) -> str:
    return f"{'lose' if dice.startswith('-') else 'gain'} {_size(dice)}"


def _more_or_less(dice: str) -> str:
    return f"{_size(dice)} {'less' if dice.startswith('-') else 'more'}"
