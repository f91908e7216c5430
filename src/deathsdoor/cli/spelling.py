"""Writes a move out as the command that would play it."""

import re

from deathsdoor.core.move import Offer, fields_of
from deathsdoor.table.commands import MOVES


def spelled(program: str, offer: Offer) -> str:
    """What is left for the user to fill in stands in capitals."""
    words = [program, offer.move["do"]]
    for field in fields_of(MOVES[offer.move["do"]]):
        value = offer.move.get(field.name)
        if value is None:
            continue
        if field.type is bool:
            words.append(field.flag.split("/")[0 if value else -1])
            continue
        if isinstance(value, dict):
            value = [f"{name}={score}" for name, score in value.items()]
        for item in value if isinstance(value, list | tuple) else [value]:
            word = quote(str(item)) if str(item).strip() else field.says.argument or "TEXT"
            words += [word] if field.says.argument else [field.flag, word]
    return " ".join(words)


def quote(word: str) -> str:
    """Double quotes where they will do, since every shell reads those and English is full of apostrophes."""
    if re.fullmatch(r"[\w+:=/.-]+", word):
        return word
    return "'" + word.replace("'", "'\\''") + "'" if re.search(r'["$`\\!]', word) else f'"{word}"'
