"""Encounters and kept foes, in every game that has foes."""

import pytest

from deathsdoor import Campaign, moves
from deathsdoor.games.common.state import encounters_of
from tests.rules.sitting import Sitting


@pytest.fixture(params=["stonetop", "adventum"])
def play(request):
    sitting = Sitting(request.param)
    sitting.add("Ana")
    sitting(moves.Foe("Hag", hp=14, attacks=("nails d6",), keep=True))
    sitting(moves.Foe("Rat", hp=2, keep=True))
    sitting(moves.Encounter("Mill", foes=("hag", "2 rat"), note="Under the wheel."))
    with sitting.campaign:
        yield sitting


def written(play):
    found = encounters_of(play.view.campaign)
    return {each.name: [(band.count, band.kind.name, band.kind.hp) for band in each.bands] for each in found}


def test_prep_brings_nothing_in_and_tells_players_nothing(play):
    play(moves.KeptFoe("Rat", hp=3))
    play(moves.Undo())
    play(moves.Redo())
    assert play.foes == {}
    assert [result.entry for result in play.campaign.as_player("Ana").log()] == [1, 2]


def test_an_encounter_comes_in_as_one_entry_any_number_of_times(play):
    play(moves.Begin("mi"))
    assert play.foes == {"Hag": 14, "Rat 1": 2, "Rat 2": 2}
    assert "Mill" not in play.aloud and "wheel" not in play.aloud
    play(moves.Begin("Mill"))
    assert len(play.foes) == 6
    play(moves.Undo())
    assert len(play.foes) == 3


@pytest.mark.parametrize("typed", ["3 rat", "3x rat", "3 × Rat", "rat x3", " Rat  ×3 "])
def test_a_count_goes_before_or_after_the_name(play, typed):
    play(moves.Encounter("Mill", foes=(typed,)))
    assert written(play) == {"Mill": [(3, "Rat", 2)]}


@pytest.mark.parametrize(("typed", "why"), [("0 rat", "from 1"), ("300 rat", "at most 200"), ("2 zzz", "give its HP")])
def test_an_encounter_that_could_not_come_in_is_refused_when_written(play, typed, why):
    play.refuses(moves.Encounter("Mill", foes=(typed,)), saying=why)


def test_a_copy_changes_apart_from_its_source(play):
    play(moves.Encounter("Mill race", copy_of="Mill", foes=("5 rat",)))
    assert written(play) == {"Mill": [(1, "Hag", 14), (2, "Rat", 2)], "Mill race": [(5, "Rat", 2)]}
    play.refuses(moves.Encounter("Mill race", rename="mill"), saying="share a name")
    play(moves.Encounter("Mill", remove=True))
    assert list(written(play)) == ["Mill race"]


def test_an_encounter_follows_a_kept_foe_and_outlives_it(play):
    play(moves.KeptFoe("Hag", rename="Crone", hp=9))
    play(moves.KeptFoe("Crone", remove=True))
    play(moves.Encounter("Mill", foes=("2 Crone",)))
    play(moves.Begin("Mill"))
    assert play.foes == {"Crone 1": 9, "Crone 2": 9}
    assert [attack.dice for attack in play.campaign.show().foes[0].attacks] == ["d6"]
    play.refuses(moves.Foe("Crone"), saying="give its HP")


def test_adding_to_an_encounter_keeps_what_it_had_and_counts_a_kind_once(play):
    play(moves.Hazard("Pit", damage="d6"))
    play(moves.Foe("Bat", hp=1, keep=True))
    play(moves.Encounter("Mill", hazards=("pit",), add=True))
    play(moves.Encounter("Mill", foes=("3 rat", "bat"), hazards=("pit",), add=True))
    (mill,) = play.campaign.prep().encounters
    assert (mill.foes, mill.hazards, mill.note) == (("1 Hag", "5 Rat", "1 Bat"), ("Pit",), "Under the wheel.")


def test_prep_is_there_when_the_file_is_opened_again_and_each_change_can_be_undone(play, tmp_path):
    changes = (
        moves.Hazard("Pit", damage="d6"),
        moves.Encounter("Mill", hazards=("pit",), add=True),
        moves.Encounter("Race", copy_of="Mill"),
        moves.KeptFoe("Hag", hp=9),
        moves.KeptFoe("Rat", remove=True),
        moves.Hazard("Pit", remove=True),
        moves.Encounter("Mill", remove=True),
    )
    path, stages = tmp_path / "mill.deathsdoor", []
    with Campaign.restore(play.campaign.export(), path) as campaign:
        for change in changes:
            stages.append(campaign.prep())
            campaign.play(change)
        last = campaign.prep()
    with Campaign.open(path) as campaign:
        assert campaign.prep() == last
        for before in reversed(stages):
            campaign.play(moves.Undo())
            assert campaign.prep() == before


def test_prep_travels_in_an_export(play):
    with Campaign.restore(play.campaign.export()) as restored:
        restored.play(moves.Begin("Mill"))
        assert [foe.hp for foe in restored.show().foes] == [14, 2, 2]


def test_players_see_a_foes_marks(play):
    play(moves.Begin("Mill"))
    play(moves.MarkFoe("Hag", "pinned"))
    assert play.campaign.as_player("Ana").show().foes[0].marks == ("pinned",)
    play(moves.MarkFoe("Hag", "pin", remove=True))
    assert play.campaign.show().foes[0].marks == ()


def test_a_count_can_be_a_word_unless_it_is_part_of_a_kept_foes_name(play):
    play(moves.Foe("Two Heads", hp=9, keep=True))
    play(moves.Encounter("Mill", foes=("Six rat", "two heads")))
    assert written(play)["Mill"] == [(6, "Rat", 2), (1, "Two Heads", 9)]
