"""The ways to fight that lead a sheet while foes are in the scene. A player taps a move, then its target.

The odds against each foe are a presenter of their own, so that a blow on one foe leaves the rest as they were cached.
"""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from deathsdoor import odds
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Field, Move, Offer, fields_of, name_of
from deathsdoor.core.references import ref, ref_to
from deathsdoor.core.state import Character
from deathsdoor.core.text import capital
from deathsdoor.games.common.state import foes_of
from deathsdoor.games.interface import fighting
from deathsdoor.odds.drops import drop_chance_on_a_hit
from deathsdoor.presenters import switches as s
from deathsdoor.presenters.actions import Action, Start, action, as_json, filled, settled
from deathsdoor.presenters.foes import ShownFoe, shown_foe
from deathsdoor.presenters.rolls import Prospect, prospect, switched_prospect
from deathsdoor.presenters.switches import Switchboard, Switches, Toggle
from deathsdoor.table.viewers import View

_WEAPON, _OTHER_FOES, _JOINED_BY, _ATTACKERS = "weapon", "also", "joined_by", "attackers"


class AttackTarget(NamedTuple):
    ref: str
    foe: ShownFoe
    prospect: Prospect
    drop: str
    """The chance that a plain hit drops it, where this viewer may know its numbers."""


class AttackButton(NamedTuple):
    label: str
    move: str
    """All but the foe, as JSON."""
    aim: str
    """The field that takes the foe."""
    others: str
    """The field that takes more foes, if it has one."""
    weapon: str
    weapons: tuple[Toggle, ...]
    joiners: tuple[Toggle, ...]
    numbers: tuple[tuple[str, tuple[Toggle, ...]], ...]
    """For each small number that it takes, a label and the values to pick from."""
    toggles: tuple[Toggle, ...]
    boxes: tuple[tuple[str, str], ...]
    """The fields, with their labels, that can be ticked for this once."""
    blanks: tuple[tuple[str, str], ...]
    """Those that must be typed."""
    targets: tuple[AttackTarget, ...] = ()
    prospect: Prospect = Prospect()
    """Against most of its targets."""


class Stand(NamedTuple):
    """A way to fight that is aimed at nobody."""

    action: Action
    prospect: Prospect


class Fight(NamedTuple):
    who: int
    name: str
    ways: tuple[AttackButton | Stand, ...]
    commands: tuple[str, ...]
    """Those of its stands."""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(way.label if isinstance(way, AttackButton) else way.action.label for way in self.ways)


def standing_foes(view: View) -> list[int]:
    return [foe.id for foe in foes_of(view.campaign) if foe.condition == "up"]


def fight(view: View, who: Character, switches: Switches) -> Fight | None:
    """None for someone who can't fight. Its attacks have yet to be `aimed`."""
    ways = list(view.game.fighting.actions(view.campaign, who))
    if not ways:
        return None
    shown = (_attack(view, who, way, switches) if way.aim else _stand(view, way.offer, switches) for way in ways)
    return Fight(who.id, who.acting_name, tuple(shown), tuple(way.offer.move["do"] for way in ways if not way.aim))


def roll_against(view: View, attack: str, aim: str, foe_id: int, switches: Switches) -> tuple[Move, Prospect]:
    """An attack, given as its `move` and `aim`, made on one foe, and how its roll stands."""
    start = msgspec.json.decode(attack) | {aim: ref_to(foe_id)}
    return switched_prospect(view, filled(view, start), switches)


def target(view: View, foe_id: int, move: Move, found: Prospect) -> AttackTarget:
    """A foe, with the `roll_against` it and what a hit would do."""
    foe, drop = next(foe for foe in foes_of(view.campaign) if foe.id == foe_id), ""
    if found.chances and not foe.hidden and hasattr(move, _WEAPON):
        with suppress(Refused):  # such as dice too many to count
            drop = odds.percent(drop_chance_on_a_hit(view.game, view.campaign, move, foe))
    return AttackTarget(ref(foe), shown_foe(foe), found, drop)


def aimed(
    view: View, attack: AttackButton, targets: tuple[AttackTarget, ...], switches: Switches, beside: Container[Toggle]
) -> AttackButton:
    """An attack with its targets, and less any toggle that stands `beside` it already."""
    prospects = [each.prospect for each in targets]
    by_rule = s.overruling(view, (edge for each in prospects for edge in each.edges), switches)
    return attack._replace(
        targets=targets,
        prospect=max(prospects, key=prospects.count),
        others=attack.others if len(targets) > 1 else "",
        toggles=tuple(each for each in (*by_rule, *attack.toggles) if each not in beside),
    )


def _stand(view: View, offered: Offer, switches: Switches) -> Stand:
    return Stand(action(view, offered), prospect(view, filled(view, offered.move), switches))


