"""Death's Door: the roll, its three tiers, and what each asks."""

from collections.abc import Iterator, Sequence
from typing import cast

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.distributions import ways_to_tier
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.rolls import Grade, aside
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending, Wound
from deathsdoor.core.text import capital, one_of, sentence, slug
from deathsdoor.games.common.clock import remember_visit
from deathsdoor.games.common.conditions import invite_epitaph, require_at_the_door
from deathsdoor.games.common.state import in_a_fight
from deathsdoor.games.common.wounds import inflict
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.moves import Clash, LetFly
from deathsdoor.games.stonetop.gm.threats import stub_threat
from deathsdoor.games.stonetop.inserts.base import take_insert
from deathsdoor.games.stonetop.invoking import can_pay, held_move, invoke, pay_cost
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.prompts import suggest
from deathsdoor.games.stonetop.rolls import TIER_NAMES, TIERS, dice_for, helpers, prepare, roll_check, stat_named
from deathsdoor.games.stonetop.state import Character, Help, InsertKind, Mark, StonetopState, Tier
from deathsdoor.games.stonetop.state.questions import DoorAided
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, Check, Trait, traits_of
from deathsdoor.games.stonetop.traits.dispatch import in_force


def in_its_place(who: Character) -> Trait | None:
    """The trait whose own move this character makes at 0 HP. An insert's comes before any other."""
    for trait in reversed(traits_of(who)):
        if trait.door_title(who):
            return trait
    return None


def door_stats(who: Character) -> list[str]:
    """A follower has no stats to add."""
    return ["nothing", *(trait.door_stat for trait in traits_of(who) if trait.door_stat and who.leader is None)]


def ways_with_moves(who: Character) -> Iterator[tuple[Trait, Offer]]:
    """The moves that they could invoke at Death's Door, on the roll or in its place, each with its button."""
    for trait in () if in_its_place(who) else traits_of(who):
        ready = trait.id not in who.used_tonight and can_pay(who, trait.cost)
        if ready and (trait.skips_door or trait.goes_with(moves.Door)):
            label = f"{trait.title}: a strong hit, no roll" if trait.skips_door else f"Roll with {trait.title}"
            yield trait, offer(trait.cost.added_to(label), moves.Door(who.name, use=trait.id))


def skip_the_roll(play: Play, who: Character, trait: Trait) -> Tier:
    """A move takes a strong hit in place of the roll, as Never Gonna Keep Me Down does once a night."""
    if not trait.skips_door:
        raise Refused(f"{trait.title} can't be used in place of the roll.")
    if trait.id in who.used_tonight:
        raise Refused(f"{who.name} has used {trait.title} tonight, and must roll.", moves.Door(who.name))
    if trait.skips_door == "once a night":
        play.update(who, used_tonight=(*who.used_tonight, trait.id))
    play.say(f"{trait.title}: {who.name} takes a strong hit at the Door, with no roll.")
    pay_cost(play, who, trait.cost, trait.title)
    return "strong"


@rule(moves.Door)
def door(play: Play, move: moves.Door) -> None:
    """The dying roll +nothing, unless a move takes the roll's place (Harm and Healing: Death's Door).

    Strong: up with 1 HP, and a mark. Weak: out, at 0 HP. Miss: doomed, with a fate to choose.
    """
    who = play.find(move.name)
    require_at_the_door(who, play.book.before_door(who))
    if who.struck:  # once a fall is rolled for, it is too late to react to its blow
        who = play.update(who, struck=None)
    if other := in_its_place(who):
        if move.use:
            raise Refused(f"{who.name} faces {other.door_title(who)}, where moves that name the Door don't work.")
        other.roll_instead(play, who, move)
    else:
        deaths_door(play, who, move)


def deaths_door(play: Play, who: Character, move: moves.Door) -> None:
    aided = helpers(play, who)
    invoked = held_move(who, move.use) if move.use else None
    if invoked and "door" not in invoked.offered_on:
        tier = skip_the_roll(play, who, invoked)
    else:
        uses = invoke(play, who, [invoked.id], move) if invoked else frozenset()
        tier = roll_check(play, who, Check(DEATHS_DOOR, door_stat(play, who, move), uses=uses), move)
    who = play.now(who)
    if tier == "strong":
        _marked(play, who)
    elif tier == "weak":
        _sent_back(play, who)
    else:
        _doomed(play, who)
    in_force(play.campaign, who).tell(Trait.on_door, play, tier)
    for help, helper in aided:
        if helper.in_play:
            _expose(play, helper, help, who, tier)


def door_stat(play: Play, who: Character, move: moves.Door) -> str:
    """The stat asked for, or else whichever misses less, and nothing on a tie."""
    allowed = door_stats(who)
    if move.stat in allowed:
        return move.stat
    if move.stat:
        return one_of(stat_named(move.stat, "nothing"), allowed, f"a stat that {who.name} may roll at the Door")
    if len(allowed) == 1:
        return allowed[0]
    best = min(allowed, key=lambda stat: _misses(play, who, Check(DEATHS_DOOR, stat), move))
    if best == "nothing":
        play.say(f"{who.name} rolls +nothing, since no stat would miss less often.")
    else:
        play.say(f"{who.name} rolls +{best.upper()}, which misses less often than +nothing.")
    return best


def _misses(play: Play, who: Character, check: Check, move: moves.Door) -> float:
    prepare(play, who, check)
    if move.ignore:
        swaying = {edge.id for edge in check.edges}
        move = replace(move, ignore=tuple(id for id in move.ignore if slug(id) in swaying))
    throw, _ = dice_for(check, move)
    _, misses = ways_to_tier(throw, Grade(TIERS, sum(bonus for bonus, _ in check.bonuses))).get("miss", (0, 0))
    return misses / int(throw.sides**throw.count)  # equal fractions divide to the same float, so ties are exact


