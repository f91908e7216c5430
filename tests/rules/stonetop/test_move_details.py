"""The corners of the playbooks' moves: their limits, their refusals and their smaller numbers."""

import pytest

from deathsdoor.moves import (
    Add,
    Barkskin,
    Charm,
    Clash,
    Damage,
    Debility,
    Defend,
    Foe,
    Forage,
    Invoke,
    LetFly,
    LoseBarkskin,
    Pool,
    React,
    Set,
    State,
    Strike,
    SuckThePoisonOut,
    Use,
    Wound,
)
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def play(play):
    play(Foe("Ogre", hp=30, attacks=("fists d10",)))
    return play


def buttons(play, card):
    return [offer.label for offer in play.cards("Ana")[card].offers]


@pytest.mark.parametrize(("move", "sheet"), [("carved-out-of-wood", (20, 20, 0)), ("cut-from-granite", (18, 18, 1))])
def test_a_heavys_toughness_is_written_on_the_sheet(play, move, sheet):
    play(Set("Ana", moves=(move,)))
    assert (play["Ana"].hp, play["Ana"].max_hp, play["Ana"].armor) == sheet


def test_undaunted_is_1_armor_and_a_state_that_cannot_be_invoked(play):
    play(Set("Ana", moves=("undaunted",)))
    way = play.refuses(Strike("Ana", "Ogre", use=("undaunted",)), 1, saying="is a state")
    play(way)
    play(Damage("Ana", "5"))
    assert play["Ana"].hp == 12


def test_barkskin_is_not_named_where_worn_armor_is_as_good(play):
    play(Set("Ana", armor=2, moves=("barkskin",)))
    play(State("Ana", "barkskin"))
    assert "Barkskin" not in play(Damage("Ana", "5"))


def test_losing_the_mark_of_barkskin_ends_that_state_and_no_other(play):
    play(Set("Ana", moves=("barkskin",)))
    play(Set("Bram", moves=("undaunted",)))
    play(State("Bram", "undaunted"))
    play(Barkskin("Ana", "Bram"))
    play(LoseBarkskin("Bram"))
    assert play.view.find("Bram").states == ("undaunted",)


def test_the_dead_bear_no_charm(play):
    play(Set("Ana", moves=("amulets-and-talismans",)))
    play(Set("Bram", condition="dead"))
    play.refuses(Charm("Ana", "Bram", "fire"), saying="dead")


def test_big_magic_needs_a_pouch_with_a_max(play):
    play(Set("Ana", moves=("big-magic",)))
    play.refuses(Use("Ana", "big-magic"), saying="no max Stock")


def test_with_two_maladies_the_healer_must_say_which(play):
    play(Set("Ana", moves=("suck-the-poison-out",)))
    play(Wound("Bram", "adder bite", kind="venom"))
    play(Wound("Bram", "fever", kind="infection"))
    play.refuses(SuckThePoisonOut("Ana", "Bram"), *STRONG, saying="Say which wound")


@pytest.mark.parametrize(("pick", "asked"), [("advantage", ["opening"]), ("silence", [])])
def test_second_intent_makes_an_opening_only_if_that_is_picked(play, pick, asked):
    play(Set("Ana", moves=("parry-and-riposte", "second-intent")))
    play(Defend("Ana"), *STRONG)
    play(Strike("Ogre", "Ana"), 4)
    play(React("Ana", "parry-and-riposte", pick), 1, 1)
    assert play.asked("Ana") == asked


@pytest.mark.parametrize(("debilities", "stat"), [((), "WIS"), (("dazed",), "STR")])
def test_purifying_flames_take_wis_on_a_tie_unless_it_is_hampered(play, debilities, stat):
    play(Set("Ana", moves=("purifying-flames",)))
    for debility in debilities:
        play(Debility("Ana", debility))
    assert f"+0 {stat}" in play(Clash("Ana", "Ogre", weapon="flames"), *MISS)


def test_a_glorious_servants_strong_hit_works_at_once_and_offers_no_hp_to_the_unhurt(play):
    play(Set("Ana", moves=("bath-of-healing-light", "glorious-servant", "fire-within")))
    play.refuses(Invoke("Ana", "fire-within"), *STRONG, saying="isn't an Invocation")
    play(Invoke("Ana", "bath", "Bram"), *STRONG)
    assert play.options("Ana") == ["condition"]


