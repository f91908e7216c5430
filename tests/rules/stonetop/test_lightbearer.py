from fractions import Fraction

import pytest

from deathsdoor.moves import (
    Camp,
    Clash,
    Convalesce,
    Damage,
    Debility,
    Foe,
    Invoke,
    Make,
    React,
    Set,
    State,
    Strike,
    Use,
    Wound,
)
from tests.rules.sitting import MISS, STRONG, WEAK

BATH = "bath-of-healing-light"


def test_a_candle_is_armor_of_2_while_it_is_on(play):
    play(Set("Ana", armor=1, moves=("a-candle-against-the-dark",)))
    play(Damage("Ana", "5"))
    play(State("Ana", "a-candle-against-the-dark"))
    play(Damage("Ana", "5"))
    assert play["Ana"].hp == 16 - 4 - 3


@pytest.mark.parametrize(("tag", "lost"), [("fire", 3), ("cold", 3), ("acid", 5)])
def test_fire_within_takes_2_off_fire_and_cold(play, tag, lost):
    play(Set("Ana", moves=("fire-within",)))
    play(Damage("Ana", "5", tags=(tag,)))
    assert (play["Ana"].hp, "Fire Within" in play.story) == (16 - lost, lost == 3)


@pytest.mark.parametrize(
    ("faces", "state", "told"),
    [(STRONG, ("up", 16), "blinded"), ((3, 3), ("up", 16), "dims"), ((2, 3), ("dying", 0), "ends A Candle")],
)
def test_a_luminous_shield_turns_even_a_felling_blow_aside_on_a_hit(play, faces, state, told):
    play(Set("Ana", stats={"cha": 1}, moves=("luminous-shield", "a-candle-against-the-dark")))
    play(State("Ana", "a-candle"))
    play.fell("Ana")
    assert told in play(React("Ana", "luminous-shield"), *faces)
    assert play.state("Ana") == state


@pytest.mark.parametrize(("stats", "total"), [({"wis": 2, "str": 1}, 9), ({"wis": -1, "str": 1}, 8)])
def test_purifying_flames_are_a_piercing_d10_that_clashes_with_the_better_stat(play, stats, total):
    play(Set("Ana", stats=stats, moves=("purifying-flames",)))
    play(Foe("Wight", hp=20, armor="3"))
    assert play.roll(Clash("Ana", "Wight", "purifying-flames"), *WEAK, 10) == (total, "weak")
    assert play.foes == {"Wight": 11}


def test_hungry_flames_add_a_d6_to_the_flames_alone(play):
    play(Set("Ana", moves=("purifying-flames", "hungry-flames")))
    play(Foe("Wight", hp=30))
    play(Strike("Ana", "Wight", "flames"), 10, 6)
    play(Strike("Ana", "Wight"), 1)
    assert play.foes == {"Wight": 13}


@pytest.mark.parametrize("rest", [Camp(), Convalesce()])
def test_an_auspicious_birth_stands_in_for_one_debility_until_a_rest(play, rest):
    play(Set("Ana", moves=("auspicious-birth",)))
    instead = Debility("Ana", "dazed", use=("auspicious-birth",))
    play(instead)
    play.refuses(instead, saying="marked already")
    play(rest)
    play(instead)
    assert play["Ana"].debilities == ()


@pytest.mark.parametrize(
    ("glorious", "empowered", "faces", "picks"),
    [
        (False, False, STRONG, [("player", 1)]),
        (False, False, WEAK, [("player", 1), ("gm", 1)]),
        (False, True, WEAK, [("player", 2), ("gm", 1)]),
        (True, False, STRONG, []),
        (True, False, WEAK, [("player", 1)]),
        (True, True, STRONG, [("player", 1)]),
        (False, True, MISS, []),
    ],
)
def test_invoking_costs_one_or_two_with_one_more_if_empowered_and_one_fewer_if_glorious(
    play, glorious, empowered, faces, picks
):
    play(Set("Ana", moves=("invoke-the-sun-god", "empowered-invocations", *(["glorious-servant"] if glorious else []))))
    play(Invoke("Ana", "invoke", empowered=empowered), *faces)
    asked, taken = [], []
    while play.asked("Ana") == ["invocation"]:
        choice = play.choice("Ana")
        assert not set(taken) & set(play.options("Ana"))
        asked.append((choice.by, choice.pick))
        taken += (picked := play.options("Ana")[-choice.pick :])
        play.choose("Ana", *picked)
    assert asked == picks


