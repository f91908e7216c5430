from fractions import Fraction

import pytest

from deathsdoor.core.dice import TypedDice
from deathsdoor.games.stonetop.rulebook import BOOK, PLAYBOOK_MOVES
from deathsdoor.games.stonetop.state import PLAYBOOKS
from deathsdoor.games.stonetop.traits import TRAITS, Trait, listed_in
from deathsdoor.moves import (
    Add,
    Boost,
    Clash,
    Debility,
    Foe,
    Forage,
    Make,
    Night,
    Order,
    Pool,
    Roll,
    Set,
    Struggle,
    Use,
    Village,
)
from deathsdoor.table.permissions import allows
from deathsdoor.table.viewers import Viewer
from tests.rules.sitting import MISS, STRONG, WEAK


def test_the_playbooks_list_224_moves_27_backgrounds_and_10_invocations():
    counts = [sum(len(listed_in(each, sort)) for each in PLAYBOOKS) for sort in ("move", "background", "invocation")]
    assert counts == [224, 27, 10]


def test_no_two_traits_share_an_id():
    values = (value for module in BOOK.modules for value in vars(module).values())
    traits = {
        each for value in values for each in (value if type(value) is tuple else [value]) if isinstance(each, Trait)
    }
    assert len(traits) == len(TRAITS)


def test_every_move_that_a_move_names_exists():
    for trait in TRAITS.values():
        for needs in (trait.requires, *trait.requires_in.values()):
            named = {*needs.moves, *needs.one_of, needs.replaces, needs.boxes_of, *trait.grants, *trait.grants_one_of}
            assert named - {""} <= set(PLAYBOOK_MOVES), trait.id
        swayed = {id for each in trait.riders for id in each.on} | set(trait.offered_on)
        assert swayed <= {*TRAITS, *BOOK.rules}, trait.id


@pytest.mark.parametrize("faces", [STRONG, WEAK, MISS])
@pytest.mark.parametrize("id", [id for id, trait in TRAITS.items() if trait.roll])
def test_every_move_with_a_roll_is_rolled_by_its_name_and_its_picks_can_be_made(play, id, faces):
    roll = TRAITS[id].roll
    play(Set("Ana", armor=1, moves=(id,) if id in PLAYBOOK_MOVES else ()))
    if roll.cost.pool:
        play(Pool("Ana", roll.cost.pool, set=1))
    if id == "order-followers":
        play.add("Pip", follower_of="Ana")
    total, tier = play.roll(Make("Ana", TRAITS[id].title, roll.stats[0]), *faces)
    assert total == sum(faces) and roll.result(tier).told in play.story
    if picks := roll.result(tier).picks:
        assert play.choice("Ana").pick == picks
        assert "Ana picks" in play.choose("Ana", *play.options("Ana")[:picks])


def test_a_move_takes_its_own_stat_and_that_stats_debility(play):
    play(Set("Ana", stats={"wis": 2, "int": -1}))
    assert play.roll(Make("Ana", "seek insight"), *WEAK) == (9, "weak")
    play(Debility("Ana", "dazed"))
    assert play.roll(Make("Ana", "know"), 6, 4, 3) == (6, "miss")


def test_a_choice_of_stats_must_be_made_and_another_stat_needs_a_move_that_allows_it(play):
    play(Set("Ana", stats={"wis": 2}))
    play.refuses(Make("Ana", "defy-danger"), saying="Say which stat")
    play.refuses(Make("Ana", "know-things", "wis"), saying="Know Things +INT")
    play(Set("Ana", moves=("well-read",)))
    assert play.roll(Make("Ana", "know-things"), *WEAK) == (7, "weak")
    play.button("Ana", "Well-Read", "Know Things +WIS", *WEAK)
    assert play.last.rolls[0].total == 9


@pytest.mark.parametrize(
    ("move", "saying"),
    [
        (Make("Ana", "burgle"), "doesn't have Burgle"),
        (Make("Ana", "sek insight"), "Seek Insight"),
        (Make("Ana", "seasons"), "winter"),
        (Make("Ana", "catlike"), "no roll of its own"),
        (Make("Ana", "clash"), "aimed at"),
        (Make("Ana", "defend", "str"), "no choice of stat"),
        (Make("Ana", "defend", on="Bram"), "no target"),
        (Make("Ana", "know-things", use=("heed-my-words",)), "goes with “Persuade”"),
    ],
)
def test_a_move_that_cannot_be_rolled_so_says_why(play, move, saying):
    play(Set("Ana", moves=("catlike", "heed-my-words")))
    play.refuses(move, saying=saying)


def test_a_move_with_a_command_of_its_own_is_played_by_that(play):
    play(Foe("Boar", hp=9))
    play(Make("Ana", "defend", bonus=1), 4, 5)
    assert play["Ana"].pools["readiness"] == 3
    play(Make("Ana", "clash", on="Boar"), *WEAK, 4)
    assert play.foes == {"Boar": 5}


