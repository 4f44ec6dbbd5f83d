"""Finds the input, and any answer posted with it, in text as people paste it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from core.text.decode import MAX_INPUT_BYTES, check_size, tidy
from core.text.language import Message, Refusal
from core.text.markup import quote

# The longest legal input has about 400 words; this leaves room for a posted spiral.
MAX_WORDS = 70_000

_LABEL = re.compile(
    r"""(?<![^\W\d])[\[(<]?
    (?P<sample>(?:예제|예시|sample|example|test)\ ?(?:\d\ ?(?=[^\W\d]))?)?
    (?: (?P<mine>오답|(?:내|제|실제)\ ?(?:출력|답|결과)|(?:my|your|actual|wrong)\ (?:output|answer)
                 |wrong|actual|got)
      | (?P<answer>정답|답|기댓값|(?:기대|예상)\ ?(?:출력|값|결과)
                   |(?:expected|correct)(?:\ (?:output|answer))?
                   |answer|ans)
      | (?P<output>출력|결과|output|result|out)
      | (?P<input>입력|반례|예제|예시|테스트\ ?케이스|input|in(?=\ ?:)|sample|example|counterexample
                  |(?:test\ ?)?case))
    (?:값|[은는])?(?![^\W\d])
    (?:\ ?\#?\d{1,2}(?=\ ?(?:복사|copy|[:\])>]))|(?(sample)\ ?\#?[1-3](?=\ |$)|(?!)))?
    [\])>]?\ ?(?:복사|copy)?\ ?[:=]?
    | (?P<arrow>-{1,2}>|=>|→)""",
    re.VERBOSE | re.IGNORECASE,
)
TITLE = r"\[?(?:백준|boj|baekjoon)\]?\ ?\d{4,5}|\d{4,5}번"
_NOISE = re.compile(
    r"```(?:[a-z][a-z+#]*(?:3(?=$))?(?=\ |$))?|~~~\w*|`|\*\*|\|\|"  # chat markup
    r"|^(?:>+|[*•]|-(?=\ ))"  # quotes and bullets
    r"|(?:출처|source)\ ?:.*|https?://\S+"
    r"|^(?:복사|copy)$|^[-=_*~─—]{3,}$"
    r"|\b[NKL]\ ?[=:](?=\ ?\d)"
    rf"|^(?:{TITLE})\D*\d?\D*$",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"(?:^|\ )(?://|\#(?!\d)).*")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
_WORD = re.compile(rf"{_THOUSANDS.pattern}(?![\d,.])|\d+(?=[a-zA-Z]\b)|[^\s,;()\[\]'\"“”‘’]+", re.ASCII)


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


def read_paste(text: str) -> Paste:
    """Split a paste into the lines of its input and a labelled answer."""
    check_size(len(text), MAX_INPUT_BYTES)
    sections: dict[str, list[Line]] = {"input": [], "answer": [], "output": [], "mine": []}
    section, words = "input", 0
    for label, line in _pieces(text):
        if label == "input" and any(map(has_digits, sections["input"])):
            raise Refusal("paste.two_inputs", line=line.number)
        section = label or section
        if line.words:
            sections[section].append(line)
        if (words := words + len(line.words)) > MAX_WORDS:
            raise Refusal("paste.too_many_words", line=line.number)
    found = sections["input"]
    for above in (sections["answer"], sections["output"]):
        if not found and len(above) > 1:  # the answer stood first
            found, above[1:] = above[1:], []
    if not found:
        raise Refusal("paste.empty")
    start = next((index for index, line in enumerate(found) if has_digits(line)), 0)
    notes = (skipped(found[0]),) if start else ()
    answer = sections["answer"] or sections["output"]
    # A remark may follow a posted answer.
    answer = answer[:1] + [line for line in answer[1:] if has_digits(line)]
    return Paste(tuple(found[start:]), all_words(answer), notes)


def _pieces(text: str) -> Iterator[tuple[str, Line]]:
    """Each run of words, with the kind of label that came just before it."""
    rows = [" ".join(row.split()) for row in tidy(text).replace("\\r", "").replace("\\n", "\n").split("\n")]
    filled = [number for number, row in enumerate(rows, 1) if row]
    for number, following in zip_longest(filled, filled[1:]):
        row = rows[number - 1]
        if re.fullmatch(r"[0-9 ]+[DL]?", row):
            yield "", Line(number, tuple(_WORD.findall(row)))
            continue
        heading = row.lstrip("# ")
        row = _COMMENT.sub("", _NOISE.sub(" ", heading if _LABEL.match(heading) else row)).strip()
        # A slash stands for a line break. In a one-line paste the parts are counted as lines.
        for offset, part in enumerate(row.split("/")):
            at = number + offset * (len(filled) == 1)
            yield from _labelled(
                part.strip(), at, more_follows=bool(following and not _LABEL.match(rows[following - 1]))
            )


def _labelled(row: str, number: int, more_follows: bool) -> Iterator[tuple[str, Line]]:
    label, start = "", 0
    for match in _LABEL.finditer(row):
        yield label, Line(number, tuple(_WORD.findall(row[start : match.start()])))
        label = next((kind for kind in ("mine", "output", "input") if match[kind]), "answer")
        start = match.end()
        # In "입력 1" on a line of its own, the 1 numbers the heading.
        bare = match.start() == 0 and label in ("input", "output") and not re.search("[:=]", match[0])
        if bare and more_follows and re.fullmatch(r"#?\d", row[start:].strip()):
            start = len(row)
    yield label, Line(number, tuple(_WORD.findall(row[start:])))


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
    text = " ".join(posted[:20]).upper()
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
