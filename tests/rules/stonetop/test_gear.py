"""Outfit, load, Have What You Need, items and special possessions."""

import pytest
from msgspec.json import decode

from deathsdoor.games.stonetop.fights.arms import ARMS
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, listed_under
from deathsdoor.moves import (
    Add,
    Camp,
    Convalesce,
    Damage,
    Drop,
    Forage,
    Have,
    Item,
    Outfit,
    Pool,
    Possession,
    Replenish,
    Restock,
    Roll,
    Set,
    State,
    Travel,
    Unpack,
    UseItem,
    Village,
)
from deathsdoor.presenters.actions import action
from deathsdoor.presenters.forms import form_for
from tests.rules.sitting import STRONG, WEAK


def load(play, name="Ana"):
    return play[name].inventory.load, play[name].inventory.marks


def carried(play, name="Ana"):
    return {item.name for item in play[name].inventory.carried}


def weapons(play, name="Ana"):
    return [weapon.name for weapon in play[name].weapons]


def test_a_sheet_keeps_no_load_until_it_outfits(play):
    play(Set("Ana", gear=("shield",), weapons=("spear",)))
    play(Restock("Ana"))
    assert (play["Ana"].inventory, play["Ana"].armor, list(play.cards("Ana"))) == (None, 0, ["Spear"])


@pytest.mark.parametrize(
    ("marks", "kind"),
    [(0, "light"), (3, "light"), (4, "normal"), (6, "normal"), (7, "heavy"), (9, "heavy"), (10, "overloaded")],
)
def test_a_load_is_light_to_3_normal_to_6_and_heavy_to_9(play, marks, kind):
    play(Outfit("Ana", undefined=marks))
    assert load(play) == (kind, marks)


def test_outfit_fills_a_load_with_undefined_marks_and_counts_small_items_apart(play):
    play(Village(prosperity=1))
    play(Outfit("Ana", ("supplies", "Shovel, firewood", "a dagger", "tinderbox"), "normal"))
    inventory = play["Ana"].inventory
    assert (load(play), inventory.undefined, inventory.small_undefined) == (("normal", 6), 2, 3)
    assert play["Ana"].supplies == 5


def test_armored_makes_a_shield_1_load_and_no_armor_cumbersome(play):
    play(Set("Ana", moves=("armored",)))
    play(Item("Ana", "hauberk"))
    play(Outfit("Ana", ("hauberk", "shield")))
    assert "hampers" not in play.cards("Ana")["Light load, 3 of 3"].text


@pytest.mark.parametrize(("kind", "marks"), [("light", 4), ("normal", 7), ("heavy", 10)])
def test_pack_horse_adds_a_mark_to_each_load(play, kind, marks):
    play(Set("Ana", moves=("pack-horse",)))
    play(Outfit("Ana", (), kind))
    assert load(play) == (kind, marks)


def test_free_running_needs_a_light_load(play):
    play(Set("Ana", moves=("free-running",)))
    leap = Roll("Ana", "dex", use=("free-running",))
    play(Outfit("Ana", (), "light"))
    assert play.roll(leap, 1, 4, 4) == (8, "weak")
    play(Outfit("Ana", (), "normal"))
    assert play.roll(leap, 1, 4) == (5, "miss")


@pytest.mark.parametrize(
    ("items", "kind", "faces", "lost"),
    [((), "normal", (6, 2), 2), ((), "heavy", (6,), 6), (("thick hides",), "light", (6,), 5)],
)
def test_uncanny_reflexes_needs_no_armor_and_no_heavy_load(play, items, kind, faces, lost):
    play(Set("Ana", moves=("uncanny-reflexes",)))
    play(State("Ana", "uncanny-reflexes"))
    play(Outfit("Ana", items, kind))
    play(Damage("Ana", "d6"), *faces)
    assert play["Ana"].hp == 16 - lost


def test_too_many_small_items_get_a_warning(play):
    assert "only 4 small items" in play(Outfit("Ana", ("awl", "cup", "comb", "chalk", "sack")))


