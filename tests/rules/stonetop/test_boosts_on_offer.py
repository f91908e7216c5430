"""A boost is offered just where playing it would raise the tier, and outlasts the GM's answer to the roll."""

import pytest

from deathsdoor.moves import (
    Aid,
    Boost,
    Camp,
    Choose,
    Clash,
    Conceal,
    Convalesce,
    Damage,
    Door,
    Foe,
    OwnMove,
    Pool,
    Roll,
    Scene,
    Undo,
)
from deathsdoor.table.boosts import open_boosts
from deathsdoor.table.viewers import GUEST
from tests.rules.sitting import MISS


def offers(play):
    found = open_boosts(play.campaign._table.journal, play.view, play.view.find("Ana"))
    return [offer.label for offer in found.offers] if found else []


@pytest.fixture
def fight(play):
    play(Pool("Ana", "XP", set=8))
    play(Foe("Wolf", hp=20, attacks=("bite d20",)))
    return play


def test_the_xp_of_a_miss_cant_pay_to_boost_that_miss(play):
    play(Pool("Ana", "XP", set=7))
    play(Roll("Ana", "str"), *MISS)
    assert offers(play) == []
    play.refuses(Boost("Ana", use="burn-brightly"), saying="had 7 when the dice fell")


def test_a_move_for_the_door_alone_is_offered_at_no_other_roll(play):
    play(OwnMove("Ana", "Debt", when="reaction", door_only=True, roll_tiers=1))
    play(Roll("Ana", "str"), 1, 1)
    assert offers(play) == []
    play.door("Ana", 1, 1)
    assert offers(play) == ["Debt: make it a weak hit"]


def test_what_a_helper_risked_stands_when_the_door_is_boosted(fight):
    fight.fell("Ana")
    fight(Aid("Bram", "Ana"))
    fight(Door("Ana"), 1, 3, 3)
    fight.choose("Bram", "wound", text="frostbite")
    wounds = fight.view.find("Bram").wounds
    assert offers(fight) == ["Burn Brightly (2 XP): make it a weak hit"]
    fight(Boost("Ana", use="burn-brightly"))
    assert (fight.state("Ana"), fight.asked("Bram"), fight.view.find("Bram").wounds) == (("out", 0), [], wounds)
    fight(Conceal("Bram", "frostbite"))
    assert "frostbite" not in str([each.entry.story for each in fight.campaign._table.story(GUEST)])


def test_a_foes_answer_to_a_miss_lands_once_when_the_miss_becomes_a_weak_hit(fight):
    fight(Clash("Ana", "Wolf"), *MISS)
    fight.choose("Ana", "bite", faces=(5,))
    assert offers(fight) == ["Burn Brightly (2 XP): make it a weak hit"]
    assert "The GM's answer stands." in fight(Boost("Ana", use="burn-brightly"), 4)
    assert (fight.state("Ana"), fight.asked("Ana"), fight.foes) == (("up", 11), [], {"Wolf": 16})
    fight(Boost("Ana"))
    assert (fight.state("Ana"), fight.asked("Ana"), fight.foes) == (("up", 11), [], {"Wolf": 16})


def test_a_foes_answer_is_taken_back_when_the_hit_becomes_strong_and_undo_brings_it_back(fight):
    fight(Clash("Ana", "Wolf"), 4, 5, 2)
    fight.choose("Ana", "bite", faces=(20,))
    answered = fight.campaign.show()
    assert "is taken back" in fight(Boost("Ana", use="burn-brightly"))
    assert (fight.state("Ana"), fight.asked("Ana")) == (("up", 16), ["clash"])
    fight(Undo())
    assert fight.campaign.show() == answered


def test_a_boost_takes_back_neither_the_players_own_answer_nor_a_later_blow(fight):
    fight(Clash("Ana", "Wolf"), *MISS)
    fight.choose("Ana", "bite", faces=(5,))
    fight(Damage("Ana", "1"))
    assert offers(fight) == []
    fight(Clash("Ana", "Wolf"), 5, 5)
    fight(Choose("Ana", ("avoid",)), 3)
    fight.refuses(Boost("Ana", by=-1), saying="must be undone first")


@pytest.mark.parametrize("ending", [Scene(), Camp(("Bram",)), Convalesce(("Bram",))])
def test_a_boost_lasts_no_longer_than_the_scene(play, ending):
    play(Roll("Ana", "str"), 4, 5)
    assert offers(play)
    play(ending)
    assert offers(play) == []
    play.refuses(Boost("Ana"), saying="too late to boost")
