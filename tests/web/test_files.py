"""Whatever is done to a served campaign's file, no move is lost and the GM has a way on. The server is a real one."""

import shutil
import signal
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from deathsdoor import Campaign, moves
from deathsdoor.journal import backups
from deathsdoor.table import campaigns
from deathsdoor.web import workers
from tests.cli.running import process
from tests.web.clients import as_json, tags_in
from tests.web.served import Evening, hp_in, two_nights

moves_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows won't move or delete an open file")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    two_nights(path := tmp_path / "games" / "thaw.deathsdoor")
    return path


@pytest.fixture
def serve():
    started = []
    yield lambda *arguments: started.append(Evening(*arguments)) or started[-1]
    for evening in started:
        evening.close()


@pytest.fixture
def table(serve, path):
    """Served, with one more blow dealt: Wren is at 969."""
    evening = serve("--campaign", path)
    assert evening.play().status_code == 200
    return evening


def put_over(path, source):
    shutil.copy(source, path.with_name("incoming")).replace(path)


def write_over(path, source):
    shutil.copyfile(source, path)


def spoil(path, source=None):
    with path.open("r+b") as file:
        file.write(b"\xff" * path.stat().st_size)


def flip_a_bit(path, source=None):
    path.write_bytes(path.read_bytes().replace(b'"Wren"', b'"Vren"'))


def delete(path, source=None):
    path.unlink()


@moves_open_files
@pytest.mark.parametrize("mishap", [delete, put_over, write_over, spoil, flip_a_bit])
def test_moves_are_refused_after_a_mishap_until_the_gm_saves_what_the_table_has(table, path, mishap):
    mishap(path, backups.all_of(path)[-1])
    assert table.play().status_code == 409
    table.sees("Save what the table has")
    table.do("rescue")
    assert hp_in(path) == 969
    assert table.play().status_code == 200 and hp_in(path) == 968
    assert "Save what the table has" not in table.page()
    assert ("took the table's place" in table.do("nights")) == (mishap in (put_over, write_over))


@moves_open_files
@pytest.mark.parametrize("mishap", [put_over, write_over])
def test_opening_what_is_there_now_keeps_what_the_table_had_as_a_backup(table, path, mishap):
    mishap(path, backups.all_of(path)[-1])
    table.sees("has been replaced")
    table.do("reopen")
    assert table.play().status_code == 200 and hp_in(path) == 989
    table.go_back("as the table had it")
    assert hp_in(path) == 969


@moves_open_files
def test_a_renamed_file_is_followed_with_its_backups(table, path):
    renamed = path.rename(path.with_name("spring.deathsdoor"))
    assert table.play().status_code == 409
    table.sees("is now called spring.deathsdoor")
    table.do("reopen")
    assert table.play().status_code == 200 and hp_in(renamed) == 968
    assert table.gm.get("export").status_code == 200 and "Game night 1" in table.do("nights")


@moves_open_files
def test_a_file_that_is_put_back_is_played_on_with_no_more_said(table, path):
    away = path.rename(path.parent.with_name("away"))
    table.sees("moved or deleted")
    away.rename(path)
    assert "moved or deleted" not in table.page()
    assert table.play().status_code == 200 and hp_in(path) == 968


@moves_open_files
def test_a_table_whose_whole_folder_has_gone_is_saved_in_the_data_folder(table, path, tmp_path):
    shutil.rmtree(path.parent)
    table.sees("moved or deleted")
    table.do("rescue")
    assert [hp_in(saved) for saved in (tmp_path / "data").rglob("*.deathsdoor")] == [969]


@moves_open_files
def test_a_sync_tools_copy_of_the_same_bytes_is_followed(table, path):
    for _ in range(3):
        put_over(path, path)
        assert table.play().status_code == 200
    assert hp_in(path) == 966 and "replaced" not in table.page()


@pytest.mark.parametrize("mishap", [delete, spoil, flip_a_bit])
@pytest.mark.parametrize("named", [True, False])
def test_a_campaign_that_wont_open_is_served_as_its_backups_and_the_other_campaigns(serve, path, mishap, named):
    process("new Fen --game adventum")
    process(["open", path])
    mishap(path)
    left = path.exists() and path.read_bytes()
    table = serve(*(["--campaign", path] if named else []))
    page = table.sees("Game night 1")
    assert "won't open" in page and "Fen" in page
    table.go_back("Game night 1", page)
    assert table.play().status_code == 200 and hp_in(path) == 989
    assert not left or left in [kept.read_bytes() for kept in backups.folder_for(path).iterdir()]


def test_going_back_keeps_the_present_and_the_phones(table, path):
    phone = table.enter(table.served.players)
    (wren,) = (tag["value"] for _, tag in tags_in(phone.get("").text) if tag.get("hx-post") == "claim")
    assert phone.post("claim", data={"who": wren}).is_success
    listed = table.do("nights")
    assert "Wren 990/1000" in listed and "Wren takes 10" in listed
    table.go_back("Game night 1")
    assert hp_in(path) == 990
    assert phone.post("move", data={"offer": '{"do": "roll", "name": "Wren", "stat": "str"}'}).status_code == 200
    table.go_back("before you went back")
    assert hp_in(path) == 969
    phone.close()


