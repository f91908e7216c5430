"""Forms tell the truth: they open with what is there, and what is confirmed is what was shown."""

import json

import pytest

from deathsdoor import moves
from deathsdoor.core.book_text import name_key
from deathsdoor.core.move import BLANK
from tests.web.clients import offers_in
from tests.web.filling import FormOnScreen, start_of
from tests.web.menus import whole_menu


@pytest.fixture
def table(host):
    return host()


def form_behind(person, page, words):
    """Opens the form whose button, on this page, has these words in its move."""
    return FormOnScreen(person, next(move for route, move in offers_in(page) if route == "form" and words in move))


def threat(table):
    return table.campaign.show().threats[0]


def test_changing_a_plan_opens_with_it_and_keeps_the_steps_that_were_paid(table):
    play = table.campaign.play
    play(moves.Wound("Osric", "a lost hand", permanent=True))
    play(moves.Plan("Osric", "hand", "a hook", needs=("supplies:2", "find a smith"), any=False))
    play(moves.Tick("Osric", "hand", "supplies"))
    form = form_behind(table.gm, whole_menu(table.gm, who=table.id_of("Osric")), '"plan"')
    assert (form.text("goal"), form.ticked("needs")) == ("a hook", ["2 uses of supplies", "Find a smith"])
    form.type(needs="practise").save()
    care = table.sheet("Osric").wounds[0].care
    assert (care.aim, [need.met for need in care.needs]) == ("a hook", [True, False, False])


def test_emptying_a_plans_goal_and_steps_empties_them(table):
    table.campaign.play(moves.Wound("Osric", "a lost hand", permanent=True))
    table.campaign.play(moves.Plan("Osric", "hand", "a hook", needs=("camp", "find a smith"), any=True))
    start = start_of("plan", name="Osric", wound="a lost hand")
    FormOnScreen(table.gm, start).type(goal="").tick("needs", "Find a smith").save()
    care = table.sheet("Osric").wounds[0].care
    assert (care.aim, len(care.needs), care.any) == ("", 1, True)
    FormOnScreen(table.gm, start).tick("needs").save()
    assert not table.sheet("Osric").wounds[0].care.needs


def test_wishes_open_as_written_and_can_be_saved_as_they_are_or_rubbed_out(host):
    table = host("adventum")
    table.campaign.play(moves.Wishes("Quill", "go out singing"))
    quill = table.player("Quill")
    form = form_behind(quill, quill.get().text, '"wishes"')
    form.save()
    assert form.text("text") == table.sheet("Quill").wishes == "go out singing"
    form.type(text="").save()
    assert table.sheet("Quill").wishes == ""


def test_saying_how_opens_with_how_they_are_aiding(table):
    table.campaign.play(moves.Damage("Osric", "30"))
    table.campaign.play(moves.Aid("Wren", "Osric", "packs the wound"))
    wren = table.player("Wren")
    form = FormOnScreen(wren, moves.Aid("Wren", "Osric", BLANK))
    assert form.text("how") == "packs the wound" and "packs the wound" in form.save().text


def test_the_lady_or_the_door_can_be_emptied(table):
    table.campaign.play(moves.Describe("Osric", "tall", "of horn"))
    FormOnScreen(table.gm, start_of("describe", name="Osric")).type(lady="").save()
    assert (table.sheet("Osric").lady, table.sheet("Osric").door) == ("", "of horn")


@pytest.fixture
def wolves(table):
    written = {"doom": "the herd is gone", "portents": ("howls", "tracks", "a kill"), "stakes": ("who leads?",)}
    table.campaign.play(moves.Threat("Wolves", new=True, type="beast", distance="nearby", **written))
    table.campaign.play(moves.Portent("Wolves"))
    return FormOnScreen(table.gm, start_of("threat", threat="Wolves"))


def test_emptying_a_threats_stakes_portents_or_distance_empties_them(table, wolves):
    assert wolves.text("portents") == "howls\ntracks\na kill"
    wolves.type(stakes="").tick("distance", "Not yet known").save()
    assert (threat(table).stakes, threat(table).distance, len(threat(table).portents)) == ((), "", 3)
    assert "no momentum" in wolves.type(portents="").save().text
    assert (threat(table).portents, threat(table).doom) == ((), "")


@pytest.mark.parametrize(
    "typed, met",
    [("dread\r\nhowls\r\ntracks", [False, True, False]), ("tracks\r\na kill", [False, False])],
)
def test_a_portents_tick_stays_with_its_words(table, wolves, typed, met):
    wolves.type(portents=typed).save()
    assert [portent.met for portent in threat(table).portents] == met


