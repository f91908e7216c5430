"""A request that lacks what it needs is refused, so that a control which sends too little can't fail in silence."""

import pytest

from deathsdoor import moves
from deathsdoor.web.app import ON_A_LAPTOP, ROUTES
from tests.web.filling import FormOnScreen
from tests.web.screens import on_screens

NEED_NOTHING = {
    "book",
    *("rulings", "my-link", "menu", "foes", "encounters", "invite", "campaigns", "nights", "all-in", "replace-link"),
    *("lan", "no-lan", "online", "offline", "quit", "reopen", "rename-form", "missed", "caught-up", "too-deadly"),
}
FOLLOW_TYPING = {"aim", "bill", "foe-preview"}
"""These say what is still lacking in their own place on the page."""


def test_every_route_refuses_an_empty_request_unless_it_is_known_to_need_nothing(host):
    table = host()
    people = {"gm": table.gm, "play": table.player("Osric")}
    accepted = [
        f"{side}/{path}"
        for method, path, _, sides in ROUTES + ON_A_LAPTOP
        for side in sides
        if method == "POST" and path not in NEED_NOTHING | FOLLOW_TYPING
        if people[side].post(path).status_code not in (403, 409)
    ]
    assert accepted == []


@pytest.mark.parametrize("change", [{}, {"change": '{"advantage": true}'}, {"change": '{"adv": {"on": true}}'}])
def test_a_switch_must_say_what_it_changes(host, change):
    table = host()
    assert table.gm.post("switch", who=table.id_of("Osric"), **change).status_code == 409


def test_setting_requirements_needs_at_least_one(browser, host):
    table = host()
    table.campaign.play(moves.Wound("Wren", "a bite"))
    table.campaign.play(moves.AskToTend("Wren", "bite", "moss"))
    with on_screens(browser, table):
        gm = table.gms_page()
        gm.tap("Set requirements")
        gm.sees("That still needs an answer", "#toast")
    assert FormOnScreen(table.gm, moves.Tend("Wren", "bite", needs=("",))).send().status_code == 409
    assert table.sheet("Wren").wounds[0].state == "open"


def test_a_player_makes_a_plan_without_the_steps_that_are_the_gms_to_set(host):
    table = host()
    table.campaign.play(moves.Wound("Osric", "a lost eye", permanent=True))
    form = FormOnScreen(table.player("Osric"), moves.Plan("Osric", "eye", needs=("",)))
    assert "has a plan" in form.type(goal="a glass one").save().text
