"""A game exported from Hearthfire: a whole party, and the village."""

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, whole_number
from deathsdoor.games.stonetop.characters.playbooks import playbook_facts
from deathsdoor.games.stonetop.gear.items import POSSESSIONS
from deathsdoor.games.stonetop.importers import arcana, fields, followers, front_page, gear, inserts, moves, possessions
from deathsdoor.games.stonetop.importers.arrival import Arrival, Member, Newcomers
from deathsdoor.games.stonetop.importers.followers import Sheet
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.state import DEBILITIES, MOST_FAVOR, MOST_FURY
from deathsdoor.reading.foreign import Part

FORMAT = "hearthfire-game-export"
_SUPPLIES = ("supplies-1", "supplies-2", "supplies-3")
_CUSTOM = ("custom", "__custom__")
"""What is saved for a pick that is written in."""
_BUNDLES = ("weapons-of-war", "symbol-of-authority", "personal-token")
"""The special possessions from which a weapon or a shield can be picked."""
_PICKS_WITHIN = tuple(f"{id}-" for id in POSSESSIONS)
_APPETITES = {
    "appetite:blood": "warm blood",
    "appetite:dying-breaths": "last breaths",
    "appetite:brains": "brains",
    "appetite:marrow": "marrow",
    "appetite:rotting-meat": "rotten meat",
    "appetite:eyes": "eyes",
}
"""Hearthfire keeps what a Revenant craves among the consequences, even once Strange Appetites is unticked."""


def read(file: Part) -> Newcomers:
    if (version := file.at("version").number()) != 1:
        raise Refused(f"That Hearthfire export's version is {version or 'missing'}, and deathsdoor reads version 1.")
    steading = file.at("game.steading")
    found = Newcomers("Hearthfire", [], steading.at("prosperity").number(), steading.at("debilities.lacking").ticked())
    for character in file.at("game.characters").each():
        if fold(character.at("name").text()):
            found.characters.append(_character(character))
        else:
            found.left_out.append("a character with no name")
    if not found.characters:
        raise Refused("That Hearthfire game has no named characters to bring in.")
    return found


def _character(character: Part) -> Arrival:
    who, data = Arrival(character.at("name").text()), character.at("data")
    who.playbook = fields.playbook(who, character.at("playbook"))
    front_page.take_level(who, data.at("statLevel") if data.at("statLevel").text() else character.at("level"))
    _take_moves(who, data)
    if data.value is None:
        return who
    who.hp = fields.amount(who, data.at("statHp"), "HP")
    who.armor = fields.amount(who, data.at("statArmor"), "armor")
    who.stats = fields.scores(data.at(f"stat{stat.title()}") for stat in STATS)
    who.debilities = fields.debilities(data.at(f"debility{debility.title()}") for debility in DEBILITIES)
    fields.take_pool(who, "XP", data.at("statXp"))
    if data.at("sacredPouchStock").value is not None:
        fields.take_pool(who, "Stock", data.at("sacredPouchStock"), fields.most_stock(who))
    _take_lines(who, data)
    _take_possessions(who, data)
    _take_gear(who, data)
    _take_insert(who, data)
    _take_followers(who, data)
    _take_arcana(who, data)
    fields.leave_written(who, "notes", data.at("inventoryOtherThings"), data.at("introductionAnswers"))
    if "initiate" not in who.moves:
        fields.leave_written(who, "background's picks", data.at("backgroundChoices"), data.at("backgroundFreeText"))
    return who


def _picked(record: Part, field: str) -> Part:
    """A pick from a list, or what was written in its place."""
    return record.at(f"{field}Custom") if record.at(field).text() in _CUSTOM else record.at(field)


def _take_lines(who: Arrival, data: Part) -> None:
    written, origin = data.at("appearanceCustom").text(), data.at("placeOfOrigin").text()
    look = [written] if written else [line.text() for _, line in sorted(data.at("appearance").entries().items())]
    place = fields.key(origin.removeprefix("the-").partition("-")[0])
    ours = (each for each in playbook_facts(who.playbook or "").origins if place and fields.key(each).startswith(place))
    front_page.take_lines(who, _picked(data, "instinct").text(), look, next(ours, fields.spaced(origin)))


def _take_possessions(who: Arrival, data: Part) -> None:
    """A pick within a possession is saved under the two ids together."""
    ticked = data.at("specialPossessions").ticks()
    names = [id.removeprefix(f"{possessions.SYMBOL}-") for id in ticked if not id.startswith(_PICKS_WITHIN)]
    written = data.at("specialPossessionCustom").text()
    possessions.take_possessions(who, [written if id == "custom" else fields.spaced(id) for id in names])
    possessions.leave_uses(who, data.at("specialPossessionUses").entries())


