import pytest

from deathsdoor.moves import (
    Aid,
    Choose,
    Damage,
    Debility,
    Destroy,
    Door,
    Feed,
    Implacable,
    Indulge,
    Press,
    Purpose,
    Set,
    Speech,
    Wound,
)
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def risen(play):
    """Ana is a Revenant, up with 8 HP, and has marked Quarry."""
    play.rise("Ana", "revenant")
    return play


@pytest.mark.parametrize(
    ("dice", "lost"),
    [
        *[("6", 3), ("5", 2), ("2", 1), ("1", 0), ("6 (poison)", 0), ("6 (disease, fire)", 0)],
        *[(f"6 ({tag})", 5) for tag in ("fire", "cold", "magic", "other")],
    ],
)
def test_bodily_harm_is_halved_after_armor_and_sickness_does_nothing(risen, dice, lost):
    risen(Damage("Ana", dice, armor=1))
    assert risen["Ana"].hp == 8 - lost


@pytest.mark.parametrize(("kind", "hp"), [("bleeding", 4), ("venom", 8), ("infection", 8)])
def test_a_pressed_wound_is_not_halved_but_may_be_a_sickness(risen, kind, hp):
    risen(Wound("Ana", "bite", kind=kind))
    risen(Press("Ana", "bite", damage="4"))
    assert risen["Ana"].hp == hp


def test_implacable_loses_1d4_unhalved(risen):
    risen(Implacable("Ana"), 4)
    assert risen["Ana"].hp == 4
    risen.refuses(Implacable("Bram"), 4, saying="Bram isn't a Revenant")


def test_any_fall_is_dying(risen):
    risen.fell("Ana", nonlethal=True)
    assert risen.state("Ana") == ("dying", 0)
    assert risen.refuses(Purpose("Ana", "night"), saying="settled first") == Door("Ana")


def test_undying_is_plus_con_with_aid_but_no_move_that_names_the_door(risen):
    risen(Set("Ana", stats={"con": 2}, moves=("destined", "never-gonna-keep-me-down")))
    risen.fell("Ana")
    risen(Aid("Bram", "Ana"))
    risen.refuses(Door("Ana", use="never"), saying="don't work")
    risen.refuses(Door("Ana", "nothing"), saying="always rolled +CON")
    assert risen.roll(Door("Ana", "CON"), 1, 3, 4) == (9, "weak")
    assert risen.asked("Bram") == []


@pytest.mark.parametrize(
    ("faces", "costs", "condition", "asked"),
    [
        (STRONG, ["consequence"], "up", ["consequence"]),
        (STRONG, ["sunset"], "out", []),
        (STRONG, ["maimed"], "up", ["maiming"]),
        (WEAK, ["maimed", "consequence"], "up", ["consequence", "maiming"]),
        (WEAK, ["sunset, maimed"], "out", ["maiming"]),
    ],
)
def test_a_hit_gives_half_max_hp_for_one_cost_or_two(risen, faces, costs, condition, asked):
    risen.door("Ana", *faces)
    risen.choose("Ana", *costs)
    assert (risen.state("Ana"), risen.asked("Ana")) == ((condition, 8), asked)


def test_a_weak_hit_takes_two_different_costs(risen):
    risen.door("Ana", *WEAK)
    risen.refuses(Choose("Ana", ("sunset",)), saying="Pick 2 of: consequence, sunset, maimed")
    risen.refuses(Choose("Ana", ("sunset", "sunset")), saying="picked twice")


def test_enduring_a_miss_costs_all_three_in_order_ahead_of_other_choices(risen):
    risen(Purpose("Ana", "night"))
    risen.door("Ana", *MISS)
    risen.choose("Ana", "endure")
    assert (risen.state("Ana"), risen.asked("Ana")) == (("out", 1), ["consequence", "maiming", "purpose-night"])
    risen.refuses(Choose("Ana", text="no jaw", choice="maiming"), saying="consequence choice comes first")
    risen.choose("Ana", "nightkin")
    assert risen.choice("Ana").by == "gm"
    risen.choose("Ana", text="no jaw")
    assert risen.wounds("Ana") == {"no jaw": "permanent"}


