"""주사위 굴리기 · Rolling a Die"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

from core.boards.frames import DIGITS, Frame, Look, Name
from core.boards.grid import ARROWS, STEPS, Cell
from core.onefile.parts import Grid, Rows, scattered
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "A die with 0 on every face rolls over a map. On a cell with 0, its bottom face is copied to the cell."
    " On any other, the cell's number is copied to its bottom face, and the cell becomes 0. A roll off the"
    " map is ignored.\n"
    "**Input** `N M X Y K`, where the die starts in row X and column Y, counted from 0. Then N rows, then K"
    " rolls: 1 east, 2 west, 3 north, 4 south.\n"
    "**Output** The top face after each roll that isn't ignored, a line each.\n"
    "**Limits**\n"
    "1 ≤ N, M ≤ 20\n"
    "1 ≤ K ≤ 1,000\n"
    "0 ≤ each cell ≤ 9\n"
    "The die starts on a 0.",
    "모든 면이 0인 주사위를 지도 위에서 굴려요. 도착한 칸이 0이면 바닥면의 수가 칸에 복사돼요. 아니면 칸의"
    " 수가 바닥면에 복사되고 칸은 0이 돼요. 지도 밖으로 나가는 명령은 무시해요.\n"
    "**입력** `N M X Y K`. 주사위는 0부터 센 X행 Y열에 있어요. 이어서 지도가 N줄, 마지막 줄에 명령 K개(1 동,"
    " 2 서, 3 북, 4 남)\n"
    "**출력** 굴릴 때마다 한 줄에 윗면의 수. 무시한 명령에는 출력하지 않아요.\n"
    "**제한**\n"
    "1 ≤ N, M ≤ 20\n"
    "1 ≤ K ≤ 1,000\n"
    "0 ≤ 칸의 수 ≤ 9\n"
    "주사위가 처음 놓인 칸은 0이에요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=1..20 M=1..20 X=0..N-1 Y=0..M-1 K=1..1000
N lines: M x 0..9 where cell X+1 Y+1 = 0
K x 1..4
"""
SAMPLES = (
    ("4 2 0 0 8/0 2/3 4/5 6/7 8/4 4 4 1 3 3 3 2", "0/0/3/0/0/8/6/3"),
    ("3 3 1 1 9/1 2 3/4 0 5/6 7 8/1 3 2 2 4 4 1 1 3", "0/0/0/3/0/1/0/6/0"),
    ("2 2 0 0 16/0 2/3 4/4 4 4 4 1 1 1 1 3 3 3 3 2 2 2 2", "0/0/0/0"),
    ("3 3 0 0 16/0 1 2/3 4 5/6 7 8/4 4 1 1 3 3 2 2 4 4 1 1 3 3 2 2", "0/0/0/6/0/8/0/2/0/8/0/2/0/8/0/2"),
)
EDGES = (
    "1 1 0 0 4/0/1 2 3 4",
    "1 4 0 3 8/1 2 3 0/1 2 2 2 2 1 1 1",
    "4 1 3 0 8/1/2/3/0/4 3 3 3 3 4 4 4",
    "2 3 0 1 7/1 0 2/3 4 5/1 4 2 2 3 1 1",
)

MOVES = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
WAYS = {
    1: phrase("east", "동쪽"),
    2: phrase("west", "서쪽"),
    3: phrase("north", "북쪽"),
    4: phrase("south", "남쪽"),
}
CELLS = (Look("⬜", "zero", "0인 칸"), *(Look(digit, "cell's number", "칸의 수") for digit in DIGITS[1:]))
DIE, BLOCKED = Look("🎲", "die", "주사위", plain="🔴"), Look("🔶", "blocked die", "막힌 주사위")
LEFT_BY = {
    step: Look(arrow, "last roll out", "마지막에 굴러 나간 쪽")
    for step, arrow in zip(STEPS, ARROWS, strict=True)
}
COMMAND = Name("command", "명령")
FACES = (
    Name("top", "윗면"),
    Name("bottom", "바닥면"),
    Name("east", "동"),
    Name("west", "서"),
    Name("north", "북"),
    Name("south", "남"),
)


class _Step(NamedTuple):
    cell: Cell
    die: tuple[int, ...]  # in the order of FACES
    found: int | None  # what the cell held; None if the command is ignored


def _rolled(die: Sequence[int], command: int) -> list[int]:
    """The top turns to the side ahead, that to the bottom, that to the side behind, and that to the top."""
    ahead, behind = {1: (2, 3), 2: (3, 2), 3: (4, 5), 4: (5, 4)}[command]
    rolled = list(die)
    rolled[ahead], rolled[1], rolled[behind], rolled[0] = die[0], die[ahead], die[1], die[behind]
    return rolled


