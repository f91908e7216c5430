"""The party's forecast, beside known figures, the exact duel, and whole fights played through the engine."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from deathsdoor import Campaign, Refused, moves, odds
from deathsdoor.cli.main import deathsdoor
from deathsdoor.games.common.state import Band, Encounter
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.odds import Battle, Setup
from deathsdoor.odds.party import FEW_FIGHTS
from deathsdoor.odds.party_wording import summary, verdict
from tests.odds.parties import ADVENTUM, STONETOP, changed, played
from tests.odds.test_duels import IN_FORCE
from tests.odds.whole_fights import whole_fights

FOUR = (
    moves.Add("Ash", max_hp=20, armor=2, stats={"str": 2}, damage="d10"),
    moves.Add("Bo", max_hp=18, armor=1, stats={"str": 1}, damage="d8"),
    moves.Add("Cy", max_hp=16),
    moves.Add("Di", max_hp=18, armor=1),
)
BRUTE = moves.Foe("Brute", hp=16, armor="1", attacks=("maul d10+4 (1 piercing)",))
IMPS = moves.Foe("Imp", count=6, hp=3, armor="1", attacks=("claws d6",))
ARCHER = moves.Add("Eve", max_hp=8, stats={"dex": 2}, weapons=("iron bow",))
CREW = moves.Add("Crew", follower_of="Ash", max_hp=4, count=3)


def forecast(*steps, fights=FEW_FIGHTS, **setup):
    return Battle(*played(STONETOP, *steps), Setup(**setup)).forecast(fights)


def test_four_against_a_brute_and_six_imps_win_seven_times_in_ten():
    found = forecast(*FOUR, BRUTE, IMPS, fights=10_000)
    assert found[:4] == pytest.approx((0.71, 0.80, 0.58, 0.01), abs=0.015) and found.margin == 0.01
    assert sum(found.endings) == pytest.approx(1) and found.endings.not_won == pytest.approx(1 - found.won, abs=0.001)
    assert (verdict(found), summary(found, "the Door")) == (
        "Deadly",
        "The party wins 7 times in 10. Someone faces the Door 8 times in 10, and someone is doomed 6 times in 10.",
    )


@pytest.mark.parametrize("id", IN_FORCE)
def test_one_against_one_agrees_with_the_exact_duel_whatever_move_is_in_force(id):
    add = moves.Add("Ash", max_hp=8, stats={"str": 1, "dex": 2}, moves=(id,), weapons=("sword",))
    state = played(STONETOP, add, moves.Foe("Rat", hp=12, attacks=("bite d6",), tags=("large",)))
    state = changed(state, states=(id,) if TRAITS[id].when == "state" else ())
    exact = odds.duel(*state, moves.Clash("Ash", "Rat"), 50).after(50)
    found = Battle(*state, Setup()).forecast(5_000)
    assert (found.won, found.doomed) == pytest.approx((exact.get("won", 0), exact.get("doomed", 0)), abs=0.025)


def test_it_agrees_with_whole_fights_that_have_moves_an_archer_and_a_crew():
    heavy = moves.Add("Ash", playbook="heavy", hp=9, stats={"con": 1}, moves=("relentless", "nemesis"))
    marshal = moves.Add("Bo", playbook="marshal", hp=7, armor=1, stats={"str": 1})
    wolves = moves.Foe("Wolf", count=3, hp=8, armor="1", attacks=("bite d6+1",))
    state = played(STONETOP, marshal, heavy, replace(CREW, follower_of="Bo"), ARCHER, wolves, replace(IMPS, count=2))
    found, model = Battle(*state, Setup()).forecast(), whole_fights(state[1], 300, back=["Eve"])
    assert (found.won, found.door, found.doomed) == pytest.approx(
        (model["won"], model["door"], model["doomed"]), abs=0.08
    )
    for name, risk in found.characters.items():
        assert risk.door == pytest.approx(model[name, "door"], abs=0.08)
    for name, risk in (found.characters | found.followers).items():
        assert risk.hp_lost == pytest.approx(model[name, "hp_lost"], abs=0.7)


def test_a_grudge_counts_only_against_the_foe_that_earned_it():
    heavy = moves.Add("Ash", max_hp=9, damage="1", moves=("nemesis",))
    pair = heavy, moves.Foe("Ox", hp=6, attacks=("horn d4",)), moves.Foe("Boar", hp=6, attacks=("tusk d4",))
    fresh = forecast(*pair, fights=4_000)
    against = {
        name: forecast(*pair, (moves.Clash("Ash", name), 1, 1), moves.Remove("Boar"), fights=4_000)
        for name in ("Ox", "Boar")
    }
    assert against["Boar"] == forecast(*pair[:2], fights=4_000)
    assert fresh.won < against["Boar"].won < against["Ox"].won


def test_it_is_the_same_when_asked_again_and_never_certain():
    rout = FOUR[0], moves.Foe("Fly", hp=1)
    found = forecast(*rout)
    assert found == forecast(*rout) and found.margin == 0.05
    assert 0.99 < found.won < 1 and 0 < found.doomed <= found.door < 0.01 and found.characters["Ash"].door > 0


def test_an_archer_whose_dex_beats_their_str_hangs_back_unless_the_gm_says_otherwise():
    state = played(STONETOP, FOUR[0], ARCHER, replace(ARCHER, name="Fay", stats={"dex": 1, "str": 1}), IMPS)

    def back(**setup):
        return [each.name for each in Battle(*state, Setup(**setup)).lineup.fighters if each.hangs_back]

    assert (back(), back(back=("fay",)), back(back=())) == (["Eve"], ["Fay"], [])
    behind, in_front = (Battle(*state, Setup(back=names)).forecast(FEW_FIGHTS) for names in (None, ()))
    assert behind.characters["Eve"].door < in_front.characters["Eve"].door


def test_those_who_are_left_out_away_or_down_take_no_part():
    absent = moves.Set("Cy", away=True), moves.Damage("Di", "99")
    assert forecast(*FOUR, CREW, *absent, BRUTE, without=("Bo", "Crew")) == forecast(FOUR[0], BRUTE)


def test_a_followers_fall_is_no_visit_to_the_door():
    found = forecast(FOUR[0], CREW, BRUTE, without=("Ash",))
    assert found.door < 0.01 and found.followers["Crew"].down > 0.5 and not found.characters


def test_a_foe_uses_its_hardest_attack_unless_the_gm_picks_one():
    def against(*attacks, **setup):
        return forecast(FOUR[0], replace(BRUTE, attacks=attacks), **setup)

    both = "kick d8+1", "maul d8+1 (advantage)"
    assert against(*both) == against(both[1]) != against(both[0]) == against(*both, attacks=(("brute", "kick"),))


def test_arriving_foes_a_changed_count_and_foes_run_as_one_are_all_the_same_fight():
    scene = forecast(*FOUR, BRUTE, IMPS)
    assert forecast(*FOUR, BRUTE, arriving=(IMPS,)) == scene
    assert forecast(*FOUR, BRUTE, replace(IMPS, as_one=True)) == scene
    for count in 1, 9:
        assert forecast(*FOUR, BRUTE, replace(IMPS, count=count), counts=(("Imp", 6),)) == scene


def test_what_would_matter_most_is_the_worst_foe_fewer_and_full_hp():
    few = replace(IMPS, count=2)
    what_ifs = dict(Battle(*played(STONETOP, FOUR[0], moves.Damage("Ash", "9"), few, BRUTE), Setup()).what_ifs())
    assert what_ifs == {
        "Without Brute": forecast(FOUR[0], moves.Damage("Ash", "9"), few, fights=10_000),
        "The party at full HP": forecast(FOUR[0], few, BRUTE, fights=10_000),
    }


def test_a_fight_that_nobody_can_end_is_not_won():
    found = forecast(FOUR[0], moves.Foe("Wall", hp=9, armor="99"))
    assert found.won < 0.01 and found.door < 0.01


@pytest.mark.parametrize(
    ("steps", "saying"),
    [
        ([FOUR[0]], "No foe is standing"),
        ([BRUTE], "Nobody is up"),
        ([FOUR[0], replace(IMPS, count=5_000, as_one=True)], "at most 200 foes"),
        ([FOUR[0], *(replace(CREW, name=f"{name} crew", count=12) for name in "WXYZ"), BRUTE], "at most 40"),
        ([*(moves.Add(f"Hand {n}", max_hp=9) for n in range(9)), moves.Foe("Wall", hp=9, armor="99")], "400 attacks"),
        ([FOUR[0], replace(BRUTE, attacks=("maul 9d1000",))], "totals"),
    ],
)
def test_a_question_with_no_fight_or_past_a_limit_is_refused(steps, saying):
    with pytest.raises(Refused, match=saying):
        forecast(*steps)


def test_a_game_with_no_melee_move_has_no_forecast():
    with pytest.raises(Refused, match="no forecast for the party"):
        Battle(*played(ADVENTUM, moves.Add("Ash", max_hp=9)), Setup())


def test_the_command_line_and_the_library_agree_and_players_are_refused(tmp_path):
    with Campaign.new("Test", "stonetop", path := tmp_path / "test.deathsdoor") as campaign:
        for move in FOUR[0], FOUR[1], ARCHER, BRUTE, moves.Rule("foe-stats", "shown"):
            campaign.play(move)
        found = campaign.encounter_odds(back=["Ash"], without="Bo")
        with pytest.raises(Refused, match="Only the GM"):
            campaign.as_player("Ash").encounter_odds()
    asked = ["--campaign", str(path), "odds", "encounter", "--back", "ash", "--without", "bo"]
    printed = json.loads(CliRunner().invoke(deathsdoor, [*asked, "--json"]).output)
    assert [printed[figure] for figure in ("won", "door", "doomed", "margin")] == list(found[:4])
    assert printed["characters"] == {name: found.characters[name]._asdict() for name in ("Ash", "Eve")}
    shown = CliRunner().invoke(deathsdoor, asked).output
    assert summary(found, "Death's Door") in shown and "Hanging back: Ash." in shown and "within 1 point" in shown


def test_an_encounter_is_forecast_apart_from_the_foes_in_the_scene():
    game, campaign = played(STONETOP, *FOUR, BRUTE, IMPS)
    mill = Encounter(id=1, name="Mill", bands=(Band(campaign.foes[-1].kind, 6),))
    found = Battle(game, replace(campaign, encounters=(mill,)), Setup("mill")).forecast(FEW_FIGHTS)
    assert found == forecast(*FOUR, IMPS)
