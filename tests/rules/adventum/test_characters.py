import pytest

from deathsdoor.moves import (
    Add,
    Boost,
    Camp,
    Convalesce,
    Damage,
    Heal,
    Learn,
    Night,
    Recover,
    Roll,
    Rule,
    Set,
    Wake,
    Xp,
)


def test_a_new_character_needs_max_hp_and_is_invited_to_write_wishes(play):
    assert play.refuses(Add("Bram"), saying="needs a max HP") is None
    assert play.refuses(Add("Bram", hp=9), saying="needs a max HP") == Add("Bram", max_hp=9)
    assert "no failing" in play.add("Bram", max_hp=9, stats={"strong": -7})
    assert play["Bram"].stats == dict.fromkeys(play["Ana"].stats, 0) | {"strong": -7}
    assert (play["Bram"].hp, play["Bram"].xp, play["Bram"].xp_cap) == (9, 0, 200)


def test_xp_stops_at_the_cap(play):
    play(Xp("Ana", 199))
    assert "cap" not in play(Xp("Ana", 1))
    assert play(Xp("Ana", 5)) == "Ana earns no XP. The cap of 200 stops the other 5."


def test_a_skill_is_learned_once_and_can_be_dropped(play):
    assert play(Learn("Ana", "Spark", magical=True, on_death=True)) == "Ana learns Spark (magical, activates on death)."
    play.refuses(Learn("Ana", "spark"), saying="already knows")
    play.refuses(Learn("Ana", "None"), saying="how a player passes")
    play(Set("Ana", drop=("spark",)))
    assert play["Ana"].skills == ()


@pytest.mark.parametrize(("damage", "hp"), [("1", 16), ("2", 16), ("3", 15), ("17", 1)])
def test_armor_comes_off_damage_down_to_0(play, damage, hp):
    play(Set("Ana", armor=2))
    play(Damage("Ana", damage))
    assert play.state("Ana") == ("up", hp)


def test_every_blow_is_lethal_and_may_leave_a_wound(play):
    play.refuses(Damage("Ana", "3 (nonlethal)"), saying="every blow is lethal")
    play.refuses(Damage("Ana", "3", nonlethal=True), saying="no use for “nonlethal”")
    play(Damage("Ana", "16", wound="gash"))
    assert (play.state("Ana"), play.wounds("Ana")) == (("dying", 0), {"gash": "open"})


def test_healing_stops_at_max(play):
    play(Damage("Ana", "3"))
    play(Heal("Ana", "d8"), 8)
    assert play["Ana"].hp == 16


@pytest.mark.parametrize(
    ("rest", "name"), [(Recover(("Ana",)), "Recover"), (Camp(), "Make Camp"), (Convalesce(), "Convalesce")]
)
def test_the_rests_of_stonetop_are_refused_by_name_and_point_to_heal(play, rest, name):
    assert isinstance(play.refuses(rest, saying=name), Heal)


def test_there_is_no_boost(play):
    play.refuses(Boost("Ana"), saying="no “boost” move")


def test_house_rules_have_defaults_and_take_only_their_own_values(play):
    assert play.campaign.show().house_rules == {
        "foe-stats": "hidden",
        "without-leverage": "lost",
        "unlucky-number": "1",
        "hp-after-lie": "keep",
    }
    assert play(Rule("unlucky number", "20")) == "House rule unlucky-number: 1 → 20."
    play.refuses(Rule("unlucky-number", "21"), saying="isn't a value")
    play.refuses(Rule("hp-after-lie"), saying="Give a value of hp-after-lie. Pick from: keep, one.")
    play.refuses(Rule("half-hp", "up"), saying="isn't a house rule of Adventum")


def test_the_recap_keeps_bargains_in_sight(play):
    play.door("Ana", 10)
    play.choose("Ana", "reverent-promise")
    assert play(Night()).splitlines()[1:] == [
        "Last time, Ana stood at Death's Door, and bargained for more time.",
        "Ana is at 1 of 16 HP and bound by Reverent Promise.",
    ]


@pytest.mark.parametrize(
    "move", [Learn("Ana", "Spark"), Xp("Ana", 1), Damage("Ana", "1"), Roll("Ana", "holy")], ids=repr
)
def test_the_dead_are_out_of_play(play, move):
    play(Set("Ana", condition="dead"))
    play.refuses(move, saying="Ana is dead")


@pytest.mark.parametrize(("hp", "healed"), [(0, ("up", 2)), (3, ("out", 5))])
def test_healing_brings_round_someone_who_is_out_only_from_0_hp(play, hp, healed):
    assert "condition up → out" in play(Set("Ana", hp=hp, condition="out"))
    play(Heal("Ana", "2"))
    assert play.state("Ana") == healed


def test_only_someone_who_is_out_can_be_woken(play):
    play.fell("Ana")
    play.refuses(Wake("Ana"), saying="only someone who is out")


def test_a_blow_that_does_no_damage_fells_nobody_even_at_0_hp(play):
    play(Set("Ana", hp=0, armor=2))
    play(Damage("Ana", "2"))
    assert play.state("Ana") == ("up", 0)