def _steps(board: list[list[int]], cell: Cell, commands: Sequence[int]) -> Iterator[_Step]:
    die = [0] * 6
    for command in commands:
        row, column = cell[0] + MOVES[command][0], cell[1] + MOVES[command][1]
        found = None
        if 0 <= row < len(board) and 0 <= column < len(board[0]):
            cell, die, found = (row, column), _rolled(die, command), board[row][column]
            if found:
                die[1], board[row][column] = found, 0
            else:
                board[row][column] = die[1]
        yield _Step(cell, tuple(die), found)


def solve(n: int, m: int, x: int, y: int, k: int, given: Grid[int], commands: Sequence[int]) -> Rows:
    steps = _steps([list(row) for row in given], (x, y), commands)
    return [step.die[0] for step in steps if step.found is not None]


def _frame(board: Grid[int], count: int, step: _Step, told: Message, look: Look, eventful: bool) -> Frame:
    numbers = {COMMAND: count, **dict(zip(FACES, step.die, strict=True))}
    return Frame(board, CELLS.__getitem__, told, {step.cell: look}, numbers, eventful=eventful, first=0)


def show(n: int, m: int, x: int, y: int, k: int, given: Grid[int], commands: Sequence[int]) -> Frame:
    board = [list(row) for row in given]
    steps = list(_steps(board, (x, y), commands))
    last, ignored = steps[-1], sum(step.found is None for step in steps)
    en = "The die rolls {rolls:time|times} and ends on {cell} with {top} on top."
    ko = "주사위는 {rolls}번 굴러 {cell} 칸에서 멈추고, 그때 윗면은 {top:이에요/예요}."
    if ignored == k:
        en = "Every command leads off the map, so the die never rolls."
        ko = "모든 명령이 지도 바깥을 향해서 주사위는 한 번도 구르지 않아요."
    elif ignored:
        en += " Nothing is printed for the {ignored:command that leads|commands that lead} off the map."
        ko += " 지도 바깥을 향하는 명령 {ignored}개는 무시하고 출력하지 않아요."
    told = phrase(en, ko, rolls=k - ignored, ignored=ignored, cell=last.cell, top=last.die[0])
    way = pairwise([(x, y), *(step.cell for step in steps if step.found is not None)])
    marks = {(r, c): LEFT_BY[row - r, column - c] for (r, c), (row, column) in way}
    frame = _frame(board, k, last, told, DIE, True)
    return replace(frame, marks=marks | {last.cell: DIE}, focus=last.cell, amounts=True)


def frames(
    n: int, m: int, x: int, y: int, k: int, given: Grid[int], commands: Sequence[int]
) -> Iterator[Frame]:
    board = [list(row) for row in given]
    en, ko = (
        "The die starts on {cell}, with 0 on every face.",
        "주사위는 {cell} 칸에서 시작하고, 모든 면이 0이에요.",
    )
    yield _frame(board, 0, _Step((x, y), (0,) * 6, 0), phrase(en, ko, cell=(x, y)), DIE, False)
    for count, step in enumerate(_steps(board, (x, y), commands), 1):
        if is_ignored := step.found is None:
            en = "Rolling {way} would leave the map, so the command is ignored."
            ko = "{way:으로/로} 구르면 지도를 벗어나서 이 명령은 무시해요."
        elif step.found:
            en = "The die rolls {way} to {cell}. Its bottom takes the cell's {bottom}, and the cell gets 0."
            ko = "{way} {cell} 칸으로 굴러요. 칸의 {bottom:이/가} 바닥면에 복사되고 칸은 0이 돼요."
        else:
            en = "The die rolls {way} to {cell}. The cell holds 0, so it gets the bottom's {bottom}."
            ko = "{way} {cell} 칸으로 굴러요. 칸이 0이라서 바닥면의 {bottom:이/가} 칸에 복사돼요."
        if not is_ignored:
            en, ko = en + " The top shows {top}.", ko + " 윗면은 {top:이에요/예요}."
        told = phrase(
            en, ko, way=WAYS[commands[count - 1]], cell=step.cell, top=step.die[0], bottom=step.die[1]
        )
        yield _frame(board, count, step, told, BLOCKED if is_ignored else DIE, is_ignored)
    yield show(n, m, x, y, k, given, commands)


def generate(rng: Random, size: int) -> Rows:
    """A number takes several rolls to come up, so there are many commands for the size of the map."""
    n, m = rng.randint(1, min(size + 2, 20)), rng.randint(1, min(size + 2, 20))
    x, y, k = rng.randrange(n), rng.randrange(m), rng.randint(3 * size, 12 * size)
    board = scattered(rng, n, m, [0] * rng.choice((0, 2, 9)) + [*range(1, 10)])
    board[x][y] = 0
    return [(n, m, x, y, k), *board, rng.choices((1, 2, 3, 4), k=k)]


def largest(rng: Random) -> Iterator[Rows]:
    """The die runs into all four walls, and then wanders."""
    board = scattered(rng, 20, 20, range(10))
    board[19][19] = 0
    lap = [command for command in (2, 3, 1, 4) for _ in range(21)]
    yield [(20, 20, 19, 19, 1000), *board, lap * 2 + rng.choices((1, 2, 3, 4), k=1000 - 2 * len(lap))]
