"""Holding, unlocking and using the book's arcana."""

import pytest

from deathsdoor import Campaign, Refused
from deathsdoor.core.dice import RandomDice
from deathsdoor.moves import (
    Arcana,
    Arcanum,
    Boost,
    Camp,
    Clash,
    Damage,
    Debility,
    Door,
    Foe,
    Heal,
    LetFly,
    Make,
    MarkArcanum,
    Pool,
    React,
    Recover,
    Roll,
    Set,
    State,
    Strike,
    Use,
    Wound,
)
from deathsdoor.table.viewers import Viewer
from tests.rules.sitting import MISS, STRONG, WEAK


def unlock(play, name):
    play(Arcanum("Ana", name, unlocked=True))


def test_the_last_mark_unlocks_the_back_of_a_card(play):
    play(Arcanum("Ana", "dormitory"))
    play.button("Ana", "A giant's dormitory", "Mark 1")
    play(MarkArcanum("Ana", "giant"))
    assert "Sudden Sinkhole" not in play.cards("Ana")
    play(MarkArcanum("Ana", "giant"))
    (held,) = Campaign.restore(play.campaign.export()).show().character("Ana").arcana
    assert (held.marks, held.unlocked, held.mysteries) == (3, True, ("sudden-sinkhole",))


def test_a_player_can_neither_look_one_up_nor_pick_from_a_locked_back(play):
    play(Arcanum("Ana", "azure"))
    player = Viewer(character=play.view.find("Ana").id)
    for move in (Arcana("azure"), Arcanum("Ana", "azure", unlocked=True), MarkArcanum("Ana", "azure", mystery=True)):
        with pytest.raises(Refused):
            play.campaign._table.play(move, RandomDice(0), player)
    assert play.campaign._table.play(MarkArcanum("Ana", "azure"), RandomDice(0), player)


def test_the_gm_reads_both_sides_in_secret(play):
    assert "Mystery, Sudden Sinkhole" in play(Arcana("sinkhole"))
    assert "Sinkhole" not in play.aloud


def test_a_debility_is_a_cost_and_a_result(play):
    unlock(play, "sinkhole")
    play(Set("Ana", armor=2))
    play(Make("Ana", "sudden sinkhole"), *WEAK, 1, 2)
    play.choose("Ana", "weakened")
    play.choose("Ana", "miserable")
    assert (play["Ana"].hp, play["Ana"].debilities) == (13, ("weakened", "miserable"))
    play(Make("Ana", "sudden sinkhole"), 6, 6, 6)
    play.refuses(Make("Ana", "sudden sinkhole"), saying="none left to mark")


def test_a_bound_soul_makes_a_miss_at_the_door_a_weak_hit_and_no_more(play):
    unlock(play, "shell game")
    play(Set("Ana", stats={"con": 1}))
    play(Make("Ana", "bind a soul"), *WEAK, 2)
    assert "no room" in play(Make("Ana", "bind a soul"), *STRONG)
    assert (play["Ana"].max_hp, play["Ana"].pools["souls"]) == (13, 1)
    play.door("Ana", 1, 1)
    play(Boost("Ana", use="shell"))
    assert (play.state("Ana"), play["Ana"].pools["souls"]) == (("out", 0), 0)


def test_the_tonic_heals_half_of_max_and_sways_bold_rolls(play):
    unlock(play, "ffyrnig")
    play(Use("Ana", "pickle"))
    play(Set("Ana", hp=2))
    play(State("Ana", "ffyrnig"))
    play.choose("Ana", "mend")
    assert (play["Ana"].hp, play["Ana"].pools["tonic"]) == (10, 2)
    assert [each.tag for each in play.view.game.switches(play.view.find("Ana"))] == ["bold", "careful"]
    assert play.roll(Roll("Ana", "str", tags=("bold",)), 1, *STRONG) == (10, "strong")
    assert "is off" in play.story


def test_the_infusion_gives_advantage_on_wis_until_a_miss(play):
    unlock(play, "galvanic")
    play(Make("Ana", "galvanic"), *STRONG, 3)
    assert play.roll(Roll("Ana", "wis"), 1, *STRONG) == (10, "strong")
    play(Roll("Ana", "str"), *MISS, 5)
    assert play["Ana"].hp == 11
    assert play.roll(Roll("Ana", "wis"), *WEAK) == (7, "weak")


