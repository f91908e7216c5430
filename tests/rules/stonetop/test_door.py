import pytest

from deathsdoor.moves import (
    Aid,
    Camp,
    Choose,
    Convalesce,
    Debility,
    Describe,
    Die,
    Door,
    Heal,
    Night,
    Recover,
    Retire,
    Scene,
    Set,
    Tend,
)
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.mark.parametrize(
    ("faces", "state", "asked"),
    [(STRONG, ("up", 1), ["mark"]), ((4, 5), ("out", 0), []), (WEAK, ("out", 0), []), (MISS, ("doomed", 0), ["fate"])],
)
def test_the_door_is_2d6_plus_nothing_and_is_rolled_once(play, faces, state, asked):
    play(Set("Ana", stats={"con": 3}))
    play(Debility("Ana", "miserable"))
    play.door("Ana", *faces)
    assert (play.state("Ana"), play.asked("Ana")) == (state, asked)
    play.refuses(Door("Ana"), *faces, saying="only the dying")


def test_con_is_not_for_everyone(play):
    play.fell("Ana")
    play.refuses(Door("Ana", "con"), *WEAK, saying="Pick from: nothing")


def test_the_roll_can_wait_and_is_due_when_the_scene_ends(play):
    play.fell("Ana")
    assert not play["Ana"].door_due
    assert "Ana is still dying, and the roll is due." in play(Scene())
    assert (play["Ana"].door_due, play["Bram"].door_due) == (True, False)
    play(Door("Ana"), *WEAK)
    assert not play["Ana"].door_due


def test_a_mark_is_a_thread_and_the_stub_of_an_affliction(play):
    play.door("Ana", *STRONG)
    assert len(play.choice("Ana").suggestions) == 3
    play.choose("Ana", text="a lost eye")
    assert play["Ana"].marks == ("a lost eye",)
    assert [(thread.kind, thread.text) for thread in play.campaign.threads()] == [("mark", "a lost eye")]
    assert play.threats == [("A lost eye", "affliction", "Ana")]


@pytest.mark.parametrize(("text", "second"), [("crows", "Crows (2)"), ("c" * 81, "C" + "c" * 73 + " (2)")])
def test_the_same_mark_twice_makes_two_threats_that_can_be_told_apart(play, text, second):
    for name in ("Ana", "Bram"):
        play.door(name, *STRONG)
        play.choose(name, text=text)
    assert play.threats[1] == (second, "affliction", "Bram")


def test_an_unnamed_mark_does_not_hold_up_the_next_visit(play):
    play.door("Ana", *STRONG)
    play.door("Ana", *STRONG)
    assert play.asked("Ana") == ["mark", "mark"]


def test_a_last_move_ends_in_death(play):
    play.door("Ana", *MISS)
    assert play.options("Ana") == ["last-move", "revenant", "ghost", "thrall"]
    play.choose("Ana", "last", "move")
    assert (play.state("Ana"), play.asked("Ana")) == (("doomed", 0), ["last-move"])
    assert "as a 12+: holds the gate." in play.choose("Ana", text="holds the gate")
    assert play.state("Ana") == ("dead", 0)


def test_only_the_dying_or_doomed_can_die_and_their_choices_go_with_them(play):
    assert play.refuses(Die("Ana"), saying="only the doomed or dying") == Set("Ana", condition="dead")
    play.door("Ana", *MISS)
    assert "fate choice no longer applies" in play(Die("Ana"))
    assert (play.state("Ana"), play.asked("Ana")) == (("dead", 0), [])


def test_each_character_sees_their_own_lady_again(play):
    play.refuses(Describe("Ana"), saying="Say how")
    assert play(Describe("Ana", lady="my mother")) == "The Lady, as Ana sees her: my mother."
    assert play(Describe("Ana", door="a byre gate")) == "The Door, as Ana sees it: a byre gate."
    assert "The Lady, as Ana last saw her: my mother.\nThe Door, as Ana last saw it: a byre gate." in play.fell("Ana")
    assert "my mother" not in play.fell("Bram")


@pytest.mark.parametrize(
    "care", [Recover(("Ana",)), Tend("Ana", "dazed"), Camp(("Ana",)), Convalesce(("Ana",)), Camp()]
)
def test_all_other_care_for_the_dying_points_to_aid(play, care):
    play(Debility("Ana", "dazed"))
    play.fell("Ana")
    assert play.refuses(care, saying="Ana is dying") == Aid("", "Ana")


def test_the_dying_cannot_retire_out_of_the_roll(play):
    play.fell("Ana")
    assert play.refuses(Retire("Ana"), saying="before retiring") == Door("Ana")


@pytest.mark.parametrize(
    ("pick", "text", "wounds", "marks"),
    [("none", "", {}, ()), ("story", "x", {}, ()), ("wound", "x", {"x": "open"}, ()), ("mark", "x", {}, ("x",))],
)
def test_a_helper_at_the_door_is_exposed(play, pick, text, wounds, marks):
    play(Describe("Ana", lady="my mother"))
    play.fell("Ana")
    play(Aid("Bram", "Ana", how="sings"))
    play(Door("Ana"), 1, 3, 4)
    choice = play.choice("Bram")
    assert (choice.id, choice.by) == ("exposure", "gm")
    assert all(weighed in choice.prompt for weighed in ("sings", "my mother", "a weak hit"))
    if text:
        play.refuses(Choose("Bram", (pick,)), saying="needs some text")
    play.choose("Bram", pick, text=text)
    assert (play.wounds("Bram"), play["Bram"].marks) == (wounds, marks)


def test_aid_lapses_when_healing_ends_the_dying(play):
    play.fell("Ana")
    play(Aid("Bram", "Ana"))
    play(Heal("Ana", "2"))
    assert (play["Ana"].aided_by, play.asked("Bram")) == ((), [])


def test_a_helper_who_has_since_died_risks_nothing(play):
    play.fell("Ana")
    play(Aid("Bram", "Ana"))
    play(Set("Bram", condition="dead"))
    assert "exposure" not in play(Door("Ana"), 1, *WEAK)


@pytest.mark.parametrize(("pick", "text", "told"), [("story", "a chill", "a chill"), ("none", "", "untouched")])
def test_a_harmless_exposure_is_told_as_the_gm_chose(play, pick, text, told):
    play(Aid("Bram", "Ana"))
    play.door("Ana", 1, *WEAK)
    assert told in play.choose("Bram", pick, text=text)


def test_a_last_move_invites_an_epitaph_and_is_in_the_next_recap(play):
    play.door("Ana", *MISS)
    play.choose("Ana", "last-move")
    play.choose("Ana", text="bars the gate")
    play.follow("Write an epitaph", text="She held")
    assert play["Ana"].epitaph == "She held"
    assert "after one last move: bars the gate" in play(Night())


def test_death_by_the_gms_word_invites_an_epitaph(play):
    play.fell("Ana")
    play(Die("Ana"))
    assert list(play.offered) == ["Write an epitaph"]


def test_describing_the_lady_again_keeps_the_door(play):
    play(Describe("Ana", door="black oak"))
    play(Describe("Ana", lady="a crone"))
    assert (play["Ana"].lady, play["Ana"].door) == ("a crone", "black oak")
