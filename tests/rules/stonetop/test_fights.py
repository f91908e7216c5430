import pytest

from deathsdoor.moves import (
    Add,
    Clash,
    Damage,
    Defend,
    Dismiss,
    Fell,
    Foe,
    Heal,
    LetFly,
    Night,
    Pool,
    React,
    Recover,
    Remove,
    Restock,
    Roll,
    Rule,
    Scene,
    Set,
    Spend,
    Strike,
    Undo,
    Village,
    Wound,
)
from deathsdoor.table.viewers import Viewer
from tests.rules.sitting import MISS, STRONG, WEAK, Sitting


@pytest.fixture
def play():
    return Sitting("stonetop")


@pytest.fixture
def fight(play):
    play(Add("Ana", "fox", armor=1, weapons=("sword", "bow")))
    play(Add("Bo", "seeker", hp=6))
    play(Foe("Ogre", hp=30, armor="1", attacks=("fists d10+3 (hand)", "club d10+5 (reach, 1 piercing)")))
    return play


def foes(play):
    return {foe.name: foe.hp for foe in play.campaign.show().foes}


def test_foes_are_numbered_and_later_arrivals_go_on_counting(play):
    play(Foe("crinwin"))
    play(Foe("Crinwin", 2))
    play(Remove("Crinwin 2"))
    play(Foe("Crinwin"))
    assert foes(play) == {"Crinwin": 3, "Crinwin 3": 3, "Crinwin 4": 3}
    play(Remove("Crinwin 4"))
    play(Foe("Crinwin"))
    assert list(foes(play)) == ["Crinwin", "Crinwin 3", "Crinwin 5"]
    play(Damage("Crinwin", "9", also=("Crinwin 3", "Crinwin 5")))
    play(Scene())
    play(Foe("Crinwin", 2))
    assert list(foes(play)) == ["Crinwin 1", "Crinwin 2"]


def test_a_typed_foe_is_kept_for_the_campaign_and_beats_the_bestiary(play):
    play(Foe("Hagr", hp=40, instinct="to hoard"))
    play(Remove("Hagr"))
    play(Foe("hagr"))
    (hagr,) = play.campaign.show().foes
    assert (hagr.hp, hagr.instinct) == (40, "to hoard")
    play.refuses(Foe("Zzyzx"), saying="give its HP")


def test_a_foe_and_a_character_never_share_a_name(fight):
    fight.refuses(Add("ogre", max_hp=3), saying="already a foe")
    fight(Foe("Bo", hp=2))
    assert "Bo 1" in foes(fight)
    fight.refuses(Set("Ogre", rename="Ana"), saying="both be called")


@pytest.mark.parametrize(
    ("blow", "left"),
    [
        ({}, 28),
        ({"weapon": "bronze spear"}, 25),
        ({"tags": ("fire",)}, 26),
        ({"weapon": "bronze mace", "tags": ("fire",)}, 25),
    ],
)
def test_the_lowest_armor_exception_that_holds_counts(play, blow, left):
    play(Add("Ana", "fox"))
    play(Foe("Wight", hp=30, armor="3, 0 vs. bronze, 1 vs. fire"))
    play(Strike("Ana", "Wight", **blow), 5)
    assert foes(play) == {"Wight": left}


def test_a_blow_that_cannot_harm_a_foe_is_rolled_and_the_gm_can_overrule(play):
    play(Foe("Wisp", block="Wisp\nHP 9; Armor 1\nDamage chill d6\nSpecial qualities harmed only by silver"))
    assert "only silver" in play(Damage("Wisp", "d8"), 5)
    assert foes(play) == {"Wisp": 9}
    play.follow("Let it deal 4")
    assert foes(play) == {"Wisp": 5}


@pytest.mark.parametrize(
    ("playbook", "die"), [("heavy", 10), ("ranger", 8), ("judge", 6), ("lightbearer", 4), (None, 6)]
)
def test_the_damage_die_is_the_playbooks(play, playbook, die):
    play(Add("Ana", playbook, max_hp=9))
    assert play["Ana"].damage == f"d{die}"


