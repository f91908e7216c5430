"""Invite, Play online and the Discord form, by tapping, against stand-ins."""

import json
import sys

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from deathsdoor.chat import discord, relay
from deathsdoor.web import tunnel
from deathsdoor.web.callers import link_to
from tests.web.browsing import Screen
from tests.web.hosting import LAPTOP, PHONE
from tests.web.stand_ins import TUNNEL, DiscordChannel, install_cloudflared


@pytest.fixture(params=[PHONE, LAPTOP], ids=["phone", "laptop"])
def gm(browser, host, request):
    table = host()
    screen = Screen(browser, table.address.for_gm + link_to(table.keys, "gm"), request.param)
    screen.table = table
    screen.tap("Bring in the players")
    yield screen
    screen.context.close()
    assert not screen.faults


@pytest.mark.skipif(sys.platform != "linux", reason="needs scripts that run as programs")
def test_playing_online_from_no_cloudflared_through_a_lost_connection(gm, monkeypatch, tmp_path):
    programs = tmp_path / "programs"
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setattr(tunnel, "USUAL_FOLDERS", ())
    monkeypatch.setattr(tunnel, "READY_CHECK", 0.05)
    gm.tap("Play online")
    gm.sees("brew install cloudflared", "dialog")

    install_cloudflared(programs, monkeypatch, "starts")
    gm.tap("Play online")
    gm.sees(TUNNEL, "dialog")
    first = json.loads((programs / "run.json").read_text())["pid"]
    (programs / "cut-off").touch()
    gm.sees("lost its connection", "dialog")
    monkeypatch.setattr(tunnel, "READY_CHECK", 60)
    gm.tap("Try again")
    gm.sees("The table is online", "dialog")
    assert json.loads((programs / "run.json").read_text())["pid"] != first

    gm.tap("Stop playing online")
    expect(gm.button("Play online")).to_be_visible()
    expect(gm.front).not_to_contain_text(TUNNEL)


def test_posting_to_discord_is_started_warned_of_and_stopped(gm, monkeypatch):
    channel = DiscordChannel()
    with channel.served() as port:
        monkeypatch.setattr(discord, "API", f"http://127.0.0.1:{port}/api/v10")
        monkeypatch.setattr(relay, "RETRIES", (0.05,))
        gm.front.get_by_text("Post the story to Discord").click()
        gm.type("The webhook's address", "my channel")
        gm.tap("Start posting")
        gm.sees("isn't a Discord webhook's address", "body")
        gm.type("The webhook's address", "https://discord.com/api/webhooks/12/token")
        gm.tap("Start posting")
        gm.sees("is being posted to Discord", "dialog")
        channel.holds()

        channel.lost_replies = [504]
        gm.table.gm.play(moves.Damage("Osric", "2", source="a thorn"))
        channel.holds("a thorn", "a thorn")
        gm.tap("Stop posting")
        gm.sees("Post the story to Discord", "dialog")
        gm.close_dialog()
        gm.table.gm.play(moves.Undo())
        gm.sees("may remain in Discord", "#notices")
        channel.holds("a thorn")
        gm.tap("Dismiss", "#notices")
        expect(gm.page.locator("#notices")).to_be_empty()
