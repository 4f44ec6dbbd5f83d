"""강의실 배정 · Lecture Rooms"""

from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Hold all of N lectures. One may start in a room at the moment that another ends.\n"
    "**Input** N, then each lecture's start and end.\n"
    "**Output** The fewest rooms.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 200,000\n"
    "0 ≤ start < end ≤ 1,000,000,000",
    "수업 N개를 모두 열어요. 한 수업이 끝나는 시각에 같은 강의실에서 다음 수업을 시작할 수 있어요.\n"
    "**입력** N, 이어서 수업의 시작 시각과 끝 시각이 N줄\n"
    "**출력** 강의실 수의 최솟값\n"
    "**제한**\n"
    "1 ≤ N ≤ 200,000\n"
    "0 ≤ 시작 < 끝 ≤ 1,000,000,000",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
N=1..200000
N lines: S=0..1000000000 T=0..1000000000 where S < T
"""
SAMPLES = (("3/1 3/2 4/3 5", "2"),)
EDGES = (
    "1/0 1",
    "2/2 3/1 2",
    "3/1 2/1 2/1 2",
    "3/0 2/1 3/5 6",
    "4/1 2/1 4/2 6/4 5",
    "2/0 1000000000/999999999 1000000000",
)
KEPT = {"25996c4d": "200000", "3dfa6378": "50099"}

LATEST = 10**9
Lecture = tuple[int, int]


def _busiest(lectures: Sequence[Lecture]) -> tuple[int, int]:
    """The most lectures that run at once, and the first time that they do."""
    ends = sorted(end for _, end in lectures)
    most = when = ended = 0
    for started, time in enumerate(sorted(start for start, _ in lectures), 1):
        while ends[ended] <= time:
            ended += 1
        if started - ended > most:
            most, when = started - ended, time
    return most, when


def solve(n: int, lectures: Sequence[Lecture]) -> int:
    return _busiest(lectures)[0]


def show(n: int, lectures: Sequence[Lecture]) -> Message:
    most, when = _busiest(lectures)
    if most == 1:
        return phrase(
            "No lectures overlap, so one room is enough.", "겹치는 수업이 없어서 강의실 하나면 돼요."
        )
    return phrase(
        "From time {when}, {most:,} lectures run at once: {times}. There are never more at a time.",
        "시각 {when}부터 수업 {most:,}개가 겹쳐요: {times}. 이보다 많이 겹치는 때는 없어요.",
        when=when,
        most=most,
        times=listed(f"{start}–{end}" for start, end in lectures if start <= when < end),
    )


def _lectures(rng: Random, count: int, latest: int, longest: int) -> list[Lecture]:
    starts = rng.choices(range(latest), k=count)
    lengths = rng.choices(range(1, longest + 1), k=count)
    return [(start, min(latest, start + length)) for start, length in zip(starts, lengths, strict=True)]


def generate(rng: Random, size: int) -> Rows:
    """The day is short, so that a lecture often starts just as another ends."""
    n = rng.randint(1, 2 * size)
    latest = rng.choice((1, 2, 4)) * size + 1
    return [n, *_lectures(rng, n, latest, rng.choice((2, size + 1, latest)))]


def largest(rng: Random) -> Iterator[Rows]:
    yield [200000, *_lectures(rng, 200000, LATEST, LATEST // 2)]
    # Each needs a room of its own.
    starts = rng.choices(range(1000), k=200000)
    yield [200000, *((start, 2000 - start) for start in starts)]
