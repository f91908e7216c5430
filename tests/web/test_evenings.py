"""A GM and two phones play an evening of each game in Chromium, and axe-core checks each screen on the way."""

import json
import re

from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.hosting import LAPTOP


def strike(gm, attack, *targets):
    gm.type("A new attack", attack)
    for target in targets:
        gm.pick(f"Target {target}")
    gm.tap("Strike")
    expect(gm.page.locator(".target:checked")).to_have_count(0)


def test_an_evening_of_stonetop(evening):
    gm = evening.screen(evening.gm, LAPTOP)
    gm.check_access()
    gm.tap("Try a sample party")
    gm.sees("Bring in the players")
    assert "key" not in gm.page.url

    osric, tegan = evening.screen(evening.players), evening.screen(evening.players)
    osric.check_access()
    osric.tap("Osric")
    osric.sees("Whose dice?")
    assert osric.taps == 1
    osric.tap("I roll my own")
    tegan.tap("Tegan")
    tegan.tap("Roll for me")

    # A roll is one tap, with what the rules give already on.
    expect(tegan.button("Disadvantage: dazed")).to_have_attribute("aria-pressed", "true")
    tegan.taps = 0
    tegan.tap(re.compile("^wis"))
    tegan.sees("disadvantage: dazed", "#news")
    assert tegan.taps == 1
    tegan.check_access()

    # A blow is three taps, and its result offers a wound and undo.
    gm.taps = 0
    gm.pick("Crinwin: claws")
    gm.pick("Target Maelis")
    gm.tap("Strike")
    assert gm.taps == 3
    gm.sees("from Crinwin 1", ".latest")
    gm.tap("Undo", ".latest")
    tegan.sees("is undone")
    strike(gm, "9 (messy)", "Osric")
    expect(gm.button("Wound Osric", ".latest")).to_be_visible()

    # The Door takes over one phone, and the other Aids, and says how.
    osric.sees("Nobody is Aiding yet", ".takeover")
    osric.sees("With Aid")
    osric.check_access()
    gm.check_access()
    gm.tap("Invite")
    tv = evening.screen(gm.page.get_by_role("link", name="Shared screen").evaluate("link => link.href"), LAPTOP)
    gm.close_dialog()
    tv.sees("Osric is dying")
    tv.check_access()
    osric.tap("Wait for the scene's end")
    osric.sees("Death's Door waits", ".owed-next")
    gm.tap("End scene")
    osric.sees("the roll is due", ".takeover")
    tegan.taps = 0
    tegan.tap("Aid: Osric")
    tegan.type("How they help", "holds the wound shut")
    tegan.tap(re.compile("^(Aid|Save)$"))
    osric.sees("Aided by Tegan")
    assert tegan.taps == 2
    osric.tap("Face Death's Door")
    osric.sees("Roll 3d6", "dialog")
    osric.check_access()
    osric.roll(1, 3, 3)
    osric.sees("What is Osric's fate?", ".takeover")
    osric.check_access()
    gm.tap("Nothing", "#owed")

    # A fate, and its choices, on the same screen.
    osric.tap(re.compile("^Thrall"))
    osric.tap("Hlad")
    osric.tap("So be it")
    gm.tap("Conceal", "#owed")
    osric.tap("Shame")
    gm.tap("Red Wrath", "#owed")
    osric.sees("marks Red Wrath", ".takeover")
    osric.tap("Back to the table")
    gm.tap("Wake Osric")
    osric.sees("Thrall, 8 Marks left")
    gm.sees("Hlad", "#threats")

    # A request to tend arrives as a card.
    tegan.tap("Ask to tend")
    tegan.type("How it is tended", "a cold stream")
    tegan.check_access()
    tegan.tap("Ask to tend")
    gm.sees("a cold stream", "#owed")
    gm.check_access()
    gm.pick("camp", "#owed")
    gm.tap("Set requirements")
    tegan.sees("Needs a night in camp")

    # The party's camp shows its bill first, and doesn't wait for Osric's real bedroll die.
    gm.tap("Rest or travel")
    gm.tap("Make Camp")
    gm.sees("Tegan pays 1", "#bill")
    gm.pick("No fire")
    gm.sees("Wren pays 1", "#bill")
    gm.check_access()
    gm.tap("Camp for the night")
    tegan.sees("Tegan is no longer dazed")
    osric.tap("Roll the bedroll die")
    osric.roll(2)
    osric.sees("rolled 2", "#story")

    # A thread's suggestion applies in one tap.
    gm.taps = 0
    gm.tap("Reveal an unwelcome truth", "#threads")
    tegan.sees("worsens")
    assert gm.taps == 1

    with Campaign.open(evening.path) as campaign:
        party = campaign.show()
    assert (party.character("Osric").hp, party.character("Osric").insert.master) == (14, "Hlad")
    assert (party.character("Maelis").hp, party.character("Tegan").debilities) == (20, ())


