"""Lines of pasted words, and what every problem's reader does with them. `finder` says where to start."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from core.text.decode import MAX_INPUT_BYTES, check_size
from core.text.language import Message, Refusal
from core.text.markup import quote
from core.text.tokens import RESULTS, Piece, Sort, tokenise

# Most inputs have at most 400 words; this leaves room for a posted spiral, or pages of prose.
MAX_WORDS = 70_000
TITLE = r"\[?(?:백준|boj|baekjoon)\]?\ ?\d{4,5}|\d{4,5}번"
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")


class Line(NamedTuple):
    number: int
    words: tuple[str, ...]

    @property
    def quoted(self) -> str:
        return quote(" ".join(self.words[:20]))


@dataclass(frozen=True)
class Paste:
    lines: tuple[Line, ...]
    answer: tuple[str, ...]  # what stood after a label such as "ans:"
    notes: tuple[Message, ...]


def as_lines(pieces: Sequence[Piece]) -> list[Line]:
    lines = []
    for _, group in groupby(pieces, lambda piece: piece.part):
        first, *others = group
        words = (
            first.words + tuple(word for piece in others for word in piece.words) if others else first.words
        )
        lines.append(Line(first.line, words))
    return lines


def read_paste(text: str) -> Paste:
    """Split a paste by its labels alone, for a program that has no `finder.Format` for it."""
    check_size(len(text), MAX_INPUT_BYTES)
    sections: dict[Sort, list[Piece]] = {sort: [] for sort in (Sort.INPUT, *RESULTS)}
    section, has_data = Sort.INPUT, False
    for piece in tokenise(text, MAX_WORDS):
        if piece.sort in (Sort.DATA, Sort.PROSE):
            sections[section].append(piece)
            has_data |= section is Sort.INPUT and piece.sort is Sort.DATA
        elif piece.sort not in RESULTS and has_data:
            raise Refusal("paste.two_inputs", line=piece.line)
        else:
            section = piece.sort if piece.sort in RESULTS else Sort.INPUT
    found, answer = as_lines(sections[Sort.INPUT]), as_lines(sections[Sort.ANSWER] or sections[Sort.OUTPUT])
    if not found:  # the answer stood first
        found, answer = answer[1:], answer[:1]
    if not found:
        raise Refusal("paste.empty")
    start = next((index for index, line in enumerate(found) if has_digits(line)), 0)
    answer = answer[:1] + [line for line in answer[1:] if has_digits(line)]
    return Paste(tuple(found[start:]), all_words(answer), (skipped(found[0]),) if start else ())


def has_digits(line: Line) -> bool:
    return any(character.isdigit() for word in line.words for character in word)


def all_words(lines: Sequence[Line]) -> tuple[str, ...]:
    return tuple(word for line in lines for word in line.words)


def skipped(line: Line) -> Message:
    return Message("paste.skipped", line=line.number, found=line.quoted)


def is_number(word: str) -> bool:
    return word.isascii() and bool(
        word.isdigit() or re.fullmatch(r"[+-]\d+", word) or _THOUSANDS.fullmatch(word)
    )


def whole_number(word: str) -> int | None:
    """The word's value, or None if it is no number or far too long to be a legal one."""
    return int(word.replace(",", "")) if len(word) < 40 and is_number(word) else None


def read_number(line: Line, index: int, what: str, low: int, high: int) -> int:
    """The line's index-th word, which must be a number from low to high; `what` is a message key."""
    value = whole_number(line.words[index])
    if value is None or not low <= value <= high:
        found = quote(line.words[index], 24)
        raise Refusal("paste.number", line=line.number, what=Message(what), found=found, low=low, high=high)
    return value


def read_alone(lines: Sequence[Line], index: int, what: str, low: int, high: int) -> int:
    """The number that is all of the index-th line."""
    if index >= len(lines):
        raise Refusal("paste.ends_early", line=lines[-1].number, what=Message(what))
    line = lines[index]
    if len(line.words) > 1:
        raise Refusal("paste.alone", line=line.number, what=Message(what), found=line.quoted)
    return read_number(line, 0, what, low, high)


def read_row(lines: Sequence[Line], index: int, what: str, count: int) -> list[int]:
    """The numbers of the index-th line, which must be that many and nothing else."""
    if index >= len(lines):
        raise Refusal("paste.ends_early", line=lines[-1].number, what=Message(what))
    line = lines[index]
    numbers = [
        int(word) if word.isascii() and word.isdigit() and len(word) < 9 else whole_number(word)
        for word in line.words
    ]
    if None in numbers:
        found = quote(line.words[numbers.index(None)], 24)
        raise Refusal("paste.no_number", line=line.number, what=Message(what), found=found)
    if len(numbers) != count:
        raise Refusal("paste.row", line=line.number, what=Message(what), count=count, found=len(numbers))
    return [number or 0 for number in numbers]


def cut_into(lines: Sequence[Line], widths: Iterable[int]) -> Sequence[Line]:
    """Restore lost line breaks: lines of these many words each, then the rest.

    Each keeps its line's number.
    """
    numbers = [line.number for line in lines for _ in line.words]
    words, cut, at = all_words(lines), [], 0
    for width in widths:
        if at >= len(words):
            break
        cut.append(Line(numbers[at], words[at : at + width]))
        at += width
    rest = groupby(range(at, len(words)), numbers.__getitem__)
    return cut + [Line(number, tuple(words[index] for index in indexes)) for number, indexes in rest]


def is_one_line_of(count: int, lines: Sequence[Line]) -> bool:
    """Whether this is one line of that many numbers, as an unlabelled answer is."""
    return len(lines) == 1 and len(lines[0].words) == count and all(map(is_number, lines[0].words))


def one_word_a_line(lines: Sequence[Line], count: int) -> list[Line]:
    """The same words, with each of the first `count` on a line of its own."""
    rest = list(lines)
    for index in range(count):
        if index < len(rest) and len(rest[index].words) > 1:
            number, words = rest[index]
            rest[index : index + 1] = [Line(number, words[:1]), Line(number, words[1:])]
    return rest


def after_input(paste: Paste, rest: Sequence[Line], is_answer: bool) -> Paste:
    """Account for the lines that follow a whole input: an unlabelled answer, a remark, or too much."""
    if not rest:
        return paste
    if is_answer and not paste.answer:
        return Paste(paste.lines, all_words(rest), paste.notes)
    extra = next((line for line in rest if has_digits(line)), None)
    if extra is None:
        return Paste(paste.lines, paste.answer, (*paste.notes, skipped(rest[0])))
    if is_number(extra.words[0]) and len(all_words(rest)) >= min(3, len(all_words(paste.lines)) // 2):
        raise Refusal("paste.two_inputs", line=extra.number)
    raise Refusal("paste.extra", line=extra.number, found=extra.quoted)


def compare_posted(
    posted: Sequence[str], ours: str, words: Mapping[str, str] | None = None
) -> tuple[Message, ...]:
    """A note on the answer that came with the input. `words` are the answers that aren't numbers."""
    if not posted:
        return ()
    text = " ".join(posted[:20])[:200].upper()
    found = (
        [words[word] for word in re.findall("|".join(words), text)]
        if words
        else re.findall(r"-?\d+", text.replace(",", ""))
    )
    if re.search(r"\d ?열.*\d ?행", text):
        found.reverse()
    found = list(dict.fromkeys(found)) if words else found
    # Prose such as "9, but I get 10" is no answer to call right or wrong.
    key = "unclear" if len(found) != len(ours.split()) else "agrees" if found == ours.split() else "disagrees"
    return (Message(f"paste.{key}", posted=quote(" ".join(posted[:20]))),)
