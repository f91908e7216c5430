"""Who is looking, and the one place where secrets are left out for them."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from deathsdoor.core.book_text import name_key
from deathsdoor.core.dice import Dice, Ones
from deathsdoor.core.move import name_of
from deathsdoor.core.play import Play
from deathsdoor.core.state import CampaignState, Character, Wound
from deathsdoor.core.story import WoundLink
from deathsdoor.games.common import moves
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.journal.journal import Entry, Journal

_QUOTING = re.compile(r"^((?:Undone|Redone), entry [0-9]+):.*", re.DOTALL)


class Viewer(NamedTuple):
    """The GM, a player with a character, or someone who holds the players' link and has claimed nobody."""

    gm: bool = False
    character: int | None = None

    @property
    def actor(self) -> str:
        """How the journal names them."""
        if self.gm:
            return "gm"
        return "guest" if self.character is None else f"player/{self.character}"

    def runs(self, game: AnyGame, who: Character) -> bool:
        return self.gm or self.character in (who.id, who.run_by)


GM = Viewer(gm=True)
GUEST = Viewer()


class View(NamedTuple):
    """A campaign as one viewer may know it. Everything shown to anyone is made from one of these."""

    game: AnyGame
    campaign: CampaignState[Character]
    viewer: Viewer

    def find(self, name: str) -> Character:
        return self.campaign.character(name)

    def reading(self, dice: Dice | None = None) -> AnyPlay:
        """A move of this viewer's that will never be saved, for asking the rules a question."""
        return Play(
            self.campaign, dice or Ones(), book=self.game.book, by_gm=self.viewer.gm, player=self.viewer.character
        )

    def candidates(self, of: str, who: Character | None = None) -> Sequence[str]:
        """What someone could type for a kind of field."""
        return [each.word for each in self.game.candidates(self.campaign, of, who)]


def view_of(game: AnyGame, campaign: CampaignState[Character], viewer: Viewer) -> View:
    return View(game, campaign if viewer.gm else campaign.without_secrets(), viewer)


def entry_for(viewer: Viewer, entry: Entry) -> Entry:
    """An entry less its secret lines. A command's own fields can hold secrets too, so players get only its name,
    and that of the move which it plays if the story gives that anyway.
    """
    if viewer.gm:
        return entry
    story = tuple(line for line in entry.story if not line.secret)
    if entry.kind in ("undo", "redo"):  # in format 1 these quote their entry in public
        story = tuple(replace(line, text=_QUOTING.sub(r"\1.", line.text)) for line in story)
    rolls = tuple(replace(roll, faces=()) if roll.secret else roll for roll in entry.rolls)
    faces = entry.faces if rolls == entry.rolls else ()
    move = {"do": entry.kind}
    if isinstance(played := entry.move.get("move"), str) and story and name_key(played) in name_key(story[0].text):
        move["move"] = played
    return replace(entry, move=move, story=story, rolls=rolls, faces=faces)


def entries_for(viewer: Viewer, journal: Journal, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Entries as a viewer may know them now.

    Players lose all of one that is undone, and every line about a wound that isn't known now, whenever it was told.
    """
    if viewer.gm:
        yield from entries
        return
    is_known = cache(partial(_is_known, journal))
    for entry in (entry_for(viewer, entry) for entry in entries):
        if entry.can_stand and not journal.stands(entry.id):
            yield replace(entry, move={"do": entry.kind}, story=(), faces=(), rolls=())
        else:
            yield replace(entry, story=tuple(line for line in entry.story if all(map(is_known, line.wounds))))


def _is_known(journal: Journal, link: WoundLink) -> bool:
    """Whether a wound is on its sheet and no secret, or the GM openly took it off.

    Any other that has gone was removed in secret, or never happened: its entry was undone, or its blow turned aside.
    """
    bearer, id = link
    for wound in _last_wounds_of(journal, bearer):
        if wound.id == id:
            return not wound.secret
    amendments = journal.newest_of_kind(name_of(moves.Amend), sys.maxsize)
    removals = (entry for entry in amendments if entry.move.get("remove") and journal.stands(entry.id))
    return any(link in line.wounds and not line.secret for entry in removals for line in entry.story)


def _last_wounds_of(journal: Journal, character: int) -> tuple[Wound, ...]:
    """Their wounds now or, if they have been removed from the campaign, as they were then."""
    key = f"characters/{character}"
    sheet = journal.record(key)
    if not sheet and (removal := journal.written_since(0, [key])):
        sheet = journal.patched({key: journal.changes(removal)[key].back})[key]
    return msgspec.json.decode(sheet, type=Character).wounds if sheet else ()
