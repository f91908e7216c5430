import pytest

from deathsdoor import DiceNeeded
from deathsdoor.moves import (
    Add,
    Barkskin,
    Charm,
    Damage,
    DanusGrasp,
    Defend,
    Foe,
    LoseBarkskin,
    Pool,
    React,
    Recover,
    Remove,
    Scene,
    Set,
    State,
    Strike,
    SuckThePoisonOut,
    Use,
    Wound,
)
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def blessed(play):
    """Gives Ana these moves and 3 Stock, and brings in an Ogre."""

    def holding(*moves):
        play(Set("Ana", moves=moves))
        play(Pool("Ana", "stock", set=3))
        play(Foe("Ogre", hp=30, armor="2", attacks=("club 6",)))
        return play

    return holding


def labels(play, name, card):
    return [offer.label for offer in play.cards(name)[card].offers]


def test_barkskin_is_armor_of_2_only_while_it_is_on_and_a_shield_adds_to_it(blessed):
    play = blessed("barkskin")
    play(Damage("Ana", "5"))
    play(State("Ana", "barkskin"))
    play(Damage("Ana", "5"))
    assert play["Ana"].hp == 16 - 5 - 3
    play(Set("Ana", gear=("shield",), armor=1))
    play(Damage("Ana", "5"))
    assert (play["Ana"].hp, play["Ana"].pools["stock"]) == (6, 3)


def test_barkskin_on_another_costs_1_stock_and_lasts_until_the_mark_is_gone(blessed):
    play = blessed("barkskin")
    play.button("Ana", "Barkskin", "Mark another (1 Stock)", other="Bram")
    play.refuses(Barkskin("Ana", "Bram"), saying="has Barkskin already")
    play.refuses(Barkskin("Bram", "Ana"), saying="can't pass it on")
    play(Scene())
    play(Damage("Bram", "5"))
    assert (play["Bram"].hp, play["Ana"].pools["stock"]) == (13, 2)
    play(LoseBarkskin("Bram"))
    play(Damage("Bram", "5"))
    assert (play["Bram"].hp, "Barkskin" in play.cards("Bram")) == (8, False)


def test_an_empty_pouch_refuses_and_its_cards_offer_nothing(blessed):
    play = blessed("amulets-and-talismans", "suck-the-poison-out")
    play(Pool("Ana", "stock", set=0))
    play.refuses(Charm("Ana", "Bram", "fire"), saying="has no Stock to spend")
    assert labels(play, "Ana", "Amulets & Talismans") == labels(play, "Ana", "Suck the Poison Out") == []


@pytest.mark.parametrize(("faces", "hp"), [(STRONG, 16), (WEAK, 11), (MISS, 7)])
@pytest.mark.parametrize("reaction", [React("Bram", "amulets"), React("Ana", "amulets", target="Bram")])
def test_a_charm_stops_a_blow_or_halves_it_and_is_spent(blessed, reaction, faces, hp):
    play = blessed("amulets-and-talismans")
    play(Charm("Ana", "Bram", "fire"))
    assert "It is against fire." in play.cards("Bram")["Charm"].text
    play(Damage("Bram", "9"))
    play(reaction, *faces)
    assert (play["Bram"].hp, play["Ana"].pools["stock"], "Charm" in play.cards("Bram")) == (hp, 2, False)


def test_a_charm_is_rolled_with_its_makers_int_and_can_take_back_a_fall(blessed):
    play = blessed("amulets-and-talismans")
    play(Set("Ana", stats={"int": 2}))
    play(Charm("Ana", "Bram", "stabbing"))
    play.fell("Bram")
    assert play.roll(React("Bram", "amulets-and-talismans"), 4, 4) == (10, "strong")
    assert play.state("Bram") == ("up", 16)


def test_the_dice_for_a_charm_are_asked_for_in_plain_words(blessed):
    play = blessed("amulets-and-talismans")
    play(Charm("Ana", "Bram", "fire"))
    play(Damage("Bram", "3"))
    with pytest.raises(DiceNeeded) as needed:
        play(React("Bram", "amulets"), 4)
    assert needed.value.why == "Ana's roll for Bram's charm against fire"


