"""Finds a problem's input in pasted text: the one run of data that is valid, with nothing left unexplained.

Prose around it is skipped. Lines of bare data are never skipped, so that a broken input can't pass for
a shorter one that happens to lie inside it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, takewhile
from typing import Generic, NamedTuple, TypeVar

from core.text.decode import MAX_INPUT_BYTES, check_size
from core.text.language import Message, Refusal
from core.text.markup import quote
from core.text.paste import MAX_WORDS, Line, all_words, as_lines
from core.text.tokens import RESULTS, Piece, Sort, tokenise

__all__ = ["Format", "Found", "Misread", "find_input"]

Case = TypeVar("Case")

MOST_RUNS = 60  # that are tried, the likeliest first
UNMISTAKABLE = 4  # words; a valid input this long is no accident of a sentence
RETRY_BELOW = 50_000  # characters; a longer text is read in one way only


@dataclass(frozen=True)
class Format(Generic[Case]):
    """How one problem's input is written."""

    read: Callable[[Sequence[Line]], tuple[Case, Sequence[Line]]]  # the case and what follows, or a Refusal
    shape: Callable[[Sequence[Line]], Sequence[Line]]  # restores lost line breaks
    is_answer: Callable[[Case, Sequence[Line]], bool]  # whether these lines have an answer's form
    answer_words: int = 1
    titles: tuple[int, ...] = ()  # problem numbers that may stand above an input
    spelled: tuple[str, ...] = ()  # the answers that are words, in capitals
    limit: int = MAX_INPUT_BYTES
    most_words: int = MAX_WORDS
    data: re.Pattern[str] | None = None  # rows that are data, though they aren't numbers


@dataclass(frozen=True)
class Found(Generic[Case]):
    case: Case
    answer: tuple[str, ...]  # that was posted with it
    notes: tuple[Message, ...]


class Misread(Refusal):
    """A refused input. Its line numbers are those of `restored`, if the text had lost its line breaks."""

    def __init__(self, why: Message, restored: str) -> None:
        super().__init__(why.key, **why.values)
        self.restored = restored


class _Run(NamedTuple):
    """The pieces from `start` up to `stop` are all data."""

    start: int
    stop: int
    label: Sort | None  # what stands just before it
    words: int
    bare: bool


@dataclass(frozen=True)
class _Candidate(Generic[Case]):
    run: _Run
    case: Case
    before: Sequence[Line]  # of its run
    rest: Sequence[Line]
    answer: Sequence[Line]
    line: int
    rank: int


def find_input(text: str, form: Format[Case]) -> Found[Case]:
    check_size(len(text), form.limit)
    refusals = []
    for thousands, uncomment in _readings(text):
        search = _Search(tokenise(text, form.most_words, thousands, uncomment, form.data), form)
        try:
            return search.find()
        except Refusal as refusal:
            refusals.append((not search.runs, refusal))
            if any(run.bare for run in search.runs) and "," not in text:
                break
    raise min(refusals, key=lambda each: each[0])[1]


def _readings(text: str) -> Iterator[tuple[bool, bool]]:
    """Whether a comma groups thousands, and whether the whole input was commented out."""
    pairs = bool(re.search(r"[(\[]\d{1,9}, ?\d{1,9}[)\]]", text))
    yield not pairs, False
    if len(text) < RETRY_BELOW and re.search(r"\d,\d{3}", text):
        yield pairs, False
    is_commented = len(text) < RETRY_BELOW and re.search(r"(?m)^[ \t]{0,40}(?:#|//) ?-?\d", text)
    if is_commented and not re.search(r"(?m)^[ \t]{0,40}\d[\d \t\r]*$", text):
        yield not pairs, True


def _dropped(lines: Sequence[Line], words: int) -> tuple[list[Line], list[Line]]:
    """The first line, cut after that many words, and everything else."""
    number, first = lines[0]
    rest = [Line(number, first[words:])] if first[words:] else []
    return [Line(number, first[:words])], [*rest, *lines[1:]]


