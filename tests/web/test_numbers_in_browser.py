"""Boosts, bills and forecasts, by tapping in Chromium."""

from deathsdoor import Campaign, moves
from deathsdoor.table.table import Table
from tests.web.hosting import LAPTOP
from tests.web.test_phone_in_browser import seated


def test_a_player_can_burn_brightly_after_the_gm_has_answered_their_miss(evening):
    phone = seated(evening, "stonetop", "Maelis")
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Set("Maelis", stats={"str": 0}, armor=0))
        campaign.play(moves.Pool("Maelis", "XP", set=8))
        campaign.play(moves.Foe("Wolf", hp=30, attacks=("bite d8",)))
        before = campaign.show().character("Maelis").hp
        phone.pick("Clash")
        phone.tap("Wolf")
        phone.roll(3, 3)
        phone.sees("a miss", "#news")
        campaign.play(moves.Choose("Maelis", ("bite",)), faces=[5])
        phone.sees("Maelis takes 5", "#news")
        phone.tap("Burn Brightly")
        phone.roll(4)
        phone.sees("The GM's answer stands.", "#news")
        shown = campaign.show()
        assert (shown.character("Maelis").hp, shown.foes[0].hp < 30) == (before - 5, True)


def test_the_gm_sees_a_journeys_range_and_a_forecast_that_matches_the_tile(evening):
    Table.create(evening.path, "Thaw", "stonetop").close()
    evening.kill()
    evening.start(0)
    gm = evening.screen(evening.gm, LAPTOP)
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Add("Rhian", "marshal", moves=("on-the-hoof",), supplies=12))
        campaign.play(moves.Add("Crew", follower_of="Rhian", max_hp=6, count=6))
        campaign.play(moves.Foe("Cutthroats", 20, as_one=True, hp=3, attacks=("knives d8",)))
        gm.pick("knives")
        gm.sees("63%")
        gm.tap("Forecast")
        gm.sees("63%", "dialog[open]")
        gm.close_dialog()
        gm.tap("Rest or travel")
        gm.tap("Travel", "dialog[open]")
        gm.type("Days", "2")
        gm.sees("food for 2 to 12 days", "#bill")
        gm.tap("Travel")
        gm.sees("It is day 3")
