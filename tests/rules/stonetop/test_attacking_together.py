from fractions import Fraction

import pytest

from deathsdoor import Refused, odds
from deathsdoor.moves import Add, Boost, Choose, Clash, Fell, Foe, LetFly, Strike
from tests.rules.sitting import MISS, STRONG, WEAK

CREW = [f"Crew {n}" for n in range(1, 7)]
EVEN = {"ignore": ("together",)}
"""A roll with no advantage for attacking together."""


@pytest.fixture
def crew(play):
    play(Add("Crew", max_hp=6, follower_of="Ana", count=6, weapons=("spear", "bow")))
    play(Foe("Thug", hp=30, attacks=("knife d8", "sweep d4 (area)")))
    return play


def crew_hp(play):
    return [play[name].hp for name in CREW]


def crinwin(play, count):
    play(Foe("Crinwin", count))
    return {"foe": "Crinwin 1", "also": tuple(f"Crinwin {n}" for n in range(2, count + 1))}


def test_one_foe_answers_a_crews_clash_on_one_member(crew):
    crew(Clash("Crew", "Thug", **EVEN), *MISS)
    assert crew.choice("Crew").options[0].on == "Crew 1"
    crew.choose("Crew", "knife", faces=(5,))
    assert crew_hp(crew) == [1, 6, 6, 6, 6, 6]


def test_four_foes_answer_with_a_plain_die_on_each_of_four(crew):
    crew(Clash("Crew", **crinwin(crew, 4)), *MISS)
    crew.choose("Crew", "claws", faces=(1, 2, 3, 4))
    assert crew_hp(crew) == [5, 4, 3, 2, 6, 6]


def test_more_foes_than_members_add_one_for_each_past_a_members_first(crew):
    crew(Clash("Crew", **crinwin(crew, 5), attackers=2), *MISS)
    crew.choose("Crew", "claws", faces=(1, 1))
    assert crew_hp(crew) == [3, 4, 6, 6, 6, 6]


def test_an_area_attack_answers_all_who_took_part(crew):
    crew(Clash("Crew", "Thug", attackers=3, **EVEN), *MISS)
    crew.choose("Crew", "sweep", faces=(1, 2, 3))
    assert crew_hp(crew) == [5, 4, 3, 6, 6, 6]


def test_the_gm_can_aim_the_answer_at_any_member_or_the_whole_crew(crew):
    crew(Clash("Crew", "Thug", attackers=2, **EVEN), *MISS)
    crew.refuses(Choose("Crew", ("knife",), on=("Bram",)), saying="can't fall on Bram")
    crew(Choose("Crew", ("knife",), on=("Crew 5",)), 2)
    crew(Clash("Crew", "Thug", **EVEN), *MISS)
    crew(Choose("Crew", ("knife",), on=("Crew",)), 1, 1, 1, 1, 1, 1)
    assert crew_hp(crew) == [5, 5, 5, 5, 3, 5]


def test_an_answer_to_someone_alone_is_aimed_at_nobody_else(crew):
    crew(Clash("Ana", "Thug"), *MISS)
    assert crew.choice("Ana").among == ()
    crew.refuses(Choose("Ana", ("knife",), on=("Bram",)), saying="nobody else")


def test_foes_of_another_kind_strike_their_own_target_with_their_own_attack(crew):
    crew(Foe("Hound", hp=5, attacks=("bite d4+2",)))
    crew(Clash("Crew", "Thug", also=("Hound",), **EVEN), *MISS)
    assert crew.options("Crew") == ["knife", "sweep", "bite", "story"]
    crew.choose("Crew", "knife", faces=(1, 1))
    assert crew_hp(crew) == [5, 3, 6, 6, 6, 6]


