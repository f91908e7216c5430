"""Every rule can be checked against its book: its docstring says where it comes from."""

import re
from inspect import getdoc

import pytest

from deathsdoor.games import GAMES, game_named

SOURCE = re.compile(r"\([^()]*(?:ruling|playbook|insert|[A-Z][a-z]+)[^()]*\)|Source: |Ruling: ")


def cites_a_source(docstring):
    return bool(SOURCE.search(docstring or ""))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_and_every_choice_has_a_docstring_that_gives_its_source(game):
    book = game_named(game).book
    written = [*(rule.play for rule in book.rules.values()), *map(type, book.questions.values())]
    assert [f"{each.__module__}.{each.__name__}" for each in written if not cites_a_source(getdoc(each))] == []


def test_a_docstring_that_only_describes_is_not_enough():
    assert cites_a_source("Half max HP (Harm and Healing: Make Camp).") and cites_a_source("It waits (ruling).")
    assert not cites_a_source("Half max HP (rounded up).") and not cites_a_source(None)
