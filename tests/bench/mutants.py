"""How strong are the stress cases? Mutates the plain solutions mechanically, and counts the mutants caught.

Unix only: an alarm ends the mutants that loop.
"""

import ast
import copy
import itertools
import signal
from functools import cache
from random import Random

from core.debugging import catalogue
from core.debugging.compare import normalise
from core.debugging.diagnose import next_input, observe
from core.debugging.stress import stress_cases
from core.problem import Failure
from core.problems import TOPICS
from tests.support.learners import PROGRAMS

ORDER = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
SWAPS = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.Mod: ast.FloorDiv, ast.FloorDiv: ast.Mod}
SWAPS |= {ast.And: ast.Or, ast.Or: ast.And}


def changes(node):
    """Replacements for one node."""

    def altered(**fields):
        twin = copy.copy(node)
        vars(twin).update(fields)
        return twin

    if isinstance(node, ast.Compare) and type(node.ops[0]) in ORDER:
        yield from (altered(ops=[other()]) for other in ORDER if not isinstance(node.ops[0], other))
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield altered(op=SWAPS[type(node.op)]())
    if isinstance(node, ast.BoolOp):
        yield from (altered(values=[v for v in node.values if v is not gone]) for gone in node.values)
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        values = [not node.value] if isinstance(node.value, bool) else [node.value - 1, node.value + 1]
        yield from (ast.Name(f"({value})") for value in values)
    if (
        isinstance(node, ast.Name)
        and isinstance(node.ctx, ast.Load)
        and node.id in ("n", "r", "c", "i", "time", "target")
    ):
        yield from (ast.Name(f"({node.id} {sign} 1)") for sign in "+-")
    if isinstance(node, ast.stmt) and not isinstance(node, ast.ImportFrom):
        yield ast.Pass()


def mutants(source):
    tree = ast.parse(source)
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            places = (
                [(value, index) for index in range(len(value))]
                if isinstance(value, list)
                else [(vars(parent), field)]
            )
            for holder, key in places:
                node = holder[key]
                for replacement in changes(node):
                    holder[key] = replacement
                    yield (
                        f"line {node.lineno}: {ast.unparse(node)[:50]!r} -> {ast.unparse(replacement)!r}",
                        ast.unparse(tree),
                    )
                holder[key] = node


def run(code, text):
    printed = []
    names = {
        "input": iter(text.splitlines()).__next__,
        "print": lambda *words: printed.append(" ".join(map(str, words))),
    }
    signal.setitimer(signal.ITIMER_REAL, 3 if text.startswith("999\n") else 0.5)
    try:
        exec(code, names)
    except TimeoutError:
        return Failure.TIMEOUT
    except Exception:
        return Failure.CRASH
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return "\n".join(printed)


def ring(*_):
    raise TimeoutError


def fails(problem, code, case):
    printed = run(code, problem.write(case))
    return isinstance(printed, Failure) or normalise(printed) != " ".join(problem.output(case))


def diagnosis(problem, code):
    seen = []
    while (case := next_input(problem, seen)) is not None:
        seen.append(observe(problem, case, run(code, problem.write(case))))
    return catalogue.culprits(catalogue.suspects(problem), seen)


def main():
    signal.signal(signal.SIGALRM, ring)
    for topic, problem in TOPICS.items():
        default = stress_cases(problem, 0, 500)
        further = cache(
            lambda problem=problem: list(itertools.islice(problem.cases.generate(Random(1)), 3000))
        )
        total = caught = missed = named = misnamed = 0
        for label, source in mutants((PROGRAMS / f"{topic}.py").read_text()):
            code, total = compile(source, "mutant", "exec"), total + 1
            if not any(fails(problem, code, case) for case in default):
                differs = any(fails(problem, code, case) for case in further())
                missed += differs
                print("  MISSED" if differs else "  survives", label, flush=True)
                continue
            caught += 1
            # A name from /diagnose counts as wrong if any other probe contradicts it.
            if found := diagnosis(problem, code):
                probes = [probe.case for probe in catalogue.probes(problem)][:-1]
                rest = (observe(problem, case, run(code, problem.write(case))) for case in probes)
                named += 1
                if not catalogue.still_possible(found, list(rest)):
                    misnamed += 1
                    print("  misnamed", label, catalogue.keys(found), flush=True)
        print(
            f"{topic}: {total} mutants, {caught} caught, {missed} missed,",
            f"{total - caught - missed} right on 3,000 more cases too",
        )
        print(f"{topic}: /diagnose named {named}, of which {misnamed} differ from that mistake elsewhere")


if __name__ == "__main__":
    main()
