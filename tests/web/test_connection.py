"""Pages stay live: through a proxy that buffers, in background tabs, and until the GM quits."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from deathsdoor.web.callers import link_to
from deathsdoor.web.routes import streams
from tests.web.browsing import Screen
from tests.web.clients import regions_in
from tests.web.hosting import LAPTOP, PHONE
from tests.web.stand_ins import eventually, holding_proxy

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
RECORD_BANNERS = """() => {
    const banner = document.getElementById("offline");
    window.banners = [];
    const record = () => banner.textContent && banners.push(banner.textContent);
    new MutationObserver(record).observe(banner, {childList: true});
}"""


@pytest.fixture
def look(browser):
    screens = []

    def open_page(table, side, port=None):
        link = f"http://127.0.0.1:{port or table.address.port}{link_to(table.keys, side)}"
        screens.append(Screen(browser, link, LAPTOP if side == "gm" else PHONE))
        return screens[-1]

    yield open_page
    for each in screens:
        each.context.close()
    assert not [fault for each in screens for fault in each.faults]


def test_a_poll_waits_for_a_change_and_brings_only_what_differs(host):
    table = host()
    osric = table.player("Osric")
    first = osric.get("poll").json()
    assert "page" in regions_in(first["html"])
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(osric.get, "poll", params={"version": first["version"]})
        eventually(lambda: table.laptop.screens)
        table.campaign.play(moves.Damage("Wren", "3", source="a thorn"))
        update = waiting.result().json()["html"]
    assert "a thorn" in update and "page" not in regions_in(update)


def test_a_poll_with_no_news_ends_empty_and_a_strange_version_gets_the_whole_page(host, monkeypatch):
    monkeypatch.setattr(streams, "HOLD", 0.05)
    osric = host().player("Osric")
    version = osric.get("poll").json()["version"]
    assert osric.get("poll", params={"version": version}).json() == {"version": version, "html": ""}
    for strange in ("é", "1.2", version + ".0", version.partition(".")[0], "f" * 9000):
        assert "page" in regions_in(osric.get("poll", params={"version": strange}).json()["html"])


def test_a_waiting_poll_is_shut_out_when_the_link_is_replaced(host):
    table = host()
    osric = table.player("Osric")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(osric.get, "poll", params={"version": osric.get("poll").json()["version"]})
        eventually(lambda: table.laptop.screens)
        table.gm.post("replace-link")
        assert waiting.result().status_code == 401


def test_a_page_behind_a_proxy_that_holds_replies_falls_back_and_never_says_cut_off(host, look):
    table = host()
    with holding_proxy(table.address.port) as port:
        phone = look(table, "play", port)
        phone.page.evaluate(RECORD_BANNERS)
        phone.tap("Osric")
        for source in ("a thorn", "a wasp", "a rake"):
            table.campaign.play(moves.Damage("Wren", "1", source=source))
            phone.sees(source)
        assert phone.page.evaluate("banners") == []


@pytest.mark.parametrize("polling", [False, True])
def test_a_background_tab_holds_no_connection_and_catches_up_without_a_flash(host, look, polling):
    table = host()
    laptop = look(table, "gm")
    if polling:
        laptop.page.route("**/live?*", lambda route: route.abort())
    laptop.page.evaluate(RECORD_BANNERS)
    for source in ("a thorn", "a wasp"):
        laptop.page.evaluate(SET_HIDDEN, True)
        eventually(lambda: not table.laptop.screens, seconds=streams.HOLD / 2)
        table.campaign.play(moves.Damage("Wren", "1", source=source))
        laptop.page.evaluate(SET_HIDDEN, False)
        laptop.sees(source)
    assert laptop.page.evaluate("banners") == []


def test_tabs_opened_in_the_background_leave_the_gms_page_working(host, look):
    table = host()
    laptop = look(table, "gm")
    laptop.context.add_init_script('Object.defineProperty(document, "hidden", {value: true})')
    for _ in range(5):
        laptop.context.new_page().goto(f"{laptop.page.url}?sheet={table.id_of('Osric')}")
    assert len(table.laptop.screens) == 1
    laptop.tap("Bring in the players")
    laptop.sees("Play online", "dialog")


def test_a_browser_with_no_link_asks_and_the_gm_lets_it_in_with_one_tap_and_later_quits(host, look):
    table = host(public="https://table.example")
    laptop, phone = look(table, "gm"), look(table, "play")
    phone.context.clear_cookies()
    phone.page.reload()
    phone.page.get_by_label("Who do you play?").fill("Osric")
    phone.check_access()
    phone.tap("Ask the GM", "main")
    laptop.tap("Bring in the players")
    laptop.sees("asks to play Osric", "dialog")
    laptop.check_access()
    laptop.tap("Let them in")
    expect(phone.page.get_by_role("heading", name="Osric").first).to_be_visible()
    laptop.sees("Personal links", "dialog")

    laptop.page.on("dialog", lambda question: question.accept())
    laptop.tap("Quit")
    laptop.sees("The table has stopped", "#offline")
    phone.sees("The table has closed", "#offline")
