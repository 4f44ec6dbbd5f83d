"""Reads BOJ 1913's input, and the options that say the same."""

from core.grid import inside
from core.problem import Parsed
from core.problems.spiral.rules import MAX_JUDGE_SIZE, MAX_SIZE, Spiral, judge_output, locate, number_at
from core.text.language import Message, Refusal
from core.text.paste import after_input, all_words, compare_posted, one_word_a_line, read_number, read_paste


def parse(text: str) -> Parsed[Spiral]:
    paste = read_paste(text)
    lines = one_word_a_line(paste.lines, 2)
    size = read_number(lines[0], 0, "spiral.what.size", 3, MAX_JUDGE_SIZE)
    if size % 2 == 0:
        raise Refusal("paste.at", line=lines[0].number, why=_even(size).message)
    if len(lines) < 2:
        raise Refusal("paste.ends_early", line=lines[0].number, what=Message("spiral.what.target"))
    spiral = Spiral(size, read_number(lines[1], 0, "spiral.what.target", 1, size * size))

    rest, whole_table = lines[2:], size * size + 2
    words = len(all_words(rest))
    paste = after_input(paste, rest, words == whole_table or (words == 2 and len(rest) == 1))
    if len(paste.answer) == whole_table:
        agrees = " ".join(paste.answer) == " ".join(judge_output(spiral))
        return Parsed(
            spiral, (*paste.notes, Message("spiral.table_agrees" if agrees else "spiral.table_differs"))
        )
    position = "{} {}".format(*locate(size, spiral.target))
    return Parsed(spiral, paste.notes + compare_posted(paste.answer, position))


def write(spiral: Spiral) -> str:
    return f"{spiral.size}\n{spiral.target}\n"


def choose_target(size: int, find: int | None, row: int | None, column: int | None) -> int | None:
    """The number that the options point at, or None if they ask for the spiral alone."""
    if not 1 <= size <= MAX_SIZE:
        raise Refusal("spiral.bad.size", size=size, most=MAX_SIZE)
    if size % 2 == 0:
        raise _even(size)
    if row is None and column is None:
        if find is not None and not 1 <= find <= size * size:
            raise Refusal("spiral.bad.find", find=find, size=size, last=size * size)
        return find
    if find is not None:
        raise Refusal("spiral.bad.both")
    if row is None or column is None:
        raise Refusal("spiral.bad.half")
    if not inside((row, column), size):
        raise Refusal("spiral.bad.cell", row=row, column=column, size=size)
    return number_at(size, (row, column))


def _even(size: int) -> Refusal:
    return Refusal("spiral.bad.even", size=size, odd=size + 1)
