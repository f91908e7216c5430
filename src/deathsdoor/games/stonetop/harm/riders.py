"""What comes with a blow beyond its damage (Dangers: Hazards, and Book II's creatures)."""

from msgspec.structs import replace

from deathsdoor.core.attack import Riders
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending, Wound
from deathsdoor.core.text import one_of, series
from deathsdoor.games.common import moves
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.wounds import wound_word
from deathsdoor.games.stonetop.harm.afflictions import affliction_called, inflict_debility, take_hold
from deathsdoor.games.stonetop.harm.debilities import clear_debilities
from deathsdoor.games.stonetop.harm.hp import is_able
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prep.moves import Afflict, Waive
from deathsdoor.games.stonetop.state import Character, Struck
from deathsdoor.games.stonetop.state.blows import Brought
from deathsdoor.games.stonetop.state.questions import Pressed

WAIVED = {"debility": "the debility", "danger": "Defy Danger", "fall": "what follows the fall"}
"""What the GM can strike off, apart from a wound. The first two are kinds of choice."""


def with_affliction(play: Play, blow: Blow) -> Blow:
    """A blow of the GM's whose wound has an affliction's name, as in `plus Mill rot`, carries that (ruling)."""
    affliction = affliction_called(play.campaign, blow.wound) if blow.wound else None
    if not (affliction and play.by_gm):
        return blow
    return blow._replace(wound="", carries=replace(blow.carries or Riders(), affliction=affliction.name))


def climbed(who: Character, blow: Blow) -> Blow:
    """A climbing die is one size bigger for each time that it has hurt them in this scene (Book II: Wasps)."""
    if not (blow.carries and blow.carries.climbs_to and blow.dice.terms):
        return blow
    first, *rest = blow.dice.terms
    sides = max(min(first.sides + 2 * dict(who.climbs).get(blow.source, 0), blow.carries.climbs_to), first.sides)
    return blow._replace(dice=replace(blow.dice, terms=(replace(first, sides=sides), *rest)))


def note_the_blow(play: Play, was: Character, blow: Blow, amount: int) -> None:
    """Remembers what a blow means for later: a bigger die next time, or something that follows a fall."""
    if not (blow.carries and amount):
        return
    if blow.carries.climbs_to:
        times = dict(was.climbs)
        times[blow.source] = min(times.get(blow.source, 0) + 1, blow.carries.climbs_to // 2)
        play.update(was, climbs=tuple(times.items()))
    if blow.carries.after_fall and was.hp and play.now(was).condition == "dying" and not play.skips_aftermath:
        play.update(was, after_fall=blow.carries.after_fall)


def bring(play: Play, who: Character, blow: Blow, amount: int) -> Brought | None:
    """All that a blow carries comes with it if it cost HP, and the GM is offered each to strike off."""
    was, riders = play.now(who), blow.carries
    if not (riders and amount and was.condition != "doomed"):
        return None
    affliction = affliction_called(play.campaign, riders.affliction)
    wound = take_hold(play, was, affliction) if affliction else None
    for _ in range(riders.debilities):
        inflict_debility(play, was, blow.source or "the blow")
    if riders.defy and is_able(play.now(was)) and not was.owes("danger"):
        play.say(f"{was.name} must Defy Danger to do anything but bear it.")
        play.ask(was, Pending("danger", Pressed("")))
    now = play.now(was)
    asked = [each for each in now.pending if each not in was.pending and each.kind in WAIVED]
    _offer_to_strike_off(play, now, wound, [*(each.kind for each in asked), *(["fall"] if now.after_fall else [])])
    if riders.may_bring:
        ways = (offer(name, Afflict(now.name, name)) for name in riders.may_bring)
        play.hint(f"That could afflict {now.name} with {series(riders.may_bring, 'or')}.", *ways, secret=True)
    return Brought(
        wound=wound.id if wound else 0,
        choices=tuple(each.serial for each in asked if each.kind == "danger"),
        picks=tuple(each.serial for each in asked if each.kind == "debility"),
        marked=tuple(each for each in now.debilities if each not in was.debilities),
        had=now.debilities,
    )


def _offer_to_strike_off(play: Play, who: Character, wound: Wound | None, waiting: list[str]) -> None:
    ways = [offer(f"Strike off {WAIVED[what]}", Waive(who.name, what)) for what in dict.fromkeys(waiting)]
    if wound:
        ways.insert(0, offer(f"Strike off {wound.text}", moves.Amend(who.name, wound_word(who, wound), remove=True)))
    if ways:
        play.hint(f"What came with the blow on {who.name} can be struck off.", *ways, secret=True)


def take_back(play: Play, who: Character, struck: Struck) -> None:
    """What a blow brought goes when a reaction leaves it costing nothing, even a debility that is picked already."""
    if not (brought := struck.brought):
        return
    who = play.now(who)
    waiting = [each for each in who.pending if each.serial in (*brought.choices, *brought.picks)]
    answered = len(set(brought.picks) - {each.serial for each in waiting})
    picked = [each for each in who.debilities if each not in brought.had][:answered]
    for pending in waiting:
        play.dismiss(who, pending)
    clear_debilities(play, who, *(each for each in who.debilities if each in (*brought.marked, *picked)))
    play.update(who, wounds=tuple(wound for wound in who.wounds if wound.id != brought.wound))
    play.say(f"Nothing else comes of that blow for {who.name}.")


@rule(Waive)
def waive(play: Play, move: Waive) -> None:
    """The GM strikes off a debility or a Defy Danger that is still to be answered, or what follows a fall (ruling)."""
    who, what = play.find(move.name), one_of(move.what, WAIVED, "something to strike off")
    if what == "fall" and who.after_fall:
        play.update(who, after_fall="")
        play.say(f"Nothing more will follow from {who.name}'s fall.", secret=True)
    elif waiting := who.waiting(what):
        play.dismiss(who, waiting[-1])
        play.say(f"{who.name} is spared {WAIVED[what]}.")
    else:
        raise Refused(f"It is too late to strike off {WAIVED[what]}: nothing of the kind waits on {who.name}.")
