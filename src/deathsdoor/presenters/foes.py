"""The foes in the scene, and those that the GM could bring into it."""

from typing import NamedTuple, cast
from zlib import crc32

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.text import fold
from deathsdoor.games.common import moves
from deathsdoor.games.common.foes import FROM_THE_BOOKS
from deathsdoor.games.common.prep.hazards import with_riders
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.presenters.actions import as_json
from deathsdoor.presenters.party import Badge, Vitals
from deathsdoor.table.commands import checked
from deathsdoor.table.dry_run import dry_run
from deathsdoor.table.viewers import View

MATCHES = 40
COUNTS = (1, 2, 3, 4, 6, 8, 12)


class ShownFoe(NamedTuple):
    id: int
    name: str
    health: str
    """`unhurt`, `hurt` or `down`, which is all that a player may know of its HP."""
    members: str
    """How many are left, of foes that are run as one."""
    vitals: Vitals | None
    """None where its numbers are a secret from this viewer."""
    armor: int | None
    notes: tuple[str, ...]
    """Whatever else changes what a blow does to it."""
    marks: tuple[str, ...]


class Creature(NamedTuple):
    """A stat block, as it was read."""

    name: str
    tags: str
    hp: int
    rows: tuple[tuple[str, str], ...]
    unread: tuple[str, ...]
    from_the_book: str = ""
    """Its description and the credit for it, as a front end has drawn them."""


class Match(NamedTuple):
    name: str
    numbers: str


class Arrival(NamedTuple):
    """A foe that is about to be brought in."""

    creature: Creature | None = None
    move: str = ""
    """All but how many, as JSON. Blank if it would be refused."""
    problem: str = ""
    counts: tuple[int, ...] = COUNTS
    can_run_as_one: bool = False
    kind: StatBlock | None = None

    @property
    def key(self) -> int:
        """Tells it from whatever was shown a moment ago."""
        return crc32(self.move.encode()) % 10**9


def kind_now(foe: Foe) -> StatBlock:
    """A foe's stat block, with any corrections that it has had since it arrived."""
    return replace(foe.kind, hp=foe.max_hp, armor=replace(foe.kind.armor, value=foe.armor))


def shown_foe(foe: Foe) -> ShownFoe:
    members = f"{foe.members} left" if foe.as_one and foe.hp else ""
    if foe.hidden:
        return ShownFoe(foe.id, foe.name, foe.health, members, None, None, (), foe.marks)
    badges = () if foe.hp else (Badge("down", "down"),)
    notes = [f"armor {each.armor} vs. {each.against}" for each in foe.kind.armor.exceptions]
    notes += map(str, foe.kind.qualities)
    vitals = Vitals(foe.id, foe.name, foe.hp, foe.max_hp, foe.condition, badges)
    return ShownFoe(foe.id, foe.name, foe.health, members, vitals, foe.armor, tuple(notes), foe.marks)


def shown_foes(view: View) -> tuple[ShownFoe, ...]:
    return tuple(map(shown_foe, foes_of(view.campaign)))


def creature(kind: StatBlock) -> Creature:
    rows = (
        ("Armor", str(kind.armor)),
        *(("Counted", str(each)) for each in kind.qualities if each.effect != "reminder"),
        *(("Keep in mind", each.words) for each in kind.qualities if each.words and each.words not in kind.special),
        *(("Attack", with_riders(attack)) for attack in kind.attacks),
        ("Qualities", kind.special),
        ("Instinct", kind.instinct),
        *(("Move", move) for move in kind.moves),
        *(("Description", paragraph) for paragraph in kind.description),
        ("In the books", kind.chapter),
    )
    return Creature(kind.name, ", ".join(kind.tags), kind.hp, tuple(row for row in rows if row[1]), kind.unread)


def matches(view: View, words: str) -> tuple[Match, ...]:
    """What could be brought in by name, the campaign's own foes first."""
    found = view.game.fighting.known_foes(view.campaign, words)[:MATCHES]
    return tuple(Match(kind.name, _at_a_glance(kind)) for kind in found)


def _at_a_glance(kind: StatBlock) -> str:
    carried = (str(attack.carries) for attack in kind.attacks if attack.carries)
    return ", ".join([f"{kind.hp} HP", f"armor {kind.armor.value}", *dict.fromkeys(carried)])


def arrival(view: View, move: moves.Foe) -> Arrival:
    """How a foe would be read, before it is brought in."""
    try:
        move = cast(moves.Foe, checked(view.game, move))
        kind = view.game.fighting.read_foe(view.campaign, move)
    except Refused as refusal:
        return Arrival(problem=str(refusal))
    move = replace(move, name=move.name if fold(move.name).endswith(FROM_THE_BOOKS) else kind.name)
    if refused := dry_run(view, move).refusal:
        return Arrival(creature(kind), problem=str(refused))
    as_one = hasattr(move, "as_one") and not dry_run(view, replace(move, as_one=True, count=2)).refusal
    return Arrival(creature(kind), as_json(view, move), can_run_as_one=as_one, kind=kind)
