"""The demo in a real Chromium."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MESSAGES = "#channel-message-list [data-message-id]"


class Visitor:
    def __init__(self, page):
        self.page = page

    @property
    def last(self):
        return self.page.locator(MESSAGES).last

    def type(self, command):
        self.page.locator("#channel-composer-input").click()
        self.page.keyboard.type(command, delay=5)
        self.page.keyboard.press("Enter")

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()

    def sees(self, text):
        found = self.page.locator(MESSAGES).filter(has_text=text).last
        found.wait_for()
        return found


@contextmanager
def visiting(language, width, folder, height=760):
    command = [sys.executable, Path(__file__).parents[2] / "bot.py", "--demo", "--lang", language]
    quiet = os.environ | {"BROWSER": f'"{sys.executable}" -c pass %s'}
    with subprocess.Popen(command, cwd=folder, env=quiet, stdout=subprocess.PIPE, encoding="utf-8") as demo:
        try:
            address = demo.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                page = browser.new_page(viewport={"width": width, "height": height})
                page.set_default_timeout(int(os.environ.get("BROWSER_PATIENCE", 90_000)))
                page.goto(address)
                yield Visitor(page)
        finally:
            demo.terminate()
