"""The GM's side of a fight, and the shared screen, at the level of requests."""

import json
import re
from html import unescape

import pytest

from deathsdoor import moves
from tests.web.clients import offers_in, tags_in

BLOW = {"move": '{"do": "damage"}', "blow": 1}


def region(page, id, until):
    return page[page.index(f'id="{id}"') : page.index(f'id="{until}"')]


def attacks_in(page):
    """Each attack that can be picked, by its label."""
    return {tag["aria-label"]: tag["value"] for _, tag in tags_in(page) if tag.get("name") == "attack"}


def drops_in(reply):
    return {int(id): unescape(chance) for id, chance in re.findall(r'<data value="(\d+)"[^>]*>([^<]*)', reply.text)}


def foe_id(table, name):
    table.gm.get()
    return next(foe.id for foe in table.room.now.gm.campaign.foes if foe.name == name)


@pytest.fixture
def table(host):
    table = host()
    table.campaign.play(moves.Foe("Mire hound", 2, hp=7, armor="1", attacks=("bite d8 (messy)", "pounce d4")))
    return table


def test_a_foes_attack_is_struck_by_that_very_foe_at_every_target(table):
    attack = attacks_in(table.gm.get().text)["Mire hound: pounce d4"]
    targets = [f"id:{table.id_of(name)}" for name in ("Osric", "Tegan")]
    second = f"id:{foe_id(table, 'Mire hound 2')}"
    reply = table.gm.post("move", **BLOW, attack=attack, attacker=second, targets=targets, faces="3,4")
    assert "Osric takes 3 from Mire hound 2" in reply.text and "Tegan takes 4 from Mire hound 2" in reply.text


def test_like_foes_attack_by_the_first_who_stands_and_one_with_other_armor_has_a_card_of_its_own(table):
    first = f"id:{foe_id(table, 'Mire hound 1')}"
    table.campaign.play(moves.Damage("Mire hound 1", "20"))
    attack = attacks_in(table.gm.get().text)["Mire hound: pounce d4"]
    reply = table.gm.post("move", **BLOW, attack=attack, attacker=first, targets=["Osric"], faces="3")
    assert "Osric takes 3 from Mire hound 2" in reply.text
    table.campaign.play(moves.Set("Mire hound 2", armor=3))
    assert "Mire hound 2: pounce d4" in attacks_in(table.gm.get().text)


def test_whoever_is_played_from_a_phone_has_no_attacks_on_the_gms_page(table):
    table.campaign.play(moves.Add("Crew", max_hp=6, count=2, follower_of="Tegan"))
    assert {"Tegan: Clash", "Crew: Clash", "Wren: Clash"} <= set(attacks_in(table.gm.get().text))
    table.player("Tegan")
    attackers = {label.partition(":")[0] for label in attacks_in(table.gm.get().text)}
    assert "Wren" in attackers and not {"Tegan", "Crew"} & attackers


def test_a_picked_attack_gives_its_chance_of_dropping_each_target(table):
    table.campaign.play(moves.Set("Osric", hp=6))
    attack = attacks_in(table.gm.get().text)["Mire hound: bite d8 (messy)"]
    drops = drops_in(table.gm.post("aim", **BLOW, attack=attack))
    assert drops[table.id_of("Osric")] == "38%"  # a 6, 7 or 8
    assert drops[foe_id(table, "Mire hound 2")] == "13%"  # only an 8 gets 7 past 1 armor
    assert drops[table.id_of("Maelis")] == "0%"
    assert drops_in(table.gm.post("aim", **BLOW, attack=attack, adv=1))[table.id_of("Osric")] == "61%"


def test_a_foes_attack_is_forecast_against_characters_and_foes_alike(table):
    attack = attacks_in(table.gm.get().text)["Mire hound: bite d8 (messy)"]
    reply = table.gm.post("forecast", **BLOW, forecast=1, attack=attack, targets=["Osric", "Mire hound 2"], adv=1).text
    assert re.search("Forecast: bite d8[^<]*[Aa]dvantage", reply)
    assert {"doomed", "down"} <= set(re.findall(r'<th scope="row">(\w+)', reply))
    assert "a number of blows" in table.gm.post("forecast", **BLOW, forecast=1, dice="d6", hits="abc").text


