"""The books' creatures in a fight: what their qualities make of a blow, and what their attacks are made of."""

from fractions import Fraction

import pytest

from deathsdoor import odds
from deathsdoor.core.attack import Attack
from deathsdoor.core.blow_kinds import is_any, kinds_of
from deathsdoor.games.common import moves as common_moves
from deathsdoor.games.stonetop.fights import bestiary
from deathsdoor.moves import Clash, Damage, Foe, Heal, Set, Strike, Undo
from deathsdoor.presenters.blows import aim
from deathsdoor.reading.attack_tags import with_tags
from tests.rules.sitting import STRONG


def taken(play, creature, weapon, *faces):
    """The HP that a creature loses to one of Ana's blows."""
    play(Set("Ana", weapons=(weapon,), damage="d10"))
    play(Foe(creature))
    before = play.foes[creature]
    play(Strike("Ana", creature), *faces)
    return before - play.foes[creature]


def tags_offered(play, move):
    return [switch.value for switch in aim(play.view, move, "foe", typed=False).switches if switch.field == "tags"]


@pytest.mark.parametrize(
    ("creature", "weapon", "faces", "lost"),
    [
        ("Bhoka", "bronze sword (close)", (5, 3), 7),
        ("Bhoka", "iron sword (close)", (5,), 4),
        ("Fire drake", "torch (hand, fire)", (8,), 0),
        ("Thunder drake", "rod (near, lightning)", (8,), 0),
        ("Beznpol", "flask (thrown, acid)", (8,), 0),
        ("Jellied horror", "spear", (8,), 0),
        ("Jellied horror", "battleaxe", (8,), 3),
        ("Jellied horror", "mace", (8,), 7),
        ("Morgais", "battleaxe", (8,), 0),
        ("Morgais", "bronze battleaxe", (8,), 7),
        ("Water vortex", "staff", (8,), 0),
        ("Water vortex", "maul", (8,), 6),
    ],
)
def test_a_creatures_qualities_change_the_blows_that_they_name(play, creature, weapon, faces, lost):
    assert taken(play, creature, weapon, *faces) == lost


@pytest.mark.parametrize(
    ("creature", "faces", "lost"),
    [("Thornthumb", (5, 2), 7), ("Hollow Fae", (5,), 4), ("Wraith", (5,), 4), ("Voidblight", (5,), 4)],
)
def test_black_iron_festers_in_the_living_fae_and_harms_a_spirits_form(play, creature, faces, lost):
    """Fae: Iron; Primordial Powers: Black iron."""
    assert taken(play, creature, "black iron maul (close, forceful)", *faces) == lost


def test_black_iron_still_cannot_stab_what_stabbing_cannot_harm(play):
    assert taken(play, "Glasbren", "black iron spear (close)", 8) == 0


def test_a_quality_with_no_number_is_told_to_the_gm_alone(play):
    assert taken(play, "The Crombil", "battleaxe", 8) == 5
    assert "few weapons" in "\n".join(line.text for line in play.lines)
    assert "few weapons" not in play.aloud


@pytest.mark.parametrize(
    ("creature", "attack", "lost"),
    [("Draventao", "fire", 7), ("Thunder drake", "lightning", 7), ("The Gliomor", "goo", 2)],
)
def test_an_attack_among_a_creatures_moves_can_be_made(play, creature, attack, lost):
    play(Set("Ana", armor=2))
    play(Foe(creature))
    play(Strike(creature, "Ana", weapon=attack), 4)
    assert play["Ana"].hp == 16 - lost


@pytest.mark.parametrize(
    ("creature", "attack", "lost"), [("Fire drake", "blood", 2), ("Ice drake", "mist", 2), ("Fire drake", "bite", 4)]
)
def test_fire_within_counts_against_a_drakes_fire_or_cold(play, creature, attack, lost):
    play.add("Elin", playbook="lightbearer", moves=("fire-within",))
    play(Foe(creature))
    play(Strike(creature, "Elin", weapon=attack), 4)
    assert play["Elin"].hp == 16 - lost


@pytest.mark.parametrize("element", ["Earth", "Fire", "Lightning", "Water", "Wind"])
def test_a_vortex_grows_and_shrinks_with_its_hp(play, element):
    """Tempest Lords: Elemental vortex."""

    def numbers():
        (foe,) = play.campaign.show().foes
        return foe.armor - (element == "Earth"), foe.attacks[0].dice, {"tiny", "small", "large", "huge"} & {*foe.tags}

    play(Foe(f"{element} vortex"))
    assert numbers() == (2, "d10", set())
    play(Damage(element, "13", tags=("magic",), ignores_armor=True))
    assert numbers() == (1, "d8-2", {"tiny"})
    play(Heal(element, "1"))
    assert numbers() == (2, "d8", {"small"})
    play(Set(element, max_hp=28, hp=24))
    assert numbers() == (3, "d10+5", {"huge"})
    play(Undo())
    assert numbers() == (2, "d8", {"small"})


def test_typed_numbers_overrule_a_vortexs_sizes(play):
    play(Foe("Fire vortex", armor="4"))
    play(Damage("Fire", "15", tags=("magic",), ignores_armor=True))
    assert play.campaign.show().foes[0].armor == 4


def test_the_odds_know_that_a_shrunken_vortex_has_less_armor(play):
    play(Foe("Fire vortex"))
    play(Set("Fire", hp=6))
    view = play.view
    chances = odds.forecast(view.game, view.campaign, Damage("Fire", "d4+1 (water)"), 2).after(2)
    assert chances["down"] == Fraction(3, 16)  # 2 then 4, 3 then 3, and 3 then 4 get past 2 armor and then 1


def test_this_once_can_deal_every_kind_of_blow_that_a_foe_in_the_scene_minds(play):
    blow = common_moves.Damage("Ana", "1")
    usual = tags_offered(play, blow)
    for creature in bestiary.creatures():
        things = [each.against for each in creature.armor.exceptions]
        things += [thing for quality in creature.qualities for thing in (*quality.against, *quality.unless)]
        if not things:
            continue
        play(Foe(creature.name))
        offered = tags_offered(play, blow)
        assert len(set(offered)) == len(offered)
        with_them_all = with_tags(Attack(dice="1"), offered)
        assert with_them_all.unused == ()
        kinds = [
            *kinds_of(frozenset(with_them_all.tags), ""),
            *kinds_of(frozenset(with_them_all.tags), "sword"),
            *kinds_of(frozenset(), ""),
        ]
        assert [thing for thing in things if not any(is_any(kind, [thing]) for kind in kinds)] == []
        play(Undo())
    assert tags_offered(play, blow) == usual


def test_a_clash_can_be_given_what_its_foe_minds(play):
    play(Foe("Andalau"))
    assert "lead" in tags_offered(play, Clash("Ana", "Andalau"))
    play(Clash("Ana", "Andalau", tags=("lead",)), *STRONG)
    play.choose("Ana", "avoid", faces=(5,))
    assert play.foes == {"Andalau": 5}


@pytest.mark.parametrize("word", ["venom", "venomous", "poison", "Poisonous"])
def test_a_search_finds_creatures_by_what_their_attacks_carry(word):
    found = {creature.name for creature in bestiary.search(word)}
    assert found == {"Cwisarff", "Nailadd", "Suarachan soothsayer", "Totnatter"}
