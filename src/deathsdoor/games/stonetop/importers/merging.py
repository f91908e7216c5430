"""An arrival's sheet, laid over ours. What the file says replaces what we have, and the rest stays."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Care, Pending, Wound
from deathsdoor.core.text import fold, sentence, series
from deathsdoor.games.common import roster
from deathsdoor.games.common.wounds import tell_of
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.door.roll import Fate, leave_mark
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.gm.threats import stub_threat
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.importers.packing import take_inventory
from deathsdoor.games.stonetop.inserts.base import InsertQuestion, unsettled
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import PLAYBOOKS, Character, Insert
from deathsdoor.games.stonetop.state.nature import Nature
from deathsdoor.games.stonetop.state.questions import AlreadyBorne
from deathsdoor.games.stonetop.traits import TRAITS

_PLAIN = (
    *("pronouns", "playbook", "armor", "debilities", "supplies", "provisions", "gear"),
    *("loyalty", "inspiration", "has_recovered", "level", "instinct", "look", "origin"),
)


def max_hp(arrival: Arrival, ours: Character | None, assumed: list[str]) -> int:
    """A stated max HP is final. Failing that, one set by hand here stays, or else the playbook and moves give it."""
    if arrival.max_hp:
        return arrival.max_hp
    playbook = arrival.playbook or (ours.playbook if ours else "")
    if ours and playbook == ours.playbook and ours.max_hp != _by_the_book(playbook, ours.moves, ours.insert):
        usual, source = ours.max_hp, "as it was here"
    else:
        usual = _by_the_book(playbook, _moves(arrival, ours), _insert(arrival, ours)) + arrival.extra_hp
        source = "the playbook's" if usual == PLAYBOOKS.get(playbook) else "the playbook's, with their moves and Marks"
    if (arrival.hp or 0) > usual:
        usual, source = arrival.hp or 0, "the HP in the file"
    if not usual:
        raise Refused(f"The file gives {arrival.name} no HP, and no playbook that would. Fill one in and import again.")
    assumed.append(f"max HP is {usual}, {source}")
    return usual


def _by_the_book(playbook: str, moves: Iterable[str], insert: Insert | None) -> int:
    if playbook not in PLAYBOOKS:
        return 0
    return PLAYBOOKS[playbook] + sum(TRAITS[id].max_hp for id in (*moves, *(insert.marked if insert else ())))


def _moves(arrival: Arrival, ours: Character | None) -> tuple[str, ...]:
    kept = [id for id in ours.moves if id not in arrival.lacks] if ours else []
    return tuple(dict.fromkeys((*kept, *arrival.moves)))


def _insert(arrival: Arrival, ours: Character | None) -> Insert | None:
    """Whatever the file leaves blank on an insert that we already have stays as it was answered here."""
    old = ours.insert if ours else None
    if not isinstance(arrival.insert, Insert):
        return None if arrival.insert == "none" else old
    new = arrival.insert
    if old and old.kind == new.kind:
        stated = {field: value for field, value in asdict(new).items() if value}
        if new.drive not in ("", old.drive) and new.kind != "thrall":
            stated["bound_to"] = new.bound_to
        new = replace(old, **stated)
    new = replace(new, **roster.given(arrival, "favor")) if new.kind == "thrall" else new
    new = replace(new, **roster.given(arrival, "fury")) if "poltergeist" in new.marked else new
    return replace(new, crossed_off=tuple(id for id in new.crossed_off if id not in new.marked))


def take_sheet(play: Play, who: Character, arrival: Arrival, assumed: list[str]) -> Character:
    """Moves are only listed, and nothing that they add is added, since the file's numbers already hold it."""
    before, moves = who, _moves(arrival, who)
    kept_again = (id for id in who.taken_again if id in moves and id not in arrival.moves)
    marked_there = {move for move, _, _ in arrival.boxes}
    kept_boxes = (box for box in who.boxes if box[0] in moves and box[0] not in marked_there)
    play.update(
        who,
        **roster.given(arrival, *_PLAIN),
        hp=min(who.hp, who.max_hp) if arrival.hp is None else arrival.hp,
        stats=replace(who.stats, **arrival.stats),
        moves=moves,
        taken_again=(*kept_again, *arrival.taken_again),
        boxes=(*kept_boxes, *arrival.boxes),
        nature=_nature(arrival, who),
        states=tuple(id for id in who.states if id not in arrival.lacks),
        used_tonight=tuple(dict.fromkeys((*who.used_tonight, *arrival.used_tonight))),
    )
    who = _take_damage(play, take_inventory(play, before, arrival, assumed), arrival)
    for pool in arrival.pools:
        ours = pools.pool_of(play.now(who), pool.name)
        most = ours.most if ours and pool.most is None else pool.most
        pools.keep(play, who, replace(pool, most=most and max(most, pool.count)))
    who = play.update(who, tending=tuple(each for each in who.tending if each[0] in who.debilities))
    who = _take_condition(play, who, arrival, assumed)
    if who.condition == "dying":
        return play.update(who, **roster.given(arrival, "circles"))
    if arrival.circles:
        assumed.append(f"Unstoppable's circles ({arrival.circles}) are clear, since they aren't dying")
    return who


def _nature(arrival: Arrival, who: Character) -> Nature:
    """A file that gives tags says too whether they are exceptional."""
    stated = {field: value for field, value in asdict(arrival.nature).items() if value}
    if arrival.nature.tags:
        stated["exceptional"] = arrival.nature.exceptional
    return replace(who.nature, **stated)


def _take_damage(play: Play, who: Character, arrival: Arrival) -> Character:
    if not arrival.damage:
        return who
    is_usual = arrival.damage == damage_of(replace(who, damage=None))
    return play.update(who, damage=None if is_usual else arrival.damage)


