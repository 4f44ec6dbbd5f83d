"""아기 상어 · Baby Shark"""

from collections.abc import Iterator
from random import Random

from core.boards.frames import DIGITS, Frame, Look, Name
from core.boards.grid import Cell
from core.onefile.parts import Grid, Rows, cells_of, listed, neighbours, scattered
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "A shark of size 2 swims one cell a second, by the sides. It can't pass a larger fish, and eats only"
    " smaller ones. It goes to the nearest that it can eat: of several, the topmost, then the leftmost."
    " After as many fish as its size, it grows by 1.\n"
    "**Input** N, then N rows: 0 is empty, 1 to 6 a fish of that size, and 9 the shark.\n"
    "**Output** The seconds until it can eat no more.\n"
    "**Limits** 2 ≤ N ≤ 20\n"
    "The grid is N × N, with one shark.",
    "크기가 2인 아기 상어가 1초에 한 칸씩 상하좌우로 움직여요. 자기보다 큰 물고기는 지나갈 수 없고, 작은"
    " 물고기만 먹어요. 먹을 수 있는 가장 가까운 물고기에게 가고, 여럿이면 가장 위, 그중 가장 왼쪽을 골라요."
    " 자기 크기만큼의 마릿수를 먹을 때마다 1씩 커져요.\n"
    "**입력** N, 이어서 N줄. 0은 빈칸, 1~6은 물고기의 크기, 9는 상어예요.\n"
    "**출력** 더 먹을 물고기가 없을 때까지 걸린 시간\n"
    "**제한** 2 ≤ N ≤ 20\n"
    "공간은 N × N이고 상어는 한 마리예요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=2..20
