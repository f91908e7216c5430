"""The fixtures, and ways to edit and exercise them."""

import json
from contextlib import suppress
from pathlib import Path

from deathsdoor import Refused, moves, transfer
from deathsdoor.cli.command_text import spelled
from deathsdoor.core.dice import RandomDice
from deathsdoor.table.viewers import GM, GUEST
from tests.offers import move_from

FIXTURES = Path(__file__).parent.parent / "fixtures"
GAMES = ("stonetop", "adventum")
TOOLS = (
    *(f"{tool}{more}" for tool in ("foundry-pwd", "foundry-taylor", "hearthfire") for more in ("", "-retinue")),
    "splatbook",
)


def path_of(name):
    return FIXTURES / ("format-1" if name in GAMES else "other-tools") / f"{name}.json"


def document(name):
    return json.loads(path_of(name).read_bytes())


def pwd(**flags):
    actor = document("foundry-pwd")
    actor["flags"]["stonetop-pwd"] |= flags
    return actor


def read(document):
    return transfer.read(json.dumps(document).encode())


def restored(name):
    return transfer.restore(transfer.read(path_of(name).read_bytes()), None)


def play(table, *played):
    return [table.play(move, RandomDice(1)) for move in played][-1]


def party(table):
    return table.game.party(table.view().campaign)


def bring(table, file):
    transfer.bring_in(table, read(file))
    return party(table).characters[-1]


def places(value):
    """Every (container, key) in a JSON document."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def look_at(table):
    """All that `show` and the pages read from a campaign."""
    for viewer in (GM, GUEST):
        game, campaign, _ = table.view(viewer)
        seen = [game.party(campaign), game.threads(campaign), game.standing(campaign), list(game.owed(campaign))]
        for who in campaign.characters:
            seen += [list(game.cards(campaign, who)), game.summary(campaign, who), game.at_the_door(campaign, who)]
        repr(seen).encode()


def exercise(table):
    """Reads, boosts, redoes and undoes all the way back. A refusal is allowed, and any other error is not."""
    look_at(table)
    transfer.chronicle(table, GM).encode()
    for told in table.story():
        for offer in (offer for line in told.entry.story for offer in line.offers):
            spelled("deathsdoor", offer)
            move_from(offer.move)
    boosts = [moves.Boost(who.name) for who in table.view().campaign.characters]
    for move in (moves.Redo(), *boosts, moves.Scene(), moves.Night()):
        with suppress(Refused):
            play(table, move)
    transfer.read(transfer.export(table))
    for _ in range(table.journal.next_id()):
        try:
            play(table, moves.Undo())
        except Refused:
            break
        look_at(table)
