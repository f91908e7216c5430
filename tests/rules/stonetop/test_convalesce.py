import pytest

from deathsdoor.moves import Camp, Choose, Convalesce, Debility, Plan, Retire, Set, Tend, Tick, Wound


@pytest.fixture
def maimed(play):
    play(Wound("Ana", "lost hand", permanent=True))
    return play


@pytest.mark.parametrize(("weeks", "healer"), [(False, False), (True, False), (False, True), (True, True)])
def test_rest_restores_hp_and_debilities_and_only_weeks_with_a_healer_heal_wounds(maimed, weeks, healer):
    for move in (Wound("Ana", "gash"), Wound("Ana", "burn"), Tend("Ana", "burn"), Set("Ana", hp=0, condition="out")):
        maimed(move)
    for debility in ("dazed", "weakened"):
        maimed(Debility("Ana", debility))
    story = maimed(Convalesce(weeks=weeks, healer=healer))
    assert (maimed.state("Ana"), maimed["Ana"].debilities, maimed["Ana"].supplies) == (("up", 16), (), 3)
    others = ["healed", "healed"] if weeks and healer else ["open", "stabilized"]
    assert list(maimed.wounds("Ana").values()) == ["permanent", *others]
    assert ("Wounds stay" in story) is not (weeks and healer)


def test_a_permanent_wound_asks_once_whether_to_retire(maimed):
    maimed(Convalesce())
    maimed(Convalesce())
    assert (maimed.asked("Ana"), maimed.options("Ana"), maimed.asked("Bram")) == (["injury"], ["retire", "plan"], [])
    maimed.choose("Ana", "retire")
    assert maimed["Ana"].condition == "retired"


def test_a_secret_wound_asks_nothing(play):
    play(Wound("Ana", "bad heart", permanent=True, secret=True))
    play(Convalesce())
    assert play.asked("Ana") == []


def test_a_plan_that_is_met_makes_the_wound_adapted(maimed):
    maimed(Convalesce())
    assert "within reach" in maimed.choose("Ana", "plan", text="a hook")
    maimed(Convalesce())
    assert maimed.asked("Ana") == []
    maimed(Plan("Ana", "hand", needs=("find a smith", "camp")))
    assert maimed["Ana"].wounds[0].care.aim == "a hook"
    maimed(Tick("Ana", "hand", "smith"))
    assert maimed.wounds("Ana") == {"lost hand": "permanent"}
    maimed(Camp())
    assert maimed.wounds("Ana") == {"lost hand": "adapted"}


def test_each_permanent_wound_needs_its_own_plan(maimed):
    maimed(Wound("Ana", "lost eye", permanent=True))
    maimed(Convalesce())
    maimed.choose("Ana", "plan")
    assert "lost eye" in maimed.choice("Ana").prompt
    assert "dropped" not in maimed(Plan("Ana", "eye", "a patch"))
    assert maimed.asked("Ana") == []


def test_a_plan_is_only_for_a_permanent_wound(play):
    play(Wound("Ana", "gash"))
    assert play.refuses(Plan("Ana", "gash"), saying="a plan is for a permanent wound") == Tend("Ana", "gash")


def test_anyone_may_retire_at_any_time(play):
    play(Retire("Ana"))
    assert play["Ana"].condition == "retired"


def test_an_unanswered_injury_is_no_way_out_of_dying(maimed):
    maimed(Convalesce())
    maimed.fell("Ana")
    maimed.refuses(Choose("Ana", ("retire",)), saying="before retiring")


def test_the_offer_of_weeks_with_a_healer_heals(play):
    play(Wound("Ana", "gash"))
    play(Wound("Bram", "fever", secret=True))
    assert "regains" not in play(Convalesce())
    assert play.asked("Ana") == []
    play.follow("Weeks with a healer")
    assert play.wounds("Ana") == {"gash": "healed"}


def test_a_plan_with_no_goal_gets_three_ideas_for_one(maimed):
    maimed(Plan("Ana", "hand"))
    assert len([move for move in maimed.offered.values() if move.get("goal")]) == 3
    assert "Still needed" not in maimed(Plan("Ana", "hand", "a hook"))
    assert list(maimed.offered) == ["Set its steps"]
    maimed.refuses(Tick("Ana", "hand", "iron"), saying="Nothing is required")


def test_a_plan_finds_the_permanent_wound_among_others_like_it(maimed):
    maimed(Wound("Ana", "cut hand"))
    assert "plan for “lost hand”" in maimed(Plan("Ana", "hand"))
    maimed(Tend("Ana", "cut"))
    assert maimed.refuses(Plan("Ana", "cut"), saying="is stabilized") is None


def test_a_plan_for_one_injury_leaves_the_question_of_another(maimed):
    maimed(Wound("Ana", "lost eye", permanent=True))
    maimed(Convalesce())
    maimed(Plan("Ana", "hand", "a hook"))
    assert "lost eye" in maimed.choice("Ana").prompt


@pytest.mark.parametrize("first", [True, False])
def test_a_plan_keeps_its_goal_and_steps_when_only_any_one_is_said(maimed, first):
    maimed(Plan("Ana", "hand", "a hook", needs=("iron", "a smith"), any=first))
    maimed(Plan("Ana", "hand", needs=("",), any=not first))
    care = maimed["Ana"].wounds[0].care
    assert (care.aim, [need.text for need in care.needs], care.any) == ("a hook", ["iron", "a smith"], True)


@pytest.mark.parametrize(("rest", "days"), [(Convalesce(), 3), (Convalesce(weeks=True), 21), (Convalesce(days=5), 5)])
def test_the_days_of_convalescing_pass(play, rest, days):
    play(rest)
    assert play.campaign.show().day == 1 + days
