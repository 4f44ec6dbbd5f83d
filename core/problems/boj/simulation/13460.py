"""구슬 탈출 2 · Marble Escape 2"""

from collections.abc import Iterator, Sequence
from random import Random

from core.boards.frames import Frame, Look, Name
from core.boards.grid import ARROWS, HEADINGS, STEPS, Cell, ahead
from core.onefile.parts import Rows, cells_of, listed, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Tilt a board up, down, left or right, and both marbles roll until they stop. They can't share a cell."
    " Get the red one (`R`) into the hole (`O`), and never the blue one (`B`), even in the same tilt.\n"
    "**Input** `N M`, then N rows, with `#` for a wall and `.` for an empty cell.\n"
    "**Output** The fewest tilts, or -1 if ten aren't enough.\n"
    "**Limits** 3 ≤ N, M ≤ 10\n"
    "The border is wall, and there is one each of `R`, `B` and `O`.",
    "보드를 상하좌우로 기울이면 두 구슬이 멈출 때까지 굴러가요. 한 칸에 같이 있을 수는 없어요. 빨간"
    " 구슬(`R`)만 구멍(`O`)에 넣어야 하고, 파란 구슬(`B`)은 동시에 빠져도 실패예요.\n"
    "**입력** `N M`, 이어서 보드가 N줄. `#`은 벽, `.`은 빈칸이에요.\n"
    "**출력** 기울이는 횟수의 최솟값. 10번으로 안 되면 -1\n"
    "**제한** 3 ≤ N, M ≤ 10\n"
    "가장자리는 벽이고, `R`, `B`, `O`는 하나씩 있어요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=3..10 M=3..10
