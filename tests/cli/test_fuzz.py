"""Nothing that can be typed ends in a traceback, reaches the terminal raw, or changes anything when refused."""

import json
import os
from random import Random

import click
import pytest

from deathsdoor.cli.main import OTHERS, deathsdoor
from deathsdoor.games import GAMES, every_command
from deathsdoor.table import locations, samples
from deathsdoor.table.table import Table
from tests.cli.running import CONTROL, ok, run

ROUNDS = int(os.environ.get("DEATHSDOOR_SEEDS", "3"))
ODD = [
    *("", " ", "-", "--", "-1", "0", "1", "3", "+2", "−1", "10001", "9" * 30, "9" * 5000, "1.5", "1e3", "²", "٣"),
    *("d0", "0d6", "d6", "2d6+1", "101d6", "d6 (", "d6 (9999999999999 piercing)", "d6 (\x1b[31m)", "d6-99", "3,4"),
    *("\x1b[2J\x07", "a\x9bb\rc", "\u202eevil", "\udcff", "\u200b", "e\u0301", "[bold]x[/nope]", "{0} %s", "😀", "'"),
    *("x" * 81, "x" * 300, "x" * 2001, "con=2", "con=", "=2", "\x1b=1", "con=99999", "supplies:0", "supplies:x"),
    *(".", "nowhere/file", "~nobody/x", "--\x1b[31m", "a\nb", "none", "nothing"),
]


def commands(command, *words):
    if not isinstance(command, click.Group):
        yield list(words), command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        if name not in ("serve", "demo"):
            yield from commands(command.get_command(context, name), *words, name)


def some_arguments(command, context, random):
    def word(parameter):
        likely = [item.value for item in parameter.shell_complete(context, "") if item.type == "plain"]
        return random.choice((likely or ["2", "d6", "words"]) if random.random() < 0.7 else ODD)

    for parameter in command.params:
        if isinstance(parameter, click.Argument):
            for _ in range(random.randrange(3) if parameter.nargs < 0 else 1):
                context.params[parameter.name] = word(parameter)
                yield context.params[parameter.name]
        elif random.random() < (0.03 if parameter.name in ("campaign", "faces", "ask", "seed") else 0.2):
            yield random.choice(parameter.opts + parameter.secondary_opts)
            if not parameter.is_flag:
                yield word(parameter)


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("game", GAMES)
def test_any_arguments_get_an_answer_or_a_plain_refusal(game, seed, monkeypatch, tmp_path):
    random, path = Random(seed), tmp_path / "fuzz.db"
    monkeypatch.setenv("DEATHSDOOR_CAMPAIGN", str(path))
    everything = list(commands(deathsdoor))
    assert {words[0] for words, _ in everything} == {*every_command(), *OTHERS} - {"serve", "demo"}
    with Table.create(path, "Fuzz", game) as table:
        samples.seat_party(table)
        samples.have_a_bad_night(table)
        for words, command in random.sample(everything * 3, len(everything) * 3):
            arguments = [*words, *some_arguments(command, click.Context(command), random)]
            entries = table.journal.next_id()
            result = run(arguments, typed=random.choice(ODD).encode(errors="replace"))
            assert result.exit_code in (0, 1, 2), arguments
            assert not CONTROL.search(result.output), arguments
            if result.exit_code:
                assert result.stderr and not result.stdout and "Errno" not in result.stderr, arguments
                assert table.journal.next_id() == entries, arguments
            elif "--json" in arguments and "--" not in arguments:
                assert isinstance(json.loads(result.stdout), dict), arguments
    assert not CONTROL.search(ok("show") + ok("log --all"))


@pytest.mark.parametrize("word", ODD, ids=range(len(ODD)))
def test_any_word_may_stand_for_a_command_a_campaign_or_a_file(word):
    for arguments in (
        [word],
        ["new", "--game", "stonetop", "--", word],
        ["--campaign", word, "new", "Spring", "--game", "adventum"],
        ["--campaign", word, "show"],
        ["open"],
        ["open", "--json"],
    ):
        result = run(arguments)
        assert not CONTROL.search(result.output) and "Errno" not in result.output, arguments
    assert all(Table.open(path).close() is None for path in locations.campaigns())
