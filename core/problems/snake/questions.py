"""Practice questions on the snake. Each is drawn until some known mistake would get it wrong."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from random import Random

from core.boards.grid import inside
from core.problems.snake import mistakes
from core.problems.snake.board import board, show
from core.problems.snake.cases import Plan, steer
from core.problems.snake.mistakes import SOLUTIONS, Solution
from core.problems.snake.parse import parse, write
from core.problems.snake.puzzles import PUZZLES
from core.problems.snake.rules import Game, State, play, solve
from core.teaching.code_questions import code_kinds
from core.teaching.question_kind import (
    CELL,
    INPUT,
    NUMBER,
    WORD,
    Draft,
    Facts,
    QuestionKind,
    on_the_board,
    spaced,
)
from core.text.language import Message, Refusal, Speaker
from core.text.markup import lines

LONGEST = {1: 12, 2: 18, 3: 24}  # seconds that are fair to trace with a pencil
_TIMING = ("duration", "turns_early", "turns_late", "left_right_swapped")
_GROWTH = ("no_body_check", "tail_stays", "row_column_swapped")
_SUBTLE = ("tail_first", "apple_stays", "start_unmarked")
LESSONS = {1: _TIMING, 2: _GROWTH, 3: _SUBTLE}
# The programs to break, by the name that a stored question has for them. Never change what a name does.
VARIANTS: dict[str, type[Solution]] = {
    "duration": mistakes.Duration,
    "turns_early": mistakes.Early,
    "turns_late": mistakes.Late,
    "left_right_swapped": mistakes.LeftRightSwapped,
    "no_body_check": mistakes.NoBodyCheck,
    "tail_stays": mistakes.TailStays,
    "row_column_swapped": mistakes.RowColumnSwapped,
    "tail_first": mistakes.TailFirst,
    "apple_stays": mistakes.AppleStays,
    "start_unmarked": mistakes.StartUnmarked,
}

Ask = Callable[[type[Solution]], str | None]  # what a solution would answer, if it gets that far


def _games(rng: Random, level: int, size: int = 0, apples: int = 0) -> Iterator[tuple[Game, State]]:
    while True:
        plan = Plan(
            size or rng.randint(4, 4 + level),
            2 + 2 * level,
            apples or 2 + level,
            rng.randint(4, 3 + 4 * level),
        )
        game = steer(plan, rng)
        end = solve(game)
        if 6 <= end.second <= LONGEST[level] and sum(second < end.second for second, _ in game.turns) >= 2:
            yield game, end


def _at_end(game: Game, read: Callable[[Solution], str], solution: type[Solution]) -> str | None:
    with suppress(IndexError):
        run = solution(game)
        while run.step():
            pass
        return read(run)
    return None


def _at_second(
    game: Game, second: int, read: Callable[[Solution], str], solution: type[Solution]
) -> str | None:
    with suppress(IndexError):
        run = solution(game)
        if all(run.step() for _ in range(second)):
            return read(run)
    return None


def _teaches(ask: Ask, answer: str, lesson: str) -> bool:
    return ask(SOLUTIONS[lesson][0]) not in (answer, None)


def _slips(ask: Ask, lesson: str) -> list[tuple[str, str]]:
    keys = [lesson, *SOLUTIONS]
    return [(key, given) for key in keys for solution in SOLUTIONS[key][:2] if (given := ask(solution))]


def _figure(game: Game, say: Speaker) -> str:
    turns = " · ".join(f"{second}\u00a0{turn}" for second, turn in game.turns)
    return lines(board(game, next(play(game)), say), say("snake.question.turns", turns=turns))


def _working(game: Game, second: int, say: Speaker) -> str:
    """The events on the way, then the board."""
    states = list(play(game))[: second + 1]
    events = [
        say(
            "snake.question.event",
            second=state.second,
            cell="({},{})".format(*state.head),
            what="🍎" * state.ate + state.turn,
        )
        for state in states
        if state.ate or state.turn
    ]
    result = (
        show(game, say)
        if states[-1].crash
        else lines(
            say("snake.question.after", second=second, cell=states[-1].head, length=len(states[-1].body)),
            board(game, states[-1], say),
        )
    )
    return lines("-# " + " → ".join(events) if events else "", result)


def _draft(kind: str, game: Game, second: int, form: str, answer: str, slips: list[tuple[str, str]]) -> Draft:
    return Draft(
        facts={**asdict(game), "second": second},
        prompt=Message(f"snake.question.{kind}.ask", second=second),
        form=form,
        answer=answer,
        working=partial(_working, game, second),
        slips=slips,
        figure=partial(_figure, game),
        words={word: Message(f"snake.question.{word}") for word in ("wall", "body")} if form == WORD else {},
        is_possible=partial(on_the_board, game.size) if form == CELL else lambda given: given != "0",
    )


def when(rng: Random, level: int) -> Draft:
    # An unmarked start shows only in second 4 or 6, which would be easy to guess.
    lesson = rng.choice([each for each in LESSONS[level] if each != "start_unmarked"])
    earliest = rng.randint(5, 9) + level
    for game, end in _games(rng, level):
        ask = partial(_at_end, game, lambda run: str(run.answer()))
        if end.second >= earliest and _teaches(ask, str(end.second), lesson):
            break
    return _draft("when", game, end.second, NUMBER, str(end.second), _slips(ask, lesson))


def ending(rng: Random, level: int) -> Draft:
    answer = rng.choice(("wall", "body"))
    # Growing too much turns a wall into a body, and growing too little the reverse.
    lessons = {
        "wall": ("tail_stays", "tail_stays", "apple_stays"),
        "body": ("no_body_check", "no_body_check", "tail_first"),
    }
    lesson = lessons[answer][level - 1]
    for game, end in _games(rng, level):
        ask = partial(_at_end, game, lambda run: "body" if inside(run.head, run.size) else "wall")
        if (
            (end.crash in end.body) == (answer == "body")
            and len(end.body) >= 3
            and _teaches(ask, answer, lesson)
        ):
            break
    return _draft("ending", game, end.second, WORD, answer, _slips(ask, lesson)[:1])


def _moments(rng: Random, level: int, apples: int = 0) -> Iterator[tuple[Game, State]]:
    """Games, each with a state shortly before its end."""
    for game, end in _games(rng, level, apples=apples):
        second = rng.randint(end.second - 3, end.second - 1)
        if second >= 2 + 2 * level:
            yield game, list(play(game))[second]


def head(rng: Random, level: int) -> Draft:
    lesson = rng.choice(("duration", "turns_early", "turns_late"))
    for game, state in _moments(rng, level):
        ask = partial(_at_second, game, state.second, lambda run: spaced(run.head))
        if _teaches(ask, spaced(state.head), lesson):
            break
    return _draft("head", game, state.second, CELL, spaced(state.head), _slips(ask, lesson))


def length(rng: Random, level: int) -> Draft:
    """Some apples are left, so counting them isn't enough."""
    lesson, answer = "apple_stays" if level == 3 else "row_column_swapped", rng.randint(2, 5) + (level > 1)
    for game, state in _moments(rng, level, apples=answer + 2):
        ask = partial(_at_second, game, state.second, lambda run: str(len(run.body)))
        if len(state.body) == answer and state.apples and _teaches(ask, str(answer), lesson):
            break
    return _draft("length", game, state.second, NUMBER, str(answer), _slips(ask, lesson))


