import pytest

from deathsdoor.moves import (
    Clash,
    Damage,
    Defend,
    Die,
    Door,
    DriveHome,
    FocusFire,
    Foe,
    Pool,
    React,
    Roll,
    Scene,
    Set,
    Speech,
    State,
    Strike,
    Use,
)
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def marshal(play):
    """Gives Ana these moves, XP on her sheet and a crew of two with 1 Loyalty, and brings in an Ogre."""

    def holding(*moves, armor=""):
        play(Set("Ana", moves=moves))
        play(Pool("Ana", "xp", set=0))
        play.add("Crew", max_hp=6, follower_of="Ana", count=2, loyalty=1)
        play(Foe("Ogre", hp=30, armor=armor, attacks=("club d10",)))
        return play

    return holding


def test_battlefield_grace_hampers_damage_while_it_is_on(marshal):
    play = marshal("battlefield-grace")
    play(State("Ana", "battlefield-grace"))
    play(Strike("Ogre", "Ana"), 9, 2)
    assert play["Ana"].hp == 14


def test_a_set_up_strike_deals_the_lower_die_and_aids_an_ally(marshal):
    play = marshal("set-up-strike")
    play(Clash("Ana", "Ogre", use=("set-up-strike",)), *WEAK, 6, 2)
    assert list(play.offered) == ["Aid Bram", "Aid Crew"]
    play.follow("Aid Bram")
    assert (play.foes, play["Bram"].aided_by) == ({"Ogre": 28}, ("Ana",))


def test_focus_fire_gives_each_ally_one_blow_with_advantage_at_that_foe(marshal):
    play = marshal("stentorian", "focus-fire")
    play(Foe("Rat", hp=9))
    play.refuses(FocusFire("Ana", "Ogre"), saying="has no Command to spend")
    play(Use("Ana", "stentorian"))
    play(FocusFire("Ana", "Ogre"))
    play(Strike("Bram", "Rat"), 1)
    play(Strike("Bram", "Ogre"), 1, 5)
    play(Strike("Bram", "Ogre"), 1)
    play(Strike("Ana", "Ogre"), 1)
    play(Strike("Crew", "Ogre"), 1, 5)
    play(Strike("Crew 2", "Ogre"), 1)
    assert (play.foes["Ogre"], play["Ana"].pools["command"]) == (30 - 5 - 1 - 1 - 6 - 1, 1)


@pytest.mark.parametrize("death", ["decided", "at the Door", "fading"])
@pytest.mark.parametrize(("pick", "condition", "loyalty", "xp"), [("spend", "out", 0, 0), ("let-die", "dead", 1, 1)])
def test_a_follower_who_would_die_is_out_for_1_loyalty_or_earns_1_xp(marshal, death, pick, condition, loyalty, xp):
    play = marshal("sir-permission-to-die-sir")
    play.fell("Crew 1")
    play.choose("Crew 1", {"decided": "dead", "at the Door": "door", "fading": "fading"}[death])
    if death == "at the Door":
        play(Door("Crew 1"), *MISS)
        xp += 1
    elif death == "fading":
        play(Die("Crew 1"))
    play.choose("Crew 1", pick)
    assert (play["Crew 1"].condition, play["Crew 2"].loyalty, play["Ana"].pools["xp"]) == (condition, loyalty, xp)


def test_a_follower_with_no_loyalty_dies_unasked_and_earns_the_xp(marshal):
    play = marshal("sir-permission-to-die-sir")
    play(Set("Crew", loyalty=0))
    play.fell("Crew 1")
    play.choose("Crew 1", "dead")
    assert (play["Crew 1"].condition, play["Ana"].pools["xp"]) == ("dead", 1)


def test_presence_is_spent_as_readiness_or_as_the_crews_loyalty(marshal):
    play = marshal("front-line-leader", "sir-permission-to-die-sir")
    play(Use("Ana", "front-line-leader"))
    play(Damage("Bram", "8"))
    play(React("Ana", "halve", target="Bram"))
    play.fell("Crew 1")
    play.choose("Crew 1", "dead")
    play.choose("Crew 1", "presence")
    assert (play["Bram"].hp, play["Crew 1"].condition, play["Ana"].pools["presence"]) == (12, "out", 0)


