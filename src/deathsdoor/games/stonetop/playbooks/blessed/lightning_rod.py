"""Lightning Rod: magic is sent into the ground."""

from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop.fights.defend import AgainstMagic, WithReadiness
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import turn_aside
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Struck


class Ground(AgainstMagic, WithReadiness):
    """For 1 Readiness, a magical blow on anyone nearby does nothing (the Blessed's playbook)."""

    id, title = "lightning-rod", "Lightning Rod"

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        turn_aside(play, target, struck)
