"""The one seam for dice. A rule describes a throw; where the faces come from is the caller's business."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from msgspec import Struct

from deathsdoor.core.errors import DiceNeeded, Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Edge, Thrown
from deathsdoor.core.text import counted, quoted, series, whole_number

Faces = tuple[int, ...]


class Handful(Struct, frozen=True):
    """Dice thrown together: `sets` of `size` dice, of which the best or worst `keep` sets count.

    2d6 with advantage is three sets of one die, keeping two; damage of 2d4 with advantage is two sets of
    two, keeping one. A rule's outcome may turn on the throw's value alone. The faces are for the story.
    """

    sides: int
    size: int = 1
    sets: int = 1
    keep: int = 1
    best: bool = True

    @property
    def count(self) -> int:
        return self.size * self.sets

    @property
    def counting(self) -> str:
        """Which of them count, for someone who is about to roll them; blank if all do."""
        if self.keep == self.sets:
            return ""
        if self.keep > 1:
            return f"The {'highest' if self.best else 'lowest'} {self.keep} count."
        in_sets = f"Enter them as {self.sets} rolls of {self.size} dice. " if self.size > 1 else ""
        return f"{in_sets}The {'higher' if self.best else 'lower'} roll counts."

    def kept(self, faces: Faces) -> Faces:
        """The faces that count, in the order in which they fell."""
        if self.keep == self.sets:
            return faces
        sets = [faces[start : start + self.size] for start in range(0, self.count, self.size)]
        while len(sets) > self.keep:
            sets.remove(min(sets, key=sum) if self.best else max(sets, key=sum))
        return sum(sets, ())

    def value(self, faces: Faces) -> int:
        return sum(self.kept(faces))

    def showing(self, value: int) -> Faces:
        """One fall of the dice that has this value."""
        each, over = divmod(value, self.size * self.keep)
        kept = (each + 1,) * over + (each,) * (self.size * self.keep - over)
        return kept + (1 if self.best else self.sides,) * (self.count - len(kept))

    def told(self, faces: Faces) -> str:
        """The faces as a story gives them: `6, 2, 3, keeping 2+3`."""
        if self.keep == self.sets:
            return "+".join(map(str, faces))
        return f"{', '.join(map(str, faces))}, keeping {'+'.join(map(str, self.kept(faces)))}"

    @override
    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"


Signed = tuple[tuple[int, Handful], ...]
"""Throws that make one total, each added (1) or taken away (-1)."""
Grader = Callable[[int], str]
"""Gives the tier for a throw's value. Equal graders must hash alike."""


class Dice:
    """A source of faces. `check` and `total` say more of what a throw is for, which spares the odds work."""

    def throw(self, throw: Handful, why: str) -> Faces:
        raise NotImplementedError

    def check(self, throw: Handful, grade: Grader, why: str, swaying: Sequence[Edge]) -> Faces:
        """A throw that is made for its tier. `swaying` is what the rules gave for or against it."""
        return self.throw(throw, why)

    def total(self, throws: Signed, why: str) -> int:
        """Throws of which nobody will see more than the total."""
        return sum(sign * throw.value(self.throw(throw, why)) for sign, throw in throws)

    @property
    def in_hand(self) -> int:
        """How many dice someone has already rolled that the move has yet to use."""
        return 0

    def finish(self) -> None:
        """Called when the move is over, to object to anything left unused."""


class RandomDice(Dice):
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    @override
    def throw(self, throw: Handful, why: str) -> Faces:
        return tuple(self._random.randint(1, throw.sides) for _ in range(throw.count))


class Ones(Dice):
    """For trying a move without playing it: every die shows 1."""

    @override
    def throw(self, throw: Handful, why: str) -> Faces:
        return (1,) * throw.count


class TypedDice(Dice):
    """What real dice showed, first roll first."""

    def __init__(self, faces: Sequence[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0
        self._asked: list[str] = []

    @override
    def throw(self, throw: Handful, why: str) -> Faces:
        self._asked.append(f"{throw} for {why}")
        faces = self._faces[self._used : self._used + throw.count]
        for face in faces:
            if type(face) is not int or not 1 <= face <= throw.sides:
                raise Refused(f"A d{throw.sides} can't show {face!r}. {self._needs()}.")
        if len(faces) < throw.count:
            message = f"Too few dice. {self._needs()}, and {self._given()}."
            raise DiceNeeded(message, throw.count - len(faces), throw.sides, why, throw.counting)
        self._used += throw.count
        return faces

    @property
    @override
    def in_hand(self) -> int:
        return len(self._faces) - self._used

    @override
    def finish(self) -> None:
        if self.in_hand:
            raise Refused(f"Too many dice. {self._needs()}, and {self._given()}.")

    def _needs(self) -> str:
        return f"This needs {series(self._asked, 'and then') or 'no dice'}"

    def _given(self) -> str:
        return f"you gave {counted(len(self._faces), 'face')}"


class Highest(Dice):
    """Every die shows its highest face."""

    @override
    def throw(self, throw: Handful, why: str) -> Faces:
        return (throw.sides,) * throw.count


class KeptDice(Dice):
    """Lets a move be played twice on the same dice. A throw that was never made before comes from `fresh`."""

    def __init__(self, fresh: Dice, kept: Iterable[Thrown] = ()) -> None:
        self._fresh = fresh
        self.kept = list(kept)
        """The earlier throws that nothing has asked for again."""
        self.thrown: list[Thrown] = []

    @override
    def throw(self, throw: Handful, why: str) -> Faces:
        for place, (reason, sides, faces) in enumerate(self.kept):
            if (reason, sides, len(faces)) == (why, throw.sides, throw.count):
                del self.kept[place]
                break
        else:
            faces = self._fresh.throw(throw, why)
        self.thrown.append((why, throw.sides, faces))
        return faces


def read_faces(text: str) -> Faces:
    """Faces as a person types them: `3,4`, `3 4` or `3+4`."""
    faces = []
    for word in text.replace(",", " ").replace(";", " ").replace("+", " ").split():
        face = whole_number(word)
        if face is None:
            raise Refused(f"{quoted(word)} isn't a die's face. Give whole numbers, such as 3,4.")
        faces.append(face)
    return tuple(faces)
