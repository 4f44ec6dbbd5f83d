"""Two kinds of question for any problem, made of short right programs and real mistakes.

A program is one of our own files. Members read all of it from `# shown` on; above that, it only reads
the input. Its topic's message `question.code`, and `question.FILE` if there is one, say what they start from.
"""

import re
import sys
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from core.teaching.listing import LABELS, PYTHON, Row, listing, rows, with_gap
from core.teaching.question_kind import WORD, Draft, Facts, QuestionKind, Version
from core.text.language import Message, Speaker, catalogue
from core.text.markup import block, lines, quote

__all__ = ["Puzzle", "Slip"]

LETTERS = "ABCD"
UNMARKED = ("break", "else:", "while True:")  # nobody would pick these
MOST_STEPS = 20_000
POOL = 150  # inputs
FAILURES = 12  # that are kept of each slip

Failure = tuple[str, str, str | None]  # an input, the right output and the slip's; None is a crash or no end


class Slip(NamedTuple):
    right: str  # a shown line, without its indent
    wrong: str
    mistake: str = ""  # its key, if it is in the catalogue
    # Other lines where a small edit makes up for it. They are right answers too, so they are never marked.
    rivals: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Puzzle:
    file: Path
    topic: str
    slips: Sequence[Slip]
    inputs: Callable[[Random], Iterable[str]]  # short ones

    @property
    def name(self) -> str:
        return f"{self.topic}/{self.file.stem}"

    @cached_property
    def source(self) -> str:
        return self.file.read_text("utf-8")

    @cached_property
    def shown(self) -> list[str]:
        return self.source.split("# shown\n")[1].split("# hidden")[0].splitlines()

    @cached_property
    def given(self) -> frozenset[str]:
        """The variables that the hidden lines set."""
        targets = re.findall(r"(?m)^(\w[\w, ]*) = ", self.source.split("# shown\n")[0])
        return frozenset(name for each in targets for name in each.split(", "))

    def line_of(self, slip: Slip) -> int:
        return [line.strip() for line in self.shown].index(slip.right)

    def shown_with(self, slip: Slip) -> list[str]:
        at = self.line_of(slip)
        return [*self.shown[:at], self.shown[at].replace(slip.right, slip.wrong), *self.shown[at + 1 :]]

    def with_slip(self, slip: Slip) -> str:
        before, rest = self.source.split("# shown\n")
        return before + rest.replace("\n".join(self.shown), "\n".join(self.shown_with(slip)))

    @cache  # noqa: B019 (a puzzle lives as long as the process)
    def rows_with(self, slip: Slip, language: str) -> list[Row]:
        return rows(self.shown_with(slip), self.given, language)

    def line_with(self, slip: Slip, language: str) -> str:
        return next(row.code for row in self.rows_with(slip, language) if row.line == self.line_of(slip))

    def decoys(self, slip: Slip) -> list[int]:
        """The lines that may be marked beside the wrong one."""
        barred = (slip.right, *slip.rivals, *UNMARKED)
        return [at for at, line in enumerate(self.shown) if line.strip() not in barred]

    @cached_property
    def outputs(self) -> dict[str, str | None]:
        """The right ones, by input, shortest first."""
        texts = dict.fromkeys(islice(self.inputs(Random(self.topic)), POOL))
        return {text: _run(self.source, text) for text in sorted(texts, key=len)}

    @cache  # noqa: B019
    def failures(self, slip: Slip) -> list[Failure]:
        """Shortest first. Wrong outputs if there are any, since each language crashes in its own way."""
        source = self.with_slip(slip)
        printed: list[Failure] = []
        crashed: list[Failure] = []
        for text, right in self.outputs.items():
            if (wrong := _run(source, text)) != right:
                (crashed if wrong is None else printed).append((text, right or "", wrong))
            if len(printed) == FAILURES:
                break
        return printed or crashed[:FAILURES]

    @property
    def kinds(self) -> tuple[QuestionKind, ...]:
        """Of this program alone and untranslated, so it may be any Python."""
        return code_kinds([self], [PYTHON])


def code_kinds(puzzles: Sequence[Puzzle], languages: Iterable[str] = LABELS) -> tuple[QuestionKind, ...]:
    return (
        QuestionKind("line", partial(_wrong_line, puzzles, languages), weight=2),
        QuestionKind("gap", partial(_gap, puzzles, languages), weight=2),
    )


def _wrong_line(puzzles: Sequence[Puzzle], languages: Iterable[str], rng: Random, level: int) -> Draft:
    puzzle = rng.choice(puzzles)
    slip, marked = _four_lines(puzzle, rng)
    marks = dict(zip(marked, LETTERS, strict=True))
    answer = marks[puzzle.line_of(slip)]
    failure = rng.choice(puzzle.failures(slip)[: 4 * level])

    def figure(language: str, say: Speaker) -> str:
        code = block(listing(puzzle.rows_with(slip, language), marks))
        return lines(_setting(puzzle, language, say), code, _failure(*failure, say))

    def working(language: str, say: Speaker) -> str:
        right = puzzle.line_with(Slip(slip.right, slip.right), language)
        reason = say(f"{puzzle.topic}.mistake.{slip.mistake}").splitlines()[1] if slip.mistake else ""
        return lines(say("puzzle.fix", letter=answer, right=quote(right, 80)), reason)

    versions = {each: Version(partial(figure, each), partial(working, each)) for each in languages}
    return _draft(_facts(puzzle, slip) | {"wrong": slip.wrong}, "puzzle.line", answer, versions)


