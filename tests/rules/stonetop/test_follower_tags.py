"""A follower's tags, cost and armor, the inserts that they are made from, and going with their leader."""

import pytest

from deathsdoor import Campaign
from deathsdoor.games.stonetop.fights.bestiary import creatures
from deathsdoor.moves import (
    Add,
    Camp,
    Choose,
    Clash,
    Damage,
    FillIn,
    Foe,
    Follower,
    LevelUp,
    Make,
    PayCost,
    Possession,
    Recruit,
    Retire,
    Roll,
    Set,
    Undo,
    Use,
)


@pytest.fixture
def crew(play):
    play(Add("Cai", "marshal", moves=("crew",)))
    play(Add("Crew", max_hp=6, count=2, follower_of="Cai"))
    play(Follower("Crew", tags="Archers, fire, reckless", cost="ale", moves="Track, or hunt; Hide"))
    return play


def answer(play, *picks):
    for pick in picks:
        play.choose("Cai", pick)


def finish(play):
    while play.asked("Cai"):
        play.choose("Cai", play.options("Cai")[0])


def companion(play, kind, *picks):
    play(Add("Cai", "ranger", moves=("animal-companion",)))
    play(FillIn("Cai", ("companion",)))
    play(Choose("Cai", (kind,), "Bran"))
    answer(play, *picks)


def numbers(who):
    return who.max_hp, who.armor, who.damage


@pytest.mark.parametrize(
    ("tags", "exceptional", "faces", "total"),
    [
        ((), True, (3, 3), 6),
        (("helps:archers",), False, (3, 3), 7),
        (("helps:archers", "helps:track-or-hunt"), False, (3, 3), 7),
        (("helps:hide",), True, (3, 3), 8),
        (("helps:archers", "hinders:reckless"), False, (3, 6, 3), 7),
    ],
)
def test_tags_that_help_give_one_bonus_and_one_that_hinders_gives_disadvantage(crew, tags, exceptional, faces, total):
    crew(Follower("Crew", exceptional=exceptional))
    assert f"Crew rolls +nothing: {total}," in crew(Roll("Crew", "nothing", tags=tags), *faces)


def test_only_a_followers_own_tag_helps(crew):
    crew.refuses(Roll("Crew", "nothing", tags=("helps:stealthy",)), saying="tag or move of Crew's")
    crew.refuses(Roll("Cai", "str", tags=("helps:archers",)), saying="Cai has none")


def test_a_tag_of_theirs_must_be_said_to_help_or_to_hinder(crew):
    crew.refuses(Roll("Crew", "nothing", tags=("Archers",)), saying="helps:archers or hinders:archers")
    assert ": 6," in crew(Roll("Crew", "nothing", tags=("fire",)), 3, 3)


@pytest.mark.parametrize(
    ("name", "on", "roller"), [("Crew", "", "Crew"), ("Cai", "", "Crew"), ("Cai", "Crew 2", "Crew 2")]
)
def test_order_followers_is_rolled_by_name_for_the_follower(crew, name, on, roller):
    told = crew(Make(name, "order followers", on=on, tags=("helps:archers",)), 3, 3)
    assert f"{roller} rolls Order Followers: 7," in told


def test_a_leader_orders_only_their_own_followers_and_says_which(crew):
    crew(Add("Dov", max_hp=9))
    crew.refuses(Make("Dov", "order-followers"), saying="no follower here")
    crew.refuses(Make("Dov", "order-followers", on="Crew"), saying="doesn't follow Dov")
    crew(Add("Pip", max_hp=3, follower_of="Cai"))
    crew.refuses(Make("Cai", "order-followers"), saying="Crew or Pip")


def test_tags_are_kept_in_the_order_typed_whatever_is_between_them(crew):
    crew(Follower("Crew", tags="*Sharp  eyed*; archers,, Exceptional."))
    assert (crew["Crew 1"].follower.tags, crew["Crew 1"].follower.exceptional) == (("sharp eyed", "archers"), True)


def test_a_tag_that_helps_an_attack_is_no_tag_of_its_blow(crew):
    crew(Foe("Ogre", hp=30, attacks=("d4",)))
    told = crew(Clash("Crew 1", "Ogre", tags=("helps:fire",)), 3, 3, 4)
    assert told.count("fire") == 1


