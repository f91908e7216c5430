"""Stonetop's rulebook: the list of its modules of rules, questions and traits."""

from deathsdoor.core.rulebook import Rulebook
from deathsdoor.games.common.prep import PREP_RULES
from deathsdoor.games.common.rulebook import SHARED_RULES
from deathsdoor.games.common.state import FOE_STATS
from deathsdoor.games.stonetop.play import HALF_HP
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.traits import TRAITS, Trait
from deathsdoor.games.stonetop.traits.held import playbook_moves

MODULES = """
    characters.adding characters.correcting characters.fill_in
    rolls boost pools invoking
    levels.end_of_session levels.level_up levels.taking
    harm.damage harm.hp harm.debilities
    fights.foes fights.dealing fights.clash fights.answer fights.let_fly fights.defend fights.reactions
    own_moves.writing own_moves.results own_moves.choices arcana.holding arcana.reading
    harm.afflictions harm.riders prep.writing prep.builder
    door.roll door.lady door.followers
    recovery.recover recovery.helping recovery.tending recovery.camp recovery.meal recovery.convalesce recovery.supplies
    gear.outfit gear.belongings gear.possessions
    followers.describing followers.enlisting
    road.travel road.forage
    gm.clock gm.pressing gm.threats
    inserts.base inserts.undead inserts.revenant inserts.ghost inserts.bodysnatcher inserts.poltergeist
    inserts.thrall inserts.thrall_favor inserts.thrall_marks inserts.thrall_powers
    making.make making.basic making.struggle making.advantage
    playbooks.buttons playbooks.growth playbooks.shared
    playbooks.blessed.playbook
    playbooks.blessed.barkskin
    playbooks.blessed.charms
    playbooks.blessed.danus_grasp
    playbooks.blessed.healers_arts
    playbooks.blessed.stock
    playbooks.blessed.suck_the_poison_out
    playbooks.fox.playbook
    playbooks.fox.ambush
    playbooks.fox.swordplay
    playbooks.heavy.playbook
    playbooks.heavy.battle_joy
    playbooks.heavy.grudges
    playbooks.heavy.guardian
    playbooks.heavy.hard_to_kill
    playbooks.heavy.unstoppable
    playbooks.judge.playbook
    playbooks.judge.break_bread
    playbooks.judge.ramparts
    playbooks.judge.smiting
    playbooks.lightbearer.playbook
    playbooks.lightbearer.bath_of_healing_light
    playbooks.lightbearer.home_fires
    playbooks.lightbearer.invocations
    playbooks.lightbearer.invoke
    playbooks.lightbearer.light
    playbooks.marshal.playbook
    playbooks.marshal.crew
    playbooks.marshal.inspiration
    playbooks.marshal.tactics
    playbooks.marshal.we_happy_few
    playbooks.ranger.playbook
    playbooks.ranger.call_the_shot
    playbooks.ranger.hunting
    playbooks.ranger.on_the_hoof
    playbooks.seeker.playbook
    playbooks.seeker.wits
    playbooks.would_be_hero.playbook
    playbooks.would_be_hero.big_damn_hero
    playbooks.would_be_hero.destined
    playbooks.would_be_hero.impetuous_youth
    playbooks.would_be_hero.knocked_down
    playbooks.would_be_hero.never_gonna_keep_me_down
"""
BOOK = Rulebook[StonetopState, Character](
    "stonetop",
    "Stonetop",
    [*SHARED_RULES, *PREP_RULES, *(f"{__package__}.{name}" for name in MODULES.split())],
    [HALF_HP, FOE_STATS],
)
TRAITS.update(BOOK.declared(Trait))
PLAYBOOK_MOVES = playbook_moves()