def test_the_table_follows_the_command_line_back(table, path):
    assert process(["--campaign", path, "go-back", "1"]).returncode == 0
    assert "replaced" not in table.sees("990")
    assert table.play().status_code == 200 and hp_in(path) == 989


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_pages_load_while_moves_wait_for_a_lock_and_the_moves_give_up_together(table, path, lock):
    with closing(sqlite3.connect(path, isolation_level=None)) as other, ThreadPoolExecutor() as pool:
        other.execute(f"BEGIN {lock}")
        first, second = pool.submit(table.play), pool.submit(table.play)
        time.sleep(0.3)
        assert "Wren" in table.page() and not first.done() and not second.done()
        assert ["locked" in move.result().text for move in (first, second)] == [True, True]
        waiting = pool.submit(table.play)
        time.sleep(0.3)
        other.rollback()
        assert waiting.result().status_code == 200
    assert hp_in(path) == 968


@pytest.fixture(scope="module")
def long_campaign():
    with Campaign.new("Saga", "stonetop") as campaign:
        campaign.play(moves.Add("Wren", max_hp=1000))
        for _ in range(1500):
            campaign.play(moves.Roll("Wren", "str"), faces=[4, 4])
        export = campaign.export()
    assert len(export) > workers.SMALL
    return export


@pytest.mark.parametrize(
    ("label", "ask"),
    [
        ("Exporting", lambda table, export: table.gm.get("export")),
        ("Reading the file", lambda table, export: table.gm.post("import", content=export)),
        ("Backing up", lambda table, export: table.play(moves.Night())),
    ],
)
def test_long_work_shows_on_the_gms_page_and_rolls_go_on_meanwhile(serve, tmp_path, long_campaign, label, ask):
    Campaign.restore(long_campaign, tmp_path / "saga").close()
    table = serve("--campaign", tmp_path / "saga")
    with ThreadPoolExecutor() as pool:
        asked = pool.submit(ask, table, long_campaign)
        table.sees(label)
        assert table.play().status_code == 200 and not asked.done()
        assert asked.result().status_code == 200
    assert label not in table.page()
    assert len(backups.all_of(tmp_path / "saga")) == (label == "Backing up")


def files_with(hp, folder):
    """The campaigns and backups in which Wren has this HP."""
    summaries = ((file, campaigns.summary_at(file)) for file in folder.rglob("*.deathsdoor"))
    return [file for file, summary in summaries if summary and f"Wren {hp}/" in summary.party]


@moves_open_files
@pytest.mark.parametrize(("mishap", "way_out"), [(delete, "quit"), (put_over, "SIGINT"), (spoil, "SIGTERM")])
def test_stopping_in_trouble_keeps_the_tables_copy_and_says_where(table, path, mishap, way_out):
    mishap(path, backups.all_of(path)[-1])
    if way_out == "quit":
        told = table.do("quit")
    else:
        table.served.process.send_signal(getattr(signal, way_out))
        told = table.served.process.stderr.read()
    assert table.served.process.wait(60) == 0
    (kept,) = files_with(969, path.parent)
    assert kept in backups.all_of(path) and kept.name in told


@moves_open_files
def test_a_table_that_can_save_nowhere_refuses_to_stop(table, path, tmp_path):
    shutil.rmtree(path.parent)
    (data,) = (tmp_path / "data").iterdir()
    aside = data.rename(tmp_path / "aside")
    data.touch()
    refused = table.post("quit")
    assert refused.status_code == 409 and "in no file" in refused.text
    table.served.process.terminate()
    assert "still running" in table.served.process.stderr.readline()
    data.unlink()
    aside.rename(data)
    table.do("quit")
    assert table.served.process.wait(60) == 0 and files_with(969, data)


@moves_open_files
def test_opening_another_campaign_in_trouble_keeps_the_tables_copy(table, path):
    delete(path)
    table.do("new", name="Fen", game="adventum")
    assert files_with(969, path.parent)


@moves_open_files
def test_an_export_made_while_the_file_is_missing_is_the_tables_copy(table, path):
    delete(path)
    table.sees("moved or deleted")
    with Campaign.restore(table.gm.get("export").content) as restored:
        assert restored.show().character("Wren").hp == 969


@moves_open_files
def test_while_the_file_is_missing_phones_are_told_to_wait_and_never_its_path(table, path):
    with closing(table.enter(table.served.players)) as phone:
        (wren,) = (tag["value"] for _, tag in tags_in(phone.get("").text) if tag.get("hx-post") == "claim")
        assert phone.post("claim", data={"who": wren}).is_success
        delete(path)
        roll = phone.post("move", data={"offer": as_json(moves.Roll("Wren", "str"))})
        assert roll.status_code == 409 and "Wait for the GM" in roll.text
        heard = (roll, phone.get(""), phone.get("chronicle"), phone.post("earlier", data={"before": "3"}))
        assert not any(path.name in reply.text or path.parent.name + "/" in reply.text for reply in heard)
