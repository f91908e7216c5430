"""Taking a playbook move: who may, and what comes with it (Homefront: Level Up; the playbooks)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict, replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.core.text import series
from deathsdoor.games.common.state import OnSheet
from deathsdoor.games.stonetop.harm.max_hp import add_max_hp, change_max_hp
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks.growth import marked_boxes
from deathsdoor.games.stonetop.state import Character, StonetopState, playbook_title
from deathsdoor.games.stonetop.traits import TRAITS, Sort, Trait, listed_in, moves_of


def held(who: Character, sort: Sort = "move") -> list[Trait]:
    return [TRAITS[id] for id in moves_of(who) if TRAITS[id].sort == sort]


def times_taken(who: Character, trait: Trait) -> int:
    return 1 + who.taken_again.count(trait.id) if trait.id in moves_of(who) else 0


def has_had(who: Character, id: str) -> bool:
    """Whether they have a move, or one that took its place."""
    return any(id in (trait.id, trait.requires.replaces) for trait in map(TRAITS.__getitem__, moves_of(who)))


def lacks(who: Character, trait: Trait) -> str:
    """In words, those of a move's requirements that they don't meet."""
    return series(_unmet(who, trait))


def _unmet(who: Character, trait: Trait) -> Iterator[str]:
    needs = trait.requirements(who.playbook)
    if needs.own_playbook and not trait.is_in(who.playbook):
        yield f"the {playbook_title(trait.playbook)}'s playbook"
    if who.level < needs.level:
        yield f"level {needs.level}"
    yield from (TRAITS[id].title for id in (*needs.moves, needs.replaces) if id and not has_had(who, id))
    if needs.one_of and not any(has_had(who, id) for id in needs.one_of):
        yield series((TRAITS[id].title for id in needs.one_of), "or")
    if needs.stat and who.scores.get(needs.stat[0], 0) < needs.stat[1]:
        yield f"{needs.stat[0].upper()} {needs.stat[1]:+}"
    if (boxed := TRAITS.get(needs.boxes_of)) and len(marked_boxes(who, boxed)) < boxed.boxes:
        yield f"all {boxed.boxes} boxes of {boxed.title}"


def why_not(who: Character, trait: Trait) -> str:
    """Why they can't take a move now, whichever playbook lists it. Blank if they can."""
    if times_taken(who, trait) >= trait.takes:
        return f"{who.name} has {trait.title} already" + (", as often as it can be taken." if trait.takes > 1 else ".")
    if has_had(who, trait.id) and not times_taken(who, trait):
        return f"{who.name} has a move that took {trait.title}'s place."
    if trait.raises_stat_to and not _raisable(who, trait):
        return f"{who.name} has no stat that {trait.title} could raise."
    return f"{trait.title} needs {unmet}." if (unmet := lacks(who, trait)) else ""


def open_moves(who: Character, borrowed_by: Trait | None = None) -> list[Trait]:
    """The moves that they could take: their playbook's, or those of the playbooks that a move borrows from."""
    if borrowed_by:
        theirs = (trait for playbook in borrowed_by.borrows_from for trait in listed_in(playbook))
        listed = [trait for trait in dict.fromkeys(theirs) if not trait.raises_stat_to]
    else:
        listed = listed_in(who.playbook) if who.playbook else []
    return [trait for trait in listed if not why_not(who, trait)]


def open_invocations(who: Character) -> list[Trait]:
    return [trait for trait in TRAITS.values() if trait.sort == "invocation" and trait.id not in who.moves]


def invokes(who: Character) -> bool:
    return who.playbook == "lightbearer" or "invoke-the-sun-god" in who.moves


def as_option(who: Character, trait: Trait) -> Option:
    label = f"{trait.title}, again" if times_taken(who, trait) else trait.title
    replaced = TRAITS.get(trait.requires.replaces)
    return Option(trait.id, label, trait.reminder + (f" It replaces {replaced.title}." if replaced else ""))


def write_move(play: Play, who: Character, trait: Trait) -> None:
    """Puts a move on a sheet, with any max HP and armor that it adds."""
    who = play.now(who)
    if times_taken(who, trait):
        play.update(who, taken_again=(*who.taken_again, trait.id))
    else:
        play.update(who, moves=(*who.moves, trait.id), armor=who.armor + trait.armor)
        change_max_hp(play, who, trait.max_hp)


def erase_move(play: Play, who: Character, trait: Trait) -> None:
    """Takes a move off a sheet, with the max HP and armor that it added. What it raised for good stays."""
    who = add_max_hp(play, who, -trait.max_hp)
    play.update(
        who,
        armor=max(who.armor - trait.armor, 0),
        moves=tuple(id for id in who.moves if id != trait.id),
        taken_again=tuple(id for id in who.taken_again if id != trait.id),
        states=tuple(id for id in who.states if id != trait.id),
    )


def take_move(play: Play, who: Character, trait: Trait) -> None:
    """They gain a move, and lose any that it replaces. A stat that it raises waits as a choice."""
    who = play.now(who)
    replaced = TRAITS[trait.requires.replaces] if trait.requires.replaces in who.moves else None
    again, instead = " again" if times_taken(who, trait) else "", f", in place of {replaced.title}" if replaced else ""
    play.say(f"{who.name} takes {trait.title}{again}{instead}.", about=who.id)
    if replaced:
        erase_move(play, who, replaced)
    write_move(play, who, trait)
    if trait.raises_stat_to:
        play.ask(who, Pending(StatToRaise.id, OnSheet(trait.id)), first=True)


def grow_with(play: Play, who: Character, trait: Trait) -> None:
    """Plays the button of a move that raises a number with each taking. If it can't be yet, it waits on the card."""
    if trait.growths and not trait.boxes and trait.button and trait.button.press:
        try:
            trait.button.press(play, play.now(who), trait)
        except Refused as not_yet:
            play.hint(f"{trait.title} raises nothing yet, and its card keeps the button. {not_yet}")


def _raisable(who: Character, trait: Trait) -> dict[str, int]:
    return {stat: score for stat, score in asdict(who.stats).items() if score < trait.raises_stat_to}


class StatToRaise(Question):
    """Improved Stat adds 1 to a stat, up to +2, and Superior Stat up to +3 (the playbooks)."""

    id = "raise-stat"
    known_as = "stat"
    asks = "Which of {who}'s stats goes up by 1?"
    leads_the_sheet = True

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        trait = TRAITS.get(pending.about_as(OnSheet).ref)
        stats = _raisable(who, trait) if trait else {}
        raises = [Option(stat, f"{stat.upper()} {score:+} → {score + 1:+}") for stat, score in stats.items()]
        return [*raises, Option("none", "It is raised already")] if raises else []

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "none":
            play.say(f"{who.name}'s stats stay as they are.")
            return
        score = getattr(who.stats, answer.pick)
        play.update(who, stats=replace(who.stats, **{answer.pick: score + 1}))
        play.say(f"{who.name}'s {answer.pick.upper()}: {score:+} → {score + 1:+}.", about=who.id)
