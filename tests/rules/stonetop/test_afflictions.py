"""What blows carry beyond damage, and wounds that run a course."""

import pytest

from deathsdoor import Campaign, moves
from deathsdoor.core.decks import Decks
from deathsdoor.games.stonetop.fights.bestiary import creatures
from deathsdoor.games.stonetop.prep import book
from deathsdoor.games.stonetop.prep.steps import as_line, read_step
from tests.offers import move_from
from tests.rules.sitting import MISS, STRONG, WEAK

VENOM = "Cwisarff venom"


def bitten(play, face=5):
    play(moves.Foe("Cwisarff"))
    play(moves.Strike("Cwisarff", "Ana"), face)


def worsen(play, *faces):
    """Ends the scene, and takes the step that the GM is then asked about."""
    play(moves.Scene())
    (due,) = (each for each in play.campaign.owed() if "worsen" in each.text)
    return play(due.ways[0].move, *faces)


def test_a_cwisarffs_bite_is_venom_and_a_debility_and_no_healing_until_it_is_tended(play):
    bitten(play)
    play.choose("Ana", "weakened")
    assert (play["Ana"].hp, play["Ana"].debilities, play.wounds("Ana")) == (11, ("weakened",), {VENOM: "open"})
    way = play.refuses(moves.Recover(("Ana",)), saying=VENOM)
    assert isinstance(way, moves.AskToTend)
    assert "regains no HP" in play(moves.Heal("Ana", "3"))
    play(moves.Convalesce(("Ana",)))
    assert play["Ana"].hp == 11
    assert "lost its hold" in play(moves.Tend("Ana", "venom"))
    play(moves.Recover(("Ana",)))
    assert (play["Ana"].hp, play.wounds("Ana"), play.owed()) == (15, {VENOM: "stabilized"}, [])


def test_untended_venom_runs_to_the_door_one_asked_step_at_a_time(play):
    bitten(play)
    play.choose("Ana", "weakened")
    play(moves.Scene())
    assert play["Ana"].hp == 11
    worsen(play, 2)
    worsen(play, 3)
    play.choose("Ana", "dazed")
    worsen(play, 1)
    worsen(play, 9)
    assert play.state("Ana") == ("dying", 0)
    play(moves.Heal("Ana", "5"))
    assert play.state("Ana") == ("dying", 0)
    play(moves.Door("Ana"), *STRONG)
    assert play.state("Ana") == ("up", 1)


def test_a_step_that_is_held_back_waits_until_it_is_next_due_and_a_stale_one_is_refused(play):
    play(moves.Afflict("Ana", "totnatter"))
    play(moves.Scene())
    step, not_yet = (way.move for way in play.campaign.owed()[0].ways)
    play(not_yet)
    assert play.owed() == [] and play.aloud == ""
    play(step)
    play.refuses(step, saying="moved on")
    worsen(play)
    worsen(play)
    assert (play["Ana"].debilities, play.state("Ana")) == (("weakened", "dazed", "miserable"), ("dying", 0))


def test_the_gm_can_answer_a_request_to_tend_by_naming_the_treatment(play):
    bitten(play)
    play.choose("Ana", "weakened")
    play(moves.AskToTend("Ana", "venom"))
    assert "antivenom" not in repr(play.campaign.as_player("Ana").owed())
    assert "Still needed" in play.choose("Ana", "treatment") and "antivenom" in play.aloud
    play.refuses(moves.Recover(("Ana",)), saying=VENOM)
    assert "lost its hold" in play(moves.Tick("Ana", "venom", "antivenom"))


def test_a_step_that_is_due_is_put_to_the_gm_once(play):
    bitten(play)
    assert "Bring up" not in play(moves.Scene())
    assert sum("worsen" in each.text for each in play.campaign.owed()) == 1


def test_once_venom_is_tended_the_gm_is_offered_nothing_in_which_it_spreads(play):
    bitten(play)
    play(moves.Tend("Ana", "venom"))
    offered = play.view.game.suggestions(Decks({}), play.view.find("Ana"), "venom", 9)
    said = " ".join(each.move["say"] for offers in offered.values() for each in offers).lower()
    assert "wound" in said and "poison" not in said and "venom" not in said


def test_a_card_shows_the_gm_the_whole_course_and_a_player_only_what_has_come(play):
    def stages(view):
        (track,) = (card.track for card in view.game.cards(view.campaign, view.find("Ana")) if card.track)
        return [stage.when for stage in track.stages]

    bitten(play)
    worsen(play, 1)
    assert stages(play.view) == ["past", "now", "ahead", "ahead"]
    assert stages(play.campaign.as_player("Ana")._view()) == ["past", "now"]


