"""설탕 배달 · Sugar Delivery"""

from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Make exactly N kg of sugar from bags of 3 kg and 5 kg.\n"
    "**Input** N\n"
    "**Output** The fewest bags, or -1 if it can't be done.\n"
    "**Limits** 3 ≤ N ≤ 5,000",
    "3kg 봉지와 5kg 봉지로 설탕을 정확히 Nkg 배달해요.\n"
    "**입력** N\n"
    "**출력** 봉지 수의 최솟값. 만들 수 없으면 -1\n"
    "**제한** 3 ≤ N ≤ 5,000",
)
SECONDS, MEGABYTES = 1, 128
INPUT = "N=3..5000"
SAMPLES = (("18", "4"), ("4", "-1"), ("6", "2"), ("9", "3"), ("11", "3"))
EDGES = ("3", "5", "7", "12", "15")


def _bags(n: int) -> tuple[int, int] | None:
    """How many of 5 kg and of 3 kg. The more large bags, the fewer in all."""
    for large in range(n // 5, -1, -1):
        small, left = divmod(n - 5 * large, 3)
        if left == 0:
            return large, small
    return None


def solve(n: int) -> int:
    bags = _bags(n)
    return sum(bags) if bags else -1


def show(n: int) -> Message:
    bags = _bags(n)
    if bags is None:
        en = "Bags of 5 kg and 3 kg can't make exactly {n} kg."
        ko = "5kg 봉지와 3kg 봉지로는 정확히 {n}kg을 만들 수 없어요."
        return phrase(en, ko, n=n)
    en = "{large:bag|bags} of 5 kg and {small:bag|bags} of 3 kg make {n} kg."
    ko = "5kg 봉지 {large}개와 3kg 봉지 {small}개로 {n}kg을 만들어요."
    return phrase(en, ko, large=bags[0], small=bags[1], n=n)
