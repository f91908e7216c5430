"""Names, ids and answers, as people really type them."""

import pytest

from deathsdoor.core.text import clean, sentence
from deathsdoor.moves import Add, Choose, Reveal, Roll, Set, Wound
from tests.rules.sitting import MISS, STRONG, WEAK, Sitting


@pytest.fixture
def play():
    sitting = Sitting("stonetop")
    for name in ("Ana", "Anabel", "Zoë", "Old Bram-Tam", "D'Arcy"):
        sitting.add(name)
    with sitting.campaign:
        yield sitting


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ANA", "Ana"),
        ("anab", "Anabel"),
        ("zoe\u0308", "Zoë"),
        (" old_bram  tam ", "Old Bram-Tam"),
        ("D’arcy", "D'Arcy"),
        ("darcy", "D'Arcy"),
    ],
)
def test_a_character_matches_in_any_form_or_by_prefix_and_an_exact_name_wins(play, typed, name):
    assert play(Roll(typed, "str"), *WEAK).startswith(f"{name} rolls")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("an", "could be “Ana” or “Anabel”"),
        ("Zooë", "Did you mean “Zoë”?"),
        ("bram", "No character"),
        ("", "No character"),
    ],
)
def test_a_name_that_is_ambiguous_or_wrong_gets_the_nearest(play, typed, told):
    play.refuses(Roll(typed, "str"), *WEAK, saying=told)


def test_a_name_has_from_1_to_80_characters(play):
    play.add("x" * 80)
    play.refuses(Add("y" * 81, max_hp=1), saying="the limit is 80")
    play.refuses(Add("-", max_hp=1), saying="needs a name")


def test_a_wound_matches_by_any_unique_part(play):
    play.refuses(Reveal("Ana", "arm"), saying="There is no wound of Ana's")
    for text in ("broken left arm", "burned left leg"):
        play(Wound("Ana", text, secret=True))
    play.refuses(Reveal("Ana", "left"), saying="Give more of it")
    assert "burned left leg" in play(Reveal("Ana", "FT LE"))


@pytest.mark.parametrize(
    ("text", "ended"),
    [("a gash", "a gash."), ("Why?", "Why?"), ("for “a gash”", "for “a gash”."), ("“Run!”", "“Run!”")],
)
def test_a_sentence_has_one_stop(text, ended):
    assert sentence(text) == ended


def test_text_loses_control_characters_and_is_one_line():
    assert clean("a\x1b[31m\tb\n\u202ec\x00 e\u0301") == "a[31m b c é"


@pytest.mark.parametrize("typed", [["last-move"], ["LAST_MOVE"], ["last", "move"], ["One last move"], ["la"]])
def test_an_option_matches_by_id_label_or_prefix(play, typed):
    play.door("Ana", *MISS)
    play.choose("Ana", *typed)
    assert play.asked("Ana") == ["last-move"]


@pytest.mark.parametrize("typed", [(), ("lich",), ("ghost", "thrall"), ("ghost", "ghost")])
def test_an_answer_that_is_not_allowed_lists_those_that_are(play, typed):
    play.door("Ana", *MISS)
    play.refuses(Choose("Ana", typed), saying="Pick 1 of: last-move, revenant, ghost, thrall.")


def test_text_that_an_answer_would_lose_is_refused(play):
    play.door("Ana", *MISS)
    play.refuses(Choose("Ana", ("ghost",), "a cairn"), saying="would be lost")


def test_a_choice_in_words_takes_one_text_given_either_way(play):
    play.door("Ana", *STRONG)
    for move in (Choose("Ana"), Choose("Ana", text="-"), Choose("Ana", ("cold",), "hands")):
        play.refuses(move, saying="Answer it in words")
    play.choose("Ana", "cold", "hands")
    assert play["Ana"].marks == ("cold hands",)


def test_a_later_choice_can_be_named_and_a_stale_key_is_caught(play):
    play.door("Ana", *STRONG)
    key = play.choice("Ana").key
    play.door("Ana", *MISS)
    play.refuses(Choose("Ana", choice="camp"), saying="Pick from: mark, fate")
    play(Choose("Ana", ("last-move",), choice="Fate"))
    play(Choose("Ana", text="crows", key=key))
    play.refuses(Choose("Ana", text="crows", key=key), saying="has changed since it was shown")
    play(Set("Ana", condition="dead"))
    play.refuses(Choose("Ana", text="crows", key=key), saying="no choice to make any more")
