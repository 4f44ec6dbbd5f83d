"""테트로미노 · Tetromino"""

from collections.abc import Iterator
from random import Random

from core.boards.frames import Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Grid, Rows, cells_of, listed, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Lay one tetromino, four cells joined by their sides, on a grid of numbers. It may be turned or"
    " flipped.\n"
    "**Input** `N M`, then N rows.\n"
    "**Output** The greatest sum that it can cover.\n"
    "**Limits**\n"
    "4 ≤ N, M ≤ 500\n"
    "1 ≤ each number ≤ 1,000",
    "수가 적힌 종이에 테트로미노(변으로 이어진 네 칸) 하나를 놓아요. 돌리거나 뒤집어도 돼요.\n"
    "**입력** `N M`, 이어서 수가 N줄\n"
    "**출력** 덮인 수의 합의 최댓값\n"
    "**제한**\n"
    "4 ≤ N, M ≤ 500\n"
    "1 ≤ 각 수 ≤ 1,000",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=4..500 M=4..500
N lines: M x 1..1000
"""
SAMPLES = (
    ("5 5/1 2 3 4 5/5 4 3 2 1/2 3 4 5 6/6 5 4 3 2/1 2 1 2 1", "19"),
    ("4 5/1 2 3 4 5/1 2 3 4 5/1 2 3 4 5/1 2 3 4 5", "20"),
    ("4 10/1 2 1 2 1 2 1 2 1 2/2 1 2 1 2 1 2 1 2 1/1 2 1 2 1 2 1 2 1 2/2 1 2 1 2 1 2 1 2 1", "7"),
)
EDGES = ("4 4/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1", "4 4/1 9 1 1/9 9 9 1/1 9 1 1/1 1 1 1")
KEPT = {"b6aa6a15": "4000", "5f8b78f6": "4000", "90cbddcf": "4000"}

COVERED = Look("🔷", "tetromino", "테트로미노")
BARE = Look("⬜", "other cells", "나머지 칸")


def _shapes() -> Iterator[tuple[Cell, ...]]:
    """Each of the five pieces, turned and flipped in every way."""
    for piece in ("####", "##/##", "###/#..", "##./.##", "###/.#."):
        rows = piece.split("/")
        for _ in range(4):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
            yield tuple(cells_of(rows, "#"))
            yield tuple(cells_of(rows[::-1], "#"))


SHAPES = {shape: (max(shape)[0] + 1, max(c for _, c in shape) + 1) for shape in _shapes()}  # height, width


def _best(n: int, m: int, paper: Grid[int]) -> tuple[int, list[Cell]]:
    most, cells = 0, []
    for shape, (height, width) in SHAPES.items():
        for top in range(n - height + 1):
            # Four shifted rows, added up, give every place along this row at once.
            shifted = (paper[top + r][c : m - width + 1 + c] for r, c in shape)
            sums = [a + b + c + d for a, b, c, d in zip(*shifted, strict=True)]
            if max(sums) > most:
                most = max(sums)
                left = sums.index(most)
                cells = [(top + r, left + c) for r, c in shape]
    return most, cells


def solve(n: int, m: int, paper: Grid[int]) -> int:
    return _best(n, m, paper)[0]


def show(n: int, m: int, paper: Grid[int]) -> Frame:
    most, cells = _best(n, m, paper)
    told = phrase(
        "The sum is greatest with the tetromino here: {values} = {most}.",
        "테트로미노를 여기에 놓으면 합이 {values} = {most:으로/로} 가장 커요.",
        values=listed((paper[r][c] for r, c in cells), " + "),
        most=most,
    )
    marks = dict.fromkeys(cells, COVERED)
    return Frame(paper, lambda _: BARE, told, marks, focus=cells[1], amounts=True)


def _planted(rng: Random, n: int, m: int, high: int, in_corner: bool) -> Rows:
    """One shape is the only best, so a program that lacks it, or stops short of an edge, is wrong."""
    paper = scattered(rng, n, m, range(1, high))
    shape, (height, width) = rng.choice(list(SHAPES.items()))
    top = n - height if in_corner else rng.randint(0, n - height)
    left = m - width if in_corner else rng.randint(0, m - width)
    for r, c in shape:
        paper[top + r][left + c] = high
    return [(n, m), *paper]


def generate(rng: Random, size: int) -> Rows:
    n, m = rng.randint(4, 4 + size // 2), rng.randint(4, 4 + size // 2)
    return _planted(rng, n, m, rng.choice((2, 5, 9, 1000)), in_corner=rng.random() < 0.2)


def largest(rng: Random) -> Iterator[Rows]:
    for n, m in ((500, 500), (4, 500), (500, 4)):
        yield _planted(rng, n, m, 1000, in_corner=True)