def test_a_typed_line_is_shown_as_read_and_several_attacks_become_several_buttons(table):
    line = "Damage: rusty hook d8+1 (close, +1 damage), or a kick d4 (forceful)"
    reply = table.gm.post("aim", **BLOW, dice=line).text
    assert "rusty hook d8+2 (close)" in reply and "kick d4 (forceful)" in reply
    assert [tag["value"] for _, tag in tags_in(reply) if tag.get("name") == "which"] == ["1", "2"]
    table.gm.post("move", **BLOW, dice=line, which=2, targets="Osric", faces="4")
    assert table.sheet("Osric").hp == 12


def test_a_line_that_cannot_be_read_says_why_in_place_of_its_reading(table):
    reply = table.gm.post("aim", **BLOW, dice="d8 + luck")
    assert reply.status_code == 200 and 'class="unread"' in reply.text and "luck" in reply.text


def test_pinned_attacks_stay_through_plain_numbers_players_damage_and_undo_until_unpinned(table):
    table.gm.post("pin", dice="falling rocks d10 (forceful), scree d4")
    osric = table.player("Osric")
    for number in range(1, 13):
        table.gm.post("move", **BLOW, dice=number, targets="Maelis")
        table.gm.play(moves.Undo())
    osric.play(moves.Damage("Osric", "1"))
    assert {"falling rocks d10 (forceful)", "scree d4"} <= set(attacks_in(table.gm.get().text))
    table.gm.post("unpin", line="scree")
    pinned = attacks_in(table.gm.get().text)
    assert "scree d4" not in pinned and "falling rocks d10 (forceful)" in pinned


def test_a_pin_pushes_out_no_other_even_of_its_own_name(table):
    for dice in ("rocks d6", "rocks d8", "d4", "rocks d6"):
        assert table.gm.post("pin", dice=dice).status_code == 200
    assert [each.damage for each in table.campaign.prep().hazards] == ["rocks d6", "rocks d8", "d4"]


def test_each_target_of_a_messy_blow_keeps_its_offers_until_it_has_a_wound(table):
    def offered():
        offers = [json.loads(offer) for _, offer in offers_in(region(table.gm.get().text, "latest", "owed"))]
        wounds = [offer["name"] for offer in offers if offer["do"] == "wound"]
        return {name for name in ("Maelis", "Osric", "Tegan") if f"id:{table.id_of(name)}" in wounds}

    table.campaign.play(moves.Damage("Maelis", "5 (messy)", also=("Osric", "Tegan")))
    assert offered() == {"Maelis", "Osric", "Tegan"}
    table.campaign.play(moves.Wound("Osric", "a torn ear"))
    assert offered() == {"Maelis", "Tegan"}
    table.campaign.play(moves.Roll("Wren", "dex"))
    assert "Wound Tegan" in table.gm.get().text
    table.campaign.play(moves.Scene())
    assert "Wound Tegan" not in table.gm.get().text


def test_a_foes_answer_is_one_tap_and_offers_a_wound(table):
    table.campaign.play(moves.Clash("Osric", "Mire hound 1"), faces=[1, 1])
    bite = next(offer for _, offer in offers_in(region(table.gm.get().text, "owed", "story")) if "bite" in offer)
    table.gm.post("move", offer=bite, faces="5")
    assert table.sheet("Osric").hp == 11
    assert "Wound Osric" in region(table.gm.get().text, "latest", "owed")


def test_a_clash_from_the_gms_page_shows_the_odds_that_the_players_switches_give(table):
    attack = attacks_in(table.gm.get().text)["Tegan: Clash"]
    assert "<b>17%</b> strong" in table.gm.post("aim", **BLOW, attack=attack).text
    table.player("Tegan").post("switch", who=table.id_of("Tegan"), change='{"adv": true}')
    assert "<b>36%</b> strong" in table.gm.post("aim", **BLOW, attack=attack).text


def test_a_players_choice_is_open_on_the_gms_page_only_while_they_have_no_phone(table):
    def is_open():
        owed = region(table.gm.get().text, "owed", "story")
        (card,) = (tag for _, tag in tags_in(owed) if tag.get("id", "").startswith("theirs-"))
        return "open" in card

    table.campaign.play(moves.Clash("Maelis", "Mire hound 1"), faces=[6, 6])
    assert is_open()
    table.player("Maelis")
    assert not is_open()


def test_an_entry_that_cannot_be_undone_says_why_and_offers_the_way_on(table):
    first = table.campaign.play(moves.Damage("Osric", "2")).entry
    second = table.campaign.play(moves.Damage("Osric", "3")).entry
    (why,) = (tag for _, tag in tags_in(table.gm.get().text) if tag.get("aria-label") == f"Why no Undo?: entry {first}")
    reply = table.gm.post("move", offer=why["value"])
    assert f"Entry {second} builds on entry {first}" in reply.text
    assert json.loads(offers_in(reply.text)[0][1]) == {"do": "undo", "entry": second}


