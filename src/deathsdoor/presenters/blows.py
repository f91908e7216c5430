"""Dealing a blow from the GM's page: the attacks to pick from, and what the picked one would do."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from deathsdoor import odds
from deathsdoor.core.attack import Attack
from deathsdoor.core.attack_picking import pick
from deathsdoor.core.blow_kinds import tags_to_deal
from deathsdoor.core.errors import Refused
from deathsdoor.core.hazards import Hazard
from deathsdoor.core.move import Field, Move, fields_of, name_of
from deathsdoor.core.references import ref
from deathsdoor.core.state import Character, Group
from deathsdoor.games.common import moves
from deathsdoor.games.common.prep.hazards import blow_fields, with_riders
from deathsdoor.games.common.state import Foe, foes_of, hazards_of, own_hazards_of
from deathsdoor.games.common.targets import find_target
from deathsdoor.odds.aiming import AnyBlow, aimed_at
from deathsdoor.presenters.actions import Action, Start, action, settled
from deathsdoor.presenters.chances import Chances, every_tier
from deathsdoor.presenters.like_foes import like, number_of, stem_of
from deathsdoor.reading.attack_text import read_attacks
from deathsdoor.table.fields import pinned
from deathsdoor.table.viewers import View

_SET_BY_THE_ATTACK = ("dice", "attack", "also", "tags", "use", "weapon")


class ShownAttack(NamedTuple):
    """One attack that can be picked, and then aimed."""

    name: str
    detail: str
    whole: str
    """All of it, with its tags."""
    start: str
    """The move less its targets, as JSON. `aim` names the field that takes the first of them."""


class ReadyAttacks(NamedTuple):
    """The attacks that belong to nobody in the scene."""

    hazards: tuple[ShownAttack, ...]
    pinned: tuple[tuple[ShownAttack, str], ...]
    """Each with its hazard's reference."""


class Control(NamedTuple):
    """A field that can be set for this one blow."""

    field: str
    label: str
    value: str = ""
    picked: bool = False


class Drop(NamedTuple):
    """The chance that a blow takes one target out of the fight."""

    target: int
    percent: str
    ally: bool
    """Whether the target is on the attacker's own side, and so an unlikely one."""


class Aim(NamedTuple):
    """The attack that is picked, as it was read, with its odds and all that can be changed about it."""

    verb: str
    attacker: str
    like_attackers: tuple[Control, ...]
    """Each of some like foes who could be the one to make it."""
    readings: tuple[tuple[str, bool], ...]
    """Each attack that the line holds, and whether it is the one picked."""
    unused: tuple[str, ...]
    """Tags that look as if they should change a number, and won't."""
    tiers: Chances
    """For a move that must first hit."""
    drops: tuple[Drop, ...]
    weapons: tuple[Control, ...]
    switches: tuple[Control, ...]
    inputs: tuple[Control, ...]
    can_pin: bool
    can_forecast: bool


def of_foe(foe: Foe) -> tuple[ShownAttack, ...]:
    def shown(place: int, attack: Attack) -> ShownAttack:
        start = {"do": name_of(moves.Strike), "attacker": ref(foe), "weapon": str(place), "aim": "target"}
        return _shown(attack, start)

    return tuple(shown(place, attack) for place, attack in enumerate(foe.kind.attacks, 1)) if foe.hp else ()


def of_character(view: View, who: Character) -> tuple[tuple[ShownAttack, ...], tuple[Action, ...]]:
    """Their ways to fight: those that need only a target, and those that need none. With no foe, neither."""
    aimed, plain = [], []
    for each in view.game.fighting.actions(view.campaign, who):
        if not each.aim:
            plain.append(action(view, each.offer))
        elif each.offer.blanks == [each.aim]:
            start = pinned(view, settled(each.offer.move)) | {"aim": each.aim}
            aimed.append(ShownAttack(each.offer.label, "", each.offer.label, _json(start)))
    if aimed and view.game.has(moves.Strike):
        start = {"do": name_of(moves.Strike), "attacker": ref(who.group or who), "aim": "target"}
        aimed.append(ShownAttack("Damage", "", moves.Strike.info.title, _json(start)))
    return tuple(aimed), tuple(plain) if aimed else ()


def ready_attacks(view: View) -> ReadyAttacks:
    hazards = (ShownAttack("", dice, f"{dice}: {harm}", _json({"dice": dice})) for dice, harm in view.game.hazards)
    pinned = [each for each in own_hazards_of(view.campaign) if each.pinned]
    in_scene = (each for each in hazards_of(view.campaign) if each.name not in {pin.name for pin in pinned})
    return ReadyAttacks((*hazards, *map(_of_hazard, in_scene)), tuple((_of_hazard(each), ref(each)) for each in pinned))


def _of_hazard(hazard: Hazard) -> ShownAttack:
    fields = blow_fields(hazard)
    whole = " ".join(filter(None, [fields.get("source"), with_riders(hazard.attack)]))
    return ShownAttack(fields.get("source", hazard.attack.name), hazard.attack.dice, whole, _json(fields))


