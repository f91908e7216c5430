"""Imports point down only."""

import ast
import re
import runpy
from pathlib import Path

import pytest

from deathsdoor.core.choices import Question
from deathsdoor.core.rulebook import Rule, Rulebook
from deathsdoor.games import GAMES, every_command, game_named
from deathsdoor.games.adventum.hooks import Bargain
from deathsdoor.games.stonetop.traits import Reaction, Trait

SOURCE = Path(__file__).parent.parent / "src" / "deathsdoor"
LAYERS = [
    ["core"],
    ["reading", "sheets"],
    ["journal", "games"],
    ["moves"],
    ["table"],
    ["odds", "transfer"],
    ["presenters"],
    ["api", "chat"],
    ["web"],
    ["cli"],
]
HEIGHT = {part: height for height, layer in enumerate(LAYERS) for part in layer}
MODULES = [path for path in SOURCE.rglob("*.py") if path.parent != SOURCE or path.stem in HEIGHT]


def parts_of(path):
    return path.relative_to(SOURCE).with_suffix("").parts


def imports_of(path):
    """Every module that it imports, wherever in the file, as the parts of its name."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def crossings(within, forbidden):
    modules = [path for path in MODULES if parts_of(path)[: len(within)] == within]
    assert modules
    return [(str(path), ".".join(name)) for path in modules for name in imports_of(path) if forbidden(name)]


@pytest.mark.parametrize("part", HEIGHT)
def test_a_part_imports_only_itself_and_what_is_below_it(part):
    def upward(name):
        return name[0] == "deathsdoor" and name[1] != part and HEIGHT[name[1]] >= HEIGHT[part]

    assert crossings((part,), upward) == []


@pytest.mark.parametrize("game", ["stonetop", "adventum", "common"])
def test_the_games_never_import_each_other(game):
    others = [["deathsdoor", "games", other] for other in {"stonetop", "adventum"} - {game}]
    assert crossings(("games", game), lambda name: name[:3] in others) == []


FACADES = {"__init__.py", "moves.py", "moves.pyi", "sheets.py"}
OUTSIDE = [
    path
    for path in SOURCE.rglob("*")
    if path.suffix in (".py", ".html", ".js", ".css")
    and parts_of(path)[0] != "games"
    and not (path.parent == SOURCE and path.name in FACADES)
]


def test_nothing_outside_the_games_and_the_public_facades_names_a_game():
    naming = re.compile("|".join(GAMES), re.IGNORECASE)
    assert [str(path) for path in OUTSIDE if naming.search(path.read_text(encoding="utf-8"))] == []


def test_nothing_outside_the_games_names_one_of_their_tiers_or_own_commands():
    games = [game_named(game) for game in GAMES]
    own = {name for game in games for name in game.commands if "-" in name and name not in SHARED}
    ids = {*(tier for game in games for tier in game.tiers), *own}
    quoted = re.compile(f"[\"']({'|'.join(ids)})[\"']")
    assert [(str(path), found) for path in OUTSIDE for found in quoted.findall(path.read_text(encoding="utf-8"))] == []


def test_only_programs_use_the_facade_of_every_games_moves():
    modules = [path for path in MODULES if path.name != "moves.py" or path.parent != SOURCE]
    assert [str(path) for path in modules for name in imports_of(path) if name[:2] == ["deathsdoor", "moves"]] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_lists_every_module_that_declares_anything(game):
    book = game_named(game).book
    found = [".".join(("deathsdoor", *parts_of(path))) for path in (SOURCE / "games" / game).rglob("[!_]*.py")]
    whole = Rulebook(game, game, [name for name in found if not name.endswith((".game", ".rulebook"))])
    for sort in (Rule, Question, Trait, Bargain):
        assert set(whole.declared(sort)) <= set(book.declared(sort))


def test_a_name_means_one_command_in_every_game():
    for game in map(game_named, GAMES):
        assert all(every_command()[name] is kind for name, kind in game.commands.items())


def test_type_checkers_are_told_of_every_command():
    stubs = runpy.run_path(str(SOURCE.parents[1] / "scripts" / "stubs"))["stubs"]()
    assert (SOURCE / "moves.pyi").read_text(encoding="utf-8") == stubs, "Run scripts/stubs."


def test_a_playbook_move_with_a_command_of_its_own_is_one_file_and_one_line():
    naming = re.compile(r"\bdestin(y|ed)\b", re.IGNORECASE)
    sources = (path for path in SOURCE.rglob("*.py") if "importers" not in path.parts)
    mentions = {path.name: naming.findall(path.read_text(encoding="utf-8")) for path in sources}
    assert {name for name, found in mentions.items() if found} == {"destined.py", "rulebook.py"}


@pytest.mark.parametrize("hooks", [Trait, Bargain, Reaction])
def test_the_manual_gives_every_hook(hooks):
    page = (SOURCE.parents[1] / "docs" / "extending.md").read_text(encoding="utf-8")
    methods = [name for name, value in vars(hooks).items() if callable(value) and name[0] != "_"]
    assert [name for name in methods if f"`{name}`" not in page] == []


def test_the_rules_have_no_clock_no_files_and_no_dice_of_their_own():
    outside = {"os", "sys", "pathlib", "time", "datetime", "random", "secrets", "sqlite3", "click", "rich"}
    assert crossings(("games",), lambda name: name[0] in outside) == []


def test_every_part_has_a_layer():
    parts = {parts_of(path)[0] for path in SOURCE.rglob("*.py")}
    assert parts - {"__init__", "__main__"} == set(HEIGHT)
