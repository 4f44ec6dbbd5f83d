"""Watches a Python program line by line: which lines run, and what they change."""

import ast
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from console import FILE, Stop

WIDE, LONG = 13, 64  # of a grid and of a list, only this much is looked at
_PLAIN = {int, bool, str, type(None)}


def view(value: Any, depth: int = 0) -> Any:
    """The start of a value as JSON, or None for what says nothing about a game."""
    kind = type(value)
    if kind in _PLAIN:
        return value[:20] if kind is str else None if kind is int and abs(value) > 10**15 else value
    if depth > 2:
        return None
    if isinstance(value, list | tuple | deque | set | frozenset):
        items = list(islice(value, WIDE if depth else LONG))
        if {*map(type, items)} <= {int, bool}:
            return items
        is_grid = bool(items) and isinstance(items[0], list) and len(items[0]) > WIDE
        return [view(item, depth + 1) for item in items[: WIDE if is_grid else LONG]]
    if isinstance(value, dict):
        return {str(key): view(item, depth + 1) for key, item in islice(value.items(), LONG)}
    if kind.__module__ == "__main__" and hasattr(value, "__dict__"):
        return {f".{name}": view(item, depth + 1) for name, item in vars(value).items()}
    return None


class Counter:
    """Notes the lines that run, and stops a program that runs too many."""

    def __init__(self, most: int) -> None:
        self.most, self.steps = most, 0
        self.lines: set[int] = set()
        self.mishaps: dict[int, tuple[str, int, int, int]] = {}

    def __call__(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        if event == "line":
            self.steps += 1
            if self.steps > self.most:
                raise Stop
            self.lines.add(frame.f_lineno)
        return self

    def probes(self) -> dict[str, Any]:
        return {"__at__": partial(Row, self), "__turns__": self.turns}

    def report(self) -> dict[str, Any]:
        return {"steps": self.steps, "lines": sorted(self.lines), "mishaps": [*self.mishaps.values()]}

    def turns(self, line: int, items: Any) -> Any:
        return items

    def index(self, site: int, index: int) -> None:
        pass


class Row:
    """Stands in for what is being indexed."""

    def __init__(self, counter: Counter, site: int, cells: Any) -> None:
        self.counter, self.site, self.cells = counter, site, cells

    def noted(self, index: Any) -> Any:
        if type(index) is int:
            self.counter.index(self.site, index)
            length = len(self.cells) if isinstance(self.cells, list | tuple | str | deque) else None
            if length is not None and not -length <= index < length:
                self.counter.mishaps[self.site] = ("index", self.site, index, length)
            elif length is not None and index < 0:
                self.counter.mishaps.setdefault(self.site, ("wrap", self.site, index, length))
        return index

    def __getitem__(self, index: Any) -> Any:
        return self.cells[self.noted(index)]

    def __setitem__(self, index: Any, value: Any) -> None:
        self.cells[self.noted(index)] = value

    def __delitem__(self, index: Any) -> None:
        del self.cells[self.noted(index)]


class Watcher(Counter):
    """An event is a line that ran, the variables that it changed, and the outcome of its test, if any."""

    def __init__(self, most: int) -> None:
        super().__init__(most)
        self.events: list[dict[str, Any]] = []
        self.values: dict[str, Any] = {}
        self.running: dict[FrameType, dict[str, Any]] = {}

    def __call__(self, frame: FrameType, event: str, _: object) -> Any:
        name = frame.f_code.co_name
        if frame.f_code.co_filename != FILE or (name.startswith("<") and name != "<module>"):
            return None
        last = self.running.get(frame)
        if event == "line" and last and last["line"] == frame.f_lineno and not last["changes"]:
            last["repeats"] = last.get("repeats", 0) + 1
            if 3 < last["repeats"] < 50_000:  # a comprehension
                return self
        if last and event in ("line", "return"):
            self.finish(frame, last)
        if event == "line":
            if len(self.events) >= self.most:
                raise Stop
            if not (
                last and last["line"] == frame.f_lineno and not last["changes"] and last["repeats"] < 50_000
            ):
                self.running[frame] = {"line": frame.f_lineno, "changes": {}}
                self.events.append(self.running[frame])
        return self

    def finish(self, frame: FrameType, event: dict[str, Any]) -> None:
        changes = {}
        scopes = [("", frame.f_globals)]
        if frame.f_code.co_name != "<module>":
            scopes.append((f"{frame.f_code.co_name}:", frame.f_locals))
        for prefix, names in scopes:
            for name, value in list(names.items()):
                seen = None if name.startswith("__") else view(value)
                if seen is not None and self.values.get(prefix + name) != seen:
                    changes[prefix + name] = self.values[prefix + name] = seen
        if event is not self.events[-1]:  # it called a function, whose lines came between
            event = {"line": event["line"], "changes": {}, "test": event.get("test")}
            self.events.append(event)
        event["changes"].update(changes)

    def probes(self) -> dict[str, Any]:
        return super().probes() | {"__test__": partial(self.outcome, "test")}

    def report(self) -> dict[str, Any]:
        return {"events": self.events}

    def outcome(self, kind: str, line: int, outcome: object) -> bool:
        event: dict[str, Any] = next((each for each in reversed(self.events) if each["line"] == line), {})
        event[kind] = bool(outcome)
        return bool(event[kind])

    def turns(self, line: int, items: Any) -> Iterator[Any]:
        for item in items:
            self.outcome("loop", line, True)
            yield item
        self.outcome("loop", line, False)

    def index(self, site: int, index: int) -> None:
        indexes = self.events[-1].setdefault("indexes", [])
        if len(indexes) < LONG:  # a comprehension is one event
            indexes.append((site, index))


def with_tests_noted(source: str) -> CodeType:
    """The program, calling `__test__(line, condition)` in each `if` and `while`."""
    tree = ast.parse(source, FILE)
    for node in ast.walk(tree):
        if isinstance(node, ast.If | ast.While) and not isinstance(node.test, ast.Constant):
            call = ast.Call(ast.Name("__test__", ast.Load()), [ast.Constant(node.test.lineno), node.test], [])
            node.test = ast.copy_location(call, node.test)
    return compile(ast.fix_missing_locations(tree), FILE, "exec")
