"""연산자 끼워넣기 · Inserting Operators"""

from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Broken, Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Put the given operators between N numbers, whose order stays, and work from left to right with no"
    " precedence. Division rounds towards 0. Every value stays within ±1,000,000,000.\n"
    "**Input** N, then the numbers, then how many there are of +, −, × and ÷.\n"
    "**Output** The greatest result, and on the next line the least.\n"
    "**Limits**\n"
    "2 ≤ N ≤ 11\n"
    "1 ≤ each number ≤ 100\n"
    "There are N − 1 operators in all.",
    "수 N개의 순서는 그대로 두고 사이에 연산자를 끼워 넣어요. 우선순위 없이 앞에서부터 계산하고, 나눗셈은 0"
    " 쪽으로 버려요. 중간 결과도 ±10억 이내예요.\n"
    "**입력** N, 둘째 줄에 수, 셋째 줄에 +, −, ×, ÷의 개수\n"
    "**출력** 첫 줄에 최댓값, 둘째 줄에 최솟값\n"
    "**제한**\n"
    "2 ≤ N ≤ 11\n"
    "1 ≤ 각 수 ≤ 100\n"
    "연산자는 모두 N − 1개예요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=2..11
N x 1..100
4 x 0..N-1 where sum = N-1
"""
SAMPLES = (
    ("2/5 6/0 0 1 0", "30/30"),
    ("3/3 4 5/1 0 1 0", "35/17"),
    ("6/1 2 3 4 5 6/2 1 1 1", "54/-24"),
)
EDGES = (
    "2/1 2/0 1 0 0",
    "2/1 2/0 0 0 1",
    "3/1 2 2/0 1 0 1",  # -1 ÷ 2 is 0
    "3/1 5 2/0 1 0 1",  # -4 ÷ 2 has no remainder to correct for
    "5/100 100 100 100 10/0 0 4 0",  # the bounds themselves
    "6/1 11 100 100 100 100/0 1 4 0",
)
KEPT = {"fa859e60": "30233032/-164602368", "812d9adf": "50887382/-39435305"}

SIGNS, BOUND = "+−×÷", 10**9


def _apply(value: int, sign: str, number: int) -> int:
    if sign == "÷":
        return value // number if value >= 0 else -(-value // number)  # toward zero
    return value * number if sign == "×" else value + number if sign == "+" else value - number


def _steps(numbers: Sequence[int], counts: Sequence[int]) -> Iterator[dict[tuple[int, str], str]]:
    """After each number: every value with the signs that are left, and the signs that lead to it."""
    ways = {(numbers[0], "".join(sign * count for sign, count in zip(SIGNS, counts, strict=True))): ""}
    for number in numbers[1:]:
        ways = {
            (_apply(value, sign, number), left.replace(sign, "", 1)): used + sign
            for (value, left), used in ways.items()
            for sign in SIGNS
            if sign in left
        }
        yield ways


def guarantee(n: int, numbers: Sequence[int], counts: Sequence[int]) -> Broken | None:
    for ways in _steps(numbers, counts):
        value, left = max(ways, key=lambda way: abs(way[0]))
        if abs(value) > BOUND:
            en = "values must stay within ±1,000,000,000, but from left to right {sum} = {value:,}."
            ko = "중간 결과도 ±10억 이내여야 하는데, 앞에서부터 계산하면 {sum} = {value:이에요/예요}."
            return Broken(2, phrase(en, ko, sum=_expression(numbers, ways[value, left]), value=value))
    return None


def _extremes(numbers: Sequence[int], counts: Sequence[int]) -> list[tuple[int, str]]:
    """The greatest result and the least, with their signs."""
    *_, ways = _steps(numbers, counts)
    return [(way[0], ways[way]) for way in (max(ways), min(ways))]


def solve(n: int, numbers: Sequence[int], counts: Sequence[int]) -> Rows:
    return [value for value, _ in _extremes(numbers, counts)]


def _expression(numbers: Sequence[int], signs: str) -> str:
    return str(numbers[0]) + "".join(f" {sign} {numbers[at]}" for at, sign in enumerate(signs, 1))


def _worked(numbers: Sequence[int], signs: str) -> str:
    """With the values on the way, where a wrong division shows."""
    values = [numbers[0]]
    for sign, number in zip(signs, numbers[1:], strict=True):
        values.append(_apply(values[-1], sign, number))
    steps = f" ({listed(values, ' → ')})" if len(signs) > 1 else ""
    return f"{_expression(numbers, signs)} = {values[-1]}{steps}"


def show(n: int, numbers: Sequence[int], counts: Sequence[int]) -> Message:
    most, least = (_worked(numbers, signs) for _, signs in _extremes(numbers, counts))
    return phrase(
        "Working from left to right, the greatest is {most}.\nThe least is {least}.",
        "앞에서부터 차례로 계산해요.\n최댓값: {most}\n최솟값: {least}",
        most=most,
        least=least,
    )


def generate(rng: Random, size: int) -> Rows:
    """Small numbers, and often a minus and a division, so that negatives get divided."""
    n = rng.randint(3, min(9, 3 + size // 2))
    signs = rng.choices(SIGNS, (2, 3, 2, 3), k=n - 1)
    return [n, rng.choices(range(1, rng.choice((4, 10, 30, 101))), k=n), map(signs.count, SIGNS)]


def largest(rng: Random) -> Iterator[Rows]:
    yield [11, rng.choices(range(2, 101), k=11), (3, 2, 3, 2)]  # the most orders that there can be
    yield [11, rng.choices(range(6, 10), k=11), (0, 1, 8, 1)]
