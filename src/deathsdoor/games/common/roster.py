"""Adding, correcting and removing characters: the part of a sheet that both games have."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from deathsdoor.core import limits
from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import given_in, offer
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import Named
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C, Condition, Group
from deathsdoor.core.text import fold, one_of, proper_name, series
from deathsdoor.games import game_of
from deathsdoor.games.common import foes, moves
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.games.common.targets import find_target
from deathsdoor.games.interface.game import AnyGame

S = TypeVar("S", bound=Struct)

CONDITIONS: tuple[Condition, ...] = get_args(Condition)
_HOLD_IDS = {"playbook": "playbook", "gear": "gear", "bargains": "held", "held": "held"} | dict.fromkeys(
    ("moves", "taken_again", "states", "used_tonight"), "move"
)
"""The fields of a sheet that hold ids, each with the kind of word that the game knows them as."""
_LABELS = {
    "hp": "HP",
    "max_hp": "max HP",
    "xp": "XP",
    "xp_cap": "XP cap",
    "loyalty": "Loyalty",
    "inspiration": "Inspiration",
    "taken_again": "repeats of moves",
    "used_tonight": "moves used tonight",
    "states": "moves in force",
}
_FLAGS = {
    "away": ("now away", "no longer away"),
    "door_due": ("the Door's roll is due", "the Door's roll is no longer due"),
    "has_recovered": ("has Recovered", "can Recover again"),
    "fading": ("now fading", "no longer fading"),
    "lied": ("has lied", "the lie no longer counts"),
}


def free_name(play: Play[K, C], name: str, but: Named | None = None) -> str:
    for what, others in (("character", play.party), ("group", play.campaign.groups), ("foe", foes_of(play.campaign))):
        for other in others:
            if fold(other.name) == fold(name) and not (but and other.id == but.id):
                raise Refused(f"There is already a {what} called {other.name}. Pick another name.")
    return proper_name(name, "character")


def is_their_first(play: Play[K, C], move: moves.Add) -> bool:
    """A player makes one character of their own."""
    return play.player is None


def unhurt(move: moves.Add) -> moves.Add | None:
    """What someone who gave HP but no max HP most likely meant."""
    return replace(move, max_hp=move.hp, hp=None) if move.hp else None


def join(play: Play[K, C], who: C, move: moves.Add) -> C:
    """Brings a new character in. Someone who arrives at 0 HP is out."""
    if len(play.party) >= limits.CHARACTERS:
        raise Refused(f"A campaign can have at most {limits.CHARACTERS} characters. Remove one first.")
    play.change(characters=(*play.party, replace(who, name=free_name(play, who.name))))
    who = _write(play, who, move)
    return who if who.hp else play.update(who, condition="out")


def correct(play: Play[K, C], who: C, move: moves.Set) -> C:
    if given_in(move).keys() == {"name"}:
        raise Refused(f"Say what to change for {who.name}, such as their HP or armor.")
    who = _write(play, who, move)
    if not play.by_gm:
        who = _with_hp_unharmed(play, who)
    if move.rename is not None:
        who = play.update(who, name=free_name(play, move.rename, but=who))
    if move.away is not None:
        who = play.update(who, away=move.away)
    if move.condition is not None:
        condition = one_of(move.condition, CONDITIONS, "a condition")
        if condition == "dying":
            who = play.update(who, hp=0)
        if condition != who.condition:
            who = play.update(play.become(who, condition), pending=())
    return who


def _with_hp_unharmed(play: Play[K, C], who: C) -> C:
    """A player's slip with max HP must cost no HP, and gain none, once it is put right (ruling).

    So the unhurt stay at full HP, and only the GM can bring a hurt character's max down as far as their HP.
    """
    was = next(each for each in play.began.characters if each.id == who.id)
    if was.hp == was.max_hp:
        return play.update(who, hp=who.max_hp)
    if who.max_hp <= was.hp:
        raise Refused(f"{was.name} is hurt, at {was.hp} of {was.max_hp} HP, and a max of {who.max_hp} would lose that.")
    return who


def _write(play: Play[K, C], who: C, move: moves.Add | moves.Set) -> C:
    who = play.update(who, **given(move, "max_hp", "armor", "pronouns"))
    if move.hp is not None and move.hp > who.max_hp:
        raise Refused(f"{who.name} can't have {move.hp} HP, above a max of {who.max_hp}. Raise max HP too.")
    return play.update(who, hp=min(who.hp, who.max_hp) if move.hp is None else move.hp)


def as_it_stands(who: C) -> dict[str, object]:
    """The part of a correction's form that both games have."""
    plain = ("max_hp", "hp", "armor", "pronouns", "condition", "away")
    return {field: getattr(who, field) for field in plain} | {"rename": who.name}


