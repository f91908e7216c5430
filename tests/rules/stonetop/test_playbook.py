import pytest

from deathsdoor.moves import (
    Add,
    BreakBread,
    Camp,
    Choose,
    Damage,
    Debility,
    Destiny,
    Door,
    Heal,
    Night,
    Recover,
    Roll,
    Set,
    Speech,
    Spend,
    Wake,
    Wound,
)
from tests.rules.sitting import MISS, STRONG, WEAK


def give(play, move, **stats):
    play(Set("Ana", moves=(move,), stats=stats))


def test_a_heavy_is_always_hard_to_kill(play):
    play(Add("Cora", playbook="heavy"))
    assert play["Cora"].moves == ("hard-to-kill",)


@pytest.mark.parametrize(
    ("con", "miserable", "stat"), [(1, False, "CON"), (0, False, "nothing"), (2, True, "CON"), (1, True, "nothing")]
)
def test_hard_to_kill_takes_whichever_stat_misses_less_and_says_so(play, con, miserable, stat):
    give(play, "hard-to-kill", con=con)
    play(Debility("Ana", "miserable", clear=not miserable))
    faces = (6, 3, 4) if miserable and stat == "CON" else WEAK
    assert f"Ana rolls +{stat}" in play.door("Ana", *faces)
    assert play.last.rolls[0].total == 7 + con * (stat == "CON")


@pytest.mark.parametrize(("stat", "total"), [("con", 6), ("nothing", 7)])
def test_hard_to_kill_rolls_the_stat_asked_for(play, stat, total):
    give(play, "hard-to-kill", con=-1)
    play.fell("Ana")
    assert play.roll(Door("Ana", stat), *WEAK)[0] == total


@pytest.mark.parametrize(("pick", "state", "marked"), [("weakened", ("up", 1), 2), ("stay-down", ("out", 0), 1)])
def test_hard_to_kill_trades_a_weak_hit_for_an_unmarked_debility(play, pick, state, marked):
    give(play, "hard-to-kill")
    play(Debility("Ana", "dazed"))
    play.door("Ana", *WEAK)
    assert play.options("Ana") == ["weakened", "miserable", "stay-down"]
    play.choose("Ana", pick)
    assert (play.state("Ana"), len(play["Ana"].debilities)) == (state, marked)


def test_hard_to_kill_is_asked_only_of_someone_still_down_from_a_weak_hit(play):
    give(play, "hard-to-kill")
    play.door("Ana", *WEAK)
    play(Wake("Ana"))
    play.door("Ana", *STRONG)
    assert play.asked("Ana") == ["mark"]


def test_the_unstoppable_fight_on_and_each_later_blow_that_gets_through_marks_a_circle(play):
    give(play, "unstoppable")
    play.fell("Ana")
    play(Roll("Ana", "str"), *WEAK)
    play(Damage("Ana", "2", armor=2))
    assert play["Ana"].circles == 0
    for circles in (1, 2, 3, 4, 5, 5):
        play(Damage("Ana", "3"))
        assert play["Ana"].circles == circles
    assert play.roll(Door("Ana"), 6, 6) == (7, "weak")
    assert play["Ana"].circles == 0
    play.refuses(Roll("Ana", "str"), *WEAK, saying="out of the action")


def test_healing_the_unstoppable_clears_a_circle_and_gives_no_hp(play):
    give(play, "unstoppable")
    for _ in range(3):
        play.fell("Ana")
    for circles in (1, 0, 0):
        play(Heal("Ana", "9"))
        assert (play.state("Ana"), play["Ana"].circles) == (("dying", 0), circles)


@pytest.mark.parametrize(("faces", "tier"), [(MISS, "weak"), (WEAK, "strong"), (STRONG, "strong")])
def test_the_destined_do_one_tier_better_at_the_door_alone(play, faces, tier):
    give(play, "destined")
    assert play.roll(Roll("Ana", "str"), *MISS) == (6, "miss")
    play.fell("Ana")
    assert play.roll(Door("Ana"), *faces) == (sum(faces), tier)


def test_a_destiny_fulfilled_guards_nobody(play):
    give(play, "destined")
    play(Destiny("Ana"))
    play.refuses(Destiny("Ana"), saying="doesn't have Destined")
    play.door("Ana", *MISS)
    assert play["Ana"].condition == "doomed"


def test_never_gonna_keep_me_down_hampers_damage_at_5_hp_or_less(play):
    give(play, "never-gonna-keep-me-down")
    play(Set("Ana", hp=6))
    play(Damage("Ana", "d6"), 1)
    play(Damage("Ana", "d6"), 6, 2)
    assert play["Ana"].hp == 3


