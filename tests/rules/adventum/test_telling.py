"""The story gives the true figures, and keeps the words that a player typed."""

import pytest

from deathsdoor.moves import Die, Epitaph, Heal, Learn, Set, Wishes, Xp


@pytest.mark.parametrize(
    ("move", "told"),
    [
        (Heal("Ana", "4"), "Ana regains 4 HP: 5 → 9 HP."),
        (Heal("Ana", "0"), "Ana regains no HP, and stays at 5."),
        (Xp("Ana", 3), "Ana earns 3 XP: 0 → 3."),
        (Wishes("Ana", "A song."), "Ana's player wishes: “A song.”"),
        (Wishes("Ana", ""), "Ana's wishes are rubbed out."),
    ],
)
def test_a_move_says_what_it_did(play, move, told):
    play(Set("Ana", hp=5))
    assert play(move) == told


def test_xp_past_the_cap_is_counted(play):
    assert play(Xp("Ana", play["Ana"].xp_cap + 4)).endswith("stops the other 4.")


def test_the_standard_bargain_shows_the_drop(play):
    play.door("Ana", 10)
    assert "+0 → -2." in play.choose("Ana", "standard", faces=[1])


def test_forgotten_magic_is_named_and_can_be_granted_as_magic(play):
    play(Learn("Ana", "Spark", magical=True))
    play.door("Ana", 10)
    assert "Ana forgets Spark." in play.choose("Ana", "arcane-exposure", faces=[1])
    assert play.cards("Ana")["Arcane Exposure"].text == "You forgot Spark, which XP can't buy back."
    way = play.refuses(Learn("Ana", "Spark"), saying="lost Spark")
    assert play(way) == "Ana learns Spark (magical, granted)."


def test_an_epitaph_is_read_out_or_rubbed_out(play):
    play.fell("Ana")
    play(Die("Ana"))
    assert play(Epitaph("Ana", "She sang.")) == "Ana is remembered: “She sang.”"
    assert play(Epitaph("Ana", "")) == "Ana's epitaph is rubbed out."
