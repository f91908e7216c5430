"""Every hook of a trait is called at its moment, and only while the trait is in force."""

import inspect

import pytest

from deathsdoor import moves
from deathsdoor.core.cards import Switch
from deathsdoor.core.choices import Option
from deathsdoor.core.move import offer
from deathsdoor.games.stonetop.rulebook import PLAYBOOK_MOVES
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import TRAITS, Trait
from deathsdoor.games.stonetop.traits.printed import MoveRoll, TierResult

HOOKS = {name for name, value in vars(Trait).items() if inspect.isfunction(value) and name[0] != "_"}
HOOKS -= {"can_be_flipped", "edge", "goes_with", "is_in", "requirements"}

FALL = moves.Damage("Ana", "99")
DISPATCHED = {
    "modify_check": [moves.Roll("Ana", "str")],
    "modify_hit": [moves.Strike("Ana", "Boar")],
    "modify_damage": [moves.Damage("Ana", "3")],
    "modify_readiness": [moves.Defend("Ana")],
    "on_aim": [moves.LetFly("Ana", "Boar")],
    "on_roll": [moves.Roll("Ana", "str")],
    "on_hit": [moves.Strike("Ana", "Boar")],
    "on_clash": [moves.Clash("Ana", "Boar", bonus=-20)],
    "on_debility": [moves.Debility("Ana", "dazed")],
    "on_spend": [moves.Spend("Ana", "Stock")],
    "on_fall": [FALL],
    "on_door": [FALL, moves.Door("Ana")],
    "on_camp": [moves.Camp()],
    "on_scene_end": [moves.Scene()],
    "try_defend": [moves.Defend("Ana")],
    "try_aid": [moves.Aid("Bram", "Ana")],
    "try_blow_while_dying": [FALL, FALL],
    "try_healing_while_dying": [FALL, moves.Heal("Ana", "3")],
    "try_doom": [FALL, moves.Door("Ana"), moves.Boost("Ana", by=-20)],
    "try_followers_death": [moves.Damage("Dog", "99"), moves.Die("Dog")],
    "try_wake": [moves.Damage("Ana", "99", nonlethal=True), moves.Wake("Ana")],
    "try_destroy": [moves.Insert("Ana", "ghost"), moves.Destroy("Ana")],
    "applies": [moves.Roll("Ana", "str")],
}
"""By hook, moves of which the last must call it."""


@pytest.fixture
def holding(play, monkeypatch):
    """Gives Ana a move with these hooks, and returns a function that plays moves on seeded dice."""

    def run(*script):
        for move in script:
            play.last = play.campaign.play(move, seed=1)

    def hold(hooks, **data):
        trait = type(Trait)("Knack", (Trait,), hooks)("Knack", "It is a knack.", **data)
        monkeypatch.setitem(TRAITS, trait.id, trait)
        monkeypatch.setitem(PLAYBOOK_MOVES, trait.id, trait)
        play(moves.Set("Ana", moves=(trait.id,)))
        play.add("Dog", follower_of="Ana")
        play(moves.Foe("Boar", hp=99))
        return run

    return hold


def spy(hook, calls):
    def method(self, *arguments):
        calls.append(hook)
        return getattr(Trait, hook)(self, *arguments)

    return {hook: method}


def test_every_hook_is_tried_here():
    source = inspect.getsource(inspect.getmodule(spy))
    assert [hook for hook in HOOKS if f'"{hook}"' not in source] == []


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize("hook", DISPATCHED)
def test_a_states_hook_is_called_at_its_moment_and_only_while_the_state_is_on(holding, hook, on):
    calls = []
    run = holding(spy(hook, calls), when="state", effects=(Effects(),))
    run(moves.State("Ana", "knack", off=not on), *DISPATCHED[hook][:-1])
    calls.clear()
    run(DISPATCHED[hook][-1])
    assert bool(calls) == on


@pytest.mark.parametrize(
    ("hook", "command", "move"),
    [("on_supper", "camp", moves.Camp), ("invoked", "defend", lambda use: moves.Defend("Ana", use=use))],
)
def test_an_offered_moves_hook_is_called_only_when_it_is_invoked(holding, hook, command, move):
    calls = []
    run = holding(spy(hook, calls), when="offered", offered_on=(command,))
    run(move(use=()))
    assert calls == []
    run(move(use=("knack",)))
    assert calls == [hook]


def test_a_state_is_told_when_it_is_turned_off(holding):
    calls = []
    run = holding(spy("turned_off", calls), when="state")
    run(moves.State("Ana", "knack"))
    assert calls == []
    run(moves.State("Ana", "knack", off=True))
    assert calls == ["turned_off"]


def test_a_consequence_is_given_the_words_that_it_is_marked_with(holding):
    words = []
    marked = {"marked": lambda self, play, who, text: words.append(text)}
    run = holding(marked, inserts=("ghost",), one_of=("cold",))
    run(moves.Insert("Ana", "ghost"), moves.Choose("Ana", ("knack",), "cold", "consequence"))
    assert words == ["cold"]


def test_a_trait_words_its_own_card_and_its_own_attacks(play, holding):
    holding(
        {
            "status": lambda self, who: "It is sharp.",
            "offers": lambda self, who: [offer("Show off", moves.Spend(who.name, "Stock"))],
            "attacks": lambda self, who: [offer("Jab", moves.Clash(who.name, ""))],
        }
    )
    card = play.cards("Ana")["Knack"]
    assert (card.text, [each.label for each in card.offers]) == ("It is a knack. It is sharp.", ["Show off"])
    assert "Jab" in play.attacks("Ana")


def test_a_trait_names_the_circumstances_for_its_holders_rolls(play, holding):
    holding({"switches": lambda self, who: [Switch("uphill", "Uphill")]})
    view = play.campaign._view()
    assert Switch("uphill", "Uphill") in view.game.switches(view.find("Ana"))


def test_a_trait_is_told_of_its_own_roll_and_of_its_picks(holding):
    told = []
    hooks = dict.fromkeys(("rolled", "picked"), lambda self, play, who, what: told.append(what))
    result = TierResult(picks=1)
    run = holding(hooks, roll=MoveRoll(("str",), result, result, result, (Option("one", "One"),)))
    run(moves.Make("Ana", "knack"), moves.Choose("Ana", ("one",)))
    assert told[0] in ("strong", "weak", "miss") and told[1:] == [("one",)]


def test_a_trait_can_take_the_doors_place(play, holding):
    rolls = {"door_title": lambda self, who: "Cheating", "roll_instead": lambda self, play, who, move: play.say("No.")}
    run = holding(rolls)
    run(FALL)
    assert play.at_the_door("Ana").title == "Cheating"
    run(moves.Door("Ana"))
    assert play.story == "No."


def test_a_state_that_shelters_allies_counts_for_their_armor_and_their_rolls_too(play, holding):
    run = holding({}, when="state", lends_to="allies", effects=(Effects(armor=2, roll_bonus=1),))
    run(moves.State("Ana", "knack"), moves.Damage("Bram", "5"))
    play(moves.Roll("Bram", "str"), 3, 3)
    assert (play["Bram"].hp, play.last.rolls[0].total) == (13, 7)
    run(moves.Set("Bram", away=True), moves.Damage("Bram", "5"))
    assert play["Bram"].hp == 8


def test_a_leaders_move_is_lent_to_followers_alone(play, holding):
    run = holding({}, lends_to="followers", effects=(Effects(takes="-2"),))
    run(moves.Damage("Dog", "5", also=("Bram",)))
    assert (play["Dog"].hp, play["Bram"].hp) == (13, 11)
