"""What a description's conditions ask of its counts and bounds: two vertices have few simple edges.

Each need is necessary, and none is sufficient. They steer the generator, and the reader has the last word.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from core.description.arithmetic import Expr, Span, combine, span, variables
from core.description.names import hull
from core.description.syntax import (
    ALL_DIFFERENT,
    Block,
    Body,
    Condition,
    Description,
    Field,
    Flaw,
    Line,
    Need,
    Repeat,
    Rule,
    Scope,
    Values,
    all_fields,
    parts,
    statements,
    subject,
)

__all__: list[str] = []

MAX_CELLS = 3_200_000  # numbers and characters in one input
CELL = 12  # characters; a longer number counts as several


def with_needs(body: Body, declared: Mapping[str, Values]) -> Description:
    """Raises a Flaw if the bounds alone show that nothing can meet it."""
    lines = [each for each in statements(body) if isinstance(each, Line)]
    fields = all_fields(body)
    items = [part for field in fields for part in parts(field.item)]
    counts = [
        each.count for each in (*statements(body), *items) if not isinstance(each, Values) and each.count
    ]
    needs = list(_of_body(body, 1))
    sizes = variables(*(each.size for each in counts))
    used = sizes.union(
        *(each.uses for each in (*items, *(count.drawn for count in counts)) if isinstance(each, Values)),
        *(each.uses for line in lines for form in line.forms for each in form.comparisons),
        *(variables(rule.low, rule.high) for field in fields for rule in field.rules),
    )
    description = Description(
        body, {key: each for key, each in declared.items() if key in used}, sizes, needs
    )
    spans = spans_of(description, {})
    if unmet := next((each for each in needs if not may_hold(each, spans)), None):
        is_range = any(each.place == unmet.place for each in items if isinstance(each, Values))
        raise Flaw(unmet.place, "empty_range" if is_range else "impossible")
    least = 0
    for statement in body:
        least += span(cost([statement], spans), spans)[0]
        if least > MAX_CELLS:
            raise Flaw(statement.place, "too_large", most=MAX_CELLS)
    return replace(description, least=least, most=min(MAX_CELLS, span(cost(body, spans), spans)[1]))


def spans_of(description: Description, scope: Scope, **narrowed: Span) -> dict[str, Span]:
    """What each variable is, or else what it may yet be."""
    spans: dict[str, Span] = {}
    for key, values in description.variables.items():
        spans[key] = narrowed.get(key) or ((scope[key], scope[key]) if key in scope else hull(values, spans))
    return spans


def may_hold(need: Need, spans: Mapping[str, Span]) -> bool:
    left, right = span(need.left, spans), span(need.right, spans)
    holds = len({*left, *right}) > 1 if need.differs else left[0] <= right[1]
    return holds or span(need.times, spans)[0] <= 0


def cost(body: Body, spans: dict[str, Span]) -> Expr:
    """About how many cells it takes."""

    def of_item(item: Values | Repeat) -> Expr:
        if isinstance(item, Repeat):
            return combine("*", item.count.size, of_item(item.item))
        numbers = hull(item, spans) if item.ranges else ()
        return 1 + max(len(str(each)) for each in (*numbers, *item.words)) // CELL

    def of_one(statement: Line | Block) -> Expr:
        if isinstance(statement, Block):
            return cost(statement.body, spans)
        return combine(
            "min", *(combine("+", *(of_item(each.item) for each in form.fields)) for form in statement.forms)
        )

    return combine("+", *(combine("*", _size(each), combine("max", 1, of_one(each))) for each in body))


def vertices(line: Line) -> tuple[Expr, Expr]:
    ends = [each.item for each in line.forms[0].fields[:2]]
    lows, highs = zip(*(each for end in ends if isinstance(end, Values) for each in end.ranges), strict=True)
    return combine("min", *lows), combine("max", *highs)


def _size(statement: Line | Block) -> Expr:
    return statement.count.size if statement.count else 1


def _of_body(body: Body, times: Expr) -> Iterator[Need]:
    for statement in body:
        count, inner = statement.count, combine("min", times, _size(statement))
        if count:
            yield Need(count.place, 0, count.size, times=times)
            yield from _of_item(count.drawn, times) if count.drawn else ()
        if isinstance(statement, Block):
            yield from _of_body(statement.body, inner)
            continue
        if statement.distinct:
            forms = (combine("*", *(_choices(each.item) for each in form.fields)) for form in statement.forms)
            yield Need(statement.distinct, _size(statement), combine("+", *forms), times=times)
        yield from _of_edges(statement, times) if statement.edges else ()
        for form in statement.forms:
            # One of several forms may be out of reach for some inputs, but not for all.
            occurs = inner if len(statement.forms) == 1 else 1
            for field in form.fields:
                needs = [*_of_item(field.item, occurs), *_of_rules(statement, field, times)]
                yield from (each for each in needs if len(statement.forms) == 1 or not each.uses)
        for each in statement.forms[0].comparisons if len(statement.forms) == 1 else ():
            yield Need(each.place, each.left, each.right, each.differs, inner)


def _of_item(item: Values | Repeat, times: Expr) -> Iterator[Need]:
    if isinstance(item, Repeat):
        yield Need(item.count.place, int(item.is_word and not item.count.drawn), item.count.size, times=times)
        yield from _of_item(item.count.drawn, times) if item.count.drawn else ()
        yield from _of_item(item.item, combine("min", times, item.count.size))
        return
    for low, high in item.ranges:
        if not variables(low, high):
            yield Need(item.place, low, high)
        elif len(item.ranges) == 1 and not item.words:
            yield Need(item.place, low, high, times=times)


def _choices(item: Values | Repeat) -> Expr:
    """At least as many as there are."""
    if isinstance(item, Repeat):
        exact = combine("^", _choices(item.item), combine("min", 64, item.count.size))
        return combine("+", combine("*", exact, 2), item.count.size) if item.count.drawn else exact
    sizes = [combine("max", 0, combine("+", combine("-", high, low), 1)) for low, high in item.ranges]
    sizes = sizes if item.parity is None else [combine("/", combine("+", each, 1), 2) for each in sizes]
    return combine("+", len(item.words), *sizes)


def _pairs(count: Expr) -> Expr:
    return combine("/", combine("*", count, combine("max", 0, combine("-", count, 1))), 2)


def _of_edges(line: Line, times: Expr) -> Iterator[Need]:
    (first, last), edges, count = vertices(line), line.edges, _size(line)
    others = combine("-", last, first)
    pairs = _pairs(combine("+", others, 1))
    is_one_way = Condition.DIRECTED not in edges or Condition.ACYCLIC in edges
    bounds: dict[Condition, tuple[Expr, Expr]] = {
        Condition.CONNECTED: (others, count),
        Condition.TREE: (count, others),
        Condition.STRONGLY_CONNECTED: (
            combine("min", combine("+", others, 1), combine("*", others, 2)),
            count,
        ),
        Condition.SIMPLE: (count, pairs if is_one_way else combine("*", pairs, 2)),
        Condition.ACYCLIC: (combine("min", count, 1), others),
    }
    yield from (Need(edges[each], *bounds[each], times=times) for each in bounds if each in edges)
    if Condition.ACYCLIC in edges and Condition.STRONGLY_CONNECTED in edges:
        yield Need(edges[Condition.ACYCLIC], others, 0, times=times)


def _of_rules(line: Line, field: Field, times: Expr) -> Iterator[Need]:
    rows, width = _size(line), field.item.count.size if isinstance(field.item, Repeat) else 1
    for rule in field.rules:
        cells = combine("*", 1 if rule.each else rows, width if rule.inside else 1)
        fellows = [each for each in field.rules if (each.inside, each.each) == (rule.inside, rule.each)]
        occurs = combine("min", times, rows) if rule.each else times
        for left, right in _of_rule(rule, fellows, subject(field, rule), cells, (rows, width)):
            yield Need(rule.place, left, right, times=occurs)


def _of_rule(
    rule: Rule, fellows: Sequence[Rule], item: Values | Repeat, cells: Expr, shape: tuple[Expr, Expr]
) -> Iterator[tuple[Expr, Expr]]:
    """Pairs of which the first is at most the second."""
    if rule.condition in ALL_DIFFERENT:
        yield cells, _choices(item)
    if not isinstance(item, Values):
        return
    borders = [each.value for each in fellows if each.condition is Condition.BORDER]
    inner = combine("*", *(combine("max", 0, combine("-", each, 2)) for each in shape))
    low, high = (
        combine(sign, *ends)
        for sign, ends in zip(("min", "max"), zip(*item.ranges or [(0, 0)], strict=True), strict=True)
    )
    match rule.condition:
        case Condition.SUM:
            spread = _pairs(cells) if any(each.condition in ALL_DIFFERENT for each in fellows) else 0
            yield combine("+", combine("*", cells, low), spread), rule.high
            yield rule.low, combine("-", combine("*", cells, high), spread)
            yield rule.low, rule.high
        case Condition.COUNT:
            least = {
                each.value: combine("max", 0, each.low)
                for each in fellows
                if each.condition is Condition.COUNT
            }
            yield combine("max", 0, rule.low), rule.high
            yield combine("+", *least.values()), cells
            if borders:
                yield combine("+", 0, *(each for value, each in least.items() if value not in borders)), inner
        case Condition.CELL:
            yield from ((1, rule.low), (rule.low, shape[0]), (1, rule.high), (rule.high, shape[1]))
        case Condition.SYMMETRIC:
            yield from (shape, (shape[1], shape[0]))
        case Condition.ONE_PIECE:
            yield 1, inner if rule.value in borders else cells
    is_required = rule.condition is not Condition.COUNT or (isinstance(rule.low, int) and rule.low > 0)
    if isinstance(rule.value, int) and is_required and rule.condition is not Condition.ONE_PIECE:
        value = rule.value * 10**item.decimals
        yield from ((low, value), (value, high))
