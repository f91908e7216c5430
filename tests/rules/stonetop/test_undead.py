"""What Revenant and Ghost share."""

import pytest

from deathsdoor.moves import (
    Camp,
    Choose,
    Convalesce,
    Debility,
    Door,
    Heal,
    Insert,
    Night,
    Purpose,
    Recover,
    Roll,
    Rule,
    Scene,
    Set,
)
from tests.rules.sitting import MISS, STRONG, WEAK

OWN = {
    "revenant": ["carrion-stench", "deathly-visage", "home-to-vermin", "nightkin", "strange-appetites", "insatiable"],
    "ghost": ["bodysnatcher", "disturbing", "otherworldly", "poltergeist", "specter"],
}


@pytest.fixture(params=OWN)
def kind(request):
    return request.param


@pytest.fixture
def risen(play, kind):
    play.rise("Ana", kind)
    play(Debility("Ana", "dazed"))
    play(Debility("Ana", "weakened"))
    return play


def test_the_fate_gives_half_max_hp_and_asks_for_the_rest_in_order(play, kind):
    play.door("Ana", *MISS)
    play.choose("Ana", kind)
    assert play.state("Ana") == ("out", 8)
    assert play.asked("Ana") == ["purpose", "instinct", "consequence"] + ["tether"] * (kind == "ghost")
    assert play.options("Ana") == ["longing", "vengeance", "duty"]
    play.refuses(Choose("Ana", ("longing",)), saying="needs some text")
    play.refuses(Purpose("Ana", "night"), saying="name the Purpose first")
    play.choose("Ana", "longing", text="my sons")
    assert play.options("Ana") == ["denial", "obsession", "ennui"]
    play.choose("Ana", "ennui")
    assert set(play.options("Ana")) == {"breakdown", "quarry", *OWN[kind]} - {"insatiable"}
    insert = play["Ana"].insert
    assert (insert.purpose, insert.purpose_text, insert.instinct) == ("longing", "my sons", "ennui")
    assert play.threats == [("Longing: my sons", "affliction", "Ana")]


def test_set_up_comes_before_the_next_fall_is_rolled(play):
    play.door("Ana", *MISS)
    play.choose("Ana", "revenant")
    play.fell("Ana")
    assert play.refuses(Door("Ana"), *WEAK, saying="to make before the roll") == Choose("Ana", choice="purpose")


@pytest.mark.parametrize("care", [Recover(("Ana",)), Camp(("Ana",)), Convalesce(("Ana",)), Heal("Ana", "3")])
def test_rest_and_healing_refuse_them_by_name(risen, care):
    assert risen.refuses(care, saying="only through her Purpose") == Purpose("Ana", "night")


def test_a_rest_of_the_party_passes_over_them(risen):
    before = risen["Ana"]
    risen(Camp())
    risen(Convalesce())
    assert (risen["Ana"], risen["Bram"].supplies) == (before, 2)


@pytest.mark.parametrize(
    ("event", "pick", "hp", "debilities"),
    [("night", "hp", 16, 2), ("night", "debilities", 8, 0), ("triumph", "restore", 16, 0), ("triumph", "quarry", 8, 2)],
)
def test_they_mend_through_the_purpose(risen, event, pick, hp, debilities):
    risen(Purpose("Ana", event))
    risen.choose("Ana", pick)
    assert (risen["Ana"].hp, len(risen["Ana"].debilities)) == (hp, debilities)
    assert risen["Ana"].insert.consequences == (() if pick == "quarry" else ("quarry",))


def test_a_prerequisite_is_marked_first_and_cleared_last(risen):
    risen(Purpose("Ana", "setback"))
    assert not {"unstable", "quarry"} & set(risen.options("Ana"))
    risen.choose("Ana", "breakdown")
    risen.setback("Ana", "unstable")
    risen(Purpose("Ana", "triumph"))
    assert risen.options("Ana") == ["restore", "quarry", "unstable"]
    risen.refuses(Set("Ana", drop=("breakdown",)), saying="Unstable needs Breakdown")


def test_unstable_speaks_up_on_a_miss(risen):
    risen.setback("Ana", "breakdown", "unstable")
    assert "Unstable" in risen(Roll("Ana", "cha"), *MISS)
    assert "Unstable" not in risen(Roll("Ana", "cha"), *WEAK)


def test_menace_has_advantage_for_those_who_look_the_part(risen, kind):
    risen(Roll("Ana", "cha", tags=("menace",)), *WEAK)
    risen.setback("Ana", "deathly-visage" if kind == "revenant" else "disturbing")
    assert risen.roll(Roll("Ana", "cha", tags=("Menace",)), 6, 1, 4) == (10, "strong")
    assert risen.roll(Roll("Ana", "cha"), *WEAK) == (7, "weak")


