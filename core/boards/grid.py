"""The vocabulary of square boards. Rows and columns count from 1, as on BOJ."""

from core.text.language import Message, Speaker

Cell = tuple[int, int]

# Headings run clockwise, so a right turn adds one.
RIGHT, DOWN, LEFT, UP = range(4)
STEPS: tuple[Cell, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
HEADINGS = ("right", "down", "left", "up")
ARROWS = ("➡️", "⬇️", "⬅️", "⬆️")


def ahead(cell: Cell, heading: int) -> Cell:
    down, right = STEPS[heading]
    return cell[0] + down, cell[1] + right


def inside(cell: Cell, size: int) -> bool:
    return 1 <= cell[0] <= size and 1 <= cell[1] <= size


def window(focus: int, width: int, size: int) -> range:
    """Up to `width` rows (or columns) of the board, as nearly centred on `focus` as its edges allow."""
    first = max(1, min(focus - width // 2, size - width + 1))
    return range(first, min(size, first + width - 1) + 1)


def twice_shown(height: int, width: int) -> tuple[int, int]:
    """How many rows and columns of a board fit a message that has two of it. All, if they can."""
    return (height, width) if width <= 10 and height * width <= 81 else (min(height, 7), min(width, 7))


def span(numbers: range) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _signed_span(numbers: range) -> Message | str:
    """With no dash, which would run into a minus sign."""
    return Message("board.span", first=numbers[0], last=numbers[-1]) if len(numbers) > 1 else span(numbers)


def which_part(rows: range, columns: range) -> Message:
    """Says which part of a larger board is shown."""
    written = _signed_span if min(rows[0], columns[0]) < 0 else span
    return Message("board.part", rows=written(rows), columns=written(columns))


def legend_part(rows: range, columns: range, say: Speaker) -> str:
    return say(which_part(rows, columns))
