"""Days on the road, and how long the food will last."""

from typing import NamedTuple

from deathsdoor.core.dice import Dice, Highest, Ones
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import counted
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.harm.hp import rests
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.recovery import meal
from deathsdoor.games.stonetop.recovery.moves import Camp
from deathsdoor.games.stonetop.road import deprivation
from deathsdoor.games.stonetop.road.forage import gather_on_the_way
from deathsdoor.games.stonetop.road.moves import Forage, Travel
from deathsdoor.games.stonetop.scene import end_the_action
from deathsdoor.games.stonetop.state import Character, StonetopState


def _travellers(campaign: StonetopState) -> list[Character]:
    return [who for who in campaign.characters if who.in_play and not who.away]


def _eaters(campaign: StonetopState) -> list[Character]:
    return list(filter(rests, _travellers(campaign)))


class Larder(NamedTuple):
    """The days for which the food lasts, on the worst dice and on the best. None is for ever."""

    least: int | None
    most: int | None

    @override
    def __str__(self) -> str:
        if self.least is None:
            return "food for any journey"
        if self.most is None:
            return f"food for {counted(self.least, 'day')}, or more with luck"
        if self.least == self.most:
            return f"food for {counted(self.least, 'day')}"
        return f"food for {self.least} to {counted(self.most, 'day')}"


def larder(play: Play, move: Travel) -> Larder:
    """Plays one day of a journey on the worst dice and on the best, to see how fast each empties the packs."""
    food = meal.food_of(*_eaters(play.campaign))

    def days(gathering: Dice, hunger: Dice) -> int | None:
        day = meal.trial(play, gathering)
        _gather(day, move)
        found = meal.food_of(*_eaters(day.campaign)) - food
        lost = _bill(meal.trial(day, hunger), move).total - found
        return food // lost if lost > 0 else None

    return Larder(days(Ones(), Highest()), days(Highest(), Ones()))


def food_left(play: Play) -> str:
    """How long the packs would feed those present on the road, with a fire. Blank if nobody eats."""
    return str(larder(play, Travel(1))) if _eaters(play.campaign) else ""


def _gather(play: Play, move: Travel) -> None:
    for who in _travellers(play.campaign):
        if who.condition == "up":
            gather_on_the_way(play, who, lean=move.winter)


def _bill(play: Play, move: Travel) -> meal.Bill:
    eaters = _eaters(play.campaign)
    return meal.bill_for(play, eaters, not move.no_fire and meal.has_mess_kit(eaters))


@rule(Travel)
def travel(play: Play, move: Travel) -> None:
    """When days pass with no camp played, each costs a camp's meal, and none heals (Expeditions: Make Camp).

    Each day rolls On the Hoof and Ravenous, and then eats. A journey that no dice could feed is refused. One that the
    dice leave short stops on that day, for a camp, so that no refusal hands back the dice (rulings).
    """
    for who in _travellers(play.campaign):
        if who.condition in ("dying", "doomed"):
            way = moves.Door(who.name) if who.condition == "dying" else None
            raise Refused(f"{who.name} is {who.condition}, and that must be settled before days pass.", way)
    end_the_action(play)
    food = larder(play, move)
    if food.most is not None and food.most < move.days:
        raise _short(play, move, food)
    if food.least is None or food.least >= move.days:
        play.say(f"{counted(move.days, 'day')} on the road.")
    else:
        play.say(f"Setting out for {counted(move.days, 'day')} on the road.")
    if food.least != food.most:
        play.say(f"As the dice fall, there is {food}.", kind="cost")
    days = _days_fed(play, move)
    play.change(day=play.campaign.day + days)
    if days < move.days:
        play.say(f"Food runs short after {counted(days, 'day')}, and the journey stops. It is day {play.campaign.day}.")
        play.hint("Forage, restock, or Make Camp and name who goes hungry.", offer("Make Camp", Camp()))
    else:
        left = food_left(play)
        play.say(f"It is day {play.campaign.day}" + (f", and there is {left}." if left else "."))


def _days_fed(play: Play, move: Travel) -> int:
    """Gathers and eats, day after day, until the journey or the food is at an end."""
    before, days = _eaters(play.campaign), 0
    paid = {who.id: (0, 0) for who in before}
    while days < move.days:
        _gather(play, move)
        bill, eaters = _bill(play, move), _eaters(play.campaign)
        if bill.total > meal.food_of(*eaters):
            break
        if not days:
            meal.tell_mouths(play, bill, eaters)
        shares = meal.split(bill, eaters)
        for who in eaters:
            provisions, supplies = meal.pay(play, who, shares[who.id])
            paid[who.id] = paid[who.id][0] + provisions, paid[who.id][1] + supplies
        days += 1
    meal.tell_paid(play, before, paid)
    for who in before if days else ():
        deprivation.end(play, who)
    return days


def _short(play: Play, move: Travel, food: Larder) -> Refused:
    days = food.least or food.most
    way = Travel(days, move.no_fire, move.winter) if days else Forage(_eaters(play.campaign)[0].name, move.winter)
    return Refused(f"There is {food}, not {move.days}. Forage, restock, or Make Camp and name who goes hungry.", way)
