"""A fight, the Door and a camp, played from phones by taps alone. Everyone rolls real dice, so each number is known."""

import re

from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.hosting import LAPTOP


def sit_down(evening, name):
    phone = evening.screen(evening.players)
    phone.tap(name)
    phone.tap("I roll my own")
    phone.tap("Dismiss", "#toast")
    return phone


def strike(gm, foe, target, face):
    gm.pick(f"{foe}: ")
    gm.pick(f"Target {target}")
    gm.tap("Strike")
    gm.roll(face)
    expect(gm.front.get_by_label(f"Target {target}")).not_to_be_checked()


def test_an_evening_from_phones(evening):
    gm = evening.screen(evening.gm, LAPTOP)
    gm.tap("Try a sample party")
    gm.tap("Menu")
    gm.tap("How we play")
    gm.tap("Use my own dice")
    maelis, osric, tegan = (sit_down(evening, name) for name in ("Maelis", "Osric", "Tegan"))
    maelis.sees("11/20", "#top")
    osric.sees("4/16", "#top")
    gm.sees("11/16", "#foes")

    # Maelis takes up a warhammer, which pierces the bear's 1 armor where her axe would not.
    maelis.open("Character")
    maelis.tap("Edit the sheet")
    maelis.front.locator("summary", has_text="Weapons").click()
    maelis.pick("warhammer")
    maelis.tap("Save")
    maelis.open("Play")
    maelis.pick("Clash")
    maelis.tap("warhammer", ".taking-aim:visible")
    expect(maelis.button("warhammer", ".taking-aim:visible")).to_have_attribute("aria-pressed", "true")
    maelis.tap("Cave bear", ".taking-aim:visible")
    maelis.roll(3, 3)
    maelis.roll(5)
    maelis.sees("8, a weak hit", "#news")
    gm.sees("11 → 6 HP", "#latest")

    # The bear answers with d10+4, against her 2 armor and its 1 piercing.
    gm.tap("claws", "#owed")
    gm.roll(2)
    maelis.sees("6/20", "#top")

    # She Defends, and halves the blow that fells Osric.
    maelis.tap("Put this away")
    maelis.tap(re.compile("^Defend"))
    maelis.roll(5, 5)
    maelis.sees("holds 3 Readiness", "#news")
    strike(gm, "Crinwin", "Osric", 6)
    osric.sees("Osric is dying", ".takeover")
    maelis.tap("Halve it", "#news")
    osric.sees("1/16", "#top")
    expect(maelis.front.get_by_role("group", name="Readiness: 2")).to_be_visible()

    # The next she lets through. Tegan's Aid has him roll three dice and keep the best two.
    strike(gm, "Crinwin", "Osric", 3)
    tegan.tap("Aid: Osric")
    tegan.type("How they help", "holds the wound shut")
    tegan.tap(re.compile("^(Aid|Save)$"))
    osric.sees("Aided by Tegan", ".takeover")
    osric.tap("Face Death's Door")
    osric.roll(1, 5, 5)
    osric.sees("10, a strong hit", ".takeover")
    osric.type("The mark", "crows follow him")
    osric.tap("So be it")
    osric.sees("has marked Osric", ".takeover")
    osric.tap("Back to the table")
    osric.sees("1/16", "#top")

    # One use from Tegan's mess kit feeds four. Each regains half their max HP, and d6 more with a bedroll.
    gm.tap(moves.Dismiss.info.title, "#foes-bar")
    gm.tap("End scene")
    gm.tap("Make Camp")
    gm.sees("Tegan pays 1", "#bill")
    gm.tap("Camp for the night")
    gm.roll(3)
    maelis.sees("16/20", "#top")
    osric.tap("Roll the bedroll die")
    osric.roll(2)
    osric.sees("11/16", "#top")
    tegan.sees("Tegan is no longer dazed")

    with Campaign.open(evening.path) as campaign:
        party = campaign.show()
    assert {who.name: (who.hp, who.supplies) for who in party.characters} == {
        "Maelis": (16, 2),
        "Osric": (11, 3),
        "Tegan": (18, 3),
        "Wren": (18, 2),
    }
    assert not party.foes and not party.character("Tegan").debilities
