"""Who may read what of the GM's copy of the book, on a laptop and on a host."""

import re
from types import SimpleNamespace

import pytest

from deathsdoor import moves
from tests.book_pack import CANARY, CREDIT, as_folder, as_zip, pack_files
from tests.cli.running import ok
from tests.web.clients import tags_in

NAMES = ("A folktale", "Truth Seeds", "An oversized crown", "A metal puzzle box", "Red Scepter", "Armored", "Defend")


def send_zip(person, data):
    return person.http.post("take-book", content=data, headers={"HX-Request": "true"})


def seated(table, name):
    player = table.person("play")
    table.gm.get()
    assert player.post("claim", who=table.room.now.gm.find(name).id).status_code == 200
    return player


@pytest.fixture(params=["laptop", "host"])
def table(request, tmp_path):
    """With the book, and a player for Wren and for Osric."""
    if request.param == "laptop":
        table = request.getfixturevalue("host")()
        assert send_zip(table.gm, as_zip()).status_code == 200
    else:
        club = request.getfixturevalue("club")
        table = club.table()
        ok(["host", "book", as_folder(tmp_path / "pack"), "--folder", club.folder.path])

    def play(move):
        assert (reply := table.gm.play(move)).status_code == 200, reply.text

    wren, osric = seated(table, "Wren"), seated(table, "Osric")
    return SimpleNamespace(gm=table.gm, wren=wren, osric=osric, person=table.person, play=play)


def secrets_read_by(person):
    """Asks for the book in every way that there is, and gives each canary in all that came back."""
    person.received.clear()
    person.get(), person.get("chronicle"), person.get("sheet")
    for words in (CANARY, "puddles", "crinwin", *NAMES):
        person.post("book", words=words), person.post("book-search", words=words), person.post("passage", cited=words)
    for number in range(-1, 30):
        person.post("passage", number=number)
    person.post("foe-preview", words="crinwin")
    return set(re.findall(rf"{CANARY}-([\w-]+)", "".join(person.received)))


def found_by(person, words):
    return re.findall("<b>(.*?)</b>", person.post("book-search", words=words).text)


def test_only_the_gm_reads_book_two_and_what_is_marked(table):
    table.play(moves.Foe("crinwin"))
    assert secrets_read_by(table.gm) >= {"marked", "under-marked", "example", "unmarked", "instinct", "box-back"}
    for person in (table.wren, table.person("play"), table.person("screen")):
        assert secrets_read_by(person) == set()
    assert found_by(table.gm, "puddles") == ["Seek Insight", f"Nests of {CANARY}"]
    assert found_by(table.wren, "puddles") == ["Seek Insight"]
    assert found_by(table.wren, CANARY) == []


@pytest.mark.parametrize(
    ("arcanum", "front", "back"),
    [
        ("folktale", {"tale-front"}, {"tale-back"}),
        ("oversized crown", {"crown-front"}, {"crown-back", "crown-follower"}),
        ("puzzle box", {"box-front"}, {"box-back"}),
        ("red scepter", {"scepter-front", "scepter-move"}, {"scepter-back", "scepter-mystery"}),
    ],
)
def test_a_player_reads_their_own_arcanum_as_far_as_it_is_unlocked(table, arcanum, front, back):
    table.play(moves.Arcanum("Wren", arcanum))
    assert secrets_read_by(table.wren) == front
    table.play(moves.Arcanum("Wren", arcanum, unlocked=True))
    assert secrets_read_by(table.wren) == front | back
    assert secrets_read_by(table.osric) == set()
    table.play(moves.Arcanum("Wren", arcanum, remove=True))
    assert secrets_read_by(table.wren) == set()


def test_the_text_is_credited_and_brings_no_markup_of_its_own(table):
    results = table.wren.post("book", words="drizzle").text
    number = next(tag["value"] for _, tag in tags_in(results) if tag.get("name") == "number")
    passage = table.wren.post("passage", number=number).text
    assert CREDIT in results and CREDIT in passage
    text = passage.partition('<div class="book-text">')[2].partition("</div>")[0]
    assert {name for name, _ in tags_in(text)} == {"p", "table", "thead", "tbody", "tr", "th", "td", "strong"}
    assert not any(attributes for _, attributes in tags_in(text))
    assert "&lt;script&gt;" in text


def test_a_foe_in_the_bestiary_shows_all_that_the_book_says(table):
    shown = table.gm.post("foe-preview", words="crinwin").text
    assert all(f"{CANARY}-{part}" in shown for part in ("instinct", "move", "quality", "described"))
    assert CREDIT in shown


def test_the_export_has_none_of_it(table):
    table.play(moves.Foe("crinwin"))
    table.play(moves.Arcanum("Wren", "folktale", unlocked=True))
    assert CANARY not in table.gm.get("export").text + table.gm.get("chronicle?secrets").text


def test_only_a_laptops_gm_can_bring_a_copy(host, club):
    party, hosted = host(), club.table()
    assert send_zip(party.player("Wren"), as_zip()).status_code in (404, 405)
    assert "only its host" in send_zip(hosted.gm, as_zip()).text
    for gm in (party.gm, hosted.gm):
        assert "no copy of the book" in gm.post("book-search", words="puddles").text


def test_a_laptops_own_copy_is_not_served_by_a_host(club, tmp_path):
    ok(["book", as_folder(tmp_path / "pack")])
    assert secrets_read_by(club.table().gm) == set()


def test_a_bad_pack_leaves_the_copy_as_it_was(host):
    gm = host().gm
    send_zip(gm, as_zip())
    for bad in (b"", as_zip()[:900], as_zip(pack_files(id="other"))):
        assert send_zip(gm, bad).is_client_error
    assert found_by(gm, "squint") == ["Seek Insight"]
