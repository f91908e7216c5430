"""One character's sheet, for their player or for the GM who plays them."""

from collections.abc import Container
from typing import Literal, NamedTuple

import msgspec

from deathsdoor.core.cards import Card
from deathsdoor.core.move import Offer, fields_of
from deathsdoor.core.state import Character
from deathsdoor.games.common import moves
from deathsdoor.games.interface.fighting import PoolPips
from deathsdoor.games.interface.game import Owed
from deathsdoor.presenters.actions import Action, action, actions, filled, form_button
from deathsdoor.presenters.attacks import standing_foes
from deathsdoor.presenters.choices import ShownChoice, may_answer, owed_by, shown_choice
from deathsdoor.presenters.party import ShownCard, Vitals, facts, group_facts, short_name, shown_card, vitals
from deathsdoor.presenters.rolls import with_odds
from deathsdoor.presenters.switches import Switches, owner_id
from deathsdoor.table.dry_run import dry_run
from deathsdoor.table.viewers import View

MOST_PIPS = 6
_KEPT_BY_THE_GONE = ("wound", "mark", "note", "self")
_A_MEMBERS_OWN = ("wound", "mark", "debility")


class OwedNext(NamedTuple):
    label: str
    who: int
    leads_to: Literal["move", "choice", "door"]
    action: Action | None = None
    """The move, where it leads to one."""


class Header(NamedTuple):
    """What is always in sight."""

    vitals: Vitals
    facts: tuple[str, ...]
    owed: OwedNext | None = None
    waiting: str = ""


class Call(NamedTuple):
    """Word that somebody else is dying."""

    name: str
    plight: str
    help: Action | None


class Deeds(NamedTuple):
    """The moves that anyone has, whatever cards they carry."""

    who: int
    name: str
    actions: tuple[Action, ...]
    seldom: tuple[Action, ...]
    has_menu: bool


class ShownPool(NamedTuple):
    label: str
    held: int
    most: int | None
    pips: tuple[bool, ...]
    """Whether each is filled. Empty where there would be too many to take in at a glance."""
    less: Action | None
    more: Action | None


class Holdings(NamedTuple):
    name: str
    pools: tuple[ShownPool, ...]
    states: tuple[tuple[Action, bool], ...]
    """The move that flips each, and whether it is on."""


class Cluster(NamedTuple):
    """Several cards that are shown as one."""

    head: ShownCard
    parts: tuple[ShownCard, ...]


class Hand(NamedTuple):
    who: int
    cards: tuple[ShownCard, ...]
    """What stays in sight: wounds, marks, and all else that has befallen them."""
    moves: tuple[ShownCard, ...]
    folded: tuple[ShownCard, ...]
    """The moves that have nothing to press just now."""
    gear: tuple[ShownCard, ...]
    self: tuple[ShownCard, ...]
    urgent: tuple[ShownCard, ...]
    """Those of `cards` that lead a sheet: wounds that will get worse."""
    clusters: tuple[Cluster, ...]


class Member(NamedTuple):
    """What one of a group doesn't share with the rest."""

    vitals: Vitals
    deeds: Deeds
    cards: tuple[ShownCard, ...]


class Crew(NamedTuple):
    id: int
    name: str
    standing: int
    facts: tuple[str, ...]
    members: tuple[tuple[str, Vitals, bool], ...]
    """Each with their `short_name`, and whether they are wounded."""
    actions: tuple[Action, ...]


def run_by(view: View, me: Character) -> list[Character]:
    """A player's character, and then any others that they run."""
    theirs = (who for who in view.campaign.characters if who.run_by == me.id)
    return [me, *(who for who in theirs if who.id != me.id and who.in_play)]


def followers(view: View, me: Character) -> list[Character]:
    """Those whom a character leads, with one member standing for each group."""
    fronts = {group.front.id for group in view.campaign.groups}
    return [who for who in run_by(view, me)[1:] if not who.group or who.id in fronts]


def header(view: View, me: Character) -> Header:
    owed = [each for who in run_by(view, me) for each in owed_by(view, who)]
    first = next((each for each in owed if may_answer(view, each)), None)
    if first:
        return Header(vitals(view, me), facts(view, me), owed=_owed_next(view, first))
    waiting = f"Waiting for the {view.game.gm_title}." if any(each.choice for each in owed) else ""
    return Header(vitals(view, me), facts(view, me), waiting=waiting)


def follower_header(view: View, who: Character) -> Header:
    return Header(vitals(view, who), facts(view, who))


def _owed_next(view: View, owed: Owed) -> OwedNext:
    if owed.choice:
        shown = shown_choice(view, owed) if len(owed.choice.options) == 1 else None
        if shown and shown.options[0].move and not shown.other_ways:
            only = shown.options[0]
            return OwedNext(only.label, owed.who, "move", Action(only.label, only.move))
        return OwedNext(owed.text, owed.who, "choice")
    if view.viewer.gm:
        way = action(view, owed.offers[0])
        return OwedNext(way.label, owed.who, "move", way)
    return OwedNext(owed.text, owed.who, "door")


def step(view: View, me: Character) -> ShownChoice | None:
    """Their next choice, if it is one to lead the sheet with, such as a step in making a character."""
    first = next((each for each in owed_by(view, me) if may_answer(view, each)), None)
    if not (first and first.choice and me.condition == "up") or standing_foes(view):
        return None
    return shown_choice(view, first) if view.game.book.questions[first.choice.id].leads_the_sheet else None


def ally(view: View, who: Character) -> tuple[str, tuple[Vitals, ...]]:
    """The name that a follower fights under, and how they stand, or each of their group."""
    members = view.campaign.group(who.group.id).members if who.group else (who,)
    return who.acting_name, tuple(vitals(view, each) for each in members if each.in_play)


