import pytest

from deathsdoor.moves import Damage
from tests.rules.sitting import Sitting


@pytest.fixture(params=["stonetop", "adventum"])
def play(request):
    sitting = Sitting(request.param)
    sitting.add("Ana")
    return sitting


def test_the_gms_blow_notes_the_wound_that_its_attack_brings(play):
    play(Damage("Ana", "d6 plus venom"), 3)
    assert (play["Ana"].hp, play.wounds("Ana")) == (13, {"venom": "open"})


def test_a_players_blow_lands_but_its_wound_is_only_offered_to_the_gm(play):
    told = play.campaign.as_player("Ana").play(Damage("Ana", "d6 plus venom"), faces=[3])
    assert (play["Ana"].hp, play.wounds("Ana")) == (13, {})
    assert "wound" not in " ".join(told.story)
    play.follow("Note venom")
    assert play.wounds("Ana") == {"venom": "open"}
