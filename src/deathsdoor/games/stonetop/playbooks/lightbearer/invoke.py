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
from deathsdoor.games.stonetop import boons, moves
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.harm.debilities import ask_debility, unmarked_debilities
from deathsdoor.games.stonetop.harm.moves import State
from deathsdoor.games.stonetop.invoking import held_move
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.playbooks.buttons import Use, ends_it, for_a_debility
from deathsdoor.games.stonetop.playbooks.lightbearer.light import put_out
from deathsdoor.games.stonetop.rolls import check_for, roll_check
from deathsdoor.games.stonetop.state import Boon, Character, StonetopState, Tier
from deathsdoor.games.stonetop.state.questions import Invoked
from deathsdoor.games.stonetop.traits import TRAITS, Trait, moves_of, require_trait, traits_of
from deathsdoor.games.stonetop.traits.printed import MoveRoll, Requires, TierResult
from deathsdoor.games.stonetop.traits.trait import Sort, of_playbook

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
        tucked=("also", "second", "use", "bonus", "tags"),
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
    second: Annotated[str, FieldInfo("Another Invocation, with Burn Twice as Bright", of="invocation")] = ""


class Invocation(Trait):
    """What Invoking can bring about."""

    sort: Sort = "invocation"
    aimed: bool = False
    """Whether it needs a target."""
    if_reduced: str = ""
    if_empowered: str = ""

    @override
    def __post_init__(self) -> None:
        super().__post_init__()
        self.rolled_by = lambda name, on: Invoke(name, self.id, on or (BLANK if self.aimed else ""))

    @override
    def status(self, who: Character) -> str:
        empowered = f" Empowered: {self.if_empowered}" if EMPOWERED_INVOCATIONS.id in who.moves else ""
        return f"Reduced: {self.if_reduced}{empowered}" if self.if_reduced else ""

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        if self.awaits_sun(who) or self.id in who.states:
            return []
        if self.aimed:  # its form asks whether to empower it
            return [offer("Invoke", Invoke(who.name, self.id, BLANK))]
        offers = [offer("Invoke", Invoke(who.name, self.id))]
        if EMPOWERED_INVOCATIONS.id in who.moves:
            offers.append(offer("Empower (one more cost)", Invoke(who.name, self.id, empowered=True)))
        return offers

    def awaits_sun(self, who: Character) -> bool:
        return any(self.id in boon.words for boon in boons.of(who, MUST_BASK.id))

    def leaves_room(self, who: Character) -> bool:
        """Whether another can be used while this one is ongoing."""
        return False

    def targets(self, play: Play, move: Invoke) -> tuple[int, ...]:
        """The ids of those whom it is for. It refuses any that won't do."""
        if move.target or move.also:
            raise Refused(f"{self.title} takes no target.")
        return ()

    def works(self, play: Play, who: Character, targets: Sequence[int], *, reduced: bool, empowered: bool) -> None:
        pass


def require_room(who: Character, invocation: Invocation) -> None:
    """None can be used while another is ongoing (the Lightbearer's Invocations)."""
    for other in traits_of(who):
        if (
            isinstance(other, Invocation)
            and other.id in who.states
            and (other is invocation or not other.leaves_room(who))
        ):
            way = State(who.name, other.id, off=True)
            raise Refused(f"{who.name}'s {other.title} is ongoing, and must end before another Invocation.", way)


class InvokeTheSunGod(Invocation):
    """Invoked by its own name, it stands for any Invocation that changes no number."""

    @override
    def awaits_sun(self, who: Character) -> bool:
        return False  # which Invocation it was is the table's to remember


INVOKE_THE_SUN_GOD = InvokeTheSunGod(
    "Invoke the Sun God",
    "An Invocation is +WIS: one cost on a strong hit, and two on a weak. None can be used while another is ongoing.",
    sort="move",
    playbook="lightbearer",
    starts=True,
)


