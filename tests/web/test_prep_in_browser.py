"""Prep by taps: writing it on its own page, and a snake's bite from the blow to its cure and to the Door."""

import pytest
from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.browsing import DOUBLE_TAP
from tests.web.hosting import LAPTOP
from tests.web.screens import on_screens


@pytest.fixture
def table(evening):
    gm = evening.laptop = evening.screen(evening.gm, LAPTOP)
    gm.type("Its name", "The Thaw")
    gm.tap("Begin")
    gm.sees("Nobody is here yet")
    with Campaign.open(evening.path) as evening.campaign:
        evening.campaign.play(moves.Add("Wren", "ranger", supplies=3))
        yield evening


def write(gm, what, **fields):
    gm.tap(what)
    gm.sees(what, "dialog")
    for label, text in fields.items():
        gm.type(label, text)
    gm.page.wait_for_timeout(DOUBLE_TAP)
    gm.page.locator("dialog button.primary").click()
    gm.sees(fields["Name"], ".shelves")


def test_what_is_written_on_the_prep_page_comes_into_play_in_two_taps(table):
    gm = table.laptop
    gm.tap("Menu")
    gm.front.get_by_role("link", name="Prep").click()
    write(gm, "Keep a foe", Name="Hag", HP="14", Attacks="nails d6")
    write(gm, "Build a monster", Name="Mire beast")
    write(gm, "Write an affliction", Name="Mill rot", Steps="It itches\nIt blooms (d4 damage)")
    write(gm, "Write a hazard", Name="The wheel", Damage="d8 (forceful)")
    write(gm, "Write an encounter", Name="Mill", Foes="hag\n3 crinwin", Hazards="wheel", Note="Under the wheel.")
    gm.tap("Copy: Mill")
    gm.tap("Change: Mill 2")
    gm.sees("Save", "dialog")
    gm.type("Foes", "2 mire beast")
    gm.tap("Save")
    gm.sees("2 Mire beast and The wheel", "#encounters")
    gm.tap("Is this too deadly?")
    gm.sees("The party against Mill", "dialog")
    gm.close_dialog()
    gm.check_access()
    gm.tap("Throw away: Mill 2")
    expect(gm.page.locator("#encounters li")).to_have_count(1)
    gm.front.get_by_role("link", name="Back to the table").click()
    gm.tap("Encounters")
    gm.tap("Begin: Mill")
    gm.sees("Crinwin 3", "#foes")
    gm.pick("The wheel d8")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("from The wheel", "#latest")


def test_an_encounter_is_filled_from_a_search_and_keeps_the_counts_that_its_forecast_tried(table):
    gm = table.laptop
    table.campaign.play(moves.KeptFoe("Hag", hp=14, attacks=("nails d6",)))
    gm.page.goto(gm.page.url + "?sheet=prep")
    write(gm, "Write an encounter", Name="Mill")
    for words, tap in (("crinwin", "+3: Crinwin"), ("hag", "+1: Hag"), ("wasp sw", "Add: Wasp swarm")):
        gm.tap("Add foes or hazards: Mill")
        gm.type("Search the foes and hazards", words)
        gm.sees(tap.partition(": ")[2], "#additions")
        gm.tap(tap)
        gm.sees(tap.partition(": ")[2], "#encounters")
    gm.sees("3 Crinwin, 1 Hag and Wasp swarm", "#encounters")
    gm.tap("Is this too deadly? Mill")
    gm.tap("One Crinwin fewer")
    gm.tap("Keep these counts")
    gm.sees("2 Crinwin, 1 Hag and Wasp swarm", "#encounters")
    gm.tap("Bring in: Hag")
    gm.sees("Into the scene", "body")
    assert [foe.name for foe in table.campaign.show().foes] == ["Hag"]


def test_adventum_has_all_of_the_prep_page_but_the_builder_and_afflictions(browser, host):
    table = host("adventum")
    with on_screens(browser, table):
        gm = table.gms_page()
        gm.page.goto(gm.page.url + "?sheet=prep")
        write(gm, "Keep a foe", Name="Hag", **{"A whole stat block": "Hag\nHP 14; Armor 1\nDamage nails d6"})
        write(gm, "Write a hazard", Name="Pit", Damage="d6")
        write(gm, "Write an encounter", Name="Mill", Foes="2 hag", Hazards="pit")
        gm.tap("Change: Hag")
        gm.sees("Save", "dialog")
        gm.type("HP", "9")
        gm.tap("Save")
        gm.sees("9 HP", "#kept-foes")
        gm.tap("Throw away: Pit")
        expect(gm.page.locator("#hazards li")).to_have_count(0)
        gm.tap("Undo")
        gm.sees("Pit", "#hazards")
        gm.tap("Begin: Mill")
        gm.sees("Hag 1 and Hag 2", "#toast")
        expect(gm.button("Build a monster")).to_have_count(0)
    assert [foe.hp for foe in table.campaign.show().foes] == [9, 9]


def test_the_search_for_foes_finds_a_hazard_which_then_stays_to_hand(table):
    gm = table.laptop
    gm.tap("Bring in foes")
    gm.type("Search the foes", "wasps")
    gm.tap("Unleash: Wasp swarm")
    gm.tap("Unleash a hazard")
    gm.sees("must Defy Danger", "#latest")
    gm.pick("Wasp swarm d4")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("(d6 rolled", "#latest")


def test_a_foes_menu_marks_it_for_the_players_and_corrects_its_number(table):
    gm, phone = table.laptop, table.screen(table.players)
    phone.tap("Wren")
    table.campaign.play(moves.Foe("Crinwin", 12, as_one=True))
    for entry, label, text in (("Mark it", "The mark", "pinned"), ("Correct their number", "How many", "7")):
        gm.page.wait_for_timeout(DOUBLE_TAP)
        gm.page.locator("#foes [hx-post=foe]").click()
        gm.tap(entry)
        gm.type(label, text)
        gm.page.wait_for_timeout(DOUBLE_TAP)
        gm.page.locator("dialog button.primary").click()
        gm.sees(text, "#foes")
    phone.sees("7 left, pinned", "#foes")


@pytest.fixture
def bitten(table):
    gm, phone = table.laptop, table.screen(table.players)
    phone.tap("Wren")
    phone.tap("Roll for me")
    table.campaign.play(moves.Foe("Cwisarff"))
    gm.pick("Cwisarff: bite")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("Strike off Cwisarff venom", "#latest")
    phone.sees("Which debility")
    phone.tap("Weakened")
    phone.sees("No HP can be regained until it is tended", "#urgent")
    return gm, phone


def test_a_bite_is_tended_from_the_phone_and_then_wren_can_recover(bitten):
    gm, phone = bitten
    phone.tap("Ask to tend", "#urgent")
    phone.tap("Ask", "dialog")
    phone.sees("The GM has been asked", "#urgent")
    gm.tap("Name its treatment")
    phone.sees("Needs an antivenom", "#urgent")
    gm.tap("Tick off an antivenom", "#threads")
    phone.sees("has lost its hold")
    phone.tap("Recover")
    phone.sees("Wren regains")


def test_an_untended_bite_runs_to_the_door(table, bitten):
    gm, phone = bitten
    table.campaign.play(moves.Set("Wren", hp=1))
    gm.tap("End scene")
    gm.sees("Does it worsen?", "#owed")
    expect(phone.page.locator("#page")).not_to_contain_text("swells")
    gm.sees("To come: The venom is at the heart", "#threads")
    for screen in gm, phone:
        screen.check_access()
    gm.tap("The flesh swells", "#owed")
    phone.sees("Death's Door")
    phone.sees("from Cwisarff venom")
