"""The Revenant: someone who stayed in their corpse."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge, Pending, Wound
from deathsdoor.core.text import one_of, series
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.wounds import inflict
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.harm.hp import acting_with, come_back_at_half, half_max, pay_hp, regain_hp
from deathsdoor.games.stonetop.inserts.base import InsertQuestion, change_insert, insert_of
from deathsdoor.games.stonetop.inserts.moves import Destroy, Feed, Implacable, Indulge
from deathsdoor.games.stonetop.inserts.undead import BY_MENACE, MENACING, Consequence, Undead, clear_named
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prompts import suggest
from deathsdoor.games.stonetop.rolls import hold, roll_check, stat_named
from deathsdoor.games.stonetop.state import Character, Insert, InsertKind
from deathsdoor.games.stonetop.traits import TRAITS, Check

SICKNESS = frozenset({"poison", "disease"})
NOT_BODILY = frozenset({"fire", "cold", "lightning", "acid", "caustic", "psychic", "magic", "other"})
APPETITES = ("warm blood", "last breaths", "brains", "marrow", "rotten meat", "eyes")
COSTS = (
    Option("consequence", "A consequence", "Mark one, and come a step nearer the end."),
    Option("sunset", "Down until sunset", "Be out until the GM wakes you."),
    Option("maimed", "Maimed", "Take a permanent wound, which the GM names."),
)
PRICES = {"consequence": "a consequence", "sunset": "lying still until sunset", "maimed": "a maiming"}


class Revenant(Undead):
    """Cuts, stabs and blows are halved after armor, and poison and disease do nothing (the Revenant insert).

    Undying: at 0 HP they roll +CON. A hit is half max HP, at one cost if strong and two if weak.
    """

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return offer("Implacable", Implacable(who.name)), offer("Body destroyed", Destroy(who.name))

    @override
    def modify_damage(self, who: Character, amount: int, blow: Blow, working: list[str]) -> int:
        if amount and blow.tags & SICKNESS:
            working.append("poison and disease do nothing to a Revenant")
            return 0
        if blow.tags & NOT_BODILY or not amount:
            return amount
        working.append(f"{amount} halved for a Revenant")
        return (amount + 1) // 2

    @override
    def door_title(self, who: Character) -> str:
        return "Undying"

    @override
    def roll_instead(self, play: Play, who: Character, move: moves.Door) -> None:
        if move.stat and stat_named(move.stat, "nothing") != "con":
            raise Refused("Undying is always rolled +CON.")
        tier = roll_check(play, who, Check("Undying", "con"), move)
        if tier == "miss":
            _falter(play, who)
            return
        who = come_back_at_half(play, who, "up")
        play.say(f"{who.name} drags {who.voice.their} body up again, with {who.hp} HP. There is a cost.")
        remember_visit(play, who, f"{who.name} fell, and rose Undying.")
        play.ask(who, Pending(Undying.id, pick=1 if tier == "strong" else 2), first=True)

    @override
    def try_destroy(self, play: Play, who: Character) -> bool:
        if who.owes(UndyingMiss.id):
            raise Refused(f"{who.name}'s body has given out already.", moves.Choose(who.name))
        play.say(f"{who.name}'s body is wholly destroyed, which counts as a miss at Undying.")
        _falter(play, play.become(who, "dying", hp=0))
        return True


REVENANT = Revenant(
    "Revenant",
    "Cuts, stabs and blows are halved; poison and disease do nothing. Rest can't mend you. At 0 HP, roll Undying.",
)


def _falter(play: Play, who: Character) -> None:
    remember_visit(play, who, f"{who.name}'s body gave out.")
    play.ask(who, Pending(UndyingMiss.id), first=True)


def _pay(play: Play, who: Character, costs: Sequence[str]) -> None:
    play.say(f"The price for {who.name}: {series(PRICES[cost] for cost in costs)}.")
    # Someone who has fallen again since the roll stays dying, and rolls Undying for that fall too (ruling).
    if "sunset" in costs and who.condition == "up":
        play.become(who, "out")
    owed = [Pending("consequence")] if "consequence" in costs else []
    if "maimed" in costs:
        owed.append(Pending(Maiming.id, gm=True, suggestions=suggest(play, "maimings")))
    play.ask(who, *owed, first=True)


class RevenantQuestion(InsertQuestion):
    inserts = ("revenant",)


class Undying(RevenantQuestion):
    """After a hit, one or two costs of: a consequence, out until sunset, maimed (the Revenant insert: Undying)."""

    id = "undying"
    known_as = "Undying"
    asks = "What does rising again cost {who}?"
    listed = COSTS

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        _pay(play, who, answer.picks)


class UndyingMiss(RevenantQuestion):
    """After a miss: 1 HP and all three costs, or become a Ghost (the Revenant insert: Undying).

    As any new Ghost does, they mark a consequence. They keep the Purpose, instinct and shared consequences (ruling).
    """

    id, known_as = "undying-miss", "Undying"
    holds_while = ("dying",)
    asks = "{who}'s body is spent. Cling to it, or let it go?"
    listed = (
        Option("endure", "Endure", "1 HP, and all three costs: a consequence, down until sunset, and maimed."),
        Option("ghost", "Become a Ghost", "Keep your Purpose, mark a consequence, and name a tether."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "endure":
            play.say(f"{who.name} endures, with 1 HP.")
            _pay(play, play.become(who, "up", hp=1), [cost.id for cost in COSTS])
            return
        was = insert_of(who)
        kept = tuple(id for id in was.marked if "ghost" in TRAITS[id].inserts)
        who = play.update(who, insert=Insert("ghost", was.instinct, was.drive, was.bound_to, was.idle, kept))
        who = come_back_at_half(play, who, "out")
        remember_visit(play, who, f"{who.name}'s body gave out, and left a Ghost.")
        play.say(f"{who.name} leaves the body behind, and is now a Ghost: {who.hp} HP, and out until woken.")
        play.ask(who, Pending("consequence"), Pending("tether", suggestions=suggest(play, "tethers")), first=True)


class Maiming(RevenantQuestion):
    """As a cost of Undying, the GM names a permanent wound (the Revenant insert: Undying)."""

    id = "maiming"
    after = ("consequence",)
    in_words = True
    text_label = "The permanent wound"
    asks = "How is {who} maimed?"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        inflict(play, who, Wound(answer.text, state="permanent"))


@rule(Implacable)
def implacable(play: Play, move: Implacable) -> None:
    """Being inhumanly strong, fast or hard to shift costs 1d4 HP (the Revenant insert: Implacable)."""
    pay_hp(play, acting_with(play, move.name, REVENANT.id), parse("d4"), "Implacable")


class OfTheBody(Consequence):
    inserts: tuple[InsertKind, ...] = ("revenant",)


class HomeToVermin(OfTheBody):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Call up vermin", moves.Add("", max_hp=1, follower_of=who.name))]


CONSEQUENCES = (
    OfTheBody("Carrion Stench", "You reek of the grave, and beasts keep away."),
    OfTheBody(
        "Deathly Visage",
        "You look like what you are: advantage to Persuade by menace.",
        switch=BY_MENACE,
        effects=MENACING,
    ),
    HomeToVermin("Home to Vermin", "Small things live in you, and serve as followers of 1 HP."),
    OfTheBody("Nightkin", "You see in the dark, but the sun blinds and burns you."),
)


class StrangeAppetites(OfTheBody):
    @override
    def marked(self, play: Play, who: Character, text: str) -> None:
        _crave(play, who, text)

    @override
    def status(self, who: Character) -> str:
        return f"You crave {appetite}." if (appetite := insert_of(who).appetite) else ""

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        instead = (offer(f"Feed to clear {held}", Feed(who.name, held)) for held in who.debilities)
        return [offer("Feed for HP", Feed(who.name)), *instead]


STRANGE_APPETITES = StrangeAppetites(
    "Strange Appetites",
    "You crave warm blood, last breaths, brains, marrow, rotten meat or eyes. Feed for half your max HP, or to "
    "clear a debility.",
    keeps=("appetite",),
    one_of=APPETITES,
)


def _crave(play: Play, who: Character, text: str) -> None:
    if text:
        appetite = one_of(text, APPETITES, "one of the Strange Appetites")
        change_insert(play, who, appetite=appetite)
        play.say(f"{who.name} craves {appetite}.")


@rule(Feed)
def feed(play: Play, move: Feed) -> None:
    """A meal is worth half max HP, or one debility cleared (the Revenant insert: Strange Appetites)."""
    who = acting_with(play, move.name, STRANGE_APPETITES.id)
    _crave(play, who, move.on)
    play.say(f"{who.name} feeds.")
    if move.debility:
        clear_named(play, who, move.debility)
    else:
        regain_hp(play, who, half_max(play.campaign, who), "feeding: half max")


class Insatiable(OfTheBody):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return offer("Give in", Indulge(who.name)), offer("Defy Danger", moves.Roll(who.name, ""))


INSATIABLE = Insatiable(
    "Insatiable",
    "When you could feed, give in for advantage on your next roll, or Defy Danger to hold back.",
    needs="strange-appetites",
)


@rule(Indulge)
def indulge(play: Play, move: Indulge) -> None:
    """Giving in to the hunger is advantage on the next roll (the Revenant insert: Insatiable)."""
    hold(play, acting_with(play, move.name, INSATIABLE.id), Edge(INSATIABLE.id, "giving in to the hunger", True))
