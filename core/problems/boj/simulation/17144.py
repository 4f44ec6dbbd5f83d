"""미세먼지 안녕! · Goodbye, Fine Dust"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from core.boards.frames import Frame, Look, Name, shades
from core.boards.grid import ARROWS, STEPS, Cell
from core.onefile.parts import Broken, Grid, Rows, cells_of, neighbours, scattered
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Each second, all cells at once give a fifth of their dust, rounded down, to each cell at their sides,"
    " but not to the purifier or outside. Then the purifier blows dust one cell along two loops. From each"
    " of its cells the wind goes right, and back round by the walls: anticlockwise from the upper, clockwise"
    " from the lower. It blows clean air, and dust that enters it is gone.\n"
    "**Input** `R C T`, then R rows of dust. The purifier is two -1s in column 1, one above the other, with"
    " at least two rows above and below.\n"
    "**Output** The dust left after T seconds.\n"
    "**Limits**\n"
    "6 ≤ R, C ≤ 50\n"
    "1 ≤ T ≤ 1,000\n"
    "0 ≤ dust ≤ 1,000",
    "1초마다 모든 칸의 미세먼지가 동시에 상하좌우로 5분의 1씩(소수점은 버림) 퍼지고, 퍼진 만큼 줄어요."
    " 공기청정기나 방 밖으로는 퍼지지 않아요. 이어서 바람이 먼지를 한 칸씩 밀어요. 바람은 공기청정기에서"
    " 오른쪽으로 나가 벽을 따라, 위 칸은 반시계 방향, 아래 칸은 시계 방향으로 돌아와요. 나오는 바람은"
    " 깨끗하고 들어간 먼지는 사라져요.\n"
    "**입력** `R C T`, 이어서 먼지의 양이 R줄. 1번 열에 위아래로 붙은 -1 두 개가 공기청정기이고, 그 위와"
    " 아래에 행이 두 개 이상씩 있어요.\n"
    "**출력** T초 뒤에 남은 미세먼지의 양\n"
    "**제한**\n"
    "6 ≤ R, C ≤ 50\n"
    "1 ≤ T ≤ 1,000\n"
    "0 ≤ 먼지의 양 ≤ 1,000",
)
SECONDS, MEGABYTES = 1, 512
INPUT = """
R=6..50 C=6..50 T=1..1000
R lines: C x -1..1000 where count -1 = 2
"""
SAMPLE_ROOM = (
    "0 0 0 0 0 0 0 9/0 0 0 0 3 0 0 8/-1 0 5 0 0 0 22 0/-1 8 0 0 0 0 0 0/"
    "0 0 0 0 0 10 43 0/0 0 5 0 15 0 0 0/0 0 40 0 0 0 20 0"
)
SAMPLES = tuple(
    (f"7 8 {seconds}/{SAMPLE_ROOM}", left)
    for seconds, left in (
        (1, "188"),
        (2, "188"),
        (3, "186"),
        (4, "178"),
        (5, "172"),
        (20, "71"),
        (30, "52"),
        (50, "46"),
    )
)
EDGES = (
    "6 6 1/0 0 0 0 0 0/0 0 0 0 0 0/-1 0 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0",
    "6 6 1/0 0 0 0 0 0/5 0 0 0 0 0/-1 5 0 0 0 0/-1 5 0 0 0 0/5 0 0 0 0 0/0 0 0 0 0 0",
    "6 6 1000/1 1 1 1 1 1/1 4 4 4 4 1/-1 1 1 1 1 1/-1 1 1 1 1 1/1 4 4 4 4 1/1 1 1 1 1 1",
)
KEPT = {"d97dba3c": "544", "b1b42bb7": "2262110", "a1e7bcb2": "789093"}

PURIFIER, CLEAN = Look("🌀", "purifier", "공기청정기", plain="🟩"), Look("⬜", "clean", "깨끗함")
DUSTY = (
    Look("🟡", "1–4", "1–4"),
    Look("🟧", "5–9", "5–9"),
    Look("🔴", "10–29", "10–29"),
    Look("🟫", "30–299", "30–299"),
    Look("🟪", "300 or more", "300 이상"),
)
FRESH = Look("🔸", "newly dusty", "새로 퍼짐")
BLOWN = {step: Look(arrow, "just blown", "방금 밀려옴") for step, arrow in zip(STEPS, ARROWS, strict=True)}
SECOND, DUST = Name("second", "시간(초)"), Name("dust", "남은 미세먼지")
_look = shades((-1, PURIFIER), (0, CLEAN), *zip((1, 5, 10, 30, 300), DUSTY, strict=True))


def guarantee(height: int, width: int, seconds: int, room: Grid[int]) -> Broken | None:
    upper, lower = cells_of(room, -1)
    if upper[1] or lower != (upper[0] + 1, 0):
        en = "the two -1s must be in column 1, one right above the other."
        ko = "-1 두 개는 1번 열에 위아래로 붙어 있어야 해요."
        return Broken((upper if upper[1] else lower)[0] + 2, phrase(en, ko))
    if upper[0] < 2 or lower[0] > height - 3:
        en = "the purifier must have at least two rows above it and two below."
        ko = "공기청정기의 위와 아래에 행이 두 개 이상씩 있어야 해요."
        return Broken((upper if upper[0] < 2 else lower)[0] + 2, phrase(en, ko))
    return None


def _loop(home: int, wall: int, width: int) -> list[Cell]:
    """The wind's way from one half of the purifier, round by the top or bottom wall, and back."""
    step = 1 if wall > home else -1
    return [
        *((home, column) for column in range(width - 1)),
        *((row, width - 1) for row in range(home, wall, step)),
        *((wall, column) for column in range(width - 1, 0, -1)),
        *((row, 0) for row in range(wall, home, -step)),
    ]


