import pytest

from deathsdoor.moves import (
    Damage,
    Debility,
    Destroy,
    Door,
    Fury,
    Insert,
    Lose,
    Manifest,
    Possess,
    Purpose,
    Set,
    Speech,
    Spend,
    Terrify,
    Wake,
)
from tests.rules.sitting import WEAK


@pytest.fixture
def risen(play):
    """Ana is a Ghost, up with 8 HP, and has marked Quarry."""
    play.rise("Ana", "ghost")
    return play


@pytest.mark.parametrize(("tag", "hp"), [("silver", 3), ("Salt", 3), ("spirit", 3), ("fire", 8), ("hand", 8)])
def test_only_silver_salt_and_what_hurts_spirits_harm_it(risen, tag, hp):
    assert ("harmless" in risen(Damage("Ana", f"5 ({tag})"))) is (hp == 8)
    assert risen["Ana"].hp == hp


@pytest.mark.parametrize(
    ("ways", "faces"), [("solid", ()), ("solid solid", ()), ("solid speech", (3,)), ("solid speech touch", (3, 4))]
)
def test_one_way_of_manifesting_is_free_and_each_further_one_loses_1d4(risen, ways, faces):
    risen(Manifest("Ana", tuple(ways.split())), *faces)
    assert risen["Ana"].hp == 8 - sum(faces)


def test_manifesting_needs_a_way(risen):
    risen.refuses(Manifest("Ana", ()), saying="solid, speech, touch")


@pytest.mark.parametrize(
    "fall", [Damage("Ana", "8 (salt)"), Damage("Ana", "8 (salt)", nonlethal=True), Lose("Ana", "8")]
)
def test_at_0_hp_it_marks_a_consequence_and_is_out_with_half_max_hp(risen, fall):
    risen(fall)
    assert (risen.state("Ana"), risen.asked("Ana")) == (("out", 8), ["consequence"])
    risen.choose("Ana", "otherworldly")
    risen(Wake("Ana"))
    assert risen.state("Ana") == ("up", 8)


def test_the_story_never_calls_it_dying(risen):
    assert "dying" not in risen.fell("Ana")


def test_one_declared_dying_comes_apart_with_no_roll(risen):
    risen(Set("Ana", condition="dying"))
    risen(Door("Ana"))
    assert (risen.state("Ana"), risen.asked("Ana")) == (("out", 8), ["consequence"])


@pytest.mark.parametrize(("pick", "state", "asked"), [("spend", ("up", 1), []), ("keep", ("out", 8), ["consequence"])])
def test_inspiration_is_asked_first_and_keeping_it_leaves_no_roll_to_wait_for(risen, pick, state, asked):
    risen(Set("Bram", moves=("we-happy-few",)))
    risen(Speech("Bram"), *WEAK)
    risen.fell("Ana")
    risen.choose("Ana", pick)
    assert (risen.state("Ana"), risen.asked("Ana")) == (state, asked)


def test_dropping_with_a_destroyed_tether_is_the_end(risen):
    risen(Destroy("Ana"))
    assert risen.state("Ana") == ("up", 8)
    risen.refuses(Destroy("Ana"), saying="destroyed already")
    risen.fell("Ana")
    assert (risen["Ana"].condition, risen.asked("Ana")) == ("lost", [])


def test_so_is_a_tether_destroyed_before_it_returns(risen):
    risen.fell("Ana")
    risen(Destroy("Ana"))
    risen(Wake("Ana"))
    assert risen["Ana"].condition == "lost"


def test_a_new_tether_is_whole_and_asks_for_no_consequence(risen):
    risen(Purpose("Ana", "triumph"))
    risen.choose("Ana", "quarry")
    risen(Destroy("Ana"))
    risen(Insert("Ana", "ghost", tether="a rowan"))
    assert (risen["Ana"].insert.tether, risen["Ana"].insert.tether_destroyed, risen.asked("Ana")) == (
        "a rowan",
        False,
        [],
    )


@pytest.mark.parametrize(("move", "needs"), [(Possess, "Bodysnatcher"), (Fury, "Poltergeist"), (Terrify, "Specter")])
def test_each_power_needs_its_consequence(risen, move, needs):
    risen.refuses(move("Ana"), 1, saying=f"doesn't have {needs}")


def test_possessing_costs_1d4(risen):
    risen.setback("Ana", "bodysnatcher")
    assert "whatever HP the host loses" in risen(Possess("Ana"), 4)
    assert risen["Ana"].hp == 4
    assert "whatever HP the host loses" not in risen(Possess("Ana"), 4)


def test_fury_is_bought_with_hp_up_to_4_and_goes_with_its_consequence(risen):
    risen.setback("Ana", "poltergeist")
    risen(Fury("Ana"), 3)
    assert (risen["Ana"].hp, risen["Ana"].insert.fury) == (5, 3)
    risen(Fury("Ana"), 2)
    assert (risen["Ana"].hp, risen["Ana"].insert.fury) == (3, 4)
    risen.refuses(Spend("Ana", "fury", 5), saying="holds 4 Fury")
    risen(Spend("Ana", "fury", 3))
    assert risen["Ana"].insert.fury == 1
    risen(Purpose("Ana", "triumph"))
    risen.choose("Ana", "poltergeist")
    assert risen["Ana"].insert.fury == 0


def test_a_specter_terrifies_for_1d8_hp_or_a_debility(risen):
    risen.setback("Ana", "specter")
    risen(Set("Ana", hp=1))
    risen(Debility("Ana", "dazed"))
    risen(Terrify("Ana"), 8)
    risen(Terrify("Ana", "dazed"))
    assert (risen["Ana"].hp, risen["Ana"].debilities) == (9, ())


def test_the_tether_named_at_the_start_is_kept(risen):
    assert risen["Ana"].insert.tether == "a cairn"


def test_a_ghost_lost_in_gathering_fury_holds_none(risen):
    risen.setback("Ana", "poltergeist")
    risen(Destroy("Ana"))
    risen(Set("Ana", hp=1))
    risen(Fury("Ana"), 3)
    assert (risen["Ana"].condition, risen["Ana"].insert.fury) == ("lost", 0)


def test_a_corrected_tether_answers_only_the_tether_choice(play):
    play(Insert("Ana", "ghost"))
    play(Insert("Ana", "ghost", tether="a well"))
    play(Insert("Bram", "ghost", tether="a well"))
    assert play.asked("Ana") == play.asked("Bram") == ["purpose", "instinct", "consequence"]


def test_a_ghost_who_is_out_cannot_manifest(risen):
    risen.fell("Ana")
    risen.refuses(Manifest("Ana", ("solid",)), saying="must be woken")
