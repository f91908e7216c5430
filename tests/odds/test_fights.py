from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from deathsdoor import Refused, moves, odds
from deathsdoor.games.stonetop.state import Insert
from deathsdoor.odds.bout import Bout, repeated
from deathsdoor.odds.chain import Chain
from deathsdoor.odds.fight import forecasts
from deathsdoor.odds.limits import HITS, Work
from tests.odds.parties import ADVENTUM, STONETOP, changed, played

ASH, HEAVY = moves.Add("Ash", max_hp=10), moves.Add("Ash", playbook="heavy")
FELL, DOOR = moves.Damage("Ash", "99"), moves.Door("Ash")
ONE_DOOR = {"up": F(1, 6), "out": F(5, 12), "doomed": F(5, 12)}


def test_a_longer_forecast_holds_the_shorter_ones():
    state, blow = played(STONETOP, HEAVY), moves.Damage("Ash", "d12")
    long = odds.forecast(*state, blow, 8)
    assert [long.after(n) for n in range(1, 9)] == [odds.forecast(*state, blow, n).after(n) for n in range(1, 9)]
    assert long.blows_stood == sum(long.after(n)["up"] for n in range(1, 9))


def test_the_dying_roll_before_the_first_blow():
    assert odds.forecast(*played(STONETOP, ASH, FELL), FELL, 1).after(0) == ONE_DOOR


def test_blows_go_on_while_a_mark_waits():
    assert odds.forecast(*played(STONETOP, ASH, FELL, (DOOR, 6, 6)), FELL, 1).after(1) == ONE_DOOR


def test_blows_go_on_around_a_choice_from_before_the_fight():
    state = played(STONETOP, ASH, moves.Wound("Ash", "a lost hand", permanent=True), moves.Convalesce())
    assert state[1].characters[0].owes("injury")
    assert odds.forecast(*state, FELL, 1).after(1) == ONE_DOOR


def test_a_waiting_choice_is_answered_by_the_policy():
    assert odds.forecast(*played(STONETOP, HEAVY, FELL, (DOOR, 4, 4)), FELL, 1).after(0) == {"up": 1}
    assert odds.forecast(*played(ADVENTUM, ASH, FELL, (DOOR, 9)), FELL, 1).after(1)["up"] == F(7, 10)


def test_the_out_and_the_doomed_stay_as_they_are():
    assert odds.forecast(*played(STONETOP, ASH, FELL, (DOOR, 4, 4)), FELL, 3).after(3) == {"out": 1}
    doomed = odds.forecast(*played(STONETOP, ASH, FELL, (DOOR, 1, 1)), FELL, 3)
    assert (doomed.after(3), doomed.blows_stood, doomed.caveat) == ({"doomed": 1}, 0, "")


def test_any_other_choice_ends_the_fight_and_the_forecast_says_so():
    revenant = odds.forecast(*changed(played(STONETOP, ASH), insert=Insert("revenant")), FELL, 5)
    assert revenant.after(5) == {"up": F(7, 12), "dying": F(5, 12)}
    assert revenant.blows_stood == F(7, 12)
    assert "stops where Ash's Undying choice comes up" in revenant.caveat


@pytest.mark.parametrize(("game", "add", "situations"), [(STONETOP, ASH, 1), (STONETOP, HEAVY, 4), (ADVENTUM, ASH, 1)])
def test_visits_to_the_door_leave_no_new_situations(game, add, situations):
    _, campaign = played(game, add)
    chain = Chain(Bout(game, campaign, (campaign.characters[0], None), repeated(game, FELL)), 50, Work())
    assert len(chain.after_round) == situations


@pytest.mark.parametrize("dice", ["4d12+3", "+".join(["d6"] * 12), "d20"])
def test_four_hundred_blows_are_within_the_limits(dice):
    state = played(STONETOP, replace(HEAVY, max_hp=60, armor=3))
    assert sum(odds.forecast(*state, moves.Damage("Ash", dice, adv=True), 400).after(400).values()) == 1


@pytest.mark.parametrize(
    ("hp", "dice", "hits", "message"),
    [
        (10, "d6", 0, "from 1 to 1,000"),
        (10, "d6", HITS + 1, "from 1 to 1,000"),
        (10, "100d1000", 1, "fewer or smaller dice"),
        (10_000, "d100", HITS, "less HP"),
        (20, "100d6-340", HITS, "fewer hits"),
        (10, "d6 or so", 1, "Can't read"),
    ],
)
def test_too_much_work_is_refused_with_what_to_make_smaller(hp, dice, hits, message):
    with pytest.raises(Refused, match=message):
        odds.forecast(*played(STONETOP, replace(ASH, max_hp=hp)), moves.Damage("Ash", dice), hits)


def test_several_targets_share_one_limit():
    state = played(STONETOP, *(moves.Add(name, max_hp=500) for name in ("Ash", "Bo", "Cy", "Di")))
    blow = moves.Damage("Ash", "d1000", half=True, also=("Bo", "Cy", "Di"))
    assert odds.forecast(*state, blow, 1).name == "Ash"
    with pytest.raises(Refused, match="fewer characters"):
        forecasts(*state, blow, 1)


def test_a_blow_that_play_refuses_has_no_forecast():
    with pytest.raises(Refused, match="is dead"):
        odds.forecast(*played(STONETOP, ASH, FELL, moves.Die("Ash")), FELL, 1)
    with pytest.raises(Refused, match="lethal"):
        odds.forecast(*played(ADVENTUM, ASH), moves.Damage("Ash", "d6 (nonlethal)"), 1)
