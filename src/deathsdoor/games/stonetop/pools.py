"""Pools: the named counts that a character holds and spends."""

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix, capital, fold, possessive, proper_name
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop.harm.moves import Pool as PoolMove
from deathsdoor.games.stonetop.harm.moves import Spend
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import MOST_FAVOR, MOST_FURY, Character, Pool
from deathsdoor.games.stonetop.traits import READINESS, TRAITS, Trait
from deathsdoor.games.stonetop.traits.dispatch import in_force
from deathsdoor.games.stonetop.traits.values import so_many

MOST_LOYALTY = 3
KNOWN = {
    fold(pool.name): pool
    for pool in (
        *map(Pool, (READINESS, "XP", "Resolve", "Protection", "Command", "Presence", "Inspiration")),
        Pool("Stock", most=3),
        Pool("Loyalty", most=MOST_LOYALTY),
        Pool("Favor", most=MOST_FAVOR),
        Pool("Fury", most=MOST_FURY),
    )
}
"""The books' pools, as each starts."""
ON_PAPER = ("stock", "xp")
"""A sheet without one of these pools doesn't count it, so a table can go on keeping it on paper."""
OF_THE_INSERT = ("favor", "fury")
OF_THE_SHEET = ("inspiration", "loyalty")
"""With those of the insert, the pools that are fields of their own."""


def pools_of(who: Character) -> tuple[Pool, ...]:
    insert = who.insert
    own = {
        "loyalty": who.loyalty if who.loyalty or who.leader is not None else None,
        "inspiration": who.inspiration or None,
        "favor": insert.favor if insert and insert.kind == "thrall" else None,
        "fury": insert.fury if insert and "poltergeist" in insert.marked else None,
    }
    fields = (replace(KNOWN[key], count=count) for key, count in own.items() if count is not None)
    return (*who.pools, *_untouched(who), *fields)


def _untouched(who: Character) -> list[Pool]:
    """The pools that their moves start them with, until the sheet has its own count."""
    given = (pool for id in who.moves if (pool := TRAITS[id].pool) and pool.count)
    return [pool for pool in given if all(pool.name != kept.name for kept in who.pools)]


def pool_of(who: Character, name: str) -> Pool | None:
    return next((pool for pool in pools_of(who) if fold(pool.name) == fold(name)), None)


def held(who: Character, name: str) -> int:
    pool = pool_of(who, name)
    return pool.count if pool else 0


def can_pay(who: Character, name: str, amount: int = 1) -> bool:
    return held(who, name) >= amount or (fold(name) in ON_PAPER and not pool_of(who, name))


def _or_new(who: Character, name: str) -> Pool:
    return pool_of(who, name) or KNOWN.get(fold(name)) or Pool(capital(proper_name(name, "pool")))


def keep(play: Play, who: Character, pool: Pool, *, remove: bool = False) -> None:
    """Writes a pool on a sheet. A group has one of each, so every member's sheet gets the same."""
    key = fold(pool.name)
    for each in play.campaign.with_their_group(who):
        if key in OF_THE_SHEET:
            play.update(each, **{key: pool.count})
        elif key in OF_THE_INSERT:
            if not (each.insert and pool_of(each, key)):
                raise Refused(f"{each.name} can't hold {pool.name}.")
            play.update(each, insert=replace(each.insert, **{key: pool.count}))
        else:
            pools = {fold(other.name): other for other in each.pools} | {key: pool}
            play.update(each, pools=tuple(other for other in pools.values() if not (remove and other is pool)))


def hold(play: Play, who: Character, name: str, count: int) -> int:
    """Holds so much. A new amount doesn't add to the old: the higher stands (ruling). Returns what is held."""
    pool = _or_new(play.now(who), name)
    keep(play, who, pool := replace(pool, count=max(pool.count, count)))
    return pool.count


