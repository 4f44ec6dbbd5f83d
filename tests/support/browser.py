"""The demo in a real Chromium."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
MESSAGES = "#channel-message-list [data-message-id]"
PATIENCE = int(os.environ.get("BROWSER_PATIENCE", 240_000))  # ms; only a failing test waits it out


class Visitor:
    """The page takes one action at a time, so each step waits for the last to end."""

    def __init__(self, page):
        self.page, self._before = page, []

    @property
    def last(self):
        return self.page.locator(MESSAGES).last

    def type(self, command):
        composer = self.page.locator("#channel-composer-input")
        expect(composer).to_have_value("")
        composer.click()
        self.page.keyboard.type(command, delay=5)
        expect(self.page.locator("#send-message")).to_be_enabled()
        self._before = self.page.locator(MESSAGES).all_text_contents()
        self.page.keyboard.press("Enter")

    def press(self, label):
        button = self.page.get_by_role("button", name=label, exact=True).last
        expect(button).to_be_enabled()
        self._before = self.page.locator(MESSAGES).all_text_contents()
        button.click()

    def become(self, name):
        self.settle()
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()
        self._before = []

    def settle(self):
        self.page.wait_for_function("() => simcordPreview.ready && !simcordPreview.pendingAction")

    def download(self):
        """The latest file in the channel."""
        with self.page.expect_download() as waiting:
            self.page.locator(MESSAGES).locator(".file-download").last.click()
        return Path(waiting.value.path()).read_bytes()

    def upload(self, name, data):
        """Into the open form."""
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.page.locator(".modal-body input[type=file]").first.set_input_files(file)

    def sees(self, text):
        assert not any(text in each for each in self._before), "it was there before, so it proves nothing"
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
                page.set_default_timeout(PATIENCE)
                expect.set_options(timeout=PATIENCE)
                page.goto(address)
                page.locator(MESSAGES).first.wait_for()
                yield Visitor(page)
        finally:
            demo.terminate()
