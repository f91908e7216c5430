import pytest

from deathsdoor.moves import Damage, Heal, Lose, Set, Wake
from tests.rules.sitting import MISS


@pytest.mark.parametrize(
    ("dice", "options", "lost"),
    [
        ("7", {}, 5),
        ("3", {}, 1),
        ("2", {}, 0),
        ("1", {}, 0),
        ("7", {"piercing": 1}, 6),
        ("7", {"piercing": 5}, 7),
        ("7 (hand, 1 piercing)", {}, 6),
        ("7", {"ignores_armor": True}, 7),
        ("7 (Ignores Armor)", {}, 7),
        ("7", {"armor": 0}, 7),
        ("7", {"armor": 4}, 3),
        ("7", {"attackers": 3}, 7),
        ("7", {"half": True}, 2),
        ("8", {"half": True}, 2),
        ("7", {"reduce": 3}, 2),
        ("7", {"reduce": 9}, 0),
        ("11", {"half": True, "reduce": 3}, 1),
    ],
)
def test_a_blow_is_halved_then_reduced_then_meets_armor_less_piercing(play, dice, options, lost):
    play(Set("Ana", armor=2))
    play(Damage("Ana", dice, **options))
    assert play.state("Ana") == ("up", 16 - lost)


def test_a_blow_shows_its_sums(play):
    play(Set("Ana", armor=1, hp=5))
    assert "Ana takes 7 (d8+2 rolled 6; 1 armor): 5 → 0 HP. She is dying." in play(Damage("Ana", "d8+2"), 6)


def test_a_blow_that_armor_stops_is_reported_and_triggers_nothing(play):
    play(Set("Ana", armor=3, hp=0, condition="out"))
    assert play(Damage("Ana", "3 (messy)")) == "Ana takes no damage (3 damage; 3 armor)."
    assert play.state("Ana") == ("out", 0)


@pytest.mark.parametrize(("edge", "lost"), [("adv", 10), ("dis", 6)])
def test_advantage_on_damage_rolls_only_the_first_dice_twice(play, edge, lost):
    play(Damage("Ana", "2d4+d6+1", **{edge: True}), 1, 2, 4, 3, 2)
    assert play["Ana"].hp == 16 - lost


def test_each_target_has_a_roll_of_their_own(play):
    play(Damage("Bram", "d6", also=("Ana", "bram")), 2, 5)
    assert (play["Bram"].hp, play["Ana"].hp) == (14, 11)


@pytest.mark.parametrize(
    ("dice", "nonlethal", "state"),
    [("15", False, ("up", 1)), ("16", False, ("dying", 0)), ("17", False, ("dying", 0)), ("16", True, ("out", 0))],
)
def test_0_hp_is_dying_unless_the_blow_cannot_kill(play, dice, nonlethal, state):
    play(Damage("Ana", dice, nonlethal=nonlethal))
    assert play.state("Ana") == state


def test_only_a_lethal_blow_makes_someone_who_is_out_dying(play):
    play.fell("Ana", nonlethal=True)
    play(Damage("Ana", "1", nonlethal=True))
    assert play.state("Ana") == ("out", 0)
    play(Damage("Ana", "1"))
    assert play.state("Ana") == ("dying", 0)


def test_further_blows_have_no_effect_on_the_dying_or_doomed(play):
    play.fell("Ana")
    play.door("Bram", *MISS)
    before = play.campaign.show()
    play(Damage("Ana", "5", also=("Bram",)))
    assert play.campaign.show() == before


def test_losing_hp_skips_armor(play):
    play(Set("Ana", armor=3))
    play(Lose("Ana", "d4"), 2)
    assert play["Ana"].hp == 14


def test_a_messy_blow_hints_at_a_wound_and_asks_nothing(play):
    assert "usually leaves a wound" in play(Damage("Ana", "2 (messy)"))
    assert (play.asked("Ana"), play.wounds("Ana")) == ([], {})
    assert "usually leaves" not in play(Damage("Ana", "2 (messy)", wound="gash"))
    assert play.wounds("Ana") == {"gash": "open"}


def test_healing_stops_at_max(play):
    play(Set("Ana", hp=14))
    play(Heal("Ana", "d6"), 5)
    assert play["Ana"].hp == 16


@pytest.mark.parametrize("nonlethal", [False, True])
def test_regaining_hp_from_0_ends_dying_or_being_out(play, nonlethal):
    play.fell("Ana", nonlethal=nonlethal)
    play(Heal("Ana", "0"))
    assert play["Ana"].condition != "up"
    play(Heal("Ana", "1"))
    assert play.state("Ana") == ("up", 1)


def test_someone_out_with_hp_left_stays_out_until_woken(play):
    play(Set("Ana", hp=5, condition="out"))
    play(Heal("Ana", "3"))
    play(Damage("Ana", "1"))
    assert play.state("Ana") == ("out", 7)
    play(Wake("Ana"))
    assert play.state("Ana") == ("up", 7)


def test_waking_gives_at_least_1_hp_and_is_only_for_the_out(play):
    play.refuses(Wake("Ana"), saying="only someone who is out")
    play.fell("Ana", nonlethal=True)
    play(Wake("Ana"))
    assert play.state("Ana") == ("up", 1)


def test_the_doomed_cannot_be_healed(play):
    play.door("Ana", *MISS)
    play.refuses(Heal("Ana", "5"), saying="doomed")


def test_a_messy_blow_suggests_no_wound_where_it_costs_no_hp(play):
    play.fell("Ana")
    assert "wound" not in play(Damage("Ana", "3 (messy)"))


@pytest.mark.parametrize(("tag", "hp"), [("w/advantage", 11), ("with disadvantage", 14)])
def test_a_stat_blocks_advantage_counts_as_the_option_does(play, tag, hp):
    assert "advantage)" in play(Damage("Ana", f"d6 ({tag})"), 2, 5)
    assert play["Ana"].hp == hp


def test_piercing_may_be_written_number_last_but_must_have_a_number(play):
    play(Damage("Ana", "5 (piercing: 2)", armor=3))
    assert play["Ana"].hp == 12
    play.refuses(Damage("Ana", "5 (very piercing)"), saying="how much")


def test_a_blow_reduced_past_nothing_neither_hurts_nor_heals(play):
    play(Set("Ana", hp=5))
    play(Damage("Ana", "2", reduce=4))
    assert play["Ana"].hp == 5


def test_the_working_of_a_blow_shows_each_step_and_a_bare_number_has_none(play):
    assert play(Damage("Ana", "1")) == "Ana takes 1: 16 → 15 HP."
    assert play(Damage("Ana", "d6"), 1) == "Ana takes 1 (d6 rolled 1): 15 → 14 HP."
    story = play(Damage("Ana", "6", attackers=3, half=True, reduce=1, armor=2, ignores_armor=True))
    assert "(6 damage; +2 for 3 attackers; halved to 4; reduced by 1; ignores armor)" in story


def test_a_second_nonlethal_blow_does_not_fell_someone_who_is_out(play):
    play.fell("Ana", nonlethal=True)
    assert "out already" in play.fell("Ana", nonlethal=True)


def test_healing_does_not_wake_someone_who_is_out_with_hp(play):
    play(Set("Ana", hp=3, condition="out"))
    play(Heal("Ana", "2"))
    assert play.state("Ana") == ("out", 5)


def test_lost_hp_can_kill(play):
    play(Lose("Ana", "16"))
    assert play.state("Ana") == ("dying", 0)
