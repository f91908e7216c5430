"""From a file to JSON values, within the limits of size and nesting."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean, quoted

MAX_BYTES = 200_000_000
MAX_DEPTH = 100
SQLITE = b"SQLite format 3"
"""How a campaign's own file begins."""
_CHUNK = 1 << 16

_TOO_BIG = f"That file is too big: the limit is {MAX_BYTES // 1_000_000} MB."
_TOO_DEEP = f"That file is nested too deeply: the limit is {MAX_DEPTH} levels."


@contextmanager
def refusing_overflows() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise Refused(_TOO_DEEP) from None
    except MemoryError:
        raise Refused("That file is too big for the memory that is free here.") from None


def load(path: Path) -> bytes:
    """A file's bytes. One that shows by its size or its opening that it is past a limit is read no further."""
    try:
        with refusing_overflows(), path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise Refused(_TOO_BIG)
            chunks = [file.read(_CHUNK)]
            with suppress(ValueError):  # the opening alone is seldom whole JSON
                json.loads(chunks[0])
            while chunk := file.read(_CHUNK):
                if len(chunks) * _CHUNK > MAX_BYTES:  # a pipe has no size to ask for
                    raise Refused(_TOO_BIG)
                chunks.append(chunk)
            return b"".join(chunks)
    except OSError as error:
        raise Refused(f"Can't read {path}: {error.strerror}.") from error


def parse(data: bytes) -> Any:
    """A file's JSON. The entries of an export's journal may be left as text, for `value_in` to read one at a time."""
    if len(data) > MAX_BYTES:
        raise Refused(_TOO_BIG)
    try:
        parts = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
        journal = msgspec.json.decode(parts.pop("journal"), type=list[msgspec.Raw])
    except (KeyError, ValueError, msgspec.DecodeError):  # it is no export as we write them, but may yet be JSON
        return _parse(data)
    return {key: value_in(part) for key, part in parts.items()} | {"journal": journal}


def value_in(part: object) -> Any:
    return _parse(bytes(part)) if isinstance(part, msgspec.Raw) else part


def _parse(data: bytes) -> Any:
    try:
        document = json.loads(data)
    except UnicodeDecodeError as error:
        if error.end >= len(error.object):
            raise Refused("That file is cut short. Export or download it again.") from error
        raise Refused(f"That file isn't JSON in UTF-8 or UTF-16: byte {error.start + 1} can't be read.") from error
    except json.JSONDecodeError as error:
        raise Refused(_fault(error)) from error
    except ValueError as error:
        raise Refused("That file holds a number with thousands of digits.") from error
    level = [document]
    for _ in range(MAX_DEPTH):
        held = (each.values() if type(each) is dict else each for each in level if type(each) in (dict, list))
        level = [value for values in held for value in values if type(value) in (dict, list)]
        if not level:
            return document
    raise Refused(_TOO_DEEP)


def _fault(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "That file is empty."
    if text[0] not in "{[":
        return f"That file isn't JSON: it begins {quoted(clean(text[:20]))}. Give the file as it was exported."
    place = f"line {error.lineno}, column {error.colno}"
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip() or text[-1] not in "}]":
        return f"That file is cut short: its JSON breaks off at {place}. Export or download it again."
    return f"That file's JSON is broken at {place}: {error.msg.removesuffix(' at').lower()}."
