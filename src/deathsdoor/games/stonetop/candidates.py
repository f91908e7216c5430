"""What the fields of Stonetop's commands can name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import get_args

from deathsdoor.core.references import Candidate, candidates
from deathsdoor.core.text import capital
from deathsdoor.games.interface.candidates import labelled
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.arcana.cards import arcana
from deathsdoor.games.stonetop.characters.correcting import droppable
from deathsdoor.games.stonetop.characters.fields import GEAR
from deathsdoor.games.stonetop.characters.fill_in import steps_of
from deathsdoor.games.stonetop.fights.arms import ARMS
from deathsdoor.games.stonetop.fights.weapons import weapons_of
from deathsdoor.games.stonetop.gear import forms as gear_forms
from deathsdoor.games.stonetop.gear.items import POSSESSIONS
from deathsdoor.games.stonetop.gm import threads, threats
from deathsdoor.games.stonetop.harm.riders import WAIVED
from deathsdoor.games.stonetop.harm.struck import reactions_of
from deathsdoor.games.stonetop.inserts import base, ghost, revenant, undead
from deathsdoor.games.stonetop.levels.end_of_session import GROUPS_QUESTIONS
from deathsdoor.games.stonetop.making.offers import rollable
from deathsdoor.games.stonetop.own_moves.results import CLEARED, RESULTS_OF
from deathsdoor.games.stonetop.own_moves.writing import RAISED_TIERS, SHARES, SIDES, WHENS
from deathsdoor.games.stonetop.playbooks.buttons import is_used_alone
from deathsdoor.games.stonetop.playbooks.lightbearer.invoke import Invocation
from deathsdoor.games.stonetop.prompts import prompts
from deathsdoor.games.stonetop.recovery import requirements
from deathsdoor.games.stonetop.recovery.tending import tendable
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.rulebook import PLAYBOOK_MOVES
from deathsdoor.games.stonetop.state import DEBILITIES, PLAYBOOKS, Character, playbook_title
from deathsdoor.games.stonetop.state.afflictions import Cure, Pace
from deathsdoor.games.stonetop.traits import TRAITS, Reaction, Trait, traits_of

WORDS: Mapping[str, Sequence[str]] = {
    "stat": (*STATS, "nothing"),
    "playbook": tuple(PLAYBOOKS),
    "gear": GEAR,
    **gear_forms.WORDS,
    "move": tuple(PLAYBOOK_MOVES),
    "debility": DEBILITIES,
    "need": requirements.NAMED,
    "insert": (*base.KINDS, "none"),
    "event": undead.EVENTS,
    "appetite": revenant.APPETITES,
    "way": tuple(ghost.WAYS),
    "pool": tuple(pool.name for pool in pools.KNOWN.values()),
    "when": WHENS,
    "side": SIDES,
    "share": SHARES,
    "raised-tier": RAISED_TIERS,
    "result-of": tuple(RESULTS_OF),
    "cleared": CLEARED,
    "arm": tuple(ARMS),
    "threat-type": threats.TYPES,
    "pace": get_args(Pace),
    "cure": get_args(Cure),
    "rider": tuple(WAIVED),
    "distance": threats.DISTANCES,
    "epitaphs": prompts("epitaphs"),
    "aid": prompts("aid"),
    "session-question": tuple(GROUPS_QUESTIONS),
}
"""The ids that don't depend on the campaign, by the kind of field that holds them."""


def _title(id: str) -> str:
    return TRAITS[id].title if id in TRAITS else capital(id.replace("-", " "))


LABELS: Mapping[str, Callable[[str], str]] = {
    "stat": lambda stat: stat.upper() if stat in STATS else "Nothing",
    "playbook": playbook_title,
    "move": _title,
    "held": _title,
    "arcanum": lambda id: arcana()[id].title,
    "possession": lambda id: POSSESSIONS[id].title,
    "need": lambda need: capital(requirements.label_of(need)),
    "when": {
        "always": "Always",
        "offered": "When they choose",
        "state": "While it is switched on",
        "reaction": "After the dice are seen",
    }.__getitem__,
    "session-question": GROUPS_QUESTIONS.__getitem__,
    "pace": {"gm": "Only the GM", "scene": "Each scene", "camp": "Each camp", "days": "Days"}.__getitem__,
    "way": lambda way: capital(ghost.WAYS[way]),
}
"""How a page words an id, where spaces for its hyphens wouldn't do."""


def _by_title(things: Iterable[Trait | Reaction]) -> list[Candidate]:
    return [Candidate(each.id, each.title, each.id) for each in things]


def of_character(who: Character, of: str) -> list[Candidate] | None:
    """The things of one character's that a field could name; None if it isn't that kind of field."""
    cared_for = [wound for wound in who.wounds if wound.care and wound.care.needs]
    match of:
        case "hurt":
            named = [hurt for hurt in tendable(who) if isinstance(hurt, str)]
            return labelled(named) + candidates((w for w in who.wounds if w.state == "open"), who.wounds)
        case "cared-for":
            return labelled(dict(who.tending)) + candidates(cared_for, who.wounds)
        case "requirement":
            cares = (*dict(who.tending).values(), *(wound.care for wound in cared_for if wound.care))
            unmet = (need.text for care in cares for need in care.needs if not need.met)
            return labelled(dict.fromkeys(unmet), LABELS["need"])
        case "thread":
            return [thread.candidate for thread in threads.threads_of(who)]
        case "held":
            return labelled(droppable(who), _title)
        case "pool":
            return labelled(dict.fromkeys((*(pool.name for pool in pools.pools_of(who)), *WORDS["pool"])), str)
        case "weapon":
            return labelled(weapon.name for weapon in weapons_of(who))
        case "reaction":
            return _by_title(reactions_of(who).values())
        case "offered-move":
            return _by_title(each for each in traits_of(who) if set(each.offered_on) - {"boost", "camp", "debility"})
        case "state-move":
            return _by_title(each for each in traits_of(who) if each.when == "state")
        case "own-move":
            return labelled((own.title for own in who.own_moves), str)
        case "held-arcanum":
            return labelled((held.id for held in who.arcana), LABELS["arcanum"])
        case "arcanum-part":
            picked = {id for held in who.arcana for id in (*held.chosen, *held.consequences)}
            return _by_title(each for each in traits_of(who) if each.arcanum and each.id in picked)
        case "button-move":
            return _by_title(each for each in traits_of(who) if is_used_alone(each))
        case "rolled-move":
            return _by_title(rollable(who))
        case "spare-box":
            return _by_title(each for each in traits_of(who) if each.spare_box and each.id not in who.spare_boxes)
        case "invocation":
            return _by_title(each for each in traits_of(who) if isinstance(each, Invocation))
        case "step":
            return [Candidate(step.name, step.title, step.name) for step in steps_of(who)]
        case "task":
            return labelled(who.insert.tasks if who.insert else (), str)
    return None
