"""The events of a watched run in which its snake parts from the right one."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice, pairwise

from core.model import walk
from core.model.lens import Parting
from core.model.walk import Follower, KnownRun
from core.problems.snake.parting import How
from core.problems.snake.rules import Game, play, solve
from core.problems.snake.seen import Reader, Seen

__all__: list[str] = []


def located(parting: Parting, how: How, game: Game, runs: Mapping[Game, KnownRun], reader: Reader) -> Parting:
    """With its moment, the lines that wrote the wrong value, and the test that went the wrong way."""
    run, second = runs[game], parting.step
    recording, seen = run.recording, reader.read(run)
    start, stop = _beginning(reader, run, seen, second), len(recording.events)
    lines, test = list[int](), None
    if how is How.ELSEWHERE:
        stop, lines = seen.moves[second - 1] + 1, reader.head.writers(recording, seen.moves[second - 1])
    elif how in (How.LENGTH, How.BODY) and reader.body:
        body = seen.bodies[second]
        # A snake that is too long was written rightly: what it lacks is a line that didn't run.
        if len(body.cells) > len(next(islice(play(game), second, None)).body):
            stop = max(body.changes.stop, _beginning(reader, run, seen, second + 1))
        else:
            stop, lines = body.changes.stop, _shortening(reader.body, run, body.changes)
    elif how is How.GOES_ON:
        stop = _beginning(reader, run, seen, second + 1)
        test = _missed_test(game, runs, reader, range(start, stop))
    elif how in (How.STOPS, How.ENDS_BEFORE):
        test = _ending_test(run, runs, reader)
        stop = stop if test is None else test + 1
    return replace(
        parting,
        lines=lines,
        test=None if test is None else (recording, test),
        moment=(recording, max(0, min(start, stop - 1)), stop),
    )


def _beginning(reader: Reader, run: KnownRun, seen: Seen, second: int) -> int:
    """The event after the last that surely belongs to the second before."""
    if second <= 1:
        return reader.head.beginning(run.recording) if second else 0
    move = seen.moves[second - 2]
    closings = reader.closings(run, move, seen.moves[second - 1] if second <= len(seen.moves) else None)
    return (closings or [move])[0] + 1


def _shortening(body: Follower, run: KnownRun, events: range) -> list[int]:
    """The lines that took a cell off the list."""
    history = [(at, {*body.holder.positions(value)}) for at, value in run.recording.history(body.holder.name)]
    found = [at for (_, old), (at, new) in pairwise(history) if at in events and old - new]
    return list(dict.fromkeys(run.recording.events[at].line for at in reversed(found)))


def _ending_test(run: KnownRun, runs: Mapping[Game, KnownRun], reader: Reader) -> int | None:
    def survived(each: KnownRun) -> int:
        moves = reader.read(each).moves
        return _beginning(reader, each, reader.read(each), len(moves) + 1) if moves else 0

    usual = (
        outcome
        for each in runs.values()
        for outcome in walk.outcomes(each.recording, reader.head.beginning(each.recording), survived(each))
    )
    return walk.ending_test(run.recording, survived(run), usual)


def _missed_test(game: Game, runs: Mapping[Game, KnownRun], reader: Reader, events: range) -> int | None:
    """The test that ends such a game when the program gets it right. Each wall may have its own."""

    def obstacle(each: Game) -> int | None:
        end = solve(each)
        return None if end.crash in end.body else end.heading

    endings = {
        obstacle(each): run.recording.events[at]
        for each, run in runs.items()
        if run.right and (at := _ending_test(run, runs, reader)) is not None
    }
    at_walls = [event for wall, event in endings.items() if wall is not None]
    is_shared = len(at_walls) > 1 and len({event.line for event in at_walls}) == 1
    ending = endings.get(obstacle(game), at_walls[0] if is_shared and obstacle(game) is not None else None)
    own = runs[game].recording.events
    missed = (
        at for at in events if ending and (own[at].line, own[at].test) == (ending.line, not ending.test)
    )
    return next(missed, None)
