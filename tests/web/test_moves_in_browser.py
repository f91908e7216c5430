"""Rolling moves by name, and Struggle as One, by tapping in Chromium."""

from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.hosting import LAPTOP
from tests.web.test_phone_in_browser import seated


def test_moves_are_buttons_with_odds_and_their_picks_and_holds_are_counted(evening):
    phone = seated(evening, "stonetop", "Maelis")
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Set("Maelis", moves=("silver-tongued", "heed-my-words", "warmth-of-the-sun")))
        phone.open("Moves")
        expect(phone.button("Roll +CHA")).to_contain_text("%")
        phone.check_access()
        phone.tap("Roll +CHA")
        phone.roll(6, 6)
        phone.sees("holds 3 Nerve")
        phone.tap("Seek Insight")
        phone.roll(6, 6)
        for question in ("What went on", "What comes next", "Who truly"):
            phone.pick(question)
        phone.tap("So be it")
        phone.open("Play")
        phone.tap("Acting on it")
        phone.open("Moves")
        phone.tap("Know Things")
        phone.roll(1, 6, 6)
        phone.sees("Know Things")
        phone.tap("Muster")
        phone.type("Add this much", "1")
        phone.tap("Roll", "dialog[open]")
        phone.roll(1, 1)
        phone.sees("+1 Population")


def test_the_gm_calls_a_struggle_and_a_player_rolls_and_is_saved(evening):
    phone = seated(evening, "stonetop", "Maelis")
    gm = evening.screen(evening.gm, LAPTOP)
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Pool("Maelis", "XP", set=0))
        gm.tap("Menu")
        gm.tap("More moves")
        gm.tap("Struggle as One")
        gm.type("The danger", "the mire")
        gm.tap("Struggle as One", "dialog[open]")
        phone.sees("The mire")
        phone.tap("CON", "#news")
        phone.roll(1, 1)
        phone.sees("Still to roll")
        campaign.play(moves.Make("Osric", "struggle", "str"), faces=(6, 6))
        phone.tap("Maelis is in a spot")
        phone.tap("Osric", "dialog[open]")
        phone.sees("out of the spot")
        assert campaign.show().character("Maelis").pools["xp"] == 0
