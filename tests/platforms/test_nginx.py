"""A page stays live behind real nginx, however it buffers."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from deathsdoor import Campaign, moves
from tests.web.browsing import Screen
from tests.web.hosting import Served, launch
from tests.web.stand_ins import eventually

pytestmark = pytest.mark.platforms

BUFFERING = {
    "off": ("proxy_buffering off;", False),
    "as it comes": ("", False),
    "forced": ("proxy_ignore_headers X-Accel-Buffering;", None),
    "forced, with gzip": ("proxy_ignore_headers X-Accel-Buffering; gzip on; gzip_proxied any; gzip_types *;", True),
}
"""Each setting, and whether the page must end up polling. With None, it depends on nginx's version."""


def nginx(folder, port, table_port, settings):
    location = f"location / {{ proxy_pass http://127.0.0.1:{table_port}; {settings} }}"
    return nginx_serving(folder, f"server {{ listen 127.0.0.1:{port}; {location} }}")


@contextmanager
def nginx_serving(folder, server):
    paths = " ".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid {folder}/nginx.pid; events {{}}
        http {{
            access_log off; {paths}
            {server}
        }}""")
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    with subprocess.Popen([program, "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"]) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield
        finally:
            process.kill()


@pytest.mark.parametrize("buffering", BUFFERING)
def test_a_page_stays_live_behind_nginx(tmp_path, buffering):
    settings, must_poll = BUFFERING[buffering]
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with Campaign.new("Thaw", "stonetop", tmp_path / "thaw") as campaign, sync_playwright() as playwright:
        campaign.play(moves.Add("Wren", "fox"))
        served = Served("--campaign", str(tmp_path / "thaw"), "--public-url", f"http://127.0.0.1:{port}")
        try:
            with nginx(tmp_path, port, served.port, settings):
                phone, requests = Screen(launch(playwright), served.players), []
                phone.page.on("request", lambda request: requests.append(request.url))
                phone.tap("Wren")
                for source in ("a thorn", "a wasp", "a rake"):
                    campaign.play(moves.Damage("Wren", "1", source=source))
                    phone.sees(source)
                assert not phone.faults and not phone.page.inner_text("#offline")
                assert must_poll in (None, any("/poll?" in url for url in requests))
        finally:
            served.kill()
