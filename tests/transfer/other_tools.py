"""Small files as each of the other tools would save them, and what becomes of them."""

from deathsdoor import transfer
from deathsdoor.table.table import Table
from tests.transfer.files import read

STATS = {stat: {"value": 0} for stat in ("str", "dex", "int", "wis", "con", "cha")}


def pwd_actor(playbook="the-heavy", *items, attributes=None, **flags):
    attributes = {"hp": {"value": 12, "max": 18}, "armor": {"value": 1}} | (attributes or {})
    system = {"playbook": {"slug": playbook}, "stats": STATS, "attributes": attributes}
    return {"name": "Bryn", "type": "character", "system": system, "items": items, "flags": {"stonetop-pwd": flags}}


def taylor_actor(playbook="the-heavy", *items, attributes=None, **system):
    attributes = {"hp": {"value": 12, "max": 18}, "armor": 1} | (attributes or {})
    system |= {"playbookSlug": playbook, "stats": STATS, "attributes": attributes}
    return {"name": "Bryn", "type": "character", "system": system, "items": items}


def hearthfire_game(playbook="heavy", features=None, **data):
    bryn = {"name": "Bryn", "playbook": playbook, "data": data | {"playbookFeatures": features}}
    return {"format": "hearthfire-game-export", "version": 1, "game": {"characters": [bryn]}}


def splatbook_character(playbook="the-heavy", version=4, **fields):
    character = {"name": "Bryn", "playbookId": playbook, "hp": {"current": 12, "max": 20}} | fields
    return {"format": "splatbook.stonetop.character", "schemaVersion": version, "character": character}


def item(kind, name, id=None, flags=None, **system):
    return {"_id": id or name, "type": kind, "name": name, "system": system, "flags": {"stonetop-pwd": flags}}


def imported(table, file):
    """Imports a file, and gives its story."""
    return " ".join(line.text for line in transfer.bring_in(table, read(file)).story)


def meaning(found):
    """What a file holds, in a form that can be compared."""
    if isinstance(found, transfer.Export):
        return found
    with Table.create(None, "Spring", "stonetop") as table:
        return transfer.bring_in(table, found).story, table.view().campaign


def saved(table, name="Bryn"):
    return table.view().find(name)


def names(table):
    return [who.name for who in table.view().campaign.characters]