N lines: N x 0..6|9 where count 9 = 1
"""
SAMPLES = (
    ("3/0 0 0/0 0 0/0 9 0", "0"),
    ("3/0 0 1/0 0 0/0 9 0", "3"),
    ("4/4 3 2 1/0 0 0 0/0 0 9 0/1 2 3 4", "14"),
    ("6/5 4 3 2 3 4/4 3 2 3 4 5/3 2 9 5 6 6/2 1 2 3 4 5/3 2 1 6 5 4/6 6 6 6 6 6", "60"),
    ("6/6 0 6 0 6 1/0 0 0 0 0 2/2 3 4 5 6 6/0 0 0 0 0 2/0 2 0 0 0 0/3 9 3 0 0 1", "48"),
    ("6/1 1 1 1 1 1/2 2 6 2 2 3/2 2 5 2 2 3/2 2 2 4 6 3/0 0 0 0 0 6/0 0 0 0 0 9", "39"),
)
EDGES = (
    "2/9 3/3 1",
    "2/9 2/2 1",
    "3/1 3 0/3 9 0/0 0 1",
    "5/0 0 0 0 0/0 0 3 0 0/0 0 9 0 1/0 1 0 0 0/1 0 0 0 0",  # the upper of two, though left is searched first
    "7/" + "1 1 1 1 1 1 1/" * 6 + "1 1 1 9 1 1 1",  # the shark outgrows its own 9
)
KEPT = {"f85d8f8b": "211", "c31ebbfa": "399", "631e5372": "405"}

CELLS = (Look("⬜", "empty", "빈칸"), *(Look(digit, "fish's size", "물고기 크기") for digit in DIGITS[1:7]))
SHARK, PREY = Look("🦈", "shark", "아기 상어", plain="🔴"), Look("🔶", "prey", "먹을 물고기")
WAY, UNEATEN = Look("🟡", "way", "가는 길"), Look("🐟", "fish left", "남은 물고기", plain="🟣")
MEALS = tuple(Look(digit, "meal's last digit", "먹은 순서 끝자리") for digit in DIGITS)
REACHED = Look("🟩", "within reach", "갈 수 있는 칸")
SECOND, SIZE, FED = (
    Name("second", "시간(초)"),
    Name("size", "크기"),
    Name("fish at this size", "이 크기로 먹은 수"),
)


class _Shark:
    def __init__(self, given: Grid[int]) -> None:
        self.sea = [[value % 9 for value in row] for row in given]
        self.cell = cells_of(given, 9)[0]
        self.size, self.fed, self.seconds = 2, 0, 0
        self.came_from: dict[Cell, Cell] = {}  # all that the last search reached

    def search(self) -> list[Cell]:
        """The way to the next fish, if any. A whole ring is searched, as the order within it says nothing."""
        n, ring = len(self.sea), [self.cell]
        self.came_from = {self.cell: self.cell}
        while ring:
            if prey := [(r, c) for r, c in ring if 0 < self.sea[r][c] < self.size]:
                way = [min(prey)]
                while self.came_from[way[-1]] != self.cell:
                    way.append(self.came_from[way[-1]])
                return way[::-1]
            inner, ring = ring, []
            for cell in inner:
                for r, c in neighbours(cell, n, n):
                    if (r, c) not in self.came_from and self.sea[r][c] <= self.size:
                        self.came_from[r, c] = cell
                        ring.append((r, c))
        return []

    def eat(self, way: list[Cell]) -> None:
        self.cell = way[-1]
        self.sea[self.cell[0]][self.cell[1]] = 0
        self.seconds += len(way)
        self.fed += 1
        if self.fed == self.size:
            self.size, self.fed = self.size + 1, 0

    def hunt(self) -> list[list[Cell]]:
        ways = []
        while way := self.search():
            self.eat(way)
            ways.append(way)
        return ways

    def frame(self, told: Message, marks: dict[Cell, Look], eventful: bool = False) -> Frame:
        numbers = {SECOND: self.seconds, SIZE: self.size, FED: self.fed}
        marks = marks | {self.cell: SHARK}
        return Frame(self.sea, CELLS.__getitem__, told, marks, numbers, self.cell, eventful)


def solve(n: int, given: Grid[int]) -> int:
    return sum(map(len, _Shark(given).hunt()))


def show(n: int, given: Grid[int]) -> Frame:
    shark = _Shark(given)
    ways = shark.hunt()
    if ways:
        en = "The shark eats {count} fish in {sum}{total:second|seconds}."
        en += " At size {size}, it can reach no smaller fish."
        ko = "물고기 {count}마리를 먹는 데 {sum}{total}초가 걸려요."
        ko += " 이제 크기는 {size}이고, 더는 먹으러 갈 수 있는 물고기가 없어요."
    else:
        en = "The shark can reach no fish of size 1, so it calls its mother at once."
        ko = "먹으러 갈 수 있는 크기 1인 물고기가 없어서 바로 엄마 상어를 불러요."
    terms = f"{listed(map(len, ways), ' + ')} = " if len(ways) > 1 else ""
    told = phrase(en, ko, count=len(ways), sum=terms, total=shark.seconds, size=shark.size)
    marks = {way[-1]: MEALS[meal % 10] for meal, way in enumerate(ways, 1)}
    return shark.frame(told, marks | dict.fromkeys(cells_of(shark.sea, *range(1, 7)), UNEATEN), eventful=True)


def frames(n: int, given: Grid[int]) -> Iterator[Frame]:
    shark = _Shark(given)
    yield shark.frame(phrase("The shark starts at size 2.", "아기 상어는 크기 2로 시작해요."), {})
    while way := shark.search():
        row, column = way[-1]
        en = "The next prey is the fish of size {fish} at {cell}, {far:step|steps} away."
        ko = "다음 먹이는 {cell} 칸에 있는 크기 {fish}인 물고기예요. 거리는 {far:이에요/예요}."
        told = phrase(en, ko, fish=shark.sea[row][column], cell=(row + 1, column + 1), far=len(way))
        yield shark.frame(told, dict.fromkeys(way, WAY) | {way[-1]: PREY})
        shark.eat(way)
        if shark.fed:
            en = "It eats the fish at second {second}, and needs {more} more to grow."
            ko = "{second}초에 물고기를 먹어요. {more}마리를 더 먹으면 커져요."
        else:
            en = "It eats the fish at second {second}, and grows to size {size}."
            ko = "{second}초에 물고기를 먹고 크기가 {size:이/가} 돼요."
        told = phrase(en, ko, second=shark.seconds, more=shark.size - shark.fed, size=shark.size)
        yield shark.frame(told, {}, eventful=not shark.fed)
    if count := len(shark.came_from) - 1:
        en = "It can reach {count:other cell|other cells}, but finds no fish smaller than {size}."
        ko = "갈 수 있는 칸 {count}개를 모두 살펴도 크기가 {size}보다 작은 물고기가 없어요."
    else:
        en, ko = "Larger fish shut it in.", "더 큰 물고기에 둘러싸여 움직일 수 없어요."
    yield shark.frame(phrase(en, ko, count=count, size=shark.size), dict.fromkeys(shark.came_from, REACHED))
    yield show(n, given)


def _with_shark(rng: Random, sea: list[list[int]]) -> Rows:
    rng.choice(sea)[rng.randrange(len(sea))] = 9
    return [len(sea), *sea]


def generate(rng: Random, size: int) -> Rows:
    """Small fish are commoner, so that the shark grows. Gaps make ties between far fish."""
    n = rng.randint(2, min(size + 2, 12))
    fish = rng.choice(([1, 1, 2, 3], [1, 1, 1, 6], [1, 1, 1, 2, 2, 3, 3, 4, 5, 6]))
    return _with_shark(rng, scattered(rng, n, n, fish + [0] * rng.choice((0, 3, 12))))


def largest(rng: Random) -> Iterator[Rows]:
    for values in ([1] * 6 + [2, 2, 2, 3, 4, 5, 6], [1], [0] * 30 + [1, 1, 2, 3, 4, 5, 6]):
        yield _with_shark(rng, scattered(rng, 20, 20, values))
