"""The books' creatures on the GM's page: brought in, struck with what they mind, and striking back."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.hosting import LAPTOP


@pytest.fixture
def table(evening):
    gm = evening.laptop = evening.screen(evening.gm, LAPTOP)
    gm.type("Its name", "The Thaw")
    gm.tap("Begin")
    gm.sees("Nobody is here yet")
    with Campaign.open(evening.path) as evening.campaign:
        evening.campaign.play(moves.Add("Wren", "ranger"))
        yield evening


def bring_in(gm, name):
    gm.tap("Bring in foes")
    gm.type("Search the foes", name)
    gm.sees(name, "#arrival h3:first-child")
    gm.tap(re.compile("Bring in 1$"))
    gm.sees(name)


def test_this_once_offers_what_a_foe_minds_and_the_blow_counts_it(table):
    gm = table.laptop
    bring_in(gm, "Water vortex")
    gm.type("A new attack", "9")
    gm.pick("Target Water vortex")
    gm.tap("Strike")
    gm.sees("harmless", "#latest")
    gm.type("A new attack", "10")
    gm.page.get_by_text("This once…").click()
    gm.pick("forceful", "#blow-more")
    gm.pick("blunt", "#blow-more")
    gm.pick("Target Water vortex")
    gm.tap("Strike")
    gm.sees("18 → 10 HP", "#latest")
    expect(gm.page.locator(".attack", has_text="pummel")).to_contain_text("d8")


def test_an_attack_among_a_creatures_moves_is_on_its_tile(table):
    gm = table.laptop
    bring_in(gm, "Draventao")
    gm.pick("Draventao: fire")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("Wren takes", "#latest")
