"""The judge and the explaining, on real programs and on stand-ins that cost nothing."""

from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from core.explain.evidence import Evidence
from core.explain.methods import METHODS, explain
from core.judge.compare import compare
from core.judge.limits import allowance
from core.judge.search import judge, stress_cases
from core.judge.tester import Tester as _Tester
from core.sandbox.engines import Unconfined
from core.sandbox.run import Run, Verdict


def verdict_on(problem, case, printed):
    return compare(problem, list(problem.output(case)), printed)


@contextmanager
def running(problem, source, engine=None, seconds=20):
    with TemporaryDirectory() as folder:
        program = (engine or Unconfined()).prepare(source, allowance(problem, source.language), Path(folder))
        with closing(_Tester(problem, program, seconds, 2)) as tester:
            yield tester


def judged(problem, source, engine=None, limit=500):
    with running(problem, source, engine) as tester:
        return judge(tester, stress_cases(problem, 0, limit))


@contextmanager
def evidence_of(problem, source, limit=100, seconds=20, engine=None):
    cases = stress_cases(problem, 0, limit)
    with running(problem, source, engine, seconds) as tester:
        yield Evidence(tester, judge(tester, cases).counterexample, cases, source)


def explained(problem, source, limit=100, methods=METHODS, seconds=20, engine=None):
    def fail(error):
        raise error

    with evidence_of(problem, source, limit, seconds, engine) as evidence:
        return [*explain(evidence, fail, methods)][-1]


class StandIn:
    """A program that is a function from a case to its output, or to a verdict. It keeps what it was asked."""

    def __init__(self, problem, behave, warm=None, seconds=0.01):
        self.problem, self.behave, self.warm, self.seconds = problem, behave, warm, seconds
        self.is_warm, self.asked = warm is not None, []

    def run(self, text, timeout):
        return self._run(self.warm or self.behave, text, timeout)

    def run_clean(self, text, timeout):
        return self._run(self.behave, text, timeout)

    def _run(self, behave, text, timeout):
        self.asked.append(case := self.problem.parse(text).case)
        run = Run("", "", min(self.seconds, timeout))
        if self.seconds > timeout:
            return replace(run, failure=Verdict.TIMEOUT)
        does = behave(case)
        if isinstance(does, Verdict):
            return replace(run, failure=does)
        return replace(run, output="\n".join(self.problem.output(case)) if does is None else does)

    on_timeout, outline = (), None

    def rig(self, changes):
        return None

    def cautions(self, inputs):
        return []

    def record(self, text):
        return None

    def rerun_checked(self, text):
        return ""

    def tester(self, workers=1):
        return _Tester(self.problem, self, 8, workers)