def test_armor_weapons_and_gear_follow_from_what_is_carried(play):
    play(Outfit("Ana", ("shield", "thick hides", "spear", "bedroll", "mess kit")))
    assert (play["Ana"].armor, weapons(play)) == (2, ["spear"])
    assert set(play["Ana"].gear) == {"shield", "bedroll", "mess-kit"}
    play(Damage("Ana", "5"))
    assert play["Ana"].hp == 13
    play(Outfit("Ana", ("bow",)))
    assert (play["Ana"].armor, weapons(play), play["Ana"].gear) == (0, ["bow"], ())


def test_only_the_best_worn_armor_counts_and_moves_add_to_it(play):
    play(Set("Ana", moves=("cut-from-granite",)))
    play(Item("Ana", "hauberk", at_home=True))
    play(Outfit("Ana", ("hauberk", "thick hides", "shield")))
    assert play["Ana"].armor == 2 + 1 + 1
    assert "hauberk hampers you" in play.cards("Ana")["Normal load, 6 of 6"].text
    play(Drop("Ana", "hauberk"))
    assert play["Ana"].armor == 1 + 1 + 1


def test_stated_armor_stands_until_it_is_set_to_what_gear_gives(play):
    play(Set("Ana", armor=2))
    play(Outfit("Ana", ("thick hides",), "normal"))
    play(Have("Ana", "shield"))
    play(Drop("Ana", "shield"))
    assert play["Ana"].armor == 2
    play.follow("Make it 1, and follow the gear")
    play(Have("Ana", "shield"))
    assert play["Ana"].armor == 2
    play(Set("Ana", armor=3))
    play(Drop("Ana", "hides"))
    assert play["Ana"].armor == 3


def test_armor_that_the_first_outfit_explains_follows_gear(play):
    play(Set("Ana", armor=2))
    play(Outfit("Ana", ("thick hides", "shield")))
    play(Drop("Ana", "shield"))
    assert play["Ana"].armor == 1


def test_a_correction_of_gear_changes_a_load_and_its_armor(play):
    play(Outfit("Ana"))
    play(Set("Ana", gear=("shield",), weapons=("bronze long spear",)))
    assert (load(play), play["Ana"].armor) == (("normal", 4), 1)
    play(Set("Ana", drop=("shield",)))
    assert (load(play), play["Ana"].armor) == (("light", 2), 0)


def test_a_weapon_that_outfit_leaves_behind_is_still_theirs(play):
    play(Set("Ana", weapons=("Widow (close, +2 damage)",)))
    widow = play["Ana"].weapons
    play(Outfit("Ana", (), "light"))
    assert weapons(play) == []
    play(Have("Ana", "widow"))
    assert play["Ana"].weapons == widow


def test_have_what_you_need_moves_marks_and_leaves_the_load_as_it_was(play):
    play(Outfit("Ana", (), "light"))
    play(Have("Ana", "shield"))
    play.refuses(Have("Ana", "maul"), saying="takes 2 undefined marks, and Ana has 1")
    play(Have("Ana", "supplies"))
    assert (load(play), play["Ana"].inventory.undefined, play["Ana"].supplies) == (("light", 3), 0, 4)


def test_a_small_item_takes_a_small_mark_and_then_a_use_of_supplies(play):
    play(Outfit("Ana", ("supplies", "awl", "cup", "comb")))
    play(Have("Ana", "chalk"))
    assert play["Ana"].supplies == 4
    play(Have("Ana", "wooden spoon", load=0))
    assert (play["Ana"].supplies, "wooden spoon" in carried(play)) == (3, True)
    play(Set("Ana", supplies=0))
    play.refuses(Have("Ana", "twine"), saying="no undefined small item left")


def test_only_common_things_and_their_own_can_be_had(play):
    play.refuses(Have("Ana", "rope"), saying="Outfit first")
    play(Outfit("Ana", (), "normal"))
    play.refuses(Have("Ana", "sword", load=1), saying="owns no sword")
    play.refuses(Have("Ana", "sheild"), saying="Did you mean “shield”")
    play.refuses(Outfit("Ana", ("lantern",)), saying="owns no lantern")
    play(Possession("Ana", "Burglar's kit"))
    play(Have("Ana", "lantern"))
    assert carried(play) == {"lantern"}