class BurnsTwice(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return (
            [offer("Invoke two (a debility)", Invoke(who.name, "", second=BLANK))] if unmarked_debilities(who) else []
        )


class WieldsTheWhiteFlame(Trait):
    @override
    def rolled(self, play: Play, who: Character, tier: Tier) -> None:
        if tier == "strong":
            boons.give(play, who, Boon(WHITE_FLAME.id, for_scene=True))


AFTER_INVOKING = Requires(level=6, moves=(INVOKE_THE_SUN_GOD.id,))
BURN_TWICE_AS_BRIGHT, EMPOWERED_INVOCATIONS, GLORIOUS_SERVANT, WIELDER_OF_THE_WHITE_FLAME = of_playbook(
    "lightbearer",
    BurnsTwice(
        "Burn Twice as Bright",
        "For a debility, one roll and its costs serve two Invocations.",
        requires=AFTER_INVOKING,
        button=for_a_debility("Use two at once")._replace(shown=lambda who: False),  # `offers` also rolls for them
    ),
    Trait(
        "Empowered Invocations",
        "Before you roll, agree to one more cost, for an Invocation's empowered effect.",
        requires=AFTER_INVOKING,
    ),
    Trait("Glorious Servant", "Invoking has one cost fewer, and the GM picks none.", requires=AFTER_INVOKING),
    WieldsTheWhiteFlame(
        "Wielder of the White Flame",
        "Set something that you carry alight with harmless holy fire (reach, area), +WIS.",
        requires=AFTER_INVOKING,
        roll=MoveRoll(
            ("wis",), TierResult("It burns white, and an Invocation now needs no roll."), TierResult("It burns white.")
        ),
    ),
)
WHITE_FLAME = Trait(
    "White flame",
    "If you Invoke at once, it is a strong hit with no roll.",
    sort="state",
    button=ends_it("Let the moment pass", "{who} lets the moment pass."),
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
    if move.empowered:
        require_trait(who, EMPOWERED_INVOCATIONS.id)
    invoked = _aimed(play, who, move)
    tier = _roll(play, who, invoked, move)
    if invoked.second:
        ask_debility(play, who, BURN_TWICE_AS_BRIGHT.title)
    if tier == "miss":
        play.hint(f"{who.name}'s Invocation fails, and the move is yours.", secret=True)
        return
    player_picks = 2 if move.empowered else 1
    gm_picks = 1 if tier == "weak" else 0
    if GLORIOUS_SERVANT.id in moves_of(who):
        player_picks, gm_picks = player_picks + gm_picks - 1, 0
        play.say(f"{GLORIOUS_SERVANT.title} spares {who.name} one cost.")
    if player_picks:
        play.ask(who, Pending(InvocationCost.id, replace(invoked, gm_picks=gm_picks), pick=player_picks))
    else:
        _work(play, who, invoked)


def _ready(who: Character, word: str) -> Invocation:
    invocation = held_move(who, word)
    if not isinstance(invocation, Invocation):
        raise Refused(f"{invocation.title} isn't an Invocation.")
    if invocation.awaits_sun(who):
        raise Refused(f"{who.name} must bask in the sun before {invocation.title}.", Use(who.name, MUST_BASK.id))
    if who.owes(InvocationCost.id):
        raise Refused(f"{who.name}'s last Invocation is still to be paid for.", moves.Choose(who.name))
    require_room(who, invocation)
    return invocation


def _aimed(play: Play, who: Character, move: Invoke) -> Invoked:
    """If both of two Invocations need targets, `target` is the first one's, and `also` holds the second's."""
    first = _ready(who, move.invocation)
    if not move.second.strip():
        return Invoked(first.id, first.targets(play, move), move.empowered)
    require_trait(who, BURN_TWICE_AS_BRIGHT.id)
    if (second := _ready(who, move.second)) is first:
        raise Refused(f"{BURN_TWICE_AS_BRIGHT.title} takes two different Invocations.")
    if not unmarked_debilities(who):
        raise Refused(f"{BURN_TWICE_AS_BRIGHT.title} costs a debility, and {who.name} has none left to mark.")
    unaimed = replace(move, target="", also=())
    aims = (unaimed, move) if second.aimed else (move, unaimed)
    if first.aimed and second.aimed:
        aims = replace(move, also=()), replace(move, target=next(iter(move.also), ""), also=move.also[1:])
    return Invoked(
        first.id,
        first.targets(play, aims[0]),
        move.empowered,
        second=second.id,
        second_targets=second.targets(play, aims[1]),
    )


def _roll(play: Play, who: Character, invoked: Invoked, move: Invoke) -> Tier:
    title = series(TRAITS[id].title for id in (invoked.invocation, invoked.second) if id)
    check = check_for(play, who, title + (", empowered" if move.empowered else ""), "wis", move)
    if not boons.of(who, WHITE_FLAME.id):
        return roll_check(play, who, check, move)
    boons.end_all(play, who, WHITE_FLAME.id)
    play.say(f"{who.name} Invokes {check.move} through the white flame: a strong hit, with no roll.")
    return "strong"


def _work(play: Play, who: Character, invoked: Invoked) -> None:
    costs, reduced = invoked.costs, "reduced" in invoked.costs
    aimed = {invoked.invocation: invoked.targets, invoked.second: invoked.second_targets}
    used = [each for id in aimed if isinstance(each := TRAITS.get(id), Invocation)]
    play.say(f"{who.name}'s Invocation works" + (", with its reduced effect." if reduced else "."))
    for invocation in used:
        changes = (invocation.if_reduced if reduced else "", invocation.if_empowered if invoked.empowered else "")
        if any(changes):
            play.hint(f"{invocation.title}: {' '.join(filter(None, changes))}")
        invocation.works(play, play.now(who), aimed[invocation.id], reduced=reduced, empowered=invoked.empowered)
    if "debility" in costs:
        ask_debility(play, who, series(each.title for each in used))
    ongoing = [each for each in used if each.id in play.now(who).states]
    if "light-out" in costs and ongoing:
        for each in ongoing:
            boons.give(play, who, Boon(each.id, words=("light-out",)))
        play.say(f"{who.name}'s light will go out when {series((each.title for each in ongoing), 'or')} ends.")
    elif "light-out" in costs:
        put_out(play, who)
    if "bask" in costs:
        boons.give(play, who, Boon(MUST_BASK.id, words=tuple(each.id for each in used)))
        play.say(f"{who.name} must bask in the sun before using it again.", kind="cost")


class InvocationCost(Question):
    """The player picks costs, and then the GM, never the same one twice (the Lightbearer's playbook)."""

    id = "invocation"
    known_as = "Invocation"
    holds_while = NOT_DOOMED

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"What {'else ' if pending.gm else ''}does the Invocation cost {who.name}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        picked = pending.about_as(Invoked).costs
        gone = picked if unmarked_debilities(who) else (*picked, "debility")
        return [cost for cost in COSTS if cost.id not in gone]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        so_far = answer.pending.about_as(Invoked)
        invoked = replace(so_far, costs=(*so_far.costs, *answer.picks), gm_picks=0)
        picked = "; ".join(cost.label.lower() for cost in COSTS if cost.id in answer.picks)
        costs = "cost" if len(answer.picks) == 1 else "costs"
        play.say(f"{'The GM' if answer.pending.gm else who.name} picks the {costs}: {picked}.")
        if so_far.gm_picks:
            play.ask(who, Pending(self.id, invoked, gm=True), first=True)
        else:
            _work(play, who, invoked)
