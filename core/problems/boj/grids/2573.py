"""빙산 · Iceberg"""

from collections import deque
from collections.abc import Iterator
from random import Random

from core.boards.frames import DIGITS, Frame, Look, Name
from core.boards.grid import Cell
from core.onefile.parts import Grid, Rows, cells_of, listed, regions, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Each year, all cells of an iceberg at once sink by the number of sea cells (0) at their four sides, but"
    " not below 0. Cells that share a side are one piece.\n"
    "**Input** `N M`, then N rows of heights.\n"
    "**Output** The first year with two pieces or more, or 0 if it melts without parting.\n"
    "**Limits**\n"
    "3 ≤ N, M ≤ 300\n"
    "0 ≤ height ≤ 10\n"
    "The border is sea. The iceberg starts as one piece of at most 10,000 cells.",
    "해마다 빙산의 모든 칸이 동시에, 상하좌우에 닿은 바다(0)의 수만큼 낮아져요. 0보다 낮아지지는 않아요."
    " 상하좌우로 이어진 칸이 한 덩어리예요.\n"
    "**입력** `N M`, 이어서 높이가 N줄\n"
    "**출력** 처음으로 두 덩어리 이상이 되는 해. 나뉘지 않고 다 녹으면 0\n"
    "**제한**\n"
    "3 ≤ N, M ≤ 300\n"
    "0 ≤ 높이 ≤ 10\n"
    "가장자리는 바다예요. 처음의 빙산은 한 덩어리이고 10,000칸 이하예요.",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
N=3..300 M=3..300
N lines: M x 0..10 where border = 0, one piece, count 0 >= N*M-10000
"""
SAMPLES = (("5 7/0 0 0 0 0 0 0/0 2 4 5 3 0 0/0 3 0 2 5 2 0/0 7 6 2 4 0 0/0 0 0 0 0 0 0", "2"),)
EDGES = (
    "3 3/0 0 0/0 10 0/0 0 0",
    "3 5/0 0 0 0 0/0 4 1 4 0/0 0 0 0 0",
    "3 5/0 0 0 0 0/0 3 1 3 0/0 0 0 0 0",  # the ends go in the year that would part them
    "4 4/0 0 0 0/0 9 1 0/0 1 9 0/0 0 0 0",  # corners don't join
    "5 5/0 0 0 0 0/0 9 3 9 0/0 9 0 9 0/0 9 3 9 0/0 0 0 0 0",  # a lake melts ice too
    "5 5/0 0 0 0 0/0 0 9 0 0/0 9 1 9 0/0 0 9 0 0/0 0 0 0 0",
)
KEPT = {"17bb08ce": "7", "94b92725": "0", "57a4e26c": "50"}

SEA, MELTED = Look("⬜", "sea", "바다"), Look("💧", "just melted", "방금 다 녹음", plain="🔵")
HEIGHTS = (
    SEA,
    *(Look(digit, "height", "높이") for digit in DIGITS[1:]),
    Look("🔟", "height 10", "높이 10", plain="🟦"),
)
PIECES = (
    Look("🟩", "piece 1", "덩어리 1"),
    Look("🔶", "piece 2", "덩어리 2"),
    Look("🟣", "other pieces", "나머지 덩어리"),
)
YEAR, COUNT = Name("year", "햇수"), Name("pieces", "덩어리")


def _around(cell: Cell) -> tuple[Cell, ...]:
    """Ice is never on the border, so all four exist."""
    row, column = cell
    return (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)


def _pieces(ice: set[Cell], sides: dict[Cell, tuple[Cell, ...]]) -> list[list[Cell]]:
    left, pieces = set(ice), []
    while left:
        piece = [left.pop()]
        for cell in piece:
            for other in sides[cell]:
                if other in left:
                    left.remove(other)
                    piece.append(other)
        pieces.append(piece)
    return pieces


def _years(heights: list[list[int]]) -> Iterator[tuple[list[Cell], list[list[Cell]]]]:
    """Yields the cells that each year melts away, and the pieces left, until those aren't one."""
    sides = {cell: _around(cell) for cell in cells_of(heights, *range(1, 11))}
    ice = set(sides)
    coast = {cell for cell in ice if not ice.issuperset(sides[cell])}
    pieces = [list(ice)]
    while len(pieces) == 1:
        for row, column in coast:
            water = 4 - len(ice.intersection(sides[row, column]))
            heights[row][column] = max(0, heights[row][column] - water)
        if gone := sorted((r, c) for r, c in coast if not heights[r][c]):
            ice.difference_update(gone)
            coast = ice & coast.union(*(sides[cell] for cell in gone))
            pieces = _pieces(ice, sides)
        yield gone, pieces


