"""Who keeps which character: on leaving, asking, a new link, going back, and starting again."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from deathsdoor import moves, transfer
from deathsdoor.journal import backups
from deathsdoor.table import locations
from deathsdoor.table.table import Table
from deathsdoor.web import admissions
from deathsdoor.web.callers import link_to
from deathsdoor.web.seats import digest
from tests.transfer.files import FIXTURES
from tests.web.browsing import Screen
from tests.web.clients import tags_in
from tests.web.hosting import LAPTOP, PHONE
from tests.web.stand_ins import eventually
from tests.web.test_second_browser import answer, browser_with, personal_link, plays

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127/8")
WIFI, CAFE = "127.0.0.2", "127.0.0.3"
LEFT_OUT = "phones can&#39;t reach this table now"


def two_browsers(table):
    first = table.player("Osric")
    second = browser_with(table, personal_link(first))
    assert plays(second)
    return first, second


def stop(table):
    table.gm.post("quit")
    eventually(table.has_stopped)


def start_again(host, table, path=None, **address):
    stop(table)
    return host(path=path or table.laptop.path, port=table.address.port, **address)


# Leaving


@pytest.mark.parametrize("leaver", [0, 1])
def test_only_the_browser_that_leaves_loses_the_character(host, leaver):
    table = host()
    browsers = two_browsers(table)
    link = personal_link(browsers[0])
    browsers[leaver].post("free", who=table.id_of("Osric"))
    assert not plays(browsers[leaver]) and plays(browsers[1 - leaver]) and plays(browser_with(table, link))


def test_the_last_browser_to_leave_frees_the_character_and_a_preview_of_the_link_is_no_browser(host):
    table = host()
    osric = table.player("Osric")
    assert httpx.get(personal_link(osric), trust_env=False).status_code == 303
    osric.post("free", who=table.id_of("Osric"))
    assert plays(table.player("Osric"))


def test_leaving_a_friends_character_goes_back_to_ones_own(host):
    table = host()
    osric, wren = table.player("Osric"), table.player("Wren")
    wren.get(personal_link(osric))
    assert plays(wren, "Osric") and not plays(wren, "Wren")
    wren.post("free", who=table.id_of("Osric"))
    assert plays(wren, "Wren") and not plays(wren, "Osric") and plays(osric)


def test_the_gm_frees_a_character_from_every_browser(host):
    table = host()
    browsers = two_browsers(table)
    table.gm.post("free", who=table.id_of("Osric"))
    assert not any(map(plays, browsers))


# Asking


@pytest.mark.parametrize("way", ["claim", "make", "personal link"])
def test_getting_another_character_withdraws_a_request(host, way):
    table = host()
    table.player("Osric")
    asker = table.person("play")
    asker.post("ask-seat", who=table.id_of("Osric"))
    request = next(tag["value"] for _, tag in tags_in(table.gm.get().text) if tag.get("hx-post") == "admit")
    if way == "claim":
        asker.post("claim", who=table.id_of("Wren"))
    elif way == "make":
        asker.play(moves.Add("Nia", "fox"))
    else:
        asker.get(personal_link(table.player("Wren")), follow_redirects=True)
    assert "asks to play" not in table.gm.get().text
    assert "no longer waiting" in table.gm.post("admit", yes=request).text
    assert plays(asker, "Nia" if way == "make" else "Wren") and not plays(asker)


def test_a_request_that_expires_leaves_the_gms_open_page(host, monkeypatch):
    monkeypatch.setattr(admissions, "LASTS", 0.5)
    table = host()
    table.player("Osric")
    asker, osric = table.person("play"), table.id_of("Osric")
    with table.gm.watching() as update:
        update()
        asker.post("ask-seat", who=osric)
        assert "asks to play" in update()
        assert 'hx-target="#notices" hx-swap="innerMorph"></hx-partial>' in update()


def test_a_player_who_is_let_in_to_a_second_character_keeps_their_own(host):
    table = host()
    table.player("Osric")
    wren = table.player("Wren")
    wren.http.post("ask", data={"name": "Osric"})
    answer(table, "yes")
    wren.post("free", who=table.id_of("Osric"))
    assert plays(wren, "Wren")


# A new link, and going back


def test_every_browser_that_is_given_the_new_link_gets_its_character_back(host):
    table = host()
    browsers = two_browsers(table)
    table.gm.post("replace-link")
    assert not any(map(plays, browsers))
    for each in browsers:
        each.get(table.address.for_gm + link_to(table.laptop.keys, "play"))
    assert all(map(plays, browsers))


def go_back(table, label):
    backup = [path for path in backups.all_of(table.room.storage.path) if label in path.name][-1]
    assert table.gm.post("go-back", backup=backup.name).status_code == 200


def made_tonight(table):
    table.gm.play(moves.Night())
    maker = table.person("play")
    maker.play(moves.Add("Nia", "fox"))
    return maker


def test_going_back_and_forward_keeps_the_seat_of_a_character_made_that_night(host):
    table = host()
    maker = made_tonight(table)
    link = personal_link(maker)
    go_back(table, "night")
    assert "Nia" not in maker.get().text
    go_back(table, "before-going-back")
    assert plays(maker, "Nia") and personal_link(maker) == link


def test_a_character_who_is_given_an_unmade_ones_id_doesnt_get_their_phone(host):
    table = host()
    maker, id = made_tonight(table), table.id_of("Nia")
    go_back(table, "night")
    table.gm.play(moves.Night())
    table.gm.play(moves.Add("Tam", "fox"))
    assert table.id_of("Tam") == id
    assert not plays(maker, "Tam") and plays(table.player("Tam"), "Tam")


# The campaign's file


def test_a_replaced_link_stays_dead_when_an_older_copy_of_the_file_comes_back(host, tmp_path):
    table = host()
    osric, path = table.player("Osric"), table.room.storage.path
    older = shutil.copyfile(path, tmp_path / "older")
    table.gm.post("replace-link")
    link = link_to(table.laptop.keys, "play")
    stop(table)
    shutil.copyfile(older, path)
    again = host(path=path, port=table.address.port)
    assert not plays(osric) and link_to(again.laptop.keys, "play") == link


def test_phones_keep_their_characters_when_the_file_is_renamed(host, tmp_path):
    table = host()
    osric = table.player("Osric")
    stop(table)
    host(path=table.laptop.path.rename(tmp_path / "renamed.deathsdoor"), port=table.address.port)
    assert plays(osric)


def test_play_goes_on_if_the_store_is_deleted(host):
    table = host()
    osric = table.player("Osric")
    shutil.rmtree(locations.key_store().folder)
    assert plays(osric) and plays(table.player("Wren"), "Wren") and plays(osric)


def test_a_second_table_on_the_same_file_notices_a_replaced_link(host):
    table = host()
    second = host(path=table.room.storage.path)
    osric = second.player("Osric")
    table.gm.post("replace-link")
    eventually(lambda: not plays(osric))


def test_no_key_is_in_the_file_a_backup_or_an_export(host):
    table = host()
    osric, path = table.player("Osric"), table.room.storage.path
    table.gm.play(moves.Night())
    with Table.open(path) as opened:
        saved = [opened.database.to_bytes(), transfer.export(opened), *(b.read_bytes() for b in backups.all_of(path))]
    keys = [table.laptop.keys.gm, table.room.now.seating.players_key, personal_link(osric)[-32:]]
    assert len(saved) == 3 and not [key for key in keys for content in saved if key.encode() in content]


def test_links_and_seats_of_format_2_work_after_the_upgrade(host, tmp_path):
    path = shutil.copyfile(FIXTURES / "format-2" / "adventum.deathsdoor", tmp_path / "old.deathsdoor")
    with Table.open(path, read_only=True) as old:
        who = next(who for who in old.view().campaign.characters if who.in_play)
    seat = {"character": who.id, "phone": digest("one"), "other_phones": [digest("two")], "salt": "salt"}
    with closing(sqlite3.connect(path)) as connection, connection:
        seating = json.dumps({"players_key": "key", "seats": [seat]})
        connection.execute("INSERT INTO settings VALUES ('seating', ?)", (seating,))
    table, personal = host(path=path), digest(f"personal key {digest('one')} salt")
    for cookies in ({"phone": "one"}, {"phone": "two"}, {"phone": "three", "seat": personal}):
        browser = table.person("play", enter=False)
        browser.http.cookies.update(
            {f"deathsdoor-{name}": value for name, value in ({"play": "key"} | cookies).items()}
        )
        assert personal_link(browser).endswith(personal)


# Starting again


def on_wifi(host):
    table = host(find_addresses=lambda: [WIFI])
    table.gm.post("lan")
    table.player("Osric")
    return table


@on_linux
def test_phones_that_were_let_in_are_let_in_again_on_the_same_network(host):
    again = start_again(host, on_wifi(host), find_addresses=lambda: [WIFI])
    eventually(lambda: again.address.on_lan == [WIFI])
    assert LEFT_OUT not in again.gm.get().text


@on_linux
def test_on_another_network_phones_are_kept_out_and_the_gm_is_told(host):
    again = start_again(host, on_wifi(host), find_addresses=lambda: [CAFE])
    assert LEFT_OUT in again.gm.get().text and not again.address.lan
    again.gm.post("all-in")
    assert LEFT_OUT not in again.gm.get().text


@on_linux
def test_phones_that_were_shut_out_stay_out(host):
    table = on_wifi(host)
    table.gm.post("no-lan")
    with pytest.raises(httpx.ConnectError):
        httpx.get(f"http://{WIFI}:{table.address.port}/", trust_env=False)
    again = start_again(host, table, find_addresses=lambda: [WIFI])
    assert LEFT_OUT not in again.gm.get().text and not again.address.lan


@on_linux
def test_by_tapping_phones_join_ask_leave_and_come_back(host, browser, tmp_path):
    table, screens = host(find_addresses=lambda: [WIFI]), []

    def screen(link, size=PHONE):
        screens.append(Screen(browser, link, size))
        screens[-1].page.on("dialog", lambda asking: asking.accept())
        return screens[-1]

    def has(phone, name):
        phone.sees(f"Leave {name}", "#foot")

    try:
        gm = screen(table.address.for_gm + link_to(table.laptop.keys, "gm"), LAPTOP)
        gm.tap("Bring in the players")
        gm.tap("Let phones on this network join")
        link = gm.page.locator("#invitation-link [data-copy]").inner_text()
        gm.close_dialog()
        osric, wren = screen(link), screen(link)
        osric.tap("Osric")
        has(osric, "Osric")
        wren.sees("taken: ask to join")
        wren.tap("Osric")
        gm.sees("asks to play", "#notices")
        wren.tap("Wren")
        expect(gm.page.locator("#notices")).to_be_empty()

        osric.open("Character")
        osric.tap("Use another browser")
        wren.page.goto(osric.page.locator("dialog [data-copy]").inner_text())
        osric.close_dialog()
        wren.open("Character")
        wren.tap("Leave Osric")
        has(wren, "Wren")
        has(osric, "Osric")

        start_again(host, table, find_addresses=lambda: [WIFI]).gm.play(moves.Add("Nia", "fox"))
        osric.sees("Nia")
        gm.sees("Nia")
        gm.tap("Invite")
        gm.tap("Stop letting phones join")
        osric.sees("Cut off", "#offline")
        gm.tap("Let phones on this network join")
        expect(osric.page.locator("#offline")).to_be_empty()
        has(osric, "Osric")
        assert not [fault for each in screens for fault in each.faults]
    finally:
        for each in screens:
            each.context.close()