@pytest.mark.parametrize(("faces", "picks"), [(STRONG, 4), (WEAK, 2), (MISS, 1)])
def test_other_moves_add_to_seek_insights_picks_and_list(play, faces, picks):
    play(Set("Ana", moves=("perceptive", "predator", "attuned")))
    assert "what holds magic" in play(Make("Ana", "seek-insight"), *faces)
    assert (play.choice("Ana").pick, play.options("Ana")[-2:]) == (picks, ["prey", "weakness"])


def test_advantage_from_an_answer_waits_for_the_one_roll_that_acts_on_it(play):
    play(Make("Ana", "seek-insight"), *WEAK)
    assert play.roll(Roll("Ana", "str"), 1, 2) == (3, "miss")
    assert play.roll(Roll("Ana", "str", use=("acting",)), 1, 5, 6) == (11, "strong")
    assert "Acting on it" not in play.cards("Ana")


def test_knowledge_is_power_gives_anyone_advantage_on_a_strong_hit_alone(play):
    play(Set("Ana", moves=("knowledge-is-power",)))
    play(Make("Ana", "know-things"), *WEAK)
    assert play.asked("Ana") == []
    play(Make("Ana", "know-things"), *STRONG)
    play.choose("Ana", "Bram")
    assert "Acting on it" in play.cards("Bram")


def test_a_roll_holds_and_spends_its_pool(play):
    play(Set("Ana", moves=("silver-tongued", "prepare-a-welcome")))
    play(Make("Ana", "silver-tongued"), *STRONG)
    play.refuses(Make("Ana", "prepare"), saying="has no Surprise to spend")
    play(Use("Ana", "prepare"))
    play(Make("Ana", "prepare"), *STRONG)
    assert play["Ana"].pools == {"nerve": 3, "surprise": 1}
    play(Make("Ana", "prepare"), *WEAK)
    assert play["Ana"].pools["surprise"] == 0


def test_omens_grow_with_each_miss_for_no_xp_and_a_hit_spends_them(play):
    play(Set("Ana", moves=("destined",)))
    play(Pool("Ana", "xp", set=0))
    play(Make("Ana", "destined"), *MISS)
    assert play["Ana"].pools == {"xp": 0, "omens": 1}
    assert play.roll(Make("Ana", "destined"), *MISS) == (7, "weak")
    assert play["Ana"].pools["omens"] == 0


def test_home_on_the_range_raises_a_miss_and_no_other_tier_and_only_against_a_danger(play):
    play(Set("Ana", moves=("home-on-the-range",)))
    use = ("home-on-the-range",)
    odds = {"strong": Fraction(1, 6), "weak": Fraction(5, 6)}
    assert play.campaign.odds(Make("Ana", "defy-danger", "con", use=use)) == odds
    assert "Home on the Range" in play(Roll("Ana", "con", use=use), 1, 1)
    assert play.roll(Make("Ana", "know-things", use=use), 1, 1) == (2, "miss")


def test_a_deal_raises_a_weak_persuade_and_not_a_miss(play):
    play(Set("Ana", moves=("lets-make-a-deal",)))
    odds = play.campaign.odds(Make("Ana", "persuade", use=("lets",)))
    assert odds == {"strong": Fraction(7, 12), "miss": Fraction(5, 12)}


def test_laughing_at_danger_swaps_con_alone_for_cha(play):
    play(Set("Ana", stats={"cha": 2}, moves=("laugh-at-danger",)))
    totals = [play.roll(Roll("Ana", stat, use=("laugh",)), *WEAK)[0] for stat in ("con", "str")]
    assert totals == [9, 7]


def test_the_steadings_moves_add_its_stats_and_logistics_gives_advantage(play):
    play(Village(prosperity=2, lacking=True))
    play(Set("Ana", moves=("logistics",)))
    assert play.roll(Make("Ana", "trade", bonus=-2), *WEAK) == (6, "miss")
    assert "XP" not in play.story
    assert "+1 Population" in play(Make("Ana", "muster", bonus=1), 1, 4, 5)


def test_one_raised_by_wolves_forages_with_advantage_and_marks_its_xp_once_a_night(play):
    play(Set("Ana", moves=("raised-by-wolves",)))
    play(Pool("Ana", "xp", set=0))
    assert play.campaign.odds(Forage("Ana")) == play.campaign.odds(Roll("Ana", "wis", adv=True))
    play(Use("Ana", "raised"))
    play.refuses(Use("Ana", "raised"), saying="tonight")
    play(Night())
    play(Use("Ana", "raised"))
    assert play["Ana"].pools["xp"] == 2


def test_a_logbook_makes_know_things_alone_a_strong_hit(play):
    play(Set("Ana", moves=("logbook",)))
    play(Roll("Ana", "str"), *MISS)
    play.refuses(Boost("Ana", use="logbook"), saying="Know Things alone")
    play(Make("Ana", "know-things"), 1, 1)
    assert play.roll(Boost("Ana", use="logbook")) == (2, "strong")
    assert play["Ana"].pools["logbook"] == 1


@pytest.mark.parametrize("pool", ["Blessing", "Preparation"])
def test_anyone_who_holds_blessing_or_preparation_can_add_1_with_it(play, pool):
    play(Pool("Ana", pool.lower(), set=1))
    play(Roll("Ana", "str"), *MISS)
    assert play.roll(Boost("Ana", use=pool)) == (7, "weak")


