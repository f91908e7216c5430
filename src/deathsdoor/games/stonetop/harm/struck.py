"""Keeping a blow that has landed, so that a reaction can take it back and land it anew."""

from msgspec.structs import replace

from deathsdoor.core.notation import Notation
from deathsdoor.core.play import IDS_PER_ENTRY
from deathsdoor.core.reversing import difference, reverse
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.stonetop.harm.hp import is_able
from deathsdoor.games.stonetop.invoking import can_pay
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Landed, StonetopState, Struck
from deathsdoor.games.stonetop.traits import Reaction, traits_of

STRIKE_BACK = "strike-back"
"""The one reaction that is still worth making to a blow that did no harm."""

_AS_IT_CAME = tuple(field for field in Landed.__struct_fields__ if field not in ("rolled", "tags", "uses"))
"""The fields that a blow and its record have alike."""


def reactions_of(who: Character) -> dict[str, Reaction]:
    """By id. Where two traits give the same reaction, the first is the one that they make."""
    found: dict[str, Reaction] = {}
    for trait in traits_of(who):
        for reaction in trait.reactions:
            if reaction.is_ready(who):
                found.setdefault(reaction.id, reaction)
    return found


def suits(play: Play, reaction: Reaction, who: Character, target: Character, struck: Struck) -> bool:
    """Whether someone can pay for a reaction, and it would do something about this blow."""
    return (
        (reaction.for_others or who.id == target.id)
        and (struck.did_harm or reaction.id == STRIKE_BACK)
        and can_pay(who, reaction.cost)
        and reaction.fits(play, who, target, struck)
    )


def open_to(play: Play, who: Character, target: Character, struck: Struck) -> list[tuple[int, str]]:
    """The reactions that someone could make to a blow, as they stand in `who`."""
    reactions = reactions_of(who).values()
    if not reactions or who.away:
        return []
    able = is_able(who)
    return [
        (who.id, reaction.id)
        for reaction in reactions
        if (able or (reaction.passive and who.id == target.id)) and suits(play, reaction, who, target, struck)
    ]


def record(play: Play, was: Character, before: StonetopState, blow: Blow, rolled: int) -> Struck:
    """A blow that has just landed on `was`, with what it has changed since the campaign stood as `before`."""
    now = play.now(was)
    if now.condition != was.condition:  # the choices that a fall makes pointless are dropped only as the move ends
        now = replace(now, pending=tuple(each for each in now.pending if play.book.questions[each.kind].holds(now)))
    # Serial numbers are never given out twice, so that an answer to a choice that was taken back is caught.
    lost, gained = difference(replace(was, asked=now.asked), now, Character(id=was.id, name=was.name, hp=0, max_hp=1))
    return Struck(
        rolled=rolled,
        tags=tuple(sorted(blow.tags)),
        uses=tuple(sorted(blow.uses)),
        **{field: getattr(blow, field) for field in _AS_IT_CAME},
        entry=entry_of(play),
        lost=lost,
        gained=gained,
        threats=tuple(threat for threat in play.campaign.threats if threat not in before.threats),
        left=now.vitals,
    )


def entry_of(play: Play) -> int:
    return play.id_among(()) // IDS_PER_ENTRY


def keep_open(play: Play, was: Character, before: StonetopState, struck: Struck) -> None:
    """Keeps a new blow on its target, if anyone could react to it as they stood before the move, or may yet jump in.

    One that did no harm doesn't end the chance to react to an earlier one that did.
    """
    if was.struck and was.struck.did_harm and not struck.did_harm:
        return
    chances = tuple(chance for who in play.began.characters for chance in open_to(play, who, was, struck))
    if chances or any(may_jump_in(who, was, struck) for who in play.party):
        stood = _as_they_stood(before, {was.id, *(id for id, _ in chances)})
        play.update(was, struck=replace(struck, open=chances, stood=stood))
    elif was.struck:
        play.update(was, struck=None)


def may_jump_in(who: Character, target: Character, struck: Struck) -> bool:
    """Whether a Defend that is rolled after a blow counts for it: only against an attacker, and never for oneself."""
    is_a_third_party = who.id not in (target.id, struck.attacker)
    return struck.attacker is not None and struck.did_harm and is_a_third_party and is_able(who) and not who.away


def _as_they_stood(campaign: StonetopState, ids: set[int]) -> tuple[Character, ...]:
    """These characters and any who may shelter them, less what is secret or long and can't soften a blow."""
    leaders = {who.leader for who in campaign.characters if who.id in ids}
    return tuple(
        replace(
            who,
            struck=None,
            wounds=(),
            courses=(),
            after_fall="",
            pending=(),
            marks=(),
            weapons=(),
            lady="",
            door="",
            last_visit=None,
        )
        for who in campaign.characters
        if who.id in ids or who.id in leaders or who.states
    )


def as_things_stood(play: Play, who: Character, struck: Struck) -> tuple[StonetopState, Character]:
    """The campaign and one character as they were before a blow. Someone whom it didn't concern is as they are now."""
    then = next((each for each in struck.stood if each.id == who.id), who)
    return replace(play.campaign, characters=struck.stood or play.campaign.characters), then


def take_back(play: Play, who: Character, struck: Struck) -> Character:
    """Reverses what a blow changed, a fall and all that it set off included. Its wound is left to the caller."""
    play.change(threats=reverse((), struck.threats, play.campaign.threats))
    restored: Character = reverse(struck.lost, struck.gained, play.now(who))
    changes = {field: getattr(restored, field) for field in restored.__struct_fields__}
    return play.update(who, **changes | {"hp": min(restored.hp, restored.max_hp), "struck": None})


def blow_in(struck: Struck) -> Blow:
    fields = {field: getattr(struck, field) for field in _AS_IT_CAME}
    return Blow(Notation(constant=struck.rolled), frozenset(struck.tags), uses=frozenset(struck.uses), **fields)
