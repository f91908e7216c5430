"""The sacred pouch, and paying from it. Source: the Blessed's playbook."""

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, Offer, offer
from deathsdoor.core.text import fold
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.harm.moves import Pool
from deathsdoor.games.stonetop.invoking import can_pay
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.trait import Button, of_playbook

STOCK = Cost("Stock")


BLOOD = Cost(hp="2d4")


def _widen_pouch(play: Play, who: Character, trait: Trait) -> None:
    pouch = pools.pool_of(who, STOCK.pool)
    if not (pouch and pouch.most):
        raise Refused(f"{who.name}'s sheet has no max Stock to raise.", Pool(who.name, STOCK.pool, max=5))
    pools.keep(play, who, replace(pouch, most=pouch.most + 2))
    play.say(f"{who.name}'s pouch now holds up to {pouch.most + 2} Stock.")


VESSEL, BIG_MAGIC = of_playbook(
    "blessed",
    Trait(
        "Vessel",
        "Lose 2d4 HP in place of spending 1 Stock.",
        when="offered",
        offered_on=("barkskin", "charm", "danus-grasp", "recover", "suck-the-poison-out"),
        cost=BLOOD,
        pays_for=STOCK.pool,
        button=Button("Pay for 1 Stock", cost=BLOOD),
    ),
    Trait(
        "Big Magic",
        "Each time that you take this move, your pouch holds 2 more Stock.",
        button=Button(
            "Raise max Stock by 2",
            _widen_pouch,
            shown=lambda who: any(fold(pool.name) == "stock" and pool.most for pool in who.pools),
        ),
    ),
)


def for_stock(who: Character, label: str, move: Move, amount: int = 1) -> list[Offer]:
    """A button for a move that takes Stock, if they can pay. A Vessel who is 1 short pays that in HP."""
    cost = STOCK._replace(amount=amount)
    if can_pay(who, cost):
        return [offer(cost.added_to(label), move)]
    rest = Cost(STOCK.pool if amount > 1 else "", amount - 1, VESSEL.cost.hp)
    if VESSEL.id in who.moves and can_pay(who, rest):
        return [offer(rest.added_to(label), replace(move, use=(VESSEL.id,)))]
    return []
