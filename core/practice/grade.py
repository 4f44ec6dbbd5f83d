"""Reads a typed answer forgivingly, and grades it."""

import re
from dataclasses import dataclass

from core.practice.question import KINDS, Question
from core.teaching.question_kind import CELL, INPUT, NUMBER, NUMBERS, WORD, spaced
from core.text.decode import tidy
from core.text.language import Message, Refusal
from core.text.markup import quote, shorten

LONGEST_INPUT = 200  # characters that are kept of a counterexample

_LEAD = re.compile(
    r"^(?:정답|답|answer|ans)\s*[:=은]?|(?:끝나요|끝난다|끝납니다|입니다|이에요|예요|이요|요)?[.!~]*$"
)
# Only these may stand around the numbers, so that a slip such as "1o" isn't read as 1.
_FILLER = re.compile(
    r"[\s,;/·&()\[\]{}=:]|번째|고리|주기|길이|그리고|이랑|에서?|[초개칸번과와랑]"
    r"|(?<![a-z])(?:seconds?|secs?|s|t|stones?|cells?|ring|period|length|and|take|st|nd|rd|th)(?![a-z])"
)
_AXES = (r"(\d+)\s*행|\b(?:row|r)\s*[=:]?\s*(\d+)", r"(\d+)\s*열|(?<![a-z])(?:column|col|c)\s*[=:]?\s*(\d+)")
_WINS = re.compile(r"wins?|will|승|승리(?:해|한다|합니다)?|이[겨김]|이긴다|이깁니다|가")
_NOTHING = ("none", "no", "nothing", "x", "-", "0", "없음", "없다", "없어", "없습니다")


@dataclass(frozen=True)
class Attempt:
    given: str | None  # canonical; None for "I don't know"
    correct: bool
    remark: Message | None = None


def grade(question: Question, typed: str) -> Attempt:
    """Raises Refusal if the text can't be read, which costs no attempt."""
    if question.form == INPUT:
        kind = KINDS.get((question.topic, question.kind))
        if kind is None or kind.try_input is None:
            raise Refusal("quiz.cannot_grade")
        correct, remark = kind.try_input(question.facts, typed)
        return Attempt(_as_typed(typed), correct, remark)
    given = _read(question, _LEAD.sub("", tidy(typed[:200]).lower().strip(" \n`*'\"")).strip())
    if given is None:
        raise Refusal("quiz.unreadable", found=quote(typed), how=Message(f"quiz.how.{question.form}"))
    return Attempt(given, given == question.answer)


def _as_typed(text: str) -> str:
    """An input on one line, so that the same one counts together however it was spaced."""
    rows = (" ".join(row.split()) for row in re.split(r"[\n/]", tidy(text).replace("`", "")))
    return shorten(" / ".join(filter(None, rows)), LONGEST_INPUT)


def _read(question: Question, text: str) -> str | None:
    if question.form == WORD:
        words = [re.sub(r"(?<=.)가$", "", word) for word in re.findall(r"\w+", text)]
        meant = {question.aliases.get(word) for word in words if not _WINS.fullmatch(word)}
        return meant.pop() if len(meant) == 1 else None
    if question.form == NUMBERS and text.removesuffix("개").strip() in _NOTHING:
        return ""
    if question.form == NUMBERS:
        text = re.sub(r"또는|이?나|\bor\b", " ", text)
    if question.form == NUMBER:
        text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text)
    if question.form == CELL:
        text = _row_first(text)
    words = _FILLER.sub(" ", text).split()
    if not words or not all(re.fullmatch("[0-9]{1,18}", word) for word in words):
        return None
    numbers = [int(word) for word in words]
    if question.form == NUMBERS:
        return spaced(sorted(set(numbers)))
    return spaced(numbers) if len(numbers) == (2 if question.form == CELL else 1) else None


def _row_first(text: str) -> str:
    """Answers such as `3열 4행` and `column 3, row 4` say which is which."""
    text = re.sub(r"^(행|열)\D*(\d+)\W*(행|열)\D*(\d+)$", r"\2\1 \4\3", text)
    row, column = (re.search(axis, text) for axis in _AXES)
    if row and column and len(re.findall(r"\d+", text)) == 2:
        return f"{row[1] or row[2]} {column[1] or column[2]}"
    return text
