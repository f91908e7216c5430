"""A move is a typed command. Its fields' annotations are all that a front end needs in order to offer it."""

import inspect
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

import msgspec


def kebab(name: str) -> str:
    return "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in name).lstrip("-")


class MoveInfo(NamedTuple):
    """All that front ends need to know of a command, beyond its fields. It is the GM's unless it says otherwise."""

    title: str
    """What someone at the table would call it."""
    section: str
    """Its heading in the command line's help."""
    menu: str = ""
    """Its heading in the GM's menu for one character, if it is listed there."""
    for_table: bool = False
    """Whether the GM's menu for the whole table lists it."""
    players: bool = False
    """Whether a player may make it, for those whom they run."""
    rolls: bool = False
    """Whether it can roll dice."""
    checks_at_times: bool = False
    """Whether it is a roll for a tier only with certain moves, as a reaction is."""
    looks: bool = False
    """Whether it only shows something when it is given nothing to do."""
    gm_only: tuple[str, ...] = ()
    """The fields that a player must leave alone."""
    anybody: tuple[str, ...] = ()
    """The fields in which a player may name anybody, and not only those whom they run."""
    foes: tuple[str, ...] = ()
    """The fields that take any target, in which a player may name a foe too."""
    tucked: tuple[str, ...] = ()
    """The fields that are seldom needed, which a form folds away."""

    def with_more(self, *, gm_only: tuple[str, ...] = (), tucked: tuple[str, ...] = ()) -> "MoveInfo":
        """The same, for a game's form of the command, which has more fields."""
        return self._replace(gm_only=self.gm_only + gm_only, tucked=self.tucked + tucked)


class Move(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="do", tag=kebab):
    """Something that a person does to a campaign. Hand one to `Campaign.play`."""

    info: ClassVar[MoveInfo]
    like: ClassVar[tuple[str, ...]] = ()
    """Other commands that it counts as, so that a move which goes with one of those goes with this too."""


M = TypeVar("M", bound=Move)


class FieldInfo(NamedTuple):
    """Describes one field of a move."""

    help: str
    argument: str = ""
    """The field's name in a usage line, if it is positional there."""
    flag: str = ""
    """Its option on the command line, where that isn't the field's own name."""
    of: str = ""
    """What it names, so that front ends can list the candidates: `character`, `wound`, `stat`..."""
    least: int | None = None
    most: int | None = None
    label: str = ""
    """Its label on a form, where its help wouldn't do as one. `{edge}`, `{edge_lost}` and `{gm}` are the game's."""
    hidden: bool = False
    """Whether a page fills it in by itself, so that no form shows it."""
    open_ended: bool = False
    """Whether its candidates are only suggestions, beside which any words will do."""
    or_self: bool = False
    """Whether a form lists the move's own subject among the people whom it can name."""
    lines: bool = False
    """Whether it holds pasted text, whose line breaks are kept."""
    never_blank: bool = False
    """Whether what it stands for always has a value, so that a form can't empty it."""
    blank: str = "None"
    """What a form calls picking none of its candidates."""


class Field(NamedTuple):
    name: str
    type: type
    """`str`, `int`, `bool`, `tuple` (of text) or `dict` (of text to numbers)."""
    info: FieldInfo
    required: bool
    default: object
    gm_only: bool
    anybody: bool
    tucked: bool

    @property
    def label(self) -> str:
        return self.info.label or self.info.help

    @property
    def flag(self) -> str:
        return self.info.flag or "--" + self.name.replace("_", "-")


def name_of(move: Move | type[Move]) -> str:
    """The move's name as a command."""
    return cast(str, move.__struct_config__.tag)


def given_in(move: Move) -> dict[str, Any]:
    """The fields of a move that aren't left at their defaults."""
    defaults, values = _defaults_of(type(move)), msgspec.structs.asdict(move).items()
    return {name: value for name, value in values if value not in (defaults.get(name, msgspec.NODEFAULT), {})}


def _defaults_of(kind: type[Move]) -> dict[str, object]:
    """A dict's default is a stand-in for an empty one."""
    return dict(zip(reversed(kind.__struct_fields__), reversed(kind.__struct_defaults__), strict=False))


def as_kind(kind: type[M], move: Move) -> M:
    """The same move in another class of its name, as a shared command is in a game's own form of it."""
    return move if type(move) is kind else kind(**given_in(move))


def help_of(kind: type[Move]) -> str:
    """Its docstring, or that of the shared command which it extends."""
    return inspect.getdoc(kind) or ""


def summary_of(kind: type[Move]) -> str:
    return help_of(kind).partition(".")[0] + "."


@cache
def fields_of(kind: type[Move]) -> tuple[Field, ...]:
    hints = get_type_hints(kind, include_extras=True)
    defaults, fields = _defaults_of(kind), []
    for name in kind.__struct_fields__:
        declared, info = get_args(hints[name])
        if type(None) in get_args(declared):
            declared = get_args(declared)[0]
        holds = get_origin(declared) or declared
        default = {} if holds is dict else defaults.get(name, msgspec.NODEFAULT)
        listed = (name in names for names in (kind.info.gm_only, kind.info.anybody, kind.info.tucked))
        fields.append(Field(name, holds, info, default is msgspec.NODEFAULT, default, *listed))
    return tuple(fields)


@cache
def takes_switches(kind: type[Move]) -> bool:
    """Whether a command can be a character's roll for a tier. A blow has `adv` too, but for its damage."""
    return {"name", "adv", "dis", "ignore"} <= set(kind.__struct_fields__)


def is_roll(kind: type[Move]) -> bool:
    return takes_switches(kind) and not kind.info.checks_at_times


BLANK = " "
"""Blank text for an offer's optional field, where an empty string would read as the field left out."""


class Offer(msgspec.Struct, frozen=True):
    """A move that someone might make next. A blank text field in it is theirs to fill in."""

    label: str
    move: dict[str, Any]

    @property
    def blanks(self) -> list[str]:
        """The fields that are still to be filled in."""
        listed = {name: value if isinstance(value, list | tuple) else [value] for name, value in self.move.items()}
        return [name for name, values in listed.items() if "" in values or BLANK in values]


def offer(label: str, move: Move) -> Offer:
    return Offer(label, msgspec.to_builtins(move))
