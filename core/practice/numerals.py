"""Numbers that are written as words, and patterns that find words."""

import re
from collections.abc import Iterable

__all__: list[str] = []

_NATIVE = "한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두"
_ENGLISH = "one two three four five six seven eight nine ten eleven twelve"
_ONES, _TENS = ("", *"일이삼사오육칠팔구"), ("", "십", "이십", "삼십", "사십", "오십")

NATIVE = {word: number for number, word in enumerate(_NATIVE.split(), 1)}
ENGLISH = {word: number for number, word in enumerate(_ENGLISH.split(), 1)}
SINO = {_TENS[number // 10] + _ONES[number % 10]: number for number in range(1, 60)}
_VALUES = NATIVE | ENGLISH | SINO | {"a": 1, "an": 1, "half a": 0.5, "half an": 0.5}


def value(numeral: str) -> float:
    return _VALUES.get(numeral) or float(numeral)


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of them. A space is optional, and an English word must end there."""
    patterns = (
        re.escape(word).replace(r"\ ", " ?") + ("(?![a-z])" if word[-1].isascii() else "")
        for word in sorted(words, key=len, reverse=True)
    )
    return f"(?:{'|'.join(patterns)})"
