"""벽 부수고 이동하기 · Breaking a Wall"""

from collections.abc import Iterator, Sequence
from random import Random

from core.boards.frames import Frame, Look, Name
from core.boards.grid import ARROWS, STEPS, Cell
from core.onefile.parts import Rows, neighbours, scattered, winding
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Walk from (1, 1) to (N, M), a side at a time. A 0 is open and a 1 is a wall, and you may break one"
    " wall.\n"
    "**Input** `N M`, then N rows of digits with no spaces.\n"
    "**Output** The fewest cells on the way, both ends included, or -1.\n"
    "**Limits** 1 ≤ N, M ≤ 1,000\n"
    "The first and last cells are 0.",
    "(1, 1)에서 (N, M)까지 상하좌우로 움직여요. 0은 빈칸, 1은 벽이고, 벽은 한 개까지 부술 수 있어요.\n"
    "**입력** `N M`, 이어서 붙여 쓴 숫자가 N줄\n"
    "**출력** 시작과 끝을 포함해 지나는 칸 수의 최솟값. 갈 수 없으면 -1\n"
    "**제한** 1 ≤ N, M ≤ 1,000\n"
    "시작 칸과 끝 칸은 0이에요.",
)
SECONDS, MEGABYTES = 2, 192
INPUT = """
N=1..1000 M=1..1000
N lines: M chars 01 where cell 1 1 = 0, cell N M = 0
"""
SAMPLES = (
    ("6 4/0100/1110/1000/0000/0111/0000", "15"),
    ("4 4/0111/1111/1111/1110", "-1"),
)
EDGES = (
    "1 1/0",
    "1 3/010",
    "4 1/0/1/1/0",
    "2 2/00/00",
    "2 6/010010/000110",  # a broken wall leads to a cell sooner, but the break is needed later
    "6 3/000/110/000/011/111/000",
    "3 7/0100010/0101010/0001010",
)
KEPT = {"8a166453": "497503", "64a8f294": "1999"}

OPEN, WALL = Look("⬜", "open", "빈칸"), Look("🧱", "wall", "벽", plain="🟫")
WHOLE, SPENT = (
    Look("🟢", "reached, no break", "안 부수고 방문"),
    Look("🟡", "reached after break", "부순 뒤 방문"),
)
TRIED, BROKEN = Look("🟪", "wall tried", "부숴 본 벽"), Look("💥", "broken wall", "부순 벽", plain="🟣")
FRESH = Look("🔷", "new, no break", "방금 안 부수고"), Look("🔶", "new after break", "방금 부순 뒤")
GOAL = Look("🏁", "goal", "도착 칸", plain="🔴")
WAY = {step: Look(arrow, "shortest way", "최단 경로") for step, arrow in zip(STEPS, ARROWS, strict=True)}
LOOKS = {0: OPEN, 1: WALL, 2: WHOLE, 3: SPENT, 4: TRIED}
DISTANCE = Name("distance", "거리")


class _Search:
    """Breadth first, in two layers: before the break and after it."""

    def __init__(self, given: Sequence[str]) -> None:
        self.given = given
        self.board = [list(map(int, row)) for row in given]  # keys of LOOKS
        self.distances = [[[0] * len(row) for row in given] for _ in range(2)]
        self.answer = -1

    def waves(self) -> Iterator[tuple[list[Cell], list[Cell]]]:
        """Yields each layer's cells at each distance. One reached without a break isn't visited again."""
        board, (before, after) = self.board, self.distances
        height, width = len(board), len(board[0])
        whole: list[Cell] = [(0, 0)]
        spent: list[Cell] = []
        board[0][0], before[0][0], distance = 2, 1, 1
        while whole or spent:
            yield whole, spent
            if board[-1][-1]:
                self.answer = distance
                return
            distance += 1
            layers, whole, spent = (whole, spent), [], []
            for breaks, cells in enumerate(layers):
                for row, column in cells:
                    for r, c in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
                        if not (0 <= r < height and 0 <= c < width):
                            continue
                        value = board[r][c]
                        if not breaks and value in (0, 3):
                            board[r][c], before[r][c] = 2, distance
                            whole.append((r, c))
                        elif value + breaks == 1:  # a wall to break, or a new cell after the break
                            board[r][c], after[r][c] = 3 + value, distance
                            spent.append((r, c))

    def last_frame(self) -> Frame:
        n, m = len(self.board), len(self.board[0])
        cell = n - 1, m - 1
        marks, wall = {cell: GOAL}, None
        if self.answer < 0:
            en, ko = (
                "No one broken wall opens a way to the goal.",
                "어느 벽을 하나 부숴도 도착 칸까지 갈 수 없어요.",
            )
            reached = ((r, c) for r in range(n) for c in range(m) if self.board[r][c] > 1)
            focus = max(reached, key=sum)
            furthest = max(max(row) for layer in self.distances for row in layer)
            return Frame(
                self.board, LOOKS.__getitem__, phrase(en, ko), marks, {DISTANCE: furthest}, focus, True
            )
        breaks = 0 if self.distances[0][-1][-1] else 1
        for distance in range(self.answer - 1, 0, -1):
            layer = self.distances[breaks]
            row, column = next((r, c) for r, c in neighbours(cell, n, m) if layer[r][c] == distance)
            marks[row, column] = WAY[cell[0] - row, cell[1] - column]
            cell = row, column
            if self.given[row][column] == "1":
                marks[cell], wall, breaks = BROKEN, cell, 0
        if wall:
            en = (
                "A shortest way breaks the wall at {wall} and passes {length:cell|cells}, counting both ends."
            )
            ko = "{wall} 칸의 벽을 부수면 시작 칸과 도착 칸을 포함해 {length:,}칸을 지나요."
        elif self.answer > 1:
            en = "A shortest way breaks no wall and passes {length:cell|cells}, counting both ends."
            ko = "벽을 부수지 않아도 가장 짧아요. 시작 칸과 도착 칸을 포함해 {length:,}칸을 지나요."
        else:
            en, ko = (
                "The start is the goal, and that cell counts.",
                "시작 칸이 곧 도착 칸이라서 1칸만 지나요.",
            )
        told = phrase(en, ko, wall=wall and (wall[0] + 1, wall[1] + 1), length=self.answer)
        return Frame(self.board, _as_given, told, marks, {DISTANCE: self.answer}, wall, eventful=True)


