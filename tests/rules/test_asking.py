"""No refusal is a dead end for a player, and what the rules leave to the GM stays the GM's."""

import json

import pytest

from deathsdoor import Refused, moves
from deathsdoor.presenters.actions import filled, ways_on
from deathsdoor.table.permissions import allows
from tests.rules.sitting import MISS, Sitting


@pytest.fixture
def play():
    sitting = Sitting("stonetop")
    sitting.add("Ana", 20, hp=10)
    sitting.add("Bram", 20)
    with sitting.campaign:
        yield sitting


def refusal_of(play, name, move):
    with pytest.raises(Refused) as refusal:
        play.campaign.as_player(name).play(move, faces=[])
    return refusal.value


def ask(play, name, move):
    """Has a player try a move, and take the way on. Gives what the GM is then asked."""
    play.campaign.as_player(name).play(refusal_of(play, name, move).way)
    return next(choice.prompt for choice in play.campaign.choices(name) if choice.id == "request")


def test_a_way_on_that_is_the_gms_becomes_a_request_that_one_answer_grants(play):
    play(moves.Damage("Ana", "30", nonlethal=True))
    assert ask(play, "Ana", moves.Roll("Ana", "str")).startswith("Ana asks to come round. Ana is out")
    assert "Only the GM" in str(refusal_of(play, "Ana", moves.Choose("Ana", ("allow",))))
    play.choose("Ana", "allow")
    assert play.state("Ana") == ("up", 1)


def test_a_request_tells_the_gm_every_field_and_a_no_changes_nothing(play):
    prompt = ask(play, "Ana", moves.Set("Ana", hp=20, armor=3, stats={"con": 2}))
    assert prompt == "Ana asks the GM to allow “Edit the sheet” (Ana; HP now: 20; armor: 3; stats: CON +2)."
    assert "turned down" in play.choose("Ana", "decline")
    assert play["Ana"].hp == 10


def test_a_refusal_that_binds_the_gm_too_is_asked_about_in_words(play):
    assert "Recover was refused. Bram is at full HP" in ask(play, "Bram", moves.Recover(("Bram",)))
    assert "will be seen to" in play.choose("Bram", "allow")


def test_a_new_request_replaces_the_last(play):
    ask(play, "Ana", moves.Heal("Ana", "1"))
    ask(play, "Ana", moves.Heal("Ana", "2"))
    play.choose("Ana", "allow")
    assert (play["Ana"].hp, play.asked("Ana")) == (12, [])


@pytest.mark.parametrize("wanted", ["{", "[]", '{"do": "undo"}', '{"do": "ask", "name": "Ana"}', '{"do": "lie"}'])
def test_only_a_move_of_the_game_can_be_asked_for(play, wanted):
    play.refuses(moves.Ask("Ana", wanted), saying="can be asked for")


def test_the_move_in_a_request_is_held_to_the_limits(play):
    play.refuses(moves.Ask("Ana", json.dumps({"do": "set", "name": "Ana", "armor": -5})), saying="must be from 0")


def test_a_greater_effect_is_the_gms_say(play):
    assert "greater effect" in ask(play, "Bram", moves.Aid("Bram", "Ana", "a leg up", effect=True))
    assert play["Ana"].aided_by == ()
    assert "has a greater effect" in play.choose("Bram", "allow")


@pytest.mark.parametrize("lethal", [True, False])
def test_a_thrall_who_is_down_cannot_obey_for_favor(play, lethal):
    play.rise("Ana", "thrall")
    play.fell("Ana", nonlethal=not lethal)
    play.refuses(moves.Favor("Ana"), saying="Ana is")
    assert "Obey, for Favor" not in str(play.cards("Ana"))


@pytest.mark.parametrize("game", ["stonetop", "adventum"])
def test_a_players_slip_with_max_hp_costs_no_hp_and_gains_none(game):
    play = Sitting(game)
    play.add("Ana", 20, hp=10)
    play.add("Bram", 20)
    for max_hp in (2, 20):
        play.campaign.as_player("Bram").play(moves.Set("Bram", max_hp=max_hp))
    for max_hp in (2, 10):
        assert f"max HP: {max_hp}" in ask(play, "Ana", moves.Set("Ana", max_hp=max_hp))
    assert [(play[name].hp, play[name].max_hp) for name in ("Ana", "Bram")] == [(10, 20), (20, 20)]
    play.campaign.close()


def test_a_correction_that_leaves_someone_dying_with_hp_warns(play):
    play.fell("Ana")
    assert "Warning: Ana is dying, with 5 HP" in play(moves.Set("Ana", hp=5))
    play.follow("Ana is up")
    assert play.state("Ana") == ("up", 5)


@pytest.mark.parametrize("condition", ["up", "out", "dying", "doomed", "dead"])
@pytest.mark.parametrize("game", ["stonetop", "adventum"])
def test_every_command_that_refuses_a_player_gives_a_way_that_they_may_take(game, condition):
    play = Sitting(game)
    play.add("Ana", 20, hp=10)
    play.add("Bram", 20)
    play(moves.Foe("Wolf", hp=3))
    play(moves.Set("Ana", condition=condition))
    ana, refused = play.campaign.as_player("Ana"), 0
    guesses = {"name": "Ana", "names": ["Ana"], "helper": "Ana", "attacker": "Ana", "target": "Wolf", "foe": "Wolf"}
    guesses |= {"days": 1, "members": 1}
    for name, kind in play.view.game.commands.items():
        known = {field: value for field, value in guesses.items() if field in kind.__struct_fields__}
        try:
            ana.play(filled(play.view, {"do": name, **known}), seed=1)
        except Refused as refusal:
            view, way = ana._view(), refusal.way
            assert name == "ask" or isinstance(way, moves.Choose) or ways_on(view, refusal), name
            assert not isinstance(way, moves.Ask) or (allows(view, way) and ana.play(way) and play(moves.Undo()))
            refused += 1
        else:
            play(moves.Undo())
    assert refused > 15
    play.campaign.close()


def test_a_roll_that_the_gm_allows_is_still_the_players_to_make(play):
    play.fell("Ana")
    ask(play, "Ana", moves.Roll("Ana", "int", adv=True))
    play.choose("Ana", "allow")
    result = play.campaign.as_player("Ana").play(moves.Choose("Ana", ("roll",)), faces=[1, 5, 5])
    assert (result.rolls[0].total, play.state("Ana")) == (10, ("dying", 0))


def test_a_players_aid_offers_the_gm_a_greater_effect(play):
    play.campaign.as_player("Bram").play(moves.Aid("Bram", "Ana", "a leg up"))
    assert "a greater effect" not in play.aloud.lower()
    assert "has a greater effect" in play.follow("A greater effect instead")


def test_aid_comes_too_late_once_undying_is_rolled(play):
    play.rise("Ana", "revenant")
    play.door("Ana", *MISS)
    play.refuses(moves.Aid("Bram", "Ana"), saying="has rolled")
    assert play.view.game.display.help_for(play.view.find("Bram"), play.view.find("Ana")) is None


def test_a_request_that_points_at_a_secret_wound_tells_players_nothing_of_it(play):
    play(moves.Wound("Ana", "fever", secret=True))
    wanted = json.dumps({"do": "tend", "name": "Ana", "what": f"id:{play.view.find('Ana').wounds[0].id}"})
    ana = play.campaign.as_player("Ana")
    ana.play(moves.Ask("Ana", wanted))
    assert "fever" in play.choice("Ana").prompt
    assert "fever" not in repr([ana.log(), ana.owed(), ana.show()])
