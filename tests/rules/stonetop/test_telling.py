"""The story gives the true figures, and keeps the words that a player typed."""

import pytest

from deathsdoor import moves
from deathsdoor.moves import Aid, Camp, Convalesce, Heal, Plan, Portent, Press, Recover, Roll, Set, Threat, Wound
from tests.rules.sitting import WEAK


@pytest.mark.parametrize(
    ("move", "told"),
    [
        (Heal("Ana", "4"), "Ana regains 4 HP (healing): 5 → 9 HP."),
        (Heal("Ana", "0"), "Ana regains no HP (healing)."),
        (Heal("Bram", "4"), "Bram regains no HP (healing): already at full HP."),
        (Recover(("Ana",)), "Ana spends 1 use of supplies: 2 left."),
        (Camp(hungry=("Bram",)), "Without food, and so without rest: Bram."),
        (Convalesce(), "A few safe days for Ana and Bram."),
        (Convalesce(weeks=True), "A few weeks for Ana and Bram."),
        (Convalesce(weeks=True, healer=True), "A few weeks with a healer for Ana and Bram."),
        (Wound("Bram", "a gash"), "Bram has a wound: a gash."),
        (Wound("Bram", "a limp", permanent=True), "Bram has a permanent wound: a limp."),
        (Aid("Bram", "Ana", "a leg up"), "Bram Aids Ana: a leg up.\nAna's next roll has advantage."),
        (Aid("Bram", "Ana", effect=True), "Bram Aids Ana.\nAna's next roll has a greater effect."),
        (moves.AskToTend("Ana", "burn", "moss"), "Ana asks to be tended for “burn”: moss."),
        (Plan("Ana", "stump", "a hook"), "Ana has a plan for “stump”: a hook."),
        (Press("Ana", "burn"), "It comes back on Ana: burn."),
    ],
)
def test_a_move_says_what_it_did(play, move, told):
    for earlier in (Set("Ana", hp=5), Wound("Ana", "burn"), Wound("Ana", "stump", permanent=True)):
        play(earlier)
    assert told in play(move)


@pytest.mark.parametrize(("stat", "told"), [("dex", "Ana rolls +DEX"), ("nothing", "Ana rolls +nothing")])
def test_a_roll_names_its_stat(play, stat, told):
    assert play(Roll("Ana", stat), *WEAK).startswith(told)


def test_portents_are_counted_from_one(play):
    play(Threat("The Rot", new=True, type="affliction", doom="it spreads", portents=("a cough", "a fever")))
    assert "The Rot, portent 1 of 2: a cough." in play(Portent("The Rot"))


def test_a_shared_recover_asks_about_two_different_people(play):
    asked = []
    for _ in range(4):
        for name in ("Ana", "Bram"):
            play(moves.Damage(name, "1"))
        play(Recover(("Ana", "Bram")))
        asked += [line.text for line in play.lines if line.text.startswith("While they rest")]
        play(moves.Undo())
    assert any("Ana" in question and "Bram" in question for question in asked)


def test_the_first_of_several_permanent_wounds_is_asked_about_first(play):
    for text in ("stump", "lost eye"):
        play(Wound("Ana", text, permanent=True))
    play(Convalesce(("Ana",)))
    assert play.choice("Ana").prompt.startswith("“stump” will never heal")


def test_a_ghost_names_its_host_and_does_not_lie_dying(play):
    play.rise("Ana", "ghost", "bodysnatcher")
    assert "Ana possesses the miller." in play(moves.Possess("Ana", "the miller"), 1)
    assert "is dying" not in play.fell("Ana")
    assert "are dying" in play.fell("Bram")


def test_a_thralls_question_is_kept(play):
    play.rise("Ana", "thrall")
    for _ in range(4):
        play(moves.Favor("Ana"))
    assert "Ana asks the master: why me?" in play.choose("Ana", "question", text="why me?")


def test_the_camp_pick_shows_the_hp_that_it_would_really_give(play):
    play.rise("Ana", "thrall", "torments-blessing")
    for move in (Set("Ana", hp=2), moves.Debility("Ana", "dazed"), Camp(("Ana",))):
        play(move)
    assert play.choice("Ana").options[0].effect == "From 2 to 6 HP."
    play.choose("Ana", "hp")
    assert play["Ana"].hp == 6