@pytest.mark.parametrize(("foe", "attack"), [("Llamudwr", "tail"), ("Hollow Fae", "drain"), ("Cinderwraith", "engulf")])
def test_an_attack_that_the_book_calls_debilitating_costs_a_debility(play, foe, attack):
    play(moves.Foe(foe))
    play(moves.Strike(foe, "Ana", weapon=attack), *[2] * (2 if attack == "engulf" else 1))
    assert play.asked("Ana") == ["debility"]


def test_a_blow_that_costs_no_hp_carries_nothing(play):
    play(moves.Set("Ana", armor=2))
    bitten(play, 2)
    assert (play.wounds("Ana"), play.asked("Ana")) == ({}, [])


def test_a_second_bite_is_another_debility_and_the_same_wound(play):
    bitten(play)
    play(moves.Strike("Cwisarff", "Ana"), 1)
    assert (len(play["Ana"].wounds), play.asked("Ana")) == (1, ["debility", "debility"])


def test_the_gm_can_strike_off_each_thing_that_a_blow_carried(play):
    bitten(play)
    for move in play.offered.values():
        play(move_from(move))
    assert (play["Ana"].hp, play.wounds("Ana"), play.asked("Ana")) == (11, {}, [])
    play(moves.Recover(("Ana",)))


@pytest.mark.parametrize("picked", [False, True])
def test_a_defender_who_takes_the_blow_takes_all_that_it_carried(play, picked):
    play(moves.Defend("Bram"), *STRONG)
    bitten(play)
    if picked:
        play.choose("Ana", "dazed")
    play(moves.React("Bram", "take", target="Ana"))
    assert (play["Ana"].hp, play.wounds("Ana"), play.asked("Ana"), play["Ana"].debilities) == (16, {}, [], ())
    assert (play["Bram"].hp, play.wounds("Bram"), play.asked("Bram")) == (11, {VENOM: "open"}, ["debility"])
    play(moves.Heal("Ana", "1"))
    assert "because" not in play.story


@pytest.mark.parametrize(("face", "wounds"), [(4, {}), (8, {VENOM: "open"})])
def test_a_halved_blow_keeps_what_it_carried_only_if_it_still_costs_hp(play, face, wounds):
    play(moves.Set("Ana", armor=2))
    play(moves.Defend("Ana"), *STRONG)
    bitten(play, face)
    play(moves.React("Ana", "halve"))
    assert (play.wounds("Ana"), len(play.asked("Ana"))) == (wounds, len(wounds))


def test_venom_finds_no_hold_on_a_revenant(play):
    play.rise("Ana", "revenant")
    play(moves.Afflict("Ana", VENOM))
    assert play.wounds("Ana") == {}


def fall_to_a_wraith(play):
    play(moves.Set("Ana", hp=3))
    play(moves.Foe("Wraith"))
    play(moves.Strike("Wraith", "Ana"), 4)


@pytest.mark.parametrize("faces", [STRONG, WEAK])
def test_surviving_a_wraith_costs_4_max_hp_until_the_soul_is_healed(play, faces):
    fall_to_a_wraith(play)
    assert play["Ana"].max_hp == 16
    play(moves.Door("Ana"), *faces)
    play(moves.Tend("Ana", "soul"))
    assert play["Ana"].max_hp == 12
    play(moves.Amend("Ana", "soul", state="healed"))
    assert play["Ana"].max_hp == 16


def test_a_wounded_soul_that_misses_the_door_dies_with_no_fate_to_choose(play):
    play(moves.Afflict("Ana", "soul"))
    assert "becomes a wraith" in play.door("Ana", *MISS)
    assert (play.state("Ana"), play.asked("Ana")) == (("dead", 0), [])


def test_a_fall_that_a_reaction_undoes_wounds_no_soul(play):
    play(moves.Defend("Ana"), *STRONG)
    fall_to_a_wraith(play)
    play(moves.React("Ana", "halve"))
    assert (play.state("Ana"), play["Ana"].max_hp) == (("up", 1), 16)


def test_a_wasp_swarms_die_climbs_for_each_victim_to_a_d10_and_starts_again_with_the_scene(play):
    for sides in (4, 6, 8, 10, 10):
        assert f"(d{sides} rolled" in play(moves.Unleash("wasp swarm", "Ana"), 1)
    assert play.asked("Ana") == ["danger"]
    assert "(d4 rolled" in play(moves.Unleash("wasp swarm", "Bram"), 1)
    play(moves.Scene())
    assert "(d4 rolled" in play(moves.Unleash("wasp swarm", "Ana"), 1)


