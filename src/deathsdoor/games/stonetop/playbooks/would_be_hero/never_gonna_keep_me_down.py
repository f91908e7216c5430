"""Never Gonna Keep Me Down: hard to finish off, and once a night the Door needs no roll."""

from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop.state import Character, Effects, StonetopState
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.values import Moment

LOW_HP = 5


class NeverGonnaKeepMeDown(Trait):
    @override
    def status(self, who: Character) -> str:
        return "Used tonight." if self.id in who.used_tonight else "Ready tonight."

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return who.hp <= LOW_HP


NEVER_GONNA_KEEP_ME_DOWN = NeverGonnaKeepMeDown(
    "Never Gonna Keep Me Down",
    "At 5 HP or less, damage against you has disadvantage. Once a night, take a strong hit at the Door.",
    playbook="would-be-hero",
    effects=(Effects(takes_edge="disadvantage"),),
    skips_door="once a night",
)