def test_never_gonna_keep_me_down_takes_a_strong_hit_once_a_night_and_only_when_asked(play):
    give(play, "never-gonna-keep-me-down")
    play.door("Ana", *WEAK)
    for _ in range(2):
        play.fell("Ana")
        play(Door("Ana", use="never"))
        assert (play.state("Ana"), play.asked("Ana")[-1]) == (("up", 1), "mark")
        play.fell("Ana")
        assert play.refuses(Door("Ana", use="never"), saying="must roll") == Door("Ana")
        play(Night())


def test_only_a_move_that_is_held_and_replaces_the_roll_can_be_used_at_the_door(play):
    give(play, "destined")
    play.fell("Ana")
    play.refuses(Door("Ana", use="never-gonna"), saying="doesn't have")
    play.refuses(Door("Ana", use="destined"), saying="in place of the roll")


@pytest.mark.parametrize(
    ("carer", "stock", "hp", "wound"),
    [("", False, 5, "open"), ("Ana", False, 7, "open"), ("Ana", True, 12, "stabilized")],
)
def test_healers_arts_add_wis_when_named_and_5_more_for_stock(play, carer, stock, hp, wound):
    give(play, "Healer's Arts", wis=2)
    play(Damage("Bram", "15", wound="gash"))
    play(Wound("Bram", "stump", permanent=True))
    assert ("as the carer" in play(Recover(("Bram",), carer=carer, stock=stock))) is not bool(carer)
    assert (play["Bram"].hp, play.wounds("Bram")) == (hp, {"gash": wound, "stump": "permanent"})


@pytest.mark.parametrize("moves", [(), ("unstoppable",)])
def test_a_carer_without_the_arts_adds_nothing(play, moves):
    play(Set("Ana", moves=moves, stats={"wis": 2}))
    play(Set("Bram", hp=1))
    play.refuses(Recover(("Bram",), carer="Ana", stock=True), saying="Only a carer with Healer's Arts")
    assert "+0 from" not in play(Recover(("Bram",), carer="Ana"))
    assert play["Bram"].hp == 5


@pytest.mark.parametrize(("cha", "use", "hp"), [(2, ("home-fires",), 11), (2, (), 9), (-1, ("home-fires",), 9)])
def test_the_home_fire_adds_cha_only_when_invoked(play, cha, use, hp):
    give(play, "home-fires", cha=cha)
    play(Set("Bram", hp=1))
    assert ("didn't invoke" in play(Camp(use=use))) is not bool(use)
    assert play["Bram"].hp == hp


def test_the_home_fire_needs_a_fire_and_its_holder_but_not_sleep(play):
    give(play, "home-fires", cha=2)
    play(Set("Bram", hp=1))
    play.refuses(Camp(use=("home-fires",), no_fire=True), saying="needs a fire")
    play.refuses(Camp(("Bram",), use=("home-fires",)), saying="Nobody in this camp")
    play(Camp(use=("home-fires",), sleepless=("Bram",)))
    assert play["Bram"].hp == 3


def test_breaking_bread_gives_each_hurt_eater_1d8(play):
    give(play, "break-bread")
    play.add("Cora", hp=1)
    play(Set("Bram", hp=1))
    play(BreakBread("Ana"), 8, 2)
    play(Set("Ana", hp=1))
    play(BreakBread("Ana", ("Cora",)), 1, 3)
    assert [play[name].hp for name in ("Ana", "Bram", "Cora")] == [2, 9, 6]


def test_bread_broken_at_camp_feeds_the_sleepless_but_not_the_hungry(play):
    give(play, "break-bread")
    play(Damage("Ana", "15", also=("Bram",)))
    play(Camp(use=("break-bread",), sleepless=("Ana",), hungry=("Bram",)), 7)
    assert (play["Ana"].hp, play["Bram"].hp) == (8, 1)


def test_bread_does_nothing_for_the_undead(play):
    give(play, "break-bread")
    play.rise("Bram", "ghost")
    play.refuses(BreakBread("Ana", ("Bram",)), saying="does nothing for Bram")
    play(BreakBread("Ana"))
    assert play["Bram"].hp == 8


@pytest.mark.parametrize(("faces", "held"), [((4, 5), 2), ((4, 4), 1), ((1, 1), 1)])
def test_a_speech_is_plus_cha_and_inspires_only_allies(play, faces, held):
    give(play, "we-happy-few", cha=1)
    play.refuses(Speech("Ana", ("Ana",)), saying="no ally")
    play(Speech("Ana"), *faces)
    play(Speech("Ana", ignore=("nagging-doubts",) if faces == (1, 1) else ()), *MISS)
    assert (play["Ana"].inspiration, play["Bram"].inspiration) == (0, held)


@pytest.mark.parametrize(("pick", "state", "left"), [("spend", ("up", 1), 1), ("keep", ("dying", 0), 2)])
def test_inspiration_is_asked_before_the_door(play, pick, state, left):
    give(play, "we-happy-few")
    play(Speech("Ana"), *STRONG)
    play.fell("Bram")
    assert play.refuses(Door("Bram"), *WEAK, saying="before the roll") == Choose("Bram", choice="inspiration")
    play.choose("Bram", pick)
    assert (play.state("Bram"), play["Bram"].inspiration, play.asked("Bram")) == (state, left, [])


