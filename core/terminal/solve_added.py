"""snailstone solve, on a problem file."""

import argparse
import sys

from core.added.asking import from_jury, from_tests
from core.added.inputs import read_pasted
from core.added.seating import seated
from core.description.read import MAX_INPUT
from core.findings.added import source_of
from core.terminal import problem_file
from core.terminal.solve import read
from core.text.decode import decode
from core.text.language import Refusal, Speaker
from core.text.markup import plain

__all__: list[str] = []


def solve_added(options: argparse.Namespace, say: Speaker) -> int:
    file = problem_file.load(options.problem, say)
    problem = file.added.problem
    if options.trace:
        raise Refusal("terminal.no_trace", problem=problem.title)
    parsed = read_pasted(problem, decode(read(options.file, say, MAX_INPUT)))
    if not (reference := from_tests(problem, parsed.case)):
        with seated(file.added, file.engine_for) as jury:
            reference = from_jury(jury, parsed.case)
    for note in (*parsed.notes, *source_of(reference.basis)):
        print(plain(say(note)), file=sys.stderr)
    print(reference.output.rstrip())
    return 0
