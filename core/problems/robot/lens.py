"""Holds a program's robot beside the right one."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, islice, takewhile

from core.boards.frames import Frame, Look, drawn
from core.boards.grid import Cell, twice_shown, which_part
from core.model import walk
from core.model.lens import Parting, Watch, stacked
from core.model.walk import Follower, KnownRun, Trail
from core.problems.robot.board import CLEAN, marked
from core.problems.robot.mistakes import MISTAKES, Solution
from core.problems.robot.parse import write
from core.problems.robot.rules import Room, clean, walled
from core.sandbox.run import Verdict
from core.text.language import Message

__all__: list[str] = []

ROBOT, MOST_FRAMES = Look("🤖", "robot", "로봇"), 30
# Rooms to find a program's variables in. In the corridor, most wrong programs still go the right way.
_ROOMS = (walled(6, 7, (3, 3), 0, [(2, 4)]), walled(3, 10, (1, 8), 0))


def _way(room: Room) -> list[Cell]:
    """Counted from 1, as `walk` has it."""
    return [(row + 1, column + 1) for (row, column), _ in groupby(state.cell for state in clean(room))]


def _frame(room: Room, right: Sequence[Cell], theirs: Sequence[Cell], move: int) -> Message:
    told = Message("robot.parting.right", move=move)

    def walked(way: Sequence[Cell]) -> Frame:
        return marked(room, dict.fromkeys(way[: move + 1], CLEAN) | {way[: move + 1][-1]: ROBOT}, told)

    shown = replace(walked(right), focus=right[: move + 1][-1])
    part = shown.part(*twice_shown(room.height, room.width))
    return stacked(
        told if part == shown.whole else stacked(told, which_part(*part)),
        drawn(shown, *part),
        Message("robot.parting.yours"),
        drawn(walked(theirs), *part),
    )


def _watched(watch: Watch, room: Room) -> KnownRun | None:
    recording = watch.record(write(room))
    return KnownRun(recording, _way(room), (room.height, room.width)) if recording else None


def _moves(robot: Follower, room: Room, run: KnownRun) -> Trail:
    """Counted from 0. Some programs find the wall that stops them by stepping into it, which is no move."""
    trail = [(at, (row - 1, column - 1)) for at, (row, column) in robot.trail(run)]
    beyond = len(run.way) - 1
    while cells := [cell for _, cell in trail[beyond : beyond + 2]]:
        walks_on = math.dist(cells[0], cells[-1]) == 1 and cells[-1] not in room.walls
        if walks_on or cells[0] not in room.walls:
            break
        del trail[beyond]
    return trail


def _until_a_wall(room: Room, way: Sequence[Cell]) -> list[Cell]:
    return [*takewhile(lambda cell: cell not in room.walls, way)]


def _refuted(ways: Mapping[Room, Sequence[Cell]]) -> list[str]:
    """The mistakes that would have gone to another cell, or not so far."""
    on_the_floor = {room: _until_a_wall(room, way) for room, way in ways.items()}

    def walks_otherwise(solution: object) -> bool:
        return isinstance(solution, Solution) and any(
            [*islice(solution.way(room), len(way))] != way for room, way in on_the_floor.items()
        )

    return [mistake.key for mistake in MISTAKES if all(map(walks_otherwise, mistake.variants))]


def first_parting(watch: Watch, room: Room) -> Parting | None:
    runs = {each: run for each in _ROOMS if (run := _watched(watch, each))}
    found = walk.followers(list(runs.values()), watch.source)
    run = _watched(watch, room) if found else None
    if run is None:
        return None
    robot, recording = found[0], run.recording
    trails = {each: _moves(robot, each, own) for each, own in (runs | {room: run}).items()}
    ways = {each: [each.start, *(cell for _, cell in trail)] for each, trail in trails.items()}
    moves, theirs, right = trails[room], ways[room], [(row - 1, column - 1) for row, column in run.way]
    move = walk.shared_steps(theirs, right)
    start = moves[move - 2][0] + 1 if move > 1 else robot.beginning(recording)
    if move < len(theirs):
        how, stop = "elsewhere" if move < len(right) else "goes_on", moves[move - 1][0] + 1
        lines = robot.writers(recording, stop - 1)
    elif move < len(right) and not recording.ending and watch.verdict in (None, Verdict.WRONG):
        how, stop, lines = "stops", len(recording.events), []
    else:
        return None
    return Parting(
        move,
        Message(f"robot.parting.{how}", move=move, cell=right[: move + 1][-1], yours=theirs[: move + 1][-1]),
        lines,
        frames=[_frame(room, right, theirs, at) for at in range(max(0, move - MOST_FRAMES), move + 1)],
        refutes=_refuted(ways),
        moment=(recording, min(start, stop - 1), stop),
    )