def test_readiness_is_spent_before_presence(marshal):
    play = marshal("front-line-leader")
    play(Use("Ana", "front-line-leader"))
    play(Defend("Ana"), *WEAK)
    play(Damage("Ana", "8"))
    play(React("Ana", "halve"))
    assert play["Ana"].pools == {"xp": 0, "presence": 2, "readiness": 0}


@pytest.mark.parametrize("gear", [(), ("shield",)])
@pytest.mark.parametrize(("faces", "held"), [((1, 5, 5), 5), ((1, 3, 4), 3), ((1, 1, 1), 0)])
def test_the_crew_forms_its_leaders_shield_wall_for_advantage_and_2_more(marshal, gear, faces, held):
    play = marshal("shield-wall")
    play(Set("Crew", gear=gear, loyalty=1))
    play(Defend("Crew", use=("shield-wall",)), *faces)
    assert play["Crew 2"].pools.get("readiness", 0) == held
    play.refuses(Defend("Bram", use=("shield-wall",)), saying="doesn't have Shield Wall")


@pytest.mark.parametrize(
    ("move", "picks", "numbers"),
    [
        ("veteran-crew", ["hp"], (8, 8, "d6")),
        ("veteran-crew", ["damage", "hp"], (8, 8, "d8")),
        ("heroes-to-the-last", ["hp"], (10, 10, "d6")),
        ("heroes-to-the-last", ["damage"] * 2, (6, 6, "d10")),
    ],
)
def test_a_seasoned_crew_grows_member_by_member(marshal, move, picks, numbers):
    play = marshal(move)
    for pick in picks:
        play(Use("Ana", move))
        play.choose("Ana", pick)
    assert {(who.hp, who.max_hp, who.damage) for who in (play["Crew 1"], play["Crew 2"])} == {numbers}


def test_inspiration_adds_a_d6_to_damage_just_rolled_and_armor_counts_once(marshal):
    play = marshal("we-happy-few", armor="3")
    play(Speech("Ana"), *STRONG)
    play.refuses(DriveHome("Bram"), saying="hasn't just rolled damage")
    play(Strike("Bram", "Ogre"), 1)
    play.follow("+1d6 to Ogre (1 Inspiration)", 6)
    assert (play.foes, "armor" in play.aloud) == ({"Ogre": 26}, False)
    play(DriveHome("Bram"), 2)
    assert (play.foes, play["Bram"].inspiration) == ({"Ogre": 24}, 0)


@pytest.mark.parametrize(("then", "faces"), [(Scene(), ()), (Roll("Bram", "str"), WEAK)])
def test_the_chance_to_add_to_damage_passes(marshal, then, faces):
    play = marshal("we-happy-few")
    play(Speech("Ana"), *WEAK)
    play(Strike("Bram", "Ogre"), 1)
    play(then, *faces)
    play.refuses(DriveHome("Bram"), saying="hasn't just rolled damage")


def test_a_crew_has_one_pool_of_inspiration(marshal):
    play = marshal("we-happy-few")
    assert "2 Inspiration for Bram and Crew." in play(Speech("Ana"), *STRONG)
    play.fell("Crew 1")
    play.choose("Crew 1", "spend")
    assert (play.state("Crew 1"), play["Crew 2"].inspiration) == (("up", 1), 1)


def test_a_missed_speech_hampers_every_roll_until_the_speaker_confides(marshal):
    play = marshal("we-happy-few")
    play(Speech("Ana"), *MISS)
    play(Scene())
    assert [play.roll(Roll("Ana", stat), 6, 4, 3) for stat in ("str", "nothing")] == [(7, "weak")] * 2
    play.button("Ana", "Nagging doubts", "Confide in someone")
    assert play.roll(Roll("Ana", "str"), 6, 4) == (10, "strong")
