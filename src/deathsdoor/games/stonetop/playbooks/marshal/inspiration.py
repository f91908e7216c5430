"""Inspiration, which allies hold after a speech: it adds to damage, or keeps them from falling."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.foe_blows import hurt_foe, protection
from deathsdoor.games.common.targets import find_foe, foe_by_id
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.harm.moves import Spend
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.state import Character, Dealt
from deathsdoor.games.stonetop.traits import TRAITS, Hit, Trait
from deathsdoor.games.stonetop.traits.dispatch import InForce
from deathsdoor.games.stonetop.traits.values import Outcome


class DriveHome(Move, frozen=True):
    """Spend 1 Inspiration to add 1d6 to damage just rolled."""

    info = MoveInfo("Add to the damage", SECTION, players=True, rolls=True)

    name: f.Who
    foe: Annotated[str, FieldInfo("Which foe, if several were struck", "FOE", of="foe")] = ""


class Inspiration(Trait):
    @override
    def status(self, who: Character) -> str:
        return f"Held: {who.inspiration}."

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        more = [offer("+1d6 damage (1 Inspiration)", DriveHome(who.name))] if who.dealt else []
        return [*more, offer("Spend it", Spend(who.name, "inspiration"))]

    @override
    def on_hit(self, play: Play, who: Character, hit: Hit) -> None:
        blow, foe = hit.blow, foe_by_id(play, hit.target.id)
        if play.skips_aftermath or not blow:
            return
        earlier = [dealt for was in play.began.characters if was.id == who.id for dealt in was.dealt]
        dealt = [each for each in who.dealt if not any(each is old for old in earlier)]
        if foe and foe.hp and blow.dice.terms:
            rolled, tags = play.rolls[-1].total, tuple(sorted(blow.tags))
            dealt.append(Dealt(foe.id, rolled, blow.weapon, tags, blow.piercing, blow.ignores_armor, blow.more_armor))
            more = offer(f"+1d6 to {foe.name} (1 Inspiration)", DriveHome(who.name, foe.name))
            play.hint(f"{who.acting_name} may add to that with Inspiration.", more)
        play.update(who, dealt=tuple(dealt))

    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        self.on_scene_end(play, who)

    @override
    def on_scene_end(self, play: Play, who: Character) -> None:
        if who.dealt:
            play.update(who, dealt=())

    @override
    def on_fall(self, play: Play, who: Character) -> None:
        if not who.owes(KeepStanding.id):
            play.ask(who, Pending(KeepStanding.id))


INSPIRATION = Inspiration(
    "Inspiration", "Spend one to add 1d6 to damage that you just rolled, or at 0 HP to stay up with 1 HP.", sort="state"
)


@rule(DriveHome)
def drive_home(play: Play, move: DriveHome) -> None:
    """1 Inspiration adds 1d6 to damage just rolled (the Marshal's playbook: We Happy Few).

    Armor counts once against the whole. Ruling: the chance lasts until their next roll, or the scene's end.
    """
    who = acting_with(play, move.name, INSPIRATION.id)
    foes = [find_foe(play, move.foe)] if move.foe else play.campaign.foes
    struck = [(dealt, foe) for dealt in who.dealt for foe in foes if foe.id == dealt.foe and foe.hp]
    if not struck:
        raise Refused(f"{who.name} hasn't just rolled damage against {'that foe' if move.foe else 'a foe still up'}.")
    dealt, foe = struck[-1]
    pools.pay(play, who, INSPIRATION.title, on="1d6 more damage")
    source = f"{who.acting_name}'s Inspiration"
    blow = Blow(parse("d6"), frozenset(dealt.tags), dealt.piercing, dealt.ignores_armor, weapon=dealt.weapon)
    unspent = max(protection(foe, blow).armor + dealt.more_armor - dealt.rolled, 0)
    hurt_foe(play, foe, blow._replace(armor=unspent, source=source, attacker=who.id), adds_to_last=True)
    if not play.skips_aftermath:
        grown = replace(dealt, rolled=dealt.rolled + play.rolls[-1].total)
        kept = tuple(grown if each == dealt else each for each in who.dealt)
        play.update(who, dealt=kept if play.now(who).inspiration else ())


class KeepStanding(Question):
    """At any fall to 0 HP, 1 Inspiration keeps them up with 1 HP (the Marshal's playbook: We Happy Few)."""

    id = "inspiration"
    known_as = "Inspiration"
    holds_while = ("dying", "out")
    before_door = True
    after = ("undying-miss",)
    asks = "Does {who} spend Inspiration to stay standing?"
    listed = Option("spend", "Spend it", "Up, with 1 HP."), Option("keep", "Keep it", "Fall, and face what comes.")
    assumed = "spend"

    @override
    def fits(self, who: Character) -> bool:
        return bool(who.inspiration) and not who.hp

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "spend":
            pools.gain(play, who, INSPIRATION.title, -1)
            play.become(who, "up", hp=1)
            play.say(f"{who.name} spends Inspiration, and stays up with 1 HP.")
        else:
            play.say(f"{who.name} keeps the Inspiration, and falls.")
            if who.insert and who.condition == "dying":  # an insert waits on this choice before its own fall
                InForce(play.campaign, who, [TRAITS[who.insert.kind]]).tell(Trait.on_fall, play)
