"""빗물 · Rainwater"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from core.boards.frames import Frame, Look
from core.onefile.parts import Rows, listed
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Rain fills the hollows between W columns of blocks, and runs off at both ends.\n"
    "**Input** The world's height H and width W, then each column's height.\n"
    "**Output** How many cells of water stay.\n"
    "**Limits**\n"
    "1 ≤ H, W ≤ 500\n"
    "0 ≤ height ≤ H",
    "블록을 쌓은 기둥 W개 사이에 빗물이 고여요. 양 끝으로는 흘러 나가요.\n"
    "**입력** 세로 H와 가로 W, 다음 줄에 기둥의 높이\n"
    "**출력** 고인 빗물의 칸 수\n"
    "**제한**\n"
    "1 ≤ H, W ≤ 500\n"
    "0 ≤ 높이 ≤ H",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
H=1..500 W=1..500
W x 0..H
"""
SAMPLES = (
    ("4 4/3 0 1 4", "5"),
    ("4 8/3 1 2 3 4 1 1 2", "5"),
    ("3 5/0 0 0 2 0", "0"),
)
EDGES = (
    "1 1/0",
    "1 1/1",
    "2 2/2 1",
    "1 3/0 0 0",
    "1 3/1 0 1",
    "3 3/3 0 1",
    "2 5/2 0 2 0 2",
    "4 5/4 0 2 0 3",
    "500 3/500 0 500",
)
KEPT = {"1148d245": "0", "b2800c06": "116470", "854a7a73": "249000"}

LOOKS = (Look("⬜", "empty", "빈칸"), Look("💧", "rainwater", "빗물"), Look("🧱", "block", "블록"))


def _depths(heights: Sequence[int]) -> list[int]:
    """Water stands as high as the lower of the highest blocks on its two sides."""
    left = accumulate(heights, max)
    right = reversed(list(accumulate(reversed(heights), max)))
    return [min(walls) - height for height, *walls in zip(heights, left, right, strict=True)]


def solve(h: int, w: int, heights: Sequence[int]) -> int:
    return sum(_depths(heights))


def show(h: int, w: int, heights: Sequence[int]) -> Frame:
    depths = _depths(heights)
    columns = [
        [0] * (h - height - depth) + [1] * depth + [2] * height
        for height, depth in zip(heights, depths, strict=True)
    ]
    wet = [column for column in range(w) if depths[column]]
    if len(wet) > 1:
        en = "Water stands in columns {columns}: {depths} = {total:cell|cells}."
        ko = "왼쪽에서 {columns}번째 열에 빗물이 {depths} = {total:,}칸 고여요."
    elif wet:
        en = "Water stands only in column {columns}, {total} deep."
        ko = "왼쪽에서 {columns}번째 열에만 빗물이 {total}칸 고여요."
    else:
        en = "No column has higher blocks on both sides, so no water stays."
        ko = "양쪽이 더 높은 블록으로 막힌 열이 없어서 빗물이 고이지 않아요."
    told = phrase(
        en,
        ko,
        columns=listed(column + 1 for column in wet),
        depths=listed((depths[column] for column in wet), " + "),
        total=sum(depths),
    )
    # The first pool's surface has its bank in view; the middle of a deep one would be all water.
    column = wet[0] if wet else heights.index(max(heights))
    surface = min(h - 1, h - heights[column] - depths[column])
    return Frame(list(zip(*columns, strict=True)), LOOKS.__getitem__, told, focus=(surface, column))


def generate(rng: Random, size: int) -> Rows:
    """Uneven, and wide enough to hold water."""
    h, w = rng.randint(1, size + 2), rng.randint(3, 2 * size + 3)
    return [(h, w), rng.choices(range(h + 1), k=w)]


def largest(rng: Random) -> Iterator[Rows]:
    for heights in ([500, *[0] * 498, 500], rng.choices(range(501), k=500), [500] * 500):
        yield [(500, 500), heights]