@pytest.mark.parametrize(("pick", "xp"), [("xp", 1), ("safe", 0)])
def test_never_at_a_loss_leaves_a_misses_xp_to_the_player(play, pick, xp):
    play(Set("Ana", moves=("never-at-a-loss",)))
    play(Pool("Ana", "xp", set=0))
    play(Make("Ana", "know-things"), *MISS)
    play.choose("Ana", pick)
    assert play["Ana"].pools["xp"] == xp


def test_working_with_the_surroundings_deals_the_die_that_the_gm_picks(play):
    play(Set("Ana", moves=("work-with-what-youve-got",)))
    play(Foe("Boar", hp=9, armor="1"))
    play(Make("Ana", "work"), *WEAK)
    play.choose("Ana", "damage")
    assert play.choice("Ana").by == "gm"
    play.choose("Ana", "d8", faces=(8,))
    assert play.foes == {"Boar": 2}


def test_boon_pays_in_place_of_stock(play):
    play(Set("Ana", moves=("rites-of-the-land", "veil")))
    play(Pool("Ana", "stock", set=0))
    play(Use("Ana", "rites"))
    play.button("Ana", "Veil", "Weave a veil (1 Boon)")
    assert play["Ana"].pools == {"stock": 0, "boon": 0}


def test_an_order_costs_1_command_and_gives_the_rest_of_the_party_advantage(play):
    play(Set("Ana", moves=("stentorian",)))
    play(Use("Ana", "stentorian"))
    play(Order("Ana"))
    play.choose("Ana", "party")
    assert ["Acting on it" in play.cards(name) for name in ("Ana", "Bram")] == [False, True]
    assert play["Ana"].pools["command"] == 1


def test_giving_it_all_makes_a_strong_hit_count_as_12(play):
    play(Set("Ana", moves=("bringer-of-ruin", "impetuous-youth")))
    play(Foe("Boar", hp=9))
    assert "Bringer of Ruin" not in play(Clash("Ana", "Boar"), *STRONG)
    assert "Bringer of Ruin" in play(Boost("Ana", use="impetuous-youth"))


def test_a_judge_boosts_a_friends_roll_from_their_own_phone_and_nobody_else_spends_their_diligence(play):
    play(Set("Ana", moves=("chronicler-of-stonetop", "many-hands-make-light-work")))
    play(Use("Ana", "chronicler"))
    play(Roll("Bram", "str"), 2, 3)
    ana, bram = (play.campaign._table.view(Viewer(character=play.view.find(name).id)) for name in ("Ana", "Bram"))
    diligence, burning = Boost("Bram", use="chronicler"), Boost("Bram", use="burn")
    assert [allows(view, move) for view in (ana, bram) for move in (diligence, burning)] == [True, False, False, True]
    play(diligence)
    assert play.roll(Boost("Bram", use="many-hands")) == (7, "weak")
    assert play["Ana"].pools["diligence"] == 0
    play(Roll("Ana", "str"), *MISS)
    play.refuses(Boost("Ana", use="many-hands"), saying="Nobody else")


@pytest.fixture
def struggling(play):
    """Ana has a strong hit, and Bram and Ana's crew have missed."""
    play(Add("Crew", max_hp=6, follower_of="Ana", count=3))
    for name in ("Ana", "Bram"):
        play(Pool(name, "xp", set=0))
    play(Struggle(danger="the mire"))
    assert [play.asked(name) for name in ("Ana", "Bram", "Crew 1", "Crew 2")] == [["struggle"]] * 3 + [[]]
    play(Make("Bram", "struggle", "dex"), *MISS)
    assert play.options("Bram") == ["nobody"] and "Still to roll: Ana and Crew" in play.choice("Bram").prompt
    play(Make("Ana", "struggle", "wis"), *STRONG)
    play(Make("Crew", "struggle"), *MISS)
    return play


def test_in_a_struggle_a_saved_miss_marks_no_xp_and_an_unsaved_one_does(struggling):
    """Expeditions: Struggle as One."""
    play = struggling
    play.refuses(Struggle(), saying="isn't over")
    play.choose("Bram", "Ana")
    assert "same spot" in play.choice("Crew").options[0].effect
    play.choose("Crew", "nobody")
    assert [play[name].pools["xp"] for name in ("Ana", "Bram")] == [1, 0]


def test_a_strong_hit_saves_nobody_in_the_next_struggle(struggling):
    play = struggling
    play.choose("Bram", "Ana")
    play.choose("Crew", "Ana")
    play(Struggle(("Bram",)))
    play(Make("Bram", "struggle", "con"), *MISS)
    assert play.options("Bram") == ["nobody"]


def test_a_players_plain_roll_answers_the_call_to_struggle(play):
    play(Struggle())
    play.campaign._table.play(Roll("Ana", "con"), TypedDice(MISS), Viewer(character=play.view.find("Ana").id))
    assert play.asked("Ana") == ["in-a-spot"]
