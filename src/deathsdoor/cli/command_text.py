"""Writes a move out as the command that would play it."""

import os
import re

from deathsdoor.core.move import Field, Move, Offer, fields_of
from deathsdoor.core.text import clean
from deathsdoor.games import commands_named


def spelled(program: str, offer: Offer) -> str:
    """What is left for the user to fill in stands in capitals."""
    arguments: list[str] = []
    options: list[str] = []
    for field in fields_of(_kind_of(offer)):
        value = offer.move.get(field.name)
        if value is None:
            continue
        if field.type is bool:
            options.append(field.flag.split("/")[0 if value else -1])
            continue
        if isinstance(value, dict):
            value = [f"{name}={score}" for name, score in value.items()]
        for item in value if isinstance(value, list | tuple) else [value]:
            word = quote(str(item)) if str(item).strip() else placeholder(field)
            if field.info.argument:
                arguments.append(word)
            else:
                options += [field.flag, word]
    looks_like_an_option = any(word.lstrip("'\"").startswith("-") for word in arguments)
    words = [*options, "--", *arguments] if looks_like_an_option else [*arguments, *options]
    return " ".join([program, offer.move["do"], *words])


def _kind_of(offer: Offer) -> type[Move]:
    """Games may give one name different commands. The offer is of one that has all of its fields."""
    kinds = commands_named(offer.move["do"]).values()
    return next(kind for kind in kinds if offer.move.keys() <= {"do", *kind.__struct_fields__})


def placeholder(field: Field) -> str:
    """What stands for a field's value, in help and in a command that the user must finish."""
    if field.info.argument:
        return field.info.argument
    if field.info.of:
        return "NAME" if field.info.of in ("character", "target") else field.info.of.rpartition("-")[2].upper()
    return {int: "N", dict: "STAT=N"}.get(field.type, "TEXT")


def quote(word: str) -> str:
    """Double quotes where they will do, since every shell reads those and English is full of apostrophes."""
    if clean(word) != word:  # only a file's name can be so: spell out what printing would alter
        return "$'" + re.sub(rb"[^\w/.-]", lambda byte: b"\\x%02x" % byte[0][0], os.fsencode(word)).decode() + "'"
    if re.fullmatch(r"[\w+:=/.-]+", word):
        return word
    return "'" + word.replace("'", "'\\''") + "'" if re.search(r'["$`\\!]', word) else f'"{word}"'
