"""A boost plays a roll again as it was made, whatever has been undone since."""

import pytest

from deathsdoor import Campaign, Refused, moves


@pytest.fixture
def play():
    with Campaign.new("Thaw", "stonetop") as campaign:
        campaign.play(moves.Add("Ana", "fox"))
        yield campaign.play


def test_undoing_an_earlier_entry_doesnt_change_the_roll_that_is_boosted(play):
    stronger = play(moves.Set("Ana", stats={"str": 3})).entry
    play(moves.Roll("Ana", "str"), faces=[3, 3])
    play(moves.Undo(stronger))
    assert play(moves.Boost("Ana")).rolls[0].total == 10


def test_a_boost_never_brings_back_what_was_undone(play):
    play(moves.Insert("Ana", "thrall"))
    wiser = play(moves.Set("Ana", stats={"wis": 1})).entry
    play(moves.Resist("Ana"), faces=[2, 3])
    play(moves.Undo(wiser))
    with pytest.raises(Refused, match="can't be played again"):
        play(moves.Boost("Ana"))