def test_a_sheets_weapons_open_ticked_and_unticking_one_puts_it_down(table):
    table.campaign.play(moves.Set("Wren", weapons=("bow", "father's axe (close, messy)")))
    form = FormOnScreen(table.player("Wren"), moves.Set("Wren"))
    assert form.ticked("weapons") == ["Bow", "Father's axe"]
    form.tick("weapons", "Father's axe", "Knife").type(armor="").save()
    wren = table.sheet("Wren")
    assert [weapon.name for weapon in wren.weapons] == ["father's axe", "knife"]
    assert "messy" in wren.weapons[0].tags and wren.armor == 0


def test_hp_cannot_be_emptied_by_a_slip(table):
    assert FormOnScreen(table.gm, moves.Set("Wren")).type(hp="").send().status_code == 409


def test_a_foes_form_has_only_what_a_foe_has(table):
    table.campaign.play(moves.Foe("Wolf", hp=6))
    assert set(FormOnScreen(table.gm, moves.Set("Wolf")).values()) == {"move", "was", "rename", "hp", "max_hp", "armor"}


def test_a_tables_own_move_reopens_from_its_card_and_an_emptied_effect_goes(table):
    osric = table.player("Osric")
    form = FormOnScreen(osric, moves.OwnMove("Osric", "")).tick("when", "While it is switched on").tick("pool", "XP")
    form.type(title="Stone Skin", armor="1", takes="-2", against="fire").save()
    form = form_behind(osric, osric.get().text, "Stone Skin")
    assert [form.text(name) for name in ("armor", "takes", "against")] == ["1", "-2", "fire"]
    assert form.ticked("pool") == ["XP"]
    saved = form.type(armor="", against="").tick("pool", "None").save()
    assert "While it is on, you take 2 less damage.<" in saved.text


def test_a_form_that_could_change_one_of_several_things_asks_which_first(table):
    for secret in (True, False):
        table.campaign.play(moves.Wound("Osric", "bite", secret=secret))
    which = FormOnScreen(table.gm, start_of("amend", name="Osric"))
    assert not which.controls and ">bite (secret)<" in which.reply.text
    second = FormOnScreen(table.gm, offers_in(which.reply.text)[1][1])
    assert second.text("text") == "bite"
    second.type(text="deep bite").save()
    assert [(wound.text, wound.secret) for wound in table.sheet("Osric").wounds] == [
        ("bite", True),
        ("deep bite", False),
    ]


def test_of_two_wounds_with_the_same_words_the_one_picked_is_tended_or_pressed(table):
    for secret in (True, False):
        table.campaign.play(moves.Wound("Osric", "bite", secret=secret))
    FormOnScreen(table.gm, start_of("tend", name="Osric")).tick("what", "bite").save()
    assert [wound.state for wound in table.sheet("Osric").wounds] == ["open", "stabilized"]
    FormOnScreen(table.gm, start_of("press", name="Osric")).tick("thread", "bite (secret)").type(worsen="rot").save()
    assert [wound.text for wound in table.sheet("Osric").wounds] == ["rot", "bite"]


@pytest.mark.parametrize("meanwhile", [moves.Remove("Ana"), moves.Set("Ana", rename="Bea")])
def test_a_form_for_ana_never_lands_on_anabel(table, meanwhile):
    for name in ("Ana", "Anabel"):
        table.campaign.play(moves.Add(name, max_hp=10))
    form = form_behind(table.gm, whole_menu(table.gm, who=table.id_of("Ana")), '"damage"')
    table.campaign.play(meanwhile)
    form.type(dice="3").send()
    again = FormOnScreen(table.gm, form.text("move"))
    assert table.sheet("Anabel").hp == 10 and "Anabel</h2>" not in again.reply.text and ": id:" not in again.reply.text


def test_the_aid_and_carer_lists_are_as_the_rules_have_them(table):
    play = table.campaign.play
    for move in (moves.Set("Maelis", moves=("unstoppable",)), moves.Damage("Maelis", "30"), moves.Damage("Wren", "30")):
        play(move)
    assert FormOnScreen(table.gm, moves.Aid("", "Osric")).offers("helper") == ["Maelis", "Tegan"]
    assert "Tegan" in FormOnScreen(table.gm, moves.Recover(("Osric",))).offers("carer")
    play(moves.Set("Tegan", away=True))
    assert "Tegan" not in FormOnScreen(table.gm, moves.Recover(("Osric",))).offers("carer")


def test_a_camp_whose_bill_has_changed_asks_again_with_the_new_one(table):
    form = FormOnScreen(table.gm, moves.Camp())
    table.campaign.play(moves.Set("Tegan", supplies=0))
    asked = form.send()
    assert asked.status_code == 409 and "Osric pays" in asked.text and table.campaign.show().day == 1
    stamp = FormOnScreen(table.gm, moves.Camp()).text("bill")
    assert stamp in asked.text
    for _ in range(2):  # a retry is answered as before, although the bill is no longer what it was
        assert form.type(bill=stamp).send(**{"Idempotency-Key": "tap"}).status_code == 200
    assert table.campaign.show().day == 2


