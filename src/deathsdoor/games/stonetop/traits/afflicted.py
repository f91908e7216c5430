"""What an affliction has done so far, as a trait."""

from collections.abc import Iterator
from functools import lru_cache

from deathsdoor.core.hooks import override
from deathsdoor.games.common.conditions import invite_epitaph
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.state.afflictions import Course
from deathsdoor.games.stonetop.traits.trait import Trait

UNSEEN = "something unseen"
"""What players are told in place of a secret affliction's name."""


class Afflicted(Trait):
    doom: str = ""

    @override
    def try_doom(self, play: Play, who: Character) -> bool:
        if self.doom:
            play.become(who, "dead", hp=0)
            play.say(f"The Door opens for {who.name}, who dies, and becomes {self.doom} of the GM's.")
            invite_epitaph(play, who)
        return bool(self.doom)


def traits_of_courses(who: Character) -> Iterator[Trait]:
    wounds = {wound.id: wound for wound in who.wounds}
    for course in who.courses:
        if wound := wounds.get(course.wound):
            yield _trait_for(course, UNSEEN if wound.secret else wound.text)


@lru_cache(maxsize=256)
def _trait_for(course: Course, title: str) -> Trait:
    effects = tuple(dict.fromkeys(step.effects for step in course.so_far))
    return Afflicted(title, "", sort="affliction", effects=effects, doom=course.affliction.doom)
