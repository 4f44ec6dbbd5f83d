"""Holds a program's snake beside the right one."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate, pairwise

from core.boards.grid import HEADINGS
from core.model.lens import Lens, Parting, Watch
from core.model.trace import read_trace
from core.model.walk import KnownRun
from core.problems.snake.moment import located
from core.problems.snake.parting import How, Where, at_a_traces_end, at_the_end, on_the_way, told
from core.problems.snake.refuting import refuted
from core.problems.snake.rules import START, Game, play
from core.problems.snake.seen import KNOWN_GAMES, LONGEST_SEEN, Reader, Seen, find_reader, watched, way_of
from core.sandbox.run import Verdict

__all__: list[str] = []

STILL = 500  # events without a move, beyond what its seconds usually take, that show a snake to be stuck


def traits(game: Game) -> dict[str, bool]:
    states = list(play(game))
    end, meals = states[-1], {state.head for state in states if state.ate}
    turns = [state.turn for state in states if state.turn]
    at_a_wall = end.crash not in end.body
    return {
        "outlives": end.second > game.turns[-1][0],
        "late_turn": end.second <= game.turns[-1][0],
        "eats": bool(meals),
        "left_turn": "L" in turns,
        "right_turn": "D" in turns,
        "full_circle": any(
            abs(total) >= 4 for total in accumulate(1 if turn == "D" else -1 for turn in turns)
        ),
        "body": not at_a_wall,
        "tail": end.crash == end.body[-1],
        "start": end.crash == START,
        "old_apple": any(state.head in meals and not state.ate for state in states[:-1]),
        "meal_and_turn": any(state.ate and state.turn for state in states),
        "edge_apple": any(game.size in apple for apple in game.apples),
        "large_x": game.turns[-1][0] >= 100,
        "long_snake": len(end.body) > 5,
        "wall": at_a_wall,
        **{f"wall_{name}": at_a_wall and end.heading == heading for heading, name in enumerate(HEADINGS)},
    }


def follow(game: Game, text: str) -> Parting | None:
    states = list(play(game))
    trace = read_trace(text, way_of(states), (game.size, game.size))
    if trace is None:
        return None
    seen = Seen(trace.cells, trace.answer)
    return told(game, states, seen, *(on_the_way(states, seen) or at_a_traces_end(states[-1].second, seen)))


def part(watch: Watch, game: Game) -> Parting | None:
    states = list(play(game))
    known = {each: run for each in KNOWN_GAMES if (run := watched(watch, each))}
    reader = find_reader(known, watch.source) if len(states[-1].body) <= LONGEST_SEEN else None
    run = watched(watch, game) if reader else None
    if reader is None or run is None:
        return None
    seen, runs = reader.read(run), known | {game: run}
    where = on_the_way(states, seen) or _by_its_ending(watch, game, runs, reader)
    if where is None:
        return None
    parting = located(told(game, states, seen, *where), where[1], game, runs, reader)
    return replace(parting, refutes=refuted(runs, reader))


def _by_its_ending(watch: Watch, game: Game, runs: Mapping[Game, KnownRun], reader: Reader) -> Where | None:
    """A watch also ends when it runs out of steps or of room for output, which is no fault of the program."""
    run = runs[game]
    seen, recording, last = reader.read(run), run.recording, len(run.way) - 1
    second = len(seen.heads) + (seen.survived is not False)
    if not seen.is_whole:
        return None
    if not recording.ending:
        return at_the_end(last, seen) if watch.verdict in (None, Verdict.WRONG) else None
    has_begun = reader.head.beginning(recording) < len(recording.events)
    if recording.ending == Verdict.CRASH and watch.verdict in (None, Verdict.CRASH):
        return (min(second, last), How.CRASHES) if has_begun else (0, How.CRASHES_EARLY)
    is_endless = recording.ending == "stopped" and watch.verdict is Verdict.TIMEOUT
    if is_endless and has_begun and len(seen.heads) < last and _is_still(game, runs, reader):
        return len(seen.heads) + 1, How.STUCK
    return None


def _is_still(game: Game, runs: Mapping[Game, KnownRun], reader: Reader) -> bool:
    """A second may take as long as printing the board does."""
    usual = max(
        (stop - start) * max(1, game.size / each.size) ** 2
        for each, run in runs.items()
        for (start, _), (stop, _) in pairwise(reader.head.trail(run))
    )
    recording, moves = runs[game].recording, reader.read(runs[game]).moves
    since = moves[-1] if moves else reader.head.beginning(recording)
    return len(recording.events) - since > STILL + usual


LENS = Lens(traits, part, follow)
