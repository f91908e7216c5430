import pytest

from deathsdoor.moves import (
    Clash,
    Damage,
    Debility,
    Defend,
    Foe,
    LetFly,
    Pool,
    React,
    Remove,
    Roll,
    Scene,
    Set,
    State,
    Strike,
    Use,
)
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def heavy(play):
    """Gives Ana these moves and a d10, and brings in an Ogre and a Wolf."""

    def holding(*moves):
        play(Set("Ana", moves=moves, damage="d10"))
        play(Foe("Ogre", hp=30, attacks=("club d8",)))
        play(Foe("Wolf", hp=6))
        return play

    return holding


@pytest.mark.parametrize(
    ("attack", "counts"),
    [
        (Strike("Ana", "Bram"), True),
        (Strike("Ana", "Bram", "knife"), True),
        (Strike("Ana", "Bram", "javelins"), True),
        (Strike("Ana", "Bram", "bow"), False),
    ],
)
def test_a_musclebound_melee_or_thrown_attack_is_messy(heavy, attack, counts):
    story = heavy("musclebound")(attack, 3)
    assert ("Musclebound" in story, "A messy blow" in story) == (counts, counts)


@pytest.mark.parametrize(("weapon", "counts"), [("spear", True), ("sling", False), ("", False)])
def test_a_shot_is_musclebound_only_if_it_is_thrown(heavy, weapon, counts):
    assert ("Musclebound" in heavy("musclebound")(LetFly("Ana", "Ogre", True, weapon), 3)) == counts


def test_payback_and_a_blood_soaked_past_add_1d4_each_when_invoked(heavy):
    play = heavy("payback", "blood-soaked-past")
    play(Strike("Ana", "Ogre"), 5)
    play(Strike("Ana", "Ogre", use=("blood-soaked-past",)), 5, 4)
    play(Strike("Ana", "Ogre", use=("payback", "blood")), 5, 1, 2)
    assert play.foes["Ogre"] == 30 - 5 - 9 - 8


def test_relentless_gives_advantage_on_the_next_clash_with_a_survivor_and_on_nothing_else(heavy):
    play = heavy("relentless")
    assert "Relentless" in play(Clash("Ana", "Ogre"), *MISS)
    play(Roll("Ana", "str"), *MISS)
    play(LetFly("Ana", "Ogre"), *MISS)
    play(Clash("Ana", "Wolf"), *WEAK, 10)
    assert play.cards("Ana")["Relentless"].text.endswith("Against Ogre.")
    assert play.roll(Clash("Ana", "Ogre"), 1, 2, 4) == (6, "miss")
    assert play.roll(Clash("Ana", "Ogre"), 1, 5, 5) == (10, "strong")


def test_a_nemesis_takes_1d6_more_from_every_later_blow_even_in_a_later_scene(heavy):
    play = heavy("nemesis")
    play(Clash("Ana", "Ogre"), *WEAK, 4)
    play(Clash("Ana", "Ogre"), *WEAK, 4, 2)
    play(Scene())
    play(Strike("Ana", "Ogre", also=("Wolf",)), 4, 3, 1)
    assert play.foes == {"Ogre": 30 - 4 - 6 - 7, "Wolf": 5}


def test_a_grudge_ends_with_its_foe_or_its_move(heavy):
    play = heavy("nemesis", "relentless")
    play(Clash("Ana", "Ogre"), *MISS)
    play(Set("Ana", drop=("nemesis",)))
    play(Strike("Ana", "Ogre"), 4)
    play(Remove("Ogre"))
    play(Scene())
    assert ("Nemesis" in play.cards("Ana"), "Ogre" in play.cards("Ana")["Relentless"].text) == (False, False)


@pytest.mark.parametrize(
    ("faces", "gear", "held"),
    [(STRONG, (), 4), (WEAK, (), 2), (MISS, (), 1), (STRONG, ("shield",), 5), (MISS, ("shield",), 1)],
)
def test_a_guardian_holds_1_more_readiness_even_on_a_miss(heavy, faces, gear, held):
    play = heavy("guardian")
    play(Set("Ana", gear=gear, armor=len(gear)))
    assert "+1 for Guardian" in play(Defend("Ana"), *faces)
    assert play["Ana"].pools["readiness"] == held


