import pytest

from deathsdoor.moves import Boost, Clash, Damage, Defend, Foe, LockEyes, React, Roll, Scene, Set, State, Strike, Use
from tests.offers import move_from
from tests.rules.sitting import MISS, STRONG, WEAK

KNOCKED_DOWN = "i-get-knocked-down"


@pytest.fixture
def hero(play):
    """Gives Ana these moves, and brings in an Ogre and a Rat."""

    def holding(*moves):
        play(Set("Ana", moves=moves))
        play(Foe("Ogre", hp=30, attacks=("club d10",)))
        play(Foe("Rat", hp=30, attacks=("bite d10",)))
        return play

    return holding


@pytest.mark.parametrize(("cost", "told"), [("break", "breaks something"), ("", "picks a cost")])
def test_getting_knocked_down_halves_a_blow_on_oneself(hero, cost, told):
    play = hero(KNOCKED_DOWN)
    play(Damage("Ana", "21", also=("Bram",)))
    play.refuses(React("Ana", KNOCKED_DOWN, target="Bram"), saying="no blow on Bram")
    assert told in play(React("Ana", KNOCKED_DOWN, cost))
    assert play.state("Ana") == ("up", 5)


def test_getting_up_again_helps_one_roll_and_one_blow_against_that_attacker(hero):
    play = hero(KNOCKED_DOWN, "but-i-get-up-again")
    play(Strike("Ogre", "Ana"), 4)
    play(React("Ana", KNOCKED_DOWN, "lose"))
    play(Clash("Ana", "Rat"), *WEAK, 1)
    assert play.roll(Clash("Ana", "Ogre"), 1, 3, 4, 2, 4) == (7, "weak")
    play(Clash("Ana", "Ogre"), *WEAK, 1)
    assert play.foes == {"Ogre": 23, "Rat": 29}


def test_getting_up_again_helps_any_roll_that_is_said_to_be_against_the_attacker(hero):
    play = hero(KNOCKED_DOWN, "but-i-get-up-again")
    play(Damage("Ana", "4"))
    play(React("Ana", KNOCKED_DOWN))
    against = Roll("Ana", "dex", tags=("against-attacker",))
    assert [play.roll(against, 1, 5, 5), play.roll(against, 1, 5)] == [(10, "strong"), (6, "miss")]


def test_the_undaunted_have_1_more_armor_and_a_d6_more_damage(hero):
    play = hero("undaunted")
    play(Set("Ana", armor=2))
    play(State("Ana", "undaunted"))
    play(Damage("Ana", "5"))
    play(Strike("Ana", "Ogre"), 2, 6)
    assert (play["Ana"].hp, play.foes["Ogre"]) == (14, 22)


def test_anger_holds_2_resolve_and_each_adds_a_forceful_d4(hero):
    play = hero("anger-is-a-gift")
    angry = Strike("Ana", "Ogre", use=("anger-is-a-gift",))
    play.refuses(angry, saying="has no Resolve to spend")
    play.button("Ana", "Anger is a Gift", "Get angry")
    assert "forceful" in play(angry, 2, 4)
    assert (play.foes["Ogre"], play["Ana"].pools) == (24, {"resolve": 1})


def test_something_to_remember_me_by_adds_a_d4_only_to_striking_back(hero):
    play = hero("something-to-remember-me-by")
    play(Strike("Ana", "Ogre"), 1)
    play(Defend("Ana"), *WEAK)
    play(Strike("Ogre", "Ana"), 1)
    play(React("Ana", "strike-back"), 6, 2, 4)
    assert play.foes["Ogre"] == 23


def test_a_big_damn_heros_first_leap_of_a_scene_needs_no_roll(hero):
    play = hero("big-damn-hero")
    leap = Defend("Ana", use=("big-damn-hero",))
    play(leap)
    assert play["Ana"].pools == {"readiness": 3}
    assert play.roll(leap, *MISS) == (6, "miss")
    play(Scene())
    assert "no roll" in play(leap)


def test_locking_eyes_hampers_that_foe_against_hero_and_ward_for_the_scene(hero):
    play = hero("big-damn-hero")
    play(Defend("Ana"), *STRONG)
    play(LockEyes("Ana", "Ogre", "Bram"))
    play(Strike("Ogre", "Ana", also=("Bram",)), 9, 1, 2, 9)
    play(Strike("Rat", "Ana"), 3)
    assert (play["Ana"].hp, play["Bram"].hp, play["Ana"].pools) == (12, 14, {"readiness": 2})
    play(Scene())
    play(Strike("Ogre", "Bram"), 9)
    assert play["Bram"].hp == 5


def test_impetuous_youth_raises_a_roll_one_tier_once_for_2d4_and_a_wound(hero):
    play = hero("impetuous-youth")
    play(Roll("Ana", "str"), 1, 1)
    assert play.roll(Boost("Ana", use="impetuous-youth")) == (2, "weak")
    play.refuses(Boost("Ana", use="impetuous-youth"), saying="only once")
    play(Boost("Ana"))
    assert play.asked("Ana") == ["impetuous-youth"]
    play.choose("Ana", "hurt", text="torn shoulder", faces=(3, 4))
    assert (play["Ana"].hp, play.wounds("Ana")) == (9, {"torn shoulder": "open"})


def test_impetuous_youth_turns_a_miss_at_the_door(hero):
    play = hero("impetuous-youth")
    play.door("Ana", *MISS)
    play(Boost("Ana", use="impetuous-youth"))
    play.choose("Ana", "lost")
    assert (play.state("Ana"), play.asked("Ana")) == (("out", 0), [])


def test_iron_will_costs_a_d4_that_ignores_armor(hero):
    play = hero("iron-will")
    play(Set("Ana", armor=3))
    play(Use("Ana", "iron-will"), 4)
    assert play["Ana"].hp == 12


def test_potential_for_greatness_has_one_box_for_hp_one_for_damage_and_four_for_stats(play):
    play(Set("Ana", stats={"str": 1}, moves=("potential-for-greatness",)))
    for pick, gone in (("hp", "hp"), ("str", "str"), ("dex", "hp"), ("wis", "hp"), ("cha", "con")):
        play(Use("Ana", "potential"))
        play.choose("Ana", pick)
        play.refuses(Use("Ana", "potential"), saying="once a level")
        play(Set("Ana", level=play["Ana"].level + 1))
        play(Use("Ana", "potential"))
        assert gone not in play.options("Ana")
    play.choose("Ana", "damage")
    play.refuses(Use("Ana", "potential"), saying="all that")
    assert (play["Ana"].max_hp, play["Ana"].damage, play["Ana"].stats["str"]) == (20, "d8", 2)


def test_the_first_strong_hit_with_a_stat_at_each_level_offers_a_box(hero):
    play = hero("potential-for-greatness")
    assert "Potential" not in play(Roll("Ana", "str"), *WEAK) + play(Roll("Ana", "nothing"), *STRONG)
    play(Roll("Ana", "str"), *STRONG)
    play(move_from(play.offered["Mark a box"]))
    play.choose("Ana", "hp")
    assert "Potential" not in play(Roll("Ana", "str"), *STRONG)
    play(Set("Ana", level=2))
    assert "Potential" in play(Roll("Ana", "str"), *STRONG)
