"""The GM's page is calm: few controls, nothing cut off, and few taps for what a GM does most."""

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from deathsdoor.web.callers import link_to
from tests.web.browsing import Screen
from tests.web.hosting import LAPTOP

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
UPRIGHT_TABLET = TABLET | {"viewport": {"width": 820, "height": 1180}}
SIZES = {"laptop": LAPTOP, "tablet": TABLET, "upright tablet": UPRIGHT_TABLET}
LONG_NAME = "Caradoc ap Rhys of the Upper Ford"
LONG_WOUND = "a deep gash along the forearm, which opens whenever he lifts a shield"

IN_SIGHT = """() => [...document.querySelectorAll("#page :is(button, a[href], summary, input, select, textarea)")]
    .filter((each) => {
        const drawn = each.closest("label") ?? each, box = drawn.getBoundingClientRect();
        const at = (x, y) => document.elementFromPoint(box.x + x * box.width, box.y + y * box.height);
        const isOnTop = [.05, .5, .95].some((x) => drawn.contains(at(x, .1)) || drawn.contains(at(x, .9)));
        return isOnTop && drawn.checkVisibility({ opacityProperty: true });
    }).map((each) => each.ariaLabel || each.innerText || each.value)"""
CUT_OFF = """([selector, around]) => [...document.querySelectorAll(selector)].filter((each) => {
    const room = each.closest(around).getBoundingClientRect(), box = each.getBoundingClientRect();
    const style = getComputedStyle(each), isTaller = each.scrollHeight > each.clientHeight;
    const spills = style.display !== "inline" && each.scrollWidth > each.clientWidth + 1;
    return box.right > room.right || box.bottom > room.bottom || spills || (isTaller && style.overflow !== "visible");
}).map((each) => each.textContent)"""
SMALLEST_TYPE = """(selector) => Math.min(...[...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility()).map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


@pytest.fixture
def look_at(browser):
    screens = []

    def opened(table, size=LAPTOP, side="gm"):
        table.gm.get()
        screens.append(Screen(browser, table.address.for_gm + link_to(table.keys, side), size))
        return screens[-1]

    yield opened
    for each in screens:
        each.context.close()
    assert not [fault for each in screens for fault in each.faults]


@pytest.fixture
def fight(host):
    """Four players with phones, a crew, and six like foes, one of whom has just drawn blood."""
    table = host()
    for who in table.campaign.show().characters:
        table.player(who.name)
        table.campaign.play(moves.Wound(who.name, "a cut"))
    table.campaign.play(moves.Add("Crew", max_hp=6, count=6, follower_of="Maelis"))
    table.campaign.play(moves.Foe("Crinwin", 6))
    table.campaign.play(moves.Strike("Crinwin 1", "Osric"), faces=[4])
    return table


@pytest.mark.parametrize("size", SIZES)
def test_an_ordinary_fight_has_at_most_sixty_controls_in_sight(fight, look_at, size):
    gm = look_at(fight, SIZES[size])
    at_rest = gm.page.evaluate(IN_SIGHT)
    gm.pick("Crinwin: claws")
    gm.sees("to drop", "#party")
    aiming = gm.page.evaluate(IN_SIGHT)
    assert len(at_rest) < len(aiming) <= 60, aiming
    assert len([label for label in aiming if label.startswith("Target ")]) == 4 + 1 + 6 + 6
    assert {"Strike", "Wound Osric"} <= set(aiming)
    gm.check_access()


@pytest.mark.parametrize("size", SIZES)
def test_names_armor_and_wounds_are_never_cut(fight, look_at, size):
    for move in (
        moves.Set("Maelis", rename=LONG_NAME),
        moves.Wound(LONG_NAME, LONG_WOUND),
        moves.Wound("Crew 2", LONG_WOUND),
        moves.Foe("Thing that walks under the barrows", 2, hp=120, armor="4", attacks=("a long and icy grasp d10+2",)),
        moves.Foe("Grandmother of all the cave bears", hp=16, armor="1", attacks=("claws d10+4",)),
    ):
        fight.campaign.play(move)
    gm = look_at(fight, SIZES[size])
    gm.sees(LONG_WOUND, "#party")
    words = ".tile :is(.name, .score, .armor, .summary, .borne, .borne li, .attack span)"
    assert gm.page.evaluate(CUT_OFF, [words, ".tile"]) == []


def test_one_of_a_crew_or_of_like_foes_is_reached_by_who_and_then_what(fight, look_at):
    gm = look_at(fight, TABLET)
    gm.tap("More: Crinwin")
    gm.check_access()
    gm.tap("Crinwin 4")
    gm.check_access()
    gm.tap("Out of the fight")
    expect(gm.page.locator("#foes .member.is-down")).to_contain_text("Crinwin 4")

    for tap in ("More: Crew", "Crew 3", "Harm", "Back to Crew 3", "Note a wound"):
        gm.tap(tap)
    gm.page.keyboard.type("a split lip\n")
    gm.sees("Crew 3: a split lip", "#party")


def test_an_earlier_entry_shows_its_undo_when_it_is_tapped(fight, look_at):
    gm = look_at(fight, TABLET)
    entry = gm.page.locator("#story .beat", has_text="joins Maelis")
    undo = entry.get_by_role("button", name="Undo")
    assert undo.get_attribute("aria-label") not in gm.page.evaluate(IN_SIGHT)
    entry.tap(position={"x": entry.bounding_box()["width"] - 90, "y": 14})
    assert undo.get_attribute("aria-label") in gm.page.evaluate(IN_SIGHT)
    gm.sees("Crew", "#party")
    undo.tap()
    expect(gm.page.locator("#party")).not_to_contain_text("Crew")


def test_a_blow_and_a_menu_by_keyboard(fight, look_at):
    gm = look_at(fight)

    def press(key, on):
        for _ in range(80):
            if on in gm.page.locator(":focus, body").last.aria_snapshot().splitlines()[0]:
                return gm.page.keyboard.press(key)
            gm.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {on}")

    press("Space", "Target Wren")
    press("Space", "Crinwin: claws")
    press("Enter", 'button "Strike"')
    gm.sees("Wren takes", "#latest")
    press("Enter", "More: Tegan")
    gm.sees("Send away", "dialog")
    press("Enter", 'button "Send away"')
    gm.sees("away", "#party")


def test_the_gms_clash_can_be_made_with_silver(host, look_at):
    table = host()
    table.campaign.play(moves.Foe("Shade", hp=30, armor="4 (0 vs. silver)", attacks=("touch d4",)))
    table.gm.post("dice", own="yes")
    gm = look_at(table)
    gm.pick("Maelis: Clash")
    gm.page.get_by_text("This once…").click()
    expect(gm.page.get_by_label("salt")).to_be_visible()
    gm.pick("silver", "#blow-more")
    gm.pick("Target Shade")
    gm.tap("Clash", "#blow-form")
    gm.roll(4, 3)
    gm.roll(5)
    gm.sees("30 → 25 HP", "#latest")


def test_four_doors_stay_legible_on_the_shared_screen_and_no_name_is_cut(fight, look_at):
    names = [who.name for who in fight.campaign.show().characters[:4]]
    fight.campaign.play(moves.Foe("Hagr"))
    fight.campaign.play(moves.Damage(names[0], "40", also=tuple(names[1:])))
    tv = look_at(fight, side="screen")
    for name, faces in zip(names, ([1, 1], [1, 2], [4, 4]), strict=False):
        fight.campaign.play(moves.Door(name), faces=faces)
        tv.sees(str(faces[0]), f'.door[aria-label^="{name}"] .die:first-child')
    expect(tv.page.locator(".door")).to_have_count(4)
    assert tv.page.evaluate(SMALLEST_TYPE, ".door-words :is(p, h2, dd, b, .tier)") >= 13
    assert tv.page.evaluate(CUT_OFF, [".door :is(.eyebrow, .door-title)", ".door"]) == []
    assert tv.page.evaluate(CUT_OFF, [".foe-list :is(.name, .name *), .row .name", "li"]) == []
