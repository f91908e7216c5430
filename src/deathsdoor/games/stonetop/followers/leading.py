"""Who follows whom, and followers going where their leader does."""

from collections.abc import Iterable

from deathsdoor.core.text import series
from deathsdoor.games.stonetop.followers.describing import update_nature
from deathsdoor.games.stonetop.followers.inserts import CREW
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, StonetopState

LOYAL = "loyal-to-the-end"
"""The move that an animal companion has, and no other follower."""


def followers_of(campaign: StonetopState, leader: Character) -> list[Character]:
    """Those who are in play come first."""
    return sorted((who for who in campaign.characters if who.leader == leader.id), key=lambda who: not who.in_play)


def crew_of(campaign: StonetopState, leader: Character) -> list[Character]:
    """Those who were made from the Crew insert, or else every group of theirs that was written by hand (ruling)."""
    followers = followers_of(campaign, leader)
    made = [who for who in followers if who.nature.origin == CREW]
    return made or [who for who in followers if who.group and not who.nature.origin]


def go_along(play: Play, who: Character, leader: Character) -> Character:
    return update_nature(play, play.update(who, away=leader.away), went_along=leader.away)


def keep_up(play: Play, was: Character) -> None:
    """Followers go away, come back and retire with their leader, and return if the retirement is corrected (ruling).

    One who was sent away alone stays away.
    """
    leader = play.now(was)
    if leader.away != was.away:
        update_nature(play, leader, went_along=False)
        theirs = (who for who in followers_of(play.campaign, leader) if who.in_play)
        moved = [who for who in theirs if (not who.away if leader.away else who.nature.went_along)]
        for who in moved:
            go_along(play, who, leader)
        _tell(play, moved, "Away" if leader.away else "Back", leader)
    if leader.condition == "retired" and was.in_play:
        retiring = [who for who in followers_of(play.campaign, leader) if who.is_stable]
        for who in retiring:
            play.become(who, "retired")
        _tell(play, retiring, "Retiring", leader)
    elif was.condition == "retired" and leader.in_play:
        retired = [who for who in followers_of(play.campaign, leader) if who.condition == "retired"]
        for who in retired:
            play.become(who, "up" if who.hp else "out")
        _tell(play, retired, "Back in play", leader)


def _tell(play: Play, followers: Iterable[Character], what: str, leader: Character) -> None:
    if names := series(dict.fromkeys(who.acting_name for who in followers)):
        play.say(f"{what} with {leader.name}: {names}.")
