import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from deathsdoor import Campaign, moves, transfer
from deathsdoor.core.text import clean
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, GUEST
from tests.transfer.files import GAMES, play, restored


def chronicle_of(game, viewer):
    with restored(game) as table:
        return transfer.chronicle(table, viewer)


@pytest.mark.parametrize("game", GAMES)
def test_only_the_gms_chronicle_has_secrets(game):
    assert "canary" in chronicle_of(game, GM)
    assert "canary" not in chronicle_of(game, GUEST).lower()


def test_the_story_goes_by_night_and_scene():
    headings = [line.lstrip("# ") for line in chronicle_of("stonetop", GUEST).splitlines() if line.startswith("#")]
    assert headings[:11] == [
        *("The Long Thaw", "Before the first game night", "Scene 1", "Game night 1", "Scene 1", "Scene 2"),
        *("Game night 2", "Scene 3", "Scene 4", "The characters", "Maelis"),
    ]


def test_what_was_undone_or_only_advice_is_left_out_and_a_boosted_roll_is_told_once():
    text = chronicle_of("stonetop", GM)
    assert not [words for words in ("mistaken bruise", "Undone", "Redone", "Bring up") if words in text]
    assert text.count("Tegan rolls") == text.count("is boosted") == 1


def test_each_character_has_their_wounds_marks_and_fate():
    ends = chronicle_of("stonetop", GUEST).partition("## The characters")[2]
    wanted = ("a gashed thigh", "Mark: Crows fall silent", "Revenant", "**Dead.**", "> Nobody followed.")
    assert [words for words in wanted if words not in ends] == []


def parsed(name):
    with Table.create(None, name, "adventum") as table:
        play(table, moves.Add(name, max_hp=1), moves.Wound(name, name), moves.Set(name, condition="dead"))
        play(table, moves.Epitaph(name, name))
        blocks = MarkdownIt().enable(["table", "strikethrough"]).parse(transfer.chronicle(table, GM))
    return [token for block in blocks for token in block.children or [block]]


@given(st.text("*_`[]()<>&#!|~\\-+=:.1 a;\n", max_size=12))
@example("<img src=x> [a](b) **c** &amp; ")
@example("1. ")
@example("- ")
@example("```")
def test_users_text_is_never_markup(text):
    name = clean(text + "x")
    tokens = parsed(name)
    assert [token.type for token in tokens] == [token.type for token in parsed("x")]
    assert [token.content for token in tokens].count(name) == 3


def test_an_address_does_not_become_a_link(table):
    play(table, moves.Add("www.a.test http://a.test a@a.test", "fox"))
    assert r"### www\.a.test http\://a.test a\@a.test" in transfer.chronicle(table, GM)


def test_a_fight_is_told_in_a_few_lines():
    with Campaign.new("Spring", "stonetop") as campaign:
        campaign.play(moves.Add("Ana", "heavy"))
        campaign.play(moves.Foe("Ogre", hp=8, attacks=("fists d10",)))
        for _ in range(8):
            campaign.play(moves.Clash("Ana", "Ogre"), faces=[3, 4, 1])
            campaign.play(moves.Choose("Ana", ("fists",)), faces=[2])
        campaign.play(moves.Strike("Ogre", "Ana"), faces=[9])
        campaign.play(moves.Scene())
        told = transfer.chronicle(campaign._table, GUEST).partition("## The characters")[0].split("\n\n")
    starts = [paragraph[:22] for paragraph in told[-5:-1]]
    assert starts == ["Into the scene: Ogre.", "Blows are traded.", "Ana takes 9 from Ogre ", "In that fight, the par"]


def test_a_revenant_is_not_called_living():
    with Campaign.new("Spring", "stonetop") as campaign:
        campaign.play(moves.Add("Ana", "fox"))
        campaign.play(moves.Insert("Ana", "revenant"))
        assert "**Revenant, at 16 of 16 HP.**" in transfer.chronicle(campaign._table, GUEST)


def test_a_boost_that_takes_an_answer_back_is_told_after_that_answer():
    with Campaign.new("Thaw", "stonetop") as campaign:
        campaign.play(moves.Add("Ana", "fox"))
        campaign.play(moves.Foe("Wolf", hp=20, attacks=("bite d20",)))
        campaign.play(moves.Clash("Ana", "Wolf"), faces=[4, 5, 2])
        campaign.play(moves.Choose("Ana", ("bite",)), faces=[20])
        campaign.play(moves.Boost("Ana"))
        text = transfer.chronicle(campaign._table, GM)
    assert text.index("dying") < text.index("is taken back")
