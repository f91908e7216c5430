"""A player's phone, by request: its fight, its one way to roll, and the result of every act."""

import html
import json
import re

import pytest

from deathsdoor import moves
from deathsdoor.core.move import fields_of, is_roll
from deathsdoor.games import every_command
from tests.web.clients import offers_in, tags_in


def region(person, id):
    """One part of someone's page."""
    page = person.get().text
    start = page.rindex("<", 0, page.index(f'id="{id}"'))
    name, depth = re.match(r"<(\w+)", page[start:])[1], 0
    for tag in re.finditer(rf"<(/?){name}\b", page[start:]):
        depth += -1 if tag[1] else 1
        if not depth:
            return page[start : start + tag.start()]
    raise AssertionError(id)


def words(part):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", part)).split())


def buttons(part):
    """Each button's words, with its attributes."""
    return [(words(each), tags_in(each)[0][1]) for each in re.findall(r"<button.*?</button>", part)]


def press(person, label, id="page", **data):
    tag = next(tag for text, tag in buttons(region(person, id)) if label in text or label in tag.get("aria-label", ""))
    return person.post(tag["hx-post"], **{tag["name"]: tag["value"]}, **json.loads(tag.get("hx-vals", "{}")), **data)


def attack(person, label, foe, **data):
    """Sends an attack's form by one foe's button."""
    form = re.search(rf'<form class="taking-aim"[^>]*aria-label="{label}".*?</form>', person.get().text)[0]
    (move,) = (tag["value"] for _, tag in tags_in(form) if tag.get("name") == "move")
    tag = next(tag for text, tag in buttons(form) if text.startswith(foe))
    return person.post("move", move=move, **{tag["name"]: tag["value"]}, **data)


@pytest.fixture
def table(host):
    table = host()
    table.play = table.campaign.play
    table.play(moves.Set("Maelis", weapons=("sword", "maul")))
    table.play(moves.Foe("Wolf", count=2, hp=12, armor="1", attacks=("bite d8",)))
    return table


def test_the_ways_to_fight_lead_the_sheet_only_while_a_foe_stands(table):
    maelis = table.player("Maelis")
    assert re.match("Clash .* Let Fly .* Defend .* str", words(region(maelis, "controls")))
    table.play(moves.Damage("Wolf 1", "20", also=("Wolf 2",)))
    assert "Clash" not in words(region(maelis, "controls"))


def test_an_attacks_result_and_its_choice_follow_in_place(table):
    maelis = table.player("Maelis")
    attack(maelis, "Clash", "Wolf 2", faces="5,5")
    assert "a strong hit" in words(region(maelis, "news"))
    press(maelis, "Stay out of reach", "news", faces="4")
    assert "Wolf 2 is struck for 5" in words(region(maelis, "news"))
    assert [foe.hp for foe in table.campaign.show().foes] == [12, 8]


def test_a_weapon_stays_picked_through_rolls_and_scenes(table):
    maelis = table.player("Maelis")
    press(maelis, "Maul")
    attack(maelis, "Clash", "Wolf 1", faces="1,1")
    table.play(moves.Scene())
    assert "maul" in attack(maelis, "Clash", "Wolf 1", faces="3,3,4").text


def test_a_free_move_stays_on_for_the_scene_and_a_costly_one_for_a_roll(table):
    table.play(moves.Set("Maelis", moves=("payback", "anger-is-a-gift")))
    table.play(moves.Pool("Maelis", "Resolve", set=2))
    maelis = table.player("Maelis")

    def switched_on():
        found = buttons(region(maelis, "controls"))
        return {text for text, tag in found if tag.get("aria-pressed") == "true" and " d10" not in text} - {
            "Improvised"
        }

    press(maelis, "Payback")
    press(maelis, "Anger")
    assert attack(maelis, "Let Fly", "Wolf 1", easy=1, faces="1,1,1").status_code == 200
    assert table.sheet("Maelis").pools["resolve"] == 1
    assert switched_on() == {"Payback"}
    table.play(moves.Scene())
    assert not switched_on()


