"""The values that our own solution's variables take, and those of its frames, to pair a program's with."""

import sys
from itertools import islice
from types import FrameType
from typing import Any

from core.onefile.file import Case

__all__: list[str] = []

STEPS, FRAMES, SIDE = 20_000, 200, 64


def tracks(case: Case) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    file, steps = case.file, 0

    def note(name: str, value: Any) -> None:
        if (copy := _copied(value)) is not None and found.get(name, [])[-1:] != [copy]:
            found.setdefault(name, []).append(copy)

    def watch(frame: FrameType, *_: object) -> Any:
        nonlocal steps
        if frame.f_code.co_filename != file.solve.__code__.co_filename or steps > STEPS:
            return None
        steps += 1
        for name, value in frame.f_locals.items():
            note(f"{frame.f_code.co_name}:{name}", value)
        return watch

    values, earlier = case.values, sys.gettrace()
    sys.settrace(watch)
    try:
        file.solve(*values)
    finally:
        sys.settrace(earlier)
    if steps > STEPS:  # a table that was last seen half filled would be taken for the right one
        found.clear()
    frames = iter(file.frames(*values) if file.frames else ())
    for frame in islice(frames, FRAMES):
        note("frames", frame.grid)
        for place, number in enumerate(frame.numbers.values()):
            note(f"frames:{place}", number)
    return found if next(frames, None) is None else {}


def _copied(value: Any, depth: int = 0) -> Any:
    """A number, or the start of a table of them."""
    if isinstance(value, list | tuple) and depth < 2:
        return [_copied(each, depth + 1) for each in value[:SIDE]]
    return value if isinstance(value, int) else None
