import json

import pytest

from deathsdoor import Refused, moves, transfer
from deathsdoor.core.dice import RandomDice
from deathsdoor.journal.database import FORMAT
from tests.rules.evening import Evening
from tests.transfer.files import GAMES, document, party, places, play, read, restored


def entry_of(export, kind):
    return next(entry for entry in export["journal"] if entry["move"]["do"] == kind)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_whatever_play_can_write_comes_back_byte_for_byte(game, seed):
    evening = Evening(game)
    evening.gather(seed)
    for step in range(30):
        evening.play_a_little(seed * 100 + step)
    with evening.table as table:
        data = transfer.export(table)
        with transfer.restore(transfer.read(data), None) as copy:
            assert (transfer.export(copy), copy.story(), party(copy)) == (data, table.story(), party(table))


def test_a_default_that_was_spelled_out_is_exported_like_any_other(table):
    play(table, moves.Add("Wren", "fox"), moves.Wound("Wren", "a gash", "".join("other")))
    with transfer.restore(transfer.read(data := transfer.export(table)), None) as copy:
        assert transfer.export(copy) == data


def test_a_pasted_block_is_refused_or_else_comes_back_byte_for_byte(table):
    block = "Bog hound\nGroup, small\nHP 6; Armor 1\nDamage: bite d8 (close)\nSpecial qualities: "
    with pytest.raises(Refused, match="the limit is 2000"):
        play(table, moves.Foe("Bog hound", block=block + "very old, " * 400))
    block += "very old, " * 190 + "lean\nInstinct: to feed" + " and feed" * 100
    play(table, moves.Add("Wren", "fox"), moves.Foe("Bog hound", count=3, block=block), moves.Scene(), moves.Undo())
    with transfer.restore(transfer.read(data := transfer.export(table)), None) as copy:
        assert (transfer.export(copy), copy.story()) == (data, table.story())


def test_an_export_holds_no_key(table):
    with table.database.writing():
        table.journal.keep_setting("gm-key", "canary-key")
    table.play(moves.Scene(), RandomDice(), request="canary-request")
    assert b"canary" not in transfer.export(table)


def test_a_roll_can_still_be_boosted_after_an_import():
    with restored("stonetop") as table:
        assert play(table, moves.Boost("Osric", 2)).rolls[0].total == 10


@pytest.mark.parametrize("where", ["campaign", "history", "everywhere"])
@pytest.mark.parametrize(
    ("game", "field", "value", "cause"),
    [
        ("stonetop", "hp", 99, "above a max of"),
        ("stonetop", "hp", -1, "hp"),
        ("stonetop", "hp", "lots", "hp"),
        ("stonetop", "max_hp", 10**30, "max_hp is past the limit"),
        ("stonetop", "supplies", 10**30, "supplies is past the limit"),
        ("stonetop", "condition", "undead", "undead"),
        ("stonetop", "moves", ["flying"], "flying"),
        ("stonetop", "pending", [{"kind": "fate"}], "fate choice"),
        ("stonetop", "epitaph", "x" * 2001, "the limit is 2000"),
        ("stonetop", "name", "\x1b\u202e", "needs a name"),
        ("adventum", "bargains", ["free-lunch"], "free-lunch"),
    ],
)
def test_an_edited_value_is_refused_for_its_own_cause_wherever_it_is(game, field, value, cause, where):
    export = document(game)
    current = [export["campaign"]["characters"][0]]
    past = [who for entry in export["journal"] for who in entry["changes"].get("characters", ())]
    for who in {"campaign": current, "history": past[:1], "everywhere": current + past}[where]:
        who[field] = value
    with pytest.raises(Refused, match=cause):
        read(export)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda e: e.update(version=FORMAT + 1), "newer deathsdoor"),
        (lambda e: e.pop("version"), "which version"),
        (lambda e: e.update(game="chess"), "chess"),
        (lambda e: e.update(journal=[]), "journal is empty"),
        (lambda e: e["journal"].pop(3), "entry 4 .* numbered 5"),
        (lambda e: e["journal"].pop(), "disagree about Tegan"),
        (lambda e: e["campaign"]["characters"][0].update(hp=1), r"disagree about Maelis \(hp\)"),
        (lambda e: e["campaign"]["characters"][0].update(id=3001), "same id"),
        (lambda e: entry_of(e, "add")["changes"]["characters"][0].update(id=900_001), "id 900001"),
        (lambda e: entry_of(e, "add")["changes"]["characters"][0].update(name="osric"), "both be called"),
        (lambda e: entry_of(e, "rule")["changes"].update(house_rules=[["half-hp", "sideways"]]), "sideways"),
        (lambda e: entry_of(e, "remove").update(removed=["name"]), "can't remove"),
        (lambda e: entry_of(e, "add").update(move=e["journal"][0]["move"]), "only once"),
        (lambda e: entry_of(e, "add").update(actor="root"), "isn't an actor"),
        (lambda e: entry_of(e, "night").update(at="0001-01-01T00:00:00+00:00"), "isn't a time"),
        (lambda e: entry_of(e, "roll")["move"].update(do="fly"), "has no “fly” move"),
        (lambda e: entry_of(e, "roll").update(move={"do": "lie", "name": "Tegan"}), "lie"),
        (lambda e: entry_of(e, "roll")["rolls"][0].update(tier="epic"), "epic"),
        (lambda e: entry_of(e, "roll").update(target=2), "no other entry"),
        (lambda e: entry_of(e, "boost")["move"].update(by="much"), "at by"),
        (lambda e: entry_of(e, "boost").update(target=2), "isn't a roll in force"),
        (lambda e: entry_of(e, "undo").update(target=1), "began the campaign"),
        (lambda e: entry_of(e, "undo").update(target=999), "no entry 999"),
        (lambda e: entry_of(e, "undo").update(target=0), "the one to undo"),
        (lambda e: entry_of(e, "undo").update(changes={}), "don't undo"),
        (lambda e: entry_of(e, "redo").update(target=2), "the one to redo"),
        (lambda e: entry_of(e, "scene")["story"][-1]["offers"][0].update(move={"do": "press"}), "missing .* name"),
    ],
)
def test_a_journal_that_play_could_not_have_written_is_refused(edit, cause):
    edit(export := document("stonetop"))
    with pytest.raises(Refused, match=cause):
        read(export)


