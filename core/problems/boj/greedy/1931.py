"""회의실 배정 · Meeting Room"""

from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Choose meetings for one room that don't overlap. One may start as another ends, and may end as it"
    " starts.\n"
    "**Input** N, then each meeting's start and end.\n"
    "**Output** The most meetings.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 100,000\n"
    "0 ≤ start ≤ end ≤ 2³¹ − 1",
    "회의실 하나에서 겹치지 않게 회의를 골라요. 한 회의가 끝나는 시각에 다음 회의를 시작할 수 있고,"
    " 시작하자마자 끝나는 회의도 있어요.\n"
    "**입력** N, 이어서 회의의 시작 시각과 끝 시각이 N줄\n"
    "**출력** 회의 수의 최댓값\n"
    "**제한**\n"
    "1 ≤ N ≤ 100,000\n"
    "0 ≤ 시작 ≤ 끝 ≤ 2³¹ − 1",
)
SECONDS, MEGABYTES = 2, 128
INPUT = """
N=1..100000
N lines: S=0..2^31-1 E=0..2^31-1 where S <= E
"""
SAMPLES = (("11/1 4/3 5/0 6/5 7/3 8/5 9/6 10/8 11/8 12/2 13/12 14", "4"),)
EDGES = (
    "1/0 0",
    "2/2 2/1 2",
    "3/1 1/1 1/1 1",
    "2/1 3/2 2",
    "3/0 9/1 2/2 3",
    "3/0 4/3 5/4 8",
    "2/2147483647 2147483647/0 2147483647",
)
KEPT = {"be848875": "100000", "eea76590": "36844"}

LATEST = 2**31 - 1
Meeting = tuple[int, int]


def _held(meetings: Sequence[Meeting]) -> list[Meeting]:
    """Of those that end together, one that takes no time must come last, so that both are held."""
    held: list[Meeting] = []
    for start, end in sorted(meetings, key=lambda meeting: meeting[::-1]):
        if not held or held[-1][1] <= start:
            held.append((start, end))
    return held


def solve(n: int, meetings: Sequence[Meeting]) -> int:
    return len(_held(meetings))


def show(n: int, meetings: Sequence[Meeting]) -> Message:
    held = _held(meetings)
    return phrase(
        "Always taking the meeting that fits and ends first gives {count:meeting|meetings}: {times}.",
        "열 수 있는 회의 중 가장 먼저 끝나는 것을 차례로 고르면 {count:,}개를 열어요: {times}.",
        count=len(held),
        times=listed(f"{start}–{end}" for start, end in held),
    )


def _meetings(rng: Random, count: int, latest: int, longest: int) -> list[Meeting]:
    starts = rng.choices(range(latest + 1), k=count)
    return [(start, min(latest, start + rng.randint(0, longest))) for start in starts]


def generate(rng: Random, size: int) -> Rows:
    """The day is short, so that meetings often touch, tie or take no time."""
    n = rng.randint(1, size + 1)
    latest = rng.choice((1, 2, 4)) * size
    return [n, *_meetings(rng, n, latest, rng.choice((2, 4, latest)))]


def largest(rng: Random) -> Iterator[Rows]:
    yield [100000, *_meetings(rng, 100000, LATEST, 100000)]
    # Every one is held, and each pair ends together.
    chain = [(start, end) for end in range(1, 50001) for start in (end - 1, end)]
    rng.shuffle(chain)
    yield [100000, *chain]
