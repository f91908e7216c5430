"""Imports point down only."""

import ast
import inspect
import re
from graphlib import TopologicalSorter
from pathlib import Path

import msgspec
import pytest

from deathsdoor import moves
from deathsdoor.core.choices import Question
from deathsdoor.core.rulebook import Rule, Rulebook
from deathsdoor.games import GAMES, commands_named, every_command, game_named
from deathsdoor.games.adventum.hooks import Bargain
from deathsdoor.games.stonetop.state import Effects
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
    return imports_in(ast.parse(path.read_text(encoding="utf-8")))


def imports_in(tree):
    """Every module that is imported, however deep in the tree, as the parts of its name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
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


FACADES = {"__init__.py", "moves.py", "sheets.py"}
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
    own = {name for game in games for name in game.commands if "-" in name}
    ids = {*(tier for game in games for tier in game.tiers), *own}
    quoted = re.compile(f"[\"']({'|'.join(ids)})[\"']")
    assert [(str(path), found) for path in OUTSIDE for found in quoted.findall(path.read_text(encoding="utf-8"))] == []


def test_only_programs_use_the_facade_of_every_games_moves():
    modules = [path for path in MODULES if path.parent != SOURCE]
    assert [str(path) for path in modules for name in imports_of(path) if name[:2] == ["deathsdoor", "moves"]] == []


def name_of(path):
    return ".".join(("deathsdoor", *parts_of(path))).removesuffix(".__init__")


def test_no_import_goes_round_in_a_circle():
    """It counts imports inside functions, those for type checkers, and the modules that a rulebook lists."""
    known = {name_of(path): path for path in MODULES}
    graph = {}
    for module, path in known.items():
        names = (".".join(parts) for parts in imports_of(path))
        graph[module] = {name if name in known else name.rpartition(".")[0] for name in names} & known.keys() - {module}
    for game, package in GAMES.items():
        graph[f"{package}.rulebook"] |= {module.__name__ for module in game_named(game).book.modules}
    assert len(list(TopologicalSorter(graph).static_order())) == len(known)


def test_only_the_web_stack_rich_odds_and_importers_are_imported_inside_a_function():
    late = re.compile(
        r"rich|httpx|deathsdoor\.(web|odds|transfer|cli|reading\.stat_block_text|games\.\w+\.(importers|book_pack))\b"
    )
    found = []
    for path in MODULES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                found += [(path.name, name) for name in map(".".join, imports_in(node)) if not late.match(name)]
    assert found == []


@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_lists_every_module_that_declares_anything(game):
    book = game_named(game).book
    found = [".".join(("deathsdoor", *parts_of(path))) for path in (SOURCE / "games" / game).rglob("[!_]*.py")]
    whole = Rulebook(game, game, [name for name in found if not name.endswith((".game", ".rulebook"))])
    for sort in (Rule, Question, Trait, Bargain):
        assert set(whole.declared(sort)) <= set(book.declared(sort))


def test_a_public_command_has_every_games_fields_with_their_defaults():
    def fields(kind):
        return {field.name: (field.default, field.default_factory) for field in msgspec.structs.fields(kind)}

    for name in every_command():
        kinds = commands_named(name).values()
        every_games = {name: default for kind in kinds for name, default in fields(kind).items()}
        assert fields(getattr(moves, next(iter(kinds)).__name__)) == every_games


def test_a_playbook_move_with_a_command_of_its_own_is_one_file_and_one_line():
    naming = re.compile(r"\bdestin(y|ed)\b", re.IGNORECASE)
    sources = (path for path in SOURCE.rglob("*.py") if "importers" not in path.parts)
    mentions = {path.name: naming.findall(path.read_text(encoding="utf-8")) for path in sources}
    assert {name for name, found in mentions.items() if found} == {"destined.py", "rulebook.py"}


def hooks_of(base):
    return [name for name, value in vars(base).items() if inspect.isfunction(value) and name[0] != "_"]


@pytest.mark.parametrize("base", [Trait, Effects, Bargain, Reaction])
def test_the_manual_gives_every_hook_and_field(base):
    page = (SOURCE.parents[1] / "docs" / "extending.md").read_text(encoding="utf-8")
    names = [*(hooks_of(base) if base is not Effects else ()), *getattr(base, "__struct_fields__", ())]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_only_the_dispatcher_calls_a_traits_hooks():
    hooks = "|".join(name for name in hooks_of(Trait) if name.startswith(("on_", "modify_", "try_")))
    call = re.compile(rf"(?<!self)(?<!super\(\))\.({hooks})\(")
    assert [path.name for path in MODULES if call.search(path.read_text(encoding="utf-8"))] == []


def test_the_rules_have_no_clock_no_files_and_no_dice_of_their_own():
    outside = {"os", "sys", "pathlib", "time", "datetime", "random", "secrets", "sqlite3", "click", "rich"}
    assert crossings(("games",), lambda name: name[0] in outside) == []


def test_every_part_has_a_layer():
    parts = {parts_of(path)[0] for path in SOURCE.rglob("*.py")}
    assert parts - {"__init__", "__main__"} == set(HEIGHT)
