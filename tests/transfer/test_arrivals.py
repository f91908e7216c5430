import json

import pytest

from deathsdoor import Refused, moves, transfer
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST
from deathsdoor.transfer.several import read_together
from tests.transfer.files import TOOLS, bring, document, party, play, pwd, read
from tests.transfer.other_tools import meaning


def test_a_pwd_actor_arrives_whole(table):
    who = bring(table, pwd())
    assert (who.name, who.playbook, who.hp, who.max_hp, who.armor) == ("Gwenllïan", "marshal", 6, 22, 2)
    assert who.stats == {"str": 1, "dex": 0, "int": 1, "wis": -1, "con": 0, "cha": 2}
    assert (who.debilities, who.supplies, who.gear) == (("miserable",), 5, ("mess-kit",))
    assert who.moves == ("we-happy-few", "read-the-land")
    assert (who.condition, who.has_recovered, who.marks) == ("up", True, ("breath that never fogs",))
    assert [wound.state for wound in who.wounds] == ["open", "healed", "permanent"]
    assert (who.wounds[2].care.aim, [need.met for need in who.wounds[2].care.needs]) == (
        "hold a spear again",
        [True, False],
    )


def test_a_taylor_actor_is_asked_its_inserts_choices_again(table):
    who = bring(table, document("foundry-taylor"))
    assert (who.playbook, who.hp, who.armor, who.supplies, who.gear) == ("lightbearer", 9, 1, 1, ("bedroll",))
    assert [(w.text, w.state) for w in who.wounds] == [("frostbitten toes", "stabilized"), ("an unnamed wound", "open")]
    assert (who.insert.kind, who.choice.id) == ("ghost", "purpose")


def test_hearthfire_brings_the_party_and_the_village(table):
    bring(table, document("hearthfire"))
    pryderi, olwen = party(table).characters
    assert (pryderi.hp, pryderi.max_hp, pryderi.supplies, pryderi.stats["wis"], pryderi.insert) == (19, 19, 3, -1, None)
    assert (olwen.hp, olwen.max_hp) == (20, 20)
    assert (party(table).village.prosperity, party(table).village.lacking) == (2, True)


def test_an_older_pwd_actor_reads_the_same():
    old = pwd()
    flags = old["flags"].pop("stonetop-pwd")
    old["flags"]["stonetop"] = flags | {f"inventory.{key}": value for key, value in flags.pop("inventory").items()}
    old["system"]["attributes"]["armour"] = old["system"]["attributes"].pop("armor")
    assert meaning(read(old)) == meaning(read(pwd()))


@pytest.mark.parametrize(
    ("door", "condition", "choice"),
    [(None, "out", None), ("dying", "dying", None), ("fate-pending", "doomed", "fate"), ("dead", "dead", None)],
)
def test_a_condition_comes_from_the_file_or_else_from_having_no_hp(table, door, condition, choice):
    actor = pwd(deathsDoor=door)
    actor["system"]["attributes"]["hp"]["value"] = 0
    who = bring(table, actor)
    assert (who.condition, who.choice and who.choice.id) == (condition, choice)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_preview_is_the_imports_own_story_and_changes_nothing(table, tool):
    arrivals, before = read(document(tool)), transfer.export(table)
    lines = transfer.preview(table, arrivals)
    assert transfer.export(table) == before
    assert [line.text for line in transfer.bring_in(table, arrivals).story] == lines


def test_a_preview_says_what_is_assumed_and_left_out(table):
    told = " ".join(transfer.preview(table, read(document("foundry-taylor"))))
    assert all(words in told for words in ("counts are uses left", "Prosperity, which wasn't"))


@pytest.mark.parametrize("tool", TOOLS)
def test_a_second_import_changes_nothing_and_one_undo_takes_back_the_first(table, tool):
    empty = party(table)
    bring(table, document(tool))
    once = party(table)
    bring(table, document(tool))
    assert party(table) == once
    play(table, moves.Undo(2))
    assert party(table) == empty


def test_the_files_fields_replace_ours_and_what_only_we_have_stays(table):
    add = moves.Add("GWENLLÏAN", "fox", gear=("bedroll",), provisions=2, pronouns="she/her")
    play(
        table,
        add,
        moves.Wound(add.name, "a split lip"),
        moves.Debility(add.name, "dazed"),
        moves.Damage(add.name, "30"),
    )
    who = bring(table, pwd())
    assert len(party(table).characters) == 1
    assert (who.hp, who.condition, who.gear, who.debilities) == (6, "up", ("mess-kit",), ("miserable",))
    assert (who.provisions, who.pronouns, who.wounds[0].text, len(who.wounds)) == (2, "she/her", "a split lip", 4)


def test_a_file_that_gives_no_condition_does_not_raise_the_dead(table):
    play(table, moves.Add("Olwen", "judge"), moves.Set("Olwen", hp=0, condition="dead"))
    bring(table, document("hearthfire"))
    assert party(table).character("Olwen").condition == "dead"


def test_a_secret_wound_that_the_file_matches_stays_secret(table):
    play(table, moves.Add("Ithel", "fox"), moves.Wound("Ithel", "Frostbitten Toes", "infection", secret=True))
    wound = bring(table, document("foundry-taylor")).wounds[0]
    assert (wound.secret, wound.kind, wound.state) == (True, "infection", "stabilized")
    assert "frostbitten" not in repr([table.story(GUEST), table.view(GUEST).campaign]).lower()


def test_imported_text_is_cleaned_as_typed_text_is(table):
    assert bring(table, pwd() | {"name": " Sia\u0302n\x1b\n\u202eDu "}).name == "Siân Du"


@pytest.mark.parametrize(
    ("tool", "edit", "cause"),
    [
        ("foundry-pwd", lambda f: f.update(name="x" * 81), "the limit is 80"),
        ("foundry-pwd", lambda f: f.update(name=None), "needs a name"),
        ("foundry-pwd", lambda f: f["system"]["attributes"]["hp"].update(value=23), "above a max of 22"),
        ("foundry-pwd", lambda f: f["system"]["attributes"]["wounds"][0].update(text="x" * 2001), "limit is 2000"),
        ("foundry-pwd", lambda f: f["flags"]["stonetop-pwd"].update(deathsDoor="napping"), "deathsDoor .*napping"),
        ("foundry-taylor", lambda f: f["system"].update(wounds=[{}] * 501), "over 500"),
        ("hearthfire", lambda f: f["game"]["characters"][0]["data"].update(statHp="7/16"), "statHp .*7/16"),
        ("hearthfire", lambda f: f["game"]["characters"][1].update(name="pryderi"), "two characters"),
        ("hearthfire", lambda f: f["game"]["steading"].update(prosperity=9), "Prosperity runs"),
    ],
)
def test_a_bad_value_is_refused_by_name_and_changes_nothing(table, tool, edit, cause):
    edit(file := document(tool))
    for attempt in (transfer.preview, transfer.bring_in):
        with pytest.raises(Refused, match=cause):
            attempt(table, read(file))
    assert len(table.story()) == 1


def test_stonetop_characters_do_not_fit_adventum():
    with Table.create(None, "Bog", "adventum") as table, pytest.raises(Refused, match="campaign of Adventum"):
        bring(table, pwd())


def test_what_several_files_leave_out_is_said_once(table):
    files = [(name, json.dumps(pwd() | {"name": name}).encode()) for name in ("Ana", "Bram", "Cai")]
    told = transfer.preview(table, read_together(files))
    assert told.count("Left out: Prosperity, which wasn't in the file.") == 1
    assert sum(line.startswith("Left out of") for line in told) == 3
