"""The Ghost: someone who stayed as a spirit, held by a tether."""

from collections.abc import Sequence

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Answer
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import one_of, sentence, series
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.weapons import BARE_HANDS
from deathsdoor.games.stonetop.harm.hp import acting_with, come_back_at_half, pay_hp, regain_rolled
from deathsdoor.games.stonetop.inserts.base import InsertQuestion, change_insert, insert_of
from deathsdoor.games.stonetop.inserts.moves import Destroy, Insert, Manifest, Terrify
from deathsdoor.games.stonetop.inserts.undead import (
    BY_MENACE,
    MENACING,
    Consequence,
    Undead,
    clear_named,
    final_consequence,
)
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, InsertKind
from deathsdoor.games.stonetop.traits import Hit

BANES = frozenset({"silver", "salt", "spirit"})
WAYS = {"solid": "looking solid", "speech": "speaking", "touch": "harming with a touch"}
TOUCH = Attack("ghostly touch", ignores_armor=True, tags=("hand",))


class Ghost(Undead):
    """Only silver, salt or what hurts spirits harms them (the Ghost insert).

    Tethered: at 0 HP they mark a consequence, and return at sunset with half max HP. With no tether, it is the end.
    """

    @override
    def status(self, who: Character) -> str:
        insert = insert_of(who)
        return sentence(f"{'Destroyed tether' if insert.tether_destroyed else 'Tether'}: {insert.tether or 'unnamed'}")

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return offer("Manifest", Manifest(who.name, ("",))), offer("Tether destroyed", Destroy(who.name))

    @override
    def modify_damage(self, who: Character, amount: int, blow: Blow, working: list[str]) -> int:
        if blow.tags & BANES or not amount:
            return amount
        working.append("harmless: only silver, salt or what hurts spirits harms a Ghost")
        return 0

    @override
    def modify_hit(self, who: Character, hit: Hit) -> Hit:
        """A Ghost's touch and its ghostly weapons ignore armor (the Ghost insert: Disembodied).

        Ruling: what a Poltergeist hurls is solid, and so is a Bodysnatcher's weapon, which the host holds.
        """
        solid = hit.move == "hurl" or "bodysnatcher" in insert_of(who).marked
        if hit.weapon.name in ("", BARE_HANDS) or (hit.own_die and not solid):
            hit.ignores_armor = True
            hit.notes.append("a ghostly blow")
        return hit

    @override
    def on_fall(self, play: Play, who: Character) -> None:
        if not who.owes("inspiration"):
            _disperse(play, who)

    @override
    def door_title(self, who: Character) -> str:
        return "Tethered"

    @override
    def roll_instead(self, play: Play, who: Character, move: moves.Door) -> None:
        _disperse(play, who)

    @override
    def try_wake(self, play: Play, who: Character) -> bool:
        if broken := insert_of(who).tether_destroyed:
            final_consequence(play, who, "There is no tether to return by")
        return broken

    @override
    def try_destroy(self, play: Play, who: Character) -> bool:
        if insert_of(who).tether_destroyed:
            raise Refused(f"{who.name}'s tether is destroyed already.", Insert(who.name, "ghost", tether=BLANK))
        change_insert(play, who, tether_destroyed=True)
        play.say(f"{who.name}'s tether is destroyed. If {who.name} drops, or must return, that is the end.")
        return True


GHOST = Ghost(
    "Ghost",
    "Only silver, salt and what hurts spirits can harm you. Rest can't mend you. At 0 HP you come apart until sunset.",
    lies_dying=False,
    weapons=(TOUCH,),
)


def _disperse(play: Play, who: Character) -> None:
    """Tethered: at 0 HP a Ghost makes no roll."""
    remember_visit(play, who, f"{who.name} came apart like mist.")
    if insert_of(who).tether_destroyed:
        final_consequence(play, who, f"{who.name} comes apart, with no tether to return by")
        return
    who = come_back_at_half(play, who, "out")
    play.say(f"Tethered: {who.name} comes apart, and is out until the next sunset, then back with {who.hp} HP.")
    play.ask(who, Pending("consequence"), first=True)


class Tether(InsertQuestion):
    """A new Ghost names the thing or place that it returns by (the Ghost insert: Tethered)."""

    id = "tether"
    inserts = ("ghost",)
    in_words = True
    text_label = "A thing or a place"
    asks = "What tethers {who} to the world?"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        change_insert(play, who, tether=answer.text)
        play.say(sentence(f"{who.name} is tethered to {answer.text}"))


@rule(Manifest)
def manifest(play: Play, move: Manifest) -> None:
    """A Ghost can seem solid, speak, or harm by touch. Each past the first costs 1d4 HP (the Ghost insert)."""
    who = acting_with(play, move.name, GHOST.id)
    ways = dict.fromkeys(one_of(way, WAYS, "a way to manifest") for way in move.ways)
    if not ways:
        raise Refused(f"Say how {who.name} manifests: {', '.join(WAYS)}.")
    play.say(f"{who.name} manifests, {series(WAYS[way] for way in ways)}.")
    if len(ways) > 1:
        pay_hp(play, who, parse(f"{len(ways) - 1}d4"), "1d4 for each way past the first")


class OfTheSpirit(Consequence):
    inserts: tuple[InsertKind, ...] = ("ghost",)


CONSEQUENCES = (
    OfTheSpirit(
        "Disturbing", "Your presence unsettles: advantage to Persuade by menace.", switch=BY_MENACE, effects=MENACING
    ),
    OfTheSpirit("Otherworldly", "Eerie signs follow wherever you go."),
)


class Specter(OfTheSpirit):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        instead = (offer(f"Terrify to clear {held}", Terrify(who.name, held)) for held in who.debilities)
        return [offer("Terrify for HP", Terrify(who.name)), *instead]


SPECTER = Specter(
    "Specter",
    "Terrify someone with no part in your Purpose, for 1d8 HP or to clear a debility.",
)


@rule(Terrify)
def terrify(play: Play, move: Terrify) -> None:
    """Terrifying someone outside the Purpose is worth 1d8 HP, or one debility cleared (the Ghost insert: Specter)."""
    who = acting_with(play, move.name, SPECTER.id)
    play.say(f"{who.name} terrifies someone who has no part in the Purpose.")
    if move.debility:
        clear_named(play, who, move.debility)
    else:
        regain_rolled(play, who, parse("d8"), "feast of fear")
