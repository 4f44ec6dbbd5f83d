"""The arithmetic of bounds and counts, on numbers and on spans of them. Nothing here can fail or blow up."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

__all__: list[str] = []

DIGITS = 1000
LARGEST: int = 10**DIGITS


class Operation(NamedTuple):
    sign: str
    left: "Expr"
    right: "Expr"


Expr: TypeAlias = int | str | Operation  # a string is a variable's key
Span: TypeAlias = tuple[int, int]  # the least and the most that something can be


def _power(base: int, exponent: int) -> int:
    """Anything past the largest number is as good as any other."""
    if (abs(base).bit_length() - 1) * exponent > LARGEST.bit_length():
        return LARGEST + 1
    return int(base ** max(0, exponent))


_SIGNS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else 0,
    "^": _power,
    "min": min,
    "max": max,
}


def evaluate(expr: Expr, scope: Mapping[str, Any]) -> int:
    if isinstance(expr, int):
        return expr
    if isinstance(expr, str):
        value: int = scope[expr]
        return value
    return _SIGNS[expr.sign](evaluate(expr.left, scope), evaluate(expr.right, scope))


def span(expr: Expr, spans: Mapping[str, Span]) -> Span:
    """It holds every value that the expression can take, and may hold more."""
    if isinstance(expr, int):
        return expr, expr
    if isinstance(expr, str):
        return spans[expr]
    (a, b), (c, d), apply = span(expr.left, spans), span(expr.right, spans), _SIGNS[expr.sign]
    if a == b and c == d:
        value = apply(a, c)
        return value, value
    if (expr.sign == "/" and c <= 0 <= d) or (expr.sign == "^" and a < 0):
        most = _power(max(-a, b, 1), d if expr.sign == "^" else 1)
        return -most, most
    corners = apply(a, c), apply(a, d), apply(b, c), apply(b, d)
    return min(corners), max(corners)


def variables(*exprs: Expr) -> frozenset[str]:
    found: set[str] = set()
    for expr in exprs:
        if isinstance(expr, Operation):
            found |= variables(expr.left, expr.right)
        elif isinstance(expr, str):
            found.add(expr)
    return frozenset(found)


def combine(sign: str, first: Expr, *rest: Expr) -> Expr:
    """From left to right. What is constant is worked out now."""
    for each in rest:
        if isinstance(first, int) and isinstance(each, int):
            first = _SIGNS[sign](first, each)
        else:
            first = Operation(sign, first, each)
    return first
