"""Whatever is said of a line was seen in an independent run of the untouched program."""

import io
import re
import sys
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from core.explain.locating import gathered
from core.explain.methods import first_clues
from core.sandbox.languages import Language, Source
from core.text.language import KOREAN
from tests.support.faults import FAULTS, faulty
from tests.support.judging import evidence_of
from tests.support.truth import truth_of, variants


def steps(source, text):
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


def was_set(run, line, code):
    place, value = code.strip("`").split(" = ")
    name = re.match(r"\w+", place)[0]
    after = (run[at + 1][1] for at, step in enumerate(run) if step[0] == line)
    with suppress(Exception):
        return any(repr(eval(place, {name: eval(each[name])})) == value for each in after if name in each)
    return False


def holds(lead, failing, passing):
    """None for a kind of claim that isn't checked here."""
    facts, line = lead.why.values, lead.line

    def reaching(runs, number):
        return sum(any(step[0] == number for step in run) for run in runs)

    match lead.why.key.removeprefix("clue.seen."):
        case "source" | "pairing":
            return any(was_set(run, line, facts["code"]) for run in failing)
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


@pytest.mark.parametrize("most", [1, pytest.param(8, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("name", ["11047_break.py", "2156_table.py"])
def test_what_is_said_of_a_line_is_true(name, most):
    problem, source, _ = faulty(FAULTS / name)
    checked = Counter()
    for text in islice([source.text, *variants(source.text, Random(0))], most):
        if truth_of(text, problem.write(problem.samples[0])).ending == "endless":
            continue
        with evidence_of(problem, Source(Language.PYTHON, text), 40, seconds=2) as evidence:
            if evidence.failure is None:
                continue
            leads, _ = gathered(evidence, evidence.lab, first_clues(evidence.failure))
            lab = evidence.lab
        for specimen in lab.specimens:
            truth = truth_of(text, specimen.text)
            assert specimen.passes == (not truth.ending and truth.output.split() == specimen.right.split())
        runs = ([steps(text, each.text) for each in own] for own in (lab.failing, lab.passing))
        failing, passing = runs
        for lead in (each for each in leads if each.why):
            is_true = holds(lead, failing, passing)
            assert is_true is not False and KOREAN(lead.why), (text, lead)
            checked[lead.why.key] += bool(is_true)
    assert checked.total() >= most