def test_a_foe_shows_only_its_health_unless_the_house_rule_shows_more(table):
    maelis = table.player("Maelis")
    table.play(moves.Damage("Wolf 1", "6"))
    assert "Wolf 1 hurt Wolf 2 unhurt" in words(region(maelis, "controls"))
    assert "to drop" not in maelis.get().text
    table.play(moves.Rule("foe-stats", "shown"))
    assert "Wolf 1 7/12 HP 40% to drop" in words(region(maelis, "controls"))


def test_an_adventum_phone_deals_damage_to_a_foe(host):
    table = host("adventum")
    table.campaign.play(moves.Foe("Eel", hp=9))
    attack(table.player("Quill"), "Deal damage", "Eel", dice="d6+1", faces="4")
    assert table.campaign.show().foes[0].hp == 4


def test_each_reaction_is_one_tap_with_the_hp_it_would_leave_on_every_phone_that_could_make_it(table):
    maelis, wren, tegan = map(table.player, ("Maelis", "Wren", "Tegan"))
    for name in ("Maelis", "Wren"):
        table.play(moves.Defend(name), faces=[6, 6])
    table.play(moves.Strike("Wolf 1", "Osric"), faces=[8])
    assert "Halve it 1 Readiness Leaves Osric at 12 HP" in words(region(maelis, "news"))
    assert "Leaves Osric at 16 HP, Wren at 11 HP" in words(region(wren, "news"))
    assert "Halve it" not in tegan.get().text
    press(maelis, "Put this away")
    press(maelis, "Halve it", "blows")
    assert table.sheet("Osric").hp == 12
    assert "Halve it" not in words(region(wren, "news"))


def test_the_door_offers_first_what_would_undo_the_fall(table):
    osric = table.player("Osric")
    for name in ("Maelis", "Osric"):
        table.play(moves.Defend(name), faces=[6, 6])
    table.play(moves.Damage("Osric", "20", source="a falling tree"))
    door = region(osric, "door")
    assert buttons(door)[0][0] == "Halve it (1 Readiness) No fall: Osric at 6 HP"
    assert "from a falling tree" in words(door) and "Maelis could still undo the fall" in words(door)
    press(osric, "Halve it")
    assert "takeover" not in osric.get().text and "16 → 6 HP" in words(region(osric, "news"))


def test_a_crew_is_one_card_that_attacks_and_defends(table):
    table.play(moves.Add("Crew", max_hp=6, count=6, follower_of="Wren"))
    wren = table.player("Wren")
    assert region(wren, "followers").count('class="follower"') == 1
    press(wren, "+1", "followers")
    assert "Crew holds 3 Readiness" in press(wren, "Defend", "ways-" + str(table.id_of("Crew 1")), faces="4,5").text
    table.play(moves.Damage("Crew 1", "9"))
    assert words(region(wren, "followers")).startswith("Crew 5 /6 up")
    clash = re.search(r'<form class="taking-aim".*?</form>', region(wren, "controls").partition('class="ally"')[2])[0]
    (move,) = (tag["value"] for _, tag in tags_in(clash) if tag.get("name") == "move")
    assert "struck for 6 from Crew" in wren.post("move", move=move, foe="Wolf 1", faces="1,4,4,2").text


def test_a_tap_on_a_member_gives_their_own_wounds_and_moves(table):
    table.play(moves.Add("Crew", max_hp=6, count=6, follower_of="Wren"))
    table.play(moves.Wound("Crew 3", "a split lip"))
    wren = table.player("Wren")
    assert re.search("Crew 3 .*split lip.*Take damage", words(press(wren, "Crew 3: 6 HP, up, wounded").text))


def test_a_crews_hurt_members_recover_in_one_tap_on_their_leaders_supplies(table):
    table.play(moves.Add("Crew", max_hp=6, count=6, follower_of="Wren"))
    table.play(moves.Damage("Crew 2", "3", also=("Crew 5",)))
    press(table.player("Wren"), "All who can Recover")
    assert (table.sheet("Crew 2").hp, table.sheet("Crew 5").hp, table.sheet("Wren").supplies) == (6, 6, 0)


def test_a_crew_that_falls_to_one_blow_takes_no_screen_and_is_one_call(table):
    table.play(moves.Add("Crew", max_hp=6, count=6, follower_of="Wren"))
    wren, osric = table.player("Wren"), table.player("Osric")
    table.play(moves.Defend("Crew"), faces=[6, 6])
    table.play(moves.Damage("Crew", "8"))
    assert words(region(wren, "news")).count("No fall") >= 6
    assert region(osric, "calls").count('class="call"') == 1 and "5 more of Crew" in region(osric, "calls")


