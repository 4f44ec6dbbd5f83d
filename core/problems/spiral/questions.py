"""Practice questions on the spiral."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from core.boards.grid import HEADINGS, Cell, ahead, inside
from core.problems.spiral.board import View, board
from core.problems.spiral.mistakes import MISTAKES, Printout
from core.problems.spiral.puzzles import PUZZLES
from core.problems.spiral.rules import Spiral, locate, number_at, ring_of
from core.problems.spiral.working import what_is_here, why_here
from core.teaching.code_questions import code_kinds
from core.teaching.question_kind import CELL, NUMBER, Draft, QuestionKind, on_the_board, spaced
from core.text.language import Message, Speaker
from core.text.markup import lines

SIZES = {1: range(5, 11, 2), 2: range(11, 19, 2), 3: range(21, 100, 2)}
LARGE_SIZES = {1: range(5, 12, 2), 2: range(13, 52, 2), 3: range(53, 100, 2)}


def _pick(rng: Random, level: int) -> Spiral:
    """A number beyond the first ring, which the prompt gives away."""
    size = rng.choice(SIZES[level])
    return Spiral(size, rng.randint(10 if level == 1 else 50, size * size - 1))


def _printouts(spiral: Spiral) -> Iterator[tuple[str, Printout]]:
    for mistake in MISTAKES:
        for variant in mistake.variants:
            if isinstance(printout := variant(spiral), Printout) and printout.last_line:
                yield mistake.key, printout


def _working(explain: Callable[[int, int, Speaker], str], size: int, number: int, say: Speaker) -> str:
    return lines(explain(size, number, say), board(View(size, number), say))


def _figure(say: Speaker) -> str:
    return say("spiral.question.reminder")


def where(rng: Random, level: int) -> Draft:
    spiral = _pick(rng, level)
    facts = {"size": spiral.size, "number": spiral.target}
    answer, working = (
        spaced(locate(spiral.size, spiral.target)),
        partial(_working, why_here, spiral.size, spiral.target),
    )
    slips = [(key, printout.last_line) for key, printout in _printouts(spiral)]
    return Draft(
        facts,
        Message("spiral.question.where.ask", **facts),
        CELL,
        answer,
        working,
        slips,
        _figure,
        is_possible=partial(on_the_board, spiral.size),
    )


def _holds(size: int, cell: Cell, prompt: Message) -> Draft:
    number = number_at(size, cell)
    misread = {"row_column_swapped": (cell[1], cell[0]), "zero_based": (cell[0] + 1, cell[1] + 1)}
    slips = [(key, str(number_at(size, other))) for key, other in misread.items() if inside(other, size)]
    slips += [(key, str(printout.number(cell))) for key, printout in _printouts(Spiral(size, number))]
    return Draft(
        {"size": size, "cell": cell},
        prompt,
        NUMBER,
        str(number),
        partial(_working, what_is_here, size, number),
        slips,
        _figure,
    )


def what(rng: Random, level: int) -> Draft:
    spiral = _pick(rng, level)
    row, column = locate(spiral.size, spiral.target)
    return _holds(
        spiral.size,
        (row, column),
        Message("spiral.question.what.ask", size=spiral.size, row=row, column=column),
    )


def corner(rng: Random, level: int) -> Draft:
    size = rng.choice(LARGE_SIZES[level])
    name, cell = rng.choice(
        [("top_right", (1, size)), ("bottom_right", (size, size)), ("bottom_left", (size, 1))]
    )
    return _holds(
        size,
        cell,
        Message("spiral.question.corner.ask", size=size, corner=Message(f"spiral.question.{name}")),
    )


def beside(rng: Random, level: int) -> Draft:
    """The neighbour on another ring; along the path it would only be k ± 1."""
    while True:
        spiral, heading = _pick(rng, level), rng.randrange(4)
        size, cell = spiral.size, ahead(locate(spiral.size, spiral.target), heading)
        if inside(cell, size) and abs((answer := number_at(size, cell)) - spiral.target) > 1 and answer > 3:
            break
    slips = []
    for key, printout in _printouts(spiral):
        row, column = map(int, printout.last_line.split())
        if printout.altered and inside(other := ahead((row, column), heading), size):
            slips.append((key, str(printout.number(other))))
    side = Message(f"spiral.question.{HEADINGS[heading]}")

    def working(say: Speaker) -> str:
        step = say(
            "spiral.question.beside.step", number=spiral.target, start=locate(size, spiral.target), cell=cell
        )
        return lines(step, _working(what_is_here, size, answer, say))

    facts = {"size": size, "number": spiral.target, "side": HEADINGS[heading]}
    prompt = Message("spiral.question.beside.ask", size=size, number=spiral.target, side=side)
    return Draft(facts, prompt, NUMBER, str(answer), working, slips, _figure)


def ring(rng: Random, level: int) -> Draft:
    """Above level 1 the number is close to an odd square, where the ring changes."""
    square = rng.choice(LARGE_SIZES[level]) ** 2 if level > 1 else 0
    side = rng.choice((3, 5, 7))  # each small ring is as likely, though the outer hold more numbers
    number = square + rng.randint(-3, 4) if square else rng.randint(side**2 + 1, (side + 2) ** 2)
    size, prompt = 2 * ring_of(number) + 3, Message("spiral.question.ring.ask", number=number)
    return Draft(
        {"number": number},
        prompt,
        NUMBER,
        str(ring_of(number)),
        lambda say: why_here(size, number, say).splitlines()[0],
    )


# The first five drill a formula that 1913 doesn't need.
KINDS = (
    QuestionKind("where", where, weight=0.7),
    QuestionKind("what", what, weight=0.4),
    QuestionKind("beside", beside, weight=0.3),
    QuestionKind("corner", corner, weight=0.2),
    QuestionKind("ring", ring, weight=0.2),
    *code_kinds(PUZZLES),
)
