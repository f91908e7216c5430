"""The LAN button and the tunnel, with stand-in adapters and a stand-in cloudflared. Everything stays on loopback."""

import html
import json
import os
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
import segno

from deathsdoor import moves
from deathsdoor.web import network, tunnel
from deathsdoor.web.address import lan_addresses
from deathsdoor.web.callers import key_of, link_to
from deathsdoor.web.guards import Limits
from tests.web.hosting import Served
from tests.web.stand_ins import TUNNEL, eventually, install_cloudflared

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127/8, and scripts that run as programs")
WIFI, HOTSPOT = "127.0.0.2", "127.0.0.3"


def invitation(table):
    return html.unescape(table.gm.post("invite").text)


def shows_code_for(page, link):
    """Whether the first QR code on the page has exactly that link's modules."""
    modules = r'<path class="qrline"[^>]* d="([^"]+)"'
    return re.findall(modules, page)[:1] == re.findall(modules, segno.make(link, error="m").svg_inline())


def visit(link):
    with httpx.Client(trust_env=False, follow_redirects=True) as phone:
        return phone.get(link)


@pytest.mark.parametrize(
    "name",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "TAP-Windows Adapter V9",
        "bridge100",
        "vboxnet0",
        "docker0",
    ],
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "wlp3s0"])
def test_a_real_adapter_comes_before_a_virtual_one(monkeypatch, name, real):
    adapters = [(name, "192.168.56.1"), (real, "172.20.10.2"), ("lo", "127.0.0.1"), ("eth1", "169.254.3.4")]
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert lan_addresses() == ["172.20.10.2", "192.168.56.1"]


@on_linux
def test_the_lan_button_lets_phones_in_at_the_address_in_the_code_and_drops_no_page(host):
    table = host(find_addresses=lambda: [WIFI, HOTSPOT])
    link = f"http://{WIFI}:{table.address.port}{link_to(table.keys, 'play')}"
    assert "Phones can't reach this table" in invitation(table) and 'class="qr"' not in invitation(table)
    with pytest.raises(httpx.ConnectError):
        visit(link)
    with table.gm.watching() as update:
        update()
        assert shows_code_for(table.gm.post("lan").text, link)
        assert link in update()
    assert "Osric" in visit(link).text
    assert link.replace(WIFI, HOTSPOT) in invitation(table)


@on_linux
def test_the_table_follows_the_laptop_to_another_network(host, monkeypatch):
    monkeypatch.setattr(network, "LAN_CHECK", 0.02)
    addresses = []
    table = host(lan=True, find_addresses=lambda: list(addresses))
    assert "isn't on a network" in invitation(table)
    for address in (WIFI, HOTSPOT, WIFI):
        addresses[:] = [address]
        link = f"http://{address}:{table.address.port}{link_to(table.keys, 'play')}"
        eventually(lambda link=link: shows_code_for(invitation(table), link))
        assert visit(link).status_code == 200


@on_linux
def test_an_address_whose_port_is_taken_is_never_offered(host):
    table = host(find_addresses=lambda: [WIFI, HOTSPOT])
    with socket.create_server((WIFI, table.address.port)):
        page = table.gm.post("lan").text
    assert WIFI not in page and HOTSPOT in page


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    folder = tmp_path / "programs"

    def install(behaviour):
        install_cloudflared(folder, monkeypatch, behaviour)
        return lambda: json.loads((folder / "run.json").read_text())

    return install


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def go_online(table):
    table.gm.post("online")
    eventually(lambda: table.address.tunnel)


def through_the_tunnel(run):
    """Sends what cloudflared would: from loopback, to the address that it was given."""
    headers = {"Host": TUNNEL.removeprefix("https://"), "Origin": TUNNEL}
    return httpx.Client(base_url=run["arguments"][-1], headers=headers, trust_env=False)


@on_linux
def test_play_online_shows_the_tunnels_link_and_stopping_ends_the_program(host, cloudflared, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "somewhere else")
    run, table = cloudflared("starts"), host()
    go_online(table)
    assert shows_code_for(invitation(table), TUNNEL + link_to(table.keys, "play"))
    options = [word for word in run()["arguments"] if word.startswith("--")]
    assert options == ["--config", "--no-autoupdate", "--protocol", "--metrics", "--url"]
    assert "ingress" not in run()["config"] and "TUNNEL_NAME" not in run()["variables"]
    with through_the_tunnel(run()) as phone:
        entered = phone.get(link_to(table.keys, "play"))
        assert entered.status_code == 303 and "Secure" in entered.headers["set-cookie"]
        assert TUNNEL not in table.gm.post("offline").text
        assert not is_running(run()["pid"]) and phone.get("/play/").status_code == 400


