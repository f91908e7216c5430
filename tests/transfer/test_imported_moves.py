"""Moves, backgrounds and pools from other tools."""

import pytest

from deathsdoor import moves
from deathsdoor.games.stonetop.rulebook import PLAYBOOK_MOVES
from deathsdoor.games.stonetop.traits import TRAITS
from tests.transfer.files import play
from tests.transfer.other_tools import hearthfire_game, imported, item, pwd_actor, saved, taylor_actor


@pytest.mark.parametrize(
    "file",
    [
        taylor_actor(
            "the-fox", item("move", "Unstoppable", acquired=False), item("move", "Break Bread", acquired=True)
        ),
        pwd_actor("the-fox", item("move", "Unstoppable", flags={"learned": False}), item("move", "Break Bread")),
        pwd_actor(
            "the-fox",
            item("move", "Versatile", "v1", flags={"learned": False}),
            item("move", "Unstoppable", flags={"grantedBy": {"instanceId": "v1"}}),
            item("move", "Break Bread"),
        ),
        hearthfire_game("fox", typeMoves={"heavy-unstoppable": False, "judge-break-bread": True}),
    ],
)
def test_a_move_that_was_not_taken_stays_behind_and_is_taken_off_our_sheet(table, file):
    play(table, moves.Add("Bryn", "fox", moves=("unstoppable",)))
    told = imported(table, file)
    assert saved(table).moves == ("break-bread",)
    assert "no rule here" not in told


def test_every_move_that_the_game_knows_arrives_by_its_title(table):
    imported(table, pwd_actor("the-fox", *(item("move", TRAITS[id].title.upper()) for id in PLAYBOOK_MOVES)))
    assert saved(table).moves == tuple(PLAYBOOK_MOVES)


def test_hearthfires_ids_are_read_without_their_playbook(table):
    ticks = {"lb-keep-the-home-fires-burning": True, "wbh-never-gonna-keep-me-down": True}
    imported(table, hearthfire_game("fox", typeMoves=ticks))
    assert saved(table).moves == ("home-fires", "never-gonna-keep-me-down")


def test_hearthfire_does_not_save_a_move_that_a_background_grants(table):
    imported(table, hearthfire_game("marshal", background="luminary"))
    assert "we-happy-few" in saved(table).moves


def test_a_move_from_another_playbook_stays_since_hearthfire_cannot_list_it(table):
    play(table, moves.Add("Bryn", "fox", moves=("unstoppable",)))
    imported(table, hearthfire_game("fox", typeMoves={}))
    assert saved(table).moves == ("unstoppable",)


def test_only_a_players_picks_are_named_as_left_out(table):
    items = (
        item("move", "Tall Hat", moveType="playbook"),
        item("move", "Defy Danger", moveType="basic"),
        item("move", "Unstoppable", moveType="inventory-custom"),
        item("move", "Break Bread", moveType="other", flags={"custom": True}),
    )
    told = imported(table, pwd_actor("the-fox", *items, arcana={"owned": ["old-bell"]}))
    assert saved(table).moves == ()
    assert "their own move “Break Bread”; moves with no rule here (“Tall Hat”); the arcanum “old bell”," in told


HEROES = [
    lambda background: pwd_actor("the-would-be-hero", background={"selected": background}),
    lambda background: taylor_actor("the-would-be-hero", background={"selected": background}),
    lambda background: hearthfire_game("would-be-hero", background=background),
]


@pytest.mark.parametrize("hero", HEROES)
def test_a_background_arrives_and_goes_only_when_the_file_names_another(table, hero):
    for background, destined in (("destined", True), ("", True), ("driven", False)):
        imported(table, hero(background))
        assert ("destined" in saved(table).moves) == destined
    assert saved(table).moves[-1] == "driven"


def test_a_stated_max_hp_already_holds_its_moves(table):
    imported(table, pwd_actor("the-heavy", item("move", "Carved Out of Wood"), item("move", "Cut from Granite")))
    assert (saved(table).max_hp, saved(table).armor) == (18, 1)


