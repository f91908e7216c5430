"""One server for many tables: making, keeping and removing them, and nothing crossing between them."""

import json
import re

import pytest
from click.testing import CliRunner

from deathsdoor import Campaign, moves
from deathsdoor.cli.main import deathsdoor
from deathsdoor.web.app import app_for
from deathsdoor.web.callers import SIDES, link_to
from deathsdoor.web.guards import Limits
from deathsdoor.web.host import Quotas
from tests.web.clients import as_json, tags_in
from tests.web.menus import whole_menu
from tests.web.stand_ins import eventually
from tests.web.test_fights import BLOW

CANARY = "zanzibar"


def command(club, *words):
    result = CliRunner().invoke(deathsdoor, ["host", *words, "--folder", str(club.folder.path), "--json"])
    return json.loads(result.stdout) if result.exit_code == 0 else result.stderr


def starter(club):
    return club.visitor(f"/start/key/{club.host.start_key}")


def every_route(club, table):
    """Each method and address of the app, as it would be for this table. Deleting it comes last."""
    routes = [route for route in app_for(club.host).routes if hasattr(route, "methods")]
    for route in sorted(routes, key=lambda route: route.path.endswith("/delete")):
        for method in route.methods - {"HEAD"}:
            yield method, route.path.replace("/t/{table}", table.base)


def send(person, method, url, **options):
    """The reply's status, and all that it holds. Of a stream, that is its first event."""
    with person.http.stream(method, url, **options) as reply:
        is_stream = "event-stream" in reply.headers.get("content-type", "")
        text = next(reply.iter_lines()) if is_stream else reply.read().decode(errors="replace")
        return reply.status_code, f"{reply.headers} {text}"


@pytest.fixture
def marked(club):
    """A table with the canary in its name, its party, its story, a secret and a backup."""
    table = club.table(CANARY)
    for move in (moves.Add(CANARY, "fox"), moves.Wound("Wren", CANARY, secret=True), moves.Night()):
        assert table.gm.play(move).status_code == 200
    table.seated = table.player()
    table.gm.post("invite"), table.gm.get("export"), table.seated.get()
    table.secrets = [CANARY, table.keys.gm, table.keys.seating.players_key, table.keys.seating.screen_key]
    return table


def test_no_route_of_a_table_answers_anyone_but_its_own(club, marked):
    own, before = club.table(), marked.file.read_bytes()
    callers = [own.gm, own.player(), own.person("screen"), starter(club), club.visitor("/")]
    routes = [(method, path) for method, path in every_route(club, marked) if path.startswith("/t/")]
    assert len(routes) > 60
    for caller in callers:
        cookies = dict(caller.http.cookies.items())
        key = next((value for name, value in cookies.items() if name != "deathsdoor-phone"), "guess")
        sent = {f"deathsdoor-{name}": key for name in (*SIDES, "seat", "phone", "start")} | cookies
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in sent.items())}
        for method, path in routes:
            form = {"name": CANARY[:3], "offer": as_json(moves.Scene())} if method == "POST" else None
            status, told = send(caller, method, club.origin + path.format(key=key), headers=headers, data=form)
            is_asking_the_gm = path.endswith(("/play/ask", "/play/waiting"))
            assert status == 401 or (is_asking_the_gm and status in (200, 303)), path
            assert not [secret for secret in marked.secrets if secret in told.lower() or secret in told], path
    assert marked.file.read_bytes() == before


def test_nothing_of_another_table_or_of_the_machine_comes_by_any_route(club, marked):
    own, before = club.table(), marked.file.read_bytes()
    backup = next(marked.hosted.folder.glob("*.backups/*"))
    callers = [club.visitor("/"), starter(club), own.person("screen"), own.player(), own.gm]
    forbidden = [*marked.secrets, marked.hosted.id, str(club.folder.path)]
    for caller in callers:
        for method, path in every_route(club, own):
            for form in ({}, {"file": marked.file.as_uri(), "backup": str(backup), "who": marked.seated.who}):
                url = club.origin + path.format(key="guess")
                status, told = send(caller, method, url, data=form if method == "POST" else None)
                assert status < 500 and not [each for each in forbidden if each in told], (path, told)
    assert marked.file.read_bytes() == before


def test_a_tables_players_reach_none_of_its_gms_routes(club, marked):
    player, key = marked.seated, marked.keys.seating.players_key
    for method, path in every_route(club, marked):
        if "/gm/" in path:
            url, headers = club.origin + path.format(key=key), {"Cookie": f"deathsdoor-gm={key}"}
            assert send(player, method, url, headers=headers)[0] == 401, path


def test_what_belongs_to_a_laptop_is_not_on_a_host(club):
    gm = club.table().gm
    for route in ("quit", "lan", "online", "campaigns", "new", "open", "put-away"):
        assert gm.post(route).status_code == 404
    drawn = gm.get().text + whole_menu(gm) + gm.post("invite").text
    served = {path.rpartition("/")[2] for _, path in every_route(club, club.table())}
    assert {tag["hx-post"] for _, tag in tags_in(drawn) if "hx-post" in tag} <= served