def test_the_bill_is_checked_again_after_the_dice_pad(table):
    table.campaign.play(moves.Damage("Osric", "3"))
    table.gm.post("dice", own="yes")
    form = FormOnScreen(table.gm, moves.Camp())
    pad = form.send()
    assert pad.status_code == 202 and f'name="bill" value="{form.text("bill")}"' in pad.text


@pytest.mark.parametrize("rest", [moves.Camp(), moves.Convalesce()])
def test_a_rest_is_refused_while_one_is_dying_until_they_are_left_out(table, rest):
    table.campaign.play(moves.Damage("Osric", "30"))
    form = FormOnScreen(table.gm, rest)
    refused = form.send()
    assert refused.status_code == 409 and "Osric is dying. Aid him and roll the Door first" in refused.text
    form.controls = [each for each in form.controls if each["value"] != f"id:{table.id_of('Osric')}"]
    form.controls = [each for each in form.controls if each["name"] != "bill"]
    assert "Maelis, Tegan and Wren" in form.save().text


def test_a_refused_journey_offers_the_days_that_there_is_food_for(table):
    refused = table.gm.play(moves.Travel(30))
    ((_, way),) = set(offers_in(refused.text))
    assert f">Travel {json.loads(way)['days']} days<" in refused.text


def test_a_rest_with_nobody_ticked_is_not_a_rest_for_everyone(table):
    form = FormOnScreen(table.gm, start_of("convalesce"))
    assert form.ticked("names") == ["Maelis", "Osric", "Tegan", "Wren"]
    assert form.tick("names").send().status_code == 409


@pytest.mark.parametrize("playbook, pools", [("Blessed", {"xp": 0, "stock": 3}), ("Fox", {"xp": 0})])
def test_a_character_made_on_a_page_counts_xp_and_a_blessed_has_stock(table, playbook, pools):
    FormOnScreen(table.person("play"), moves.Add("")).type(name="Ifor").tick("playbook", playbook).save()
    table.campaign.play(moves.Add("Nia", playbook))
    assert (table.sheet("Ifor").pools, table.sheet("Nia").pools) == (pools, {})


def test_a_crew_is_one_form(table):
    wren = table.player("Wren")
    form = form_behind(wren, wren.get().text, "follower_of")
    form.type(name="Crew", count="6", damage="d6", loyalty="2").tick("weapons", "Spear").tick("gear", "Shield").save()
    last = table.sheet("Crew 6")
    assert (last.max_hp, last.follower_of, last.loyalty, last.weapons[0].name) == (6, "Wren", 2, "spear")


def test_a_field_can_be_called_offer_or_move(table):
    table.campaign.play(moves.Wound("Maelis", "a gash"))
    table.campaign.play(moves.Set("Maelis", moves=("uncanny-reflexes",)))
    FormOnScreen(table.gm, start_of("state", name="Maelis")).tick("the-move", "Uncanny Reflexes").save()
    FormOnScreen(table.gm, start_of("press", name="Maelis")).tick("the-offer", "Dazed").save()
    assert table.sheet("Maelis").choice.by == "player"


def test_saying_what_you_see_with_nothing_said_is_refused(table):
    refused = FormOnScreen(table.gm, moves.Describe("Osric", BLANK, BLANK)).send()
    assert refused.status_code == 409 and "Say how the Lady or the Door looks" in refused.text


def test_a_crew_can_outfit_from_its_own_menu(table):
    table.campaign.play(moves.Add("Crew", max_hp=6, count=3, follower_of="Osric"))
    crew = table.campaign._table.view().campaign.groups[-1]
    form_behind(table.gm, whole_menu(table.gm, who=crew.id), '"outfit"').tick("items", "Shield ◇◇").save()
    assert [table.sheet(f"Crew {number}").armor for number in (1, 2, 3)] == [1, 1, 1]


def test_recover_lists_someone_poisoned_so_as_to_say_why_not_and_only_payers_who_have_supplies(table):
    table.campaign.play(moves.Add("Cai", "fox", hp=3))
    table.campaign.play(moves.Add("Dee", "fox", supplies=2))
    table.campaign.play(moves.Afflict("Cai", "Cwisarff venom"))
    form = FormOnScreen(table.gm, start_of("recover"))
    assert {"Cai", "Dee"} & set(form.offers("paid_by")) == {"Dee"}
    assert "because of Cwisarff venom" in form.tick("names", "Cai").send().text


def test_arcana_are_offered_major_then_minor_and_each_in_order(table):
    form = FormOnScreen(table.gm, start_of("arcanum", name="Osric"))
    names = list(map(name_key, form.offers("which")))
    assert names == sorted(names[:18]) + sorted(names[18:])
    assert {box["type"] for box in form.boxes("which")} == {"radio"}