def test_x_piercing_is_present_prosperity_and_at_least_zero(fight):
    fight(Village(1))
    fight(Strike("Ana", "Ogre", "bow"), 4)
    fight(Village(-1))
    fight(Strike("Ana", "Ogre", "bow"), 4)
    assert foes(fight) == {"Ogre": 30 - 4 - 3}


def test_a_weak_clash_trades_blows_and_the_gm_picks_the_answer(fight):
    fight(Clash("Ana", "Ogre"), *WEAK, 6)
    assert (foes(fight), fight.options("Ana"), fight.choice("Ana").by) == (
        {"Ogre": 24},
        ["fists", "club", "story"],
        "gm",
    )
    fight.choose("Ana", "club", faces=[2])
    assert fight.state("Ana") == ("up", 9)


def test_a_strong_clash_avoids_the_foe_or_strikes_each_target_hard(fight):
    fight(Foe("Rat", hp=20, attacks=("d4",)))
    fight(Clash("Ana", "Ogre"), *STRONG)
    fight.choose("Ana", "avoid", faces=[3])
    assert (foes(fight), fight.asked("Ana")) == ({"Ogre": 27, "Rat": 20}, [])
    fight(Clash("Ana", "Rat", also=("Ogre",)), *STRONG)
    fight.choose("Ana", "strike-hard", faces=[8, 6, 1, 1])
    assert foes(fight) == {"Ogre": 25, "Rat": 5}
    fight.choose("Ana", "attack", faces=[4])
    assert fight["Ana"].hp == 16 - (4 + 1 - 1)


def test_a_miss_deals_nothing_and_a_fights_choices_end_with_the_scene_or_the_foe(fight):
    for end in (Scene(), Remove("Ogre")):
        fight(Clash("Ana", "Ogre"), *MISS)
        assert (foes(fight), fight.asked("Ana")) == ({"Ogre": 30}, ["enemy-attack"])
        fight(end)
        assert fight.asked("Ana") == []


def test_a_tricky_shot_runs_the_ammo_down_until_a_restock(fight):
    for status in ("low ammo", "all out"):
        fight(LetFly("Ana", "Ogre", weapon="bow"), *WEAK)
        fight.choose("Ana", "ammo", faces=[2])
        assert fight["Ana"].ammo == {"bow": status}
    assert fight.refuses(LetFly("Ana", "Ogre", True, "bow"), saying="all out") == Restock("Ana")
    fight(Restock("Ana"))
    fight(LetFly("Ana", "Ogre", True, "bow"), 2)
    assert foes(fight) == {"Ogre": 27}


@pytest.mark.parametrize(("opening", "faces", "left"), [("now", [5], 26), ("lost", [], 30)])
def test_a_held_shot_is_the_gms_to_give(fight, opening, faces, left):
    fight(LetFly("Bo", "Ogre"), *WEAK)
    assert fight.options("Bo") == ["wait", "move", "rush"]
    fight.choose("Bo", "wait")
    fight.choose("Bo", opening, faces=faces)
    assert foes(fight) == {"Ogre": left}


@pytest.mark.parametrize(
    ("faces", "gear", "held"), [(STRONG, (), 3), (WEAK, ("shield",), 2), (MISS, ("shield",), None)]
)
def test_defend_holds_readiness(play, faces, gear, held):
    play.add("Ana", gear=gear)
    play(Defend("Ana"), *faces)
    assert play["Ana"].pools.get("readiness") == held


def test_readiness_does_not_add_up_and_ends_with_the_scene(fight):
    fight(Defend("Ana"), *STRONG)
    fight(Defend("Ana"), *WEAK)
    assert fight["Ana"].pools == {"readiness": 3}
    fight(Scene())
    assert fight["Ana"].pools == {"readiness": 0}