def test_an_invocation_paid_for_by_basking_waits_for_the_sun(play):
    play(Set("Ana", moves=("warmth-of-the-sun",)))
    play(Invoke("Ana", "warmth"), *WEAK)
    play.choose("Ana", "bask")
    play.choose("Ana", "debility")
    play.choose("Ana", "dazed")
    assert play["Ana"].debilities == ("dazed",)
    play(State("Ana", "warmth", off=True))
    play(play.refuses(Invoke("Ana", "warmth"), saying="must bask"))
    assert play.roll(Invoke("Ana", "warmth"), 1, 1, 1) == (2, "miss")


@pytest.fixture
def bathe(play):
    """Bram is hurt, dazed and wounded, and Ana invokes the Bath on him at these costs."""

    def at(*costs):
        play(Set("Ana", moves=(BATH, "empowered-invocations")))
        play(Set("Bram", max_hp=30, hp=1))
        play(Debility("Bram", "dazed"))
        play(Wound("Bram", "gashed thigh"))
        play(Wound("Bram", "hidden rot", secret=True))
        play(Invoke("Ana", BATH, "Bram", empowered=len(costs) > 1), *STRONG)
        play.choose("Ana", *costs)
        return play

    return at


def test_a_bath_of_healing_light_gives_5_hp_twice(bathe):
    play = bathe("light-out")
    assert play.options("Ana") == ["hp", "dazed", "stabilize", "condition"]
    play.choose("Ana", "hp")
    play.choose("Ana", "hp")
    assert (play["Bram"].hp, play.asked("Ana")) == (11, [])


def test_a_reduced_bath_has_one_pick(bathe):
    play = bathe("reduced")
    play.choose("Ana", "dazed")
    assert (play["Bram"].debilities, play.asked("Ana")) == ((), [])


def test_a_bath_stabilizes_only_one_wound(bathe):
    play = bathe("light-out")
    play(Wound("Bram", "cut hand"))
    play.choose("Ana", "stabilize-2")
    assert (play.wounds("Bram")["cut hand"], play.options("Ana")) == ("stabilized", ["hp", "dazed", "condition"])


def test_an_empowered_bath_gives_10_hp_and_heals_a_wound(bathe):
    play = bathe("light-out", "bask")
    play.choose("Ana", "more-hp")
    play.choose("Ana", "heal")
    assert (play["Bram"].hp, play.wounds("Bram")) == (11, {"gashed thigh": "healed", "hidden rot": "open"})


def test_a_bath_does_nothing_for_the_undead(play):
    play(Set("Ana", moves=(BATH,)))
    play.rise("Bram", "revenant")
    play.refuses(Invoke("Ana", BATH, "Bram"), saying="does nothing for Bram")


@pytest.mark.parametrize(("cost", "faces", "left"), [("bask", (8, 7, 1, 2), [5, 17]), ("reduced", (8, 1), [12, 19])])
def test_going_back_to_the_shadow_is_rolled_for_each_spirit_and_ignores_armor(play, cost, faces, left):
    play(Set("Ana", moves=("go-back-to-the-shadow",)))
    play(Foe("Shade", 2, hp=20, armor="4"))
    play(Invoke("Ana", "go-back", "Shade 1", ("Shade 2",)), *STRONG)
    play.choose("Ana", cost, faces=faces)
    assert list(play.foes.values()) == left


def test_holding_back_the_darkness_hampers_dark_foes_against_anyone_present(play):
    play(Set("Ana", moves=("hold-back-the-darkness",)))
    play(Foe("Wight", hp=9, attacks=("claws d6",), tags=("undead",)))
    play(Foe("Wolf", hp=9, attacks=("bite d6",), tags=("small",)))
    play(State("Ana", "hold-back-the-darkness"))
    play(Strike("Wight", "Bram"), 6, 1)
    play(Strike("Wolf", "Bram"), 6)
    play(Damage("Bram", "d6", source="a rockfall"), 2)
    play(Damage("Bram", "d6", source="a shadow", tags=("darkness",)), 6, 1)
    assert play["Bram"].hp == 16 - 1 - 6 - 2 - 1


def test_in_the_warmth_of_the_sun_cold_does_nothing_and_the_odds_know_it(play):
    play(Set("Ana", moves=("warmth-of-the-sun",)))
    play(Invoke("Ana", "warmth"), *STRONG)
    play.choose("Ana", "light-out")
    frost = Damage("Bram", "20", tags=("cold",))
    assert "Warmth of the Sun" in play(frost)
    assert play.campaign.forecast(frost, 1)[1] == {"up": Fraction(1)}
    play(State("Ana", "warmth", off=True))
    play(frost)
    assert play.state("Bram") == ("dying", 0)


