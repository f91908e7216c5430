"""Moves, forms and updates, at the level of requests."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from deathsdoor import moves
from deathsdoor.core.dice import TypedDice
from deathsdoor.core.move import fields_of
from deathsdoor.core.state import Care, Requirement, Wound
from deathsdoor.games import every_command
from deathsdoor.games.stonetop.rulebook import PLAYBOOK_MOVES
from deathsdoor.games.stonetop.state import Boon, HeldArcanum, Insert, Pool
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.table.table import Table
from tests.web.clients import as_json, offers_in, regions_in, tags_in
from tests.web.menus import whole_menu

ON_CARDS = (
    "ask-to-tend tick reveal plan lie purpose destroy implacable feed indulge manifest possess fury terrify "
    "favor resist finish mask spend speech break-bread destiny "
    "invoke call-the-shot lock-eyes focus-fire order on-the-hoof force hurl pin lash-out torment "
    "use state barkskin lose-barkskin charm danus-grasp suck-the-poison-out ambush the-hammer-and-the-book "
    "mark-arcanum"
)
IN_ANSWER = "choose redo react drive-home ask ask-for-help defy"
ASKED_BY_PLAYERS = "ask ask-for-help"


def test_a_change_from_another_program_reaches_every_screen(host):
    table = host()
    with table.gm.watching() as gm, table.player("Wren").watching() as wren, table.person("screen").watching() as tv:
        for update in (gm, wren, tv):
            update()
        table.campaign.play(moves.Damage("Osric", "5", source="a falling branch"))
        for update in (gm, wren, tv):
            while "16 → 11 HP" not in update():
                pass
    assert table.sheet("Osric").hp == 11


def test_an_update_carries_only_the_regions_that_changed(host):
    table = host()
    table.gm.play(moves.Damage("Osric", "1"))
    with table.player("Wren").watching() as update:
        assert regions_in(update()) == ["page", "notices", "since", "book"]
        table.gm.play(moves.Damage("Osric", "5"))
        assert regions_in(update()) == ["party", "story"]


def test_the_same_request_twice_acts_once_even_at_the_same_moment(host):
    table = host()
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: table.gm.play(moves.Damage("Osric", "3"), key="tap"), range(4)))
    assert table.sheet("Osric").hp == 13
    assert all("16 → 13 HP" in reply.text for reply in replies)


def test_an_answer_to_a_choice_that_has_changed_is_refused_with_the_current_one(host):
    table = host()
    osric = table.player("Osric")
    for move in (moves.Damage("Osric", "12"), moves.Debility("Osric", "dazed"), moves.Debility("Osric", "weakened")):
        table.campaign.play(move)
    table.campaign.play(moves.Camp(), faces=[1])
    (shown,) = table.campaign.choices("Osric")
    table.campaign.play(moves.Tend("Osric", "weakened"))
    reply = osric.play(moves.Choose("Osric", ("hp",), key=shown.key))
    assert reply.status_code == 409 and "has changed" in reply.text
    assert [json.loads(offer)["options"] for _, offer in offers_in(reply.text)] == [["hp"], ["dazed"]]


def test_the_odds_follow_the_switches_and_a_roll_clears_them(host):
    table = host()
    table.campaign.play(moves.Debility("Osric", "dazed"))
    osric, id = table.player("Osric"), table.id_of("Osric")

    def int_button():
        page = osric.get().text
        return page[page.index("int <b>") :].partition("</button>")[0]

    assert "19%" in int_button()
    osric.post("switch", who=id, change='{"ignore": ["dazed"]}')
    assert "42%" in int_button()
    (roll,) = (offer for _, offer in offers_in(osric.get().text) if '"stat":"int"' in offer and '"roll"' in offer)
    assert "dice 3+4" in osric.post("move", offer=roll, faces="3,4").text
    assert "19%" in int_button()


def test_an_option_that_rolls_dice_shows_its_risk(host):
    table = host("adventum")
    play = table.campaign.play
    play(moves.Set("Quill", stats={"martial": 5}))
    play(moves.Damage("Quill", "99"))
    play(moves.Door("Quill"), faces=[10])
    play(moves.Choose("Quill", ("overexerted",)))
    play(moves.Heal("Quill", "2"))
    play(moves.Roll("Quill", "martial"), faces=[5])
    assert "<b>50%</b> dying" in table.gm.post("choice", who=table.id_of("Quill")).text


def test_a_correction_sends_only_what_was_changed(host):
    table = host()
    form = table.gm.post("form", offer=as_json(moves.Set("Osric"))).text
    inputs = [tag for name, tag in tags_in(form) if name == "input"]
    posted = {
        tag["name"]: tag.get("value", "")
        for tag in inputs
        if tag.get("type") not in ("checkbox", "radio") or "checked" in tag
    }
    table.campaign.play(moves.Damage("Osric", "5"))
    del posted["gear"]
    assert table.gm.post("move", **posted | {"armor": "+2", "stats.con": "1"}).status_code == 200
    osric = table.sheet("Osric")
    assert (osric.hp, osric.armor, osric.stats["con"], osric.stats["int"], osric.gear) == (11, 2, 1, 2, ())


def test_what_is_ticked_for_one_blow_adds_to_a_kept_attack(host):
    table = host()
    attack = json.dumps({"dice": "8", "tags": ["messy"], "piercing": 1})
    reply = table.gm.post(
        "move", move='{"do": "damage"}', blow=1, attack=attack, targets=["Maelis", "Wren"], half=1, tags="fire"
    )
    assert "messy blow" in reply.text
    assert (table.sheet("Maelis").hp, table.sheet("Wren").hp) == (17, 14)


def test_the_camp_form_shows_the_bill_and_pays_nothing(host):
    table = host()
    bill = table.gm.post("bill", move='{"do": "camp"}', no_fire=1, hungry="Wren").text
    assert [name for name in ("Maelis", "Osric", "Tegan", "Wren") if f"{name} pays 1" in bill] == [
        "Maelis",
        "Osric",
        "Tegan",
    ]
    assert table.sheet("Maelis").supplies == 2


def belongings_and_follower(table):
    """The menus of a Blessed with a load, an arcanum and an empty pouch, and of their follower."""
    for move in (
        moves.Add("Nia", "blessed"),
        moves.Possession("Nia", "sacred-pouch"),
        moves.Possession("Nia", "hideouts"),
        moves.Pool("Nia", "Stock", set=0),
        moves.Outfit("Nia", ("shovel",), "normal"),
        moves.Arcanum("Nia", table.room.now.game.words("arcanum")[0]),
        moves.OwnMove("Nia", "Second Sight", text="She sees what is hidden.", when="offered"),
        moves.Add("Pup", max_hp=6, follower_of="Nia"),
    ):
        table.campaign.play(move)
    return [whole_menu(table.gm, who=table.id_of(name)) for name in ("Nia", "Pup")]


def prep_and_foes(table, game, name):
    """The prep page and each foe's menu. In Stonetop, also the table just after a snake's bite."""
    play, pages = table.campaign.play, []
    play(moves.Hazard("Pit", damage="d6"))
    play(moves.Encounter("Cellar", hazards=("Pit",)))
    if game == "stonetop":
        play(moves.Foe("Crinwin", 12, as_one=True))
        play(moves.Foe("Cwisarff"))
        play(moves.Strike("Cwisarff", name), faces=[6])
        pages.append(table.gm.get().text)
    pages += [table.gm.post("foe", who=foe.id).text for foe in table.room.now.gm.campaign.foes]
    return [*pages, table.gm.get("?sheet=prep").text]


@pytest.mark.parametrize("game, name", [("stonetop", "Osric"), ("adventum", "Quill")])
def test_the_gm_can_reach_every_move_of_the_game(host, game, name):
    table = host(game)
    play, id = table.campaign.play, table.id_of(name)
    play(moves.Wound(name, "a gash"))
    play(moves.Foe("Wolf", hp=4, attacks=("bite d6",)))
    if game == "stonetop":
        play(moves.Promote(name, "gash"))
        play(moves.Roll(name, "dex"), faces=[4, 4])
    pages = [
        table.gm.get().text,
        whole_menu(table.gm),
        table.gm.post("rulings").text,
        *prep_and_foes(table, game, name),
    ]
    pages += [table.gm.post("menu", part="rests").text, whole_menu(table.gm, who=id), table.gm.get(f"?sheet={id}").text]
    if game == "stonetop":
        pages += belongings_and_follower(table)
    for condition in ("dead", "dying", "out"):
        play(moves.Set(name, condition=condition))
        pages.append(whole_menu(table.gm, who=id))
    offered = [offer for page in pages for offer in offers_in(page)]
    attacks = [tag["value"] for _, tag in tags_in(pages[0]) if tag.get("name") == "attack"]
    reached = {json.loads(move).get("do") for move in (*attacks, *(offer for _, offer in offered))}
    wanted = {do for do, kind in every_command().items() if table.room.now.game.has(kind)}
    assert wanted - reached - set(f"{ON_CARDS} {IN_ANSWER} {ASKED_BY_PLAYERS}".split()) == set()
    for route, offer in offered:
        assert route != "form" or table.gm.post("form", offer=offer).status_code == 200, offer


def test_every_other_move_is_a_button_on_the_card_that_gives_it():
    def offered(game, **changes):
        with Table.create(None, "Thaw", game) as table:
            table.play(moves.Add("Ana", max_hp=9), TypedDice(()))
            table.play(moves.Foe("Wolf", hp=4), TypedDice(()))
            view = table.view()
        who = replace(view.find("Ana"), **changes)
        on_cards = (each for card in view.game.cards(view.campaign, who) for each in card.offers)
        attacks = (each.offer for each in view.game.fighting.actions(view.campaign, who))
        return {each.move["do"] for each in (*on_cards, *attacks)}

    tended = Wound("a lost hand", state="permanent", secret=True, care=Care(needs=(Requirement("drill"),)))
    found = offered("adventum", bargains=("reverent-promise",))
    found |= offered("stonetop", debilities=("dazed",), wounds=(tended,), boons=(Boon("barkskin"),))
    found |= offered(
        "stonetop", moves=tuple(PLAYBOOK_MOVES), pools=(Pool("Readiness", 1), Pool("Command", 1)), inspiration=1
    )
    found |= offered("stonetop", arcana=(HeldArcanum("an-old-scroll-case"),))
    for kind in ("revenant", "ghost", "thrall"):
        marked = tuple(id for id, trait in TRAITS.items() if kind in trait.inserts)
        found |= offered("stonetop", insert=Insert(kind, marked=marked, tasks=("dig",), favor=1, fury=1))
    assert set(ON_CARDS.split()) - found == set()


def test_with_no_campaign_the_gm_starts_one_and_the_printed_players_link_works(host):
    table = host(None)
    early = table.person("play")
    assert "Start a campaign" in table.gm.get().text and "Nearly there" in early.get().text
    assert "needs a name" in table.gm.post("new", name=" ", game="stonetop").text
    assert table.gm.post("new", name="", game="stonetop", sample=1).status_code == 200
    assert "Who are you?" in early.get().text and "cave bear" in early.get().text.lower()


def test_the_gm_moves_between_campaigns_and_each_has_its_own_players(host):
    table = host()
    osric, first = table.player("Osric"), table.room.table.database.path
    for _ in range(2):
        assert table.gm.post("new", name="Fen", game="adventum").status_code == 200
    assert "Thaw" in osric.get().text and "Fen" in table.person("play").get().text
    assert table.gm.post("open", file=first.as_uri()).status_code == 200
    assert osric.get().status_code == 200


def test_an_export_is_previewed_and_then_opens_as_a_new_campaign(host):
    table = host()
    table.campaign.play(moves.Damage("Osric", "5"))
    export, first = table.gm.get("export").content, table.room.table
    assert "Thaw" in table.gm.http.post("import", content=export).text and table.room.table is first
    assert table.gm.http.post("import?agreed", content=export).status_code == 200
    assert "Undone" in table.gm.play(moves.Undo()).text
    assert table.room.now.gm.find("Osric").hp == 16 and table.sheet("Osric").hp == 11
    assert table.gm.http.post("import", content=export[:200]).status_code == 409


WORDS = st.sampled_from(["Osric", "Quill", "", " ", "1", "-1", "d6", "camp", "str", "é\x00<", "9" * 30, "\ud83d"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def requests(draw):
    do = draw(st.sampled_from(sorted(every_command())))
    names = st.sampled_from([field.name for field in fields_of(every_command()[do])] or ["x"])
    move = json.dumps({"do": do, **draw(st.dictionaries(names, WORDS | VALUES, max_size=3))})
    others = st.sampled_from(["who", "faces", "before", "blow", "dice", "targets", "hits", "own", "stats.con"])
    text = WORDS.map(lambda word: word.encode(errors="replace").decode()) | st.sampled_from(["2001", "3001"])
    data = draw(st.dictionaries(names | others, text, max_size=4))
    data |= {draw(st.sampled_from(["offer", "move"])): move}
    data |= {
        field: json.dumps(draw(st.dictionaries(names, VALUES, max_size=2)))
        for field in draw(st.sets(st.sampled_from(["was", "attack"])))
    }
    in_play = ["switch", "choice", "earlier", "rulings", "dice", "claim", "door", "menu", "bill", "forecast"]
    in_play += ["ask-seat", "my-link", "admit", "dismiss"]
    return draw(st.sampled_from(["move", "form"]) | st.sampled_from(in_play)), data


@pytest.mark.parametrize("game, name", [("stonetop", "Osric"), ("adventum", "Quill")])
def test_nothing_that_is_posted_gives_a_server_error(host, game, name):
    table = host(game)
    people = [table.gm, table.player(name), table.person("play")]

    @settings(max_examples=200)
    @given(requests())
    def post(request):
        for person in people:
            assert person.http.post(request[0], data=request[1]).status_code < 500

    post()
    assert all(person.get().status_code == 200 for person in people)


def test_a_companions_miss_is_shown_and_its_owner_asks_to_save_it(host):
    table = host()
    wren, play = table.player("Wren"), table.campaign.play
    play(moves.Add("Wolf", max_hp=6, follower_of="Wren", moves=("loyal-to-the-end",)))
    play(moves.Damage("Wolf", "9"))
    assert "Roll Loyal to the End" in wren.get().text
    wren.play(moves.Door("Wolf"), faces="1,2")
    assert "a miss" in wren.get().text and "Face Death" not in wren.get().text
    wren.post("door", who=table.id_of("Wolf"))
    (aid,) = (
        offer
        for route, offer in offers_in(wren.get().text)
        if route == "form" and '"aid"' in offer and '"name":"id' in offer
    )
    wren.post("move", move=aid)
    play(moves.Choose("Wolf", ("allow",)))
    assert table.sheet("Wolf").condition == "out"


def test_an_end_that_comes_with_no_roll_still_takes_over_the_screen(host):
    table = host()
    osric = table.player("Osric")
    for move in (moves.Insert("Osric", "ghost"), moves.Destroy("Osric"), moves.Damage("Osric", "30 (silver)")):
        table.campaign.play(move)
    page = osric.get().text
    assert 'class="takeover"' in page and "the Final Consequence" in page


def test_someone_unstoppable_is_offered_the_fight_and_told_its_price(host):
    table = host()
    maelis = table.player("Maelis")
    for move in (
        moves.Set("Maelis", moves=("unstoppable",)),
        moves.Damage("Maelis", "30"),
        moves.Damage("Maelis", "9"),
    ):
        table.campaign.play(move)
    page = maelis.get().text
    assert "Fight on" in page and "Circles: 1 of 5" in page
    assert [json.loads(offer).get("stat") for route, offer in offers_in(page) if route == "move"] == [None, "nothing"]
    maelis.post("door", who=table.id_of("Maelis"))
    assert '"stat":"str"' in str(offers_in(maelis.get().text))


def test_switches_that_no_roll_could_use_are_refused_and_any_roll_clears_the_rest(host):
    table = host("adventum")
    id = table.id_of("Quill")
    assert table.gm.post("switch", who=id, difficulty="x").status_code == 409
    plain = re.findall(r"\d+%", table.gm.get(f"?sheet={id}").text)
    table.gm.post("switch", who=id, difficulty="basic")
    assert re.findall(r"\d+%", table.gm.get(f"?sheet={id}").text) != plain
    table.gm.post("switch", who=id, change='{"adv": true}')
    assert 'aria-pressed="true"' in table.gm.get(f"?sheet={id}").text
    table.campaign.play(moves.Roll("Quill", "holy"))
    assert 'aria-pressed="true"' not in table.gm.get(f"?sheet={id}").text


def test_a_malformed_kept_attack_is_refused(host):
    posted = {"attack": '{"dice": "3", "piercing": [1]}', "piercing": 1, "targets": "Osric", "blow": 1}
    assert host().gm.post("move", move='{"do": "damage"}', **posted).status_code == 409


def test_the_shared_screen_turns_from_the_doomed_to_the_newly_dying(host):
    table = host()
    screen, play = table.person("screen"), table.campaign.play
    play(moves.Damage("Osric", "30"))
    play(moves.Door("Osric"), faces=[1, 1])
    assert '"Osric at the Door"' in screen.get().text
    play(moves.Damage("Wren", "30"))
    assert '"Wren at the Door"' in screen.get().text
