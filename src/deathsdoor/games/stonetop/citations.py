"""Which cards and results have text of their own in the GM's copy of the book, and under what name."""

from collections.abc import Container, Mapping
from functools import cache
from typing import Any

from deathsdoor.core.book_text import BookText
from deathsdoor.core.cards import Card
from deathsdoor.core.hooks import override
from deathsdoor.core.text import slug
from deathsdoor.games.interface.citations import Citations
from deathsdoor.games.stonetop.arcana.cards import arcana
from deathsdoor.games.stonetop.arcana.sides import back_of, front_of
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.games.stonetop.traits.arcana import traits_from

_PRINTED_AS = {
    "persuade": "Persuade (vs. NPCs)",
    "persuade-a-pc": "Persuade (vs. PCs)",
    "burn-brightly": "Burn Brightly",
    "readiness": "Defend",
    "preparation": "Bolster",
    "follower": "Order Followers",
    "fends-for-itself": "",
    **{f"seasons-change-{season}": "Seasons Change" for season in ("spring", "summer", "autumn", "winter")},
}
"""The traits that the book prints under another name, and the states that it prints at all. Blank for one of ours."""
_LISTS = {"Basic moves": "Basic moves", "Homefront": "Steading moves"}
"""The cards that stand for several moves, and the pack's name for each list."""
_COMMANDS = {
    "aid": "Aid",
    "door": "Death's Door",
    "recover": "Recover",
    "camp": "Make Camp",
    "convalesce": "Convalesce",
    "plan": "Make a Plan",
    "outfit": "Outfit",
    "have": "Have What You Need",
    "level-up": "Level Up",
    "end-session": "End of Session",
    "struggle": "Struggle as One",
    "defy": "Defy Danger",
    "invoke": "Invoke the Sun God",
    "speech": "We Happy Few",
    "charm": "Amulets & Talismans",
    "implacable": "Implacable",
    "manifest": "Disembodied",
    "favor": "Favor",
    "resist": "Urges",
    "pay-cost": "Strengthen Your Bond",
    "lock-eyes": "Big Damn Hero",
    "drive-home": "We Happy Few",
    "feed": "Strange Appetites",
    "indulge": "Insatiable",
    "possess": "Bodysnatcher",
    "force": "Bodysnatcher",
    "fury": "Poltergeist",
    "hurl": "Poltergeist",
    "terrify": "Specter",
    "lash-out": "Red Wrath",
    "torment": "Torment's Blessing",
    "mask": "Death Mask",
}
"""The move that each command plays, where its name isn't that move's id."""


@cache
def _printed() -> Mapping[str, str]:
    """Each printed move's name, by its trait's id and by the slug of its title."""
    titles = {id: trait.title for id, trait in TRAITS.items() if trait.sort not in ("own", "state", "affliction")}
    names = titles | _PRINTED_AS
    return {slug(TRAITS[id].title): name for id, name in names.items()} | names


class StonetopCitations(Citations[Character]):
    pack_id = "stonetop"

    @override
    def read(self, credit: str, documents: Mapping[str, object]) -> BookText:
        from deathsdoor.games.stonetop.book_pack.pack import read

        return read(credit, documents, filter(None, (*_printed().values(), *_COMMANDS.values())))

    @override
    def on_card(self, who: Character, card: Card) -> str:
        if card.kind not in ("move", "insert"):
            return ""
        for trait in (trait for held in who.arcana for trait in traits_from(held)):
            if trait.title == card.title:
                return arcana()[trait.arcanum].title
        title = card.title.partition(",")[0]  # an insert's goes on to say how long it has left
        return _LISTS.get(title) or _printed().get(slug(card.title)) or _printed().get(slug(title), "")

    @override
    def of_move(self, move: Mapping[str, Any]) -> str:
        if move["do"] in ("make", "use"):
            return _printed().get(slug(str(move.get("move", ""))), "")
        return _COMMANDS.get(move["do"]) or _printed().get(move["do"], "")

    @override
    def earned_by(self, who: Character) -> Container[str]:
        titles = [(arcana()[held.id].title, held.unlocked) for held in who.arcana]
        return {front_of(title) for title, _ in titles} | {back_of(title) for title, unlocked in titles if unlocked}
