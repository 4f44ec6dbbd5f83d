"""The snake, built in steps."""

from collections.abc import Callable
from pathlib import Path

from core.boards.grid import inside
from core.problems.snake.parse import parse, write
from core.problems.snake.rules import Game, solve
from core.teaching.tutorial import Tutorial

__all__: list[str] = []


def _cases(output: Callable[[Game], str], *texts: str) -> list[tuple[str, str]]:
    return [(write(game), output(game)) for game in (parse(text).case for text in texts)]


def _read(game: Game) -> str:
    return f"{game.size} {len(game.apples)} {sum(second for second, _ in game.turns)}"


def _second(game: Game) -> str:
    return str(solve(game).second)


def _second_and_walls(game: Game) -> str:
    """A snake that can't turn yet meets only one wall, so the other three are drawn."""
    around = range(game.size + 2)
    rows = ("".join("." if inside((r, c), game.size) else "#" for c in around) for r in around)
    return "\n".join([_second(game), *rows])


def _second_and_length(game: Game) -> str:
    return f"{_second(game)}\n{len(solve(game).body)}"


def _second_and_body(game: Game) -> str:
    """Its length would be the same whichever end left."""
    return "\n".join([_second(game), *(f"{row} {column}" for row, column in reversed(solve(game).body))])


TUTORIAL = Tutorial(
    Path(__file__).parent / "lessons",
    "snake",
    (
        _cases(_read, "4/1/1 3/2/2 D/15 L", "2/0/1/10000 D"),
        _cases(_second_and_walls, "2/0/1/9 D", "5/0/1/50 L"),
        _cases(
            _second,
            "3/0/1/1 L",
            "4/0/1/2 D",
            "5/0/2/2 D/3 L",  # a left turn when facing down,
            "6/0/3/3 D/4 D/5 L",  # left,
            "6/0/4/3 D/6 D/7 D/8 L",  # and up
            "3/0/7/1 D/2 L/3 L/4 L/5 L/6 L/7 L",
        ),
        _cases(
            _second_and_body,
            "3/0/1/9 D",
            "5/2/1 2/1 4/1/9 D",
            "3/1/1 2/5/1 D/2 D/3 D/4 D/5 D",
            "4/2/1 2/2 4/2/3 D/4 D",
        ),
        _cases(
            _second,
            "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D",  # into the tail
            "2/2/1 2/2 1/5/1 D/2 D/3 D/4 D/5 D",  # into the cell that the tail has left
            "5/4/1 2/1 3/1 4/2 4/3/3 D/4 D/5 D",  # into the cell after the tail
            "6/7/1 2/1 3/1 4/1 5/1 6/2 6/3 6/3/5 D/7 D/8 D",  # into the middle
            "4/5/1 2/1 3/1 4/2 4/3 4/4/3 D/5 D/6 D/7 L",  # alongside the body
        ),
    ),
    earlier={
        2: lambda given: _second(parse(given).case),
        4: lambda given: _second_and_length(parse(given).case),
    },
)
