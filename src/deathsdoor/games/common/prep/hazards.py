"""Writing a campaign's own hazards, and letting one loose."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.attack import Attack, Riders
from deathsdoor.core.errors import Refused
from deathsdoor.core.hazards import Hazard
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import by_ref, exactly_named, find
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C, CampaignState
from deathsdoor.core.text import by_part, proper_name
from deathsdoor.core.tuples import swapped
from deathsdoor.games.common.moves import Damage
from deathsdoor.games.common.prep import moves
from deathsdoor.games.common.state import encounters_of, hazards_of, own_hazards_of
from deathsdoor.reading.attack_text import read_attack


def known_hazards(campaign: CampaignState[Any], in_books: Sequence[Hazard] = ()) -> list[Hazard]:
    return [*own_hazards_of(campaign), *hazards_of(campaign), *in_books]


def blow_fields(hazard: Hazard) -> dict[str, str]:
    """The fields of the `damage` command that deals it."""
    line = str(hazard.attack)
    return {"dice": line} | ({} if hazard.name in (line, hazard.attack.name) else {"source": hazard.name})


def carried_by(campaign: CampaignState[Any], move: Damage, in_books: Sequence[Hazard]) -> Riders | None:
    """What a blow carries, if both its dice and its source are just a hazard's."""
    for hazard in known_hazards(campaign, in_books):
        if hazard.attack.carries and blow_fields(hazard).items() <= {("dice", move.dice), ("source", move.source)}:
            return hazard.attack.carries
    return None


def with_riders(attack: Attack) -> str:
    return f"{attack}, with {attack.carries}" if attack.carries else str(attack)


def written(campaign: CampaignState[Any], name: str) -> Hazard | None:
    own = own_hazards_of(campaign)
    return by_ref(name, own, "hazard") or exactly_named(name, own)


def as_it_stands(play: Play[K, C], move: moves.Hazard) -> dict[str, object]:
    if not (found := written(play.campaign, move.name)):
        return {}
    return {"rename": found.name, "damage": str(found.attack), "note": found.note, "pinned": found.pinned}


@rule(moves.Hazard, current=as_it_stands)
def hazard(play: Play[K, C], move: moves.Hazard) -> None:
    """Writes, changes or removes a hazard of the campaign's own (ruling)."""
    write(play, move)


def write(play: Play[K, C], move: moves.Hazard, carries: Riders | None = None) -> None:
    """Encounters follow a change, and keep their copy of one that is removed."""
    own = own_hazards_of(play.campaign)
    if move.remove:
        gone = find(move.name, own, "hazard of this campaign's own")
        play.change(own_hazards=tuple(each for each in own if each is not gone))
        play.say(f"The hazard {gone.name} is thrown away.", secret=True)
        return
    was = written(play.campaign, move.name)
    if not (was or move.damage):
        raise Refused("Give the hazard's damage, such as d8 (forceful).")
    attack = was.attack if was and not move.damage else replace(read_attack(move.damage), unused=())
    base = was if was and not move.whole else Hazard("", attack)
    now = Hazard(
        name=proper_name(move.rename or (was.name if was else move.name), "hazard"),
        attack=replace(attack, carries=carries),
        note=base.note if move.note is None else move.note,
        id=was.id if was else play.new_id(),
        pinned=base.pinned if move.pinned is None else move.pinned,
    )
    play.change(
        own_hazards=swapped(own, was, now),
        encounters=tuple(
            replace(each, hazards=tuple(now if had.id == now.id else had for had in each.hazards))
            for each in encounters_of(play.campaign)
        ),
    )
    if was and any(each.name == was.name for each in hazards_of(play.campaign)):
        play.change(hazards=tuple(each for each in hazards_of(play.campaign) if each.name != was.name))
        put_to_hand(play, now)
    play.say(f"Hazard {now.name}: {with_riders(now.attack)}.", secret=True)


def pin(play: Play[K, C], attacks: Sequence[Attack]) -> None:
    """Makes each attack a pinned hazard. One whose name is another hazard's is known by its whole line."""
    for attack in attacks:
        same_name = written(play.campaign, attack.name)
        is_free = attack.name and not (same_name and str(same_name.attack) != str(attack))
        name = attack.name if is_free else str(attack)
        play.book.apply(play, moves.Hazard(name[: limits.NAME], damage=str(attack), pinned=True))


def put_to_hand(play: Play[K, C], hazard: Hazard) -> None:
    """It stays beside the foes' attacks until the scene ends."""
    others = (each for each in hazards_of(play.campaign) if each.name != hazard.name)
    play.change(hazards=(*others, replace(hazard, id=play.new_id())))


@rule(moves.Unleash)
def unleash(play: Play[K, C], move: moves.Unleash) -> None:
    """Deals the damage of one of the campaign's hazards (ruling)."""
    deal(play, move)


def deal(play: Play[K, C], move: moves.Unleash, in_books: Sequence[Hazard] = ()) -> None:
    found = find(move.hazard, known_hazards(play.campaign, in_books), "hazard", by_part)
    put_to_hand(play, found)
    fields = blow_fields(found)
    source = fields.get("source", "")
    play.book.apply(play, Damage(move.name, fields["dice"], source=source, also=move.also, adv=move.adv, dis=move.dis))