def test_supplies_clear_their_mark_as_they_run_out(play):
    play(Set("Bram", away=True))
    play(Outfit("Ana", ("supplies", "more supplies")))
    play(Village(lacking=True))
    play(Travel(3))
    assert load(play) == ("light", 2)
    play(Camp())
    assert load(play) == ("light", 1)
    play(Set("Ana", provisions=5))
    assert load(play) == ("light", 2)


def test_the_mill_adds_a_use_to_each_bundle_from_stonetop(play):
    play(Village(mill=True))
    play(Outfit("Ana", ("supplies",), "light"))
    play(Have("Ana", "supplies"))
    play(Restock("Ana"))
    assert (play["Ana"].supplies, load(play)) == (15, ("normal", 4))
    play(Outfit("Ana", ("supplies",), "light", elsewhere=True))
    play(Have("Ana", "supplies"))
    assert play["Ana"].supplies == 8


def test_weapons_of_war_are_common_and_their_blades_have_x_piercing(play):
    play.refuses(Outfit("Ana", ("mace",)), saying="owns no mace")
    play(Village(weapons_of_war=True))
    play(Outfit("Ana", ("mace", "sword")))
    assert [weapon.x_piercing for weapon in play.view.find("Ana").weapons] == [False, True]
    play.refuses(Outfit("Bram", ("crossbow",)), saying="owns no crossbow")
    play.refuses(Outfit("Bram", ("mace",), elsewhere=True), saying="owns no mace")


def test_loot_adds_to_a_load_and_can_be_given_away(play):
    play(Outfit("Ana", (), "normal"))
    play(Outfit("Bram"))
    assert "heavy load, 8 of 9" in play(Item("Ana", "bronze plaque", load=2))
    play(Drop("Ana", "plaque", to="Bram"))
    play(Drop("Ana", "undefined", to="Bram"))
    assert (load(play), load(play, "Bram")) == (("normal", 5), ("light", 3))
    assert (play["Ana"].inventory.at_home, carried(play, "Bram")) == ((), {"bronze plaque"})


def test_an_own_item_can_be_a_weapon_or_armor_and_can_be_rewritten(play):
    play(Outfit("Ana"))
    play(Item("Ana", "Tusk", weapon="close, +1 damage"))
    play(Item("Ana", "drake scales", armor=2))
    play(Item("Ana", "tusk", load=2))
    assert (weapons(play), play["Ana"].weapons[0].dice) == (["Tusk"], "d6+1")
    assert (play["Ana"].armor, load(play)) == (2, ("light", 3))
    play(Drop("Ana", "tusk", for_good=True))
    play.refuses(Outfit("Ana", ("tusk",)), saying="No item matches")


def test_a_thing_goes_with_its_last_use_but_a_lamp_stays(play):
    play(Outfit("Ana", ("torch", "oil lamp"), "light"))
    play.button("Ana", "Torch ◇", "Mark 1 hour")
    play(UseItem("Ana", "lamp", 3))
    play.refuses(UseItem("Ana", "lamp"), saying="0 of 3 hours")
    assert carried(play) == {"oil lamp"}
    play(Have("Ana", "torch"))
    play(UseItem("Ana", "lamp", 2, regain=True))
    assert {item.name: item.uses for item in play["Ana"].inventory.carried} == {"oil lamp": 2, "torch": 1}


def test_outfit_makes_good_ammo_and_common_things_but_not_their_own(play):
    play(Item("Ana", "naphtha"))
    everything = ("bow", "whisky", "naphtha")
    play(Outfit("Ana", everything))
    for item in everything:
        play(UseItem("Ana", item))
    assert play["Ana"].ammo == {"bow": "low ammo"}
    play(Outfit("Ana", everything))
    assert play["Ana"].ammo == {}
    assert {item.name: item.uses for item in play["Ana"].inventory.carried} == {"bow": None, "whisky": 2, "naphtha": 2}


def test_a_gift_comes_with_its_ammo(play):
    play(Outfit("Ana", ("bow",)))
    play(UseItem("Ana", "bow"))
    play(Drop("Ana", "bow", to="Bram"))
    assert (play["Ana"].ammo, play["Bram"].ammo) == ({}, {"bow": "low ammo"})