def test_the_door_tells_only_its_own_part_of_a_blow_on_several(table):
    osric = table.player("Osric")
    table.play(moves.Describe("Osric", lady="My grandmother"))
    table.play(moves.Damage("Wren", "17", also=("Osric",)))
    assert words(region(osric, "door")).count("My grandmother") == 1
    assert "Osric takes 17" in words(region(osric, "door")) and "Wren takes" not in words(region(osric, "door"))


def test_pools_are_pips_and_states_are_switches(table):
    table.play(moves.Set("Maelis", moves=("uncanny-reflexes",)))
    table.play(moves.Pool("Maelis", "Stock", set=2))
    maelis = table.player("Maelis")
    assert '<i class="held"></i><i class="held"></i><i></i>' in region(maelis, "controls")
    press(maelis, "Spend 1 Stock")
    press(maelis, "Uncanny Reflexes", "controls")
    assert table.sheet("Maelis").pools["stock"] == 1
    flips = [tag for _, tag in buttons(maelis.get().text) if '"state"' in tag.get("value", "")]
    assert [(tag["role"], tag["aria-checked"]) for tag in flips] == [("switch", "true")]


def test_ticking_a_shield_says_what_it_does_to_armor_and_one_tap_adds_it(table):
    osric, armor = table.player("Osric"), table.sheet("Osric").armor
    osric.play(moves.Set("Osric", gear=("shield",)))
    assert f"A shield is worth 1 armor. Osric's is still {armor}" in words(region(osric, "news"))
    press(osric, "Make it", "news")
    assert table.sheet("Osric").armor == armor + 1


def test_moves_with_something_to_press_now_lead_their_pane(host):
    table = host()
    table.campaign.play(moves.Set("Maelis", moves=("dangerous", "ambush", "we-happy-few")))
    first, basic, _, _, _, *rest = region(table.player("Maelis"), "moves").split("<li ")[1:]
    assert "Seek Insight" in basic
    assert "We Happy Few" in first and buttons(first)
    assert "Dangerous" in "".join(rest) and "Ambush" in "".join(rest) and 'name="offer"' not in "".join(rest)


def test_a_boost_is_offered_only_where_it_would_change_the_result_and_only_once(table):
    table.play(moves.Set("Osric", moves=("impetuous-youth",)))
    table.play(moves.Pool("Osric", "XP", set=8))
    osric = table.player("Osric")
    osric.play(moves.Roll("Osric", "dex"), faces="4,4")
    assert "Burn Brightly" not in words(region(osric, "news"))
    table.play(moves.Damage("Osric", "30"))
    osric.play(moves.Door("Osric"), faces="3,3")
    assert "Burn Brightly (2 XP): make it a weak hit" in words(region(osric, "door"))
    press(osric, "Impetuous Youth")
    assert table.sheet("Osric").condition == "out"
    assert [text for text, _ in buttons(region(osric, "door")) if "make it" in text] == [
        "Burn Brightly (2 XP): make it a strong hit"
    ]


def test_a_boost_is_no_longer_offered_once_play_has_built_on_the_roll(table):
    maelis = table.player("Maelis")
    attack(maelis, "Clash", "Wolf 1", faces="3,4,2")
    assert "Burn Brightly" in words(region(maelis, "news"))
    table.play(moves.Damage("Wolf 1", "3"))
    assert "Burn Brightly" not in words(region(maelis, "news"))


def test_an_attack_that_spends_from_a_pool_asks_how_much_and_its_odds_follow(table):
    table.play(moves.Insert("Osric", "thrall"))
    table.play(moves.Choose("Osric", ("red-wrath",), choice="thrall-mark"))
    table.play(moves.Pool("Osric", "favor", set=3))
    osric = table.player("Osric")
    assert re.search(r"Lash out[^%]* 28% strong", words(region(osric, "controls")))
    osric.post("switch", who=table.id_of("Osric"), change=dict(buttons(region(osric, "controls")))["3"]["value"])
    assert re.search(r"Lash out[^%]* 58% strong", words(region(osric, "controls")))


