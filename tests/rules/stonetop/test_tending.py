import pytest

from deathsdoor.moves import AskToTend, Camp, Convalesce, Debility, Plan, Tend, Tick, Wound


@pytest.fixture
def hurt(play):
    play(Wound("Ana", "gash"))
    play(Debility("Ana", "dazed"))
    return play


def test_tending_with_no_requirements_works_at_once_and_costs_nothing(hurt):
    hurt(Tend("Ana", "gash"))
    hurt(Tend("Ana", "Dazed"))
    assert (hurt.wounds("Ana"), hurt["Ana"].debilities, hurt["Ana"].supplies) == ({"gash": "stabilized"}, (), 3)


def test_only_an_open_wound_or_a_marked_debility_can_be_tended(hurt):
    hurt(Tend("Ana", "gash"))
    hurt(Wound("Ana", "stump", permanent=True))
    assert hurt.refuses(Tend("Ana", "gash"), saying="is stabilized") == Convalesce(("Ana",), True, True)
    assert hurt.refuses(Tend("Ana", "stump"), saying="is permanent") == Plan("Ana", "stump")
    hurt.refuses(Tend("Ana", "weakened"), saying="Ana isn't weakened")


def test_a_wound_is_found_by_a_word_that_is_also_a_debility(play):
    play(Wound("Ana", "weakened knee"))
    play(Tend("Ana", "weakened"))
    assert play.wounds("Ana") == {"weakened knee": "stabilized"}


def test_an_old_wound_does_not_get_in_the_way_of_a_new_one(hurt):
    hurt(Tend("Ana", "gash"))
    hurt(Wound("Ana", "second gash"))
    hurt(Tend("Ana", "gash"))
    assert hurt.wounds("Ana")["second gash"] == "stabilized"


def test_all_requirements_are_needed_and_supplies_are_spent_when_ticked(hurt):
    hurt.refuses(Tick("Ana", "gash", "supplies"), saying="Nothing is required")
    hurt(Tend("Ana", "gash", needs=("supplies:2", "Know Things", "find yarrow")))
    assert hurt["Ana"].supplies == 3
    hurt(Tick("Ana", "gash", "supplies", paid_by="Bram"))
    hurt.refuses(Tick("Ana", "gash", "supplies"), saying="met already. Still needed: Know Things and find yarrow")
    hurt(Tick("Ana", "gash", "know-things"))
    assert (hurt.wounds("Ana"), hurt["Ana"].supplies, hurt["Bram"].supplies) == ({"gash": "open"}, 3, 1)
    hurt(Tick("Ana", "gash", "yarrow"))
    assert (hurt.wounds("Ana"), hurt["Ana"].wounds[0].care) == ({"gash": "stabilized"}, None)


def test_any_one_requirement_may_be_enough(hurt):
    hurt(Tend("Ana", "dazed", needs=("supplies", "camp"), any=True))
    hurt(Tick("Ana", "dazed", "supplies"))
    assert (hurt["Ana"].debilities, hurt["Ana"].tending, hurt["Ana"].supplies) == ((), {}, 2)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("Supplies: 2", "supplies:2"), ("2 supplies", "supplies:2"), ("supplies 1", "supplies"), ("CAMP", "camp")],
)
def test_requirements_are_read_as_people_type_them(hurt, typed, kept):
    hurt(Tend("Ana", "dazed", needs=(typed,)))
    assert hurt["Ana"].tending["dazed"].needs[0].text == kept


@pytest.mark.parametrize("typed", ["supplies:0", "supplies:two", "supplies:10001"])
def test_an_unreadable_amount_of_supplies_is_refused(hurt, typed):
    hurt.refuses(Tend("Ana", "gash", needs=(typed,)), saying="2 uses of supplies")


def test_camp_ticks_itself_but_only_with_sleep(hurt):
    hurt(Tend("Ana", "gash", needs=("camp",)))
    hurt(Camp(sleepless=("Ana",)))
    assert hurt.wounds("Ana") == {"gash": "open"}
    hurt(Camp(hungry=("Ana",)))
    assert hurt.wounds("Ana") == {"gash": "stabilized"}


