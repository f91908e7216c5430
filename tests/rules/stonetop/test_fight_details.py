"""The corners of a fight: what is refused, what is told, and the rarer sums."""

import pytest

from deathsdoor.core import limits
from deathsdoor.moves import (
    Add,
    Boost,
    Clash,
    Damage,
    Defend,
    Door,
    Foe,
    LetFly,
    OwnMove,
    Pool,
    React,
    Roll,
    Set,
    Strike,
    Travel,
)
from deathsdoor.table.boosts import open_boosts
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def play(play):
    play(Foe("Ogre", hp=30, armor="1", attacks=("fists d10",)))
    return play


def test_foes_with_the_longest_name_still_have_room_for_a_number(play):
    play(Foe("x" * limits.NAME, 2, hp=3))
    assert all(len(name) <= limits.NAME for name in play.foes)


def test_a_foe_has_no_sheet_to_correct_and_no_moves_to_use(play):
    play.refuses(Set("Ogre", hp=3, supplies=2), saying="only a name, HP and armor")
    play.refuses(Strike("Ogre", "Ana", use=("payback",)), 1, saying="no moves")


def test_only_a_blow_that_would_have_hurt_can_be_let_through(play):
    play(Foe("Shade", block="HP 9; Armor 2 Damage chill d6 Special qualities harmed only by salt"))
    for blow in (Damage("Ogre", "5"), Damage("Shade", "2")):
        play(blow)
        assert play.offered == {}


@pytest.mark.parametrize(
    ("damage", "told", "left"), [("3", "1 falls, leaving 2.", 2), ("9", "2 fall, leaving 1.", 1), ("10", "is down.", 0)]
)
def test_one_of_many_is_left_for_as_long_as_they_have_hp(play, damage, told, left):
    play(Foe("Mob", 3, as_one=True, hp=10))
    play(Damage("Mob", damage))
    assert play.aloud.endswith(told)
    assert play.campaign.show().foes[-1].members == left


def test_a_plain_number_that_nothing_changed_is_told_with_its_tags_alone(play):
    assert play(Damage("Ana", "3", tags=("fire",))) == "Ana takes 3 (fire): 16 → 13 HP."


def test_a_damage_die_that_ignores_armor_does_so_with_any_weapon(play):
    play(Set("Ana", damage="d6 (ignores armor)", weapons=("knife",)))
    play(Strike("Ana", "Ogre"), 4)
    assert play.foes == {"Ogre": 26}


def test_those_who_are_down_make_no_attack_even_an_easy_one(play):
    play.fell("Ana")
    play.refuses(LetFly("Ana", "Ogre", easy=True), 1, saying="dying")


def test_someone_dying_before_a_blow_makes_no_reaction_to_it(play):
    play(Defend("Ana"), *STRONG)
    play.fell("Ana")
    play(Strike("Ogre", "Bram"), 4)
    assert "Halve it for Bram (1 Readiness)" not in play.reactions("Ana")


def test_let_fly_is_offered_with_the_first_weapon_that_has_ammo_left(play):
    play(Set("Ana", weapons=("javelins", "sling")))
    play(LetFly("Ana", "Ogre"), *WEAK)
    play.choose("Ana", "ammo", faces=(1,))
    view = play.view
    offers = {each.offer.label: each.offer for each in view.game.fighting.actions(view.campaign, view.find("Ana"))}
    assert offers["Let Fly"].move["weapon"] == "sling"


def test_a_foes_answer_is_assumed_to_be_its_first_attack(play):
    play(Clash("Ana", "Ogre"), *MISS)
    view = play.view
    assert view.game.book.questions["enemy-attack"].assume(view.find("Ana"), play.options("Ana")) == "fists"


def test_a_boost_says_what_it_adds_and_why(play):
    play(Roll("Ana", "nothing"), *MISS)
    assert "(+1, for Burn Brightly)" in play(Boost("Ana", use="burn-brightly"))
    assert "(+2, one tier up)" in play(Boost("Ana", by=2, tier=True))


@pytest.mark.parametrize(("faces", "offered"), [((3, 3), 1), ((3, 2), 0)])
def test_burn_brightly_is_offered_only_where_it_would_raise_the_tier(play, faces, offered):
    play(Roll("Ana", "nothing"), *faces)
    found = open_boosts(play.campaign._table.journal, play.view, play.view.find("Ana"))
    assert len(found.offers if found else ()) == offered


def test_the_rules_set_the_most_loyalty_and_the_dead_hold_no_pools(play):
    play(Add("Dog", max_hp=6, follower_of="Ana"))
    play.refuses(Pool("Dog", "loyalty", max=5), saying="The rules set")
    play(Set("Ana", condition="dead"))
    play.refuses(Pool("Ana", "luck", set=1), saying="dead")


def test_days_wait_for_someone_dying_to_roll(play):
    play.fell("Ana")
    assert play.refuses(Travel(1), saying="dying") == Door("Ana")


def test_an_own_move_can_raise_a_tier(play):
    play(OwnMove("Ana", "Luck", roll_tiers=1))
    assert play.roll(Roll("Ana", "nothing"), *MISS) == (6, "weak")


def test_an_own_move_that_only_bends_a_roll_is_no_reaction_to_a_blow_and_has_no_button(play):
    play(OwnMove("Ana", "Nudge", when="reaction", roll_bonus=2, roll_tiers=1))
    play(OwnMove("Ana", "Edge", when="offered", deals="d4"))
    play(Damage("Ana", "3"))
    play.refuses(React("Ana", "nudge"), saying="no blow")
    assert [offer.label for offer in play.cards("Ana")["Edge"].offers] == ["Change it", "Set its result"]
