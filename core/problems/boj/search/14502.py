"""연구소 · Laboratory"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from core.boards.frames import Frame, Look, Name
from core.boards.grid import Cell
from core.onefile.parts import Grid, Rows, cells_of, listed, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "A lab has empty cells (0), walls (1) and viruses (2). Build exactly three walls on empty cells. The"
    " virus then spreads through empty cells by their sides.\n"
    "**Input** `N M`, then N rows.\n"
    "**Output** The most empty cells that can stay safe.\n"
    "**Limits**\n"
    "3 ≤ N, M ≤ 8\n"
    "2 ≤ viruses ≤ 10\n"
    "At least 3 cells are empty.",
    "연구소에 빈칸(0), 벽(1), 바이러스(2)가 있어요. 빈칸에 벽을 꼭 세 개 세우고 나면 바이러스가 상하좌우의"
    " 빈칸으로 끝까지 퍼져요.\n"
    "**입력** `N M`, 이어서 지도가 N줄\n"
    "**출력** 바이러스가 닿지 않는 빈칸 수의 최댓값\n"
    "**제한**\n"
    "3 ≤ N, M ≤ 8\n"
    "2 ≤ 바이러스의 수 ≤ 10\n"
    "빈칸은 3개 이상이에요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=3..8 M=3..8
N lines: M x 0..2 where count 2 = 2..10, count 0 >= 3
"""
SMALL_INPUTS = 300  # programs try every three cells
SAMPLES = (
    (
        "7 7/2 0 0 0 1 1 0/0 0 1 0 1 2 0/0 1 1 0 1 0 0/0 1 0 0 0 0 0/0 0 0 0 0 1 1/0 1 0 0 0 0 0/"
        "0 1 0 0 0 0 0",
        "27",
    ),
    ("4 6/0 0 0 0 0 0/1 0 0 0 0 2/1 1 1 0 0 2/0 0 0 0 0 2", "9"),
    (
        "8 8/2 0 0 0 0 0 0 2/2 0 0 0 0 0 0 2/2 0 0 0 0 0 0 2/2 0 0 0 0 0 0 2/2 0 0 0 0 0 0 2/"
        "0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0/0 0 0 0 0 0 0 0",
        "3",
    ),
)
EDGES = (
    "3 3/2 2 1/1 1 1/0 0 0",  # all three walls must be built, though none is needed
    "3 3/2 2 1/1 1 0/0 0 0",
    "3 3/0 2 0/2 0 2/0 2 0",
    "3 4/2 0 0 0/2 0 0 0/2 0 0 0",  # the walls stand in one column
    "4 3/2 2 2/0 0 0/0 0 0/0 0 0",  # in one row
    "3 4/0 0 0 0/1 1 0 0/2 2 0 2",
    "4 3/0 0 0/0 0 0/0 0 0/2 0 2",
)
KEPT = {"3b1c8f20": "3", "5b9690f9": "59"}

EMPTY, WALL = Look("⬜", "empty", "빈칸"), Look("🧱", "wall", "벽", plain="🟫")
VIRUS, FRESH = Look("🟣", "virus", "바이러스"), Look("🔶", "just infected", "방금 퍼짐")
SOURCE = Look("🔴", "first virus", "처음 바이러스")
BUILT, SAFE = Look("🚧", "new wall", "새 벽", plain="🟦"), Look("🟩", "safe", "안전 영역")
LEFT = Name("empty cells", "남은 빈칸")

STRIDE = 9  # a set of cells is a number with so many bits for a row; the spare bit keeps rows apart


def _bit(cell: Cell) -> int:
    return 1 << cell[0] * STRIDE + cell[1]


def _spread(fresh: int, empty: int) -> Iterator[int]:
    """Yields the cells that each step infects."""
    while fresh := (fresh << 1 | fresh >> 1 | fresh << STRIDE | fresh >> STRIDE) & empty:
        empty ^= fresh
        yield fresh


def _best(lab: Grid[int]) -> tuple[list[Cell], list[list[Cell]]]:
    """The walls that let the virus take the fewest cells, and the cells that it then takes at each step."""
    empty = {_bit(cell): cell for cell in cells_of(lab, 0)}
    virus, room = sum(map(_bit, cells_of(lab, 2))), sum(empty)
    walls = min(combinations(empty, 3), key=lambda walls: sum(_spread(virus, room - sum(walls))).bit_count())
    steps = [[empty[bit] for bit in empty if bit & fresh] for fresh in _spread(virus, room - sum(walls))]
    return [empty[bit] for bit in walls], steps


def solve(n: int, m: int, lab: Grid[int]) -> int:
    _, steps = _best(lab)
    return len(cells_of(lab, 0)) - 3 - sum(map(len, steps))


def frames(n: int, m: int, given: Grid[int]) -> Iterator[Frame]:
    lab, (walls, steps) = [list(row) for row in given], _best(given)
    look, left = (EMPTY, WALL, VIRUS).__getitem__, len(cells_of(lab, 0))
    marks = dict.fromkeys(cells_of(lab, 2), SOURCE)
    told = phrase("This is the laboratory before any wall is built.", "벽을 세우기 전의 연구소예요.")
    yield Frame(lab, look, told, marks, {LEFT: left})

    for row, column in walls:
        lab[row][column] = 1
    marks, left = dict.fromkeys(walls, BUILT) | marks, left - 3
    places = listed((row + 1, column + 1) for row, column in walls)
    en = "No three walls save more cells than those at {places}."
    ko = "벽 3개를 {places} 칸에 세워요. 이보다 많은 칸을 지키는 방법은 없어요."
    yield Frame(lab, look, phrase(en, ko, places=places), marks, {LEFT: left}, eventful=True)

    for fresh in steps:
        for row, column in fresh:
            lab[row][column] = 2
        left -= len(fresh)
        en, ko = "The virus spreads to {count:more cell|more cells}.", "바이러스가 {count}칸에 더 퍼져요."
        yield Frame(
            lab, look, phrase(en, ko, count=len(fresh)), dict.fromkeys(fresh, FRESH) | marks, {LEFT: left}
        )

    if left:
        en = "New walls at {places} keep {left:cell|cells} safe, and no others keep more."
        ko = "{places} 칸에 벽을 세우면 안전 영역이 {left}칸으로 가장 넓어요."
    else:
        en = "Wherever the three walls go, no safe cell is left. Here they are at {places}."
        ko = "벽 3개를 어디에 세워도 안전한 칸이 남지 않아요. 여기서는 {places} 칸에 세웠어요."
    told = phrase(en, ko, places=places, left=left)
    yield Frame(lab, (SAFE, WALL, VIRUS).__getitem__, told, marks, {LEFT: left}, eventful=True)


def generate(rng: Random, size: int) -> Rows:
    """Members try every three cells, so a larger laboratory has more walls."""
    most = min(8, 4 + size // 4)
    n, m = rng.randint(3, most), rng.randint(3, most)
    lab = scattered(
        rng, n, m, [0] * (rng.choice((2, 4, 12)) if n * m <= 20 else 2 if n * m <= 36 else 1) + [1]
    )
    viruses = rng.choice((2, 2, 3, rng.randint(2, min(10, n * m // 3))))
    for index, at in enumerate(rng.sample(range(n * m), 3 + viruses)):
        lab[at // m][at % m] = 0 if index < 3 else 2
    return [(n, m), *lab]


def largest(rng: Random) -> Iterator[Rows]:
    for viruses in ((62, 63), rng.sample(range(64), 10)):
        yield [(8, 8), *([2 * (8 * row + column in viruses) for column in range(8)] for row in range(8))]
