"""Followers, crews and gear from other tools."""

import pytest

from deathsdoor import Refused, moves
from tests.transfer.files import play
from tests.transfer.other_tools import hearthfire_game, imported, item, names, pwd_actor, saved, taylor_actor

AXE = "woodaxe d6+1 (close, messy)"
WITH_NYE = [
    pwd_actor(
        customFollowers={"x1": {"name": "Nye", "hpMax": 6, "hpCurrent": 4, "armor": 1, "damage": AXE, "loyalty": 2}}
    ),
    taylor_actor(
        "the-heavy",
        item(
            "follower",
            "Nye",
            hp={"value": 4, "max": 6},
            armor="1 (hides)",
            damage=AXE,
            loyalty={"value": 2},
            owned=True,
        ),
        item("follower", "Never met", hp={"value": 6, "max": 6}, owned=False),
    ),
    hearthfire_game(
        features={"followers": [{"name": "Nye", "hp": "4", "maxHp": "6", "armor": "1", "damage": AXE, "loyalty": 2}]}
    ),
]


def weapons(who):
    return [str(weapon) for weapon in who.weapons]


@pytest.mark.parametrize("file", WITH_NYE)
def test_a_follower_comes_with_their_leader_and_only_once(table, file):
    for _ in range(2):
        imported(table, file)
        nye = saved(table, "Nye")
        assert names(table) == ["Bryn", "Nye"]
        assert (nye.leader, nye.hp, nye.max_hp, nye.armor, nye.loyalty) == (saved(table).id, 4, 6, 1, 2)
        assert (nye.damage.dice, weapons(nye)) == ("d6+1", [AXE])


def test_what_cannot_be_taken_of_a_follower_is_named(table):
    listed = [{"name": "Nye", "hp": "6", "armor": "2, 0 vs. iron", "damage": "a nasty look"}, {"name": "Wisp"}]
    told = imported(table, hearthfire_game(features={"followers": listed}))
    assert (names(table), saved(table, "Nye").armor) == (["Bryn", "Nye"], 2)
    assert [each.against for each in saved(table, "Nye").nature.armor_exceptions] == ["iron"]
    assert "the damage “a nasty look”, which can't be read" in told
    assert "the follower “Wisp”, who has no HP that can be read" in told


def test_a_followers_name_that_is_taken_gains_the_leaders(table):
    play(table, moves.Add("Hound", "fox"))
    file = hearthfire_game(features={"followers": [{"name": "Hound", "hp": "6"}, {"name": "hound", "hp": "5"}]})
    for _ in range(2):
        imported(table, file)
        assert names(table) == ["Hound", "Bryn", "Bryn's Hound", "Bryn's hound (2)"]
    assert saved(table, "Hound").leader is None


def test_someone_added_with_only_hp_is_the_files_follower_and_no_twin(table):
    play(table, moves.Add("Nye", max_hp=3))
    imported(table, WITH_NYE[0])
    assert (names(table), saved(table, "Nye").leader) == (["Nye", "Bryn"], saved(table).id)


@pytest.mark.parametrize(
    "file",
    [
        pwd_actor(
            "the-ranger",
            animalCompanion={
                "name": "Ash",
                "type": "predator",
                "traits": ["+4 HP", "+1 armor", "fast"],
                "hpCurrent": 7,
            },
        ),
        taylor_actor(
            "the-ranger",
            item("follower", "Ash", hp={"value": 7, "max": 12}, armor="1", damage="d8", companion={"enabled": True}),
        ),
        hearthfire_game(
            "ranger",
            {
                "animalName": "Ash",
                "animalType": "predator",
                "animalTypePicks": {"predator:hp-plus4": True, "bird:hp-plus4": True},
                "animalHp": "7",
                "animalArmor": "1",
            },
        ),
    ],
)
def test_a_companion_has_its_types_numbers_and_is_loyal_to_the_end(table, file):
    imported(table, file)
    ash = saved(table, "Ash")
    assert (ash.hp, ash.max_hp, ash.armor, ash.damage.dice, ash.moves) == (7, 12, 1, "d8", ("loyal-to-the-end",))


@pytest.mark.parametrize(
    "file",
    [
        pwd_actor(
            "the-ranger", animalCompanion={"name": "Ash", "type": "predator", "traits": ["+4 HP", "+1 armor", "fast"]}
        ),
        hearthfire_game(
            "ranger",
            {
                "animalName": "Ash",
                "animalType": "predator",
                "animalTypePicks": {f"predator:{id}": True for id in ("hp-plus4", "armor-plus1", "fast", "fierce")},
            },
        ),
    ],
)
def test_a_companions_options_are_known_as_picked_so_none_is_asked_for_again(table, file):
    imported(table, file)
    nature = saved(table, "Ash").nature
    assert (nature.origin, set(nature.picks), nature.tags) == ("predator", {"hp", "hide", "fast"}, ("fierce", "fast"))


@pytest.mark.parametrize("background", ["initiate", "vessel"])
def test_initiates_follow_only_an_initiate(table, background):
    chosen = {"selected": background, "choices": {"seren": True, "afon": False}}
    imported(table, pwd_actor("the-blessed", background=chosen, initiatesHp={"seren": 2}))
    followers = [(who.name, who.hp, who.max_hp) for who in table.view().campaign.characters[1:]]
    assert followers == ([("Seren", 2, 3)] if background == "initiate" else [])


def crew(table):
    return [
        (who.name, who.hp, who.max_hp)
        for who in table.view().campaign.characters
        if who.group and who.group.name == "Crew"
    ]