def test_time_runs_out_one_consequence_after_the_last(risen, kind):
    assert risen["Ana"].insert.left == len(OWN[kind]) + 2
    risen.setback("Ana", "breakdown", "unstable", *OWN[kind])
    assert (risen["Ana"].insert.left, risen["Ana"].condition) == (0, "up")
    assert "the Final Consequence" in risen(Purpose("Ana", "setback"))
    assert (risen["Ana"].condition, risen.asked("Ana"), risen.threats[-1]) == ("lost", [], ("Ana", "villain", "Ana"))


@pytest.mark.parametrize(("event", "state", "threats"), [("fulfilled", ("dead", 0), 1), ("ruined", ("lost", 8), 2)])
def test_the_end_of_the_purpose_is_their_end(risen, event, state, threats):
    risen(Purpose("Ana", event))
    assert (risen.state("Ana"), len(risen.threats)) == (state, threats)


def test_the_purpose_is_a_thread_that_only_pressing_resets(risen):
    risen(Scene())
    risen(Purpose("Ana", "night"))
    assert [(thread.kind, thread.idle) for thread in risen.campaign.threads()] == [("purpose", 1)]


def test_the_living_have_no_purpose(play):
    play.refuses(Purpose("Ana", "night"), saying="isn't a Revenant or a Ghost")


def test_the_gm_can_give_an_insert_ask_again_for_what_it_lacks_and_take_it_away(play):
    play(Insert("Ana", "ghost"))
    assert play.state("Ana") == ("up", 16)
    play.choose("Ana", "duty", text="the ford")
    play(Set("Ana", condition="out"))
    play(Insert("Ana", "ghost"))
    assert play.asked("Ana") == ["instinct", "consequence", "tether"]
    play(Insert("Ana", "none"))
    assert (play["Ana"].insert, play.asked("Ana")) == (None, [])
    play.refuses(Insert("Ana", "thrall", tether="a cairn"), saying="Only a Ghost")


def test_a_purpose_can_be_fulfilled_even_while_dying(risen):
    risen(Set("Ana", condition="dying"))
    risen(Purpose("Ana", "fulfilled"))
    assert (risen.state("Ana"), list(risen.offered)) == (("dead", 0), ["Write an epitaph"])
    assert "Purpose was fulfilled" in risen(Night())


def test_words_are_refused_with_a_consequence_that_has_no_use_for_them(risen):
    risen(Purpose("Ana", "setback"))
    risen.refuses(Choose("Ana", ("breakdown",), "weeping"), saying="takes no text")


@pytest.mark.parametrize("kind", ["revenant", "ghost", "thrall"])
def test_correcting_to_the_same_insert_asks_nothing_twice(play, kind):
    play.rise("Ana", kind)
    play(Insert("Ana", kind))
    assert play.asked("Ana") == []
    play(Insert("Bram", kind))
    asked = play.asked("Bram")
    play(Insert("Bram", kind))
    assert play.asked("Bram") == asked


def test_correcting_to_another_insert_drops_what_the_first_owed(risen, kind):
    risen(Purpose("Ana", "night"))
    risen(Insert("Ana", "revenant" if kind == "ghost" else "ghost"))
    assert "purpose-night" not in risen.asked("Ana")


def test_the_doomed_get_an_insert_only_by_their_fate(play):
    play.door("Ana", *MISS)
    play.refuses(Insert("Ana", "ghost"), saying="while doomed")
    assert "no insert" in play(Insert("Ana", "none"))


@pytest.mark.parametrize("max_hp", [1, 2])
def test_half_of_max_is_never_less_than_1_hp(play, kind, max_hp):
    play(Rule("half-hp", "down"))
    play(Set("Ana", max_hp=max_hp))
    play.door("Ana", *MISS)
    play.choose("Ana", kind)
    assert play.state("Ana") == ("out", 1)


@pytest.mark.parametrize(
    ("kind", "faces", "picks", "asked"),
    [
        ("ghost", None, (), ["consequence"]),
        ("revenant", STRONG, (), ["undying"]),
        ("revenant", MISS, ("ghost",), ["consequence", "tether"]),
    ],
)
def test_what_a_fall_costs_is_asked_ahead_of_older_choices(risen, faces, picks, asked):
    risen(Purpose("Ana", "night"))
    risen.fell("Ana")
    if faces:
        risen(Door("Ana"), *faces)
    if picks:
        risen.choose("Ana", *picks)
    assert risen.asked("Ana") == [*asked, "purpose-night"]
