"""Numbers that another tool shows on its sheet, and saves stale, encoded, or not at all."""

import pytest

from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.inserts.revenant import APPETITES
from tests.transfer.other_tools import hearthfire_game, imported, item, pwd_actor, saved

HIDES_AND_SHIELD = {"checked": {"thick-hides": True, "shield": True}}
GREATNESS = {"moveMarks": {"Potential for Greatness": {"hp": [{"level": 2}], "damage": [{"level": 3}]}}}


def older_actor(playbook="the-heavy", *items, attributes=None, **flags):
    """As version 1.3.3 saves one, with the armor and the die that its data model starts with."""
    untouched = {"armor": {"value": 0}, "damage": {"value": "d4", "override": ""}}
    actor = pwd_actor(playbook, *items, attributes=untouched | (attributes or {}))
    return actor | {"flags": {"stonetop_pwd": flags}}


def stock(table):
    return [(pool.count, pool.most) for pool in saved(table).pools if pool.name == "Stock"]


def test_armor_that_was_never_saved_is_worked_out_from_the_gear(table):
    told = imported(table, older_actor(inventory=HIDES_AND_SHIELD))
    assert (saved(table).armor, "armor is 2, from what is carried" in told) == (2, True)


def test_an_armor_of_0_from_a_version_that_saves_it_is_final(table):
    imported(table, pwd_actor(attributes={"armor": {"value": 0, "adjustment": -2}}, inventory=HIDES_AND_SHIELD))
    assert saved(table).armor == 0


def test_written_gear_gives_the_armor_that_it_states_and_not_that_of_its_name(table):
    boots = item("move", "Leather boots", "b1", moveType="inventory-custom")
    scales = item("move", "Drake scales", "s1", moveType="inventory-custom", armor={"base": 2})
    imported(table, older_actor("the-fox", boots, scales, inventory={"checked": {"b1": True}}))
    assert saved(table).armor == 0
    imported(table, older_actor("the-fox", boots, scales, inventory={"checked": {"s1": True, "shield": True}}))
    assert saved(table).armor == 3


@pytest.mark.parametrize(
    ("file", "die"),
    [
        (older_actor("the-heavy"), "d10"),
        (older_actor("the-would-be-hero", moves=GREATNESS), "d8"),
        (older_actor("the-heavy", attributes={"damage": {"value": "d4", "override": "d12"}}), "d12"),
    ],
    ids=["the playbook's", "raised", "set by hand"],
)
def test_a_stale_damage_die_gives_way_to_the_one_on_the_sheet(table, file, die):
    imported(table, file)
    assert damage_of(saved(table)).dice == die


@pytest.mark.parametrize(
    ("file", "most"),
    [
        (older_actor("the-heavy", item("move", "Carved Out of Wood"), attributes={"hp": {"value": 9, "max": 20}}), 24),
        (older_actor("the-heavy", item("move", "Carved Out of Wood"), attributes={"hp": {"value": 9, "max": 24}}), 24),
        (older_actor("the-would-be-hero", attributes={"hp": {"value": 9, "max": 16}}, moves=GREATNESS), 20),
        (
            older_actor(
                "the-heavy",
                item("move", "Carved Out of Wood"),
                attributes={"hp": {"value": 9, "max": 20, "adjustment": -4}},
            ),
            20,
        ),
    ],
    ids=["stale", "current", "Potential for Greatness", "set by hand"],
)
def test_what_moves_add_to_max_hp_counts_once(table, file, most):
    imported(table, file)
    assert saved(table).max_hp == most


@pytest.mark.parametrize(
    ("file", "pouch"),
    [
        (pwd_actor("the-blessed", attributes={"level": {"value": 2}}), [(4, 4)]),
        (pwd_actor("the-seeker", possessions={"selected": ["sacred-pouch"]}), [(3, 3)]),
        (pwd_actor("the-heavy"), []),
    ],
    ids=["a Blessed's", "another's", "none"],
)
def test_a_pouch_with_no_stock_ticked_is_full(table, file, pouch):
    imported(table, file)
    assert stock(table) == pouch


@pytest.mark.parametrize(("boxes", "most"), [(0b00, 7), (0b01, 9), (0b10, 9), (0b11, 9)])
def test_each_ticked_box_of_big_magic_is_one_taking_up_to_the_books_two(table, boxes, most):
    taken = {"typeMoves": {"blessed-big-magic": True}, "typeMoveTakes": {"blessed-big-magic": boxes}}
    imported(table, hearthfire_game("blessed", statLevel="4", sacredPouchStock=2, **taken))
    assert stock(table) == [(2, most)]


def revenant(*consequences):
    features = {"revenantConsequences": dict.fromkeys(consequences, True)}
    return hearthfire_game(features=features, statHp="9", inserts=["Revenant"])


@pytest.mark.parametrize(
    ("theirs", "ours"),
    list(zip(("blood", "dying-breaths", "brains", "marrow", "rotting-meat", "eyes"), APPETITES, strict=True)),
)
def test_a_revenants_appetite_arrives(table, theirs, ours):
    told = imported(table, revenant("strange-appetites", f"appetite:{theirs}"))
    assert (saved(table).insert.appetite, saved(table).insert.marked) == (ours, ("strange-appetites",))
    assert "can't mark" not in told


def test_an_appetite_left_behind_by_an_unticked_consequence_is_not_taken(table):
    imported(table, revenant("nightkin", "appetite:eyes"))
    assert saved(table).insert.appetite == ""
