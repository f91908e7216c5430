"""A game's rules: the function that plays each command, and the question behind each choice."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from deathsdoor.core import choices
from deathsdoor.core.choices import Choice, Question
from deathsdoor.core.move import Move, as_kind, name_of
from deathsdoor.core.play import K, Play
from deathsdoor.core.state import C, Character, HouseRule

M = TypeVar("M", bound=Move)
P = TypeVar("P", bound=Play[Any, Any])
T = TypeVar("T")


class Rule(Generic[P, M]):
    """A command, the function that plays it, and what that function can tell a front end beforehand."""

    def __init__(
        self,
        kind: type[M],
        play: Callable[[P, M], None],
        permits: Callable[[P, M], bool] | None,
        candidates: Mapping[str, Callable[[P], Iterable[Character]]],
        current: Callable[[P, M], Mapping[str, object]] | None,
    ) -> None:
        self.id = name_of(kind)
        self.kind = kind
        self.play = play
        self.permits = permits
        self.candidates = candidates
        self.current = current

    def __call__(self, play: P, move: M) -> None:
        self.play(play, move)


def rule(
    kind: type[M],
    *,
    permits: Callable[[Any, M], bool] | None = None,
    candidates: Mapping[str, Callable[[Any], Iterable[Character]]] | None = None,
    current: Callable[[Any, M], Mapping[str, object]] | None = None,
) -> Callable[[Callable[[P, M], None]], Rule[P, M]]:
    """Makes a function the rule for a command. Each option is a function that is handed a `Play` to read.

    `permits` says whether a player may make this very move, where the command's `info` doesn't settle it.
    `candidates` gives, by field, the characters whom the rule would accept there.
    `current` gives the values that a form for the move opens with.
    """
    return lambda play: Rule(kind, play, permits, candidates or {}, current)


class Upkeep(NamedTuple):
    """Something that a game sees to as every move ends, because too many rules could set it off."""

    id: str
    run: Callable[[Any], None]


class Rulebook(Generic[K, C]):
    """The rules and the questions that a plain list of modules declares."""

    def __init__(self, id: str, title: str, modules: Iterable[str], house_rules: Sequence[HouseRule] = ()) -> None:
        self.id = id
        self.title = title
        self.modules = [import_module(name) for name in modules]
        self.house_rules: Mapping[str, HouseRule] = {rule.name: rule for rule in house_rules}
        self.rules: Mapping[str, Rule[Play[K, C], Any]] = self.declared(Rule)
        self.questions: Mapping[str, Question[K, C]] = self.declared(Question)
        self.upkeep = tuple(self.declared(Upkeep).values())

    def declared(self, base: type[T]) -> dict[str, T]:
        """All that the modules declare of one sort, by id. A later module's takes the place of an earlier one's.

        That is each instance, alone or in a tuple, and one instance of each subclass that gives itself an id.
        """
        found: list[Any] = []
        for value in (value for module in self.modules for value in vars(module).values()):
            if isinstance(value, base):
                found.append(value)
            elif type(value) is tuple:
                found += [each for each in value if isinstance(each, base)]
            elif isinstance(value, type) and issubclass(value, base) and isinstance(vars(value).get("id"), str):
                found.append(value())
        return {each.id: each for each in found}

    def play(self, play: Play[K, C], move: Move) -> None:
        self.apply(play, move)
        self.settle(play)

    def apply(self, play: Play[K, C], move: Move) -> None:
        """Plays a move's rule alone, as one step of something larger."""
        rule = self.rules[name_of(move)]
        rule.play(play, as_kind(rule.kind, move))

    def settle(self, play: Play[K, C]) -> None:
        """Ends a move, by dropping whatever it has made pointless."""
        for upkeep in self.upkeep:
            upkeep.run(play)
        choices.settle(play, self.questions)
        for who in play.party:
            if changes := who.outdated():
                play.update(who, **changes)

    def choices(self, campaign: K, who: C) -> Iterator[Choice]:
        return (self.questions[pending.kind].put(campaign, who, pending) for pending in who.pending)

    def before_door(self, who: C) -> str:
        """The kind of the first pending choice that must be answered before the Door, if there is one."""
        return next((p.kind for p in who.pending if self.questions[p.kind].before_door), "")
