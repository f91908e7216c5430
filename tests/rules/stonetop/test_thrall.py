import pytest

from deathsdoor.moves import (
    Camp,
    Choose,
    Convalesce,
    Damage,
    Door,
    Favor,
    Finish,
    Heal,
    Insert,
    Mask,
    Press,
    Recover,
    Resist,
    Roll,
    Set,
    Spend,
    Wake,
    Wound,
)
from tests.rules.sitting import MISS, STRONG, WEAK

WITHERING = ["child-of-the-deeps", "quicksilver-dreams", "red-wrath", "shadows-cold-embrace", "speak-truth"]
MARKS = [*WITHERING, "festering-rot", "death-mask", "ravenous", "torments-blessing"]


@pytest.fixture
def risen(play):
    """Ana is a Thrall, up with 8 HP, and has the Mark Ravenous."""
    play.rise("Ana", "thrall")
    return play


def gain_favor(play, times):
    for _ in range(times):
        play(Favor("Ana"))


def test_the_fate_asks_player_and_gm_in_turn(play):
    play.door("Ana", *MISS)
    play.choose("Ana", "thrall")
    assert play.state("Ana") == ("out", 8)
    asked = [(choice.id, choice.by) for choice in play.campaign.choices("Ana")]
    assert asked == [("master", "player"), ("impulse", "gm"), ("instinct", "player"), ("thrall-mark", "gm")]
    assert len(play.choice("Ana").suggestions) == 6
    play.choose("Ana", text="The Drowned King")
    assert play.options("Ana") == ["conflict", "despair", "conceal", "deprive", "cruelty", "defile", "horrify", "other"]
    play.choose("Ana", "conceal")
    assert play.options("Ana") == ["fascination", "resistance", "shame"]
    play.choose("Ana", "shame")
    assert play.options("Ana") == MARKS
    assert (play["Ana"].insert.master, play["Ana"].insert.favor) == ("The Drowned King", 0)
    assert play.threats == [("The Drowned King", "magical-entity", "Ana")]
    assert [thread.kind for thread in play.campaign.threads()] == ["impulse"]


def test_a_thrall_heals_and_is_knocked_out_like_the_living(risen):
    risen(Recover(("Ana",)))
    assert risen["Ana"].hp == 12
    risen.fell("Ana", nonlethal=True)
    assert risen.state("Ana") == ("out", 0)


def test_favor_runs_to_3_and_then_over(risen):
    gain_favor(risen, 3)
    assert (risen["Ana"].insert.favor, risen.asked("Ana")) == (3, [])
    gain_favor(risen, 1)
    assert (risen["Ana"].insert.favor, risen.options("Ana")) == (0, ["question", "mark"])
    risen.choose("Ana", "question")
    assert risen["Ana"].held == ("advantage",)
    risen.refuses(Favor("Bram"), saying="isn't a Thrall")


def test_a_mark_asked_for_is_the_players_pick_and_then_the_gm_crosses_one_off(risen):
    gain_favor(risen, 4)
    risen.choose("Ana", "mark")
    assert [(c.id, c.by) for c in risen.campaign.choices("Ana")] == [("thrall-mark", "player"), ("cross-off", "gm")]
    risen.choose("Ana", "death-mask")
    risen.choose("Ana", "red-wrath")
    insert = risen["Ana"].insert
    assert (insert.marks, insert.crossed_off, insert.left) == (("ravenous", "death-mask"), ("red-wrath",), 6)
    assert risen["Ana"].max_hp == 16


@pytest.mark.parametrize(
    ("faces", "told", "asked"), [((4, 5), "free", []), (MISS, "weak", ["urge"]), ((2, 3), "blacks", [])]
)
def test_resisting_an_urge_is_plus_wis(risen, faces, told, asked):
    risen(Set("Ana", stats={"wis": 1}))
    assert told in risen(Resist("Ana"), *faces)
    assert risen.asked("Ana") == asked


@pytest.mark.parametrize(("pick", "faces"), [("struggle", ()), ("act", ()), ("self-harm", (6,))])
def test_only_self_harm_costs_hp_and_it_ignores_armor(risen, pick, faces):
    risen(Set("Ana", armor=2))
    risen(Resist("Ana"), *WEAK)
    risen.choose("Ana", pick, faces=faces)
    assert risen["Ana"].hp == 8 - sum(faces)


@pytest.mark.parametrize(
    ("favor", "asked", "pick"), [(0, ["thrall-mark", "cross-off", "task"], 1), (1, ["succor"], 2), (3, ["succor"], 2)]
)
def test_dark_succor_is_plus_favor_and_always_brings_them_back(risen, favor, asked, pick):
    gain_favor(risen, favor)
    risen.fell("Ana")
    risen.refuses(Door("Ana", "con"), saying="always rolled +Favor")
    assert risen.roll(Door("Ana"), *MISS)[0] == 6 + favor
    assert (risen.state("Ana"), risen["Ana"].insert.favor) == (("out", 8), 0)
    assert (risen.asked("Ana"), risen.choice("Ana").pick) == (asked, pick)


