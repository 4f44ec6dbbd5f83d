"""The known mistakes that a program's watched games contradict, though its answers may fit them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from core.boards.grid import Cell
from core.model.axes import USUAL, Axes
from core.model.walk import KnownRun
from core.problems.snake.mistakes import SOLUTIONS, Solution
from core.problems.snake.rules import START, Game
from core.problems.snake.seen import KNOWN_GAMES, Reader, Seen

__all__: list[str] = []


def refuted(runs: Mapping[Game, KnownRun], reader: Reader) -> list[str]:
    seen = {game: reader.read(run) for game, run in runs.items()}
    keys = [
        key
        for key, solutions in SOLUTIONS.items()
        if all(any(_plays_otherwise(each, game, own) for game, own in seen.items()) for each in solutions)
    ]
    known = (run for game, run in runs.items() if game in KNOWN_GAMES)  # no apple is beside their start
    if "start_unmarked" not in keys and any(_marks_the_start(run, reader) for run in known):
        keys.append("start_unmarked")
    return keys


def _plays_otherwise(kind: type[Solution], game: Game, seen: Seen) -> bool:
    """How a game ends is left to the answers, which every run has."""
    with suppress(IndexError):
        solution = kind(game)
        for second, head in enumerate(seen.heads, 1):
            goes_on, body = solution.step(), seen.bodies.get(second)
            if head != solution.head or (goes_on and body and len(body.cells) != len(solution.body)):
                return True
            if not goes_on:
                return second < len(seen.heads)
    return False


def _marks_the_start(run: KnownRun, reader: Reader) -> bool:
    """Whether a grid has on the start, before the game, the mark that the next two cells are given."""
    begin = reader.head.beginning(run.recording)
    for history in run.recording.histories.values():
        before = [value for at, value in history if at < begin][-1:]
        after = [value for at, value in history if at >= begin]
        for axes in USUAL if before else ():
            start, *ahead = (_entry(before[0], cell, axes) for cell in (START, *run.way[1:3]))
            given = [
                next((new for grid in after if (new := _entry(grid, cell, axes)) != old), None)
                for cell, old in zip(run.way[1:3], ahead, strict=True)
            ]
            if None not in (start, *ahead) and given == [start, start]:
                return True
    return False


def _entry(grid: Any, cell: Cell, axes: Axes) -> object:
    first, second = cell[::-1] if axes.swapped else cell
    with suppress(IndexError, KeyError, TypeError):
        return grid[first - 1 + axes.origin[0]][second - 1 + axes.origin[1]]
    return None
