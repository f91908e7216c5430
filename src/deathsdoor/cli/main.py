"""The `deathsdoor` command. A subcommand is built only when it is asked for, so that each starts quickly."""

import io
import sys
from importlib import import_module
from typing import Any, cast

import click

from deathsdoor.cli.session import session_of, shared_options
from deathsdoor.cli.spelling import spelled
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.text import clean
from deathsdoor.table.commands import MOVES

OTHERS = {
    "new": "campaigns",
    "open": "campaigns",
    "show": "looks",
    "log": "looks",
    "threads": "looks",
    "threats": "looks",
    "demo": "demo",
    "serve": "serve",
    "odds": "odds",
    "export": "files",
    "import": "files",
    "chronicle": "files",
    "completion": "completion",
}
"""The commands that aren't moves, and the module that each is in."""

SECTIONS = {
    "Getting started": "serve demo new open add set remove show log completion",
    "Both games": "damage heal wound reveal amend roll door choose wake die epitaph scene night undo redo rule",
    "Odds and files": "odds export import chronicle",
    "Stonetop": (
        "aid describe debility hold lose boost recover tend ask-to-tend tick camp convalesce plan retire threads "
        "press village restock"
    ),
    "Stonetop's playbooks and threats": "speech break-bread destiny spend threats threat portent promote",
    "Stonetop past the Door": (
        "purpose destroy implacable feed indulge manifest possess fury terrify favor resist finish mask insert"
    ),
    "Adventum": "learn xp wishes lie",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*OTHERS, *MOVES])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in MOVES:
            from deathsdoor.cli.playing import command_for

            return command_for(MOVES[cmd_name])
        if cmd_name in OTHERS:
            module = import_module(f"deathsdoor.cli.{OTHERS[cmd_name]}")
            found = (value for value in vars(module).values() if isinstance(value, click.Command))
            return next(command for command in found if command.name == cmd_name)
        if not ctx.resilient_parsing and not cmd_name.startswith("-"):
            from difflib import get_close_matches

            near = get_close_matches(cmd_name.lower(), self.list_commands(ctx))
            ctx.fail(f"No such command {cmd_name!r}." + f" Did you mean {' or '.join(near)}?" * bool(near))
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in SECTIONS.items():
            commands = [cast(click.Command, self.get_command(ctx, name)) for name in names.split()]
            with formatter.section(title):
                formatter.write_dl([(str(each.name), each.get_short_help_str(90)) for each in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refusal:
            way = f"\nTry: {spelled(session_of(ctx).program, offer('', refusal.way))}" if refusal.way else ""
            click.echo(clean(str(refusal)) + "\n".join(map(clean, way.split("\n"))), err=True)
            ctx.exit(1)
        except click.UsageError as error:
            raise click.UsageError(clean(error.format_message()), error.ctx) from error  # it may quote what was typed


@click.group(
    cls=Commands,
    name="deathsdoor",
    params=shared_options(),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="deathsdoor")
def deathsdoor() -> None:
    """Harm, dying and recovery for Stonetop and Adventum. Unofficial."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        cast(io.TextIOWrapper, stream).reconfigure(errors="replace")
    deathsdoor(prog_name="deathsdoor")
