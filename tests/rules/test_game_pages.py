from pathlib import Path

import pytest

from deathsdoor.core.decks import data
from deathsdoor.games import GAMES
from deathsdoor.games.adventum.hooks import BARGAINS
from deathsdoor.games.stonetop.traits import TRAITS

DOCS = Path(__file__).parents[2] / "docs"


def changes_numbers(trait):
    """Whether it bears on damage, armor, HP or stores. A card says all that there is to say of any other move."""
    on_blows = any(each.guards or each.deals or each.deals_edge or each.deals_tags for each in trait.effects)
    return bool(on_blows or trait.max_hp or trait.weapons or trait.reactions or trait.pays_for or trait.spare_box)


NAMED = {
    "adventum": list(BARGAINS),
    "stonetop": [
        id
        for id, trait in TRAITS.items()
        if trait.sort in ("insert", "consequence", "mark") or (trait.sort != "state" and changes_numbers(trait))
    ],
}


def manual_of(game):
    """A game's manual is one page, or a folder of them."""
    pages = [*DOCS.glob(f"{game}.md"), *DOCS.glob(f"{game}/**/*.md")]
    return "\n".join(page.read_text(encoding="utf-8") for page in pages)


def test_stonetops_index_links_every_page_beside_it():
    index = (DOCS / "stonetop" / "README.md").read_text(encoding="utf-8")
    pages = {page.name for page in (DOCS / "stonetop").glob("*.md")} - {"README.md"}
    assert {page for page in pages if f"]({page})" not in index} == set()


@pytest.mark.parametrize("game", NAMED)
def test_a_games_manual_has_every_ruling_and_every_named_rule(game):
    page, rulings = manual_of(game), data(GAMES[game], "rulings")
    wanted = [*rulings["fixed"], *rulings["house"].values(), *(f"{id}`" for id in NAMED[game])]
    assert [text for text in wanted if text not in page] == []
