"""Playing an `Upshot`: what comes at once of an own move, or an arcanum's.

It acts through other commands and leaves its questions to `own_moves/choices.py`, since those rules can invoke a move
themselves.
"""

from msgspec.structs import replace

from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.references import ref
from deathsdoor.core.rolls import aside, roll_amount
from deathsdoor.core.state import NOT_DOOMED, Pending, Wound
from deathsdoor.core.text import capital, counted, fold, sentence, slug
from deathsdoor.games.common.state import names_taken
from deathsdoor.games.common.wounds import change_wound, fresh_wounds, tell_of
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.arcana.cards import arcana, holding
from deathsdoor.games.stonetop.arcana.moves import Arcanum, MarkArcanum
from deathsdoor.games.stonetop.fights.weapons import mark_ammo, weapon_named
from deathsdoor.games.stonetop.followers.moves import Follower
from deathsdoor.games.stonetop.harm import hp
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.harm.moves import Debility, Hold, State
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import ALL_BUT_ONE, DEBILITIES, Called, Character, Unfolding, Upshot
from deathsdoor.games.stonetop.traits.values import so_many
from deathsdoor.reading.attack_text import read_attack

DEBILITY, PICKS, TARGET, PATIENT, CLEARING = "debility", "own-picks", "own-target", "own-patient", "own-clearing"
"""The kinds of question that an upshot can leave."""


def bring_about(play: Play, who: Character, what: Unfolding) -> None:
    upshot, title = what.upshot, what.title
    if upshot.told:
        play.say(sentence(capital(upshot.told)))
    if upshot.throws:
        total, rolled = roll_amount(play, parse(upshot.throws), title)
        play.say(f"{title}: {total}{aside(rolled)}.")
    upshot = _fill_pool(play, who, upshot, title)
    if upshot.provisions:
        uses = _rolled(play, upshot.provisions, title)
        now = play.update(who, provisions=play.now(who).provisions + uses)
        play.say(f"{who.name} gains {counted(uses, 'use')} of provisions, making {now.provisions}.")
    if upshot.begins and slug(title) not in play.now(who).states:
        play.update(who, states=(*play.now(who).states, slug(title)))
        play.say(f"{who.name}'s {title} is on.")
    if upshot.stops and slug(title) in play.now(who).states:
        play.book.apply(play, State(ref(who), slug(title), off=True))
    if upshot.ammo:
        mark_ammo(play, who, weapon_named(who, upshot.ammo))
    for called in upshot.calls:
        _call(play, who, called)
    _harm(play, who, upshot, title)
    if upshot.for_anyone:
        boon = Upshot(heals=upshot.heals, clears=upshot.clears, next_roll=upshot.next_roll)
        play.ask(who, Pending(PATIENT, replace(what, upshot=boon)))
    else:
        benefit(play, who, what)
    if upshot.deals:
        play.ask(who, Pending(TARGET, replace(what, upshot=Upshot(deals=upshot.deals))))
    _mark_the_arcanum(play, who, upshot, what.arcanum)
    if upshot.picks or upshot.gm_picks:
        left = Upshot(options=upshot.options, gm_picks=upshot.gm_picks if upshot.picks else 0)
        count = upshot.picks or upshot.gm_picks
        play.ask(who, Pending(PICKS, replace(what, upshot=left), pick=count, gm=not upshot.picks))


def _mark_the_arcanum(play: Play, who: Character, upshot: Upshot, id: str) -> None:
    """An arcanum that was given up while a choice waited takes no marks."""
    if not (held := holding(play.now(who), id)):
        return
    if upshot.erases:
        unlocked = None if arcana()[id].major else False
        play.book.apply(play, Arcanum(ref(who), id, max(held.marks - upshot.erases, 0), unlocked))
    for kind in upshot.arcanum:
        play.book.apply(play, MarkArcanum(ref(who), id, kind == "consequence", kind == "mystery"))


def _rolled(play: Play, dice: str, title: str) -> int:
    return roll_amount(play, parse(dice), title).total


def _fill_pool(play: Play, who: Character, upshot: Upshot, title: str) -> Upshot:
    """Returns the upshot, with its damage multiplied if that empties the pool."""
    name = upshot.pool
    if upshot.holds:
        amount = pools.hold(play, who, name, _rolled(play, upshot.holds, title))
        play.say(f"{who.name} holds {so_many(amount, name)}.")
    limit = upshot.only_under
    if limit and pools.held(play.now(who), name) >= (who.scores[limit] if limit in who.scores else int(limit)):
        play.say(f"{who.name} has no room for more {name}.")
    elif upshot.gains:
        held = pools.gain(play, who, name, _rolled(play, upshot.gains, title))
        verb, told = ("gains", upshot.gains) if held is None else ("holds", held)
        play.say(f"{who.name} {verb} {so_many(told, name)}.")
    if not upshot.empties:
        return upshot
    if count := pools.held(play.now(who), name):
        pools.pay(play, who, name, count)
    else:
        play.say(f"{who.name} holds no {name}.")
    return replace(upshot, suffers=_times(upshot.suffers, count), deals=_times(upshot.deals, count))