class _Room:
    def __init__(self, given: Grid[int]) -> None:
        height, width = len(given), len(given[0])
        self.dust = [list(row) for row in given]
        self.top = cells_of(given, -1)[0][0]
        self.loops = _loop(self.top, 0, width), _loop(self.top + 1, height - 1, width)
        self.exits = [
            [
                sum(given[r][c] >= 0 for r, c in neighbours((row, column), height, width))
                for column in range(width)
            ]
            for row in range(height)
        ]

    def spread(self) -> None:
        """A row at a time, for speed. A rim of zeros gives every cell four neighbours."""
        rim = [0] * len(self.dust[0])
        shares = [rim, *([amount // 5 for amount in row] for row in self.dust), rim]
        shares[self.top + 1][0] = shares[self.top + 2][0] = 0
        for r, row in enumerate(self.dust):
            own = shares[r + 1]
            cells = zip(
                row, own, self.exits[r], shares[r], shares[r + 2], [0, *own], [*own[1:], 0], strict=False
            )
            row[:] = [
                was - share * exits + up + down + left + right
                for was, share, exits, up, down, left, right in cells
            ]
        self.dust[self.top][0] = self.dust[self.top + 1][0] = -1

    def blow(self) -> int:
        """Returns what the purifier takes in."""
        taken = 0
        for loop in self.loops:
            carried = 0
            for row, column in loop[1:]:
                carried, self.dust[row][column] = self.dust[row][column], carried
            taken += carried
        return taken

    def total(self) -> int:
        return sum(map(sum, self.dust)) + 2

    def frame(self, second: int, told: Message, marks: dict[Cell, Look], eventful: bool = False) -> Frame:
        numbers = {SECOND: second, DUST: self.total()}
        return Frame(self.dust, _look, told, marks, numbers, (self.top, 0), eventful, amounts=True)


def _after(given: Grid[int], seconds: int) -> _Room:
    room = _Room(given)
    for _ in range(seconds):
        room.spread()
        room.blow()
    return room


def solve(height: int, width: int, seconds: int, given: Grid[int]) -> int:
    return _after(given, seconds).total()


def _ending(room: _Room, given: Grid[int], seconds: int) -> Frame:
    start, left = sum(map(sum, given)) + 2, room.total()
    en = "The purifier takes in {taken:,} in {seconds:second|seconds}: {start:,} − {taken:,} = {left:,}."
    ko = "{seconds}초 동안 {taken:,}만큼 정화돼서 {start:,} − {taken:,} = {left:,}만큼 남아요."
    if left == start:
        en = "No dust enters the purifier in {seconds:second|seconds}, so the total stays {left:,}."
        ko = "{seconds}초 동안 정화된 미세먼지가 없어서 양은 그대로 {left:이에요/예요}."
    told = phrase(en, ko, seconds=seconds, start=start, taken=start - left, left=left)
    return room.frame(seconds, told, {}, eventful=True)


def show(height: int, width: int, seconds: int, given: Grid[int]) -> Frame:
    return _ending(_after(given, seconds), given, seconds)


def frames(height: int, width: int, seconds: int, given: Grid[int]) -> Iterator[Frame]:
    room = _Room(given)
    winds = {(r, c): BLOWN[r - y, c - x] for loop in room.loops for (y, x), (r, c) in pairwise(loop)}
    yield room.frame(0, phrase("This is the room at the start.", "처음 방의 모습이에요."), {})
    for second in range(1, seconds + 1):
        clean, sources = cells_of(room.dust, 0), sum(amount >= 5 for row in room.dust for amount in row)
        room.spread()
        en, ko = (
            "In second {second}, dust spreads from {count:cell|cells}.",
            "{second}초: {count:,}칸에서 미세먼지가 확산돼요.",
        )
        if not sources:
            en = "In second {second}, no cell holds 5 or more, so nothing spreads."
            ko = "{second}초: 미세먼지가 5 이상인 칸이 없어서 확산되지 않아요."
        marks = {(r, c): FRESH for r, c in clean if room.dust[r][c]}
        yield room.frame(second, phrase(en, ko, second=second, count=sources), marks)
        if taken := room.blow():
            en, ko = (
                "The wind blows, and the purifier takes in {taken}.",
                "바람이 불어 미세먼지가 {taken}만큼 정화돼요.",
            )
        else:
            en, ko = (
                "The wind blows, but no dust enters the purifier.",
                "바람이 불지만 정화되는 미세먼지는 없어요.",
            )
        marks = {(r, c): look for (r, c), look in winds.items() if room.dust[r][c]}
        yield room.frame(second, phrase(en, ko, taken=taken), marks, eventful=taken > 0)
    yield _ending(room, given, seconds)


def _with_purifier(room: list[list[int]], top: int, seconds: int) -> Rows:
    room[top][0] = room[top + 1][0] = -1
    return [(len(room), len(room[0]), seconds), *room]


def generate(rng: Random, size: int) -> Rows:
    """A mistake shows only once its dust has come round to the purifier, so many runs last a whole loop."""
    height, width = rng.randint(6, 6 + size // 2), rng.randint(6, 6 + size // 2)
    amounts = [*range(rng.choice((5, 12, 50, 1001)))]
    room = scattered(rng, height, width, amounts + [0] * len(amounts) * rng.choice((0, 1, 5)))
    seconds = rng.randint(1, rng.choice((3, 2 * (height + width))))
    return _with_purifier(room, rng.randint(2, height - 4), seconds)


def largest(rng: Random) -> Iterator[Rows]:
    yield _with_purifier(scattered(rng, 50, 50, range(1001)), 46, 1000)
    yield _with_purifier([[1000] * 50 for _ in range(50)], 2, 200)
    yield _with_purifier(scattered(rng, 50, 6, range(1001)), 24, 1000)
