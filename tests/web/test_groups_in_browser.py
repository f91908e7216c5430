"""Fighting in numbers, in Chromium: who joins in, how many attack, and whom the foe's answer hits."""

import pytest
from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.hosting import LAPTOP


@pytest.fixture
def phone(evening):
    """Hywel's phone, with its own dice. He has a crew of four, and a friend."""
    with Campaign.new("Thaw", "stonetop", evening.path) as campaign:
        campaign.play(moves.Add("Hywel", "marshal", weapons=("spear",)))
        campaign.play(moves.Add("Nia", "fox", weapons=("knife",)))
        campaign.play(moves.Add("Crew", max_hp=6, follower_of="Hywel", count=4, weapons=("hatchet", "bow")))
    evening.kill()
    evening.start(0)
    phone = evening.screen(evening.players)
    phone.tap("Hywel")
    phone.tap("I roll my own")
    phone.tap("Dismiss", "#toast")
    with Campaign.open(evening.path) as phone.campaign:
        phone.play = phone.campaign.play
        yield phone


def hp(phone):
    shown = phone.campaign.show()
    return [each.hp for each in (*shown.characters, *shown.foes)]


def test_a_crew_joins_a_clash_and_the_gm_picks_whom_the_answer_hits(evening, phone):
    phone.play(moves.Rule("foe-stats", "shown"))
    phone.play(moves.Foe("Thug", hp=9, attacks=("knife d8",)))
    phone.pick("Clash")
    aiming = ".taking-aim:visible"
    phone.sees("0% to drop", aiming)
    phone.tap("With Crew", aiming)
    phone.sees("50% to drop", aiming)
    phone.tap("3", f"{aiming} [aria-label='How many attack together']")
    phone.sees("25% to drop", aiming)
    phone.check_access()
    phone.tap("Thug", aiming)
    phone.roll(1, 4, 4)
    phone.roll(2)
    phone.sees("+2 for 3 attackers", "#news")

    gm = evening.screen(evening.gm, LAPTOP)
    gm.sees("d8, on Hywel")
    gm.check_access()
    gm.pick("Crew 2", ".aimed")
    expect(gm.page.locator(".usually-on")).to_be_hidden()
    gm.tap("Knife", ".aimed")
    gm.sees("Crew 2 takes")
    hywel, nia, first, second, *rest = hp(phone)
    assert (hywel, nia, first, rest) == (20, 16, 6, [6, 6, 5])
    assert second < 6


def test_two_of_a_crew_shoot(phone):
    phone.play(moves.Foe("Thug", hp=9))
    phone.pick("Let Fly", ".ally")
    aiming = ".taking-aim:visible"
    phone.tap("2", f"{aiming} [aria-label='How many attack together']")
    phone.pick("Easy shot", aiming)
    phone.tap("Thug", aiming)
    phone.roll(4)
    phone.sees("Thug is struck for 5", "#news")


def test_the_gm_has_other_foes_join_a_blow(evening, phone):
    phone.play(moves.Foe("Thug", 2, hp=9, attacks=("knife 3",)))
    gm = evening.screen(evening.gm, LAPTOP)
    gm.pick("Thug: knife")
    gm.page.get_by_text("This once").click()
    gm.pick("With Thug 2")
    gm.page.get_by_text("This once").click()
    gm.page.locator("[name=targets]").nth(1).check()
    gm.tap("Strike")
    gm.sees("Nia takes 4")


def test_defend_is_on_the_phone_with_no_foe_standing(phone):
    phone.tap("Defend")
    phone.roll(5, 5)
    phone.sees("Hywel holds 3 Readiness", "#news")


def test_one_last_shot_is_made_from_the_door(phone):
    phone.play(moves.Foe("Thug", hp=9))
    phone.play(moves.Fell("Hywel"))
    phone.play(moves.Door("Hywel"), faces=(1, 1))
    phone.tap("One last move")
    phone.sees("One last shot")
    phone.tap("One last shot")
    phone.tap("Let Fly")
    phone.roll(6)
    phone.sees("goes through the Last Door")
    assert hp(phone)[-1] == 3
