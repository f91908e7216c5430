"""Tending debilities and open wounds, and ticking off what a tending or a plan requires."""

from collections.abc import Iterator, Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.references import by_ref, ref
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Care, Pending, Wound
from deathsdoor.core.story import WoundLink
from deathsdoor.core.text import by_part, fold, sentence, series
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.common.wounds import change_wound, known_wounds, wound_word
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.harm.afflictions import course_of
from deathsdoor.games.stonetop.harm.debilities import clear_debilities
from deathsdoor.games.stonetop.harm.hp import is_able, require_living, require_stable
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.recovery import requirements
from deathsdoor.games.stonetop.recovery.moves import AskForHelp, AskToTend, Convalesce, Plan, Tend, Tick
from deathsdoor.games.stonetop.recovery.supplies import spend_supplies
from deathsdoor.games.stonetop.state import DEBILITIES, Character, StonetopState, Tended

Hurt = Tended | Wound
_ROLLS = {"defy-danger": ("Defy Danger", ""), "know-things": ("Know Things", "int")}


def text_of(hurt: Hurt) -> str:
    return hurt.text if isinstance(hurt, Wound) else hurt


def _spoken(hurt: Hurt) -> str:
    """What comes after “tended for”."""
    if isinstance(hurt, Wound):
        return f"“{hurt.text}”"
    return "the harm that is killing them" if hurt == "fading" else f"being {hurt}"


def _with_how(told: str, how: str) -> str:
    return sentence(f"{told}: {how}" if how else told)


def word_of(who: Character, hurt: Hurt) -> str:
    """What to call it in a move."""
    return wound_word(who, hurt) if isinstance(hurt, Wound) else hurt


def _ref_of(hurt: Hurt) -> str:
    return ref(hurt) if isinstance(hurt, Wound) else hurt


def care_of(who: Character, hurt: Hurt) -> Care | None:
    return hurt.care if isinstance(hurt, Wound) else dict(who.tending).get(hurt)


def request_to_tend(who: Character, hurt: Hurt) -> Pending | None:
    """A player's request that the GM has yet to answer."""
    return next((each for each in who.waiting(Tending.id) if each.about == OnSheet(_ref_of(hurt))), None)


def tendable(who: Character) -> list[Hurt]:
    return [hurt for hurt in _hurts(who, who.wounds) if not isinstance(hurt, Wound) or hurt.state == "open"]


def _hurts(who: Character, wounds: Sequence[Wound]) -> list[Hurt]:
    hurts: list[Hurt] = [*who.debilities, *wounds]
    return ["fading", *hurts] if who.fading else hurts


def _require_tendable(who: Character) -> None:
    """Of the dying, only a fading follower can be tended."""
    if not who.fading:
        require_stable(who, "tending")


def is_secret(hurt: Hurt) -> bool:
    return isinstance(hurt, Wound) and hurt.secret


def _links(who: Character, hurt: Hurt) -> list[WoundLink]:
    return [(who.id, hurt.id)] if isinstance(hurt, Wound) else []


def _tell(play: Play, who: Character, hurt: Hurt, text: str) -> None:
    play.say(sentence(text), secret=is_secret(hurt), wounds=_links(who, hurt))


def _find(play: Play, who: Character, text: str, suited: Sequence[Hurt]) -> Hurt:
    hurts = _hurts(who, known_wounds(play, who))
    if wound := by_ref(text, hurts, f"wound of {who.name}'s"):
        return wound
    if fold(text) in DEBILITIES and not any(fold(text) in fold(text_of(hurt)) for hurt in hurts):
        raise Refused(f"{who.name} isn't {fold(text)}.")
    likely = [hurt for hurt in hurts if hurt in suited and fold(text) in fold(text_of(hurt))]
    return by_part(text, likely or hurts, text_of, f"debility or wound of {who.name}'s")


def _to_tend(play: Play, move: Tend | AskToTend) -> tuple[Character, Hurt]:
    who = play.find(move.name)
    _require_tendable(who)
    require_living(who, "Tending")
    hurt = _find(play, who, move.what, tendable(who))
    if isinstance(hurt, Wound) and hurt.state != "open":
        way = {"permanent": Plan(who.name, word_of(who, hurt)), "stabilized": Convalesce((who.name,), True, True)}
        raise Refused(f"“{hurt.text}” is {hurt.state}, and only an open wound can be tended.", way.get(hurt.state))
    return who, hurt


