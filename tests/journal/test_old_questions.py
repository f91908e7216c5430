"""A choice that was waiting in a file of format 1 or 2 is still about the same thing."""

import msgspec
import pytest

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Pending
from deathsdoor.games import game_named
from deathsdoor.games.common.state import OnSheet, Requested
from deathsdoor.games.stonetop.state import questions as q
from deathsdoor.table.upgrading import upgraded_record

STONETOP = game_named("stonetop")
FIGHTS = ("clash", "enemy-attack", "let-fly", "shot")
PLAYBOOK_FIGHTS = ("ambush", "call-the-shot", "the-hammer-and-the-book", "danus-grasp")
ATTACK = {"others": [1, 7, 8], "thing": "spear", "uses": ["payback"], "tags": ["dark"], "tier": "weak"}
WAKE = '{"do":"wake","name":"Ana"}'


def opened(pending, format=2, game=STONETOP, **sheet):
    record = {"id": 1, "name": "Ana", "hp": 5, "max_hp": 9, "pending": [pending], **sheet}
    saved = {"name": "Old", "characters": [upgraded_record(game, format, "characters", record)]}
    return msgspec.convert(saved, game.campaign_type)


def waiting(*args, **sheet):
    return opened(*args, **sheet).characters[0].pending[0]


@pytest.mark.parametrize(
    "kind, fields, about",
    [
        *(
            (kind, ATTACK, q.HeldAttack(1, (7, 8), "spear", ("payback",), ("dark",), "weak"))
            for kind in FIGHTS + PLAYBOOK_FIGHTS
        ),
        ("request", {"thing": WAKE}, Requested(WAKE)),
        ("request", {}, Requested()),
        ("leave", {"thing": WAKE}, Requested(WAKE)),
        ("saving", {"others": [2]}, q.Someone(2)),
        ("malady", {"others": [2]}, q.Someone(2)),
        ("help", {"others": [2]}, q.HelpAsked(2)),
        ("share", {"others": [2], "amount": 3}, q.HelpAsked(2, 3)),
        ("exposure", {"others": [2], "tier": "miss"}, q.DoorAided(2, "miss")),
        ("danger", {"thing": "id:4", "tags": ["wound"]}, q.Pressed("id:4", ("wound",))),
        ("price", {"tags": ["dazed"]}, q.Pressed("", price="dazed")),
        ("tending", {"thing": "id:4"}, OnSheet("id:4")),
        ("growth", {"thing": "veteran-crew"}, OnSheet("veteran-crew")),
        (
            "invocation",
            {"thing": "cleansing-light", "others": [7], "uses": ["empowered"], "tags": ["bask"], "amount": 1},
            q.Invoked("cleansing-light", (7,), empowered=True, costs=("bask",), gm_picks=1),
        ),
        ("healing-light", {"others": [2], "amount": 1, "tags": ["heal"]}, q.Bathed(2, 1, taken=("heal",))),
        ("thrall-mark", {"thing": "already-borne"}, q.AlreadyBorne()),
        ("thrall-mark", {}, None),
        ("fate", {}, None),
    ],
)
def test_a_choice_of_format_2_keeps_all_that_it_held(kind, fields, about):
    shared = {"serial": 3, "gm": True, "pick": 2, "text": "some words"}
    assert kind in STONETOP.book.questions
    assert waiting({"kind": kind, **shared, **fields}) == Pending(kind, about, **shared)


def test_a_request_in_adventum_keeps_its_move():
    assert waiting({"kind": "request", "thing": WAKE}, 2, game_named("adventum")).about == Requested(WAKE)


def test_a_tending_of_format_1_points_at_its_wound():
    pending = waiting({"kind": "tending", "about": "a gash\nstitches"}, 1, wounds=[{"text": "a gash"}])
    assert pending == Pending("tending", OnSheet("id:1"), text="stitches")


def test_an_exposure_of_format_1_keeps_whom_they_helped():
    prose = "helping Bram at the Door? Weigh the way they helped (a song), this table's Lady (kind) (a weak hit)."
    pending = waiting({"kind": "exposure", "about": prose}, 1)
    assert pending == Pending("exposure", q.DoorAided(0, "weak", "Bram"), text="a song")


@pytest.mark.parametrize("about", [None, q.Someone(2)])
def test_a_choice_about_the_wrong_kind_of_thing_is_refused(about):
    campaign = opened({"kind": "fate"})
    ana = msgspec.structs.replace(campaign.characters[0], pending=(Pending("exposure", about),))
    with pytest.raises(Refused, match="doesn't say what it is about"):
        STONETOP.check(msgspec.structs.replace(campaign, characters=(ana,)))
