"""A level 6 Marshal with a crew, on one phone: what leads, what is a tap away, and what keeps still."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from tests.web.screens import on_screens

HELD = ("crew", "logistics", "we-happy-few", "stentorian", "veteran-crew", "armored", "shield-wall", "focus-fire")
STATS = {"str": 1, "dex": 1, "con": 1, "int": 0, "wis": 0, "cha": 2}
WOLVES = moves.Foe("Wolf", count=3, hp=12, attacks=("bite d8",))
OVERLAPS = """() => {
    const rows = [$(".panes") ?? $("#page"), toast, $("#news"), $(".tabs"), $("#notices")]
        .filter((each) => each?.offsetHeight).map((each) => each.getBoundingClientRect());
    return rows.flatMap((a, i) => rows.slice(i + 1).filter((b) => a.top < b.bottom - 1 && b.top < a.bottom - 1));
}"""


@pytest.fixture
def table(browser, host):
    with on_screens(browser, host()) as table:
        table.play = table.campaign.play
        kit = {"weapons": ("sword", "bow"), "supplies": 4, "instinct": "Caution"}
        table.play(moves.Add("Cai", "marshal", level=6, moves=HELD, stats=STATS, pools=True, **kit))
        table.play(moves.Add("Crew", max_hp=6, count=6, follower_of="Cai", weapons=("spear",)))
        yield table


def test_everything_is_one_tap_away_and_a_fight_comes_to_the_front(table):
    phone = table.phone("Cai")
    for pane, inside in (("Moves", "Stentorian"), ("Gear", "Sword"), ("Followers", "Crew"), ("Character", "Instinct")):
        heading = phone.page.get_by_role("heading", name=re.compile(f"^{inside}")).first
        expect(heading).to_be_hidden()
        phone.open(pane)
        expect(heading).to_be_visible()
        phone.check_access()
    phone.page.keyboard.press("ArrowRight")
    expect(phone.page.get_by_role("heading", name="The story")).to_be_visible()

    table.play(WOLVES)
    expect(phone.page.locator(".way")).to_have_count(6)
    for each in phone.page.locator("#controls .stat").all():
        expect(each).to_be_in_viewport(ratio=1)
    phone.check_access()


def test_odds_are_one_figure_until_the_rest_are_asked_for(table):
    phone = table.phone("Cai")
    expect(phone.button("cha")).to_have_accessible_name("cha +2 17% miss")
    phone.pick("All the odds")
    expect(phone.button("cha")).to_have_accessible_name("cha +2 42% strong 42% weak 17% miss")


def test_the_sheet_prints_whole_on_one_page_with_no_foe_about(table):
    phone = table.phone("Cai")
    phone.page.emulate_media(media="print")
    for inside in ("Stentorian", "Sword", "Bow", "Crew", "Instinct"):
        expect(phone.page.get_by_role("heading", name=re.compile(f"^{inside}")).first).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf(format="Letter"))) == 1


def test_a_blow_on_a_crew_is_one_line_one_card_and_a_row_for_each_kind_of_reaction(table):
    phone, gm = table.phone("Cai"), table.gms_page()
    table.play(WOLVES)
    for name in ("Cai", "Crew"):
        table.play(moves.Pool(name, "Readiness", set=3))
    table.play(moves.Strike("Wolf 1", "Crew"), faces=[3, 4, 5, 2, 1, 7])
    gm.page.locator("#reactors > summary").click()
    for screen, result in ((phone, "#news"), (gm, "#latest")):
        lines = screen.page.locator(f"{result} :is(summary, .told):visible")
        expect(lines).to_have_text(["Crew: 6 of them take 3, 4, 5, 2, 1 and 7 from Wolf 1. Crew 6 is dying."])
        card = screen.page.locator(".blow-card")
        expect(card).to_have_count(1)
        expect(card.get_by_role("radio")).to_have_count(6)
        expect(card.get_by_role("radio", checked=True)).to_have_accessible_name("React for Crew 6, at 0 HP")
        expect(card.locator(".reaction-row:visible > p > b")).to_have_text(["Halve it", "Take the blow", "Strike back"])
        expect(card.get_by_role("button")).to_have_count(6)
        screen.check_access()
    expect(gm.page.locator("#latest").get_by_role("button", name="Wound")).to_have_text(["Wound one of Crew"])

    phone.tap("Crew: Halve it")
    phone.pick("React for Crew 3")
    phone.tap("Cai: Halve it for Crew 3")
    phone.sees("Cai reacts for Crew 3", "#news")
    assert [table.sheet(f"Crew {number}").hp for number in (3, 6)] == [3, 2]


def test_results_and_refusals_take_their_own_room_on_both_screens(table):
    phone, gm = table.phone("Cai"), table.gms_page()
    table.play(moves.Damage("Cai", "1"))
    phone.sees("Cai takes 1", "#news")
    for screen in (phone, gm):
        screen.page.evaluate("complain('That was refused.')")
        expect(screen.page.locator("#toast")).to_be_in_viewport(ratio=1)
        assert screen.page.evaluate(OVERLAPS) == []


def test_a_button_that_arrives_under_the_finger_ignores_the_tap(table):
    phone = table.phone("Cai")
    phone.page.clock.install()
    phone.page.clock.pause_at("2099-01-01")
    spot = phone.button("cha").bounding_box()
    x, y = spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2
    table.play(WOLVES)
    phone.sees("Clash")
    assert phone.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button').ariaDisabled", [x, y])
    sent = []
    phone.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    phone.page.mouse.click(x, y)
    phone.page.clock.run_for(600)
    with phone.page.expect_response(lambda response: response.request.method == "POST"):
        phone.page.mouse.click(x, y)
    assert len(sent) == 1


def test_no_pane_has_a_group_of_more_than_eight_buttons_or_a_recover_that_would_do_nothing(table):
    phone = table.phone("Cai")
    groups = phone.page.locator(".panes .buttons").all()
    assert max(each.locator("> :is(button, a):not(.reads)").count() for each in groups) <= 8
    recover = phone.button(re.compile("^Recover$"))
    expect(recover).to_have_count(0)
    table.play(moves.Damage("Cai", "9"))
    recover.click()
    phone.sees("Cai regains", "#news")
    expect(recover).to_have_count(0)


def test_a_new_card_for_the_gm_comes_into_sight(table):
    gm = table.gms_page()
    for number in (3, 4, 5, 6):
        table.play(moves.Damage(f"Crew {number}", "9"))
    gm.sees("Crew 6, a follower", "#owed")
    gm.page.evaluate("$('#owed').scrollTo(0, 1e5)")
    assert gm.page.evaluate("$('#owed').scrollTop")
    table.play(moves.Wound("Wren", "a sprain"))
    table.play(moves.AskToTend("Wren", "sprain", "a splint"))
    expect(gm.page.locator("#owed .prompt", has_text="sprain")).to_be_in_viewport()
