"""The Invocations, but for the Bath of Healing Light. Source: the Lightbearer's Invocations."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.references import ref
from deathsdoor.core.state import Pending
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.targets import find_foe, foe_by_id
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.harm.damage import strike_each
from deathsdoor.games.stonetop.harm.moves import State
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks.lightbearer.invoke import Invocation, Invoke, require_room
from deathsdoor.games.stonetop.playbooks.lightbearer.light import put_out
from deathsdoor.games.stonetop.state import Boon, Character, Effects, StonetopState, When
from deathsdoor.games.stonetop.traits.trait import of_playbook
from deathsdoor.games.stonetop.traits.values import Moment

DARK = frozenset({"darkness", "undead", "corrupted", "emanation", "spirit"})


class GoBackToTheShadow(Invocation):
    """The table says which foes are spirits of darkness. It harms them, bodiless or not (Dangers: Fighting spirits)."""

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
    "An Invocation. Each spirit of darkness in your light takes 2d8 that ignores armor, and is banished at 0 HP.",
    if_reduced="1d8.",
    if_empowered="At 0 HP it is destroyed, or its tether is.",
    playbook="lightbearer",
    aimed=True,
)


class Ongoing(Invocation):
    """An Invocation that lasts: its state is on, and its boons say how it was Invoked."""

    when: When = "state"
    needs_light: bool = True
    brief_if_reduced: bool = False
    only_if_empowered: bool = False

    def words(self, who: Character) -> set[str]:
        return {word for boon in boons.of(who, self.id) for word in boon.words}

    @override
    def works(self, play: Play, who: Character, targets: Sequence[int], *, reduced: bool, empowered: bool) -> None:
        if (reduced and self.brief_if_reduced) or (self.only_if_empowered and not empowered):
            return
        play.update(who, states=tuple(dict.fromkeys((*who.states, self.id))))
        words = tuple(word for word, so in (("reduced", reduced), ("empowered", empowered)) if so)
        boons.give(play, who, Boon(self.id, words=words))
        play.say(f"{who.name}'s {self.title} is on.")

    @override
    def invoked(self, play: Play, who: Character) -> None:
        require_room(replace(who, states=tuple(id for id in who.states if id != self.id)), self)

    @override
    def turned_off(self, play: Play, who: Character, move: State) -> None:
        boons.end_all(play, who, self.id)
        if "light-out" in self.words(who):
            put_out(play, who)


class DancingLight(Ongoing):
    @override
    def leaves_room(self, who: Character) -> bool:
        return "empowered" in self.words(who)


class WarmthOfTheSun(Ongoing):
    @override
    def works(self, play: Play, who: Character, targets: Sequence[int], *, reduced: bool, empowered: bool) -> None:
        super().works(play, who, targets, reduced=reduced, empowered=empowered)
        if reduced:
            play.ask(who, Pending(WhoIsWarmed.id), first=True)

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        invoked = (self.words(each) for each in campaign.characters if self.id in each.states)
        return any("reduced" not in words or ref(who) in words for words in invoked)


class WhoIsWarmed(Question):
    """Reduced, Warmth of the Sun shelters one person (the Lightbearer's Invocations)."""

    id = "warmth"
    asks = "Whom does {who}'s Warmth of the Sun shelter?"

    @override
    def fits(self, who: Character) -> bool:
        return WARMTH_OF_THE_SUN.id in who.states

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return [Option(each.name, each.name) for each in campaign.characters if each.in_play and each.away == who.away]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        boons.give(play, who, Boon(WARMTH_OF_THE_SUN.id, words=(ref(play.find(answer.pick)),)))
        play.say(f"{WARMTH_OF_THE_SUN.title} shelters {answer.pick} alone.")


class HoldBackTheDarkness(Ongoing):
    """Ruling: it holds where the blow or its foe has a dark tag, or where nothing is known of what dealt it."""

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        foe = next((foe for foe in campaign.foes if foe.id in moment.foes), None)
        known = bool(foe.kind.tags) if foe else bool(moment.source)
        return not known or not DARK.isdisjoint((*moment.tags, *(foe.kind.tags if foe else ())))


HOLD_BACK_THE_DARKNESS = HoldBackTheDarkness(
    "Hold Back the Darkness",
    "An Invocation that lasts. Creatures of darkness keep out of your light, and any forced in have disadvantage on "
    "damage.",
    playbook="lightbearer",
    lends_to="allies",
    effects=(Effects(takes_edge="disadvantage"),),
    if_reduced="It holds only while you pray aloud.",
    if_empowered="Plain weapons harm any that are forced in.",
)
WARMTH_OF_THE_SUN = WarmthOfTheSun(
    "Warmth of the Sun",
    "An Invocation that lasts. Cold, fear and doubt do nothing to you or your allies in the light.",
    playbook="lightbearer",
    lends_to="allies",
    effects=(Effects(takes_share="none", against=("cold",)),),
    if_reduced="It shelters one person.",
    if_empowered="It also stops necromancy, and whatever drains life.",
)
OTHERS = of_playbook(
    "lightbearer",
    Ongoing(
        "Blinding Light",
        "An Invocation that lasts. All but you must look away, or be blinded for a time.",
        brief_if_reduced=True,
        if_reduced="It is one flash.",
        if_empowered="It can spare your allies.",
    ),
    Ongoing(
        "Cleansing Light",
        "An Invocation. Magic in your light is dispelled, or held down for a while if it is strong and lasting.",
        only_if_empowered=True,
        if_reduced="Strong magic is untouched, and the rest only held down.",
        if_empowered="It lasts.",
    ),
    Ongoing(
        "Cold Light of Day",
        "An Invocation that lasts. No illusion, disguise or borrowed shape hides anything in your light.",
        brief_if_reduced=True,
        if_reduced="You get one glimpse.",
        if_empowered="Illusions end, and shapeshifters reel.",
    ),
    DancingLight(
        "Dancing Light",
        "An Invocation that lasts. Your light flies free of its fuel, wherever you can see, in any shape or color.",
        if_reduced="Its range is one step shorter.",
        if_empowered="Another Invocation can be used through it.",
    ),
    Ongoing(
        "Moth to a Flame",
        "An Invocation that lasts. A mortal, or a kind of mortal, drifts after your light until hurt.",
        if_reduced="It is brief, or catches only some, as the GM says.",
        if_empowered="It outlasts a first hurt by some moments.",
    ),
    Ongoing(
        "Terrible as the Dawn",
        "An Invocation that lasts. A mortal, or a kind of mortal, backs from your light in dread, and cowards run.",
        if_reduced="Every mortal but you feels it, friends too.",
        if_empowered="The brave cower or run as well.",
    ),
)
