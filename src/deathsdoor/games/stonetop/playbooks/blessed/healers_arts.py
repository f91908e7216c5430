"""Healer's Arts: a carer's WIS, and their Stock, add to a Recover."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.games.stonetop.playbooks.blessed.stock import for_stock
from deathsdoor.games.stonetop.recovery.moves import Recover
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Trait


class HealersArts(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        care = Recover(("",), carer=who.name)
        return [offer("Care for someone", care), *for_stock(who, "Care with 5 more HP", replace(care, stock=True))]


HEALERS_ARTS = HealersArts(
    "Healer's Arts",
    "As the carer in a Recover, add your WIS. Spend Stock for 5 more, and to stabilize wounds.",
    playbook="blessed",
    cares_with="wis",
)
