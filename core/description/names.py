"""The names that a description has set so far, and the arithmetic that is written with them."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from lark import Tree

from core.description.arithmetic import DIGITS, LARGEST, Expr, Span, combine, span
from core.description.syntax import Flaw, Place, Values
from core.text.markup import quote

__all__: list[str] = []

MAX_DEPTH = 20  # operations inside each other


def hull(values: Values, spans: dict[str, Span]) -> Span:
    """An empty range counts as its low end."""
    low = min(span(low, spans)[0] for low, _ in values.ranges)
    return low, max(low, *(span(high, spans)[1] for _, high in values.ranges))


def number(text: str) -> Decimal:
    return Decimal(text.replace(",", ""))


class Names:
    """Each setting of a name has a key of its own, so an input is read and made with one flat scope."""

    def __init__(self) -> None:
        self.visible: dict[str, str] = {}
        self.values: dict[str, Values] = {}  # of those that are whole numbers
        self._spans: dict[str, Span] = {}
        self._count = 0

    def add(self, name: str, values: Values | None) -> str:
        self._count += 1
        key = f"{name}#{self._count}"
        if name:
            self.visible[name] = key
        if values and values.is_whole:
            self.values[key], self._spans[key] = values, hull(values, self._spans)
        return key

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Names that are set meanwhile hold no longer."""
        before = dict(self.visible)
        yield
        self.visible = before

    def expression(self, node: Tree[Any], place: Place, depth: int = 0) -> Expr:
        if depth > MAX_DEPTH:
            raise Flaw(place, "long_sum", most=MAX_DEPTH)
        inner = [self.expression(each, place, depth + 1) for each in node.children if isinstance(each, Tree)]
        word = next(str(each) for each in node.children if not isinstance(each, Tree))
        match node.data:
            case "blank":
                raise Flaw(place, "blank")
            case "number" if "." in word:
                raise Flaw(place, "not_whole")
            case "number" if word[0] == "0" and word[1:2].isdigit():
                raise Flaw(place, "padded")
            case "number":
                expr: Expr = int(number(word))
            case "name":
                expr = self._variable(word, place)
            case "signed":
                expr = combine(word, 0, *inner)
            case "multiple":
                expr = combine("*", int(word), *inner)
            case "operation" if word in ("^", "**") and span(inner[1], self._spans)[1] < 0:
                raise Flaw(place, "not_whole")
            case _:
                expr = combine({"×": "*", "**": "^"}.get(word, word.rstrip("(")), *inner)
        if max(map(abs, span(expr, self._spans))) > LARGEST:
            raise Flaw(place, "huge", digits=DIGITS)
        return expr

    def key(self, name: str, place: Place) -> str:
        if name in self.visible:
            return self.visible[name]
        if alike := next((each for each in self.visible if each.lower() == name.lower()), None):
            raise Flaw(place, "other_case", name=quote(name), alike=quote(alike))
        raise Flaw(place, "unknown_name", name=quote(name), example=quote(f"{name}=1..100"))

    def _variable(self, name: str, place: Place) -> str:
        key = self.key(name, place)
        if key not in self.values:
            raise Flaw(place, "not_a_number", name=quote(name))
        return key
