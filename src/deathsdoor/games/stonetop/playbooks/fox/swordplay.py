"""The Fox's ways with a quick weapon. Source: the Fox's playbook."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Option
from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop.fights.defend import Halve, StrikeBack, attacker_of, strike_back
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import halve
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.fox.ambush import OPENING, PICKS, make_opening
from deathsdoor.games.stonetop.state import Character, Struck
from deathsdoor.games.stonetop.traits import UNANSWERED, Check, Trait
from deathsdoor.games.stonetop.traits.printed import Requires
from deathsdoor.games.stonetop.traits.values import Outcome

DANCING_TOTAL = 12


class BattleDancer(Trait):
    """Ruling: the foe gets nothing back even if they strike hard."""

    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        if (outcome.check.attack, outcome.check.stat) == ("clash", "dex") and outcome.reaches(DANCING_TOTAL):
            outcome.check.uses |= {UNANSWERED}
            play.say(f"{self.title}: {who.name} dazzles them, and will take nothing back.")


BATTLE_DANCER = BattleDancer(
    "Battle Dancer",
    "On a 12+ to Clash at +DEX, the foe gets nothing back, and those who see it are impressed.",
    playbook="fox",
    requires=Requires(level=6, moves=("skill-at-arms",)),
)


class Riposte(StrikeBack):
    """For 1 Readiness, `halve` and `strike-back` together. Ruling: it counts as the one use of each on this blow."""

    id, title = "parry-and-riposte", "Parry & Riposte"

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return super().fits(play, who, target, struck) and {Halve.id, StrikeBack.id}.isdisjoint(struck.used)

    @override
    def options(self, play: Play, who: Character) -> Sequence[Option]:
        return [pick.option for pick in PICKS] if SECOND_INTENT.id in who.moves else ()

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        attacker, picked = attacker_of(play, struck), [pick for pick in PICKS if pick.option.id == move.option]
        halve(play, target, replace(struck, used=(*struck.used, Halve.id, StrikeBack.id)))
        strike_back(play, who, struck, *((pick.deals, SECOND_INTENT.title) for pick in picked if pick.deals))
        for pick in picked:
            if pick is OPENING:
                make_opening(play, who)
            elif pick.told and attacker:
                play.say(pick.told.format(who=who.name, foe=attacker.name))


SECOND_INTENT = Trait(
    "Second Intent",
    "Parry & Riposte also has one of Ambush's picks.",
    playbook="fox",
    requires=Requires(level=6, moves=("parry-and-riposte", "ambush")),
)


class LaughAtDanger(Trait):
    @override
    def modify_check(self, who: Character, check: Check) -> Check:
        if check.stat == "con":
            check.stat = "cha"
            check.notes.append(f"CHA for {self.title}")
        return check
