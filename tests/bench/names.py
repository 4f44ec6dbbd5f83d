"""How often does /diagnose give a wrong name? Unix only.

uv run python -m tests.bench.names [--held-out]

The mutants are of five solutions for each problem. Those in tests/programs/held_out were never tuned on.
"""

import ast
import signal
import sys
from itertools import zip_longest
from random import Random

from core.explain import mistakes
from core.explain.interview import observe
from core.judge.search import stress_cases
from core.problems import find_problem
from tests.bench.mutants import diagnosis, fails, mutants, ring, run
from tests.support.learners import PROGRAMS

TOPICS = ("snake", "spiral", "stones")


def solutions(topic, held_out):
    folder = PROGRAMS / ("held_out" if held_out else "tuning")
    return [*[PROGRAMS / f"{topic}.py"] * (not held_out), *sorted(folder.glob(f"{topic}_*.py"))]


def wrong_mutants(problem, path):
    """(label, source), in a seeded order."""
    right = ast.unparse(ast.parse(path.read_text()))
    cases = [case for case in stress_cases(problem, 0, 300) if not mistakes.prints_much(problem, case)]
    every = list(mutants(right))
    Random(path.name).shuffle(every)
    for label, source in every:
        code = compile(source, "mutant", "exec")
        pairs = enumerate(zip_longest(right.split("\n"), source.split("\n")), 1)
        changed = [number for number, (old, new) in pairs if old != new]
        if len(changed) == 1 and any(fails(problem, code, case) for case in cases):
            yield label, source


def names(problem, paths):
    """A name is wrong if the mutant parts from that mistake on any other short input."""
    total = named = misnamed = 0
    probes = [probe.case for probe in mistakes.probes(problem)][:-1]
    for path in paths:
        for label, source in wrong_mutants(problem, path):
            code, total = compile(source, "mutant", "exec"), total + 1
            if found := diagnosis(problem, code):
                named += 1
                for case in probes:
                    if not (
                        found := mistakes.still_possible(
                            found, [observe(problem, case, run(code, problem.write(case)))]
                        )
                    ):
                        misnamed += 1
                        print(
                            "  misnamed",
                            path.name,
                            label,
                            mistakes.keys(diagnosis(problem, code)),
                            flush=True,
                        )
                        break
    return f"of {total}, /diagnose named {named}, and misnamed {misnamed}"


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, ring)
    for topic in TOPICS:
        print(topic, names(find_problem(topic), solutions(topic, "--held-out" in sys.argv)), flush=True)
