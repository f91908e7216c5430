"""The GM's prep: encounters, kept foes, hazards and afflictions."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.move import Move, name_of
from deathsdoor.core.references import ref
from deathsdoor.core.text import fold
from deathsdoor.games.common.foes import numbers
from deathsdoor.games.common.moves import Foe
from deathsdoor.games.common.prep import moves
from deathsdoor.games.common.prep.encounters import as_typed, contents
from deathsdoor.games.common.state import Encounter, encounters_of, own_foes_of
from deathsdoor.presenters.actions import Action, button, form_button
from deathsdoor.presenters.foes import matches
from deathsdoor.presenters.party_forecast import has_forecast
from deathsdoor.sheets import AfflictionNote, HazardNote
from deathsdoor.table.viewers import View

FOUND = 6
"""How many hazards, and how many afflictions, a search shows."""
COUNTS = (1, 2, 3, 4, 6)
"""How many of a foe one tap can add to an encounter."""


class Item(NamedTuple):
    """One thing that is prepared."""

    name: str
    summary: str
    note: str = ""
    steps: tuple[str, ...] = ()
    use: Action | None = None
    """Brings it into play."""
    upkeep: tuple[Action, ...] = ()
    """Changes it, copies it or throws it away."""
    to_forecast: str = ""
    """What to ask the party's forecast about, for an encounter that has one."""
    to_add_to: str = ""
    """The encounter that a search would add foes and hazards to."""


class Addition(NamedTuple):
    """A foe or a hazard that a search found, with the ways to add it to an encounter."""

    name: str
    summary: str
    ways: tuple[Action, ...]


class Shelf(NamedTuple):
    """All that is prepared of one sort."""

    title: str
    if_empty: str
    new: tuple[Action, ...]
    own: tuple[Item, ...]
    in_books: tuple[Item, ...] = ()


def hazard_line(hazard: HazardNote) -> str:
    return f"{hazard.damage}, with {hazard.carries}" if hazard.carries else hazard.damage


def affliction_line(affliction: AfflictionNote) -> str:
    return "; then ".join(affliction.steps)


def encounters(view: View) -> Shelf:
    own = tuple(_encounter(view, each) for each in encounters_of(view.campaign))
    new = (_blank_form(view, moves.Encounter),)
    return Shelf("Encounters", "Foes, hazards and a note, to bring in all at once.", new, own)


def _encounter(view: View, encounter: Encounter) -> Item:
    name = ref(encounter)
    upkeep = (
        form_button(view, "Change", moves.Encounter(name)),
        button(view, "Copy", moves.Encounter(_name_for_copy(view, encounter), copy_of=name)),
        button(view, "Throw away", moves.Encounter(name, remove=True)),
    )
    begin = button(view, "Begin", moves.Begin(name)) if encounter.bands or encounter.hazards else None
    summary, to_forecast = contents(view.campaign, encounter), name if encounter.bands and has_forecast(view) else ""
    return Item(
        encounter.name, summary, encounter.note, use=begin, upkeep=upkeep, to_forecast=to_forecast, to_add_to=name
    )


def additions(view: View, encounter: Encounter, words: str) -> tuple[Addition, ...]:
    """The kept foes, creatures and hazards that have the words."""

    def add(label: str, foes: tuple[str, ...] = (), hazards: tuple[str, ...] = ()) -> Action:
        return button(view, label, moves.Encounter(ref(encounter), foes=foes, hazards=hazards, add=True))

    found = [
        Addition(each.name, each.numbers, tuple(add(f"+{count}", foes=(f"{count} {each.name}",)) for count in COUNTS))
        for each in matches(view, words)
    ]
    dangers = view.game.dangers.search(view.campaign, words)[0][:FOUND]
    return *found, *(Addition(each.name, hazard_line(each), (add("Add", hazards=(each.name,)),)) for each in dangers)


def keep_counts(view: View, encounter: Encounter, counts: Mapping[str, int]) -> Action | None:
    """Saves the counts that a forecast tried, by kind of foe. None if they are its own, or two bands share a name."""
    if len({band.kind.name for band in encounter.bands}) < len(encounter.bands):
        return None
    bands = tuple(replace(band, count=counts.get(band.kind.name, band.count)) for band in encounter.bands)
    typed = tuple(as_typed(view.campaign, band) for band in bands if band.count)
    if bands == encounter.bands or not typed:
        return None
    return button(view, "Keep these counts", moves.Encounter(ref(encounter), foes=typed))


