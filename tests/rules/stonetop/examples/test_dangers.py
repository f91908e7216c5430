"""The worked examples of Book I, Dangers, that have numbers. Each docstring cites its heading."""

from deathsdoor.moves import Add, Boost, Choose, Clash, Damage, Fell, Foe, LetFly, Roll, Strike


def test_a_long_fall_and_a_poisoned_thorn_ignore_armor(play):
    """Preparing hazards: As a detailed description."""
    play.add("Cai", armor=2)
    play(Damage("Cai", "1d10+2 (ignores armor, forceful)"), 5)
    play(Damage("Cai", "d10 damage, ignores armor"), 4)
    assert play["Cai"].hp == 5


def test_a_failing_roof_hurts_one_then_everyone_and_then_fells_outright(play):
    """Preparing hazards: As an impending doom."""
    play(Damage("Ana", "1d6+1 (forceful)"), 2)
    play(Damage("Ana", "1d8+3 (area, forceful)", also=("Bram",)), 1, 8)
    assert (play["Ana"].hp, play["Bram"].hp) == (9, 5)
    play(Fell("Ana"))
    assert play.state("Ana") == ("dying", 0)


def test_a_hazards_own_move_deals_damage_and_its_miss_is_deaths_door(play):
    """Preparing hazards: As a combination."""
    play(Damage("Ana", "1d10+3 (ignores armor, forceful)"), 4)
    assert (play["Ana"].hp, play.roll(Roll("Ana", "con"), 3, 3)) == (9, (6, "miss"))
    play(Fell("Ana"))
    assert play.state("Ana") == ("dying", 0)


def test_a_fae_guardian_has_less_armor_against_iron_and_strikes_with_disadvantage(play):
    """Monsters: 4. Hit points, 5. Armor and 6. Damage."""
    blows = "limbs d6+3 w/disadvantage (close, reach, forceful)"
    play(Foe("Warden", hp=14, armor="5 (resilience, skill), 2 vs. iron (hide, skill)", attacks=(blows,)))
    play(Strike("Ana", "Warden", "staff"), 6)
    play(Strike("Ana", "Warden", "spear"), 6)
    play(Strike("Warden", "Ana"), 6, 2)
    assert (play.foes, play["Ana"].hp) == ({"Warden": 9}, 11)


def test_a_miss_that_is_made_a_weak_hit_trades_blows(play):
    """The flow of battle."""
    play(Add("Cai", "would-be-hero", moves=("impetuous-youth",), weapons=("dagger",)))
    play(Foe("Robber", hp=6, attacks=("grapple d8",)))
    assert play.roll(Clash("Cai", "Robber"), 2, 2) == (4, "miss")
    play(Boost("Cai", use="impetuous-youth"), 3)
    play(Choose("Cai", ("grapple",), choice="enemy-attack"), 5)
    assert (play.foes, play["Cai"].hp) == ({"Robber": 3}, 11)


def test_a_foes_attack_need_not_be_damage(play):
    """The flow of battle."""
    play(Foe("Robber", hp=6, attacks=("knife d8",)))
    play(Clash("Ana", "Robber"), 4, 4, 1)
    play.choose("Ana", "story", text="he seizes the stick")
    play(Clash("Bram", "Robber"), 6, 6)
    play.choose("Bram", "avoid", faces=(1,))
    assert (play.foes, play["Ana"].hp, play["Bram"].hp) == ({"Robber": 4}, 16, 16)


def test_a_knife_passes_through_a_shade_that_a_silver_dagger_hurts(play):
    """Foes they can't hurt."""
    play(Foe("Shade", block="Shade\nHP 9; Armor 0\nDamage chill d6\nSpecial qualities harmed only by silver"))
    play(Strike("Ana", "Shade", "knife"), 6)
    play(Clash("Bram", "Shade", "silver-alloy dagger"), 4, 4, 5)
    assert play.foes == {"Shade": 4}


def test_two_horses_and_their_riders_roll_one_horses_damage_with_three_more_and_all_their_tags(play):
    """Multiple combatants."""
    play.add("Cai", armor=2)
    play(Foe("Pony", 2, hp=10, attacks=("hooves d6+2 (forceful)",)))
    play(Foe("Rider", 2, hp=6, attacks=("lance d8 (1 piercing)",)))
    play(Clash("Cai", "Rider 1", also=("Rider 2", "Pony 1", "Pony 2")), 1, 1)
    play.choose("Cai", "hooves", faces=(3,))
    assert play["Cai"].hp == 16 - (3 + 5 - 1)


def test_a_leader_and_two_of_her_crew_take_on_four_with_a_die_each_way_for_each(play):
    """Multiple combatants."""
    play(Add("Cai", "marshal", weapons=("hatchet",)))
    play(Add("Crew", max_hp=6, follower_of="Cai", count=6, weapons=("bow", "hatchet")))
    play(Foe("Crinwin", 4))
    rest = ("Crinwin 2", "Crinwin 3", "Crinwin 4")
    play(Clash("Cai", "Crinwin 1", also=rest, joined_by=("Crew",), attackers=3), 4, 4, 7, 2, 4, 3)
    assert list(play.foes.values()) == [0, 2, 0, 1]
    assert (play.story.count("d8 rolled"), play.story.count("d6 rolled")) == (2, 2)
    play(Choose("Cai", ("claws",), on=("Cai", "Crew 1", "Crew 2")), 4, 1, 5)
    assert [play[name].hp for name in ("Cai", "Crew 1", "Crew 2", "Crew 3")] == [16, 5, 1, 6]


def test_a_horde_loses_its_edge_over_a_crew_as_it_falls_and_is_drawn_off(play):
    """Abstracting groups."""
    play(Add("Crew", max_hp=8, armor=1, follower_of="Ana", count=6, weapons=("bow",)))
    play(Foe("Crinwin", 20, as_one=True))
    assert "+2 for outnumbering" in play(Strike("Crinwin", "Crew 1"), 1)
    assert "7 fall, leaving 13" in play(LetFly("Crew", "Crinwin", easy=True), 4)
    assert play.foes == {"Crinwin": 2}
    assert "+1 for outnumbering" in play(Strike("Crinwin", "Crew 2"), 1)
    for _ in range(5):
        play(Strike("Ana", "Crinwin"), 1)
    assert "leaving 8" in play.story
    play(Strike("Crinwin", "Crew 3"), 1)
    assert [play[f"Crew {n}"].hp for n in (1, 2, 3)] == [6, 7, 8]