def calls(view: View, me: Character) -> tuple[Call, ...]:
    """Players' characters come first, and a group's dying share one call."""
    dying: dict[int, list[Character]] = {}
    for who in sorted(view.campaign.characters, key=lambda who: who.run_by != who.id):
        if who.condition == "dying" and who.id != me.id:
            dying.setdefault(owner_id(who), []).append(who)

    def call(who: Character, *others: Character) -> Call:
        help, plight = (
            view.game.display.help_for(me, who),
            view.game.display.plight(me, who) or f"is at {view.game.door_name}.",
        )
        more = f" {len(others)} more of {who.acting_name} fell too." if others else ""
        return Call(who.name, plight + more, action(view, help) if help else None)

    return tuple(call(*each) for each in dying.values())


def offered_deeds(view: View, who: Character) -> bytes:
    """The game's offers for `deeds`, as JSON. They turn on everyone's HP but seldom change, so they are its key."""
    display = view.game.display
    return msgspec.json.encode((list(display.deeds(view.reading(), who)), list(display.seldom(who))))


def deeds(view: View, who: Character, offered: bytes) -> Deeds:
    """What is seldom done opens a form, even with nothing to fill in, so that no slip of the thumb does it."""
    edit = form_button(view, "Edit the sheet", moves.Set(who.name))
    if not who.in_play:
        return Deeds(who.id, who.name, (), (edit,), view.viewer.gm)
    often, seldom = msgspec.json.decode(offered, type=tuple[list[Offer], list[Offer]])
    take_damage = form_button(view, "Take damage", moves.Damage(who.name, ""))
    forms = (each._replace(opens_form=True) for each in actions(view, seldom))
    return Deeds(who.id, who.name, (take_damage, *actions(view, often)), (edit, *forms), view.viewer.gm)


def holdings(view: View, who: Character, switches: Switches) -> Holdings:
    def pool(pips: PoolPips) -> ShownPool:
        less, more = (next(iter(actions(view, [each])), None) for each in (pips.less, pips.more))
        places = max(pips.most or 0, pips.held)
        filled = tuple(place < pips.held for place in range(places)) if places <= MOST_PIPS else ()
        return ShownPool(pips.label, pips.held, pips.most, filled, less, more)

    if not who.in_play:
        return Holdings(who.name, (), ())
    states = ((with_odds(view, action(view, each.offer), switches), each.on) for each in view.game.display.states(who))
    return Holdings(who.name, tuple(map(pool, view.game.fighting.pools(who))), tuple(states))


def hand(view: View, who: Character, switches: Switches, elsewhere: Container[str] = ()) -> Hand:
    """Their cards, with only the buttons that apply now. `elsewhere` has the labels of buttons that stand higher up."""
    flips = [each.offer.move for each in view.game.display.states(who)]
    places: dict[str, list[ShownCard]] = {place: [] for place in Hand._fields[1:-1]}
    clusters: dict[str, list[ShownCard]] = {}
    for card in (*view.game.cards(view.campaign, who), *view.game.display.common_cards(who)):
        if (not who.in_play and card.kind not in _KEPT_BY_THE_GONE) or (who.group and card.kind in _A_MEMBERS_OWN):
            continue
        switched = () if card.part_of else flips  # a row with no button would look unusable
        offers = tuple(each for each in card.offers if each.move not in switched and each.label not in elsewhere)
        found = shown_card(view, who, card._replace(offers=offers))
        live = (each for each in found.actions if card.kind != "move" or _applies(view, who, each))
        found = found._replace(actions=tuple(with_odds(view, each, switches) for each in live))
        if card.part_of and who.run_by == who.id:
            clusters.setdefault(card.part_of, []).append(found)
        else:
            places[_place_for(card, found)].append(found)
        if card.kind == "wound" and card.pressing:
            places["urgent"].append(found)
    cards, held_moves, folded, gear, self, urgent = map(tuple, places.values())
    as_one = tuple(Cluster(head, tuple(parts)) for head, *parts in clusters.values())
    return Hand(who.id, cards, held_moves, folded, gear, self, urgent, as_one)


def _place_for(card: Card, shown: ShownCard) -> str:
    """The field of a `Hand` that a card goes in."""
    if card.pressing or card.kind not in ("move", "gear", "self"):
        return "cards"
    if card.kind == "move":
        return "moves" if shown.actions else "folded"
    return card.kind


def _applies(view: View, who: Character, shown: Action) -> bool:
    """A button applies unless it would be a dead end: a refusal with no way on, or a form with nothing to name."""
    start = msgspec.json.decode(shown.move)
    move = filled(view, start)
    if shown.opens_form:
        to_name = (field.info for field in fields_of(type(move)) if field.required and not start.get(field.name))
        return all(view.candidates(each.of, who) for each in to_name if each.of and not each.open_ended)
    refusal = dry_run(view, move).refusal
    return not refusal or bool(refusal.way)


def crew(view: View, front: Character) -> Crew:
    group = view.campaign.group(owner_id(front))
    members = tuple((short_name(who), vitals(view, who), _is_wounded(who)) for who in group.members if who.in_play)
    take_damage = form_button(view, "All take damage", moves.Damage(group.name, ""))
    together = (take_damage, *actions(view, view.game.display.group_deeds(view.reading(), group)))
    return Crew(group.id, group.name, len(group.standing), group_facts(view, front), members, together)


def _is_wounded(who: Character) -> bool:
    return any(wound.state != "healed" for wound in who.wounds)


def member(view: View, who: Character) -> Member:
    own = (card for card in view.game.cards(view.campaign, who) if card.kind in _A_MEMBERS_OWN)
    cards = tuple(shown_card(view, who, card) for card in own)
    return Member(vitals(view, who), deeds(view, who, offered_deeds(view, who)), cards)