def _take_arcana(who: Arrival, data: Part) -> None:
    for card in data.at("arcanaMajor").each():
        picks = card.at("mysteryMovesChecked").ticks() or card.at("consequencesMarked").ticks()
        marks, unlocked = card.at("marksValue").number() or 0, bool(card.at("everUnlocked").ticked())
        arcana.take_arcanum(who, card.at("id").text(), marks, unlocked=unlocked, picks=bool(picks))
    for card in data.at("arcanaMinor").each():
        id = card.at("id").text()
        marks = card.at("marksValue").number() or len(card.at("requirementsChecked").ticks())
        arcana.take_arcanum(who, arcana.minor_numbered(whole_number(id) or 0) if id.isdecimal() else id, marks)


def _move_name(id: str) -> str:
    """A move's id begins with its playbook: `heavy-unstoppable`, `wbh-iron-will`."""
    return fields.spaced(id.removeprefix("would-be-").partition("-")[2])


def _take_moves(who: Arrival, data: Part) -> None:
    """Hearthfire doesn't save the moves that are given, and has one bit for each further taking of a move."""
    ticked, background = data.at("typeMoves"), data.at("background").text()
    taken = moves.with_given(who, background, map(_move_name, ticked.ticks()))
    for id, boxes in sorted(data.at("typeMoveTakes").entries().items()):
        if (move := moves.known_moves().get(fields.key(_move_name(id)), "")) in taken:
            taken += [move] * (boxes.number() or 0).bit_count()
    taken += [
        fields.spaced(id.removeprefix("inv-")) for id in data.at("playbookFeatures.lightbearerInvocations").ticks()
    ]
    moves.take_moves(who, taken, background, untaken=map(_move_name, ticked.entries()))
    moves.take_counts(who, {_move_name(id): part for id, part in data.at("typeMoveUses").entries().items()}, taken)
    greatness = data.at("typeMoveCheckListLevels.wbh-potential-for-greatness")
    marked = sorted(greatness.entries().items())
    moves.take_boxes(who, "potential-for-greatness", ((id, level.number()) for id, level in marked))
    if greatness.has("pfg-hp"):
        who.extra_hp = 4
    if greatness.has("pfg-damage"):
        who.damage = Attack(dice="d8")


def _take_gear(who: Arrival, data: Part) -> None:
    checked, uses = data.at("inventoryChecked"), data.at("inventoryUses")
    who.assumed.append("the file's supply counts are uses left")
    who.supplies = fields.supplies(who, ((uses.at(id), bool(checked.at(id).ticked())) for id in _SUPPLIES))
    owned, ammo = data.at("specialPossessions").ticks(), data.at("specialPossessionUses")
    special = [
        gear.special_possession(id.removeprefix(f"{bundle}-"), ammo.at(id))
        for bundle in _BUNDLES
        for id in owned
        if id.startswith(f"{bundle}-") and (bundle in owned or bundle == "symbol-of-authority")
    ]
    if who.playbook == "ranger":
        special.append(gear.special_possession("composite-bow", ammo.at("composite-bow")))
    if special:
        who.assumed.append("their special possessions are carried")
    carried = [
        *special,
        *gear.ticked_lines(checked, uses),
        *gear.written_lines(data.at("inventoryPossessions"), load=1),
        *gear.ticked_lines(data.at("inventorySmallChecked"), uses, load=0),
        *gear.written_lines(data.at("inventorySmallCustom"), load=0),
    ]
    gear.take_gear(who, carried)
    gear.take_undefined(who, data.at("inventoryUndefined"), data.at("inventorySmallUndefined"))


def _take_insert(who: Arrival, data: Part) -> None:
    kind = inserts.death_insert(who, data.at("inserts").texts(), read_elsewhere="followers")
    if not kind:
        who.insert = "none" if data.has("inserts") else None
        return
    features = data.at("playbookFeatures")
    purpose = features.at(f"{kind}Purpose").text()
    ticked = features.at("thrallMarksGained" if kind == "thrall" else f"{kind}Consequences").ticks()
    choices = inserts.Choices(
        instinct=features.at(f"{kind}Instinct").text(),
        purposes=[purpose],
        purpose_for={purpose: features.at(f"{kind}PurposeName").at(purpose).text()},
        impulses=[features.at("thrallImpulse").text()],
        written_impulse=features.at("thrallImpulseCustom").text(),
        master=features.at("thrallMaster").text(),
        marked=[id for id in ticked if id not in _APPETITES],
        appetite=next((_APPETITES[id] for id in ticked if id in _APPETITES), ""),
        crossed_off=features.at(f"{kind}MarksCrossedOff").ticks(),
    )
    inserts.take_insert(who, kind, choices)
    who.favor = fields.amount(who, features.at("thrallFavor"), "Favor", MOST_FAVOR)
    who.fury = fields.amount(who, features.at("ghostPoltergeistFury"), "Fury", MOST_FURY)


