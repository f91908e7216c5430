"""Brings what an older format saved of Stonetop's own into today's shape."""

import re
from typing import Any

from deathsdoor.core import limits
from deathsdoor.core.hooks import override
from deathsdoor.games.common.upgrades import Upgrades, numbered

_EXPOSURE = (
    r"helping (.*?) at the Door\? Weigh the way they helped \((.*?)\), this table's Lady .* \(a (\w+)( hit)?\)\."
)


class StonetopUpgrades(Upgrades):
    @override
    def record_from_1(self, field: str, record: Any) -> Any:
        record = super().record_from_1(field, record)
        if field == "threats":
            return record | {"portents": numbered(record.get("portents", []))}
        return _character_from_1(record) if field == "characters" else record

    @override
    def record_from_2(self, field: str, record: Any) -> Any:
        record = super().record_from_2(field, record)
        if field == "characters":  # format 2 kept too little of an open blow for a reaction to take it back
            return {key: value for key, value in record.items() if key != "struck"}
        return record


def _character_from_1(record: dict[str, Any]) -> dict[str, Any]:
    """Takes a record whose shared part has been upgraded."""
    changed: dict[str, Any] = {}
    if "marks" in record:
        changed["marks"] = numbered(record["marks"], after=limits.ITEMS)  # past any wound's id
    if "tending" in record:
        changed["tending"] = [
            [debility, care | {"needs": numbered(care.get("needs", []))}] for debility, care in record["tending"]
        ]
    if "pending" in record:
        changed["pending"] = [_pending_from_1(pending, record) for pending in record["pending"]]
    return record | changed


def _pending_from_1(pending: dict[str, Any], who: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept what these two choices are about as prose, which is now in `text`."""
    text = pending.get("text", "")
    if pending["kind"] == "tending":
        what, _, how = text.partition("\n")
        is_open = (w for w in who.get("wounds", ()) if w.get("state", "open") == "open" and not w.get("secret"))
        wound = next((f"id:{wound['id']}" for wound in is_open if wound["text"] == what), what)
        return pending | {"thing": what if what in who.get("debilities", ()) else wound, "text": how}
    if pending["kind"] == "exposure" and (found := re.fullmatch(_EXPOSURE, text)):
        return pending | {"thing": found[1], "text": "" if found[2] == "not said" else found[2], "tier": found[3]}
    return pending
