"""What one run of the command line knows: which campaign, and whether to print JSON."""

import os
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import click
import msgspec

from deathsdoor.core.errors import Refused
from deathsdoor.table import shelf
from deathsdoor.table.table import Table


class Session:
    def __init__(self) -> None:
        self.named: Path | None = None
        """The file given with --campaign."""
        self.json = False

    @property
    def given(self) -> Path | None:
        """The file that the user named, in either way."""
        from_environment = os.environ.get("DEATHSDOOR_CAMPAIGN")
        return self.named or (Path(from_environment) if from_environment else None)

    @property
    def program(self) -> str:
        """How a command that we suggest must begin, to reach this same campaign."""
        program = os.environ.get("DEATHSDOOR_PROGRAM", "deathsdoor")
        return f"{program} --campaign {shlex.quote(str(self.named))}" if self.named else program

    def open(self) -> Table:
        path = self.given or shelf.current()
        if not path:
            raise Refused(f"There is no campaign yet. Start one with: {self.program} new NAME --game stonetop")
        return Table.open(path)


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.flush()


def session_of(context: click.Context) -> Session:
    return cast(Session, context.meta.setdefault("session", Session()))


def _keep(field: str) -> Callable[[click.Context, click.Parameter, Any], None]:
    def keep(context: click.Context, parameter: click.Parameter, value: Any) -> None:
        if value:
            setattr(session_of(context), field, value)

    return keep


def shared_options() -> list[click.Parameter]:
    """Options that may stand before a command's name or after it."""
    file = click.Path(path_type=Path, readable=False)
    return [
        click.Option(
            ["--campaign"],
            type=file,
            metavar="FILE",
            expose_value=False,
            is_eager=True,
            callback=_keep("named"),
            help="The campaign's file, if not the one last made or opened.",
        ),
        click.Option(
            ["--json"], is_flag=True, expose_value=False, callback=_keep("json"), help="Print one JSON object."
        ),
    ]


class Command(click.Command):
    """A command whose function takes the session first, and which has the shared options."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.params += shared_options()

    def invoke(self, ctx: click.Context) -> Any:
        return self.callback and self.callback(session_of(ctx), **ctx.params)
