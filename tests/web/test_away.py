"""A player's sheet between games: what they missed, the home screen, and a copy that needs no network."""

from datetime import timedelta

from playwright.sync_api import expect

from deathsdoor import moves
from deathsdoor.web import looks
from deathsdoor.web.guards import Limits
from tests.web.browsing import Screen
from tests.web.hosted import real_club
from tests.web.hosting import PHONE
from tests.web.stand_ins import eventually

NOTICE = "Since you last looked"
LAST_SHEET = "async () => (await (await caches.match(location.href))?.text()) ?? ''"


def test_a_player_who_comes_back_is_told_what_they_missed_and_no_secret(open_club):
    club = open_club(limits=Limits(idle=0.05))
    table = club.table()
    player = table.player()
    table.gm.play(moves.Damage("Wren", "1", source="a thorn"))
    with player.watching() as update:
        assert NOTICE not in update()
    eventually(lambda: not club.host.desks)  # so that how far they had looked must come from the disk
    for move in (moves.Damage("Wren", "1", source="a wasp"), moves.Wound("Wren", "zanzibar", secret=True)):
        table.gm.play(move)
    table.gm.play(moves.Damage("Wren", "1", source="a rake"))
    assert "2 things have happened" in player.get().text and NOTICE in player.get().text
    told = player.post("missed").text
    assert told.index("a wasp") < told.index("a rake") and "a thorn" not in told and "zanzibar" not in told
    assert NOTICE not in player.get().text


def test_a_phone_that_only_slept_is_told_once_what_it_missed_is_a_while_old(host, monkeypatch):
    table = host()
    osric = table.player("Osric")
    osric.get()
    for a_while, is_told in ((looks.A_WHILE, False), (timedelta(0), True)):
        monkeypatch.setattr(looks, "A_WHILE", a_while)
        table.gm.play(moves.Damage("Wren", "1"))
        assert (NOTICE in osric.get("poll").json()["html"]) == is_told


def test_the_home_screens_icon_opens_the_sheet_in_a_browser_with_no_cookies(club):
    table = club.table()
    player = table.player()
    manifest = player.get("manifest").json()
    assert player.get(club.origin + manifest["icons"][0]["src"]).headers["content-type"] == "image/png"
    opened = club.visitor("/").get(manifest["start_url"], follow_redirects=True)
    assert f"Leave {manifest['short_name']}" in opened.text
    table.gm.post("free", who=player.who)
    assert "Who are you?" in player.get(club.origin + manifest["start_url"], follow_redirects=True).text


def test_a_saved_sheet_holds_no_key_or_secret_and_is_the_sheet_even_at_the_door(host):
    table = host()
    osric = table.player("Osric")
    for move in (moves.Wound("Osric", "<b>a bite"), moves.Wound("Osric", "zanzibar", secret=True)):
        table.gm.play(move)
    table.gm.play(moves.Damage("Osric", "99"))
    saved = osric.get("sheet")
    assert 'filename="osric.html"' in saved.headers["content-disposition"] and "&lt;b&gt;a bite" in saved.text
    private = ("zanzibar", table.keys.seating.players_key, "/play/", "/static/", "<script", "url(art", "url(fonts")
    assert [each for each in private if each in saved.text] == []
    assert table.person("play").get("sheet").status_code == 403


def test_by_tapping_a_player_catches_up_saves_their_sheet_and_reads_it_with_the_server_stopped(browser, tmp_path):
    with real_club(tmp_path / "club") as club:
        table = club.table()
        link = f"{club.origin}{table.base}/play/key/{table.keys.seating.players_key}"
        phone = Screen(browser, link, PHONE | {"service_workers": "allow"})
        club.closing.callback(phone.context.close)
        phone.tap("Osric")
        phone.tap("Roll for me")
        phone.sees("rolls for you", "#toast")
        phone.page.goto(club.origin)
        eventually(lambda: phone.page.get_by_role("link", name="Thaw").count())
        table.gm.play(moves.Wound("Osric", "a torn ear"))
        phone.page.get_by_role("link", name="Thaw").click()
        phone.sees(NOTICE, "#since")
        phone.check_access()
        phone.tap("Catch up", "#since")
        phone.sees("a torn ear", "dialog")
        phone.close_dialog()
        expect(phone.page.locator("#since")).to_be_empty()

        phone.open("Character")
        with phone.page.expect_download() as saving:
            phone.page.get_by_role("link", name="Save my sheet").click()
        saving.value.save_as(tmp_path / "osric.html")
        eventually(lambda: "a torn ear" in phone.page.evaluate(LAST_SHEET))
        phone.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        club.kill()
        for address in ((tmp_path / "osric.html").as_uri(), phone.page.url):
            phone.page.goto(address)
            phone.sees("A copy to read", "body")
            expect(phone.page.get_by_text("a torn ear").first).to_be_visible()

        club.start_again()
        table.gm.post("replace-link")
        phone.page.get_by_role("link", name="Try again").click()
        phone.sees("needs its link", "body")
        assert phone.page.evaluate(LAST_SHEET) == "" and not phone.faults
