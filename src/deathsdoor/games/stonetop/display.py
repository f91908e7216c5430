"""What Stonetop adds to sheets, menus and forms."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from deathsdoor.core.cards import Card
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Move, Offer, name_of, offer
from deathsdoor.core.references import ref
from deathsdoor.core.state import Group
from deathsdoor.core.text import counted, series
from deathsdoor.games.common.asking import request_for, to_come_round
from deathsdoor.games.common.state import in_a_fight
from deathsdoor.games.interface.display import Display, RestColumn, RestForm, RestSwitch, StateSwitch, Topic
from deathsdoor.games.interface.layouts import Layout
from deathsdoor.games.stonetop import layouts, menus, moves
from deathsdoor.games.stonetop.gear.cards import to_have, to_outfit
from deathsdoor.games.stonetop.gm.moves import Portent, Press, Threat
from deathsdoor.games.stonetop.harm.afflictions import is_running
from deathsdoor.games.stonetop.harm.hp import has_rolled, is_able, rests
from deathsdoor.games.stonetop.harm.moves import Aid, Debility, Describe, Pool, State
from deathsdoor.games.stonetop.levels.level_up import level_up_offers
from deathsdoor.games.stonetop.levels.moves import FillIn
from deathsdoor.games.stonetop.levels.xp import xp_of
from deathsdoor.games.stonetop.making.offers import common_cards
from deathsdoor.games.stonetop.own_moves.moves import OwnMove
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.recovery.camp import camp_moves, peace_so_far
from deathsdoor.games.stonetop.recovery.moves import (
    AskForHelp,
    AskToTend,
    Camp,
    Convalesce,
    Give,
    Recover,
    Retire,
    Village,
)
from deathsdoor.games.stonetop.recovery.recover import can_recover, carers, has_open_wound, needy
from deathsdoor.games.stonetop.recovery.resting import expected_to_rest, present
from deathsdoor.games.stonetop.recovery.supplies import can_give
from deathsdoor.games.stonetop.road.moves import Forage, Travel
from deathsdoor.games.stonetop.state import Character, Inventory, StonetopState, playbook_title
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, traits_of
from deathsdoor.sheets import ThreadNote, ThreatNote


class StonetopDisplay(Display[StonetopState, Character]):
    blow_tags = ("messy", "fire", "cold", "magic", "poison", "silver", "salt", "spirit")
    requests = (name_of(AskToTend), name_of(AskForHelp))
    ideas: ClassVar[Mapping[str, str]] = {**Display.ideas, name_of(Aid): "aid"}
    topics: ClassVar[Mapping[str, Topic]] = {
        name_of(Press): "suggestions",
        name_of(Describe): "questions",
        name_of(Village): "village",
        name_of(Threat): "threat",
    }

    @override
    def role(self, who: Character) -> str:
        return playbook_title(who.playbook)

    @override
    def became(self, who: Character) -> str:
        return who.insert.kind.title() if who.insert else ""

    @override
    def troubles(self, who: Character) -> Sequence[str]:
        running = (wound for wound in who.wounds if is_running(who, wound) and not wound.secret)
        return (*who.debilities, *dict.fromkeys("afflicted" if each.kind == "other" else each.kind for each in running))

    @override
    def deeds(self, play: Play, who: Character) -> Iterator[Offer]:
        if who.is_stable and rests(who):
            yield from _recovering(play, who)
        yield from to_come_round(play, who)
        if is_able(who):
            yield offer("Aid", Aid(who.name, ""))
        elif who.condition == "dying" and who.leader is None and not play.by_gm:
            yield offer("Ask to Know Things", request_for(who, moves.Roll(ref(who), "int", anyway=True)))
        if can_give(who) and who.leader is None:
            yield from _giving(play, who)
        yield from to_have(who) if is_able(who) else ()
        yield offer("Debility", Debility(who.name, ""))
        if xp_of(who) is not None and not in_a_fight(play.campaign):
            yield from level_up_offers(who)

    @override
    def group_deeds(self, play: Play, group: Group[Character]) -> Iterator[Offer]:
        yield from to_have(group.front)
        if not in_a_fight(play.campaign):
            yield to_outfit(group.front)
        if hurt := [who for who in group.members if can_recover(who)]:
            leader = play.by_id(group.front.leader)
            paid_by = leader.name if leader and not all(who.supplies for who in hurt) else ""
            yield offer("All who can Recover", Recover((group.name,), paid_by))

    @override
    def common_cards(self, who: Character) -> Iterator[Card]:
        return common_cards(who)

    @override
    def seldom(self, who: Character) -> Iterator[Offer]:
        if who.leader is None:
            yield offer("Forage", Forage(who.name))
            if not who.playbook:
                yield offer("Pick a playbook", FillIn(who.name))
            yield offer("Add a follower", moves.Add("", follower_of=who.name))
        if who.inventory == Inventory():
            yield to_outfit(who)
        yield offer("Keep a pool", Pool(who.name, ""))
        yield offer("Write a move", OwnMove(who.name, ""))
        if who.leader is None and who.is_stable:
            yield offer("Retire", Retire(who.name))

    @override
    def applies(self, campaign: StonetopState, who: Character, kind: type[Move]) -> bool:
        return super().applies(campaign, who, kind) and menus.applies(campaign, who, kind)

    @override
    def states(self, who: Character) -> Iterator[StateSwitch]:
        for trait in traits_of(who):
            if trait.can_be_flipped(who):
                on = trait.id in who.states
                label = trait.title if on else trait.cost.added_to(trait.title)
                yield StateSwitch(offer(label, State(who.name, trait.id, off=on)), on)

    @override
    def for_party(self) -> Iterator[Offer]:
        for kind in (Recover, Camp, Convalesce):
            yield offer(kind.info.title, kind(("",)))
        yield Offer(Travel.info.title, {"do": name_of(Travel)})

    @override
    def plight(self, onlooker: Character, who: Character) -> str:
        told = "is fading. Tending or Aid may save them." if who.fading else f"is at {DEATHS_DOOR}."
        return f"{told} You are Aiding." if _is_aiding(onlooker, who) else told

    @override
    def help_for(self, helper: Character | None, who: Character) -> Offer | None:
        if has_rolled(who):
            return None
        if not helper:
            return offer("Aid", Aid("", who.name))
        if not is_able(helper):
            return None
        return offer("Say how" if _is_aiding(helper, who) else "Aid", Aid(helper.name, who.name, BLANK))

    @override
    def helped(self, helpers: Sequence[str]) -> str:
        return f"Aided by {series(helpers)}." if helpers else "Nobody is Aiding yet."

    @override
    def describe(self, who: Character) -> Offer:
        return offer("Say what you see", Describe(who.name, BLANK, BLANK))

    @override
    def cost_of(self, move: Mapping[str, Any]) -> str:
        return f"paid by {move['paid_by']}" if move.get("paid_by") else ""

    @override
    def title_of(self, way: Move) -> str:
        match way:
            case Travel():
                return f"Travel {counted(way.days, 'day')}"
            case Convalesce(weeks=True, healer=True):
                return "Convalesce for weeks, with a healer"
            case moves.Roll(anyway=True):
                return "Roll anyway"
        return super().title_of(way)

    @override
    def press(self, thread: ThreadNote) -> Offer:
        return offer("Bring it up your own way", Press(thread.about, thread.text, say=BLANK))

    @override
    def threat_offers(self, threat: ThreatNote) -> Iterator[Offer]:
        yield offer(
            "Write it up" if threat.stub else "Change", Threat(threat.name, instinct="", description="", distance="")
        )
        if not all(portent.met for portent in threat.portents):
            yield offer("Next portent", Portent(threat.name))

    @override
    def omitted_fields(self, play: Play, start: Move) -> Container[str]:
        return super().omitted_fields(play, start) or layouts.omitted_fields(play, start)

    @override
    def layout(self, play: Play, start: Move) -> Layout:
        return layouts.layout_for(play, start)

    @override
    def rest_form(self, play: Play, kind: type[Move]) -> RestForm | None:
        if kind is not Camp:
            return None
        party = [who for who in play.party if who.is_stable]
        expected = expected_to_rest(play)
        rows = [
            (who.id, _state_at_camp(who), who in expected)
            for who in play.party
            if who in expected or (who in party and rests(who))
        ]
        columns = (
            RestColumn("names", "Camps", "camps"),
            RestColumn("hungry", "Hungry", "goes hungry"),
            RestColumn("sleepless", "Sleepless", "goes sleepless"),
        )
        switches = (
            RestSwitch("no_fire", "1", "No fire or water"),
            RestSwitch("peaceful", "1", "A night of rare peace"),
            *(RestSwitch("use", move.id, f"{who.name}: {move.title}") for who, move in camp_moves(party)),
        )
        note = f"Peaceful nights should be rare. {peace_so_far(play.campaign.recent_camps)}"
        return RestForm(rows, columns, switches, note, "Camp for the night")

    @override
    def with_own_dice(self, play: Play, move: Move, players: Container[int]) -> Move:
        if not isinstance(move, Camp):
            return move
        campers = play.find_all(move.names) or filter(rests, present(play))
        return replace(move, own_die=tuple(ref(who) for who in campers if who.run_by in players))


def _state_at_camp(who: Character) -> str:
    if who.condition == "dying":
        return who.condition
    return f"{who.hp}/{who.max_hp} HP, {who.supplies + who.provisions} food"


def _is_aiding(helper: Character, who: Character) -> bool:
    return any(help.helper == helper.id for help in who.aid)


def _recovering(play: Play, who: Character) -> Iterator[Offer]:
    """A follower with no supplies Recovers on its leader's. Help is asked for where it would add something."""
    leader = play.by_id(who.leader)
    paid_by = leader.name if leader and leader.supplies and not who.supplies else ""
    is_hurt = who.hp < who.max_hp
    if who.has_recovered or not (is_hurt or has_open_wound(who)):
        return
    if is_hurt:
        yield offer("Recover", Recover((who.name,), paid_by))
    if play.by_gm or any(map(play.runs, carers(play))):
        yield offer("Recover with care", Recover((who.name,), carer=BLANK))
    lacks = not (who.supplies or paid_by) or (who.condition == "out" and not leader)
    if (lacks or not all(map(play.runs, carers(play)))) and who in needy(play):
        yield offer("Ask for help", AskForHelp(who.name))


def _giving(play: Play, who: Character) -> Iterator[Offer]:
    if any(other.run_by != who.id and (who.supplies or other.condition == "out") for other in needy(play)):
        others_may_pay = any(other.condition == "out" and other.supplies for other in needy(play))
        paid_by = who.name if who.supplies and not others_may_pay else ""
        yield offer("Help someone Recover", Recover(("",), paid_by, carer=who.name))
    if who.supplies or who.provisions:
        yield offer("Give supplies", Give(who.name, ""))
