import sys
from pathlib import Path

import pytest

from deathsdoor.table import locations
from tests.cli.running import data, ok, process, refused
from tests.transfer.files import path_of

EXPORT = path_of("stonetop")


def test_an_export_goes_to_the_data_folder_beside_its_namesake_and_becomes_current():
    first, second = (Path(data(["import", EXPORT])["file"]) for _ in range(2))
    assert (first.parent, first.stem, second.stem) == (locations.folder(), "the-long-thaw", "the-long-thaw-2")
    assert locations.current() == second.resolve()


def test_a_round_trip_through_accented_paths_adds_no_entry():
    ok(["--campaign", "été.deathsdoor", "import", EXPORT])
    ok("export Siân.json")
    ok("--campaign again.deathsdoor import Siân.json")
    assert data("--campaign again.deathsdoor log") == data("--campaign été.deathsdoor log")


def test_an_import_never_overwrites_a_campaign():
    ok("--campaign a.deathsdoor new Spring --game stonetop")
    assert "already exists" in refused(["--campaign", "a.deathsdoor", "import", EXPORT])
    assert data("show")["name"] == "Spring"


def test_a_refused_or_previewed_export_leaves_no_file():
    Path("cut.json").write_bytes(EXPORT.read_bytes()[:900])
    assert "cut short" in refused("--campaign a.deathsdoor import cut.json")
    assert "The Long Thaw" in ok(["--campaign", "a.deathsdoor", "import", EXPORT, "--preview"])
    assert ([path.name for path in Path().iterdir()], locations.current()) == (["cut.json"], None)


def test_characters_can_be_previewed_and_then_brought_in():
    ok("new Spring --game stonetop")
    lines = data(["import", path_of("hearthfire"), "--preview"])["preview"]
    assert data(["import", path_of("hearthfire")]) == {"entry": 2, "story": lines, "rolls": []}


def test_a_partys_files_come_in_as_one_entry():
    ok("new Spring --game stonetop")
    assert data(["import", *map(path_of, ("foundry-pwd", "hearthfire", "splatbook"))])["entry"] == 2
    assert {"Gwenllïan", "Pryderi", "Tegwen Tŷ-isaf"} < {who["name"] for who in data("show")["characters"]}
    ok("undo")
    assert data("show")["characters"] == []


def test_one_bad_file_among_several_is_named_and_nobody_comes_in():
    ok("new Spring --game stonetop")
    Path("notes.json").write_text("{}")
    assert "“notes.json”" in refused(["import", path_of("splatbook"), "notes.json"])
    assert "holds a whole campaign" in refused(["import", path_of("splatbook"), EXPORT])
    assert data("show")["characters"] == []


@pytest.mark.parametrize("command", ["export", "chronicle"])
@pytest.mark.parametrize("target", ["a.deathsdoor", "b.deathsdoor", "a.deathsdoor-wal", ".", "no/such.json"])
def test_writing_never_replaces_a_campaign_or_a_folder(command, target):
    for name in "ba":
        ok(f"--campaign {name}.deathsdoor new {name} --game stonetop")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert target in refused([command, target])
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_FSIZE")
def test_an_export_that_cannot_be_finished_leaves_the_last_one_as_it_was():
    import resource

    ok(["import", EXPORT])
    Path("out.json").write_text("the last export")
    result = process("export out.json", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (33_000, 33_000)))
    assert (result.returncode, b"Can't write out.json" in result.stderr) == (1, True)
    assert [path.read_text() for path in Path().iterdir()] == ["the last export"]


def test_the_chronicle_is_the_players_unless_the_gms_is_asked_for():
    ok(["import", EXPORT])
    ok("chronicle gm.md --gm")
    assert "canary" in Path("gm.md").read_text(encoding="utf-8")
    assert "canary" not in ok("chronicle")
    assert data("chronicle") == {"chronicle": ok("chronicle")}
