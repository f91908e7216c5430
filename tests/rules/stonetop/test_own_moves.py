from fractions import Fraction

import pytest

from deathsdoor import Campaign
from deathsdoor.moves import Boost, Damage, Door, Foe, OwnMove, Pool, React, Recover, Roll, Set, State, Strike
from tests.rules.sitting import MISS, STRONG


def test_armor_of_3_that_nothing_pierces(play):
    play(Set("Ana", armor=1))
    play(OwnMove("Ana", "Dragonhide", armor_of=3, unpierced=True))
    assert play["Ana"].armor == 3
    play(Damage("Ana", "7 (5 piercing)"))
    play(Damage("Ana", "7 (ignores armor)"))
    assert play["Ana"].hp == 16 - 4 - 7


def test_4_more_max_hp_and_no_recover(play):
    play(OwnMove("Ana", "Stone Heart", max_hp=4, no_recover=True))
    assert (play["Ana"].hp, play["Ana"].max_hp) == (20, 20)
    play(Set("Ana", hp=19, supplies=1))
    play.refuses(Recover(("Ana",)), saying="for Stone Heart")
    play(OwnMove("Ana", "stone heart", max_hp=2))
    assert play["Ana"].max_hp == 18
    assert play.cards("Ana")["Stone Heart"].text == "Your max HP is 2 higher; you can't Recover."
    play(OwnMove("Ana", "stone", remove=True))
    assert (play["Ana"].hp, play["Ana"].max_hp) == (16, 16)


def test_a_strong_hit_at_the_door_for_1_from_a_pool(play):
    play(OwnMove("Ana", "Crow's Debt", when="offered", roll_tiers=2, door_only=True, pool="Feathers"))
    play.fell("Ana")
    play.refuses(Door("Ana", use="crow"), saying="has no Feathers to spend")
    play(Pool("Ana", "feathers", set=1))
    assert play.campaign.odds(Door("Ana", use="crow")) == {"strong": 1}
    assert play.at_the_door("Ana").offers[-1].label == "Crow's Debt: a strong hit, no roll (1 Feathers)"
    play(Door("Ana", use="crow"))
    assert (play.state("Ana"), play["Ana"].pools) == (("up", 1), {"feathers": 0})


def test_an_own_move_changes_the_odds_and_is_exported(play):
    play(OwnMove("Ana", "Luck", roll_bonus=1, door_only=True))
    restored = Campaign.restore(play.campaign.export())
    assert restored.odds(Door("Ana"))["miss"] == Fraction(10, 36)
    assert restored.odds(Roll("Ana", "nothing"))["miss"] == Fraction(15, 36)


def test_an_offered_move_counts_only_when_it_is_paid_for(play):
    play(Foe("Ogre", hp=30))
    play(OwnMove("Ana", "Blood Edge", when="offered", deals="+1d8", hp_cost="2"))
    play(Strike("Ana", "Ogre"), 3)
    play(Strike("Ana", "Ogre", use=("blood",)), 3, 8)
    assert (play.campaign.show().foes[0].hp, play["Ana"].hp) == (16, 14)


def test_an_offered_edge_is_invoked_on_the_door_roll(play):
    play(OwnMove("Ana", "Prayer", when="offered", roll_edge="advantage"))
    play.fell("Ana")
    assert play.roll(Door("Ana", use="prayer"), 1, *STRONG) == (10, "strong")


def test_a_state_guards_against_its_tag_and_lends_max_hp_while_it_is_on(play):
    play(OwnMove("Ana", "Ember Skin", when="state", takes_share="none", against=("Fire",), max_hp=2))
    play(Damage("Ana", "3 (fire)"))
    play(State("Ana", "ember"))
    play(Damage("Ana", "3 (fire)"))
    play(Damage("Ana", "1"))
    assert (play["Ana"].hp, play["Ana"].max_hp) == (14, 18)
    play(State("Ana", "ember", off=True))
    assert play["Ana"].max_hp == 16


@pytest.mark.parametrize(
    ("effect", "faces", "hp"),
    [({"takes_share": "half"}, [], 7), ({"takes": "-1d6"}, [4], 3), ({"takes": "-2"}, [], 1), ({"armor": 5}, [], 4)],
)
def test_a_reaction_lands_the_blow_again_with_the_move_in_force(play, effect, faces, hp):
    play(OwnMove("Ana", "Ward", when="reaction", **effect))
    play(Damage("Ana", "17"))
    play(React("Ana", "ward"), *faces)
    assert play.state("Ana") == ("up", hp)


def test_a_reaction_can_bend_a_roll(play):
    play(OwnMove("Ana", "Second Thought", when="reaction", roll_tiers=1))
    play(Roll("Ana", "nothing"), *MISS)
    assert play.roll(Boost("Ana", use="second")) == (6, "weak")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"heals": "d4"}, "needs a moment"),
        ({"when": "offered", "max_hp": 2}, "must last"),
        ({"when": "reaction", "deals": "2"}, "after the dice"),
        ({"unpierced": True}, "how much armor"),
        ({"deals": "lots"}, "Can't read"),
    ],
)
def test_an_effect_that_could_never_count_is_refused(play, fields, cause):
    play.refuses(OwnMove("Ana", "Odd", **fields), saying=cause)


def test_a_move_that_only_heals_is_a_button(play):
    play(Set("Ana", hp=3))
    play(OwnMove("Ana", "Old Flask", when="offered", heals="2d4"))
    play.button("Ana", "Old Flask", "Use it", 3, 4)
    assert play["Ana"].hp == 10


def test_an_own_move_cannot_heal_the_doomed(play):
    play(OwnMove("Ana", "Balm", when="state", heals="5"))
    play.door("Ana", *MISS)
    play.refuses(State("Ana", "balm"), saying="doomed")


def test_a_move_for_the_door_alone_boosts_no_other_roll(play):
    play(OwnMove("Ana", "Debt", when="reaction", door_only=True, roll_tiers=1))
    play(Roll("Ana", "str"), *MISS)
    play.refuses(Boost("Ana", use="debt"), saying="Debt is for Death's Door alone")
    play.door("Ana", *MISS)
    assert play.roll(Boost("Ana", use="debt")) == (6, "weak")


@pytest.mark.parametrize(
    ("effects", "saying"),
    [
        ({"deals": "2d4", "against": ("spirit",)}, "limits only armor and damage taken"),
        ({"armor": 1, "door_only": True}, "can be for the Door alone"),
    ],
)
def test_a_condition_that_would_count_for_nothing_is_refused(play, effects, saying):
    play.refuses(OwnMove("Ana", "Relic", **effects), saying=saying)


@pytest.mark.parametrize(
    ("against", "stopped", "told"),
    [
        ("not bronze", {"", "iron", "fire"}, "anything but bronze"),
        ("Non-bronze", {"", "iron", "fire"}, "anything but bronze"),
        ("anything but bronze or iron", {"", "fire"}, "anything but bronze or iron"),
        ("fire or iron", {"iron", "fire"}, "fire or iron"),
        ("fire, not bronze", {"fire"}, "fire but bronze"),
    ],
)
def test_a_guard_can_leave_out_tags_as_well_as_name_them(play, against, stopped, told):
    assert f"against {told}." in play(OwnMove("Ana", "Hide", armor=2, against=(against,)))
    for tag in ("", "bronze", "iron", "fire"):
        before = play["Ana"].hp
        play(Damage("Ana", "2", tags=(tag,) if tag else ()))
        assert (play["Ana"].hp == before) == (tag in stopped)