def test_a_suggestion_at_a_scenes_end_shows_the_damage_that_it_deals(table):
    table.campaign.play(moves.Wound("Osric", "a gashed thigh", "bleeding"))
    dealing = []
    for _ in range(8):
        table.campaign.play(moves.Scene())
        for button in re.findall("<button.*?</button>", region(table.gm.get().text, "latest", "owed")):
            dealing += [(json.loads(offer).get("damage"), button) for _, offer in offers_in(button)]
    dealing = [(dice, button) for dice, button in dealing if dice]
    assert dealing and all(f"{dice} damage" in re.sub("<[^>]*>", "", button) for dice, button in dealing)


def test_every_thread_has_suggestions_and_a_secret_one_is_marked(table):
    for number in range(14):
        table.campaign.play(moves.Wound("Osric", f"cut number {number}", secret=number == 13))
    threads = region(table.gm.get().text, "threads", "threats").split("<details")[1:]
    assert len(threads) == 14 and all(thread.count('hx-post="move"') == 5 for thread in threads)
    assert [number for number, thread in enumerate(threads) if "Only you" in thread] == [13]


def test_of_two_threads_with_the_same_words_each_suggestion_presses_its_own(table):
    for secret in (True, False):
        table.campaign.play(moves.Wound("Osric", "a bite", secret=secret))
    hidden, known = region(table.gm.get().text, "threads", "threats").split("<details")[1:]
    assert "Only you" in table.gm.post("move", offer=offers_in(hidden)[0][1]).text
    assert "Only you" not in table.gm.post("move", offer=offers_in(known)[0][1]).text


def test_undoing_a_blow_on_three_tells_of_all_three(table):
    table.campaign.play(moves.Damage("Osric", "3", also=("Tegan", "Wren")))
    told = table.gm.play(moves.Undo()).text
    assert re.findall(r"(\w+) \(now at (\d+) HP", told) == [("Osric", "16"), ("Tegan", "18"), ("Wren", "18")]


def test_the_gm_sees_the_day_and_the_days_of_food_left(table):
    assert re.search(r"day 1 · food for \d+ days", region(table.gm.get().text, "bar", "party"))


def test_the_mark_of_a_secret_never_runs_into_the_next_word(table):
    table.campaign.play(moves.Wound("Osric", "a fever", "infection", secret=True))
    osric = table.id_of("Osric")
    for page in (
        table.gm.get(),
        table.gm.get(f"?sheet={osric}"),
        table.gm.post("menu", who=osric, part="Wounds and moves"),
    ):
        text = re.sub("<[^>]*>", "", page.text)
        assert "Only you" in text and not re.search(r"Only you\w", text)


def test_a_few_letters_find_a_foe_and_show_it_before_it_is_brought_in(table):
    reply = table.gm.post("foe-preview", words="crinw").text
    assert "Crinwin" in reply and len(table.campaign.show().foes) == 2
    move = next(tag["value"] for _, tag in tags_in(reply) if tag.get("name") == "move")
    table.gm.post("move", move=move, count=3)
    assert [foe.name for foe in table.campaign.show().foes][2:] == ["Crinwin 1", "Crinwin 2", "Crinwin 3"]


@pytest.mark.parametrize("game", ["stonetop", "adventum"])
def test_a_pasted_block_is_shown_as_read_and_brought_in_as_shown(host, game):
    table = host(game)
    block = "Bog wight\r\nSolitary, undead\r\nHP 14; Armor 3 (peat), 0 vs. fire\r\nDamage cold grip d10 (close)"
    reply = table.gm.post("foe-preview", words="", block=block).text
    assert all(read in reply for read in ("Bog wight", "<dd>14</dd>", "3, 0 vs. fire", "cold grip d10 (close)"))
    table.gm.post("move", move=next(tag["value"] for _, tag in tags_in(reply) if tag.get("name") == "move"), count=1)
    (foe,) = table.campaign.show().foes
    assert (foe.name, foe.hp, foe.armor) == ("Bog wight", 14, 3)


def test_every_button_in_a_foes_menu_works(table):
    menu = table.gm.post("foe", who=foe_id(table, "Mire hound 1")).text
    assert "bite d8 (messy)" in menu
    for route, offer in offers_in(menu):
        assert table.gm.post(route, offer=offer).status_code == 200, offer
    assert [foe.name for foe in table.campaign.show().foes] == ["Mire hound 2"]


