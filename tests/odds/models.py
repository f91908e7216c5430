"""The rules once more, in icepool, sharing no code with the product. They read a sheet's fields and nothing else."""

import re
from functools import cache
from typing import NamedTuple

from icepool import Die, d, highest, lowest


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes() if die.quantity(outcome)}


def two_d6(good, bad):
    return 2 @ d(6) if good == bad else d(6).highest(3, 2) if good else d(6).lowest(3, 2)


def stonetop_tiers(total):
    return total.map(lambda total: "strong" if total >= 10 else "weak" if total >= 7 else "miss")


def adventum_tiers(bonus, good, bad):
    die = d(20) if good == bad else d(20).highest(2) if good else d(20).lowest(2)
    return (die + bonus).map(lambda total: "success" if total >= 17 else "snag" if total >= 7 else "failure")


def damage(attack, armor, dis=False):
    good, bad = attack.adv, attack.dis or dis
    total, first = Die([attack.attackers - 1]), True
    for sign, count, sides, number in re.findall(r"([+-]?)(?:(\d*)d(\d+)|(\d+))", attack.dice):
        term = Die([int(number)]) if number else int(count or 1) @ d(int(sides))
        term = -term if sign == "-" else term
        if first and not number:
            term, first = term if good == bad else highest(term, term) if good else lowest(term, term), False
        total += term
    total = total.clip(0)
    total = ((total + 1) // 2 if attack.half else total) - attack.reduce
    armor = armor if attack.armor is None else attack.armor
    return (total - (0 if attack.ignores_armor else max(armor - attack.piercing, 0))).clip(0)


def waiting_for_a_roll(who):
    """Whether advantage, and whether disadvantage, is held for the next roll."""
    aided = any(not help.effect for help in who.aid)
    return aided or any(edge.good for edge in who.held), any(not edge.good for edge in who.held)


def unmasked(who):
    return bool(who.insert and who.insert.unmasked)


def stonetop_roll(who, move):
    good, bad = waiting_for_a_roll(who)
    score = 0 if who.leader else getattr(who.stats, move.stat, 0)
    hampered = {"weakened": "str dex", "dazed": "int wis", "miserable": "con cha"}
    bad = bad or unmasked(who) or any(move.stat in hampered[debility].split() for debility in who.debilities)
    return stonetop_tiers(two_d6(good or move.adv, bad or move.dis) + score + move.bonus)


def stonetop_door(who, good, bad, miserable, circles):
    if who.insert and who.insert.kind == "revenant":
        return stonetop_tiers(two_d6(good, bad or miserable) + who.stats.con)
    if who.insert:
        return stonetop_tiers(two_d6(good, bad or unmasked(who)) + who.insert.favor)
    if "loyal-to-the-end" in who.moves:
        return stonetop_tiers(two_d6(good or bool(who.loyalty), bad))
    ways = [two_d6(good, bad) - circles]
    if "hard-to-kill" in who.moves:
        ways.append(two_d6(good, bad or miserable) + who.stats.con - circles)
    tiers = stonetop_tiers(min(ways, key=lambda total: total.probability("<", 7)))
    return tiers.map({"miss": "weak", "weak": "strong"}) if "destined" in who.moves else tiers


class Fighter(NamedTuple):
    condition: str
    hp: int = 0
    debilities: tuple[str, ...] = ()
    inspiration: int = 0
    held: tuple[bool, bool] = (False, False)
    over: bool = True


def stonetop_fight(who, attack, hits):
    kind = who.insert.kind if who.insert else ""
    loyal = "loyal-to-the-end" in who.moves
    amounts = {dis: damage(attack, who.armor, dis) for dis in (False, True)}

    @cache
    def door(now, circles=0):
        if kind == "ghost":
            return Fighter("lost" if who.insert.tether_destroyed else "out")
        if kind == "thrall":
            return Fighter("out")
        tiers = stonetop_door(who, *now.held, "miserable" in now.debilities, circles)
        if kind == "revenant":
            return tiers.map(lambda tier: Fighter("dying" if tier == "miss" else "up"))
        if loyal:
            return tiers.map(lambda tier: Fighter("dying" if tier == "miss" else "out"))
        up = now._replace(hp=1, held=(False, False))
        costs = [cost for cost in ("weakened", "dazed", "miserable") if cost not in now.debilities]
        gets_up = "hard-to-kill" in who.moves and costs
        weak = up._replace(debilities=(*now.debilities, costs[0])) if gets_up else Fighter("out")
        return tiers.map({"strong": up, "weak": weak, "miss": Fighter("dead" if who.leader else "doomed")})

    def land(now, amount):
        tags = set(attack.tags)
        if (kind == "ghost" and "silver" not in tags) or (kind in ("revenant", "thrall") and "poison" in tags):
            amount = 0
        elif kind == "revenant" and "fire" not in tags:
            amount = (amount + 1) // 2
        if amount < now.hp:
            return now._replace(hp=now.hp - amount)
        lethal = not attack.nonlethal or kind in ("revenant", "ghost") or loyal
        if now.inspiration:  # Aid for the dying lapses when they rise
            held = (now.held[0] and any(edge.good for edge in who.held), now.held[1]) if lethal else now.held
            return now._replace(hp=1, inspiration=now.inspiration - 1, held=held)
        if not lethal:
            return Fighter("out")
        return Fighter("dying") if who.leader and not loyal else door(now)

    def blow(state):
        now = Fighter(*state)
        if now.over:
            return now
        return amounts["never-gonna-keep-me-down" in who.moves and now.hp <= 5].map(lambda amount: land(now, amount))

    start = Fighter("up", who.hp, who.debilities, who.inspiration, waiting_for_a_roll(who), over=False)
    if who.condition != "up":
        start = door(start, who.circles) if who.condition == "dying" else Fighter("out")
    return Die([start]).map(blow, repeat=hits, star=False).marginals[0]


def adventum_roll(who, rules, move):
    tags, nature = set(move.tags), "natures-price" in who.bargains
    good = move.adv or (nature and "animals" in tags)
    bad = move.dis or (nature and "social" in tags) or "unlucky" in who.held
    bad = bad or ("overexerted" in who.held and move.stat == "martial")
    if "paralyzing-fear" in who.bargains and tags >= {"feared", "defending", "deadly"}:
        good, bad = (False, bad) if ("without-leverage", "plain") in rules else (good, True)
    difficulty = {"": 0, "basic": 6, "impossible": -10, "-3": -3}[move.difficulty]
    return adventum_tiers(getattr(who.stats, move.stat) + difficulty + move.bonus, good, bad)


def adventum_fight(who, rules, attack, hits):
    @cache
    def door(unlucky, hp=1):
        return adventum_tiers(0, False, unlucky).map(
            lambda tier: ("doomed", 0, False) if tier == "failure" else ("up", hp, False)
        )

    def blow(state, amount):
        condition, hp, unlucky = state
        return state if condition != "up" else ("up", hp - amount, unlucky) if amount < hp else door(unlucky)

    start = (who.condition, who.hp, "unlucky" in who.held)
    if who.condition == "dying":
        start = door(start[2], who.hp if who.lied and ("hp-after-lie", "one") not in rules else 1)
    return Die([start]).map(blow, damage(attack, who.armor), repeat=hits, star=False).marginals[0]