def test_a_steadfast_guardian_takes_a_blow_for_free_only_while_holding_readiness(heavy):
    play = heavy("steadfast-guardian")
    play(Damage("Bram", "2"))
    play.refuses(React("Ana", "take", target="Bram"), saying="no blow")
    play(Defend("Ana"), *WEAK)
    play(Damage("Bram", "5"))
    play(React("Ana", "take", target="Bram"))
    assert (play["Ana"].hp, play["Bram"].hp, play["Ana"].pools["readiness"]) == (11, 14, 1)


def test_uncanny_reflexes_give_damage_disadvantage_while_they_are_on(heavy):
    play = heavy("uncanny-reflexes")
    play(Strike("Ogre", "Ana"), 7)
    play(State("Ana", "uncanny-reflexes"))
    play(Strike("Ogre", "Ana"), 7, 2)
    assert play["Ana"].hp == 7


def test_no_debility_sways_a_roll_in_battle_joy(heavy):
    play = heavy("battle-joy")
    play(Debility("Ana", "weakened"))
    assert play.roll(Roll("Ana", "str"), 6, 3, 3) == (6, "miss")
    play(State("Ana", "battle-joy"))
    assert play.roll(Roll("Ana", "str"), 6, 3) == (9, "weak")
    assert "Battle Joy sets weakened aside" in play.story


@pytest.mark.parametrize(("faces", "hp", "asked"), [((4, 5, 3), 9, []), ((3, 3), 6, []), ((2, 3), 6, ["debility"])])
def test_leaving_battle_joy_is_con_for_1d4_hp_or_a_debility_and_never_xp(heavy, faces, hp, asked):
    play = heavy("battle-joy")
    play(Set("Ana", hp=6, stats={"con": 1}))
    play(Pool("Ana", "xp", set=0))
    play(State("Ana", "battle-joy"))
    play(State("Ana", "battle-joy", off=True), *faces)
    assert (play["Ana"].hp, play.asked("Ana"), play["Ana"].pools["xp"]) == (hp, asked, 0)


def test_a_debility_sways_the_roll_that_ends_battle_joy_and_the_fallen_make_none(heavy):
    play = heavy("battle-joy")
    play(Debility("Ana", "miserable"))
    play(State("Ana", "battle-joy"))
    assert play.roll(State("Ana", "battle-joy", off=True), 6, 4, 4) == (8, "weak")
    play(State("Ana", "battle-joy"))
    play.fell("Ana")
    play(State("Ana", "battle-joy", off=True))
    assert play.state("Ana") == ("dying", 0)


def test_a_scenes_end_offers_to_end_battle_joy(heavy):
    play = heavy("battle-joy")
    play(State("Ana", "battle-joy"))
    play(Scene())
    assert "winded" in play.follow("End Battle Joy", *WEAK)


def test_a_berserkers_melee_hits_all_around_only_in_battle_joy(heavy):
    play = heavy("battle-joy", "berserker")
    assert "Berserker" not in play(Strike("Ana", "Ogre"), 1)
    play(State("Ana", "battle-joy"))
    assert "Berserker" not in play(Strike("Ana", "Ogre", "bow"), 1)
    assert "Berserker" in play(Clash("Ana", "Ogre", also=("Wolf",)), *WEAK, 3, 4)
    assert play.foes == {"Ogre": 25, "Wolf": 2}


@pytest.mark.parametrize("move", ["unfettered", "mighty-thews", "overchannel"])
def test_a_move_that_costs_a_debility_needs_one_left_to_mark(heavy, move):
    play = heavy(move)
    for debility in ("dazed", "weakened", "miserable"):
        play(Use("Ana", move))
        play.choose("Ana", debility)
    assert len(play["Ana"].debilities) == 3
    play.refuses(Use("Ana", move), saying="none left to mark")


def test_a_move_with_no_button_says_how_it_works(heavy):
    heavy("guardian").refuses(Use("Ana", "guardian"), saying="Defend holds 1 more")


def test_a_debility_that_is_still_owed_cannot_pay_for_another_feat(play):
    play(Set("Ana", moves=("mighty-thews",)))
    for _ in range(3):
        play(Use("Ana", "mighty-thews"))
    play.refuses(Use("Ana", "mighty-thews"), saying="none left to mark")
