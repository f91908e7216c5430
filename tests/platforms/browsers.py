"""Firefox and WebKit, driven by Selenium. Things on a page are found by their visible words alone."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)

from tests.platforms.systems import TOOLS, wait_for

LAN_NAME = "laptop.test"
"""Another name for loopback. Browsers trust 127.0.0.1 with features that a phone on a LAN doesn't get."""
DOUBLE_TAP = 0.5
"""Seconds within which a page takes two taps in one place for a double tap."""
FIND = """
const [selector, words] = arguments;
const front = document.querySelector("dialog:modal") ?? document;
const says = (text) => (text ?? "").trim().toLowerCase().startsWith(words.toLowerCase());
return [...front.querySelectorAll(selector)].find((each) =>
    each.getClientRects().length && !each.disabled && !each.closest("[inert], [aria-disabled=true]")
    && [each.innerText, each.ariaLabel].some(says)) ?? null;
"""
WATCH_FOR_ERRORS = """
if (!window.watched) for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => {
        sessionStorage.errors = `${sessionStorage.errors ?? ""}${event.message ?? event.reason ?? event.blockedURI}\\n`;
    });
window.watched = true;
"""


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", LAN_NAME)
    options.set_preference("network.dns.disabled", True)  # so that it reaches no other name
    options.set_preference("network.proxy.type", 0)
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(str(TOOLS / "geckodriver/bin/geckodriver"), env=_environment(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    environment = _environment(folder)
    (folder / "hosts").write_text(f"127.0.0.1 localhost {LAN_NAME}\n")
    with _display() as display:
        environment |= {
            "DISPLAY": display,
            "LD_PRELOAD": "libnss_wrapper.so",  # gives this browser a hosts file of its own
            "NSS_WRAPPER_HOSTS": str(folder / "hosts"),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
        }
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(env=environment)) as driver:
            yield driver


def _environment(folder):
    folder.mkdir()
    return {"HOME": str(folder), "PATH": os.defpath, "LANG": "C.UTF-8"}


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Screen:
    def __init__(self, driver, link, width):
        self.driver = driver
        driver.set_window_size(width, 900)
        driver.get(link)

    def ask(self, expression):
        return self.driver.execute_script(f"{WATCH_FOR_ERRORS} return {expression}")

    @property
    def text(self):
        return self.ask("document.body?.innerText ?? ''")

    def sees(self, words):
        self._wait(lambda: words.lower() in self.text.lower(), f"the words {words!r}")

    def tap(self, words):
        """Presses the first button, link or label that begins with the words."""
        time.sleep(DOUBLE_TAP)
        self._wait(lambda: self._click(words), f"something to press that says {words!r}")

    def type(self, label, text):
        self.tap(label)
        self.driver.switch_to.active_element.send_keys(text)

    def check(self):
        """No script has failed, every picture and font has loaded, and nothing scrolls sideways."""
        assert self.ask("sessionStorage.errors ?? ''") == ""
        assert self.ask("[...document.images].filter((each) => each.complete && !each.naturalWidth).length") == 0
        assert self.ask("[...document.fonts].filter((each) => each.status == 'error').length") == 0
        assert self.ask("document.documentElement.scrollWidth") <= self.ask("innerWidth")

    def _click(self, words):
        # An update may replace or cover the element between finding it and pressing it.
        with suppress(
            StaleElementReferenceException, ElementClickInterceptedException, ElementNotInteractableException
        ):
            if found := self.driver.execute_script(WATCH_FOR_ERRORS + FIND, "button, a, label, summary", words):
                self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", found)
                found.click()
                return True
        return False

    def _wait(self, found, what):
        try:
            wait_for(found, what)
        except AssertionError as error:
            error.add_note(f"The page says:\n{self.text}")
            raise
