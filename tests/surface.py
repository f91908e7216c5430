"""Lists all that is promised to later releases. `python -m tests.surface` prints it, for `surface.txt`."""

import inspect
import json
import re
import tempfile
from pathlib import Path
from typing import get_args

import click
import msgspec

import deathsdoor
from deathsdoor import moves, sheets
from deathsdoor.cli.main import deathsdoor as command_line
from deathsdoor.core.state import Condition
from deathsdoor.games import GAMES, game_named
from deathsdoor.games.adventum.hooks import BARGAINS
from deathsdoor.games.stonetop.prompts import reminders
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.web.address import Address
from deathsdoor.web.app import app_for
from deathsdoor.web.host import Host
from deathsdoor.web.hosted import HostFolder
from deathsdoor.web.laptop import Laptop
from tests.cli.running import run

OPTION_TABLES = ("purposes", "impulses", "thrall_instincts", "undead_instincts")
EVENINGS = {
    "stonetop": """
        add Ana --playbook fox; wound Ana gash; tend Ana gash --needs camp; odds roll Ana str; odds door Ana
        odds fight Ana d6 --hits 2; damage Ana d4+20; describe Ana; door Ana --faces 1,1; choose Ana
        choose Ana thrall; choose Ana --text Hlad; threat Hlad --doom d --portent a --portent b; threat Hlad
        add Bo --playbook heavy --weapon bow; foe Hagr; pool Bo xp --set 1; bestiary hagr; odds clash Bo Hagr --rounds 2
        show; log; threads; threats; press Ana gash; rule; village; open; chronicle; completion bash
        export {}.json; import {}.json --preview""",
    "adventum": "add Pip --max-hp 9; roll Pip holy; show; demo --game adventum --seed 1",
}


def python_api():
    seen = set()

    def fields(info):
        """The fields of a struct, and of all that can be reached from it."""
        if isinstance(info, msgspec.inspect.StructType) and info.cls not in seen:
            seen.add(info.cls)
            for place, field in enumerate(info.fields):
                at = f" at {place}" if issubclass(info.cls, deathsdoor.Move) else ""
                default = "" if field.required or not at else f" = {getattr(field, 'default', None)!r}"
                yield f"python {info.cls.__name__}.{field.name}{at}{default.replace('<nodefault>', '{}')}"
                yield from fields(field.type)
        for inner in (*getattr(info, "types", ()), getattr(info, "item_type", None), getattr(info, "value_type", None)):
            yield from fields(inner) if inner else ()

    for module in (deathsdoor, moves, sheets):
        for name in module.__all__:
            yield f"python {module.__name__}.{name}"
            value = getattr(module, name)
            if isinstance(value, type) and issubclass(value, msgspec.Struct):
                yield from fields(msgspec.inspect.type_info(value))
    for owner in (deathsdoor.Campaign, deathsdoor.Party):
        for name, method in inspect.getmembers(owner, inspect.isroutine):
            for place, parameter in enumerate(inspect.signature(method).parameters.values() if name[0] != "_" else ()):
                optional = " optional" * (parameter.default is not parameter.empty)
                yield f"python {owner.__name__}.{name}({parameter.name} at {place}{optional})"
    yield from (f"python DiceNeeded.{name}" for name in vars(deathsdoor.DiceNeeded("", 1, 6, "")))


def commands(command=command_line, words="deathsdoor"):
    context = click.Context(command)
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    yield " ".join(["command", words, *(each.name.upper() + "?" * (not each.required) for each in arguments)])
    for option in (each for each in command.params if isinstance(each, click.Option)):
        yield from (f"option {words} {flag}" for flag in (*option.opts, *option.secondary_opts))
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(context, name), f"{words} {name}")


def keys(value, path):
    if isinstance(value, list):
        for item in value:
            yield from keys(item, path + "[]")
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            if key not in ("outcomes", "suggestions", "pools", "armor_against"):  # their keys are data
                yield from keys(inner, f"{path}.{key}")


def json_keys(folder):
    for game, evening in EVENINGS.items():
        for command in f"new Spring --game {game}; {evening}".replace("\n", ";").split(";"):
            if words := [word.format(folder / game) for word in command.split()]:
                result = run(["--campaign", str(folder / game), *words, "--json"])
                assert result.exit_code == 0, (words, result.output)
                printed = json.loads(result.stdout)
                yield from keys(printed, "json MOVE " if "entry" in printed else f"json {words[0]} ")


def routes():
    promised = ("/", "/key/{key}", "/export", "/chronicle", "/health")
    with tempfile.TemporaryDirectory() as folder:
        sites = Laptop(Address()), Host(Address(), HostFolder(Path(folder)))
    served = (getattr(route, "path", "") for site in sites for route in app_for(site).routes)
    return (f"route {path}" for path in served if path != "/" and path.endswith(promised))


def ids():
    """The ids that programs branch on. A choice's options are those that its module spells out."""
    yield from (f"id condition {id}" for id in get_args(Condition))
    for game in map(game_named, GAMES):
        book = game.book
        yield from (f"id {book.id} tier {id}" for id in game.tiers)
        yield from (f"id {book.id} trait {id}" for id in {"stonetop": TRAITS, "adventum": BARGAINS}[book.id])
        for rule in book.house_rules.values():
            yield from (f"id {book.id} rule {rule.name} {value}" for value in rule.values)
        for of in ("stat", "playbook", "gear", "debility", "wound-kind", "wound-state", "threat-type", "event"):
            yield from (f"id {book.id} {of} {id}" for id in game.words(of))
        for id, question in book.questions.items():
            yield f"id {book.id} choice {id}"
            source = inspect.getsource(inspect.getmodule(question))
            yield from (f"id {book.id} option {option}" for option in re.findall(r'Option\(\s*"([a-z-]+)"', source))
    yield from (f"id stonetop option {id}" for table in OPTION_TABLES for id in reminders(table))


def surface():
    with tempfile.TemporaryDirectory() as folder:
        return sorted({*python_api(), *commands(), *json_keys(Path(folder)), *routes(), *ids()})


if __name__ == "__main__":
    print(*surface(), sep="\n")
