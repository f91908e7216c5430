import pytest

from deathsdoor.moves import Add, Clash, Defend, Foe, LetFly, React, Strike
from tests.rules.sitting import STRONG, WEAK


@pytest.fixture
def fight(play):
    play(Foe("Boar", hp=40, attacks=("tusks d6",)))
    return play


@pytest.mark.parametrize(
    ("carried", "used"), [(("composite bow", "knife"), "knife"), (("javelins", "battleaxe"), "battleaxe")]
)
def test_a_clash_and_striking_back_take_the_weapon_for_close_work(fight, carried, used):
    fight(Add("Cai", "ranger", weapons=carried))
    assert used in fight(Clash("Cai", "Boar"), *WEAK, 5)
    fight(Defend("Cai"), *STRONG)
    fight(Strike("Boar", "Cai"), 1)
    assert used in fight(React("Cai", "strike-back"), 5, 5)
    assert fight.foes == {"Boar": 30}


def test_a_shot_takes_the_weapon_with_range_and_ammo(fight):
    fight(Add("Cai", "ranger", weapons=("sword", "hatchet", "javelins", "sling")))
    fight(LetFly("Cai", "Boar"), *WEAK)
    assert "javelins" in fight.choose("Cai", "ammo", faces=(1,))
    assert "sling" in fight(LetFly("Cai", "Boar", easy=True), 1)


def test_with_no_weapon_that_suits_the_bare_die_is_rolled(fight):
    fight(Add("Cai", "ranger", weapons=("composite bow",)))
    fight(Clash("Cai", "Boar"), *WEAK, 5)
    assert fight.foes == {"Boar": 35}