def test_an_empowered_bath_can_cure_an_affliction(play):
    play(Set("Ana", moves=("bath", "empowered-invocations")))
    play(Invoke("Ana", "bath", "Bram", empowered=True), *STRONG)
    play.choose("Ana", "bask", "light-out")
    assert "cured of an affliction" in play.choose("Ana", "cure")


@pytest.mark.parametrize(
    ("move", "card", "button"),
    [("anger-is-a-gift", "Anger is a Gift", "Get angry"), ("front-line", "Front Line Leader", "Lead the crew in")],
)
def test_a_button_that_holds_2_is_gone_while_2_are_held(play, move, card, button):
    play(Set("Ana", moves=(move,)))
    play.button("Ana", card, button)
    assert button not in buttons(play, card)


def test_an_offered_move_is_labelled_with_its_cost_if_it_has_one(play):
    play(Set("Ana", moves=("anger-is-a-gift", "payback")))
    play(Pool("Ana", "resolve", set=1))
    view = play.view
    offered = view.game.fighting.offered(view.campaign, view.find("Ana"), "clash")
    assert [(each.label, each.free) for each in offered] == [("Anger is a Gift (1 Resolve)", False), ("Payback", True)]


def test_a_veteran_crew_is_the_marshals_own_group_and_the_fallen_gain_no_hp(play):
    play(Set("Ana", moves=("veteran-crew",)))
    play(Add("Crew", max_hp=6, follower_of="Ana", count=2))
    play(Add("Dog", max_hp=6, follower_of="Ana"))
    play(Damage("Crew 2", "9", nonlethal=True))
    play(Use("Ana", "veteran-crew"))
    play.choose("Ana", "hp")
    assert [(play[name].hp, play[name].max_hp) for name in ("Crew 1", "Crew 2", "Dog")] == [(8, 8), (0, 8), (6, 6)]


def test_a_doomed_companion_takes_no_strength(play):
    play(Set("Ana", moves=("beast-bonded",)))
    play(Add("Dog", max_hp=6, hp=1, follower_of="Ana"))
    play(Set("Dog", condition="doomed"))
    play.refuses(Use("Ana", "beast-bonded"), 3, saying="doomed")


def test_big_game_hunter_says_when_a_foe_is_too_small(play):
    play(Set("Ana", moves=("big-game-hunter",)))
    assert "too small" in play(Strike("Ana", "Ogre", use=("big-game-hunter",)), 3)


def test_blot_out_the_sun_marks_ammo_on_any_shot_and_needs_some_to_mark(play):
    play(Set("Ana", moves=("blot-out-the-sun",), weapons=("bow", "war bow (far)")))
    assert "low ammo" in play(Strike("Ana", "Ogre", use=("blot",)), 1, 2)
    play(LetFly("Ana", "Ogre", use=("blot",)), *WEAK)
    assert play.options("Ana") == ["wait", "move", "rush"]
    play.refuses(Strike("Ana", "Ogre", "war bow", use=("blot",)), 1, 2, saying="no ammo")


def test_a_spare_box_stands_in_for_the_latest_debility(play):
    play(Set("Ana", moves=("walk-it-off",)))
    play(Debility("Ana", "dazed"))
    play(Debility("Ana", "weakened"))
    play(Use("Ana", "walk-it-off"))
    assert play["Ana"].debilities == ("dazed",)


def test_on_the_hoof_adds_no_pick_to_forage(play):
    play(Set("Ana", moves=("on-the-hoof",)))
    play(Forage("Ana"), *MISS)
    assert play.asked("Ana") == []


def test_a_charm_works_for_a_bearer_who_is_out_but_not_through_a_maker_who_is(play):
    play(Set("Ana", moves=("amulets-and-talismans",)))
    play(Charm("Ana", "Bram", "fire"))
    play(Set("Bram", condition="out"))
    play(Damage("Bram", "5", tags=("fire",)))
    assert play.reactions("Bram") == ["Trust the charm"]
    play(Set("Ana", condition="out"))
    assert (play.reactions("Ana"), play.reactions("Bram")) == ([], [])