VETERANS = pwd_actor(
    "the-marshal",
    crew={
        "tags": ["brave"],
        "size": 3,
        "loyalty": 2,
        "individuals": [{"name": "Glaw"}],
        "individualsHp": {"0": 5},
        "memberHp": [0],
        "gear": {"shield": 2, "thick-hides": 2, "spear": 1, "hatchet": 0},
    },
    moves={"moveMarks": {"Veteran Crew": {"crew-hp": [{"level": 2}], "crew-damage": [{"level": 3}]}}},
)


def test_a_crew_is_a_group_whose_members_each_have_their_own_hp(table):
    imported(table, VETERANS)
    assert crew(table) == [("Glaw", 5, 8), ("Crew 2", 0, 8), ("Crew 3", 8, 8)]
    glaw = saved(table, "Glaw")
    assert (glaw.armor, glaw.damage.dice, glaw.loyalty, glaw.gear, len(glaw.weapons)) == (2, "d8", 2, ("shield",), 1)
    assert saved(table, "Crew 2").condition == "out"


def test_a_member_who_was_renamed_here_gains_no_twin(table):
    imported(table, VETERANS)
    play(table, moves.Set("Crew 3", rename="Tegan"))
    imported(table, VETERANS)
    assert names(table) == ["Bryn", "Glaw", "Crew 2", "Tegan"]


def test_hearthfires_crew_is_six_with_one_hp_for_all(table):
    imported(table, hearthfire_game("marshal", {"crewHp": "4", "crewIndividuals": [{"name": ""}, {"name": "Glaw"}]}))
    assert crew(table) == [(name, 4, 6) for name in ("Crew 1", "Glaw", "Crew 3", "Crew 4", "Crew 5", "Crew 6")]


def test_a_group_too_big_for_a_campaign_is_refused(table):
    with pytest.raises(Refused, match="over 200 members"):
        imported(table, pwd_actor(crew={"name": "Host", "size": 9000}))


@pytest.mark.parametrize(
    "file",
    [
        pwd_actor(
            inventory={"checked": {"shield": True, "knife-dagger": True, "maul": False, "rope": True}},
            possessions={"choiceCarried": {"weapons-of-war:sword": True, "weapons-of-war:crossbow": False}},
        ),
        taylor_actor(
            "the-heavy",
            item("outfitItem", "Sword", slug="heirloom", tagList={"selected": ["close", "iron"]}, note="+1 damage"),
            inventory={"checked": {"shield": True, "heirloom": True, "knife-dagger": True, "maul": False}},
        ),
        hearthfire_game(
            inventoryChecked={"shield": True, "maul": False, "torch": True},
            inventorySmallChecked={"knife": True},
            specialPossessions={"weapons-of-war": True, "weapons-of-war-sword": True},
        ),
    ],
)
def test_only_what_is_carried_arrives_as_weapons_and_a_shield(table, file):
    imported(table, file)
    assert sorted(map(str.lower, weapons(saved(table)))) == ["knife (hand, iron)", "sword (close, iron, +1 damage)"]
    assert saved(table).gear == ("shield",)


def test_written_gear_is_read_as_a_weapon_or_else_an_item(table):
    lines = ["Boar spear (reach, 2 piercing)", "Grandfather's axe", "Lantern (close, area)", "Fang (hand, silver)"]
    imported(table, hearthfire_game(inventoryPossessions=[{"checked": True, "text": text} for text in lines]))
    assert weapons(saved(table)) == ["Boar spear (reach, 2 piercing)", "Fang (hand, silver)"]
    assert saved(table).inventory.carried == ("Grandfather's axe", "lantern")


def test_ticks_beside_a_weapon_are_its_ammo_statuses(table):
    ticked = {"bow": True, "javelins": True, "staff": True}
    imported(table, hearthfire_game(inventoryChecked=ticked, inventoryUses=dict.fromkeys(ticked, 1)))
    assert saved(table).ammo == (("bow", "low ammo"), ("javelins", "all out"))


def test_two_leaders_crews_stay_apart(table):
    for file in (VETERANS, VETERANS | {"name": "Cai"}) * 2:
        imported(table, file)
    assert names(table) == ["Bryn", "Glaw", "Crew 2", "Crew 3", "Cai", "Cai's Glaw", "Cai's Crew 2", "Cai's Crew 3"]


def test_an_unidentified_things_tags_stay_secret(table):
    rod = item("move", "Odd rod", "r1", moveType="inventory-custom", note="+3 damage", identifyState="unknown")
    told = imported(table, pwd_actor("the-fox", rod, inventory={"checked": {"r1": True}}))
    assert (weapons(saved(table)), "+3" in told, "the unidentified “Odd rod”" in told) == ([], False, True)


def test_a_damage_die_set_by_hand_beats_the_playbooks(table):
    imported(table, pwd_actor(attributes={"damage": {"value": "d10", "override": "d12"}}))
    assert saved(table).damage.dice == "d12"


def test_a_version_that_saves_no_armor_has_it_from_its_gear_and_counts_unticked_supplies(table):
    checked = {"thick-hides": True, "hauberk-iron": True, "shield": True, "more-supplies": False}
    inventory = {"checked": checked, "resources": {"supplies": 3, "more-supplies": 4, "provisions": 2}}
    imported(table, pwd_actor(attributes={"armor": None}, inventory=inventory))
    assert (saved(table).armor, saved(table).supplies, saved(table).provisions) == (3, 3, 2)


@pytest.mark.parametrize("wrapper", ["source", "document"])
def test_an_actor_may_be_wrapped(table, wrapper):
    imported(table, {wrapper: WITH_NYE[0]})
    assert names(table) == ["Bryn", "Nye"]
