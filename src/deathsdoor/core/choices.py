"""Pending choices: each decision is saved on a character, and waits there until it is answered."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, Literal, NamedTuple
from zlib import crc32

from msgspec import Struct

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Offer
from deathsdoor.core.play import K, Play
from deathsdoor.core.state import IN_PLAY, C, Condition, Pending
from deathsdoor.core.text import counted, fold, quoted

TextNeed = Literal["", "optional", "required"]


class Option(Struct, frozen=True):
    """One way to answer a choice, and what comes of it."""

    id: str
    label: str
    effect: str = ""
    text: TextNeed = ""
    """Whether words go with this option."""
    one_of: tuple[str, ...] = ()
    """The only words that will do, if there is such a list."""
    on: str = ""
    """Whom it falls on unless the answer names others, where it could."""


class Choice(Struct, frozen=True):
    """A pending choice in full. One with no options is answered in words."""

    id: str
    key: str
    """Names this very question with these very options, so that a stale answer is caught."""
    character: str
    by: Literal["gm", "player"]
    prompt: str
    pick: int
    options: tuple[Option, ...]
    text_label: str
    suggestions: tuple[str, ...]
    among: tuple[str, ...] = ()
    """The names of those whom the answer may be aimed at, in place of whoever its option says."""


class Answer(NamedTuple):
    pending: Pending
    picks: tuple[str, ...]
    text: str
    on: tuple[int, ...] = ()
    """The ids of those whom it is aimed at, if the answer names any."""

    @property
    def pick(self) -> str:
        return self.picks[0]


class Question(Generic[K, C]):
    """One kind of choice: how it is put, and what each answer does."""

    id: ClassVar[str]
    asks: ClassVar[str]
    """Its prompt, unless `prompt` works one out. `{who}` is the character's name, and `{text}` the choice's words."""
    listed: ClassVar[Sequence[Option]] = ()
    """Its options, unless `options` works them out."""
    assumed: ClassVar[str | None] = None
    """The answer that a forecast takes for granted, unless `assume` picks one. With none, a forecast stops here."""
    lapses: ClassVar[str] = "{who}'s {called} choice has nothing left to offer, and is dropped."
    known_as: ClassVar[str] = ""
    """A word or two for it, where its id is no word of the table's."""
    holds_while: ClassVar[tuple[Condition, ...]] = IN_PLAY
    before_door: ClassVar[bool] = False
    """The Door can't be rolled while this waits."""
    after: ClassVar[tuple[str, ...]] = ()
    """Kinds that must be answered first, when they are ahead of this one."""
    ends_with_scene: ClassVar[bool] = False
    """It is dropped if the scene ends while it waits."""
    leads_the_sheet: ClassVar[bool] = False
    """It takes some reading, so outside a fight a phone gives it the top of the sheet."""
    in_words: ClassVar[bool] = False
    text_label: ClassVar[str] = ""

    @property
    def called(self) -> str:
        """What the story calls it, as in “Ana's camp choice”."""
        return self.known_as or self.id.replace("-", " ")

    def fits(self, who: C) -> bool:
        """Whether this character is the sort who can be asked it at all."""
        return True

    def holds(self, who: C) -> bool:
        return who.condition in self.holds_while and self.fits(who)

    def prompt(self, campaign: K, who: C, pending: Pending) -> str:
        return self.asks.format(who=who.name, text=pending.text)

    def label_for_text(self, campaign: K, who: C) -> str:
        return self.text_label

    def options(self, campaign: K, who: C, pending: Pending) -> Sequence[Option]:
        return self.listed

    def answer(self, play: Play[K, C], who: C, answer: Answer) -> None:
        raise NotImplementedError

    def among(self, campaign: K, who: C, pending: Pending) -> Sequence[C]:
        """Those whom the answer may be aimed at, where there is more than one whom it could fall on."""
        return ()

    def otherwise(self, campaign: K, who: C, pending: Pending) -> Sequence[Offer]:
        """Moves that settle this question in some way that its options don't."""
        return ()

    def assume(self, who: C, options: Sequence[str]) -> str | None:
        return self.assumed

    def has_run_out(self, campaign: K, who: C, pending: Pending) -> bool:
        return not self.in_words and not self.options(campaign, who, pending)

    def run_out(self, play: Play[K, C], who: C) -> None:
        """What happens when no option is left."""
        play.say(self.lapses.format(who=who.name, called=self.called))

    def put(self, campaign: K, who: C, pending: Pending) -> Choice:
        options = tuple(self.options(campaign, who, pending))
        stamp = crc32("\n".join(option.id for option in options).encode())
        return Choice(
            id=self.id,
            key=f"{who.id}-{pending.serial}-{self.id}-{stamp:x}",
            character=who.name,
            by="gm" if pending.gm else "player",
            prompt=self.prompt(campaign, who, pending),
            pick=min(pending.pick, len(options)) or 1,
            options=options,
            text_label=self.label_for_text(campaign, who),
            suggestions=pending.suggestions,
            among=tuple(each.name for each in self.among(campaign, who, pending)),
        )


