"""Finds, among a program's own variables, the ones that follow something that walks over a board."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from core.boards.grid import Cell
from core.model.axes import USUAL, Axes, Position, likely_axes
from core.model.holders import ONE_MOVE, Holder, held, holders
from core.sandbox.recording import Recording, spelled

__all__: list[str] = []

LONG_MATCH = 6  # steps; shorter matches are accidents, such as a heading beside a counter

Trail = list[tuple[int, Cell]]  # each new position, with the event that gave it
Outcome = tuple[int, bool]  # a test's line, and how it came out


class KnownRun(NamedTuple):
    """A run on an input whose right way is known: its cells from step 0, perhaps with a last, fatal one."""

    recording: Recording
    way: Sequence[Cell]
    shape: Cell  # the board's rows and columns
    right: bool = False


@dataclass(frozen=True)
class Follower:
    holder: Holder
    axes: Axes
    steps: int  # that it matched, over all runs
    loop: frozenset[int]  # the lines of one step
    movers: frozenset[int]  # the lines that were seen to move it
    source: Sequence[str]

    def beginning(self, recording: Recording) -> int:
        """The first event of the first step; past the last event, if the run didn't get so far."""
        return _first_on(recording, self.loop)

    def trail(self, run: KnownRun) -> Trail:
        """From step 1 on. What the variables held while the input was read is left out."""
        begin, positions = self.beginning(run.recording), held(run.recording, self.holder, self.source)
        moves = [each for each in positions if each[0] >= begin]
        left_over = [position for at, position in positions if at < begin][-1:]
        first = _first_on(run.recording, self.movers, begin)
        is_unchanged = first < len(run.recording.events) and not (moves and moves[0][0] <= first + ONE_MOVE)
        if is_unchanged and self.axes.way(left_over, run.shape) == [*run.way[1:2]] != []:
            moves.insert(0, (first, left_over[0]))  # the input had left just that cell in them
        cells = self.axes.way([position for _, position in moves], run.shape)
        trail = [(at, cell) for (at, _), cell in zip(moves, cells, strict=True)]
        return trail[1:] if cells and cells[0] == run.way[0] else trail

    def writers(self, recording: Recording, move: int) -> list[int]:
        """The lines that made the move which ended at that event, the latest first."""
        events = reversed(recording.events[max(0, move - ONE_MOVE) : move + 1])
        names = {self.holder.name, self.holder.other}
        return list(dict.fromkeys(event.line for event in events if names & event.changes.keys()))


def _first_on(recording: Recording, lines: Collection[int], start: int = 0) -> int:
    events = recording.events
    return next((at for at in range(start, len(events)) if events[at].line in lines), len(events))


def shared_steps(cells: Sequence[Cell], way: Sequence[Cell]) -> int:
    return sum(1 for _ in takewhile(lambda both: both[0] == both[1], zip(cells, way, strict=False)))


def followers(runs: Sequence[KnownRun], source: str) -> list[Follower]:
    """The holders that surely follow the walker, the one that does so longest first."""
    found, lines = [], source.split("\n")
    for holder in dict.fromkeys(each for run in runs for each in holders(run.recording)):
        trails = [held(run.recording, holder, lines) for run in runs]
        positions = [[position for _, position in own] for own in trails]
        long = [(own, run) for own, run in zip(positions, runs, strict=True) if len(own) >= LONG_MATCH]
        for axes in dict.fromkeys(
            each for own, run in long for each in likely_axes(own, run.way[1], run.shape)
        ):
            matches = [_longest_match(axes, own, run) for own, run in zip(positions, runs, strict=True)]
            (length, start), best = max(zip(matches, range(len(runs)), strict=True))
            is_true_to_right_runs = all(
                steps >= len(run.way) - 2 for (steps, _), run in zip(matches, runs, strict=True) if run.right
            )
            if length < LONG_MATCH or not is_true_to_right_runs:
                continue
            has_turned = any(
                _has_a_corner(run.way[: steps + 1]) for (steps, _), run in zip(matches, runs, strict=True)
            )
            if has_turned or _is_used_as_a_cell(holder, axes, source):
                events, moves = runs[best].recording.events, [at for at, _ in trails[best][start:][:length]]
                loop = frozenset(event.line for event in events[moves[0] : moves[1]])
                movers = frozenset(events[at].line for at in moves)
                found.append(Follower(holder, axes, sum(steps for steps, _ in matches), loop, movers, lines))
    return sorted(found, key=lambda each: -each.steps)


def _longest_match(axes: Axes, positions: Sequence[Position], run: KnownRun) -> tuple[int, int]:
    """How many steps match, and from where."""
    starts = (start for start, each in enumerate(positions) if axes.cell(each, run.shape) == run.way[1])
    ways = ((axes.way(positions[at : at + len(run.way)], run.shape), at) for at in starts)
    return max(((shared_steps(way, run.way[1:]), at) for way, at in ways), default=(0, 0))


def _has_a_corner(cells: Sequence[Cell]) -> bool:
    return all(len({cell[axis] for cell in cells}) > 2 for axis in (0, 1))


def _is_used_as_a_cell(holder: Holder, axes: Axes, source: str) -> bool:
    """A straight line alone doesn't tell a cell from two counters, or a row from a column."""
    if axes not in USUAL or not holder.other:
        return axes in USUAL and not axes.swapped
    names = [re.escape(spelled(name).rpartition(".")[2]) for name in (holder.name, holder.other)]
    names = names[::-1] if axes.swapped else names
    for shape in (r"\b{0}(?: ?[-+] ?1)?\]\[[\w.]*\b{1}\b", r"[(\[{{][\w.]*\b{0}, ?[\w.]*\b{1}[,)\]}}]"):
        row_first, column_first = (re.search(shape.format(*order), source) for order in (names, names[::-1]))
        if row_first or column_first:
            return bool(row_first)
    return False


def outcomes(recording: Recording, start: int, stop: int) -> set[Outcome]:
    return {(event.line, event.test) for event in recording.events[start:stop] if event.test is not None}


def ending_test(recording: Recording, start: int, usual: Iterable[Outcome]) -> int | None:
    """From `start` on, the first test to come out as it never did in the steps that the walk survived."""
    known = set(usual)
    for at, event in enumerate(recording.events[start:], start):
        line, test = event.line, event.test
        if test is not None and (line, test) not in known and (line, not test) in known:
            return at
    return None
