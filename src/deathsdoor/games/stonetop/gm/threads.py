"""Threads: the wounds, marks, Purposes, Impulses and deprivation that the GM should keep returning to."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.references import Candidate, by_ref, ref, word_for
from deathsdoor.core.state import Wound
from deathsdoor.core.text import by_part
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.wounds import change_wound
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.road import deprivation
from deathsdoor.games.stonetop.state import Character, Deprivation, Insert, Mark, StonetopState


class Thread(NamedTuple):
    who: Character
    kind: str
    text: str
    source: Wound | Mark | Insert | Deprivation

    @property
    def secret(self) -> bool:
        return isinstance(self.source, Wound) and self.source.secret

    @property
    def candidate(self) -> Candidate:
        if isinstance(self.source, Insert | Deprivation):
            return Candidate(self.text, self.text, self.text)
        return Candidate(word_for(self.source, self.who.worded), self.text, ref(self.source))


def threads_of(who: Character) -> Iterator[Thread]:
    if not who.in_play:
        return
    for wound in who.wounds:
        if wound.state in ("open", "stabilized", "permanent"):
            yield Thread(who, "wound", wound.text, wound)
    for mark in who.marks:
        yield Thread(who, "mark", mark.text, mark)
    if (insert := who.insert) and insert.drive:
        if insert.kind == "thrall":
            yield Thread(who, "impulse", f"Impulse: {insert.drive}", insert)
        else:
            bound_to = f": {insert.bound_to}" if insert.bound_to else ""
            yield Thread(who, "purpose", f"Purpose of {insert.drive}{bound_to}", insert)
    if (run := who.deprivation) and run.camps >= deprivation.THREAD_FROM:
        yield Thread(who, "deprivation", f"Deprivation: {deprivation.told(run)}", run)


def neglected(campaign: StonetopState) -> list[Thread]:
    """Every thread, the most neglected first."""
    threads = (thread for who in campaign.characters for thread in threads_of(who))
    return sorted(threads, key=lambda thread: -thread.source.idle)


def find_thread(who: Character, text: str) -> Thread:
    require_in_play(who)
    threads, what = list(threads_of(who)), f"thread of {who.name}'s"
    if source := by_ref(text, (thread.source for thread in threads), what):
        return next(thread for thread in threads if thread.source is source)
    return by_part(text, threads, lambda thread: thread.text, what)


def change_thread(play: Play, thread: Thread, **changes: object) -> Thread:
    who, source = play.now(thread.who), thread.source
    if isinstance(source, Wound):
        return thread._replace(source=change_wound(play, who, source, **changes))
    changed = replace(source, **changes)
    if isinstance(source, Mark):
        play.update(who, marks=tuple(changed if mark.id == source.id else mark for mark in who.marks))
    elif isinstance(source, Deprivation):
        play.update(who, deprivation=changed)
    else:
        play.update(who, insert=changed)
    return thread._replace(source=changed)
