"""Foes arriving in the scene, and leaving it (Stonetop: Dangers. In any other game, a ruling)."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import fields_of, given_in
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import exactly_named
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.state import C, CampaignState, Visit
from deathsdoor.core.text import fold, listed, one_of, proper_name, quoted, roll_call, series
from deathsdoor.core.tuples import swapped
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import (
    Foe,
    OwnFoe,
    departed_from,
    encounters_of,
    foes_are_hidden,
    foes_of,
    hazards_of,
    names_taken,
    own_foes_of,
)
from deathsdoor.games.common.targets import update_foe
from deathsdoor.reading.armor_text import read_armor
from deathsdoor.reading.attack_text import read_attacks

Bestiary = Callable[[str], StatBlock]
FROM_THE_BOOKS = " (book)"


def kind_of(campaign: CampaignState[C], move: moves.Foe, look_up: Bestiary | None) -> StatBlock:
    """What a command would bring in. Typed numbers overrule a pasted block's, or the bestiary's."""
    if move.block:
        from deathsdoor.reading.stat_block_text import read_block

        kind = read_block(move.block)
    elif move.hp is not None:
        kind = StatBlock(move.name, move.hp)
    else:
        kind = known(campaign, move.name, look_up)
    is_own = bool(move.block) or move.hp is not None
    typed = [attack for line in move.attacks for attack in read_attacks(line)]
    return replace(
        kind,
        name=proper_name((move.name or kind.name) if is_own else kind.name, "foe"),
        hp=move.hp or kind.hp,
        armor=read_armor(move.armor) if move.armor else kind.armor,
        attacks=typed_attacks(move.attacks, kind.attacks) or kind.attacks,
        unread=tuple(dict.fromkeys((*kind.unread, *(part for attack in typed for part in attack.unused)))),
        sizes=() if move.armor or typed else kind.sizes,
        tags=tuple(dict.fromkeys((*kind.tags, *map(fold, listed(move.tags))))),
        instinct=move.instinct or kind.instinct,
        moves=tuple(filter(None, move.moves)) or kind.moves,
    )


def known(campaign: CampaignState[C], name: str, look_up: Bestiary | None) -> StatBlock:
    """The kept foe of this name, or else the books' creature."""
    if look_up and fold(name).endswith(FROM_THE_BOOKS):
        return look_up(fold(name).removesuffix(FROM_THE_BOOKS))
    proper_name(name, "foe")
    own = [each.kind for each in own_foes_of(campaign) if fold(each.kind.name).startswith(fold(name))]
    for kind in own:
        if fold(kind.name) == fold(name):
            return kind
    try:
        if not look_up:
            raise Refused(f"This campaign has no foe called {quoted(name)} yet.")
        found = look_up(name)
    except Refused as unknown:
        if len(own) != 1:
            raise Refused(f"{unknown} To make one up, give its HP, or paste its stat block.") from unknown
        return own[0]
    return own[0] if len(own) == 1 and fold(found.name) != fold(name) else found


def name_in_books(campaign: CampaignState[C], kind: StatBlock) -> str:
    """The name that finds a creature from the books, even if a kept foe has taken its own."""
    return kind.name + FROM_THE_BOOKS if exactly_named(kind.name, own_foes_of(campaign)) else kind.name


def typed_attacks(lines: Sequence[str], had: Sequence[Attack]) -> tuple[Attack, ...]:
    """An attack with the name of one that it `had` goes on carrying what that did, since no line can say it."""
    carried = {fold(attack.name): attack.carries for attack in had}
    attacks = (attack for line in lines if line.strip() for attack in read_attacks(line))
    return tuple(replace(attack, unused=(), carries=carried.get(fold(attack.name))) for attack in attacks)


def bring(play: Play[K, C], move: moves.Foe, look_up: Bestiary | None = None, *, as_one: bool = False) -> None:
    """Brings foes in or, if the command says to keep it, only keeps their kind."""
    kind = kind_of(play.campaign, move, look_up)
    if not kind.hp:
        raise Refused(f"{kind.name} has no HP to fight with. Give it some.", replace(move, name=kind.name, hp=6))
    if move.keep:
        keep(play, kind)
    else:
        if move.block or move.hp is not None or move.instinct or move.moves:
            _store(play, kind)
        enter(play, kind, move.count, as_one=as_one)
    tell_unread(play, kind)


