"""A game exported from Hearthfire: a whole party, and the village."""

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, quoted
from deathsdoor.games.stonetop.importers import fields, followers, gear, inserts, moves
from deathsdoor.games.stonetop.importers.arrival import Arrival, Member, Newcomers
from deathsdoor.games.stonetop.importers.followers import Sheet
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.state import DEBILITIES, MOST_FAVOR, MOST_FURY
from deathsdoor.reading.foreign import Part

FORMAT = "hearthfire-game-export"
_SUPPLIES = ("supplies-1", "supplies-2", "supplies-3")
_GRANTED = {
    "heavy": ("dangerous", "hard to kill"),
    "lightbearer": ("invoke the sun god",),
    "would-be-hero": ("anger is a gift",),
    "vessel": ("danu's grasp",),
    "scion": ("veteran crew",),
    "luminary": ("we happy few",),
    "witch-hunter": ("everything bleeds",),
}
"""Hearthfire shows as ticked the moves that come with a playbook or a background, and doesn't save them."""
_BUNDLES = ("weapons-of-war", "symbol-of-authority", "personal-token")
"""The special possessions from which a weapon or a shield can be picked."""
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
    _take_moves(who, data)
    if data.value is None:
        return who
    who.hp = fields.amount(who, data.at("statHp"), "HP")
    who.armor = fields.amount(who, data.at("statArmor"), "armor")
    who.stats = fields.scores(data.at(f"stat{stat.title()}") for stat in STATS)
    who.debilities = fields.debilities(data.at(f"debility{debility.title()}") for debility in DEBILITIES)
    fields.take_pool(who, "XP", data.at("statXp"))
    _take_stock(who, character)
    _take_gear(who, data)
    _take_insert(who, data)
    _take_followers(who, data)
    arcana = (*data.at("arcanaMajor").each(), *data.at("arcanaMinor").each())
    fields.leave_arcana(who, (fields.spaced(arcanum.at("id").text()) for arcanum in arcana))
    return who


def _move_name(id: str) -> str:
    """A move's id begins with its playbook: `heavy-unstoppable`, `wbh-iron-will`."""
    return fields.spaced(id.removeprefix("would-be-").partition("-")[2])


def _take_moves(who: Arrival, data: Part) -> None:
    ticked, background = data.at("typeMoves"), data.at("background").text()
    invocations = data.at("playbookFeatures.lightbearerInvocations")
    taken = [
        *_GRANTED.get(who.playbook or "", ()),
        *_GRANTED.get(background, ()),
        *map(_move_name, ticked.ticks()),
        *(fields.spaced(id.removeprefix("inv-")) for id in invocations.ticks()),
    ]
    moves.take_moves(who, taken, background, untaken=map(_move_name, ticked.entries()))
    moves.take_counts(who, {_move_name(id): part for id, part in data.at("typeMoveUses").entries().items()}, taken)
    greatness = data.at("typeMoveCheckListLevels.wbh-potential-for-greatness")
    if greatness.has("pfg-hp"):
        who.extra_hp = 4
    if greatness.has("pfg-damage"):
        who.damage = Attack(dice="d8")


def _take_stock(who: Arrival, character: Part) -> None:
    data, big_magic = character.at("data"), 0
    if data.at("sacredPouchStock").value is None:
        return
    if data.at("typeMoves.blessed-big-magic").ticked():
        further_boxes = data.at("typeMoveTakes.blessed-big-magic").number() or 0  # one bit for each
        big_magic = 1 + further_boxes.bit_count()
    most = fields.most_stock(who, character.at("data.statLevel", "level"), big_magic)
    fields.take_pool(who, "Stock", data.at("sacredPouchStock"), most)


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
        *gear.ticked_items(checked, uses),
        *gear.written_items(data.at("inventoryPossessions")),
        *gear.ticked_items(data.at("inventorySmallChecked"), uses),
        *gear.written_items(data.at("inventorySmallCustom")),
    ]
    gear.take_gear(who, carried)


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
                followers.follower(who, sheet, followers.INITIATES[id])
    for record in features.at("followers").each():
        sheet = Sheet(
            name=record.at("name"),
            hp=record.at("hp"),
            max_hp=record.at("maxHp"),
            armor=record.at("armor"),
            damage=record.at("damage"),
            loyalty=record.at("loyalty"),
        )
        follower = followers.follower(who, sheet)
        if any("shield" in fold(item.text) for item in gear.written_items(record.at("gear"))):
            follower.gear = ("shield",)
        if record.at("group").ticked():
            follower.assumed.append("one follower, since the file doesn't say how many are in this group")
    dogs = [id for id in data.at("specialPossessions").ticks() if id in ("mastiffs", "hounds", "good-dog")]
    if not features.at("followers").each():
        who.left_out += [f"their {quoted(fields.spaced(id))}, with no follower's sheet in the file" for id in dogs]


def _take_companion(leader: Arrival, features: Part) -> None:
    """Its armor and damage are as typed, so only its max HP needs working out."""
    kind, picks = features.at("animalType").text(), features.at("animalTypePicks").ticks()
    sturdy = f"{kind}:hp-plus4" in picks or (kind == "brute" and "brute:large" in picks)
    damage, tags = features.at("animalDamage"), features.at("animalDamageTags").text().strip("()")
    sheet = Sheet(
        name=features.at("animalName"),
        hp=features.at("animalHp"),
        armor=features.at("animalArmor"),
        damage=Part(f"{damage.text()} ({tags})", damage.path) if damage.text() and tags else damage,
        loyalty=features.at("animalLoyalty"),
    )
    animal = followers.follower(leader, sheet, followers.printed_companion(kind, ["+4 HP"] if sturdy else []))
    animal.moves = followers.COMPANION_MOVES
    if features.at("animalBeastOfLegend").ticks():
        animal.left_out.append("what Beast of Legend adds")


def _take_crew(leader: Arrival, data: Part) -> None:
    features, picks = data.at("playbookFeatures"), data.at("typeMoveCheckList")
    printed = followers.printed_crew(
        picks.at("marshal-veteran-crew").ticks(), picks.at("marshal-heroes-to-the-last").ticks()
    )
    sheet = Sheet(hp=features.at("crewHp"), armor=features.at("crewArmor"), loyalty=features.at("crewLoyalty"))
    crew = followers.follower(leader, sheet, printed)
    if crew.hp not in (None, crew.max_hp):
        crew.assumed.append(f"each member has the crew's {crew.hp} HP")
    ticked = features.at("crewInventoryChecked")
    gear.take_gear(crew, [*gear.ticked_items(ticked, Part(None)), *gear.written_items(features.at("crewCustomItems"))])
    names = {place: each.at("name").text() for place, each in enumerate(features.at("crewIndividuals").each())}
    uses = dict(enumerate(features.at("crewSuppliesUses").each())) if ticked.at("supplies").ticked() else {}
    members = [
        Member(names.get(place, ""), supplies=fields.amount(crew, uses.get(place, Part(None)), "a count of supplies"))
        for place in range(followers.CREW_SIZE)
    ]
    followers.take_members(crew, members)
