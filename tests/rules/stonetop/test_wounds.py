import pytest

from deathsdoor.moves import Amend, Press, Reveal, Roll, Scene, Set, Tend, Wound
from tests.rules.sitting import STRONG, WEAK


@pytest.fixture
def gashed(play):
    play(Wound("Ana", "gashed thigh", kind="bleeding"))
    return play


def idle(play):
    return [(thread.text, thread.idle) for thread in play.campaign.threads()]


def test_a_wound_gives_no_modifier(gashed):
    assert gashed.roll(Roll("Ana", "dex"), *WEAK) == (7, "weak")


def test_a_wound_needs_words_and_a_known_kind(play):
    play.refuses(Wound("Ana", " "), saying="Say what the wound is")
    play.refuses(Wound("Ana", "gash", kind="nasty"), saying="bleeding, broken, venom")


def test_a_secret_wound_is_revealed_once(play):
    play(Wound("Ana", "festering bite", secret=True))
    assert play["Ana"].wounds[0].secret
    play(Reveal("Ana", "BITE"))
    assert not play["Ana"].wounds[0].secret
    play.refuses(Reveal("Ana", "bite"), saying="no secret")


def test_a_wound_can_be_amended_or_taken_off(gashed):
    gashed.refuses(Amend("Ana", "thigh"), saying="Say what to change")
    gashed(Tend("Ana", "thigh", needs=("camp",)))
    gashed(Amend("Ana", "thigh", text="torn thigh", kind="other"))
    (wound,) = gashed["Ana"].wounds
    assert (wound.text, wound.kind, wound.state, bool(wound.care)) == ("torn thigh", "other", "open", True)
    gashed(Amend("Ana", "thigh", state="permanent"))
    assert gashed["Ana"].wounds[0].care is None
    gashed(Wound("Ana", "burn"))
    gashed(Amend("Ana", "thigh", remove=True))
    assert gashed.wounds("Ana") == {"burn": "open"}


@pytest.mark.parametrize(
    ("state", "threads"), [("open", 1), ("stabilized", 1), ("permanent", 1), ("healed", 0), ("adapted", 0)]
)
def test_a_wound_is_a_thread_until_healed_or_adapted(gashed, state, threads):
    gashed(Amend("Ana", "thigh", state=state))
    assert len(idle(gashed)) == threads


def test_those_out_of_play_have_no_threads(gashed):
    gashed(Set("Ana", condition="retired"))
    assert idle(gashed) == []


def test_the_most_neglected_thread_comes_first_and_pressing_resets_it(gashed):
    gashed(Scene())
    gashed(Wound("Bram", "burn"))
    assert "Bring up Ana's wound, “gashed thigh”, idle for 2 scenes." in gashed(Scene())
    assert idle(gashed) == [("gashed thigh", 2), ("burn", 1)]
    gashed(Press("Ana", "thigh", say="It throbs."))
    assert idle(gashed) == [("burn", 1), ("gashed thigh", 0)]


def test_two_wounds_alike_keep_their_own_counts(gashed):
    gashed(Scene())
    gashed(Wound("Ana", "gashed thigh", kind="bleeding"))
    gashed(Scene())
    assert [count for _, count in idle(gashed)] == [2, 1]


def test_pressing_can_cost_hp_past_armor_supplies_and_a_debility(gashed):
    gashed(Set("Ana", armor=3))
    gashed.refuses(Press("Ana", "thigh", supplies=4), saying="only 3 uses")
    gashed(Press("Ana", "thigh", damage="d6", supplies=3, debility="weakened"), 4)
    assert (gashed["Ana"].hp, gashed["Ana"].supplies, gashed["Ana"].debilities) == (12, 0, ("weakened",))


def test_a_stabilized_wound_that_worsens_opens_again(gashed):
    gashed(Tend("Ana", "thigh"))
    gashed(Press("Ana", "thigh", say="It aches."))
    assert gashed.wounds("Ana") == {"gashed thigh": "stabilized"}
    gashed(Press("Ana", "thigh", worsen="rotting thigh", kind="infection"))
    assert (gashed.wounds("Ana"), gashed["Ana"].wounds[0].kind) == ({"rotting thigh": "open"}, "infection")


def test_a_permanent_wound_that_worsens_stays_permanent(play):
    play(Wound("Ana", "stump", permanent=True))
    play(Press("Ana", "stump", worsen="raw stump"))
    assert play.wounds("Ana") == {"raw stump": "permanent"}


def test_defy_danger_names_the_wound_unless_it_is_secret(gashed):
    assert "Defy Danger over “gashed thigh”: 7" in gashed(Press("Ana", "thigh", defy="con"), *WEAK)
    gashed(Wound("Bram", "bite", secret=True))
    assert "Bram rolls Defy Danger: 7" in gashed(Press("Bram", "bite", defy="con"), *WEAK)


def test_someone_whom_the_pressing_fells_defies_nothing(gashed):
    gashed(Press("Ana", "thigh", damage="16", defy="con"))
    assert gashed.state("Ana") == ("dying", 0)


def test_a_mark_can_deepen_but_has_no_kind(play):
    play.door("Ana", *STRONG)
    play.choose("Ana", text="cold hands")
    play.refuses(Press("Ana", "cold", kind="burn"), saying="can't worsen in that way")
    play(Press("Ana", "cold", worsen="cold arms"))
    assert play["Ana"].marks == ("cold arms",)


def test_removing_a_wound_leaves_those_on_either_side(gashed):
    for text in ("burn", "bite"):
        gashed(Wound("Ana", text))
    gashed(Amend("Ana", "burn", remove=True))
    assert [wound.text for wound in gashed["Ana"].wounds] == ["gashed thigh", "bite"]


def test_a_wounds_text_or_kind_can_be_amended_alone(gashed):
    gashed(Wound("Ana", "gash"))
    gashed(Amend("Ana", "gash", text="burn"))
    gashed(Amend("Ana", "burn", kind="burn"))
    assert [(wound.text, wound.kind) for wound in gashed["Ana"].wounds] == [
        ("gashed thigh", "bleeding"),
        ("burn", "burn"),
    ]


def test_revealing_finds_the_secret_wound_among_others_like_it(gashed):
    gashed(Wound("Ana", "gashed arm", secret=True))
    assert "gashed arm" in gashed(Reveal("Ana", "gashed"))


def test_pressing_one_mark_leaves_the_others(play):
    for text in ("crows", "cold hands"):
        play.door("Ana", *STRONG)
        play.choose("Ana", text=text)
    assert "supplies" not in play(Press("Ana", "crows"))
    assert play["Ana"].marks == ("crows", "cold hands")


def test_a_wound_can_be_pressed_on_someone_who_is_out_but_they_defy_nothing(gashed):
    gashed.fell("Ana", nonlethal=True)
    assert "comes back on Ana" in gashed(Press("Ana", "thigh"))
    gashed.refuses(Press("Ana", "thigh", defy="con"), saying="must be woken")


def test_a_wound_that_worsens_in_kind_keeps_its_words(gashed):
    gashed(Press("Ana", "thigh", kind="infection"))
    assert [(wound.text, wound.kind) for wound in gashed["Ana"].wounds] == [("gashed thigh", "infection")]


def test_a_purpose_cannot_worsen(play):
    play.rise("Ana", "ghost")
    play.refuses(Press("Ana", "Purpose", worsen="heavier"), saying="can't worsen")


def test_a_scenes_end_brings_up_one_thread(gashed):
    gashed(Wound("Bram", "bite"))
    assert gashed(Scene()).count("Bring up") == 1
