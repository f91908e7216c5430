"""An actor from the Foundry VTT system `stonetop-pwd`, which keeps most of a sheet in its flags."""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.state import Care, Condition, Requirement, Wound
from deathsdoor.core.text import fold, quoted, slug
from deathsdoor.games.stonetop.fights.weapons import DAMAGE_DICE
from deathsdoor.games.stonetop.importers import (
    arcana,
    fields,
    followers,
    foundry,
    front_page,
    gear,
    inserts,
    moves,
    possessions,
)
from deathsdoor.games.stonetop.importers.arrival import Arrival, Member
from deathsdoor.games.stonetop.importers.followers import Numbers, Sheet
from deathsdoor.games.stonetop.recovery.requirements import spelled
from deathsdoor.games.stonetop.state import MOST_FAVOR, PLAYBOOKS, Pool
from deathsdoor.games.stonetop.traits import READINESS, TRAITS
from deathsdoor.reading.foreign import Part

_FLAGS = ("flags.stonetop-pwd", "flags.stonetop_pwd", "flags.stonetop")
"""The system's id, and its two earlier ones."""
_CONDITIONS: dict[str, Condition] = {"dying": "dying", "fate-pending": "doomed", "out-of-action": "out", "dead": "dead"}
_PASSING = {
    "battleJoy": "that they are in their Battle Joy",
    "holyLight": "that their holy light is burning",
    "blessedMarks": "whom they have marked, as with Barkskin",
    "campHunger": "their hunger from earlier camps",
}
"""Flags for states that bear on harm, and are only named."""


def read(actor: Part) -> Arrival:
    who, flags, playbook = foundry.sheet(actor), actor.at(*_FLAGS), actor.at("system.playbook")
    who.playbook = fields.playbook(who, playbook.at("slug" if playbook.at("slug").text() else "name"))
    who.has_recovered = flags.at("recover.spent").ticked()
    if (door := flags.at("deathsDoor")).text():
        who.condition = fields.one_meaning(door, _CONDITIONS)
    taken = _take_moves(who, actor, flags)
    look = [line.text() for _, line in sorted(flags.at("appearance.selected").entries().items())]
    front_page.take_lines(who, flags.at("instinct.selected").text(), look, flags.at("origin.selected").text())
    _take_possessions(who, flags.at("possessions"))
    _take_pools(who, flags, taken)
    _take_wounds(who, actor.at("system.attributes.wounds"))
    carried = _take_gear(who, actor, flags)
    if who.armor is None or (not who.armor and _saves_no_totals(actor)):
        _work_out_armor(who, actor, flags, carried)
    if who.playbook and _saves_no_totals(actor):
        _work_out_hp_and_damage(who, who.playbook, actor, flags)
    _take_insert(who, flags)
    _take_followers(who, flags)
    who.left_out += [state for flag, state in _PASSING.items() if flags.at(flag).value]
    for kind in ("forward", "ongoing"):
        if bonus := foundry.value_of(actor.at(f"system.attributes.{kind}")).number():
            who.left_out.append(f"{bonus:+} {kind}")
    _take_arcana(who, flags.at("arcana"))
    fields.leave_written(
        who, "background's picks", flags.at("background.choices") if "initiate" not in who.moves else Part(None)
    )
    return who


def _take_moves(who: Arrival, actor: Part, flags: Part) -> list[str]:
    """A move that was granted by another is switched off with it. One that a player wrote is never the book's."""
    items = foundry.chosen_moves(actor)
    off = {item.at("_id").text() for item in items if item.at(*_FLAGS).at("learned").ticked() is False} - {""}
    taken = []
    for item in items:
        name, noted = item.at("name").text(), item.at(*_FLAGS)
        if noted.at("learned").ticked() is False or noted.at("grantedBy.instanceId").text() in off:
            continue
        if noted.at("custom").value:
            who.left_out.append(f"their own move {quoted(name)}")
        else:
            taken.append(name)
    invocations = [fields.spaced(id) for id in flags.at("invocations.selected").texts()]
    moves.take_moves(who, [*taken, *invocations], flags.at("background.selected").text())
    moves.take_boxes(who, "potential-for-greatness", _picks(flags, "Potential for Greatness"))
    return taken


def _picks(flags: Part, move: str) -> list[tuple[str, int | None]]:
    """Each box that is marked beside a move: its option's id, and the level at which it was marked."""
    marks = sorted(flags.at("moves.moveMarks").at(move).entries().items())
    boxes = ((id, box) for id, marked in marks if isinstance(marked.value, list) for box in marked.each())
    return [(id, box.at("level").number() if box.has("level") else None) for id, box in boxes]


