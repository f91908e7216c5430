"""Brings what an older format saved of Stonetop's own into today's shape."""

import re
from typing import Any

import msgspec

from deathsdoor.core import limits
from deathsdoor.core.hooks import override
from deathsdoor.core.state import About
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.common.upgrades import Upgrades, numbered
from deathsdoor.games.stonetop.state.questions import (
    AlreadyBorne,
    Bathed,
    DoorAided,
    Foraged,
    HeldAttack,
    HelpAsked,
    Invoked,
    Pressed,
    Someone,
)

_ATTACKS = (
    "clash",
    "enemy-attack",
    "let-fly",
    "shot",
    "ambush",
    "call-the-shot",
    "the-hammer-and-the-book",
    "danus-grasp",
)

_A_BLOW_CHANGES = ("hp", "condition", "has_recovered", "circles", "fading", "door_due", "last_visit")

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
    def about_from_2(self, pending: dict[str, Any]) -> dict[str, Any] | None:
        thing, tier, amount = pending.get("thing", ""), pending.get("tier", ""), pending.get("amount", 0)
        others, uses, tags = pending.get("others", []), pending.get("uses", []), pending.get("tags", [])
        first, empowered = others[0] if others else 0, "empowered" in uses
        about: About
        match pending["kind"]:
            case kind if kind in _ATTACKS:
                about = HeldAttack(first, others[1:], thing, uses, tags, tier)
            case "saving" | "malady":
                about = Someone(first)
            case "help" | "share":
                about = HelpAsked(first, amount)
            case "exposure":
                about = DoorAided(first, tier, thing)
            case "danger":
                about = Pressed(thing, tags)
            case "price":
                about = Pressed(thing, price=tags[0])
            case "tending" | "growth":
                about = OnSheet(thing)
            case "invocation":
                about = Invoked(thing, others, empowered, tags, amount)
            case "healing-light":
                about = Bathed(first, amount, empowered, tags)
            case "forage":
                about = Foraged()
            case "thrall-mark" if thing == "already-borne":
                about = AlreadyBorne()
            case _:
                return super().about_from_2(pending)
        return dict(msgspec.to_builtins(about))

    @override
    def record_from_2(self, field: str, record: Any) -> Any:
        record = super().record_from_2(field, record)
        if field == "characters" and record.get("struck"):
            return record | {"struck": self._struck_from_2(record["struck"], record)}
        return record

    def _struck_from_2(self, struck: dict[str, Any], who: dict[str, Any]) -> dict[str, Any]:
        """Format 2 kept a few fields as they were before an open blow, and not the difference that it made."""
        blank = {"id": who["id"], "name": who["name"], "max_hp": 1}
        lost = blank | {field: struck["before"][field] for field in _A_BLOW_CHANGES if field in struck["before"]}
        gained = blank | {field: who[field] for field in _A_BLOW_CHANGES if field in who}
        lost["pending"] = [each | {"about": self.about_from_2(each)} for each in struck.get("dropped", [])]
        gained["pending"] = [each for each in who.get("pending", []) if each.get("serial") in struck.get("raised", [])]
        if who.get("insert") and "marked" in struck:
            lost["insert"], gained["insert"] = who["insert"] | {"marked": struck["marked"]}, who["insert"]
        inflicted = next((each for each in who.get("wounds", []) if each["id"] in struck.get("made", [])), None)
        left = [struck["hp"], who.get("circles", 0), struck.get("condition", "up")]
        return struck | {"lost": lost, "gained": gained, "inflicted": inflicted, "left": left}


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
