"""Stonetop's longer forms: making a character, editing a sheet, a table's own move, and the party's moves."""

from functools import cache

from deathsdoor.core.book_text import name_key
from deathsdoor.core.move import Move
from deathsdoor.core.references import ref
from deathsdoor.games.interface.layouts import CandidateGroup, Fold, Grouping, Layout
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.arcana.cards import arcana
from deathsdoor.games.stonetop.arcana.moves import Arcana, Arcanum
from deathsdoor.games.stonetop.candidates import LABELS
from deathsdoor.games.stonetop.gear import forms as gear_forms
from deathsdoor.games.stonetop.gm.moves import Threat
from deathsdoor.games.stonetop.inserts.moves import Insert
from deathsdoor.games.stonetop.levels.end_of_session import earners
from deathsdoor.games.stonetop.levels.moves import EndSession
from deathsdoor.games.stonetop.making.moves import Make
from deathsdoor.games.stonetop.own_moves.moves import RESULT_NAMES, OwnMove, OwnResult
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.lightbearer.invoke import BURN_TWICE_AS_BRIGHT, EMPOWERED_INVOCATIONS, Invoke
from deathsdoor.games.stonetop.recovery.moves import Convalesce, Give, Recover
from deathsdoor.games.stonetop.recovery.recover import carers
from deathsdoor.games.stonetop.recovery.resting import expected_to_rest
from deathsdoor.games.stonetop.road.moves import Travel
from deathsdoor.games.stonetop.rulebook import PLAYBOOK_MOVES
from deathsdoor.games.stonetop.state import PLAYBOOKS
from deathsdoor.games.stonetop.state.nature import FOLLOWERS_HP
from deathsdoor.games.stonetop.traits import TRAITS

_NO_FOLLOWERS = ("stats", "playbook", "level", "origin")
_NEW_CHARACTER = {"max_hp": "playbook's", "level": "1", "armor": "0", "supplies": "0", "damage": "the playbook's"}
_EFFECTS = (
    ("Armor and max HP", ("armor_of", "armor", "max_hp", "unpierced", "unignored")),
    ("Damage that they deal", ("deals", "deals_edge", "given")),
    ("Damage that they take", ("takes", "takes_edge", "takes_share", "against")),
    ("Rolls", ("roll_bonus", "roll_tiers", "roll_raises", "roll_edge", "door_only", "for_others")),
    ("A roll of its own", ("stat",)),
    ("Healing", ("heals", "no_recover")),
    ("Its cost", ("pool", "amount", "hp_cost", "debility_cost")),
)
_RESULTS = (
    ("Harm", ("debilities", "loses", "suffers", "deals")),
    ("Healing and help", ("heals", "clears", "next_roll", "for_anyone")),
    ("A pool or a state", ("pool", "holds", "gains", "begins")),
    ("A follower", ("calls", "calls_hp", "calls_armor", "calls_damage")),
)


