"""What is true of all the book's arcana."""

import re
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from deathsdoor.core.decks import data
from deathsdoor.core.dice import RandomDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.play import Play
from deathsdoor.games.stonetop import arcana as package
from deathsdoor.games.stonetop.arcana.cards import arcana, look_up
from deathsdoor.games.stonetop.rulebook import BOOK
from deathsdoor.games.stonetop.state import HeldArcanum
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.games.stonetop.traits.own import trait_for
from deathsdoor.games.stonetop.traits.own_words import reminder_of
from deathsdoor.moves import Arcanum, Choose, Foe, MarkArcanum, Pool, Set
from tests.offers import move_from

CARDS = list(arcana().values())


def parts_of(card):
    return (*card.steps, *card.moves, *card.mysteries, *card.consequences)


def test_there_are_64_minor_arcana_and_18_major():
    assert Counter(card.major for card in CARDS) == {False: 64, True: 18}


def test_each_is_found_by_the_name_on_either_side():
    assert all(look_up(card.title) is card and look_up(card.back or card.id) is card for card in CARDS)


def test_no_two_moves_that_could_be_on_one_sheet_share_an_id():
    ids = Counter([*TRAITS, *arcana(), *(part.id for card in CARDS for part in parts_of(card))])
    assert [id for id, count in ids.items() if count > 1] == []


def test_no_key_in_the_data_is_misspelt():
    def check(written, read):
        if isinstance(written, dict):
            for key, value in written.items():
                check(value, getattr(read, key))
        elif isinstance(written, list):
            for pair in zip(written, read, strict=True):
                check(*pair)

    rows = [row for file in ("minor", "major") for row in data(package.__name__, file)["arcana"]]
    check(rows, CARDS)
    assert len(rows) == len(CARDS)


def test_every_part_can_be_reached_and_every_weapon_is_read_whole():
    for card in CARDS:
        for part in parts_of(card):
            assert set(part.needs) <= {each.id for each in parts_of(card)}
            assert [weapon.unused for weapon in trait_for(part, card.id).weapons if weapon.unused] == []


HARM = {
    *("debilities", "marks", "max_hp", "loses", "suffers", "deals", "heals", "clears", "provisions", "calls"),
    *("armor", "armor_of", "takes", "takes_edge", "takes_share", "deals_edge", "door_only", "eats", "fasts"),
    *("hp_cost", "debility_cost", "weapons", "by_hand"),
}
"""The fields for HP, damage, armor, debilities, wounds, the Door, followers and food."""


def touches_harm(data):
    if isinstance(data, tuple):
        return any(map(touches_harm, data))
    fields = msgspec.structs.asdict(data) if isinstance(data, msgspec.Struct) else {}
    return any((field in HARM and value) or touches_harm(value) for field, value in fields.items())


def test_the_manual_counts_those_that_touch_harm_and_names_each_that_is_not_whole():
    harmful = [card for card in CARDS if touches_harm((*parts_of(card), card.unlocking))]
    partial = [card.title for card in harmful if any(part.by_hand for part in parts_of(card))]
    page = (Path(__file__).parents[3] / "docs/stonetop/arcana.md").read_text(encoding="utf-8")
    assert f"{len(harmful)} touch harm or food, and {len(harmful) - len(partial)} of those" in page
    assert re.findall(r"^\| ([A-Z][^|]+) \|", page.partition("## By hand")[2], re.MULTILINE) == partial
    assert len(harmful) - len(partial) >= 40


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id)
def test_a_locked_arcanum_shows_a_player_nothing_of_its_back(play, card):
    play(Arcanum("Ana", card.id))
    seen = repr([play.aloud, play.cards("Ana"), play["Ana"]])
    back = [text for part in (*card.mysteries, *card.consequences) for text in (part.title, part.text) if text]
    assert [text for text in (card.back, *back) if text and text in seen] == []


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id)
def test_every_button_plays_and_leaves_nobody_stuck(play, card):
    play(Foe("Ogre", hp=500))
    play(Set("Ana", max_hp=500, hp=500))
    play(Arcanum("Ana", card.id))
    for pool in {part.pool for part in parts_of(card) if part.pool}:
        play(Pool("Ana", pool, set=1))
    game, locked = play.view.game, play.view.campaign
    chosen = tuple(part.id for part in card.mysteries if part.chosen)
    whole = HeldArcanum(card.id, 0, True, chosen, tuple(part.id for part in card.consequences[::2]))
    ana, *others = locked.characters
    unlocked = msgspec.structs.replace(locked, characters=(msgspec.structs.replace(ana, arcana=(whole,)), *others))
    played = 0
    for campaign in (locked, unlocked):
        offers = [each for shown in game.cards(campaign, campaign.characters[0]) for each in shown.offers]
        for button in (*offers, offer("", MarkArcanum("Ana", card.id))):
            for seed in range(6):
                settle(Play(campaign, RandomDice(seed), book=BOOK, entry=99), button, seed, game)
                played += 1
    assert played >= 12


def settle(play, button, seed, game):
    move = move_from({field: value for field, value in button.move.items() if field not in button.blanks})
    try:
        BOOK.play(play, move)
        for _ in range(20):
            game.check(play.campaign)
            choice = next((each for who in play.party for each in BOOK.choices(play.campaign, who)), None)
            if not choice:
                return
            picks = (choice.options * 3)[seed % len(choice.options) :][: choice.pick]
            BOOK.play(play, Choose(choice.character, tuple(each.id for each in picks), key=choice.key))
    except Refused as refusal:
        pytest.fail(f"{button.move}: {refusal}")
    pytest.fail(f"{button.move} never settled")


def test_reminders_are_sentences_and_not_notation():
    parts = (part for card in arcana().values() for part in (*card.moves, *card.mysteries, *card.consequences))
    told = "\n".join(map(reminder_of, parts))
    assert not re.findall(r"ark 1 debility|-\S+ max HP|(?:10\+|7-9|6-):|damage (?:dealt|taken)", told)
    assert "On a 7-9, lose d4+1 max HP" in told
