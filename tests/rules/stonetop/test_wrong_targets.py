"""A move at someone who isn't there, or isn't a foe, is refused in plain words."""

import pytest

from deathsdoor.core.references import ref
from deathsdoor.moves import Clash, Damage, Foe, Scene, Undo
from tests.rules.sitting import MISS


def test_a_number_in_a_name_matches_whole(play):
    play(Foe("Grub", hp=4, count=10))
    play(Damage("Grub 1", "9"))
    play(Scene())
    play.refuses(Damage("Grub 1", "3"), saying="No character or foe matches “Grub 1”")


@pytest.mark.parametrize("by_id", [False, True])
def test_a_clash_at_a_friend_says_that_they_are_no_foe(play, by_id):
    play(Foe("Grub", hp=4))
    play.refuses(Clash("Ana", ref(play.view.find("Bram")) if by_id else "bram"), saying="Bram is one of the party")


def test_a_foes_arrival_cant_be_undone_while_its_answer_waits(play):
    play(Foe("Grub", hp=4, attacks=("bite d6",)))
    arrival = play.last.entry
    play(Clash("Ana", "Grub"), *MISS)
    play.refuses(Undo(arrival), saying="Ana's enemy attack choice would be left waiting")