def test_an_evening_of_adventum(evening):
    gm = evening.screen(evening.gm, LAPTOP)
    gm.type("Its name", "The Fens")
    gm.pick("Adventum")
    gm.tap("Begin")
    gm.sees("Nobody is here yet")

    pip, odo = evening.screen(evening.players), evening.screen(evening.players)
    for phone, name, attribute in ((pip, "Pip", "holy"), (odo, "Odo", "natural")):
        phone.tap("Make a new character")
        phone.type("Name", name)
        phone.type("Max HP", "10")
        phone.type(attribute, "2")
        phone.tap("Add a character")
        phone.tap("I roll my own")
    pip.tap("Write wishes")
    pip.type("The wishes", "a loud end")
    pip.tap("Save")
    pip.check_access()

    strike(gm, "12", "Pip", "Odo")
    pip.sees("a loud end", ".takeover")
    for phone, bargain in ((pip, "Reverent Promise"), (odo, "Nature's Price")):
        phone.tap("Face Death's Door")
        phone.roll(10)
        phone.tap(bargain)
        phone.sees(f"takes {bargain}")
        phone.tap("Back to the table")

    # The odds follow a bargain's switch.
    expect(odo.button("natural")).to_contain_text("30%")
    odo.tap("With animals")
    expect(odo.button("natural")).to_contain_text("51%")
    odo.tap(re.compile("^natural"))
    odo.sees("Roll 2d20", "dialog")
    odo.page.keyboard.type("316")
    odo.sees("a success", "#news")

    pip.tap("I lied")
    pip.tap("Face Death's Door")
    pip.roll(2)
    pip.sees("Pip is doomed", ".takeover")
    gm.tap("Pip dies")
    pip.type("remembered", "Told one lie.")
    pip.check_access()
    pip.tap("Carve it")
    odo.sees("Told one lie.", "#memorial")
    gm.check_access()
    gm.tap(re.compile("^Undo$"), "#bar")
    expect(odo.page.locator("#memorial")).not_to_contain_text("Told one lie.")


def test_the_gms_dialogs_a_dropped_file_and_a_printed_sheet(evening):
    gm = evening.screen(evening.gm, LAPTOP)
    gm.tap("Try a sample party")
    gm.pick("Cave bear: claws")
    for taps, shown in (
        (["Forecast"], "Blows go on"),
        (["Invite"], "Replace the link"),
        (["Menu"], "Start a game night"),
        (["Menu", "Files and backups"], "Export the campaign"),
        (["Menu", "How we play", "House rules"], "Half hp"),
        (["More: Maelis"], "Note a wound"),
        (["More: Maelis", "Wounds and moves"], "Correct a wound"),
        (["More: Maelis", "Their sheet", "Edit the sheet"], "Max HP"),
    ):
        for tap in taps:
            gm.tap(tap)
        gm.sees(shown, "dialog")
        gm.check_access()
        gm.close_dialog()

    characters = [{"name": "Ifor", "playbook": "fox"}]
    game = json.dumps({"format": "hearthfire-game-export", "version": 1, "game": {"characters": characters}})
    dropped = gm.page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'game.json')); return data }", game
    )
    gm.page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    gm.sees("Ifor", "dialog")
    expect(gm.page.locator("#party")).not_to_contain_text("Ifor")
    gm.tap("Bring them in")
    gm.sees("Ifor", "#party")

    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Set("Maelis", moves=("unstoppable", "destined", "break-bread", "we-happy-few")))
        for number in range(6):
            campaign.play(moves.Wound("Maelis", f"an old trouble, number {number}"))
    gm.tap("More: Maelis")
    gm.tap("Their sheet")
    gm.page.get_by_role("link", name="Open the sheet").click()
    gm.sees("number 5", "#mine")
    gm.check_access()
    assert len(re.findall(rb"/Type /Page\b", gm.page.pdf(format="A4"))) == 1