def test_a_reaction_takes_back_a_fall_and_all_that_it_set_off(fight):
    fight(Defend("Ana"), *STRONG)
    fight(Pool("Bo", "inspiration", set=1))
    before = fight["Bo"]
    fight(Damage("Bo", "9", source="Ogre", wound="a crushed arm"))
    assert fight.asked("Bo") == ["inspiration"]
    fight(React("Ana", "take", target="Bo"))
    assert (fight["Bo"], fight["Ana"].hp, fight.wounds("Ana")) == (before, 8, {"a crushed arm": "open"})
    fight(React("Ana", "halve"))
    assert (fight["Ana"].hp, len(fight["Ana"].wounds)) == (12, 1)
    fight.refuses(React("Ana", "halve"), saying="counts once")
    fight(React("Ana", "strike-back"), 7, 3)
    assert (foes(fight), fight["Ana"].pools) == ({"Ogre": 27}, {"readiness": 0})


def test_two_halvings_make_a_quarter_and_one_who_fell_can_still_react(fight):
    fight(Defend("Bo"), *WEAK)
    fight(Damage("Bo", "13", half=True))
    assert fight.state("Bo") == ("dying", 0)
    fight(React("Bo", "halve"))
    assert fight.state("Bo") == ("up", 2)


def test_a_reaction_is_judged_as_things_stood_before_the_blow(fight):
    fight(Damage("Bo", "2"))
    fight(Defend("Ana"), *STRONG)
    fight.refuses(React("Ana", "halve", target="Bo"), saying="no blow")
    fight(Damage("Ana", "30", also=("Bo",)))
    fight(React("Ana", "halve", target="Bo"))
    fight.refuses(React("Ana", "strike-back"), saying="can't react")


def test_the_chance_to_react_ends_when_hp_changes_even_if_it_changes_back(fight):
    fight(Defend("Ana"), *STRONG)
    fight(Damage("Ana", "5"))
    fight(Heal("Ana", "1"))
    fight(Set("Ana", hp=12))
    fight.refuses(React("Ana", "halve"), saying="no blow")


def test_a_page_is_told_what_each_reaction_would_leave(fight):
    fight(Defend("Ana"), *STRONG)
    fight(Strike("Ogre", "Bo"), 6)
    view = fight.campaign._table.view(Viewer(character=fight.view.find("Ana").id))
    chances = view.game.fighting.reactions(view.reading(), view.find("Ana"))
    assert [(each.offer.move["how"], each.leaves, each.undoes_fall) for each in chances] == [
        ("halve", (("Bo", 1),), True),
        ("take", (("Ana", 8), ("Bo", 6)), True),
        ("strike-back", (), False),
    ]


@pytest.fixture
def crew(fight):
    fight(Add("Crew", max_hp=6, follower_of="Ana", count=6, loyalty=1))
    return fight


def test_a_group_has_one_name_and_one_pool_but_each_members_hp(crew):
    crew(Strike("Ogre", "Cr", tags=("nonlethal",)), 1, 1, 1, 1, 2, 9)
    assert [who.hp for who in crew.campaign.show().characters if who.group == "Crew"] == [2, 2, 2, 2, 1, 0]
    crew(Strike("Crew", "Ogre"), 3)
    assert foes(crew) == {"Ogre": 30 - (3 + 4 - 1)}
    crew(Pool("Crew 2", "loyalty", add=5))
    crew(Spend("Crew", "loyalty"))
    assert {who.loyalty for who in crew.campaign.show().characters if who.group} == {2}


def test_a_group_is_renamed_corrected_and_removed_as_one(crew):
    crew(Set("Crew 1", rename="Bors"))
    crew(Set("Crew", rename="Hounds", armor=1))
    members = crew.campaign.show().characters[2:]
    assert [(who.name, who.group, who.armor) for who in members[:2]] == [
        ("Bors", "Hounds", 1),
        ("Hounds 2", "Hounds", 1),
    ]
    crew(Remove("Hounds"))
    assert len(crew.campaign.show().characters) == 2