def test_costs_are_settled_in_order(risen):
    risen.door("Ana", *WEAK)
    risen.choose("Ana", "task", "mark")
    assert risen.asked("Ana") == ["thrall-mark", "task"]
    risen.refuses(Choose("Ana", text="dig", choice="task"), saying="Mark choice comes first")


def test_favor_stays_0_until_every_task_is_done(risen):
    risen.refuses(Finish("Ana"), saying="no task")
    for task in ("dig up a skull", "foul the well"):
        risen.door("Ana", *STRONG)
        risen.choose("Ana", "task")
        risen(Wake("Ana"))
        assert "stays at 0" in risen(Favor("Ana"))
        risen.choose("Ana", text=task)
    risen.refuses(Finish("Ana"), saying="“dig up a skull” or “foul the well”")
    assert "grow again" not in risen(Finish("Ana", "well"))
    gain_favor(risen, 1)
    assert (risen["Ana"].insert.favor, risen["Ana"].insert.tasks) == (0, ("dig up a skull",))
    assert "grow again" in risen(Finish("Ana"))
    gain_favor(risen, 1)
    assert risen["Ana"].insert.favor == 1


def test_with_no_mark_left_a_cross_off_does_nothing_and_a_mark_owed_is_the_end(risen):
    for mark in (mark for mark in MARKS if mark != "ravenous"):
        risen.door("Ana", *STRONG)
        risen.choose("Ana", "cross-off")
        risen.choose("Ana", mark)
    risen.door("Ana", *STRONG)
    assert "no Mark left to cross off" in risen.choose("Ana", "cross-off")
    assert (risen["Ana"].condition, risen.asked("Ana")) == ("out", [])
    risen.door("Ana", *MISS)
    assert (risen["Ana"].condition, risen.asked("Ana"), risen.threats[-1]) == ("lost", [], ("Ana", "villain", "Ana"))


@pytest.mark.parametrize("mark", MARKS)
def test_five_marks_cost_2_max_hp(play, mark):
    play.rise("Ana", "thrall", mark)
    assert (play["Ana"].hp, play["Ana"].max_hp) == (8, 14 if mark in WITHERING else 16)


@pytest.mark.parametrize(("max_hp", "left"), [(3, 1), (2, 1)])
def test_a_mark_lowers_hp_with_max_but_never_below_1(play, max_hp, left):
    play(Set("Ana", max_hp=max_hp))
    play.rise("Ana", "thrall", "red-wrath")
    assert (play["Ana"].hp, play["Ana"].max_hp) == (left, left)


def test_a_child_of_the_deeps_is_asked_about_bathing(play):
    play.rise("Ana", "thrall", "child-of-the-deeps")
    assert "Did Ana bathe" in play(Camp())


def test_quicksilver_dreams_trouble_everyone_else_in_the_camp(play):
    play.add("Cora")
    play.rise("Ana", "thrall", "quicksilver-dreams")
    play(Camp(("Ana", "Bram")))
    assert [play[name].held for name in ("Ana", "Bram", "Cora")] == [(), ("disadvantage",), ()]


def test_a_home_fire_keeps_those_dreams_off(play):
    play.rise("Ana", "thrall", "quicksilver-dreams")
    play(Set("Bram", moves=("home-fires",)))
    play(Camp(use=("home-fires",)))
    assert play["Bram"].held == ()


def test_red_wrath_hampers_only_an_urge_to_violence(play):
    play.rise("Ana", "thrall", "red-wrath")
    assert play.roll(Resist("Ana", violence=True), 6, 1, 4) == (5, "miss")
    assert play.roll(Resist("Ana"), *STRONG) == (10, "strong")


def test_shadows_cold_embrace_forbids_spending_favor_in_the_light(play):
    play.rise("Ana", "thrall", "Shadow's Cold Embrace")
    gain_favor(play, 1)
    play.refuses(Spend("Ana", "favor", in_light=True), saying="sunlight")
    play(Spend("Ana", "favor"))
    play.refuses(Spend("Ana", "favor"), saying="has no Favor to spend")


def test_festering_rot_shrugs_off_sickness_and_ruins_things_on_kept_doubles(play):
    play.rise("Ana", "thrall", "festering-rot")
    for dice in ("5 (poison)", "5 (disease)", "1"):
        play(Damage("Ana", dice))
    assert play["Ana"].hp == 7
    assert "Doubles" in play(Roll("Ana", "str", adv=True), 4, 1, 4)
    assert "Doubles" not in play(Roll("Ana", "str", adv=True), 1, 1, 4)


def test_a_death_mask_hampers_every_roll_while_it_is_off(play):
    play.rise("Ana", "thrall", "death-mask")
    assert play.roll(Roll("Ana", "nothing"), *WEAK) == (7, "weak")
    play(Mask("Ana", off=True))
    play.fell("Ana")
    assert play.roll(Door("Ana"), 6, 3, 4) == (7, "weak")
    play(Wake("Ana"))
    play(Mask("Ana"))
    assert play.roll(Roll("Ana", "nothing"), *WEAK) == (7, "weak")


