"""Break Bread: a proper meal, shared, gives each who eats 1d8 HP."""

from collections.abc import Sequence
from typing import Annotated

from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import series
from deathsdoor.games.common import fields as f
from deathsdoor.games.stonetop.harm.hp import acting_with, regain_rolled, require_living, require_stable, rests
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.recovery.resting import present
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Camping, Trait


class BreakBread(Move, frozen=True):
    """Share a proper meal: each who eats regains 1d8 HP."""

    info = MoveInfo("Share a meal", SECTION, players=True, rolls=True, anybody=("guests",))

    name: f.Who
    guests: Annotated[
        tuple[str, ...], FieldInfo("Who shares it; with no names, all present", "GUEST", of="character")
    ] = ()


class BreaksBread(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Share a meal", BreakBread(who.name))]

    @override
    def on_supper(self, play: Play, who: Character, night: Camping) -> None:
        _share(play, who, night.eaters)


BREAK_BREAD = BreaksBread(
    "Break Bread",
    "Each who shares a proper meal with you regains 1d8 HP.",
    playbook="judge",
    when="offered",
    offered_on=("camp",),
)


def _share(play: Play, host: Character, ids: Sequence[int]) -> None:
    eaters = [who for who in play.party if who.id in ids]
    guests = series(who.name for who in eaters if who.id != host.id)
    play.say(f"{host.name} breaks bread with {guests}." if guests else f"{host.name} breaks bread.")
    for who in eaters:
        if who.hp < who.max_hp:
            regain_rolled(play, who, parse("d8"), "shared meal")


@rule(BreakBread)
def break_bread(play: Play, move: BreakBread) -> None:
    """Each who shares a proper meal regains 1d8 HP (the playbooks: Break Bread). Only the hurt roll (ruling)."""
    host = acting_with(play, move.name, BREAK_BREAD.id)
    named = play.find_all(move.guests)
    for guest in named:
        require_stable(guest, "a meal")
        require_living(guest, "A meal")
    eaters = (host, *(named or present(play)))
    _share(play, host, [who.id for who in eaters if rests(who) and who.condition != "dying"])