def test_every_roll_but_the_door_takes_every_switch():
    for name, kind in every_command().items():
        if is_roll(kind) and name != "door":
            assert {"bonus", "tags", "use"} <= {field.name for field in fields_of(kind)}, name


@pytest.mark.parametrize("label", ["Resist an urge", "speech", "Roll Know Things", "Defend", "dex"])
def test_a_roll_from_any_button_shows_its_odds_and_obeys_the_switches(table, label):
    table.play(moves.Set("Osric", moves=("we-happy-few",), stats={"int": 0, "wis": 0, "cha": 0}))
    table.play(moves.Wound("Osric", "a rash"))
    table.play(moves.Tend("Osric", "rash", needs=("know-things",)))
    table.play(moves.Insert("Osric", "thrall"))
    osric = table.player("Osric")
    osric.post("dice", own="yes")
    press(osric, "Advantage")
    press(osric, "+2")
    assert "68% strong" in next(text for text, _ in buttons(region(osric, "page")) if label in text and "%" in text)
    assert "Roll 3d6" in press(osric, label).text
    assert "10, a strong hit" in press(osric, label, faces="1,4,4").text
    assert "Roll 2d6" in press(osric, label).text


def test_undoing_a_roll_gives_its_switches_back(table):
    osric = table.player("Osric")
    osric.post("dice", own="yes")
    press(osric, "Advantage")
    press(osric, "dex", faces="1,2,3")
    table.play(moves.Undo())
    assert "Roll 3d6" in press(osric, "dex").text


@pytest.mark.parametrize(
    "change", ['{"adv": "yes"}', '{"bonus": 99999}', "[]", json.dumps({"weapons": [["a" * 3000, ""]]})]
)
def test_switches_that_no_page_would_send_are_refused(table, change):
    assert table.player("Osric").post("switch", who=table.id_of("Osric"), change=change).status_code == 409


def test_adventum_takes_a_number_for_a_difficulty(host):
    table = host("adventum")
    quill = table.player("Quill")
    quill.post("switch", who=table.id_of("Quill"), difficulty="-4")
    assert 'name="difficulty" value="-4"' in quill.get().text
    assert "-4 difficulty" in press(quill, "martial", faces="10").text


def test_a_roll_that_must_wait_for_a_choice_keeps_its_button_which_puts_the_choice(host):
    table = host("adventum")
    play = table.campaign.play
    play(moves.Set("Quill", stats={"martial": 5}))
    play(moves.Damage("Quill", "99"))
    play(moves.Door("Quill"), faces=[10])
    play(moves.Choose("Quill", ("overexerted",)))
    quill = table.player("Quill")
    press(quill, "martial", faces="5")
    again = press(quill, "martial", "controls", faces="5")
    assert again.status_code == 409 and "What gives?" in again.text


@pytest.mark.parametrize("blow", ["40 (salt)", "40"], ids=["felling", "harmless"])
def test_a_blow_on_a_ghost_is_told_with_its_cause(table, blow):
    table.play(moves.Insert("Osric", "ghost"))
    osric = table.player("Osric")
    table.play(moves.Damage("Osric", blow, source="a trap"))
    assert "from a trap" in words(region(osric, "news"))


def test_the_door_tells_the_roll_by_which_a_grave_injury_felled_someone(host):
    table = host("adventum")
    play = table.campaign.play
    play(moves.Set("Quill", stats={"strong": 5}))
    play(moves.Damage("Quill", "99"))
    play(moves.Door("Quill"), faces=[10])
    play(moves.Choose("Quill", ("grave-injury",)))
    quill = table.player("Quill")
    press(quill, "strong", "controls", faces="4")
    told = words(region(quill, "door"))
    assert "Quill rolls strong" in told and "Grave Injury" in told


def test_a_declined_tending_is_told_with_a_way_to_try_again(table):
    table.play(moves.Wound("Osric", "a rash"))
    osric = table.player("Osric")
    osric.play(moves.AskToTend("Osric", "rash", "spit"))
    table.play(moves.Choose("Osric", ("decline",)))
    assert re.search("That won't do.*Try another way", words(region(osric, "news")))


