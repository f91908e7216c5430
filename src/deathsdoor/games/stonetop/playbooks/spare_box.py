"""Moves that are one spare box, which can be marked in place of a debility."""

from collections.abc import Sequence

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.harm.debilities import clear_picked, mark_box
from deathsdoor.games.stonetop.harm.moves import Debility as MarkDebility
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import Use
from deathsdoor.games.stonetop.state import Boon, Character, Debility
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import Button


def _just_marked(who: Character, box: Trait) -> list[str]:
    return [word for boon in boons.of(who, box.id) for word in boon.words if word in who.debilities]


def _mark_instead(play: Play, who: Character, box: Trait) -> None:
    if not (marked := _just_marked(who, box)):
        raise Refused(f"{box.title} stands in for a debility as it is marked, and {who.name} has no new one.")
    mark_box(play, who, box)
    boons.end_all(play, who, box.id)
    clear_picked(play, who, marked[0])


class SpareBox(Trait):
    """It is named as the debility is marked. Ruling: or it takes the place of the latest, in the same scene."""

    offered_on: tuple[str, ...] = ("debility",)
    spare_box: bool = True
    button: Button | None = Button("Mark this instead", _mark_instead, shown=lambda who: False)  # `offers` names it

    @override
    def status(self, who: Character) -> str:
        return "It is marked." if self.id in who.spare_boxes else "It is clear."

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        if self.id in who.spare_boxes:
            return [offer("Clear it", MarkDebility(who.name, self.id, clear=True))]
        return [offer(f"Mark {self.title}, not {each}", Use(who.name, self.id)) for each in _just_marked(who, self)]

    @override
    def on_debility(self, play: Play, who: Character, debility: Debility) -> None:
        if self.id not in who.spare_boxes and not play.skips_aftermath:
            boons.end_all(play, who, self.id)
            boons.give(play, who, Boon(self.id, words=(debility,), for_scene=True))
            play.hint(f"{who.name} may mark {self.title} in its place.", *self.offers(play.now(who)))