def test_the_shared_screen_keeps_the_story_the_wounds_and_the_foes_beside_each_door(table):
    table.campaign.play(moves.Wound("Wren", "a split lip"))
    table.campaign.play(moves.Damage("Mire hound 1", "3"))
    table.campaign.play(moves.Damage("Osric", "30", also=("Tegan",)))
    page = table.person("screen").get().text
    assert '"Osric at the Door"' in page and '"Tegan at the Door"' in page
    assert "a split lip" in region(page, "party", "foes")
    assert re.findall(r'class="health">(\w+)', page) == ["hurt", "unhurt"]
    assert "Osric takes 30" in page


def test_a_foes_numbers_and_the_odds_that_turn_on_them_reach_no_player(host):
    """Its HP, armor and attack are numbers and words that nothing else on a page could be."""
    table, canaries = host(), ("7351", "7350", "6173", "zzcanary", "d97", "to drop")
    people = [table.player("Osric"), table.person("play"), table.person("screen")]
    foe = moves.Foe(
        "Warden", hp=7351, armor="6173", attacks=("zzcanary d97 (zzcanary)",), instinct="zzcanary", moves=("zzcanary",)
    )
    table.gm.post("pin", dice="zzcanary d97")
    with people[0].watching() as first, people[1].watching() as second, people[2].watching() as third:
        for number, (move, faces) in enumerate(
            (
                (foe, ""),
                (moves.Strike("Warden", "Osric"), "2"),
                (moves.Damage("Warden", "1", ignores_armor=True), ""),
                (moves.Undo(), ""),
                (moves.Strike("Osric", "Warden"), "3"),
                (moves.Clash("Osric", "Warden"), "1,1"),
                (moves.Heal("Warden", "1"), ""),
                (moves.Night(), ""),
            )
        ):
            assert table.gm.play(move, faces=faces).status_code == 200, move
            table.gm.play(moves.Set("Wren", armor=number + 2))
            for update in (first, second, third):
                while f"→ {number + 2}." not in update():
                    pass
    warden = foe_id(table, "Warden")
    for person in people:
        for route, offer in offers_in(person.get().text):
            if route == "form":
                person.post("form", offer=offer)
        for start in ({"do": "set"}, {"do": "damage"}, {"do": "heal"}):
            person.post("form", offer=json.dumps(start | {"name": f"id:{warden}"}))
        person.get("chronicle?secrets")
        person.post("earlier", before=10_000)
        for route in ("aim", "forecast", "foe", "foes", "foe-preview", "too-deadly", "party-forecast", "pin"):
            assert person.post(route, **BLOW, dice="d6", who=warden, words="warden").status_code == 404
        heard = re.sub(r'\b[0-9a-f]{16,}\b|"etag".*', "", "".join(person.received))
        assert "Warden" in heard and not [canary for canary in canaries if canary in heard]
    assert all(canary in table.gm.get().text for canary in ("7351", "6173", "zzcanary"))


def test_with_the_house_rule_the_shared_screen_shows_a_foes_hp(table):
    table.campaign.play(moves.Rule("foe-stats", "shown"))
    assert "7/7 HP" in table.person("screen").get().text


def test_an_adventum_fight_has_no_word_of_a_gm(host):
    table = host("adventum")
    table.campaign.play(moves.Foe("Ghoul", hp=8))
    page = table.gm.get().text
    assert "Only you" in page
    assert not re.search(r"\bGM\b", page)


def test_an_empty_search_for_foes_reports_no_miss(host):
    assert "No foe here has that name" not in host("adventum").gm.post("foes").text


def test_one_tap_settles_what_becomes_of_all_of_a_crew_who_fell_and_one_undo_takes_it_back(table):
    table.campaign.play(moves.Add("Crew", max_hp=6, follower_of="Osric", count=4))
    table.campaign.play(moves.Damage("Crew 1", "9", also=("Crew 2", "Crew 4")))
    owed = region(table.gm.get().text, "owed", "story")
    assert "The same for Crew 1, Crew 2 and Crew 4?" in owed
    table.gm.post("move", offer=offers_in(owed)[0][1])
    assert [table.sheet(f"Crew {number}").condition for number in (1, 2, 3, 4)] == ["dead", "dead", "up", "dead"]
    table.campaign.play(moves.Undo())
    assert table.sheet("Crew 4").condition == "dying"
