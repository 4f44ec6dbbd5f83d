"""What differs between some lines and those that replace them. A code block can't mark it and still paste."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, groupby, product, takewhile

from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

LONGEST = 60  # characters of a quoted piece
ALIKE = 0.6  # the share of their tokens that two lines have in common
REACH = 16  # tokens on either side of those that differ
_WHOLE = re.compile(r"""(?=.*[^\W\d])[\w!"'].*(?<=[\w)\]"'])""")
_JOINED = re.compile(r";|^(?:and|or)\b|\b(?:and|or)$")
_TOKEN = re.compile(r'\s*(?:"[^"]{0,40}"|\w+|[<>=!+\-*/%&|^]+|\S)')  # with the space before it


def marks(old: Sequence[str], new: Sequence[str], first: int) -> Iterator[Message]:
    """`first` is the number of the first old line."""
    matcher = SequenceMatcher(None, [*map(str.strip, old)], [*map(str.strip, new)], autojunk=False)
    for _, start, stop, new_start, new_stop in matcher.get_opcodes():
        yield from _block(old[start:stop], new[new_start:new_stop], first + start)


def _block(old: Sequence[str], new: Sequence[str], first: int) -> Iterator[Message]:
    """Where their numbers differ, the two lines that are most alike are taken for one that was edited."""
    if len(old) == len(new):
        yield from _indents(old, new, first)
        yield from (_swap(a, b) for a, b in zip(old, new, strict=True) if a.strip() != b.strip())
        return
    pairs = product(enumerate(old), enumerate(new))
    likeness, at, to = max(((_likeness(a, b), at, to) for (at, a), (to, b) in pairs), default=(0, 0, 0))
    if likeness >= ALIKE:
        yield from _block(old[:at], new[:to], first)
        yield from _block([old[at]], [new[to]], first + at)
        yield from _block(old[at + 1 :], new[to + 1 :], first + at + 1)
    else:
        yield from (Message("change.mark.gone", code=_quoted(each)) for each in old if each.strip())
        yield from (Message("change.mark.new", code=_quoted(each)) for each in new if each.strip())


def _likeness(old: str, new: str) -> float:
    return SequenceMatcher(None, _TOKEN.findall(old.strip()), _TOKEN.findall(new.strip())).ratio()


def _quoted(code: str) -> str:
    return quote(code.strip(), LONGEST)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())


def _indents(old: Sequence[str], new: Sequence[str], first: int) -> Iterator[Message]:
    def way(row: tuple[int, int]) -> str:
        return "deeper" if row[1] > 0 else "shallower" if row[1] < 0 else ""

    shifts = [
        (number, _depth(after) - _depth(before))
        for number, (before, after) in enumerate(zip(old, new, strict=True), first)
        if before.strip() and after.strip()
    ]
    for key, rows in groupby(shifts, way):
        numbers = [number for number, _ in rows]
        if key:
            yield Message(f"change.mark.{key}", lines=line_range(numbers[0], numbers[-1]))


def line_range(first: int, last: int) -> Message:
    if first == last:
        return Message("change.line", line=first)
    return Message("change.lines", first=first, last=last)


def _shared(old: Sequence[str], new: Sequence[str]) -> int:
    """How many tokens both start with."""
    return sum(takewhile(bool, map(str.__eq__, old, new)))


def _swap(old: str, new: str) -> Message:
    """The tokens that differ, with as many around them as it takes to tell where they are."""
    before, after = _TOKEN.findall(old.strip()), _TOKEN.findall(new.strip())
    head = _shared(before, after)
    tail = _shared(before[head:][::-1], after[head:][::-1])
    room = product(range(min(head, REACH) + 1), range(min(tail, REACH) + 1))
    pieces = [
        ["".join(each[head - left : len(each) - tail + right]).strip() for each in (before, after)]
        for left, right in sorted(room, key=sum)
    ]
    placed = [each for each in pieces if all(each) and old.count(each[0]) == 1] or pieces[-1:]
    whole = (each for each in placed if not old.partition(each[0])[2].startswith(("[", "(", ".")))
    clear = (each for each in whole if all(map(_reads_as_code, each)))
    was, now = next(clear, placed[0])
    return Message("change.mark.swap", old=_quoted(was), new=_quoted(now))


def _reads_as_code(piece: str) -> bool:
    """It has a name, no operator at either end, and no bracket without its partner."""
    depths = [0, *accumulate((each in "([{") - (each in ")]}") for each in piece)]
    is_whole = len(piece) <= LONGEST and _WHOLE.fullmatch(piece) and not _JOINED.search(piece)
    return bool(is_whole) and min(depths) == depths[-1] == 0
