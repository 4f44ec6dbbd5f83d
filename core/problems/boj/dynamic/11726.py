"""2×n 타일링 · 2×n Tiling"""

from random import Random

from core.onefile.parts import Rows
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "In how many ways can 1×2 and 2×1 tiles fill a 2×N board?\n"
    "**Input** N\n"
    "**Output** That number, modulo 10,007.\n"
    "**Limits** 1 ≤ N ≤ 1,000",
    "2×N 직사각형을 1×2, 2×1 타일로 채우는 방법의 수를 구해요.\n"
    "**입력** N\n"
    "**출력** 방법의 수를 10,007로 나눈 나머지\n"
    "**제한** 1 ≤ N ≤ 1,000",
)
SECONDS, MEGABYTES = 1, 256
INPUT = "N=1..1000"
SAMPLES = (("2", "2"), ("9", "55"))
# The count first passes the modulus at 20, an int at 46, and a long long at 92.
EDGES = ("1", "3", "19", "20", "46", "92", "999", "1000")

MODULUS = 10_007


def _by_ending(n: int) -> tuple[int, int]:
    """How many tilings end in an upright tile, and in two flat ones: as many as fill n - 1, and n - 2."""
    upright, flat = 1, 0
    for _ in range(n - 1):
        upright, flat = upright + flat, upright
    return upright, flat


def solve(n: int) -> int:
    return sum(_by_ending(n)) % MODULUS


def show(n: int) -> Message:
    upright, flat = _by_ending(n)
    total = upright + flat
    if total < MODULUS:
        en = "Add the tilings that end in one upright tile and in two flat ones: {a} + {b} = {total}."
        ko = "세로 타일 하나로 끝나는 {a}가지와 가로 타일 둘로 끝나는 {b}가지를 더하면 {total}가지예요."
    else:
        en = (
            "Add the tilings that end in one upright tile and in two flat ones, "
            "keeping only remainders: ({a} + {b}) mod 10007 = {total}."
        )
        ko = (
            "세로 타일 하나로 끝나는 방법과 가로 타일 둘로 끝나는 방법의 수를 더해요. "
            "나머지로 계산하면 ({a} + {b}) mod 10007 = {total:이에요/예요}."
        )
    return phrase(en, ko, a=upright % MODULUS, b=flat % MODULUS, total=total % MODULUS)


def generate(rng: Random, size: int) -> Rows:
    return [rng.randint(1, 50 * size)]
