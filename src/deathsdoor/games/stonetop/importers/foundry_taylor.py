"""An actor from the Foundry VTT system taylor-nightingale/stonetop, which keeps most of a sheet in its items."""

from deathsdoor.core.text import quoted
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
from deathsdoor.games.stonetop.importers.followers import Sheet
from deathsdoor.reading.foreign import Part

_SYMBOLS = ("black-iron-maul", "makerglass-shield", "helm")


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
    _take_lines(who, actor)
    _take_possessions(who, actor)
    _take_gear(who, actor)
    _take_insert(who, held)
    for item in foundry.items(actor, "follower", "npc"):  # `npc` in older files
        if item.at("system.owned").ticked() is not False:
            _take_follower(who, item)
    for item in foundry.items(actor, "arcanum"):
        _take_arcanum(who, item)
    fields.leave_written(who, "notes", system.at("notes"), system.at("description"), system.at("inventory.otherItems"))
    return who


def _take_moves(who: Arrival, actor: Part, invocations: Part) -> None:
    """The file holds all of the playbook's moves, and marks those that were taken."""
    items = [item for item in foundry.chosen_moves(actor) if item.at("system.acquired").ticked() is not False]
    taken = [_move_name(item) for item in items for _ in range(max(item.at("system.instanceCount").number() or 1, 1))]
    groups = [group for _, group in sorted(invocations.entries().items()) if isinstance(group.value, dict)]
    learned = [fields.spaced(id) for group in groups for id in group.ticks()]
    moves.take_moves(who, [*taken, *learned], actor.at("system.background.selected").text())
    moves.take_counts(who, actor.at("system.resources.counts.moves").entries(), taken)


def _take_lines(who: Arrival, actor: Part) -> None:
    """The playbook's item keeps what was picked from it. Older files have a written instinct on the actor."""
    playbook = next((item.at("system") for item in foundry.items(actor, "playbook")), Part(None))
    picks = playbook.at("choiceValues")
    written = picks.at("instinct.__custom").text() or actor.at("system.instinct.custom").text()
    instinct = next(iter(picks.at("instinct").ticks()), written)
    ticked = picks.at(playbook.at("appearance.slug").text() or "appearance").ticks()
    options = (option for row in playbook.at("appearance.list").each() for option in row.at("options").each())
    words = {option.at("slug").text(): option.at("content.title", "text").text() for option in options}
    look = [
        text or fields.spaced(id)
        for id, text in (dict.fromkeys(() if words else ticked, "") | words).items()
        if id in ticked
    ]
    front_page.take_lines(who, instinct, look, actor.at("system.origin.selected").text())


def _take_possessions(who: Arrival, actor: Part) -> None:
    """A symbol of authority is known by the gear that it granted."""
    items = [item for item in foundry.items(actor, "possession") if item.at("system.selected").ticked() is not False]
    uses = {fields.spaced(item.at("system.slug", "name").text()): item.at("system.uses") for item in items}
    granted = [item.at("system.slug").text() for item in foundry.items(actor, "outfitItem")]
    symbols = [id for id in granted if id in _SYMBOLS] if fields.spaced(possessions.SYMBOL) in uses else []
    possessions.take_possessions(who, [*uses, *symbols])
    possessions.leave_uses(who, uses)
    if "sacred pouch" in uses:
        fields.take_pool(who, "Stock", uses["sacred pouch"], fields.most_stock(who))
        who.assumed.append("the ticks on the sacred pouch are Stock left")


def _take_arcanum(who: Arrival, item: Part) -> None:
    """A card that is turned over is unlocked. Its ticks are kept by rows of its own, so they can't be placed."""
    name = item.at("name").text()
    slug = item.at("system.slug").text()
    arcana.take_arcanum(
        who, slug if arcana.card_named(slug) else name, unlocked=bool(item.at("system.flipped").ticked())
    )
    fields.leave_written(who, f"ticks on {quoted(name)}", item.at("system.choiceValues"))


def _move_name(item: Part) -> str:
    """A move that was renamed or translated keeps its slug."""
    slug = item.at("system.slug").text()
    return slug if fields.key(slug) in moves.known_moves() else item.at("name").text()


def _take_gear(who: Arrival, actor: Part) -> None:
    checked, uses = actor.at("system.inventory.checked"), actor.at("system.resources.counts.inventory")
    who.assumed.append("the file's supply counts are uses left")
    who.supplies = fields.supplies(who, ((uses.at(id), bool(checked.at(id).ticked())) for id in foundry.SUPPLIES))
    written = {item.at("system.slug", "_id").text(): item for item in foundry.items(actor, "outfitItem")}
    counts, ticked = uses.entries(), checked.ticks()
    lines = [gear.Line(fields.spaced(id), counts.get(id, Part(None))) for id in ticked if id not in written]
    for id, item in written.items():
        tags = ", ".join(
            filter(None, [*_selected(item.at("system.tagList", "system.tags")), item.at("system.note").text()])
        )
        lines.append(foundry.written_line(item, tags, counts.get(id, Part(None)), is_carried=id in ticked))
    gear.take_gear(who, lines)
    gear.take_undefined(who, actor.at("system.inventory.regularPool"), actor.at("system.inventory.smallPool"))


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
        instinct=_only(system.at("instinct")),
        cost=_only(system.at("cost")),
    )
    who = followers.follower(leader, sheet)
    gear.add_gear(who, gear.ticked_lines(system.at("inventory.checked"), system.at("inventory.resources")))
    if supplies := system.at("inventory.resources.supplies").number():
        who.left_out.append(f"their supplies ({supplies})")
    members = [Member(each.at("name").text(), each.at("hp.value").number()) for each in system.at("members").each()]
    if members:
        followers.take_members(who, members)
    tags = _selected(system.at("tagList"))
    if system.at("companion.enabled").ticked():
        followers.companion(leader, who, "", _selected(system.at("companion.options")), ())
    followers.take_nature(who, [*tags, *who.nature.tags], followers.lines_of(system.at("moves")))
    fields.leave_written(who, "notes", system.at("notes"), system.at("specialQuality"))


def _only(choice: Part) -> Part:
    """A pick of one, which is kept as text or as a list under `selected`."""
    return next(iter(choice.at("selected").each()), Part(None)) if isinstance(choice.value, dict) else choice


def _selected(tags: Part) -> list[str]:
    """Tags, which one version or another keeps as text, as a list, or as a list under `selected`."""
    if isinstance(tags.value, dict):
        tags = tags.at("selected")
    return tags.texts() if isinstance(tags.value, list) else [tag.strip() for tag in tags.text().split(",")]
