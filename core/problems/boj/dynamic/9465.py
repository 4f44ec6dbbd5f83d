"""스티커 · Stickers"""

from collections.abc import Iterator, Sequence
from random import Random

from core.boards.frames import Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Grid, Rows, listed, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Stickers with scores lie in 2 rows of N. Take some, no two of which share a side.\n"
    "**Input** The number of cases T. For each, N and then the two rows.\n"
    "**Output** A line for each, with the greatest total.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 100,000\n"
    "0 ≤ score ≤ 100",
    "점수가 적힌 스티커가 2행 N열로 붙어 있어요. 변이 맞닿지 않게 골라서 떼요.\n"
    "**입력** 테스트 케이스의 수 T. 케이스마다 N과 점수 두 줄\n"
    "**출력** 케이스마다 한 줄에 점수 합의 최댓값\n"
    "**제한**\n"
    "1 ≤ N ≤ 100,000\n"
    "0 ≤ 점수 ≤ 100",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
T=1..100000
T times:
  N=1..100000
  2 lines: N x 0..100
"""
TESTED = INPUT.replace("T=1..100000", "T=1..20")  # the statement doesn't bound T
SAMPLES = (("2/5/50 10 100 20 40/30 50 70 10 60/7/10 30 10 50 100 20 40/20 40 30 50 60 20 80", "260/290"),)
EDGES = (
    "1/1/3/7",
    "1/1/0/0",
    "1/2/9 1/1 9",
    "1/3/9 1 1/1 1 9",
    "1/4/9 1 1 9/1 1 1 1",
    "3/3/9 9 9/9 9 9/1/1/2/2/0 0/0 0",  # for what an earlier case leaves behind
)
KEPT = {"6f2f5d3e": "10000000/5583349"}

TAKEN, LEFT = Look("🔶", "taken", "뗀 스티커"), Look("⬜", "not taken", "안 뗀 스티커")

Sheets = Sequence[tuple[int, Grid[int]]]


def _peel(sheet: Grid[int]) -> tuple[int, list[Cell]]:
    """The best score, and its stickers."""
    # Each pair is the best score so far when the next column's top, or its bottom, must stay free to take.
    best = [(0, 0)]
    for top, bottom in zip(*sheet, strict=True):
        for_top, for_bottom = best[-1]
        best.append((max(for_top, for_bottom + bottom), max(for_bottom, for_top + top)))
    taken, free = [], best[-1].index(max(best[-1]))
    for column in reversed(range(len(sheet[0]))):
        if best[column + 1][free] > best[column][free]:
            free = 1 - free
            taken.append((free, column))
    return max(best[-1]), taken[::-1]


def solve(t: int, sheets: Sheets) -> Rows:
    return [_peel(sheet)[0] for _, sheet in sheets]


def show(t: int, sheets: Sheets) -> Frame:
    sheet = sheets[0][1]
    total, taken = _peel(sheet)
    if not taken:
        en = "In the first case, every sticker is worth 0."
        ko = "첫 번째 테스트 케이스는 스티커가 모두 0점이에요."
    elif len(taken) == 1:
        en = "In the first case, take just one sticker, worth {total}."
        ko = "첫 번째 테스트 케이스에서는 {total}점짜리 스티커 하나만 떼요."
    else:
        en = "In the first case, the stickers to take are worth {scores} = {total}."
        ko = "첫 번째 테스트 케이스에서 뗀 스티커는 {scores} = {total}점이에요."
    told = phrase(en, ko, scores=listed((sheet[row][column] for row, column in taken), " + "), total=total)
    return Frame(sheet, lambda _: LEFT, told, dict.fromkeys(taken, TAKEN), amounts=True)


def generate(rng: Random, size: int) -> Rows:
    """Few cases, and uneven scores, so that it often pays to skip a column."""
    cases = rng.randint(1, 3)
    yield cases
    for _ in range(cases):
        n = rng.randint(1, size + 1)
        yield n
        yield from scattered(rng, 2, n, rng.choice((range(10), range(101), (0, 1, 2, 50, 100))))


def largest(rng: Random) -> Iterator[Rows]:
    yield [2, 100_000, *[[100] * 100_000] * 2, 100_000, *scattered(rng, 2, 100_000, range(101))]
