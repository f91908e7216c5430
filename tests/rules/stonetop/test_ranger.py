import pytest

from deathsdoor import Refused
from deathsdoor.moves import CallTheShot, Camp, Convalesce, Debility, Foe, LetFly, Scene, Set, Strike, Use
from tests.rules.sitting import MISS, STRONG, WEAK

BLOT = ("blot-out-the-sun",)


@pytest.fixture
def ranger(play):
    """Gives Ana these moves, a bow and a knife, and brings in a large Ogre with 2 armor."""

    def holding(*moves):
        play(Set("Ana", moves=moves, weapons=("bow", "knife")))
        play(Foe("Ogre", hp=30, armor="2", tags=("large",)))
        return play

    return holding


@pytest.mark.parametrize(("more", "bonus"), [((), 2), (("giant-slayer",), 4)])
def test_a_big_game_hunter_adds_only_against_the_large_and_when_invoked(ranger, more, bonus):
    play = ranger("big-game-hunter", *more)
    play(Foe("Rat", hp=30))
    play(Strike("Ana", "Ogre", also=("Rat",), use=("big-game-hunter",)), 5, 5)
    play(Strike("Ana", "Ogre"), 2)
    assert play.foes == {"Ogre": 27 - bonus, "Rat": 25}


def test_a_predator_adds_a_d4(ranger):
    play = ranger("predator")
    play(LetFly("Ana", "Ogre", use=("predator",)), *STRONG, 5, 4)
    assert play.foes == {"Ogre": 23}


@pytest.mark.parametrize(
    ("roll", "picks", "faces", "left"),
    [
        (STRONG, ("ignore-armor", "hinder"), (5,), 25),
        (STRONG, ("damage", "trip"), (5, 4), 23),
        (STRONG, ("trip", "no-harm"), (), 30),
        (WEAK, ("hinder",), (5,), 27),
    ],
)
def test_a_called_shot_deals_damage_with_its_picks(ranger, roll, picks, faces, left):
    play = ranger("call-the-shot")
    play(CallTheShot("Ana", "Ogre"), *roll)
    play.choose("Ana", *picks, faces=faces)
    assert play.foes == {"Ogre": left}


def test_a_called_shot_ignores_armor_or_adds_a_d4_but_not_both(ranger):
    play = ranger("call-the-shot")
    play(CallTheShot("Ana", "Ogre"), *STRONG)
    with pytest.raises(Refused, match="the same pick"):
        play.choose("Ana", "ignore-armor", "damage")


def test_blotting_out_the_sun_marks_ammo_even_on_a_miss_and_gives_advantage(ranger):
    play = ranger(*BLOT)
    play(LetFly("Ana", "Ogre", use=BLOT), *MISS)
    assert play["Ana"].ammo == {"bow": "low ammo"}
    play(LetFly("Ana", "Ogre", use=BLOT), *STRONG, 1, 6)
    assert (play["Ana"].ammo, play.foes) == ({"bow": "all out"}, {"Ogre": 26})


def test_blotting_out_the_sun_takes_several_targets_in_place_of_advantage(ranger):
    play = ranger(*BLOT)
    play(Foe("Rat", hp=9))
    play.refuses(LetFly("Ana", "Ogre", weapon="crossbow", use=BLOT), saying="needs a bow")
    play(LetFly("Ana", "Ogre", easy=True, also=("Rat",), use=BLOT), 6, 3)
    assert (play["Ana"].ammo, play.foes) == ({"bow": "low ammo"}, {"Ogre": 26, "Rat": 6})


def test_walk_it_off_takes_the_place_of_a_debility_just_marked(ranger):
    play = ranger("walk-it-off")
    play(Debility("Ana", "dazed"))
    play.follow("Mark Walk It Off, not dazed")
    play(Debility("Ana", "weakened"))
    assert (play["Ana"].debilities, play.offered) == (("weakened",), {})


def test_walk_it_off_is_no_cure_for_an_old_debility(ranger):
    play = ranger("walk-it-off")
    play(Debility("Ana", "dazed"))
    play(Scene())
    play.refuses(Use("Ana", "walk-it-off"), saying="has no new one")


def test_walk_it_off_is_cleared_like_a_debility(ranger):
    play = ranger("walk-it-off")
    instead = Debility("Ana", "dazed", use=("walk-it-off",))
    play(instead)
    play(Set("Ana", hp=1))
    play(Camp())
    assert play.options("Ana") == ["hp", "walk-it-off"]
    play.choose("Ana", "walk-it-off")
    for clearing in (Convalesce(), Debility("Ana", "walk it off", clear=True)):
        play(instead)
        play.refuses(instead, saying="marked already")
        play(clearing)
    assert "It is clear." in play.cards("Ana")["Walk It Off"].text


def test_the_beast_bonded_give_their_companion_what_they_lose(ranger):
    play = ranger("beast-bonded")
    play.refuses(Use("Ana", "beast-bonded"), saying="has no companion")
    play.add("Porter", follower_of="Ana")
    play.add("Wolf", max_hp=10, hp=2, follower_of="Ana", moves=("loyal-to-the-end",))
    play(Use("Ana", "beast-bonded"), 5)
    assert (play["Ana"].hp, play["Wolf"].hp) == (11, 7)


def test_a_beast_of_legend_gains_4_hp_and_1_armor(ranger):
    play = ranger("beast-of-legend")
    play.add("Wolf", max_hp=10, follower_of="Ana")
    play(Use("Ana", "beast-of-legend"))
    play.choose("Ana", "hardy")
    assert (play["Wolf"].hp, play["Wolf"].max_hp, play["Wolf"].armor) == (14, 14, 1)
