"""One reaction after another on the same blow, and what each takes back."""

import pytest

from deathsdoor.moves import Damage, Defend, Foe, LetFly, React, Set, Strike
from tests.rules.sitting import STRONG, WEAK


@pytest.fixture
def play(play):
    play(Foe("Ogre", hp=30, attacks=("fists d10",)))
    play(Defend("Ana"), *STRONG)
    return play


def test_a_lone_defender_who_fell_can_react_again_after_halving(play):
    play(Set("Ana", hp=4))
    play(Strike("Ogre", "Ana"), 6)
    play(React("Ana", "halve"))
    play(React("Ana", "strike-back"), 5, 3)
    assert (play.state("Ana"), play.foes) == (("up", 1), {"Ogre": 27})


def test_no_readiness_is_spent_on_striking_back_at_a_foe_that_is_down(play):
    play(Strike("Ogre", "Ana"), 6)
    play(Set("Ogre", hp=0))
    assert play.reactions("Ana") == ["Halve it (1 Readiness)"]


def test_a_second_halving_saves_someone_whom_the_first_left_dying(play):
    play(Set("Ana", hp=4, moves=("i-get-knocked-down",)))
    play(Strike("Ogre", "Ana"), 10)
    play(React("Ana", "halve"))
    assert play.state("Ana") == ("dying", 0)
    play(React("Ana", "i-get-knocked-down"))
    assert play.state("Ana") == ("up", 1)


def test_a_blow_that_was_turned_aside_can_only_be_struck_back_at(play):
    play(Set("Ana", moves=("a-mighty-rampart",)))
    play(Strike("Ogre", "Ana"), 6)
    play(React("Ana", "a-mighty-rampart"))
    assert play.reactions("Ana") == ["Strike back (1 Readiness)"]
    play(React("Ana", "strike-back"), 5, 3)
    assert (play.state("Ana"), play.foes, play.reactions("Ana")) == (("up", 16), {"Ogre": 27}, [])


def test_the_first_target_cannot_use_their_own_move_on_a_blow_that_another_took(play):
    play(Set("Bram", moves=("i-get-knocked-down",)))
    play(Strike("Ogre", "Bram"), 6)
    play(React("Ana", "take", target="Bram"))
    play.refuses(React("Bram", "i-get-knocked-down", target="Ana"), saying="can't react")


def test_the_dead_react_to_nothing(play):
    play(Strike("Ogre", "Bram"), 6)
    play(Set("Ana", condition="dead"))
    play.refuses(React("Ana", "strike-back", target="Bram"), 5, 3, saying="can't react")


def test_taking_a_blow_back_stops_at_a_max_hp_lowered_since(play):
    play(Damage("Ana", "10"))
    play(Set("Ana", max_hp=8))
    play(React("Ana", "halve"))
    assert play.state("Ana") == ("up", 3)


def test_striking_back_passes_over_a_weapon_that_is_all_out(play):
    play(Set("Ana", weapons=("javelin", "knife")))
    play(LetFly("Ana", "Ogre"), *WEAK)
    play.choose("Ana", "ammo", faces=(1,))
    play(Strike("Ogre", "Ana"), 6)
    assert "knife" in play(React("Ana", "strike-back"), 5, 3)
    assert play.foes == {"Ogre": 25}
