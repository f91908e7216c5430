"""The two commands that deal a blow, and pointing either at someone else."""

from typing import TypeAlias

from msgspec.structs import replace

from deathsdoor.games.common import moves

AnyBlow: TypeAlias = moves.Damage | moves.Strike


def first_target(move: AnyBlow) -> str:
    return move.name if isinstance(move, moves.Damage) else move.target


def aimed_at(move: AnyBlow, first: str, *also: str) -> AnyBlow:
    if isinstance(move, moves.Damage):
        return replace(move, name=first, also=also)
    return replace(move, target=first, also=also)
