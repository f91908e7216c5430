"""Ways to press a thread, picked to fit its sort and the state that its character is in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deathsdoor.core.decks import Decks
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.rolls import aside
from deathsdoor.core.state import Wound
from deathsdoor.core.text import counted
from deathsdoor.games.common.keywords import mentions
from deathsdoor.games.stonetop.gm.moves import Press, Promote
from deathsdoor.games.stonetop.gm.threads import Thread
from deathsdoor.games.stonetop.harm.afflictions import next_steps
from deathsdoor.games.stonetop.harm.hp import is_able, rests
from deathsdoor.games.stonetop.prompts import reminders, written
from deathsdoor.games.stonetop.road import deprivation
from deathsdoor.games.stonetop.state import Deprivation, Insert

Idea = Mapping[str, Any]
"""One suggestion, as the data files have it: the options of a `press`. A debility or a roll is left to the player."""
Deck = Mapping[str, Sequence[Idea]]
"""Ideas, by the GM's move that they make."""


def suggestions(decks: Decks, thread: Thread, each: int) -> dict[str, list[Offer]]:
    """Offers that are ready to play, under each of the GM's moves for which something fits.

    An affliction has its own course to follow, so it is offered only that.
    """
    if isinstance(thread.source, Wound) and (steps := next_steps(thread.who, thread.source)):
        return {"Its next step": steps}
    name, sources = _decks_for(thread)
    found = {}
    for id, title in reminders("gm_moves").items():
        if ideas := [idea for deck in sources for idea in deck.get(id, ()) if _fits(idea, thread)]:
            found[title] = [_ready(idea, thread) for idea in decks.deal(f"{name}.{id}", ideas, each)]
    return found


def _decks_for(thread: Thread) -> tuple[str, list[Deck]]:
    """The decks that a thread draws on, and the name under which their turn is kept."""
    who, source = thread.who, thread.source
    name = thread.kind
    if isinstance(source, Wound):
        name = "permanent" if source.state == "permanent" else source.kind
        if name == "venom" and source.state == "stabilized":  # it has stopped spreading, and is only a hurt
            name = "other"
    undead = who.insert.kind if isinstance(source, Wound) and who.insert and not rests(who) else ""
    if not is_able(who):
        name = "undead" if undead else name
        return f"down-{name}", [written("press_down")[name]]
    if isinstance(source, Deprivation):
        steps = written("press_deprivation")["steps"]
        step = min(source.camps - deprivation.THREAD_FROM, len(steps) - 1)
        return f"deprivation-{step}", [steps[step]]
    if thread.kind == "mark":
        marks = written("press_marks")
        sorts = [sort for sort, deck in marks.items() if mentions(thread.text, deck.get("words", ()))][:1]
        return "-".join(["mark", *sorts]), [marks[sort] for sort in (*sorts, "any")]
    if isinstance(source, Insert):
        written_in = source.kind == "thrall" and source.drive not in reminders("impulses")
        name = "other-impulse" if written_in else source.drive
    return undead or name, [written("press")[undead or name]]


def _fits(idea: Idea, thread: Thread) -> bool:
    """Leaves out whatever the rules would refuse, or would change nothing."""
    who, source = thread.who, thread.source
    feels_no_pain = bool(who.insert and "torments-blessing" in who.insert.marked)
    return not (
        idea.get("supplies", 0) > who.supplies
        or idea.get("debility") in who.debilities
        or ("debility" in idea and who.condition == "doomed")
        or ("damage" in idea and not is_able(who) and who.condition != "out")
        or ("worsen" in idea and idea["worsen"].format(thread="") in thread.text)
        or (idea.get("defy") == "con" and isinstance(source, Wound) and feels_no_pain)
        or (isinstance(source, Deprivation) and idea.get("without") not in (None, *deprivation.lacks(source)))
    )


def _ready(idea: Idea, thread: Thread) -> Offer:
    who = thread.who
    words = {"name": who.name, "thread": thread.text, **who.voice._asdict()}
    filled = {key: value.format(**words) if isinstance(value, str) else value for key, value in idea.items()}
    if filled.pop("defy", None):
        filled["danger"] = True
    if "debility" in filled and not isinstance(thread.source, Deprivation):  # hunger gives no choice
        filled["offer"] = filled.pop("debility")
    label = filled["say"] + aside(*_costs(filled))
    if idea.get("promote"):
        return offer(label, Promote(who.name, "deprivation"))
    filled.pop("without", None)
    return Offer(label, offer("", Press(who.name, thread.candidate.word)).move | filled)


def _costs(idea: Idea) -> Iterator[str]:
    """What playing it would roll or take, so that its label holds no surprise."""
    if "damage" in idea:
        yield f"{idea['damage']} damage"
    if "supplies" in idea:
        yield f"{counted(idea['supplies'], 'use')} of supplies"
    if "debility" in idea:
        yield idea["debility"]
    if "offer" in idea:
        yield f"{idea['offer']}, if the player takes it"
    if "danger" in idea:
        yield "the player rolls Defy Danger"
    if "worsen" in idea:
        yield "it worsens"
    if "promote" in idea:
        yield "an affliction"
