"""Faulty variants of programs, and what each really does, found without the recorders or the lenses."""

import io
import re
import sys
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from core.sandbox.engines import Unconfined
from core.sandbox.languages import Language, Source
from core.sandbox.run import Limits

SWAPS = {
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "+": "-", "-": "+", "+=": "-=",
    "0": "1", "1": "0", "2": "1", "3": "1", "4": "3", "or": "and", "and": "or", "not": "", "True": "False",
    "False": "True", '"D"': '"L"', '"L"': '"R"', "break": "continue",
}  # fmt: skip
_TOKEN = re.compile(r'"[DL]"|\w+|[-+<>=!]=?')
_NOTE = re.compile(r"# (\w+): (.*)")
STEPS = 20_000


class Truth(NamedTuple):
    notes: dict[str, list]  # by label, the expression's value before each run of a line `# label: expression`
    output: str
    ending: str  # "", "crash" or "endless"


class _EndlessError(Exception):
    pass


def variants(source, rng):
    """Each with one token changed or one statement dropped, in a random order."""
    lines, found = source.split("\n"), []
    for number, line in enumerate(lines):
        code = line.partition("#")[0]
        changed = [
            line[: token.start()] + SWAPS[token[0]] + line[token.end() :]
            for token in _TOKEN.finditer(code)
            if token[0] in SWAPS
        ]
        if code.strip() and code == line and not code.endswith(":"):
            changed.append(re.sub(r"\S.*", "pass", line))
        found += ["\n".join([*lines[:number], each, *lines[number + 1 :]]) for each in changed]
    rng.shuffle(found)
    return filter(_compiles, found)


def _compiles(source):
    try:
        return bool(compile(source, "<variant>", "exec"))
    except SyntaxError:
        return False


def truth_of(source, text):
    wanted = {at: found for at, line in enumerate(source.split("\n"), 1) if (found := _NOTE.search(line))}
    notes, steps = {found[1]: [] for found in wanted.values()}, iter(range(STEPS))
    given, output = iter(text.splitlines()), io.StringIO()

    def note(frame, event, _):
        if frame.f_code.co_filename != "<variant>" or frame.f_code.co_name.endswith(("comp>", "expr>")):
            return None
        if next(steps, None) is None:
            raise _EndlessError
        if event == "line" and (found := wanted.get(frame.f_lineno)):
            notes[found[1]].append(eval(found[2], {**frame.f_globals, **frame.f_locals}))
        return note

    names = {"input": lambda: next(given), "print": lambda *words, **how: print(*words, **how, file=output)}
    before, ending = sys.gettrace(), ""
    sys.settrace(note)
    try:
        exec(compile(source, "<variant>", "exec"), names)
    except SystemExit:
        pass
    except Exception as error:
        ending = "endless" if isinstance(error, _EndlessError) else "crash"
    finally:
        sys.settrace(before)
    return Truth(notes, output.getvalue(), ending)


@contextmanager
def recorder(source):
    with TemporaryDirectory() as folder:
        code = Source(Language.PYTHON, source)
        with closing(Unconfined().prepare(code, Limits(20, 300, 10**6), Path(folder))) as program:
            yield cache(program.record)
