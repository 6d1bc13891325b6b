"""A real Chromium on the web door's page, as a laptop or as a phone."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

from tests.net.doors.guests import PATIENCE, eventually

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
_OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_ROWS = """() => window.terminal && !document.getElementById("game").hidden
    ? [...Array(terminal.rows).keys()].map(y => terminal.buffer.active.getLine(y))
        .map(line => line.translateToString())
    : []"""

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


class Tab:
    def __init__(self, page):
        self.page = page
        self.requests, self.errors = [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))

    def text(self):
        return "\n".join(self.page.evaluate(_ROWS))

    def see(self, text):
        try:
            eventually(lambda: text in self.text())
        except AssertionError:
            pytest.fail(f"{text!r} is not on the screen:\n{self.text()}")

    def size(self):
        return self.page.evaluate("() => [terminal.cols, terminal.rows]")

    def box(self):
        return self.page.locator(".xterm-screen").bounding_box()

    def drawn_width(self):
        """In the device's pixels."""
        return self.page.evaluate("document.querySelector('.xterm-text-layer').width")

    def place_of(self, text):
        """The middle of the last place where the terminal shows this text."""
        self.see(text)
        before = self.text().rpartition(text)[0].split("\n")
        (columns, rows), box = self.size(), self.box()
        return (
            box["x"] + box["width"] * (len(before[-1]) + len(text) / 2) / columns,
            box["y"] + box["height"] * (len(before) - 0.5) / rows,
        )

    def tap_keys(self, *keys):
        for key in keys:
            self.page.tap(f'#keyboard [aria-label="{key}"]')


@contextmanager
def browser_tab(device):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            yield Tab(browser.new_context(**device).new_page())
        finally:
            browser.close()