def test_a_group_outfits_alike_and_one_member_can_have_something(play):
    play(Add("Crew", max_hp=6, follower_of="Ana", count=2))
    play(Outfit("Crew", ("bow", "thick hides"), "normal"))
    play(Have("Crew 2", "mess kit"))
    assert [(play[name].armor, play[name].inventory.undefined) for name in ("Crew 1", "Crew 2")] == [(1, 3), (1, 2)]


def test_unpacking_ends_the_load_and_keeps_arms_and_armor(play):
    play(Outfit("Ana", ("shield", "spear"), "heavy"))
    play(Unpack("Ana"))
    assert (load(play), play["Ana"].armor, weapons(play)) == ((None, None), 1, ["spear"])
    play(Outfit("Ana", ("spear",)))
    assert play["Ana"].armor == 0


@pytest.mark.parametrize("id", POSSESSIONS)
def test_each_special_possession_can_be_taken_and_its_items_brought(play, id):
    play(Possession("Ana", id))
    titles = [title.rstrip(" ◇") for title in play.cards("Ana")]
    assert (play["Ana"].inventory.load, titles.count(POSSESSIONS[id].title)) == (None, 1)
    play(Outfit("Ana", POSSESSIONS[id].items))
    assert carried(play) == set(POSSESSIONS[id].items)
    play(Possession("Ana", id, remove=True))
    assert play["Ana"].inventory.possessions == ()


def test_a_possession_brings_its_shield_its_dogs_or_its_uses(play):
    for id in ("makerglass-shield", "tannery", "hounds", "books"):
        play(Possession("Ana", id))
    assert (play["Ana"].armor, play["Ana"].gear, play["Ana's hound pack 2"].hp) == (2, ("shield",), 6)
    play.button("Ana", "Books & scrolls", "Mark 1 use")
    assert "4 of 5 uses left" in play.cards("Ana")["Books & scrolls"].text


def test_trapping_gear_adds_a_use_to_forage(play):
    play(Possession("Ana", "trapping-gear"))
    play(Forage("Ana"), *WEAK, 3)
    play.choose("Ana", "provisions")
    assert play["Ana"].provisions == 4


def test_stock_refills_with_downtime_or_by_foraging(play):
    play(Possession("Ana", "sacred-pouch"))
    play.refuses(Replenish("Ana"), saying="no pouch that is short")
    play(Pool("Ana", "stock", set=0))
    play(Forage("Ana"), *STRONG, 1)
    play.choose("Ana", "stock", "more", faces=(1,))
    assert (play["Ana"].pools["stock"], play["Ana"].provisions) == (2, 0)
    play(Convalesce())
    play.follow("Replenish Ana's Stock")
    assert play["Ana"].pools["stock"] == 3


def test_an_item_is_a_weapon_only_if_it_is_a_listed_arm():
    assert {name for name, item in listed_under().items() if item.weapon} <= set(ARMS)
    assert all(item.weapon.name == name for name, item in listed_under().items() if item.weapon)


def test_a_groups_forms_list_what_its_members_could_pick(play):
    play(Add("Crew", max_hp=6, follower_of="Ana", count=2))
    play(Outfit("Crew", ("bow",), "normal"))
    offers = {offer.label: offer for offer in play.cards("Crew 1")["Normal load, 6 of 6"].offers}
    forms = {label: form_for(play.view, decode(action(play.view, each).move)) for label, each in offers.items()}
    assert forms["Outfit"].inputs[1].picked == ["Bow ◇"]
    assert "Shield ◇◇" in [each.label for _, listed in forms["Have What You Need"].shortcuts for each in listed]
    assert [each.value for each in forms["Put down or give"].inputs[0].candidates] == ["bow", "undefined mark"]


def test_a_bow_is_said_to_be_low_on_ammo_only_once_it_is_marked(play):
    play(Outfit("Ana", items=("bow",)))
    assert play.cards("Ana")["Bow ◇"].text == "d6 (near, iron, x piercing)."
    play.button("Ana", "Bow ◇", "Mark ammo")
    assert play.cards("Ana")["Bow ◇"].text.endswith("Marked: low ammo.")
