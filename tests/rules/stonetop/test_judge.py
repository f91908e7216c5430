import pytest

from deathsdoor.moves import Damage, Defend, Foe, React, Set, Strike, TheHammerAndTheBook
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def judge(play):
    """Gives Ana these moves and 3 Readiness, and brings in an Ogre with 2 armor."""

    def holding(*moves):
        play(Set("Ana", moves=moves))
        play(Foe("Ogre", hp=30, armor="2"))
        play(Defend("Ana"), *STRONG)
        return play

    return holding


def test_a_mighty_rampart_takes_nothing_from_a_blow_of_their_own(judge):
    play = judge("a-mighty-rampart")
    play.fell("Ana", wound="crushed leg")
    play(React("Ana", "a-mighty-rampart"))
    assert (play.state("Ana"), play.wounds("Ana"), play["Ana"].pools["readiness"]) == (("up", 16), {}, 2)


def test_a_mighty_rampart_must_take_anothers_blow_before_stopping_it(judge):
    play = judge("a-mighty-rampart")
    play(Damage("Bram", "9"))
    play.refuses(React("Ana", "a-mighty-rampart", target="Bram"), saying="can't react")
    play(React("Ana", "take", target="Bram"))
    play(React("Ana", "a-mighty-rampart"))
    assert (play["Ana"].hp, play["Bram"].hp, play["Ana"].pools["readiness"]) == (16, 16, 1)


@pytest.mark.parametrize(("onto", "ana", "ogre"), [("", 16, 30), ("none", 16, 30), ("ogre", 16, 23), ("Ana", 7, 30)])
def test_a_mirrorshield_turns_a_magical_blow_onto_another_or_none(judge, onto, ana, ogre):
    play = judge("mirrorshield")
    play(Set("Ana", gear=("shield",)))
    play(Damage("Bram", "9", tags=("magical",)))
    play(React("Ana", "mirrorshield", onto, "Bram"))
    assert (play["Ana"].hp, play["Bram"].hp, play.foes["Ogre"], play["Ana"].pools["readiness"]) == (ana, 16, ogre, 2)


def test_a_mirrorshield_needs_a_shield_a_magical_blow_and_some_other_target(judge):
    play = judge("mirrorshield")
    play(Damage("Ana", "1", tags=("magic",)))
    play.refuses(React("Ana", "mirrorshield"), saying="can't react")
    play(Set("Ana", gear=("shield",)))
    play(Damage("Ana", "3"))
    play.refuses(React("Ana", "mirrorshield"), saying="can't react")
    play(Damage("Ana", "3", tags=("magic",)))
    play.refuses(React("Ana", "mirrorshield", "Ana"), saying="Name another target")
    assert "Mirrorshield: onto Ogre (1 Readiness)" in play.reactions("Ana")


def test_like_a_dog_with_a_bone_adds_1d6_when_invoked(judge):
    play = judge("like-a-dog-with-a-bone")
    play(Strike("Ana", "Ogre"), 5)
    play(Strike("Ana", "Ogre", use=("like-a-dog-with-a-bone",)), 5, 6)
    assert play.foes == {"Ogre": 30 - 3 - 9}


def test_castigate_is_1d4_past_armor_and_never_the_default(judge):
    play = judge("castigate", "dangerous")
    play(Strike("Ana", "Ogre", "castigate"), 3)
    play(Strike("Ana", "Ogre"), 1, 6)
    assert (play.foes, "Castigate" in play.attacks("Ana")) == ({"Ogre": 30 - 3 - 4}, True)


@pytest.mark.parametrize(
    ("pick", "faces", "hp"),
    [("damage", (5, 6), 21), ("ignore-armor", (5,), 25), ("stifle", (5,), 27), ("drive-out", (5,), 27)],
)
def test_the_hammer_and_the_book_deals_damage_with_one_pick(judge, pick, faces, hp):
    play = judge("the-hammer-and-the-book")
    play(Set("Ana", stats={"wis": 2}))
    assert play.roll(TheHammerAndTheBook("Ana", "Ogre"), 4, 4) == (10, "strong")
    assert "exposed" not in play.choose("Ana", pick, faces=faces)
    assert play.foes == {"Ogre": hp}


def test_a_weak_hammer_exposes_them_and_a_miss_deals_nothing(judge):
    play = judge("the-hammer-and-the-book")
    play(TheHammerAndTheBook("Ana", "Ogre"), *MISS)
    assert play.asked("Ana") == []
    play(TheHammerAndTheBook("Ana", "Ogre"), *WEAK)
    assert "Ana is left exposed" in play.choose("Ana", "stifle", faces=(4,))


@pytest.mark.parametrize("foe", ["Wraith", "Jellied horror"])
def test_the_hammer_harms_what_a_spear_cannot_only_when_it_ignores_defenses(play, foe):
    play(Set("Ana", moves=("the-hammer-and-the-book",), weapons=("spear",)))
    play(Foe(foe))
    whole = play.foes[foe]
    for pick, lost in (("stifle", 0), ("ignore-armor", 5)):
        play(TheHammerAndTheBook("Ana", foe), *STRONG)
        play.choose("Ana", pick, faces=(5,))
        assert play.foes == {foe: whole - lost}
