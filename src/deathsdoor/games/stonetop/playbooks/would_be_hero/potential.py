"""Potential for Greatness. Source: the Would-be Hero's playbook."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import Use
from deathsdoor.games.stonetop.playbooks.growth import offer_growth, open_growths
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.values import Outcome


def _is_marked_this_level(who: Character, trait: Trait) -> bool:
    return any((move, level) == (trait.id, who.level) for move, _, level in who.boxes)


def mark_a_box(play: Play, who: Character, trait: Trait) -> None:
    if open_growths(who, trait) and _is_marked_this_level(who, trait):
        raise Refused(f"{trait.title} is marked once a level, and {who.name} has marked it at level {who.level}.")
    offer_growth(play, who, trait)


class PotentialForGreatness(Trait):
    """Once a level, a strong hit with a stat marks a box. The button serves for a roll that was made off the page."""

    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        earns_a_box = outcome.tier == "strong" and outcome.check.stat != "nothing"
        if earns_a_box and open_growths(who, self) and not _is_marked_this_level(who, self):
            play.hint(f"{self.title}: that earns this level's box.", offer("Mark a box", Use(who.name, self.id)))
