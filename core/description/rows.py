"""Draws a run of lines. Those that break a comparison, or repeat another, are drawn again."""

from collections.abc import Iterator, Sequence
from itertools import repeat

from core.description.checks import failed_comparison, vertex_range
from core.description.columns import Columns
from core.description.drawing import Drawing, Unmet
from core.description.graphs import Shape, graph
from core.description.habits import Style
from core.description.syntax import Field, Form, Line, Row, Value, Values, uses

__all__: list[str] = []

REDRAWS = 14  # for each line: enough to collect every one of some thousands


def draw_rows(drawing: Drawing, line: Line, count: int, cells: int) -> list[Row]:
    """Each may take so many cells."""
    drawing.spend(count, line.place)
    rows: list[Row] = [()] * count
    pending: Sequence[int] = range(count)
    ends, seen, draws = _edges(drawing, line, count) if line.edges else [], set[Row](), 0
    while pending:
        for index, own in _by_form(drawing, line, pending, is_first=not draws):
            given = [[each[at] for at in own] for each in ends] if draws else ends
            for at, row in zip(own, _of_form(drawing, line, index, own, given, cells), strict=True):
                if not (line.distinct and row in seen):
                    rows[at] = row
                if line.distinct:
                    seen.add(row)
        draws += len(pending)
        pending = [at for at in pending if not rows[at]]
        if pending and draws > REDRAWS * count + 60:
            raise Unmet(line.distinct or next((each.place for each in line.forms[0].comparisons), line.place))
        drawing.draw_uniformly()
        for at in pending if ends else ():  # its bounds may want the other end first
            ends[0][at], ends[1][at] = ends[1][at], ends[0][at]
    return rows


def _by_form(
    drawing: Drawing, line: Line, rows: Sequence[int], is_first: bool
) -> Iterator[tuple[int, Sequence[int]]]:
    if len(line.forms) == 1:
        yield 0, rows
        return
    # `L|D|B or P …` has four sorts of line, and not two.
    firsts = [form.fields[0].item for form in line.forms]
    weights = [min(5, len(each.words) or 1) if isinstance(each, Values) else 1 for each in firsts]
    if is_first and drawing.style is not Style.UNIFORM:
        weights = [each * drawing.rng.choice([1, 1, 3, 10]) for each in weights]
    chosen = drawing.rng.choices(range(len(weights)), weights, k=len(rows))
    if is_first and drawing.style in (Style.ASCENDING, Style.DESCENDING):
        chosen.sort(reverse=drawing.style is Style.DESCENDING)
    for index in range(len(weights)):
        yield index, [at for at, each in zip(rows, chosen, strict=True) if each == index]


def _edges(drawing: Drawing, line: Line, count: int) -> Sequence[list[int]]:
    plan, rng, form = drawing.plan, drawing.rng, line.forms[0]
    is_tidy = drawing.style in (Style.HIGH, Style.ASCENDING) if plan.scale else rng.random() < 0.3
    shape = plan.shape or rng.choice([*Shape, Shape.RANDOM, Shape.RANDOM])
    vertices = vertex_range(drawing.description, line, drawing.scope)
    is_ordered = _depends(
        line, form, form.fields[:2]
    )  # as in `A=1..N-1 A+1..N`, which shuffled labels would break
    ends = graph(vertices, count, line.edges, shape, is_tidy or (is_ordered and line.is_directed), rng)
    if len(ends[0]) != count:
        raise Unmet(next(iter(line.edges.values())))
    return ends


def _depends(line: Line, form: Form, fields: Sequence[Field]) -> bool:
    return bool(form.comparisons) or any(uses(each.item) & line.local for each in fields)


def _of_form(
    drawing: Drawing, line: Line, index: int, rows: Sequence[int], given: Sequence[list[int]], cells: int
) -> list[Row]:
    """A line that can't stand is empty."""
    form = line.forms[index]
    scopes = [{line.index: at + 1} for at in rows] if _depends(line, form, form.fields) else None
    source, columns = Columns(drawing, line, len(rows), cells, scopes), list[list[Value]]()
    for field in form.fields:
        if len(columns) < len(given) and isinstance(field.item, Values):
            column = source.within(field.item, given[len(columns)])
        else:
            column = source.of_field(field)
        for scope, value in zip(scopes or (), column, strict=False):
            scope[field.key] = value
        columns.append(column)
    made: list[Row] = list(zip(repeat(index), *columns))
    if any(None in each for each in columns):
        made = [() if None in row else row for row in made]
    for at, scope in enumerate(scopes or () if form.comparisons else ()):
        if made[at] and failed_comparison(form, drawing.scope | scope):
            made[at] = ()
    return made
