"""The GM's list of campaigns, files dropped on the page, and requests that were meant for another campaign."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from deathsdoor.journal import backups
from deathsdoor.table import locations
from tests.web.clients import as_json
from tests.web.hosting import LAPTOP
from tests.web.served import hp_in, two_nights


def names():
    return sorted(path.stem for path in locations.campaigns())


def test_a_campaign_in_another_folder_stays_listed_and_can_be_renamed_put_away_and_brought_back(host):
    table = host()
    gm, file = table.gm, table.laptop.path.as_uri()
    gm.post("new", name="Fen", game="adventum")
    assert re.search(r"Thaw.*?Stonetop · last played \w+ \d+ \w+ \d{4}", gm.post("campaigns").text)
    assert "Spring" in gm.post("rename", file=file, name=" Spring ").text and table.campaign.show().name == "Spring"
    assert gm.post("rename", file=file, name=" ").status_code == 409
    assert "Put away (1)" in gm.post("put-away", file=file).text
    assert "Put away (1)" not in gm.post("bring-back", file=file).text
    assert gm.post("open", file=file).status_code == 200 and table.room.now.gm.campaign.name == "Spring"


def test_a_page_can_name_only_listed_campaigns_and_their_own_backups(host, tmp_path):
    two_nights(other := tmp_path / "unlisted")
    gm = host().gm
    for route in ("open", "rename", "put-away", "nights", "go-back"):
        assert gm.post(route, file=other.as_uri(), name="x").status_code == 409
    assert gm.post("go-back", backup=backups.all_of(other)[0].name).status_code == 409


def test_a_dropped_backup_becomes_a_new_campaign_or_takes_its_campaigns_place(host, tmp_path):
    two_nights(other := tmp_path / "other")
    table, backup = host(), backups.all_of(other)[-1].read_bytes()
    first, link = table.laptop.path, table.keys.seating.players_key
    assert "Put it in place of Thaw" in table.gm.http.post("import", content=backup).text
    table.gm.http.post("import?agreed=back", content=backup)
    assert hp_in(first) == 990 and "Osric" in table.gm.post("nights").text and table.keys.seating.players_key == link
    table.gm.http.post("import?agreed=new", content=first.read_bytes())
    assert table.laptop.path != first and hp_in(table.laptop.path) == 990 and table.keys.seating.players_key != link


def test_a_dropped_file_that_is_damaged_is_refused(host):
    table = host()
    before = table.laptop.path
    for content in (before.read_bytes()[:9000], before.read_bytes().replace(b"Osric", b"Osrik")):
        assert "damaged" in table.gm.http.post("import?agreed=new", content=content).text
    assert names() == [before.stem]


def test_a_request_drawn_for_another_campaign_is_refused_and_one_with_no_key_is_not(host):
    table = host()
    drawn_for = {"Deathsdoor-Campaign": table.laptop.gms_desk.campaign_key}
    assert table.gm.post("move", drawn_for, offer=as_json(moves.Scene())).status_code == 200
    table.gm.post("new", name="Fen", game="stonetop")
    for route in ("move", "import?agreed", "go-back", "new"):
        refusal = table.gm.post(route, drawn_for, offer=as_json(moves.Scene()))
        assert refusal.status_code == 409 and "another campaign" in refusal.text
    assert table.room.now.last == 1 and table.gm.play(moves.Scene()).status_code == 200


def test_starting_and_importing_act_once_when_retried(host):
    table = host()
    export = table.campaign.export()
    for route, body in (("new", b"name=Fen&game=stonetop"), ("import?agreed", export)):
        headers = {"Idempotency-Key": route, "Deathsdoor-Campaign": table.laptop.gms_desk.campaign_key}
        assert [table.gm.http.post(route, content=body, headers=headers).status_code for _ in range(3)] == [200] * 3
    assert names() == ["fen", "table-0", "thaw"]


@pytest.mark.parametrize(
    ("name", "file"), [("Ærø Saga", "ærø-saga"), ("हिंदी गाथा", "हिंदी-गाथा"), ('a/"b"', "a-b"), ("Con", "con-campaign")]
)
def test_an_export_is_named_for_its_campaign_in_any_script(host, name, file):
    gm = host(None).gm
    gm.post("new", name=name, game="stonetop")
    disposition = gm.get("export").headers["content-disposition"]
    assert re.split("[\"']", unquote(disposition).rstrip('"'))[-1] == f"{file}.json"


def test_a_form_left_open_while_another_tab_switches_campaign_is_refused(evening, tmp_path):
    two_nights(other := tmp_path / "other")
    first, second = evening.screen(evening.gm, LAPTOP), evening.screen(evening.gm, LAPTOP)
    first.tap("Try a sample party")
    first.sees("Osric")
    first.tap("Menu")
    first.tap("Campaigns")
    first.tap("Rename")
    second.tap("Menu")
    second.tap("Campaigns")
    second.check_access()
    second.page.locator("dialog [data-import]").set_input_files(other)
    second.tap("Open it as a new campaign")
    expect(first.page.locator("#page")).not_to_contain_text("Osric")
    first.type("Its name", "Too late")
    first.tap("Rename")
    first.sees("another campaign", "#dialog-problem")
    with Campaign.open(evening.path) as campaign:
        assert campaign.show().name == "A bad night"