def _take_condition(play: Play, who: Character, arrival: Arrival, assumed: list[str]) -> Character:
    condition = arrival.condition
    if condition is None and (arrival.hp is None or not who.in_play):
        condition = who.condition
        if condition != "up":
            assumed.append(f"still {condition}, since the file doesn't say")
    elif condition is None:
        condition = "up" if who.hp else "out"
        if not who.hp and not who.group:
            assumed.append("out of the action, being at 0 HP")
    elif condition in ("dying", "doomed") and who.hp:
        assumed.append(f"0 HP and not {who.hp}, being {condition}")
        who = play.update(who, hp=0)
    if condition == who.condition:
        return who
    who = play.become(who, condition)
    return play.ask(who, Pending(Fate.id)) if condition == "doomed" else who


def take_wounds(play: Play, who: Character, arrival: Arrival) -> None:
    """Each of the file's wounds matches one of ours at most, which keeps its words, kind and secrecy."""
    if len(arrival.wounds) + len(arrival.marks) > limits.ITEMS:
        raise Refused(f"{arrival.name} has over {limits.ITEMS} wounds in the file, the limit.")
    wounds = list(who.wounds)
    unmatched = {place: fold(wound.text) for place, wound in enumerate(wounds)}
    for wound in arrival.wounds:
        wanted = fold(wound.text)
        alike = [place for place, text in unmatched.items() if text == wanted]
        if alike:
            place = min(alike, key=lambda place: (wounds[place].secret, wounds[place].state != wound.state))
            del unmatched[place]
            old = wounds[place]
            care = _plan(play, wound.care, old.care) or (old.care if old.state == wound.state else None)
            wound = wounds[place] = replace(old, state=wound.state, care=care)
            if wound == old:
                continue
        else:
            wound = replace(wound, care=_plan(play, wound.care, None), id=play.id_among((*wounds, *who.marks)))
            wounds.append(wound)
        _tell_wound(play, who, wound)
    play.update(who, wounds=tuple(wounds))
    for text in arrival.marks:
        if all(fold(mark.text) != fold(text) for mark in play.now(who).marks):
            leave_mark(play, who, text)


def _plan(play: Play, theirs: Care | None, ours: Care | None) -> Care | None:
    """The file's plan, with an id for each step. A step that we already have keeps its own."""
    if not theirs:
        return None
    old = ours.needs if ours else ()
    ids = {need.text: need.id for need in old}
    first = play.id_among(old)
    needs = (replace(need, id=ids.pop(need.text, id)) for id, need in enumerate(theirs.needs, first))
    return replace(theirs, needs=tuple(needs))


def _tell_wound(play: Play, who: Character, wound: Wound) -> None:
    planned = ", with a plan" if wound.state == "permanent" and wound.care else ""
    tell_of(play, who, wound, f"{who.name}'s wound “{wound.text}” is {wound.state}{planned}.")


def take_insert(play: Play, who: Character, arrival: Arrival) -> None:
    who = play.now(who)
    old, new = who.insert, _insert(arrival, who)
    if new != old:
        same_kind = old and new and old.kind == new.kind
        answered = _unsettled(play, old) - _unsettled(play, new)
        pending = tuple(
            question
            for question in who.pending
            if not isinstance(play.book.questions[question.kind], InsertQuestion)
            or (same_kind and question.kind not in answered)
        )
        who = play.update(who, insert=new, pending=pending)
        _tell_insert(play, who, old)
    if isinstance(arrival.insert, Insert) and new and who.condition in InsertQuestion.holds_while:
        _ask_for_the_rest(play, who, new, counted=arrival.max_hp is not None)


def _unsettled(play: Play, insert: Insert | None) -> set[str]:
    return {question.kind for question in unsettled(play, insert)} if insert else set()


def _ask_for_the_rest(play: Play, who: Character, insert: Insert, *, counted: bool) -> None:
    """With `counted`, the file's max HP already holds the Mark that will be named."""
    if missing := [question for question in unsettled(play, insert) if not who.owes(question.kind)]:
        asked = series(question.kind.replace("thrall-mark", "Mark") for question in missing)
        play.say(f"The file doesn't give {who.name}'s {asked}, which will be asked for again.")
        who = play.ask(who, *missing)
    if counted and not insert.marked:
        first = next((question for question in who.pending if question.kind == "thrall-mark"), None)
        play.update(who, pending=tuple(replace(q, about=AlreadyBorne()) if q is first else q for q in who.pending))


def _tell_insert(play: Play, who: Character, old: Insert | None) -> None:
    new = who.insert
    if not new:
        play.say(f"{who.name} is no longer a {old.kind.title() if old else ''}, since the file has no such insert.")
        return
    thrall = new.kind == "thrall"
    facts = {
        "Impulse" if thrall else "Purpose": new.drive,
        "master" if thrall else "for": new.bound_to,
        "instinct": new.instinct,
        "marked": series(TRAITS[id].title for id in new.marked),
        "crossed off": series(TRAITS[id].title for id in new.crossed_off),
        "craves": new.appetite,
        "tether": new.tether,
        "task": series(new.tasks),
        "Favor": new.favor,
        "Fury": new.fury,
    }
    known = "; ".join(f"{label}: {value}" for label, value in facts.items() if value)
    play.say(sentence(f"{who.name} is a {new.kind.title()}" + (f" ({known})" if known else "")))
    if new.bound_to and not (old and fold(old.bound_to) == fold(new.bound_to)):
        if thrall:
            stub_threat(play, new.bound_to, "magical-entity", who)
        else:
            stub_threat(play, f"{new.drive.capitalize()}: {new.bound_to}", "affliction", who)
