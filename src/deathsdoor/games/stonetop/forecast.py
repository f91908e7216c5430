"""Stonetop, as the odds need it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Answer
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, as_kind
from deathsdoor.core.references import ref
from deathsdoor.games.common.moves import Door as AnyDoor
from deathsdoor.games.common.state import Foe
from deathsdoor.games.interface.forecast import Forecasting
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.door import roll as door
from deathsdoor.games.stonetop.fights.answer import EnemyAttack, how_many_hit
from deathsdoor.games.stonetop.fights.clash import StrongClash
from deathsdoor.games.stonetop.fights.foes import engaged
from deathsdoor.games.stonetop.fights.let_fly import TrickyShot
from deathsdoor.games.stonetop.fights.moves import Clash, LetFly
from deathsdoor.games.stonetop.fights.together import spread
from deathsdoor.games.stonetop.fights.weapons import first_melee, first_ranged, no_weapon
from deathsdoor.games.stonetop.invoking import held_move
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Boon, Character, Help, StonetopState, plus_stat
from deathsdoor.games.stonetop.traits import Trait, traits_of


class StonetopForecasting(Forecasting[StonetopState, Character]):
    policy = (
        "Inspiration is spent, and Hard to Kill marks a debility to get up, miserable last. "
        "No once-a-night move is used, and naming a mark can wait."
    )
    melee = "clash"
    duel_policy = (
        "A strong hit stays out of reach, and the foe answers any other roll with its first attack. "
        "Offered moves and reactions go unused."
    )
    party_policy = (
        "Those who hang back and were dealt no foe Let Fly: any hit deals damage, and a miss draws the foe's attack. "
        "The rest Clash: a strong hit stays out of reach, and any other roll draws the foe's attack, with +1 for each "
        "more of their foes that stands."
    )

    @override
    def singled_out(self, play: Play, who: Character, foe: Foe) -> Foe:
        return engaged(play, who, [foe])[0]

    @override
    def hangs_back(self, who: Character) -> bool:
        return bool(first_ranged(who)) and who.stats.dex > who.stats.str

    @override
    def attack(self, play: Play, who: Character, foe: Foe, shooting: bool) -> bool:
        """With the weapon that their own button has. A weak shot is rushed, which spends no ammo."""
        name = ref(play.campaign.group(who.group.id) if who.group else who)
        if shooting:
            play.book.apply(play, LetFly(name, ref(foe), weapon=first_ranged(who) or no_weapon(who)))
        else:
            play.book.apply(play, Clash(name, ref(foe), weapon=first_melee(who)))
        missed = next(roll.tier for roll in play.rolls if roll.tier) == "miss"
        for kind, pick in (StrongClash.id, "avoid"), (TrickyShot.id, "rush"):
            for pending in play.now(who).waiting(kind):
                play.book.questions[kind].answer(play, play.dismiss(who, pending), Answer(pending, (pick,), ""))
        answered = play.now(who).owes(EnemyAttack.id)
        play.dismiss_all(who, EnemyAttack.id)
        return missed if shooting else answered

    @override
    def spread(self, attack: Attack, foes: int, members: int) -> Sequence[int]:
        return [len(each) for each in spread(range(foes), how_many_hit(attack, foes, members))]

    @override
    def answer(self, foe: Foe, attack: int, who: Character, attackers: int) -> Move:
        return moves.Strike(ref(foe), ref(who), weapon=str(attack + 1), attackers=attackers)

    @override
    def grudge(self, who: Character, foe: int) -> tuple[Boon, ...]:
        held = (replace(boon, foe=None, words=()) for boon in who.boons if boon.foe == foe)
        return tuple(sorted(held, key=lambda boon: boon.trait))

    @override
    def without_grudges(self, who: Character) -> Character:
        return replace(who, boons=tuple(boon for boon in who.boons if boon.foe is None))

    @override
    def holding(self, who: Character, grudge: tuple[Boon, ...], foe: int) -> Character:
        return replace(who, boons=(*who.boons, *(replace(boon, foe=foe) for boon in grudge)))

    @override
    def essence(self, who: Character) -> Character:
        pending = who.pending and tuple([each for each in who.pending if each.kind != door.TheMark.id])
        return super().essence(replace(who, pending=pending, marks=(), has_recovered=False, struck=None, dealt=()))

    @override
    def company(self, campaign: StonetopState, who: Character) -> tuple[Character, ...]:
        """Their helpers, leader and group, whoever gave them a boon, and anyone with a state on that may shelter."""
        bound = {who.leader, *(help.helper for help in who.aid), *(boon.by for boon in who.boons)}
        bound |= {other.id for other in campaign.with_their_group(who)}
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
    def other_ways(self, campaign: StonetopState, who: Character, move: AnyDoor) -> Iterator[tuple[str, moves.Door]]:
        move = as_kind(moves.Door, move)
        if door.in_its_place(who):
            return
        if len(stats := door.door_stats(who)) > 1:
            for stat in reversed(stats):
                yield plus_stat(stat), replace(move, stat=stat, use="")
        for trait, _ in door.ways_with_moves(who):
            if not move.use:
                yield trait.title, replace(move, use=trait.id)

    @override
    def helped(self, who: Character, move: AnyDoor) -> tuple[str, Character, AnyDoor]:
        """Who helps makes no difference to the roll, so they stand in for their own helper."""
        return "With Aid", who if who.fading else replace(who, aid=(*who.aid, Help(who.id))), move
