"""감시 · Surveillance"""

from collections.abc import Iterator
from random import Random

from core.boards.frames import DIGITS, Frame, Look
from core.boards.grid import ARROWS, Cell, ahead
from core.onefile.parts import Broken, Grid, Rows, cells_of, listed, scattered
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "An office has empty cells (0), walls (6) and up to 8 cameras. Type 1 looks one way, 2 two opposite"
    " ways, 3 two ways at a right angle, 4 three ways and 5 all four. Each may be turned by right angles,"
    " and sees past cameras but not walls.\n"
    "**Input** `N M`, then N rows.\n"
    "**Output** The fewest empty cells that no camera sees.\n"
    "**Limits** 1 ≤ N, M ≤ 8",
    "사무실에 빈칸(0), 벽(6), 8개 이하의 CCTV가 있어요. 1번은 한 방향, 2번은 서로 반대인 두 방향, 3번은"
    " 직각인 두 방향, 4번은 세 방향, 5번은 네 방향을 봐요. 90도씩 돌릴 수 있고, 다른 CCTV 너머는 보지만 벽"
    " 너머는 못 봐요.\n"
    "**입력** `N M`, 이어서 사무실이 N줄\n"
    "**출력** 감시되지 않는 빈칸 수의 최솟값\n"
    "**제한** 1 ≤ N, M ≤ 8",
)
SECONDS, MEGABYTES = 1, 512
INPUT = """
N=1..8 M=1..8
N lines: M x 0..6
"""
SAMPLES = (
    ("4 6/0 0 0 0 0 0/0 0 0 0 0 0/0 0 1 0 6 0/0 0 0 0 0 0", "20"),
    ("6 6/0 0 0 0 0 0/0 2 0 0 0 0/0 0 0 0 6 0/0 6 0 0 2 0/0 0 0 0 0 0/0 0 0 0 0 5", "15"),
    ("6 6/1 0 0 0 0 0/0 1 0 0 0 0/0 0 1 0 0 0/0 0 0 1 0 0/0 0 0 0 1 0/0 0 0 0 0 1", "6"),
    ("6 6/1 0 0 0 0 0/0 1 0 0 0 0/0 0 1 5 0 0/0 0 5 1 0 0/0 0 0 0 1 0/0 0 0 0 0 1", "2"),
    ("1 7/0 1 2 3 4 5 6", "0"),
    ("3 7/4 0 0 0 0 0 0/0 0 0 2 0 0 0/0 0 0 0 0 0 4", "0"),
)
EDGES = (
    "1 1/0",
    "1 1/6",
    "1 1/5",
    "2 2/0 6/0 0",
    "1 4/2 1 0 0",
    "1 5/0 1 1 6 0",
    "3 3/0 0 0/0 3 0/0 0 0",
    "3 3/0 0 0/0 4 0/0 0 0",
)
KEPT = {"c3a93af0": "64", "d290c275": "7", "400ee45b": "20"}

WALL, MOST_CAMERAS = 6, 8
SIGHTS = {1: (0,), 2: (0, 2), 3: (0, 1), 4: (0, 1, 2), 5: (0, 1, 2, 3)}  # each type's headings, unturned
WATCHED = Look("🟨", "watched", "감시되는 칸")
LOOKS = (
    Look("🔴", "blind spot", "사각지대"),
    *(Look(DIGITS[kind], "camera type", "CCTV 종류") for kind in SIGHTS),
    Look("🧱", "wall", "벽"),
)


def guarantee(n: int, m: int, office: Grid[int]) -> Broken | None:
    if extra := cells_of(office, *SIGHTS)[MOST_CAMERAS:]:
        return Broken(
            extra[0][0] + 2, phrase("there may be 8 cameras at most.", "CCTV는 8개까지만 있을 수 있어요.")
        )
    return None


def _ray(office: Grid[int], cell: Cell, heading: int) -> Iterator[Cell]:
    """The empty cells in sight. It passes through other cameras."""
    r, c = cell
    while 0 <= r < len(office) and 0 <= c < len(office[0]) and office[r][c] != WALL:
        if office[r][c] == 0:
            yield r, c
        r, c = ahead((r, c), heading)


def _best(office: Grid[int]) -> tuple[list[Cell], tuple[list[int], ...]]:
    """The most cells that can be watched, and each camera's headings. A set of cells is a bit mask."""
    bits = {cell: 1 << index for index, cell in enumerate(cells_of(office, 0))}
    ways: dict[int, tuple[list[int], ...]] = {0: ()}
    for r, c in cells_of(office, *SIGHTS):
        views = {}
        for turn in range(4):
            headings = sorted((heading + turn) % 4 for heading in SIGHTS[office[r][c]])
            views[sum(bits[cell] for heading in headings for cell in _ray(office, (r, c), heading))] = (
                headings
            )
        ways = {seen | view: (*way, views[view]) for seen, way in ways.items() for view in views}
    most = max(ways, key=int.bit_count)
    return [cell for cell, bit in bits.items() if most & bit], ways[most]


def solve(n: int, m: int, office: Grid[int]) -> int:
    return len(cells_of(office, 0)) - len(_best(office)[0])


def _told(blind: int, aims: list[str]) -> Message:
    if not aims:
        en = "There is no camera, and the office has {blind:empty cell|empty cells}."
        ko = "CCTV가 없어서 빈칸의 수가 그대로 답이에요. 빈칸은 {blind}개예요."
    elif blind:
        en = "At best, {blind:cell stays|cells stay} unwatched. The cameras face this way: {aims}"
        ko = "가장 잘 돌려도 사각지대가 {blind}칸 남아요. CCTV의 방향: {aims}"
    else:
        en = "No blind spot is left when the cameras face this way: {aims}"
        ko = "CCTV를 이렇게 돌리면 사각지대가 없어요: {aims}"
    return phrase(en, ko, blind=blind, aims=listed(aims, " · "))


def show(n: int, m: int, office: Grid[int]) -> Frame:
    watched, way = _best(office)
    aims = [
        f"({r + 1},\u00a0{c + 1})\u00a0" + "".join(ARROWS[heading] for heading in headings)
        for (r, c), headings in zip(cells_of(office, *SIGHTS), way, strict=True)
    ]
    told = _told(len(cells_of(office, 0)) - len(watched), aims)
    return Frame(office, LOOKS.__getitem__, told, dict.fromkeys(watched, WATCHED))


def _office(rng: Random, n: int, m: int, floor: list[int], cameras: list[int]) -> Rows:
    office = scattered(rng, n, m, floor)
    for at, kind in zip(rng.sample(range(n * m), len(cameras)), cameras, strict=True):
        office[at // m][at % m] = kind
    return [(n, m), *office]


def generate(rng: Random, size: int) -> Rows:
    """Mostly empty cells. Each camera makes a plain search four times as long, so they are few."""
    n, m = rng.randint(1, min(8, size + 2)), rng.randint(2, min(8, size + 2))
    count = rng.randint(1, min(n * m // 2, 4 + size // 7))
    floor = [0] * rng.choice((3, 6, 20)) + [WALL]
    return _office(rng, n, m, floor, rng.choices((1, 1, 2, 3, 3, 4, 5), k=count))


def largest(rng: Random) -> Iterator[Rows]:
    yield _office(rng, 8, 8, [0] * 9 + [WALL], [1, 1, 1, 1, 3, 3, 4, 4])
    yield _office(rng, 8, 8, [0] * 5 + [WALL], [1, 1, 2, 2, 3, 4, 5, 5])
    yield _office(rng, 8, 8, [0], [])
