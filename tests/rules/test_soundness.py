"""A campaign that play could not have produced is refused, wherever it came from."""

import pytest
from msgspec.structs import replace

from deathsdoor import Refused
from deathsdoor.core.state import Pending, Wound
from deathsdoor.games.stonetop.state import Insert, Threat
from tests.rules.sitting import Sitting


def sound(game):
    sitting = Sitting(game)
    sitting.add("Ana")
    with sitting.campaign:
        return sitting.view


@pytest.mark.parametrize(
    ("game", "change", "cause"),
    [
        ("stonetop", {"hp": 17}, "above a max of 16"),
        ("stonetop", {"pending": (Pending("bargain"),)}, "isn't a choice in Stonetop"),
        ("stonetop", {"pending": (Pending("fate"),)}, "fate choice would be left waiting"),
        ("stonetop", {"pending": (Pending("injury"),)}, "injury choice would be left waiting"),
        ("stonetop", {"playbook": "bard"}, "isn't a playbook"),
        ("stonetop", {"moves": ("Destined",)}, "isn't a playbook move"),
        ("stonetop", {"insert": Insert("ghost", marked=("nightkin",))}, "a Ghost can mark"),
        ("stonetop", {"insert": Insert("ghost", drive="despair")}, "what drives a Ghost"),
        ("adventum", {"wounds": (Wound("cut", id=1), Wound("bite", id=1))}, "share an id"),
        ("adventum", {"bargains": ("haggle",)}, "isn't a known bargain"),
        ("adventum", {"held": ("haggle",)}, "isn't a known bargain"),
    ],
)
def test_an_impossible_character_is_refused(game, change, cause):
    rules, campaign, _ = sound(game)
    with pytest.raises(Refused, match=cause):
        rules.check(replace(campaign, characters=(replace(campaign.characters[0], **change),)))


def with_characters(campaign, count):
    return replace(
        campaign, characters=tuple(replace(campaign.characters[0], id=n, name=f"A{n}") for n in range(count))
    )


def with_threats(campaign, count):
    return replace(campaign, threats=tuple(Threat(n, f"T{n}", "beast") for n in range(count)))


def with_wounds(campaign, count):
    return replace(
        campaign,
        characters=(replace(campaign.characters[0], wounds=tuple(Wound("gash", id=id) for id in range(count))),),
    )


@pytest.mark.parametrize(("grown", "limit"), [(with_characters, 200), (with_threats, 500), (with_wounds, 500)])
def test_each_limit_can_be_reached_and_not_passed(grown, limit):
    rules, campaign, _ = sound("stonetop")
    rules.check(grown(campaign, limit))
    with pytest.raises(Refused, match=str(limit)):
        rules.check(grown(campaign, limit + 1))


def test_names_are_unique_and_house_rules_known():
    rules, campaign, _ = sound("stonetop")
    for change, cause in (
        ({"characters": campaign.characters * 2}, "both be called Ana"),
        ({"threats": (Threat(1, "Wolf", "beast"), Threat(2, "WOLF", "beast"))}, "can't share a name"),
        ({"house_rules": (("half-hp", "sideways"),)}, "isn't a value of half-hp"),
    ):
        with pytest.raises(Refused, match=cause):
            rules.check(replace(campaign, **change))


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("stonetop", {"name": ""}),
        ("stonetop", {"pending": (Pending("Mark"),)}),
        ("stonetop", {"pending": (Pending("instinct"),)}),
        ("stonetop", {"insert": Insert("ghost", marked=("Quarry",))}),
        ("stonetop", {"insert": Insert("ghost", drive="Duty")}),
        ("stonetop", {"insert": Insert("ghost"), "pending": (Pending("succor"),)}),
        ("adventum", {"bargains": ("Unlucky",)}),
        ("adventum", {"hp": 17}),
    ],
    ids=repr,
)
def test_saved_ids_are_spelled_exactly_and_fit_their_character(game, change):
    rules, campaign, _ = sound(game)
    with pytest.raises(Refused):
        rules.check(replace(campaign, characters=(replace(campaign.characters[0], **change),)))


@pytest.mark.parametrize(
    "change", [{"name": ""}, {"house_rules": (("Half-HP", "up"),)}, {"house_rules": (("half-hp", "Up"),)}], ids=repr
)
def test_a_campaign_has_a_name_and_spells_its_house_rules_exactly(change):
    rules, campaign, _ = sound("stonetop")
    with pytest.raises(Refused):
        rules.check(replace(campaign, **change))
