"""Building a monster by answering the book's questions (Dangers: Monsters, steps 3 to 6)."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from deathsdoor.core.attack import Attack
from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.core.rulebook import rule
from deathsdoor.core.stat_blocks import Armor, StatBlock
from deathsdoor.core.text import fold, listed, one_of, proper_name
from deathsdoor.games.common import foes
from deathsdoor.games.common.prep.moves import SECTION
from deathsdoor.games.stonetop.play import Play

DICE = (4, 6, 8, 10, 12)
RANGES = ("hand", "close", "reach", "near", "far")


class Adjustment(NamedTuple):
    """What one answer adds to the monster."""

    label: str
    hp: int = 0
    armor: int = 0
    die: int = 0
    """Sizes up or down from a d6."""
    damage: int = 0
    piercing: int = 0
    tags: tuple[str, ...] = ()
    """For its attack."""
    ranges: int = 0
    """-1 to shorten its attack's ranges, and 1 to add one."""


QUESTIONS: Mapping[str, Mapping[str, Adjustment]] = {
    "monster-numbers": {
        "solitary": Adjustment("Alone", hp=12, die=2),
        "group": Adjustment("In a group of 2 to 5", hp=6, die=1),
        "horde": Adjustment("In a horde of 6 or more", hp=3),
    },
    "monster-size": {
        "tiny": Adjustment("Tiny: a cat", hp=-2, armor=1, damage=-2, ranges=-1),
        "small": Adjustment("Small: a child", ranges=-1),
        "medium": Adjustment("A grown person"),
        "large": Adjustment("Large: a horse", hp=4, damage=1, ranges=1),
        "huge": Adjustment("Huge: an elephant", hp=8, damage=3, ranges=1),
    },
    "monster-hide": {
        "flesh": Adjustment("Flesh or cloth"),
        "hide": Adjustment("Hide or leather", armor=1),
        "mail": Adjustment("Mail or scales", armor=2),
        "plates": Adjustment("Steel, bone or shell", armor=3),
        "wards": Adjustment("Magic", armor=4),
    },
    "monster-trait": {
        "tough": Adjustment("Tough", hp=4),
        "lucky": Adjustment("Favored by fate", hp=2),
        "animated": Adjustment("Not kept going by flesh alone", hp=4),
        "no-organs": Adjustment("No vital organs", hp=3, armor=1),
        "shield": Adjustment("Has a shield", armor=1),
        "defensive": Adjustment("Defends itself well", armor=1),
        "strong": Adjustment("Very strong", damage=2, tags=("forceful",)),
        "deft": Adjustment("Deft", piercing=1),
        "subtle": Adjustment("Has worse than wounds to give", die=-1),
        "ancient": Adjustment("Ancient", die=1),
        "peaceable": Adjustment("Hates violence", tags=("disadvantage",)),
    },
    "monster-attack": {
        **{each: Adjustment(f"Range: {each}", tags=(each,)) for each in RANGES},
        "area": Adjustment("Hits many at once", tags=("area",)),
        "weak": Adjustment("Weak", die=-1),
        "vicious": Adjustment("Vicious", damage=2),
        "relentless": Adjustment("Relentless", tags=("advantage",)),
        "grabby": Adjustment("Grabs hold", tags=("grabby",)),
        "slicing": Adjustment("Cuts through hide", piercing=1, tags=("messy",)),
        "tearing": Adjustment("Rends metal", piercing=3, tags=("messy",)),
        "ignores-armor": Adjustment("Ignores armor", tags=("ignores armor",)),
        "crude": Adjustment("Breaks easily", tags=("crude",)),
    },
}
"""Each question's answers, by the kind of field that holds them."""