def test_a_new_charm_replaces_the_old_and_none_works_without_its_maker(blessed):
    play = blessed("amulets-and-talismans")
    play(Charm("Ana", "Bram", "fire"))
    play(Charm("Ana", "Bram", "cold"))
    assert play.cards("Bram")["Charm"].text.endswith("It is against cold.")
    play(Damage("Bram", "3"))
    play(Remove("Ana"))
    play.refuses(React("Bram", "amulets"), saying="can no longer be done")


def test_potent_workings_buys_a_second_harm_or_a_charm_that_survives_a_strong_hit(blessed):
    play = blessed("amulets-and-talismans")
    play.refuses(Charm("Ana", "Bram", "fire", lasting=True), saying="doesn't have Potent Workings")
    play(Set("Ana", moves=("potent-workings",)))
    play.refuses(Charm("Ana", "Bram", "fire", "cold", lasting=True), saying="not both")
    assert "against fire and cold" in play(Charm("Ana", "Ana", "fire", "cold"))
    play(Pool("Ana", "stock", set=3))
    play(Charm("Ana", "Bram", "fire", lasting=True))
    for faces in (STRONG, WEAK):
        play(Damage("Bram", "8"))
        play(React("Bram", "amulets"), *faces)
    assert (play["Bram"].hp, play["Ana"].pools["stock"], "Charm" in play.cards("Bram")) == (12, 1, False)


def test_a_vessel_loses_2d4_hp_in_place_of_1_stock(blessed):
    play = blessed("vessel", "danus-grasp", "amulets-and-talismans", "potent-workings")
    play(DanusGrasp("Ana", "Ogre", use=("vessel",)), 1, 2, *MISS)
    assert (play["Ana"].hp, play["Ana"].pools["stock"]) == (13, 3)
    play(Charm("Ana", "Bram", "fire", lasting=True, use=("vessel",)), 1, 1)
    assert (play["Ana"].hp, play["Ana"].pools["stock"]) == (11, 2)
    play(Use("Ana", "vessel"), 2, 2)
    assert (play["Ana"].hp, play["Ana"].pools["stock"]) == (7, 2)


def test_a_vessel_with_an_empty_pouch_is_offered_the_price_in_hp(blessed):
    play = blessed("vessel", "barkskin")
    play(Pool("Ana", "stock", set=0))
    play.button("Ana", "Barkskin", "Mark another (2d4 HP)", 3, 4, other="Bram")
    assert (play["Ana"].hp, "Barkskin" in play.cards("Bram")) == (9, True)


def test_a_vessel_can_pay_for_healers_arts_in_hp(blessed):
    play = blessed("vessel", "healers-arts")
    play(Set("Bram", hp=1))
    play.refuses(Recover(("Bram",), carer="Ana", use=("vessel",)), saying="none is being spent")
    play(Recover(("Bram",), carer="Ana", stock=True, use=("vessel",)), 1, 4)
    assert (play["Bram"].hp, play["Ana"].hp, play["Ana"].pools["stock"]) == (10, 11, 3)


def test_danus_grasp_holds_and_deals_2d4_past_armor_on_a_strong_hit(blessed):
    play = blessed("danus-grasp", "dangerous", "musclebound")
    play(Set("Ana", stats={"wis": 1}))
    assert "hold Ogre fast" in play(DanusGrasp("Ana", "Ogre"), 4, 5, 3, 4)
    assert (play.foes, play["Ana"].pools["stock"], "Musclebound" in play.story) == ({"Ogre": 23}, 2, False)


@pytest.mark.parametrize(("pick", "faces", "hp"), [("held", (), 30), ("damage", (2, 3), 25)])
def test_the_gm_picks_what_a_weak_grasp_does(blessed, pick, faces, hp):
    play = blessed("danus-grasp")
    play(DanusGrasp("Ana", "Ogre"), *WEAK)
    assert play.choice("Ana").by == "gm"
    play.choose("Ana", pick, faces=faces)
    assert play.foes == {"Ogre": hp}


def test_only_natures_wrath_grasps_several_and_each_has_its_own_dice(blessed):
    play = blessed("danus-grasp")
    play(Foe("Wolf", hp=9))
    play.refuses(DanusGrasp("Ana", "Ogre", ("Wolf",)), saying="doesn't have Nature's Wrath")
    play(Set("Ana", moves=("natures-wrath",)))
    play(DanusGrasp("Ana", "Ogre", ("Wolf",)), *STRONG, 1, 1, 4, 4)
    assert (play.foes, play["Ana"].pools["stock"]) == ({"Ogre": 28, "Wolf": 1}, 2)


