"""Days, travel, Forage and deprivation."""

import msgspec
import pytest

from deathsdoor.core.decks import Decks
from deathsdoor.core.dice import TypedDice
from deathsdoor.core.play import Play
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop.state.questions import Foraged
from deathsdoor.games.stonetop.upgrades import StonetopUpgrades
from deathsdoor.moves import Add, Boost, Camp, Choose, Convalesce, Forage, OnTheHoof, Outfit, Scene, Set, Travel, Undo
from deathsdoor.presenters.rests import bill
from deathsdoor.presenters.sheet import crew
from tests.offers import move_from
from tests.rules.sitting import MISS, STRONG, WEAK


def day(play):
    return play.campaign.show().day


def standing(play):
    return play.view.game.standing(play.view.campaign)


def ideas(play):
    dealt = play.view.game.suggestions(Decks(), play.view.find("Ana"), "deprivation", 99)
    return [offer.move for offers in dealt.values() for offer in offers]


def test_a_camp_ends_a_day_and_undo_gives_it_back(play):
    assert day(play) == 1
    play(Camp())
    assert day(play) == 2
    play(Undo())
    assert day(play) == 1


def test_each_day_of_travel_costs_a_meal_and_heals_nothing(play):
    play(Set("Ana", hp=3, provisions=1))
    assert "Ana pays 1 use of provisions (0 left) and 1 use of supplies (2 left)." in play(Travel(2))
    assert (day(play), play["Ana"].hp, play["Bram"].supplies) == (3, 3, 1)


def test_travel_past_the_food_is_refused_with_the_days_that_it_covers(play):
    assert play.refuses(Travel(4), saying="There is food for 3 days, not 4.") == Travel(3)


def test_a_mess_kit_stretches_the_food_only_with_a_fire(play):
    assert "food for 3 days" in standing(play)
    play(Set("Ana", gear=("mess-kit",)))
    assert {"day 1", "food for 6 days"} <= set(standing(play))
    play.refuses(Travel(4, no_fire=True), saying="food for 3 days")
    play(Travel(6))
    assert "food for 0 days" in standing(play)


def test_the_undead_and_the_absent_eat_nothing_on_the_road(play):
    play.rise("Ana", "ghost")
    play(Set("Bram", away=True))
    play(Travel(30))
    assert (day(play), play["Ana"].supplies, play["Bram"].supplies) == (31, 3, 3)


def test_no_days_pass_while_someone_is_dying(play):
    play.fell("Ana")
    play.refuses(Travel(1), saying="Ana is dying")


def test_each_day_rolls_on_the_hoof_and_ravenous_and_then_eats(play):
    play.rise("Bram", "thrall", "ravenous")
    play(Set("Ana", moves=("on-the-hoof",), supplies=0))
    play(Set("Bram", supplies=0))
    play(Travel(2), 6, 1, 5, 4)
    assert play["Ana"].provisions == 6 - 3 + 5 - 6


def test_winter_gives_on_the_hoof_disadvantage(play):
    play(Set("Ana", moves=("on-the-hoof",)))
    play(Travel(1, winter=True), 6, 3)
    play(OnTheHoof("Ana", winter=True), 1, 5)
    assert play["Ana"].provisions == 3 - 1 + 1


@pytest.mark.parametrize(
    ("moves", "faces", "picks"),
    [((), STRONG, 2), ((), WEAK, 1), ((), MISS, 0), (("survivalist",), STRONG, 3), (("survivalist",), MISS, 1)],
)
def test_forage_gives_picks_by_tier_and_a_survivalist_one_more(play, moves, faces, picks):
    play.add("Cai", moves=moves)
    play(Forage("Cai"), *faces, *[4] * bool(picks))
    choices = play.campaign.choices("Cai")
    assert sum(choice.pick for choice in choices) == picks
    assert any(option.id == "item" for choice in choices for option in choice.options) == bool(moves)


def test_forage_is_wis_with_disadvantage_in_winter(play):
    play(Set("Ana", stats={"wis": 2}))
    assert play.roll(Forage("Ana", winter=True), 6, 3, 2, 1) == (7, "weak")


def test_more_goes_only_with_provisions_and_without_safe_the_gm_hears_of_danger(play):
    play(Forage("Ana"), *STRONG, 3)
    play.refuses(Choose("Ana", ("more", "safe")), saying="only with the first lot")
    assert "danger" in play.choose("Ana", "provisions", "more", faces=(4,))
    assert "danger" not in play.aloud and play["Ana"].provisions == 7
    play(Forage("Ana"), *WEAK, 3)
    assert "danger" not in play.choose("Ana", "safe")


def test_a_boost_keeps_the_provisions_that_were_seen(play):
    play(Forage("Ana"), 4, 5, 2)
    play(Boost("Ana"))
    assert (play.choice("Ana").pick, play.choice("Ana").options[0].label) == (2, "2 uses of provisions")


def test_a_forage_that_version_2_left_waiting_rolls_its_provisions_with_the_pick(play):
    view = play.view
    about = msgspec.convert(StonetopUpgrades().about_from_2({"kind": "forage"}), Foraged)
    late = Play(view.campaign, TypedDice([3, 4]), book=view.game.book)
    late.ask(view.find("Ana"), Pending("forage", about, pick=2))
    view.game.book.play(late, Choose("Ana", ("provisions", "more")))
    assert late.find("Ana").provisions == 7


