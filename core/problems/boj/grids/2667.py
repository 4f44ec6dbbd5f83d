"""단지번호붙이기 · Numbering Complexes"""

from collections.abc import Iterator, Sequence
from random import Random

from core.boards.frames import DIGITS, Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Rows, listed, regions, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "A 1 is a house, and houses that are joined by their sides are a complex.\n"
    "**Input** N, then N rows of digits with no spaces.\n"
    "**Output** The number of complexes, then their sizes in rising order, a line each.\n"
    "**Limits** 5 ≤ N ≤ 25\n"
    "The map is N × N, of 0s and 1s.",
    "1은 집이고, 상하좌우로 이어진 집이 한 단지예요.\n"
    "**입력** N, 이어서 붙여 쓴 숫자가 N줄\n"
    "**출력** 단지의 수, 이어서 단지마다 집의 수를 오름차순으로 한 줄에 하나씩\n"
    "**제한** 5 ≤ N ≤ 25\n"
    "지도는 N × N이고 0과 1로만 돼 있어요.",
)
SECONDS, MEGABYTES = 1, 128
INPUT = """
N=5..25
N lines: N chars 01
"""
SAMPLES = (("7/0110100/0110101/1110101/0000111/0100000/0111110/0111000", "3/7/8/9"),)
EDGES = (
    "5/00000/00000/00000/00000/00001",
    "5/10001/00000/00000/00000/10001",
    "5/11111/11111/00000/11000/00000",
    "5/10101/10101/11111/00000/00000",
    "5/11111/11111/11111/11111/11111",
)
KEPT = {"63403242": "1/625"}

EMPTY = Look("⬜", "no house", "집 없음")
NUMBERED = tuple(Look(digit, "complex (last digit)", "단지 번호(끝자리)") for digit in DIGITS)


def _complexes(town: Sequence[str]) -> list[list[Cell]]:
    return sorted(regions(town, lambda one, other: one == other == "1"), key=len)


def solve(n: int, town: Sequence[str]) -> Rows:
    complexes = _complexes(town)
    return [len(complexes), *map(len, complexes)]


def show(n: int, town: Sequence[str]) -> Frame:
    complexes = _complexes(town)
    marks = {cell: NUMBERED[number % 10] for number, houses in enumerate(complexes, 1) for cell in houses}
    if len(complexes) > 1:
        en = "Numbered from the smallest, the {count} complexes have these numbers of houses: {sizes}."
        ko = "단지 {count}개에 작은 것부터 번호를 붙였어요. 집은 차례로 {sizes}채예요."
    elif complexes:
        en, ko = (
            "There is one complex, of {houses:house|houses}.",
            "집 {houses}채로 이루어진 단지 하나뿐이에요.",
        )
    else:
        en, ko = "There is no house, and so no complex.", "집이 하나도 없어서 단지도 없어요."
    told = phrase(en, ko, count=len(complexes), sizes=listed(map(len, complexes)), houses=len(marks))
    return Frame(town, lambda value: EMPTY, told, marks)


def generate(rng: Random, size: int) -> Rows:
    """About half are houses, so that complexes are many and crooked."""
    n = rng.randint(5, size + 5)
    return [n, *map("".join, scattered(rng, n, n, rng.choice(("001", "01", "00111"))))]


def largest(rng: Random) -> Iterator[Rows]:
    """The most complexes, the largest one, and sizes of all kinds."""
    yield [25, *(("10" * 13)[row % 2 :][:25] for row in range(25))]
    yield [25, *["1" * 25] * 25]
    yield [25, *map("".join, scattered(rng, 25, 25, "01"))]