def test_the_hand_brings_the_dying_back_whole(play):
    unlock(play, "aals sannan")
    play(Debility("Ana", "dazed"))
    play(Wound("Ana", "gash"))
    play.fell("Ana")
    play(Use("Ana", "hand of aals"))
    assert (play.state("Ana"), play["Ana"].debilities, play.wounds("Ana")) == (("up", 16), (), {"gash": "healed"})


def test_the_moonstone_deals_a_d6_an_hour_to_each_target(play):
    unlock(play, "moonstone")
    play(Foe("Wight", 2, hp=12, armor="3"))
    play(Pool("Ana", "Moonlight", set=2))
    play(Use("Ana", "moonstone's blaze"))
    play.choose("Ana", "Wight 1", faces=(3, 4))
    play.choose("Ana", "Wight 2", faces=(1, 1))
    play.choose("Ana", "nobody")
    assert (play.foes, play["Ana"].pools["moonlight"]) == ({"Wight 1": 5, "Wight 2": 10}, 0)


def test_a_called_follower_comes_once_with_its_armor(play):
    unlock(play, "unliving chimera")
    play(Use("Ana", "raise"))
    play(Use("Ana", "raise"))
    play(Damage("Unliving chimera", "4"))
    play(Damage("Unliving chimera", "2 (bronze)"))
    assert [(each.hp, each.follower_of) for each in play.campaign.show().characters[2:]] == [(1, "Ana")]
    assert play["Unliving chimera"].follower.cost == "lots of fresh blood"


def test_the_player_picks_and_then_the_gm_from_what_is_left(play):
    unlock(play, "baleful")
    play(Make("Ana", "baleful"), *WEAK)
    play.choose("Ana", "your voice")
    assert (play["Ana"].debilities, play.choice("Ana").by, len(play.options("Ana"))) == (("miserable",), "gm", 3)


def test_prayer_beads_feed_whoever_holds_preparation(play):
    unlock(play, "prayer beads")
    play(Pool("Ana", "Preparation", set=1))
    play(Camp(("Ana", "Bram")))
    assert (play["Ana"].supplies, play["Bram"].supplies) == (3, 2)


def test_the_scales_give_a_mystery_and_a_consequence_for_every_five_marks(play):
    play(Arcanum("Ana", "rune-laden", marks=4))
    play(MarkArcanum("Ana", "scales"))
    play.choose("Ana", "proof-against-harm")
    assert "no-small-fry" not in play.options("Ana")
    play.choose("Ana", "no-quarter")
    play(Set("Ana", armor=1, gear=("shield",)))
    play(Damage("Ana", "7 (ignores armor)"))
    assert (play["Ana"].hp, play["Ana"].arcana[0].marks) == (12, 0)
    play.fell("Ana")
    play(Door("Ana", use="proof against death"))
    assert (play.state("Ana"), play.asked("Ana")[0]) == (("up", 1), "arcanum-consequence")


def test_the_effigy_takes_a_blow_and_then_its_consequences_bite(play):
    play(Arcanum("Ana", "effigy", marks=3))
    play(Use("Ana", "the effigy's rite"))
    play(Damage("Ana", "9"))
    play(React("Ana", "surrogate"))
    play.choose("Ana", "sap-for-blood")
    assert (play["Ana"].hp, play["Ana"].max_hp, play["Ana"].armor) == (20, 20, 1)
    play(Damage("Ana", "3"))
    play.refuses(Recover(("Ana",)), saying="Sap for Blood")
    play(MarkArcanum("Ana", "effigy", consequence=True))
    play.choose("Ana", "tinder")
    assert play.asked("Ana") == ["arcanum-mystery"]
    play(Arcanum("Ana", "effigy", remove=True))
    assert (play["Ana"].max_hp, play["Ana"].pools, play.asked("Ana")) == (16, {}, [])


def test_a_debility_that_is_marked_for_good_stays_until_its_consequence_is_erased(play):
    unlock(play, "ice sphere")
    play(MarkArcanum("Ana", "ice", consequence=True))
    play.choose("Ana", "a-withered-body")
    assert "stays weakened" in play(Debility("Ana", "weakened", clear=True))
    play(Arcanum("Ana", "ice sphere", erase="withered"))
    play(Debility("Ana", "weakened", clear=True))
    assert play["Ana"].debilities == ()


def test_an_oath_on_the_spear_adds_2d4_against_its_foe_and_takes_4_from_the_rest(play):
    play(Foe("Demon", hp=30))
    play(Arcanum("Ana", "twisted", marks=2))
    play(MarkArcanum("Ana", "twisted"))
    play.choose("Ana", "promise-of-doom")
    play(State("Ana", "promise"))
    play(Strike("Ana", "Demon"), 6)
    play(Strike("Ana", "Demon", tags=("sworn",)), 1, 2, 2)
    assert play.foes == {"Demon": 30 - 2 - 5}


