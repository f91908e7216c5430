"""A pressed thread's roll and price are the player's."""

import pytest

from deathsdoor.moves import Choose, Damage, Debility, Defy, Press, Roll, Scene, Wound


@pytest.fixture
def pressed(play):
    play.add("Ida", stats={"dex": 2})
    play(Wound("Ida", "gash"))
    return play


def test_a_called_defy_danger_leaves_the_stat_and_the_roll_to_the_player(pressed):
    pressed(Press("Ida", "gash", say="The ledge is slick.", danger=True))
    ida = pressed.campaign.as_player("Ida")
    (due,) = ida.owed()
    assert due.text == "The ledge is slick. How does Ida Defy Danger?"
    assert [way.move.stat for way in due.ways] == ["str", "dex", "int", "wis", "con", "cha"]
    result = ida.play(Defy("Ida", "dex", adv=True), faces=[1, 4, 4])
    assert (result.rolls[0].total, ida.owed()) == (10, ())
    assert "Defy Danger over “gash”" in result.story[0]
    assert pressed.refuses(Defy("Ida", "dex"), saying="Nobody has called") == Roll("Ida", "")


@pytest.mark.parametrize("end", [Choose("Ida", ("back-down",)), Scene(), Damage("Ida", "30")])
def test_a_called_defy_danger_ends_with_backing_down_the_scene_or_a_fall(pressed, end):
    pressed(Press("Ida", "gash", danger=True))
    pressed(end)
    assert pressed.asked("Ida") == []


@pytest.mark.parametrize(("pick", "debilities"), [("take", ("dazed",)), ("leave", ())])
def test_an_offered_debility_is_the_players_to_take_or_leave(pressed, pick, debilities):
    pressed(Press("Ida", "gash", say="Enough poppy will dull her wits.", offer="dazed"))
    assert pressed["Ida"].debilities == ()
    pressed.campaign.as_player("Ida").play(Choose("Ida", (pick,)))
    assert pressed["Ida"].debilities == debilities


def test_the_gm_can_still_mark_and_roll_at_once(pressed):
    assert pressed.roll(Press("Ida", "gash", debility="dazed", defy="dex"), 3, 3) == (8, "weak")
    assert (pressed["Ida"].debilities, pressed.asked("Ida")) == (("dazed",), [])


def test_no_suggestion_for_a_wound_rolls_or_marks_for_the_player(pressed):
    view = pressed.view
    ways = view.game.suggestions(view.reading().decks, view.find("Ida"), "gash", 9)
    fields = {field for offers in ways.values() for each in offers for field in each.move}
    assert {"danger", "offer"} <= fields and not {"defy", "debility"} & fields


def test_a_players_tap_on_a_stat_is_the_defy_danger_that_was_called_for(pressed):
    pressed(Press("Ida", "gash", danger=True))
    result = pressed.campaign.as_player("Ida").play(Roll("Ida", "dex", bonus=1), faces=[3, 4])
    assert "Defy Danger over “gash”: 10" in result.story[0] and pressed.asked("Ida") == []


def test_a_debility_that_is_marked_already_is_no_price_to_pay(play):
    play(Wound("Ana", "deep cut"))
    play(Press("Ana", "cut", offer="dazed"))
    play(Debility("Ana", "dazed"))
    assert play.options("Ana") == ["leave"]
    play.refuses(Press("Ana", "cut", offer="dazed"), saying="dazed already")
