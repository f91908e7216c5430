"""A character exported from Splatbook, which keeps what was picked and works little out."""

from collections.abc import Container

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, quoted
from deathsdoor.games.stonetop.gear.items import POSSESSIONS
from deathsdoor.games.stonetop.importers import arcana, fields, followers, front_page, gear, inserts, moves, possessions
from deathsdoor.games.stonetop.importers.arrival import Arrival, Member, Newcomers
from deathsdoor.games.stonetop.importers.followers import Sheet
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.state import DEBILITIES, MOST_FAVOR, PLAYBOOKS
from deathsdoor.reading.foreign import Part

FORMAT = "splatbook.stonetop.character"
NEWEST = 4
_STATS_OF = {"weakened": ("STR", "DEX"), "dazed": ("INT", "WIS"), "miserable": ("CON", "CHA")}
"""Before version 4, a debility was marked on each of its stats."""
_FOLLOWERS = ("crew", "animal-companion", "initiates-of-danu", "followers")


def read(file: Part) -> Newcomers:
    if (version := file.at("schemaVersion").number() or NEWEST) > NEWEST:
        raise Refused(f"That Splatbook export's version is {version}, and deathsdoor reads up to version {NEWEST}.")
    sheet = file.at("character")
    if not fold(sheet.at("name").text()):
        raise Refused("That Splatbook character has no name. Give them one, and export again.")
    who = Arrival(sheet.at("name").text())
    who.playbook = fields.playbook(who, sheet.at("playbookId"))
    _take_numbers(who, sheet)
    instinct = sheet.at("instinctId").text()
    instinct = sheet.at("instinctWriteIn").text() if instinct == "custom" else instinct
    origin = ": ".join(filter(None, (sheet.at("origin.option").text(), sheet.at("origin.note").text())))
    front_page.take_lines(who, instinct, sheet.at("appearance").texts(), origin)
    _take_moves(who, sheet)
    _take_gear(who, sheet)
    _take_insert(who, sheet.at("inserts"))
    _take_followers(who, sheet.at("inserts"))
    _take_background(who, sheet.at("backgroundChoices"))
    fields.leave_written(who, "answers on the playbook's back page", sheet.at("extras"), sheet.at("introductions"))
    fields.leave_written(who, "picks within moves", *_picks(sheet.at("moveChoices")))
    return Newcomers("Splatbook", [who])


def _take_numbers(who: Arrival, sheet: Part) -> None:
    """Splatbook holds max HP at the playbook's whatever moves are taken, and at 0 until the character is played."""
    most = fields.amount(who, sheet.at("hp.max"), "a max HP")
    if most != 0:
        who.hp = fields.amount(who, sheet.at("hp.current"), "HP")
    if most != PLAYBOOKS.get(who.playbook or ""):
        who.max_hp = most or None
    who.stats = fields.scores(sheet.at(f"stats.{stat.upper()}.value") for stat in STATS)
    if sheet.has("debilities"):
        who.debilities = fields.debilities(sheet.at("debilities").at(each) for each in DEBILITIES)
    else:
        marked = {stat for stat, part in sheet.at("stats").entries().items() if part.at("debilitated").ticked()}
        who.debilities = tuple(each for each in DEBILITIES if marked.intersection(_STATS_OF[each]))
    fields.take_pool(who, "XP", sheet.at("xp"))
    front_page.take_level(who, sheet.at("level"))


def _take_moves(who: Arrival, sheet: Part) -> None:
    """`moves` has the first picks, and `advancement` one more for each level. Neither has those that are given."""
    background, gained = sheet.at("backgroundId").text(), sheet.at("advancement").each()
    picks = sheet.at("backgroundChoices.crime-move.selected").texts()
    first = moves.with_given(who, background, [*sheet.at("moves").texts(), *picks])
    replaced = {fields.key(each.at("replaced").text()) for each in gained}
    taken = [id for id in (*first, *(each.at("moveId").text() for each in gained)) if fields.key(id) not in replaced]
    moves.take_moves(who, [*taken, *sheet.at("inserts.insert-invocations.known").texts()], background)
    moves.take_counts(who, {id: part.at("marked") for id, part in sheet.at("trackers").entries().items()}, taken)
    if active := sheet.at("inserts.insert-invocations.active").text():
        who.left_out.append(f"that {quoted(fields.spaced(active))} is ongoing")