def gain(play: Play, who: Character, name: str, amount: int = 1) -> int | None:
    """Adds to a pool, up to its max. Returns what is held, or None if it is kept on paper."""
    who = play.now(who)
    if fold(name) in ON_PAPER and not pool_of(who, name):
        return None
    pool = _or_new(who, name)
    keep(play, who, pool := replace(pool, count=_capped(pool, pool.count + amount)))
    return pool.count


def widen_pouch(play: Play, who: Character, more: int) -> bool:
    """Raises their max Stock. False if the sheet has none to raise."""
    pouch = pool_of(play.now(who), "Stock")
    if not (pouch and pouch.most):
        return False
    keep(play, who, replace(pouch, most=pouch.most + more))
    play.say(f"{who.name}'s pouch now holds up to {pouch.most + more} Stock.")
    return True


def _capped(pool: Pool, count: int) -> int:
    return count if pool.most is None else min(count, max(pool.most, pool.count))


def pay(play: Play, who: Character, name: str, amount: int = 1, on: str = "", *, in_light: bool = False) -> None:
    """Spending more than is held is refused."""
    who = play.now(who)
    pool = _or_new(who, name)
    if not can_pay(who, name, amount):
        if not pool.count:
            raise Refused(f"{who.acts('has')} no {pool.name} to spend.")
        raise Refused(f"{who.acts('holds')} {so_many(pool.count, pool.name)}, and can't spend {amount}.")
    spends = f"{who.acts('spends')} {so_many(amount, pool.name)}" + (f" on {on}" if on else "")
    counted = pool_of(who, name)
    play.say(f"{spends}: {pool.count - amount} left." if counted else f"{spends}.", kind="cost")
    in_force(play.campaign, who).tell(Trait.on_spend, play, fold(name), in_light)
    if counted:
        keep(play, who, replace(pool, count=pool.count - amount))


@rule(Spend)
def spend(play: Play, move: Spend) -> None:
    """Spends from any pool, for whatever the table says that it buys (Playing the Game: hold and spend)."""
    who = play.find(move.name)
    require_in_play(who)
    pools = {**KNOWN, **{fold(pool.name): pool for pool in pools_of(who)}}
    pool = by_prefix(move.what, list(pools.values()), lambda pool: pool.name, "pool")
    pay(play, who, pool.name, move.amount, move.on, in_light=move.in_light)


def _as_it_stands(play: Play, move: PoolMove) -> dict[str, object]:
    pool = pool_of(play.find(move.name), move.what)
    return {"set": pool.count, "max": pool.most} if pool else {}


@rule(PoolMove, permits=lambda play, move: fold(move.what) not in OF_THE_INSERT, current=_as_it_stands)
def change_pool(play: Play, move: PoolMove) -> None:
    """Starts, corrects or adds to a pool. Paying a follower's cost is `loyalty --add 1` (NPCs and Followers)."""
    who = play.find(move.name)
    require_in_play(who)
    was = _or_new(who, move.what)
    if move.remove:
        keep(play, who, replace(was, count=0), remove=True)
        play.say(f"{was.name} is taken off {who.acting_name}'s sheet.")
        return
    if move.max is not None and fold(was.name) in (*OF_THE_INSERT, *OF_THE_SHEET) and (move.max or None) != was.most:
        raise Refused(f"The rules set the most {was.name} that can be held.")
    pool = replace(was, most=was.most if move.max is None else move.max or None)
    count = pool.count if move.set is None else move.set
    if pool.most is not None and count > pool.most:
        if move.set is not None:
            raise Refused(f"{who.acting_name} can hold at most {pool.most} {pool.name}. Raise its max too.")
        count = pool.most if move.max else count
    if count + (move.add or 0) < 0:
        raise Refused(f"{who.acts('holds')} only {so_many(count, pool.name)}.")
    count = _capped(replace(pool, count=count), count + (move.add or 0))
    keep(play, who, replace(pool, count=count))
    most = "" if pool.most is None else f", of {pool.most} at most"
    change = f" stays at {count}" if count == was.count else f": {was.count} → {count}"
    play.say(f"{possessive(who.acting_name)} {pool.name}{change}{most}.")
