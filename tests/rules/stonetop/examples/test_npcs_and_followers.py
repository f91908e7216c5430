"""The worked examples of Book I, NPCs and Followers, that have numbers. Each docstring cites its heading."""

import pytest

from deathsdoor.moves import Add, Aid, Damage, Fell, Foe, LetFly, Pool, Recover, Restock, Roll, Spend, Strike

CREW = [f"Crew {n}" for n in range(1, 7)]


@pytest.fixture
def crew(play):
    play(Add("Crew", max_hp=8, armor=1, follower_of="Ana", count=6, weapons=("hatchet", "bow")))
    return play


def test_two_of_a_crew_shoot_for_one_more_and_run_the_crews_arrows_low(crew):
    """Order Followers."""
    crew(Foe("Giant", hp=20))
    assert crew.roll(LetFly("Crew", "Giant", bonus=1, attackers=2, ignore=("together",)), 3, 3) == (7, "weak")
    crew.choose("Crew", "ammo", faces=(4,))
    assert (crew.foes, crew["Crew 6"].ammo) == ({"Giant": 15}, {"bow": "low ammo"})


def test_a_follower_with_a_fitting_tag_rolls_one_more_and_their_miss_is_the_leaders_xp(play):
    """Order Followers."""
    play.add("Lad", max_hp=6, follower_of="Ana")
    assert play.roll(Roll("Lad", "wis", bonus=1), 2, 2) == (5, "miss")
    assert "Ana marks 1 XP" in play.story


def test_followers_who_are_consulted_aid_their_leaders_roll(play):
    """Order Followers."""
    play.add("Elder", max_hp=6, follower_of="Ana")
    play(Aid("Elder", "Ana"))
    assert play.roll(Roll("Ana", "int"), 6, 1, 6) == (12, "strong")


def test_paying_a_followers_cost_gives_one_loyalty_to_spend(play):
    """Loyalty."""
    play.add("Mare", max_hp=10, follower_of="Ana")
    play(Pool("Mare", "loyalty", add=1))
    play(Spend("Mare", "loyalty", on="keeping calm"))
    play.refuses(Spend("Mare", "loyalty"), saying="Loyalty")


def test_a_group_rolls_once_and_a_member_can_roll_alone(crew):
    """Group followers."""
    assert crew.roll(Roll("Crew", "dex", bonus=1), 3, 3) == (7, "weak")
    assert crew.roll(Roll("Crew 4", "dex", bonus=1), 5, 5) == (11, "strong")


def test_loyalty_that_is_spent_on_one_member_is_gone_for_all(crew):
    """Group followers."""
    crew(Pool("Crew", "loyalty", set=1))
    crew(Spend("Crew 4", "loyalty"))
    crew.refuses(Spend("Crew", "loyalty"), saying="Loyalty")


def test_damage_to_a_whole_group_is_rolled_for_each_member(crew):
    """Group followers."""
    crew(Damage("Crew", "d8"), 1, 4, 5, 5, 6, 8)
    assert [crew[name].hp for name in CREW] == [8, 5, 4, 4, 3, 1]


def test_five_members_bring_twenty_uses_and_eight_who_recover_leave_twelve(crew):
    """Group followers."""
    crew(Fell("Crew 6"))
    crew.choose("Crew 6", "dead")
    crew(Restock("Crew"))
    assert sum(crew[name].supplies for name in CREW) == 20
    party = ["Ana", "Bram", "Cai", "Dee"]
    crew.add("Cai")
    crew.add("Dee")
    for name in (*party, *CREW[:4]):
        crew(Damage(name, "3"))
    crew(Recover(tuple(party), paid_by="Crew 5"))
    crew(Recover(("Crew",)))
    assert sum(crew[name].supplies for name in CREW) == 12


def test_an_able_bodied_follower_who_can_defend_himself_deals_a_d6(play):
    """Creating followers: 3. Hit points, 4. Armor and 5. Damage."""
    play.add("Lad", max_hp=6, follower_of="Ana", weapons=("knife", "bow"))
    play(Foe("Boar", hp=10))
    assert "d6 rolled 6" in play(Strike("Lad", "Boar"), 6)
    assert (play["Lad"].hp, play["Lad"].armor) == (6, 0)