N lines: M chars .#ORB where border = #, count O = 1, count R = 1, count B = 1
"""
SAMPLES = (
    ("5 5/#####/#..B#/#.#.#/#RO.#/#####", "1"),
    ("7 7/#######/#...RB#/#.#####/#.....#/#####.#/#O....#/#######", "5"),
    ("7 7/#######/#..R#B#/#.#####/#.....#/#####.#/#O....#/#######", "5"),
    (
        "10 10/##########/#R#...##B#/#...#.##.#/#####.##.#/#......#.#/#.######.#/#.#....#.#/"
        "#.#.#.#..#/#...#.O#.#/##########",
        "-1",
    ),
    ("3 7/#######/#R.O.B#/#######", "1"),
    (
        "10 10/##########/#R#...##B#/#...#.##.#/#####.##.#/#......#.#/#.######.#/#.#....#.#/"
        "#.#.##...#/#O..#....#/##########",
        "7",
    ),
    ("3 10/##########/#.O....RB#/##########", "-1"),
)
EDGES = (
    "3 5/#####/#ORB#/#####",
    "5 3/###/#R#/#B#/#O#/###",
    "5 3/###/#B#/#O#/#R#/###",
    "3 6/######/#RB#O#/######",
    "5 4/####/#O##/#R##/#B.#/####",  # red comes back to where it was, with blue elsewhere
    "6 5/#####/##R.#/#B..#/#O#.#/#...#/#####",  # ten tilts
    "6 6/######/#....#/##.#R#/#O#.B#/#...##/######",  # eleven
)

FLOOR, WALL, HOLE = (
    Look("⬜", "empty", "빈칸"),
    Look("🧱", "wall", "벽", plain="🟫"),
    Look("🟩", "hole", "구멍"),
)
RED, BLUE = Look("🔴", "red marble", "빨간 구슬"), Look("🔵", "blue marble", "파란 구슬")
LOOKS = {".": FLOOR, "#": WALL, "O": HOLE, "R": RED, "B": BLUE}
TRAILS = Look("🔸", "red's trail", "빨간 구슬 자취"), Look("🔹", "blue's trail", "파란 구슬 자취")
WAY = tuple(Look(arrow, "red's way", "빨간 구슬 경로") for arrow in ARROWS)
STOP = Look("🔶", "red's stops", "빨강이 멈추는 칸")
TILTS, SIDES = Name("tilts", "기울인 횟수"), ("오른쪽", "아래쪽", "왼쪽", "위쪽")
MOST = 10

Marbles = tuple[Cell, Cell]  # red and blue; one that has fallen stays at the hole


def _tilted(board: Sequence[str], marbles: Marbles, heading: int) -> Marbles:
    (down, right), (red, blue) = STEPS[heading], marbles

    def rolled(cell: Cell, other: Cell | None) -> Cell:
        row, column = cell
        while board[row][column] != "O" and board[row + down][column + right] != "#":
            row, column = row + down, column + right
        return (
            (row - down, column - right)
            if (row, column) == other and board[row][column] != "O"
            else (row, column)
        )

    # The one in front rolls first.
    if (red[0] - blue[0]) * down + (red[1] - blue[1]) * right > 0:
        red = rolled(red, None)
        return red, rolled(blue, red)
    blue = rolled(blue, None)
    return rolled(red, blue), blue


def _search(board: Sequence[str]) -> tuple[list[int], bool, list[Marbles]]:
    """The fewest tilts that get red out, however many; whether there are any; and the positions tried.

    Where there are none, the tilts are those that drop both marbles, or else those to the furthest position.
    """
    red, blue, hole = (cells_of(board, letter)[0] for letter in "RBO")
    ways: dict[Marbles, list[int]] = {(red, blue): []}
    queue = [(red, blue)]
    for marbles in queue:
        for heading in range(4):
            if (after := _tilted(board, marbles, heading)) not in ways:
                ways[after] = [*ways[marbles], heading]
                if hole not in after:
                    queue.append(after)
                elif after[1] != hole:
                    return ways[after], True, queue
    return ways.get((hole, hole), ways[queue[-1]]), False, queue


def solve(n: int, m: int, board: Sequence[str]) -> int:
    way, escapes, _ = _search(board)
    return len(way) if escapes and len(way) <= MOST else -1


def _trail(start: Cell, end: Cell, heading: int) -> Iterator[Cell]:
    while start != end:
        yield start
        start = ahead(start, heading)


def frames(n: int, m: int, given: Sequence[str]) -> Iterator[Frame]:
    (way, escapes, tried), hole = _search(given), cells_of(given, "O")[0]
    marbles, look, route = tried[0], LOOKS.__getitem__, {}
    if escapes or not way:
        en, ko = "This is the board before the first tilt.", "기울이기 전의 보드예요."
    else:
        en = "No tilts get only the red marble out of this board. This is one attempt."
        ko = "빨간 구슬만 빼낼 수는 없는 보드예요. 시도 하나를 따라가 볼게요."
    yield Frame(given, look, phrase(en, ko), numbers={TILTS: 0})
    for count, heading in enumerate(way, 1):
        before, marbles = marbles, _tilted(given, marbles, heading)
        board, marks = [[letter if letter in "#O" else "." for letter in row] for row in given], {}
        for index in (1, 0):
            marks.update(dict.fromkeys(_trail(before[index], marbles[index], heading), TRAILS[index]))
        route.update(dict.fromkeys(_trail(before[0], marbles[0], heading), WAY[heading]))
        for letter, (row, column) in zip("RB", marbles, strict=True):
            if (row, column) != hole:
                board[row][column] = letter
                marks.pop((row, column), None)
        if marbles[1] == hole:
            en, ko = (
                "Both marbles fall into the hole, which is a failure.",
                "두 구슬이 모두 구멍에 빠져서 실패예요.",
            )
        elif marbles[0] == hole:
            en, ko = "Only the red marble falls into the hole.", "빨간 구슬만 구멍에 빠져요."
        else:
            en, ko = (
                "Red is now at {red} and blue at {blue}.",
                "이제 빨간 구슬은 {red} 칸, 파란 구슬은 {blue} 칸에 있어요.",
            )
        red, blue = ((row + 1, column + 1) for row, column in marbles)
        en, ko = "The board tilts {side}. " + en, "{side:으로/로} 기울여요. " + ko
        side = phrase(HEADINGS[heading], SIDES[heading])
        yield Frame(
            board,
            look,
            phrase(en, ko, side=side, red=red, blue=blue),
            marks,
            {TILTS: count},
            eventful=hole in marbles,
        )

    if escapes and len(way) <= MOST:
        en = "The red marble gets out in {count:tilt|tilts}, and no fewer: {way}"
        ko = "{count}번 기울이면 빨간 구슬만 빠지고, 더 줄일 수는 없어요: {way}"
    elif escapes:
        en = "The red marble needs {count} tilts to get out, which is more than 10: {way}"
        ko = "빨간 구슬을 빼내려면 최소 {count}번 기울여야 해서 10번을 넘어요: {way}"
    elif marbles[0] == hole:
        en = "Whenever the red marble falls into the hole, the blue one does too, as after these tilts: {way}"
        ko = "빨간 구슬이 빠질 때마다 파란 구슬도 함께 빠져요. 예를 들면 이렇게 기울일 때예요: {way}"
    else:
        en = "No tilts bring the red marble to the hole without dropping the blue one."
        ko = "파란 구슬을 빠뜨리지 않고는 어떻게 기울여도 빨간 구슬이 구멍에 닿지 않아요."
        route = {red: STOP for red, _ in tried}
    told = phrase(en, ko, count=len(way), way=listed(("→↓←↑"[heading] for heading in way), " "))
    marks = {cell: each for cell, each in route.items() if cell not in tried[0]}
    yield Frame(given, look, told, marks, {TILTS: len(way)}, eventful=True)


def generate(rng: Random, size: int) -> Rows:
    """Random boards end in a tilt or two, or never. So cells are swapped while that lengthens the way."""
    n, m = (rng.randint(min(4 + size // 3, 8), min(size + 5, 10)) for _ in range(2))
    cells = [*"RBO", *scattered(rng, 1, (n - 2) * (m - 2) - 3, rng.choice(("..#", "...#", ".....#")))[0]]
    rng.shuffle(cells)
    longest, wanted = -1, rng.choice((0, 3, 6, 10, 10))
    for _ in range(12):
        changed = cells[:]
        for one in (rng.randrange(len(cells)), cells.index(rng.choice("RBO"))):
            other = rng.randrange(len(cells))
            changed[one], changed[other] = changed[other], changed[one]
        inside = ("".join(changed[at : at + m - 2]) for at in range(0, len(cells), m - 2))
        board = ["#" * m, *(f"#{row}#" for row in inside), "#" * m]
        way, escapes, _ = _search(board)
        if len(way) * escapes >= longest:
            cells, best, longest = changed, board, len(way) * escapes
        if longest >= wanted:
            break
    return [(n, m), *best]