def todays(game):
    with restored(game) as table:
        return json.loads(transfer.export(table))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"characters/2001": {"hp": 99}}, "above a max of"),
        ({"characters/2001": {"max_hp": "99999"}}, "max_hp is past the limit"),
        ({"characters/2001": {"epitaph": "x" * 9000}}, "the limit is"),
        ({"characters/2001": {"name": "osric"}}, "both be called"),
        ({"characters/2001": {"name": []}}, "missing .* name"),
        ({"characters/2001": {"id": 3001}}, "id 3001"),
        ({"characters/2001": {"stats": [[1]]}}, "stats"),
        ({"characters/7": {"hp": 1}}, "don't fit"),
        ({"characters": [[]]}, "no part called"),
        ({"weather": "fair"}, "no part called"),
        ({"name": []}, "without a name"),
    ],
)
def test_a_change_that_play_could_not_have_made_is_refused(changes, cause):
    export = todays("stonetop")
    entry_of(export, "scene")["changes"] = changes
    with pytest.raises(Refused, match=cause):
        read(export)


def test_the_text_in_a_change_is_cleaned():
    export = todays("stonetop")
    for holder, key in places(export):
        if key in ("text", "lady", "epitaph") and isinstance(holder[key], str) and holder[key].strip():
            holder[key] += "\x1b\u202e\x00"
    assert read(export) == read(todays("stonetop"))


def test_export_and_import_tell_how_far_they_are(table):
    play(table, *[moves.Scene()] * 449)
    out, back = [], []
    transfer.read(transfer.export(table, lambda *told: out.append(told)), lambda *told: back.append(told))
    assert out == back == [(200, 450), (400, 450), (450, 450)]


def test_an_exports_text_is_cleaned_as_typed_text_is():
    export = document("stonetop")
    for holder, key in places(export):
        if key in ("text", "label", "lady", "epitaph") and holder[key].strip():
            holder[key] += "\x1b\u202e\x00"
    assert read(export) == read(document("stonetop"))


def test_broken_text_in_an_export_cannot_reach_the_journal():
    export = document("adventum")
    export["journal"][1]["story"][0]["text"] = "half \ud83d"
    with transfer.restore(read(export), None) as table:
        assert json.loads(transfer.export(table))["journal"][1]["story"][0]["text"] == "half ?"


def with_tegan(**fields):
    """The Stonetop export, with Tegan edited alike in the campaign and in the journal."""
    export = document("stonetop")
    tegan = dict(export["campaign"]["characters"][2])
    for who in [holder[key] for holder, key in places(export) if holder[key] == tegan]:
        who.update(fields)
    return export


def test_a_saved_playbook_must_be_spelled_as_its_id():
    with pytest.raises(Refused, match="isn't a playbook"):
        read(with_tegan(playbook="The Heavy"))


def test_a_choice_that_has_nothing_to_offer_is_refused():
    with pytest.raises(Refused, match="camp choice would be left waiting"):
        read(with_tegan(pending=[{"kind": "camp"}]))


def test_importing_a_blow_on_a_foe_checks_none_of_the_characters_again(table, monkeypatch):
    def characters_checked():
        data, checked = transfer.export(table), []
        with monkeypatch.context() as patched:
            patched.setattr(type(table.game), "check_character", lambda game, who: checked.append(who))
            transfer.read(data)
        return len(checked)

    play(table, moves.Add("Wren", "fox"), moves.Foe("Bog hound", block="Bog hound\nHP 90; Armor 0\nDamage: bite d8"))
    before = characters_checked()
    play(table, *[moves.Damage("Bog hound", "1")] * 20)
    assert characters_checked() == before
