"""What the three inserts share: being taken, counting down, paying costs, and the end."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Pending
from deathsdoor.core.text import counted, one_of
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop.gm.threats import stub_threat
from deathsdoor.games.stonetop.harm.hp import come_back_at_half
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.inserts.moves import Insert as InsertMove
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.prompts import options_from, suggest
from deathsdoor.games.stonetop.state import Character, Insert, InsertKind, StonetopState
from deathsdoor.games.stonetop.state.questions import AlreadyBorne
from deathsdoor.games.stonetop.traits import TRAITS, Trait, markable

KINDS: tuple[InsertKind, ...] = ("revenant", "ghost", "thrall")
UNDEAD: tuple[InsertKind, ...] = ("revenant", "ghost")
MASTERS = ("Daagon", "El'rash-Orra", "Hec'tumel", "Hlad", "L'bin'bozia", "Y'aaw'kara")


class InsertQuestion(Question):
    """A choice that only someone with one of these inserts can have. Set-up and costs come before the Door."""

    inserts: ClassVar[tuple[InsertKind, ...]] = KINDS
    holds_while = NOT_DOOMED
    before_door = True

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return self.asks.format(who=who.name, time_left=time_left(insert_of(who)) if who.insert else "")

    @override
    def fits(self, who: Character) -> bool:
        return who.insert is not None and who.insert.kind in self.inserts


def insert_of(who: Character) -> Insert:
    if not who.insert:
        raise Refused(f"{who.name} hasn't been past the Door.")
    return who.insert


def change_insert(play: Play, who: Character, **changes: object) -> Character:
    return play.update(who, insert=replace(insert_of(play.now(who)), **changes))


def still_to_come(insert: Insert) -> list[Trait]:
    """The consequences or Marks that stand between an insert and its end."""
    gone = (*insert.marked, *insert.crossed_off)
    return [trait for trait in markable(insert.kind) if trait.id not in gone]


def time_left(insert: Insert) -> str:
    left, what = len(still_to_come(insert)), "Mark" if insert.kind == "thrall" else "consequence"
    return f"{counted(left, what)} left" if left else f"no {what}s left"


def options_of(traits: Sequence[Trait]) -> list[Option]:
    return [
        Option(trait.id, trait.title, trait.reminder, "optional" if trait.one_of else "", trait.one_of)
        for trait in traits
    ]


def take_insert(play: Play, who: Character, kind: InsertKind) -> None:
    who = come_back_at_half(play, play.update(who, insert=Insert(kind)), "out")
    play.say(f"{who.name} does not go through, and is now a {kind.title()}: {who.hp} HP, and out until woken.")
    play.ask(who, *unsettled(play, insert_of(who)))


def unsettled(play: Play, insert: Insert) -> Iterator[Pending]:
    """The set-up choices that an insert still lacks, in order."""
    thrall = insert.kind == "thrall"
    if thrall and not insert.bound_to:
        yield Pending("master", suggestions=MASTERS)
    if not insert.drive:
        yield Pending("impulse", gm=True) if thrall else Pending("purpose")
    if not insert.instinct:
        yield Pending(Instinct.id)
    if not insert.marked:
        yield Pending("thrall-mark", gm=True) if thrall else Pending("consequence")
    if insert.kind == "ghost" and not insert.tether:
        yield Pending("tether", suggestions=suggest(play, "tethers"))


class Marking(InsertQuestion):
    """The choice of a consequence, or of a Thrall's Mark."""

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        insert = insert_of(who)
        return options_of([trait for trait in still_to_come(insert) if trait.needs in ("", *insert.marked)])

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        gained = TRAITS[answer.pick]
        who = change_insert(play, who, marked=(*insert_of(who).marked, gained.id))
        play.say(f"{who.name} marks {gained.title}, with {time_left(insert_of(who))}. {gained.reminder}")
        if answer.pending.about != AlreadyBorne():
            change_max_hp(play, who, gained.max_hp)
            gained.marked(play, play.now(who), answer.text)


def with_mark_cleared(insert: Insert, id: str) -> Insert:
    """An insert without this consequence or Mark, and without whatever hung on it."""
    if id not in insert.marked:
        return insert
    blank = {field: getattr(Insert(insert.kind), field) for field in TRAITS[id].keeps}
    return replace(insert, marked=tuple(other for other in insert.marked if other != id), **blank)


def be_lost(play: Play, who: Character, why: str) -> None:
    who = play.become(who, "lost")
    play.say(f"{why} {who.name} is lost: a monster now, and the GM's to play.")
    remember_visit(play, who, f"{who.name} was lost, and is a monster now.")
    stub_threat(play, who.name, "villain", who)


class Instinct(InsertQuestion):
    """On taking an insert, the player picks a new instinct from its three (the inserts)."""

    id = "instinct"
    asks = "What is {who}'s instinct now?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return options_from("thrall_instincts" if insert_of(who).kind == "thrall" else "undead_instincts")

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        change_insert(play, who, instinct=answer.pick)
        play.say(f"{who.name}'s instinct is now {answer.pick}.")


@rule(InsertMove)
def correct_insert(play: Play, move: InsertMove) -> None:
    """The GM gives an insert, takes it away or replaces a tether. It asks for whatever set-up is lacking (ruling)."""
    who = play.find(move.name)
    require_in_play(who)
    kind = one_of(move.kind, (*KINDS, "none"), "an insert")
    if move.tether and kind != "ghost":
        raise Refused("Only a Ghost has a tether.")
    if kind != "none" and (who.leader is not None or who.condition == "doomed"):
        raise Refused(f"{who.name} can't be given an insert as a follower, or while doomed.")
    changed = kind != (who.insert.kind if who.insert else "none")
    if changed:
        others = tuple(p for p in who.pending if not isinstance(play.book.questions[p.kind], InsertQuestion))
        who = play.update(who, insert=next((Insert(known) for known in KINDS if known == kind), None), pending=others)
    if move.tether:
        who = change_insert(play, who, tether=move.tether, tether_destroyed=False)
        who = play.dismiss_all(who, "tether")
    tether = f", tethered to {move.tether}" if move.tether else ""
    play.say(f"{who.name}'s sheet is corrected: " + (f"now a {kind.title()}{tether}." if who.insert else "no insert."))
    if who.insert and (changed or not move.tether):
        play.ask(who, *(pending for pending in unsettled(play, who.insert) if not who.owes(pending.kind)))
