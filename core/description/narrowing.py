"""Turns a line's comparisons into bounds: of uniform draws, hardly one would meet `A <= B <= A+3`."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.description.arithmetic import Expr, Operation, Span, combine, span, variables
from core.description.syntax import Field, Need, Place, Values

__all__: list[str] = []


class _Bound(NamedTuple):
    is_upper: bool
    at: Expr
    place: Place  # of the comparison


def narrowed(fields: Sequence[Field], comparisons: Sequence[Need], known: Mapping[str, Span]) -> list[Field]:
    """For drawing them in this order. Each keeps every value that the comparisons could allow."""
    spans = dict(known)
    bounds = {
        field.key: [each for need in comparisons for each in _bounds(need, field.key, spans)]
        for field in fields
    }
    for key in [*bounds, *reversed(bounds)]:  # so that a bound travels along `A < B < C`, either way
        for is_upper, at, _ in bounds[key]:
            low, high = spans[key]
            end = max(low, min(high, span(at, spans)[is_upper]))
            spans[key] = (low, end) if is_upper else (end, high)
    found, undrawn = [], set(bounds)
    for field in fields:
        own = [
            each._replace(at=_lenient(each.at, each.is_upper, undrawn, spans)) for each in bounds[field.key]
        ]
        item = _within(field.item, own) if own and isinstance(field.item, Values) else field.item
        found.append(replace(field, item=item))
        undrawn.remove(field.key)
    return found


def _within(values: Values, bounds: Sequence[_Bound]) -> Values:
    lows, highs = ([each.at for each in bounds if each.is_upper is side] for side in (False, True))
    ranges = ((combine("max", low, *lows), combine("min", high, *highs)) for low, high in values.ranges)
    return replace(values, place=bounds[-1].place, ranges=tuple(ranges))


def _bounds(need: Need, key: str, spans: Mapping[str, Span]) -> Iterator[_Bound]:
    if not need.differs:
        yield from _solved(Operation("-", need.left, need.right), _Bound(True, 0, need.place), key, spans)


def _solved(side: Expr, bound: _Bound, key: str, spans: Mapping[str, Span]) -> Iterator[_Bound]:
    """The bound on `side`, as one on a variable that stands once in it, in sums and positive multiples."""
    if side == key:
        yield bound
    if not isinstance(side, Operation):
        return
    (is_upper, at, place), is_left = bound, key in variables(side.left)
    own, other = (side.left, side.right) if is_left else (side.right, side.left)
    if key in variables(other):
        return
    if side.sign == "+":
        at = combine("-", at, other)
    elif side.sign == "-":
        is_upper, at = (
            (is_upper, combine("+", at, other)) if is_left else (not is_upper, combine("-", other, at))
        )
    elif side.sign == "*" and span(other, spans)[0] > 0:
        at = combine("/", at if is_upper else combine("+", at, other, -1), other)
    else:
        return
    yield from _solved(own, _Bound(is_upper, at, place), key, spans)


def _lenient(expr: Expr, is_upper: bool, undrawn: Collection[str], spans: Mapping[str, Span]) -> Expr:
    """With what isn't drawn yet at whichever end leaves the most room."""
    if variables(expr).isdisjoint(undrawn):
        return expr
    if isinstance(expr, Operation) and expr.sign in "+-":
        right = _lenient(expr.right, is_upper == (expr.sign == "+"), undrawn, spans)
        return combine(expr.sign, _lenient(expr.left, is_upper, undrawn, spans), right)
    return span(expr, spans)[is_upper]