def test_undoing_a_blow_on_three_tells_all_three_and_nobody_else(table):
    phones = {name: table.player(name) for name in ("Maelis", "Osric", "Wren", "Tegan")}
    table.play(moves.Damage("Maelis", "5", also=("Osric", "Wren")))
    table.play(moves.Undo())
    told = {name: words(region(phone, "news")) for name, phone in phones.items()}
    assert not told.pop("Tegan")
    assert all("undone" in text and name in text for name, text in told.items())


def test_news_that_is_put_away_stays_away_but_hides_nothing_newer(table):
    osric = table.player("Osric")
    first = table.play(moves.Damage("Osric", "1")).entry
    second = table.play(moves.Damage("Osric", "2")).entry
    osric.post("seen", entry=first)
    assert "takes 2" in words(region(osric, "news"))
    osric.post("seen", entry=second)
    assert not words(region(osric, "news"))


def test_a_phone_can_make_a_plan_a_follower_and_an_end(table):
    table.play(moves.Wound("Osric", "a lost hand", permanent=True))
    osric = table.player("Osric")
    assert "What it takes" not in press(osric, "Make a Plan").text
    assert osric.play(moves.Plan("Osric", "hand", "a hook", needs=("camp",))).status_code == 403
    assert osric.play(moves.Plan("Osric", "hand", "a hook")).status_code == 200
    assert "A hook" in region(osric, "mine")
    assert "Max HP" in press(osric, "Add a follower").text
    assert "<form" in press(osric, "Retire").text and table.sheet("Osric").condition == "up"
    assert osric.play(moves.Retire("Osric")).status_code == 200
    assert "Take up another character" in osric.get().text


def test_the_gms_copy_of_a_sheet_fights_too(table):
    page = table.gm.get(f"?sheet={table.id_of('Maelis')}").text
    assert "to drop" in page and '"do":"defend"' in str(offers_in(page))


def test_a_friends_roll_at_the_door_is_news_on_every_phone(host):
    table = host()
    wren = table.player("Wren")
    table.campaign.play(moves.Damage("Osric", "30"))
    table.campaign.play(moves.Door("Osric"))
    assert "Osric rolls Death's Door" in words(region(wren, "news"))


@pytest.mark.parametrize("label", ["Luminous Shield", "Battle Joy"])
def test_a_reaction_or_a_states_end_obeys_the_switches_if_it_rolls_and_else_leaves_them(table, label):
    table.play(moves.Set("Osric", moves=("luminous-shield", "battle-joy"), stats={"con": 0, "cha": 0}))
    osric = table.player("Osric")
    osric.post("dice", own="yes")
    press(osric, "Advantage")
    press(osric, "+2")
    press(osric, "Battle Joy", "controls")
    table.play(moves.Strike("Wolf 1", "Osric"), faces=[3])
    assert "68% strong" in next(text for text, _ in buttons(region(osric, "news")) if "Luminous Shield" in text)
    assert "68% strong" in next(text for text, _ in buttons(region(osric, "controls")) if "Battle Joy" in text)
    assert "Roll 3d6" in press(osric, label).text
    assert "10, a strong hit" in press(osric, label, faces="1,4,4" + ",2" * (label == "Battle Joy")).text
    assert "Roll 2d6" in press(osric, "dex").text


def test_the_dice_pad_says_which_dice_count(table):
    osric = table.player("Osric")
    osric.post("dice", own="yes")
    assert "count" not in words(press(osric, "dex").text)
    press(osric, "Disadvantage")
    assert "The lowest 2 count." in press(osric, "dex").text


def test_a_helper_is_not_listed_among_those_whom_they_could_aid(table):
    form = words(press(table.player("Osric"), "Aid", "controls").text)
    assert "Tegan" in form and "Osric" not in form.partition("Whom they help")[2]
    assert "Tegan" in form.partition("Whom they help")[2]


def test_a_reactions_odds_at_the_door_follow_the_switches_that_its_roll_will_obey(table):
    table.play(moves.Set("Osric", moves=("luminous-shield",), stats={"cha": 0}, hp=1))
    osric = table.player("Osric")
    press(osric, "Advantage")
    table.play(moves.Strike("Wolf 1", "Osric"), faces=[8])
    assert "36% strong" in next(text for text, _ in buttons(region(osric, "door")) if "Luminous Shield" in text)
