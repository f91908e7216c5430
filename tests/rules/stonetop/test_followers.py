import pytest

from deathsdoor.moves import (
    Add,
    Aid,
    Camp,
    Damage,
    Debility,
    Die,
    Door,
    Insert,
    Night,
    Recover,
    Roll,
    Scene,
    Set,
    Spend,
)
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def led(play):
    play.add("Pip", max_hp=6, follower_of="Ana")
    return play


@pytest.fixture
def companion(led):
    led(Set("Pip", moves=("loyal-to-the-end",)))
    led.fell("Pip")
    return led


def test_a_follower_has_no_stats_no_followers_and_no_insert(led):
    assert (led["Pip"].follower_of, led["Pip"].stats) == ("Ana", {})
    led.refuses(Set("Pip", stats={"str": 1}), saying="no stats")
    for move in (
        Add("Tick", max_hp=1, follower_of="Pip"),
        Set("Ana", follower_of="Bram"),
        Set("Bram", follower_of="Bram"),
    ):
        led.refuses(move, saying="belongs to another character")
    led.refuses(Insert("Pip", "ghost"), saying="as a follower")


def test_its_rolls_take_a_bonus_of_0_to_2_and_a_miss_is_the_leaders_xp(led):
    assert led.roll(Roll("Pip", "str", bonus=2), *WEAK) == (9, "weak")
    assert "Ana marks 1 XP" in led(Roll("Pip", "nothing"), *MISS)
    for bonus in (-1, 3):
        led.refuses(Roll("Pip", "nothing", bonus=bonus), *WEAK, saying="0, 1 or 2")


def test_it_eats_recovers_and_aids(led):
    led(Damage("Pip", "5"))
    led(Recover(("Pip",), paid_by="Ana"))
    led(Aid("Pip", "Ana"))
    assert (led["Pip"].hp, led["Ana"].aided_by) == (5, ("Pip",))
    led(Camp())
    assert (led["Ana"].supplies, led["Bram"].supplies) == (1, 1)


def test_only_a_lethal_blow_asks_the_gm(led):
    led.fell("Pip", nonlethal=True)
    assert led.asked("Pip") == []
    led.fell("Pip")
    assert (led.choice("Pip").by, led.options("Pip")) == ("gm", ["dead", "door", "fading"])
    led.refuses(Door("Pip"), *WEAK, saying="before the roll")
    led.choose("Pip", "dead")
    assert led.state("Pip") == ("dead", 0)


@pytest.mark.parametrize(
    ("faces", "state", "asked"), [(STRONG, ("up", 1), ["mark"]), (WEAK, ("out", 0), []), (MISS, ("dead", 0), [])]
)
def test_at_the_door_a_miss_is_death_with_no_fate(led, faces, state, asked):
    led.fell("Pip")
    led.choose("Pip", "door")
    led(Door("Pip"), *faces)
    assert (led.state("Pip"), led.asked("Pip")) == (state, asked)


def test_dice_given_with_the_choice_roll_the_door_at_once(led):
    led.fell("Pip")
    led.choose("Pip", "door", faces=WEAK)
    assert led.state("Pip") == ("out", 0)


@pytest.mark.parametrize(
    ("move", "faces", "condition"),
    [(Aid("Bram", "Pip"), (), "out"), (Die("Pip"), (), "dead"), (Door("Pip"), STRONG, "up")],
)
def test_one_who_is_fading_is_saved_by_aid_or_dies_or_rolls(led, move, faces, condition):
    led.fell("Pip")
    led.choose("Pip", "fading")
    assert (led["Pip"].condition, led["Pip"].fading) == ("dying", True)
    led(move, *faces)
    assert (led["Pip"].condition, led["Pip"].fading) == (condition, False)


def test_one_who_stops_following_faces_the_door_like_anyone(led):
    led.fell("Pip")
    led(Set("Pip", follower_of=""))
    led(Door("Pip"), *MISS)
    assert led.asked("Pip") == ["fate"]