def _take_possessions(who: Arrival, owned: Part) -> None:
    symbols = owned.at(f"subChoices.{possessions.SYMBOL}").texts()
    written = [each.at("label").text() for each in owned.at("custom").each()]
    possessions.take_possessions(who, [*map(fields.spaced, owned.at("selected").texts()), *symbols, *written])
    possessions.leave_uses(who, owned.at("uses").entries())


def _take_arcana(who: Arrival, flags: Part) -> None:
    """Its `unlock` flag counts the requirements that are met, and its `boxes` has every circle and box on a card."""
    boxes, met = flags.at("boxes").ticks(), flags.at("unlock").entries()
    for id in flags.at("owned").texts():
        if id in flags.at("leads").texts():
            who.left_out.append(f"the lead on the arcanum {quoted(fields.spaced(id))}")
        elif flags.has("identified") and id not in flags.at("identified").texts():
            who.left_out.append("an arcanum that isn't identified yet")
        else:
            ticked = [box.removeprefix(f"{id}:") for box in boxes if box.startswith(f"{id}:")]
            marks = sum(box.startswith("unlock:") for box in ticked)
            marks += sum(count.number() or 0 for need, count in met.items() if need.startswith(f"{id}:"))
            picks = any(box.startswith("back") for box in ticked)
            picks = picks or any(option.startswith(f"{id}:") for option in flags.at("backOptions").ticks())
            arcana.take_arcanum(who, id, marks, picks=picks)


def _take_pools(who: Arrival, flags: Part, taken: list[str]) -> None:
    moves.take_counts(who, flags.at("moves.backgroundChoices").entries(), taken)  # every move's ticks, despite the name
    fields.take_pool(who, READINESS, flags.at("readiness"))
    who.inspiration = fields.amount(who, flags.at("inspiration"), "Inspiration")
    most = fields.most_stock(who)
    spent = fields.amount(who, flags.at("possessions.uses.sacred-pouch"), "spent Stock", most)
    if spent is not None or "sacred-pouch" in who.possessions:
        who.pools.append(Pool("Stock", most - (spent or 0), most))  # a pouch that was never ticked is full


def _take_wounds(who: Arrival, listed: Part) -> None:
    wounds, marks = [], []
    for part in listed.each():
        wound, healed = foundry.wound(who, part.at("text"), part.at("status")), part.at("healed").ticked()
        if slug(part.at("origin").text()) != "deaths-door":
            wounds.append(_with_plan(who, replace(wound, state="healed") if healed else wound, part))
        elif healed:
            who.left_out.append(f"the healed mark {quoted(wound.text)}")
        else:
            marks.append(wound.text)
    who.wounds, who.marks = tuple(wounds), tuple(marks)


def _with_plan(who: Arrival, wound: Wound, part: Part) -> Wound:
    needs = tuple(
        Requirement(spelled(text), bool(need.at("done").ticked()))
        for need in part.at("planRequirements").each()
        if fold(text := need.at("text").text())
    )
    plan = Care(part.at("planNote").text(), needs)
    if plan == Care():
        return wound
    if wound.state != "permanent":
        who.left_out.append("the plan for a wound that isn't permanent")
        return wound
    return replace(wound, care=plan)


def _take_gear(who: Arrival, actor: Part, flags: Part) -> list[gear.Line]:
    """Gives back every line of their inventory."""
    checked, uses = flags.at("inventory.checked"), flags.at("inventory.resources")
    who.supplies = fields.supplies(
        who, ((uses.at(id), checked.at(id).ticked() is not False) for id in foundry.SUPPLIES)
    )
    who.provisions = fields.amount(who, uses.at("provisions"), "a count of provisions")
    written = {item.at("_id").text(): item for item in foundry.items(actor, "move")}
    counts, ammo = uses.entries(), flags.at("possessions.choiceUses").entries()
    carried = [
        gear.special_possession(id.partition(":")[2], ammo.get(id, Part(None)))
        for id in flags.at("possessions.choiceCarried").ticks()
    ]
    ticked = checked.ticks()
    carried += [
        gear.Line(fields.spaced(id), counts.get(id, Part(None)))
        for id in ticked
        if id not in written and id not in followers.BEASTS
    ]
    lines = list(carried)
    for id, item in written.items():
        if id not in ticked and not item.at("system.moveType").text().startswith("inventory"):
            continue
        if item.at("system.identifyState").text() == "unknown":  # its tags are still the GM's secret
            who.left_out.append(f"the unidentified {quoted(item.at('name').text())}")
        else:
            tags, ticks = item.at("system.note").text(), counts.get(id, Part(None))
            lines.append(foundry.written_line(item, tags, ticks, is_carried=id in ticked))
    picked = flags.at("possessions.subChoices.weapons-of-war").texts()
    lines += [gear.special_possession(id, Part(None))._replace(is_carried=False) for id in picked]
    gear.take_gear(who, lines)
    gear.take_undefined(who, flags.at("inventory.regularPool"), flags.at("inventory.smallPool"))
    armor = actor.at("system.attributes.armor")
    if armor.has("unpierceable") and (proof := armor.at("unpierceable").number()):
        who.left_out.append(f"that {proof} of their armor can't be pierced")
    return lines