def _marked(play: Play, who: Character) -> None:
    play.become(who, "up", hp=1)
    play.say(f"{who.name} turns from the Door, up with 1 HP. Death has left a trace on {who.voice.them}.")
    remember_visit(play, who, f"{who.name} stood at Death's Door, and came back marked.")
    play.ask(who, Pending(TheMark.id, suggestions=suggest(play, "marks")))


def _sent_back(play: Play, who: Character) -> None:
    play.become(who, "out", hp=0)
    play.say(f"The Lady sends {who.name} back: alive at 0 HP, and out of the action.")
    remember_visit(play, who, f"{who.name} stood at Death's Door, and the Lady sent {who.voice.them} back.")


def _doomed(play: Play, who: Character) -> None:
    remember_visit(play, who, f"{who.name} stood at Death's Door, and it opened.")
    if not in_force(play.campaign, who).first(Trait.try_doom, play):
        play.become(who, "doomed", hp=0)
        play.say(f"The Door opens for {who.name}. {who.they_are} doomed.")
        play.ask(who, Pending(Fate.id))


def _expose(play: Play, helper: Character, help: Help, who: Character, tier: Tier) -> None:
    play.ask(helper, Pending(Exposure.id, DoorAided(who.id, tier), gm=True, text=help.how))


def leave_mark(play: Play, who: Character, text: str) -> None:
    """A mark is a thread, and the stub of an affliction."""
    who = play.now(who)
    play.update(who, marks=(*who.marks, Mark(text, id=play.id_among(who.worded))))
    play.say(sentence(f"The Door has marked {who.name}: {text}"))
    stub_threat(play, capital(text), "affliction", who)


class TheMark(Question):
    """After a strong hit, the player names the trace that death left.

    It is a thread and an affliction (Harm and Healing: Death's Door).
    """

    id = "mark"
    in_words = True
    text_label = "The mark, bodily or uncanny"
    asks = "What trace has death left on {who}?"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        leave_mark(play, who, answer.text)


class Fate(Question):
    """After a miss: one last move, or becoming a Revenant, a Ghost or a Thrall (Harm and Healing: Death's Door)."""

    id = "fate"
    holds_while = ("doomed",)
    listed = (
        Option("last-move", "One last move", "Accept death. One final deed counts as a 12+, but can't save you."),
        Option("revenant", "Revenant", "Refuse the Door and stay in your corpse, held by a Terrible Purpose."),
        Option("ghost", "Ghost", "Refuse the Door and linger without a body, for a Terrible Purpose."),
        Option("thrall", "Thrall", "Beg a Thing Below to save you, and serve it after. You must know its name."),
    )
    asks = "The Door stands open. What is {who}'s fate?"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "last-move":
            play.say(f"{who.name} accepts death, and has one last move to make.")
            play.ask(who, Pending(LastMove.id, suggestions=suggest(play, "last_moves")))
        else:
            take_insert(play, who, cast(InsertKind, answer.pick))
            remember_visit(play, who, f"{who.name} refused Death's Door, and came back a {answer.pick.title()}.")


class LastMove(Question):
    """One final deed counts as a 12+, and can't save them. Then they are dead (Harm and Healing: Death's Door)."""

    id = "last-move"
    holds_while = ("doomed",)
    in_words = True
    text_label = "The final deed"
    asks = "What is {who}'s last move? It counts as a 12+."

    @override
    def otherwise(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Offer]:
        """An attack as the last move deals its damage."""
        if not in_a_fight(campaign):
            return ()
        return offer("One last Clash", Clash(who.name, "")), offer("One last shot", LetFly(who.name, ""))

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        go_through(play, who, answer.text)


def go_through(play: Play, who: Character, deed: str) -> None:
    """They have made their last move, and are dead."""
    play.become(who, "dead", hp=0)
    play.say(sentence(f"{who.name}'s last move, as a 12+: {deed}"))
    play.say(f"{who.name} goes through the Last Door.")
    remember_visit(play, who, sentence(f"{who.name} went through the Last Door, after one last move: {deed}"))
    invite_epitaph(play, who)


class Exposure(Question):
    """After an aided Door, the GM says what befalls each helper: nothing, some story, a wound or a mark (Harm and
    Healing: Death's Door).
    """

    id = "exposure"
    text_label = "What befalls the helper?"
    listed = (
        Option("none", "Nothing", "The Lady lets it pass."),
        Option("story", "Story", "Something happens, with no lasting harm.", "required"),
        Option("wound", "A wound", "They take a problematic wound.", "required"),
        Option("mark", "A mark", "The Door marks them too.", "required"),
    )

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        aided = pending.about_as(DoorAided)
        helped = campaign.by_id(aided.helped)
        name = helped.name if helped else aided.name or "another"
        return (
            f"What does {who.name} risk by helping {name} at the Door? Weigh the way they helped{aside(pending.text)}, "
            f"this table's Lady{aside(helped.lady if helped else '')} "
            f"and the roll{aside(TIER_NAMES.get(aided.tier, ''))}."
        )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "mark":
            leave_mark(play, who, answer.text)
        elif answer.pick == "wound":
            inflict(play, who, Wound(answer.text))
        elif answer.pick == "story":
            play.say(sentence(f"{who.name} came close to the Door: {answer.text}"))
        else:
            play.say(f"{who.name} comes away from the Door untouched.")
