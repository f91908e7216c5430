import pytest

from deathsdoor.games.stonetop.fights.arms import ARMS, common_arm
from deathsdoor.moves import Add, Foe, LetFly, Restock, Strike
from tests.rules.sitting import WEAK


@pytest.fixture
def fight(play):
    play(Foe("Ogre", hp=60, attacks=("fists d6",)))
    return play


def shoot_ammo_away(play, name, weapon="bow"):
    play(LetFly(name, "Ogre", weapon=weapon), *WEAK)
    play.choose(name, "ammo", faces=(1,))


@pytest.mark.parametrize("name", ARMS)
def test_every_listed_arm_strikes_with_all_of_its_tags_understood(fight, name):
    assert common_arm(name).name == name
    assert "changed nothing" not in fight(Strike("Ana", "Ogre", name), 3)
    assert fight.foes["Ogre"] in (56, 57)


@pytest.mark.parametrize(
    ("typed", "arm"),
    [
        ("Iron Spear", "spear (close, thrown, iron, x piercing)"),
        ("steel spear", "steel spear (close, thrown, iron, x piercing)"),
        ("Spear, bronze", "bronze spear (close, thrown, bronze)"),
        ("battle axe", "battleaxe (close, messy, iron)"),
        ("javelin", "javelins (thrown, all out, iron, +1 damage, x piercing)"),
        ("dagger", "dagger (hand, iron)"),
        ("flail", "flail (close, forceful, iron)"),
        ("wooden mallet", "wooden mallet (hand, wood)"),
        ("Silver alloy dagger", "silver-alloy dagger (hand, silver)"),
        ("village sword", "village sword (close, iron, +1 damage, x piercing)"),
    ],
)
def test_an_arm_is_known_by_its_name_and_what_it_is_made_of(typed, arm):
    assert str(common_arm(typed)) == arm


@pytest.mark.parametrize("typed", ["long", "sword of dawn", "iron", "iron bronze spear", ""])
def test_only_a_whole_name_is_a_common_arm(typed):
    assert common_arm(typed) is None


@pytest.mark.parametrize(("arm", "left"), [("dagger", 15), ("steel spear", 15), ("bronze spear", 19)])
def test_steel_is_iron_and_bronze_is_not(play, arm, left):
    play(Foe("Sprite", hp=20, armor="4, 0 vs. iron"))
    play(Strike("Ana", "Sprite", arm), 5)
    assert play.foes == {"Sprite": left}


def test_naphtha_is_fire(play):
    play(Foe("Fire drake"))
    before = play.foes
    play(Strike("Ana", "Fire drake", "naphtha"), 8)
    assert play.foes == before


def test_a_mancatcher_rolls_one_die_size_smaller(fight):
    fight(Add("Cai", "heavy", weapons=("mancatcher",)))
    assert "d8 rolled 8" in fight(Strike("Cai", "Ogre"), 8)


def test_a_weapon_is_picked_by_a_tag_when_no_name_fits(fight):
    fight(Add("Cai", "fox", weapons=("knife", "Grandmother (close, silver, +2 damage)")))
    fight(Strike("Cai", "Ogre", "silver"), 3)
    assert fight.foes == {"Ogre": 55}


def test_a_weapon_with_three_ammo_statuses_marks_each_in_turn(fight):
    fight(Add("Cai", "fox", weapons=("thunder rod (far, plenty left, low ammo, all out)",)))
    for status in ("plenty left", "low ammo", "all out"):
        shoot_ammo_away(fight, "Cai", "rod")
        assert fight["Cai"].ammo == {"thunder rod": status}


def test_a_bow_runs_down_any_extra_arrows_before_its_own(fight):
    fight(Add("Cai", "fox", weapons=("extra arrows", "composite bow")))
    for _ in range(4):
        shoot_ammo_away(fight, "Cai")
    assert fight["Cai"].ammo == {"extra arrows": "all out", "composite bow": "low ammo"}
    shoot_ammo_away(fight, "Cai")
    fight.refuses(Strike("Cai", "Ogre"), saying="composite bow is all out")


def test_a_crew_shares_its_ammo_and_each_member_restocks(fight):
    fight(Add("Crew", max_hp=6, follower_of="Ana", count=3, weapons=("bow",)))
    shoot_ammo_away(fight, "Crew 2")
    crew = [f"Crew {n}" for n in (1, 2, 3)]
    assert [fight[name].ammo for name in crew] == [{"bow": "low ammo"}] * 3
    fight(Restock("Crew"))
    assert [(fight[name].supplies, fight[name].ammo) for name in crew] == [(4, {})] * 3