def aim(view: View, move: Move, aimed_by: str, typed: bool) -> Aim:
    """`move` has all that is set for this blow, and `aimed_by` is its field for a target."""
    attacker = _attacker(view, move)
    attacks, picked = _attacks(move, attacker)
    fields = [field for field in fields_of(type(move)) if not field.info.hidden]
    free = [field for field in fields if not field.required and field.name not in _SET_BY_THE_ATTACK]
    switches = [Control(field.name, _label(view, field), "1") for field in free if field.type is bool]
    weapons: list[Control] = []
    if isinstance(attacker, Character):
        fighting, campaign = view.game.fighting, view.campaign
        carried = fighting.weapons(campaign, attacker)
        in_hand = getattr(move, "weapon", "") or next((each.word for each in carried), "")
        weapons = [Control("weapon", each.label, each.word, each.word == in_hand) for each in carried]
        switches += [
            Control("use", each.label, each.word) for each in fighting.offered(campaign, attacker, name_of(move))
        ]
    if attacker and any(field.name == "joined_by" for field in fields):
        joiners = view.game.fighting.joiners(view.campaign, attacker)
        switches += [Control("joined_by", f"With {each.label}", each.word) for each in joiners]
    deals_damage = isinstance(move, moves.Damage | moves.Strike)
    if any(field.name == "tags" for field in fields):
        switches += [Control("tags", tag, tag) for tag in _blow_tags(view)]
    like_attackers = _like_attackers(view, attacker)
    return Aim(
        verb="Strike" if deals_damage else move.info.title,
        attacker=stem_of(attacker) if isinstance(attacker, Foe) and like_attackers else _name_of(attacker),
        like_attackers=like_attackers,
        readings=tuple((with_riders(attack), attack is picked) for attack in attacks),
        unused=picked.unused if picked else (),
        tiers=() if deals_damage else _tiers(view, move, aimed_by),
        drops=tuple(_drops(view, move, attacker)) if isinstance(move, moves.Damage | moves.Strike) else (),
        weapons=tuple(weapons),
        switches=tuple(switches),
        inputs=tuple(Control(field.name, _label(view, field)) for field in free if field.type in (int, str)),
        can_pin=typed,
        can_forecast=bool(picked),
    )


def described(view: View, move: AnyBlow) -> str:
    """A blow's attack, with whoever makes it and all that was set for it."""
    attacker = _attacker(view, move)
    attack = _attacks(move, attacker)[1]
    told = [f"{attack} from {attacker.name}" if attacker else str(attack), *move.tags]
    for field in fields_of(type(move)):
        value = getattr(move, field.name)
        if field.type in (bool, int) and value != field.default:
            label = _label(view, field).lower()
            told.append(label if field.type is bool else f"{label}: {value}")
    return ", ".join(told)


def _like_attackers(view: View, attacker: Character | Foe | None) -> tuple[Control, ...]:
    alike = like(attacker, foes_of(view.campaign)) if isinstance(attacker, Foe) else ()
    found = tuple(Control("attacker", number_of(foe), ref(foe), foe == attacker) for foe in alike if foe.hp)
    return found if len(found) > 1 else ()


def _blow_tags(view: View) -> tuple[str, ...]:
    """The game's usual tags, and then any others that matter to a foe who is standing."""
    named = (thing for foe in foes_of(view.campaign) if foe.hp for thing in foe.kind.blows_named)
    return tags_to_deal((*view.game.display.blow_tags, *named))


def _label(view: View, field: Field) -> str:
    return dict(zip(("adv", "dis"), view.game.edge_words, strict=True)).get(field.name) or view.game.field_label(field)


def _json(start: Start) -> str:
    return msgspec.json.encode(start).decode()


def _shown(attack: Attack, start: Start) -> ShownAttack:
    return ShownAttack(attack.name, attack.dice, str(attack), _json(start))


def _attacker(view: View, move: Move) -> Character | Foe | None:
    """Who makes a move. A plain blow has nobody, and its `name` is its target's."""
    if isinstance(move, moves.Damage):
        return None
    name = getattr(move, "attacker", None) or getattr(move, "name", None)
    if not isinstance(name, str):
        raise Refused(f"{move.info.title} isn't an attack.")
    found: Character | Group[Character] | Foe = find_target(view.reading(), name)
    return found.front if isinstance(found, Group) else found


def _name_of(attacker: Character | Foe | None) -> str:
    if isinstance(attacker, Character):
        return attacker.acting_name
    return attacker.name if attacker else ""


def _attacks(move: Move, attacker: Character | Foe | None) -> tuple[Sequence[Attack], Attack | None]:
    if isinstance(move, moves.Damage):
        attacks = read_attacks(move.dice)
        return attacks, pick(attacks, move.attack)
    if isinstance(move, moves.Strike) and isinstance(attacker, Foe):
        attack = pick(attacker.kind.attacks, move.weapon or "1")
        return (attack,), attack
    return (), None


def _tiers(view: View, move: Move, aimed_by: str) -> Chances:
    """No target is picked yet, so there are none to show if they differ from foe to foe."""
    found = set()
    for foe in (foe for foe in foes_of(view.campaign) if foe.hp):
        with suppress(Refused):
            found.add(every_tier(view, odds.outcomes(view.game, view.campaign, replace(move, **{aimed_by: ref(foe)}))))
    return found.pop() if len(found) == 1 else ()


def _drops(view: View, move: AnyBlow, attacker: Character | Foe | None) -> Iterator[Drop]:
    everyone: list[Character | Foe] = [*view.campaign.characters, *foes_of(view.campaign)]
    for target in (each for each in everyone if each.condition == "up" and each is not attacker):
        with suppress(Refused):
            percent = odds.percent(odds.drop_chance(view.game, view.campaign, aimed_at(move, ref(target))))
            yield Drop(target.id, percent, ally=type(target) is type(attacker))
