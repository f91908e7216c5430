"""What only the GM may know, line by line."""

import pytest

from deathsdoor import Refused
from deathsdoor.core.dice import TypedDice
from deathsdoor.moves import (
    Amend,
    AskToTend,
    Camp,
    Choose,
    Conceal,
    Convalesce,
    Damage,
    Destroy,
    Foe,
    Night,
    Plan,
    Portent,
    Press,
    Promote,
    Recover,
    Redo,
    Reveal,
    Rule,
    Scene,
    Tend,
    Threat,
    Tick,
    Undo,
    Wound,
)
from deathsdoor.table.viewers import GUEST, Viewer, view_of
from deathsdoor.transfer.chronicles import chronicle
from tests.rules.sitting import MISS, STRONG, Sitting


@pytest.fixture
def play():
    sitting = Sitting("stonetop")
    sitting.add("Ana", hp=8, supplies=3)
    sitting.add("Bram", hp=8, supplies=3)
    with sitting.campaign:
        yield sitting


OPEN, PERMANENT = Wound("Ana", "fever", secret=True), Wound("Ana", "fever", permanent=True, secret=True)


@pytest.mark.parametrize(
    "moves",
    [
        (OPEN, Tend("Ana", "fever", needs=("herbs", "camp")), Tick("Ana", "fever", "herbs"), Camp()),
        (OPEN, Amend("Ana", "fever", kind="infection"), Amend("Ana", "fever", remove=True)),
        (OPEN, Convalesce(weeks=True, healer=True)),
        (OPEN, Press("Ana", "fever", worsen="high fever"), Promote("Ana", "fever"), Scene(), Night()),
        (PERMANENT, Plan("Ana", "fever", needs=("herbs",)), Tick("Ana", "fever", "herbs")),
    ],
)
def test_a_secret_wound_is_named_to_the_gm_alone(play, moves):
    for move in moves:
        assert "fever" in play(move).lower()
        assert "fever" not in repr([line for line in play.lines if not line.secret]).lower()


def test_no_rest_gives_a_secret_wound_away(play):
    play(OPEN)
    play(Camp())
    assert play.offered == {}
    assert "Wounds stay" not in play(Convalesce())


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        (Damage("Ana", "1 (messy)"), "leaves a wound"),
        (Camp(peaceful=True), "should be rare"),
        (Recover(("Ana", "Bram")), "While they rest"),
        (Plan("Ana", "limp"), "might be a wonder"),
        (Plan("Ana", "limp"), "within reach"),
        (Promote("Ana", "limp"), "What it might do"),
        (Scene(), "Bring up"),
    ],
)
def test_advice_to_the_gm_is_not_read_aloud(play, move, advice):
    play(Wound("Ana", "limp", permanent=True))
    assert advice in play(move)
    assert advice not in play.aloud


def test_players_hear_nothing_of_threats(play):
    for move in (
        Threat("Wolf", new=True, type="beast", doom="ruin", portents=("howls", "tracks")),
        Portent("Wolf"),
        Portent("Wolf"),
        Threat("Wolf", remove=True),
    ):
        assert "Wolf" in play(move)
        assert play.aloud == ""


def test_the_recap_reads_out_the_players_choices_and_not_the_gms(play):
    play.door("Ana", *MISS)
    play.choose("Ana", "thrall")
    assert "What Impulse" in play(Night())
    assert "What Impulse" not in play.aloud
    assert "Which Thing Below" in play.aloud


def test_a_player_can_name_only_the_wounds_that_they_know_of(play):
    play(Wound("Ana", "bad gash"))
    play(Wound("Ana", "bad fever", secret=True))
    player = Viewer(character=play.view.find("Ana").id)
    play.campaign._table.play(AskToTend("Ana", "bad"), TypedDice([]), player)
    assert "“bad gash”" in play.choice("Ana").prompt


def test_a_players_view_lacks_secret_wounds_threats_past_camps_and_the_gms_suggestions(play):
    play(Camp())
    play.rise("Ana", "revenant")
    for move in (OPEN, Wound("Ana", "gash"), Destroy("Ana"), Choose("Ana", ("endure",))):
        play(move)
    play.door("Bram", *STRONG)
    game, campaign, _ = play.view
    seen = view_of(game, campaign, GUEST).campaign
    ana, bram = seen.characters
    assert ([wound.text for wound in ana.wounds], seen.threats, seen.recent_camps) == (["gash"], (), ())
    assert (ana.pending[-1].kind, ana.pending[-1].suggestions) == ("maiming", ())
    assert campaign.characters[0].pending[-1].suggestions
    assert bram.pending[0].suggestions


def told_to_players(play):
    return [line for result in play.campaign.as_player().log() for line in result.story]


def test_players_are_told_of_an_undo_and_whom_it_touched_but_not_what_it_said(play):
    play(Damage("Ana", "3", also=("Bram",), source="a hidden blade"))
    assert "hidden blade" in play(Undo())
    assert play.aloud == "“Deal a blow” is undone, for Ana (now at 8 HP) and Bram (now at 8 HP)."
    assert "hidden blade" not in str(told_to_players(play))


def test_an_undo_does_not_name_someone_whom_only_a_secret_changed(play):
    play(OPEN)
    play(Scene())
    play(Undo())
    assert "undone" in play.aloud and "Ana" not in play.aloud


