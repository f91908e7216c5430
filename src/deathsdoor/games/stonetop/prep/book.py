"""Book II's hazards, poisons and diseases: their names and numbers, in words of our own. NOTICE.md has the credit."""

from functools import cache

from msgspec.structs import replace

from deathsdoor.core.attack import Riders
from deathsdoor.core.hazards import Hazard
from deathsdoor.games.stonetop.state import DEBILITIES, Effects
from deathsdoor.games.stonetop.state.afflictions import Affliction, Step
from deathsdoor.reading.attack_text import read_attack

_HAZARDS = {
    "Barrow Builders": {"Banefire": "d8 (ignores armor)"},
    "Crinwin": {"Wasp swarm": "d4 (ignores armor)"},
    "Ferrier's Fen": {"Snaplily": "d4 (hand, grabby)", "Snaplilies, fallen among": "d8 (grabby, messy, advantage)"},
    "The Flats": {
        "Prairie fire, its heat": "d4 (fire)",
        "Prairie fire, lingering": "d6 (messy, fire)",
        "Prairie fire, at its height": "d10 (messy, fire, ignores armor)",
    },
    "Fomoraij": {"Dream-lily": "d4 (ignores armor)"},
    "Forge Lords": {
        "Forge heat": "d4 (fire)",
        "Forge smoke and fire": "d6 (fire, ignores armor)",
        "Forge flames, a burst": "d8 (messy, fire, ignores armor)",
        "Forge flames, engulfing": "d10 (messy, fire, ignores armor)",
    },
    "The Great Wood": {"Gylglyd vines": "d6 (hand, grabby)"},
    "Huffel Peaks": {
        "Superheated air": "d4",
        "Volcanic vapors": "d4 (poison, ignores armor)",
        "Searing stones": "d6",
        "Steam vent": "d8",
        "Scalding mud": "d8 (ignores armor)",
        "Lava flow": "d10+2 (grabby, messy, fire, 3 piercing)",
        "Earthquake": "d8 (forceful)",
    },
    "Marshedge": {
        "House fire, its heat": "d4 (fire)",
        "House fire, a collapse": "d8 (forceful, ignores armor)",
        "House fire, engulfing": "d10 (messy, fire, ignores armor)",
    },
    "Primordial Powers": {
        "Primordial flame": "d12 (hand, messy, fire, ignores armor, advantage)",
        "Primordial flame, its heat": "d10 (reach, area, fire)",
    },
    "Rime Lords": {"Liquid air": "d8 (messy, cold, ignores armor)"},
    "The Ruined Tower": {
        "Vitrified remains": "d6 (messy, 1 piercing)",
        "Vitrified horrors, brushed past": "d4 (messy, 1 piercing)",
        "Vitrified horrors, squeezed through": "d8 (messy, 1 piercing)",
        "Aetherium discharge": "d8 (forceful)",
        "Burst steam pipe": "d8 (area)",
    },
    "The Steplands": {
        "Mudslide": "d6+2 (area, forceful, grabby, ignores armor)",
        "Rockslide, one stone": "d6",
        "Rockslide": "d8+2 (area, forceful)",
        "Bat swarm": "d6 (area)",
    },
    "Three Coven Lake": {"Whirlpool": "d10+2 (ignores armor, advantage)"},
    "Tor the Rain-Maker": {
        "Hail, pelting": "d4",
        "Hail, smashing": "d6",
        "Lightning, nearby": "d10+2 (reach, area, forceful, loud, lightning, ignores armor)",
    },
    "Vor Svetelik": {
        "Cracked portal, crossed": "d10 (messy, ignores armor)",
        "Cracked portal, shattering": "d10 (reach, area, messy, forceful, ignores armor)",
        "Podburst, shrapnel": "d10 (messy, 1 piercing)",
        "Podburst, blast": "d4+2 (forceful, loud)",
        "Podburst, thorns": "d6 (grabby)",
        "Podburst, spores": "d4",
        "Deathgrip vines": "d6 (messy, grabby, ignores armor)",
        "Deathgrip vines, torn out": "d8 (messy, ignores armor)",
        "Blade wasp swarm": "d6 (messy, ignores armor)",
    },
    "The Whitefang Mountains": {"Avalanche": "d8+2 (forceful, ignores armor)", "Frostbite": "d6 (cold, ignores armor)"},
}
"""Each hazard's damage, by its chapter. Tags for fire, cold, lightning and poison are ours, and say who is proof."""
_RIDERS = {
    "Wasp swarm": Riders(climbs_to=10, defy=True),
    "Blade wasp swarm": Riders(climbs_to=12, defy=True),
    "Deathgrip vines": Riders(climbs_to=12),
    "Podburst, spores": Riders(debilities=1),
    "Whirlpool": Riders(debilities=1),
    "Avalanche": Riders(may_bring=("Hypothermia",)),
}
_NOTES = {
    "Wasp swarm": "To flee, +CON. A 10+ costs one of its damage, a debility or new danger, and a 7-9 two.",
    "Blade wasp swarm": "To flee, +CON. A 10+ costs one of its damage, a debility, gear or new danger, and a 7-9 two.",
    "Deathgrip vines": "To get free, +STR or +DEX. This is what a miss costs.",
    "Dream-lily": "They sleep, and roll +WIS: a debility on a 7-9, and two on a miss, with no waking alone.",
    "Whirlpool": "Then +CON: 9 or less loses d4 large and d4 small items, and a miss is also Death's Door.",
    "Rockslide": "Anyone buried is at Death's Door.",
    "Lightning, nearby": "A direct hit is Death's Door.",
    "Steam vent": "It may be forceful.",
    "Aetherium discharge": "It may be loud.",
    "Frostbite": "As it worsens, it is messy.",
}

