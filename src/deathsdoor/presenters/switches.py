"""How a player has set up their next roll. Every roll that they make, from any button, obeys it."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, cast

import msgspec
from msgspec.structs import replace

from deathsdoor.core.move import Move, as_kind, fields_of, name_of
from deathsdoor.core.state import Character, Edge
from deathsdoor.games.common import moves
from deathsdoor.table.dry_run import dry_run, swaying
from deathsdoor.table.viewers import View

M = TypeVar("M", bound=Move)
BONUSES = (-1, 1, 2)


class Switches(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each lasts for one roll unless it says otherwise. Those up to `use` are fields of a roll's command."""

    adv: bool = False
    dis: bool = False
    bonus: int = 0
    difficulty: str = ""
    tags: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    use: tuple[str, ...] = ()
    numbers: tuple[tuple[str, int], ...] = ()
    """By field, what an attack asks how much of, such as the points to spend on it."""
    joining: tuple[str, ...] = ()
    """Those who join in on an attack."""
    keep_using: tuple[str, ...] = ()
    """The offered moves that cost nothing, and so stay on for the scene."""
    weapons: tuple[tuple[str, str], ...] = ()
    """By command, what they attack with in place of the usual, until they pick another."""

    def after_a_roll(self) -> "Switches":
        return Switches(keep_using=self.keep_using, weapons=self.weapons)

    def changed(self, change: Mapping[str, Any]) -> "Switches":
        """With some fields set. A mapping changes only the items that it names, so that quick taps add up."""
        fields = msgspec.structs.asdict(self)
        for name, value in change.items():
            if not (isinstance(value, Mapping) and isinstance(fields.get(name), tuple)):
                fields[name] = value
            elif name in ("numbers", "weapons"):
                fields[name] = tuple((dict(fields[name]) | dict(value)).items())
            else:
                fields[name] = [word for word, on in (dict.fromkeys(fields[name], True) | dict(value)).items() if on]
        return msgspec.convert(fields, Switches)


NO_SWITCHES = Switches()


class Switchboard(NamedTuple):
    """Several characters' switches, by `owner_id`."""

    each: tuple[tuple[int, Switches], ...]

    def of(self, who: Character) -> Switches:
        return dict(self.each).get(owner_id(who), NO_SWITCHES)

    def only_of(self, people: Iterable[Character]) -> "Switchboard":
        owners = set(map(owner_id, people))
        return Switchboard(tuple((id, switches) for id, switches in self.each if id in owners))


class Toggle(NamedTuple):
    label: str
    on: bool
    change: str
    """What a tap on it changes in the switches, as JSON."""
    by_rule: bool = False


def toggle(label: str, on: bool, **change: object) -> Toggle:
    return Toggle(label, on, msgspec.json.encode(change).decode())


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def owner_id(who: Character) -> int:
    """Whose switches a character rolls by. A group has one set."""
    return who.group.id if who.group else who.id


def roller(view: View, move: Any) -> Character:
    return view.find(move.name)


def used(view: View, who: Character, command: str, switches: Switches) -> tuple[str, ...]:
    """The offered moves that are switched on, and go with this command."""
    on = (*switches.use, *switches.keep_using)
    offered = view.game.fighting.offered(view.campaign, who, command) if on else ()
    return tuple(each.word for each in offered if each.word in on)


def switched(view: View, move: M, switches: Switches) -> tuple[M, tuple[Edge, ...]]:
    """A roll with the switches added to whatever it says itself, and what the rules say sways it."""
    move = cast(M, as_kind(view.game.command(name_of(move)), move))  # a game's own form has more fields
    wanted = msgspec.structs.asdict(switches) | {"ignore": ()}
    wanted["use"] = used(view, roller(view, move), name_of(move), switches)
    for field in fields_of(type(move)):
        if value := wanted.get(field.name):
            own = getattr(move, field.name)
            if field.type is tuple:
                move = replace(move, **{field.name: tuple(dict.fromkeys((*own, *value)))})
            elif not own:
                move = replace(move, **{field.name: value[0] if isinstance(value, tuple) else value})
    edges = swaying(view, move)
    ignore = tuple(id for id in switches.ignore if any(edge.id == id for edge in edges))
    return replace(move, ignore=ignore) if ignore else move, edges


def edge_toggles(view: View, edges: Iterable[Edge], switches: Switches) -> Iterator[Toggle]:
    """One to overrule each thing that the rules say sways a roll, and one each way for the table's own call."""
    good, bad = view.game.edge_words
    yield from overruling(view, edges, switches)
    yield toggle(good, switches.adv, adv=not switches.adv)
    yield toggle(bad, switches.dis, dis=not switches.dis)


def overruling(view: View, edges: Iterable[Edge], switches: Switches) -> Iterator[Toggle]:
    good, bad = view.game.edge_words
    for edge in {edge.id: edge for edge in edges}.values():
        label, on = f"{good if edge.good else bad}: {edge.why}", edge.id not in switches.ignore
        yield toggle(label, on, ignore=_flip(switches.ignore, edge.id))._replace(by_rule=True)


def move_toggles(view: View, who: Character, commands: Iterable[str], switches: Switches) -> Iterator[Toggle]:
    """One for each offered move of theirs that goes with any of these commands."""
    offered = (each for command in commands for each in view.game.fighting.offered(view.campaign, who, command))
    for each in dict.fromkeys(offered):
        if each.free:
            on = switches.keep_using
            yield toggle(each.label, each.word in on, keep_using=_flip(on, each.word))
        else:
            yield toggle(each.label, each.word in switches.use, use=_flip(switches.use, each.word))


def bonus_toggles(view: View, who: Character, stat: str, switches: Switches) -> Iterator[Toggle]:
    """A game's named difficulties, or else the small bonuses that this character's roll would take."""
    difficulties = {name: bonus for name, bonus in view.game.difficulties if bonus}
    for name, bonus in difficulties.items():
        on = switches.difficulty == name
        yield toggle(f"{name.capitalize()} {signed(bonus)}", on, difficulty="" if on else name)
    for bonus in () if difficulties else BONUSES:
        on = switches.bonus == bonus
        if on or not dry_run(view, moves.Roll(who.name, stat, bonus=bonus)).refusal:
            yield toggle(signed(bonus), on, bonus=0 if on else bonus)


def tag_toggles(view: View, who: Character, switches: Switches) -> Iterator[Toggle]:
    for each in view.game.switches(who):
        if each.against and each.against in switches.tags:
            yield toggle(f"{each.label} hinders", True, tags={each.against: False})
        elif each.against and each.tag in switches.tags:
            yield toggle(f"{each.label} helps", True, tags={each.tag: False, each.against: True})
        else:
            yield toggle(each.label, each.tag in switches.tags, tags=_flip(switches.tags, each.tag))


def _flip(words: tuple[str, ...], word: str) -> dict[str, bool]:
    return {word: word not in words}
