"""Stonetop, as the odds need it."""

from collections.abc import Iterator

from msgspec.structs import replace

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, as_kind
from deathsdoor.core.references import ref
from deathsdoor.games.common.moves import Door as AnyDoor
from deathsdoor.games.common.state import Foe
from deathsdoor.games.interface.forecast import Forecasting
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.door import roll as door
from deathsdoor.games.stonetop.fights.fighting import FIGHTING
from deathsdoor.games.stonetop.fights.foes import engaged
from deathsdoor.games.stonetop.fights.moves import Clash
from deathsdoor.games.stonetop.invoking import held_move
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Help, State
from deathsdoor.games.stonetop.traits import Trait, traits_of


class StonetopForecasting(Forecasting[State, Character]):
    policy = (
        "Inspiration is spent, and Hard to Kill marks a debility to get up, miserable last. "
        "No once-a-night move is used, and naming a mark can wait."
    )
    melee = "clash"
    duel_policy = (
        "A strong hit stays out of reach, and the foe answers any other roll with its first attack. "
        "Offered moves and reactions go unused."
    )

    @override
    def melee_by(self, campaign: State, who: Character, foe: str) -> Move:
        """With the weapon that their own Clash button has."""

        offered = (action.offer.move for action in FIGHTING.actions(campaign, who))
        weapon = next((move.get("weapon", "") for move in offered if move["do"] == self.melee), "")
        return Clash(ref(who), foe, weapon=str(weapon))

    @override
    def singled_out(self, play: Play, who: Character, foe: Foe) -> Foe:

        return engaged(play, who, [foe])[0]

    @override
    def essence(self, who: Character) -> Character:
        pending = who.pending and tuple([each for each in who.pending if each.kind != door.TheMark.id])
        return super().essence(replace(who, pending=pending, marks=(), has_recovered=False, struck=None, dealt=()))

    @override
    def company(self, campaign: State, who: Character) -> tuple[Character, ...]:
        """Their helpers, leader and group, whoever gave them a boon, and anyone with a state on that may shelter."""
        bound = {who.leader, *(help.helper for help in who.aid), *(boon.by for boon in who.boons)}
        bound |= {other.id for other in campaign.characters if who.group and other.group == who.group}
        others = (other for other in campaign.characters if other.id != who.id)
        return tuple(other for other in others if other.id in bound or other.states)

    @override
    def heeds_faces(self, who: Character) -> bool:
        """`on_roll` is the one hook that is shown a roll's dice and its total."""
        return any(type(trait).on_roll is not Trait.on_roll for trait in traits_of(who))

    @override
    def door_by(self, play: Play, who: Character) -> moves.Door | None:
        """It names the stat that the rule would pick, so that each way the dice can fall needn't pick it again."""
        if who.fading:
            return None
        move = moves.Door(ref(who))
        return move if door.in_its_place(who) else replace(move, stat=door.door_stat(play, who, move))

    @override
    def tier_without_dice(self, play: Play, who: Character, move: AnyDoor) -> str | None:
        move = as_kind(moves.Door, move)
        return door.skip_the_roll(play, who, held_move(who, move.use)) if move.use else None

    @override
    def other_ways(self, campaign: State, who: Character, move: AnyDoor) -> Iterator[tuple[str, moves.Door]]:
        move = as_kind(moves.Door, move)
        if door.in_its_place(who):
            return
        if len(stats := door.door_stats(who)) > 1:
            for stat in reversed(stats):
                yield f"+{stat if stat == 'nothing' else stat.upper()}", replace(move, stat=stat, use="")
        for trait, _ in door.ways_with_moves(who):
            if not move.use:
                yield trait.title, replace(move, use=trait.id)

    @override
    def helped(self, who: Character, move: AnyDoor) -> tuple[str, Character, AnyDoor]:
        """Who helps makes no difference to the roll, so they stand in for their own helper."""
        return "With Aid", who if who.fading else replace(who, aid=(*who.aid, Help(who.id))), move
