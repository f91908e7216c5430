"""The worked examples of Book I, Player Moves, that have numbers. Each docstring cites its heading."""

from deathsdoor.moves import Add, Clash, Defend, Foe, LetFly, React, Spend, Strike


def crew(play, count):
    play(Add("Crew", max_hp=6, follower_of="Ana", count=count, weapons=("bow",)))


def test_two_followers_who_shoot_with_their_leader_aid_her_and_share_the_risk(play):
    """Aid."""
    play(Add("Cai", "marshal", weapons=("bow",)))
    crew(play, 2)
    play(Foe("Lizard", hp=12, attacks=("crest d8+2 (forceful)", "claws d8+2 (messy, 1 piercing)")))
    assert play.roll(LetFly("Cai", "Lizard", joined_by=("Crew",)), 1, 3, 3) == (6, "miss")
    play(Strike("Cai", "Lizard", joined_by=("Crew",)), 4)
    play(Strike("Lizard", "Cai", "crest"), 3)
    play(Strike("Lizard", "Crew 2", "claws"), 1)
    assert (play.foes, play["Cai"].hp, play["Crew 2"].hp) == ({"Lizard": 6}, 15, 3)


def test_a_strong_clash_can_avoid_the_foe_and_still_not_get_through_its_armor(play):
    """Clash."""
    play(Foe("Spider", hp=8, armor="2", attacks=("bite d8",)))
    assert play.roll(Clash("Ana", "Spider"), 5, 6) == (11, "strong")
    play.choose("Ana", "avoid", faces=(2,))
    assert (play.foes, play.asked("Ana")) == ({"Spider": 8}, [])


def test_striking_hard_adds_a_d6_and_the_foe_attacks_even_as_it_falls(play):
    """Clash."""
    play(Add("Cai", "marshal", weapons=("knife",)))
    play(Foe("Crinwin"))
    play(Clash("Cai", "Crinwin"), 6, 6)
    assert "struck for 7" in play.choose("Cai", "strike-hard", faces=(4, 3))
    play.choose("Cai", "claws", faces=(6,))
    assert (play.foes, play["Cai"].hp) == ({"Crinwin": 0}, 14)


def test_a_defender_sees_the_damage_and_then_takes_it_with_its_poison(play):
    """Defend."""
    play(Foe("Spider", hp=8, attacks=("bite d8 plus venom",)))
    play(Defend("Ana"), 4, 4)
    play(Strike("Spider", "Bram"), 5)
    play(React("Ana", "take", target="Bram"))
    assert (play["Ana"].hp, list(play.wounds("Ana"))) == (11, ["venom"])
    assert (play["Bram"].hp, play.wounds("Bram")) == (16, {})


def test_a_weak_defend_holds_enough_to_draw_a_foes_attention_once(play):
    """Defend."""
    assert "holds 1 Readiness" in play(Defend("Ana"), 3, 4)
    play(Spend("Ana", "readiness", on="drawing its attention"))
    play.refuses(Spend("Ana", "readiness"), saying="Readiness")


def test_a_shield_bearer_keeps_readiness_through_a_clash_then_halves_and_strikes_back(play):
    """Defend."""
    play.add("Cai", armor=1, gear=("shield",))
    play(Foe("Crinwin", 2))
    assert "holds 4 Readiness" in play(Defend("Cai"), 5, 5)
    play(Clash("Cai", "Crinwin 1", also=("Crinwin 2",)), 2, 2)
    play.choose("Cai", "claws", faces=(4,))
    play(React("Cai", "halve"))
    play(React("Cai", "strike-back"), 6, 3)
    assert (play["Cai"].hp, play["Cai"].pools["readiness"]) == (14, 2)
    assert play.foes == {"Crinwin 1": 1, "Crinwin 2": 3}


def test_a_clear_shot_for_little_damage_is_a_scratch(play):
    """Let Fly."""
    play(Foe("Lizard", hp=6, armor="1"))
    play(LetFly("Ana", "Lizard", weapon="bow"), 5, 5, 2)
    assert play.foes == {"Lizard": 5}


def test_a_thrown_spear_has_no_ammo_to_use_up_so_the_shot_is_rushed(play):
    """Let Fly."""
    play(Foe("Spider", hp=8, armor="2"))
    play(LetFly("Ana", "Spider", weapon="spear"), 3, 4)
    assert play.options("Ana") == ["wait", "move", "rush"]
    play.choose("Ana", "rush", faces=(4,))
    assert play.foes == {"Spider": 6}


def test_a_shot_that_waited_for_its_opening_is_not_rolled_again(play):
    """Let Fly."""
    play(Foe("Shade", hp=8))
    play(LetFly("Ana", "Shade"), 4, 4)
    play.choose("Ana", "wait")
    play.choose("Ana", "now", faces=(3,))
    assert play.foes == {"Shade": 5}


def test_six_who_shoot_at_three_roll_damage_for_each_with_one_more(play):
    """Let Fly."""
    crew(play, 6)
    play(Foe("Crinwin", 3))
    play(LetFly("Crew", "Crinwin 1", easy=True, also=("Crinwin 2", "Crinwin 3")), 1, 2, 3)
    assert play.foes == {"Crinwin 1": 2, "Crinwin 2": 1, "Crinwin 3": 0}


def test_advantage_on_damage_is_for_the_main_die_and_striking_hard_comes_after(play):
    """Advantage/Disadvantage."""
    play(Add("Cai", "heavy", moves=("dangerous",)))
    play(Foe("Ogre", hp=30))
    play(Clash("Cai", "Ogre"), 5, 5)
    play.choose("Cai", "strike-hard", faces=(2, 9, 1))
    assert play.foes == {"Ogre": 20}