def tell_unread(play: Play[K, C], kind: StatBlock) -> None:
    if kind.unread:
        play.hint(f"Not read, so it changes no number: {series(map(quoted, kind.unread))}.", secret=True)


def enter(play: Play[K, C], kind: StatBlock, how_many: int, *, as_one: bool) -> None:
    """Several of a kind are numbered, each with its own HP, unless they are run as one."""
    if as_one:
        foes = [arrive(play, kind, bare=True, as_one=True, members=how_many)]
        play.say(f"Into the scene: {foes[0].name}, {how_many} of them, fighting as one.")
    else:
        foes = [arrive(play, kind, bare=how_many == 1) for _ in range(how_many)]
        play.say(f"Into the scene: {roll_call(foe.name for foe in foes)}.")
    play.say(f"{kind.name}: {numbers(kind)}.", secret=foes_are_hidden(play.campaign))


def keep(play: Play[K, C], kind: StatBlock) -> None:
    if not _store(play, kind):
        raise Refused(f"A campaign can keep at most {limits.ITEMS} foes. Remove one first.")
    play.say(f"Kept: {kind.name}, {numbers(kind)}.", secret=True)


def _store(play: Play[K, C], kind: StatBlock) -> bool:
    """Keeps a kind, in place of any of the same name. False if there is no room."""
    kept = own_foes_of(play.campaign)
    if same := exactly_named(kind.name, kept):
        rewrite(play, same, kind)
    elif len(kept) < limits.ITEMS:
        play.change(own_foes=(*kept, OwnFoe(play.new_id(), kind)))
    else:
        return False
    return True


def rewrite(play: Play[K, C], own: OwnFoe, kind: StatBlock) -> None:
    """Changes a kept foe, in every encounter that has it too."""
    play.change(
        own_foes=swapped(own_foes_of(play.campaign), own, OwnFoe(own.id, kind)),
        encounters=tuple(
            replace(each, bands=tuple(replace(band, kind=kind) if band.own == own.id else band for band in each.bands))
            for each in encounters_of(play.campaign)
        ),
    )


def arrive(play: Play[K, C], kind: StatBlock, *, bare: bool = False, **fields: Any) -> Foe:
    """Later arrivals go on counting. Only the first of its kind can have a `bare` name, with no number."""
    foes, taken = foes_of(play.campaign), names_taken(play.campaign)
    if len(foes) >= limits.CHARACTERS:
        raise Refused(f"A scene can have at most {limits.CHARACTERS} foes. Run some as one.")
    counted = max((foe.number for foe in foes if foe.kind.name == kind.name and not foe.as_one), default=0)
    if counted:
        counted = max(counted, departed_from(play.campaign).get(kind.name, 0))
    stem = kind.name[: limits.NAME - 5]
    if bare and not counted and fold(kind.name) not in taken:
        number, name = 1, kind.name
    else:
        number, name = next((n, f"{stem} {n}") for n in count(counted + 1) if fold(f"{stem} {n}") not in taken)
    sized: dict[str, Any] = {"hp": kind.hp, "max_hp": kind.hp, "armor": kind.armor.value} | fields
    foe = Foe(id=play.new_id(), name=name, kind=kind, number=number, **sized)
    play.change(foes=(*foes, foe))
    return foe


def numbers(kind: StatBlock) -> str:
    """A quality that is only words is left out, since those stay the GM's where a foe's numbers are shown."""
    qualities = (str(each) for each in kind.qualities if each.effect != "reminder")
    return "; ".join([f"{kind.hp} HP", f"armor {kind.armor}", *map(str, kind.attacks), *qualities])


def as_it_stands(foe: Foe) -> dict[str, object]:
    return {"rename": foe.name, "hp": foe.hp, "max_hp": foe.max_hp, "armor": foe.armor}


