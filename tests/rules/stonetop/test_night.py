import pytest

from deathsdoor.core.dice import TypedDice
from deathsdoor.moves import Amend, Damage, Debility, Die, Door, Night, Purpose, Scene, Wound
from tests.rules.sitting import MISS, STRONG, WEAK


def night(play):
    """What is read aloud, and what is for the GM alone."""
    story = play.campaign._table.play(Night(), TypedDice([])).story
    return [line.text for line in story if not line.secret], [line.text for line in story if line.secret]


def test_a_quiet_recap(play):
    assert night(play) == (["Game night 1 begins.", "Ana and Bram are unhurt."], [])
    assert night(play)[0][0] == "Game night 2 begins."


def test_the_recap_tells_the_door_the_hurt_and_what_is_owed_and_keeps_the_rest_for_the_gm(play):
    play.door("Ana", *STRONG)
    play.choose("Ana", text="crows")
    play(Scene())
    play(Debility("Ana", "dazed"))
    play(Damage("Bram", "16", wound="gash"))
    play(Wound("Bram", "fever", secret=True))
    aloud, secret = night(play)
    assert aloud[1:] == [
        "Last time, Ana stood at Death's Door, and came back marked.",
        "Ana is at 1 of 16 HP, dazed and marked by the Door with “crows”.",
        "Bram is dying and suffering from “gash” (open).",
        "Still owed: Bram's roll against death.",
    ]
    assert secret == [
        "Thread: Ana's mark, “crows”, idle for 1 scene.",
        "Thread: Bram's wound, “gash”.",
        "Thread: Bram's wound, “fever”.",
        "Still a stub: Crows (affliction).",
    ]


def test_only_the_latest_visits_are_told_with_how_long_ago_they_were(play):
    play.door("Ana", *WEAK)
    night(play)
    assert "2 nights ago, Ana stood at Death's Door, and the Lady sent her back." in night(play)[0]
    play.door("Bram", *MISS)
    aloud, _ = night(play)
    assert [line for line in aloud if "stood" in line] == ["Last time, Bram stood at Death's Door, and it opened."]
    assert aloud[-1] == "Still owed: The Door stands open. What is Bram's fate?"
    assert "2 nights ago, Bram stood at Death's Door, and it opened." in night(play)[0]


def test_the_recap_counts_down_an_insert_and_tells_how_each_ended(play):
    play.rise("Ana", "ghost")
    assert "Ana is at 8 of 16 HP and a Ghost with 7 consequences left." in night(play)[0]
    play(Purpose("Ana", "ruined"))
    play.fell("Bram")
    play(Die("Bram"))
    assert night(play)[0][1:] == ["Last time, Ana was lost, and is a monster now.", "Last time, Bram died."]


def test_each_scene_is_counted(play):
    play(Scene())
    play(Scene())
    assert play.campaign.show().scenes == 2


def test_the_recap_leaves_out_wounds_that_trouble_nobody(play):
    for state in ("healed", "adapted"):
        play(Wound("Ana", f"{state} gash"))
        play(Amend("Ana", f"{state} gash", state=state))
    assert "Ana and Bram are unhurt." in play(Night())


@pytest.mark.parametrize(
    ("kind", "faces", "picks", "told"),
    [
        ("ghost", None, (), "came apart"),
        ("revenant", STRONG, (), "rose Undying"),
        ("revenant", MISS, (), "body gave out."),
        ("revenant", MISS, ("ghost",), "left a Ghost"),
        ("thrall", STRONG, (), "dragged back"),
    ],
)
def test_the_recap_tells_an_inserts_latest_fall(play, kind, faces, picks, told):
    play.rise("Ana", kind)
    assert f"came back a {kind.title()}" in play(Night())
    play.fell("Ana")
    if faces:
        play(Door("Ana"), *faces)
    if picks:
        play.choose("Ana", *picks)
    assert told in play(Night())
