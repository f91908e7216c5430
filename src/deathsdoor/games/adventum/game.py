"""Adventum, as the table sees it."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from deathsdoor.core.cards import Card, Switch
from deathsdoor.core.decks import data
from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.core.references import Candidate
from deathsdoor.core.text import one_of
from deathsdoor.games.adventum import characters, rolls
from deathsdoor.games.adventum.display import AdventumDisplay
from deathsdoor.games.adventum.forecast import AdventumForecasting
from deathsdoor.games.adventum.hooks import BARGAINS, bargains_of
from deathsdoor.games.adventum.moves import Wishes
from deathsdoor.games.adventum.rulebook import BOOK
from deathsdoor.games.adventum.samples import SAMPLES
from deathsdoor.games.adventum.state import ATTRIBUTES, AdventumState, Character
from deathsdoor.games.common import moves
from deathsdoor.games.common.notes import shared_fields
from deathsdoor.games.common.wounds import wound_card
from deathsdoor.games.interface.candidates import labelled
from deathsdoor.games.interface.game import AtTheDoor, Game
from deathsdoor.sheets import AdventumSheet, Sheet


class Adventum(Game[AdventumState, Character]):
    book = BOOK
    campaign_type = AdventumState
    credit = "Adventum is by ThatOwlGuy."
    gm_title = "AL"
    stats = ATTRIBUTES
    tiers = rolls.TIERS.names
    edge_words = ("Leverage", "Leverage lost")
    difficulties = tuple(rolls.DIFFICULTIES.items())
    instead = MappingProxyType(
        {
            name: (
                f"{title} is Stonetop's, and Adventum has no such move. Use heal for any healing.",
                moves.Heal("", ""),
            )
            for name, title in (("recover", "Recover"), ("camp", "Make Camp"), ("convalesce", "Convalesce"))
        }
    )

    display = AdventumDisplay()
    forecasting = AdventumForecasting()
    samples = SAMPLES

    @override
    def sheet(self, campaign: AdventumState, who: Character) -> Sheet:
        plain = ("bargains", "xp", "xp_cap", "forgotten", "wishes", "fear", "held")
        return AdventumSheet(
            **shared_fields(self.book, campaign, who),
            **{field: getattr(who, field) for field in plain},
            stats=who.scores,
            skills=tuple(skill.name for skill in who.skills),
        )

    @override
    def cards(self, campaign: AdventumState, who: Character) -> Iterator[Card]:
        yield from (wound_card(who, wound) for wound in who.wounds if wound.state != "healed")
        for id in who.held:
            yield Card("held", "Leverage lost", f"On the {BARGAINS[id].loses_on}, for being {BARGAINS[id].title}.")
        for held in bargains_of(who):
            times = f" ×{count}" if (count := who.bargains.count(held.id)) > 1 else ""
            yield Card("bargain", held.title + times, held.reminder(campaign, who), tuple(held.offers(who)))
        for skill in who.skills:
            yield Card(
                "skill",
                skill.name,
                " ".join((["Magical."] if skill.magical else []) + (["On death."] if skill.on_death else [])),
            )
        wishes = offer("Change wishes" if who.wishes else "Write wishes", Wishes(who.name, ""))
        yield Card("note", "Wishes", who.wishes or "None written yet.", (wishes,))

    @override
    def summary(self, campaign: AdventumState, who: Character) -> list[str]:
        return [f"{who.armor} armor", f"{who.xp} of {who.xp_cap} XP"]

    @override
    def switches(self, who: Character) -> Sequence[Switch]:
        return [switch for held in bargains_of(who) for switch in held.switches]

    @override
    def at_the_door(self, campaign: AdventumState, who: Character) -> AtTheDoor:
        notes = (Card("note", "Wishes", who.wishes),) if who.wishes else ()
        return AtTheDoor("Death's Door", (offer("Face Death's Door", moves.Door(who.name)),), notes)

    @override
    def words(self, of: str) -> Sequence[str]:
        if of == "epitaphs":
            return list(data(__package__, "prompts")[of])
        return super().words(of)

    @override
    def label(self, of: str, id: str) -> str:
        if of == "held":
            return BARGAINS[id].title if id in BARGAINS else id
        return super().label(of, id)

    @override
    def candidates(self, campaign: AdventumState, of: str, who: Character | None = None) -> Sequence[Candidate]:
        if who and of == "held":
            return labelled(characters.droppable(who), lambda id: self.label(of, id))
        return super().candidates(campaign, of, who)

    @override
    def check_character(self, who: Character) -> None:
        for id in (*who.bargains, *who.held):
            one_of(id, BARGAINS, "a known bargain", exact=True)
        super().check_character(who)


GAME = Adventum()
