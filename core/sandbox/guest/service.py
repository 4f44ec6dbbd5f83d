"""Answers the host's requests about a Python program. Each is one line of JSON, and so is its answer."""

import json
import traceback
import warnings
from functools import cache
from types import CodeType
from typing import Any

from console import FILE, execute, remember
from narrow import with_wide_arrays
from older import compile_as_older
from watcher import Counter, Watcher, with_tests_noted


def answer(line: str) -> str:
    request = json.loads(line)
    warnings.simplefilter("ignore")
    remember(request["source"])
    request["source"] = with_wide_arrays(request["source"])
    return json.dumps(_MODES[request.pop("mode")](**request))


def check(source: str) -> dict[str, Any]:
    try:
        compile(source, FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"log": "".join(traceback.format_exception_only(error))}
    return {"log": ""}


def run(source: str, text: str, limit: int, depth: int = 0, room: int = 1) -> dict[str, Any]:
    return execute(compile(source, FILE, "exec"), text, limit, depth=depth, room=room)


def run_as_older(source: str, text: str, limit: int, room: int) -> dict[str, Any]:
    try:
        code = compile_as_older(source)
    except SyntaxError as error:
        return {"ending": "crash", "errors": "".join(traceback.format_exception_only(error))}
    return execute(code, text, limit, room=room)


def attempt(source: str, tasks: list[Any]) -> dict[str, Any]:
    """Many short runs, as `rig.py` describes them. Each brings its own source."""
    return {"reports": [_report(*each) for each in tasks]}


def _report(source: str, text: str, steps: int, limit: int, is_watched: bool) -> dict[str, Any]:
    counter = Watcher(steps) if is_watched else Counter(steps)
    try:
        code = _compiled(source, is_watched)
    except SyntaxError:
        return {}
    result = execute(code, text, limit, counter, **counter.probes())
    return {"output": result["output"], "ending": result["ending"]} | counter.report()


@cache
def _compiled(source: str, is_watched: bool) -> CodeType:
    source = with_wide_arrays(source)
    return with_tests_noted(source) if is_watched else compile(source, FILE, "exec")


_MODES: dict[str, Any] = {each.__name__: each for each in (check, run, run_as_older, attempt)}
