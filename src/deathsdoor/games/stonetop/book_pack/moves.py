"""The text of each move: from the playbooks' and inserts' files, and from the sections that print the others."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from deathsdoor.core.book_text import Passage, name_key
from deathsdoor.core.text import clean
from deathsdoor.games.stonetop.book_pack.sections import Section, tidied, unquoted

_LISTS = ("moves", "backgrounds", "invocations", "consequences", "marks")
_VARIANTS = ("reduced", "empowered")
"""An Invocation's."""


def from_sheets(documents: Sequence[object], sections: Sequence[Section]) -> Iterator[Passage]:
    """A move that points to the section which explains it has that as its text.

    The moves that an insert grants, and those of a list such as the basic moves, are also under the name of that.
    """
    by_id = {each.id: each for each in sections if not each.secret}
    for document in filter(_is_for_players, documents):
        assert isinstance(document, dict)
        sheet = clean(str(document.get("name", "")))
        for move in _moves_in(document):
            title = clean(move["name"])
            variants = (f"**{each.capitalize()}:** {move[each]}" for each in _VARIANTS if each in move)
            printed = Passage(title, sheet, tidied("\n\n".join((move["text"], *variants))), False, repeats=True)
            section = by_id.get(str(move.get("sectionId")))
            explained = replace(section.passage(), title=title, repeats=True) if section else printed
            yield replace(explained, name=name_key(title))
            if move.get("granted") or document.get("type") == "moves":
                yield replace(printed, name=name_key(sheet))


def _is_for_players(part: object) -> bool:
    return isinstance(part, dict) and part.get("type") != "gm" and part.get("visibility", "player") == "player"


def _moves_in(document: Mapping[str, object]) -> Iterator[dict[str, str]]:
    for key in _LISTS:
        listed = document.get(key)
        if isinstance(listed, dict) and _is_for_players(listed):
            listed = listed.get("list")
        for move in filter(_is_for_players, listed) if isinstance(listed, list) else ():
            if isinstance(move.get("name"), str) and isinstance(move.get("text"), str):
                yield move


def from_sections(sections: Sequence[Section], names: Sequence[str]) -> Iterator[Passage]:
    """For each name, the fullest section of that title, a move's own for choice, or else a part with that heading."""
    public = [each for each in sections if each.body and not each.secret]
    parts = (part for each in public for part in _headed_parts(each))
    ranked = (*parts, *sorted(public, key=lambda each: (each.kind == "move", len(each.body))))
    by_name = {name_key(each.title): each for each in ranked}
    return (replace(by_name[key].passage(key), repeats=True) for key in names if key in by_name)


def _headed_parts(section: Section) -> Iterator[Section]:
    for part in unquoted(section.body).split("\n#")[1:]:
        heading, _, body = part.partition("\n")
        yield section._replace(title=clean(heading.strip("#* ")), body=body)