def keep_care(play: Play, who: Character, hurt: Hurt, care: Care) -> None:
    """Records how things stand, or mends the hurt if its requirements are met."""
    who = play.now(who)
    if requirements.is_met(care):
        mend(play, who, hurt)
        return
    if isinstance(hurt, Wound):
        change_wound(play, who, hurt, care=care)
    else:
        play.update(who, tending=tuple({**dict(who.tending), hurt: care}.items()))
    if care.needs:
        needs = f"Still needed for {who.name}'s “{text_of(hurt)}”: {requirements.outstanding(care)}"
        play.hint(sentence(needs), *ticks(who, hurt, care), secret=is_secret(hurt), wounds=_links(who, hurt))


def ticks(who: Character, hurt: Hurt, care: Care) -> Iterator[Offer]:
    for need in (need for need in care.needs if not need.met and need.text != "camp"):
        if need.text in _ROLLS:
            title, stat = _ROLLS[need.text]
            yield offer(f"Roll {title}", moves.Roll(who.name if is_able(who) else "", stat))  # blank for whoever tends
        if (short := requirements.supplies_for(need) - who.supplies) > 0 and not is_secret(hurt):
            yield offer("Ask the others for supplies", AskForHelp(who.name, short))
        yield offer(f"Tick off {requirements.label_of(need.text)}", Tick(who.name, word_of(who, hurt), need.text))


def mend(play: Play, who: Character, hurt: Hurt) -> None:
    """A debility clears, an open wound is stabilized, and a permanent one is adapted to. No wound heals.

    Tending a fading follower, or its open wound, also saves it.
    """
    if hurt == "fading":
        save(play, who)
    elif not isinstance(hurt, Wound):
        clear_debilities(play, who, hurt)
    elif hurt.state == "permanent":
        change_wound(play, who, hurt, state="adapted", care=None)
        _tell(play, who, hurt, f"The plan has worked: {who.name} has adapted to “{hurt.text}”.")
    else:
        change_wound(play, who, hurt, state="stabilized", care=None)
        _tell(play, who, hurt, f"{who.name}'s wound “{hurt.text}” is stabilized.")
        if play.now(who).fading:
            save(play, who)


def save(play: Play, who: Character) -> None:
    """A fading follower lives."""
    play.become(who, "out", hp=0)
    play.say(f"That saves {who.name}, who is out of the action but alive.")


def _tend(play: Play, who: Character, hurt: Hurt, move: Tend) -> None:
    how = move.how
    if asked := request_to_tend(who, hurt):
        play.dismiss(who, asked)
        how = how or asked.text
    _tell(play, who, hurt, _with_how(f"{who.name} is tended for {_spoken(hurt)}", how))
    if any(map(fold, move.needs)):
        keep_care(
            play, who, hurt, requirements.revised(play, care_of(who, hurt), how, move.needs, move.any, whole=move.whole)
        )
    else:
        mend(play, who, hurt)


def _as_it_stands(play: Play, move: Tend) -> dict[str, object]:
    who = play.find(move.name)
    care = care_of(who, _find(play, who, move.what, tendable(who))) if move.what else None
    return {"how": care.aim, **requirements.as_fields(care)} if care else {}


@rule(Tend, current=_as_it_stands)
def tend(play: Play, move: Tend) -> None:
    """Tending works at once, or when the GM's requirements are met (Harm and Healing: Recover).

    A debility clears, an open wound is stabilized, and a fading follower is saved. It does nothing for the undead.
    """
    _tend(play, *_to_tend(play, move), move)


