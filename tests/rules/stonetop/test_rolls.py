import pytest

from deathsdoor.moves import Aid, Damage, Debility, Door, Hold, Remove, Roll, Set
from tests.rules.sitting import MISS, WEAK


@pytest.mark.parametrize(
    ("score", "result"), [(-1, (6, "miss")), (0, (7, "weak")), (2, (9, "weak")), (3, (10, "strong"))]
)
def test_tiers_break_at_7_and_10_and_only_a_miss_earns_xp(play, score, result):
    play(Set("Ana", stats={"dex": score}))
    assert play.roll(Roll("Ana", "+DEX"), *WEAK) == result
    assert ("1 XP" in play.story) is (result[1] == "miss")


def test_a_roll_of_nothing_adds_only_its_bonus(play):
    play(Set("Ana", stats={"str": 3}))
    assert play.roll(Roll("Ana", "nothing", bonus=-1), *WEAK) == (6, "miss")


def test_advantage_keeps_the_best_two_of_three_and_disadvantage_the_worst(play):
    assert play.roll(Roll("Ana", "str", adv=True), 6, 1, 4) == (10, "strong")
    assert play.roll(Roll("Ana", "str", dis=True), 6, 1, 4) == (5, "miss")


def test_advantage_does_not_stack_and_any_amount_of_both_cancels(play):
    play(Hold("Ana"))
    assert play.roll(Roll("Ana", "str", adv=True), 6, 1, 4) == (10, "strong")
    play(Hold("Ana"))
    assert play.roll(Roll("Ana", "str", adv=True, dis=True), 6, 1) == (7, "weak")
    assert play["Ana"].held == ()


@pytest.mark.parametrize(
    ("debility", "stats"), [("weakened", "str dex"), ("dazed", "int wis"), ("miserable", "con cha")]
)
def test_a_debility_hampers_its_two_stats_and_nothing_else(play, debility, stats):
    play(Debility("Ana", debility))
    for stat in ("str", "dex", "int", "wis", "con", "cha", "nothing"):
        faces, total = ((6, 1, 4), 5) if stat in stats.split() else ((6, 1), 7)
        assert play.roll(Roll("Ana", stat), *faces)[0] == total


def test_marking_a_debility_twice_does_nothing(play):
    play(Debility("Ana", "dazed"))
    assert play(Debility("Ana", "dazed")) == "Ana is dazed already."
    assert play(Debility("Ana", "dazed", clear=True)) == "Ana is no longer dazed."
    assert play["Ana"].debilities == ()


def test_the_table_can_overrule_what_sways_a_roll(play):
    play.refuses(Roll("Ana", "int", ignore=("dazed",)), *WEAK, saying="Nothing sways this roll")
    play(Debility("Ana", "dazed"))
    assert play.roll(Roll("Ana", "int", ignore=("dazed",)), *WEAK) == (7, "weak")


def test_what_is_held_outlasts_damage_dice_and_is_spent_at_the_door(play):
    play(Hold("Ana", dis=True))
    play(Damage("Ana", "d20"), 20)
    assert play["Ana"].held == ("disadvantage",)
    assert play.roll(Door("Ana"), 6, 3, 4) == (7, "weak")
    assert play["Ana"].held == ()


def test_one_tag_option_may_hold_several_tags(play):
    play.rise("Ana", "ghost", "disturbing")
    assert play.roll(Roll("Ana", "cha", tags=("persuade, menace",)), 6, 1, 4) == (10, "strong")


def test_aid_gives_advantage_once_and_the_story_names_the_helper(play):
    play(Aid("Bram", "Ana", how="a leg up"))
    assert play.roll(Roll("Ana", "str"), 6, 1, 4) == (10, "strong")
    assert "Bram helped (a leg up), and shares the risk." in play.story
    assert play.roll(Roll("Ana", "str"), *MISS) == (6, "miss")


def test_aid_for_a_greater_effect_gives_no_advantage(play):
    play(Aid("Bram", "Ana"))
    play(Aid("Bram", "Ana", effect=True))
    assert "Bram helped to greater effect" in play(Roll("Ana", "str"), *WEAK)


def test_aid_comes_only_from_another_who_is_up(play):
    play.refuses(Aid("Ana", "Ana"), saying="somebody else")
    play.fell("Bram", nonlethal=True)
    play.refuses(Aid("Bram", "Ana"), saying="out of the action")
    play.fell("Bram")
    play.refuses(Aid("Bram", "Ana"), saying="Bram is dying")


def test_aid_lapses_when_it_is_cleared_or_its_helper_is_removed(play):
    play(Aid("Bram", "Ana"))
    play(Aid("Ana", "Bram"))
    play(Hold("Bram", clear=True))
    assert play["Bram"].aided_by == ()
    play(Remove("Bram"))
    assert play.roll(Roll("Ana", "str"), *WEAK) == (7, "weak")


def test_clearing_drops_all_that_is_held(play):
    play(Hold("Ana"))
    play(Hold("Ana", clear=True))
    assert play["Ana"].held == ()


@pytest.mark.parametrize(
    ("ignored", "faces", "total"), [("held-advantage", (1, 2, 6), 3), ("held-disadvantage", (1, 2, 6), 8)]
)
def test_either_held_edge_can_be_overruled_alone(play, ignored, faces, total):
    assert "has advantage" in play(Hold("Ana"))
    assert "has disadvantage" in play(Hold("Ana", dis=True))
    assert play.roll(Roll("Ana", "str", ignore=(ignored,)), *faces)[0] == total


def test_the_story_puts_each_reason_on_its_side_and_says_when_they_cancel(play):
    play(Debility("Ana", "dazed"))
    assert "; disadvantage: dazed)" in play(Roll("Ana", "int"), 1, 2, 3)
    assert "; advantage; disadvantage: dazed; they cancel)" in play(Roll("Ana", "int", adv=True), *WEAK)


def test_the_dying_are_sent_to_the_door_instead_of_rolling(play):
    play.fell("Ana")
    assert play.refuses(Roll("Ana", "str"), saying="in no state") == Door("Ana")
    play(Door("Ana"), *MISS)
    assert play.refuses(Roll("Ana", "str"), saying="in no state") is None
