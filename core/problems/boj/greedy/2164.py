"""카드2 · The Last Card"""

from collections.abc import Iterator
from random import Random

from core.onefile.parts import Rows
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Cards 1 to N are stacked with 1 on top. Until one is left, throw the top card away, and move the next"
    " to the bottom.\n"
    "**Input** N\n"
    "**Output** The last card.\n"
    "**Limits** 1 ≤ N ≤ 500,000",
    "1번 카드가 맨 위에 오게 N장이 차례로 쌓여 있어요. 한 장이 남을 때까지, 맨 위 카드를 버리고 그다음"
    " 카드를 맨 아래로 옮겨요.\n"
    "**입력** N\n"
    "**출력** 마지막에 남는 카드\n"
    "**제한** 1 ≤ N ≤ 500,000",
)
SECONDS, MEGABYTES = 2, 128
SECONDS_FOR = {"python": 2, "java": 2}
INPUT = """
N=1..500000
"""
SAMPLES = (("6", "4"),)
EDGES = ("1", "2", "3", "4", "5", "8", "1023", "1024", "1025")
KEPT = {"82439d73": "2", "9b58ac32": "262144", "29bf287c": "475712"}


def _extra(n: int) -> int:
    """The cards beyond a power of two. From such a pile, every pass keeps the bottom card."""
    return n - (1 << (n.bit_length() - 1))


def solve(n: int) -> int:
    return 2 * _extra(n) or n


def show(n: int) -> Message:
    if n == 1:
        en, ko = "Card 1 is the only card from the start.", "처음부터 1번 카드 한 장뿐이에요."
    elif _extra(n):
        en = (
            "After {extra:turn|turns} of discarding one card and moving one, "
            "{left:,} are left, with card {last} at the bottom. "
            "That count is a power of two, so every pass halves the pile and keeps its bottom card."
        )
        ko = (
            "한 장을 버리고 한 장을 옮기기를 {extra:,}번 하면 "
            "{left:,}장이 남고, 맨 아래는 {last}번 카드예요. "
            "장수가 2의 거듭제곱이라서 한 바퀴마다 절반으로 줄고, 맨 아래 카드는 끝까지 남아요."
        )
    else:
        en = "As {left:,} is a power of two, every pass halves the pile and keeps its bottom card, {last}."
        ko = "{left:은/는} 2의 거듭제곱이라서 한 바퀴마다 절반으로 줄고, 맨 아래의 {last}번 카드가 남아요."
    return phrase(en, ko, extra=_extra(n), left=n - _extra(n), last=solve(n))


def generate(rng: Random, size: int) -> Rows:
    """Hundreds of different piles, each quick to play through."""
    return [rng.randint(1, 20 * size * size)]


def largest(rng: Random) -> Iterator[Rows]:
    for n in (500000, 2**18, 2**18 + 1):
        yield [n]
