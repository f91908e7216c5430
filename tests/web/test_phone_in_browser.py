"""A player's phone, in Chromium: the taps that a fight takes, the dice pad, and what stays in sight."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from deathsdoor.table import samples
from deathsdoor.table.table import Table
from tests.web.hosting import LAPTOP

BESIDE_HARD_TO_KILL = (
    "dangerous musclebound guardian relentless nemesis payback blood-soaked-past uncanny-reflexes battle-joy"
)


def seated(evening, game, name):
    """A phone with its own dice, at a table with the sample party."""
    with Table.create(evening.path, "Thaw", game) as table:
        samples.seat_party(table)
    evening.kill()
    evening.start(0)
    phone = evening.screen(evening.players)
    phone.tap(name)
    phone.tap("I roll my own")
    phone.tap("Dismiss", "#toast")
    phone.taps = 0
    return phone


@pytest.fixture
def maelis(evening):
    phone = seated(evening, "stonetop", "Maelis")
    with Campaign.open(evening.path) as phone.campaign:
        phone.play = phone.campaign.play
        phone.play(moves.Set("Maelis", weapons=("sword", "javelins")))
        phone.play(moves.Foe("Wolf", count=3, hp=12, attacks=("bite d8",)))
        phone.sees("Clash")
        yield phone


def test_an_attack_is_two_taps_with_real_dice_and_its_choice_follows_in_place(maelis):
    maelis.pick("Clash")
    maelis.check_access()
    maelis.tap("Wolf 2")
    assert maelis.taps == 2
    maelis.roll(5, 5)
    expect(maelis.button("Strike hard", "#news")).to_be_in_viewport(ratio=1)
    maelis.check_access()
    maelis.tap("Stay out of reach")
    maelis.roll(4)
    maelis.sees("Wolf 2 is struck for 5", "#news")

    maelis.pick("Let Fly")
    for label in ("Easy shot", "Several foes", "Wolf 1", "Wolf 3"):
        maelis.pick(label, ".taking-aim:visible")
    maelis.tap("all those ticked")
    maelis.roll(1)
    maelis.roll(2)
    maelis.sees("Wolf 3 is struck for 3", "#news")
    expect(maelis.page.locator(".ways :checked")).to_have_count(0)
    assert [foe.hp for foe in maelis.campaign.show().foes] == [10, 7, 9]


def test_taking_aim_hides_old_news_but_not_new_and_enter_attacks_nobody(maelis):
    maelis.play(moves.Defend("Maelis"), faces=[6, 6])
    maelis.sees("holds 3 Readiness", ".news")
    maelis.pick("Clash")
    expect(maelis.page.locator(".news")).to_be_hidden()
    maelis.front.get_by_label("Several foes").first.press("Enter")
    maelis.play(moves.Strike("Wolf 1", "Osric"), faces=[8])
    expect(maelis.button("Halve it", "#news")).to_be_in_viewport()
    expect(maelis.button("Wolf 1")).to_be_visible()
    expect(maelis.page.locator("dialog")).to_be_hidden()


def test_a_heavy_with_ten_moves_has_every_roll_and_state_on_the_first_screen(maelis):
    maelis.play(moves.Set("Maelis", moves=tuple(BESIDE_HARD_TO_KILL.split())))
    maelis.play(moves.Pool("Maelis", "XP", set=3))
    maelis.sees("XP", "#controls")
    for each in maelis.page.locator(".stat, [role=switch], .pool").all():
        expect(each).to_be_in_viewport(ratio=1)


def test_closing_the_dice_pad_loses_no_typing(maelis, evening):
    maelis.tap("Take damage")
    maelis.type("Damage, such as", "d8 (messy)")
    maelis.front.get_by_label("Damage, such as").press("Enter")
    maelis.sees("Roll 1d8", "#pad")
    maelis.close_dialog()
    expect(maelis.front.get_by_label("Damage, such as")).to_be_visible()
    expect(maelis.front.get_by_label("Damage, such as")).to_have_value("d8 (messy)")
    maelis.front.get_by_label("Damage, such as").press("Enter")
    maelis.roll(6)
    maelis.sees("16/20", "#top")
    expect(maelis.page.locator("dialog")).to_be_hidden()

    gm = evening.screen(evening.gm, LAPTOP)
    gm.page.request.post(gm.page.url + "dice", form={"own": "yes"})
    gm.type("A new attack", "d6")
    gm.pick("Target Osric")
    gm.tap("Strike")
    gm.sees("Roll 1d6", "#pad")
    gm.close_dialog()
    gm.tap("Strike")
    gm.roll(3)
    expect(gm.front.get_by_label("Target Osric")).not_to_be_checked()
    assert gm.front.get_by_label("A new attack").input_value() == "d6"


def test_the_door_and_each_step_past_it_open_at_their_top(maelis):
    maelis.page.set_viewport_size({"width": 390, "height": 560})
    for move, faces, shown in (
        (moves.Damage("Maelis", "40"), [], "Maelis is dying"),
        (moves.Door("Maelis"), [1, 1], "The Door opens"),
    ):
        maelis.page.evaluate("scroller = $('.panes') ?? $('#page'), scroller.scrollTo(0, scroller.scrollHeight)")
        assert maelis.page.evaluate("scroller.scrollTop")
        maelis.play(move, faces=faces)
        maelis.sees(shown, ".takeover")
        expect(maelis.page.locator(".door-title")).to_be_in_viewport()
        expect(maelis.page.locator(".door-art")).to_be_in_viewport(ratio=0.9)


def test_a_typed_difficulty_and_the_switches_outlast_a_restart_and_are_spent_by_the_roll(evening):
    quill = seated(evening, "adventum", "Quill")
    before = quill.button("martial").inner_text()
    quill.type("Difficulty", "-4")
    expect(quill.button("martial")).not_to_have_text(before, use_inner_text=True)
    quill.tap(re.compile("^Leverage$"))
    expect(quill.button(re.compile("Leverage$"))).to_have_attribute("aria-pressed", "true")
    evening.kill()
    evening.start()
    quill.page.reload()
    quill.check_access()
    quill.tap("martial")
    quill.roll(3, 12)
    quill.sees("-4 difficulty", "#news")
    expect(quill.front.get_by_label("Difficulty")).to_have_value("")
