"""Checks that an export's journal is one that play could have written, by writing it again in a scratch journal.

No rule is played again, so a rule that has been mended since can't make an old export unsound.
"""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, Offer
from deathsdoor.core.play import IDS_PER_ENTRY
from deathsdoor.core.state import CampaignState, Record, kept_fields
from deathsdoor.core.story import Line, WoundLink
from deathsdoor.core.text import clean, one_of, quoted, series, whole_number
from deathsdoor.games.common import moves
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.journal import patches, records
from deathsdoor.journal.database import FORMAT
from deathsdoor.journal.journal import Change, Entry, Journal, change_between
from deathsdoor.journal.records import Bodies, body_of, field_of, value_of
from deathsdoor.table import history
from deathsdoor.table.commands import checked
from deathsdoor.table.mentions import with_mentions_tied, words_of_wounds
from deathsdoor.table.upgrading import upgraded_record
from deathsdoor.table.viewers import GM
from deathsdoor.transfer.values import tidied, typed


class _Effects(msgspec.Struct):
    changes: dict[str, Any]
    removed: tuple[str, ...] = ()
    """Only format 1 has this."""


class _Written(NamedTuple):
    """A record as an entry leaves it, in each form that is needed. Records grow with age, so each form is made once."""

    record: Any
    body: str | None
    value: Any
    change: Change


class _New(Move, frozen=True, tag="new"):
    name: str
    game: str


class _Import(Move, frozen=True, tag="import"):
    tool: str


class _RenameCampaign(Move, frozen=True, tag="rename-campaign"):
    name: str


_TABLE_COMMANDS: dict[str, type[Move]] = {"new": _New, "import": _Import, "rename-campaign": _RenameCampaign}
"""Entries that no move of a game makes."""


