"""A presenter is run again when, and only when, something that it read has changed."""

import pytest
from msgspec.structs import replace

from deathsdoor import moves
from deathsdoor.core.dice import Ones
from deathsdoor.table.table import Table
from deathsdoor.web.views.memo import Memo


@pytest.fixture
def table():
    with Table.create(None, "Thaw", "stonetop") as table:
        for name in ("Ana", "Bryn"):
            table.play(moves.Add(name, "fox"), Ones())
        table.play(moves.Foe("Wolf", hp=5), Ones())
        yield table


PRESENTERS = {
    "own HP": lambda view, who: who.hp,
    "another's HP": lambda view, who: view.find("Bryn").hp,
    "a copy's HP": lambda view, who: replace(who, armor=9).hp,
    "the whole": lambda view, who: len({who}),
    "a foe's HP": lambda view, who: view.campaign.foes[0].hp,
    "whether a foe is up": lambda view, who: view.campaign.foes[0].condition,
    "the names": lambda view, who: tuple(each.name for each in view.campaign.characters),
    "the clock": lambda view, who: view.campaign.clock.scenes,
}


@pytest.mark.parametrize(
    "move, run_again",
    [
        (moves.Damage("Ana", "2"), {"own HP", "a copy's HP", "the whole"}),
        (moves.Set("Ana", armor=2), {"the whole"}),
        (moves.Damage("Bryn", "2"), {"another's HP"}),
        (moves.Damage("Wolf", "2"), {"a foe's HP"}),
        (moves.Damage("Wolf", "5"), {"a foe's HP", "whether a foe is up"}),
        (moves.Add("Cai", "fox"), set(PRESENTERS)),
        (moves.Set("Ana", pronouns="she/her"), {"the whole"}),
        (moves.Scene(), {"the clock"}),
    ],
)
def test_only_the_presenters_that_read_what_a_move_changed_are_run_again(table, move, run_again):
    memo, ran = Memo(), set()

    def presenter(view, who, name):
        ran.add(name)
        return PRESENTERS[name](view, who)

    def show_all():
        ran.clear()
        memo.next_snapshot()
        view = table.view()
        return {name: memo(presenter, view, view.find("Ana"), name) for name in PRESENTERS}

    show_all()
    table.play(move, Ones())
    after, view = show_all(), table.view()
    assert ran == run_again
    assert after == {name: PRESENTERS[name](view, view.find("Ana")) for name in after}


def test_what_an_inner_presenter_read_counts_for_the_outer_one_even_when_the_inner_result_was_kept(table):
    memo = Memo()

    def inner(view):
        return view.find("Bryn").hp

    def outer(view):
        return memo(inner, view)

    full = memo(inner, table.view())
    assert memo(outer, table.view()) == full
    table.play(moves.Damage("Bryn", "2"), Ones())
    assert memo(outer, table.view()) == full - 2


def test_a_presenter_is_not_run_again_when_a_move_puts_things_back_as_they_were(table):
    memo, seen = Memo(), []

    def presenter(view):
        seen.append(view.find("Ana").hp)
        return seen[-1]

    shown = [memo(presenter, table.view())]
    for move in (moves.Damage("Ana", "2"), moves.Heal("Ana", "2")):
        table.play(move, Ones())
        shown.append(memo(presenter, table.view()))
    assert (shown, seen) == ([16, 14, 16], [16, 14])
