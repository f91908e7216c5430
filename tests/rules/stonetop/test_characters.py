import pytest

from deathsdoor.core import limits
from deathsdoor.moves import (
    Add,
    Aid,
    Damage,
    Debility,
    Epitaph,
    Heal,
    Hold,
    Insert,
    Lie,
    Lose,
    Plan,
    Press,
    Purpose,
    Recover,
    Remove,
    Restock,
    Retire,
    Roll,
    Set,
    Spend,
    Tick,
    Village,
    Wound,
)
from tests.rules.sitting import MISS, STRONG


@pytest.mark.parametrize(
    ("playbooks", "hp"),
    [("heavy,judge,marshal", 20), ("blessed,lightbearer,ranger", 18), ("fox,seeker,The Would-Be Hero", 16)],
)
def test_a_playbook_gives_max_hp(play, playbooks, hp):
    for playbook in playbooks.split(","):
        play(Add(playbook, playbook=playbook))
        assert (play[playbook].hp, play[playbook].max_hp) == (hp, hp)


def test_a_max_hp_given_beats_the_playbook_and_one_of_them_is_needed(play):
    assert play(Add("Cora", playbook="fox", max_hp=9)) == "Cora the Fox joins, with 9 of 9 HP and 0 armor."
    assert play.refuses(Add("Dov"), saying="needs a max HP") is None
    assert play.refuses(Add("Dov", hp=9), saying="needs a max HP") == Add("Dov", max_hp=9)


def test_a_new_playbook_changes_max_hp_only_if_the_old_one_gave_it(play):
    play(Add("Cora", playbook="heavy"))
    play(Add("Dov", playbook="heavy", max_hp=22))
    for name in ("Cora", "Dov"):
        play(Set(name, playbook="fox"))
    assert [(play[name].hp, play[name].max_hp) for name in ("Cora", "Dov")] == [(16, 16), (22, 22)]


@pytest.mark.parametrize(("score", "warns"), [(-2, True), (-1, False), (3, False), (4, True)])
def test_an_unusual_stat_stands_with_a_warning(play, score, warns):
    assert ("Warning" in play(Set("Ana", stats={"Constitution": score}))) is warns
    assert play["Ana"].stats["con"] == score
    assert "Warning" not in play(Set("Ana", armor=1))


def test_hp_is_never_above_max(play):
    play.refuses(Set("Ana", hp=17), saying="above a max of 16")
    play(Set("Ana", max_hp=10))
    assert play["Ana"].hp == 10
    play(Set("Ana", max_hp=12))
    assert play["Ana"].hp == 10


def test_someone_who_joins_at_0_hp_is_out(play):
    play.add("Cora", hp=0)
    play.add("Dov", hp=1)
    assert [play.state("Cora"), play.state("Dov")] == [("out", 0), ("up", 1)]


def test_a_correction_of_hp_never_changes_the_condition(play):
    assert play(Set("Ana", hp=0)) == "Ana's sheet is corrected: HP 16 → 0."
    assert play.state("Ana") == ("up", 0)
    play.fell("Bram")
    play(Set("Bram", hp=5))
    assert play.state("Bram") == ("dying", 5)


def test_declaring_someone_dying_sets_hp_to_0(play):
    play(Set("Ana", condition="Dying"))
    assert play.state("Ana") == ("dying", 0)


def test_only_a_new_condition_drops_pending_choices(play):
    play.door("Ana", *MISS)
    play(Set("Ana", condition="doomed"))
    assert play.asked("Ana") == ["fate"]
    assert "the fate choice is dropped" in play(Set("Ana", condition="up", hp=3))
    assert play.asked("Ana") == []


def test_a_correction_must_change_something(play):
    play.refuses(Set("Ana"), saying="Say what to change")


def test_two_characters_cannot_share_a_name(play):
    play.refuses(Add("ANA", max_hp=4), saying="already a character called Ana")
    play.refuses(Set("Bram", rename="ana"), saying="already a character called Ana")
    play(Set("Ana", rename="ANA"))
    assert play["ana"].name == "ANA"


def test_gear_moves_and_marks_are_added_once_and_can_be_dropped(play):
    play.door("Ana", *STRONG)
    play.choose("Ana", text="cold hands")
    play(Set("Ana", gear=("Bedroll, mess kit", "bedroll"), moves=("Keep the Home", "destined")))
    assert (play["Ana"].gear, play["Ana"].moves) == (("bedroll", "mess-kit"), ("home-fires", "destined"))
    play(Set("Ana", drop=("mess", "destined", "cold")))
    assert (play["Ana"].gear, play["Ana"].moves, play["Ana"].marks) == (("bedroll",), ("home-fires",), ())


def test_someone_removed_stays_in_the_story(play):
    play(Remove("Ana"))
    assert [sheet.name for sheet in play.campaign.show().characters] == ["Bram"]
    assert "Ana joins" in play.campaign.log()[1].story[0]