class _Search(Generic[Case]):
    def __init__(self, pieces: list[Piece], form: Format[Case]) -> None:
        self.pieces, self.form = pieces, form
        self.runs: list[_Run] = []
        for is_data, group in groupby(range(len(pieces)), lambda index: pieces[index].sort is Sort.DATA):
            places = list(group)
            start, stop = places[0], places[-1] + 1
            if is_data:
                own, label = pieces[start:stop], pieces[start - 1].sort if start else None
                words = sum(len(piece.words) for piece in own)
                self.runs.append(_Run(start, stop, label, words, any(piece.bare for piece in own)))

    def find(self) -> Found[Case]:
        likeliest = sorted(self.runs, key=self._likelihood, reverse=True)[:MOST_RUNS]
        candidates = [found for run in sorted(likeliest) if (found := self._candidate(run))]
        if not candidates:
            raise self._explain(likeliest[0] if likeliest else None)
        rank = max(each.rank for each in candidates)
        best, *rivals = (each for each in candidates if each.rank == rank)
        if rivals:
            raise Refusal("paste.two_inputs", line=rivals[0].line)
        answer, used = self._posted(best)
        for run in self.runs:
            if run != best.run and self._is_part_of_an_input(run, best, used):
                if run.start < best.run.start:
                    raise self._explain(run)
                extra = self._lines(run)[0]
                raise Refusal("paste.extra", line=extra.number, found=extra.quoted)
        return Found(best.case, answer or all_words(best.answer), self._skipped(best, used))

    def _likelihood(self, run: _Run) -> tuple[bool, bool, int]:
        is_answer = run.label in RESULTS and not self._has_lines_after_the_answer(run)
        return not is_answer, run.bare, run.words

    def _has_lines_after_the_answer(self, run: _Run) -> bool:
        return run == self.runs[0] and run.words > self.form.answer_words

    def _lines(self, run: _Run) -> list[Line]:
        return as_lines(self.pieces[run.start : run.stop])

    def _starts(self, run: _Run) -> Iterator[tuple[list[Line], list[Line], int]]:
        """Where in its run an input may begin: what comes before, the lines from there on, and a rank."""
        lines, first = self._lines(run), self.pieces[run.start]
        long = run.words >= UNMISTAKABLE
        below = not first.bare and run.stop > run.start + 1 and self.pieces[run.start + 1].row > first.row
        if run.label in RESULTS:
            if len(lines) > 1 and (run == self.runs[0] or run.words > UNMISTAKABLE):
                yield lines[:1], lines[1:], 2
            if run == self.runs[0] and len(lines[0].words) > self.form.answer_words:
                yield *_dropped(lines, self.form.answer_words), 2
            if first.bare or long:  # the label may have been a sentence's last word
                yield [], lines, 0
            return
        labelled = run.label in (Sort.INPUT, Sort.SAMPLE)
        number = first.words[0]
        is_title = number in map(str, self.form.titles) and run != self.runs[-1]
        if below and not labelled:
            yield lines[:1], lines[1:], 2
        if not is_title:
            yield [], lines, 2 if run.bare or long or labelled else 1
        if below and labelled and (long or len(number) == len(lines[0].words) == 1):
            yield lines[:1], lines[1:], 2
        is_heading = run.label is Sort.SAMPLE and len(number) == 1
        if run.words > 1 and (is_heading or number in map(str, self.form.titles)):
            yield *_dropped(lines, 1), 2

    def _candidate(self, run: _Run) -> _Candidate[Case] | None:
        for before, lines, rank in self._starts(run):
            with suppress(Refusal):
                case, rest = self.form.read(self.form.shape(lines))
                answer, remark = self._tail(run, case, rest)
                is_labelled = run.label in (Sort.INPUT, Sort.SAMPLE)
                line = self.pieces[run.start - 1].line if is_labelled else lines[0].number
                return _Candidate(run, case, before, remark, answer, line, rank)
        return None

    def _tail(self, run: _Run, case: Case, rest: Sequence[Line]) -> tuple[Sequence[Line], Sequence[Line]]:
        """What is left of the run: an answer, then the start of a remark. Anything else is refused."""
        last, remark = self.pieces[run.stop - 1], list[Line]()
        starts_a_row = run.stop - 1 > run.start and self.pieces[run.stop - 2].row < last.row
        in_prose = run.stop < len(self.pieces) and self.pieces[run.stop].row == last.row
        if starts_a_row and in_prose and len(last.words) <= len(all_words(rest)):
            remark = [line for line in rest if line.number == last.line]
            rest = rest[: -len(remark)]
        rest = [
            Line(number, all_words(list(same))) for number, same in groupby(rest, lambda line: line.number)
        ]
        if not rest or self.form.is_answer(case, rest):
            return rest, remark
        for second in (rest, _dropped(rest, self.form.answer_words)[1]):
            if second and self._begins_an_input(second):
                raise Refusal("paste.two_inputs", line=second[0].number)
        raise Refusal("paste.extra", line=rest[0].number, found=rest[0].quoted)

    def _begins_an_input(self, lines: Sequence[Line]) -> bool:
        with suppress(Refusal):
            self.form.read(self.form.shape(lines))
            return True
        return False

    def _posted(self, best: _Candidate[Case]) -> tuple[tuple[str, ...], set[int]]:
        """The labelled answer, and the pieces that are part of any labelled result."""
        said: dict[Sort, tuple[str, ...]] = {}
        used: set[int] = set()
        for index, label in enumerate(self.pieces):
            if label.sort not in RESULTS:
                continue
            span = list(takewhile(lambda at: at != best.run.start, self._after_label(index)))
            lines = as_lines([self.pieces[at] for at in span])
            if index + 1 == best.run.start:
                lines = list(best.before)
            words = all_words(lines)
            numbered = label.sort is Sort.OUTPUT and len(words) > 1 and len(words[0]) == 1
            if numbered and (
                len(lines[0].words) == 1 < len(lines) or len(words) == self.form.answer_words + 1
            ):
                words = words[words[0].isdigit() and lines[0].number == label.line :]
            if words:
                said.setdefault(label.sort, words)
                used.update([index, *span])
        for at, piece in enumerate(self.pieces[best.run.stop : best.run.stop + 1], best.run.stop):
            if " ".join(piece.words).upper() in self.form.spelled:
                said.setdefault(Sort.OUTPUT, piece.words)
                used.add(at)
        return said.get(Sort.ANSWER) or said.get(Sort.OUTPUT, ()), used

    def _after_label(self, label: int) -> Iterator[int]:
        """The rest of its line, or the next line if it stands alone, and then any lines of data."""
        pieces, row = self.pieces, self.pieces[label].row
        for at in range(label + 1, len(pieces)):
            piece, before = pieces[at], pieces[at - 1]
            if piece.sort not in (Sort.DATA, Sort.PROSE):
                return
            under_heading = at == label + 2 and before.row == row and pieces[label].sort is Sort.OUTPUT
            is_first = at == label + 1 or (
                under_heading and len(piece.words) == 1 and piece.words[0].isascii()
            )
            if piece.row != before.row and not (piece.bare or is_first):
                return
            yield at

    def _ends(self, best: _Candidate[Case]) -> tuple[Piece, Piece]:
        """The first and the last piece of the input itself."""
        start, stop = best.run.start, best.run.stop
        below = bool(best.before) and best.before[0].words == self.pieces[start].words
        return self.pieces[start + below], self.pieces[stop - 1 - bool(best.rest)]

    def _is_part_of_an_input(self, run: _Run, best: _Candidate[Case], used: set[int]) -> bool:
        if run.start in used:
            return False
        first, last = self._ends(best)
        if run.words == 1 and self.pieces[run.start].words[0] in map(str, self.form.titles):
            return False
        if run.start > best.run.start and self.form.is_answer(best.case, self._lines(run)):
            return False  # under a remark, so perhaps the writer's own output
        shares_a_row = self.pieces[run.stop - 1].row == first.row or self.pieces[run.start].row == last.row
        return run.bare or (shares_a_row and run.words > 1)

    def _skipped(self, best: _Candidate[Case], used: set[int]) -> tuple[Message, ...]:
        """A note for what stood before the input, and one for what followed."""
        inside = range(best.run.start, best.run.stop)
        mine = {piece.row for piece in self.pieces if piece.sort is Sort.MINE}
        left = [
            (at, piece)
            for at, piece in enumerate(self.pieces)
            if at not in inside and (at not in used or piece.row in mine)
        ]
        wordy = mine | {piece.row for _, piece in left if piece.sort in (Sort.PROSE, Sort.DATA)}
        before, after = (
            [piece for at, piece in left if piece.row in wordy and (at >= inside.stop) == side]
            for side in (False, True)
        )
        shared = {piece.row for piece in self._ends(best)}
        return tuple(_note(pieces, shared) for pieces in (before, after) if pieces)

    def _explain(self, run: _Run | None) -> Refusal:
        """Read on from the nearest run, through the words that interrupt it, and say what stops that."""
        pieces = self.pieces
        prose = [at for at, piece in enumerate(pieces) if piece.sort is Sort.PROSE]
        if run is None or not self._likelihood(run)[0]:
            digits = (
                Line(pieces[at].line, (word,))
                for at in prose
                for word in pieces[at].words
                if re.match(r"[+-]?\d", word)
            )
            lone = (
                [Line(pieces[0].line, pieces[0].words)]
                if prose and len(pieces[0].words) == len(pieces) == 1
                else []
            )
            spoiled = [word] if (word := next(digits, None)) else lone
            return self._refusal(None, spoiled) if spoiled else Refusal("paste.empty")
        start, stop = self._extent(run)
        lines = as_lines(pieces[start:stop])
        if start == run.start and not pieces[start].bare and self._begins_below(run):
            start, lines = start + 1, lines[1:]
        if pieces[0].row != pieces[-1].row:
            return self._refusal(run, lines)
        above = as_lines(pieces[:start])
        shaped = [*above, *self.form.shape(lines), *as_lines(pieces[stop:])]
        numbered = [Line(number, line.words) for number, line in enumerate(shaped, 1)]
        why = self._refusal(run, numbered[len(above) : len(numbered) - len(as_lines(pieces[stop:]))])
        return Misread(why.message, "\n".join(" ".join(line.words) for line in shaped))

    def _begins_below(self, run: _Run) -> bool:
        """Whether the run's first number belongs to a remark or a heading."""
        below = run.stop > run.start + 1 and self.pieces[run.start + 1].bare
        return below and run.label is not Sort.INPUT

    def _extent(self, run: _Run) -> tuple[int, int]:
        """From the first to the last data that seems to be of one input with this run."""
        pieces, row = self.pieces, self.pieces[run.start].row
        labels = [at for at, piece in enumerate(pieces) if piece.sort not in (Sort.DATA, Sort.PROSE)]
        low = max((at for at in labels if at < run.start), default=-1)
        high = min((at for at in labels if at > run.start), default=len(pieces))
        near = [
            each
            for each in self.runs
            if low < each.start < high
            and (each == run or each.bare or (pieces[each.start].row == row and each.words > 1))
        ]
        start, stop = near[0].start, near[-1].stop
        if start and run.bare and re.match(r"[+-]?\d[\d.oOl]*$", " ".join(pieces[start - 1].words)):
            start -= 1  # a mistyped first number
        if stop < high and (pieces[stop].part == pieces[stop - 1].part or pieces[stop].words[0][0].isdigit()):
            stop += 1
        return start, stop

    def _refusal(self, run: _Run | None, lines: Sequence[Line]) -> Refusal:
        try:
            case, rest = self.form.read(self.form.shape(lines))
            if run:
                self._tail(run, case, rest)
        except Refusal as refusal:
            return refusal
        extra = (rest or lines)[-1]
        return Refusal("paste.extra", line=extra.number, found=extra.quoted)


def _note(pieces: Sequence[Piece], shared: set[int]) -> Message:
    """Quote whole rows as they were written, but of a row that is shared with the input only its prose."""
    rows = [list(row) for _, row in groupby(pieces[:20], lambda piece: piece.row)]
    texts = (" ".join(all_words(as_lines(row))[:20]) if row[0].row in shared else row[0].text for row in rows)
    first, last, found = pieces[0].line, pieces[-1].line, quote(" ".join(texts))
    if first == last:
        return Message("paste.skipped", line=first, found=found)
    return Message("paste.skipped_lines", first=first, last=last, found=found)