def test_paying_their_cost_gives_a_group_loyalty_up_to_three(crew):
    for _ in range(3):
        crew(PayCost("Crew"))
    assert crew["Crew 2"].loyalty == 3
    crew.refuses(PayCost("Crew"), saying="no more")
    crew.refuses(PayCost("Cai"), saying="nobody's follower")


def test_a_member_keeps_a_tag_of_their_own_when_the_groups_change(crew):
    crew(Follower("Crew 2", tags="archers, fire, reckless, big"))
    crew(Follower("Crew", tags="archers, brave, exceptional, group"))
    assert [crew[f"Crew {n}"].follower.tags for n in (1, 2)] == [("archers", "brave"), ("archers", "brave", "big")]
    assert crew["Crew 2"].follower.exceptional


@pytest.mark.parametrize(("background", "tag"), [("penitent", "warriors"), ("luminary", "devoted")])
def test_a_crew_has_its_backgrounds_tag_and_two_more(play, background, tag):
    play(Add("Cai", "marshal", moves=("crew", background)))
    play(FillIn("Cai", ("crew",)))
    answer(play, "crew")
    assert tag not in play.options("Cai")
    answer(play, "archers")
    play(Choose("Cai", ("other",), "Climbers"))
    finish(play)
    made = play["Cai's crew 6"]
    assert (made.follower.tags, numbers(made)) == ((tag, "archers", "climbers"), (6, 0, "d6"))
    assert (made.instinct, made.follower.cost) == ("to squabble and nurse old quarrels", "a good revel together")


def test_veteran_crew_gives_two_tags_and_heroes_to_the_last_makes_them_exceptional(play):
    play(Add("Cai", "marshal", moves=("crew",), level=4))
    play(FillIn("Cai", ("crew",)))
    finish(play)
    play(LevelUp("Cai", "veteran-crew"))
    answer(play, "tags", "brave", "hardy")
    play(LevelUp("Cai", "heroes-to-the-last"))
    answer(play, "exceptional")
    made = play["Cai's crew 3"].follower
    assert (made.tags, made.exceptional, play.asked("Cai")) == (("archers", "athletic", "brave", "hardy"), True, [])


@pytest.mark.parametrize(
    ("kind", "picks", "made", "tags"),
    [
        ("bird", "die hp agility fast", (9, 2, "d6"), "tiny fast"),
        ("critter", "hp agile quick clever stinky", (9, 1, "d4"), "tiny agile quick clever stinky"),
        ("brute", "large forceful messy", (16, 0, "d6+3"), "tough large"),
        ("predator", "hp hide fast", (12, 1, "d8"), "fierce fast"),
        ("steed", "forceful hide calm swift", (12, 1, "d6+3"), "large calm swift"),
    ],
)
def test_a_companion_is_its_kind_and_its_options(play, kind, picks, made, tags):
    companion(play, kind, *picks.split())
    assert "to-push-others-around" in play.options("Cai")
    assert (numbers(play["Bran"]), play["Bran"].follower.tags) == (made, tuple(tags.split()))


def test_an_option_that_is_swapped_takes_its_numbers_with_it(play):
    companion(play, "brute", "large", "forceful", "quick")
    finish(play)
    play(FillIn("Cai", ("companion",)))
    answer(play, "swap-1", "hide")
    assert (numbers(play["Bran"]), play["Bran"].follower.tags) == ((12, 1, "d6+2"), ("tough", "quick"))


def test_magnificent_specimen_gives_two_options_and_beast_of_legend_a_gift(play):
    companion(play, "predator", "agile", "fast", "clever")
    finish(play)
    play(LevelUp("Cai", "magnificent-specimen"))
    answer(play, "hp", "patient")
    assert (play["Bran"].max_hp, play.asked("Cai")) == (12, [])
    play(Set("Cai", moves=("beast-of-legend",)))
    play(Use("Cai", "beast-of-legend"))
    play(Choose("Cai", ("gift",), "Walk on mist"))
    assert play["Bran"].follower.moves == ("Walk on mist",)