def test_only_the_hurt_of_a_group_recover(crew):
    crew(Set("Ana", supplies=3))
    crew(Damage("Crew 2", "3", also=("Crew 5",)))
    crew(Recover(("Crew",), paid_by="Ana"))
    assert (crew["Ana"].supplies, crew["Crew 5"].hp) == (1, 6)


@pytest.mark.parametrize(("members", "edge"), [(20, 2), (13, 1), (11, 0)])
def test_the_larger_side_gains_damage_and_armor_for_each_multiple(crew, members, edge):
    crew(Foe("Mob", members, as_one=True, hp=10, attacks=("d6",)))
    crew(Strike("Mob", "Crew 1"), 2)
    assert crew["Crew 1"].hp == 4 - edge
    crew(Strike("Crew", "Mob"), 5)
    assert foes(crew)["Mob"] == 5 + edge


@pytest.mark.parametrize(("damage", "left"), [(1, 17), (3, 12), (4, 10), (7, 2), (8, 0)])
def test_damage_to_foes_run_as_one_is_casualties(play, damage, left):
    play(Foe("Mob", 20, as_one=True, hp=8))
    play(Damage("Mob", str(damage)))
    assert play.campaign.show().foes[0].members == left


def test_a_lone_character_splits_one_off_the_many(fight):
    fight(Foe("Mob", 9, as_one=True, hp=10, attacks=("d6",)))
    fight(Damage("Mob", "1"))
    fight(Clash("Bo", "Mob"), *WEAK, 4)
    assert [(foe.name, foe.hp, foe.members) for foe in fight.campaign.show().foes[1:]] == [
        ("Mob", 9, 7),
        ("Mob 1", 6, 1),
    ]


def test_a_foes_numbers_are_the_gms_unless_the_house_rule_shows_them(fight):
    fight(Strike("Ogre", "Ana"), 4)
    assert fight.aloud == "Ana takes 6 from Ogre (rolled 7; 1 armor): 16 → 10 HP."
    fight(Strike("Bo", "Ogre"), 4)
    assert fight.aloud == "Ogre is struck for 4 from Bo (d6 rolled 4), and is hurt."
    fight(Rule("foe-stats", "shown"))
    fight(Strike("Bo", "Ogre"), 4)
    assert fight.aloud == "Ogre takes 3 from Bo (d6 rolled 4; 1 armor): 27 → 24 HP."


def test_a_foe_is_down_at_zero_up_when_healed_and_cleared_with_the_scene(fight):
    fight(Damage("Ogre", "40"))
    fight.refuses(Clash("Ana", "Ogre"), saying="down already")
    fight(Heal("Ogre", "2"))
    assert fight.campaign.show().foes[0].condition == "up"
    fight(Undo())
    fight(Scene())
    assert foes(fight) == {}
    assert "Last time, the party brought down Ogre." in fight(Night())


def test_a_foe_keeps_no_wounds(fight):
    fight.refuses(Wound("Ogre", "gash"), saying="is a foe")
    fight.refuses(Damage("Ogre", "3", wound="gash"), saying="no wounds")


def test_a_hazard_that_would_surely_kill_rolls_nothing(fight):
    fight(Fell("Ana", "the rockslide"))
    assert fight.state("Ana") == ("dying", 0)


def test_a_sheet_without_stock_or_xp_does_not_count_them(crew):
    crew(Spend("Ana", "stock", 9))
    crew(Roll("Crew", "nothing"), *MISS)
    assert crew["Ana"].pools == {}
    crew(Pool("Ana", "XP", set=2))
    crew(Pool("Ana", "stock", add=5))
    crew(Roll("Crew", "nothing"), *MISS)
    assert crew["Ana"].pools == {"xp": 3, "stock": 3}
    crew.refuses(Spend("Ana", "stock", 4), saying="holds 3 Stock")
    crew.refuses(Pool("Ana", "stock", set=4), saying="at most 3")


