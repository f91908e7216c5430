"""What only the GM may know, line by line."""

import pytest

from deathsdoor.core.dice import TypedDice
from deathsdoor.moves import (
    Amend,
    AskToTend,
    Camp,
    Choose,
    Convalesce,
    Damage,
    Destroy,
    Night,
    Plan,
    Portent,
    Press,
    Promote,
    Recover,
    Scene,
    Tend,
    Threat,
    Tick,
    Wound,
)
from deathsdoor.table.viewers import GUEST, Viewer, view_of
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
