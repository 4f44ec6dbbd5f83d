"""Whatever is said of a line was seen in an independent run of the untouched program."""

import json
import re
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice, takewhile
from random import Random

import pytest

from core.explain.locating import gathered
from core.explain.methods import first_clues
from core.sandbox.languages import Language
from core.text.language import KOREAN
from tests.support.engines import need_sandbox
from tests.support.faults import FAULTS, faulty
from tests.support.judging import evidence_of
from tests.support.truth import truth_of, variants
from tests.support.witnesses import witnessed

IN_ORDER = ("source", "pairing", "let_through", "let_past")  # claims that need more than a run's lines


def has_value(values, code):
    place, value = code.strip("`").split(" = ")
    name = re.match(r"\w+", place)[0]
    with suppress(LookupError, TypeError):
        seen = eval(place, {name: eval(values[name])})
        return value in (repr(seen), json.dumps(seen))
    return False


def was_set(run, line, code, reader):
    """And was kept until the reader's line, if one is named."""
    for at in (at for at, step in enumerate(run[:-1]) if step[0] == line):
        kept = [number for number, _ in takewhile(lambda step: has_value(step[1], code), run[at + 1 :])]
        if kept and reader in (None, *kept):
            return True
    return False


def holds(lead, failing, passing):
    """None for a kind of claim that isn't checked here."""
    facts, line = lead.why.values, lead.line

    def reaching(runs, number):
        return sum(any(step[0] == number for step in run) for run in runs)

    match lead.why.key.removeprefix("clue.seen."):
        case "source" | "pairing":
            return any(was_set(run, line, facts["code"], facts.get("line")) for run in failing)
        case "only_failing":
            return (reaching(failing, line), reaching(passing, line)) == (facts["count"], 0)
        case "true_when_failing":
            return (reaching(failing, line + 1), reaching(passing, line + 1)) == (facts["count"], 0)
        case "never_failing":
            return (reaching(failing, line + 1), reaching(passing, line + 1)) == (0, facts["count"])
        case "never":
            return not reaching([*failing, *passing], line + 1)
        case "skipped":
            return any(reaching([run], line) and not reaching([run], facts["line"]) for run in failing)
        case "let_through" | "let_past" as key:
            turns = (run[at + 1][0] for run in failing for at, step in enumerate(run) if step[0] == line)
            return any((each == line + 1) == (key == "let_through") for each in turns)
    return None


def claims_checked(problem, source, folder):
    """How many of each kind. It fails at the first that is untrue."""
    with evidence_of(problem, source, 40, seconds=2) as evidence:
        if evidence.failure is None:
            return Counter()
        leads, _ = gathered(evidence, evidence.lab, first_clues(evidence.failure))
        lab = evidence.lab
        for specimen in lab.specimens:
            run = evidence.program.run_clean(specimen.text, 20)
            assert specimen.passes == (not run.failure and run.output.split() == specimen.right.split())
    runs = witnessed(source, [each.text for each in (*lab.failing, *lab.passing)], folder)
    assert len(runs) == len(lab.specimens)
    has_values, checked = any(values for _, values in runs[0]), Counter()
    for lead in (each for each in leads if each.why):
        kind = lead.why.key.removeprefix("clue.seen.")
        if has_values or kind not in IN_ORDER:
            is_true = holds(lead, runs[: len(lab.failing)], runs[len(lab.failing) :])
            assert is_true is not False and KOREAN(lead.why), (source.text, lead)
            checked[kind] += bool(is_true)
    return checked


@pytest.mark.parametrize("most", [1, pytest.param(8, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("name", ["11047_break.py", "2156_table.py"])
def test_what_is_said_of_a_python_line_is_true(name, most, tmp_path):
    problem, source, _ = faulty(FAULTS / name)
    checked = Counter()
    for text in islice([source.text, *variants(source.text, Random(0))], most):
        if truth_of(text, problem.write(problem.samples[0])).ending != "endless":
            checked += claims_checked(problem, replace(source, text=text), tmp_path)
    assert checked.total() >= most


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "old", "new", "kinds"),
    [
        ("2606_name.java", "", "", {"source", "let_through"}),
        (
            "2606_name.java",
            "wired[first][next] && !sick[next]",
            "sick[next] && now < 0",
            {"never", "skipped"},
        ),
        ("2606_mark.cpp", "", "", {"only_failing"}),
    ],
    ids=range(3),
)
def test_what_is_said_of_a_compiled_line_is_true(name, old, new, kinds, tmp_path):
    problem, source, _ = faulty(FAULTS / name)
    need_sandbox(source.language)
    if source.language is not Language.JAVA and not shutil.which("gcov"):
        pytest.skip("no gcov")
    assert kinds <= set(
        +claims_checked(problem, replace(source, text=source.text.replace(old, new)), tmp_path)
    )