@pytest.mark.parametrize(
    ("faces", "state", "asked"), [(STRONG, "healed", []), (WEAK, "healed", ["malady"]), (MISS, "open", [])]
)
def test_a_hit_sucks_the_poison_out_and_a_weak_one_has_a_cost(blessed, faces, state, asked):
    play = blessed("suck-the-poison-out")
    play(Wound("Bram", "snakebite", "venom"))
    play(Wound("Bram", "cracked rib", "broken"))
    play(SuckThePoisonOut("Ana", "Bram"), *faces)
    assert play.wounds("Bram") == {"snakebite": state, "cracked rib": "open"}
    assert (play.asked("Ana"), play["Ana"].pools["stock"]) == (asked, 2)


@pytest.mark.parametrize(("cost", "offers"), [("patient", ["Wound Bram"]), ("self", ["Wound Ana"]), ("disposal", [])])
def test_the_cost_of_a_malady_falls_where_the_healer_says(blessed, cost, offers):
    play = blessed("suck-the-poison-out")
    play(Wound("Bram", "fever", "infection"))
    play(SuckThePoisonOut("Ana", "Bram"), *WEAK)
    play.choose("Ana", cost)
    assert list(play.offered) == offers


def test_only_a_malady_can_be_drawn_out_and_a_secret_one_stays_secret(blessed):
    play = blessed("suck-the-poison-out")
    play(Wound("Bram", "cracked rib", "broken"))
    play.refuses(SuckThePoisonOut("Ana", "Bram"), saying="has no malady")
    play.refuses(SuckThePoisonOut("Ana", "Bram", "rib"), saying="is no malady")
    play(Wound("Bram", "grave rot", "infection", secret=True))
    play(SuckThePoisonOut("Ana", "Bram"), *STRONG)
    assert (play.wounds("Bram")["grave rot"], "grave rot" in play.aloud) == ("healed", False)


def test_a_lightning_rod_grounds_a_magical_blow_on_anyone_and_no_other(blessed):
    play = blessed("lightning-rod")
    play(Defend("Ana"), *STRONG)
    play(Damage("Bram", "4"))
    play.refuses(React("Ana", "lightning-rod", target="Bram"), saying="can't react")
    play(Damage("Bram", "9", tags=("magic",)))
    play(React("Ana", "lightning-rod", target="Bram"))
    assert (play["Bram"].hp, play["Ana"].pools["readiness"]) == (12, 2)


def test_a_magical_foes_blow_is_magical_and_its_target_is_offered_the_reaction(blessed):
    play = blessed("lightning-rod")
    play(Foe("Witch", hp=5, attacks=("hex 6",), tags=("magical",)))
    play(Defend("Ana"), *WEAK)
    play(Strike("Witch", "Ana"))
    assert "Lightning Rod (1 Readiness)" in play.reactions("Ana")


def test_big_magic_raises_max_stock_by_2(blessed):
    play = blessed("big-magic")
    play.button("Ana", "Big Magic", "Raise max Stock by 2")
    play(Pool("Ana", "stock", add=9))
    assert play["Ana"].pools["stock"] == 5


def test_an_attack_is_offered_only_with_a_foe_to_aim_at_and_the_stock_to_pay(play):
    play(Add("Cora", "blessed", moves=("danus-grasp",)))
    assert play.attacks("Cora") == ["Defend"]
    play(Foe("Ogre", hp=9))
    assert "Danu's Grasp (1 Stock)" in play.attacks("Cora")
    play(Pool("Cora", "stock", set=0))
    assert play.attacks("Cora") == ["Clash", "Let Fly", "Defend"]


def test_danus_grasp_harms_a_spirit_and_seals_it_in_stone_at_0_hp(play):
    play(Set("Ana", moves=("danus-grasp",)))
    play(Foe("Wraith"))
    play(Set("Wraith", hp=5))
    assert "sealed in stone" in play(DanusGrasp("Ana", "Wraith"), *STRONG, 2, 3)
