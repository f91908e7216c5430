"""The steps that tick a few entries of a list which a move or a possession prints."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from deathsdoor.core.cards import Card
from deathsdoor.core.choices import Option
from deathsdoor.core.hooks import override
from deathsdoor.core.text import capital, sentence
from deathsdoor.games.stonetop.characters.playbooks import Kit, extras_of
from deathsdoor.games.stonetop.characters.steps import Picking
from deathsdoor.games.stonetop.levels.taking import times_taken
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import TRAITS


class Ticking(Picking):
    """What is ticked is only a reminder. It is kept among the sheet's marked boxes."""

    asked_at_level_up = True
    printed_on: ClassVar[str]
    entries: ClassVar[Mapping[str, str]]

    def kit(self, who: Character) -> Kit:
        raise NotImplementedError

    def _ticked(self, who: Character) -> list[str]:
        to_pick = self.entries.keys() - self.kit(who).given
        return [id for printed_on, id, _ in who.boxes if printed_on == self.printed_on and id in to_pick]

    def _options(self, ids: Sequence[str]) -> list[Option]:
        return [Option(id, capital(self.entries[id])) for id in ids]

    @override
    def applies(self, who: Character) -> bool:
        return bool(self.kit(who).size)

    @override
    def left(self, who: Character) -> int:
        kit = self.kit(who)
        return len(kit.either) + kit.picks - len(self._ticked(who))

    @override
    def on_offer(self, who: Character) -> Sequence[Option]:
        kit, ticked = self.kit(who), self._ticked(who)
        owed = next((each for each in kit.either if set(each).isdisjoint(ticked)), None)
        return self._options(owed or [id for id in self.entries if id not in (*kit.given, *ticked)])

    @override
    def picked(self, who: Character) -> Sequence[Option]:
        return self._options(self._ticked(who))

    @override
    def gain(self, play: Play, who: Character, id: str, text: str) -> None:
        play.update(who, boxes=(*who.boxes, (self.printed_on, id, who.level)))
        play.say(f"{who.name}'s {self.called}: {self.entries[id]}.", about=who.id)

    @override
    def give_up(self, play: Play, who: Character, option: Option) -> None:
        play.update(who, boxes=tuple(box for box in who.boxes if box[:2] != (self.printed_on, option.id)))
        play.say(f"{who.name} rubs out “{self.entries[option.id]}”.")

    @override
    def cards(self, who: Character) -> Iterator[Card]:
        if ids := (*self.kit(who).given, *self._ticked(who)):
            yield Card("self", self.title, " ".join(sentence(capital(self.entries[id])) for id in ids))


class ChooseTopics(Ticking):
    """Well Versed has one topic beside the background's, and two more for each further taking (the Seeker)."""

    id = "fill-in-topics"
    title = "Topics"
    printed_on = "well-versed"
    entries: ClassVar = {
        "last-door": "the Last Door and the dead",
        "humanity": "human nations",
        "fae": "the Fae",
        "makers": "the Makers",
        "primordial": "primordial powers",
        "things-below": "the Things Below",
        "wild": "the wild and its spirits",
    }

    @override
    def kit(self, who: Character) -> Kit:
        takings = times_taken(who, TRAITS[self.printed_on])
        return Kit(picks=2 * takings - 1) + extras_of(who).topics if takings else Kit()


class ChoosePouchTraits(Ticking):
    """A Blessed's pouch has one remarkable trait, and each taking of Big Magic adds another (the Blessed)."""

    id = "fill-in-pouch"
    title = "Pouch traits"
    printed_on = "sacred-pouch"
    entries: ClassVar = {
        "tough": "no ordinary blade or flame harms it",
        "overlooked": "only someone who looks for it notices it",
        "sealed": "while it is shut, no magic gets in or out",
        "holy": "foul things can't stand its touch",
    }

    @override
    def kit(self, who: Character) -> Kit:
        return Kit(picks=(self.printed_on in who.inventory.possessions) + times_taken(who, TRAITS["big-magic"]))


class ChooseBonds(Ticking):
    """A Beast-bonded Ranger gains one at each odd level (the Ranger)."""

    id = "fill-in-bond"
    title = "Ways to reach the companion"
    printed_on = "beast-bonded"
    entries: ClassVar = {
        "find": "know where it is",
        "call": "summon it",
        "mood": "feel its mood",
        "senses": "glimpse through its senses",
        "strength": "lose 1d6 HP, for it to regain as much",
    }

    @override
    def kit(self, who: Character) -> Kit:
        return Kit(picks=(who.level + 1) // 2) if self.printed_on in who.moves else Kit()
