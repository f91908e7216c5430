"""What each playbook asks of a new character, from `data/playbooks/`. Its moves say which it starts with."""

from functools import cache

from msgspec import Struct, convert

from deathsdoor.games.stonetop.levels.taking import held
from deathsdoor.games.stonetop.prompts import written
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Trait


class Kit(Struct, frozen=True, forbid_unknown_fields=True):
    """What someone starts with, of one sort of thing."""

    given: tuple[str, ...] = ()
    either: tuple[tuple[str, ...], ...] = ()
    """One from each of these."""
    picks: int = 0
    among: tuple[str, ...] = ()
    """What the picks are made from. For moves, it is the whole playbook."""

    def __add__(self, other: "Kit") -> "Kit":
        given = tuple(dict.fromkeys((*self.given, *other.given)))
        return Kit(given, self.either + other.either, self.picks + other.picks, self.among + other.among)

    @property
    def size(self) -> int:
        return len(self.given) + len(self.either) + self.picks


class Extras(Struct, frozen=True, forbid_unknown_fields=True):
    """What a background gives, beyond moves."""

    possessions: Kit = Kit()
    arcana: Kit = Kit()
    topics: Kit = Kit()


class Playbook(Struct, frozen=True, forbid_unknown_fields=True):
    about: str = ""
    scores: tuple[int, ...] = (2, 1, 1, 0, 0, -1)
    instincts: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()
    origins: tuple[str, ...] = ()
    moves: Kit = Kit()
    possessions: Kit = Kit()
    weapons_of_war: tuple[str, ...] = ()
    invocations: int = 0
    backgrounds: dict[str, Extras] = {}


@cache
def playbook_facts(playbook: str) -> Playbook:
    return convert(written(f"playbooks/{playbook}"), Playbook) if playbook else Playbook()


def background_of(who: Character) -> Trait | None:
    return next(iter(held(who, "background")), None)


def extras_of(who: Character) -> Extras:
    background = background_of(who)
    return playbook_facts(who.playbook).backgrounds.get(background.id if background else "", Extras())
