"""Telling the tools apart, by the shape of their files."""

from functools import partial

from deathsdoor.games.interface.game import Found
from deathsdoor.games.stonetop.importers import foundry, foundry_pwd, foundry_taylor, hearthfire, splatbook
from deathsdoor.games.stonetop.importers.arrival import Newcomers
from deathsdoor.games.stonetop.importers.joining import arrive
from deathsdoor.reading.foreign import Part


def read(document: object) -> Found | None:
    """Who is in a file, or None if no tool that we know saved it."""
    newcomers = _newcomers(document)
    return Found(newcomers.tool, partial(arrive, newcomers)) if newcomers else None


def _newcomers(document: object) -> Newcomers | None:
    match document:
        case {"format": hearthfire.FORMAT}:
            return hearthfire.read(Part(document))
        case {"format": splatbook.FORMAT}:
            return splatbook.read(Part(document))
        case {"type": str(), "system": dict()}:
            return _from_foundry(Part(document))
        case {"source": {"type": str(), "system": dict()}}:
            return _from_foundry(Part(document).at("source"))
        case {"document": {"type": str(), "system": dict()}}:
            return _from_foundry(Part(document).at("document"))
    return None


def _from_foundry(actor: Part) -> Newcomers:
    foundry.require_character(actor)
    who = foundry_taylor.read(actor) if foundry_taylor.saved(actor) else foundry_pwd.read(actor)
    return Newcomers("Foundry VTT", [who])