def _saves_no_totals(actor: Part) -> bool:
    """Under its earlier ids, the system works out armor, max HP and damage for display, and leaves stale ones saved."""
    return actor.at(*_FLAGS).path != actor.at(_FLAGS[0]).path


def _own_moves_add(actor: Part, bonus: str) -> int:
    """What the moves that a player wrote add to a total."""
    noted = ((item, item.at(*_FLAGS)) for item in foundry.items(actor, "move"))
    own = (item for item, notes in noted if notes.at("custom").value and notes.at("learned").ticked() is not False)
    return sum(item.at(f"system.{bonus}").number() or 0 for item in own)


def _work_out_armor(who: Arrival, actor: Part, flags: Part, carried: list[gear.Line]) -> None:
    """An item that the table wrote states its armor: a `base`, of which the best counts, or a `modifier`."""
    ticked = flags.at("inventory.checked").ticks()
    written = [item for item in foundry.items(actor, "move") if item.at("_id").text() in ticked]
    names = {item.at("name").text() for item in written}
    base = max((item.at("system.armor.base").number() or 0 for item in written), default=0)
    added = sum(item.at("system.armor.modifier").number() or 0 for item in written)
    added += sum(TRAITS[id].armor for id in who.moves) + _own_moves_add(actor, "armorBonus")
    printed = [item for item in carried if item.text.partition(" (")[0] not in names]
    who.armor = max(gear.armor_from(printed, base) + added, 0)
    who.assumed.append(f"armor is {who.armor}, from what is carried")


def _work_out_hp_and_damage(who: Arrival, playbook: str, actor: Part, flags: Part) -> None:
    """What was set by hand stands. The saved max HP is stale if it is still the playbook's own."""
    attributes, greatness = actor.at("system.attributes"), flags.at("moves.moveMarks.Potential for Greatness")
    if not foundry.damage_set_by_hand(actor):
        who.damage = Attack(dice="d8" if greatness.at("damage").value else DAMAGE_DICE[playbook])
    if who.max_hp == PLAYBOOKS[playbook] and not attributes.at("hp.adjustment").number():
        who.max_hp = None
        who.extra_hp = (4 if greatness.at("hp").value else 0) + _own_moves_add(actor, "hpBonus")


def _take_insert(who: Arrival, flags: Part) -> None:
    insert, counts, texts = (
        flags.at("postDeathInsert"),
        flags.at("postDeathLore.counts"),
        flags.at("postDeathLore.texts"),
    )
    kind = inserts.death_insert(who, [insert.at("slug").text()])
    if not kind:
        who.insert = "none" if flags.has("postDeathInsert") else None
        return
    if who.condition == "doomed":  # taking the insert was the fate, though the flag can outlast it
        who.condition = None

    def ticked(section: str) -> list[str]:
        return [id.removeprefix(f"{section}:") for id in counts.ticks() if id.startswith(f"{section}:")]

    purposes = ticked("terrible-purpose")
    choices = inserts.Choices(
        instinct=flags.at("postDeathInstinct.selected").text(),
        purposes=purposes,
        purpose_for={id: texts.at(f"terrible-purpose:{id}").text() for id in purposes},
        impulses=ticked("impulse"),
        written_impulse=texts.at("impulse:custom-impulse").text(),
        master=texts.at("your-master:master-name").text(),
        marked=ticked("marks" if kind == "thrall" else "consequences"),
        crossed_off=insert.at("crossedOff").texts(),
        tether=insert.at("tether").text(),
        task=insert.at("task").text(),
    )
    inserts.take_insert(who, kind, choices)
    who.favor = fields.amount(who, counts.at("favor:favor-track"), "Favor", MOST_FAVOR)


