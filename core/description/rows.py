"""Draws a run of lines. Those that break a comparison, or repeat another, are drawn again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import repeat

from core.description.checks import failed_comparison, vertex_range
from core.description.columns import Columns
from core.description.domain import Domain
from core.description.drawing import Drawing, Unmet
from core.description.graphs import Shape, graph
from core.description.habits import Style
from core.description.syntax import Condition, Line, Row, Value, Values, uses

__all__: list[str] = []

REDRAWS = 14  # for each line: enough to collect every one of some thousands
TURNS = 3  # and for an edge, whose ends stay


def draw_rows(drawing: Drawing, line: Line, count: int, cells: int) -> list[Row]:
    """Each may take so many cells."""
    drawing.spend(count, line.place)
    rows: list[Row] = [()] * count
    pending: Sequence[int] = range(count)
    is_graph = line.edges or (_may_be_edges(line) and _wants_shape(drawing))
    ends, seen, draws = _edges(drawing, line, count) if is_graph else [], set[Row](), 0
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
        if pending and draws > (TURNS if ends else REDRAWS) * count + 60:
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


def _may_be_edges(line: Line) -> bool:
    """As in `M lines: 1..N 1..N`. If they are not, they are valid all the same."""
    form = line.forms[0]
    ends = [each.item for each in form.fields[:2] if isinstance(each.item, Values) and not each.rules]
    if (
        len(line.forms) > 1
        or line.distinct
        or len(ends) < 2
        or not all(each.differs for each in form.comparisons)
    ):
        return False
    is_plain = all(each.is_whole and each.parity is None and len(each.ranges) == 1 for each in ends)
    return (
        is_plain and ends[0].ranges == ends[1].ranges and bool(ends[0].uses) and not ends[0].uses & line.local
    )


def _wants_shape(drawing: Drawing) -> bool:
    if drawing.plan.scale:
        return drawing.style is not None and drawing.plan.shape in (Shape.PATH, Shape.STAR)
    return drawing.rng.random() < 0.3


def _edges(drawing: Drawing, line: Line, count: int) -> Sequence[list[int]]:
    plan, rng, form = drawing.plan, drawing.rng, line.forms[0]
    is_tidy = drawing.style in (Style.HIGH, Style.ASCENDING) if plan.scale else rng.random() < 0.3
    shape = plan.shape or rng.choice([*Shape, Shape.RANDOM, Shape.RANDOM])
    vertices = vertex_range(drawing.description, line, drawing.scope)
    wanted = set(line.edges or [Condition.DIRECTED])
    if line.distinct and len(form.fields) == 2:
        wanted.add(Condition.SIMPLE)
    first, last = vertices.start, vertices.stop - 1
    is_ordered = not (_may_join(drawing, line, first, last) and _may_join(drawing, line, last, first))
    if is_ordered and line.is_directed:  # as in `A=1..N-1 A+1..N`, which shuffled labels would break
        is_tidy, wanted = True, wanted | {Condition.ACYCLIC}
    is_tidy |= any(line.index in uses(each.item) for each in form.fields[:2])  # as in `1..i i+1..i+1`
    has_loops = any(_may_join(drawing, line, each, each) for each in (first, last))
    ends = graph(vertices, count, wanted, shape, rng, is_tidy=is_tidy, has_loops=has_loops)
    if len(ends[0]) != count:
        raise Unmet(next(iter(line.edges.values()), line.place))
    return ends


def _may_join(drawing: Drawing, line: Line, *ends: int) -> bool:
    """As far as the bounds and comparisons of the two ends alone tell."""
    form, scope = line.forms[0], drawing.scope.copy()
    for field, end in zip(form.fields, ends, strict=False):
        item = field.item
        if isinstance(item, Values) and item.uses <= scope.keys() and end not in Domain(item, scope):
            return False
        scope[field.key] = end
    known = tuple(each for each in form.comparisons if each.uses <= scope.keys())
    return not failed_comparison(replace(form, comparisons=known), scope)


def _of_form(
    drawing: Drawing, line: Line, index: int, rows: Sequence[int], given: Sequence[list[int]], cells: int
) -> list[Row]:
    """A line that can't stand is empty."""
    form = line.forms[index]
    depends = form.comparisons or any(uses(each.item) & line.local for each in form.fields)
    scopes = [{line.index: at + 1} for at in rows] if depends else None
    source, drawn = Columns(drawing, line, len(rows), cells, scopes), dict[str, list[Value]]()
    ends = {field.key: column for field, column in zip(form.fields, given, strict=False)}
    for field in drawing.fields(line, form):
        if field.key in ends and isinstance(field.item, Values):
            drawn[field.key] = source.within(field.item, ends[field.key])
        else:
            drawn[field.key] = source.of_field(field)
        for scope, value in zip(scopes or (), drawn[field.key], strict=False):
            scope[field.key] = value
    columns = [drawn[field.key] for field in form.fields]
    made: list[Row] = list(zip(repeat(index), *columns))
    if any(None in each for each in columns):
        made = [() if None in row else row for row in made]
    for at, scope in enumerate(scopes or () if form.comparisons else ()):
        if made[at] and failed_comparison(form, drawing.scope | scope):
            made[at] = ()
    return made
