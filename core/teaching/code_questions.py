"""Two kinds of question for any problem that has puzzles: which line is wrong, and what belongs in the gap.

The topic's message `question.code`, and `question.PROGRAM` if there is one, say what members start from.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from core.teaching.code_puzzle import Puzzle, Slip
from core.teaching.listing import LABELS, PYTHON, Row, listing, with_gap
from core.teaching.question_kind import LEVELS, WORD, Draft, Facts, QuestionKind, Version
from core.text.language import Message, Speaker, catalogue
from core.text.markup import block, lines, quote

__all__: list[str] = []

LETTERS = "ABCD"
CODE_KINDS = LINE, GAP = "line", "gap"


def code_kinds(puzzles: Sequence[Puzzle]) -> tuple[QuestionKind, ...]:
    return (
        QuestionKind(LINE, partial(_wrong_line, puzzles), weight=2),
        QuestionKind(GAP, partial(_gap, puzzles), weight=2),
    )


def _wrong_line(puzzles: Sequence[Puzzle], rng: Random, level: int) -> Draft:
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

    versions = {each: Version(partial(figure, each), partial(working, each)) for each in LABELS}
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


def wrong_choices_at(puzzle: Puzzle, level: int) -> list[tuple[Slip, ...]]:
    """A level has half of them. The higher it is, the more seldom the best of the three fails."""
    ranked = sorted(puzzle.wrong_choices, key=lambda slips: -min(map(puzzle.failure_rate, slips)))
    spare = len(ranked) // 2
    start = spare * LEVELS.index(level) // (len(LEVELS) - 1)
    return ranked[start : start + len(ranked) - spare]


def _gap(puzzles: Sequence[Puzzle], rng: Random, level: int) -> Draft:
    puzzle = rng.choice(puzzles)
    slips = rng.choice(wrong_choices_at(puzzle, level))
    right = Slip(slips[0].right, slips[0].right)
    options = [right, *slips]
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

    versions = {each: Version(partial(figure, each), working) for each in LABELS}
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
    keys = (f"{puzzle.topic}.question.{name}" for name in ("code", puzzle.program))
    notes = (say(key) for key in keys if key in catalogue())
    return lines(*notes, say("puzzle.language", language=LABELS[language]))


def _flat(text: str) -> str:
    return quote(text.strip("\n").replace("\n", " / "), 120)


def _failure(text: str, right: str, wrong: str | None, say: Speaker) -> str:
    printed = say("puzzle.no_answer") if wrong is None else _flat(wrong)
    return say("puzzle.failure", input=_flat(text), right=_flat(right), wrong=printed)
