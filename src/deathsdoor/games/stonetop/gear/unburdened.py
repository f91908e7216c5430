"""Moves whose effects need a load no heavier than so much. Where no load is kept, the table is the judge."""

from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop.gear.items import carried
from deathsdoor.games.stonetop.gear.load import carries_at_most
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.values import Moment


class LightlyLoaded(Trait):
    def allows(self, who: Character) -> bool:
        return carries_at_most(who, "light")

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return self.allows(who)

    @override
    def status(self, who: Character) -> str:
        return "" if self.allows(who) else "What you carry now rules it out."


class Unarmored(LightlyLoaded):
    """With nothing worn, and up to a normal load. A shield is carried, not worn."""

    @override
    def allows(self, who: Character) -> bool:
        return carries_at_most(who, "normal") and not any(item.armor for item in carried(who))
