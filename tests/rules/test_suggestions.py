"""The data files: there are enough suggestions, each can be played, and none comes twice running."""

from itertools import pairwise

import pytest

from deathsdoor.core.decks import Decks, data
from deathsdoor.games import GAMES, game_named
from deathsdoor.games.adventum.hooks import BARGAINS
from deathsdoor.games.common.wounds import KINDS
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.moves import Amend, Choose, Insert, Scene, Set, Undo, Wound
from tests.offers import move_from
from tests.rules.sitting import STRONG, Sitting

PRESS, PROMPTS, REMINDERS = (data("deathsdoor.games.stonetop", name) for name in ("press", "prompts", "reminders"))
DECKS = [*KINDS, "permanent", "mark", *REMINDERS["purposes"], *REMINDERS["impulses"], "other-impulse"]


@pytest.fixture
def play():
    sitting = Sitting("stonetop")
    sitting.add("Ana", max_hp=40, supplies=9, pronouns="she")
    with sitting.campaign:
        yield sitting


def give_thread(play, deck):
    if deck == "mark":
        play.door("Ana", *STRONG)
        play.choose("Ana", text="cold hands")
        play(Set("Ana", hp=40))
    elif deck in REMINDERS["purposes"]:
        play(Insert("Ana", "revenant"))
        play.choose("Ana", deck, text="the ford")
    elif deck in REMINDERS["impulses"]:
        play(Insert("Ana", "thrall"))
        play(Choose("Ana", (deck,), choice="impulse"))
    elif deck == "other-impulse":
        play(Insert("Ana", "thrall"))
        play(Choose("Ana", text="to steal names", choice="impulse"))
    else:
        play(Wound("Ana", "hurt", kind=deck if deck in KINDS else "other", permanent=deck == "permanent"))
    return play.campaign.threads()[0].text


@pytest.mark.parametrize("deck", DECKS)
def test_every_thread_has_suggestions_for_each_gm_move_that_name_the_character_and_play(play, deck):
    thread = give_thread(play, deck)
    view = play.view
    offered = view.game.suggestions(Decks(), view.find("Ana"), thread, 99)
    assert list(offered) == list(REMINDERS["gm_moves"].values())
    for offers in offered.values():
        assert len({offer.label for offer in offers}) == len(offers) >= (3 if deck in KINDS else 2)
        for offer in offers:
            assert "Ana" in offer.label
            assert offer.move["say"] in play.campaign.play(move_from(offer.move), seed=1).story[0]
            play(Undo())


def test_there_are_no_decks_that_nothing_deals():
    assert {*PRESS, "mark"} == {*DECKS, "revenant", "ghost"}


@pytest.mark.parametrize("deck", ["marks", "lady", "door", "recover"])
def test_there_are_a_dozen_marks_and_questions_of_each_sort(deck):
    assert len(set(PROMPTS[deck])) >= 12


@pytest.mark.parametrize(
    ("game", "deck", "words"),
    [
        ("stonetop", "lady", {"name"}),
        ("stonetop", "door", {"name"}),
        ("stonetop", "recover", {"name", "other"}),
        ("adventum", "last_scene", {"name"}),
    ],
)
def test_questions_take_the_names_that_they_are_given(game, deck, words):
    for question in data(GAMES[game], "prompts")[deck]:
        assert "Ana" in question.format(**dict.fromkeys(words, "Ana"))


def test_every_suggested_wound_can_be_given(play):
    for idea in PROMPTS["wounds"]:
        play(Wound("Ana", **idea))
    assert {wound.kind for wound in play["Ana"].wounds} == set(KINDS)


@pytest.mark.parametrize("game", ["stonetop", "adventum"])
def test_no_list_repeats_itself_and_each_house_rule_is_explained(game):
    for cards in data(GAMES[game], "prompts").values():
        assert len(set(map(str, cards))) == len(cards)
    assert set(data(GAMES[game], "rulings")["house"]) == set(game_named(game).book.house_rules)


def test_every_trait_and_bargain_has_a_reminder():
    assert all(trait.reminder for trait in TRAITS.values() if not trait.rolled_by)  # or it is a command, with no card
    assert set(data("deathsdoor.games.adventum", "reminders")) == set(BARGAINS)


def test_no_mark_or_question_comes_twice_running(play):
    seen = []
    for _ in range(14):
        questions = play.fell("Ana").splitlines()[-1].split("? ")
        play.door("Ana", *STRONG)
        seen.append({*questions, *play.campaign.choices("Ana")[-1].suggestions})
    assert all(len(now) == 5 and not now & before for before, now in pairwise(seen))


def test_no_suggestion_for_a_thread_comes_twice_running(play):
    play(Wound("Ana", "gash"))
    seen = []
    for _ in range(12):
        play(Scene())
        seen.append({offer.label for offer in play.campaign._table.story(last=1)[0].entry.story[-1].offers})
    assert all(len(now) == 2 and not now & before for before, now in pairwise(seen))


def ideas(play, thread):
    game, _, _ = view = play.view
    dealt = play.campaign._table.deal(lambda decks: game.suggestions(decks, view.find("Ana"), thread, 99), turn=False)
    return {way.move["say"].replace(thread, "") for ways in dealt.values() for way in ways}


def test_a_permanent_wound_has_suggestions_of_its_own_whatever_its_kind():
    play = Sitting("stonetop")
    with play.campaign:
        play.add("Ana")
        play(Wound("Ana", "gash", kind="bleeding"))
        fresh = ideas(play, "gash")
        play(Amend("Ana", "gash", state="permanent"))
        assert ideas(play, "gash") != fresh


def test_a_purpose_has_suggestions_of_its_own():
    play = Sitting("stonetop")
    with play.campaign:
        play.add("Ana")
        play.door("Ana", *STRONG)
        play.choose("Ana", text="zzz")
        play.rise("Ana", "ghost")
        assert len(ideas(play, "Purpose of duty: hold the ford") & ideas(play, "zzz")) == 0