class Audit:
    def __init__(self, game: AnyGame, journal: Journal, version: int) -> None:
        self._game = game
        state: type[Record] = game.campaign_type
        self._kept = kept_fields(state)
        self._journal = journal
        self._version = version
        self._records: dict[str, _Written] = {}
        """The state so far, by key."""
        self._as_saved: dict[str, Any] = {}
        """The same as plain values, in the shape that the export's patches fit."""
        self._entries = 0
        self._wounds: dict[WoundLink, str] = {}
        """The words of the wounds that the campaign ends with, which an older format's lines may not be tied to."""

    def campaign(self, written: Mapping[str, Any]) -> CampaignState[Any]:
        campaign: CampaignState[Any] = tidied(self._in_todays_shape(written), self._game.campaign_type)
        self._game.check(campaign)
        self._records_of(campaign)
        self._wounds = words_of_wounds(campaign.characters)
        return campaign

    def step(self, written: dict[str, Any]) -> None:
        """Checks and cleans the next entry, and adds it to the journal."""
        self._entries += 1
        entry = self._entry(written)
        if self._version < 3:
            entry = replace(entry, story=with_mentions_tied(entry.story, self._wounds))
        effects = typed(written, _Effects)
        left = self._checked(self._whole_records(effects) if self._version == 1 else self._patched(effects.changes))
        bodies = {key: each.body for key, each in left.items()}
        self._require_follows(entry, bodies)
        self._journal.append_with_changes(entry, bodies, {key: each.change for key, each in left.items()})

    def require_end(self, campaign: CampaignState[Any]) -> CampaignState[Any]:
        """The campaign that the journal leads to, which must be the one that the export shows."""
        if not self._entries:
            raise Refused("Its journal is empty.")
        reached: CampaignState[Any] = records.assemble(self._game.campaign_type, self._journal.records())
        if key := next(iter(records.difference(reached, campaign)), None):
            ours, theirs = records.split(reached).get(key), records.split(campaign).get(key)
            what = getattr(ours or theirs, "name", f"the {key}")
            if isinstance(ours, msgspec.Struct) and isinstance(theirs, msgspec.Struct):
                what += (
                    f" ({series(field for field, value in asdict(ours).items() if value != getattr(theirs, field))})"
                )
            raise Refused(f"Its campaign and its journal disagree about {what}. Import it unedited, then correct that.")
        return reached

    def _entry(self, written: dict[str, Any]) -> Entry:
        entry = typed(written, Entry)
        story = tuple(map(self._with_playable_offers, entry.story))
        command = self._command(entry.move)  # cleaned by its own fields' rules, which may let a text have lines
        entry = replace(tidied(msgspec.to_builtins(replace(entry, move={}, story=story)), Entry), move=command)
        if entry.id != self._entries:
            raise Refused(f"It is numbered {entry.id}, but entries count up from 1 with no gaps.")
        if (entry.kind == "new") != (entry.id == 1):
            raise Refused("A journal begins with `new`, and has it only once.")
        if not re.fullmatch(r"gm|guest|player/[0-9]{1,16}", entry.actor):
            raise Refused(f"{quoted(entry.actor)} isn't an actor: gm, guest, or player/ and a character's id.")
        _require_time(entry.at)
        for roll in entry.rolls:
            if roll.tier is not None:
                one_of(roll.tier, self._game.tiers, "a roll's tier", exact=True)
        return entry

    def _command(self, written: dict[str, Any]) -> dict[str, Any]:
        if kind := _TABLE_COMMANDS.get(str(written.get("do"))):
            move = tidied(msgspec.to_builtins(typed(written, kind)), kind)
        else:
            move = checked(self._game, _move(self._game, written))
        return dict(msgspec.to_builtins(move))

    def _with_playable_offers(self, line: Line) -> Line:
        if not line.offers:
            return line
        offers = tuple(Offer(each.label, msgspec.to_builtins(_move(self._game, each.move))) for each in line.offers)
        return replace(line, offers=offers)

    def _patched(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """Each record that an entry writes, as plain values that are yet to be checked."""
        values = {}
        for key, patch in changes.items():
            kept = self._kept.get(field_of(key))
            if not kept or bool(kept.key) != ("/" in key) or clean(key) != key:
                raise Refused(f"A campaign has no part called {quoted(clean(key))}.")
            try:
                values[key] = patches.applied(patch, self._as_saved.get(key, patches.ABSENT))
            except patches.Misfit:
                raise Refused(f"Its changes to {quoted(key)} don't fit what the entries before it left.") from None
        self._as_saved |= values
        return {key: self._upgraded(field_of(key), value) for key, value in values.items()}

    def _upgraded(self, field: str, record: Any) -> Any:
        return record if record is patches.ABSENT else upgraded_record(self._game, self._version, field, record)

    def _whole_records(self, effects: _Effects) -> dict[str, Any]:
        """As `_patched`, for format 1, whose entries hold the parts of the campaign that they changed, whole."""
        changes = self._in_todays_shape(effects.changes)
        part = self._records_of(typed({"name": "", **changes}, self._game.campaign_type))
        values = {key: msgspec.to_builtins(record) for key, record in part.items() if field_of(key) in changes}
        self._as_saved |= values
        for key in effects.removed:
            if "/" not in key or key in values:
                raise Refused(f"It can't remove {quoted(clean(key))}.")
        return values | self._patched({key: [] for key in effects.removed})

    def _in_todays_shape(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        known = {field: value for field, value in fields.items() if field in self._kept}
        if self._version == FORMAT:
            return known
        known = tidied(known, dict[str, Any])  # first, since the game may match one text with another
        return {
            field: [self._upgraded(field, item) for item in value]
            if self._kept[field].key and isinstance(value, list)
            else self._upgraded(field, value)
            for field, value in known.items()
        }

    def _checked(self, values: Mapping[str, Any]) -> dict[str, _Written]:
        """Checks each record that is written. The whole campaign is checked only when names come, go or change."""
        could_clash, left = False, {}
        for key, value in values.items():
            now = left[key] = self._cleaned(key, value)
            was = self._records.pop(key, None)
            if value is patches.ABSENT:
                could_clash = True
                continue
            self._records[key] = now
            if was is None or getattr(was.record, "name", None) != getattr(now.record, "name", None):
                could_clash = True
            elif field_of(key) == "characters":
                self._game.check_character(now.record)
            else:
                self._check_campaign_of({"name": "Part", key: now.record})
        if "name" not in self._records:
            raise Refused("It leaves the campaign without a name.")
        if could_clash:
            self._check_campaign_of({key: each.record for key, each in self._records.items()})
        return left

    def _check_campaign_of(self, parts: Mapping[str, Any]) -> None:
        self._game.check(self._game.campaign_type(**records.gathered(parts.items())))

    def _cleaned(self, key: str, value: Any) -> _Written:
        """A record held to its type. Only what has changed in it needs its text cleaned and its limits checked."""
        field, before = field_of(key), self._records[key].value if key in self._records else patches.ABSENT
        if value is patches.ABSENT:
            return _written(value, before)
        record = self._typed(key, value)
        try:
            now = _written(record, before)
        except UnicodeEncodeError:  # half a surrogate pair, which cleaning mends
            mended = tidied({field: msgspec.to_builtins(record)}, dict[str, Any])[field]
            return _written(self._typed(key, mended), before)
        tidy = tidied({field: now.change.forward}, dict[str, Any])[field]
        return now if tidy == now.change.forward else _written(self._typed(key, patches.applied(tidy, before)), before)

    def _typed(self, key: str, value: Any) -> Any:
        field = field_of(key)
        id_field = self._kept[field].key
        part = typed({"name": "", field: [value] if id_field else value}, self._game.campaign_type)
        if not id_field:
            return getattr(part, field)
        (record,) = getattr(part, field)
        id = getattr(record, id_field)
        is_ahead = isinstance(id, int) and not 0 < id < (self._entries + 1) * IDS_PER_ENTRY
        if is_ahead or key != f"{field}/{id}":
            raise Refused(f"One of its {field} can't have the {id_field} {clean(str(id))[:20]} there.")
        return record

    def _records_of(self, campaign: CampaignState[Any]) -> dict[str, Any]:
        for field, kept in self._kept.items():
            keys = [getattr(item, kept.key) for item in getattr(campaign, field)] if kept.key else []
            if len(set(keys)) < len(keys):
                raise Refused(f"Two of its {field} have the same {kept.key}.")
        return records.split(campaign)

    def _require_follows(self, entry: Entry, bodies: Bodies) -> None:
        """An undo, redo or boost must have been possible where it stands."""
        if (entry.target is None) == (entry.kind in ("undo", "redo", "boost")):
            raise Refused("An undo, a redo or a boost has a target, and no other entry does.")
        if entry.target is None:
            return
        if entry.kind == "boost":
            rolled = self._journal.entry(entry.target)
            if not (rolled and rolled.rolls and rolled.target is None and self._journal.stands(rolled.id)):
                raise Refused(f"Its target, entry {entry.target}, isn't a roll in force.")
            return
        undo = entry.kind == "undo"
        due = (
            history.undo(self._journal, self._game, GM, moves.Undo(entry.target))
            if undo
            else history.redo(self._journal, self._game)
        )
        if due.target != entry.target:
            raise Refused(f"Its target is entry {entry.target}, but entry {due.target} was the one to {entry.kind}.")
        if due.bodies != bodies:
            raise Refused(f"Its changes don't {entry.kind} those of entry {entry.target}.")


def _written(record: Any, before: Any) -> _Written:
    body = body_of(record)
    value = value_of(body)
    return _Written(record, body, value, change_between(before, value))


def _move(game: AnyGame, written: dict[str, Any]) -> Move:
    kind = game.command(str(written.get("do")))
    if isinstance(stats := written.get("stats"), dict):  # here alone, a stray key would be taken for a stat
        scores = {clean(stat): whole_number(str(score).removesuffix(".0")) for stat, score in stats.items()}
        written = written | {"stats": {stat: score for stat, score in scores.items() if score is not None}}
    return typed(written, kind)


def _require_time(text: str) -> None:
    try:
        at = datetime.fromisoformat(text)
    except ValueError:
        at = datetime.min
    if not (at.tzinfo and 1970 < at.year < 3000 and text.startswith(str(at.date()))):
        raise Refused(f"{quoted(text)} isn't a time such as 2026-03-14T19:30:00+00:00.")
