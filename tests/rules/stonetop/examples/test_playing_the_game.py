"""The worked examples of Playing the Game. Each test's docstring gives the heading that its numbers come from."""

import pytest

from deathsdoor.moves import Camp, Damage, Give, Recover, Restock, Roll, Set, Village


@pytest.mark.parametrize(
    ("edge", "faces", "total"),
    [({}, (2, 5), 8), ({"adv": True}, (2, 5, 4), 10), ({"dis": True}, (2, 5, 4), 7)],
)
def test_a_third_die_drops_the_lowest_or_the_highest(play, edge, faces, total):
    """Rolling."""
    play(Set("Ana", stats={"str": 1}))
    assert play.roll(Roll("Ana", "str", **edge), *faces)[0] == total


def test_a_9_with_plus_one_is_a_strong_hit_and_a_beast_still_hits_back(play):
    """Results."""
    play(Set("Ana", stats={"str": 1}))
    assert play.roll(Roll("Ana", "str"), 4, 5) == (10, "strong")
    play(Damage("Ana", "d10+4"), 5)
    assert play["Ana"].hp == 16 - 9


def test_1_armor_leaves_2_of_3_damage(play):
    """Hit points (HP)."""
    play(Set("Ana", armor=1))
    play(Damage("Ana", "3"))
    assert play["Ana"].hp == 14


def test_a_bundle_holds_5_uses_at_prosperity_plus_one(play):
    """Supplies."""
    play(Village(1))
    play(Restock("Ana"))
    assert play["Ana"].supplies == 3 + 5


def test_recovering_leaves_3_uses_of_a_bundle(play):
    """Supplies."""
    play(Set("Ana", hp=8, supplies=0))
    play(Restock("Ana"))
    play(Recover(("Ana",)))
    assert (play["Ana"].hp, play["Ana"].supplies) == (12, 3)


def test_one_campers_3_provisions_feed_two_and_spare_their_supplies(play):
    """Provisions."""
    play(Set("Ana", provisions=3))
    play(Give("Ana", "Bram", provisions=True))
    play(Camp())
    assert [(play[name].provisions, play[name].supplies) for name in ("Ana", "Bram")] == [(1, 3), (0, 3)]
