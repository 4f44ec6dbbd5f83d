"""The child's side of a job. It prints its news as lines of JSON: progress, then a result."""

import json
import math
import os
import shutil
import sys
import threading
import time
import traceback
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from core.debugging.compare import WRONG
from core.debugging.crashes import Crash, read_crash
from core.debugging.stress import CRASH
from core.hunting.child import Job
from core.hunting.clues import Clues, in_both
from core.hunting.finding import Finding, Hunter
from core.problem import Problem
from core.problems import find_problem
from core.running.allowance import Allowance, allowance
from core.running.build import CompileError
from core.running.engines import Sandbox, self_check
from core.running.runnable import Runnable
from core.running.source import Language, Source
from core.text.language import Refusal

__all__: list[str] = []

PATIENCE = 60  # seconds of searching, after which a slow program passes on the cases so far
QUIET = 1.5  # seconds between two reports of progress


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


def _end_with_the_parent() -> None:
    while os.read(0, 1):
        pass
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()
    shutil.rmtree(Path.cwd(), ignore_errors=True)  # the job's own folder, with the source
    os._exit(1)


def _hunt(problem: Problem[Any], program: Runnable, allowed: Allowance) -> None:
    told_at = 0.0

    def progress(stage: str, done: int, total: int | None) -> None:
        nonlocal told_at
        if time.perf_counter() > told_at + QUIET:
            told_at = time.perf_counter()
            _tell(stage=stage, done=done, total=total)

    with Hunter(
        problem, program, allowed.seconds * program.slowness, 1, progress, patience=PATIENCE
    ) as hunter:
        report = hunter.hunt()
        clues = hunter.clues(report)
        _tell(finding=asdict(hunter.finding(report, clues, allowed.megabytes)))
        told_at = math.inf  # the member is reading by now
        if (repaired := hunter.repaired(report, clues)) != clues:
            _tell(finding=asdict(hunter.finding(report, repaired, allowed.megabytes)))


def _try_cases(job: Job, program: Runnable, allowed: Allowance) -> Finding:
    for done, (given, right) in enumerate(job.cases, 1):
        run = program.run_clean(given, allowed.seconds)
        if run.failure or run.output.split() != right.split():
            crash = read_crash(run.errors, run.exit_code) if run.failure == CRASH else Crash("", 0)
            return Finding(
                job.problem,
                done,
                run.failure or WRONG,
                given,
                run.output[:1000],
                waited=run.seconds,
                megabytes=allowed.megabytes,
                clues=Clues(*crash),
            )
    return Finding(job.problem, len(job.cases))


def _work(job: Job) -> None:
    engine, language = Sandbox(Path(job.cache), tuple(map(Path, job.secret))), Language(job.language)
    if not job.problem:
        self_check(engine, language)
        _tell(works=True)
        return
    problem = find_problem(str(job.problem))
    allowed = allowance(problem, language)
    with (
        TemporaryDirectory() as folder,
        closing(engine.prepare(Source(language, job.source), allowed, Path(folder))) as program,
    ):
        if job.cases:
            _tell(finding=asdict(_try_cases(job, program, allowed)))
        else:
            _hunt(problem, program, allowed)


def main() -> None:
    job = Job(**json.loads(sys.stdin.buffer.readline()))
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(psutil.Error, OSError):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    try:
        _work(job)
    except CompileError as error:
        _tell(compile_error=error.log)
    except Refusal as refusal:
        _tell(refusal=in_both(refusal.message))
    except Exception as error:  # its message might quote the member's code
        _tell(bug="".join([*traceback.format_tb(error.__traceback__), type(error).__name__]))
