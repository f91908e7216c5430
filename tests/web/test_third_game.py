"""A game that the product has never heard of plays through every front end, by one registry entry."""

import re
import sys
from fractions import Fraction

import pytest

from deathsdoor import Campaign, moves
from deathsdoor.games import GAMES
from deathsdoor.table.viewers import GUEST
from tests.cli.running import data, ok, refused
from tests.third_game import rules
from tests.web.clients import offers_in


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    """The commands that list the games read the registry as they load, so they are loaded afresh."""

    def forget_commands():
        for module in ("campaigns", "demo"):
            sys.modules.pop(f"deathsdoor.cli.{module}", None)

    monkeypatch.setitem(GAMES, "saves", "tests.third_game")
    forget_commands()
    yield
    forget_commands()


def test_it_plays_in_the_terminal():
    ok("new Cliff --game saves")
    ok("add Ilse")
    ok("damage Ilse 3")
    assert "Ilse rallies." in ok("rally Ilse")
    assert "2 HP to win back" in ok("show Ilse")
    ok("damage Ilse 9")
    assert "Ilse is dying" in ok("show")
    assert data("odds door Ilse")["outcomes"] == {"hold": "1/2", "slip": "1/2"}
    assert "75%" in ok("odds door Ilse")
    assert "Three Saves" in ok("--help")
    assert "has no “convalesce” move" in refused("convalesce")
    assert "Jory rolls" in ok("demo --game saves --seed 1")


def test_it_plays_through_the_api_and_the_odds():
    with Campaign.new("Cliff", "saves") as campaign:
        campaign.play(moves.Add("Ilse"))
        after_two = campaign.forecast(moves.Damage("Ilse", "d4"), 2)[-1]
        assert after_two == {"up": Fraction(15, 16), "out": Fraction(1, 32), "dead": Fraction(1, 32)}
        campaign.play(moves.Damage("Ilse", "8"))
        for face in (3, 15, 2, 1):
            campaign.play(moves.Door("Ilse"), faces=[face])
        assert campaign.show().character("Ilse").condition == "dead"


def test_its_own_state_is_the_gms_by_default_and_travels_in_an_export():
    with Campaign.new("Cliff", "saves") as campaign:
        campaign.play(rules.Omen("a red moon"))
        assert campaign._table.view(GUEST).campaign.omens == ()
        with Campaign.restore(campaign.export()) as restored:
            assert [omen.text for omen in restored._table.view().campaign.omens] == ["a red moon"]
            restored.play(moves.Undo())
            assert restored._table.view().campaign.omens == ()


def test_it_plays_on_the_pages_and_a_card_that_depends_on_hp_is_live(host):
    table = host("saves")
    ilse = table.player("Ilse")
    with ilse.watching() as update:
        update()
        assert table.gm.play(moves.Damage("Ilse", "3")).status_code == 200
        page = update()
        assert "3 HP to win back" in page
        where, rally = next(button for button in offers_in(page) if "rally" in button[1])
        assert ilse.post(where, offer=rally).status_code == 200
        assert "2 HP to win back" in update()
    table.gm.play(rules.Omen("a red moon"))
    table.gm.play(moves.Damage("Ilse", "9"))
    assert ilse.play(moves.Door("Ilse")).status_code == 200
    pages = [table.gm.get(), table.gm.get("chronicle"), ilse.get(), table.person("screen").get()]
    assert [page.status_code for page in pages] == [200] * 4
    assert not any("red moon" in text for text in ilse.received)


def test_its_camp_and_its_defend_are_its_own_though_another_game_has_those_names(host):
    ok("new Cliff --game saves")
    ok("add Ilse --hp 2")
    ok("add Jory")
    assert "The party rests for 3 hours." in ok("camp 3")
    assert "Jory shields Ilse." in ok("defend Jory Ilse")
    assert [(who["hp"], who["armor"]) for who in data("show")["characters"]] == [(5, 1), (8, 0)]
    ok("new Thaw --game stonetop")
    ok("add Osric --playbook seeker")
    assert "holds 3 Readiness" in ok("defend Osric --faces 6,6")

    table = host("saves")
    assert "How long" in table.gm.post("form", offer='{"do": "camp"}').text
    assert table.player("Jory").play(rules.Defend("Jory", "Ilse")).status_code == 200
    assert "Jory shields Ilse." in table.gm.get().text


def test_it_has_its_own_name_for_the_door(host):
    table = host("saves")
    ilse, jory = table.player("Ilse"), table.player("Jory")
    table.gm.play(moves.Damage("Ilse", "9"))
    pages = [person.get().text for person in (table.gm, ilse, jory, table.person("screen"))]
    assert all("the Brink" in page for page in pages)
    ilse.play(moves.Door("Ilse"))
    pages += [table.gm.get().text, ilse.get().text]
    assert [found for page in pages for found in re.findall(r".{0,30}\bDoor\b.{0,30}", page)] == []
