"""The worked examples of Player Moves, apart from fights. Each docstring gives the heading for the test's numbers."""

import pytest

from deathsdoor.moves import Aid, Clash, Damage, Foe, Hold, Lose, Pool, Roll, Set


@pytest.mark.parametrize(
    ("stat", "faces", "result"),
    [("str", (4, 5), (10, "strong")), ("int", (2, 4), (7, "weak")), ("dex", (3, 5), (9, "weak"))],
)
def test_defying_danger_rolls_whichever_stat_fits(play, stat, faces, result):
    """Defy Danger."""
    play(Set("Ana", stats={stat: 1}))
    assert play.roll(Roll("Ana", stat), *faces) == result


def test_a_helper_gives_advantage_and_shares_what_an_8_costs(play):
    """Aid."""
    play(Aid("Bram", "Ana"))
    assert play.roll(Roll("Ana", "str"), 1, 3, 5) == (8, "weak")
    assert "Bram helped, and shares the risk." in play.story


def test_aid_that_makes_a_thing_possible_gives_no_third_die(play):
    """Aid."""
    play(Aid("Bram", "Ana", effect=True))
    assert play.roll(Roll("Ana", "str"), 3, 5) == (8, "weak")


def test_acting_despite_a_10_to_interfere_hampers_one_roll_of_any_kind(play):
    """Interfere."""
    play(Hold("Ana", dis=True, why="Bram's meddling"))
    assert play.roll(Roll("Ana", "wis"), 6, 4, 2) == (6, "miss")
    assert play.roll(Roll("Ana", "wis"), 6, 4) == (10, "strong")


def test_a_6_is_a_miss_and_earns_xp(play):
    """Know Things."""
    play(Pool("Ana", "XP", set=0))
    assert play.roll(Roll("Ana", "int"), 2, 4) == (6, "miss")
    assert "Mark 1 XP, making 1." in play.story


def test_aid_cancels_interference(play):
    """Persuade (vs. PCs)."""
    play(Hold("Ana", dis=True))
    play(Aid("Bram", "Ana"))
    assert play.roll(Roll("Ana", "cha"), 4, 6) == (10, "strong")


def test_three_answers_give_advantage_once(play):
    """Seek Insight."""
    for _ in range(3):
        play(Hold("Ana", why="an answer"))
    assert play.roll(Roll("Ana", "int"), 1, 4, 6) == (10, "strong")
    assert play.roll(Roll("Ana", "int"), 1, 4) == (5, "miss")


def test_advantage_on_damage_doubles_the_main_die_and_not_a_bonus_die(play):
    """Advantage/Disadvantage."""
    play.add("Cora", playbook="heavy", moves=("dangerous",))
    play(Foe("Ogre", hp=30))
    play(Clash("Cora", "Ogre"), 5, 5)
    play.choose("Cora", "strike-hard", faces=(3, 8, 2))
    assert play.foes == {"Ogre": 30 - (8 + 2)}


def test_two_sources_of_advantage_roll_three_dice(play):
    """Advantage/Disadvantage."""
    play(Hold("Ana", why="an answer"))
    play(Aid("Bram", "Ana"))
    assert play.roll(Roll("Ana", "wis"), 2, 2, 5) == (7, "weak")


def test_a_ward_that_costs_1d4_hp_meets_no_armor(play):
    """Custom moves."""
    play(Set("Ana", armor=3))
    play(Lose("Ana", "d4"), 3)
    assert play["Ana"].hp == 13


def test_a_thing_with_damage_of_its_own_can_ignore_a_foes_armor(play):
    """Custom moves."""
    play(Foe("Shade", hp=10, armor="4"))
    play(Damage("Shade", "d8 (ignores armor)"), 6)
    assert play.foes == {"Shade": 4}