@rule(Tick)
def tick(play: Play, move: Tick) -> None:
    """A requirement is met, and any supplies for it are spent.

    Meeting all, or any one if so set, completes the tending or plan (Harm and Healing).
    """
    who = play.find(move.name)
    _require_tendable(who)
    hurt = _find(play, who, move.what, [hurt for hurt in _hurts(who, who.wounds) if care_of(who, hurt)])
    if hurt in tendable(who):
        require_living(who, "Tending")
    care = care_of(who, hurt)
    if not (care and care.needs):
        raise Refused(f"Nothing is required for {who.name}'s “{text_of(hurt)}”. Tend it, or Make a Plan, first.")
    need = requirements.find_need(care, move.requirement)
    if uses := requirements.supplies_for(need):
        spend_supplies(play, play.find(move.paid_by) if move.paid_by else who, uses, move)
    _tell(play, who, hurt, f"Met for {who.name}'s “{text_of(hurt)}”: {requirements.label_of(need.text)}")
    keep_care(play, who, hurt, requirements.ticked(care, need))


def sleep_on_it(play: Play, who: Character) -> None:
    """A night in camp ticks every `camp` requirement of the sleeper's."""
    who = play.now(who)
    for hurt in _hurts(who, who.wounds):
        care = care_of(who, hurt) or Care()
        for need in (need for need in care.needs if need.text == "camp" and not need.met):
            _tell(play, who, hurt, f"The night's sleep counts toward {who.name}'s “{text_of(hurt)}”.")
            keep_care(play, who, hurt, requirements.ticked(care, need))


@rule(AskToTend)
def ask_to_tend(play: Play, move: AskToTend) -> None:
    """A player says how a debility or an open wound is tended, and the GM is asked whether it works (Harm and Healing:
    Recover).
    """
    who, hurt = _to_tend(play, move)
    if is_secret(hurt):
        raise Refused(
            "Nobody can ask to tend a secret wound. Reveal it first.", moves.Reveal(who.name, word_of(who, hurt))
        )
    if request_to_tend(who, hurt):
        raise Refused(f"The GM has already been asked about “{text_of(hurt)}”.")
    _tell(play, who, hurt, _with_how(f"{who.name} asks to be tended for {_spoken(hurt)}", move.how))
    play.ask(who, Pending(Tending.id, OnSheet(_ref_of(hurt)), gm=True, text=move.how))


def _treatment_for(who: Character, hurt: Hurt) -> str:
    course = course_of(who, hurt) if isinstance(hurt, Wound) else None
    return course.affliction.treatment if course else ""


class Tending(Question):
    """The GM lets a player's tending work, or declines it (Harm and Healing: Recover).

    An affliction's treatment can be made its requirement, and `tend` can set any others.
    """

    id = "tending"
    holds_while = ("up", "out", "dying")

    @override
    def fits(self, who: Character) -> bool:
        return who.condition != "dying" or who.fading

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        what = series(map(_spoken, self._asked_about(who, pending)))
        how = f" ({pending.text})" if pending.text else ""
        return f"{who.name} asks to be tended for {what}{how}. Does it work?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        if not (hurts := self._asked_about(who, pending)):
            return ()
        options = [Option("allow", "It works", "At once."), Option("decline", "Not like that", "Nothing changes.")]
        if treatment := _treatment_for(who, hurts[0]):
            options.insert(1, Option("treatment", "Name its treatment", sentence(f"It needs {treatment}")))
        return options

    @override
    def otherwise(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Offer]:
        hurts = self._asked_about(who, pending)
        return [offer("Set requirements", Tend(who.name, word_of(who, hurt), needs=("",))) for hurt in hurts]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        for hurt in self._asked_about(who, answer.pending):
            if answer.pick == "allow":
                _tend(play, who, hurt, Tend(who.name, word_of(who, hurt), answer.pending.text))
            elif answer.pick == "treatment":
                needs = (_treatment_for(who, hurt),)
                _tend(play, who, hurt, Tend(who.name, word_of(who, hurt), answer.pending.text, needs=needs))
            else:
                told = f"That won't do for {who.name}'s “{text_of(hurt)}”. Nothing changes."
                again = offer("Try another way", AskToTend(who.name, word_of(who, hurt), BLANK))
                _tell(play, who, hurt, told)
                play.hint("Something else might work.", again, wounds=_links(who, hurt))

    def _asked_about(self, who: Character, pending: Pending) -> list[Hurt]:
        """The one hurt, or none if it has been mended or made secret since."""
        return [hurt for hurt in tendable(who) if OnSheet(_ref_of(hurt)) == pending.about and not is_secret(hurt)]
