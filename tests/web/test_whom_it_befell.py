"""A phone's news, and the Door's cause, come from whom an entry befell and never from its words."""

import shutil

import pytest

from deathsdoor import moves
from deathsdoor.core.dice import TypedDice
from deathsdoor.presenters.door import door, the_fall
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST
from deathsdoor.web.snapshot import seen_entries
from tests.transfer.files import FIXTURES
from tests.web.test_phone import region, words


def cause(person):
    page = region(person, "door")
    return words(page.partition('<p class="cause">')[2].partition("</p>")[0])


def test_the_doors_cause_after_a_lie_is_the_lie(host):
    table = host("adventum")
    play = table.campaign.play
    play(moves.Set("Quill", stats={"holy": 5}))
    play(moves.Damage("Quill", "99", source="a rockfall"))
    play(moves.Door("Quill"), faces=[10])
    play(moves.Choose("Quill", ("reverent-promise",)))
    play(moves.Lie("Quill"))
    assert cause(table.player("Quill")).startswith("Quill lies, and breaks the Reverent Promise.")


def test_the_doors_cause_after_an_undone_reaction_is_the_blow(host):
    table = host()
    play = table.campaign.play
    play(moves.Defend("Osric"), faces=[6, 6])
    play(moves.Damage("Osric", "20", source="a falling tree"))
    play(moves.React("Osric", "halve"))
    play(moves.Undo())
    assert cause(table.player("Osric")).startswith("Osric takes 20 from a falling tree")


def test_the_doors_cause_after_a_correction_is_no_older_blow(host):
    table = host()
    table.campaign.play(moves.Damage("Osric", "3", source="a thorn"))
    table.campaign.play(moves.Set("Osric", condition="dying"))
    assert "is corrected" in cause(table.player("Osric"))


def test_the_doors_cause_leaves_out_what_the_same_blow_did_to_others(host):
    table = host()
    table.campaign.play(moves.Damage("Osric", "99", also=("Wren",), source="Osric's own fire", wound="burns"))
    told = cause(table.player("Osric"))
    assert "Osric takes" in told and "Osric has a wound: burns" in told and "Wren" not in told


def test_a_defender_gets_news_of_a_ghosts_fall_though_it_leaves_them_more_hp(host):
    table = host()
    maelis, play = table.player("Maelis"), table.campaign.play
    play(moves.Insert("Osric", "ghost"))
    play(moves.Set("Osric", hp=2))
    play(moves.Defend("Maelis"), faces=[6, 6])
    play(moves.Damage("Osric", "9 (salt)", source="a trap"))
    assert "from a trap" in words(region(maelis, "news"))


def test_a_name_in_someone_elses_story_is_no_news(host):
    table = host()
    osric = table.player("Osric")
    table.campaign.play(moves.Damage("Osric", "2", source="a thorn"))
    table.campaign.play(moves.Damage("Wren", "2", source="Osric's goat"))
    assert "from a thorn" in words(region(osric, "news"))


def test_a_change_to_a_secret_wound_is_no_news(host):
    table = host()
    osric = table.player("Osric")
    table.gm.play(moves.Damage("Osric", "2", source="a thorn"))
    table.gm.play(moves.Wound("Osric", "fever", secret=True))
    table.gm.play(moves.Scene())
    assert "from a thorn" in words(region(osric, "news"))


@pytest.mark.parametrize("format", [1, 2])
def test_a_fall_that_an_older_format_saved_is_still_the_doors_cause(tmp_path, format):
    file = shutil.copyfile(FIXTURES / f"format-{format}" / "adventum.deathsdoor", tmp_path / "old.deathsdoor")
    with Table.open(file) as table:
        while not (dying := [who for who in table.view().campaign.characters if who.condition == "dying"]):
            table.play(moves.Undo(), TypedDice(()))
        view, story, who = table.view(GUEST), seen_entries(table, GUEST, 1000), dying[0]
    told = door(view, who, Switchboard(()), fall=the_fall(story, who)).cause
    assert told[0].startswith(who.name) and "dying" in " ".join(told)
