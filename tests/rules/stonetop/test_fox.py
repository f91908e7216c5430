import pytest

from deathsdoor.moves import Ambush, Boost, Clash, Damage, Defend, Foe, React, Set, Strike
from tests.rules.sitting import MISS, STRONG, WEAK


@pytest.fixture
def fox(play):
    """Gives Ana these moves, +2 DEX, a d8 and a knife, and brings in an Ogre."""

    def holding(*moves):
        play(Set("Ana", moves=moves, stats={"dex": 2}, damage="d8", weapons=("knife", "staff")))
        play(Foe("Ogre", hp=30, attacks=("club 9",)))
        return play

    return holding


def test_skill_at_arms_makes_a_clash_dex_only_when_it_is_invoked(fox):
    play = fox("skill-at-arms")
    assert play.roll(Clash("Ana", "Ogre"), 2, 2) == (4, "miss")
    assert play.roll(Clash("Ana", "Ogre", use=("skill-at-arms",)), 2, 2) == (6, "miss")
    play.refuses(Strike("Ana", "Ogre", use=("skill-at-arms",)), saying="goes with “Clash”")


@pytest.mark.parametrize(
    ("use", "faces", "asked"),
    [(("skill",), (5, 5), []), (("skill",), (4, 5), ["enemy-attack"]), ((), (6, 6), ["enemy-attack"])],
)
def test_a_battle_dancer_strikes_hard_unanswered_on_a_12_with_dex(fox, use, faces, asked):
    play = fox("skill-at-arms", "battle-dancer")
    play(Clash("Ana", "Ogre", use=use), *faces)
    play.choose("Ana", "strike-hard", faces=(3, 4))
    assert (play.foes, play.asked("Ana")) == ({"Ogre": 23}, asked)


def test_a_boost_to_12_counts_for_a_battle_dancer(fox):
    play = fox("skill-at-arms", "battle-dancer")
    play(Clash("Ana", "Ogre", use=("skill",)), 4, 5)
    assert "Battle Dancer" in play(Boost("Ana"))


@pytest.mark.parametrize(("faces", "picks"), [((4, 4), [2]), ((2, 3), [1]), ((2, 2), [])])
def test_an_ambush_is_dex_with_2_picks_or_1(fox, faces, picks):
    play = fox("ambush")
    play(Ambush("Ana", "Ogre"), *faces)
    assert ([choice.pick for choice in play.campaign.choices("Ana")], play.foes) == (picks, {"Ogre": 30})


def test_an_ambush_deals_damage_with_its_picks_and_any_offered_move(fox):
    play = fox("ambush", "payback")
    play(Ambush("Ana", "Ogre", use=("payback",)), *STRONG)
    assert "keeps Ogre from making a sound" in play.choose("Ana", "damage", "silence", faces=(5, 3, 1))
    assert (play.foes, play.asked("Ana")) == ({"Ogre": 21}, [])


def test_an_ambushs_opening_is_advantage_for_whoever_takes_it(fox):
    play = fox("ambush")
    play(Ambush("Ana", "Ogre"), *WEAK)
    play.choose("Ana", "advantage", faces=(5,))
    play.choose("Ana", "bram")
    assert (play["Ana"].held, play["Bram"].held) == ((), ("advantage",))


def test_only_someone_with_ambush_can(fox):
    fox().refuses(Ambush("Ana", "Ogre"), *MISS, saying="doesn't have Ambush")


@pytest.mark.parametrize(("weapon", "faces", "hp"), [("knife", (2, 7), 23), ("staff", (2,), 28)])
def test_a_cheap_shot_needs_an_ambush_with_a_hand_weapon(fox, weapon, faces, hp):
    play = fox("ambush", "cheap-shot")
    play(Ambush("Ana", "Ogre", weapon), *WEAK)
    play.choose("Ana", "slip-away", faces=faces)
    play(Strike("Ana", "Ogre"), 1)
    assert play.foes == {"Ogre": hp - 1}


def test_parry_and_riposte_halves_and_strikes_back_for_1_readiness_and_uses_up_both(fox):
    play = fox("parry-and-riposte")
    play(Defend("Ana"), *STRONG)
    play(Strike("Ogre", "Bram"))
    play(React("Ana", "parry-and-riposte", target="Bram"), 7, 3)
    assert (play["Bram"].hp, play.foes, play["Ana"].pools["readiness"]) == (11, {"Ogre": 27}, 2)
    play.refuses(React("Ana", "halve", target="Bram"), saying="already")
    play.refuses(React("Ana", "strike-back", target="Bram"), saying="already")


def test_a_riposte_needs_an_attacker_and_a_blow_that_is_not_halved_yet(fox):
    play = fox("parry-and-riposte")
    play(Defend("Ana"), *STRONG)
    play(Damage("Ana", "2"))
    play.refuses(React("Ana", "parry"), saying="can't react")
    play(Strike("Ogre", "Ana"))
    play(React("Ana", "halve"))
    assert not any("Parry" in label for label in play.reactions("Ana"))


def test_second_intent_adds_one_of_ambushs_picks_to_a_riposte(fox):
    play = fox("parry-and-riposte", "second-intent")
    play(Defend("Ana"), *STRONG)
    play(Strike("Ogre", "Ana"))
    play.refuses(React("Ana", "parry"), saying="damage, silence, slip-away, advantage")
    play(React("Ana", "parry", "damage"), 7, 3, 4)
    assert (play["Ana"].hp, play.foes) == (11, {"Ogre": 23})
    play(Strike("Ogre", "Ana"))
    play(React("Ana", "parry", "advantage"), 1, 1)
    assert play.asked("Ana") == ["opening"]


def test_an_ambush_with_no_roll_is_still_a_cheap_shot(play):
    play(Set("Ana", moves=("ambush", "cheap-shot"), weapons=("knife",)))
    play(Foe("Sentry", hp=9))
    play(Ambush("Ana", "Sentry", easy=True), 1, 6)
    assert play.foes == {"Sentry": 3}