@pytest.mark.parametrize(
    ("choice", "pick"), [("purpose-night", "hp"), ("purpose-triumph", "restore"), ("inspiration", "spend")]
)
def test_nothing_left_unanswered_undoes_a_miss(risen, choice, pick):
    risen(Set("Bram", moves=("we-happy-few",)))
    risen(Speech("Bram"), *WEAK)
    risen(Purpose("Ana", "night"))
    risen(Purpose("Ana", "triumph"))
    risen.fell("Ana")
    risen(Destroy("Ana"))
    risen.refuses(Choose("Ana", (pick,), choice=choice), saying="Undying choice comes first")


def test_a_late_sunset_does_not_spare_the_next_roll(risen):
    risen.door("Ana", *STRONG)
    risen.fell("Ana")
    risen.choose("Ana", "sunset")
    assert risen.state("Ana") == ("dying", 0)


def test_a_destroyed_body_is_a_miss_with_no_roll(risen):
    risen(Destroy("Ana"))
    assert (risen.state("Ana"), risen.options("Ana")) == (("dying", 0), ["endure", "ghost"])
    risen.refuses(Destroy("Ana"), saying="given out already")
    risen.refuses(Door("Ana"), *STRONG, saying="to make before the roll")


def test_turning_ghost_keeps_only_what_both_inserts_have(risen):
    risen.setback("Ana", "nightkin", "breakdown")
    risen.door("Ana", *MISS)
    risen.choose("Ana", "ghost")
    insert = risen["Ana"].insert
    assert (insert.kind, insert.purpose, insert.purpose_text) == ("ghost", "duty", "hold the ford")
    assert (insert.instinct, insert.consequences) == ("denial", ("quarry", "breakdown"))
    assert (risen.state("Ana"), risen.asked("Ana")) == (("out", 8), ["consequence", "tether"])


def test_feeding_is_worth_half_max_hp_or_one_debility(risen):
    risen.refuses(Feed("Ana"), saying="doesn't have Strange Appetites")
    risen(Purpose("Ana", "setback"))
    risen.refuses(Choose("Ana", ("strange-appetites",), "cake"), saying="warm blood, last breaths")
    risen.choose("Ana", "strange-appetites", text="Marrow")
    risen(Set("Ana", hp=2))
    risen.refuses(Feed("Ana", "dazed"), saying="isn't dazed")
    risen(Debility("Ana", "dazed"))
    risen(Feed("Ana", "dazed"))
    assert (risen["Ana"].hp, risen["Ana"].debilities, risen["Ana"].insert.appetite) == (2, (), "marrow")
    risen(Feed("Ana"))
    assert risen["Ana"].hp == 10
    risen(Set("Ana", drop=("strange",)))
    assert risen["Ana"].insert.appetite == ""


def test_giving_in_to_hunger_holds_advantage(risen):
    risen.setback("Ana", "strange-appetites")
    risen.refuses(Indulge("Ana"), saying="doesn't have Insatiable")
    risen.setback("Ana", "insatiable")
    risen(Indulge("Ana"))
    assert risen["Ana"].held == ("advantage",)


def test_an_appetite_can_be_named_on_first_feeding(risen):
    risen.setback("Ana", "strange-appetites")
    risen(Feed("Ana", on="marrow"))
    assert risen["Ana"].insert.appetite == "marrow"


def test_picks_may_have_a_stray_comma_and_none_at_all_repeats_the_question(risen):
    risen.door("Ana", *WEAK)
    risen.refuses(Choose("Ana"), saying="What does rising again cost Ana?")
    risen.choose("Ana", "consequence,", "sunset")
    assert (risen["Ana"].condition, risen.asked("Ana")) == ("out", ["consequence"])


def test_a_triumph_owed_does_not_hold_up_undying(risen):
    risen(Purpose("Ana", "triumph"))
    risen.door("Ana", *STRONG)
    assert risen.asked("Ana") == ["undying", "purpose-triumph"]