def given(move: Struct, *fields: str) -> dict[str, Any]:
    """Those of a move's fields that were filled in."""
    return {field: getattr(move, field) for field in fields if getattr(move, field) is not None}


def with_scores(stats: S, scores: Mapping[str, int], stat_named: Callable[[str], str]) -> S:
    return replace(stats, **{stat_named(name): score for name, score in scores.items()})


def tell_corrections(play: Play[K, C], before: C) -> None:
    """Puts each difference between a sheet as it was and as it is into the story."""
    who = play.now(before)
    was, game = asdict(before), game_of(play.campaign)
    changed = ((field, value) for field, value in asdict(who).items() if value != was[field])
    changes = [told for field, value in changed for told in _change(game, field, was[field], value)]
    dropped = [pending.kind for pending in before.pending if pending not in who.pending]
    changes += [f"the {play.book.questions[kind].called} choice is dropped" for kind in dropped]
    play.say(f"{before.name}'s sheet is " + (f"corrected: {'; '.join(changes)}." if changes else "looked over."))
    if who.hp and who.condition == "dying" and who.hp != before.hp:
        up = offer(f"{who.name} is up", moves.Set(who.name, condition="up"))
        play.hint(f"Warning: {who.name} is dying, with {who.hp} HP. A correction of HP leaves the condition.", up)


def _change(game: AnyGame, field: str, was: object, now: object) -> Iterator[str]:
    """How a field of a sheet has changed. Those that are more than words and numbers are told of by their own rules."""
    label = _LABELS.get(field, field.replace("_", " "))

    def named(value: object) -> str:
        return game.label(_HOLD_IDS[field], str(value)) if field in _HOLD_IDS else str(value)

    if field == "stats" and isinstance(was, Struct) and isinstance(now, Struct):
        for stat, score in asdict(now).items():
            if score != getattr(was, stat):
                yield f"{game.label('stat', stat)} {getattr(was, stat):+} → {score:+}"
    elif field in _FLAGS:
        yield _FLAGS[field][not now]
    elif isinstance(was, tuple) and isinstance(now, tuple):
        if all(isinstance(item, str | Attack) for item in (*was, *now)):
            for verb, items in (("added", Counter(now) - Counter(was)), ("removed", Counter(was) - Counter(now))):
                if items:
                    yield f"{label} {verb}: {series(map(named, items.elements()))}"
    elif field not in ("asked", "leader") and all(isinstance(each, int | str | Attack | None) for each in (was, now)):
        if was in ("", None):
            yield f"{label} now {named(now)}"
        else:
            yield f"{label} cleared" if now in ("", None) else f"{label} {named(was)} → {named(now)}"


@rule(moves.Dismiss)
def dismiss(play: Play[K, C], move: moves.Dismiss) -> None:
    """Takes every foe out of the scene, when they flee or are left behind (ruling)."""
    foes.dismiss(play)


@rule(moves.Remove)
def remove(play: Play[K, C], move: moves.Remove) -> None:
    """Takes a character or a group off the roster, or a foe out of the scene. The story keeps them (ruling)."""
    who = find_target(play, move.name)
    if isinstance(who, Foe):
        foes.remove(play, who)
        return
    leaving = who.members if isinstance(who, Group) else (who,)
    play.change(characters=tuple(other for other in play.party if other not in leaving))
    play.say(f"{who.name} leaves the campaign.")
