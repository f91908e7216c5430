"""d20 + attribute + difficulty, with leverage."""

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.rolls import Grade, Tiers, aside, asked_for, check_dice, lean, overruled, reasons
from deathsdoor.core.rulebook import rule
from deathsdoor.core.story import Rolled
from deathsdoor.core.text import fold, listed, one_of, slug, whole_number
from deathsdoor.games.adventum.hooks import Check, Tier, bargains_of
from deathsdoor.games.adventum.moves import Roll
from deathsdoor.games.adventum.play import Play
from deathsdoor.games.adventum.state import ATTRIBUTES, Character
from deathsdoor.games.common import moves
from deathsdoor.games.common.conditions import require_awake

TIERS = Tiers[Tier]("failure", (7, "snag"), (17, "success"))
DIFFICULTIES = {"basic": 6, "normal": 0, "impossible": -10}


def attribute_named(name: str) -> str:
    return one_of(fold(name).removeprefix("+").replace("dexterous", "dextrous"), ATTRIBUTES, "an attribute")


def difficulty_of(text: str) -> int:
    number = whole_number(text)
    if number is None:
        return DIFFICULTIES[one_of(text or "normal", DIFFICULTIES, "a number or a known difficulty")]
    if abs(number) > limits.NUMBER:
        raise Refused(f"A difficulty can be at most {limits.NUMBER}, either way.")
    return number


def roll_check(play: Play, who: Character, check: Check, move: Roll | moves.Door) -> Tier:
    for bargain in bargains_of(who):
        bargain.before_roll(play, who, check)
    edges = [*overruled(check.edges, move.ignore), *asked_for(move.adv, move.dis)]
    denied = f"no leverage, for {check.denied_by}" if check.denied_by else ""
    edges = [edge for edge in edges if not (denied and edge.good)]
    throw = check_dice(1, 20, lean(edges))
    grade = Grade(TIERS, sum(bonus for bonus, _ in check.bonuses))
    faces = play.check(throw, grade, f"{who.name}'s {check.move} roll", check.edges)
    die = throw.value(faces)
    total, tier = die + grade.bonus, grade(die)
    play.rolls.append(Rolled(faces, total, tier, who.id))
    if not play.skips_story:
        sums = ", ".join(f"{bonus:+} {source}" for bonus, source in check.bonuses)
        working = aside(f"d20 rolled {throw.told(faces)}", sums, reasons(edges, "leverage", "leverage lost"), denied)
        crit = ", and a crit" if tier == "success" and die == 20 else ""
        play.say(f"{who.name} rolls {check.move}: {total}, a {tier}{crit}{working}.", about=who.id)
    for bargain in bargains_of(who):
        bargain.after_roll(play, play.now(who), check, die, tier)
    return tier


@rule(Roll)
def roll(play: Play, move: Roll) -> None:
    """d20 + attribute + difficulty: 17 or more is a success, 7 to 16 a snag, and less a failure (Rolling)."""
    who = play.find(move.name)
    require_awake(who)
    attribute = attribute_named(move.stat)
    extras = ((difficulty_of(move.difficulty), "difficulty"), (move.bonus, "bonus"))
    bonuses = [(getattr(who.stats, attribute), attribute), *(extra for extra in extras if extra[0])]
    tags = frozenset(map(slug, listed(move.tags)))
    roll_check(play, who, Check(attribute, attribute, tags, bonuses=bonuses), move)
