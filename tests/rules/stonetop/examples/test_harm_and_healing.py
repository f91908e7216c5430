"""The worked examples of Harm and Healing. Each test's docstring gives the heading that its numbers come from."""

from deathsdoor.moves import (
    Camp,
    Convalesce,
    Damage,
    Debility,
    Fell,
    Foe,
    Plan,
    Press,
    Recover,
    Set,
    Strike,
    Tend,
    Tick,
    Wound,
)


def test_a_prepared_danger_deals_its_own_damage(play):
    """How much damage?"""
    play(Foe("Giant", hp=20, attacks=("grip d10+3",)))
    play(Strike("Giant", "Ana"), 4)
    assert play["Ana"].hp == 16 - 7


def test_seven_attackers_roll_the_best_damage_at_plus_six_with_all_their_tags(play):
    """How much damage?"""
    play(Set("Ana", armor=2))
    play(Damage("Ana", "d8+3 (forceful)", piercing=1, attackers=7), 2)
    assert play["Ana"].hp == 16 - (2 + 9 - 1)


def test_piercing_cuts_armor_for_that_blow_alone(play):
    """How much damage?"""
    play(Set("Ana", armor=2))
    play(Damage("Ana", "5", piercing=1))
    assert play["Ana"].hp == 16 - 4
    play(Damage("Ana", "5"))
    assert play["Ana"].hp == 12 - 3


def test_broken_fingers_ignore_armor_and_can_put_someone_out_but_not_kill(play):
    """Problematic wounds."""
    play(Set("Ana", hp=6, armor=2))
    play(Damage("Ana", "d8", ignores_armor=True, nonlethal=True, wound="crushed hand"), 6)
    assert (play.state("Ana"), play.wounds("Ana")) == (("out", 0), {"crushed hand": "open"})


def test_a_wound_that_still_bleeds_costs_a_d6_past_armor(play):
    """Problematic wounds in play."""
    play(Set("Ana", armor=2))
    play(Wound("Ana", "slashed ribs"))
    play(Press("Ana", "ribs", damage="d6"), 2)
    assert play["Ana"].hp == 14


def test_a_fall_that_nobody_could_live_through_rolls_no_damage(play):
    """Death and dying."""
    play(Set("Ana", armor=3))
    play(Fell("Ana", "a long drop"))
    assert play.state("Ana") == ("dying", 0)


def test_a_short_rest_gives_back_4_of_9_hp_and_only_once(play):
    """Recover."""
    play(Damage("Ana", "9"))
    play(Debility("Ana", "dazed"))
    play(Recover(("Ana",)))
    play(Tend("Ana", "dazed"))
    assert (play["Ana"].hp, play["Ana"].supplies, play["Ana"].debilities) == (16 - 5, 2, ())
    play.refuses(Recover(("Ana",)), saying="can't again")


def test_one_use_saves_a_bleeding_follower_and_a_second_wakes_him_with_4_hp(play):
    """Recover."""
    play.add("Pip", max_hp=6, follower_of="Bram")
    play(Damage("Pip", "8", wound="torn leg"))
    play.choose("Pip", "fading")
    play(Tend("Pip", "leg", needs=("defy-danger", "supplies")))
    play.follow("Roll Defy Danger", 4, 4, name="Ana", stat="int")
    assert "Ana rolls +INT: 8, a weak hit" in play.story
    play(Tick("Pip", "leg", "defy-danger"))
    play(Tick("Pip", "leg", "supplies", paid_by="Ana"))
    assert (play.state("Pip"), play.wounds("Pip")) == (("out", 0), {"torn leg": "stabilized"})
    play(Recover(("Pip",), paid_by="Ana"))
    assert (play.state("Pip"), play["Ana"].supplies) == (("up", 4), 1)


def test_a_night_in_camp_gives_half_max_hp_up_to_the_max_and_the_unhurt_nothing(play):
    """Make Camp."""
    play.add("Cora", max_hp=20, supplies=1)
    play(Set("Ana", hp=7))
    play(Set("Cora", hp=13))
    play(Camp())
    assert [play[name].hp for name in ("Ana", "Bram", "Cora")] == [15, 16, 20]
    assert not play.view.find("Bram").held


def test_the_camp_gives_hp_while_a_meal_and_another_night_clear_two_debilities(play):
    """Make Camp."""
    play(Set("Ana", hp=6))
    for debility in ("weakened", "dazed"):
        play(Debility("Ana", debility))
    play(Camp())
    play.choose("Ana", "hp")
    play(Tend("Ana", "weakened", needs=("supplies",)))
    play(Tick("Ana", "weakened", "supplies"))
    play(Tend("Ana", "dazed", needs=("camp",)))
    assert (play["Ana"].hp, play["Ana"].supplies, play["Ana"].debilities) == (14, 1, ("dazed",))
    play(Camp())
    assert (play["Ana"].hp, play["Ana"].debilities) == (16, ())


def test_a_lost_arm_is_adapted_to_only_when_all_three_steps_are_met(play):
    """Convalesce."""
    play(Wound("Ana", "arm lost", kind="severed"))
    play(Convalesce(weeks=True, healer=True))
    assert play.options("Ana") == ["retire", "plan"]
    play(Plan("Ana", "arm", "to shoot again", ("a harness", "a teacher", "a season at the butts")))
    for step in ("harness", "teacher"):
        play(Tick("Ana", "arm", step))
    assert play.wounds("Ana") == {"arm lost": "permanent"}
    play(Tick("Ana", "arm", "season"))
    assert play.wounds("Ana") == {"arm lost": "adapted"}