def _name_for_copy(view: View, encounter: Encounter) -> str:
    taken = {fold(each.name) for each in encounters_of(view.campaign)}
    names = (f"{encounter.name[:70]} {number}" for number in range(2, len(taken) + 2))
    return next(name for name in names if fold(name) not in taken)


def kept_foes(view: View) -> Shelf:
    own = tuple(
        Item(
            each.name,
            numbers(each.kind),
            each.kind.instinct,
            use=button(view, "Bring in", Foe(each.name)),
            upkeep=_upkeep(view, moves.KeptFoe(ref(each))),
        )
        for each in own_foes_of(view.campaign)
    )
    new = [_blank_form(view, moves.KeptFoe)]
    if builder := view.game.dangers.builder:
        new.append(_blank_form(view, builder))
    return Shelf("Kept foes", "Your own foes, for encounters or to bring in by name.", tuple(new), own)


def hazards(view: View) -> Shelf:
    items = [(each, _hazard(view, each)) for each in view.game.dangers.search(view.campaign, "")[0]]
    new = (_blank_form(view, moves.Hazard),)
    return Shelf("Hazards", "Dangers that can't be fought. A pinned attack is one.", new, *_own_and_books(items))


def _hazard(view: View, hazard: HazardNote) -> Item:
    unleash = form_button(view, "Unleash", moves.Unleash(hazard.name, ""))
    upkeep = () if hazard.chapter else _upkeep(view, moves.Hazard(hazard.name))
    summary = hazard_line(hazard) + (" · pinned" if hazard.pinned else "")
    return Item(hazard.name, summary, hazard.note, use=unleash, upkeep=upkeep)


def afflictions(view: View) -> Shelf | None:
    if not (write := view.game.dangers.write_affliction):
        return None
    items = [(each, _affliction(view, each)) for each in view.game.dangers.afflictions(view.campaign)]
    new = (_blank_form(view, write),)
    return Shelf("Afflictions", "Poisons and sicknesses: wounds that run a course.", new, *_own_and_books(items))


def _affliction(view: View, affliction: AfflictionNote) -> Item:
    write, give = view.game.dangers.write_affliction, view.game.dangers.give_affliction
    assert write and give, "a game with afflictions has commands for them"
    facts = (
        f"worsens {affliction.pace}" if affliction.repeats or len(affliction.steps) > 1 else "",
        "its last step repeats" if affliction.repeats else "",
        "secret" if affliction.secret else "",
    )
    return Item(
        affliction.name,
        " · ".join(filter(None, facts)),
        affliction.treatment and f"What treats it: {affliction.treatment}.",
        affliction.steps,
        use=form_button(view, "Afflict", {"do": name_of(give), "affliction": affliction.name}),
        upkeep=() if affliction.chapter else _upkeep(view, write(**{"name": affliction.name})),
    )


def matching(view: View, words: str) -> tuple[Item, ...]:
    """The hazards and afflictions that a search for foes also finds."""
    found, others = view.game.dangers.search(view.campaign, words) if words else ([], [])
    items = (*(_hazard(view, each) for each in found[:FOUND]), *(_affliction(view, each) for each in others[:FOUND]))
    return tuple(each._replace(upkeep=()) for each in items)


def _own_and_books(items: Iterable[tuple[HazardNote | AfflictionNote, Item]]) -> list[tuple[Item, ...]]:
    listed = list(items)
    return [tuple(item for note, item in listed if bool(note.chapter) == in_books) for in_books in (False, True)]


def _blank_form(view: View, kind: type[Move]) -> Action:
    """A new thing has no name to change, so that field is settled."""
    settled = {"rename": None} if "rename" in kind.__struct_fields__ else {}
    return form_button(view, kind.info.title, {"do": name_of(kind), **settled})


def _upkeep(view: View, move: Move) -> tuple[Action, ...]:
    return form_button(view, "Change", move), button(view, "Throw away", replace(move, remove=True))
