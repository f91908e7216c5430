"""A character exported from Splatbook."""

import pytest

from deathsdoor import moves
from deathsdoor.core.errors import Refused
from tests.transfer.files import document, play
from tests.transfer.other_tools import imported, names, saved, splatbook_character

TEGWEN = "Tegwen Tŷ-isaf"


def test_the_whole_sheet_comes_in(table):
    story = imported(table, document("splatbook"))
    who = saved(table, TEGWEN)
    assert (who.level, who.hp, who.max_hp, who.armor, who.supplies, who.debilities) == (3, 13, 20, 1, 4, ("dazed",))
    assert {"crew", "logistics", "veteran-crew", "stentorian", "improved-stat", "scion"} == set(who.moves)
    assert who.taken_again == ("improved-stat",)
    assert {pool.name: pool.count for pool in who.pools} == {"XP": 5, "Command": 1}
    assert (who.instinct, who.origin) == ("To bring everybody home", "Stonetop")
    assert who.look == "grey before her time, a parade-ground voice"
    assert (who.inventory.possessions, who.inventory.carried) == (("engineers-tools",), ("shield", "rope", "twine"))
    assert [item.name for item in who.inventory.owned] == ["A war horn"]
    assert "Normal load, 6 of 6" in story
    assert "their answers on the playbook's back page" in story


def test_followers_come_with_their_tags_instinct_and_cost(table):
    imported(table, document("splatbook"))
    iolo, mabli = saved(table, "Iolo"), saved(table, "Mabli")
    assert len(names(table)) == 8
    assert {"archers", "early risers"} < set(iolo.nature.tags)
    assert (iolo.instinct, iolo.nature.cost, iolo.loyalty) == ("To sing on the march", "A feast at every homecoming", 2)
    assert (mabli.nature.tags, mabli.nature.exceptional) == (("marsh-wise", "wary"), True)
    assert (mabli.hp, mabli.armor, mabli.nature.moves) == (4, 1, ("Find dry footing",))


def test_importing_again_keeps_what_splatbook_cannot_count(table):
    imported(table, document("splatbook"))
    play(table, moves.Set(TEGWEN, supplies=2, armor=3))
    play(table, moves.Set("Iolo", max_hp=8, hp=5))
    before = table.view().campaign.characters
    imported(table, document("splatbook"))
    assert table.view().campaign.characters == before


def test_max_hp_and_armor_are_worked_out_since_splatbook_adds_no_move_to_them(table):
    for _ in range(2):
        imported(
            table,
            splatbook_character(moves=["carved-out-of-wood", "cut-from-granite"], inventory={"gear": ["Thick hides"]}),
        )
        assert (saved(table).max_hp, saved(table).armor) == (26, 2)


def test_a_character_who_was_never_played_has_full_hp(table):
    imported(table, splatbook_character(hp={"current": 0, "max": 0}))
    assert (saved(table).hp, saved(table).condition) == (20, "up")


def test_an_older_file_marks_a_debility_on_either_of_its_stats(table):
    imported(table, splatbook_character(version=3, stats={"CHA": {"value": 1, "debilitated": True}}))
    assert saved(table).debilities == ("miserable",)


@pytest.mark.parametrize(
    ("written", "drive"), [("Hide/bury things", "conceal"), ("Hide from the sun", "Hide from the sun")]
)
def test_a_thralls_impulse_is_the_books_or_their_own(table, written, drive):
    thrall = {"masterName": "Hlad", "impulse": written, "instinctId": "shame", "favor": 2, "marks": ["ravenous"]}
    imported(table, splatbook_character(inserts={"insert-thrall": thrall}))
    insert = saved(table).insert
    assert (insert.drive, insert.bound_to, insert.favor, insert.marked) == (drive, "Hlad", 2, ("ravenous",))


def test_a_seeker_has_the_arcanum_of_their_background(table):
    picks = {"arcanum": {"selected": ["◇ The Hec'tumel Codex"]}}
    imported(table, splatbook_character("the-seeker", backgroundId="patriot", backgroundChoices=picks))
    assert [held.id for held in saved(table).arcana] == ["hectumel-codex"]


@pytest.mark.parametrize(("change", "cause"), [({"version": 5}, "version is 5"), ({"name": " "}, "no name")])
def test_a_newer_or_nameless_file_is_refused(table, change, cause):
    with pytest.raises(Refused, match=cause):
        imported(table, splatbook_character(**change))