def test_making_a_wound_secret_hides_its_lines_and_not_those_of_another_with_the_same_words(play):
    play(Damage("Ana", "1", also=("Bram",), wound="bite"))
    play(Conceal("Ana", "bite"))
    assert play.aloud == ""
    assert [line[:8] for line in told_to_players(play) if "bite" in line] == ["Bram has"]
    play(Undo())
    assert [line[:8] for line in told_to_players(play) if "bite" in line] == ["Ana has ", "Bram has"]


@pytest.mark.parametrize(
    ("kind", "public"),
    [("venom", ""), ("infection", ""), ("burn", "Ana takes 3: 8 → 5 HP.")],
)
def test_pressing_a_secret_wound_tells_players_only_the_hp_that_it_cost(play, kind, public):
    play.rise("Ana", "revenant")
    play(Wound("Ana", "sore", kind, secret=True))
    play(Press("Ana", "sore", damage="3"))
    assert play.aloud == public


def test_the_recap_keeps_the_gms_part_for_last_and_lists_every_threat(play):
    play.door("Ana", *MISS)
    play.choose("Ana", "thrall")
    play(Threat("Wolf", new=True, type="beast", instinct="to hunt", description="grey", distance="nearby"))
    play(Threat("Wolf", doom="ruin", portents=("howls", "tracks")))
    assert "Threat: Wolf (beast), nearby. Its instinct: to hunt. Next portent: howls." in play(Night())
    audiences = [line.secret for line in play.lines]
    assert audiences == sorted(audiences)


@pytest.mark.parametrize("retelling", [Press("Ana", "fever"), Night()], ids=["pressed", "recapped"])
@pytest.mark.parametrize("slip", [(OPEN, Reveal("Ana", "fever")), (Wound("Ana", "fever"),)], ids=["reveal", "wound"])
def test_undoing_what_made_a_wound_known_hides_what_later_entries_said_of_it(play, slip, retelling):
    for move in slip:
        play(move)
    slipped = play.last.entry
    play(retelling)
    assert "fever" in play.aloud
    play(Undo(slipped))
    assert "fever" not in str(told_to_players(play))
    assert "fever" not in chronicle(play.campaign._table, GUEST)
    play(Redo())
    assert sum("fever" in line for line in told_to_players(play)) == 2


def test_a_wound_whose_reveal_was_undone_stays_hidden_when_it_is_taken_off_the_sheet(play):
    play(OPEN)
    play(Reveal("Ana", "fever"))
    revealed = play.last.entry
    for move in (Night(), Undo(revealed), Amend("Ana", "fever", remove=True)):
        play(move)
    assert "fever" not in str(told_to_players(play))


def test_a_known_wound_that_is_taken_off_the_sheet_stays_in_the_story(play):
    for move in (
        Wound("Ana", "gash"),
        Conceal("Ana", "gash"),
        Reveal("Ana", "gash"),
        Amend("Ana", "gash", remove=True),
    ):
        play(move)
    assert sum("gash" in line for line in told_to_players(play)) == 3


@pytest.mark.parametrize("slip", [(OPEN, Reveal("Ana", "fever")), (Wound("Ana", "fever"),)], ids=["reveal", "wound"])
def test_players_get_no_word_of_the_undo_of_what_made_a_wound_known(play, slip):
    before = told_to_players(play)
    for move in (*slip, Undo()):
        play(move)
    assert told_to_players(play) == before


def test_the_undo_of_pressing_a_secret_wound_does_not_say_what_kind_of_move_it_was(play):
    play(OPEN)
    play(Press("Ana", "fever", damage="3"))
    assert "Ana takes 3: 8 → 5 HP." in told_to_players(play)
    play(Undo())
    assert told_to_players(play)[-1] == "A move is undone, for Ana (now at 8 HP)."


def test_making_a_wound_secret_hides_its_words_where_they_were_typed_into_another_move(play):
    play(Wound("Ana", "black rot"))
    play(Damage("Ana", "1", source="the Black Rot"))
    play(Damage("Bram", "1", source="black rot in the grain"))
    play(Conceal("Ana", "rot"))
    assert [line[:4] for line in told_to_players(play) if "black rot" in line.lower()] == ["Bram"]


def test_guessing_at_a_secret_wound_changes_nothing_that_a_player_reads(play):
    play(OPEN)
    play.campaign.as_player("Ana").play(Damage("Ana", "1", source="fever"))
    assert "from fever" in told_to_players(play)[-1]


@pytest.mark.parametrize("damage", ["25", "1"], ids=["felling", "stopped by armor"])
def test_a_player_cannot_undo_a_blow_that_showed_them_something_of_a_foe(play, damage):
    play(Foe("Ogre", hp=9, armor="2"))
    ana = play.campaign.as_player("Ana")
    ana.play(Damage("Ogre", damage))
    with pytest.raises(Refused, match="shown them something of a foe"):
        ana.play(Undo())
    play(Undo())
    assert play.foes == {"Ogre": 9}


def test_a_player_can_undo_a_blow_on_a_foe_whose_numbers_are_shown(play):
    play(Rule("foe-stats", "shown"))
    play(Foe("Ogre", hp=9))
    ana = play.campaign.as_player("Ana")
    ana.play(Damage("Ogre", "4"))
    ana.play(Undo())
    assert play.foes == {"Ogre": 9}


def test_letting_a_harmless_blow_count_tells_players_neither_the_foes_bane_nor_its_armor(play):
    play(Foe("Wisp", block="Wisp\nHP 9; Armor 2\nDamage chill d6\nSpecial qualities harmed only by silver"))
    play(Damage("Wisp", "7"))
    play.follow("Let it deal 5")
    assert (play.aloud, play.foes) == ("The blow counts after all, and Wisp is hurt.", {"Wisp": 4})