def test_burning_twice_as_bright_costs_a_debility(play):
    play(Set("Ana", moves=("burn-twice-as-bright",)))
    play(Use("Ana", "burn-twice-as-bright"))
    play.choose("Ana", "weakened")
    assert play["Ana"].debilities == ("weakened",)


def test_holy_flames_harm_a_spirit(play):
    """Dangers: Fighting spirits."""
    play(Set("Ana", moves=("purifying-flames", "go-back-to-the-shadow")))
    play(Foe("Wraith"))
    whole = play.foes["Wraith"]
    play(Strike("Ana", "Wraith", "flames"), 4)
    play(Invoke("Ana", "go-back", "Wraith"), *STRONG)
    play.choose("Ana", "bask", faces=(1, 2))
    assert play.foes == {"Wraith": whole - 4 - 3}


def test_empowering_needs_its_move(play):
    play(Set("Ana", moves=("blinding-light",)))
    play.refuses(Invoke("Ana", "blinding", empowered=True), saying="doesn't have Empowered Invocations")


def test_no_invocation_is_used_while_another_is_ongoing(play):
    play(Set("Ana", moves=("warmth-of-the-sun", "hold-back-the-darkness", BATH)))
    play(Invoke("Ana", "warmth"), *STRONG)
    play.refuses(Invoke("Ana", "hold-back"), saying="still to be paid for")
    play.choose("Ana", "bask")
    play.refuses(State("Ana", "hold-back"), saying="is ongoing")
    play(play.refuses(Invoke("Ana", BATH, "Bram"), saying="is ongoing"))
    assert play.roll(Invoke("Ana", BATH, "Bram"), *MISS) == (6, "miss")


@pytest.mark.parametrize(
    ("first", "costs", "ongoing"),
    [
        ("dancing-light", ("bask",), True),
        ("dancing-light", ("bask", "light-out"), False),
        ("blinding-light", ("reduced",), False),
        ("cleansing-light", ("bask",), False),
        ("cleansing-light", ("bask", "light-out"), True),
    ],
)
def test_whether_an_invocation_bars_the_next_turns_on_how_it_was_invoked(play, first, costs, ongoing):
    play(Set("Ana", moves=(first, "moth-to-a-flame", "empowered-invocations")))
    play(Invoke("Ana", first, empowered=len(costs) > 1), *STRONG)
    play.choose("Ana", *costs)
    if ongoing:
        play.refuses(Invoke("Ana", "moth"), saying="is ongoing")
    else:
        assert play.roll(Invoke("Ana", "moth"), *MISS) == (6, "miss")


def test_a_reduced_warmth_shelters_one_person(play):
    play(Set("Ana", moves=("warmth-of-the-sun",)))
    play(Invoke("Ana", "warmth"), *STRONG)
    play.choose("Ana", "reduced")
    play.choose("Ana", "Bram")
    play(Damage("Ana", "5", tags=("cold",), also=("Bram",)))
    assert (play["Ana"].hp, play["Bram"].hp) == (11, 16)


def test_a_spent_light_goes_out_when_its_invocation_ends(play):
    play(Set("Ana", moves=("moth-to-a-flame", "a-candle-against-the-dark")))
    play(State("Ana", "a-candle"))
    play(Invoke("Ana", "moth"), *STRONG)
    play.choose("Ana", "light-out")
    assert "ends A Candle" in play(State("Ana", "moth", off=True))


def test_burning_twice_as_bright_works_two_invocations_on_one_roll_and_its_costs(play):
    play(Set("Ana", moves=("warmth-of-the-sun", "go-back-to-the-shadow")))
    play(Foe("Shade", hp=20))
    both = Invoke("Ana", "warmth", "Shade", second="go-back")
    play.refuses(both, saying="doesn't have Burn Twice")
    play(Set("Ana", moves=("burn-twice-as-bright",)))
    play(both, *STRONG)
    play.choose("Ana", "weakened")
    play.choose("Ana", "reduced", faces=(8,))
    assert (play.foes, play["Ana"].debilities, play.asked("Ana")) == ({"Shade": 12}, ("weakened",), ["warmth"])


def test_a_strong_white_flame_is_one_invocation_with_no_roll(play):
    play(Set("Ana", moves=("wielder-of-the-white-flame", "cleansing-light")))
    play(Make("Ana", "wielder"), *STRONG)
    assert "no roll" in play(Invoke("Ana", "cleansing"))
    play.choose("Ana", "reduced")
    assert play.roll(Invoke("Ana", "cleansing"), *MISS) == (6, "miss")
