from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from deathsdoor import Refused, moves, odds
from deathsdoor.games.stonetop.state import Insert
from tests.odds.parties import ADVENTUM, NEVER, STONETOP, changed, played

ASH, DOOR = moves.Add("Ash", max_hp=10), moves.Door("Ash")
PLAIN = {"strong": F(1, 6), "weak": F(5, 12), "miss": F(5, 12)}
AIDED = {"strong": F(77, 216), "weak": F(97, 216), "miss": F(7, 36)}


def labels(state, move=DOOR):
    return [label for label, _ in odds.what_would_help(*state, move)]


def test_tiers_come_best_first_without_the_impossible():
    state = played(STONETOP, ASH)
    assert list(odds.outcomes(*state, moves.Roll("Ash", "con"))) == ["strong", "weak", "miss"]
    assert odds.outcomes(*state, moves.Roll("Ash", "con", bonus=5)) == {"strong": F(5, 6), "weak": F(1, 6)}


def test_changing_an_answer_does_not_change_the_next():
    state = played(STONETOP, ASH)
    odds.outcomes(*state, DOOR).clear()
    assert odds.outcomes(*state, DOOR) == PLAIN


def test_a_move_is_read_as_play_reads_it():
    assert odds.outcomes(*played(STONETOP, ASH), moves.Roll(" a ", "Wisdom", tags=["menace"])) == PLAIN


def test_a_speech_and_resisting_an_urge_have_odds():
    marshal = played(STONETOP, replace(ASH, moves=("we-happy-few",)), moves.Add("Bo", max_hp=5))
    assert odds.outcomes(*marshal, moves.Speech("Ash", adv=True)) == AIDED
    thrall = changed(played(STONETOP, ASH), insert=Insert("thrall", marked=("red-wrath",)))
    assert odds.outcomes(*thrall, moves.Resist("Ash")) == PLAIN
    assert odds.outcomes(*thrall, moves.Resist("Ash", violence=True))["miss"] == F(49, 72)


@pytest.mark.parametrize(
    ("changes", "move", "message"),
    [
        ({"condition": "out"}, moves.Roll("Ash", "con"), "must be woken"),
        ({"condition": "dead"}, DOOR, "is dead"),
        ({"condition": "doomed"}, DOOR, "is doomed"),
        ({"insert": Insert("ghost")}, DOOR, "makes no roll"),
        ({}, moves.Door("Ash", "con"), "may roll at the Door"),
        ({}, moves.Door("Ash", use=NEVER), "doesn't have"),
        ({}, moves.Roll("Ash", "con", difficulty="basic"), "no use for “difficulty”"),
        ({}, moves.Roll("Ash", "con", bonus=10**9), "must be from"),
        ({}, moves.Roll("Zed", "con"), "No character"),
        ({}, moves.Scene(), "rolls no tier"),
        ({}, moves.Undo(), "rolls no tier"),
    ],
)
def test_a_roll_that_cannot_be_made_has_no_odds(changes, move, message):
    with pytest.raises(Refused, match=message):
        odds.outcomes(*changed(played(STONETOP, ASH), **changes), move)


def test_the_door_has_odds_while_a_choice_comes_before_it():
    state = played(ADVENTUM, ASH, moves.Learn("Ash", "Last Stand", on_death=True), moves.Damage("Ash", "10"))
    assert odds.outcomes(*state, DOOR) == {"success": F(1, 5), "snag": F(1, 2), "failure": F(3, 10)}


def test_aid_is_shown_only_while_it_would_help():
    assert odds.what_would_help(*played(STONETOP, ASH), DOOR) == [("As things stand", PLAIN), ("With Aid", AIDED)]
    aided = played(STONETOP, ASH, moves.Add("Bo", max_hp=5), moves.Aid("Bo", "Ash"))
    assert odds.what_would_help(*aided, DOOR) == [("As things stand", AIDED)]


def test_a_heavy_sees_both_stats():
    state = played(STONETOP, moves.Add("Ash", playbook="heavy", stats={"con": 1}), moves.Debility("Ash", "miserable"))
    rows = dict(odds.what_would_help(*state, DOOR))
    assert list(rows) == ["As things stand", "With Aid", "+CON", "+nothing"]
    assert rows["As things stand"] == rows["+nothing"] == PLAIN
    assert rows["+CON"]["miss"] == F(113, 216)
    assert "+nothing" not in labels(state, moves.Door("Ash", "con", ignore=("miserable",)))


def test_a_move_that_spares_the_roll_is_shown_until_it_is_used():
    state = played(STONETOP, replace(ASH, moves=(NEVER,)))
    assert odds.what_would_help(*state, DOOR)[-1] == ("Never Gonna Keep Me Down", {"strong": 1})
    assert labels(changed(state, used_tonight=(NEVER,))) == ["As things stand", "With Aid"]


def test_leverage_is_what_helps_in_adventum():
    rows = dict(odds.what_would_help(*played(ADVENTUM, ASH), DOOR))
    assert rows["With leverage"] == {"success": F(9, 25), "snag": F(11, 20), "failure": F(9, 100)}


def test_an_answer_that_rolls_dice_shows_its_risk():
    bargain = moves.Damage("Ash", "10"), (DOOR, 10), moves.Choose("Ash", ("overexerted",))
    state = played(ADVENTUM, ASH, *bargain, moves.Heal("Ash", "1"), (moves.Roll("Ash", "martial"), 2))
    assert odds.risks(*state, moves.Choose("Ash", ("damage",))) == {"up": F(1, 4), "dying": F(3, 4)}
    assert odds.risks(*state, moves.Choose("Ash", ("leverage",))) is None
    with pytest.raises(Refused, match="isn't an option"):
        odds.risks(*state, moves.Choose("Ash", ("flee",)))


def test_questions_asked_at_once_get_the_answers_that_they_get_alone():
    state = played(STONETOP, moves.Add("Ash", playbook="heavy"))

    def ask(sides):
        return odds.forecast(*state, moves.Damage("Ash", f"d{sides}"), 20).after(20), odds.outcomes(*state, DOOR)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, range(4, 20))) == list(map(ask, range(4, 20)))


def test_the_risks_of_a_blow_on_a_whole_crew_are_refused_after_one_play(monkeypatch):
    crew, wolf = moves.Add("Crew", max_hp=6, follower_of="Ash", count=6), moves.Foe("Wolf", hp=9, attacks=("bite d6",))
    state = played(STONETOP, ASH, crew, wolf, (moves.Clash("Crew", "Wolf"), 1, 1, 1))
    monkeypatch.delattr("deathsdoor.odds.rolls.EveryWay")
    with pytest.raises(Refused, match="too many dice"):
        odds.risks(*state, moves.Choose("Crew", ("bite",), on=("Crew",)))
