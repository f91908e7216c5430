"""An actor from the Foundry VTT system taylor-nightingale/stonetop, which keeps most of a sheet in its items."""

from deathsdoor.core.text import fold
from deathsdoor.games.stonetop.importers import fields, followers, foundry, gear, inserts, moves
from deathsdoor.games.stonetop.importers.arrival import Arrival, Member
from deathsdoor.games.stonetop.importers.followers import Sheet
from deathsdoor.reading.foreign import Part


def saved(actor: Part) -> bool:
    """Whether this system saved the actor."""
    system = actor.at("system")
    bare_armor = type(system.at("attributes.armor").value) in (int, float, str)
    return system.has("playbookSlug") or (bare_armor and not system.has("playbook"))


def read(actor: Part) -> Arrival:
    who, system = foundry.sheet(actor), actor.at("system")
    who.playbook = fields.playbook(who, system.at("playbookSlug"))
    who.wounds = tuple(foundry.wound(who, part.at("name"), part.at("state")) for part in system.at("wounds").each())
    held = {item.at("system.slug").text(): item.at("system.choiceValues") for item in foundry.items(actor, "insert")}
    _take_moves(who, actor, held.get("invocations", Part(None)))
    _take_gear(who, actor)
    _take_insert(who, held)
    for item in foundry.items(actor, "follower", "npc"):  # `npc` in older files
        if item.at("system.owned").ticked() is not False:
            _take_follower(who, item)
    fields.leave_arcana(who, (item.at("name").text() for item in foundry.items(actor, "arcanum")))
    return who


def _take_moves(who: Arrival, actor: Part, invocations: Part) -> None:
    """The file holds all of the playbook's moves, and marks those that were taken."""
    items = [item for item in foundry.chosen_moves(actor) if item.at("system.acquired").ticked() is not False]
    taken = [_move_name(item) for item in items]
    groups = [group for _, group in sorted(invocations.entries().items()) if isinstance(group.value, dict)]
    learned = [fields.spaced(id) for group in groups for id in group.ticks()]
    moves.take_moves(who, [*taken, *learned], actor.at("system.background.selected").text())
    moves.take_counts(who, actor.at("system.resources.counts.moves").entries(), taken)
    big_magic = sum(i.at("system.instanceCount").number() or 1 for i in items if i.at("name").text() == "Big Magic")
    most = fields.most_stock(who, foundry.value_of(actor.at("system.attributes.level")), big_magic)
    for item in foundry.items(actor, "possession"):
        if item.at("system.slug").text() == "sacred-pouch" and item.at("system.selected").ticked() is not False:
            fields.take_pool(who, "Stock", item.at("system.uses"), most)
            who.assumed.append("the ticks on the sacred pouch are Stock left")


def _move_name(item: Part) -> str:
    """A move that was renamed or translated keeps its slug."""
    slug = item.at("system.slug").text()
    return slug if fields.key(slug) in moves.known_moves() else item.at("name").text()


def _take_gear(who: Arrival, actor: Part) -> None:
    checked, uses = actor.at("system.inventory.checked"), actor.at("system.resources.counts.inventory")
    who.assumed.append("the file's supply counts are uses left")
    who.supplies = fields.supplies(who, ((uses.at(id), bool(checked.at(id).ticked())) for id in foundry.SUPPLIES))
    written = {item.at("system.slug", "_id").text(): item for item in foundry.items(actor, "outfitItem")}
    counts, carried = uses.entries(), []
    for id in checked.ticks():
        ticks = counts.get(id, Part(None))
        if item := written.get(id):
            tags = [*_selected(item.at("system.tagList", "system.tags")), item.at("system.note").text()]
            carried.append(gear.with_tags(item.at("name").text(), ", ".join(filter(None, tags)), ticks))
        else:
            carried.append(gear.Item(fields.spaced(id), ticks))
    gear.take_gear(who, carried)


def _take_insert(who: Arrival, held: dict[str, Part]) -> None:
    kind = inserts.death_insert(who, held, read_elsewhere="invocations")
    if not kind:
        who.insert = "none"
        return
    values = next(values for id, values in held.items() if fields.key(id) == kind)
    purposes = values.at("terrible-purpose").ticks()
    choices = inserts.Choices(
        instinct=next(iter(values.at("instinct").ticks()), values.at("instinct.__custom").text()),
        purposes=purposes,
        purpose_for={id: values.at(f"terrible-purpose.{id}-input").text() for id in purposes},
        impulses=values.at("impulse").ticks(),
        master=values.at("your-master.name-input", "your-master.name").text(),
        marked=values.at("marks" if kind == "thrall" else "consequences").ticks(),
    )
    inserts.take_insert(who, kind, choices)


def _take_follower(leader: Arrival, item: Part) -> None:
    system = item.at("system")
    sheet = Sheet(
        name=item.at("name"),
        hp=system.at("hp.value"),
        max_hp=system.at("hp.max"),
        armor=foundry.value_of(system.at("armor")),
        damage=foundry.value_of(system.at("damage")),
        loyalty=system.at("loyalty.value"),
    )
    who = followers.follower(leader, sheet)
    if system.at("companion.enabled").ticked():
        who.moves = followers.COMPANION_MOVES
    if carried := gear.ticked_items(system.at("inventory.checked"), system.at("inventory.resources")):
        attacks = who.weapons or ()
        gear.take_gear(who, carried)
        who.weapons = (*attacks, *(who.weapons or ()))
    if supplies := system.at("inventory.resources.supplies").number():
        who.left_out.append(f"their supplies ({supplies})")
    members = [Member(each.at("name").text(), each.at("hp.value").number()) for each in system.at("members").each()]
    if members:
        followers.take_members(who, members)
    elif "group" in map(fold, _selected(system.at("tagList"))):
        who.assumed.append("one follower, since the file lists none of this group's members")


def _selected(tags: Part) -> list[str]:
    """Tags, which one version or another keeps as text, as a list, or as a list under `selected`."""
    if isinstance(tags.value, dict):
        tags = tags.at("selected")
    return tags.texts() if isinstance(tags.value, list) else [tag.strip() for tag in tags.text().split(",")]
