"""A board is shown whole, walls and all, or else it says which part it is."""

import re
from itertools import product

from core.boards.grid import legend_part
from core.problems import find_problem
from core.problems.robot import lens
from core.problems.robot.rules import walled
from core.text.language import ENGLISH, KOREAN
from tests.support.limits import check_text


def emoji_rows(text):
    return [row.replace("\ufe0f", "") for row in text.splitlines() if not re.search(r"\w", row)]


def test_a_range_with_a_negative_end_has_no_dash():
    whirl = find_problem("whirl")
    case = whirl.parse("-5000 -3 -4980 1").case
    assert "-# Rows -5000 to -4991, columns -3 to -1\n" in whirl.show(case, ENGLISH)
    assert "-# -5000 ~ -4991행, -3 ~ -1열\n" in whirl.show(case, KOREAN)
    assert legend_part(range(3, 4), range(-1, 2), ENGLISH) == "-# Rows 3, columns -1 to 1"


def test_a_robots_room_has_all_its_walls_or_names_its_part():
    robot, whole = find_problem("robot"), set()
    for height, width in product([*range(3, 15), 27, 50], repeat=2):
        room, way = walled(height, width, (1, 1), 0), [(1, 1)]
        for copies, text in enumerate(
            [robot.show(room, ENGLISH), ENGLISH(lens._frame(room, way, way, 0))], 1
        ):
            check_text(text)
            rows = emoji_rows(text)
            if part := re.search(r"Rows (\d+)–(\d+), columns (\d+)–(\d+)", text):
                top, bottom, left, right = map(int, part.groups())
                assert [*map(len, rows)] == [right - left + 1] * (bottom - top + 1) * copies
            else:
                assert len(rows) == copies * height and rows[0] == rows[-1] == "🧱" * width
                whole.add((copies, height, width))
    assert {(1, 11, 10), (2, 8, 10), (2, 9, 9)} <= whole
