"""What a foe's special qualities do to a blow, in play and in the odds."""

from fractions import Fraction

import pytest

from deathsdoor import odds
from deathsdoor.core.blow_kinds import is_any, kinds_of
from deathsdoor.core.stat_blocks import Quality, StatBlock
from deathsdoor.games.common import foes
from deathsdoor.games.common.upgrades import Upgrades
from deathsdoor.moves import Damage, Foe, Strike
from tests.rules.sitting import Sitting

FIREPROOF = Quality("proof", ("fire",))
BRONZE_BURNS = Quality("extra", ("bronze",), dice="d4")
SOFT = Quality("half", ("weapons",), unless=("forceful",))
SILVER_ONLY = Quality("only", ("silver", "forceful blunt"))


@pytest.fixture(params=["stonetop", "adventum"])
def play(request):
    sitting = Sitting(request.param)
    with sitting.campaign:
        yield sitting


@pytest.fixture
def meet(play, monkeypatch):
    """Brings in a Thing with 20 HP."""

    def meet(*qualities, **more):
        monkeypatch.setattr(foes, "kind_of", lambda *_: StatBlock("Thing", 20, qualities=qualities, **more))
        play(Foe("Thing"))

    return meet


@pytest.mark.parametrize(
    ("quality", "blow", "taken"),
    [
        (FIREPROOF, "7 (fire)", 0),
        (FIREPROOF, "flames 7", 0),
        (FIREPROOF, "7", 7),
        (FIREPROOF, "flaming sword 7", 7),
        (Quality("proof", ("cold",)), "cold iron nail 7", 7),
        (Quality("proof", ("elements",)), "7 (lightning)", 0),
        (Quality("proof", ("stabbing",)), "spear 7", 0),
        (Quality("proof", ("stabbing",)), "axe 7 (2 piercing)", 7),
        (Quality("proof", ("stabbing",)), "sword 7 (stabbing)", 0),
        (Quality("proof", ("stabbing",), unless=("bronze",)), "bronze spear 7", 7),
        (Quality("proof", ("ordinary weapons",)), "sword 7", 0),
        (Quality("proof", ("ordinary weapons",)), "sword 7 (magical)", 7),
        (Quality("proof", ("ordinary weapons",)), "7 (fire)", 7),
        (Quality("proof", unless=("salt",)), "7", 0),
        (SOFT, "sword 7", 4),
        (SOFT, "maul 7 (forceful)", 7),
        (SOFT, "7 (fire)", 7),
        (SILVER_ONLY, "silvered knife 7", 7),
        (SILVER_ONLY, "maul 7 (forceful)", 7),
        (SILVER_ONLY, "club 7", 0),
        (SILVER_ONLY, "axe 7 (forceful)", 0),
        (Quality("extra", ("iron",), dice="2"), "steel spear 7", 9),
    ],
)
def test_a_quality_counts_against_the_blows_that_it_names(play, meet, quality, blow, taken):
    meet(quality)
    play(Damage("Thing", blow))
    assert play.foes == {"Thing": 20 - taken}


def test_a_blow_that_hurts_in_two_ways_counts_as_the_better(play, meet):
    meet(Quality("proof", ("stabbing",)), Quality("half", ("cutting",)))
    play(Damage("Thing", "8 (stabbing, cutting)"))
    assert play.foes == {"Thing": 16}


def test_an_extra_die_comes_last_and_never_has_advantage(play, meet):
    meet(BRONZE_BURNS)
    play(Damage("Thing", "d8+d6 (bronze, advantage)"), 2, 7, 5, 1)
    play(Damage("Thing", "2 (bronze, advantage)"), 3)
    assert play.foes == {"Thing": 20 - 13 - 5}


def test_a_blow_tagged_spirit_harms_a_spirit_and_nothing_else_that_is_proof(play, meet):
    meet(SILVER_ONLY, FIREPROOF, tags=("spirit",))
    meet(SILVER_ONLY)
    for name in play.foes:
        play(Damage(name, "5 (fire, spirit)"))
    assert list(play.foes.values()) == [15, 20]


@pytest.mark.parametrize(
    ("quality", "faces", "secret", "way"),
    [
        (Quality("proof", ("bronze",)), (), "unharmed", "Let it deal 7"),
        (Quality("only", ("salt",)), (), "salt", "Let it deal 7"),
        (SOFT, (), "half", "Let it deal 3 more"),
        (BRONZE_BURNS, (3,), "damage from bronze", "Give back 3 HP"),
    ],
)
def test_the_gm_alone_is_told_and_can_overrule_in_one_step(play, meet, quality, faces, secret, way):
    meet(quality)
    assert secret in play(Damage("Thing", "7 (bronze)"), *faces)
    assert secret not in play.aloud
    play.follow(way)
    assert secret not in play.aloud
    assert play.foes == {"Thing": 13}


def test_a_quality_that_is_only_words_is_shown_with_each_blow_that_it_might_touch(play, meet):
    meet(Quality("reminder", ("fire",), words="dreads a flame"), Quality("reminder", words="very big"))
    assert "dreads" not in play(Damage("Thing", "1"))
    assert "very big" in play.story
    assert "dreads" in play(Damage("Thing", "1 (fire)"))
    assert "dreads" not in play.aloud
    assert play.foes == {"Thing": 18}


@pytest.mark.parametrize("play", ["stonetop"], indirect=True)
def test_a_characters_weapon_is_known_by_its_name(play, meet):
    play.add("Ana", weapons=("spear", "bronze sword"))
    meet(Quality("proof", ("stabbing",)), BRONZE_BURNS)
    play(Strike("Ana", "Thing", "spear"), 5)
    play(Strike("Ana", "Thing", "sword"), 5, 3)
    assert play.foes == {"Thing": 11}


def test_the_odds_count_qualities(play, meet):
    meet(BRONZE_BURNS, Quality("half", ("cutting",)))
    view = play.view
    chances = odds.forecast(view.game, view.campaign, Damage("Thing", "bronze axe d6+30"), 1).after(1)
    assert chances["down"] == Fraction(3, 24)  # d6+d4 must be 9 or more


def test_steel_is_iron_and_iron_is_not_black_iron():
    (kind,) = kinds_of(frozenset(), "steel spear")
    assert is_any(kind, ["iron"])
    assert not is_any(kind, ["black iron"])


@pytest.mark.parametrize("field", ["foes", "own_foes"])
def test_a_foe_of_format_2_keeps_its_banes_and_its_words(field):
    old = {"id": 1, "kind": {"hp": 9, "harmed_only_by": ["salt"], "qualities": "flies"}}
    new = {"hp": 9, "qualities": [{"effect": "only", "against": ["salt"]}], "special": "flies"}
    assert Upgrades().record_from_2(field, old) == {"id": 1, "kind": new}
