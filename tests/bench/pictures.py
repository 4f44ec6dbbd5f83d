"""Takes the README's pictures from the demo, at a phone's width: python -m tests.bench.pictures"""

import io
import re
import tempfile
from pathlib import Path

from PIL import Image

from cogs.help.pages import opening
from core.text.language import LANGUAGES, Speaker
from tests.support.browser import visiting
from tests.support.examples import commands_in

IMAGES = Path(__file__).parents[2] / "docs/images"
WIDTH, GAP = 360, 8


def run(visitor, command):
    before = visitor.last.get_attribute("data-message-id")
    visitor.type(command)
    visitor.page.locator(f"[data-message-id]:last-child:not([data-message-id='{before}'])").last.wait_for()
    visitor.settle()


def last_message(visitor, down_to=None):
    visitor.page.mouse.move(0, 0)
    visitor.page.evaluate("() => document.activeElement.blur()")
    shot = Image.open(io.BytesIO(visitor.last.screenshot())).convert("RGB")
    if down_to is None:
        return shot
    top, end = visitor.last.bounding_box()["y"], down_to.bounding_box()
    return shot.crop((0, 0, WIDTH, round(end["y"] + end["height"] - top) + 1))


def three_shots(visitor, say):
    solve, play, debug, *_ = commands_in(opening(True, say))
    run(visitor, solve)
    board = last_message(visitor)
    run(visitor, play)
    visitor.last.get_by_role("button", name=re.compile(r"\b1")).click()
    visitor.settle()
    game = last_message(visitor)
    run(visitor, debug)
    printed = visitor.last.locator("code:not(pre code)").nth(1)  # after the right output
    return board, game, last_message(visitor, down_to=printed)


def side_by_side(shots):
    height, background = max(each.height for each in shots) + GAP, shots[0].getpixel((WIDTH - 1, 1))
    picture = Image.new("RGB", (len(shots) * (WIDTH + GAP) - GAP, height), "white")
    for index, shot in enumerate(shots):
        left = index * (WIDTH + GAP)
        picture.paste(background, (left, 0, left + WIDTH, height))
        picture.paste(shot, (left, 0))
    return picture


def main():
    for language in LANGUAGES:
        with tempfile.TemporaryDirectory() as folder, visiting(language, WIDTH, folder, 1200) as visitor:
            shots = three_shots(visitor, Speaker(language))
        side_by_side(shots).save(IMAGES / f"demo-{language}.png", optimize=True)


if __name__ == "__main__":
    main()
