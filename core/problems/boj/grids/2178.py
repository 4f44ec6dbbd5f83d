"""미로 탐색 · Maze Search"""

from collections.abc import Iterator, Sequence
from random import Random

from core.boards.frames import DIGITS, Frame, Look, Name
from core.boards.grid import ARROWS, STEPS, Cell
from core.onefile.parts import Broken, Rows, neighbours, winding
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Walk from (1, 1) to (N, M), a side at a time. A 1 is open and a 0 is not, and there is always a way.\n"
    "**Input** `N M`, then N rows of digits with no spaces.\n"
    "**Output** The fewest cells on the way, both ends included.\n"
    "**Limits** 2 ≤ N, M ≤ 100\n"
    "The first and last cells are 1.",
    "(1, 1)에서 (N, M)까지 상하좌우로 움직여요. 1은 갈 수 있는 칸, 0은 갈 수 없는 칸이고, 길은 항상"
    " 있어요.\n"
    "**입력** `N M`, 이어서 붙여 쓴 숫자가 N줄\n"
    "**출력** 시작과 끝을 포함해 지나는 칸 수의 최솟값\n"
    "**제한** 2 ≤ N, M ≤ 100\n"
    "시작 칸과 끝 칸은 1이에요.",
)
SECONDS, MEGABYTES = 1, 192
INPUT = """
N=2..100 M=2..100
N lines: M chars 01 where cell 1 1 = 1, cell N M = 1
"""
SAMPLES = (
    ("4 6/101111/101010/101011/111011", "15"),
    ("4 6/110110/110110/111111/111101", "9"),
    ("2 25/1011101110111011101110111/1110111011101110111011101", "38"),
    ("7 7/1011111/1110001/1000001/1000001/1000001/1000001/1111111", "13"),
)
EDGES = (
    "2 2/11/11",
    "2 2/10/11",
    "5 3/111/001/111/100/111",  # the way turns left
    "3 5/10111/10101/11101",  # and up
    "3 4/1011/1001/1111",  # the end of a row doesn't touch the start of the next
)
KEPT = {"8e729303": "283", "dd789c74": "4951", "cfa42f4a": "199"}

WALL, OPEN = Look("🧱", "wall", "벽", plain="🟫"), Look("⬜", "open", "빈칸")
FRESH, GOAL = Look("🔶", "just reached", "방금 간 칸"), Look("🏁", "goal", "도착 칸", plain="🔴")
REACHED = tuple(Look(digit, "distance's last digit", "거리의 끝자리") for digit in DIGITS)
WAY = {step: Look(arrow, "shortest way", "최단 경로") for step, arrow in zip(STEPS, ARROWS, strict=True)}
DISTANCE = Name("distance", "거리")


def guarantee(n: int, m: int, maze: Sequence[str]) -> Broken | None:
    if solve(n, m, maze):
        return None
    en, ko = "there must be a way from (1, 1) to (N, M).", "(1, 1) 칸에서 (N, M) 칸까지 갈 수 있어야 해요."
    return Broken(n + 1, phrase(en, ko))


def _unexplored(maze: Sequence[str]) -> list[list[int]]:
    return [[int(digit) - 1 for digit in row] for row in maze]


def _waves(distances: list[list[int]]) -> Iterator[list[Cell]]:
    """Yields the cells at each distance, up to the goal's. A wall holds -1, and a cell not yet reached 0."""
    distances[0][0], fresh = 1, [(0, 0)]
    while fresh:
        yield fresh
        if distances[-1][-1]:
            return
        wave, fresh = fresh, []
        for cell in wave:
            for row, column in neighbours(cell, len(distances), len(distances[0])):
                if distances[row][column] == 0:
                    distances[row][column] = distances[cell[0]][cell[1]] + 1
                    fresh.append((row, column))


def _explored(maze: Sequence[str]) -> list[list[int]]:
    distances = _unexplored(maze)
    for _ in _waves(distances):
        pass
    return distances


def solve(n: int, m: int, maze: Sequence[str]) -> int:
    return _explored(maze)[-1][-1]


def show(n: int, m: int, maze: Sequence[str]) -> Frame:
    distances, cell = _explored(maze), (n - 1, m - 1)
    length, marks = distances[-1][-1], {cell: GOAL}
    for distance in range(length - 1, 0, -1):
        row, column = next((r, c) for r, c in neighbours(cell, n, m) if distances[r][c] == distance)
        marks[row, column] = WAY[cell[0] - row, cell[1] - column]
        cell = row, column
    en = "A shortest way passes {length:,} cells, counting the start and the goal."
    ko = "최단 경로는 시작 칸과 도착 칸을 포함해 {length:,}칸을 지나요."
    told = phrase(en, ko, length=length)
    return Frame(
        distances, lambda value: WALL if value < 0 else OPEN, told, marks, {DISTANCE: length}, eventful=True
    )


def _look(distance: int) -> Look:
    return REACHED[distance % 10] if distance > 0 else WALL if distance else OPEN


def frames(n: int, m: int, maze: Sequence[str]) -> Iterator[Frame]:
    distances = _unexplored(maze)
    for distance, fresh in enumerate(_waves(distances), 1):
        if distance == 1:
            en, ko = (
                "The start counts too, so its distance is 1.",
                "시작 칸도 세기 때문에 거리 1에서 출발해요.",
            )
        elif distances[-1][-1]:
            en, ko = (
                "The search reaches the goal at distance {distance:,}.",
                "거리 {distance:,}에서 도착 칸에 닿아요.",
            )
        else:
            en = "The search reaches {count:new cell|new cells} at distance {distance:,}."
            ko = "거리가 {distance:,}인 칸 {count}개를 새로 방문해요."
        told = phrase(en, ko, distance=distance, count=len(fresh))
        marks = {(n - 1, m - 1): GOAL} | dict.fromkeys(fresh, FRESH)
        yield Frame(distances, _look, told, marks, {DISTANCE: distance}, focus=max(fresh, key=sum))
    yield show(n, m, maze)


def _carved(rng: Random, n: int, m: int, gaps: int) -> Rows:
    """Corridors that wander, since in a random grid the way hardly ever turns back. Gaps add rival ways."""
    maze, stack = [["0"] * m for _ in range(n)], [(0, 0)]
    while stack:
        row, column = stack.pop()
        around = list(neighbours((row, column), n, m))
        if maze[row][column] == "0" and sum(maze[r][c] == "1" for r, c in around) <= 1:
            maze[row][column] = "1"
            stack += rng.sample(around, len(around))
    row, column = n - 1, m - 1
    while maze[row][column] == "0":
        maze[row][column] = "1"
        row, column = (row - 1, column) if row else (row, column - 1)
    for _ in range(gaps):
        maze[rng.randrange(n)][rng.randrange(m)] = "1"
    return [(n, m), *map("".join, maze)]


def generate(rng: Random, size: int) -> Rows:
    n, m = rng.randint(2, size + 3), rng.randint(2, size + 3)
    return _carved(rng, n, m, rng.choice((0, n * m // 10, n * m // 3)))


def largest(rng: Random) -> Iterator[Rows]:
    yield [(100, 100), *["1" * 100] * 100]
    yield [(100, 100), *map("".join, winding(99, 100, "1", "0")), "1" * 100]
    yield _carved(rng, 100, 100, 500)
