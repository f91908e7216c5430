"""Players give, ask and are asked, on their phones."""

import json
import re

from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.clients import offers_in
from tests.web.hosting import LAPTOP
from tests.web.menus import whole_menu


def offered(page, command, **fields):
    """The first button on a page that plays or begins this command, with these fields."""
    found = ((route, json.loads(move), move) for route, move in offers_in(page))
    return next(
        (route, move) for route, each, move in found if each["do"] == command and fields.items() <= each.items()
    )


def tap(person, page, command, **fields):
    route, move = offered(page, command, **fields)
    return person.post(route, offer=move)


def test_a_forbidden_move_can_be_asked_for_and_the_gm_grants_it_in_one_tap(host):
    table = host("adventum")
    name = table.campaign.show().characters[0].name
    table.campaign.play(moves.Set(name, hp=1, condition="up"))
    player = table.player(name)
    refused = player.play(moves.Heal(name, "2"))
    assert refused.status_code == 403 and "Ask the AL: Heal" in refused.text
    tap(player, refused.text, "ask")
    assert "Waiting for the AL" in player.get().text
    tap(table.gm, table.gm.get().text, "choose", options=["allow"])
    assert table.sheet(name).hp == 3


def test_a_followers_recover_is_paid_by_its_leader_in_one_tap(host):
    table = host()
    table.campaign.play(moves.Add("Hound", max_hp=6, hp=1, follower_of="Wren"))
    wren = table.player("Wren")
    tap(wren, wren.get().text, "recover", names=[f"id:{table.id_of('Hound')}"])
    assert (table.sheet("Hound").hp, table.sheet("Wren").supplies) == (5, 1)


def test_a_dying_player_asks_to_know_things_and_then_rolls_it_on_their_own_dice(host):
    table = host()
    table.campaign.play(moves.Damage("Osric", "30"))
    osric = table.player("Osric")
    osric.post("door", who=table.id_of("Osric"))
    tap(osric, osric.get().text, "ask")
    tap(table.gm, table.gm.get().text, "choose", options=["allow"])
    _, roll = offered(osric.get().text, "choose", options=["roll"])
    assert "rolls +INT: 10" in osric.post("move", offer=roll, faces="4,4").text


def test_aid_from_a_phone_asks_how_and_leaves_its_effect_to_the_gm(host):
    table = host()
    table.campaign.play(moves.Damage("Osric", "30"))
    wren = table.player("Wren")
    form = tap(wren, wren.get().text, "aid", name=f"id:{table.id_of('Osric')}").text
    assert 'name="how"' in form and 'name="effect"' not in form


def test_helping_a_friend_to_recover_says_that_the_helper_pays(host):
    table = host()
    table.campaign.play(moves.Set("Wren", supplies=2))
    table.campaign.play(moves.Damage("Osric", "5"))
    assert 'Help someone Recover <span class="risk">paid by Wren' in table.player("Wren").get().text


def test_the_gm_can_roll_a_called_defy_danger_for_someone_with_no_phone(host):
    table = host()
    table.campaign.play(moves.Wound("Maelis", "a torn knee"))
    table.campaign.play(moves.Press("Maelis", "knee", danger=True))
    assert "Maelis rolls Defy Danger" in tap(table.gm, table.gm.get().text, "defy", stat="con").text


def test_strange_appetites_is_a_choice_of_six_with_nothing_to_type(host):
    table = host()
    table.campaign.play(moves.Insert("Wren", "revenant"))
    wren = table.player("Wren")
    table.campaign.play(moves.Choose("Wren", ("duty",), "the ford"))
    table.campaign.play(moves.Choose("Wren", ("denial",)))
    dialog = wren.post("choice", who=table.id_of("Wren")).text
    assert dialog.count("Strange Appetites: ") == 6 and 'name="text"' not in dialog
    tap(wren, dialog, "choose", text="marrow")
    assert table.sheet("Wren").insert.appetite == "marrow"


def test_the_als_roll_form_has_a_box_for_each_thing_that_paralyzing_fear_turns_on(host):
    table = host("adventum")
    table.campaign.play(moves.Add("Zia", max_hp=5, stats={"dextrous": 3}))
    table.campaign.play(moves.Damage("Zia", "9"))
    table.campaign.play(moves.Door("Zia"), faces=[10])
    table.campaign.play(moves.Choose("Zia", ("paralyzing-fear",), "wolves"))
    form = table.gm.post("form", offer=json.dumps({"do": "roll", "name": "Zia"})).text
    assert "Against what I dread" in form and {"feared", "defending", "deadly"} <= set(
        re.findall(r'value="(\w+)"', form)
    )


def test_a_declined_tending_and_a_plans_last_step_each_say_so(host):
    table = host()
    wren = table.player("Wren")
    table.campaign.play(moves.Wound("Wren", "a torn knee"))
    wren.play(moves.AskToTend("Wren", "knee", "spit"))
    assert "won&#39;t do" in tap(table.gm, table.gm.get().text, "choose", options=["decline"]).text
    assert "Try another way" in wren.get().text
    table.campaign.play(moves.Wound("Wren", "a lost eye", permanent=True))
    table.campaign.play(moves.Plan("Wren", "eye", needs=("a patch",)))
    assert "The plan has worked" in tap(table.gm, whole_menu(table.gm, who=table.id_of("Wren")), "tick").text


def test_players_ask_give_and_roll_for_themselves_in_the_browser(evening):
    gm = evening.screen(evening.gm, LAPTOP)
    gm.tap("Try a sample party")
    wren, tegan = evening.screen(evening.players), evening.screen(evening.players)
    for phone, name, dice in ((wren, "Wren", "I roll my own"), (tegan, "Tegan", "Roll for me")):
        phone.tap(name)
        phone.tap(dice)
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Set("Wren", supplies=0, hp=3))
        wren.sees("Ask for help")
        wren.tap(re.compile("^Recover"))
        wren.sees("Wren has no supplies", "#toast")
        wren.tap("Ask the others for help", "#toast")
        tegan.sees("Wren asks Tegan for help")
        tegan.tap("Look after Wren")
        wren.sees("3 → 9 HP")

        campaign.play(moves.Press("Wren", "bite", say="Her arm gives as she climbs.", danger=True))
        wren.sees("How does Wren Defy Danger?", "#news")
        expect(wren.button(re.compile("^DEX"), "#news")).to_contain_text("42%")
        wren.tap(re.compile("^DEX"), "#news")
        wren.roll(4, 4)
        wren.sees("Defy Danger over “a bite on the forearm”: 10", "#news")

        campaign.play(moves.Damage("Wren", "30", nonlethal=True))
        wren.sees("out of the action", "#news")
        wren.tap("Ask to come round")
        gm.sees("Wren asks to come round")
        gm.tap("Allow it")
        wren.sees("comes round")

        gm.tap("Undo", ".latest")
        wren.sees("is undone, for Wren")
        expect(wren.page.locator("body")).not_to_contain_text("comes round")
        campaign.play(moves.Conceal("Wren", "bite"))
        expect(wren.page.locator("body")).not_to_contain_text("forearm")
