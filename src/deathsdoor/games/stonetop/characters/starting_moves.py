"""The steps that give a character their moves and Invocations, as many as their playbook and level allow."""

from collections.abc import Iterator, Sequence

from deathsdoor.core.cards import Card
from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.text import counted, series
from deathsdoor.games.stonetop.characters.playbooks import Kit, background_of, playbook_facts
from deathsdoor.games.stonetop.characters.steps import Picking
from deathsdoor.games.stonetop.levels import taking
from deathsdoor.games.stonetop.levels.level_up import NewInvocation, NewMove, catch_up
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, playbook_title
from deathsdoor.games.stonetop.traits import TRAITS, Trait, listed_in, move_named

ANY_MOVE = Option("other", "Another move", "Any playbook's, by its name. The table must agree.", text="required")


def _kit(who: Character) -> Kit:
    starts = tuple(trait.id for trait in listed_in(who.playbook) if trait.starts and trait.playbook == who.playbook)
    kit = Kit(starts) + playbook_facts(who.playbook).moves
    if background := background_of(who):
        kit += Kit(background.grants, (background.grants_one_of,) if background.grants_one_of else ())
    return kit


class ChooseMoves(Picking):
    """Those given, one from each pair, the free picks, and one for each level (the playbooks: Moves)."""

    id = "fill-in-moves"
    title = "Moves"
    text_label = "The move's name"

    def _open_pairs(self, who: Character) -> list[tuple[str, ...]]:
        return [pair for pair in _kit(who).either if not any(taking.has_had(who, id) for id in pair)]

    def _spare(self, who: Character) -> int:
        """A move that replaces another stands for two takings, and one that borrows another for none."""
        takings = sum(
            taking.times_taken(who, trait) + bool(trait.requires.replaces)
            for trait in taking.held(who)
            if not trait.borrows_from
        )
        return _kit(who).size + who.level - 1 - takings - len(who.waiting(NewMove.id))

    @override
    def give(self, play: Play, who: Character) -> None:
        lacking = [TRAITS[id] for id in _kit(who).given if not taking.has_had(who, id)]
        if lacking:
            play.say(f"{who.name} starts with {series(trait.title for trait in lacking)}.", about=who.id)
        for trait in lacking:
            taking.write_move(play, who, trait)

    @override
    def left(self, who: Character) -> int:
        return max(self._spare(who), len(self._open_pairs(who)))

    @override
    def on_offer(self, who: Character) -> Sequence[Option]:
        if pairs := self._open_pairs(who):
            return [taking.as_option(who, TRAITS[id]) for id in pairs[0]]
        listed = [taking.as_option(who, trait) for trait in taking.open_moves(who)]
        return [*listed, ANY_MOVE] if listed else []

    @override
    def picked(self, who: Character) -> Sequence[Option]:
        chosen = (trait for trait in taking.held(who) if trait.id not in _kit(who).given)
        return [Option(trait.id, trait.title) for trait in chosen]

    @override
    def gain(self, play: Play, who: Character, id: str, text: str) -> None:
        trait = move_named(text) if id == ANY_MOVE.id else TRAITS[id]
        if trait.sort != "move":
            raise Refused(f"{trait.title} is picked in a step of its own.")
        if taking.times_taken(who, trait) >= trait.takes:
            raise Refused(taking.why_not(who, trait))
        catch_up(play, who, trait)
        if who.level == 1:  # a sheet that is catching up has its numbers already
            taking.grow_with(play, who, trait)
        for note in _departures(play.now(who), trait):
            play.hint(f"Note: {note} It stands.")

    @override
    def give_up(self, play: Play, who: Character, option: Option) -> None:
        trait = TRAITS[option.id]
        play.say(f"{who.name} gives up {trait.title}.")
        taking.erase_move(play, who, trait)
        if trait.raises_stat_to or trait.growths:
            play.hint(f"Note: whatever {trait.title} raised stays so. Edit the sheet to lower it.")

    @override
    def cards(self, who: Character) -> Iterator[Card]:
        again = [
            f"{trait.title} ×{times}" for trait in taking.held(who) if (times := taking.times_taken(who, trait)) > 1
        ]
        if again:
            yield Card("self", "Taken more than once", f"{series(again)}.")

    @override
    def notes(self, who: Character) -> Iterator[str]:
        if (spare := self._spare(who)) < 0:
            yield f"That is {counted(-spare, 'move')} more than level {who.level} gives."
        for trait in taking.held(who):
            yield from _departures(who, trait)


def _departures(who: Character, trait: Trait) -> Iterator[str]:
    playbooks = (who.playbook, *(playbook for each in taking.held(who) for playbook in each.borrows_from))
    if not any(map(trait.is_in, playbooks)):
        yield f"{trait.title} isn't a move of the {playbook_title(who.playbook)}'s."
    elif trait.id not in _kit(who).given and (unmet := taking.lacks(who, trait)):
        yield f"{trait.title} needs {unmet}."


class ChooseInvocations(Picking):
    """A Lightbearer starts with two, and learns one at each even level (the Invocations insert)."""

    id = "fill-in-invocations"
    title = "Invocations"

    @property
    @override
    def called(self) -> str:
        return self.title

    @override
    def applies(self, who: Character) -> bool:
        return bool(playbook_facts(who.playbook).invocations)

    @override
    def left(self, who: Character) -> int:
        due = playbook_facts(who.playbook).invocations + who.level // 2
        return due - len(self.picked(who)) - len(who.waiting(NewInvocation.id))

    @override
    def on_offer(self, who: Character) -> Sequence[Option]:
        return [taking.as_option(who, trait) for trait in taking.open_invocations(who)]

    @override
    def picked(self, who: Character) -> Sequence[Option]:
        return [Option(trait.id, trait.title) for trait in taking.held(who, "invocation")]

    @override
    def gain(self, play: Play, who: Character, id: str, text: str) -> None:
        taking.take_move(play, who, TRAITS[id])

    @override
    def give_up(self, play: Play, who: Character, option: Option) -> None:
        play.say(f"{who.name} gives up {option.label}.")
        taking.erase_move(play, who, TRAITS[option.id])