def _attack(view: View, who: Character, way: fighting.WayToFight, switches: Switches) -> AttackButton:
    start, command = {**settled(way.offer.move), **_picks(view, who, way.offer, switches)}, way.offer.move["do"]
    fields = {field.name: field for field in fields_of(view.game.commands[command])}
    labels = _weapons(view, who, way.offer) if _WEAPON in fields else {}
    weapon = start.get(_WEAPON, next(iter(labels), ""))
    joining = start.get(_JOINED_BY, ())
    joiners = view.game.fighting.joiners(view.campaign, who) if _JOINED_BY in fields else ()
    ranges = _ranges(view, who, command, joining)
    usual = {name: values[-1] if name == _ATTACKERS else fields[name].default for name, values in ranges.items()}
    numbers = (
        (
            view.game.field_label(fields[name]),
            tuple(_number_toggles(name, values, start.get(name, usual[name]))),
        )
        for name, values in ranges.items()
    )
    unsaid = [field for name, field in fields.items() if name not in (*start, way.aim)]
    boxes = (field for field in unsaid if field.type is bool and not field.tucked and field.name not in ("adv", "dis"))
    return AttackButton(
        label=way.offer.label,
        move=as_json(view, start),
        aim=way.aim,
        others=_OTHER_FOES if _OTHER_FOES in fields else "",
        weapon=labels.get(weapon, ""),
        weapons=tuple(_weapon_toggles(command, labels, weapon)) if len(labels) > 1 else (),
        joiners=tuple(_joiner_toggles(joiners, joining)),
        numbers=tuple(numbers),
        toggles=tuple(s.move_toggles(view, who, [command], switches)),
        boxes=tuple((field.name, view.game.field_label(field)) for field in boxes),
        blanks=tuple((field.name, view.game.field_label(field)) for field in unsaid if field.required),
    )


def as_picked(view: View, move: Move, switches: Switchboard) -> Move:
    """An attack with the weapon, allies and numbers that are picked now, which its page may not have been shown yet."""
    if not hasattr(move, "name"):
        return move
    who = s.roller(view, move)
    for way in view.game.fighting.actions(view.campaign, who):
        if way.offer.move["do"] == name_of(move):
            return msgspec.structs.replace(move, **_picks(view, who, way.offer, switches.of(who)))
    return move


def _picks(view: View, who: Character, offered: Offer, switches: Switches) -> Start:
    """By field, what the switches pick for an attack, as far as it still can be picked."""
    command, picks = offered.move["do"], dict[str, object]()
    names = view.game.command(command).__struct_fields__
    joiners = view.game.fighting.joiners(view.campaign, who) if switches.joining and _JOINED_BY in names else ()
    if joining := tuple(each.word for each in joiners if each.word in switches.joining):
        picks[_JOINED_BY] = joining
    ranges = _ranges(view, who, command, joining)
    picks |= {name: number for name, number in switches.numbers if number in ranges.get(name, ())}
    weapon = dict(switches.weapons).get(command)
    return picks | {_WEAPON: weapon} if _WEAPON in names and weapon in _weapons(view, who, offered) else picks


def _ranges(view: View, who: Character, command: str, joining: Sequence[str]) -> dict[str, range]:
    """By field, the small numbers that an attack could take."""
    ranges = {field.name: _values_of(field) for field in fields_of(view.game.command(command))}
    if _ATTACKERS in ranges:
        ranges[_ATTACKERS] = view.game.fighting.headcounts(view.reading(), who, joining)
    return {name: values for name, values in ranges.items() if values}


def _weapons(view: View, who: Character, offered: Offer) -> dict[str, str]:
    """What they could attack with, by word, with whatever the game offers this attack with."""
    labels = {each.word: each.label for each in view.game.fighting.weapons(view.campaign, who)}
    usual = offered.move.get(_WEAPON)
    return labels | {usual: capital(usual)} if usual and usual not in labels else labels


def _values_of(field: Field) -> range:
    least, most = field.info.least, field.info.most
    return range(0) if least is None or most is None else range(least, most + 1)


def _number_toggles(name: str, values: range, picked: object) -> Iterator[Toggle]:
    for value in values:
        yield s.toggle(str(value), value == picked, numbers={name: value})


def _joiner_toggles(joiners: Sequence[fighting.Choosable], joining: Sequence[str]) -> Iterator[Toggle]:
    """A tap on one also forgets how many were to attack, since that was of the others."""
    for each in joiners:
        on = each.word in joining
        yield s.toggle(f"With {each.label}", on, joining={each.word: not on}, numbers={_ATTACKERS: 0})


def _weapon_toggles(command: str, labels: dict[str, str], picked: str) -> Iterator[Toggle]:
    for word, label in labels.items():
        yield s.toggle(label, word == picked, weapons={command: word})
