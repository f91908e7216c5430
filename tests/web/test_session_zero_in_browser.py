"""From the players' link to a levelled character, by taps on a phone."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from deathsdoor.games.stonetop.state import PLAYBOOKS, playbook_title
from tests.web.screens import on_screens


@pytest.fixture
def table(browser, host):
    with on_screens(browser, host()) as table:
        yield table


def answer(phone, name=re.compile(".")):
    """Taps an option of the step that leads the sheet, and waits for whatever comes next."""
    step = phone.page.locator(".step")
    key = step.get_attribute("data-step")
    if step.locator("button.option").count():
        phone.tap(name, ".step .options >> nth=0")
    elif step.get_by_role("radio").count():
        step.get_by_role("radio").first.check()
        phone.tap("So be it", ".step")
    else:
        for box in step.get_by_role("checkbox").all()[: int(re.search(r"Pick (\d)", step.inner_text())[1])]:
            box.check()
        phone.tap("So be it", ".step")
    expect(phone.page.locator(f'.step[data-step="{key}"]')).to_have_count(0)


def answer_all(phone):
    while phone.page.locator(".step").count():
        answer(phone)


def begin(table, name="Cai"):
    phone = table.lobby()
    phone.tap("Make a new character")
    phone.type("Name", name)
    phone.tap("Make a character")
    phone.sees(f"Which playbook is {name}'s?", ".step")
    return phone


@pytest.mark.parametrize("playbook", sorted(PLAYBOOKS))
def test_a_player_makes_a_character_ends_a_session_and_levels_up(table, playbook):
    phone = begin(table)
    answer(phone, f"The {playbook_title(playbook)}")
    answer_all(phone)
    phone.tap("Roll for me")
    phone.tap("Dismiss", "#toast")
    phone.sees("The next level takes 8 XP.", "#self")
    expect(phone.page.locator("#self")).not_to_contain_text(re.compile("Note|Still to"))
    made = table.campaign.show().character("Cai")
    assert (made.playbook, made.max_hp, made.level) == (playbook, PLAYBOOKS[playbook], 1)
    followers = [who for who in table.campaign.show().characters if who.follower]
    assert all(who.follower.tags and who.follower.cost and who.instinct for who in followers)
    assert followers or playbook not in ("marshal", "ranger")

    table.campaign.play(moves.Pool("Cai", "XP", set=4))
    table.campaign.play(moves.EndSession(2, ask_players=True))
    phone.tap("Both", "#news")
    phone.sees("enough to Level Up", "#news")
    phone.tap("Level Up (8 XP)", "#news")
    phone.sees("Level 2: which move", ".step")
    answer_all(phone)
    levelled = table.campaign.show().character("Cai")
    assert (levelled.level, levelled.pools["xp"]) == (2, 0)
    assert len(levelled.moves) > len(made.moves)


def test_a_step_can_be_undone_skipped_left_and_answered_in_words(table):
    phone = begin(table)
    answer(phone, "The Fox")
    phone.tap("Undo", ".step")
    phone.sees("Which playbook", ".step")
    answer(phone, "The Heavy")
    phone.check_access()
    phone.tap("Skip this step")
    phone.sees("Which stat gets +2?", ".step")
    phone.tap("Finish later")
    phone.tap("Put this away")
    phone.open("Character")
    phone.tap("Change something")
    phone.pick("Instinct")
    phone.tap("Fill in the playbook")
    phone.pick("Something else", ".step")
    phone.type("In your own words", "Guard the gate")
    phone.tap("So be it")
    phone.sees("Guard the gate", "#self")
    assert table.campaign.show().character("Cai").playbook == "heavy"


def test_the_gm_ends_a_session_and_a_player_burns_brightly_on_damage(table):
    table.campaign.play(moves.Pool("Maelis", "XP", set=6))
    phone, gm = table.phone("Maelis"), table.gms_page()
    gm.tap("Menu")
    gm.tap("More moves")
    gm.tap("End of Session")
    gm.pick("found out something")
    gm.pick("overcame a danger")
    gm.tap("End of Session")
    phone.tap("Neither", "#news")
    phone.sees("8 in all", "#news")
    table.campaign.play(moves.Foe("Ogre", hp=30))
    table.campaign.play(moves.Strike("Maelis", "Ogre"), faces=[4])
    phone.tap("Burn Brightly (2 XP): +1 damage")
    phone.sees("damage is boosted", "#news")
    assert table.campaign.show().character("Maelis").pools["xp"] == 6
