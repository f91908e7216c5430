"""The GM's menus are short, and list only what applies."""

import re
from html import unescape

import pytest

from deathsdoor import moves
from tests.web.menus import pages_of_menu, whole_menu
from tests.web.rich_scenes import BOG, DOOR, FIGHT, THRALL

BELONGINGS = (
    (moves.Add("Nia", "blessed"), ()),
    (moves.Possession("Nia", "sacred-pouch"), ()),
    (moves.Outfit("Nia", ("shovel",), "normal"), ()),
    (moves.Add("Stranger", max_hp=9), ()),
    (moves.Foe("Crinwin", 12, as_one=True), ()),
    (moves.Damage("Crinwin", "2"), ()),
)


def labels_in(page):
    return [unescape(label) for label in re.findall(r'class="button entry[^>]*><b[^>]*>([^<]*)', page)]


def labels_for(table, name):
    return set(labels_in(whole_menu(table.gm, who=table.id_of(name))))


@pytest.mark.parametrize(
    "game, scene", [*(("stonetop", each) for each in (FIGHT, DOOR, THRALL, BELONGINGS)), ("adventum", BOG)]
)
def test_no_menu_has_more_than_eight_things_or_one_of_them_twice(host, game, scene):
    table = host(game)
    table.player(table.campaign.show().characters[0].name)
    for move, faces in scene:
        table.campaign.play(move, faces=faces)
    menus = [pages_of_menu(table.gm), pages_of_menu(table.gm, part="rests")]
    campaign = table.room.now.gm.campaign
    menus += [pages_of_menu(table.gm, who=each.id) for each in (*campaign.characters, *campaign.groups)]
    menus += [[table.gm.post("foe", who=foe.id).text] for foe in campaign.foes]
    for pages in menus:
        assert all(page.partition('<ul class="menu">')[2].count("<li>") <= 8 for page in pages)
        labels = labels_in("".join(pages))
        assert len(labels) == len(set(labels)), labels
    assert sum(map(len, menus)) > 10


def test_what_a_gm_does_most_to_someone_comes_first(host):
    table = host()
    table.campaign.play(moves.Damage("Wren", "5"))
    first = labels_in(table.gm.post("menu", who=table.id_of("Wren")).text)
    assert first[:5] == ["Note a wound", "Heal", "Send away", "Harm", "Rolls"]


def test_a_menu_lists_only_what_applies(host):
    table = host()
    table.campaign.play(moves.Add("Wolf", max_hp=8, follower_of="Wren"))
    of_a_player = {"Correct the insert", "Describe the Lady and the Door", "Give an arcanum", "Recruit a creature"}
    assert of_a_player <= labels_for(table, "Wren") and not of_a_player & labels_for(table, "Wolf")

    later = {"Heal", "Recover", "Clash", "Boost the last roll", "Make a wound secret"}
    assert not later & labels_for(table, "Wren")
    for move in (moves.Damage("Wren", "5"), moves.Foe("Crinwin"), moves.Wound("Wren", "a gash")):
        table.campaign.play(move)
    table.campaign.play(moves.Roll("Wren", "dex"), faces=[4, 4])
    assert later <= labels_for(table, "Wren")

    table.campaign.play(moves.Damage("Wren", "40"))
    dying = labels_for(table, "Wren")
    assert {"Face Death's Door", "Let them die"} <= dying
    assert not {"Clash", "Defend", "Recover", "Forage", "Lose HP", "Fell them outright", "Send away"} & dying


def test_a_submenu_that_has_gone_is_refused(host):
    table = host()
    reply = table.gm.post("menu", who=table.id_of("Wren"), part="Their sheet/Nowhere")
    assert reply.status_code == 409 and "has since gone" in reply.text
