"""A follower joins as the books print them: from an insert, a special possession or the bestiary."""

from itertools import count

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.references import ref
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import fold
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.foes import known
from deathsdoor.games.common.state import names_taken
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.bestiary import look_up
from deathsdoor.games.stonetop.followers.describing import EXCEPTIONAL, in_full, plain_tags, retag, update_nature
from deathsdoor.games.stonetop.followers.inserts import Printed
from deathsdoor.games.stonetop.followers.moves import Recruit
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Nature
from deathsdoor.reading.armor_text import read_armor

_OF_FOES = ("solitary", "horde")
"""With `group`, the tags that say how many of a creature are met together."""


def unused_name(play: Play, name: str) -> str:
    """The name itself, or with a number if it is taken."""
    taken = names_taken(play.campaign)
    return next(each for n in count(1) if fold(each := name if n == 1 else f"{name} ({n})") not in taken)


def _join(play: Play, joining: moves.Add) -> tuple[Character, ...]:
    before = len(play.party)
    play.book.apply(play, joining)
    return play.party[before:]


def enlist(
    play: Play, leader: Character, name: str, printed: Printed, origin: str, has_moves: tuple[str, ...] = ()
) -> None:
    joining = moves.Add(
        name,
        max_hp=printed.max_hp,
        armor=read_armor(printed.armor).value,
        damage=printed.damage,
        weapons=printed.weapons,
        gear=printed.gear,
        count=printed.count,
        moves=has_moves,
        follower_of=ref(leader),
    )
    for who in _join(play, joining):
        adopt(play, who, printed, origin)


def adopt(play: Play, who: Character, printed: Printed, origin: str) -> None:
    """Writes in whatever is printed and their sheet lacks. Their numbers stay as they are."""
    nature = retag(play, who, printed.tags).nature
    play.update(who, instinct=who.instinct or printed.instinct)
    update_nature(
        play,
        who,
        origin=origin,
        cost=nature.cost or printed.cost,
        moves=nature.moves or printed.moves,
        exceptional=nature.exceptional or printed.exceptional,
        armor_exceptions=nature.armor_exceptions or read_armor(printed.armor).exceptions,
    )


@rule(Recruit)
def recruit(play: Play, move: Recruit) -> None:
    """A monster keeps its numbers as a follower, and gains a cost (NPCs and Followers: Creating followers)."""
    leader, kind = play.find(move.name), known(play.campaign, move.creature, look_up)
    require_in_play(leader)
    if not kind.hp:
        raise Refused(f"{kind.name} has no HP, so add it by hand.", moves.Add(kind.name, follower_of=leader.name))
    name = move.called or unused_name(play, kind.name)
    nature = Nature(
        tags=tuple(tag for tag in plain_tags(kind.tags) if tag not in _OF_FOES),
        exceptional=EXCEPTIONAL in kind.tags,
        cost=move.cost,
        moves=kind.moves,
        armor_exceptions=kind.armor.exceptions,
        qualities=kind.qualities,
        origin="bestiary",
    )
    weapons = {fold(each.name): replace(each, name=each.name or "attack") for each in kind.attacks}
    damage = Attack(dice=kind.attacks[0].dice) if kind.attacks else None
    joining = moves.Add(name, max_hp=kind.hp, armor=kind.armor.value, count=move.count, follower_of=ref(leader))
    for who in _join(play, joining):
        play.update(who, nature=replace(nature, went_along=who.away), instinct=kind.instinct)
        play.update(who, damage=damage, weapons=tuple(weapons.values()))
    play.say(f"{name}: {in_full(play.party[-1])}")
