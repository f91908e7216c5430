"""A character, a follower or a group of them joins the party."""

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import BLANK
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Membership
from deathsdoor.games.common import roster
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.characters import fill_in
from deathsdoor.games.stonetop.characters.fields import playbook_named, warn_if_unusual, with_moves, write_fields
from deathsdoor.games.stonetop.characters.front_page import HP_UNTIL_CHOSEN
from deathsdoor.games.stonetop.followers.leading import go_along
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import PLAYBOOKS, Character, playbook_title


def _joins_or_follows(play: Play, move: moves.Add) -> bool:
    """A player makes one character of their own, and after that only followers."""
    return roster.is_their_first(play, move) != bool(move.follower_of)


@rule(moves.Add, permits=_joins_or_follows)
def add(play: Play, move: moves.Add) -> None:
    """A character joins, with their playbook's max HP unless one is given. A group's members are numbered.

    Source: the playbooks; NPCs and Followers.
    """
    playbook = playbook_named(move.playbook)
    if move.guided and move.follower_of:
        raise Refused("A follower has no playbook to go through.", replace(move, guided=False))
    if not (move.max_hp or playbook or move.guided):
        playbooks = ", ".join(map(playbook_title, PLAYBOOKS))
        raise Refused(f"{move.name} needs a max HP, or a playbook that gives one: {playbooks}.", roster.unhurt(move))
    names, group = [move.name], None
    if move.count and move.count > 1:
        if not move.follower_of:
            raise Refused("Only followers come as a group. Say whose they are.", replace(move, follower_of=BLANK))
        group = Membership(play.new_id(), roster.free_name(play, move.name))
        names = [f"{move.name} {number}" for number in range(1, move.count + 1)]
    for name in names:
        max_hp = PLAYBOOKS.get(playbook, HP_UNTIL_CHOSEN)
        new = Character(id=play.new_id(), name=name, hp=max_hp, max_hp=max_hp, playbook=playbook, group=group)
        new = with_moves(new, move)
        new = replace(new, hp=move.max_hp, max_hp=move.max_hp) if move.max_hp else new
        who = write_fields(play, roster.join(play, new, move), move)
        if (leader := play.by_id(who.leader)) and leader.away:
            who = go_along(play, who, leader)
    if move.pools:
        _start_pools(play, who)
    leader = play.by_id(who.leader)
    role = f", {leader.name}'s follower," if leader else f" the {playbook_title(playbook)}" if playbook else ""
    if leader and move.name.startswith(f"{leader.name}'s "):
        role = ""
    if group:
        follows = f" {leader.name}" if leader and role else " the party"
        numbers = f"{len(names)} strong, each with {who.hp} of {who.max_hp} HP and {who.armor} armor"
        play.say(f"{who.acts('joins')}{follows}, {numbers}.")
    elif playbook or move.max_hp:
        play.say(f"{move.name}{role} joins, with {who.hp} of {who.max_hp} HP and {who.armor} armor.")
    else:
        play.say(f"{move.name} joins.")
    warn_if_unusual(play, who, move)
    if move.guided:
        fill_in.start(play, who)


def _start_pools(play: Play, who: Character) -> None:
    """XP starts at 0, and a Blessed's Stock is full."""
    pools.keep(play, who, pools.KNOWN["xp"])
    if who.playbook == "blessed":
        stock = pools.KNOWN["stock"]
        pools.keep(play, who, replace(stock, count=stock.most))