def test_the_sword_raises_a_clash_for_a_consequence(play):
    play(Foe("Ogre", hp=30, attacks=("1",)))
    unlock(play, "blood-quenched")
    play(Clash("Ana", "Ogre", weapon="blood"), *MISS)
    play(Boost("Ana", use="unquenched"), 4)
    assert play.foes == {"Ogre": 25}
    assert "arcanum-consequence" in play.asked("Ana")


def test_a_miss_with_the_azure_hand_is_a_mark_in_place_of_xp(play):
    play(Pool("Ana", "XP", set=0))
    play(Arcanum("Ana", "azure"))
    play(Make("Ana", "gather energy"), *MISS)
    assert (play["Ana"].arcana[0].marks, play["Ana"].pools["xp"]) == (1, 0)


def test_hp_that_is_woven_into_ice_comes_back_only_once_it_melts(play):
    unlock(play, "ice weaving")
    play(Make("Ana", "ice weaving"), *MISS)
    play.choose("Ana", "it is two")
    play(Damage("Ana", "5"))
    play(Heal("Ana", "20"))
    assert play["Ana"].hp == 13
    play(Pool("Ana", "Ice", set=0))
    play(Heal("Ana", "20"))
    assert play["Ana"].hp == 16


def test_the_spears_lightning_costs_a_debility_only_on_a_hit(play):
    play(Foe("Ogre", hp=30))
    unlock(play, "aetherium spear")
    blast = Clash("Ana", "Ogre", weapon="aetherium", use=("aetherium-spear",))
    play(blast, *MISS)
    assert "debility" not in play.asked("Ana")
    play(blast, *WEAK, 2, 3)
    assert (play.foes, "debility" in play.asked("Ana")) == ({"Ogre": 24}, True)


def test_a_missed_warcry_locks_the_spear_again(play):
    play(Foe("Ogre", hp=30))
    play(Arcanum("Ana", "aetherium spear", marks=5))
    assert "Thunderous Warcry (a debility)" in play.attacks("Ana")
    play(LetFly("Ana", "Ogre", weapon="lightning", use=("thunderous-warcry",)), *MISS)
    (held,) = play["Ana"].arcana
    assert (held.marks, held.unlocked, play.asked("Ana")) == (2, False, ["debility"])


def test_a_long_draw_marks_ammo_and_bursts_the_bow_on_double_ones(play):
    play(Foe("Ogre", hp=30, armor="2"))
    unlock(play, "thunderbolt")
    shot = LetFly("Ana", "Ogre", weapon="thunderbolt", use=("a-long-draw",))
    play(shot, *STRONG, 1, 2)
    assert (play.foes, play["Ana"].ammo) == ({"Ogre": 27}, {"thunderbolt bow": "plenty left"})
    play(shot, 1, 1, 2, 2, 2)
    assert (play["Ana"].hp, play.asked("Ana")) == (10, ["own-target"])


def test_standing_fast_in_the_scales_halves_the_blow_on_a_weak_hit(play):
    play(Arcanum("Ana", "rune-laden"))
    play(Damage("Ana", "8 (ignores armor)"))
    assert play.reactions("Ana") == []
    play(Make("Ana", "withstand"), *WEAK)
    play(Damage("Ana", "8 (ignores armor)"))
    play(React("Ana", "it only grazes"))
    assert play["Ana"].hp == 4


def test_a_short_fuse_adds_to_fury(play):
    unlock(play, "storm markings")
    play(MarkArcanum("Ana", "storm", consequence=True))
    play.choose("Ana", "short-fuse")
    play(Make("Ana", "storm's fury"), *STRONG)
    assert play["Ana"].pools["storm-fury"] == 4


def test_a_state_that_a_roll_begins_has_no_button_to_begin_it(play):
    unlock(play, "galvanic")
    assert [each.label for each in play.cards("Ana")["Galvanic Infusion"].offers] == ["Roll +CON"]


def test_vitality_mends_a_permanent_injury(play):
    unlock(play, "nerth")
    play(Wound("Ana", "lost eye", permanent=True))
    play(Use("Ana", "grow back"))
    play.choose("Ana", *play.options("Ana"))
    assert (play.wounds("Ana"), play["Ana"].pools["vitality"]) == ({"lost eye": "healed"}, 2)