def _as_given(value: int) -> Look:
    return WALL if value in (1, 4) else OPEN


def _searched(given: Sequence[str]) -> _Search:
    search = _Search(given)
    for _ in search.waves():
        pass
    return search


def solve(n: int, m: int, given: Sequence[str]) -> int:
    return _searched(given).answer


def show(n: int, m: int, given: Sequence[str]) -> Frame:
    return _searched(given).last_frame()


def frames(n: int, m: int, given: Sequence[str]) -> Iterator[Frame]:
    search = _Search(given)
    for distance, (whole, spent) in enumerate(search.waves(), 1):
        if distance == 1:
            en, ko = (
                "The start counts too, so its distance is 1.",
                "시작 칸도 세기 때문에 거리 1에서 출발해요.",
            )
        elif whole and spent:
            en = "Distance {distance:,} adds {whole:cell|cells} without a break and {spent} with one."
            ko = "거리 {distance:,}에서는 벽을 부수지 않고 {whole}칸, 부수고 {spent}칸에 새로 닿아요."
        elif whole:
            en = "Distance {distance:,} adds {whole:cell|cells} without a break."
            ko = "거리 {distance:,}에서는 벽을 부수지 않고 {whole}칸에 새로 닿아요."
        else:
            en = "Distance {distance:,} adds {spent:cell|cells}, with a wall broken on the way."
            ko = "거리 {distance:,}에서는 벽을 하나 부순 경로로 {spent}칸에 새로 닿아요."
        told = phrase(en, ko, distance=distance, whole=len(whole), spent=len(spent))
        marks = {(n - 1, m - 1): GOAL} | dict.fromkeys(whole, FRESH[0])
        marks.update(((r, c), BROKEN if given[r][c] == "1" else FRESH[1]) for r, c in spent)
        focus = max(whole + spent, key=sum)
        yield Frame(search.board, LOOKS.__getitem__, told, marks, {DISTANCE: distance}, focus)
    yield search.last_frame()


def _written(board: list[list[str]]) -> Rows:
    board[0][0] = board[-1][-1] = "0"
    return [(len(board), len(board[0])), *map("".join, board)]


def generate(rng: Random, size: int) -> Rows:
    """Corridors tempt a search to break a wall early, and a wall before the goal punishes that."""
    n, m = rng.randint(2, size + 3), rng.randint(2, size + 3)
    if rng.random() < 0.5:
        board = scattered(rng, n, m, rng.choice(("0001", "001", "00011")))
    else:
        board = winding(n, m, "0", "1")
        for _ in range(rng.randint(0, 3)):
            board[rng.randrange(n)][rng.randrange(m)] = rng.choice("01")
    if rng.random() < 0.4:
        board[-1][-2] = board[-2][-1] = "1"
    return _written(board if rng.random() < 0.5 else [list(column) for column in zip(*board, strict=True)])


def largest(rng: Random) -> Iterator[Rows]:
    board = scattered(rng, 1000, 1000, "0001")
    board[0][:10] = board[1][:10] = ["0"] * 10
    board[-1][-2] = board[-2][-1] = "1"
    yield _written(board)
    yield _written(winding(1000, 1000, "0", "1"))