def layout_for(play: Play, start: Move) -> Layout:
    match start:
        case moves.Add() if start.follower_of:
            return Layout(
                ("name", "count", "max_hp", "armor", "loyalty", "damage"),
                (Fold("Weapons and gear", ("weapons", "gear")), Fold("Moves", ("moves",))),
                title="Add a follower or a crew",
                presets={"max_hp": FOLLOWERS_HP, "playbook": ""},
                placeholders={"count": "1", "armor": "0", "loyalty": "0", "damage": "d6"},
                groupings={"moves": _moves_by_playbook(ticks=False)},
            )
        case moves.Add() if not play.by_gm:
            by_hand = ("playbook", "level", "moves", "stats", "max_hp", "armor", "supplies", "gear", "weapons")
            return Layout(
                ("name", "pronouns", "guided"),
                (Fold("Copy a sheet that I already have", by_hand),),
                title="Make a character",
                presets={"pools": True, "guided": True},
                placeholders=_NEW_CHARACTER,
                groupings={"moves": _moves_by_playbook(ticks=True)},
            )
        case moves.Add():
            return Layout(
                ("name", "playbook", "moves", "stats", "max_hp", "armor", "supplies", "gear", "weapons"),
                presets={"pools": True},
                placeholders=_NEW_CHARACTER,
                groupings={"moves": _moves_by_playbook(ticks=True)},
            )
        case moves.Set():
            return Layout(
                ("rename", "hp", "max_hp", "armor", "supplies", "provisions", "loyalty", "stats", "gear", "away"),
                (
                    Fold("Weapons", ("weapons", "damage")),
                    Fold("Playbook and moves", ("playbook", "level", "moves")),
                    Fold("Instinct, look and origin", ("instinct", "look", "origin")),
                ),
                groupings={"moves": _moves_by_playbook(ticks=False)},
            )
        case OwnMove():
            folds = [Fold(heading, fields, opens_if_filled=True) for heading, fields in _EFFECTS]
            return Layout(("title", "text", "when"), folds, presets={"when": "always"})
        case OwnResult():
            folds = [Fold(heading, fields, opens_if_filled=True) for heading, fields in _RESULTS]
            return Layout(("text",), folds, title=f"Set its {RESULT_NAMES.get(start.on, 'result')}")
        case Insert() if start.name:
            insert = play.find(start.name).insert
            return Layout(presets={"kind": insert.kind if insert else "none"})
        case Convalesce():
            return Layout(presets={"names": [ref(who) for who in expected_to_rest(play)]})
        case EndSession():
            return Layout(("did", "ask_players", "away_too"), presets={"ask_players": True})
        case Make() if (trait := TRAITS.get(start.move)) and trait.roll and trait.roll.bonus_is:
            return Layout(("bonus",), title=f"Roll +{trait.roll.bonus_is}", placeholders={"bonus": trait.roll.bonus_is})
        case Arcanum() | Arcana():
            return Layout(groupings={"which": _arcana_by_rank()})
        case Travel():
            return Layout(presets={"days": 1}, billed=True)
    return gear_forms.layout_for(play, start)


def omitted_fields(play: Play, start: Move) -> tuple[str, ...]:
    """The fields that a form leaves out, since they don't apply to the move as it starts."""
    match start:
        case Recover() if not any(map(play.runs, carers(play))):
            return ("stock",)
        case Give() if start.name and not play.find(start.name).provisions:
            return ("provisions",)
        case Threat():
            return ("rename", "remove") if start.new else ("new",)
        case moves.Add():
            return (*_NO_FOLLOWERS, "pools", "guided") if start.follower_of else ("follower_of", "count", "loyalty")
        case moves.Set() if start.name:
            return ("loyalty",) if play.find(start.name).leader is None else _NO_FOLLOWERS
        case EndSession():
            return ("yes", "mark", *(() if any(who.away for who in earners(play)) else ("away_too",)))
        case Make() if (trait := TRAITS.get(start.move)) and trait.roll:
            return ("on", "stat") if trait.roll.bonus_is else ("on",)
        case Invoke() if start.name:
            held = play.find(start.name).moves
            needs = {"empowered": EMPOWERED_INVOCATIONS, "second": BURN_TWICE_AS_BRIGHT}
            return tuple(field for field, trait in needs.items() if trait.id not in held)
        case OwnResult() if start.title:
            return ("on",)
        case Arcanum() if not start.which:
            return ("erase", "remove")
        case OwnMove() if not start.title:
            return ("remove",)
    return ()


@cache
def _moves_by_playbook(ticks: bool) -> Grouping:
    traits, groups = PLAYBOOK_MOVES.values(), []
    for playbook in (*sorted(PLAYBOOKS), ""):
        ids = [trait.id for trait in sorted(traits, key=lambda trait: trait.title) if trait.playbook == playbook]
        starts = [id for id in ids if ticks and TRAITS[id].starts]
        heading = f"The {LABELS['playbook'](playbook)}'s moves" if playbook else "Other moves"
        groups.append(CandidateGroup(playbook, heading, ids, starts))
    return Grouping("playbook", groups, "Moves from other playbooks")


@cache
def _arcana_by_rank() -> Grouping:
    cards = sorted(arcana().values(), key=lambda card: name_key(card.title))
    major, minor = ([card.id for card in cards if card.major is rank] for rank in (True, False))
    groups = (CandidateGroup("major", "Major arcana", major, in_front=True), CandidateGroup("minor", "A to Z", minor))
    return Grouping("", groups, "Minor arcana")
