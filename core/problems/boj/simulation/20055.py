"""컨베이어 벨트 위의 로봇 · Robots on a Conveyor Belt"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from core.boards.frames import Frame, Look, Name, shades
from core.boards.grid import Cell
from core.onefile.parts import Rows
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "A looped belt has 2N cells. Robots get on at place 1, and get off as soon as they reach place N. A cell"
    " loses 1 durability when a robot is put on it or walks onto it. In each step:\n"
    "1. The belt turns one place, with its robots.\n"
    "2. Oldest first, each robot walks one cell on, if that has no robot and some durability.\n"
    "3. A robot is put on at place 1, if that cell has some durability.\n"
    "4. It ends if K cells or more have none.\n\n"
    "**Input** `N K`, then the durabilities of places 1 to 2N.\n"
    "**Output** The step in which it ends, counted from 1.\n"
    "**Limits**\n"
    "2 ≤ N ≤ 100\n"
    "1 ≤ K ≤ 2N\n"
    "1 ≤ durability ≤ 1,000",
    "2N칸짜리 벨트가 돌아요. 로봇은 1번 위치에서 올리고, N번 위치에 닿는 즉시 내려요. 로봇을 올리거나 로봇이"
    " 걸어 들어간 칸은 내구도가 1 줄어요. 한 단계는 이래요.\n"
    "1. 벨트가 로봇과 함께 한 칸 돌아요.\n"
    "2. 먼저 올라간 로봇부터, 앞 칸에 로봇이 없고 내구도가 남아 있으면 한 칸 가요.\n"
    "3. 1번 위치의 내구도가 남아 있으면 로봇을 올려요.\n"
    "4. 내구도가 0인 칸이 K개 이상이면 끝나요.\n\n"
    "**입력** `N K`, 다음 줄에 1번부터 2N번 칸의 내구도\n"
    "**출력** 끝난 단계의 번호. 첫 단계가 1이에요.\n"
    "**제한**\n"
    "2 ≤ N ≤ 100\n"
    "1 ≤ K ≤ 2N\n"
    "1 ≤ 내구도 ≤ 1,000",
)
SECONDS, MEGABYTES = 1, 512
INPUT = """
N=2..100 K=1..2N
2N x 1..1000
"""
SAMPLES = (
    ("3 2/1 2 1 2 1 2", "2"),
    ("3 6/10 10 10 10 10 10", "31"),
    ("4 5/10 1 10 6 3 4 8 2", "24"),
    ("5 8/100 99 60 80 30 20 10 89 99 100", "472"),
)
EDGES = ("2 1/1 1 1 1", "2 4/1 1 1 1", "2 4/1000 1 1 1", "4 2/2 2 2 2 2 2 2 2", "5 10/3 1 3 3 1 3 3 3 1 3")
KEPT = {"08c81927": "4150", "1246962c": "4049", "fca37153": "172049"}

WORN, SOUND = Look("🟥", "worn out", "내구도 0"), Look("🟢", "still sound", "내구도 남음")
FRESH, ROBOT = Look("🔶", "just worn out", "방금 0이 됨"), Look("🤖", "robot", "로봇")
ZEROS = Name("worn out", "내구도 0인 칸")


class _End(NamedTuple):
    """Places count from 0, where robots get on."""

    step: int
    belt: list[int]  # each place's durability
    robots: list[int]
    fresh: list[int]  # the places that wore out in the last step


def _run(n: int, k: int, given: Sequence[int]) -> _End:
    """The list stays still and `start` goes round. It is negative, so `start + place` wraps by itself."""
    belt, step, worn, start = list(given), 0, 0, 0
    robots: list[int] = []  # the oldest first
    fresh: list[int] = []
    while worn < k:
        step += 1
        start = -(step % (2 * n)) or -2 * n
        riding, robots, fresh, ahead = robots, [], [], n
        for place in riding:
            place += 1
            if place + 1 < ahead and belt[start + place + 1]:
                place += 1
                belt[start + place] -= 1
                if not belt[start + place]:
                    fresh.append(place)
            if place < n - 1:
                robots.append(place)
                ahead = place
        if belt[start]:
            robots.append(0)
            belt[start] -= 1
            if not belt[start]:
                fresh.append(0)
        worn += len(fresh)
    return _End(step, belt[start:] + belt[:start], robots, fresh)


def solve(n: int, k: int, given: Sequence[int]) -> int:
    return _run(n, k, given).step


def show(n: int, k: int, given: Sequence[int]) -> Frame:
    end = _run(n, k, given)
    worn = end.belt.count(0)
    told = phrase(
        "In step {step:,}, the count of worn-out cells goes from {before} to {worn} and reaches K = {k}."
        " The upper row is places 1 to {n}, and the lower runs back under it.",
        "{step:,}단계에서 내구도가 0인 칸이 {before}개에서 {worn}개로 늘어서 멈춰요(K = {k})."
        " 윗줄은 1번부터 {n}번 칸이고, 아랫줄은 오른쪽에서 왼쪽으로 이어져요.",
        step=end.step,
        before=worn - len(end.fresh),
        worn=worn,
        k=k,
        n=n,
    )
    marks: dict[Cell, Look] = {(0, place): ROBOT for place in end.robots}
    marks |= {(0, place): FRESH for place in end.fresh}
    return Frame(
        [end.belt[:n], end.belt[n:][::-1]],
        shades((0, WORN), (1, SOUND)),
        told,
        marks,
        {ZEROS: worn},
        focus=(0, end.fresh[0]),
        amounts=True,
    )


def generate(rng: Random, size: int) -> Rows:
    """Low durabilities keep a run short, and soon make robots queue behind worn cells."""
    n, most = rng.randint(2, size + 3), rng.choice((2, 4, 10, 30))
    return [(n, rng.randint(1, 2 * n)), [rng.randint(1, most) for _ in range(2 * n)]]


def largest(rng: Random) -> Iterator[Rows]:
    yield [(100, 200), [rng.randint(1, 1000) for _ in range(200)]]
    yield [(100, 200), [1000] * 200]
    yield [(100, 100), [rng.randint(1, 100) for _ in range(200)]]
