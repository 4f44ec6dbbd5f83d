"""Short wrong programs, and what the leads say of them."""

from core.explain.locating import gathered
from core.explain.methods import first_clues
from core.problems import find_problem
from core.sandbox.languages import Language, Source
from core.text.language import ENGLISH, KOREAN
from tests.support.engines import need_sandbox
from tests.support.judging import evidence_of
from tests.support.limits import check_text

STONES = ("n = int(input())", "lost = n % 7 in (0, 2)")


def python(*lines):
    return Source(Language.PYTHON, "\n".join(lines) + "\n")


def c(*lines):
    need_sandbox("c")
    return Source(
        Language.C, "\n".join(['#include <stdio.h>\nint main() { int n, i; scanf("%d", &n);', *lines, "}"])
    )


def told(number, source, kind, cases=40):
    """What the leads of that kind say, by line."""
    with evidence_of(find_problem(number), source, cases, seconds=2) as evidence:
        leads, _ = gathered(evidence, evidence.lab, first_clues(evidence.failure))
    for each in leads:
        check_text(KOREAN(each.why) if each.why else "-")
    return {each.line: ENGLISH(each.why) for each in reversed(leads) if each.kind == kind}