def solve(n: int, m: int, given: Grid[int]) -> int:
    year, (_, pieces) = deque(enumerate(_years([list(row) for row in given]), 1), maxlen=1)[0]
    return year if pieces else 0


def _ending(heights: Grid[int], year: int, gone: list[Cell], pieces: list[list[Cell]]) -> Frame:
    marks, focus = {}, gone[0]
    pieces = sorted(pieces, key=lambda piece: (-len(piece), min(piece)))
    for index, piece in enumerate(pieces):
        marks.update(dict.fromkeys(piece, PIECES[min(index, 2)]))
    if pieces:
        en = "After {year:year|years} the iceberg is in {count} pieces, of sizes {sizes}."
        ko = "{year}년 뒤에 빙산이 {count:,}덩어리로 나뉘어요. 크기는 각각 {sizes}칸이에요."
        focus = min(set(gone).intersection(other for cell in pieces[1] for other in _around(cell)))
    else:
        en = "After {year:year|years} the iceberg has melted away without ever splitting, so the answer is 0."
        ko = "빙산이 한 번도 나뉘지 않고 {year}년 뒤에 다 녹아서 답은 0이에요."
    told = phrase(en, ko, year=year, count=len(pieces), sizes=listed(map(len, pieces)))
    marks.update(dict.fromkeys(gone, MELTED))
    numbers = {YEAR: year, COUNT: len(pieces)}
    return Frame(
        heights, HEIGHTS.__getitem__, told, marks, numbers, focus, eventful=True, amounts=bool(pieces)
    )


def frames(n: int, m: int, given: Grid[int]) -> Iterator[Frame]:
    heights = [list(row) for row in given]
    ice = cells_of(heights, *range(1, 11))
    en, ko = (
        "The iceberg starts as one piece of {size:cell|cells}.",
        "처음에 빙산은 {size:,}칸짜리 한 덩어리예요.",
    )
    yield Frame(heights, HEIGHTS.__getitem__, phrase(en, ko, size=len(ice)), {}, {YEAR: 0, COUNT: 1}, ice[0])
    for year, (gone, pieces) in enumerate(_years(heights), 1):
        if gone:
            en, ko = (
                "In year {year}, {count:cell melts|cells melt} away.",
                "{year}년째에 {count:,}칸이 다 녹아요.",
            )
        else:
            en = "In year {year}, the ice beside the sea gets lower, but no cell melts away."
            ko = "{year}년째에는 바다에 닿은 칸이 낮아지기만 하고, 다 녹은 칸은 없어요."
        told = phrase(en, ko, year=year, count=len(gone))
        marks, numbers = dict.fromkeys(gone, MELTED), {YEAR: year, COUNT: len(pieces)}
        yield Frame(heights, HEIGHTS.__getitem__, told, marks, numbers, min(gone or pieces[0]), bool(gone))
        if len(pieces) != 1:
            yield _ending(heights, year, gone, pieces)


def _afloat(ice: Grid[int]) -> Rows:
    width = len(ice[0]) + 2
    return [(len(ice) + 2, width), [0] * width, *([0, *row, 0] for row in ice), [0] * width]


def generate(rng: Random, size: int) -> Rows:
    """High ice with low places in it splits late, where even ice only shrinks."""
    n, m = rng.randint(1, size + 2), rng.randint(3, size + 3)
    if rng.random() < 0.5:
        n, m = m, n
    values = rng.choice(
        (range(11), range(1, 11), (0, 1, 2, 8, 9, 10, 10), (0, 3, 5, 7, 8, 9, 10, 10, 10, 10))
    )
    ice = scattered(rng, n, m, values)
    ice[n // 2][m // 2] = rng.randint(1, 10)
    for piece in sorted(regions(ice, lambda one, other: one and other), key=len)[:-1]:
        for row, column in piece:
            ice[row][column] = 0
    return _afloat(ice)


def largest(rng: Random) -> Iterator[Rows]:
    """The ice that lasts longest gets a small sea, since accepted programs scan all of the sea every year."""
    block = [[10] * 60 + [0] * 178 + [10] * 60] * 24
    neck = [[10] * 298] * 10
    yield _afloat([[0] * 298] * 240 + block + neck + block)
    yield _afloat([[10] * 100] * 100)
    yield _afloat([[0] * 298] * 198 + [[0] * 198 + row for row in scattered(rng, 100, 100, range(1, 11))])
