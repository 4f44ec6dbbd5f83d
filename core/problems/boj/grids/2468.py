"""안전 영역 · Safe Areas"""

from collections.abc import Iterator
from itertools import product
from random import Random

from core.boards.frames import DIGITS, Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Grid, Rows, neighbours, regions, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Rain floods every cell up to some height, or none at all. A safe area is dry cells that are joined by"
    " their sides.\n"
    "**Input** N, then N rows of heights.\n"
    "**Output** The most safe areas that any rain leaves.\n"
    "**Limits**\n"
    "2 ≤ N ≤ 100\n"
    "1 ≤ height ≤ 100\n"
    "The grid is N × N.",
    "비가 오면 어떤 높이 이하의 칸이 모두 잠겨요. 아무 칸도 잠기지 않을 수도 있어요. 잠기지 않고 상하좌우로"
    " 이어진 칸이 한 안전 영역이에요.\n"
    "**입력** N, 이어서 높이가 N줄\n"
    "**출력** 안전 영역 개수의 최댓값\n"
    "**제한**\n"
    "2 ≤ N ≤ 100\n"
    "1 ≤ 높이 ≤ 100\n"
    "지역은 N × N이에요.",
)
SECONDS, MEGABYTES = 1, 128
INPUT = """
N=2..100
N lines: N x 1..100
"""
SAMPLES = (
    ("5/6 8 2 6 2/3 2 3 4 6/6 7 3 3 2/7 2 5 3 6/8 9 5 2 7", "5"),
    (
        "7/9 9 9 9 9 9 9/9 2 1 2 1 2 9/9 1 8 7 8 1 9/9 2 7 9 7 2 9/9 1 8 7 8 1 9/9 2 1 2 1 2 9/9 9 9 9 9 9 9",
        "6",
    ),
)
EDGES = ("2/1 1/1 1", "2/100 100/100 100", "2/2 1/1 2", "2/100 99/99 100", "3/5 1 5/1 1 1/2 2 9")
KEPT = {"fc7f2c1a": "1309", "a3e82cdf": "5000"}

FLOODED = Look("💧", "flooded", "물에 잠김")
NUMBERED = tuple(Look(digit, "area (last digit)", "영역 번호(끝자리)") for digit in DIGITS)


def _root(parents: dict[Cell, Cell], cell: Cell) -> Cell:
    while parents[cell] != cell:
        parents[cell] = parents[parents[cell]]
        cell = parents[cell]
    return cell


def _best(n: int, land: Grid[int]) -> tuple[int, int]:
    """The most areas, and the lowest water that leaves them. As it falls, cells surface and join up."""
    by_height: list[list[Cell]] = [[] for _ in range(101)]
    for row, column in product(range(n), repeat=2):
        by_height[land[row][column]].append((row, column))
    parents: dict[Cell, Cell] = {}
    areas, best = 0, (0, 100)
    for water in reversed(range(100)):
        for cell in by_height[water + 1]:
            parents[cell] = cell
            touched = {_root(parents, each) for each in neighbours(cell, n, n) if each in parents}
            parents.update(dict.fromkeys(touched, cell))
            areas += 1 - len(touched)
        if areas >= best[0]:
            best = areas, water
    return best


def solve(n: int, land: Grid[int]) -> int:
    return _best(n, land)[0]


def show(n: int, land: Grid[int]) -> Frame:
    count, water = _best(n, land)
    areas = regions(land, lambda one, other: min(one, other) > water)
    marks = {cell: NUMBERED[number % 10] for number, area in enumerate(areas, 1) for cell in area}
    if water:
        en = "Flooding heights up to {water} leaves {count:,} safe areas, the most at any water level."
        ko = "높이가 {water} 이하인 지점이 잠기면 안전한 영역이 {count:,}개로 가장 많아요."
    else:
        en = "With nothing flooded, the land is one safe area. No water level splits it."
        ko = (
            "아무 곳도 잠기지 않으면 전체가 안전한 영역 하나예요. 물이 얼마나 차도 둘 이상으로 나뉘지 않아요."
        )
    return Frame(land, lambda height: FLOODED, phrase(en, ko, water=water, count=count), marks, amounts=True)


def generate(rng: Random, size: int) -> Rows:
    """Few heights make ties, and those at either end try the first and the last water level."""
    n, span = rng.randint(2, size + 1), rng.choice((2, 3, 5, 9, 100))
    lowest = rng.choice((1, 1, 101 - span, rng.randint(1, 101 - span)))
    return [n, *scattered(rng, n, n, range(lowest, lowest + span))]


def largest(rng: Random) -> Iterator[Rows]:
    """The first is one area for 99 levels, and then as many as there can be."""
    yield [100, *([100 - (row + column) % 2 for column in range(100)] for row in range(100))]
    yield [100, *scattered(rng, 100, 100, range(1, 101))]
