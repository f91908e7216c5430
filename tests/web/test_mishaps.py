"""What goes wrong at a real table: clumsy thumbs, two people at once, a lost network and a dead server."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from tests.web.sample_table import sample_table


@pytest.fixture
def table(evening):
    with sample_table(evening, "Osric") as table:
        yield table


def rolls(table):
    return sum("Osric rolls" in line for entry in table.campaign.log() for line in entry.story)


def test_a_double_tap_and_a_retry_after_a_lost_reply_each_act_once(table):
    phone, stat = table.phone, re.compile("^dex")
    phone.page.wait_for_timeout(500)
    phone.button(stat).dblclick(delay=20)
    phone.sees("Osric rolls", "#story")
    phone.page.wait_for_timeout(500)
    assert rolls(table) == 1

    phone.page.route("**/move", lambda route: (route.fetch(), route.abort()))
    phone.tap(stat)
    phone.sees("won't count twice", "#toast")
    phone.page.unroute("**/move")
    phone.tap(stat)
    phone.sees("Osric rolls", "#toast")
    assert rolls(table) == 2


def test_a_move_that_is_lost_on_its_way_there_and_back_is_sent_again_with_no_second_tap(table):
    phone = table.phone
    phone.page.route("**/move", lambda route: (route.fetch(), route.abort()), times=1)
    phone.page.route("**/move", lambda route: route.abort(), times=1)
    with phone.page.expect_response("**/move"):
        phone.tap(re.compile("^dex"))
    phone.sees("Osric rolls", "#toast")
    assert rolls(table) == 1


def test_two_people_act_at_once_and_nobodys_typing_is_wiped(table):
    gm, phone = table.laptop, table.phone
    gm.type("A new attack", "3 (mes")
    gm.pick("Target Osric")
    phone.tap("Take damage")
    phone.type("Damage, such as", "1")
    table.campaign.play(moves.Add("Ifor", "fox"))
    table.campaign.play(moves.Damage("Ifor", "2", source="a thorn"))
    gm.sees("a thorn", "#latest")
    phone.sees("a thorn", "#story")
    expect(gm.page.locator("#blow-dice")).to_have_value("3 (mes")
    gm.type("A new attack", "2")
    gm.button("Strike").click(no_wait_after=True)
    phone.button("Deal a blow").click(no_wait_after=True)
    phone.sees("1/16", "#top")
    gm.sees("1/16", "#party")


def test_a_phone_that_goes_offline_says_so_and_catches_up(table):
    phone = table.phone
    phone.context.set_offline(True)
    phone.sees("Reconnecting", "#offline")
    table.campaign.play(moves.Heal("Osric", "5"))
    table.laptop.sees("9/16", "#party")
    phone.sees("4/16", "#top")
    phone.context.set_offline(False)
    phone.sees("9/16", "#top")
    expect(phone.page.locator("#offline")).to_be_empty()


def test_a_server_killed_mid_choice_comes_back_to_the_same_choice(table):
    phone = table.phone
    table.campaign.play(moves.Damage("Osric", "9"))
    table.campaign.play(moves.Door("Osric"), faces=[5, 6])
    phone.type("The mark", "frost on his bre")
    table.kill()
    phone.sees("Reconnecting", "#offline")
    table.start()
    expect(phone.page.locator("#offline")).to_be_empty()
    phone.front.get_by_label("The mark").press_sequentially("ath")
    phone.tap("So be it")
    table.laptop.sees("Frost on his breath", "#threats")
    assert rolls(table) == 1


def test_a_phones_first_load_in_a_big_fight_is_under_200_kb(table):
    """It opens at the Door and goes on to the sheet, which the stream sends uncompressed."""
    for move in (
        moves.Add("Ifor", "fox"),
        moves.Add("Una", "marshal"),
        moves.Add("Crew", max_hp=6, count=6, follower_of="Osric"),
        moves.Set(
            "Osric", level=6, moves=("polyglot", "logbook", "attuned", "magpie", "countermeasures", "cryptologist")
        ),
        moves.Foe("Wolf", count=12, hp=6),
        moves.Damage("Osric", "9"),
    ):
        table.campaign.play(move)
    fresh, sizes = table.screen("about:blank"), []
    fresh.context.add_cookies(table.phone.context.cookies())
    fresh.page.on("requestfinished", lambda request: sizes.append(request.sizes()["responseBodySize"]))
    fresh.page.goto(table.players)
    fresh.tap("Wait for the scene's end")
    fresh.sees("The story")
    fresh.page.evaluate("document.fonts.ready")
    streamed = len(fresh.page.request.get(fresh.page.url + "poll").json()["html"].encode())
    assert 80_000 < sum(sizes) + streamed < 200_000