def test_a_campaigns_own_hazard_brings_its_own_affliction_after_an_export(play):
    steps = ("It itches (half healing)", "It blooms (d4 damage, -2 max HP, disadvantage)")
    play(moves.Affliction("Mill rot", steps=steps, days=2))
    play(moves.Hazard("Spores", damage="d4", affliction="mill"))
    play.refuses(moves.Affliction("Mill rot", remove=True), saying="Spores brings")
    with Campaign.restore(play.campaign.export()) as restored:
        assert restored.prep() == play.campaign.prep()
        assert restored.prep().afflictions[0].steps == steps
    play(moves.Unleash("Spores", "Ana"), 4)
    play(moves.Heal("Ana", "4"))
    assert play["Ana"].hp == 14
    play(moves.Scene())
    assert play.owed() == []
    play(moves.Advance("Ana", "rot"), 1)
    assert (play["Ana"].hp, play["Ana"].max_hp) == (13, 14)
    assert play.roll(moves.Roll("Ana", "str"), 6, 6, 1) == (7, "weak")


def test_a_kept_foes_attack_brings_the_affliction_that_it_names_and_a_players_own_blow_cannot(play):
    play(moves.Affliction("zz rot", steps=("zz (no healing)",), secret=True))
    play(moves.Foe("Hag", hp=14, attacks=("nails d6 (plus ZZ rot)",)))
    ana = play.campaign.as_player("Ana")
    ana.play(moves.Damage("Ana", "1 (plus zz rot)"))
    assert play.wounds("Ana") == {}
    play(moves.Clash("Ana", "Hag"), *MISS)
    play(moves.Choose("Ana", ("nails",)), 3)
    assert "zz" not in repr([ana.log(2), ana.show(), ana._view().campaign]).lower()
    assert play.wounds("Ana") == {"zz rot": "open"}
    assert "regains no HP" in play(moves.Heal("Ana", "3"))


def test_players_learn_what_a_secret_affliction_costs_and_never_its_name_or_course(play):
    play(moves.Affliction("zz rot", steps=("zz (no healing)", "zz (d4 damage, a debility)"), pace="scene", secret=True))
    play(moves.Afflict("Ana", "zz"))
    play(moves.Scene())
    ana = play.campaign.as_player("Ana")
    assert (ana.owed(), ana.show().character("Ana").wounds) == ((), ())
    play(moves.Advance("Ana", "zz"), 3)
    play(moves.Heal("Ana", "1"))
    assert "zz" not in repr([ana.log(), ana.owed(), ana.show(), ana._view().campaign])
    assert ana.show().character("Ana").hp == 13


def test_players_know_neither_the_steps_to_come_nor_the_treatment(play):
    bitten(play)
    known = repr(play.campaign.as_player("Ana")._view().campaign)
    assert "Searing pain" in known and "swells" not in known and "antivenom" not in known


def test_every_step_reads_back_as_itself():
    steps = [step for affliction in book.AFFLICTIONS for step in affliction.steps]
    assert [read_step(as_line(step)) for step in steps] == steps


@pytest.mark.parametrize("step", ["It swells for d4 damage", "It swells (d4 damage, sleepy)", "x (d4, d6)"])
def test_a_step_that_would_lose_a_number_is_refused(play, step):
    play.refuses(moves.Affliction("Rot", steps=(step,)), saying="“")


def test_every_affliction_that_the_books_attacks_name_is_in_the_books():
    attacks = [*(attack for kind in creatures() for attack in kind.attacks), *(each.attack for each in book.hazards())]
    carried = [attack.carries for attack in attacks if attack.carries]
    named = {name for each in carried for name in (each.affliction, each.after_fall, *each.may_bring) if name}
    assert VENOM in named and named <= {each.name for each in book.AFFLICTIONS}


def test_a_wasting_curse_keeps_its_debility_until_it_is_lifted(play):
    play(moves.Afflict("Ana", "wasting"))
    play(moves.Advance("Ana", "wasting"))
    play.choose("Ana", "weakened")
    play(moves.Debility("Ana", "weakened", clear=True))
    assert play["Ana"].debilities == ("weakened",)
    play(moves.Tend("Ana", "wasting"))
    play(moves.Debility("Ana", "weakened", clear=True))
    assert play["Ana"].debilities == ()
