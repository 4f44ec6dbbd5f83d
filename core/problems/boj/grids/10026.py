"""적록색약 · Red-Green Colour Blindness"""

from collections.abc import Iterator, Sequence
from operator import eq
from random import Random

from core.boards.frames import DIGITS, Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Rows, listed, regions, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "A region is cells of one colour that are joined by their sides. To a colour-blind viewer, `R` and `G`"
    " are one colour.\n"
    "**Input** N, then N rows of `R`, `G` and `B`.\n"
    "**Output** The number of regions, and then that for the colour-blind viewer, on one line.\n"
    "**Limits** 1 ≤ N ≤ 100\n"
    "The picture is N × N, with no spaces.",
    "상하좌우로 이어진 같은 색 칸이 한 구역이에요. 적록색약인 사람에게는 `R`과 `G`가 같은 색이에요.\n"
    "**입력** N, 이어서 `R`, `G`, `B`로 된 N줄\n"
    "**출력** 한 줄에 적록색약이 아닌 사람과 적록색약인 사람이 보는 구역의 수\n"
    "**제한** 1 ≤ N ≤ 100\n"
    "그림은 N × N이고 글자를 붙여 써요.",
)
SECONDS, MEGABYTES = 1, 128
INPUT = """
N=1..100
N lines: N chars RGB
"""
SAMPLES = (("5/RRRBB/GGBBB/BBBRR/BBRRR/RRRRR", "4 3"),)
EDGES = ("1/R", "1/G", "1/B", "2/RG/GR", "2/GB/BG", "2/GR/BB", "3/RBR/RBR/RGR")
KEPT = {"7a8d8576": "3722 1318", "c249268a": "10000 1", "47173bee": "1 1"}

COLOURS = {"R": Look("🟥", "red", "빨강"), "G": Look("🟢", "green", "초록"), "B": Look("🔷", "blue", "파랑")}
NUMBERED = tuple(Look(digit, "region (last digit)", "구역 번호(끝자리)") for digit in DIGITS)
MOST_MERGES = 3  # that the sentence names


def _views(picture: Sequence[str]) -> tuple[list[list[Cell]], list[list[Cell]]]:
    """The regions with ordinary sight, and with red and green alike."""
    return regions(picture, eq), regions([row.replace("G", "R") for row in picture], eq)


def solve(n: int, picture: Sequence[str]) -> Rows:
    return [map(len, _views(picture))]


def show(n: int, picture: Sequence[str]) -> Frame:
    plain, blind = _views(picture)
    numbers = {region[0]: number for number, region in enumerate(plain, 1)}
    held = (sorted(numbers[cell] for cell in region if cell in numbers) for region in blind)
    merges = [listed(each, "·") for each in held if len(each) > 1]
    if len(merges) > MOST_MERGES:
        merges[MOST_MERGES:] = ["…"]
    en = "The picture has {plain:region|regions}, each numbered at its first cell. "
    ko = "구역은 {plain:,}개이고, 구역의 첫 칸에 번호를 적었어요. "
    if merges:
        en += "To a colour-blind eye, red and green ones that touch merge ({merges}), which leaves {blind}."
        ko += "적록색약인 사람에게는 맞닿은 빨강과 초록 구역({merges})이 합쳐져 {blind:,}개로 보여요."
    else:
        en += "No red touches green, so a colour-blind eye sees as many."
        ko += "빨강과 초록이 맞닿은 곳이 없어서 적록색약인 사람이 봐도 개수가 같아요."
    told = phrase(en, ko, plain=len(plain), blind=len(blind), merges=", ".join(merges))
    marks = {cell: NUMBERED[number % 10] for cell, number in numbers.items()}
    return Frame(picture, COLOURS.__getitem__, told, marks)


def generate(rng: Random, size: int) -> Rows:
    """A colour that is commoner than the rest makes large, crooked regions."""
    n, colours = rng.randint(2, size + 2), "RGB" + rng.choice("RGB") * rng.choice((0, 1, 3))
    return [n, *map("".join, scattered(rng, n, n, colours))]


def largest(rng: Random) -> Iterator[Rows]:
    """The largest region, the most regions, and noise."""
    yield [100, *["G" * 100] * 100]
    yield [100, *["RG" * 50, "GR" * 50] * 50]
    yield [100, *map("".join, scattered(rng, 100, 100, "RGB"))]