def test_only_the_start_link_makes_a_table_and_a_double_tap_makes_one(open_club):
    club, form = open_club(quotas=Quotas(tables=2)), {"name": "Fen", "game": "adventum", "once": "a"}
    assert club.visitor("/start/key/guess").post("", **form).status_code == 401
    gm = starter(club)
    assert "needs a name" in gm.post("", **form | {"name": " "}).text
    (link,) = {gm.post("", **form).headers["location"] for _ in range(2)}
    page = club.visitor(link).get().text
    assert "Fen" in page and "Your link is your only key" in page
    assert [gm.post("", **form | {"once": once}).status_code for once in "bc"] == [303, 409]
    assert len(list((club.folder.path / "tables").iterdir())) == 2


def test_one_browser_is_the_gm_of_one_table_and_a_player_at_two_others(club):
    tables = [club.table(name) for name in ("Ash", "Birch", "Cedar")]
    browser = tables[0].gm
    for table in tables[1:]:
        entered = browser.get(club.origin + link_to(table.keys, "play"))
        assert f"Path={table.base}/play" in entered.headers["set-cookie"]
    for table, side, name in zip(tables, ("gm", "play", "play"), ("Ash", "Birch", "Cedar"), strict=True):
        assert name in browser.get(f"{club.origin}{table.base}/{side}/").text
    assert browser.get(f"{club.origin}{tables[1].base}/gm/").status_code == 401


def test_a_gms_new_link_takes_over_only_when_it_is_opened(club):
    table = club.table()
    table.gm.post("link-kept")
    assert "only key" not in table.gm.get().text
    link = re.search(r'href="(/t/[^"]+)"', table.gm.post("new-gm-link").text)[1]
    assert table.gm.get().status_code == 200
    assert "only key" in club.visitor(link).get().text
    assert table.gm.get().status_code == table.person("gm").get().status_code == 401


def test_a_campaign_is_dropped_in_and_taken_away_and_what_it_replaced_is_kept(club):
    table = club.table()
    with Campaign.new("Fen", "adventum") as campaign:
        campaign.play(moves.Add("Quill", max_hp=9))
        export = campaign.export()
    preview = table.gm.http.post("import", content=export).text
    assert "in place of Thaw" in preview and "new campaign" not in preview
    assert table.gm.http.post("import?agreed=back", content=export).status_code == 200
    assert "Quill" in table.gm.get().text and "Osric" in table.gm.post("nights").text
    assert table.gm.post("rename", file=table.file.name, name="Bog").status_code == 200
    with Campaign.restore(table.gm.get("export").content) as taken:
        assert taken.show().name == "Bog"


def test_odds_are_worked_out_in_another_process_and_read_the_same(club, host):
    hosted, laptop = club.table().gm, host().gm
    for gm in (hosted, laptop):
        assert gm.play(moves.Foe("Crinwin")).status_code == 200
    forms = {
        "forecast": {"offer": as_json(moves.Damage("Osric", "d10+2"))},
        "aim": {**BLOW, "dice": "d10+2"},
        "party-forecast": {"place": "1", "offer": as_json(moves.Foe("Crinwin"))},
    }
    for route, form in forms.items():
        told = hosted.post(route, **form).text
        assert "%" in told and told == laptop.post(route, **form).text


def test_a_gm_deletes_their_table_by_its_name(club):
    table, other = club.table(), club.table()
    player = table.player()
    assert table.gm.post("delete", name="Fen").status_code == 409
    with player.watching() as update:
        update()
        assert table.gm.post("delete", name=" thaw ").status_code == 200
        while update():
            pass
    assert table.gm.get().status_code == player.get().status_code == 404
    assert list((club.folder.path / "tables").iterdir()) == [other.hosted.folder]


def test_a_table_is_closed_when_idle_but_not_under_an_open_page(open_club):
    club = open_club(limits=Limits(idle=0.05))
    watched, left = club.table(), club.table()
    player = left.player()
    with watched.gm.watching() as update:
        update()
        eventually(lambda: [desk.base for desk in club.host.desks] == [watched.base])
        assert watched.gm.play(moves.Scene()).status_code == 200 and update()
    assert player.post("my-link").status_code == 200


def test_the_host_adds_lists_relinks_and_removes_tables_while_it_serves(club):
    added = command(club, "add", "Fen", "--game", "adventum")
    gm, player = club.visitor(added["gm"]), club.visitor(added["players"])
    assert gm.play(moves.Add("Quill", max_hp=9)).status_code == 200 and "Quill" in player.get().text
    (listed,) = command(club, "list")["tables"]
    assert (listed["name"], listed["file"]) == ("Fen", added["file"]) and listed["bytes"] and listed["last_played"]
    assert "no table called" in command(club, "link", "Thaw")

    found_again = club.visitor(command(club, "link", "fen")["gm"])
    assert [each.get().status_code for each in (gm, found_again, player)] == [401, 200, 200]

    backup = command(club, "remove", listed["id"])["backup"]
    assert player.get().status_code == 404
    eventually(lambda: not club.host.desks)
    with Campaign.open(backup) as kept:
        assert kept.show().character("Quill")
    assert not list((club.folder.path / "tables").iterdir())


def test_a_host_says_that_it_is_up_and_keeps_nothing_in_the_users_data_folder(club, tmp_path):
    club.table().player().post("my-link")
    assert club.visitor("/").get("health").json() == {"status": "ok"}
    assert not (tmp_path / "data").exists()
