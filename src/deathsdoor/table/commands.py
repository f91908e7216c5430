"""The boundary: every move is checked and cleaned here before any rule sees it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Field, Move, fields_of, given_in, name_of
from deathsdoor.core.text import checked_lines, checked_text, clean, quoted
from deathsdoor.games.common.asking import requested_move
from deathsdoor.games.common.moves import Ask
from deathsdoor.games.interface.game import AnyGame


def move_from(game: AnyGame, data: Mapping[str, Any]) -> Move:
    """The game's own command that an offer, a form or a journal entry describes."""
    name = str(data.get("do"))
    kind = game.command(name)
    for field in sorted(data.keys() - {"do", *kind.__struct_fields__}):
        raise Refused(f"{game.book.title} has no use for {quoted(clean(field.replace('_', ' ')))}. Leave it out.")
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise Refused(f"That {name} move is malformed: {clean(str(error))}.") from error


def checked(game: AnyGame, move: Move) -> Move:
    """The same move as the game's own command, with its types checked, its text cleaned, and all within the limits."""
    move = move_from(game, {"do": name_of(move), **given_in(move)})
    if isinstance(move, Ask) and move.move and (wanted := requested_move(game, checked_text(move.move, "move"))):
        move = msgspec.structs.replace(move, move=msgspec.json.encode(checked(game, wanted)).decode())
    values = ((field, getattr(move, field.name)) for field in fields_of(type(move)))
    cleaned = {field.name: _within_limits(field, value) for field, value in values if value or type(value) is int}
    return msgspec.structs.replace(move, **cleaned)


def _within_limits(field: Field, value: object) -> object:
    what = field.name.replace("_", " ").replace("hp", "HP")
    if isinstance(value, str):
        return (checked_lines if field.info.lines else checked_text)(value, what)
    if isinstance(value, tuple | dict) and len(value) > limits.ITEMS:
        raise Refused(f"That is {len(value)} {what}; the limit is {limits.ITEMS}.")
    if isinstance(value, tuple):
        return tuple(_within_limits(field, item) for item in value)
    if isinstance(value, dict):
        return {checked_text(key, what): _within_limits(field, item) for key, item in value.items()}
    if type(value) is int:
        least = -limits.NUMBER if field.info.least is None else field.info.least
        most = field.info.most or limits.NUMBER
        if not least <= value <= most:
            raise Refused(f"The number for “{what}” must be from {least} to {most}.")
    return value