def read_answer(choice: Choice, words: Sequence[str], text: str, *, typed: bool = True) -> tuple[tuple[str, ...], str]:
    """The options that `words` name, in the choice's own order, and the text that goes with them.

    A refusal lists the ids only if the answer was `typed`, since a page shows the options itself.
    """
    if not choice.options:
        if not fold(text or " ".join(words)) or (words and text):
            raise Refused(f"{choice.prompt} Answer it in words, as one text.")
        return (), text or " ".join(words)
    ids = ", ".join(option.id for option in choice.options)
    allowed = f"Pick {choice.pick} of: {ids}." if typed else f"Pick {choice.pick}."
    picked = [_option(choice, word, allowed) for word in _split(choice, words)]
    in_words = [option for option in choice.options if option.text == "required"]
    if text and not picked and len(in_words) == choice.pick == 1:  # words alone can mean only that option
        picked = in_words
    if not picked:
        raise Refused(f"{choice.prompt} {allowed}")
    if len(set(picked)) < len(picked):
        raise Refused(f"No option can be picked twice. {allowed}")
    if len(picked) != choice.pick:
        raise Refused(f"That makes {counted(len(picked), 'pick')}. {allowed}")
    for option in picked:
        if option.text == "required" and not fold(text):
            raise Refused(f"{option.label} needs some text with it. {choice.text_label}")
    if text and not any(option.text for option in picked):
        raise Refused(f"That answer takes no text, so {quoted(text)} would be lost. Leave it out.")
    return tuple(option.id for option in choice.options if option in picked), text


def _split(choice: Choice, words: Sequence[str]) -> list[str]:
    """Takes `a, b` as two picks and `last move` as one, unless the options say otherwise."""
    known = {fold(name) for option in choice.options for name in (option.id, option.label)}
    if choice.pick == 1 and fold(" ".join(words)) in known:
        return [" ".join(words)]
    parts = (part for word in words for part in ([word] if fold(word) in known else word.split(",")))
    return [part for part in parts if part.strip()]


def _option(choice: Choice, word: str, allowed: str) -> Option:
    wanted = fold(word)
    for matches in (
        [option for option in choice.options if wanted == fold(option.id)],
        [option for option in choice.options if wanted == fold(option.label)],
        [option for option in choice.options if wanted and fold(option.id).startswith(wanted)],
    ):
        if len(matches) == 1:
            return matches[0]
    raise Refused(f"{quoted(word)} isn't an option in {choice.character}'s choice. {allowed}")


def settle(play: Play[K, C], questions: Mapping[str, Question[K, C]]) -> None:
    """Ends every move: a choice that has lost its point, or its last option, waits no longer."""
    for who in play.party:
        while who.pending and _drop_one(play, who, questions):
            who = play.now(who)


def _drop_one(play: Play[K, C], who: C, questions: Mapping[str, Question[K, C]]) -> bool:
    for pending in who.pending:
        question = questions[pending.kind]
        if not question.holds(who):
            play.dismiss(who, pending)
            play.say(f"{who.name}'s {question.called} choice no longer applies, and is dropped.")
            return True
        if question.has_run_out(play.campaign, who, pending):
            question.run_out(play, play.dismiss(who, pending))
            return True
    return False
