import pytest

from deathsdoor.moves import Die, Door, Foe, Force, Hurl, LashOut, Pin, Pool, Roll, Set, Strike, Torment, Use
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def risen(play):
    """Makes Ana a Ghost or a Thrall with 8 HP and 3 Fury or Favor, and brings in an Ogre with 2 armor."""

    def as_a(kind, marked):
        play.rise("Ana", kind, marked)
        play(Set("Ana", hp=8))
        if kind == "thrall" or marked == "poltergeist":
            play(Pool("Ana", "favor" if kind == "thrall" else "fury", set=3))
        play(Foe("Ogre", hp=30, armor="2"))
        return play

    return as_a


@pytest.mark.parametrize(("weapon", "left"), [("", 25), ("touch", 25), ("staff", 25)])
def test_a_ghosts_touch_and_its_weapons_ignore_armor(risen, weapon, left):
    play = risen("ghost", "specter")
    play(Strike("Ana", "Ogre", weapon), 5)
    assert play.foes == {"Ogre": left}


def test_a_bodysnatchers_weapon_is_solid(risen):
    play = risen("ghost", "bodysnatcher")
    play(Strike("Ana", "Ogre", "staff"), 5)
    assert play.foes == {"Ogre": 27}


def test_it_is_the_host_who_picks_on_a_weak_hit(risen):
    play = risen("ghost", "bodysnatcher")
    play(Force("Ana"), *WEAK)
    assert [pending.gm for pending in play.view.find("Ana").pending] == [True]


@pytest.mark.parametrize(("mark", "tag"), [("speak-truth", "secret"), ("death-mask", "stood-fast")])
def test_a_secret_or_dread_gives_advantage_on_the_roll_that_uses_it(risen, mark, tag):
    play = risen("thrall", mark)
    assert play.roll(Roll("Ana", "cha", tags=(tag,)), 1, 4, 6) == (10, "strong")
    assert play.roll(Roll("Ana", "cha"), 1, 4) == (5, "miss")


def test_a_thrall_who_is_killed_outright_still_has_dark_succor(risen):
    play = risen("thrall", "ravenous")
    play.fell("Ana")
    assert play.refuses(Die("Ana"), saying="Dark Succor") == Door("Ana")


@pytest.mark.parametrize(("pick", "faces", "hp"), [("resist", (), 8), ("force", (2, 3), 3)])
def test_a_host_forced_on_a_weak_hit_resists_for_good_or_costs_2d4(risen, pick, faces, hp):
    play = risen("ghost", "bodysnatcher")
    play(Set("Ana", stats={"cha": 1}))
    play(Force("Ana"), 3, 3)
    play.choose("Ana", pick, faces=faces)
    assert play["Ana"].hp == hp


@pytest.mark.parametrize(("faces", "asked"), [(STRONG, []), (MISS, ["consequence"])])
def test_only_a_miss_at_forcing_a_host_brings_a_consequence(risen, faces, asked):
    play = risen("ghost", "bodysnatcher")
    play(Force("Ana"), *faces)
    assert play.asked("Ana") == asked


@pytest.mark.parametrize(("faces", "left", "hp"), [((4, 5, 5), 27, 8), ((3, 3, 5, 4), 27, 4), ((2, 3), 30, 8)])
def test_a_poltergeist_hurls_for_1_fury_at_dex(risen, faces, left, hp):
    play = risen("ghost", "poltergeist")
    play(Set("Ana", stats={"dex": 1}))
    play(Hurl("Ana", "Ogre"), *faces)
    assert (play.foes["Ogre"], play["Ana"].hp, play["Ana"].insert.fury) == (left, hp, 2)


def test_a_pin_is_int_and_costs_1_hp_at_each_struggle(risen):
    play = risen("ghost", "poltergeist")
    play(Set("Ana", stats={"int": 1}))
    play(Pin("Ana", "Ogre"), 3, 3, 2)
    play.button("Ana", "Pinning a foe", "It struggles (1 HP)")
    play.button("Ana", "Pinning a foe", "Let go")
    assert (play["Ana"].hp, play["Ana"].insert.fury, "Pinning a foe" in play.cards("Ana")) == (5, 2, False)


@pytest.mark.parametrize(
    ("favor", "faces", "left", "rage"), [(3, (3, 4, 8, 7), 17, False), (1, (3, 3, 1, 2), 29, True)]
)
def test_red_wrath_rolls_the_favor_spent_and_deals_2d8(risen, favor, faces, left, rage):
    play = risen("thrall", "red-wrath")
    assert ("rage" in play(LashOut("Ana", "Ogre", favor=favor), *faces)) == rage
    assert (play.foes["Ogre"], play["Ana"].insert.favor) == (left, 3 - favor)
    assert f"+{favor} Favor" in play.story
    play.refuses(LashOut("Ana", "Ogre", favor=3), saying="can't spend 3" if favor < 3 else "has no Favor")


@pytest.mark.parametrize(("faces", "left"), [((4, 4, 4, 3), 25), ((*WEAK, 6), 24), ((1, 1), 30)])
def test_torment_is_2d4_or_on_a_weak_hit_a_d6_that_ignores_armor(risen, faces, left):
    play = risen("thrall", "torments-blessing")
    play(Torment("Ana", "Ogre", favor=2), *faces)
    assert play.foes == {"Ogre": left}


def test_a_child_of_the_deeps_calls_tentacles_as_followers(risen):
    play = risen("thrall", "child-of-the-deeps")
    play(Use("Ana", "child-of-the-deeps"))
    play(Use("Ana", "child-of-the-deeps"))
    assert "grabby" in play(Strike("Tentacle 2", "Ogre"), 10)
    assert (play["Tentacle"].hp, play["Tentacle"].follower_of, play["Ana"].insert.favor) == (6, "Ana", 1)


def test_the_ravenous_grow_a_maw_that_pierces(risen):
    play = risen("thrall", "ravenous")
    play.refuses(Strike("Ana", "Ogre", "maw"), saying="No weapon matches")
    play.button("Ana", "Ravenous", "Grow a maw (1 Favor)")
    play(Strike("Ana", "Ogre", "maw"), 5)
    assert (play.foes["Ogre"], play["Ana"].insert.favor) == (25, 2)


@pytest.mark.parametrize(
    ("mark", "card", "label"),
    [
        ("quicksilver-dreams", "Quicksilver Dreams", "Deceive their senses"),
        ("shadows-cold-embrace", "Shadow's Cold Embrace", "Leave no trace"),
        ("death-mask", "Death Mask", "Spread dread"),
        ("speak-truth", "Speak Truth, Whisper Secrets", "Read a secret"),
        ("ravenous", "Ravenous", "Make a thing coveted"),
    ],
)
def test_a_marks_power_is_a_button_for_as_long_as_there_is_favor(risen, mark, card, label):
    play = risen("thrall", mark)
    for _ in range(3):
        play.button("Ana", card, f"{label} (1 Favor)")
    assert [offer for offer in play.cards("Ana")[card].offers if "Favor" in offer.label] == []
