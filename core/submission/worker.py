"""The child's side of a job: sandbox, judge, explain. It prints its news as lines of JSON."""

import os
import shutil
import sys
import threading
import time
import traceback
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil

from core.added.asking import from_jury
from core.added.inputs import opened
from core.added.juror import Outcome
from core.added.jury import Jury
from core.added.seating import Added, seated
from core.explain.clues import Clues
from core.explain.methods import is_explained
from core.findings.finding import SHOWN, Finding, of_run, of_trial
from core.findings.render import LONGEST_INPUT
from core.findings.stored import from_json, to_json
from core.judge.search import Judgement, Progress, failures, judge_tests
from core.judge.tester import Tester
from core.problems import find_problem
from core.sandbox.engines import Sandbox, self_check
from core.sandbox.errors import first_compile_error
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.sandbox.workspace import CompileError
from core.submission.examination import Entry, Examination, on_added, on_ours
from core.submission.job import JOB_RECORDS, Bug, Confirmed, Examples, Job, Kept, News, Proven
from core.text.language import Refusal

__all__: list[str] = []

PATIENCE = 60  # seconds of the program's own, after which it is spared the generated cases
STUCK = 5  # seconds that prove a loop endless on a small input
QUIET = 1.5  # seconds between two reports of progress
FIRST_CASES = 10
NICE = 5
_TELLING = threading.Lock()


def _work(job: Job) -> None:
    sandbox = Sandbox(Path(job.cache), tuple(map(Path, job.secret)))
    source = Source(Language(job.language), job.source)
    if not job.problem:
        _tell(Confirmed(self_check(sandbox, source.language)))
        return
    entry = Entry(source, partial(sandbox.prepare, source), stuck=STUCK, patience=PATIENCE)
    if job.added and not job.source:
        _errand(job.added, job.asked, sandbox)
    elif job.added:
        with on_added(job.added, entry, sandbox, lambda _: sandbox, _keep) as added:
            _hunt(job, added, added.tester.jury)
    else:
        with on_ours(find_problem(str(job.problem)), replace(entry, cases=1) if job.cases else entry) as ours:
            if job.cases:
                _tell(
                    replace(_tested(job, ours.tester), seconds=ours.tester.seconds, megabytes=ours.megabytes)
                )
            else:
                _hunt(job, ours)


def _errand(added: Added, asked: str, sandbox: Sandbox) -> None:
    if not asked:
        with opened(added.problem, sandbox) as inputs:
            _tell(Examples([each[:SHOWN] for each in inputs.examples()]))
        return
    with seated(added, lambda _: sandbox, _keep) as jury:
        reference = from_jury(jury, asked)
        jury.flush()
        _tell(reference)


def _tested(job: Job, tester: Tester) -> Finding:
    done, trial = judge_tests(tester, job.cases)
    given, right = trial.case
    finding = replace(of_run(tester.problem, given, right.splitlines(), trial), cases=done)
    if trial.verdict is Verdict.RIGHT or trial.verdict.is_unresolved:
        return replace(finding, input="", unresolved=int(trial.verdict.is_unresolved))
    return finding


def _hunt(job: Job, examination: Examination, jury: Jury | None = None) -> None:
    """A finding or its last clues end the job, so the jury's news go before them."""
    tester, told_at = examination.tester, time.perf_counter()

    def tell(news: Progress | Judgement) -> None:
        nonlocal told_at
        if isinstance(news, Judgement):
            _tell(Proven(examination.finding(news)))
        elif time.perf_counter() > told_at + QUIET:
            told_at = time.perf_counter()
            _tell(news)

    if job.counterexample:
        list(tester.quick(tester.problem.samples))  # as the judge had, so that `stuck` applies
        failure = tester.clean(tester.problem.parse(job.counterexample).case)
        if not is_explained(failure.verdict):  # as on a busy host; the clues so far must stand
            return
    else:
        judgement = examination.judge(tell)
        finding = examination.finding(judgement)
        if finding.verdict.is_fault and job.others is not None:
            finding = replace(finding, also_fails=_also_fails(examination, job.others))
        if jury:
            for dissent in jury.dissents():
                _tell(dissent)
            jury.flush()
        _tell(finding)
        if judgement.counterexample is None or finding.clues.complete:
            return
        failure = judgement.counterexample
    for clues in examination.explain(failure, _tell_bug):
        if jury:
            jury.flush()
        _tell(clues)


def _also_fails(examination: Examination, others: Sequence[str]) -> list[tuple[str, str]]:
    """Every program gets the first cases, so that those are counted alike whoever handed in first."""
    tester, problem = examination.tester, examination.tester.problem
    first = [
        each for each in examination.first_cases(FIRST_CASES) if len(problem.write(each)) <= LONGEST_INPUT
    ]
    cases = list(dict.fromkeys([*(problem.parse(each).case for each in others), *first]))
    found = (of_trial(problem, trial) for trial in failures(tester, cases))
    return [(each.input, each.expected) for each in found]


def _keep(key: str, outcomes: Mapping[str, Outcome]) -> None:
    _tell(Kept(key, outcomes))


def _tell(news: News) -> None:
    with _TELLING:  # solutions are tried while the program compiles
        print(to_json(news), flush=True)


def _tell_bug(error: Exception) -> None:
    """Without its message, which might quote the member's code."""
    _tell(Bug("".join([*traceback.format_tb(error.__traceback__), type(error).__name__])))


def _end_with_the_parent() -> None:
    while os.read(0, 1):
        pass
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    shutil.rmtree(Path.cwd(), ignore_errors=True)  # the job's own folder, with the source
    os._exit(1)


def main() -> None:
    job = from_json(sys.stdin.buffer.readline(), *JOB_RECORDS)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(psutil.Error, OSError):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICE))
    with suppress(OSError):  # so that, short of memory, Linux kills this and its children before the bot
        Path("/proc/self/oom_score_adj").write_text("1000")
    try:
        _work(job)
    except CompileError as error:
        _tell(
            Finding(
                job.problem,
                Verdict.COMPILE_ERROR,
                errors=error.log,
                clues=Clues(*first_compile_error(error.log)),
                cautions=error.cautions,
                is_elsewhere=bool(job.added and job.added.problem.is_elsewhere),
            )
        )
    except Refusal as refusal:
        _tell(refusal.message)
    except Exception as error:
        _tell_bug(error)
