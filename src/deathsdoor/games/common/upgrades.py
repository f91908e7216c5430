"""Brings what an older format saved into today's shape, as far as every game has it."""

from typing import Any


class Upgrades:
    """Each method takes plain JSON values, with defaults left out, and returns new ones without changing those.

    They are applied to every state in a campaign's history, in files and exports alike, and format 1 goes through
    format 2. A result must depend on the arguments alone, or an undo would no longer put back what was there.
    A game with shapes of its own overrides them in its `upgrades.py`.
    """

    def record_from_1(self, field: str, record: Any) -> Any:
        """A record of format 1 as format 2 saved it. `field` is where the campaign keeps it, such as `characters`."""
        return _character_from_1(record) if field == "characters" else record

    def record_from_2(self, field: str, record: Any) -> Any:
        """A record of format 2 in today's shape."""
        if field in ("foes", "own_foes"):
            return record | {"kind": _stat_block_from_2(record["kind"])}
        if field == "characters" and "pending" in record:
            return record | {"pending": [each | {"about": self.about_from_2(each)} for each in record["pending"]]}
        return record

    def about_from_2(self, pending: dict[str, Any]) -> dict[str, Any] | None:
        """What a pending choice is about, which format 2 kept in general fields such as `thing` and `others`."""
        return {"is": "request", "move": pending.get("thing", "")} if pending["kind"] in ("request", "leave") else None


def _stat_block_from_2(kind: dict[str, Any]) -> dict[str, Any]:
    """Format 2 kept qualities as text, and counted only `harmed only by`."""
    new = {"special" if field == "qualities" else field: value for field, value in kind.items()}
    if banes := new.pop("harmed_only_by", None):
        new["qualities"] = [{"effect": "only", "against": banes}]
    return new


def numbered(things: list[dict[str, Any]], after: int = 0) -> list[dict[str, Any]]:
    """Format 1 knew things by their place in a list, so that becomes their id."""
    return [thing | {"id": id} for id, thing in enumerate(things, after + 1)]


def _character_from_1(record: dict[str, Any]) -> dict[str, Any]:
    changed: dict[str, Any] = {}
    if "wounds" in record:
        changed["wounds"] = [_wound_from_1(wound) for wound in numbered(record["wounds"])]
    if "pending" in record:
        changed["pending"] = [
            {"text" if field == "about" else field: value for field, value in pending.items()}
            for pending in record["pending"]
        ]
    return record | changed


def _wound_from_1(wound: dict[str, Any]) -> dict[str, Any]:
    care = wound.get("care")
    return wound | {"care": care | {"needs": numbered(care.get("needs", []))}} if care else wound