def test_a_companion_that_was_written_by_hand_keeps_its_numbers(play):
    play(Add("Cai", "ranger", moves=("animal-companion",)))
    play(Add("Bran", max_hp=12, follower_of="Cai", moves=("loyal-to-the-end",)))
    play(FillIn("Cai", ("companion",)))
    answer(play, "predator", "hp", "fast", "agile")
    assert (play["Bran"].max_hp, play["Bran"].follower.tags) == (12, ("fierce", "fast", "agile"))


def test_iron_gets_past_afons_armor_and_seren_is_exceptional(play):
    play(Add("Cai", "blessed", moves=("initiate",)))
    play(FillIn("Cai", ("initiates",)))
    answer(play, "afon", "seren", "none")
    play(Damage("Afon", "3"))
    play(Damage("Afon", "3", tags=("iron",)))
    assert (play["Afon"].hp, play["Seren"].follower.exceptional) == (4, True)


def test_a_recruited_creature_keeps_its_numbers_and_qualities(crew):
    crew(Recruit("Cai", "fflur", cost="grooming"))
    assert (numbers(crew["Fflur"]), crew["Fflur"].follower.cost) == ((10, 0, "d6+3"), "grooming")
    block = "Ember\nSolitary\nHP 9; Armor 1\nDamage bite d8 (hand)\nSpecial qualities immune to fire"
    crew(Foe("", block=block, keep=True))
    crew(Recruit("Cai", "Ember"))
    crew(Damage("Ember", "5", tags=("fire",)))
    crew(Damage("Ember", "3"))
    assert (crew["Ember"].hp, crew["Ember"].follower.tags) == (7, ())


def test_every_creature_of_the_bestiary_can_follow_with_its_numbers(play):
    play(Add("Cai", max_hp=9))
    for kind in (each for each in creatures() if each.hp):
        play(Recruit("Cai", kind.name, called="Pet"))
        pet = play["Pet"]
        assert (pet.max_hp, pet.armor, bool(pet.weapons)) == (kind.hp, kind.armor.value, bool(kind.attacks)), kind.name
        play(Undo())


def test_what_a_follower_is_like_survives_undo_and_an_export(crew):
    crew(Follower("Crew", armor="2, 0 vs. iron", exceptional=True))
    crew(Recruit("Cai", "fire drake"))
    before = crew.campaign.show().characters
    crew(Follower("Crew", tags="", armor="0", exceptional=False))
    crew(Undo())
    assert Campaign.restore(crew.campaign.export()).show().characters == before


def test_hounds_have_their_tags_and_are_no_crew(play):
    play(Add("Cai", "marshal", moves=("crew", "veteran-crew")))
    play(Possession("Cai", "hounds"))
    assert play["Cai's hound pack 2"].follower.tags == ("trackers", "keen-nosed", "fast")
    play.refuses(Use("Cai", "veteran-crew"), saying="has no crew")


def test_followers_go_away_and_come_back_with_their_leader(crew):
    crew(Add("Dov", max_hp=9, supplies=4))
    crew(Set("Cai", away=True))
    assert "Crew" not in crew(Camp(()))
    crew(Set("Cai", away=False))
    assert not crew["Crew 2"].away


def test_those_who_were_sent_away_alone_stay_away_when_their_leader_returns(crew):
    assert crew(Set("Crew", away=True)) == "Crew is away."
    crew(Set("Cai", away=True))
    crew(Recruit("Cai", "fflur"))
    assert crew["Fflur"].away
    crew(Set("Cai", away=False))
    assert [crew[name].away for name in ("Crew 1", "Crew 2", "Fflur")] == [True, True, False]


@pytest.mark.parametrize("retiring", [Retire("Cai"), Set("Cai", condition="retired"), Retire("Crew")])
def test_a_group_retires_as_one_and_with_its_leader(crew, retiring):
    crew(retiring)
    assert [crew[f"Crew {n}"].condition for n in (1, 2)] == ["retired"] * 2


def test_followers_return_when_a_retirement_is_corrected(crew):
    crew(Retire("Cai"))
    crew(Set("Cai", condition="up"))
    assert crew["Crew 2"].condition == "up"
