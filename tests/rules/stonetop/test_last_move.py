import pytest

from deathsdoor.moves import Clash, Dismiss, Foe, LetFly, Set
from tests.rules.sitting import MISS


@pytest.fixture
def doomed(play):
    play(Set("Ana", weapons=("crossbow", "knife")))
    play(Foe("Ogre", hp=30, attacks=("fists d10",)))
    play.door("Ana", *MISS)
    return play


def test_a_last_shot_deals_its_damage_with_no_roll_and_then_they_die(doomed):
    doomed.choose("Ana", "last-move")
    assert "last move, as a 12+: Let Fly at Ogre" in doomed(LetFly("Ana", "Ogre"), 5)
    assert (doomed.foes, doomed["Ana"].condition) == ({"Ogre": 24}, "dead")
    assert "no longer applies" not in doomed.story


def test_a_last_clash_strikes_hard_and_is_not_answered(doomed):
    doomed.choose("Ana", "last-move")
    doomed(Clash("Ana", "Ogre"), 5, 4)
    assert (doomed.foes, doomed["Ana"].condition) == ({"Ogre": 21}, "dead")
    assert "enemy-attack" not in doomed.asked("Ana")


def test_the_doomed_attack_only_once_they_have_accepted_death(doomed):
    doomed.refuses(Clash("Ana", "Ogre"), saying="doomed")


def test_a_last_attack_is_offered_only_while_a_foe_stands(doomed):
    doomed.choose("Ana", "last-move")
    assert doomed.owed()[0][2] == ["One last Clash", "One last shot"]
    doomed(Dismiss())
    assert doomed.owed()[0][2] == []