def _four_lines(puzzle: Puzzle, rng: Random) -> tuple[Slip, list[int]]:
    """The wrong line's place among the four is drawn first, so that no letter is a good guess."""
    by_place: defaultdict[int, list[tuple[Slip, list[int], list[int]]]] = defaultdict(list)
    for each in puzzle.slips:
        decoys = puzzle.decoys(each)
        cut = bisect(decoys, puzzle.line_of(each))
        for place in range(max(0, 3 - len(decoys) + cut), min(3, cut) + 1):
            by_place[place].append((each, decoys[:cut], decoys[cut:]))
    place = rng.choice(sorted(by_place))
    slip, above, below = rng.choice(by_place[place])
    return slip, sorted([puzzle.line_of(slip), *rng.sample(above, place), *rng.sample(below, 3 - place)])


def _gap(puzzles: Sequence[Puzzle], languages: Iterable[str], rng: Random, level: int) -> Draft:
    puzzle = rng.choice(puzzles)
    counts = Counter(slip.right for slip in puzzle.slips)
    line = rng.choice([each for each, count in counts.items() if count >= len(LETTERS) - 1])
    right = Slip(line, line)
    options = [right, *rng.sample([slip for slip in puzzle.slips if slip.right == line], 3)]
    rng.shuffle(options)
    answer = LETTERS[options.index(right)]
    wrong = {letter: slip for letter, slip in zip(LETTERS, options, strict=True) if slip != right}

    def figure(language: str, say: Speaker) -> str:
        code = with_gap(puzzle.rows_with(right, language), puzzle.line_of(right))
        choices = [Row(0, puzzle.line_with(slip, language), at) for at, slip in enumerate(options)]
        return lines(
            _setting(puzzle, language, say),
            block(listing(code, {})),
            block(listing(choices, dict(enumerate(LETTERS)))),
        )

    def working(say: Speaker) -> str:
        return lines(
            say("puzzle.belongs", letter=answer),  # on a phone, the verdict above the code is out of sight
            *(
                say("puzzle.fails", letter=letter, input=_flat(puzzle.failures(slip)[0][0]))
                for letter, slip in wrong.items()
            ),
        )

    versions = {each: Version(partial(figure, each), working) for each in languages}
    mistakes = [(slip.mistake, letter) for letter, slip in wrong.items() if slip.mistake]
    return _draft(_facts(puzzle, right), "puzzle.gap", answer, versions, mistakes)


def _facts(puzzle: Puzzle, slip: Slip) -> Facts:
    """Without the letters, so that the same line under other letters counts as the same question."""
    return {"program": puzzle.name, "lines": [line.strip() for line in puzzle.shown], "right": slip.right}


def _draft(
    facts: Facts,
    prompt: str,
    answer: str,
    versions: dict[str, Version],
    slips: Iterable[tuple[str, str]] = (),
) -> Draft:
    return Draft(
        facts,
        Message(prompt),
        WORD,
        answer,
        versions[PYTHON].working,
        slips,
        versions[PYTHON].figure,
        words={letter: Message("puzzle.letter", letter=letter) for letter in LETTERS},
        translations={language: each for language, each in versions.items() if language != PYTHON},
    )


def _setting(puzzle: Puzzle, language: str, say: Speaker) -> str:
    keys = (f"{puzzle.topic}.question.{name}" for name in ("code", puzzle.file.stem))
    notes = (say(key) for key in keys if key in catalogue())
    return lines(*notes, say("puzzle.language", language=LABELS[language]))


def _flat(text: str) -> str:
    return quote(text.strip("\n").replace("\n", " / "), 120)


def _failure(text: str, right: str, wrong: str | None, say: Speaker) -> str:
    printed = say("puzzle.no_answer") if wrong is None else _flat(wrong)
    return say("puzzle.failure", input=_flat(text), right=_flat(right), wrong=printed)


def _run(source: str, text: str) -> str | None:
    """Runs our own code, never a member's."""
    printed, left, before = list[str](), MOST_STEPS, sys.gettrace()

    def count(*_: object) -> Any:
        nonlocal left
        left -= 1
        if left < 0:
            raise TimeoutError
        return count

    names = {
        "input": iter(text.splitlines()).__next__,
        "print": lambda *words: printed.append(" ".join(map(str, words))),
    }
    code = _compiled(source)
    sys.settrace(count)
    try:
        exec(code, names)
    except Exception:
        return None
    finally:
        sys.settrace(before)
    return "\n".join(printed)


@cache
def _compiled(source: str) -> Any:
    return compile(source, "puzzle", "exec")
