"""Max HP going up and down, as moves and Marks are gained and lost."""

from msgspec.structs import replace

from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character


def with_max_hp_added(who: Character, amount: int) -> Character:
    """A gain raises HP by as much, unless they are at 0. A loss lowers HP where needed, and leaves a max of 1."""
    max_hp = max(who.max_hp + amount, 1)
    if amount < 0:
        return replace(who, max_hp=max_hp, hp=min(who.hp, max_hp))
    return replace(who, max_hp=max_hp, hp=who.hp + amount if who.hp else 0)


def add_max_hp(play: Play, who: Character, amount: int) -> Character:
    changed = with_max_hp_added(play.now(who), amount)
    return play.update(who, max_hp=changed.max_hp, hp=changed.hp)


def change_max_hp(play: Play, who: Character, amount: int) -> None:
    """Adds to max HP, and tells the story of it."""
    if amount:
        was, now = play.now(who), add_max_hp(play, who, amount)
        play.say(f"{was.name}'s max HP: {was.max_hp} → {now.max_hp}.")
