"""The Invocations that hurt the dark, or keep it off. Source: the Lightbearer's Invocations."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.targets import find_foe, foe_by_id
from deathsdoor.games.stonetop.harm.damage import strike_each
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.lightbearer.invoke import Invocation, Invoke
from deathsdoor.games.stonetop.state import Character, Effects, State, When
from deathsdoor.games.stonetop.traits.values import Moment

DARK = frozenset({"darkness", "undead", "corrupted", "emanation", "spirit"})


class GoBackToTheShadow(Invocation):
    """The table says which foes are spirits of darkness. Ruling: it counts as something that hurts spirits."""

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return ()

    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [] if self.awaits_sun(who) else [offer(self.title, Invoke(who.name, self.id, BLANK))]

    @override
    def targets(self, play: Play, move: Invoke) -> tuple[int, ...]:
        if not move.target:
            raise Refused(f"Say which spirits are in the light of {self.title}.", replace(move, target=BLANK))
        return tuple(dict.fromkeys(find_foe(play, name).id for name in (move.target, *move.also)))

    @override
    def works(self, play: Play, who: Character, targets: Sequence[int], *, reduced: bool, empowered: bool) -> None:
        dice = parse("d8" if reduced else "2d8")
        blow = Blow(dice, frozenset({"spirit"}), ignores_armor=True, source=self.title, attacker=who.id)
        strike_each(play, [foe for id in targets if (foe := foe_by_id(play, id))], blow)


GO_BACK_TO_THE_SHADOW = GoBackToTheShadow(
    "Go Back to the Shadow",
    "An Invocation. Each spirit of darkness in your light takes 2d8 that ignores armor, or 1d8 if reduced.",
    playbook="lightbearer",
    aimed=True,
)


class Ongoing(Invocation):
    """An Invocation that lasts, and shelters everyone present. Invoking turns its state on."""

    when: When = "state"
    needs_light: bool = True

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return () if self.id in who.states else super().offers(who)

    @override
    def works(self, play: Play, who: Character, targets: Sequence[int], *, reduced: bool, empowered: bool) -> None:
        play.update(who, states=tuple(dict.fromkeys((*who.states, self.id))))
        play.say(f"{who.name}'s {self.title} is on.")


class HoldBackTheDarkness(Ongoing):
    """Ruling: it holds where the blow or its foe has a dark tag, or where nothing is known of what dealt it."""

    @override
    def applies(self, campaign: State, who: Character, moment: Moment) -> bool:
        foe = next((foe for foe in campaign.foes if foe.id in moment.foes), None)
        known = bool(foe.kind.tags) if foe else bool(moment.source)
        return not known or not DARK.isdisjoint((*moment.tags, *(foe.kind.tags if foe else ())))


HOLD_BACK_THE_DARKNESS = HoldBackTheDarkness(
    "Hold Back the Darkness",
    "An Invocation that lasts. Creatures of darkness in your light deal damage with disadvantage.",
    playbook="lightbearer",
    lends_to="allies",
    effects=(Effects(takes_edge="disadvantage"),),
)


WARMTH_OF_THE_SUN = Ongoing(
    "Warmth of the Sun",
    "An Invocation that lasts. Cold does nothing to you or your allies in the light.",
    playbook="lightbearer",
    lends_to="allies",
    effects=(Effects(takes_share="none", against=("cold",)),),
)
