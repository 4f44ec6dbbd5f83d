"""Reads a program's snake from a watched run. What wasn't seen is left unknown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from core.boards.grid import Cell
from core.model import walk
from core.model.lens import Watch
from core.model.trace import last_number
from core.model.walk import Follower, KnownRun, Trail
from core.problems.snake.parse import write
from core.problems.snake.rules import Game, State, play

__all__: list[str] = []

# Games to find a program's variables on: one ends at a wall, one on the body, and one has no turn in time.
ON_THE_BODY = Game(6, ((1, 3), (1, 4), (1, 5), (2, 5), (3, 5)), ((4, "D"), (6, "D"), (7, "D")))
KNOWN_GAMES = (
    Game(6, ((1, 4), (3, 5)), ((4, "D"), (7, "D"), (9, "L"))),
    ON_THE_BODY,
    Game(8, (), ((20, "D"),)),
)
LONGEST_SEEN = 60  # a recording has only the start of a longer list


class Body(NamedTuple):
    cells: tuple[Cell, ...]
    changes: range  # the events in which the list came to be that


@dataclass(frozen=True)
class Seen:
    heads: Sequence[Cell]  # from second 1
    answer: int | None
    bodies: Mapping[int, Body] = field(default_factory=dict)  # when each second was over
    survived: bool | None = None  # whether the second of its last move was played to the end, if known
    moves: Sequence[int] = ()  # the event of each head
    is_whole: bool = True  # False if it went on where it couldn't be followed


@dataclass(frozen=True)
class Reader:
    """Where one program keeps its snake."""

    head: Follower
    closing: int | None  # the last line that runs once in each second that the snake survives
    body: Follower | None = None
    pops_first: bool = False  # whether the tail goes before the head comes

    def read(self, run: KnownRun) -> Seen:
        trail, is_whole = self.head.trail(run), True
        for second, ((start, _), (stop, _)) in enumerate(pairwise(trail), 1):
            if len(self.closings(run, start, stop)) > 1:  # a second passed with no move
                trail, is_whole = trail[:second], False
                break
        moves, heads = [at for at, _ in trail], [cell for _, cell in trail]
        survived = bool(self.closings(run, moves[-1])) if moves and self.closing else None
        bodies = self._bodies(run, trail)
        if survived is False or run.recording.ending:  # it may have been half-way through the change
            bodies.pop(len(heads), None)
        return Seen(heads, last_number(run.recording.output), bodies, survived, moves, is_whole)

    def closings(self, run: KnownRun, start: int, stop: int | None = None) -> list[int]:
        events = enumerate(run.recording.events[start:stop], start)
        return [at for at, event in events if event.line == self.closing]

    def _bodies(self, run: KnownRun, heads: Trail) -> dict[int, Body]:
        """The list changes twice in most seconds, and is the snake only after the later change."""
        if self.body is None:
            return {}
        holder, axes, trail = self.body.holder, self.body.axes, self.body.trail(run)
        agreed = walk.shared_steps([cell for _, cell in trail], [cell for _, cell in heads])
        if agreed < len(trail) and not self.pops_first:  # its stray change may belong to the second before
            agreed = max(0, agreed - 1)
        history, found = run.recording.history(holder.name), {}
        settled = self.body.beginning(run.recording)
        end = len(run.recording.events)
        for second, (start, _) in enumerate(trail[:agreed], 1):
            stop = min([end, *(at for each in (trail, heads) for at, _ in each[second : second + 1])])
            if stop <= start:  # this end of the list is the tail, which comes the same way later
                break
            last = start if self.pops_first else stop - 1
            at, value = [each for each in history if each[0] <= last][-1]
            cells = tuple(axes.cell(each, run.shape) for each in holder.positions(value))
            found[second], settled = Body(cells, range(settled, at + 1)), at + 1
        return found


def way_of(states: Sequence[State]) -> list[Cell]:
    return [state.crash or state.head for state in states]


def watched(watch: Watch, game: Game) -> KnownRun | None:
    recording, way = watch.record(write(game)), way_of(list(play(game)))
    if recording is None:
        return None
    is_right = not recording.ending and recording.output.split() == [str(len(way) - 1)]
    return KnownRun(recording, way, (game.size, game.size), is_right)


def find_reader(runs: Mapping[Game, KnownRun], source: str) -> Reader | None:
    found = walk.followers(list(runs.values()), source)
    if not found:
        return None
    head = found[0]
    closing = _closing([(run, head.trail(run)) for run in runs.values()])
    lists = [each for each in found if each.holder.end is not None]
    readers = [Reader(head, closing, each, pops_first) for each in lists for pops_first in (False, True)]
    return max(
        (each for each in readers if _holds_the_body(each, runs)),
        key=lambda each: _likeness(each, runs),
        default=Reader(head, closing),
    )


def _closing(trails: Sequence[tuple[KnownRun, Trail]]) -> int | None:
    common: list[int] | None = None
    for run, trail in trails:
        lines = [event.line for event in run.recording.events]
        moves = [at for at, _ in trail[: walk.shared_steps([cell for _, cell in trail], run.way[1:])]]
        leading = set(lines[: moves[0] + 1]) if moves else set()  # these come before a move, not after it
        for start, stop in pairwise(moves):
            counts = Counter(lines[start:stop])
            once = [line for line in counts if counts[line] == 1 and line not in leading]
            common = [line for line in once if common is None or line in common]
    return common[-1] if common else None


def _holds_the_body(reader: Reader, runs: Mapping[Game, KnownRun]) -> bool:
    """The list is the right body before the first apple, and throughout if a bite comes out right."""
    checked = 0
    for game, run in runs.items():
        bodies = reader.read(run).bodies
        states = list(play(game))[1 : -1 if run.right and game is ON_THE_BODY else 2]
        known = [state for state in states if state.second in bodies]
        if any(sorted(bodies[state.second].cells) != sorted(state.body) for state in known):
            return False
        checked += len(known)
    return checked > 0


def _likeness(reader: Reader, runs: Mapping[Game, KnownRun]) -> tuple[int, int]:
    """A queue of the head alone never grows, and the tail's end of a list moves after the head's."""
    bodies = [body for run in runs.values() for body in reader.read(run).bodies.values()]
    firsts = [at for run in runs.values() if reader.body for at, _ in reader.body.trail(run)[:1]]
    return max(len(body.cells) for body in bodies), -sum(firsts)