_STAYS = Effects(never_clears=DEBILITIES)

AFFLICTIONS = (
    Affliction(
        "Cwisarff venom",
        (
            Step("Searing pain spreads from the bite", debility="any", effects=Effects(no_healing=True)),
            Step("The flesh swells, tight and dark", damage="d4"),
            Step("Sweat, cramps and a swimming head", debility="any", damage="d6"),
            Step("The venom is at the heart", damage="d10"),
        ),
        kind="venom",
        pace="scene",
        repeats=True,
        treatment="an antivenom, or drawing the poison out",
        chapter="Book II: The Great Wood",
    ),
    Affliction(
        "Totnatter venom",
        (
            Step("A trembling that won't stop", debility="weakened"),
            Step("Fancies crowd out what is real", debility="dazed"),
            Step("Each breath is a fight", debility="miserable"),
            Step("The heart falters", door=True),
        ),
        kind="venom",
        pace="scene",
        treatment="an antivenom, or drawing the poison out",
        chapter="Book II: The Dread River",
    ),
    Affliction(
        "Nailadd venom",
        (Step("Numbness creeps from the bite"), Step("No limb will answer")),
        kind="venom",
        treatment="time, somewhere safe; it doesn't kill",
        chapter="Book II: The Great Wood",
    ),
    Affliction(
        "Soothsayer's poison",
        (Step("Spirits come into view, and can be spoken to"), Step("The visions drain away", debility="dazed")),
        kind="venom",
        pace="scene",
        treatment="waiting it out",
        chapter="Book II: Ferrier's Fen",
    ),
    Affliction(
        "Wounded soul",
        (Step("A hollow opens within, and their instinct is now Hunger", max_hp_lost=4),),
        until="healed",
        treatment="whatever can mend a soul",
        doom="a wraith",
        chapter="Book II: Death and the Undying",
    ),
    Affliction(
        "Fen sickness",
        (
            Step("Something foul has got in"),
            Step("Aches and a low fever", debility="miserable"),
            Step("The fever climbs", debility="any"),
            Step("Sleep won't come"),
        ),
        kind="infection",
        pace="camp",
        treatment="rest, herbs, and clean food, water and air",
        chapter="Book II: Ferrier's Fen",
    ),
    Affliction(
        "Fomoraij infection",
        (Step("Something alien has got in"), Step("Another will begins to speak inside")),
        kind="infection",
        chapter="Book II: Fomoraij",
    ),
    Affliction(
        "Radiation sickness",
        (
            Step("Prickling skin, and a turning stomach"),
            Step("A malaise that rest won't shift", debility="any", effects=_STAYS),
        ),
        pace="days",
        days=3,
        repeats=True,
        chapter="Book II: Tempest Lords",
    ),
    Affliction(
        "Hypothermia",
        (
            Step("The cold gets into the bones"),
            Step("Strength and wits run down", debility="any"),
            Step("Fingers and toes go white", damage="d6"),
            Step("Lying down in the snow seems wise"),
        ),
        pace="scene",
        treatment="warmth and shelter",
        chapter="Book II: The Whitefang Mountains",
    ),
    Affliction(
        "Altitude sickness",
        (
            Step("No breath is deep enough"),
            Step("A pounding head, and legs of lead", debility="any"),
            Step("Not one more step can be taken"),
            Step("The lungs are flooding", door=True),
        ),
        pace="camp",
        treatment="a slower climb, or drakewort tea",
        chapter="Book II: The Whitefang Mountains",
    ),
    Affliction(
        "Elksheart spores",
        (Step("Something sweet catches in the throat"), Step("No limb will answer")),
        kind="venom",
        pace="scene",
        treatment="being carried to clean air",
        chapter="Book II: Useful or Valuable Flora",
    ),
    Affliction(
        "Wasting curse",
        (Step("The face grows hollow"), Step("Another week has eaten its share", debility="any", effects=_STAYS)),
        pace="days",
        days=7,
        repeats=True,
        treatment="returning, destroying or passing on the cursed thing",
        chapter="Book II: The Dread River",
    ),
    Affliction(
        "Gwyllgi's death curse",
        (
            Step("Death will come by the full moon, and they know it"),
            Step("Small things keep going wrong"),
            Step("Dread makes any bargain look good"),
            Step("The moon is nearly full, and luck runs out", door=True),
        ),
        pace="days",
        days=7,
        chapter="Book II: Death and the Undying",
    ),
)
"""The book gives no pace or treatment for most, and no dice for a cwisarff's later steps. Those are rulings."""


@cache
def hazards() -> tuple[Hazard, ...]:
    return tuple(
        Hazard(name, replace(read_attack(line), carries=_RIDERS.get(name)), _NOTES.get(name, ""), f"Book II: {chapter}")
        for chapter, found in _HAZARDS.items()
        for name, line in found.items()
    )