def test_a_table_can_name_any_pool(fight):
    fight(Pool("Ana", "blood debt", set=2, max=5))
    fight(Spend("Ana", "Blood"))
    assert fight["Ana"].pools == {"blood-debt": 1}
    fight(Pool("Ana", "blood-debt", remove=True))
    assert fight["Ana"].pools == {}


def test_adventum_has_plain_foes():
    play = Sitting("adventum")
    play.add("Pip", max_hp=9, armor=1)
    play(Foe("Troll", hp=12, armor="2", attacks=("club 2d4",)))
    play(Strike("Troll", "Pip"), 2, 3)
    play(Damage("Troll", "d8"), 7)
    assert (play["Pip"].hp, foes(play)) == (5, {"Troll": 7})
    play.refuses(Strike("Pip", "Troll"), saying="Give its dice")


def test_a_foes_whole_name_is_not_taken_for_the_start_of_a_characters(fight):
    fight(Foe("An", hp=3))
    fight.refuses(Wound("An", "gash"), saying="An is a foe")


def test_players_learn_no_more_of_a_foes_piercing_than_their_armor_shows(fight):
    fight(Foe("Drake", hp=9, attacks=("bite d6 (3 piercing)",)))
    fight(Defend("Ana"), *STRONG)
    fight(Strike("Drake", "Ana"), 6)
    assert "1 armor, pierced)" in fight.aloud
    fight(React("Ana", "halve"))
    assert "1 armor, pierced)" in fight.aloud


@pytest.mark.parametrize(("source", "left"), [("bronze sword", 5), ("Bronze Bo", 9), ("a rock", 9)])
def test_a_source_that_names_nobody_is_the_weapon_against_an_armor_exception(play, source, left):
    play(Add("Bronze Bo", "fox"))
    play(Foe("Wight", hp=10, armor="4, 0 vs. bronze"))
    play(Damage("Wight", "5", source=source))
    assert play.foes == {"Wight": left}


def test_an_easy_shot_says_that_advantage_on_its_roll_changed_nothing(fight):
    assert "changed nothing" in fight(LetFly("Ana", "Ogre", easy=True, adv=True), 4)
    assert "changed nothing" not in fight(LetFly("Ana", "Ogre", easy=True), 4)


def test_one_move_clears_every_foe_and_sums_up_the_fight(fight):
    fight(Foe("Wolf", 4))
    fight(Damage("Ogre", "40"))
    assert "Gone from the scene: Wolf 1 to 4." in fight(Dismiss())
    assert foes(fight) == {}
    fight.refuses(Dismiss(), saying="no foes")
    assert "Last time, the party brought down Ogre, and left Wolf ×4 standing." in fight(Night())


def test_one_fallen_foe_of_several_is_summed_up_by_its_own_name(fight):
    fight(Foe("Wolf", 4))
    fight(Damage("Wolf 2", "40"))
    assert "brought down Wolf 2, and left Ogre and Wolf ×3 standing" in fight(Scene())


def test_foes_run_as_one_are_not_summed_up_as_a_single_foe(fight):
    fight(Foe("Crinwin", 12, as_one=True))
    fight(Damage("Crinwin", "40"))
    assert "brought down the Crinwin band, and" in fight(Scene())


def test_only_an_unbroken_run_of_numbered_names_is_told_as_a_range(fight):
    fight(Foe("Wolf", 6))
    fight(Remove("Wolf 3"))
    assert "Still in the scene: Ogre, Wolf 1, Wolf 2 and Wolf 4 to 6." in fight(Night())


def test_the_doomed_react_for_nobody(fight):
    fight(Defend("Ana"), *STRONG)
    fight(Damage("Bo", "2"))
    fight.door("Ana", *MISS)
    fight.refuses(React("Ana", "take", target="Bo"), saying="can't react")
