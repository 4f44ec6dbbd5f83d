"""포도주 시식 · Wine Tasting"""

from collections.abc import Sequence

from core.onefile.parts import listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "N glasses of wine stand in a row. Drink any of them whole, but never three in a row.\n"
    "**Input** N, then each glass's amount, in order.\n"
    "**Output** The most that can be drunk.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 10,000\n"
    "0 ≤ amount ≤ 1,000",
    "포도주 N잔이 한 줄로 놓여 있어요. 고른 잔은 다 마시고, 연속한 세 잔을 모두 마실 수는 없어요.\n"
    "**입력** N, 이어서 차례로 각 잔의 양\n"
    "**출력** 마실 수 있는 양의 최댓값\n"
    "**제한**\n"
    "1 ≤ N ≤ 10,000\n"
    "0 ≤ 양 ≤ 1,000",
)
SECONDS, MEGABYTES = 2, 128
INPUT = """
N=1..10000
N lines: 0..1000
"""
SAMPLES = (("6/6/10/13/9/8/1", "33"),)
# The last one is best with two glasses in a row left out.
EDGES = ("1/7", "1/0", "2/1/2", "3/9/9/1", "3/9/1/9", "3/1/9/9", "6/9/9/1/1/9/9")


def _drink(amounts: Sequence[int]) -> tuple[int, list[int]]:
    """The most wine, and its glasses. The first so many end with a run of 0, 1 or 2 that are drunk."""
    best, runs = [0], [0]
    for end in range(1, len(amounts) + 1):
        ways = [best[max(0, end - run - 1)] + sum(amounts[end - run : end]) for run in range(min(2, end) + 1)]
        best.append(max(ways))
        runs.append(ways.index(best[-1]))
    glasses: list[int] = []
    end = len(amounts)
    while end > 0:
        glasses += range(end, end - runs[end], -1)
        end -= runs[end] + 1
    return best[-1], glasses[::-1]


def solve(n: int, amounts: Sequence[int]) -> int:
    return _drink(amounts)[0]


def show(n: int, amounts: Sequence[int]) -> Message:
    total, glasses = _drink(amounts)
    if not glasses:
        return phrase("Every glass is empty.", "잔이 모두 비어 있어요.")
    if len(glasses) == 1:
        en = "Drink only glass {glasses}, which holds {total}."
        ko = "{glasses}번 잔만 마셔요. 마신 양은 {total:이에요/예요}."
    else:
        en = "Drink glasses {glasses}: {amounts} = {total:,}."
        ko = "{glasses}번 잔을 마셔요. 마신 양은 {amounts} = {total:이에요/예요}."
    drunk = listed((amounts[glass - 1] for glass in glasses), " + ")
    return phrase(en, ko, glasses=listed(glasses), amounts=drunk, total=total)
