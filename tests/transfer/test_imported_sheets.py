"""Levels, lines of text, possessions, load and arcana, from Foundry VTT and Hearthfire."""

import pytest

from deathsdoor import moves
from deathsdoor.games.stonetop.gear import load
from deathsdoor.games.stonetop.playbooks.growth import open_growths
from deathsdoor.games.stonetop.traits import TRAITS
from tests.transfer.files import play
from tests.transfer.other_tools import hearthfire_game, imported, item, names, pwd_actor, saved, taylor_actor

LOOK = {"0": "tall", "1": "hoarse"}
TICKED = {"rope": True, "thick-hides": True, "anvil": True}
LOOKS = {"slug": "appearance", "list": [{"options": [{"slug": id, "text": id} for id in ("tall", "wee", "hoarse")]}]}
HEAVIES = {
    "pwd": pwd_actor(
        "the-heavy",
        item("move", "Improved Stat", "first"),
        item("move", "Improved Stat", "second"),
        item("move", "Anvil", "anvil", moveType="inventory-custom", inventoryColumn="regular", weight=2),
        attributes={"level": {"value": 3}, "armor": {"value": 3}},
        instinct={"selected": "Pride"},
        appearance={"selected": LOOK},
        origin={"selected": "Marshedge"},
        possessions={"selected": ["smithy"]},
        inventory={"checked": TICKED, "regularPool": 2},
        arcana={"owned": ["red-scepter", "wolf-pelt"]},
    ),
    "taylor": taylor_actor(
        "the-heavy",
        item("move", "Improved Stat", instanceCount=2),
        item("outfitItem", "Anvil", slug="anvil", inventoryColumn="regular", weight=2),
        item("possession", "Smithy", slug="smithy", selected=True),
        item("possession", "Distillery", slug="distillery", selected=False),
        item(
            "playbook",
            "Heavy",
            appearance=LOOKS,
            choiceValues={"instinct": {"pride": 1}, "appearance": {"tall": 1, "hoarse": 1}},
        ),
        item("arcanum", "Red Scepter", slug="red-scepter"),
        item("arcanum", "A wolf pelt", slug="wolf-pelt"),
        attributes={"level": 3, "armor": 3},
        origin={"selected": "Marshedge"},
        inventory={"checked": TICKED, "regularPool": 2},
    ),
    "hearthfire": hearthfire_game(
        statLevel="3",
        statArmor="3",
        typeMoves={"heavy-improved-stat": True},
        typeMoveTakes={"heavy-improved-stat": 2},
        instinct="pride",
        appearance=LOOK,
        placeOfOrigin="marshedge",
        specialPossessions={"smithy": True, "distillery": False},
        inventoryChecked={"rope": True, "thick-hides": True},
        inventoryPossessions=[{"text": "Anvil", "checked": True, "weight": 2}],
        inventoryUndefined=2,
        arcanaMajor=[{"id": "red-scepter", "marksValue": 0}],
        arcanaMinor=[{"id": "32"}],
    ),
}


@pytest.mark.parametrize("tool", HEAVIES)
def test_each_tool_gives_the_same_sheet_and_a_second_import_changes_nothing(table, tool):
    imported(table, HEAVIES[tool])
    who = saved(table)
    assert (who.level, who.taken_again, who.look, who.origin) == (3, ("improved-stat",), "tall, hoarse", "Marshedge")
    assert who.instinct.startswith("Pride: ")
    assert (who.inventory.possessions, load.told(who)) == (("smithy",), "heavy load, 7 of 9")
    assert [held.id for held in who.arcana] == ["red-scepter", "a-wolf-pelt"]
    imported(table, HEAVIES[tool])
    assert saved(table) == who


@pytest.mark.parametrize("tool", HEAVIES)
def test_a_files_armor_stands_though_the_gear_gives_less(table, tool):
    imported(table, HEAVIES[tool])
    play(table, moves.Drop("Bryn", "thick hides"))
    assert saved(table).armor == 3


@pytest.mark.parametrize("kind", ["MOVE", " move "])
def test_an_items_type_is_read_whatever_its_case_and_spaces(table, kind):
    imported(table, pwd_actor("the-heavy", item(kind, "Unstoppable")))
    assert "unstoppable" in saved(table).moves


def test_a_file_with_nothing_carried_starts_no_load(table):
    imported(table, pwd_actor())
    assert not saved(table).inventory.keeps_load


def test_a_box_that_raised_max_hp_in_the_file_cannot_raise_it_again(table):
    marks = {"moveMarks": {"Potential for Greatness": {"hp": [{"level": 2}], "stat": [{"stat": "str", "level": 1}]}}}
    imported(table, pwd_actor("the-would-be-hero", item("move", "Potential for Greatness"), moves=marks))
    who = saved(table)
    assert [box[1:] for box in who.boxes] == [("hp", 2), ("stat", 1)]
    assert "hp" not in [each.id for each in open_growths(who, TRAITS["potential-for-greatness"])]


def test_an_arcanums_marks_unlock_it_and_its_picks_are_named(table):
    staff = {"id": "staff-of-the-lidless-orb", "marksValue": 3, "consequencesMarked": {"orb-scales": True}}
    story = imported(table, hearthfire_game(arcanaMajor=[staff, {"id": "odd-sock"}]))
    assert [(held.marks, held.unlocked) for held in saved(table).arcana] == [(3, True)]
    assert "consequences that are ticked on “Staff of the Lidless Orb”" in story
    assert "“odd sock”, which isn't one of the book's" in story


def test_an_unidentified_arcanum_is_neither_taken_nor_named(table):
    story = imported(table, pwd_actor(arcana={"owned": ["red-scepter"], "identified": []}))
    assert not saved(table).arcana
    assert "scepter" not in story.lower()


def test_dogs_that_are_only_ticked_come_in_once(table):
    for _ in range(2):
        imported(table, hearthfire_game("ranger", specialPossessions={"hounds": True}))
        assert len(names(table)) == 3