@pytest.mark.parametrize("command", [Clash, LetFly])
@pytest.mark.parametrize(
    ("who", "together", "bonus"),
    [
        ("Crew", {}, 5),
        ("Crew", {"attackers": 2}, 1),
        ("Ana", {"attackers": 3}, 2),
        ("Ana", {"joined_by": ("Bram",)}, 1),
        ("Ana", {"joined_by": ("Bram", "Crew")}, 7),
        ("Ana", {"joined_by": ("Crew", "Crew 2", "Ana")}, 6),
    ],
)
def test_each_attacker_past_the_first_adds_one_and_together_they_aid_the_roll(crew, command, who, together, bonus):
    faces = (1, *STRONG) if command is Clash else (1, *STRONG, 2)
    assert crew.roll(command(who, "Thug", **together), *faces) == (10, "strong")
    if command is Clash:
        crew.choose(who, "avoid", faces=(2,))
    assert crew.foes == {"Thug": 30 - 2 - bonus}


def test_one_of_a_crew_adds_nothing(crew):
    crew(Clash("Crew", "Thug", attackers=1), *WEAK, 2)
    crew(Strike("Crew 3", "Thug"), 2)
    assert crew.foes == {"Thug": 26}


def test_the_best_damage_is_rolled_with_the_tags_of_all(play):
    play(Add("Cai", "heavy", weapons=("maul",)))
    play(Add("Dee", "seeker", weapons=("bronze spear (close, 1 piercing)",)))
    play(Foe("Wight", hp=30, armor="4, 2 vs. bronze"))
    assert "d10 rolled 9" in play(Strike("Dee", "Wight", joined_by=("Cai",)), 9)
    assert play.foes == {"Wight": 30 - (9 + 1 - 1)}


def test_foes_who_join_a_strike_pool_their_tags(play):
    play.add("Cai", armor=2)
    play(Foe("Tree", hp=9, attacks=("boughs d8+3 (forceful)",)))
    play(Foe("Thorn", 2, hp=3, attacks=("barbs d6 (1 piercing)",)))
    play(Strike("Tree", "Cai", joined_by=("Thorn 1", "Thorn 2")), 1)
    assert play["Cai"].hp == 16 - (1 + 3 + 2 - 1)


def test_only_those_who_are_fit_and_on_the_same_side_can_join(crew):
    crew.refuses(Clash("Ana", "Thug", joined_by=("Thug",)), saying="is a foe")
    crew.refuses(Strike("Thug", "Ana", joined_by=("Bram",)), saying="one of the party")
    crew.refuses(Strike("Ana", "Bram", joined_by=("Bram",)), saying="both the attacker and a target")
    crew.refuses(Clash("Ana", "Thug", joined_by=("Bram", "Crew"), attackers=2), saying="3 are named")
    crew(Fell("Bram"))
    crew.refuses(Clash("Ana", "Thug", joined_by=("Bram",)), saying="Bram is dying")


def test_a_horde_that_falls_answers_with_the_numbers_that_it_began_with(crew):
    crew(Foe("Rat", 20, hp=1, attacks=("bite d6",), as_one=True))
    crew(Clash("Crew", "Rat"), *WEAK, 6)
    assert crew.foes["Rat"] == 0
    crew(Choose("Crew", ("bite",), on=("Crew 2",)), 1)
    assert crew_hp(crew) == [6, 3, 6, 6, 6, 6]


def test_a_boost_keeps_the_gms_pick_of_who_is_hit(crew):
    crew(Clash("Crew", "Thug", **EVEN), *MISS)
    crew(Choose("Crew", ("knife",), on=("Crew 4",)), 2)
    crew(Boost("Crew"), 3)
    assert (crew_hp(crew), crew.foes) == ([6, 6, 6, 4, 6, 6], {"Thug": 22})


def test_the_odds_count_those_who_join_in_as_play_does(crew):
    crew(Foe("Boar", hp=6))
    view = crew.view
    assert odds.drop_chance(view.game, view.campaign, Strike("Ana", "Boar", joined_by=("Bram",))) == Fraction(2, 6)
    assert odds.drop_chance(view.game, view.campaign, Strike("Crew", "Boar", attackers=3)) == Fraction(3, 6)
    assert odds.outcomes(view.game, view.campaign, Clash("Crew", "Boar"))["strong"] == Fraction(77, 216)
    with pytest.raises(Refused, match="one against one"):
        odds.duel(view.game, view.campaign, Clash("Ana", "Thug", joined_by=("Bram",)), 1)
