"""Each character's switches, saved with the campaign so that they outlast a restart. They are no part of an export."""

from collections.abc import Mapping
from zlib import crc32

import msgspec
from msgspec.structs import replace

from deathsdoor.core.state import CampaignState, Character
from deathsdoor.journal.journal import Journal
from deathsdoor.presenters.switches import Switches, owner_id

_SETTING = "switches"


class _Saved(msgspec.Struct, frozen=True):
    switches: Switches
    entry: int
    """The journal's last entry when they were set."""
    scene: int
    stamp: int | None = None
    """Tells that entry from another that took its number after the campaign went back."""


def load(journal: Journal, campaign: CampaignState[Character]) -> Mapping[int, Switches]:
    """By `owner_id`, the switches that still hold.

    A roll from anywhere spends them, and undoing it gives them back. Going back to before they were set clears them.
    """
    found = {}
    for id, saved in _read(journal).items():
        switches = saved.switches
        rolls = (journal.last_roll(who.id) or 0 for who in campaign.characters if owner_id(who) == id)
        if switches != switches.after_a_roll() and (
            max(rolls, default=0) > saved.entry or _stamp(journal, saved.entry) != saved.stamp
        ):
            switches = switches.after_a_roll()
        found[id] = switches if saved.scene == campaign.clock.scenes else replace(switches, keep_using=())
    return found


def save(journal: Journal, campaign: CampaignState[Character], who: Character, switches: Switches) -> None:
    with journal.database.writing():
        here = set(map(owner_id, campaign.characters))
        kept = {id: saved for id, saved in _read(journal).items() if id in here}
        last = journal.next_id() - 1
        kept[owner_id(who)] = _Saved(switches, last, campaign.clock.scenes, _stamp(journal, last))
        journal.keep_setting(_SETTING, msgspec.json.encode(kept).decode())


def _stamp(journal: Journal, id: int) -> int | None:
    entry = journal.entry(id)
    return crc32(msgspec.json.encode((entry.at, entry.move))) if entry else None


def _read(journal: Journal) -> dict[int, _Saved]:
    return msgspec.json.decode(journal.setting(_SETTING) or "{}", type=dict[int, _Saved])
