"""People at a table, in a real browser. Every tap is counted, and every page is watched for script errors."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.hosting import LAPTOP, PHONE

PATIENCE = 30_000
DOUBLE_TAP = 470
"""Just over the time within which a page takes two taps in one place for a double tap."""
STICKING_OUT = """() => document.documentElement.scrollWidth <= innerWidth ? [] :
    ["the page", ...[...document.querySelectorAll("body *")]
        .filter((each) => each.getBoundingClientRect().right > innerWidth)
        .map((each) => each.outerHTML.slice(0, 90))]"""
expect.set_options(timeout=PATIENCE)


class Screen:
    def __init__(self, browser, link, size=PHONE, scheme="dark"):
        self.context = browser.new_context(**size, color_scheme=scheme, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.taps, self.faults = 0, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        self.page.on("response", lambda response: response.status >= 500 and self.faults.append(response.url))
        self.page.goto(link)

    @property
    def front(self):
        """The open dialog, or else the page."""
        return self.page.locator("dialog[open], body:not(:has(dialog[open])) #page")

    def button(self, name, within=None):
        return (self.page.locator(within) if within else self.front).get_by_role("button", name=name).first

    def tap(self, name, within=None):
        self.page.wait_for_timeout(DOUBLE_TAP)
        self.button(name, within).click()
        self.taps += 1

    def open(self, pane):
        """Goes to a pane of a sheet, such as Moves, unless it is showing."""
        tab = self.page.locator(".tabs").get_by_label(pane)
        if not tab.is_checked():
            tab.check()
            self.taps += 1

    def pick(self, label, within=None):
        (self.page.locator(within) if within else self.front).get_by_label(label).first.check()
        self.taps += 1

    def type(self, label, text):
        self.front.get_by_label(label).first.fill(text)

    def roll(self, *faces):
        """Enters real dice on the pad."""
        expect(self.page.locator("[data-slot]")).to_have_count(len(faces))
        self.page.wait_for_timeout(DOUBLE_TAP)
        for face in faces:
            self.page.locator(f'[data-face="{face}"]').click()
        expect(self.page.locator("[data-slot]:not(:empty)")).to_have_count(0)

    def sees(self, text, within="#page"):
        expect(self.page.locator(within)).to_contain_text(text)

    def close_dialog(self):
        self.page.keyboard.press("Escape")

    def check_access(self):
        """No axe-core violation and no sideways scrolling, at this size and the other, light and dark."""
        own = self.page.viewport_size
        other = (LAPTOP if own == PHONE["viewport"] else PHONE)["viewport"]
        for size, scheme in ((other, "light"), (own, "dark")):
            self.page.set_viewport_size(size)
            self.page.emulate_media(color_scheme=scheme)
            found = Axe().run(self.page).response["violations"]
            faults = [(each["id"], node["html"], node["failureSummary"]) for each in found for node in each["nodes"]]
            assert not faults, faults
            assert not (too_wide := self.page.evaluate(STICKING_OUT)), too_wide
