"""snailstone inputs"""

import argparse
import json
import sys
from collections.abc import Iterable

from core.added.inputs import opened
from core.judge.search import stress_cases
from core.problems import find_problem
from core.sandbox.engines import Sandbox
from core.terminal import problem_file
from core.terminal.solve import is_problem_file
from core.text.language import Refusal, Speaker

__all__: list[str] = []


def inputs(options: argparse.Namespace, say: Speaker) -> int:
    if not is_problem_file(options.problem):
        ours = find_problem(options.problem)
        _print(map(ours.write, stress_cases(ours, options.seed, options.count)), options.json)
        return 0
    problem = problem_file.load(options.problem, say).added.problem
    if not (problem.tests or problem.makes_inputs):
        raise Refusal("added.nothing_to_run")
    with opened(problem, Sandbox()) as made:
        _print((each.text for each in made.in_order(options.seed, options.count)), options.json)
    return 0


def _print(texts: Iterable[str], as_json: bool) -> None:
    """One at a time, with a blank line or a comma between two."""
    opening, between, closing = ("[", ",\n", "]\n") if as_json else ("", "\n", "")
    sys.stdout.write(opening)
    for at, text in enumerate(texts):
        sys.stdout.writelines([between if at else "", json.dumps(text) if as_json else text])
    sys.stdout.write(closing)
