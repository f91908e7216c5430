"""Stonetop, as the table sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from msgspec.structs import asdict, replace

from deathsdoor.core import limits
from deathsdoor.core.cards import Card, Switch
from deathsdoor.core.decks import Decks
from deathsdoor.core.dice import Ones
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer
from deathsdoor.core.references import Candidate, candidates
from deathsdoor.core.text import fold, one_of, proper_name
from deathsdoor.games.common.notes import shared_fields
from deathsdoor.games.common.soundness import check_kept
from deathsdoor.games.interface.candidates import labelled
from deathsdoor.games.interface.game import AtTheDoor, Found, Game, OpenThread, Owed
from deathsdoor.games.stonetop import sheets
from deathsdoor.games.stonetop.arcana.cards import arcana
from deathsdoor.games.stonetop.candidates import LABELS, WORDS, of_character
from deathsdoor.games.stonetop.citations import StonetopCitations
from deathsdoor.games.stonetop.display import StonetopDisplay
from deathsdoor.games.stonetop.door import followers, lady
from deathsdoor.games.stonetop.fights.fighting import FIGHTING
from deathsdoor.games.stonetop.followers import orders
from deathsdoor.games.stonetop.forecast import StonetopForecasting
from deathsdoor.games.stonetop.gear import forms as gear_forms
from deathsdoor.games.stonetop.gear.items import POSSESSIONS
from deathsdoor.games.stonetop.gm import suggestions, threads
from deathsdoor.games.stonetop.harm import afflictions
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prep.builder import QUESTIONS
from deathsdoor.games.stonetop.prep.dangers import StonetopDangers
from deathsdoor.games.stonetop.prompts import reminders
from deathsdoor.games.stonetop.recovery.supplies import IMPROVEMENTS
from deathsdoor.games.stonetop.road.travel import food_left
from deathsdoor.games.stonetop.rulebook import BOOK, PLAYBOOK_MOVES
from deathsdoor.games.stonetop.samples import SAMPLES
from deathsdoor.games.stonetop.state import PLAYBOOKS, Character, Insert, Stats, StonetopState, Tier
from deathsdoor.games.stonetop.traits import TRAITS, markable, traits_of
from deathsdoor.games.stonetop.upgrades import StonetopUpgrades
from deathsdoor.sheets import Party, Sheet, ThreadNote, ThreatNote, VillageNote


class Stonetop(Game[StonetopState, Character]):
    book = BOOK
    campaign_type = StonetopState
    upgrades = StonetopUpgrades()
    stats = Stats.__struct_fields__
    tiers = get_args(Tier)
    credit = "Stonetop is by Jeremy Strandberg (Lampblack & Brimstone, CC BY-SA 4.0)."
    door_art = "door"
    tools = ("Foundry VTT", "Hearthfire", "Splatbook")
    hazards = (
        ("d4", "scrapes and bruises"),
        ("d6", "nasty wounds"),
        ("d8", "broken bones"),
        ("d10", "deadly to most folk"),
    )

    display = StonetopDisplay()
    fighting = FIGHTING
    dangers = StonetopDangers()
    citations = StonetopCitations()
    forecasting = StonetopForecasting()
    samples = SAMPLES

    @override
    def read_characters(self, document: object) -> Found | None:
        from deathsdoor.games.stonetop.importers.tools import read

        return read(document)

    @override
    def party(self, campaign: StonetopState) -> Party:
        return replace(
            super().party(campaign),
            day=campaign.day,
            village=VillageNote(**asdict(campaign.village)),
        )

    @override
    def sheet(self, campaign: StonetopState, who: Character) -> Sheet:

        return sheets.sheet(campaign, who, shared_fields(self.book, campaign, who))

    @override
    def cards(self, campaign: StonetopState, who: Character) -> Iterator[Card]:

        return sheets.cards(campaign, who)

    @override
    def summary(self, campaign: StonetopState, who: Character) -> list[str]:

        return sheets.summary(campaign, who)

    @override
    def group_summary(self, campaign: StonetopState, front: Character) -> list[str]:
        return sheets.summary(campaign, front, [who for who in campaign.with_their_group(front) if who.in_play])

    @override
    def standing(self, campaign: StonetopState) -> list[str]:

        village = campaign.village
        return [
            *super().standing(campaign),
            f"day {campaign.day}",
            *filter(None, [food_left(Play(campaign, Ones(), book=BOOK))]),
            f"Prosperity {village.prosperity:+}" + (", lacking" if village.lacking else ""),
            *(told for field, told in IMPROVEMENTS.items() if getattr(village, field)),
        ]

    @override
    def switches(self, who: Character) -> Sequence[Switch]:
        return [*orders.switches(who), *dict.fromkeys(each for trait in traits_of(who) for each in trait.switches(who))]

    @override
    def at_the_door(self, campaign: StonetopState, who: Character) -> AtTheDoor:

        return sheets.at_the_door(campaign, who)

    @override
    def awaits_roll(self, who: Character) -> bool:
        return who.condition == "dying" and not who.fading

    @override
    def owed_by(self, campaign: StonetopState, who: Character) -> Iterator[Owed]:
        yield from super().owed_by(campaign, who)
        yield from (Owed(who.id, text, True, offers) for text, offers in afflictions.due(campaign, who))
        if who.fading:
            text = f"{who.name} is fading. Tending or Aid can save {who.voice.them}; otherwise the GM decides."
            yield Owed(who.id, text, True, followers.ways_out(who))

    @override
    def questions(self, decks: Decks, who: Character) -> Sequence[str]:

        return lady.questions(decks, who, each=2)

    @override
    def open_threads(self, campaign: StonetopState) -> Sequence[OpenThread]:

        return [
            OpenThread(
                ThreadNote(t.who.name, t.kind, t.text, t.source.idle),
                t.candidate.word,
                t.secret,
                sheets.card_of_thread(t),
            )
            for t in threads.neglected(campaign)
        ]

    @override
    def threats(self, campaign: StonetopState) -> Sequence[ThreatNote]:

        return [sheets.threat_note(campaign, threat) for threat in campaign.threats]

    @override
    def suggestions(self, decks: Decks, who: Character, thread: str, each: int) -> Mapping[str, Sequence[Offer]]:

        return suggestions.suggestions(decks, threads.find_thread(who, thread), each)

    @override
    def words(self, of: str) -> Sequence[str]:

        if of == "arcanum":
            return tuple(arcana())
        return WORDS.get(of) or tuple(QUESTIONS.get(of, ())) or super().words(of)

    @override
    def label(self, of: str, id: str) -> str:

        if of in QUESTIONS:
            return QUESTIONS[of][id].label
        return LABELS[of](id) if of in LABELS else super().label(of, id)

    @override
    def candidates(self, campaign: StonetopState, of: str, who: Character | None = None) -> Sequence[Candidate]:

        if of == "affliction":
            return labelled(dict.fromkeys(each.name for each in afflictions.known_afflictions(campaign)), str)
        if of == "threat":
            return candidates(campaign.threats)
        theirs = of_character(who, of) if who else None
        if who and theirs is None:
            theirs = gear_forms.candidates(campaign, who, of)
        return super().candidates(campaign, of, who) if theirs is None else theirs

    @override
    def check(self, campaign: StonetopState) -> None:
        super().check(campaign)
        check_kept(campaign.own_afflictions, "affliction")
        if len(campaign.threats) > limits.ITEMS:
            raise Refused(f"A campaign can have at most {limits.ITEMS} threats. Remove one first.")
        names = [fold(proper_name(threat.name, "threat")) for threat in campaign.threats]
        if len(set(names)) < len(names):
            raise Refused("Two threats can't share a name.")

    @override
    def check_character(self, who: Character) -> None:
        for each in (who, *(who.struck.stood if who.struck else ())):
            _check_traits(each)
        super().check_character(who)


def _check_traits(who: Character) -> None:
    if who.playbook:
        one_of(who.playbook, PLAYBOOKS, "a playbook", exact=True)
    for id in who.moves:
        one_of(id, PLAYBOOK_MOVES, "a playbook move", exact=True)
    for id in who.inventory.possessions:
        one_of(id, POSSESSIONS, "a special possession", exact=True)
    if len(who.inventory.owned) > limits.ITEMS:
        raise Refused(f"{who.name} can own at most {limits.ITEMS} items. Part with one first.")
    for held in who.arcana:
        one_of(held.id, arcana(), "an arcanum", exact=True)
    for boon in who.boons:
        one_of(boon.trait, TRAITS, "a known trait", exact=True)
    if who.insert:
        _check_insert(who.insert)


def _check_insert(insert: Insert) -> None:
    known = [trait.id for trait in markable(insert.kind)]
    for id in (*insert.marked, *insert.crossed_off):
        one_of(id, known, f"something that a {insert.kind.title()} can mark", exact=True)
    if insert.drive and insert.kind != "thrall":
        one_of(insert.drive, reminders("purposes"), f"what drives a {insert.kind.title()}", exact=True)


GAME = Stonetop()
