"""Prep that draws on Stonetop's books."""

import pytest

from deathsdoor import moves


def test_a_kept_foe_does_not_hide_the_books_creature_of_its_name(play):
    play(moves.Encounter("Nest", foes=("crinwin",)))
    play(moves.KeptFoe("Crinwin", hp=9))
    assert play.campaign.prep().encounters[0].foes == ("1 Crinwin (book)",)
    play(moves.Encounter("Nest", foes=("crinwin", "Crinwin (book)")))
    play(moves.Begin("Nest"))
    assert list(play.foes.values()) == [9, 3]


def test_the_number_of_foes_run_as_one_can_be_corrected(play):
    play(moves.Encounter("Nest", foes=("12 crinwin as one",)))
    play(moves.Begin("Nest"))
    play(moves.Headcount("Crinwin", 7))
    assert [(foe.hp, foe.members) for foe in play.campaign.show().foes] == [(3, 7)]


def test_an_encounters_hazards_are_to_hand_until_the_scene_ends_and_players_hear_nothing(play):
    play(moves.Encounter("Pass", hazards=("avalanche",)))
    play(moves.Begin("Pass"))
    assert ([each.name for each in play.view.campaign.hazards], play.aloud) == (["Avalanche"], "")
    play(moves.Scene())
    assert play.view.campaign.hazards == ()


def test_a_changed_copy_of_a_creature_goes_on_carrying_its_venom(play):
    play(moves.Foe("Cwisarff", keep=True))
    play(moves.KeptFoe("Cwisarff", rename="Old adder", attacks=("bite d12",)))
    play(moves.Foe("Old adder"))
    play(moves.Strike("Old adder", "Ana"), 12)
    assert play.wounds("Ana") == {"Cwisarff venom": "open"}


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ({"fights": "horde", "size": "small", "hide": "hide"}, "3 HP; armor 1; d6 (hand)."),
        (
            {"fights": "horde", "size": "tiny", "nature": ("weak",), "traits": ("subtle",)},
            "1 HP; armor 1; d4-2 (hand).",
        ),
        (
            {"fights": "group", "size": "large", "traits": ("strong", "subtle", "peaceable", "no organs")},
            "13 HP; armor 1; d6+3 (close, reach, forceful, disadvantage).",
        ),
        (
            {"size": "huge", "traits": ("ancient", "deft"), "nature": ("hand", "slicing", "tearing")},
            "20 HP; armor 0; d12+3 (hand, close, messy, 4 piercing).",
        ),
    ],
)
def test_the_builder_sums_the_books_answers(play, answers, told):
    assert play(moves.Build("Thing", **answers)) == f"Kept: Thing, {told}"