def correct(play: Play[K, C], foe: Foe, move: moves.Set) -> None:
    """A foe has only a name, HP and armor to correct. It is down exactly when it has no HP."""
    allowed = ("name", "condition", *as_it_stands(foe))
    for field in fields_of(type(move)):
        if field.name not in allowed and getattr(move, field.name) != field.default:
            raise Refused(f"{foe.name} is a foe, with only a name, HP and armor to correct.")
    if given_in(move).keys() == {"name"}:
        raise Refused(f"Say what to change for {foe.name}, such as its HP or armor.")
    max_hp = move.max_hp or foe.max_hp
    hp = min(foe.hp, max_hp) if move.hp is None else move.hp
    if move.condition is not None:
        hp = 0 if one_of(move.condition, ("up", "down"), "a foe's condition") == "down" else max(hp, 1)
    if hp > max_hp:
        raise Refused(f"{foe.name} can't have {hp} HP, above a max of {max_hp}. Raise max HP too.")
    name = foe.name if move.rename is None else proper_name(move.rename, "foe")
    armor = foe.armor if move.armor is None else move.armor
    now = update_foe(play, foe, name=name, hp=hp, max_hp=max_hp, armor=armor, members=max(foe.members, min(hp, 1)))
    if name != foe.name:
        play.say(f"{foe.name} is now called {name}.")
    if now.health != foe.health:
        play.say(f"{name} is {now.health}.")
    play.say(f"{name} has {hp} of {max_hp} HP, and {armor} armor.", secret=foes_are_hidden(play.campaign))


def remove(play: Play[K, C], foe: Foe) -> None:
    _leave(play, [foe])
    play.say(f"{foe.name} leaves the scene.")


def dismiss(play: Play[K, C]) -> None:
    """Empties the scene of foes. The fight is summed up as at a scene's end."""
    if not (foes_of(play.campaign) or hazards_of(play.campaign)):
        raise Refused("There are no foes in the scene.")
    clear_the_fallen(play)
    if standing := foes_of(play.campaign):
        _leave(play, standing)
        play.say(f"Gone from the scene: {roll_call(foe.name for foe in standing)}.")


def _leave(play: Play[K, C], leaving: Sequence[Foe]) -> None:
    """Takes foes out of the scene. Their numbers aren't given out again while any of their kind stays."""
    staying = tuple(foe for foe in foes_of(play.campaign) if foe not in leaving)
    departed = departed_from(play.campaign)
    for foe in leaving:
        departed[foe.kind.name] = max(foe.number, departed.get(foe.kind.name, 0))
    kinds = {foe.kind.name for foe in staying}
    play.change(foes=staying, departed=tuple(each for each in departed.items() if each[0] in kinds))


def clear_the_fallen(play: Play[K, C]) -> None:
    """Ending a scene clears away its hazards and the foes that are down, and sums the fight up."""
    if hazards := hazards_of(play.campaign):
        play.change(hazards=())
        play.say(f"Put away: {series(hazard.name for hazard in hazards)}.", secret=True)
    foes = foes_of(play.campaign)
    fallen, standing = [foe for foe in foes if not foe.hp], [foe for foe in foes if foe.hp]
    if not fallen:
        return
    told = f"the party brought down {_tally(fallen)}" + (f", and left {_tally(standing)} standing" if standing else "")
    _leave(play, fallen)
    play.change(last_fight=Visit(play.campaign.clock.night, f"{told}."))
    play.say(f"In that fight, {told}.")


def _tally(foes: Sequence[Foe]) -> str:
    """Those that still have their kind's name are counted together, as in `Crinwin ×6`, unless there is one."""
    kinds = Counter(map(_counted_as, foes))
    alone = {_counted_as(foe): foe.name for foe in foes if not foe.as_one}
    return series(alone.get(name, name) if count == 1 else f"{name} ×{count}" for name, count in kinds.items())


def _counted_as(foe: Foe) -> str:
    if not foe.name.startswith(foe.kind.name):
        return foe.name
    return f"the {foe.kind.name} band" if foe.as_one else foe.kind.name