@on_linux
@pytest.mark.parametrize("disguise", [{}, {"Host": "127.0.0.1", "Origin": "http://127.0.0.1"}])
def test_the_gms_page_is_off_the_tunnel_even_with_the_key(host, cloudflared, disguise):
    run, table = cloudflared("starts"), host()
    go_online(table)
    headers = {"Cookie": f"deathsdoor-gm={key_of(table.keys, 'gm')}", **disguise}
    with through_the_tunnel(run()) as outside:
        for path in ("/gm", "/gm/", "/%67m/", "/gm/export", link_to(table.keys, "gm")):
            assert outside.get(path, headers=headers).status_code == 403, path
        assert outside.post("/gm/quit", headers=headers).status_code == 403
    assert table.gm.play(moves.Scene()).status_code == 200


def test_nobodys_flood_starves_another_at_the_same_address(host):
    table = host(limits=Limits(burst=20, per_second=0.001))
    stranger = table.person("play", enter=False)
    flooders = stranger, table.person("play"), table.person("screen"), table.player("Osric")
    for flooder in flooders:
        assert 429 in [flooder.get().status_code for _ in range(25)]
    assert stranger.get("key/guess").status_code == 429
    assert {stranger.get("../static/table.js").status_code for _ in range(25)} == {200}
    for newcomer in (table.person("play"), table.person("screen"), table.player("Wren"), table.gm):
        assert newcomer.get().status_code == 200


def test_without_cloudflared_the_gm_is_told_how_to_get_it(host, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tunnel, "USUAL_FOLDERS", ())
    table = host()
    table.gm.post("online")
    eventually(lambda: "brew install cloudflared" in invitation(table))


@on_linux
@pytest.mark.parametrize("behaviour, told", [("fails", "&lt;b&gt;no such host"), ("hangs", "connect within")])
def test_a_tunnel_that_never_opens_is_explained_and_can_be_tried_again(host, cloudflared, monkeypatch, behaviour, told):
    monkeypatch.setattr(tunnel, "PATIENCE", 2 if behaviour == "hangs" else 20)
    run, table = cloudflared(behaviour), host()
    table.gm.post("online")
    assert table.gm.play(moves.Scene()).status_code == 200
    eventually(lambda: told in table.gm.get().text)
    assert TUNNEL not in invitation(table) and not is_running(run()["pid"])
    monkeypatch.setattr(tunnel, "PATIENCE", 20)
    cloudflared("starts")
    go_online(table)
    assert told not in table.gm.get().text


@on_linux
def test_a_tunnel_that_dies_is_reported_and_its_link_withdrawn(host, cloudflared):
    run, table = cloudflared("starts"), host()
    go_online(table)
    os.kill(run()["pid"], signal.SIGKILL)
    eventually(lambda: "cloudflared has stopped" in table.gm.get().text)
    assert TUNNEL not in invitation(table)
    table.gm.post("dismiss", about="tunnel")
    assert "cloudflared has stopped" not in table.gm.get().text


@on_linux
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_serve_tunnel_prints_the_link_and_the_tunnel_stops_with_the_table(cloudflared, stop):
    run, served = cloudflared("starts"), Served("--tunnel")
    served.process.send_signal(getattr(signal, stop))
    assert served.process.communicate(timeout=20)[1] == ""
    assert served.players.startswith(f"{TUNNEL}/play/key/")
    assert served.process.returncode == 0 and not is_running(run()["pid"])


@on_linux
def test_serve_tunnel_fails_with_cloudflareds_reason(cloudflared):
    cloudflared("fails")
    command = [sys.executable, "-m", "deathsdoor", "serve", "--no-open", "--port", "0", "--tunnel"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert "no such host" in done.stderr and "Traceback" not in done.stderr


@on_linux
def test_the_tunnel_opens_on_a_network_that_blocks_udp(host, cloudflared):
    cloudflared("has no UDP")
    table = host()
    go_online(table)
    assert "The table is online" in invitation(table)


@on_linux
def test_cloudflared_does_not_outlive_a_killed_table(cloudflared):
    run = cloudflared("starts")
    served = Served("--tunnel")
    assert is_running(run()["pid"])
    assert served.kill()[1] == ""
    eventually(lambda: not is_running(run()["pid"]))


@on_linux
def test_a_cloudflared_that_cannot_be_run_is_named(host, cloudflared, tmp_path):
    cloudflared("starts")
    (tmp_path / "programs" / "cloudflared").write_bytes(b"built for another processor")
    table = host()
    table.gm.post("online")
    eventually(lambda: "cloudflared wouldn't start: Exec format error" in invitation(table))


@on_linux
def test_a_tunnel_that_is_alive_but_cut_off_is_not_called_online(host, cloudflared, monkeypatch, tmp_path):
    monkeypatch.setattr(tunnel, "READY_CHECK", 0.02)
    run, table = cloudflared("starts"), host()
    go_online(table)
    first, cut_off = run()["pid"], tmp_path / "programs" / "cut-off"
    cut_off.touch()
    eventually(lambda: "lost its connection" in table.gm.get().text)
    table.gm.post("dismiss", about="tunnel")
    assert "The table is online" not in invitation(table) and "lost its connection" in invitation(table)
    cut_off.unlink()
    eventually(lambda: "The table is online" in invitation(table))
    assert run()["pid"] == first and is_running(first)