@pytest.mark.parametrize(
    ("faces", "condition", "wounds"),
    [(STRONG, "out", {}), (WEAK, "out", {"injured": "open"}), (MISS, "dying", {"injured": "open"})],
)
def test_a_companion_rolls_loyal_to_the_end_in_place_of_the_choice(companion, faces, condition, wounds):
    companion.refuses(Door("Pip", "con"), saying="always rolled +nothing")
    companion(Door("Pip", "Nothing"), *faces)
    assert (companion.state("Pip"), companion.wounds("Pip"), companion.asked("Pip")) == ((condition, 0), wounds, [])
    assert companion["Pip"].fading is (condition == "dying")


def test_loyalty_held_gives_advantage_and_is_not_spent_by_it(companion):
    companion(Set("Pip", loyalty=1))
    assert companion.roll(Door("Pip"), 6, 1, 4) == (10, "strong")
    companion(Spend("Pip", "loyalty"))
    assert companion["Pip"].loyalty == 0


def test_a_fading_companion_rolls_deaths_door_itself(companion):
    companion(Door("Pip"), *MISS)
    companion(Door("Pip"), *MISS)
    assert companion["Pip"].condition == "dead"


def test_a_followers_debility_hampers_the_moves_that_call_for_its_stats(led):
    assert "calls for INT or WIS" in led(Debility("Pip", "dazed"))
    assert led.roll(Roll("Pip", "wis", bonus=1), 6, 3, 2) == (6, "miss")
    assert led.roll(Roll("Pip", "str", bonus=1), 6, 3) == (10, "strong")
    assert "disadvantage on INT and WIS" in led(Debility("Ana", "dazed"))


def test_a_fading_follower_owes_no_roll_and_stops_fading_only_on_following_nobody(led):
    led.fell("Pip")
    led(Scene())
    led.choose("Pip", "fading")
    assert not led["Pip"].door_due
    assert [by_gm for text, by_gm, _ in led.owed() if "fading" in text] == [True]
    assert "now follows Bram" in led(Set("Pip", follower_of="Bram"))
    assert led["Pip"].fading
    led(Set("Pip", follower_of=""))
    assert not led["Pip"].fading


def test_nobody_becomes_a_follower_at_the_open_door_or_past_it(play):
    play.door("Ana", *MISS)
    play.refuses(Set("Ana", follower_of="Bram"), saying="past the Door")
    play.choose("Ana", "ghost")
    play.refuses(Set("Ana", follower_of="Bram"), saying="past the Door")


def test_aid_is_only_aid_for_a_follower_who_is_not_fading(led):
    led(Aid("Bram", "Pip"))
    assert (led.state("Pip"), led["Pip"].aided_by) == (("up", 6), ("Bram",))


def test_a_saved_follower_is_out_at_0_hp(led):
    led.fell("Pip")
    led.choose("Pip", "fading")
    led(Aid("Bram", "Pip"))
    assert led.state("Pip") == ("out", 0)


def test_a_followers_death_invites_an_epitaph_and_is_in_the_next_recap(led):
    led.fell("Pip")
    led.choose("Pip", "dead")
    assert list(led.offered) == ["Write an epitaph"]
    assert "Last time, Pip died." in led(Night())


def test_the_gm_is_asked_to_word_a_companions_injury(companion):
    companion(Door("Pip"), *WEAK)
    assert "Say how" not in companion.aloud
    companion.follow("Reword the wound", text="torn ear")
    assert companion.wounds("Pip") == {"torn ear": "open"}
    assert "Pip went down" in companion(Night())


def test_loyal_to_the_end_does_nothing_for_someone_who_follows_nobody(play):
    play(Set("Ana", moves=("loyal-to-the-end",)))
    play.door("Ana", *MISS)
    assert play["Ana"].condition == "doomed"


@pytest.mark.parametrize(("name", "s"), [("The Wolves", ""), ("Sons of Ash", ""), ("The Watch", "s"), ("Chorus", "s")])
def test_what_a_group_does_agrees_with_its_name(play, name, s):
    assert f"{name} join{s} Ana, 3 strong" in play(Add(name, max_hp=6, count=3, follower_of="Ana"))
    assert f"{name} roll{s} +nothing" in play(Roll(name, "nothing"), *WEAK)
