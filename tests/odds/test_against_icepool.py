from hypothesis import assume, given, settings
from hypothesis import strategies as st

from deathsdoor import moves, odds
from tests.odds import models
from tests.odds.parties import ADVENTUM, STONETOP, adventum_campaigns, attacks, some_of, stonetop_campaigns

SWAYS = {"adv": st.booleans(), "dis": st.booleans()}
STONETOP_ROLLS = st.builds(
    moves.Roll, st.just("Ash"), st.sampled_from([*STONETOP.stats, "nothing"]), bonus=st.integers(0, 2), **SWAYS
)
ADVENTUM_ROLLS = st.builds(
    moves.Roll,
    st.just("Ash"),
    st.sampled_from(ADVENTUM.stats),
    bonus=st.integers(-3, 12),
    difficulty=st.sampled_from(["", "basic", "impossible", "-3"]),
    tags=some_of("animals", "social") | st.just(("feared", "defending", "deadly")),
    **SWAYS,
)
DOORS = st.builds(moves.Door, st.just("Ash"), **SWAYS)


def same(ours, model):
    return ours == models.chances(model) and sum(ours.values()) == 1


@given(stonetop_campaigns(conditions=["up"]), STONETOP_ROLLS)
def test_a_stonetop_roll_has_the_models_odds(campaign, move):
    assert same(odds.outcomes(STONETOP, campaign, move), models.stonetop_roll(campaign.characters[-1], move))


@given(stonetop_campaigns(), DOORS)
def test_stonetops_door_has_the_models_odds(campaign, move):
    ash = campaign.characters[-1]
    assume(not ash.insert or ash.insert.kind != "ghost")
    good, bad = models.waiting_for_a_roll(ash)
    model = models.stonetop_door(ash, good or move.adv, bad or move.dis, "miserable" in ash.debilities, ash.circles)
    assert same(odds.outcomes(STONETOP, campaign, move), model)


@settings(max_examples=300)
@given(stonetop_campaigns(), attacks(STONETOP), st.integers(1, 9))
def test_a_stonetop_fight_has_the_models_odds(campaign, attack, hits):
    model = models.stonetop_fight(campaign.characters[-1], attack, hits)
    assert same(odds.forecast(STONETOP, campaign, attack, hits).after(hits), model)


@given(adventum_campaigns(conditions=["up", "dying"]), ADVENTUM_ROLLS)
def test_an_adventum_roll_has_the_models_odds(campaign, move):
    model = models.adventum_roll(campaign.characters[-1], campaign.house_rules, move)
    assert same(odds.outcomes(ADVENTUM, campaign, move), model)


@given(adventum_campaigns(), DOORS)
def test_adventums_door_has_the_models_odds(campaign, move):
    model = models.adventum_tiers(0, move.adv, move.dis or "unlucky" in campaign.characters[-1].held)
    assert same(odds.outcomes(ADVENTUM, campaign, move), model)


@given(adventum_campaigns(), attacks(ADVENTUM), st.integers(1, 9))
def test_an_adventum_fight_has_the_models_odds(campaign, attack, hits):
    model = models.adventum_fight(campaign.characters[-1], campaign.house_rules, attack, hits)
    assert same(odds.forecast(ADVENTUM, campaign, attack, hits).after(hits), model)
