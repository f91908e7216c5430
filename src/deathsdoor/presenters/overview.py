"""The whole party, or one whole sheet, to be read from top to bottom as in a terminal."""

from typing import NamedTuple

from deathsdoor.core.move import Offer
from deathsdoor.core.state import Character
from deathsdoor.games.common.state import foes_of
from deathsdoor.presenters.foes import Creature, ShownFoe, creature, kind_now, shown_foe
from deathsdoor.presenters.party import LEFT_ON_THE_SHEET, ShownCard, Title, Vitals, facts, shown_card, title, vitals
from deathsdoor.table.commands import move_from
from deathsdoor.table.dry_run import dry_run
from deathsdoor.table.viewers import View


class Summary(NamedTuple):
    vitals: Vitals
    facts: tuple[str, ...]
    cards: tuple[ShownCard, ...]
    epitaph: str


class Overview(NamedTuple):
    title: Title
    characters: tuple[Summary, ...]
    foes: tuple[tuple[ShownFoe, Creature], ...]
    has_playbooks: bool


class WholeSheet(NamedTuple):
    summary: Summary
    scores: tuple[tuple[str, int], ...]
    healed: tuple[str, ...]


def overview(view: View) -> Overview:
    def summary(who: Character) -> Summary:
        carried = view.game.cards(view.campaign, who) if who.in_play else ()
        cards = tuple(
            ShownCard(card.kind, card.title, card.text if card.kind == "wound" else "", (), card.secret)
            for card in carried
            if card.kind not in LEFT_ON_THE_SHEET
        )
        return Summary(vitals(view, who), facts(view, who), cards, who.epitaph)

    foes = tuple((shown_foe(foe), creature(kind_now(foe))) for foe in foes_of(view.campaign))
    return Overview(title(view), tuple(map(summary, view.campaign.characters)), foes, bool(view.candidates("playbook")))


def whole_sheet(view: View, who: Character) -> WholeSheet:
    cards = tuple(
        shown_card(view, who, card._replace(offers=tuple(each for each in card.offers if _is_open(view, each))))
        for card in view.game.cards(view.campaign, who)
    )
    about = (*facts(view, who), who.pronouns) if who.pronouns else facts(view, who)
    return WholeSheet(
        Summary(vitals(view, who), about, cards, who.epitaph),
        scores=tuple(view.game.sheet(view.campaign, who).stats.items()),
        healed=tuple(wound.text for wound in who.wounds if wound.state == "healed"),
    )


def _is_open(view: View, offer: Offer) -> bool:
    """Whether the rules would take it as things stand. One with blanks to fill in can't be tried."""
    return bool(offer.blanks) or not dry_run(view, move_from(view.game, offer.move)).refusal