@pytest.mark.parametrize("condition", ["dead", "retired", "lost"])
def test_those_out_of_play_take_no_part_but_can_be_remembered(play, condition):
    play.refuses(Epitaph("Ana", "Stubborn."), saying="too soon")
    play(Set("Ana", condition=condition))
    for move in (Damage("Ana", "1"), Roll("Ana", "str"), Debility("Ana", "dazed"), Restock("Ana")):
        play.refuses(move, saying=f"Ana is {condition}")
    play(Epitaph("Ana", "Stubborn."))
    assert play["Ana"].epitaph == "Stubborn."


@pytest.mark.parametrize(("prosperity", "lacking", "uses"), [(0, False, 4), (3, False, 7), (3, True, 6), (-1, True, 2)])
def test_a_bundle_holds_4_plus_prosperity_and_lacking_is_one_lower(play, prosperity, lacking, uses):
    play(Village(prosperity))
    play(Village(lacking=lacking))
    play(Restock("Ana", bundles=2))
    assert play["Ana"].supplies == 3 + 2 * uses


@pytest.mark.parametrize("prosperity", [-2, 4])
def test_prosperity_runs_from_minus_1_to_3(play, prosperity):
    play.refuses(Village(prosperity), saying="from -1 to +3")


def test_what_belongs_to_adventum_is_refused_by_name(play):
    play.refuses(Lie("Ana"), saying="no “lie” move")
    play.refuses(Roll("Ana", "str", difficulty="basic"), saying="no use for “difficulty”")


@pytest.mark.parametrize(
    ("pronouns", "told"),
    [("", "They are"), ("He/Him", "He is"), ("she/they", "She is"), ("it", "It is"), ("xe/xem/xyr", "Xe is")],
)
def test_the_story_uses_their_pronouns(play, pronouns, told):
    play(Set("Bram", pronouns=pronouns))
    assert f"{told} dying." in play.fell("Bram")


NEED_SOMEONE_IN_PLAY = [
    Lose("Ana", "1"),
    Hold("Ana"),
    Wound("Ana", "gash"),
    Insert("Ana", "ghost"),
    Heal("Ana", "1"),
    Roll("Ana", "str"),
    Purpose("Ana", "ruined"),
    Spend("Ana", "loyalty"),
    Press("Ana", "limp"),
    Restock("Ana"),
]


@pytest.mark.parametrize("move", NEED_SOMEONE_IN_PLAY, ids=repr)
def test_the_dead_are_out_of_play(play, move):
    play(Set("Ana", condition="dead"))
    play.refuses(move, saying="Ana is dead. Only undo")


@pytest.mark.parametrize(
    "move",
    [Recover(("Ana",)), Aid("Bram", "Ana"), Plan("Ana", "limp"), Retire("Ana"), Tick("Ana", "limp", "x")],
    ids=repr,
)
def test_the_doomed_are_past_helping(play, move):
    play.door("Ana", *MISS)
    play.refuses(move, saying="past helping")


def test_a_correction_tells_exactly_what_changed(play):
    play(Set("Ana", gear=("bedroll",), stats={"con": 2}, away=True))
    changes = play.story.removeprefix("Ana's sheet is corrected: ").removesuffix(".").split("; ")
    assert sorted(changes) == ["CON +0 → +2", "gear added: Bedroll", "now away"]
    told = play(Set("Ana", moves=("danus-grasp", "healers-arts")))
    assert "moves added: Danu's Grasp and Healer's Arts" in told


def test_a_correction_that_leaves_a_choice_waiting_does_not_call_it_dropped(play):
    play.door("Ana", *STRONG)
    assert play(Set("Ana", armor=1)) == "Ana's sheet is corrected: armor 0 → 1."


def test_an_unusual_score_is_warned_of_on_joining_too(play):
    assert "outside the usual" in play(Add("Cora", playbook="fox", stats={"dex": 4}))


def test_a_correction_to_something_else_leaves_the_playbook(play):
    play(Add("Cora", playbook="fox"))
    play(Set("Cora", armor=1))
    assert (play["Cora"].playbook, play["Ana"].playbook) == ("fox", None)


def test_a_heavy_who_lists_hard_to_kill_has_it_once(play):
    play(Add("Cora", playbook="heavy", moves=("hard-to-kill",)))
    assert play["Cora"].moves == ("hard-to-kill",)


@pytest.mark.parametrize("name", ["h", "quarry"])
def test_a_playbook_move_is_neither_guessed_at_nor_some_other_trait(play, name):
    play.refuses(Set("Ana", moves=(name,)), saying="isn't a playbook move")


def test_nobody_can_spend_what_only_an_insert_holds(play):
    play.refuses(Spend("Ana", "favor"), saying="has no Favor to spend")


def test_the_village_keeps_whichever_of_its_facts_is_not_given(play):
    play(Village(2))
    play(Village(lacking=True))
    village = play.campaign.show().village
    assert (village.prosperity, village.lacking) == (2, True)


def test_a_campaign_takes_characters_up_to_its_limit(play):
    for number in range(limits.CHARACTERS - 2):
        play.add(f"Villager {number}")
    play.refuses(Add("Latecomer", "fox"), saying=f"at most {limits.CHARACTERS} characters")