@pytest.mark.parametrize("ours", [None, moves.Add("Bryn", "heavy"), moves.Add("Bryn", "heavy", max_hp=24)])
def test_where_no_max_hp_is_stated_a_move_adds_to_it_once(table, ours):
    if ours:
        play(table, ours)
    for _ in range(2):
        imported(table, hearthfire_game(statHp="9", typeMoves={"heavy-carved-out-of-wood": True}))
        assert (saved(table).hp, saved(table).max_hp) == (9, 24)


def test_potential_for_greatness_raises_max_hp_and_the_damage_die_once(table):
    marks = {"wbh-potential-for-greatness": {"pfg-hp": 2, "pfg-damage": 3}}
    for _ in range(2):
        imported(table, hearthfire_game("would-be-hero", typeMoveCheckListLevels=marks))
        assert (saved(table).max_hp, saved(table).damage.dice) == (20, "d8")


def pools(table):
    return {pool.name: (pool.count, pool.most) for pool in saved(table).pools}


@pytest.mark.parametrize("file", [pwd_actor("the-heavy"), taylor_actor("the-blessed"), hearthfire_game("blessed")])
def test_no_pool_is_made_where_the_file_has_no_count(table, file):
    imported(table, file)
    assert pools(table) == {}


@pytest.mark.parametrize(
    "file",
    [
        pwd_actor(
            "the-blessed",
            item("move", "Big Magic"),
            attributes={"xp": {"value": 4}, "level": {"value": 3}},
            possessions={"uses": {"sacred-pouch": 1}},
        ),
        taylor_actor(
            "the-blessed",
            item("move", "Big Magic", acquired=True, instanceCount=1),
            item("possession", "Sacred pouch", slug="sacred-pouch", selected=True, uses=5),
            attributes={"xp": {"value": 4}, "level": 3},
        ),
        hearthfire_game(
            "blessed", statXp="4", statLevel="3", sacredPouchStock=5, typeMoves={"blessed-big-magic": True}
        ),
    ],
    ids=["counts what is spent", "counts what is left", "typed"],
)
def test_stock_and_xp_arrive_as_they_stand(table, file):
    imported(table, file)
    assert pools(table) == {"XP": (4, None), "Stock": (5, 6)}


def test_a_count_that_cannot_be_read_is_named_and_the_rest_arrives(table):
    told = imported(table, hearthfire_game(statHp="9", statXp="3/8"))
    assert (saved(table).hp, pools(table), "XP of “3/8”, which isn't a number" in told) == (9, {}, True)


def test_the_ticks_beside_a_move_count_only_if_it_is_taken(table):
    ticks = {"Stentorian": 2, "Anger is a Gift": 1, "Never Gonna Keep Me Down": 1}
    taken = (item("move", "Stentorian"), item("move", "Never Gonna Keep Me Down"))
    imported(table, pwd_actor("the-fox", *taken, moves={"backgroundChoices": ticks}, readiness=3, inspiration=2))
    assert pools(table) == {"Command": (2, None), "Readiness": (3, None)}
    assert (saved(table).used_tonight, saved(table).inspiration) == (("never-gonna-keep-me-down",), 2)


def test_a_dying_heavy_keeps_their_circles(table):
    ticks = {"backgroundChoices": {"Unstoppable": 3}}
    imported(table, pwd_actor("the-heavy", item("move", "Unstoppable"), moves=ticks, deathsDoor="dying"))
    assert (saved(table).condition, saved(table).circles) == ("dying", 3)


def test_a_passing_state_is_named_as_left_out(table):
    told = imported(table, pwd_actor(attributes={"forward": {"value": 1}}, battleJoy=True, blessedMarks=[]))
    assert "Left out of Bryn's sheet: that they are in their Battle Joy; +1 forward." in told