def _take_followers(who: Arrival, data: Part) -> None:
    features = data.at("playbookFeatures")
    if features.at("animalType").text() or features.at("animalHp").text():
        _take_companion(who, features)
    if any(field.startswith("crew") for field in features.entries()):
        _take_crew(who, data)
    elif who.playbook == "marshal":
        who.left_out.append("their crew, whose sheet is untouched in the file")
    if data.at("background").text() == "initiate":
        for id in data.at("backgroundChoices").texts():
            if id in followers.INITIATES:
                sheet = Sheet(hp=features.at(f"initiateHp.{id}"), loyalty=features.at(f"initiateLoyalty.{id}"))
                followers.initiate(who, sheet, id)
    for record in features.at("followers").each():
        follower = followers.follower(who, followers.sheet_in(record))
        tags = [record.at("tags").text(), *(flag for flag in ("group", "exceptional") if record.at(flag).ticked())]
        followers.take_nature(follower, tags, record.at("moves").texts())
        gear.add_gear(follower, gear.written_lines(record.at("gear")))
        fields.leave_written(follower, "notes", record.at("notes"))


def _take_companion(leader: Arrival, features: Part) -> None:
    """Its armor and damage are as typed, so only its max HP needs working out."""
    kind, picks = features.at("animalType").text(), features.at("animalTypePicks").ticks()
    options = [id.removeprefix(f"{kind}:") for id in picks if id.startswith(f"{kind}:")]
    legend = features.at("animalBeastOfLegend").ticks()
    sturdy = [
        "+4 HP" for id in (*options, *legend) if id in ("hp-plus4", "bol-hp-armor") or (kind, id) == ("brute", "large")
    ]
    if kind in features.at("animalTypeCustomChecked").ticks():
        options.append(features.at("animalTypeCustom").at(kind).text())
    sheet = Sheet(
        name=features.at("animalName"),
        hp=features.at("animalHp"),
        armor=features.at("animalArmor"),
        damage=followers.with_tags(features.at("animalDamage"), features.at("animalDamageTags")),
        loyalty=features.at("animalLoyalty"),
        instinct=_picked(features, "animalInstinct"),
        cost=_picked(features, "animalCost"),
    )
    animal = followers.follower(leader, sheet, followers.printed_companion(kind, sturdy))
    followers.companion(leader, animal, kind, options, legend)


def _take_crew(leader: Arrival, data: Part) -> None:
    features, picks = data.at("playbookFeatures"), data.at("typeMoveCheckList")
    heroes = picks.at("marshal-heroes-to-the-last").ticks()
    printed = followers.crew_as_picked(leader, picks.at("marshal-veteran-crew").ticks(), heroes)
    sheet = Sheet(
        hp=features.at("crewHp"),
        armor=features.at("crewArmor"),
        loyalty=features.at("crewLoyalty"),
        instinct=_picked(features, "crewInstinct"),
        cost=_picked(features, "crewCost"),
    )
    crew = followers.follower(leader, sheet, printed)
    tags = [*features.at("crewTags").ticks(), *features.at("crewTagsCustom").texts()]
    followers.take_crew_tags(leader, crew, tags, heroes)
    if crew.hp not in (None, crew.max_hp):
        crew.assumed.append(f"each member has the crew's {crew.hp} HP")
    ticked = features.at("crewInventoryChecked")
    gear.take_gear(crew, [*gear.ticked_lines(ticked, Part(None)), *gear.written_lines(features.at("crewCustomItems"))])
    names = {place: each.at("name").text() for place, each in enumerate(features.at("crewIndividuals").each())}
    uses = dict(enumerate(features.at("crewSuppliesUses").each())) if ticked.at("supplies").ticked() else {}
    members = [
        Member(names.get(place, ""), supplies=fields.amount(crew, uses.get(place, Part(None)), "a count of supplies"))
        for place in range(followers.CREW_SIZE)
    ]
    followers.take_members(crew, members)
