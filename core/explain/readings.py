"""How a test came out, and the values that it was looking at."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from typing import Any

from core.sandbox.languages import Source
from core.sandbox.recording import Recording, is_exact
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

MOST_VALUES = 4
_CELL = re.compile(r"\w+(?:\[[^\[\]]+\])+")
_PLAIN_NAME = re.compile(r"(?<![.\w])[^\W\d]\w*(?![\w\[(.])")


def tell_test(source: Source, recording: Recording, index: int) -> Message | None:
    event = recording.events[index]
    seen = _looked_at(source.line(event.line), recording.values_before(index))
    listed = ", ".join(quote(f"{name} = {value}") for name, value in seen.items())
    values = Message("clue.values", line=event.line, values=listed) if seen else None
    if not isinstance(event.test, bool):
        return values
    outcome = Message(f"clue.test.{str(event.test).lower()}", line=event.line)
    return Message("clue.then", first=outcome, second=values) if values else outcome


def _looked_at(code: str, values: Mapping[str, Any]) -> dict[str, object]:
    """Its cells, and then its whole numbers while there is room."""
    seen = dict(filter(None, (_looked_up(each, values) for each in _CELL.findall(code))))
    for name in _PLAIN_NAME.findall(code):
        if type(values.get(name)) is int and len(seen) < MOST_VALUES:
            seen[name] = values[name]
    return seen


def _looked_up(subscript: str, values: Mapping[str, Any]) -> tuple[str, object] | None:
    name, *indexes = re.findall(r"[^\[\]]+", subscript)
    with suppress(LookupError, TypeError, ValueError):
        numbers = [_sum(index, values) for index in indexes]
        value = reduce(lambda table, index: table[index], numbers, values[name])
        if min(numbers) >= 0 and is_exact(value):
            return name + "".join(f"[{number}]" for number in numbers), value
    return None


def _sum(expression: str, values: Mapping[str, Any]) -> int:
    """An index such as `nx - 1`."""
    terms = re.findall(r"([-+]?)([^-+]+)", expression.replace(" ", ""))
    return sum((-1 if sign == "-" else 1) * int(values.get(term, term)) for sign, term in terms)
