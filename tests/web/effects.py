"""What each kind of control is expected to do. A control that fits no row of `EFFECTS` fails the test of controls."""

import json

from deathsdoor.web.forms import MALFORMED


class Declined(AssertionError):
    """The rules said no to a button that was on offer."""


def answered(tap, *statuses):
    replies = [each for each in tap.after["replies"] if each["route"] == tap.route]
    assert replies, "it sent nothing"
    assert replies[0]["status"] in statuses, f"the reply was {replies[0]}"
    return replies[0]


def plays_its_move(tap):
    """The journal gains the very move that it names, or real dice are asked for, or a refusal says what to do."""
    reply = answered(tap, 200, 202, 409)
    if reply["status"] == 202:
        assert "Roll" in tap.after["dialog"], "no dice pad opened"
    elif reply["status"] == 409:
        assert MALFORMED not in reply["text"], "it was malformed"
        assert reply["text"][:20].strip() in tap.after["dialog"] + tap.after["toast"], "its refusal wasn't shown"
        if not (tap.is_submit or reply["hasWayOn"]):
            raise Declined(f"it was refused: {reply['text']}")
    else:
        (entry,) = tap.entries()
        assert entry.story, "its entry tells nothing"
        for field, value in {} if "form.blow" in tap.kind else tap.move.items():
            assert entry.move.get(field, value if not value else None) == value, f"{field} was lost: {entry.move}"
        for value in tap.entered:
            assert value == "1" or value in json.dumps(entry.move), f"{value} was lost: {entry.move}"
        tap.wait_until_shown()


def flips_a_switch(tap):
    answered(tap, 204)
    assert tap.now().switches != tap.then.switches, "no switch changed"
    tap.wait_until_shown()
    assert tap.before["pressed"] is None or tap.after["pressed"] != tap.before["pressed"], "it looks the same"


def opens_a_dialog(tap):
    answered(tap, 200)
    assert tap.after["dialog"] not in ("", tap.before["dialog"]), "no dialog opened"


def changes_the_page(tap):
    answered(tap, 200, 204)
    tap.wait_until_shown()


def changes_the_table(tap):
    """As `changes_the_page`, for what Undo can't take back."""
    changes_the_page(tap)
    tap.spoils_the_scene()


def changes_the_table_or_says_why_not(tap):
    if answered(tap, 200, 409)["status"] == 409:
        assert tap.after["dialog"] != tap.before["dialog"] and MALFORMED not in tap.after["dialog"]
    else:
        changes_the_table(tap)


def changes_whose_dice(tap):
    answered(tap, 200)
    assert tap.now().seating != tap.then.seating
    tap.spoils_the_scene()


def says_why_not(tap):
    assert MALFORMED not in answered(tap, 409)["text"] and tap.after["toast"] + tap.after["dialog"]


def asks_first(tap):
    assert tap.heard("dialog") and not tap.after["replies"]


def closes_the_dialog(tap):
    assert tap.after["dialog"] != tap.before["dialog"]


def clears_the_toast(tap):
    assert tap.before["toast"] and not tap.after["toast"]


def folds_or_unfolds(tap):
    assert tap.after["open"] != tap.before["open"]


def shows_its_pane(tap):
    page = tap.visit.page
    label = page.locator(".tabs label:has(:checked)").inner_text().strip()
    (shown,) = page.locator(".pane:visible").all()
    assert tap.after["on"] and (shown.get_attribute("aria-label") or "Story") == label


def changes_its_form(tap):
    """What its form would send is different, or other controls have come into reach."""
    before, after = tap.before, tap.after
    assert after["form"] != before["form"] or after["kinds"] != before["kinds"] or after["replies"], "nothing changed"
    assert all(each["status"] < 400 for each in after["replies"]), after["replies"]


def fills_the_pad(tap):
    """Each tap fills a slot, and the last sends the move."""
    changes_its_form(tap)
    for _ in range(tap.visit.page.locator("[data-slot]:empty").count()):
        tap.visit.page.locator("[data-face]").first.click()
    tap.route, tap.after = "move", tap.visit.quiet()
    plays_its_move(tap)


def empties_a_slot(tap):
    page = tap.visit.page
    page.locator("[data-face]").first.click()
    page.locator("[data-face='']").click()
    assert not page.locator("[data-slot]:not(:empty)").count()


def copies(tap):
    assert tap.after["copied"]


def prints(tap):
    assert tap.after["printed"] > tap.before["printed"]


def downloads(tap):
    assert tap.heard("download").path().stat().st_size


def asks_for_a_file(tap):
    assert tap.heard("filechooser")


def opens_a_page(tap):
    opened = tap.heard("popup")
    opened.wait_for_selector("#page > *", state="attached")
    opened.close()


def posting_to(*routes):
    return ", ".join(f'[hx-post="{route}"]' for route in routes)


EFFECTS = {
    "[hx-confirm]": asks_first,
    "button.why": says_why_not,
    posting_to("move"): plays_its_move,
    posting_to("switch"): flips_a_switch,
    posting_to(
        *(
            "form",
            "choice",
            "member",
            "reactions",
            "menu",
            "foe",
            "foes",
            "encounters",
            "encounter-search",
            "forecast",
            "too-deadly",
            "rulings",
            "earlier",
        ),
        *("invite", "my-link", "campaigns", "nights", "rename-form", "put-away", "bring-back"),
        *("book", "passage"),
        *("missed", "gm-link", "new-gm-link", "delete-form"),
    ): opens_a_dialog,
    posting_to("pin", "unpin", "seen", "all-in", "dismiss", "admit", "caught-up", "link-kept"): changes_the_page,
    posting_to("lan", "no-lan", "online", "offline"): changes_the_page,
    posting_to("door", "claim", "ask-seat", "free", "open", "go-back"): changes_the_table,
    posting_to("dice"): changes_whose_dice,
    posting_to("new", "rename", "discord", "delete"): changes_the_table_or_says_why_not,
    "form[method=dialog]": closes_the_dialog,
    "[data-dismiss]": clears_the_toast,
    "[data-copies]": copies,
    "[data-print]": prints,
    "[name=pane]": shows_its_pane,
    "summary": folds_or_unfolds,
    "a[download]": downloads,
    "a": opens_a_page,
    "[type=file]": asks_for_a_file,
    "[data-face]:not([data-face=''])": fills_the_pad,
    "[data-face]": empties_a_slot,
    "input, textarea, [data-fill], [data-adds], [type=reset]": changes_its_form,
}
"""By a selector for the control or, if it is a submit button, for its form. The first that fits counts."""
