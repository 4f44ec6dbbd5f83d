"""Reads and writes BOJ 3190's input."""

from collections.abc import Sequence
from itertools import takewhile

from core.grid import Cell, inside
from core.problem import Parsed
from core.problems.snake.rules import MAX_APPLES, MAX_SECOND, MAX_SIZE, MAX_TURNS, START, Game, Turn, solve
from core.text.language import Message, Refusal
from core.text.markup import quote
from core.text.paste import (
    Line,
    after_input,
    compare_posted,
    is_number,
    read_number,
    read_paste,
    whole_number,
)


def parse(text: str) -> Parsed[Game]:
    paste = read_paste(text)
    lines = _unflatten(paste.lines) if len(paste.lines[0].words) > 1 else paste.lines
    size = _count(lines, 0, "snake.what.size", 2, MAX_SIZE)
    promised = _count(lines, 1, "snake.what.apples", 0, MAX_APPLES)
    apples = _apples(list(takewhile(_is_apple_line, lines[2:])), size)
    at = 2 + len(apples)
    if len(apples) != promised:
        if len(apples) < promised and at + 1 < len(lines) and _is_apple_line(lines[at + 1]):
            raise Refusal("snake.bad.apple_line", line=lines[at].number, found=lines[at].quoted)
        raise Refusal("snake.bad.apple_count", line=lines[1].number, promised=promised, listed=len(apples))

    promised = _count(lines, at, "snake.what.turns", 0, MAX_TURNS)
    turns = _turns(lines[at + 1 :], promised)
    if len(turns) != promised:
        raise Refusal("snake.bad.turn_count", line=lines[at].number, promised=promised, listed=len(turns))

    game = Game(size, apples, turns)
    rest = lines[at + 1 + len(turns) :]
    lone_number = len(rest) == len(rest[0].words) == 1 and is_number(rest[0].words[0]) if rest else False
    paste = after_input(paste, rest, lone_number)
    notes = paste.notes if turns else (*paste.notes, Message("snake.no_turns"))
    if paste.answer:
        notes += compare_posted(paste.answer, str(solve(game).second))
    return Parsed(game, notes)


def write(game: Game) -> str:
    apples = [f"{row} {column}" for row, column in game.apples]
    turns = [f"{second} {turn}" for second, turn in game.turns]
    return "\n".join([str(game.size), str(len(apples)), *apples, str(len(turns)), *turns, ""])


def _unflatten(lines: Sequence[Line]) -> list[Line]:
    """Restore lost line breaks. The first letter shows where the apples end, whatever K claims."""
    words = [(line.number, word) for line in lines for word in line.words]

    def is_letter(index: int) -> bool:
        return index < len(words) and len(words[index][1]) == 1 and words[index][1].isalpha()

    letter = next((index for index in range(4, len(words)) if is_letter(index)), None)
    promised = (whole_number(words[1][1]) or 0) if len(words) > 1 else 0
    count_at = letter - 2 if letter else 2 + 2 * promised
    if count_at % 2:
        raise Refusal("snake.bad.odd_numbers", line=words[1][0], promised=promised, listed=count_at - 2)
    restored, index = [], 0
    while index < len(words):
        width = 2 if 2 <= index < count_at or (index > count_at and is_letter(index + 1)) else 1
        restored.append(Line(words[index][0], tuple(word for _, word in words[index : index + width])))
        index += width
    return restored


def _count(lines: Sequence[Line], index: int, what: str, low: int, high: int) -> int:
    if index >= len(lines):
        raise Refusal("paste.ends_early", line=lines[-1].number, what=Message(what))
    line = lines[index]
    if len(line.words) > 1:
        raise Refusal("paste.alone", line=line.number, what=Message(what), found=line.quoted)
    return read_number(line, 0, what, low, high)


def _is_turn_line(line: Line) -> bool:
    return len(line.words) > 1 and is_number(line.words[0]) and line.words[1].isalpha()


def _is_apple_line(line: Line) -> bool:
    return len(line.words) > 1 and not _is_turn_line(line)


def _apples(lines: Sequence[Line], size: int) -> tuple[Cell, ...]:
    seen: dict[Cell, int] = {}
    for line in lines:
        if len(line.words) != 2 or not all(map(is_number, line.words)):
            raise Refusal("snake.bad.apple_line", line=line.number, found=line.quoted)
        cell = (whole_number(line.words[0]) or 0, whole_number(line.words[1]) or 0)
        if not inside(cell, size):
            raise Refusal("snake.bad.off_board", line=line.number, found=line.quoted, size=size)
        if cell == START:
            raise Refusal("snake.bad.on_start", line=line.number)
        if cell in seen:
            raise Refusal("snake.bad.same_apple", line=line.number, found=line.quoted, first=seen[cell])
        seen[cell] = line.number
    return tuple(seen)


def _turns(lines: Sequence[Line], promised: int) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    for line in lines:
        if len(turns) >= promised and not _is_turn_line(line):
            break
        if len(line.words) != 2:
            raise Refusal("snake.bad.turn_line", line=line.number, found=line.quoted)
        if whole_number(line.words[0]) == 0:
            raise Refusal("snake.bad.turn_at_zero", line=line.number, found=line.quoted)
        second, turn = read_number(line, 0, "snake.what.second", 1, MAX_SECOND), line.words[1].upper()
        if turn not in ("L", "D"):
            key = "snake.bad.right_as_r" if turn in ("R", "RIGHT") else "snake.bad.letter"
            raise Refusal(key, line=line.number, found=quote(line.words[1]))
        if turns and second <= turns[-1][0]:
            raise Refusal("snake.bad.order", line=line.number, found=second, before=turns[-1][0])
        turns.append((second, turn))
    return tuple(turns)
