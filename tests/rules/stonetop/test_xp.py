"""End of Session, and Burning Brightly."""

import pytest

from deathsdoor.moves import Add, Boost, Clash, Damage, Die, EndSession, Foe, Pool, Roll, Set, Strike, Undo
from tests.rules.sitting import MISS, WEAK


@pytest.fixture
def party(play):
    play(Add("Rhonwen", "heavy", pools=True, pronouns="she"))
    play(Add("Tam", "fox", pools=True, level=2))
    play(Add("Dog", max_hp=6, follower_of="Tam"))
    return play


def xp(play):
    return {name: play[name].pools.get("xp") for name in ("Rhonwen", "Tam", "Dog")}


def burn(name="Tam", **more):
    return Boost(name, use="burn-brightly", **more)


def test_a_character_is_level_1_unless_it_is_stated(party):
    assert (party["Rhonwen"].level, party["Tam"].level) == (1, 2)
    assert "level 1 → 6" in party(Set("Rhonwen", level=6))
    party.refuses(Set("Rhonwen", level=0), saying="1")
    party.refuses(Set("Dog", level=2), saying="followers have no levels")


def test_everyone_marks_xp_for_each_yes_and_up_to_two_of_their_own(party):
    told = party(EndSession(3, mark=("Rhonwen", "rhon", "Tam")))
    assert xp(party) == {"Rhonwen": 5, "Tam": 4, "Dog": None}
    assert told.startswith("End of Session") and "Rhonwen marks 5 XP, with 2 of her own: 5 in all." in told
    assert party.asked("Tam") == []
    party(Undo())
    assert xp(party) == {"Rhonwen": 0, "Tam": 0, "Dog": None}


def test_xp_that_is_kept_on_paper_is_told_and_not_counted(party):
    assert "Ana marks 2 XP." in party(EndSession(2))
    assert "xp" not in party["Ana"].pools


@pytest.mark.parametrize(
    ("move", "saying"),
    [
        (EndSession(5), "4"),
        (EndSession(1, mark=("Tam",) * 3), "only 2 questions"),
        (EndSession(1, mark=("Dog",)), "a follower"),
        (EndSession(3, did=("lore",)), "names 1 question"),
        (EndSession(did=("treasure",)), "treasure"),
    ],
)
def test_a_session_gives_no_more_than_its_questions(party, move, saying):
    party.refuses(move, saying=saying)


def test_the_story_says_which_questions_were_a_yes(party):
    assert "yes to 2 of its 4 questions. We found out" in party(EndSession(did=("lore", "village", "Lore")))


@pytest.mark.parametrize(("answer", "more"), [("both", 2), ("instinct", 1), ("relationship", 1), ("neither", 0)])
def test_each_player_can_be_asked_their_own_two_questions(party, answer, more):
    party(EndSession(1, ask_players=True))
    assert (party.asked("Tam"), party.asked("Dog")) == (["end-of-session"], [])
    party.choose("Tam", answer)
    assert xp(party)["Tam"] == 1 + more


def test_those_away_mark_nothing_unless_the_gm_says_so(party):
    party(Set("Tam", away=True))
    assert "Tam was away" in party(EndSession(2, ask_players=True))
    assert (xp(party)["Tam"], party.asked("Tam")) == (0, [])
    party(EndSession(2, away_too=True))
    party(EndSession(2, mark=("Tam",)))
    assert xp(party)["Tam"] == 5


def test_the_dead_mark_nothing(party):
    party(Damage("Tam", "99"))
    party(Die("Tam"))
    assert "Tam" not in party(EndSession(4))


def test_burning_brightly_needs_the_xp_for_a_level(party):
    party(Pool("Tam", "xp", set=9))
    party(Roll("Tam", "str"), 4, 5)
    party.refuses(burn(), saying="needs the 10 XP for a level")
    party(Pool("Tam", "xp", set=10))
    party(Roll("Tam", "str"), 4, 5)
    assert party.roll(burn()) == (10, "strong")
    assert xp(party)["Tam"] == 8


def test_the_xp_from_a_miss_does_not_count_towards_burning_on_it(party):
    party(Pool("Tam", "xp", set=9))
    party(Roll("Tam", "str"), *MISS)
    party.refuses(burn(), saying="had 9 when the dice fell")


def test_a_driven_hero_needs_only_the_2_xp(party):
    party(Add("Cai", "would-be-hero", moves=("driven",)))
    party(Pool("Cai", "xp", set=2))
    party(Roll("Cai", "str"), *MISS)
    assert party.roll(burn("Cai")) == (7, "weak")


@pytest.fixture
def fight(party):
    party(Pool("Tam", "xp", set=12))
    party(Foe("Ogre", 2, hp=20, attacks=("fists d6",)))
    return party


def test_burning_brightly_adds_1_to_damage_just_rolled_and_only_once(fight):
    fight(Roll("Tam", "str"), *WEAK)
    fight(Strike("Tam", "Ogre 1"), 4)
    assert "Tam's damage is boosted" in fight(burn())
    assert (fight.foes["Ogre 1"], xp(fight)["Tam"]) == (15, 10)
    fight.refuses(burn(), saying="only once")
    fight(Undo())
    assert (fight.foes["Ogre 1"], xp(fight)["Tam"]) == (16, 12)


def test_a_clash_and_its_damage_are_two_rolls_and_each_can_be_burnt_on(fight):
    fight(Clash("Tam", "Ogre 1"), *WEAK, 4)
    fight(burn(damage=True))
    assert fight.roll(burn()) == (8, "weak")
    assert (fight.foes["Ogre 1"], xp(fight)["Tam"]) == (15, 8)


def test_damage_that_waited_for_a_choice_can_be_burnt_on(fight):
    fight(Clash("Tam", "Ogre 1"), 6, 6)
    fight.choose("Tam", fight.options("Tam")[0], faces=(4,))
    fight(burn())
    assert fight.foes["Ogre 1"] == 15


def test_of_several_damage_rolls_only_the_first_is_boosted(fight):
    fight(Strike("Tam", "Ogre 1", also=("Ogre 2",)), 4, 4)
    fight(burn())
    assert fight.foes == {"Ogre 1": 15, "Ogre 2": 16}


def test_nobody_burns_on_damage_that_they_did_not_roll(fight):
    fight(Strike("Ogre 1", "Tam"), 3)
    fight(Strike("Dog", "Ogre 1"), 3)
    fight.refuses(burn(damage=True), saying="no damage roll")


def test_damage_has_no_tier_to_raise(fight):
    fight(Strike("Tam", "Ogre 1"), 4)
    fight.refuses(Boost("Tam", tier=True, damage=True), saying="no tier")
