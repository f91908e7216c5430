"""Make Camp: rest away from safety."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Edge, Pending
from deathsdoor.core.text import roll_call
from deathsdoor.games.common.wounds import wound_word
from deathsdoor.games.stonetop.harm.debilities import clear_picked, options_to_clear
from deathsdoor.games.stonetop.harm.hp import half_max, really_gained, regain_hp, regain_rolled, rests
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.recovery.meal import eat
from deathsdoor.games.stonetop.recovery.moves import Camp, Tend
from deathsdoor.games.stonetop.recovery.resting import gather, present
from deathsdoor.games.stonetop.recovery.tending import sleep_on_it
from deathsdoor.games.stonetop.road import deprivation
from deathsdoor.games.stonetop.rolls import hold
from deathsdoor.games.stonetop.scene import end_the_action
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.traits import Camping, Trait, move_named, traits_of
from deathsdoor.games.stonetop.traits.dispatch import in_force

BEDROLL = parse("d6")
CAMPS_REMEMBERED = 6


@rule(Camp)
def camp(play: Play, move: Camp) -> None:
    """Resting away from safety costs a meal, and ends the day (Harm and Healing: Make Camp).

    Whoever ate and slept gets a pick, 1d6 HP for a bedroll, and after a peaceful night advantage. Wounds are untouched.
    """
    end_the_action(play)
    campers = gather(play, move.names, "Make Camp")
    hungry, sleepless, own_die = (_among(play, campers, names) for names in (move.hungry, move.sleepless, move.own_die))
    night = Camping(
        campers=[who.id for who in campers],
        eaters=[who.id for who in campers if who not in hungry],
        sleepers=[who.id for who in campers if who not in sleepless],
        fire=not move.no_fire,
    )
    rested = [who for who in campers if who.id in night.rested]
    play.say(f"Making camp: {roll_call(who.name for who in campers)}.")
    for without, lack in ((hungry, "food"), (sleepless, "sleep")):
        if without:
            play.say(f"Without {lack}, and so without rest: {roll_call(who.name for who in without)}.")
    eat(play, night)
    for who in (who for who in rested if "bedroll" in who.gear and who.hp < who.max_hp):
        if who in own_die:
            play.ask(who, Pending(Bedroll.id))
        else:
            regain_rolled(play, who, BEDROLL, "bedroll")
    _invoke(play, move, campers, night)
    for who in campers:
        if who.id in night.sleepers:
            sleep_on_it(play, who)
    for who in rested:
        if not play.now(who).owes(Bedroll.id):
            _offer_pick(play, play.now(who))
        if move.peaceful:
            hold(play, who, Edge("peaceful", "a peaceful night", True))
    for who in campers:
        in_force(play.campaign, who).tell(Trait.on_camp, play, night)
        deprivation.note_camp(play, who, hungry=who in hungry, sleepless=who in sleepless)
    _morning_after(play, move, campers)


def _among(play: Play, campers: list[Character], names: Sequence[str]) -> list[Character]:
    named = play.find_all(names)
    for who in named:
        if who not in campers:
            raise Refused(f"{who.name} isn't in this camp, which is {roll_call(camper.name for camper in campers)}.")
    return named


def camp_moves(party: Sequence[Character]) -> list[tuple[Character, Trait]]:
    """The playbook moves that could be invoked at a camp, with who holds each."""
    return [(who, trait) for who in party for trait in traits_of(who) if trait.goes_with(Camp)]


def _invoke(play: Play, move: Camp, campers: list[Character], night: Camping) -> None:
    """Each move named is played once, by its holder with the best CHA. The rest are only offered."""
    held = camp_moves([*campers, *(who for who in present(play) if not rests(who))])
    used = list(dict.fromkeys(map(move_named, move.use)))
    for trait in used:
        holders = [who for who, other in held if other is trait]
        if not holders:
            raise Refused(f"Nobody in this camp can invoke {trait.title} here.")
        host = max(holders, key=lambda who: who.stats.cha)
        in_force(play.campaign, host, [trait.id]).tell(Trait.on_supper, play, night)
    for who, trait in held:
        if trait not in used:
            play.hint(f"{who.name} didn't invoke {trait.title}. Undo, and camp again, to use it.")


def _morning_after(play: Play, move: Camp, campers: list[Character]) -> None:
    earlier = play.campaign.recent_camps
    play.change(day=play.campaign.day + 1, recent_camps=(*earlier, move.peaceful)[-CAMPS_REMEMBERED:])
    if move.peaceful:
        play.hint(f"Peaceful nights should be rare. {peace_so_far(earlier)}", secret=True)
    wounded = [(who, w) for who in campers for w in play.now(who).wounds if w.state == "open" and not w.secret]
    play.hint(
        "Camp doesn't mend wounds: tending steadies them. At home and safe, Convalesce instead.",
        *(offer(f"Tend {who.name}: {wound.text}", Tend(who.name, wound_word(who, wound))) for who, wound in wounded),
        wounds=((who.id, wound.id) for who, wound in wounded),
    )


def peace_so_far(camps: Sequence[bool]) -> str:
    if not camps:
        return "There has been no camp before this."
    if len(camps) == 1:
        return "The last camp had one." if camps[0] else "The last camp had none."
    return f"Of the last {len(camps)} camps, {sum(camps) or 'none'} had one."


def _offer_pick(play: Play, who: Character) -> None:
    """Asks only when more than one option would help. If just one would, it is chosen for them."""
    options = _useful(play.campaign, who)
    if len(options) > 1:
        play.ask(who, Pending(CampPick.id))
    elif options:
        _take(play, who, options[0].id)


def _useful(campaign: StonetopState, who: Character) -> list[Option]:
    gain = really_gained(campaign, who, half_max(campaign, who), [])
    hp = Option("hp", "Regain HP", f"From {who.hp} to {min(who.hp + gain, who.max_hp)} HP.")
    return ([hp] if who.hp < who.max_hp else []) + options_to_clear(who)


def _take(play: Play, who: Character, pick: str) -> None:
    if pick == "hp":
        regain_hp(play, who, half_max(play.campaign, who), "a night's rest: half max")
    else:
        clear_picked(play, who, pick)


class CampQuestion(Question):
    holds_while = NOT_DOOMED

    @override
    def fits(self, who: Character) -> bool:
        return rests(who)


class CampPick(CampQuestion):
    """Whoever ate and slept regains half their max HP, or clears a debility (Harm and Healing: Make Camp)."""

    id = "camp"
    asks = "What does the night's rest mend for {who}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return _useful(campaign, who)

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        _take(play, who, answer.pick)


class Bedroll(CampQuestion):
    """A bedroll adds 1d6 HP (Harm and Healing: Make Camp).

    A player may roll it later, so that the camp waits for nobody.
    """

    id = "bedroll"
    asks = "{who} has a bedroll die to roll."
    listed = (Option("roll", "Roll the bedroll die", "Regain 1d6 HP, before your pick for the night."),)

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        regain_rolled(play, who, BEDROLL, "bedroll")
        _offer_pick(play, play.now(who))