def _times(line: str, count: int) -> str:
    if not (line and count):
        return ""
    attack = read_attack(line)
    dice = parse(attack.dice)
    terms = tuple(replace(term, count=term.count * count) for term in dice.terms)
    return str(replace(attack, dice=str(Notation(terms, dice.constant * count))))


def mark_any_debility(play: Play, who: Character, why: str, count: int = 1) -> None:
    """They pick which, unless it comes to all that they have left."""
    left = [each for each in DEBILITIES if each not in play.now(who).debilities]
    if not play.now(who).owes(DEBILITY) and 0 < len(left) <= count:
        for debility in left:
            play.book.apply(play, Debility(ref(who), debility))
        count -= len(left)
    play.ask(who, *[Pending(DEBILITY, text=why)] * count)


def _harm(play: Play, who: Character, upshot: Upshot, title: str) -> None:
    for debility in upshot.marks:
        play.book.apply(play, Debility(ref(who), debility))
    if upshot.debilities:
        mark_any_debility(play, who, title, upshot.debilities)
    if upshot.max_hp:
        sign, dice = (-1, upshot.max_hp[1:].replace("-", "+")) if upshot.max_hp[0] == "-" else (1, upshot.max_hp)
        change_max_hp(play, who, sign * _rolled(play, dice, f"the change to {who.name}'s max HP"))
    if upshot.loses:
        all_but_one = Notation(constant=max(play.now(who).hp - 1, 0))
        hp.pay_hp(play, who, all_but_one if upshot.loses == ALL_BUT_ONE else parse(upshot.loses), title)
    if upshot.suffers:
        play.book.apply(play, moves.Damage(ref(who), upshot.suffers, source=title))


def benefit(play: Play, who: Character, what: Unfolding) -> None:
    """The part of an upshot that could go to another: healing, clearing, and an edge on the next roll."""
    upshot, who = what.upshot, play.now(who)
    if upshot.next_roll:
        play.book.apply(play, Hold(ref(who), dis=upshot.next_roll == "disadvantage", why=what.title))
    if upshot.heals and not (who.condition in NOT_DOOMED and hp.rests(who)):
        play.say(f"{who.name} is past healing{aside(what.title)}.")
    elif upshot.heals in ("half", "all"):
        hp.regain_hp(play, who, hp.half_max(play.campaign, who) if upshot.heals == "half" else who.max_hp, what.title)
    elif upshot.heals:
        hp.regain_rolled(play, who, parse(upshot.heals), what.title)
    if upshot.clears in ("a debility", "a wound", "a permanent injury"):
        play.ask(who, Pending(CLEARING, replace(what, upshot=Upshot(clears=upshot.clears))))
    elif upshot.clears:
        for debility in who.debilities:
            play.book.apply(play, Debility(ref(who), debility, clear=True))
        for wound in fresh_wounds(who) if upshot.clears == "everything" else ():
            heal_outright(play, who, wound)


def heal_outright(play: Play, who: Character, wound: Wound) -> None:
    change_wound(play, who, wound, state="healed", care=None)
    tell_of(play, who, wound, f"{who.name}'s wound “{wound.text}” has healed.")


def _call(play: Play, who: Character, called: Called) -> None:
    """One that is with them already isn't called twice. One that has died is followed by another."""
    theirs = [each for each in play.party if each.leader == who.id and each.in_play]
    if here := next((each for each in theirs if fold(each.acting_name).startswith(fold(called.name))), None):
        for each in (each for each in theirs if each.acting_name == here.acting_name):
            play.update(each, away=False)
        play.say(f"{here.acts('is')} with {who.name}.")
        return
    taken = names_taken(play.campaign)
    names = (called.name, *(f"{called.name} no. {number}" for number in range(2, len(taken) + 3)))
    name = next(name for name in names if fold(name) not in taken)
    play.book.apply(
        play,
        moves.Add(
            name,
            max_hp=called.hp,
            armor=called.armor,
            damage=called.damage or None,
            count=called.count,
            loyalty=called.loyalty,
            instinct=called.instinct or None,
            follower_of=ref(who),
        ),
    )
    for each in (each for each in play.party if fold(each.acting_name) == fold(name)):
        play.update(each, own_moves=called.moves)
    if called.tags:
        play.book.apply(play, Follower(name, ", ".join(called.tags), cost=called.cost))
