"""A Defend that is rolled after the blow has landed (Player Moves: Defend)."""

import pytest

from deathsdoor.moves import Defend, Door, Foe, React, Set, Strike
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def play(play):
    play(Foe("Ogre", hp=30, attacks=("fists d8",)))
    play(Set("Bram", hp=4))
    play(Strike("Ogre", "Bram"), 5)
    return play


def test_a_friend_who_jumps_in_can_take_the_blow(play):
    assert play.reactions("Ana") == []
    play(Defend("Ana"), *WEAK)
    play(React("Ana", "take", target="Bram"))
    assert (play.state("Bram"), play.state("Ana")) == (("up", 4), ("up", 11))


def test_a_miss_saves_nobody(play):
    play(Defend("Ana"), *MISS)
    assert (play.reactions("Ana"), play.state("Bram")) == ([], ("dying", 0))


def test_nobody_jumps_in_for_themselves(play):
    play(Set("Bram", hp=4, condition="up"))
    play(Strike("Ogre", "Ana"), 5)
    play(Defend("Ana"), *STRONG)
    play.refuses(React("Ana", "halve"), saying="can't react")


def test_it_is_too_late_once_the_fall_is_rolled_for(play):
    play(Door("Bram"), *WEAK)
    play(Defend("Ana"), *STRONG)
    assert play.reactions("Ana") == []
