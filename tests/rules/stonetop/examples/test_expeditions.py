"""The worked examples of Expeditions. Each test's docstring gives the heading that its numbers come from."""

import pytest

from deathsdoor.moves import Aid, Camp, Damage, Forage, Roll, Set, Travel


def eaten(play, move, *, people, mess_kit):
    """The uses that a move costs a party of this size."""
    if people > 2:
        play.add("Crew", follower_of="Ana", count=people - 2)
    play(Set("Ana", supplies=50, gear=("mess-kit",) if mess_kit else ()))
    play(Set("Bram", supplies=0))
    play(move)
    return 50 - play["Ana"].supplies


@pytest.mark.parametrize(("people", "uses"), [(4, 1), (5, 2), (8, 2), (9, 3), (12, 3)])
def test_a_mess_kit_feeds_up_to_four_on_each_use(play, people, uses):
    """Challenges, in the box on supplies."""
    assert eaten(play, Camp(), people=people, mess_kit=True) == uses


@pytest.mark.parametrize(("mess_kit", "uses"), [(False, 5 * 8), (True, 16)])
def test_eight_days_cost_five_people_8_uses_each_or_16_in_all(play, mess_kit, uses):
    """Challenges."""
    assert eaten(play, Travel(8), people=5, mess_kit=mess_kit) == uses


@pytest.mark.parametrize(("mess_kit", "uses"), [(False, 4 * 3), (True, 3)])
def test_three_days_cost_four_people_3_uses_each_or_3_in_all(play, mess_kit, uses):
    """Bar the way, in the box on other moves."""
    assert eaten(play, Travel(3), people=4, mess_kit=mess_kit) == uses


@pytest.mark.parametrize(("mess_kit", "uses"), [(False, 5 * 2), (True, 4)])
def test_two_days_cost_five_people_2_uses_each_or_4_in_all(play, mess_kit, uses):
    """Have What You Need."""
    assert eaten(play, Travel(2), people=5, mess_kit=mess_kit) == uses


def test_three_days_passed_over_cost_6_uses_and_are_no_camp(play):
    """Make Camp."""
    play(Set("Ana", hp=5))
    assert eaten(play, Travel(3), people=5, mess_kit=True) == 6
    assert play["Ana"].hp == 5


@pytest.mark.parametrize(("bonus", "result"), [(1, (7, "weak")), (0, (6, "miss"))])
def test_a_follower_adds_1_only_where_a_tag_applies(play, bonus, result):
    """Struggle as One."""
    play.add("Pip", follower_of="Ana")
    assert play.roll(Roll("Pip", "dex", bonus=bonus), 3, 3) == result


def test_an_aided_10_sees_3_uses_and_takes_them_safely(play):
    """Forage."""
    play(Aid("Bram", "Ana"))
    assert play.roll(Forage("Ana"), 1, 5, 5, 3) == (10, "strong")
    assert "danger" not in play.choose("Ana", "provisions", "safe")
    assert play["Ana"].provisions == 3


@pytest.mark.parametrize(("pick", "uses"), [("provisions", 2), ("safe", 0)])
def test_an_8_sees_2_uses_and_then_picks_between_them_and_safety(play, pick, uses):
    """Forage."""
    play(Aid("Bram", "Ana"))
    assert play.roll(Forage("Ana"), 1, 4, 4, 2) == (8, "weak")
    assert play.choice("Ana").options[0].label == "2 uses of provisions"
    assert ("danger" in play.choose("Ana", pick)) == bool(uses)
    assert play["Ana"].provisions == uses


def test_a_5_rolls_no_provisions_and_leaves_the_rest_to_the_gm(play):
    """Forage."""
    play(Aid("Bram", "Ana"))
    assert play.roll(Forage("Ana"), 1, 2, 3) == (5, "miss")
    assert (play.asked("Ana"), "Bram helped, and shares the risk." in play.story) == ([], True)
    play(Damage("Bram", "d8"), 5)
    assert play.state("Bram") == ("up", 11)
