"""Tells and draws the first second in which a snake that was seen differs from the right one."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from core.boards.grid import ARROWS, STEPS, Cell, inside, twice_shown, which_part, window
from core.model.lens import Parting, stacked
from core.problems.snake.board import APPLE, BODY, CRASH, EMPTY, WALL, cause
from core.problems.snake.rules import START, Game, State
from core.problems.snake.seen import Seen, way_of
from core.text.language import Message

__all__: list[str] = []

MOST_FRAMES = 30


class How(StrEnum):
    """The ends of the keys `snake.parting.*`."""

    ELSEWHERE = "elsewhere"
    LENGTH = "length"
    BODY = "body"
    GOES_ON = "goes_on"
    STOPS = "stops"  # on a cell that it was seen to enter
    ENDS_BEFORE = "ends_before"
    MISCOUNTS = "same"
    ANSWERS = "answers"  # wrongly, and whether by its last move or its count wasn't seen
    CRASHES = "crashes"
    CRASHES_EARLY = "crashes_early"
    STUCK = "stuck"
    TRACE_ENDS = "trace_ends"
    TRACE_AGREES = "trace_agrees"
    TRACE_UNANSWERED = "trace_unanswered"


Where = tuple[int, How]


def on_the_way(states: Sequence[State], seen: Seen) -> Where | None:
    """A difference in the moves that were seen, however the run ended."""
    way, last = way_of(states), states[-1].second
    for second, head in enumerate(seen.heads[:last], 1):
        if head != way[second]:
            return second, How.ELSEWHERE
        body, right = seen.bodies.get(second), states[second].body
        if body and second < last and sorted(body.cells) != sorted(right):
            return second, How.BODY if len(body.cells) == len(right) else How.LENGTH
    return (last, How.GOES_ON) if len(seen.heads) > last else None


def at_the_end(last: int, seen: Seen) -> Where | None:
    """Of a run that ended by itself, with every move right."""
    moves = len(seen.heads)
    if moves < last and seen.survived is False:
        return moves, How.STOPS
    if moves < last - 1:
        return moves + 1, How.ENDS_BEFORE
    if seen.answer is None or seen.answer == last:
        return None
    if moves == last and (seen.survived is False or seen.answer < last):
        return last, How.MISCOUNTS
    return last, How.GOES_ON if moves == last and seen.survived else How.ANSWERS


def at_a_traces_end(last: int, seen: Seen) -> Where:
    """Its line may stand before the tests or after them, so a right trace may lack the fatal second."""
    if len(seen.heads) < last - 1:
        return len(seen.heads), How.TRACE_ENDS
    return at_the_end(last, seen) or (last, How.TRACE_AGREES if seen.answer else How.TRACE_UNANSWERED)


def told(game: Game, states: Sequence[State], seen: Seen, second: int, how: How) -> Parting:
    body = seen.bodies.get(second)
    tell = Message(
        f"snake.parting.{how}",
        second=second,
        cell=way_of(states)[second],
        yours=seen.heads[second - 1] if how is How.ELSEWHERE else "",
        length=len(states[second].body),
        your_length=len(body.cells) if body else 0,
        cause=cause(states[-1]),
        answer=seen.answer or 0,
    )
    agreed = min(second - (how is not How.TRACE_ENDS), len(seen.heads))
    if agreed > 0:
        what = "snake" if all(at in seen.bodies for at in range(1, agreed + 1)) else "head"
        tell = Message("clue.then", first=Message(f"snake.parting.so_far.{what}", second=agreed), second=tell)
    is_hit = how in (How.STOPS, How.MISCOUNTS)
    seconds = range(max(0, second - MOST_FRAMES), second + 1)
    return Parting(
        second, tell, frames=[_frame(game, states, seen, at, is_hit and at == second) for at in seconds]
    )


def _frame(game: Game, states: Sequence[State], seen: Seen, second: int, is_hit: bool) -> Message:
    state, way = states[second], way_of(states)[: second + 1]
    shown = min(second, len(seen.heads))
    body = seen.bodies.get(shown - is_hit)  # what runs into something hasn't moved yet
    caption = Message("snake.parting.yours" if body or not shown else "snake.parting.your_head")
    if shown < second:
        caption = stacked(caption, Message("snake.parting.last_seen", second=shown))
    heading = Message("snake.parting.right", second=second)
    part = [_around(at, game) for at in way[-1]]
    if len(part[0]) < game.size + 2:
        inner = (range(max(1, each.start), min(game.size + 1, each.stop)) for each in part)
        heading = stacked(heading, which_part(*inner))
    return stacked(
        heading,
        _draw(game, state, way, state.body, bool(state.crash), part),
        caption,
        _draw(game, state, [START, *seen.heads[:shown]], body.cells if body else (), is_hit, part),
    )


def _around(focus: int, game: Game) -> range:
    """Rows or columns, of which 0 and N + 1 are wall."""
    walled = game.size + 2
    shown = window(focus + 1, twice_shown(walled, walled)[0], walled)
    return range(shown.start - 1, shown.stop - 1)


def _draw(
    game: Game,
    state: State,
    heads: Sequence[Cell],
    body: Collection[Cell],
    ended: bool,
    part: Sequence[range],
) -> str:
    rows, columns = part
    step = (heads[-1][0] - heads[-2][0], heads[-1][1] - heads[-2][1]) if len(heads) > 1 else STEPS[0]
    cells = dict.fromkeys(state.apples, APPLE) | dict.fromkeys(body, BODY)
    cells[heads[-1]] = CRASH if ended else ARROWS[STEPS.index(step)] if step in STEPS else "❓"
    return "\n".join(
        "".join(cells.get((r, c)) or (EMPTY if inside((r, c), game.size) else WALL) for c in columns)
        for r in rows
    )
