"""Follows a bad value back through a recording, to the lines that made it."""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, partial, reduce
from operator import itemgetter
from typing import Any, NamedTuple

from core.explain.leads import Lead
from core.sandbox.recording import Cell, Event, Recording, is_exact, spelled
from core.syntax.nodes import Dialect
from core.syntax.outline import LOOPS, Kind, Outline, Statement
from core.syntax.variables import Variable, function_name
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

FADING = 0.7  # of a lead's strength, with each line between it and the start
MOST_CELLS = 32  # of one table, that are followed at once
TOLD = 3  # lines back from the start, as far as which a value is put into words


def written(cell: Cell) -> str:
    return spelled(cell.name) + "".join(f"[{each}]" for each in cell.indexes)


def value_after(recording: Recording, cell: Cell, index: int) -> Any:
    """None where the recording doesn't show it."""
    history = recording.history(cell.name)
    count = bisect_right(history, index, key=itemgetter(0))

    def item(row: Any, at: int) -> Any:
        return row[at] if isinstance(row, list) and 0 <= at < len(row) else None

    return reduce(item, cell.indexes, history[count - 1][1]) if count else None


class Need(NamedTuple):
    away: int  # lines from a start
    reader: int  # the event that read the cell


class _Line(NamedTuple):
    """What the source says of a line, worked out once however often it runs."""

    reads: list[Variable]
    writes: dict[str, Variable]
    deciding: list[int]
    told: set[str]  # the variables whose values from this line are worth putting into words


def back_from(outline: Outline, recording: Recording, starts: Iterable[int]) -> Iterator[Lead]:
    """`starts` are the events that used or made the bad value."""
    events, starts = recording.events, set(starts)
    wanted = defaultdict[str, dict[Cell, Need]](dict)  # by the variable's name
    tests: dict[int, tuple[int, int]] = {}  # that let one of the slice run: the distance, and that line
    near: dict[str, int] = {}  # every variable that was wanted, with its distance
    facts = cache(partial(_facts, outline, _recursive(outline)))
    for index in range(max(starts, default=-1), -1, -1):
        event, line = events[index], facts(events[index].line)
        made = {
            cell: need for name in line.writes for cell, need in wanted[name].items() if _makes(event, cell)
        }
        distances = [each.away for each in made.values()] + [0] * (index in starts)
        if event.line in tests:
            distances.append(tests[event.line][0])
            yield from _decider(outline, event, *tests.pop(event.line))
        if not distances:
            continue
        distance = min(distances)
        yield Lead(event.line, "slice", strength=FADING**distance)
        for cell, (away, reader) in made.items():
            if (
                away <= TOLD
                and cell.name in line.told
                and (why := _told(outline, recording, cell, index, reader))
            ):
                yield Lead(event.line, "source", why, FADING ** (away - 1))
            if cell in event.writes or not (cell.indexes or line.writes[cell.name].rank):
                del wanted[cell.name][cell]
        with_cells = {cell.name for cell in event.reads}
        for cell in (
            *event.reads,
            *(Cell(each.key, ()) for each in line.reads if each.key not in with_cells),
        ):
            away = max(1, distance + (cell not in made))  # what a total starts from is as near as the total
            _want(wanted[cell.name], cell, Need(away, index))
            near[cell.name] = min(near.get(cell.name, away), away)
        for test in line.deciding:
            tests[test] = min(tests.get(test, (distance + 1, event.line)), (distance + 1, event.line))
    if not recording.ending:
        yield from _skipped(outline, {each.line for each in events}, near)


def _want(cells: dict[Cell, Need], cell: Cell, need: Need) -> None:
    cells[cell] = min(cells.get(cell, need), need)
    if len(cells) > MOST_CELLS:
        del cells[max(cells, key=cells.__getitem__)]


def _decider(outline: Outline, event: Event, away: int, decided: int) -> Iterator[Lead]:
    if away <= TOLD and event.test is not None and decided != event.line and outline.only_test(event.line):
        why = Message(f"clue.seen.{'let_through' if event.test else 'let_past'}", line=decided)
        yield Lead(event.line, "decider", why, FADING ** (away - 1))


def _skipped(outline: Outline, ran: set[int], near: dict[str, int]) -> Iterator[Lead]:
    """The test in front of an assignment that never ran."""
    for statement in outline.statements:
        gate = next((each for each in statement.around if each.line in ran), None)
        if gate is None or statement.line in ran:
            continue
        for variable in outline.writes(statement):
            if near.get(variable.key, TOLD + 1) <= TOLD:
                why = Message("clue.seen.skipped", line=statement.line, name=quote(variable.name))
                yield Lead(gate.line, "skipped", why, FADING ** (near[variable.key] - 1))


def _recursive(outline: Outline) -> set[str]:
    return {
        function_name(each.function)
        for each in outline.statements
        if each.function and each.function in outline.calls(each)
    }


def _facts(outline: Outline, recursive: set[str], line: int) -> _Line:
    """No value is told that was just read in, nor where a recursion has several variables of one name."""
    statements = outline.by_line.get(line, [])
    reads = [each for statement in statements for each in outline.reads(statement)]
    writes = {each.key: each for statement in statements for each in outline.writes(statement)}
    is_routine = any(each.reads_input or each.kind in LOOPS for each in statements)
    told = {key for key in writes if not is_routine and key.rpartition(":")[0] not in recursive}
    return _Line(reads, writes, list(_deciding(outline, statements)), told)


def _makes(event: Event, cell: Cell) -> bool:
    """Of a variable that its line writes."""
    own = [each.indexes for each in event.writes if each.name == cell.name]
    return not own or any(all(a == b for a, b in zip(each, cell.indexes, strict=False)) for each in own)


def _deciding(outline: Outline, statements: Iterable[Statement]) -> Iterator[int]:
    """The test around it, the guards above it, and what the functions that it calls return."""
    for statement in statements:
        if statement.parent:
            yield statement.parent.line
        for earlier in statement.siblings[: statement.siblings.index(statement)]:
            ways_out = (Kind.RETURN,) if earlier.kind in LOOPS else (Kind.JUMP, Kind.RETURN)
            exits = [each for each in earlier.inside() if each.kind in ways_out]
            if earlier.kind in (Kind.IF, *LOOPS) and exits:
                yield exits[0].parent.line if exits[0].parent else earlier.line
        called = outline.calls(statement)
        yield from (
            each.line for each in outline.statements if each.kind is Kind.RETURN and each.function in called
        )


def _told(outline: Outline, recording: Recording, cell: Cell, index: int, reader: int) -> Message | None:
    """Only of a change that was seen."""
    value = value_after(recording, cell, index)
    has_changed = value != value_after(recording, cell, index - 1)
    line = recording.events[reader].line
    if not has_changed or value is None or line == recording.events[index].line:
        return None
    if is_exact(value) and value == value_after(recording, cell, reader - 1):
        shown = repr(value) if outline.dialect is Dialect.PYTHON else json.dumps(value, ensure_ascii=False)
        return Message("clue.seen.source", code=quote(f"{written(cell)} = {shown}"), line=line)
    is_new = recording.history(cell.name)[0][0] == index and not isinstance(value, str)
    return None if is_new else Message("clue.seen.changed", name=quote(written(cell)), line=line)
