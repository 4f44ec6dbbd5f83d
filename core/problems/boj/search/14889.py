"""스타트와 링크 · Start and Link"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from core.onefile.parts import Grid, Rows, listed, scattered
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Split N people into two teams of the same size. A team's ability is the sum of `S[i][j]` over all its"
    " members i and j, in both orders.\n"
    "**Input** N, then the N rows of S.\n"
    "**Output** The least difference between the teams' abilities.\n"
    "**Limits** 4 ≤ N ≤ 20\n"
    "N is even. `S[i][i]` is 0, and the rest are from 1 to 100.",
    "N명을 같은 수의 두 팀으로 나눠요. 팀의 능력치는 팀원 i, j의 모든 쌍에 대해 `S[i][j]`와 `S[j][i]`를 더한"
    " 값이에요.\n"
    "**입력** N, 이어서 S가 N줄\n"
    "**출력** 두 팀의 능력치 차이의 최솟값\n"
    "**제한** 4 ≤ N ≤ 20\n"
    "N은 짝수예요. `S[i][i]`는 0이고 나머지는 1 이상 100 이하예요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=4..20 where even
N lines: N x 0..100 where diagonal = 0, count 0 = N
"""
SAMPLES = (
    ("4/0 1 2 3/4 0 5 6/7 1 0 2/3 4 5 0", "0"),
    ("6/0 1 2 3 4 5/1 0 2 3 4 5/1 2 0 3 4 5/1 2 3 0 4 5/1 2 3 4 0 5/1 2 3 4 5 0", "2"),
    (
        "8/0 5 4 5 4 5 4 5/4 0 5 1 2 3 4 5/9 8 0 1 2 3 1 2/9 9 9 0 9 9 9 9/1 1 1 1 0 1 1 1/8 7 6 5 4 0 3 2/"
        "9 1 9 1 9 1 0 9/6 5 4 3 2 1 9 0",
        "1",
    ),
)
EDGES = (
    "4/0 1 1 1/1 0 1 1/1 1 0 1/1 1 1 0",
    "4/0 9 9 9/9 0 1 1/9 1 0 1/9 1 1 0",  # teams of one and three would be closer
    "4/0 100 100 100/100 0 1 1/100 1 0 1/100 1 1 0",
)
KEPT = {"83c2e51d": "0", "fe3aee61": "1574"}


def _teams(n: int, table: Grid[int]) -> tuple[list[int], list[int]]:
    """A team's rows and columns, less the whole table, leave its ability less the other team's."""
    weights = [sum(table[player]) + sum(row[player] for row in table) for player in range(n)]
    wanted = sum(map(sum, table)) - weights[0]  # the first player may as well be in the first team
    mates = min(
        combinations(range(1, n), n // 2 - 1),
        key=lambda mates: abs(sum(map(weights.__getitem__, mates)) - wanted),
    )
    return [0, *mates], [player for player in range(1, n) if player not in mates]


def _ability(table: Grid[int], team: Sequence[int]) -> int:
    return sum(table[i][j] for i in team for j in team)


def solve(n: int, table: Grid[int]) -> int:
    start, link = _teams(n, table)
    return abs(_ability(table, start) - _ability(table, link))


def show(n: int, table: Grid[int]) -> Message:
    start, link = _teams(n, table)
    one, other = _ability(table, start), _ability(table, link)
    return phrase(
        "The closest teams are players {start} (ability {one}) and players {link} (ability {other}). "
        "They differ by {gap}.",
        "{start}번을 한 팀(능력치 {one})으로, {link}번을 다른 팀(능력치 {other})으로 묶으면 "
        "차이가 {gap:으로/로} 가장 작아요.",
        start=listed(player + 1 for player in start),
        link=listed(player + 1 for player in link),
        one=one,
        other=other,
        gap=abs(one - other),
    )


def _table(rng: Random, n: int, high: int, stars: int) -> Rows:
    """Stars play well with everyone. An odd number can't be shared evenly, so the answer is far from 0."""
    table = scattered(rng, n, n, range(1, high + 1))
    for star in rng.sample(range(n), stars):
        for other in range(n):
            table[star][other] = table[other][star] = rng.randint(90, 100)
    for player in range(n):
        table[player][player] = 0
    return [n, *table]


def generate(rng: Random, size: int) -> Rows:
    n = 2 * rng.randint(2, min(7, 3 + size // 4))
    return _table(rng, n, rng.choice((9, 30, 100)), stars=rng.choice((0, 0, 1, 3)))


def largest(rng: Random) -> Iterator[Rows]:
    yield _table(rng, 20, 5, stars=1)
    yield _table(rng, 20, 100, stars=0)
