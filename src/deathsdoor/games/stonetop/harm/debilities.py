"""Debilities: each gives disadvantage on two stats."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Pending
from deathsdoor.core.text import capital, fold, one_of
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.stonetop.harm.moves import Debility as DebilityMove
from deathsdoor.games.stonetop.invoking import counts_now, invoke
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import DEBILITIES, Character, Debility, StonetopState
from deathsdoor.games.stonetop.traits import Trait, traits_of
from deathsdoor.games.stonetop.traits.dispatch import in_force
from deathsdoor.games.stonetop.upshots import DEBILITY

HAMPERS: dict[Debility, tuple[str, str]] = {
    "weakened": ("str", "dex"),
    "dazed": ("int", "wis"),
    "miserable": ("con", "cha"),
}


def debility_named(name: str) -> Debility:
    return one_of(name, DEBILITIES, "a debility")


def effect_of(debility: Debility) -> str:
    first, second = HAMPERS[debility]
    return f"disadvantage on {first.upper()} and {second.upper()}"


def unmarked_debilities(who: Character) -> list[Debility]:
    return [debility for debility in DEBILITIES if debility not in who.debilities]


def _kept_by(who: Character, debility: Debility) -> Trait | None:
    """The trait for which this debility can't be cleared."""
    keeping = (trait for trait in traits_of(who) if any(debility in each.never_clears for each in trait.effects))
    return next((trait for trait in keeping if counts_now(who, trait)), None)


def options_to_clear(who: Character) -> list[Option]:
    boxes = (box for box in traits_of(who) if box.like_a_debility and box.id in who.spare_boxes)
    return [
        *(
            Option(held, f"Clear {held}", f"No more {effect_of(held)}.")
            for held in who.debilities
            if not _kept_by(who, held)
        ),
        *(Option(box.id, f"Clear {box.title}", "It can stand in for a debility again.") for box in boxes),
    ]


def clear_picked(play: Play, who: Character, pick: str) -> None:
    """Clears a debility or a spare box, by its id."""
    if box := _box_named(who, pick):
        clear_box(play, who, box)
    else:
        clear_debilities(play, who, debility_named(pick))


def _box_named(who: Character, name: str) -> Trait | None:
    return next((trait for trait in traits_of(who) if trait.spare_box and fold(trait.id) == fold(name)), None)


def mark_box(play: Play, who: Character, box: Trait) -> None:
    who = play.now(who)
    if box.id in who.spare_boxes:
        raise Refused(f"{who.name}'s {box.title} is marked already.")
    play.update(who, spare_boxes=(*who.spare_boxes, box.id))
    play.say(f"{who.name} marks {box.title} in place of a debility, to no ill effect.")


def clear_box(play: Play, who: Character, box: Trait) -> None:
    play.update(who, spare_boxes=tuple(id for id in play.now(who).spare_boxes if id != box.id))
    play.say(f"{who.name}'s {box.title} is clear.")


def clear_boxes(play: Play, who: Character) -> None:
    for box in traits_of(who):
        if box.id in who.spare_boxes:
            clear_box(play, who, box)


def mark_debility(play: Play, who: Character, debility: Debility) -> None:
    who = play.now(who)
    if debility in who.debilities:
        play.say(f"{who.name} is {debility} already.")
        return
    play.update(who, debilities=tuple(known for known in DEBILITIES if known in (*who.debilities, debility)))
    if who.leader is None:
        play.say(f"{who.name} is {debility}: {effect_of(debility)}.")
    else:
        stats = " or ".join(stat.upper() for stat in HAMPERS[debility])
        play.say(f"{who.name} is {debility}: disadvantage on a move that calls for {stats}.")
    in_force(play.campaign, who).tell(Trait.on_debility, play, debility)


def clear_debilities(play: Play, who: Character, *debilities: Debility) -> None:
    """Any tending that waited on one lapses."""
    for debility in debilities:
        who = play.now(who)
        if debility in who.debilities and (trait := _kept_by(who, debility)):
            play.say(f"{who.name} stays {debility}, for {trait.title}.")
            continue
        play.say(f"{who.name} is {'no longer' if debility in who.debilities else 'not'} {debility}.")
        play.update(
            who,
            debilities=tuple(held for held in who.debilities if held != debility),
            tending=tuple(tending for tending in who.tending if tending[0] != debility),
        )


@rule(DebilityMove)
def debility(play: Play, move: DebilityMove) -> None:
    """Marks or clears a debility, which is disadvantage on two stats.

    Marking it twice does nothing, and on a follower it hampers the same moves (Harm and Healing: debilities).
    """
    who = play.find(move.name)
    require_in_play(who)
    uses = invoke(play, who, move.use, move)
    box = next((trait for trait in traits_of(who) if trait.spare_box and trait.id in uses), None)
    if move.clear:
        clear_picked(play, who, box.id if box else move.debility)
    elif named := _box_named(who, move.debility):
        mark_box(play, who, named)
    else:
        marked = debility_named(move.debility)
        if box:
            mark_box(play, who, box)
        else:
            mark_debility(play, who, marked)


def ask_debility(play: Play, who: Character, why: str, about: OnSheet | None = None) -> None:
    play.ask(who, Pending(WhichDebility.id, about, text=why))


class WhichDebility(Question):
    """When a move costs a debility, the player picks which one to mark (the playbooks)."""

    id = DEBILITY
    asks = "Which debility does {who} mark for {text}?"
    holds_while = NOT_DOOMED
    lapses = "{who} has no debility left to mark, so the GM names another cost."

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [Option(each, each.capitalize(), f"{capital(effect_of(each))}.") for each in unmarked_debilities(who)]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        mark_debility(play, who, debility_named(answer.pick))