def test_new_requirements_replace_the_old_and_what_was_met_stays_met(hurt):
    hurt(Tend("Ana", "gash", how="moss", needs=("yarrow", "camp")))
    hurt(Tick("Ana", "gash", "yarrow"))
    hurt(Tend("Ana", "gash", needs=("yarrow", "honey")))
    care = hurt["Ana"].wounds[0].care
    assert (care.aim, [(need.text, need.met) for need in care.needs]) == ("moss", [("yarrow", True), ("honey", False)])


def test_requirements_lapse_when_the_hurt_is_mended_another_way(hurt):
    for what in ("gash", "dazed"):
        hurt(Tend("Ana", what, needs=("yarrow",)))
    hurt(Convalesce(weeks=True, healer=True))
    hurt(Debility("Ana", "dazed"))
    assert (hurt["Ana"].tending, hurt["Ana"].wounds[0].care) == ({}, None)


@pytest.mark.parametrize(("pick", "state"), [("allow", "stabilized"), ("decline", "open")])
def test_a_player_asks_once_and_the_gm_answers(hurt, pick, state):
    hurt(AskToTend("Ana", "gash", "moss"))
    hurt.refuses(AskToTend("Ana", "gash"), saying="already been asked")
    assert hurt.choice("Ana").by == "gm"
    hurt.choose("Ana", pick)
    assert (hurt.wounds("Ana"), hurt.asked("Ana")) == ({"gash": state}, [])


def test_setting_requirements_answers_the_request(hurt):
    hurt(AskToTend("Ana", "gash", "moss"))
    hurt(Tend("Ana", "gash", needs=("camp",)))
    assert (hurt.asked("Ana"), hurt["Ana"].wounds[0].care.aim) == ([], "moss")


def test_a_request_is_dropped_once_the_hurt_is_gone(hurt):
    hurt(AskToTend("Ana", "dazed"))
    hurt(Debility("Ana", "dazed", clear=True))
    assert hurt.asked("Ana") == []


def test_nobody_can_ask_about_a_secret_wound(play):
    play(Wound("Ana", "bite", secret=True))
    play.refuses(AskToTend("Ana", "bite"), saying="Reveal it first")


def test_the_story_offers_to_tick_what_is_still_needed(hurt):
    hurt(Tend("Ana", "gash", needs=("herbs", "water")))
    hurt.follow("Tick off herbs")
    assert list(hurt.offered) == ["Tick off water"]


def test_sleep_ticks_only_the_camp_requirement_and_only_once(hurt):
    hurt(Tend("Ana", "gash", needs=("camp", "herbs")))
    assert "sleep counts" in hurt(Camp())
    assert "sleep counts" not in hurt(Camp())
    assert [need.met for need in hurt["Ana"].wounds[0].care.needs] == [True, False]


def test_each_hurt_is_asked_about_and_answered_apart(hurt):
    hurt(AskToTend("Ana", "gash", "moss"))
    hurt(AskToTend("Ana", "dazed"))
    assert "stitches" in hurt(Tend("Ana", "gash", "stitches", needs=("herbs",)))
    assert ["dazed" in choice.prompt for choice in hurt.campaign.choices("Ana")] == [True]
    (owed,) = hurt.view.game.owed(hurt.view.campaign)
    assert owed.offers[0].move["what"] == "dazed"


def test_a_tick_finds_the_hurt_that_is_under_care(hurt):
    hurt(Wound("Ana", "deep gash"))
    hurt(Tend("Ana", "deep", needs=("herbs",)))
    hurt(Tick("Ana", "gash", "herbs"))
    assert hurt.wounds("Ana") == {"gash": "open", "deep gash": "stabilized"}


def test_an_unknown_hurt_is_refused_with_the_known_ones(hurt):
    hurt.refuses(Tend("Ana", "burn"), saying="gash")


def test_asking_again_for_an_unmet_requirement_does_not_meet_it(hurt):
    for _ in range(2):
        hurt(Tend("Ana", "gash", needs=("herbs",)))
    assert hurt.wounds("Ana") == {"gash": "open"}


def test_a_tick_finds_the_unmet_requirement_among_others_like_it(hurt):
    hurt(Tend("Ana", "gash", needs=("dry herbs", "fresh herbs")))
    hurt(Tick("Ana", "gash", "dry"))
    hurt(Tick("Ana", "gash", "herbs"))
    assert hurt.wounds("Ana") == {"gash": "stabilized"}
