"""What an import assumes where a file is silent, and what it keeps of a character whom we already have."""

import pytest

from deathsdoor import Refused, moves
from tests.transfer.files import bring, document, party, play, pwd


def last_story(table):
    return " ".join(line.text for line in table.story(last=1)[0].entry.story)


def olwen(playbook=None, steading=None, **data):
    file = document("hearthfire")
    file["game"] |= {"steading": steading, "characters": [{"name": "Olwen", "playbook": playbook, "data": data}]}
    return file


def actor(*wounds, hp=6, **flags):
    file = pwd(**flags) | {"name": "Olwen"}
    file["system"]["attributes"]["hp"]["value"] = hp
    file["system"]["attributes"]["wounds"] = [{"text": text, "status": status} for text, status in wounds]
    return file


@pytest.mark.parametrize(
    ("file", "max_hp", "why"),
    [
        (olwen(), 13, "as it was here"),
        (olwen("fox", statHp="13"), 13, "as it was here"),
        (olwen("fox", statHp="14"), 14, "the HP in the file"),
        (olwen("judge"), 20, "the playbook's"),
    ],
)
def test_a_missing_max_hp_stays_ours_unless_the_file_shows_it_has_changed(table, file, max_hp, why):
    play(table, moves.Add("Olwen", "fox", max_hp=13))
    who = bring(table, file)
    told = last_story(table)
    assert who.max_hp == max_hp
    assert f"max HP is {max_hp}, {why}" in told


def test_a_newcomer_with_no_hp_and_no_playbook_is_refused(table):
    with pytest.raises(Refused, match="no HP, and no playbook"):
        bring(table, olwen())


def test_a_newcomers_blanks_are_named(table):
    bring(table, olwen("fox", statStr="1", statDex="1", statInt="1", statWis="1"))
    told = last_story(table)
    assert "HP is full; 0 for CON and CHA" in told
    assert "armor is 0, from what is carried" in told
    assert "joins: 16 of 16 HP, 0 armor" in told


@pytest.mark.parametrize(
    ("ours", "file", "state", "assumed"),
    [
        ("dying", olwen(), ("dying", 0), "still dying"),
        ("dead", olwen(statHp="5"), ("dead", 5), "still dead"),
        ("up", olwen(statHp="0"), ("out", 0), "out of the action, being at 0 HP"),
        ("up", actor(deathsDoor="dying"), ("dying", 0), "0 HP and not 6, being dying"),
    ],
)
def test_a_condition_and_hp_are_made_to_agree(table, ours, file, state, assumed):
    play(table, moves.Add("Olwen", "fox", hp=3), moves.Set("Olwen", condition=ours))
    who = bring(table, file)
    told = last_story(table)
    assert (who.condition, who.hp) == state
    assert assumed in told


@pytest.mark.parametrize(
    ("steading", "village"), [({"prosperity": 2}, (2, True)), ({"debilities": {"lacking": False}}, (1, False))]
)
def test_half_of_a_village_changes_only_that_half(table, steading, village):
    play(table, moves.Village(1, lacking=True))
    bring(table, olwen("fox", steading))
    assert (party(table).village.prosperity, party(table).village.lacking) == village


def test_a_debilitys_requirements_last_as_long_as_it_does(table):
    play(table, moves.Add("Olwen", "fox"))
    for debility in ("dazed", "weakened"):
        play(table, moves.Debility("Olwen", debility), moves.Tend("Olwen", debility, needs=("camp",)))
    bring(table, olwen(debilityDazed=True))
    assert list(dict(table.view().find("Olwen").tending)) == ["dazed"]


def test_a_wounds_requirements_last_until_its_state_changes(table):
    play(table, moves.Add("Olwen", "fox"))
    for text in ("gash", "burn"):
        play(table, moves.Wound("Olwen", text), moves.Tend("Olwen", text, needs=("camp",)))
    who = bring(table, actor(("gash", "problematic"), ("burn", "stabilized")))
    told = last_story(table)
    assert [(wound.state, bool(wound.care)) for wound in who.wounds] == [("open", True), ("stabilized", False)]
    assert "“burn” is stabilized." in told
    assert "“gash”" not in told


def test_of_two_wounds_with_one_name_the_one_in_the_same_state_is_matched(table):
    play(table, moves.Add("Olwen", "fox"), moves.Wound("Olwen", "gash"), moves.Amend("Olwen", "gash", state="healed"))
    play(table, moves.Wound("Olwen", "gash"))
    who = bring(table, actor(("gash", "problematic")))
    assert [wound.state for wound in who.wounds] == ["healed", "open"]


def test_only_a_permanent_wound_is_said_to_have_a_plan(table):
    bring(table, document("foundry-pwd"))
    told = last_story(table)
    assert (told.count("is permanent, with a plan."), told.count("with a plan")) == (1, 1)


def test_a_changed_insert_drops_the_old_ones_choices(table):
    play(table, moves.Add("Ithel", "fox"), moves.Insert("Ithel", "thrall"))
    bring(table, document("foundry-taylor"))
    asked = [pending.kind for pending in table.view().find("Ithel").pending]
    assert asked == ["purpose", "instinct", "consequence", "tether"]
