"""ATM · Cash Machine Queue"""

from collections.abc import Sequence
from itertools import accumulate

from core.onefile.parts import listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "N people queue at one cash machine, in an order that you choose. Each spends the time of everyone"
    " before them, and then their own.\n"
    "**Input** N, then each person's own time.\n"
    "**Output** The least sum of the times spent.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 1,000\n"
    "1 ≤ time ≤ 1,000",
    "N명이 ATM 한 대 앞에 서는 순서를 정해요. 각자 앞사람들의 인출 시간에 자기 인출 시간을 더한 만큼"
    " 걸려요.\n"
    "**입력** N, 다음 줄에 각자의 인출 시간\n"
    "**출력** 걸리는 시간 합의 최솟값\n"
    "**제한**\n"
    "1 ≤ N ≤ 1,000\n"
    "1 ≤ 인출 시간 ≤ 1,000",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
N=1..1000
N x 1..1000
"""
SAMPLES = (("5/3 1 4 3 2", "32"),)
EDGES = ("1/7", "2/10 9", "3/2 2 2", "3/1000 1 1000")


def _finishes(times: Sequence[int]) -> list[int]:
    return list(accumulate(sorted(times)))


def solve(n: int, times: Sequence[int]) -> int:
    return sum(_finishes(times))


def show(n: int, times: Sequence[int]) -> Message:
    if n == 1:
        en, ko = (
            "The only person takes {total:minute|minutes}.",
            "한 사람뿐이라서 기다리지 않고 {total}분이 걸려요.",
        )
        return phrase(en, ko, total=times[0])
    finishes = _finishes(times)
    return phrase(
        "With the quickest first ({order}), their finishing times add up to {terms} = {total} minutes.",
        "인출 시간이 짧은 순서({order})로 서면 각자 필요한 시간의 합은 {terms} = {total}분이에요.",
        order=listed(sorted(times)),
        terms=listed(finishes, " + "),
        total=sum(finishes),
    )
