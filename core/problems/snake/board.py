"""A snake game in emoji and words."""

from core.boards.grid import ARROWS, DOWN, HEADINGS, LEFT, RIGHT, UP, inside, legend_part, window
from core.problems.snake.rules import Game, State, solve
from core.text.language import Message, Speaker
from core.text.markup import lines

WIDTH = 10  # more emoji in a row may wrap on a phone
EMPTY, BODY, TAIL, APPLE, CRASH, WALL = "⬜", "🟩", "🟢", "🍎", "💥", "🧱"


def board(game: Game, state: State, say: Speaker) -> str:
    """The board, or the part of it around the head, and its legend."""
    rows, columns = (window(at, WIDTH, game.size) for at in state.crash or state.head)
    part = legend_part(rows, columns, say) if game.size > WIDTH else ""
    arrow = ARROWS[state.heading]
    cells = dict.fromkeys(state.apples, APPLE) | dict.fromkeys(state.body, BODY)
    cells[state.body[-1]] = TAIL
    cells[state.head] = arrow
    legend = "snake.legend.crash" if state.crash else "snake.legend.alive"
    if state.crash:
        cells[state.crash] = CRASH
    if state.crash and not inside(state.crash, game.size):
        if state.heading in (UP, DOWN):
            rows = range(rows.start - (state.heading == UP), rows.stop + (state.heading == DOWN))
        elif len(columns) < WIDTH:
            columns = range(columns.start - (state.heading == LEFT), columns.stop + (state.heading == RIGHT))
        else:  # no room for a column of wall
            cells[state.head], legend = CRASH, "snake.legend.head_crash"
    walls = (0, game.size + 1)
    drawn = [
        "".join([cells.get((r, c)) or (WALL if r in walls or c in walls else EMPTY) for c in columns])
        for r in rows
    ]
    return lines(part, *drawn, say(legend, arrow=arrow) + say("snake.legend.wall") * (WALL in "".join(drawn)))


def cause(state: State) -> Message:
    """What ended the game."""
    if state.crash == state.body[-1]:
        return Message("snake.cause.tail", cell=state.crash)
    if state.crash in state.body:
        return Message("snake.cause.body", cell=state.crash)
    return Message("snake.cause.wall", wall=Message(f"snake.wall.{HEADINGS[state.heading]}"), cell=state.head)


def show(game: Game, say: Speaker) -> str:
    end = solve(game)
    return lines(
        say("snake.over", second=end.second),
        say(cause(end)),
        say("snake.score", length=len(end.body), eaten=len(end.body) - 1, apples=len(game.apples)),
        board(game, end, say),
    )
