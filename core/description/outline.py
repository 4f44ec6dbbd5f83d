"""The outline of a description, from a sample. Ranges are left blank: a sample can't tell them."""

import re
import string
from collections.abc import Iterator, Sequence
from itertools import groupby

from core.text.language import Speaker

__all__: list[str] = []

BLANK = "?..?"
MOST_LINES, MOST_WORDS = 12, 4  # of an outline, and that are spelled out on a line
_NAMES = "NMKQPRSUVW"

Rows = Sequence[Sequence[str]]


def outline(sample: str, say: Speaker) -> str:
    rows = [words for row in sample[:20_000].split("\n") if (words := row.split())]
    if (cases := _cases(rows)) and len(cases) > 1:
        inner = _Outline(say).lines(max(cases, key=len))
        return "\n".join([f"T={BLANK}", say("outline.times", count="T"), *(f"  {each}" for each in inner)])
    return "\n".join(_Outline(say).lines(rows))


def _number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"-?(?:0|[1-9][0-9]{0,18})", word) else None


def _is_closing(row: Sequence[str]) -> bool:
    return set(row) in ({"0"}, {"-1"})


def _cases(rows: Rows) -> list[Rows]:
    """If the first line counts test cases, each of which is a heading and the lines that it counts."""
    count = _number(rows[0][0]) if rows and len(rows[0]) == 1 else None
    if not count or not 2 * count <= len(rows) - 1:
        return []
    for way in range(-4, 4):
        cases, rest = [], rows[1:]
        while (
            rest
            and len(rest[0]) == len(rows[1])
            and (size := _size_of_case(rest[0], way))
            and 0 < size < len(rest)
        ):
            cases.append(rest[: size + 1])
            rest = rest[size + 1 :]
        if not rest and len(cases) == count and any(len(row) != len(rows[1]) for row in rows[1:]):
            return cases
    return []


def _size_of_case(heading: Sequence[str], way: int) -> int | None:
    """A fixed number of lines, or as many as one of the heading's words says."""
    return -way if way < 0 else _number(heading[way % len(heading)])


class _Outline:
    def __init__(self, say: Speaker) -> None:
        self.say, self._names = say, iter(_NAMES)
        self.known: list[tuple[str, int]] = []

    def lines(self, rows: Rows) -> list[str]:
        found: list[str] = []
        while rows and len(found) < MOST_LINES:
            count, size = self._run(rows)
            form = self._form(rows[:size], is_heading=size == 1 and len(rows) > 1, used=count)
            found.append(self.say("outline.lines", count=count, form=form) if count else form)
            rows = rows[size:]
            if count == BLANK:
                return [*found, " ".join(rows[0])]
        return found

    def _run(self, rows: Rows) -> tuple[str, int]:
        """How many of these lines belong together, and the name that seems to count them."""
        alike = len(list(next(groupby(rows, len))[1]))
        counts = [*self.known, *((f"{name}-1", value - 1) for name, value in self.known)]
        is_heading = any(_number(word) in (len(rows) - 1, len(rows)) for word in rows[0])
        rest_is_counted = is_heading or any(value == len(rows) - 1 for _, value in counts)
        if alike == 1 and len({len(row) for row in rows[1:]}) == 1 and rest_is_counted and len(rows) > 2:
            return "", 1
        for size in dict.fromkeys([len(rows), alike, *range(alike, 1, -1)]):
            if size > 1 and (name := next((name for name, value in counts if value == size), "")):
                return name, size
        if alike < max(3, len(rows)):
            return "", 1
        if _is_closing(rows[-1]):
            return BLANK, alike - 1
        return ("", 1) if is_heading else (str(alike), alike)

    def _form(self, rows: Rows, is_heading: bool, used: str) -> str:
        widths = {len(row) for row in rows}
        if len(widths) > 1:
            return self._ragged(rows, used)
        width = widths.pop()
        name = (
            self._named(width, used)
            if width > (3 if used else 1) or (used and width > 1 and self._is_grid(width, used))
            else ""
        )
        if name or width > MOST_WORDS:
            return self.say(
                "outline.list",
                count=name or width,
                item=self._item([word for row in rows for word in row], used),
            )
        return " ".join(self._fields(rows, is_heading, used))

    def _is_grid(self, width: int, used: str) -> bool:
        return width > 2 and any(value == width for _, value in self.known)

    def _named(self, size: int, used: str) -> str:
        names = [name for name, value in reversed(self.known) if value == size]
        return next(iter([each for each in names if each != used] or names), "")

    def _ragged(self, rows: Rows, used: str) -> str:
        if all(_number(row[0]) == len(row) - 1 for row in rows):
            name = next(self._names, "Z")
            return f"{name}={BLANK} " + self.say("outline.list", count=name, item=BLANK)
        if all(len(row) == at for at, row in enumerate(rows, 1)):
            return self.say("outline.list", count="i", item=BLANK)
        by_width = [list(group) for _, group in groupby(sorted(rows, key=len), len)]
        if len(by_width) > 3:
            return self.say("outline.list", count=BLANK, item=BLANK)
        forms = (" ".join(self._fields(each, False, used, choices=True)) for each in by_width)
        return f" {self.say('outline.or')} ".join(forms)

    def _fields(self, rows: Rows, is_heading: bool, used: str, choices: bool = False) -> Iterator[str]:
        for at, words in enumerate(zip(*rows, strict=True)):
            value = _number(words[0])
            if value is not None and (is_heading or not used) and (name := next(self._names, "")):
                self.known.append((name, value))
                yield f"{name}={BLANK}"
            else:
                yield self._item(words, used, is_choice=len(rows[0]) > 1 or (choices and at == 0))

    def _item(self, words: Sequence[str], used: str, is_choice: bool = False) -> str:
        lengths = {len(word) for word in words}
        name = self._named(min(lengths), used) if len(lengths) == 1 and lengths != {1} else ""
        if all(re.fullmatch(r"-?[0-9]+(?:\.[0-9]+)?", word) for word in words):
            is_digits = all(map(str.isdigit, words)) and (min(lengths) > 3 or None in map(_number, words))
            if not (name and used and is_digits):
                return BLANK
        is_command = is_choice and (len(set(words)) < len(words) or len(words) < 3)
        if (is_command or lengths == {1}) and len(set(words)) <= 8:
            return "|".join(dict.fromkeys(words))
        signs = {sign for word in words for sign in word}
        groups = {"a-z": string.ascii_lowercase, "A-Z": string.ascii_uppercase, "0-9": string.digits}
        enough = 5 if name else 3  # to stand for their whole group: a grid often has a few letters as marks
        whole = {span: group for span, group in groups.items() if len(signs & {*group}) >= enough}
        alphabet = "".join(
            [*whole, *sorted(signs - {*"".join(whole.values())}, key=lambda sign: (sign == "-", sign))]
        )
        return self.say("outline.word", count=name or BLANK, alphabet=alphabet)
