"""Sheets, foes and attacks as programs read them."""

from typing import Any

from deathsdoor.core.attack import Attack
from deathsdoor.core.play import K
from deathsdoor.core.rulebook import Rulebook
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.state import C, Care, Wound
from deathsdoor.games.common.state import Foe
from deathsdoor.sheets import AttackNote, CareNote, ChoiceNote, FoeNote, NeedNote, WoundNote


def attack_note(attack: Attack) -> AttackNote:
    return AttackNote(
        name=attack.name,
        dice=attack.dice,
        edge=attack.edge,
        piercing="x" if attack.x_piercing else attack.piercing,
        ignores_armor=attack.ignores_armor,
        tags=attack.tags,
    )


def foe_note(foe: Foe) -> FoeNote:
    kind = foe.kind
    return FoeNote(
        name=foe.name,
        hp=None if foe.hidden else foe.hp,
        max_hp=None if foe.hidden else foe.max_hp,
        armor=None if foe.hidden else foe.armor,
        armor_against={each.against: each.armor for each in kind.armor.exceptions},
        condition=foe.condition,
        health=foe.health,
        members=foe.members,
        attacks=tuple(map(attack_note, kind.attacks)),
        tags=kind.tags,
        harmed_only_by=kind.harmed_only_by,
        instinct=kind.instinct,
        moves=kind.moves,
        marks=foe.marks,
        qualities=kind.special,
        description=kind.description,
    )


def kind_note(kind: StatBlock) -> FoeNote:
    """A creature as it would arrive."""
    return foe_note(Foe(id=0, name=kind.name, hp=kind.hp, max_hp=kind.hp, armor=kind.armor.value, kind=kind))


def shared_fields(book: Rulebook[K, C], campaign: K, who: C) -> dict[str, Any]:
    """The part of a sheet that every game has."""
    first = next(book.choices(campaign, who), None)
    plain = ("name", "pronouns", "hp", "max_hp", "armor", "condition", "away", "door_due", "epitaph")
    return {
        **{field: getattr(who, field) for field in plain},
        "choice": first and ChoiceNote(first.id, first.pick, tuple(o.id for o in first.options), first.by),
        "group": who.group and who.group.name,
        "wounds": tuple(map(_wound_note, who.wounds)),
    }


def _wound_note(wound: Wound) -> WoundNote:
    return WoundNote(wound.text, wound.state, wound.kind, wound.secret, care_note(wound.care) if wound.care else None)


def care_note(care: Care) -> CareNote:
    return CareNote(care.aim, tuple(NeedNote(need.text, need.met) for need in care.needs), care.any)