@pytest.mark.parametrize("time_passing", [Camp(), Travel(1)])
def test_a_beast_that_fends_for_itself_takes_nothing_from_the_packs(play, time_passing):
    play.add("Mule", follower_of="Ana", moves=("fends-for-itself",), hp=2)
    play(time_passing)
    assert (play["Ana"].supplies, play["Bram"].supplies) == (2, 2)
    assert play["Mule"].hp == (10 if time_passing == Camp() else 2)


def test_deprivation_is_a_thread_from_the_second_camp_running(play):
    play(Camp(hungry=("Ana",)))
    assert not play.campaign.threads()
    play(Camp(sleepless=("Ana",)))
    play(Scene())
    assert [(thread.kind, thread.idle) for thread in play.campaign.threads()] == [("deprivation", 1)]


@pytest.mark.parametrize("relief", [Camp(), Travel(1), Convalesce()])
def test_a_fed_and_rested_night_ends_deprivation(play, relief):
    play(Camp(hungry=("Ana",)))
    play(Camp(hungry=("Ana",)))
    assert "no longer deprived" in play(relief)
    assert not play.campaign.threads()


@pytest.mark.parametrize("lack", ["hungry", "sleepless"])
def test_deprivations_suggestions_climb_from_defy_danger_to_an_affliction(play, lack):
    play(Set("Ana", supplies=20))
    play(Camp(("Ana",), **{lack: ("Ana",)}))
    steps = []
    for _ in range(4):
        play(Camp(("Ana",), **{lack: ("Ana",)}))
        steps.append({"danger", "debility", "promote"} & {word for move in ideas(play) for word in (*move, move["do"])})
        for move in ideas(play):
            play.campaign.play(move_from(move), seed=1)
            play(Undo())
    assert steps == [{"danger"}, {"danger", "debility"}, {"debility"}, {"debility", "promote"}]
    play(move_from(next(move for move in ideas(play) if move["do"] == "promote")))
    assert [threat[1:] for threat in play.threats] == [("affliction", "Ana")]


@pytest.mark.parametrize(
    ("ravenous", "on_the_hoof", "supplies", "told"),
    [
        (True, False, 6, "food for 2 to 4 days"),
        (False, True, 0, "food for 0 days, or more with luck"),
        (False, True, 2, "food for 4 days, or more with luck"),
    ],
)
def test_days_of_food_are_a_range_where_dice_feed_or_eat(play, ravenous, on_the_hoof, supplies, told):
    if ravenous:
        play.rise("Bram", "thrall", "ravenous")
    play(Set("Ana", supplies=supplies, moves=("on-the-hoof",) if on_the_hoof else ()))
    play(Set("Bram", supplies=supplies))
    assert told in standing(play)
    assert bill(play.view, Travel(2)).costs == (f"As the dice fall, there is {told}.",)


@pytest.mark.parametrize(("hunger", "days"), [(4, 2), (1, 4)])
def test_the_worst_and_the_best_dice_reach_the_ends_of_that_range(play, hunger, days):
    play.rise("Bram", "thrall", "ravenous")
    play(Set("Ana", supplies=9))
    play(Travel(4), *[hunger] * min(days + 1, 4))
    assert day(play) == 1 + days
    assert ("the journey stops" in play.story) == (days < 4)


def test_a_journey_that_no_dice_could_feed_is_refused_before_any_is_rolled(play):
    play.rise("Bram", "thrall", "ravenous")
    assert play.refuses(Travel(3), saying="food for 1 to 2 days, not 3") == Travel(1)


def test_a_camp_is_never_refused_for_what_a_hunger_rolled(play):
    play.rise("Bram", "thrall", "ravenous")
    play(Set("Ana", supplies=0))
    assert bill(play.view, Camp()).costs == ("The meal takes 3 to 6 uses, and those who eat carry 3.",)
    assert "all the food goes" in play(Camp(), 4)
    assert play["Bram"].supplies == 0


def test_a_run_of_camps_counts_each_lack_apart(play):
    for camp in (Camp(("Ana",), hungry=("Ana",)),) * 2 + (Camp(("Ana",), sleepless=("Ana",)),):
        play(camp)
    assert "Ana is deprived: 2 camps without food and 1 camp without sleep." in play.story


@pytest.mark.parametrize("move", [Travel(1), Camp()])
def test_a_meal_with_followers_says_how_many_it_feeds(play, move):
    play(Add("Crew", max_hp=6, count=3, follower_of="Ana"))
    assert "With 3 followers, that is 5 mouths to feed, at 1 use a day each." in play(move)


def test_a_crew_outfits_pays_and_shows_its_supplies_as_one(play):
    play(Add("The Hounds", max_hp=6, count=4, follower_of="Ana"))
    told = play(Outfit("The Hounds", ("supplies", "shield")))
    assert "The Hounds Outfit with" in told and "The Hounds' armor: 0 → 1." in told
    play(Set("The Hounds 1", supplies=2))
    assert "The Hounds 2 to 4 each pay 1 use of supplies (3 left)." in play(Travel(1))
    assert crew(play.view, play.view.find("The Hounds 1")).facts[-2:] == ("10 supplies", "light load")
