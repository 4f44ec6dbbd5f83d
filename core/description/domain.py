"""The values that one word may take, once the names in its bounds are known."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property

from core.description.arithmetic import DIGITS, evaluate
from core.description.syntax import Scope, Value, Values
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

_DECIMAL = re.compile(r"[-+]?[0-9]{1,20}(?:\.[0-9]{1,20})?")
_SHORT_NUMBERS = re.compile(r"(?:-?[0-9]{1,20}+(?: |\Z))++")
_WHOLE = re.compile(rf"[-+]?[0-9]{{1,{DIGITS + 1}}}")


class Domain:
    """They are numbered from 0: the numbers upwards, and then the words."""

    def __init__(self, values: Values, scope: Scope) -> None:
        self.values, self.words = values, values.words
        self.step = 1 if values.parity is None else 2
        self.ranges: list[range] = []
        self._starts: list[int] = []
        self.numbers = 0
        for low, high in sorted(
            [(evaluate(low, scope), evaluate(high, scope)) for low, high in values.ranges]
        ):
            low = max(low, self.ranges[-1].stop) if self.ranges else low
            low += 0 if values.parity in (None, low % 2) else 1
            if low <= high:
                self.ranges.append(range(low, high + 1, self.step))
                self._starts.append(self.numbers)
                self.numbers += (high - low) // self.step + 1
        self.size = self.numbers + len(self.words)
        # Most are one run of whole numbers, for which there are quicker ways.
        self.plain = self.ranges[0] if len(self.ranges) == 1 and values.is_whole else None

    def at(self, index: int) -> Value:
        if index >= self.numbers:
            return self.words[index - self.numbers]
        piece = bisect_right(self._starts, index) - 1
        number = self.ranges[piece][index - self._starts[piece]]
        return Decimal(number).scaleb(-self.values.decimals) if self.values.decimals else number

    def all_at(self, indexes: list[int]) -> list[Value]:
        if self.plain is not None:
            first, step = self.plain.start, self.step
            return [first + step * each for each in indexes]
        return list(map(self.at if self.numbers else self.words.__getitem__, indexes))

    def index(self, value: Value) -> int:
        """Of that value, or else of the nearest below it, or else 0."""
        if isinstance(value, str):
            return self.numbers + self._places.get(value, 0)
        number = int(value * 10**self.values.decimals)
        below = [
            (start, each)
            for start, each in zip(self._starts, self.ranges, strict=True)
            if each.start <= number
        ]
        if not below:
            return 0
        start, piece = below[-1]
        return start + (min(number, piece[-1]) - piece.start) // self.step

    def __contains__(self, value: Value) -> bool:
        if isinstance(value, str):
            return value in self._places
        return self.numbers > 0 and bool(self.at(self.index(value)) == value)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.words)}

    @cached_property
    def simplest(self) -> int:
        """The index of the number nearest to 0, or else of the first word in order."""
        if not self.numbers:
            return self.words.index(min(self.words, key=lambda word: (len(word), word)))
        below = self.index(0)
        return min(below, min(below + 1, self.numbers - 1), key=lambda index: (abs(self.at(index)), -index))

    def read(self, word: str) -> Value:
        """None if it is none of these."""
        if self.plain is not None and word.isascii() and word.isdecimal() and len(word) < 20:
            return number if (number := int(word)) in self.plain else None
        if word in self._places:
            return word
        if not (_DECIMAL if self.values.decimals else _WHOLE).fullmatch(word):
            return None
        value = Decimal(word) if self.values.decimals else int(word)
        return value if value in self else None

    def read_all(self, words: Sequence[str]) -> list[Value] | None:
        """None if any is none of these."""
        if self.plain is not None and self.step == 1 and _SHORT_NUMBERS.fullmatch(" ".join(words)):
            numbers = list(map(int, words))
            return numbers if min(numbers) in self.plain and max(numbers) in self.plain else None
        values = list(map(self.read, words))
        return None if None in values else values

    def told(self) -> Message:
        """As it follows "must be"."""
        if self.size == 0:
            return Message("described.nothing", values=quote(self.values.place.word))
        if len(self.ranges) != 1 or self.words or self.size == 1:
            return Message("described.one_of", values=quote(self.values.place.word))
        sort = "decimal" if self.values.decimals else {None: "whole", 0: "even", 1: "odd"}[self.values.parity]
        low, high = (quote(str(self.at(each)), 24) for each in (0, self.size - 1))
        return Message(f"described.{sort}", low=low, high=high)
