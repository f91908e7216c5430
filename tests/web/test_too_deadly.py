"""The party's forecast on the GM's page."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from deathsdoor import moves, odds
from tests.web.screens import on_screens

BRUTE = moves.Foe("Brute", hp=16, armor="1", attacks=("kick d4", "maul d10+4"))


UNHURRIED = 300_000
"""A forecast's process yields to every other on the machine."""


def percent(chance):
    return odds.percent(Fraction(chance))


def test_the_forecast_sharpens_and_answers_again_at_each_change(browser, host):
    table = host()
    for move in BRUTE, moves.Foe("crinwin", count=2), moves.Damage("Wren", "6"):
        table.campaign.play(move)
    before = table.campaign.log()
    with on_screens(browser, table):
        gm = table.gms_page()

        def shows(**asked):
            found = table.campaign.encounter_odds(**asked)
            figures = re.compile(rf"As it is\s*{percent(found.won)} won\s*{percent(found.door)} at")
            expect(gm.page.locator(".what-ifs")).to_contain_text(figures, timeout=UNHURRIED)

        gm.tap("Is this too deadly?")
        shows()
        gm.sees("to within 1 point", ".outlook")
        gm.sees(re.compile("Without Brute.*The party at full HP", re.DOTALL), ".what-ifs")
        expect(gm.page.locator(".hundred > svg rect")).to_have_count(100)
        gm.check_access()

        more = {"foes": [moves.Foe("crinwin")]}
        gm.tap("One Crinwin more")
        gm.pick("left out", "[role=radiogroup][aria-label=Osric]")
        gm.pick("hangs back", "[role=radiogroup][aria-label=Tegan]")
        gm.pick("in front", "[role=radiogroup][aria-label=Wren]")
        gm.pick("kick d4", ".tactics")
        shows(**more, without=["Osric"], back=["Tegan"], attacks={"Brute": "kick"})
        gm.type("Try with this many: Crinwin", "900")
        expect(gm.page.locator(".outlook")).to_contain_text("at most 200 foes", timeout=UNHURRIED)
    assert table.campaign.log() == before


def test_a_first_answer_is_rough_says_so_and_asks_for_the_whole_one(host):
    table = host()
    table.campaign.play(BRUTE)
    rough = table.gm.post("party-forecast", place=0).text
    assert "within 5 points" in rough and '"whole": "1"' in rough and "The way of fighting" in rough
    whole = table.gm.post("party-forecast", place=0, whole=1, drawn=1).text
    assert "within 1 point" in whole and '"whole"' not in whole and "The way of fighting" not in whole


@pytest.mark.parametrize(
    ("number", "saying"), [("0", "no foe to fight"), ("-2", "less than 0"), ("<b>", "&lt;b&gt;” isn")]
)
def test_a_count_that_makes_no_fight_is_explained_in_the_answers_place(host, number, saying):
    table = host()
    table.campaign.play(BRUTE)
    reply = table.gm.post("party-forecast", place=0, drawn=1, kind="Brute", number=number)
    assert reply.status_code == 200 and saying in reply.text


def test_a_foe_is_sized_up_before_it_comes_in(host):
    table = host()
    assert "Is this too deadly?" not in table.gm.get().text
    assert 'class="party-forecast"' in table.gm.post("foe-preview", words="hagr").text
    reply = table.gm.post("party-forecast", place=7, offer='{"do": "foe", "name": "hagr"}').text
    assert 'hx-target="#outlook-7"' in reply and "One Hagr more" in reply and not table.campaign.show().foes


def test_an_encounter_is_forecast_from_the_prep_page_without_the_foes_in_the_scene(browser, host):
    table = host()
    for move in BRUTE, moves.Encounter("Mill", foes=("3 crinwin",)):
        table.campaign.play(move)
    with on_screens(browser, table):
        gm = table.gms_page()
        gm.page.goto(gm.page.url + "?sheet=prep")
        gm.tap("Is this too deadly? Mill")
        gm.sees("The party against Mill", "#dialog-title")
        expect(gm.page.locator(".verdict")).to_contain_text("The party wins nearly always", timeout=UNHURRIED)
        expect(gm.page.locator(".headcount")).to_have_count(1)
        expect(gm.front.get_by_label("Try with this many: Crinwin")).to_have_value("3")
