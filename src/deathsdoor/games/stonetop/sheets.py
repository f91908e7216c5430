"""A Stonetop character as others read them: a sheet for programs, and cards for people."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from deathsdoor.core.cards import Card
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.state import Care, Wound
from deathsdoor.core.text import capital, counted, sentence, slug
from deathsdoor.games.common.notes import attack_note, care_note
from deathsdoor.games.common.wounds import wound_card
from deathsdoor.games.interface.game import AtTheDoor
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.arcana.cards import arcana
from deathsdoor.games.stonetop.arcana.reading import arcanum_note
from deathsdoor.games.stonetop.characters import fill_in
from deathsdoor.games.stonetop.door import lady
from deathsdoor.games.stonetop.door import roll as door
from deathsdoor.games.stonetop.fights.weapons import damage_of, weapons_of, wielded
from deathsdoor.games.stonetop.followers import describing
from deathsdoor.games.stonetop.gear import cards as gear_cards
from deathsdoor.games.stonetop.gear.load import load_of
from deathsdoor.games.stonetop.gm.threads import Thread
from deathsdoor.games.stonetop.harm import affliction_cards, afflictions
from deathsdoor.games.stonetop.harm.armor import standing_armor
from deathsdoor.games.stonetop.harm.debilities import effect_of
from deathsdoor.games.stonetop.harm.hp import fights_on, rests
from deathsdoor.games.stonetop.inserts.base import still_to_come, time_left
from deathsdoor.games.stonetop.inserts.undead import purpose_events
from deathsdoor.games.stonetop.playbooks.buttons import offers_of
from deathsdoor.games.stonetop.pools import pools_of
from deathsdoor.games.stonetop.prompts import reminders
from deathsdoor.games.stonetop.recovery import requirements
from deathsdoor.games.stonetop.recovery.moves import AskToTend, Plan, Tend
from deathsdoor.games.stonetop.recovery.tending import Hurt, care_of, is_secret, request_to_tend, ticks, word_of
from deathsdoor.games.stonetop.road import deprivation
from deathsdoor.games.stonetop.state import Character, Insert, StonetopState, Threat, playbook_title, plus_stat
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, moves_of, traits_of
from deathsdoor.sheets import InsertNote, NeedNote, StonetopSheet, ThreatNote


def sheet(campaign: StonetopState, who: Character, shared: dict[str, Any]) -> StonetopSheet:
    plain = ("debilities", "supplies", "provisions", "gear", "has_recovered", "lady", "door")
    shared["armor"] = standing_armor(campaign, replace(who, states=(), boons=()))
    return StonetopSheet(
        **shared,
        **{field: getattr(who, field) for field in (*plain, "circles", "inspiration", "loyalty", "fading")},
        **{field: getattr(who, field) for field in ("level", "instinct", "look", "origin")},
        stats=who.scores,
        playbook=who.playbook or None,
        tending={debility: care_note(care) for debility, care in who.tending},
        moves=moves_of(who),
        marks=tuple(mark.text for mark in who.marks),
        held=tuple(sorted({"advantage" if edge.good else "disadvantage" for edge in who.held})),
        aided_by=tuple(filter(None, (campaign.name_of(help.helper) for help in who.aid))),
        follower_of=campaign.name_of(who.leader) or None,
        insert=_insert_note(who.insert) if who.insert else None,
        pools={slug(pool.name): pool.count for pool in pools_of(who)},
        damage=damage_of(who).dice,
        weapons=tuple(attack_note(wielded(who, weapon)) for weapon in weapons_of(who)),
        ammo=dict(who.ammo),
        arcana=tuple(map(arcanum_note, who.arcana)),
        inventory=gear_cards.inventory_note(who),
        follower=describing.follower_note(who),
    )


def _insert_note(insert: Insert) -> InsertNote:
    thrall = insert.kind == "thrall"
    plain = ("kind", "instinct", "appetite", "tether", "tether_destroyed", "fury", "crossed_off", "favor", "tasks")
    return InsertNote(
        **{field: getattr(insert, field) for field in (*plain, "unmasked")},
        left=len(still_to_come(insert)),
        purpose="" if thrall else insert.drive,
        purpose_text="" if thrall else insert.bound_to,
        consequences=() if thrall else insert.marked,
        master=insert.bound_to if thrall else "",
        impulse=insert.drive if thrall else "",
        marks=insert.marked if thrall else (),
    )


def threat_note(campaign: StonetopState, threat: Threat) -> ThreatNote:
    plain = ("name", "type", "stub", "instinct", "description", "distance", "doom", "stakes")
    return ThreatNote(
        **{field: getattr(threat, field) for field in plain},
        about=campaign.name_of(threat.about) or None,
        portents=tuple(NeedNote(portent.text, portent.met) for portent in threat.portents),
    )


def summary(campaign: StonetopState, who: Character, members: Sequence[Character] = ()) -> list[str]:
    """Where they stand for the `members` of a group, the food is what all of those carry."""
    packs = members or [who]
    supplies, provisions = sum(each.supplies for each in packs), sum(each.provisions for each in packs)
    follows = f"Follower of {campaign.name_of(who.leader) or 'nobody'}"
    role = playbook_title(who.playbook) if who.leader is None else follows
    facts = [
        role,
        f"level {who.level}" if who.level > 1 else "",
        f"{standing_armor(campaign, who)} armor",
        counted(supplies, "supply", "supplies"),
        counted(provisions, "provision") if provisions else "",
        *([gear_cards.load_fact(who)] if load_of(who) else (gear.replace("-", " ") for gear in who.gear)),
    ]
    return [fact for fact in (*facts, "Recover spent" if who.has_recovered else "") if fact]


def cards(campaign: StonetopState, who: Character) -> Iterator[Card]:
    for debility in who.debilities:
        care = care_of(who, debility)
        effect = capital(effect_of(debility)) if who.leader is None else "Only a reminder, on a follower"
        yield Card(
            "debility",
            debility.capitalize(),
            f"{effect}. {_progress(care)}".strip(),
            _care_offers(who, debility),
            pressing=bool(care),
        )
    yield from (card_of_wound(who, wound) for wound in who.wounds if wound.state != "healed")
    if who.fading:
        text = f"Tending or Aid can save them. {_progress(care_of(who, 'fading'))}".strip()
        yield Card("debility", "Fading", text, _care_offers(who, "fading"), pressing=True)
    if who.deprivation:
        yield Card("note", capital(deprivation.told(who.deprivation)), "A fed and rested night ends it.")
    for mark in who.marks:
        yield Card("mark", capital(mark.text), "A mark of Death's Door.")
    for edge in who.held:
        yield Card("held", f"{'Advantage' if edge.good else 'Disadvantage'} next roll", sentence(f"From {edge.why}"))
    for help in who.aid:
        if helper := campaign.name_of(help.helper):
            gives = "A greater effect" if help.effect else "Advantage"
            yield Card(
                "held", f"Aid from {helper}", sentence(f"{gives} on the next roll{f': {help.how}' if help.how else ''}")
            )
    for trait in sorted(
        (each for each in traits_of(who) if each.sort != "affliction"), key=lambda trait: trait.sort != "insert"
    ):
        text = f"{trait.reminder} {trait.status(who)}".strip()
        if trait.sort == "insert" and who.insert:
            yield Card(
                "insert", f"{trait.title}, {time_left(who.insert)}", text, tuple(offers_of(who, trait)), pressing=True
            )
            yield from _drive(who, who.insert)
        elif trait.arcanum:
            yield Card("move", trait.title, text, tuple(offers_of(who, trait)), part_of=arcana()[trait.arcanum].title)
        else:
            yield Card("insert" if trait.inserts else "move", trait.title, text, tuple(offers_of(who, trait)))
    yield from describing.cards(who)
    yield from gear_cards.cards(campaign, who)
    yield from fill_in.cards(campaign, who)


def card_of_thread(thread: Thread) -> Card | None:
    who, wound = thread.who, thread.source
    return card_of_wound(who, wound) if isinstance(wound, Wound) and afflictions.course_of(who, wound) else None


def card_of_wound(who: Character, wound: Wound) -> Card:
    offers = _care_offers(who, wound) if wound.state == "open" else ()
    if wound.state == "permanent":
        plan = offer("Change the plan" if wound.care else "Make a Plan", Plan(who.name, word_of(who, wound), BLANK))
        offers = (*ticks(who, wound, wound.care or Care()), plan)
    progress = "The GM has been asked." if request_to_tend(who, wound) else _progress(wound.care)
    track = affliction_cards.track(who, wound, progress)
    card = wound_card(who, wound, affliction_cards.in_words(track) if track else progress, *offers)
    return card._replace(pressing=afflictions.is_running(who, wound), track=track)


def _drive(who: Character, insert: Insert) -> Iterator[Card]:
    instinct = f" Instinct: {insert.instinct}." if insert.instinct else ""
    if insert.kind != "thrall":
        text = sentence(capital(insert.bound_to or "not yet named")) + instinct
        if told := reminders("purposes").get(insert.drive):
            text += f" It mends you after a night {told['night']}, or a triumph: {told['triumph']}."
        yield Card("insert", f"Purpose: {insert.drive or 'unnamed'}", text, tuple(purpose_events(who)))
    elif insert.drive:
        text = reminders("impulses").get(insert.drive, "Your master's own wish.")
        yield Card("insert", f"Impulse: {insert.drive}", text + instinct)


def _progress(care: Care | None) -> str:
    if not care:
        return ""
    aim = sentence(capital(care.aim)) if care.aim else ""
    return (
        f"{aim} Needs {sentence(requirements.outstanding(care))}".strip()
        if care.needs
        else f"{aim} No steps are set yet.".strip()
    )


def _care_offers(who: Character, hurt: Hurt) -> tuple[Offer, ...]:
    if not rests(who):
        return ()
    if care := care_of(who, hurt):
        return tuple(ticks(who, hurt, care))
    ask = offer("Ask to tend", AskToTend(who.name, word_of(who, hurt), BLANK))
    may_ask = not (is_secret(hurt) or request_to_tend(who, hurt))
    return *([ask] if may_ask else []), offer("Tend", Tend(who.name, word_of(who, hurt)))


def at_the_door(campaign: StonetopState, who: Character) -> AtTheDoor:
    other = door.in_its_place(who)
    title = (other and other.door_title(who)) or DEATHS_DOOR
    stats = [] if other else door.door_stats(who)
    offers = [offer(f"Roll {title}" if other else f"Face {title}", moves.Door(who.name))]
    if len(stats) > 1:
        offers += [offer(f"Roll {plus_stat(stat)}", moves.Door(who.name, stat=stat)) for stat in stats]
    offers += [way for _, way in door.ways_with_moves(who)]
    sees_the_lady = not who.insert and who.leader is None
    notes = [Card("note", *seen) for seen in lady.as_last_seen(who) if sees_the_lady]
    notes += [
        Card("move", each.title, each.status(who)) for each in traits_of(who) if each.fights_on and fights_on(who)
    ]
    helpers = tuple(filter(None, (campaign.name_of(help.helper) for help in who.aid)))
    return AtTheDoor(title, tuple(offers), tuple(notes), helpers, sees_the_lady, fights_on(who))
