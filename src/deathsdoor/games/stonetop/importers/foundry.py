"""What the two Stonetop systems for Foundry VTT have in common."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Wound, WoundState
from deathsdoor.core.text import fold, quoted
from deathsdoor.games.stonetop.importers import fields, front_page, gear
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.state import DEBILITIES
from deathsdoor.reading.attack_text import read_attack
from deathsdoor.reading.foreign import Part

SUPPLIES = ("supplies", "more-supplies", "even-more-supplies")
_WOUND_STATES: dict[str, WoundState] = {
    "problematic": "open",
    "active": "open",
    "stabilized": "stabilized",
    "permanent": "permanent",
}
_NOT_CHOSEN = ("basic", "special", "follower", "expedition", "homefront", "post-death", "insert", "arcan", "inventory")
"""How the kinds of move item begin that aren't a player's picks: everyone's moves, an insert's, and gear."""


def require_character(actor: Part) -> None:
    system = actor.at("system")
    if (kind := actor.at("type").text()) != "character":
        raise Refused(f"That Foundry VTT file is of type {quoted(kind)}. Export a player's character instead.")
    if system.at("attributes.hp").value is None or not all(system.at("stats").has(s) for s in ("str", "con")):
        raise Refused("That Foundry VTT character has no Stonetop stats and HP: it seems to be from another game.")


def sheet(actor: Part) -> Arrival:
    attributes = actor.at("system.attributes")
    who = Arrival(actor.at("name").text())
    who.hp = fields.amount(who, attributes.at("hp.value"), "HP")
    who.max_hp = fields.amount(who, attributes.at("hp.max"), "a max HP") or None
    who.armor = fields.amount(who, value_of(attributes.at("armor", "armour")), "armor")
    who.stats = fields.scores(actor.at(f"system.stats.{stat}.value") for stat in STATS)
    who.debilities = fields.debilities(attributes.at(f"debilities.options.{each}.value") for each in DEBILITIES)
    fields.take_pool(who, "XP", value_of(attributes.at("xp")))
    front_page.take_level(who, value_of(attributes.at("level")))
    if die := damage_set_by_hand(actor) or value_of(attributes.at("damage")).text():
        try:
            who.damage = read_attack(die)
        except Refused:
            who.left_out.append(f"the damage die {quoted(die)}, which can't be read")
    return who


def damage_set_by_hand(actor: Part) -> str:
    damage = actor.at("system.attributes.damage")
    return damage.at("override").text() if damage.has("override") else ""


def value_of(part: Part) -> Part:
    """A field that is bare in one system or version, and under `value` in another."""
    return part.at("value") if isinstance(part.value, dict) else part


def items(actor: Part, *kinds: str) -> list[Part]:
    wanted = set(map(fields.key, kinds))
    return [item for item in actor.at("items").each() if fields.key(str(item.at("type").value)) in wanted]


def chosen_moves(actor: Part) -> list[Part]:
    """The move items that a player could have picked, whether or not they did."""
    kinds = ((item, item.at("system.categoryKey", "system.moveType").text()) for item in items(actor, "move"))
    return [item for item, kind in kinds if not kind.startswith(_NOT_CHOSEN)]


def written_line(item: Part, tags: str, ticks: Part, *, is_carried: bool) -> gear.Line:
    """An item of gear that isn't on the printed inventory."""
    weight = item.at("system.weight").number()
    load = 0 if item.at("system.inventoryColumn").text() == "small" else 1 if weight is None else weight
    return gear.Line(gear.with_tags(item.at("name").text(), tags), ticks, load, is_carried)


def wound(who: Arrival, text: Part, state: Part) -> Wound:
    words = text.text()
    if not fold(words):
        words = "an unnamed wound"
        who.assumed.append(f"a blank wound is {quoted(words)}")
    return Wound(words, state=fields.one_meaning(state, _WOUND_STATES) if state.text() else "open")