def test_the_ravenous_eat_1d4_more_rolled_before_bedrolls(risen):
    risen(Set("Ana", hp=1, gear=("bedroll",)))
    risen(Camp(), 3, 6)
    assert (risen["Ana"].hp, risen["Ana"].supplies, risen["Bram"].supplies) == (15, 0, 1)


def test_torments_blessing_halves_gains_rounding_up_but_not_being_set_to_max(play):
    play.rise("Ana", "thrall", "torments-blessing")
    play(Set("Ana", hp=1))
    for move, hp in ((Heal("Ana", "5"), 4), (Recover(("Ana",)), 6), (Camp(), 10), (Convalesce(), 16)):
        play(move)
        assert play["Ana"].hp == hp


def test_the_gm_sets_the_price_of_succor_ahead_of_older_choices(risen):
    risen(Resist("Ana"), *WEAK)
    risen.door("Ana", *MISS)
    owed = [(choice.id, choice.by) for choice in risen.campaign.choices("Ana")]
    assert owed == [("thrall-mark", "gm"), ("cross-off", "player"), ("task", "gm"), ("urge", "player")]


def test_succor_is_asked_ahead_of_older_choices(risen):
    risen(Resist("Ana"), *WEAK)
    risen.door("Ana", *STRONG)
    assert risen.asked("Ana") == ["succor", "urge"]


def test_a_mark_taken_as_a_reward_is_asked_ahead_of_later_choices(risen):
    gain_favor(risen, 4)
    risen(Resist("Ana"), *WEAK)
    risen.choose("Ana", "mark")
    assert risen.asked("Ana") == ["thrall-mark", "cross-off", "urge"]


@pytest.mark.parametrize(("pick", "told"), [("act", "starts to obey"), ("struggle", "struggles")])
def test_an_urge_is_told_as_chosen(risen, pick, told):
    risen(Resist("Ana"), *WEAK)
    assert told in risen.choose("Ana", pick)


def test_the_dead_gain_no_favor(risen):
    risen(Set("Ana", condition="dead"))
    risen.refuses(Favor("Ana"), saying="Ana is dead")


def test_there_is_no_mask_to_take_off_without_the_mark(risen):
    risen.refuses(Mask("Ana", off=True), saying="doesn't have Death Mask")


def test_the_light_bars_the_spending_of_favor_alone(play):
    play(Set("Ana", loyalty=1))
    play.rise("Ana", "thrall", "shadows-cold-embrace")
    assert "sunlight" not in play(Spend("Ana", "loyalty", in_light=True))
    gain_favor(play, 1)
    assert "sunlight" in play(Spend("Ana", "favor"))


def test_torments_blessing_reminds_the_gm_alone_and_only_of_rolls_over_a_wound(play):
    play.rise("Ana", "thrall", "torments-blessing")
    play(Wound("Ana", "gash"))
    assert "no such roll" not in play(Roll("Ana", "con"), *WEAK)
    assert "no such roll" in play(Press("Ana", "gash", defy="con"), *WEAK)
    assert "no such roll" not in play.aloud


def test_a_correction_can_restore_one_crossed_off_mark(risen):
    for marked, crossed in (("death-mask", "red-wrath"), ("festering-rot", "speak-truth")):
        gain_favor(risen, 4)
        for pick in ("mark", marked, crossed):
            risen.choose("Ana", pick)
    assert "taken off" in risen(Set("Ana", drop=("red-wrath",)))
    assert risen["Ana"].insert.crossed_off == ("speak-truth",)


def test_a_sheet_fills_only_the_fields_of_its_own_insert(risen):
    risen.rise("Bram", "ghost")
    thrall, ghost = risen["Ana"].insert, risen["Bram"].insert
    assert (thrall.impulse, thrall.purpose, thrall.purpose_text, thrall.consequences) == ("despair", "", "", ())
    assert (ghost.impulse, ghost.master, ghost.marks) == ("", "", ())


def test_an_impulse_is_no_thread_and_no_card_until_it_is_named(play):
    play(Insert("Ana", "thrall"))
    assert (play.campaign.threads(), len(play.cards("Ana"))) == ((), 1)


def test_neither_a_reward_nor_an_urge_holds_up_dark_succor(risen):
    gain_favor(risen, 4)
    risen(Resist("Ana"), *WEAK)
    risen.door("Ana", *STRONG)
    assert risen.asked("Ana") == ["succor", "favor", "urge"]


def test_a_thralls_card_shows_the_masters_task_and_the_marks_crossed_off(play):
    play.rise("Ana", "thrall")
    play.door("Ana", *MISS)
    play.choose("Ana", "death-mask")
    play.choose("Ana", "red-wrath")
    play.choose("Ana", text="foul the well")
    text = next(card.text for title, card in play.cards("Ana").items() if title.startswith("Thrall"))
    assert "The master's task: foul the well." in text and "Crossed off: Red Wrath." in text
