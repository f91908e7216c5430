"""Format 2 kept the GM's pinned attacks outside the journal. They are now hazards of the campaign's own."""

import msgspec

from deathsdoor.core.attack import Attack
from deathsdoor.core.hazards import Hazard
from deathsdoor.core.limits import NAME
from deathsdoor.core.text import fold
from deathsdoor.journal import records
from deathsdoor.journal.journal import Journal

SETTING = "pinned-attacks"


def as_records(old: Journal) -> records.Bodies:
    """For the campaign's first entry to write, so that no undo can take them away."""
    hazards: list[Hazard] = []
    for id, attack in enumerate(msgspec.json.decode(old.setting(SETTING) or "[]", type=list[Attack]), 1):
        name = (attack.name or str(attack))[: NAME - 5]
        is_taken = any(fold(each.name) == fold(name) for each in hazards)
        hazards.append(Hazard(f"{name} {id}" if is_taken else name, attack, id=id, pinned=True))
    return {f"own_hazards/{each.id}": records.body_of(msgspec.to_builtins(each)) for each in hazards}
