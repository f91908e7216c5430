"""An affliction's steps in words, as in `The arm swells (d4 damage, weakened)`."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import aside
from deathsdoor.core.text import fold, listed, plain_signs, quoted
from deathsdoor.games.stonetop.state import DEBILITIES, Effects
from deathsdoor.games.stonetop.state.afflictions import Affliction, Step

_LASTING = {
    "no healing": Effects(no_healing=True),
    "half healing": Effects(halves_healing=True),
    "disadvantage": Effects(roll_edge="disadvantage"),
    "debilities stay": Effects(never_clears=DEBILITIES),
}


def lasting(step: Step) -> Iterator[str]:
    effects = step.effects
    held = (effects.no_healing, effects.halves_healing, effects.roll_edge, effects.never_clears)
    return (words for words, holds in zip(_LASTING, held, strict=True) if holds)


def tolls(step: Step) -> Iterator[str]:
    if step.damage:
        yield f"{step.damage} damage"
    if step.debility:
        yield "a debility" if step.debility == "any" else step.debility
    if step.max_hp_lost:
        yield f"-{step.max_hp_lost} max HP"
    yield from lasting(step)
    if step.door:
        yield "Death's Door"


def as_line(step: Step) -> str:
    """It reads back as the same step."""
    does = ", ".join(tolls(step))
    return f"{step.text} ({does})".strip() if does else step.text


def in_brief(affliction: Affliction) -> str:
    return "; then ".join(map(as_line, affliction.steps)) + aside("again and again" if affliction.repeats else "")


def pace_of(affliction: Affliction) -> str:
    paces = {"gm": "when the GM says", "scene": "each scene", "camp": "each camp"}
    return paces.get(affliction.pace, f"every {affliction.days} days" if affliction.days > 1 else "each day")


def read_step(line: str) -> Step:
    """Words, and then in brackets what it does. A line that is only what it does needs no brackets."""
    if found := re.fullmatch(r"(.*)\(([^()]*)\)\W*", line):
        return _with_tolls(Step(found[1].strip()), found[2])
    try:
        return _with_tolls(Step(), line)
    except Refused:
        if re.search(r"\bd[0-9]+\b|\b[0-9]+d[0-9]|max hp", fold(line)):
            raise Refused(f"In {quoted(line)}, put what it does in brackets: The arm swells (d4 damage).") from None
        return Step(line.strip())


def _with_tolls(step: Step, text: str) -> Step:
    for written in listed([re.sub(r";| and ", ",", text)]):
        toll = " ".join(plain_signs(written).lower().split()).removeprefix("mark ").replace("’", "'")
        if toll in (*DEBILITIES, "a debility", "debility", "1 debility") and not step.debility:
            step = replace(step, debility=toll if toll in DEBILITIES else "any")
        elif toll in _LASTING:
            adds = _LASTING[toll]
            changed = {name: value for name in adds.__struct_fields__ if (value := getattr(adds, name))}
            step = replace(step, effects=replace(step.effects, **changed))
        elif toll in ("death's door", "deaths door", "the door", "dying"):
            step = replace(step, door=True)
        elif (lost := re.fullmatch(r"(?:- ?|lose )([0-9]{1,4}) max hp", toll)) and not step.max_hp_lost:
            step = replace(step, max_hp_lost=int(lost[1]))
        elif re.fullmatch(r"[0-9d+ -]+(damage)?", toll) and not step.damage:
            step = replace(step, damage=str(parse(toll)))
        else:
            raise Refused(
                f"Can't use {quoted(written.strip())} in that step. It can have one each of: d6 damage; a debility, or "
                "one by name; -4 max HP; no healing; half healing; disadvantage; debilities stay; Death's Door."
            )
    return step
