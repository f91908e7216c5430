import pytest

from deathsdoor.moves import Roll, Set


@pytest.mark.parametrize(("die", "tier"), [(6, "failure"), (7, "snag"), (16, "snag"), (17, "success")])
def test_tiers_break_at_7_and_17(play, die, tier):
    assert play.roll(Roll("Ana", "holy"), die) == (die, tier)


@pytest.mark.parametrize(
    ("difficulty", "total"), [("", 13), ("normal", 13), ("Basic", 19), ("impossible", 3), ("−4", 9), ("+2", 15)]
)
def test_a_roll_adds_attribute_difficulty_and_bonus(play, difficulty, total):
    play(Set("Ana", stats={"Dexterous": 2}))
    assert play.roll(Roll("Ana", "dextrous", bonus=1, difficulty=difficulty), 10)[0] == total


def test_an_unknown_difficulty_or_attribute_is_refused_with_the_list(play):
    play.refuses(Roll("Ana", "holy", difficulty="hard"), 10, saying="basic, normal, impossible")
    play.refuses(Roll("Ana", "holy", difficulty="10001"), 10, saying="at most 10000")
    play.refuses(Roll("Ana", "con"), 10, saying="clever, dextrous, holy")


@pytest.mark.parametrize(("die", "bonus", "crit"), [(20, 0, True), (20, -3, True), (20, -4, False), (19, 5, False)])
def test_a_crit_is_a_success_with_20_on_the_die(play, die, bonus, crit):
    assert ("crit" in play(Roll("Ana", "holy", bonus=bonus), die)) is crit


def test_leverage_keeps_the_higher_its_loss_the_lower_and_both_cancel(play):
    assert play.roll(Roll("Ana", "holy", adv=True), 3, 18) == (18, "success")
    assert play.roll(Roll("Ana", "holy", dis=True), 3, 18) == (3, "failure")
    assert play.roll(Roll("Ana", "holy", adv=True, dis=True), 9) == (9, "snag")


def test_the_dying_may_roll_and_the_out_may_not(play):
    play.fell("Ana")
    assert play.roll(Roll("Ana", "holy"), 9) == (9, "snag")
    play(Set("Ana", condition="out"))
    play(play.refuses(Roll("Ana", "holy"), 9, saying="must be woken"))
    assert play.state("Ana") == ("up", 1)


def test_the_die_is_a_d20(play):
    play.refuses(Roll("Ana", "holy"), 21, saying="A d20 can't show 21")


def test_the_working_leaves_out_modifiers_of_0(play):
    assert "(d20 rolled 10; +0 holy)" in play(Roll("Ana", "holy"), 10)