def _take_gear(who: Arrival, sheet: Part) -> None:
    choices = sheet.at("possessionChoices").entries()
    names = [
        choices.get(id, Part(None)).at("writeIn").text() if id.startswith("writein:") else id
        for id in sheet.at("possessions").texts()
    ]
    names += sheet.at("backgroundChoices.crime-possession.selected").texts()
    picks = fold(" ".join(text for choice in choices.values() for text in choice.at("selected").texts()))
    possessions.take_possessions(who, names)
    special = [gear.Line(name) for id in who.possessions if (name := POSSESSIONS[id].starts_with)]
    if "personal-token" in who.possessions and "shield" in picks:
        special.append(gear.Line("shield"))
    if special:
        who.assumed.append("their special possessions are carried")
    inventory = sheet.at("inventory")
    ticked = [name.partition(",")[0] for name in inventory.at("gear").texts()]
    small = [gear.Line(name.partition(",")[0], load=0) for name in inventory.at("smallItems").texts()]
    who.bundles = len({name for name in map(fold, ticked) if name.endswith("supplies")})
    gear.take_gear(who, [*special, *map(gear.Line, ticked), *small])
    gear.take_undefined(who, inventory.at("undefinedGear"), inventory.at("undefinedSmall"))


def _take_insert(who: Arrival, attached: Part) -> None:
    held = {id.removeprefix("insert-"): part for id, part in attached.entries().items() if id.startswith("insert-")}
    kind = inserts.death_insert(who, [id for id in held if id not in _FOLLOWERS], read_elsewhere="invocations")
    if not kind:
        who.insert = None if attached.value is None else "none"
        return
    state = next(part for id, part in held.items() if fields.key(id) == kind)
    final = ["final-consequence"] if state.at("finalMarked").ticked() else []
    choices = inserts.Choices(
        instinct=state.at("instinctId").text(),
        purposes=[state.at("terriblePurposeId").text()],
        impulses=[inserts.printed_impulse(state.at("impulse").text())],
        written_impulse=state.at("impulse").text(),
        master=state.at("masterName").text(),
        marked=[*state.at("marks" if kind == "thrall" else "consequences").texts(), *final],
    )
    inserts.take_insert(who, kind, choices)
    who.favor = fields.amount(who, state.at("favor"), "Favor", MOST_FAVOR)


def _take_followers(who: Arrival, attached: Part) -> None:
    if (companion := attached.at("insert-animal-companion")).at("typeId").text() or companion.at("maxHp").value:
        _take_companion(who, companion)
    if attached.has("insert-crew"):
        _take_crew(who, attached.at("insert-crew"))
    for id, pick in sorted(attached.at("insert-initiates-of-danu.picks").entries().items()):
        if id in followers.INITIATES:
            sheet = Sheet(hp=pick.at("hp"), loyalty=pick.at("loyalty"), pronouns=pick.at("choices.Pronouns"))
            followers.initiate(who, sheet, id).is_as_printed = True
    for record in attached.at("insert-followers.followers").each():
        if record.at("name").text() or record.at("maxHp").value:
            follower = followers.follower(who, followers.sheet_in(record))
            tags = [record.at("tags").text(), *record.at("flags").texts()]
            followers.take_nature(follower, tags, record.at("moves").texts())
            gear.add_gear(follower, map(gear.Line, record.at("gear").texts()))
            fields.leave_written(follower, "notes", record.at("notes"))


def _take_companion(leader: Arrival, record: Part) -> None:
    kind, traits = record.at("typeId").text(), record.at("traits").texts()
    sheet = followers.sheet_in(record)._replace(
        damage=followers.with_tags(record.at("damage"), record.at("damageTags"))
    )
    legend = record.at("beastOfLegend").texts()
    followers.companion(
        leader, followers.follower(leader, sheet, followers.printed_companion(kind, traits)), kind, traits, legend
    )


def _take_crew(leader: Arrival, record: Part) -> None:
    sheet = Sheet(loyalty=record.at("loyalty"), instinct=record.at("instinct"), cost=record.at("cost"))
    crew = followers.follower(leader, sheet, followers.printed_crew((), ()))
    crew.is_as_printed = True
    followers.take_crew_tags(
        leader, crew, [tag for each in ("tags", "tagsWriteIn", "specialTags") for tag in record.at(each).texts()]
    )
    gear.add_gear(crew, map(gear.Line, record.at("gear").texts()))
    members = [Member(each.at("name").text()) for each in record.at("individuals").each()]
    followers.take_members(crew, members, followers.CREW_SIZE)


def _take_background(who: Arrival, choices: Part) -> None:
    for name in choices.at("arcanum.selected").texts():
        arcana.take_arcanum(who, name)
    read = ("arcanum", "crime-move", "crime-possession", "initiates")
    fields.leave_written(who, "background's picks", *_picks(choices, but=read))


def _picks(choices: Part, but: Container[str] = ()) -> list[Part]:
    left = (choice for id, choice in choices.entries().items() if id not in but)
    return [choice.at(field) for choice in left for field in ("selected", "writeIn")]
