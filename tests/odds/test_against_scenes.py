"""In random scenes, each figure that a page shows is what playing its move gives."""

from fractions import Fraction
from itertools import product

import msgspec
import pytest
from msgspec.structs import replace

from deathsdoor import Campaign, Refused, moves, odds
from deathsdoor.core.dice import RandomDice, TypedDice
from deathsdoor.core.errors import DiceNeeded
from deathsdoor.core.play import Play
from deathsdoor.core.references import ref
from deathsdoor.odds.drops import drop_chance_on_a_hit
from deathsdoor.presenters import blows, forecasts, rests
from deathsdoor.table.boosts import open_boosts
from deathsdoor.table.commands import checked
from deathsdoor.table.viewers import Viewer
from tests.offers import move_from
from tests.rules.brawl import Brawl

SEEDS = range(4)


@pytest.fixture(params=SEEDS)
def scene(request):
    brawl = Brawl()
    with brawl.table:
        brawl.gather(request.param)
        for who in brawl.campaign.characters:
            brawl.play(moves.Set(who.name, hp=brawl.random.randint(1, min(who.max_hp, 9)), supplies=2))
        yield brawl


def chance_by_every_face(view, move, holds, faces=()):
    play = Play(view.campaign, TypedDice(faces), book=view.game.book)
    try:
        view.game.book.play(play, move)
    except DiceNeeded as needed:
        falls = list(product(range(1, needed.sides + 1), repeat=needed.count))
        return sum(chance_by_every_face(view, move, holds, faces + fall) for fall in falls) / len(falls)
    return Fraction(holds(play))


def foes_attacks(view):
    for foe in view.campaign.foes:
        for shown in blows.of_foe(foe):
            start = msgspec.json.decode(shown.start)
            yield checked(view.game, move_from({start.pop("aim"): "", **start}))


def test_a_tiles_chance_is_what_every_face_of_the_blow_gives(scene):
    view, checked = scene.table.view(), 0
    for attack in foes_attacks(view):
        shown = {drop.target: drop.percent for drop in blows.aim(view, attack, "target", typed=False).drops}
        for who in (who for who in view.campaign.characters if who.condition == "up"):
            at_them = replace(attack, target=ref(who))
            played = chance_by_every_face(view, at_them, lambda play, who=who: play.now(who).condition != "up")
            assert shown[who.id] == odds.percent(played), at_them
            checked += 1
    assert checked


def test_a_forecast_of_each_attack_is_what_every_face_gives(scene):
    view = scene.table.view()
    for attack, who in product(foes_attacks(view), view.campaign.groups[0].standing):
        at_them = replace(attack, target=ref(who))
        played = chance_by_every_face(view, at_them, lambda play, who=who: play.now(who).condition == "up")
        assert odds.forecast(view.game, view.campaign, at_them, 1).after(1).get("up", 0) == played, at_them


def test_each_offered_boost_can_be_played_and_reaches_the_tier_that_it_names(scene):
    played = 0
    for name, faces in product(("Ana", "Bram"), product((1, 3, 6), (3, 5))):
        scene.play(moves.Pool(name, "XP", set=scene.random.choice((1, 8))))
        try:
            scene.table.play(moves.Roll(name, "nothing"), TypedDice(faces))
        except Refused:
            continue
        view = scene.table.view()
        found = open_boosts(scene.table.journal, view, view.find(name))
        for offer in found.offers if found else ():
            entry = scene.table.play(move_from(offer.move), RandomDice(0), Viewer(character=found.who))
            assert offer.label.endswith(f"a {next(roll.tier for roll in entry.rolls if roll.tier)} hit")
            scene.table.play(moves.Undo(entry.id), RandomDice(0))
            played += 1
    assert played


@pytest.mark.parametrize("move", [moves.Camp(), moves.Travel(1), moves.Travel(2, no_fire=True), moves.Travel(9)])
def test_a_bill_says_only_what_play_then_does_on_any_dice(scene, move):
    view = scene.table.view()
    bill = rests.bill(view, move)
    for seed in SEEDS:
        play = Play(view.campaign, RandomDice(seed), book=view.game.book)
        refusal = ""
        try:
            view.game.book.play(play, move)
        except Refused as refused:
            refusal = str(refused)
        costs = tuple(line.text for line in play.lines if line.kind == "cost")
        assert (refusal, costs[: len(bill.costs)] if bill.note else costs) == (bill.refusal, bill.costs)


def test_a_forecast_counts_the_numbers_of_foes_who_are_run_as_one():
    with Campaign.new("Thaw", "stonetop") as campaign:
        campaign.play(moves.Add("Rhian", "marshal"))
        campaign.play(moves.Add("Crew", follower_of="Rhian", max_hp=6, count=6))
        campaign.play(moves.Foe("Cutthroats", 20, as_one=True, hp=3, attacks=("knives d8",)))
        shown = forecasts.forecast(
            campaign._table.view(), checked(campaign._table.view().game, moves.Strike("Cutthroats", "Crew 1")), 1
        )
        assert dict(shown.targets[0].rows)["dying"] == ("63%",)


def test_the_chance_that_a_hit_drops_a_foe_counts_what_only_that_move_adds():
    with Campaign.new("Thaw", "stonetop") as campaign:
        campaign.play(moves.Add("Wren", "fox", damage="d8", weapons=("knife",), moves=("ambush", "cheap-shot")))
        campaign.play(moves.Foe("Sentry", hp=5))
        view = campaign._table.view()
        attacks = moves.Clash("Wren", "Sentry"), moves.Ambush("Wren", "Sentry")
        found = [drop_chance_on_a_hit(view.game, view.campaign, each, view.campaign.foes[0]) for each in attacks]
        assert found == [Fraction(1, 2), Fraction(3, 4)]
