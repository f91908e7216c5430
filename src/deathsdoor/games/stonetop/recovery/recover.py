"""Recover: supplies are traded for HP, once per hurt."""

from collections.abc import Iterator

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import BLANK
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common.wounds import known_wounds
from deathsdoor.games.stonetop.harm.hp import bar_to_healing, regain_hp, require_able, require_living, require_stable
from deathsdoor.games.stonetop.invoking import counts_now, invoke, pay_cost
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prompts import suggest
from deathsdoor.games.stonetop.recovery.moves import AskForHelp, AskToTend, Recover
from deathsdoor.games.stonetop.recovery.supplies import can_give, require_supplies, spend_supplies
from deathsdoor.games.stonetop.recovery.tending import mend
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Cost, Trait, traits_of

STOCK_HP = 5
"""What a carer's Stock adds to a Recover. It also stabilizes open wounds (the Blessed: Healer's Arts)."""


def require_can_recover(who: Character, for_a_wound: bool = False) -> None:
    require_stable(who, "Recover")
    require_living(who, "Recover")
    if who.has_recovered:
        raise Refused(f"{who.name} has Recovered, and can't again until damage costs {who.voice.them} HP.")
    for trait in traits_of(who):
        if counts_now(who, trait) and any(effects.no_recover for effects in trait.effects):
            raise Refused(f"{who.name} can't Recover, for {trait.title}.")
    if not for_a_wound and (cause := bar_to_healing(who)):
        way = AskToTend(who.name, cause, BLANK) if any(wound.text == cause for wound in who.wounds) else None
        raise Refused(f"{who.name} can't regain HP, because of {cause}. That must be treated first.", way)
    if not for_a_wound and who.hp == who.max_hp:
        raise Refused(f"{who.name} is at full HP, and has nothing to Recover.")


def _would_gain(who: Character) -> bool:
    """Naming a group means those of it who can Recover."""
    return who.is_stable and who.hp < who.max_hp and not who.has_recovered


def arts_of(carer: Character) -> list[Trait]:
    return [trait for trait in traits_of(carer) if trait.cares_with]


def carers(play: Play) -> list[Character]:
    """Those who are here and fit to care, and whose care would add to a Recover."""
    return [who for who in play.party if can_give(who) and arts_of(who)]


def _able(play: Play) -> list[Character]:
    """Those who could be named as the carer. Anyone fit will do for someone who is out."""
    if any(who.condition == "out" for who in play.party):
        return [who for who in play.party if can_give(who)]
    return carers(play)


def can_recover(who: Character, for_a_wound: bool = False) -> bool:
    try:
        require_can_recover(who, for_a_wound)
    except Refused:
        return False
    return True


def has_open_wound(who: Character) -> bool:
    """Of those that the players know of."""
    return any(wound.state == "open" and not wound.secret for wound in who.wounds)


def _is_their_own_act(play: Play, move: Recover) -> bool:
    """A player may see to someone else's Recover only by paying for it, or as its carer."""
    return bool(move.paid_by or move.carer) or all(map(play.runs, play.find_all(move.names)))


def _payer(play: Play, who: Character, carer: Character | None, move: Recover) -> Character:
    """A player spends nobody else's supplies unasked, unless that one is out, and so can't be asked."""
    if move.paid_by:
        return play.find(move.paid_by)
    own_pack = play.runs(who) or (who.condition == "out" and who.supplies)
    return carer if carer and not own_pack else who


def _require_a_helper(play: Play, who: Character, move: Recover) -> None:
    """For one who is out, it is the act of the carer, of whoever pays, or of the player's own character."""
    helpers = (*(play.find(name) for name in (move.carer, move.paid_by) if name), play.by_id(play.player))
    if who.condition == "out" and not play.by_gm and not any(each and can_give(each) for each in helpers):
        message = f"{who.name} is out, and can't Recover alone. Someone must look after {who.voice.them}."
        own = (each for each in play.party if play.runs(each) and can_give(each))
        raise Refused(message, next((replace(move, carer=each.name) for each in own), AskForHelp(who.name)))


def needy(play: Play) -> Iterator[Character]:
    """Those for whom a Recover could do anything, given the best care at hand."""
    with_arts = bool(carers(play))
    return (who for who in play.party if can_recover(who, with_arts and has_open_wound(who)))


def _hurt(play: Play) -> list[Character]:
    """The needy, and those whom something keeps from healing, since the refusal names it and offers to tend it."""
    could = list(needy(play))
    return [who for who in play.party if who in could or (_would_gain(who) and bar_to_healing(who))]


def _stocked(play: Play) -> Iterator[Character]:
    return (who for who in play.party if who.supplies)


@rule(Recover, permits=_is_their_own_act, candidates={"names": _hurt, "paid_by": _stocked, "carer": _able})
def recover(play: Play, move: Recover) -> None:
    """Heals 4 + Prosperity for 1 use of supplies. They must be hurt anew to repeat it (Harm and Healing: Recover).

    Someone else must do it for one who is out. It is refused at full HP, unless Stock would stabilize a wound (ruling).
    """
    party = play.find_all(move.names, _would_gain)
    if not party:
        raise Refused("Say who Recovers.")
    carer = play.find(move.carer) if move.carer else None
    if carer:
        require_able(carer)
        if carer.away:
            raise Refused(f"{carer.name} is away, and can't look after anyone.")
    if move.stock and not (carer and arts_of(carer)):
        raise Refused("Only a carer with Healer's Arts can spend Stock on a Recover. Name one as the carer.")
    if move.use and not move.stock:
        raise Refused("That move pays for a carer's Stock, and none is being spent.", replace(move, stock=True))
    prosperity = play.campaign.village.in_effect
    for who in party:
        require_can_recover(who, move.stock and any(wound.state == "open" for wound in known_wounds(play, who)))
        _require_a_helper(play, who, move)
    payers = [_payer(play, who, carer, move) for who in party]
    for payer in payers:  # before anything is spent, so that a refusal tells of the packs as they are
        require_supplies(play, payer, payers.count(payer), move)
    for who, payer in zip(party, payers, strict=True):
        spend_supplies(play, payer, 1)
        amount, working = 4 + prosperity, [f"Recover: 4{prosperity:+} Prosperity"]
        if carer:
            if move.stock:
                pay_cost(play, carer, Cost("Stock"), who.name, invoke(play, carer, move.use, move))
                for wound in (wound for wound in who.wounds if wound.state == "open"):
                    mend(play, who, wound)
            for art in arts_of(carer):
                bonus = getattr(carer.stats, art.cares_with) + (STOCK_HP if move.stock else 0)
                amount, working = amount + bonus, [*working, f"{bonus:+} from {carer.name}'s {art.title}"]
        regain_hp(play, who, amount, *working)
        play.update(who, has_recovered=True)
    if not carer:
        _offer_carers(play)
    if len(party) > 1:
        for question in suggest(play, "recover", 1):
            play.hint("While they rest, ask: " + question.format(name=party[0].name, other=party[1].name), secret=True)


def _offer_carers(play: Play) -> None:
    for who in carers(play):
        for art in arts_of(who):
            play.hint(f"{who.name}'s {art.title} adds to a Recover that names {who.voice.them} as the carer.")
