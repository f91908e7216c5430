"""The `deathsdoor` command. A subcommand is built only when it is asked for, so that each starts quickly."""

import gc
import io
import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from shutil import get_terminal_size
from typing import Any, cast

import click

from deathsdoor.cli.command_text import spelled
from deathsdoor.cli.playing import command_for
from deathsdoor.cli.session import session_of, shared_options
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.core.text import clean
from deathsdoor.games import commands_named, every_command

OTHERS = {
    "new": "campaigns",
    "open": "campaigns",
    "rename-campaign": "campaigns",
    "put-away": "campaigns",
    "backups": "campaigns",
    "go-back": "campaigns",
    "show": "queries",
    "log": "queries",
    "threads": "queries",
    "threats": "queries",
    "bestiary": "bestiary",
    "book": "book",
    "encounters": "prep",
    "demo": "demo",
    "serve": "serve",
    "host": "host",
    "odds": "odds",
    "export": "files",
    "import": "files",
    "chronicle": "files",
    "completion": "completion",
}
"""The commands that aren't moves, and the module that each is in."""
SECTIONS = {
    "queries": "Looking",
    "bestiary": "Looking",
    "prep": "Prep",
    "book": "Odds and files",
    "odds": "Odds and files",
    "files": "Odds and files",
}
"""The heading in the help for each of those modules. The rest are for getting started."""


def sections() -> dict[str, list[str]]:
    """Every command's name, under its heading in the help."""
    headings = {name: SECTIONS.get(module, "Getting started") for name, module in OTHERS.items()}
    headings |= {name: kind.info.section for name, kind in every_command().items()}
    listed: dict[str, list[str]] = {}
    for name, heading in headings.items():
        listed.setdefault(heading, []).append(name)
    return listed


class Commands(click.Group):
    @override
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*OTHERS, *every_command()])

    @override
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in OTHERS:
            module = import_module(f"deathsdoor.cli.{OTHERS[cmd_name]}")
            found = (value for value in vars(module).values() if isinstance(value, click.Command))
            return next(command for command in found if command.name == cmd_name)
        return command_for(cmd_name, session_of(ctx)) if commands_named(cmd_name) else None

    @override
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:  # click looks for near names only among commands that are built already
            raise click.NoSuchCommand(error.command_name, possibilities=self.list_commands(ctx), ctx=ctx) from None

    @override
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in sections().items():
            commands = [cast(click.Command, self.get_command(ctx, name)) for name in names]
            with formatter.section(title):
                formatter.write_dl([(str(each.name), each.get_short_help_str(120)) for each in commands])

    @override
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failures_told(ctx):
            return super().parse_args(ctx, args)

    @override
    def invoke(self, ctx: click.Context) -> Any:
        with _failures_told(ctx):
            return super().invoke(ctx)


@contextmanager
def _failures_told(ctx: click.Context) -> Iterator[None]:
    """Every way that a command can fail ends in one plain message, and in the exit code that is promised for it."""
    session = session_of(ctx)
    try:
        yield
    except Refused as refusal:
        click.echo(_wrapped(clean(str(refusal))), err=True)
        if refusal.way:
            click.echo(clean(f"Try: {spelled(session.program, offer('', refusal.way))}"), err=True)
        ctx.exit(1)
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        raise click.UsageError(clean(error.format_message()), error.ctx) from error  # it may quote what was typed
    except OSError as error:
        reader_left = isinstance(error, BrokenPipeError)
        if not reader_left:
            cause = f"Can't use {error.filename}: {error.strerror}." if error.filename else str(error)
            click.echo(("That was saved, but can't be shown. " if session.saved else "") + clean(cause), err=True)
        sys.stdout = open(os.devnull, "w")  # noqa: PTH123, SIM115 - or Python would fail again, flushing at exit
        ctx.exit(0 if reader_left or session.saved else 1)


def _wrapped(message: str) -> str:
    """Broken between words for a terminal, and left as one line for a script."""
    if not (sys.stderr and sys.stderr.isatty()):
        return message
    return textwrap.fill(message, get_terminal_size().columns, break_long_words=False, break_on_hyphens=False)


@click.group(
    cls=Commands,
    name="deathsdoor",
    params=shared_options(),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="deathsdoor")
def deathsdoor() -> None:
    """Harm, dying and recovery for tabletop role-playing games. Unofficial."""


def main() -> None:
    gc.freeze()  # what is imported is never garbage, so the collector needn't search it
    encoding = "utf-8" if os.name == "nt" else None  # Windows gives a pipe a code page, which lacks most letters
    for stream in filter(None, (sys.stdin, sys.stdout, sys.stderr)):
        cast(io.TextIOWrapper, stream).reconfigure(encoding=encoding, errors="replace")
    deathsdoor(prog_name="deathsdoor", windows_expand_args=False)  # or a wound named "*" would list the folder