def test_inspiration_spent_elsewhere_saves_nobody(play):
    give(play, "we-happy-few")
    play(Speech("Ana"), *WEAK)
    play.fell("Bram")
    play(Spend("Bram", "inspiration"))
    assert (play.state("Bram"), play.asked("Bram")) == (("dying", 0), [])


def test_a_camp_move_is_played_by_its_holder_with_the_best_cha(play):
    give(play, "home-fires", cha=1)
    play(Set("Bram", moves=("home-fires",), stats={"cha": 2}))
    play.add("Cora", moves=("break-bread",), stats={"cha": 3})
    story = play(Camp(use=("home-fires",)))
    assert "Bram puts hearth ash" in story
    assert "regains" not in story


def test_only_camp_moves_can_be_invoked_at_camp(play):
    give(play, "destined")
    play.refuses(Camp(use=("destined",)), saying="can invoke")


def test_the_undead_can_tend_the_home_fire_for_the_living(play):
    give(play, "home-fires")
    play.rise("Ana", "ghost")
    assert "Ana puts hearth ash" in play(Camp(use=("home-fires",)))


def test_the_dying_get_nothing_from_a_meal_even_as_its_host(play):
    play(Set("Ana", moves=("break-bread", "unstoppable")))
    play.fell("Ana")
    assert play(BreakBread("Ana")) == "Ana breaks bread with Bram."
    play.fell("Bram")
    play.refuses(BreakBread("Ana", ("Bram",)), saying="Bram is dying")


@pytest.mark.parametrize(("ignore", "total"), [((), 10), (("miserable",), 11)])
def test_an_overruled_debility_counts_for_nothing_in_choosing_the_doors_stat(play, ignore, total):
    give(play, "hard-to-kill", con=1)
    play(Debility("Ana", "miserable"))
    play.fell("Ana")
    assert play.roll(Door("Ana", ignore=ignore), *STRONG) == (total, "strong")
    assert "hard-to-kill" not in play.story


def test_getting_up_hard_to_kill_keeps_any_hp_held(play):
    give(play, "hard-to-kill")
    play.door("Ana", *WEAK)
    play(Set("Ana", hp=3))
    play.choose("Ana", "dazed")
    assert play.state("Ana") == ("up", 3)


def test_never_gonna_keep_me_down_is_not_offered_once_used(play):
    give(play, "never-gonna-keep-me-down")
    play.fell("Ana")
    play(Door("Ana", use="never"))
    play.choose("Ana", text="crows")
    play.fell("Ana")
    assert play.owed()[0][2] == ["Face Death's Door"]
    assert "Used tonight" in play.cards("Ana")["Never Gonna Keep Me Down"].text


def test_circles_weigh_on_the_door_alone_and_any_real_healing_clears_one(play):
    give(play, "unstoppable")
    play.fell("Ana")
    play(Damage("Ana", "1"))
    assert play.roll(Roll("Ana", "str"), *WEAK) == (7, "weak")
    play(Heal("Ana", "0"))
    assert play["Ana"].circles == 1
    play(Heal("Ana", "1"))
    assert play["Ana"].circles == 0


def test_unstoppable_does_nothing_for_the_doomed(play):
    give(play, "unstoppable")
    play.door("Ana", *MISS)
    play.refuses(Roll("Ana", "str"), saying="in no state")


def test_unstoppable_does_nothing_past_the_door(play):
    give(play, "unstoppable")
    play.rise("Ana", "thrall")
    assert "Unstoppable" not in play.fell("Ana")
    play(Damage("Ana", "1"))
    assert play["Ana"].circles == 0
    play(Heal("Ana", "2"))
    assert play.state("Ana") == ("up", 2)


def test_the_dead_cannot_be_inspired(play):
    give(play, "we-happy-few")
    play(Set("Bram", condition="dead"))
    play.refuses(Speech("Ana", ("Bram",)), *STRONG, saying="Bram is dead")


def test_inspiration_is_asked_about_once_and_only_at_0_hp(play):
    give(play, "we-happy-few")
    play(Speech("Ana"), *STRONG)
    play.fell("Bram", nonlethal=True)
    play.fell("Bram")
    assert play.asked("Bram") == ["inspiration"]
    play(Set("Bram", hp=2))
    assert play.asked("Bram") == []


def test_what_is_overruled_at_the_door_may_be_typed_in_any_case(play):
    give(play, "hard-to-kill", con=1)
    play(Debility("Ana", "miserable"))
    play.fell("Ana")
    assert play.roll(Door("Ana", ignore=("Miserable",)), *STRONG) == (11, "strong")
