"""The one dispatcher: it knows which traits are in force for a character, and calls their hooks."""

from collections.abc import Callable, Container
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Effects, StonetopState
from deathsdoor.games.stonetop.traits.held import lent_to, traits_of
from deathsdoor.games.stonetop.traits.trait import Trait
from deathsdoor.games.stonetop.traits.values import Moment

P = ParamSpec("P")
T = TypeVar("T")

ANY_TIME = Moment()


class InForce(NamedTuple):
    """The traits that count for one character now. A hook is named by its method, such as `Trait.on_fall`."""

    campaign: StonetopState
    who: Character
    traits: list[Trait]

    def effects(self, moment: Moment = ANY_TIME) -> list[tuple[Trait, Effects]]:
        """The effects whose conditions this moment meets, each with its trait."""
        return [
            (trait, effects)
            for trait in self.traits
            for effects in trait.effects
            if (not effects.during or moment.move in effects.during)
            and (not effects.given or effects.hold_given(moment.tags))
            and trait.applies(self.campaign, self.who, moment)
        ]

    def modify(
        self, hook: Callable[Concatenate[Trait, Character, T, P], T], value: T, *rest: P.args, **named: P.kwargs
    ) -> T:
        """Passes a value through each trait's `modify_` hook."""
        for trait in self.traits:
            value = getattr(trait, hook.__name__)(self.who, value, *rest, **named)
        return value

    def tell(
        self, hook: Callable[Concatenate[Trait, Play, Character, P], None], play: Play, *rest: P.args, **named: P.kwargs
    ) -> None:
        """Calls each trait's `on_` hook, with the character as the last one left them."""
        for trait in self.traits:
            getattr(trait, hook.__name__)(play, play.now(self.who), *rest, **named)

    def first(
        self, hook: Callable[Concatenate[Trait, Play, Character, P], T], play: Play, *rest: P.args, **named: P.kwargs
    ) -> T | None:
        """Calls each trait's `try_` hook until one gives an answer."""
        answers = (getattr(trait, hook.__name__)(play, self.who, *rest, **named) for trait in self.traits)
        return next(filter(None, answers), None)


def in_force(campaign: StonetopState, who: Character, uses: Container[str] = ()) -> InForce:
    """A character's traits, own and lent, that always count, are switched on, or are among those invoked."""
    lent = lent_to(campaign, who)
    traits = [
        trait
        for trait in dict.fromkeys(traits_of(who) + lent)
        if trait.when == "always"
        or (trait.id in who.states or trait in lent if trait.when == "state" else trait.id in uses)
    ]
    return InForce(campaign, who, traits)
