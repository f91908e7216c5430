"""Turns a move's fields into a command's arguments and options."""

import re
from collections.abc import Container, Mapping
from functools import partial
from typing import Any

import click

from deathsdoor.cli.command_text import placeholder
from deathsdoor.cli.session import Argument, session_of
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Field, Move, fields_of
from deathsdoor.core.rolls import aside
from deathsdoor.core.text import fold, plain_signs, quoted, whole_number
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.table.commands import move_from


class Number(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """A whole number as people write one: `2`, `+2` or `−1`."""

    name = "n"

    @override
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = whole_number(str(value))
        if number is None:
            self.fail(f"{quoted(str(value))} isn't a whole number of up to nine digits.", param, ctx)
        return number


def parameters_for(kinds: Mapping[str, type[Move]], without: Container[str] = ()) -> list[click.Parameter]:
    """Takes each game's form of one command, by title. The help says which games have a field that some lack."""
    fields: dict[str, Field] = {}
    for kind in kinds.values():
        fields |= {field.name: field for field in fields_of(kind) if field.name not in fields}
    games = {name: [title for title, kind in kinds.items() if name in kind.__struct_fields__] for name in fields}
    return [
        _parameter(field, games[name] if len(games[name]) < len(kinds) else [])
        for name, field in fields.items()
        if name not in without
    ]


def _parameter(field: Field, only_in: list[str]) -> click.Parameter:
    common: dict[str, Any] = {"type": Number() if field.type is int else None}
    if field.info.of:
        common["shell_complete"] = partial(complete, field.info.of)
    if field.info.argument:
        many = field.type is tuple
        shown = field.info.argument if field.required else f"[{field.info.argument}]"
        argument = Argument(
            [field.name],
            required=field.required,
            nargs=-1 if many else 1,
            metavar=shown + ("..." if many else ""),
            **common,
        )
        argument.about = field.info.help + "."
        return argument
    told = f"{field.info.help}.{aside(*only_in)}"
    if field.type is bool:
        return click.Option([field.flag, field.name], is_flag=True, default=None, help=told)
    many = field.type in (tuple, dict)
    return click.Option([field.flag, field.name], multiple=many, metavar=placeholder(field), help=told, **common)


def move_of(game: AnyGame, name: str, values: Mapping[str, Any]) -> Move:
    given = {field: value for field, value in values.items() if value not in (None, ())}
    if "stats" in given:
        given["stats"] = dict(map(_score, (part for text in given["stats"] for part in _scores_in(text))))
    return move_from(game, {"do": name, **given})


def _scores_in(text: str) -> list[str]:
    """`con=2`, or several at once: `str=1, con=2` or `STR +1 CON +2`."""
    return re.split(r"(?<=\d)[\s,;]+(?=[^\W\d])", text.strip(" ,;"))


def _score(text: str) -> tuple[str, int]:
    found = re.fullmatch(r"\s*([^\W\d]+)\s*[=:]?(.*)", plain_signs(text))
    score = whole_number(found[2]) if found else None
    if not found or score is None:
        raise click.BadParameter(f"Can't read {quoted(text)}. Write a stat like con=2.", param_hint="--stat")
    return found[1], score


def complete(of: str, context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """Shell completion, from the campaign that the command would play on."""
    try:
        view = session_of(context).view()
        name = context.params.get("name")
        is_about_them = of not in ("character", "target", "foe", "rule-value")
        who = view.find(name) if isinstance(name, str) and is_about_them else None
        return [word for word in view.candidates(of, who) if fold(word).startswith(fold(typed))]
    except Refused:
        return []
