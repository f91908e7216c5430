"""Being safe on a shared network. Addresses other than loopback are only ever named here, never connected to."""

import socket
from contextlib import ExitStack

import pytest

from deathsdoor import Refused, moves
from deathsdoor.web.address import public_origin
from deathsdoor.web.callers import key_of
from deathsdoor.web.guards import Limits

STAND_IN = "192.0.2.7"


def test_a_key_is_traded_for_a_cookie_and_leaves_the_address_bar(host):
    table = host()
    response = table.person("gm", enter=False).get(f"key/{key_of(table.keys, 'gm')}")
    assert (response.status_code, response.headers["location"]) == (303, "/gm/")
    assert {"HttpOnly", "SameSite=lax", "Path=/gm"} <= set(response.headers["set-cookie"].split("; "))
    assert len(key_of(table.keys, "gm")) >= 22


def test_every_response_has_the_strict_policy(host):
    table = host()
    for response in (table.gm.get(), table.gm.get("nowhere"), table.gm.get("../static/table.js")):
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
    assert table.gm.get().headers["cache-control"] == "no-store"


@pytest.mark.parametrize("name", ["elsewhere.example", STAND_IN, "127.0.0.1.elsewhere.example", "[", ""])
def test_an_unknown_host_gets_nothing(host, name):
    assert host().gm.get(headers={"Host": name}).status_code == 400


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", ""])
def test_a_request_from_another_origin_changes_nothing(host, origin):
    table = host()
    response = table.gm.post("move", {"Origin": origin}, offer='{"do": "scene"}')
    assert (response.status_code, table.campaign.show().scenes) == (403, 0)


def test_a_public_url_is_the_players_link_whether_or_not_the_proxy_keeps_the_host(host):
    table = host(public="https://table.example")
    assert "https://table.example/play/key/" in table.gm.post("invite").text
    for headers in ({"Host": "table.example"}, {}):
        response = table.gm.post("move", {"Origin": "https://table.example", **headers}, offer='{"do": "scene"}')
        assert response.status_code == 200
    entered = table.person("play", enter=False).get(
        f"key/{key_of(table.keys, 'play')}", headers={"Host": "table.example"}
    )
    assert "Secure" in entered.headers["set-cookie"]


@pytest.mark.parametrize(
    "typed, origin",
    [
        ("https://Table.Example/", "https://table.example"),
        ("https://t.example:443", "https://t.example"),
        ("http://t.example:81", "http://t.example:81"),
    ],
)
def test_a_public_url_is_read_as_a_browser_would_send_it(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["table.example", "ftp://t.example", "https://t.example/sub", "https://t:x", "https://"]
)
def test_a_public_url_that_isnt_a_whole_site_is_refused(typed):
    with pytest.raises(Refused, match="whole site"):
        public_origin(typed)


def test_an_oversized_body_is_refused_whether_or_not_it_says_its_size(host):
    table = host(limits=Limits(body=1024))
    assert table.gm.http.post("move", content=b"x" * 2048).status_code == 413
    assert table.gm.http.post("move", content=iter([b"x" * 2048])).status_code == 413


def test_a_flood_is_refused_and_uses_up_nobody_elses_allowance(host):
    table = host(limits=Limits(burst=20, per_second=1))
    osric = table.player("Osric")
    assert 429 in [osric.post("rulings").status_code for _ in range(40)]
    assert table.gm.play(moves.Scene()).status_code == 200


def test_open_pages_are_limited_and_nobodys_can_crowd_out_a_player_or_the_gm(host):
    table = host(limits=Limits(streams=3, streams_each=2))
    osric, wren, guest, other_guest = (
        table.player("Osric"),
        table.player("Wren"),
        table.person("play"),
        table.person("play"),
    )
    with ExitStack() as open_pages:
        updates = []
        for person, pages in ((guest, 2), (other_guest, 1), (osric, 2), (wren, 2), (table.gm, 2)):
            for _ in range(pages):
                updates.append(open_pages.enter_context(person.watching()))
                assert "Osric" in updates[-1]()
            assert person.get("live").status_code == person.get("poll").status_code == 429


def raw_request(table, head):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", table.address.port))
    cookie = f"deathsdoor-gm={key_of(table.keys, 'gm')}"
    connection.sendall(f"{head} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookie}\r\nContent-Length: 50\r\n\r\n".encode())
    return connection


def test_stalled_clients_hold_nobody_up(host):
    table = host()
    with (
        raw_request(table, "GET /gm/live"),
        raw_request(table, "POST /gm/move"),
        table.player("Wren").watching() as update,
    ):
        update()
        for number in range(120):
            assert table.gm.play(moves.Describe("Osric", f"{number}: " + "feathers " * 200)).status_code == 200
            assert f"{number}: feathers" in update()


def test_a_body_that_never_arrives_is_given_up_on(host):
    with raw_request(host(limits=Limits(seconds=0.2)), "POST /gm/move") as connection:
        connection.settimeout(20)
        assert connection.recv(100).startswith(b"HTTP/1.1 408")
