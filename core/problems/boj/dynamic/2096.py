"""내려가기 · Going Down"""

from collections.abc import Iterator
from random import Random

from core.boards.frames import Frame, Look
from core.onefile.parts import Grid, Rows, listed, scattered
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Go down a table of N rows and three columns. Start in any column, and step to the same column or a"
    " neighbouring one in the next row. Add up the numbers on the way.\n"
    "**Input** N, then the rows.\n"
    "**Output** The greatest sum and the least, on one line.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 100,000\n"
    "0 ≤ each number ≤ 9",
    "N행 3열의 표를 첫 줄의 아무 칸에서 시작해 내려가요. 다음 줄에서는 같은 열이나 바로 옆 열로만 갈 수"
    " 있고, 지나간 수를 모두 더해요.\n"
    "**입력** N, 이어서 수 세 개씩 N줄\n"
    "**출력** 한 줄에 최대 점수와 최소 점수\n"
    "**제한**\n"
    "1 ≤ N ≤ 100,000\n"
    "0 ≤ 각 수 ≤ 9",
)
SECONDS, MEGABYTES = 1, 4
MEGABYTES_FOR = {"java": 256}
INPUT = """
N=1..100000
N lines: 3 x 0..9
"""
SAMPLES = (("3/1 2 3/4 5 6/4 9 0", "18 6"), ("3/0 0 0/0 0 0/0 0 0", "0 0"))
EDGES = ("1/3 1 2", "2/9 0 0/0 0 9", "2/0 9 9/9 9 0", "2/0 0 9/9 0 0", "2/9 9 0/0 9 9")
KEPT = {"bbf1b2b9": "900000 900000", "acd64d72": "668559 231534"}

HIGH, LOW = Look("🔴", "highest path", "최대 경로"), Look("🔷", "lowest path", "최소 경로")
BOTH, OTHER = Look("🟪", "both paths", "겹치는 칸"), Look("⬜", "not visited", "안 지나는 칸")
BELOW = ((0, 1), (0, 1, 2), (1, 2))  # the columns that each column leads to


def _descend(rows: Grid[int], sign: int) -> tuple[int, list[int]]:
    """The highest score and its columns, or with a sign of -1 the lowest."""
    best = [(0, 0, 0)]  # from each cell down, starting below the last row
    for a, b, c in reversed(rows):
        left, middle, right = best[-1]
        best.append(
            (sign * a + max(left, middle), sign * b + max(left, middle, right), sign * c + max(middle, right))
        )
    columns = [1]  # above the first row, since the middle leads to every column
    for scores in reversed(best[1:]):
        columns.append(max(BELOW[columns[-1]], key=scores.__getitem__))
    return sign * max(best[-1]), columns[1:]


def solve(n: int, rows: Grid[int]) -> Rows:
    return [(_descend(rows, 1)[0], _descend(rows, -1)[0])]


def show(n: int, rows: Grid[int]) -> Frame:
    most, high = _descend(rows, 1)
    least, low = _descend(rows, -1)
    marks = dict.fromkeys(enumerate(high), HIGH)
    for cell in enumerate(low):
        marks[cell] = BOTH if cell in marks else LOW
    told = phrase(
        "The highest score is {high} = {most}, and the lowest is {low} = {least}.",
        "최대 점수는 {high} = {most}점이고, 최소 점수는 {low} = {least}점이에요.",
        high=listed((rows[row][column] for row, column in enumerate(high)), " + "),
        low=listed((rows[row][column] for row, column in enumerate(low)), " + "),
        most=most,
        least=least,
    )
    return Frame(rows, lambda _: OTHER, told, marks, amounts=True)


def largest(rng: Random) -> Iterator[Rows]:
    yield [100_000, *scattered(rng, 100_000, 3, range(10))]
    yield [100_000, *[(9, 9, 9)] * 100_000]
