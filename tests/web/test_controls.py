"""Every kind of control that a page draws does what it is there for, when it is tapped in a browser."""

from contextlib import contextmanager
from functools import partial

import pytest

from deathsdoor import moves
from deathsdoor.core.dice import RandomDice
from deathsdoor.web import tunnel
from deathsdoor.web.address import Address
from deathsdoor.web.app import ON_A_HOST
from deathsdoor.web.routes import playing
from tests.web.rich_scenes import BOG, DOOR, FIGHT, THRALL
from tests.web.screens import on_screens
from tests.web.tapping import Tapper


def gms_page(table):
    return table.gms_page


def lobby(table):
    table.player(table.campaign.show().characters[0].name)
    return table.lobby


def phone(name, own_dice="no"):
    def seat(table):
        player = table.player(name)
        player.post("dice", own=own_dice)
        return partial(table.in_browser, player)

    return seat


ALIKE_IN_EVERY_GAME = ("invite", "campaigns", "nights", "my-link")
SCENES = {
    "stonetop-gm": ("stonetop", [(FIGHT, gms_page), (DOOR, gms_page)]),
    "stonetop-phone": (
        "stonetop",
        [(FIGHT, phone("Maelis")), (DOOR, phone("Osric", "yes")), (THRALL, phone("Osric")), (DOOR, lobby)],
    ),
    "adventum-gm": ("adventum", [(BOG, gms_page)]),
    "adventum-phone": ("adventum", [(BOG, phone("Quill")), (BOG, phone("Juniper", "yes"))]),
}


@pytest.fixture
def open_scene(browser, host, monkeypatch, tmp_path):
    """The dice fall the same way each time, and there is no network or tunnel for the table to open."""
    monkeypatch.setattr(playing, "RandomDice", partial(RandomDice, 1))
    monkeypatch.setattr(Address, "find_addresses", lambda self: [])
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tunnel, "USUAL_FOLDERS", ())

    @contextmanager
    def opened(game, scene, seat):
        with on_screens(browser, host(game)) as table:
            open_screen = seat(table)  # first, so that the scene is news to them
            for move, faces in scene:
                table.campaign.play(move, faces=faces)
            table.gm.get()
            yield table, open_screen()

    return opened


@pytest.mark.parametrize("name", SCENES)
def test_every_kind_of_control_has_its_effect(open_scene, name):
    game, scenes = SCENES[name]
    tapper = Tapper(leaving_out=() if game == "stonetop" else ALIKE_IN_EVERY_GAME)
    for scene, seat in scenes:
        tapper.tap_all(partial(open_scene, game, scene, seat))
    assert tapper.faults == {}
    assert len(tapper.tapped) > 15


def test_every_control_of_a_hosted_gm_and_of_a_player_who_was_away_has_its_effect(browser, club):
    @contextmanager
    def opened(side):
        table = club.table()
        person = table.player() if side == "play" else table.gm
        person.get()
        table.gm.play(moves.Damage("Wren", "1"))
        with on_screens(browser, table):
            yield table, table.in_browser(person)

    routes = {"menu", "rename-form", "missed", "caught-up", *(path for _, path, _, _ in ON_A_HOST)}
    tapper = Tapper(leaving_out=["who"], only=routes)
    for side in ("gm", "play", "play"):  # either of the notice's buttons puts the other out of reach
        tapper.tap_all(partial(opened, side))
    assert tapper.faults == {}
    assert routes <= {word for kind in tapper.tapped for word in kind.split()}
