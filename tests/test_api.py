"""The parts of the Python API that the rules' tests don't use."""

import json
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import pytest

from deathsdoor import Campaign, Refused, moves


@pytest.fixture
def campaign():
    with Campaign.new("Thaw", "stonetop") as campaign:
        campaign.play(moves.Add("Ana", max_hp=6, stats={"dex": 1}))
        yield campaign


def test_odds_and_forecasts_are_exact_and_change_nothing(campaign):
    before = campaign.show(), campaign.log()
    assert campaign.odds(moves.Roll("Ana", "dex"))["strong"] == Fraction(5, 18)
    untouched, after_one = campaign.forecast(moves.Damage("Ana", "d6"), 1)
    assert untouched == {"up": 1}
    assert after_one == {"up": Fraction(31, 36), "out": Fraction(5, 72), "doomed": Fraction(5, 72)}
    assert (campaign.show(), campaign.log()) == before


def test_an_export_restores_with_its_journal(campaign, tmp_path):
    campaign.play(moves.Damage("Ana", "2"))
    with Campaign.restore(campaign.export(), tmp_path / "copy") as copy:
        assert (copy.show(), copy.log()) == (campaign.show(), campaign.log())
        copy.play(moves.Undo())
        assert copy.show().character("Ana").hp == 6


def test_another_tools_file_is_no_export():
    game = {"characters": [{"name": "Ana", "playbook": "fox"}]}
    with pytest.raises(Refused, match="another tool's characters"):
        Campaign.restore(json.dumps({"format": "hearthfire-game-export", "version": 1, "game": game}).encode())


def test_threads_may_share_a_campaign(campaign):
    with ThreadPoolExecutor(8) as pool:
        entries = list(pool.map(lambda _: campaign.play(moves.Restock("Ana")).entry, range(40)))
    assert sorted(entries) == list(range(3, 43))
    assert campaign.show().character("Ana").supplies == 160


@pytest.mark.parametrize("move", [moves.Damage("Ana", 3), moves.Recover("Ana"), moves.Set("Ana", hp="3")])
def test_a_field_of_the_wrong_type_is_refused(campaign, move):
    with pytest.raises(Refused, match="malformed"):
        campaign.play(move)
