"""The manual's recipe for a host, followed from an installed wheel, behind real nginx with TLS."""

import re
import shlex
import shutil
import socket
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.platforms.systems import BUILD_PATIENCE, ROOT, Linux
from tests.platforms.test_nginx import nginx_serving
from tests.web.browsing import Screen
from tests.web.hosting import PHONE, launch
from tests.web.stand_ins import eventually
from tests.web.test_away import LAST_SHEET

pytestmark = pytest.mark.platforms

NAME = "tables.test"
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def recipe(system, folder, port):
    """Its first block in each language, with this test's name, ports and folders."""
    text = (ROOT / "docs" / "host.md").read_text(encoding="utf-8")
    ours = {
        "/etc/letsencrypt/live/tables.example.org": folder,
        "https://tables.example.org": f"https://{NAME}:{port}",
        "tables.example.org": NAME,
        "listen 443": f"listen 127.0.0.1:{port}",
        "8337": free_port(),
        "python3 -m": f"{system.python} -m",
        "/opt/deathsdoor": folder / "installed",
        "/var/lib/deathsdoor": folder / "tables",
        "/var/log/nginx": folder,
    }
    text = re.sub("|".join(map(re.escape, ours)), lambda found: str(ours[found[0]]), text)
    return dict(reversed(re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)))


def install(system, folder, steps):
    """Leaves out what changes the whole machine, and makes a certificate in certbot's place."""
    own = [line for line in steps.splitlines() if not line.startswith(("apt-get", "useradd", "certbot"))]
    done = system.run("sh", "-ec", "\n".join(own), cwd=system.project, timeout=BUILD_PATIENCE)
    assert done.returncode == 0, done.stderr
    shutil.rmtree(system.project)
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)


def test_the_recipe_leads_to_a_gm_on_a_tablet_and_two_phones_playing(tmp_path):
    system = Linux(tmp_path)
    blocks = recipe(system, tmp_path, free_port())
    install(system, tmp_path, blocks["sh"])
    service = shlex.split(re.search("ExecStart=(.*)", blocks["ini"])[1])
    with ExitStack() as running:
        server = running.enter_context(system.started(*service))
        start_link = server.stdout.readline().decode().removeprefix("Start: ").strip()
        proxy = running.enter_context(ExitStack())
        proxy.enter_context(nginx_serving(tmp_path, blocks["nginx"]))
        on_loopback = ["--no-proxy-server", f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND"]
        browser = launch(running.enter_context(sync_playwright()), *on_loopback, "--ignore-certificate-errors")

        gm = Screen(browser, start_link, TABLET)
        gm.type("Its name", "Spring Thaw")
        gm.tap("Try a sample party")
        gm.tap("Show my link")
        gm.tap("I have kept it")
        gm.tap("Invite")
        link = gm.page.locator("#invitation-link [data-copy]").inner_text()
        gm.close_dialog()
        gm.check_access()
        phones = {name: Screen(browser, link, PHONE | {"service_workers": "allow"}) for name in ("Osric", "Wren")}
        for name, phone in phones.items():
            phone.tap(name)
            phone.tap("Roll for me")
            phone.tap("STR", ".stats")
            for screen in (gm, *phones.values()):
                screen.sees(f"{name} rolls +STR")
        wren = phones["Wren"]
        assert all(cookie["secure"] and cookie["httpOnly"] for cookie in wren.context.cookies())
        assert not [fault for screen in (gm, *phones.values()) for fault in screen.faults]

        system.end(server)
        assert server.wait(60) == 0
        server = running.enter_context(system.started(*service))
        assert start_link in server.stdout.readline().decode()
        gm.tap("Undo", "#bar")
        wren.sees("undone", "#story")

        eventually(lambda: "undone" in wren.page.evaluate(LAST_SHEET))
        for stop in (lambda: (system.end(server), server.wait(60)), proxy.close):
            stop()
            wren.page.reload()
            wren.sees("A copy to read", "body")
            expect(wren.page.get_by_role("heading", name="Wren", level=1)).to_be_visible()
