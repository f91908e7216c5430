"""Invoke the Sun God: the roll, and the costs that come before an Invocation works."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Pending
from deathsdoor.core.text import series
from deathsdoor.games.common import fields as f
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.harm.debilities import unmarked_debilities
from deathsdoor.games.stonetop.invoking import held_move
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.playbooks.buttons import Use, ask_debility, ends_it
from deathsdoor.games.stonetop.playbooks.lightbearer.light import put_out
from deathsdoor.games.stonetop.rolls import check_for, roll_check
from deathsdoor.games.stonetop.state import Boon, Character, State
from deathsdoor.games.stonetop.state.questions import Invoked
from deathsdoor.games.stonetop.traits import TRAITS, Trait, moves_of

COSTS = (
    Option("reduced", "The reduced effect", "It works, but weakly."),
    Option("debility", "A debility", "You mark one of your choice."),
    Option("light-out", "The light goes out", "The light is spent once the Invocation is over."),
    Option("bask", "Bask first", "You must bask in sunlight before you use this Invocation again."),
)


class Invoke(Move, frozen=True):
    """Invoke the Sun God, at +WIS. A hit works, at a cost."""

    info = MoveInfo(
        "Invoke the Sun God",
        SECTION,
        players=True,
        rolls=True,
        anybody=("target", "also"),
        tucked=("also", "use", "bonus", "tags"),
    )
    like: ClassVar[tuple[str, ...]] = ("roll",)

    name: f.Who
    invocation: Annotated[str, FieldInfo("Which Invocation", "INVOCATION", of="invocation")]
    target: Annotated[
        str, FieldInfo("The patient, or a spirit of darkness", "TARGET", label="On", of="target", or_self=True)
    ] = ""
    also: Annotated[tuple[str, ...], FieldInfo("Another spirit, with a damage roll of its own", of="foe")] = ()
    empowered: Annotated[bool, FieldInfo("Empowered, for one more cost")] = False
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class Invocation(Trait):
    """What Invoking can bring about."""

    aimed: bool = False
    """Whether it needs a target."""

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        if self.awaits_sun(who):
            return []
        if self.aimed:  # its form asks whether to empower it
            return [offer("Invoke", Invoke(who.name, self.id, BLANK))]
        empowered = Invoke(who.name, self.id, empowered=True)
        return offer("Invoke", Invoke(who.name, self.id)), offer("Empower (one more cost)", empowered)

    def awaits_sun(self, who: Character) -> bool:
        return any(self.id in boon.words for boon in boons.of(who, MUST_BASK.id))

    def targets(self, play: Play, move: Invoke) -> tuple[int, ...]:
        """The ids of those whom it is for. It refuses any that won't do."""
        if move.target or move.also:
            raise Refused(f"{self.title} takes no target.")
        return ()

    def works(self, play: Play, who: Character, targets: Sequence[int], *, reduced: bool, empowered: bool) -> None:
        pass


class InvokeTheSunGod(Invocation):
    """Invoked by its own name, it stands for any Invocation that changes no number."""

    @override
    def awaits_sun(self, who: Character) -> bool:
        return False  # which Invocation it was is the table's to remember


INVOKE_THE_SUN_GOD = InvokeTheSunGod(
    "Invoke the Sun God",
    "+WIS: one cost on a strong hit, and two on a weak. Use this for an Invocation that has no card.",
    playbook="lightbearer",
    starts=True,
)


GLORIOUS_SERVANT = Trait(
    "Glorious Servant", "Invoking has one cost fewer, and the GM picks none.", playbook="lightbearer"
)


class MustBask(Trait):
    @override
    def status(self, who: Character) -> str:
        waiting = (TRAITS[id].title for boon in boons.of(who, self.id) for id in boon.words if id in TRAITS)
        return f"Waiting: {series(waiting)}."


MUST_BASK = MustBask(
    "Must bask",
    "An hour or so in sunlight brings back what you have used up.",
    sort="state",
    button=ends_it("Bask in the sun", "{who} basks, and can use every Invocation again."),
)


@rule(Invoke)
def invoke(play: Play, move: Invoke) -> None:
    """Invoking is +WIS. A strong hit works at one cost, and a weak hit at two, of which the GM picks the second.

    Empowering is one more cost, and Glorious Servant one fewer (the Lightbearer's playbook: Invoke the Sun God).
    """
    who = play.find(move.name)
    invocation = held_move(who, move.invocation)
    if not isinstance(invocation, Invocation):
        raise Refused(f"{invocation.title} isn't an Invocation.")
    if invocation.awaits_sun(who):
        raise Refused(f"{who.name} must bask in the sun before {invocation.title}.", Use(who.name, MUST_BASK.id))
    targets = invocation.targets(play, move)
    title = invocation.title + (", empowered" if move.empowered else "")
    tier = roll_check(play, who, check_for(play, who, title, "wis", move), move)
    if tier == "miss":
        play.hint(f"{who.name}'s Invocation fails, and the move is yours.", secret=True)
        return
    player_picks = 2 if move.empowered else 1
    gm_picks = 1 if tier == "weak" else 0
    if GLORIOUS_SERVANT.id in moves_of(who):
        player_picks, gm_picks = player_picks + gm_picks - 1, 0
        play.say(f"{GLORIOUS_SERVANT.title} spares {who.name} one cost.")
    invoked = Invoked(invocation.id, targets, move.empowered, gm_picks=gm_picks)
    if player_picks:
        play.ask(who, Pending(InvocationCost.id, invoked, pick=player_picks))
    else:
        _work(play, who, invoked)


def _work(play: Play, who: Character, invoked: Invoked) -> None:
    invocation, costs = TRAITS.get(invoked.invocation), invoked.costs
    if not isinstance(invocation, Invocation):
        return
    reduced = "reduced" in costs
    play.say(f"{who.name}'s Invocation works" + (", with its reduced effect." if reduced else "."))
    invocation.works(play, play.now(who), invoked.targets, reduced=reduced, empowered=invoked.empowered)
    if "debility" in costs:
        ask_debility(play, who, invocation.title)
    if "light-out" in costs and invocation.needs_light:
        play.say(f"{who.name}'s light will go out when {invocation.title} ends.")
    elif "light-out" in costs:
        put_out(play, who)
    if "bask" in costs:
        boons.give(play, who, Boon(MUST_BASK.id, words=(invocation.id,)))
        play.say(f"{who.name} must bask in the sun before using it again.", kind="cost")


class InvocationCost(Question):
    """The player picks costs, and then the GM, never the same one twice (the Lightbearer's playbook)."""

    id = "invocation"
    holds_while = NOT_DOOMED

    @override
    def prompt(self, campaign: State, who: Character, pending: Pending) -> str:
        return f"What {'else ' if pending.gm else ''}does the Invocation cost {who.name}?"

    @override
    def options(self, campaign: State, who: Character, pending: Pending) -> Sequence[Option]:
        picked = pending.about_as(Invoked).costs
        gone = picked if unmarked_debilities(who) else (*picked, "debility")
        return [cost for cost in COSTS if cost.id not in gone]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        so_far = answer.pending.about_as(Invoked)
        invoked = replace(so_far, costs=(*so_far.costs, *answer.picks), gm_picks=0)
        picked = series(cost.label.lower() for cost in COSTS if cost.id in answer.picks)
        play.say(f"{'The GM' if answer.pending.gm else who.name} picks the cost: {picked}.")
        if so_far.gm_picks:
            play.ask(who, Pending(self.id, invoked, gm=True), first=True)
        else:
            _work(play, who, invoked)
