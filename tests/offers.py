"""Offered moves, as a program would make them."""

import msgspec

from deathsdoor import moves


def move_from(data):
    return msgspec.convert(data, getattr(moves, data["do"].title().replace("-", "")))
