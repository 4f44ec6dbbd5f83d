"""Answers the host's requests about a Python program. Each is one line of JSON, and so is its answer."""

import json
import time
import traceback
import warnings
from typing import Any

from console import FILE, execute, remember
from watcher import Counter, Watcher, with_tests_noted

SMALL_OUTPUT = 20_000


def answer(line: str) -> str:
    request = json.loads(line)
    warnings.simplefilter("ignore")
    remember(request["source"])
    return json.dumps(_MODES[request.pop("mode")](**request))


def check(source: str) -> dict[str, Any]:
    try:
        compile(source, FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"log": "".join(traceback.format_exception_only(error))}
    return {"log": ""}


def run(source: str, text: str, limit: int) -> dict[str, Any]:
    return execute(compile(source, FILE, "exec"), text, limit)


def record(source: str, text: str, steps: int) -> dict[str, Any]:
    watcher = Watcher(steps)
    result = execute(with_tests_noted(source), text, SMALL_OUTPUT, watcher, __test__=watcher.test)
    return result | {"events": watcher.events}


def cover(source: str, texts: list[str], steps: int) -> dict[str, Any]:
    """The lines that run on each input, and how many steps that takes."""
    code, counters = compile(source, FILE, "exec"), [Counter(steps) for _ in texts]
    for text, counter in zip(texts, counters, strict=True):
        execute(code, text, SMALL_OUTPUT, counter)
    return {
        "lines": [sorted(each.lines) for each in counters],
        "steps": [steps - each.left for each in counters],
    }


def screen(source: str, edits: list[Any], cases: list[Any], seconds: float) -> dict[str, Any]:
    """Which of the edits, each a line's number and its new text, get all of these cases right."""
    deadline, passing = time.monotonic() + seconds, []
    for index, (number, text) in enumerate(edits):
        if time.monotonic() > deadline:
            break
        lines = source.split("\n")
        lines[number - 1] = text
        try:
            code = compile("\n".join(lines), FILE, "exec")
        except SyntaxError:
            continue
        runs = ((execute(code, given, SMALL_OUTPUT, Counter(steps)), right) for given, right, steps in cases)
        if all(not run["ending"] and _rows(run["output"]) == _rows(right) for run, right in runs):
            passing.append(index)
    return {"passing": passing}


def _rows(text: str) -> list[str]:
    return [row.rstrip() for row in text.rstrip().split("\n")]


_MODES: dict[str, Any] = {"check": check, "run": run, "record": record, "cover": cover, "screen": screen}