def _take_followers(who: Arrival, flags: Part) -> None:
    if (companion := flags.at("animalCompanion")).at("type").text():
        kind, traits = companion.at("type").text(), companion.at("traits").texts()
        legend = [id for id, _ in _picks(flags, "Beast of Legend")]
        printed = followers.printed_companion(kind, [*traits, *["+4 HP, +1 armor"] * legend.count("tough")])
        animal = _follower(who, companion, companion.at("details"), printed)
        followers.companion(who, animal, kind, traits, legend)
        _take_extras(animal, companion.at("details"))
    if any(flags.at(f"crew.{field}").value for field in ("name", "tags", "instinct", "cost", "individuals")):
        _take_crew(who, flags)
    if flags.at("background.selected").text() == "initiate":
        for id in flags.at("background.choices").ticks():
            if id in followers.INITIATES:
                _listed_follower(who, flags, "initiates", "initiateDetails", id, followers.INITIATES[id])
    for id in flags.at("inventory.addedSpecial").texts():
        if id in followers.BEASTS:
            _listed_follower(who, flags, "beast", "beastDetails", id, followers.BEASTS[id])
    records = [
        part
        for _, part in sorted(flags.at("customFollowers").entries().items())
        if part.has("name") or part.has("hpMax")
    ]
    for record in records:
        if not record.at("brokenFree").value:
            _take_custom(who, record)


def _follower(
    leader: Arrival, record: Part, details: Part, printed: Numbers | None = None, initiate: str = ""
) -> Arrival:
    """`details` holds the numbers that were set by hand, which overrule the printed ones."""
    sheet = Sheet(
        name=record.at("name"),
        pronouns=record.at("pronoun"),
        hp=record.at("hpCurrent"),
        max_hp=details.at("hpMax"),
        armor=details.at("armor"),
        damage=details.at("damage"),
        loyalty=record.at("loyalty"),
        instinct=record.at("instinct"),
        cost=record.at("cost"),
    )
    who = followers.initiate(leader, sheet, initiate) if initiate else followers.follower(leader, sheet, printed)
    fields.take_pool(who, READINESS, record.at("readiness"))
    gear.add_gear(who, gear.written_lines(details.at("gear"), "label"))
    return who


def _take_extras(who: Arrival, details: Part) -> None:
    """What can be written on any follower's card."""
    moves = followers.lines_of(details.at("moves")) or who.nature.moves
    is_exceptional = who.nature.exceptional or bool(details.at("exceptional").ticked())
    followers.take_nature(who, who.nature.tags, moves, exceptional=is_exceptional)
    fields.leave_written(who, "notes", details.at("notes"))


def _listed_follower(leader: Arrival, flags: Part, prefix: str, details: str, id: str, printed: Numbers) -> None:
    """An initiate or a beast, whose counts are each in a flag of their own."""
    edited = flags.at(details).at(id)
    counts = {"hpCurrent": "Hp", "loyalty": "Loyalty", "readiness": "Readiness"}
    record = {field: flags.at(prefix + suffix).at(id).number() for field, suffix in counts.items()}
    names = {field: edited.at(field).text() for field in ("name", "pronoun", "instinct", "cost")}
    initiate = id if id in followers.INITIATES else ""
    _take_extras(_follower(leader, Part({**record, **names}, edited.path), edited, printed, initiate), edited)


def _take_crew(leader: Arrival, flags: Part) -> None:
    record = flags.at("crew")
    carried = gear.ticked_lines(record.at("gear"), Part(None))
    veteran, heroes = ([id for id, _ in _picks(flags, move)] for move in ("Veteran Crew", "Heroes to the Last"))
    printed = followers.crew_as_picked(leader, veteran, heroes)
    crew = _follower(leader, record, record.at("details"), printed._replace(armor=str(gear.armor_from(carried))))
    gear.take_gear(crew, [*carried, *gear.written_lines(record.at("details.gear"), "label")])
    followers.take_crew_tags(leader, crew, record.at("tags").texts(), heroes)
    _take_extras(crew, record.at("details"))
    hp = record.at("individualsHp")
    hp_by_place = dict(enumerate(hp.each())) if isinstance(hp.value, list) else {}
    members = [
        Member(person.at("name").text(), (hp_by_place.get(n, Part(None)) if hp_by_place else hp.at(str(n))).number())
        for n, person in enumerate(record.at("individuals").each())
    ]
    size = record.at("size").number()
    size = max(followers.CREW_SIZE if size is None else size, len(members))
    members += [Member(hp=each.number()) for each in record.at("memberHp").each()]
    if size:
        followers.take_members(crew, members[:size], size)
    else:
        leader.followers.remove(crew)
    if record.at("supplies").value:
        crew.left_out.append("their supplies")


def _take_custom(leader: Arrival, record: Part) -> None:
    who = _follower(leader, record, record)
    if record.at("dead").ticked():
        who.condition = "dead"
    if record.at("isGroup").ticked():
        dead = {place for place, fallen in enumerate(record.at("memberDead").each()) if fallen.ticked()}
        members = [Member(hp=hp.number(), dead=place in dead) for place, hp in enumerate(record.at("memberHp").each())]
        size, who.hp = max(record.at("size").number() or 0, 2), None
        followers.take_members(who, members[:size], size)
    followers.take_nature(who, record.at("tags").texts())
    _take_extras(who, record)