def _outputs(game: Game, variant: str) -> tuple[bool, Message]:
    right = str(solve(game).second)
    wrong = _at_end(game, lambda run: str(run.answer()), VARIANTS[variant])
    return wrong != right, Message("snake.question.break.outputs", right=right, wrong=wrong)


def breaker(rng: Random, level: int) -> Draft:
    mistake, size = rng.choice(LESSONS[level]), rng.randint(3, 10)
    game, end = next((game, end) for game, end in _games(rng, level, size) if _outputs(game, mistake)[0])
    seconds = rng.randint(2 + level, end.second)
    return Draft(
        facts={"mistake": mistake, "variant": mistake, "size": size, "seconds": seconds},
        prompt=Message(
            "snake.question.break.ask",
            program=Message(f"snake.question.program.{mistake}"),
            size=size,
            seconds=seconds,
        ),
        form=INPUT,
        answer=write(game),
        figure=lambda say: say("snake.question.break.format"),
        working=lambda say: lines(
            say("snake.question.break.example", outputs=_outputs(game, mistake)[1]),
            _working(game, end.second, say),
        ),
    )


def try_breaker(facts: Facts, text: str) -> tuple[bool, Message]:
    game = parse(text).case
    if not game.turns:
        raise Refusal("snake.no_turns")
    if game.size != facts["size"] or solve(game).second < facts["seconds"]:
        raise Refusal(
            "snake.question.break.off",
            size=facts["size"],
            seconds=facts["seconds"],
            your_size=game.size,
            end=solve(game).second,
        )
    broken, outputs = _outputs(game, facts.get("variant") or facts["mistake"])
    return broken, Message("snake.question.break.yours", outputs=outputs)


# The first four are the same tracing with a finger, so together they come about as often as one of the
# others.
KINDS = (
    QuestionKind("when", when, weight=0.7),
    QuestionKind("head", head, weight=0.4),
    QuestionKind("length", length, weight=0.4),
    QuestionKind("ending", ending, weight=0.4),
    QuestionKind("break", breaker, try_breaker, lowest_level=2),
    *code_kinds(PUZZLES),
)
