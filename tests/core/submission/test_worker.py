import pytest

from core.problems import find_problem
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.submission import worker
from core.submission.examination import Entry, OnOurs
from core.submission.job import Job
from tests.support.judging import StandIn


@pytest.mark.parametrize(("now", "tells"), [(Verdict.BUSY, False), (None, False), ("CY", True)])
def test_explaining_starts_again_only_if_the_program_fails_again(now, tells, monkeypatch):
    told, stones = [], find_problem("stones")
    monkeypatch.setattr(worker, "_tell", told.append)
    job = Job(Language.PYTHON, "", [], problem=stones.number, counterexample="6\n")
    entry = Entry(Source(Language.PYTHON, "x"), prepare=None)
    worker._hunt(job, OnOurs(entry, StandIn(stones, lambda _: now).tester(), 128, []))
    assert bool(told) == tells
