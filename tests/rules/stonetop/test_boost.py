import pytest

from deathsdoor import Refused
from deathsdoor.moves import Aid, Boost, Clash, Damage, Door, Foe, Hold, OwnMove, Pool, Redo, Roll, Set, Strike, Undo
from tests.rules.sitting import MISS, STRONG, WEAK


def test_a_boost_redoes_the_roll_on_the_same_faces_and_says_why(play):
    play.door("Ana", *MISS)
    assert play.roll(Boost("Ana", why="Burn Brightly")) == (7, "weak")
    assert "for Burn Brightly" in play.story
    assert (play.last.rolls[0].faces, play.state("Ana"), play.asked("Ana")) == (MISS, ("out", 0), [])


def test_boosts_stack(play):
    play(Roll("Ana", "str"), 1, 2)
    assert play.roll(Boost("Ana", by=2)) == (5, "miss")
    assert play.roll(Boost("Ana", tier=True)) == (5, "weak")
    assert play.roll(Boost("Ana")) == (6, "weak")
    assert play.roll(Boost("Ana")) == (7, "strong")


def test_nothing_is_better_than_a_strong_hit(play):
    play(Roll("Ana", "str"), *STRONG)
    assert play.roll(Boost("Ana", tier=True)) == (10, "strong")


def test_what_was_held_and_aid_count_again_and_are_spent_once(play):
    play(Hold("Ana"))
    play(Aid("Bram", "Ana"))
    play.door("Ana", 1, 4, 5)
    assert play.roll(Boost("Ana")) == (10, "strong")
    assert (play["Ana"].held, play.asked("Ana"), play.asked("Bram")) == ((), ["mark"], ["exposure"])
    assert "a strong hit" in play.choice("Bram").prompt


def test_it_is_that_characters_latest_roll_whatever_others_have_done(play):
    play(Roll("Ana", "str"), *MISS)
    play(Roll("Ana", "str"), *WEAK)
    play(Roll("Bram", "str"), *STRONG)
    play(Damage("Bram", "3"))
    assert play.roll(Boost("Ana")) == (8, "weak")
    assert play["Bram"].hp == 13


def test_damage_dice_and_undone_rolls_cannot_be_boosted(play):
    play(Damage("Ana", "2d6"), *WEAK)
    play(Roll("Ana", "str"), *WEAK)
    play(Undo())
    play.refuses(Boost("Ana"), saying="no 2d6 roll")


def test_it_is_refused_where_undoing_the_roll_would_be(play):
    play.door("Ana", *MISS)
    play.choose("Ana", "ghost")
    play(play.refuses(Boost("Ana"), saying="must be undone first"))
    play(Boost("Ana"))
    assert play.state("Ana") == ("out", 0)


def test_undo_takes_back_one_boost_at_a_time(play):
    play.fell("Ana")
    states = []
    for move, faces in ((Door("Ana"), MISS), (Boost("Ana"), ()), (Boost("Ana", tier=True), ())):
        states.append(play.campaign.show())
        play(move, *faces)
    for state in reversed(states):
        play(Undo())
        assert play.campaign.show() == state
    play(Redo())
    assert play.roll(Boost("Ana")) == (7, "weak")


def test_a_boosted_clash_keeps_its_dice_and_rolls_only_what_the_new_tier_needs(play):
    play.add("Bo")
    play(Foe("Ogre", hp=30))
    play(Clash("Ana", "Ogre"), 3, 3)
    play(Strike("Bo", "Ogre"), 4)
    play.refuses(Boost("Ana"), saying="1d6 for the damage to Ogre")
    play(Boost("Ana"), 5)
    assert play.campaign.show().foes[0].hp == 21
    play(Boost("Ana"))
    assert (play.campaign.show().foes[0].hp, play.asked("Ana")) == (21, ["enemy-attack"])
    play(Boost("Ana", tier=True))
    assert (play.campaign.show().foes[0].hp, play.asked("Ana")) == (26, ["clash"])


def test_burn_brightly_is_the_players_costs_2_xp_and_counts_once(play):
    play(Pool("Ana", "xp", set=8))
    play(Roll("Ana", "nothing"), 3, 3)
    ana = play.campaign.as_player("Ana")
    with pytest.raises(Refused, match="Only the GM"):
        ana.play(Boost("Ana"))
    assert ana.play(Boost("Ana", use="burn")).rolls[0].tier == "weak"
    assert play["Ana"].pools == {"xp": 6}
    play.refuses(Boost("Ana", use="burn-brightly"), saying="only once")
    play(Boost("Ana", by=3))
    assert (play.last.rolls[0].total, play["Ana"].pools) == (10, {"xp": 6})


@pytest.mark.parametrize(
    ("option", "faces", "left"),
    [("avoid", (), 25), ("strike-hard", (2,), 23), ("avoid", (5,), 25), ("strike-hard", (5, 2), 23)],
)
def test_a_clash_boosted_to_strong_keeps_its_damage_die_which_may_also_be_typed_again(play, option, faces, left):
    play(Foe("Ogre", hp=30))
    play(Clash("Ana", "Ogre"), 4, 5, 5)
    play(Boost("Ana"))
    play(Boost("Ana"))
    play.choose("Ana", option, faces=faces)
    assert play.foes == {"Ogre": left}


def test_a_boost_that_costs_the_last_hp_still_betters_the_roll(play):
    play(OwnMove("Ana", "Blood price", when="reaction", hp_cost="d6", roll_tiers=1))
    play(Set("Ana", hp=2))
    play(Roll("Ana", "str"), *MISS)
    assert play.roll(Boost("Ana", use="blood-price"), 5)[1] == "weak"
    assert play.state("Ana") == ("dying", 0)
