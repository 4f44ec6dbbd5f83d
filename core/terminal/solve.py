"""snailstone solve"""

import argparse
import sys
from pathlib import Path

from core.problems import find_problem
from core.text.decode import MAX_INPUT_BYTES, check_size, decode
from core.text.language import Refusal, Speaker
from core.text.markup import plain


def is_problem_file(name: str) -> bool:
    """A program that happens to be called `snake` or `3190` is none."""
    return name.lower().endswith((".toml", ".toml.txt")) or (
        any(each in name for each in "./\\") and Path(name).is_file()
    )


def solve(options: argparse.Namespace, say: Speaker) -> int:
    problem = find_problem(options.problem)
    output = problem.trace if options.trace else problem.output
    if output is None:
        raise Refusal("terminal.no_trace", problem=problem.title)
    parsed = problem.parse(decode(read(options.file, say, problem.input_limit)))
    for note in parsed.notes:
        print(plain(say(note)), file=sys.stderr)
    if options.show:
        print(plain(problem.show(parsed.case, say)))
    else:
        sys.stdout.writelines(f"{line}\n" for line in output(parsed.case))
    return 0


def read(name: str | None, say: Speaker, limit: int = MAX_INPUT_BYTES) -> bytes:
    if name in (None, "-"):
        if sys.stdin is None:
            raise Refusal("terminal.no_input")
        if sys.stdin.isatty():
            print(
                say("terminal.paste", keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"),
                file=sys.stderr,
            )
        data = sys.stdin.buffer.read(limit + 1)
    else:
        try:
            with Path(name or "").open("rb") as file:
                data = file.read(limit + 1)
        except OSError as error:
            raise Refusal("terminal.unreadable", path=name, reason=error.strerror) from error
    check_size(len(data), limit)
    return data
