"""The sacred pouch, and paying from it. Source: the Blessed's playbook."""

from msgspec.structs import replace

from deathsdoor.core.move import Move, Offer, offer
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.invoking import can_pay
from deathsdoor.games.stonetop.playbooks.growth import grows
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Cost, Trait, traits_of
from deathsdoor.games.stonetop.traits.trait import Button
from deathsdoor.games.stonetop.traits.values import Growth

STOCK = Cost("Stock")


BLOOD = Cost(hp="2d4")


VESSEL = Trait(
    "Vessel",
    "Lose 2d4 HP in place of spending 1 Stock.",
    sort="background",
    playbook="blessed",
    grants=("danus-grasp",),
    when="offered",
    offered_on=("barkskin", "charm", "danus-grasp", "recover", "suck-the-poison-out", "use"),
    cost=BLOOD,
    pays_for=STOCK.pool,
    button=Button("Pay for 1 Stock", cost=BLOOD),
)
BIG_MAGIC = Trait(
    "Big Magic",
    "Each taking gives your pouch another remarkable trait, and room for 2 more Stock.",
    playbook="blessed",
    takes=2,
    button=grows("Raise max Stock by 2")._replace(shown=lambda who: pools.pool_of(who, STOCK.pool)),
    growths=(Growth("stock", "+2 max Stock", max_stock=2),),
)


def for_stock(who: Character, label: str, move: Move, amount: int = 1) -> list[Offer]:
    """A button for a move that takes Stock, if they can pay. Someone who is 1 short pays that in Boon or in HP."""
    cost = STOCK._replace(amount=amount)
    if can_pay(who, cost):
        return [offer(cost.added_to(label), move)]
    rest = Cost(STOCK.pool if amount > 1 else "", amount - 1)
    ways = (trait for trait in traits_of(who) if trait.pays_for == STOCK.pool and can_pay(who, trait.cost))
    return [
        offer(rest._replace(other=str(way.cost)).added_to(label), replace(move, use=(way.id,)))
        for way in ways
        if can_pay(who, rest)
    ]
