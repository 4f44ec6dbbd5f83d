"""Runs of one of our own programs, untouched, as the language's own tools see them.

A run is a list of steps: a line, and the variables as they are before it, each as Python would write it.
"""

import io
import re
import subprocess
import sys
from ast import literal_eval
from contextlib import suppress
from pathlib import Path

from core.sandbox.languages import Language


def witnessed(source, inputs, folder):
    if source.language is Language.PYTHON:
        return [_traced(source.text, each) for each in inputs]
    return (_debugged if source.language is Language.JAVA else _covered)(source, inputs, folder)


def _traced(source, text):
    """Each line that runs, with the variables as they are before it; and then the end, as line 0."""
    seen, names, given = [], {}, iter(text.splitlines())

    def note(frame, event, _):
        if frame.f_code.co_filename == "<variant>" and frame.f_code.co_name == "<module>":
            if event == "line":
                seen.append(
                    (frame.f_lineno, {key: repr(value) for key, value in names.items() if key[0] != "_"})
                )
            assert len(seen) < 20_000
            return note
        return None

    names |= {"input": lambda *_: next(given), "print": lambda *words: print(*words, file=io.StringIO())}
    before = sys.gettrace()
    sys.settrace(note)
    with suppress(Exception):
        exec(compile(source, "<variant>", "exec"), names)
    sys.settrace(before)
    return [*seen, (0, {key: repr(value) for key, value in names.items()})]


def _run(folder, *command, **how):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True, **how).stdout


def _debugged(source, inputs, folder):
    (folder / "Main.java").write_text(source.text)
    for number, text in enumerate(inputs):
        (folder / str(number)).write_text(text)
    _run(folder, "javac", "-g", "-d", ".", "Main.java", Path(__file__).with_name("Steps.java"))
    printed = _run(folder, "java", "Steps", *map(str, range(len(inputs))))
    return [literal_eval(f"[{each}]") for each in printed.splitlines()[1:]]


def _covered(source, inputs, folder):
    """gcov gives the lines alone, in the source's order."""
    compiler, name = ("gcc", "main.c") if source.language is Language.C else ("g++", "main.cpp")
    (folder / name).write_text(source.text)
    _run(folder, compiler, "--coverage", "-o", "main", name)
    runs = []
    for text in inputs:
        _run(folder, "./main", input=text)
        counts = _run(folder, "gcov", "--stdout", "--relative-only", "main.gcda")
        runs.append([(int(line), {}) for line in re.findall(r"(?m)^ *\d+\*?: *(\d+):", counts)])
        (folder / "main.gcda").unlink()
    return runs
