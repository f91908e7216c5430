"""The steps that give special possessions, weapons of war and a background's arcanum (the playbooks)."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.references import ref
from deathsdoor.core.text import capital, fold, slug
from deathsdoor.games.stonetop.arcana.cards import arcanum_named, holding
from deathsdoor.games.stonetop.arcana.holding import give_arcanum, remove_arcanum
from deathsdoor.games.stonetop.characters.playbooks import Kit, extras_of, playbook_facts
from deathsdoor.games.stonetop.characters.steps import Picking
from deathsdoor.games.stonetop.fights.weapons import weapon_from, without_ammo
from deathsdoor.games.stonetop.gear import carrying
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, carried
from deathsdoor.games.stonetop.gear.moves import Drop, Item, Possession
from deathsdoor.games.stonetop.gear.possessions import take_possession
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character

MOST_WEAPONS_OF_WAR = 3
OWN_IDEA = Option("other", "Something else", "On a par with these. The GM must agree.", text="required")
OWN_IDEAS_NOTE = "A special possession"


def give_up(play: Play, who: Character, id: str) -> None:
    """A possession, or by its name any item of theirs. Weapons of war go with the possession that gave them."""
    if id == "weapons-of-war":
        for weapon in _weapons_of_war(who).values():
            if _owns(who, weapon.name):
                give_up(play, who, weapon.name)
    listed = id in who.inventory.possessions
    play.book.apply(play, Possession(ref(who), id, remove=True) if listed else Drop(ref(who), id, for_good=True))


def _owns(who: Character, name: str) -> bool:
    return any(fold(item.name) == fold(name) for item in (*who.inventory.owned, *carried(who)))


class ChoosePossessions(Picking):
    """Those that the playbook and the background give, one from each set, and its free picks (each playbook)."""

    id = "fill-in-possessions"
    title = "Special possessions"
    text_label = "What it is"

    def _kit(self, who: Character) -> Kit:
        return playbook_facts(who.playbook).possessions + extras_of(who).possessions

    def _open_sets(self, who: Character) -> list[tuple[str, ...]]:
        return [each for each in self._kit(who).either if set(each).isdisjoint(who.inventory.possessions)]

    @override
    def give(self, play: Play, who: Character) -> None:
        for id in self._kit(who).given:
            take_possession(play, who, id)

    @override
    def left(self, who: Character) -> int:
        kit = self._kit(who)
        return max(len(kit.either) + kit.picks - len(self.picked(who)), len(self._open_sets(who)))

    @override
    def on_offer(self, who: Character) -> Sequence[Option]:
        sets = self._open_sets(who)
        ids = sets[0] if sets else [id for id in self._kit(who).among if id not in who.inventory.possessions]
        options = [Option(id, POSSESSIONS[id].title, POSSESSIONS[id].reminder) for id in ids]
        return options if sets else [*options, OWN_IDEA]

    @override
    def picked(self, who: Character) -> Sequence[Option]:
        listed = (id for id in who.inventory.possessions if id not in self._kit(who).given)
        own = (item.name for item in who.inventory.owned if item.note == OWN_IDEAS_NOTE)
        return [*(Option(id, POSSESSIONS[id].title) for id in listed), *(Option(name, capital(name)) for name in own)]

    @override
    def gain(self, play: Play, who: Character, id: str, text: str) -> None:
        if id == OWN_IDEA.id:
            id = next((id for id, each in POSSESSIONS.items() if fold(text) in (fold(id), fold(each.title))), "")
        if id in who.inventory.possessions or (not id and _owns(who, text)):
            raise Refused(f"{who.name} has that already.")
        if id:
            take_possession(play, who, id)
        else:
            play.book.apply(play, Item(ref(who), text, note=OWN_IDEAS_NOTE, at_home=True))

    @override
    def give_up(self, play: Play, who: Character, option: Option) -> None:
        give_up(play, who, option.id)


def _weapons_of_war(who: Character) -> dict[str, Attack]:
    return {slug(each.name): each for each in map(weapon_from, playbook_facts(who.playbook).weapons_of_war)}


class ChooseWeapons(Picking):
    """Weapons of war are up to three from a list, picked now or later (each playbook that has them)."""

    id = "fill-in-weapons"
    title = "Weapons of war"

    def _options(self, who: Character, *, owned: bool) -> list[Option]:
        listed = ((id, each) for id, each in _weapons_of_war(who).items() if _owns(who, each.name) == owned)
        return [
            Option(id, capital(each.name), str(replace(without_ammo(each), name="")).strip("()")) for id, each in listed
        ]

    @override
    def applies(self, who: Character) -> bool:
        return "weapons-of-war" in who.inventory.possessions and bool(playbook_facts(who.playbook).weapons_of_war)

    @override
    def left(self, who: Character) -> int:
        return MOST_WEAPONS_OF_WAR - len(self.picked(who))

    @override
    def on_offer(self, who: Character) -> Sequence[Option]:
        return self._options(who, owned=False)

    @override
    def picked(self, who: Character) -> Sequence[Option]:
        return self._options(who, owned=True)

    @override
    def gain(self, play: Play, who: Character, id: str, text: str) -> None:
        weapon = _weapons_of_war(who)[id]
        play.say(f"{who.name} has a weapon of war: {without_ammo(weapon)}.", about=who.id)
        carrying.start_with(play, who, weapon.name)

    @override
    def give_up(self, play: Play, who: Character, option: Option) -> None:
        give_up(play, who, _weapons_of_war(who)[option.id].name)


def arcana_from(who: Character, kit: Kit) -> list[str]:
    """Those of a background's arcana that they hold."""
    return [title for group in (kit.given, *kit.either) for title in group if holding(who, slug(title))]


def _gain_arcanum(play: Play, who: Character, title: str) -> None:
    give_arcanum(play, who, arcanum_named(title), marks=1)


def give_up_arcanum(play: Play, who: Character, title: str) -> None:
    remove_arcanum(play, who, arcanum_named(title))


class ChooseArcanum(Picking):
    """A Storm-marked Heavy starts with a major arcanum, and a Seeker with one of three (their playbooks)."""

    id = "fill-in-arcana"
    title = "Major arcanum"

    def _choices(self, who: Character) -> dict[str, str]:
        return {slug(title): title for group in extras_of(who).arcana.either for title in group}

    @override
    def applies(self, who: Character) -> bool:
        return bool(extras_of(who).arcana.size)

    @override
    def give(self, play: Play, who: Character) -> None:
        kit = extras_of(who).arcana
        for title in kit.given:
            if title not in arcana_from(who, kit):
                _gain_arcanum(play, who, title)

    @override
    def left(self, who: Character) -> int:
        return len(extras_of(who).arcana.either) - len(self.picked(who))

    @override
    def on_offer(self, who: Character) -> Sequence[Option]:
        return [Option(id, title) for id, title in self._choices(who).items()]

    @override
    def picked(self, who: Character) -> Sequence[Option]:
        return [each for each in self.on_offer(who) if each.label in arcana_from(who, extras_of(who).arcana)]

    @override
    def gain(self, play: Play, who: Character, id: str, text: str) -> None:
        _gain_arcanum(play, who, self._choices(who)[id])

    @override
    def give_up(self, play: Play, who: Character, option: Option) -> None:
        give_up_arcanum(play, who, option.label)