class Build(Move, frozen=True):
    """Build a monster from the book's questions, and keep it."""

    info = MoveInfo("Build a monster", SECTION, tucked=("tags", "instinct", "moves"))

    name: Annotated[str, FieldInfo("Its name", "NAME", label="Name")]
    fights: Annotated[str, FieldInfo("How it fights", of="monster-numbers", never_blank=True)] = "solitary"
    size: Annotated[str, FieldInfo("How big it is", of="monster-size", never_blank=True)] = "medium"
    hide: Annotated[str, FieldInfo("What protects it", of="monster-hide", never_blank=True)] = "flesh"
    traits: Annotated[tuple[str, ...], FieldInfo("What else is true of it", flag="--trait", of="monster-trait")] = ()
    attack: Annotated[str, FieldInfo("What it attacks with, such as claws")] = ""
    nature: Annotated[tuple[str, ...], FieldInfo("What its attack is like", of="monster-attack")] = ()
    tags: Annotated[
        tuple[str, ...], FieldInfo("A tag, such as undead", label="Tags, such as undead", flag="--tag")
    ] = ()
    instinct: Annotated[str, FieldInfo("Its instinct")] = ""
    moves: Annotated[tuple[str, ...], FieldInfo("One of its moves", label="Its moves", flag="--move")] = ()


@rule(Build)
def build(play: Play, move: Build) -> None:
    """Sums the answers into HP, armor and an attack (Dangers: Monsters). The die stays from d4 to d12 (ruling)."""
    answers = {
        **_answers("monster-numbers", [move.fights], "a way to fight"),
        **_answers("monster-size", [move.size], "a size"),
        **_answers("monster-hide", [move.hide], "a protection"),
        **_answers("monster-trait", listed(move.traits), "a monster's trait"),
        **_answers("monster-attack", listed(move.nature), "an attack's nature"),
    }
    if "tearing" in answers:
        answers.pop("slicing", None)
    named = (id for id in answers if id in (*QUESTIONS["monster-numbers"], *QUESTIONS["monster-size"]))
    kind = StatBlock(
        name=proper_name(move.name, "foe"),
        hp=sum(each.hp for each in answers.values()),
        armor=Armor(sum(each.armor for each in answers.values())),
        tags=tuple(dict.fromkeys((*(id for id in named if id != "medium"), *map(fold, listed(move.tags))))),
        attacks=(_attack(move.attack, list(answers.values())),),
        instinct=move.instinct,
        moves=tuple(filter(None, move.moves)),
    )
    foes.keep(play, kind)


def _answers(question: str, given: Iterable[str], what: str) -> dict[str, Adjustment]:
    ids = (one_of(each.strip().replace(" ", "-"), QUESTIONS[question], what) for each in given)
    return {id: QUESTIONS[question][id] for id in ids}


def _attack(name: str, answers: list[Adjustment]) -> Attack:
    tags = dict.fromkeys(tag for each in answers for tag in each.tags)
    sides = DICE[_within(1 + sum(each.die for each in answers), len(DICE))]
    bonus = sum(each.damage for each in answers)
    ranges = _ranges([tag for tag in RANGES if tag in tags] or ["close"], sum(each.ranges for each in answers))
    leans = ("advantage" in tags) - ("disadvantage" in tags)
    return Attack(
        name=name,
        dice=f"d{sides}{bonus:+}" if bonus else f"d{sides}",
        edge=None if not leans else "advantage" if leans > 0 else "disadvantage",
        piercing=sum(each.piercing for each in answers),
        ignores_armor="ignores armor" in tags,
        tags=(*ranges, *(tag for tag in tags if tag not in (*RANGES, "advantage", "disadvantage", "ignores armor"))),
    )


def _ranges(ranges: list[str], change: int) -> list[str]:
    """A small monster's ranges are each a step shorter. A big one gains the next longer range (ruling)."""
    places = [RANGES.index(each) for each in ranges]
    if change:
        places = [place - 1 for place in places] if change < 0 else [*places, places[-1] + 1]
    return list(dict.fromkeys(RANGES[_within(place, len(RANGES))] for place in places))


def _within(place: int, length: int) -> int:
    return min(max(place, 0), length - 1)
