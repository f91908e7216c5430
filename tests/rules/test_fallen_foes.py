"""A foe that is down takes no more blows, in either game."""

import pytest

from deathsdoor.moves import Damage, Foe, Hazard, Heal, Strike, Unleash
from tests.rules.sitting import Sitting


@pytest.fixture(params=["stonetop", "adventum"])
def play(request):
    sitting = Sitting(request.param)
    with sitting.campaign:
        sitting(Foe("Wolf", 2, hp=6, attacks=("bite d6",)))
        sitting(Hazard("Pit", damage="d6"))
        sitting(Damage("Wolf 1", "6"))
        yield sitting


@pytest.mark.parametrize(
    "move",
    [
        Damage("Wolf 1", "3"),
        Damage("Wolf 2", "3", also=("Wolf 1",)),
        Strike("Wolf 2", "Wolf 1"),
        Unleash("Pit", "Wolf 1"),
    ],
    ids=["a blow", "one of several", "an attack", "a hazard"],
)
def test_a_blow_aimed_at_a_fallen_foe_is_refused(play, move):
    play.refuses(move, saying="Wolf 1 is down already")


def test_once_healed_it_can_be_struck_again(play):
    play(Heal("Wolf 1", "4"))
    play(Damage("Wolf 1", "3"))
    assert play.foes["Wolf 1"] == 1
