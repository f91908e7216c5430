"""`book PATH`: what it takes, what it refuses, and that none of it gets into a campaign."""

import json
from pathlib import Path
from zipfile import ZIP_BZIP2

import pytest

from deathsdoor.table import locations
from deathsdoor.transfer import packs
from tests.book_pack import CANARY, CREDIT, IN_REPOSITORY, as_folder, as_zip, pack_files
from tests.cli.running import data, ok, refused, run


@pytest.fixture
def crinwin(stonetop):
    ok("foe crinwin")
    return lambda: data("show")["foes"][0]


def saved(content):
    Path("pack.zip").write_bytes(content)
    return "pack.zip"


def with_file(name, text):
    return pack_files() | {name: text}


def repository():
    as_folder(Path("clone", IN_REPOSITORY))
    return "clone/splatbook-main"


GOOD = {
    "a folder": lambda: as_folder(Path("my pack")),
    "its manifest": lambda: as_folder(Path("pack")) / "manifest.json",
    "a repository": repository,
    "a repository's zip": lambda: saved(as_zip()),
    "saved with byte order marks": lambda: saved(
        as_zip({name: "\ufeff" + text for name, text in pack_files().items()})
    ),
}
BOMB = " " * (packs.MOST_TEXT + 1)
BAD = {
    "nothing there": (lambda: "nowhere", "no such file"),
    "an empty folder": (lambda: ".", "no sound manifest.json"),
    "an empty file": (lambda: saved(b""), "isn't a zip"),
    "half a zip": (lambda: saved(as_zip()[:900]), "isn't a zip"),
    "a zip with a hole": (lambda: saved((whole := as_zip())[:500] + bytes(60) + whole[560:]), "damaged"),
    "a huge file": (lambda: saved(bytes(packs.MOST_ZIPPED + 1)), "too large"),
    "a zip bomb": (lambda: saved(as_zip(with_file("rules/book-i.json", BOMB))), "too large"),
    "a bomb for a manifest": (lambda: saved(as_zip({"manifest.json": BOMB})), "too large"),
    "a zip with no bound": (lambda: saved(as_zip(method=ZIP_BZIP2)), "unusual way"),
    "too many files": (lambda: saved(as_zip(pack_files(files=["a"] * 201))), "too large"),
    "another game's": (lambda: saved(as_zip(pack_files(id="other"))), "for Stonetop"),
    "a missing file": (lambda: as_folder(Path("pack"), pack_files(files=["rules/lost.json"])), "lacks"),
    "a file outside it": (lambda: as_folder(Path("pack"), pack_files(files=["../notes.json"])), "outside it"),
    "a name that no file has": (lambda: as_folder(Path("pack"), pack_files(files=["a\0b"])), "lacks"),
    "no sections": (lambda: saved(as_zip(pack_files(files=[]))), "none of the book's sections"),
    "half a file": (lambda: saved(as_zip(with_file("rules/book-ii.json", '{"id": "bo'))), "book-ii.json” is damaged"),
    "half a character": (lambda: saved(as_zip(with_file("data/the-gm.json", r'"\ud800"'))), "is damaged"),
    "endless nesting": (lambda: saved(as_zip(with_file("data/the-gm.json", "[" * 200_000))), "is damaged"),
    "not a book": (lambda: saved(as_zip(with_file("rules/book-i.json", "[1]"))), "isn't a book"),
}


def all_that_is_kept():
    return {path: path.read_bytes() for path in locations.folder().rglob("*") if path.is_file()}


@pytest.mark.parametrize("pack", GOOD)
def test_a_foe_is_looked_up_once_a_pack_is_taken_in(crinwin, pack):
    assert (crinwin()["instinct"], crinwin()["moves"]) == ("", [])
    assert CREDIT in ok(["book", GOOD[pack]()])
    foe = crinwin()
    assert foe["instinct"] == f"to {CANARY}-instinct"
    assert foe["moves"] == [f"Do the {CANARY}-move", "Hum a little"]
    assert foe["qualities"] == f"{CANARY}-quality"
    assert foe["description"] == [f"They are {CANARY}-described."]
    assert foe["credit"] == CREDIT


@pytest.mark.parametrize("pack", BAD)
def test_a_bad_pack_is_refused_and_the_copy_that_was_kept_stays(pack):
    ok(["book", as_folder(Path("a/long/way/down"))])
    before, (make, why) = all_that_is_kept(), BAD[pack]
    assert why in refused(["book", make()])
    assert all_that_is_kept() == before


def test_the_terminal_shows_a_foes_text_with_its_credit(crinwin):
    ok(["book", saved(as_zip())])
    shown = ok("show crinwin")
    assert all(f"{CANARY}-{part}" in shown for part in ("instinct", "move", "quality", "described"))
    assert CREDIT in shown


def test_one_copy_serves_every_campaign_and_enters_none():
    ok(["book", saved(as_zip())])
    for name in ("Spring", "Autumn"):
        ok(f"new {name} --game stonetop")
        ok("add Vahid --playbook seeker")
        ok("arcanum Vahid folktale --unlock")
        ok("foe crinwin")
        assert CANARY in json.dumps(data("show"))
        ok(f"export {name}.json")
        assert CANARY not in Path(f"{name}.json").read_text(encoding="utf-8") + ok("chronicle --gm")
    assert [path.parent.name for path, kept in all_that_is_kept().items() if CANARY.encode() in kept] == ["book-text"]


def test_a_foe_of_the_gms_own_is_not_taken_for_the_books(stonetop):
    ok(["book", saved(as_zip())])
    ok("foe Crinwin --hp 9 --attack 'bite d6'")
    assert data("show")["foes"][0]["instinct"] == ""


def test_play_goes_on_when_the_copy_is_removed_or_damaged(crinwin):
    without = crinwin()
    ok(["book", saved(as_zip())])
    ok("book --remove")
    assert crinwin() == without
    ok("book pack.zip")
    (locations.folder() / "book-text" / "stonetop.json").write_text('{"credit": "cut sh')
    assert crinwin() == without


def test_it_wants_a_path_or_remove():
    assert run("book").exit_code == run("book pack --remove").exit_code == 2
