"""`core.hunting`, and what `stress` offered: the records and classes from before the judge stood alone."""

import argparse
import math
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from core.explain import clues as facts
from core.explain.evidence import Evidence
from core.explain.locating import locate
from core.explain.methods import explain, known_mistakes
from core.explain.mistakes import Observation
from core.findings import finding as findings
from core.findings.render import Renderer
from core.findings.stored import from_format_2
from core.host.cores import usable_cores
from core.judge import tester as judging
from core.judge.compare import normalise
from core.judge.limits import allowance, allowed_seconds
from core.judge.search import Judgement, Progress, judge, stress_cases
from core.model.problem import Failure, Problem
from core.released import running
from core.sandbox.languages import Language, Source
from core.sandbox.program import Program
from core.sandbox.run import Limits, Run, Verdict
from core.submission import job as jobs
from core.submission.job import Job
from core.submission.worker import STUCK
from core.terminal.stress import json_fields, revealed
from core.text.language import LANGUAGES, Message, Refusal, Speaker
from core.text.markup import plain

__all__ = ["Job", "Run", "stress_cases"]

CRASH, TIMEOUT, MEMORY, FLOOD = Verdict.CRASH, Verdict.TIMEOUT, Verdict.MEMORY, Verdict.FLOOD
Text = dict[str, str]  # by language
Execute = Callable[[str, float], Run]
Told = Callable[[str, int, int | None], None]


@dataclass(frozen=True)
class Trial:
    case: Any
    run: Run
    kind: str
    answer: str | None = None

    @property
    def solved(self) -> bool:
        return Verdict(self.kind).has_answer

    @property
    def observation(self) -> Observation:
        if self.kind in (CRASH, TIMEOUT, MEMORY):
            return Observation(self.case, Failure.TIMEOUT if self.kind == TIMEOUT else Failure.CRASH, False)
        return Observation(self.case, normalise(self.answer or self.run.output), self.solved)


@dataclass(frozen=True)
class Report:
    failure: Trial | None
    behaves_like: list[str]
    cases: int
    evidence: int
    largest: Trial
    together: bool = False
    also: str | None = None
    trials: Sequence[Trial] = ()


@dataclass(frozen=True)
class Clues:
    error: str = ""
    error_line: int = 0
    remarks: Sequence[Text] = ()
    pattern: Sequence[Text] = ()
    step: int | None = None
    parting: Text | None = None
    frames: Sequence[Text] = ()
    lines: Sequence[int] = ()
    reasons: Mapping[str, Text] = field(default_factory=dict)
    change: str | None = None


@dataclass(frozen=True)
class Finding:
    problem: int
    cases: int
    kind: str | None = None
    input: str = ""
    output: str = ""
    pointer: Text | None = None
    also: str | None = None
    waited: float = 0
    megabytes: int = 0
    largest_seconds: float | None = None
    behaves_like: Sequence[str] = ()
    together: bool = False
    warnings: Sequence[Text] = ()
    clues: Clues = field(default_factory=Clues)


@dataclass(frozen=True)
class Details:
    clues: Clues = field(default_factory=Clues)
    source: Source | None = None
    allowed: Limits | None = None
    reveal: str = "line"


def read_finding(stored: Mapping[str, Any]) -> Finding:
    return Finding(**{**stored, "clues": Clues(**stored["clues"])})


def _both(message: Callable[[Speaker], str]) -> Text:
    return {each: message(Speaker(each)) for each in LANGUAGES}


def _old_clues(new: facts.Clues) -> Clues:
    remarks, pattern, frames = ([*map(_both, each)] for each in (new.remarks, new.pattern, new.frames))
    parting, reasons = (
        _both(new.parting) if new.parting else None,
        {str(each.number): _both(each.why) for each in new.lines},
    )
    return Clues(
        new.error,
        new.error_line,
        remarks,
        pattern,
        new.step,
        parting,
        frames,
        [*map(int, reasons)],
        reasons,
        new.change,
    )


def _new_clues(old: Clues) -> facts.Clues:
    return from_format_2(asdict(Finding(0, 0, clues=old))).clues


def _old_finding(new: findings.Finding, source: Source | None) -> Finding:
    kind, pointer = new.verdict if new.input else None, _both(new.difference) if new.difference else None
    facts = (new.input, new.output, pointer, new.also, new.seconds, new.megabytes, new.largest_seconds)
    warnings = [*map(_both, source.warnings if source else ())]
    return Finding(
        new.problem, new.cases, kind, *facts, new.clues.behaves_like, False, warnings, _old_clues(new.clues)
    )


def _new_trial(old: Trial) -> judging.Trial:
    return judging.Trial(old.case, old.run, Verdict(old.kind), old.answer)


def _new_finding(
    problem: Problem[Any], report: Report, clues: Clues | None, **limits: Any
) -> findings.Finding:
    found = (
        findings.of_trial(problem, _new_trial(report.failure))
        if report.failure
        else findings.Finding(problem.number)
    )
    named = replace(_new_clues(clues or Clues()), behaves_like=report.behaves_like, compared=report.evidence)
    timed: dict[str, Any] = {
        "largest_seconds": report.largest.run.seconds,
        "largest_ended": not report.largest.run.failure,
    }
    return replace(
        found,
        cases=report.cases,
        also=Verdict(report.also) if report.also else None,
        clues=named,
        **timed,
        **limits,
    )


def _report(tester: judging.Tester, seed: int, limit: int, progress: Told, patience: float | None) -> Report:
    def tell(news: Progress | Judgement) -> None:
        if isinstance(news, Progress):
            progress(news.stage, news.done, news.total)

    def old(trial: judging.Trial) -> Trial:
        return Trial(trial.case, trial.run, trial.verdict, trial.answer)

    cases = stress_cases(tester.problem, seed, limit)
    judged = judge(tester, cases, tell, patience or math.inf)
    found, names, trials = judged.counterexample, facts.Clues(), []
    if not found and judged.unresolved:
        unresolved = findings.of_judgement(tester, judged, 0)
        raise Refusal(f"debug.kind.{unresolved.verdict}", problem=tester.problem.title)
    if found and found.verdict.is_fault:
        evidence = Evidence(tester, found, cases, None)
        names, trials = known_mistakes(evidence, names), [*map(old, evidence.trials)]
    largest = old(found if found and patience else tester.clean(tester.problem.cases.largest()))
    return Report(
        old(found) if found else None,
        list(names.behaves_like),
        judged.cases,
        names.compared,
        largest,
        False,
        judged.also,
        trials,
    )


class _Calls(Program):
    def __init__(self, execute: Execute, confirm: Execute | None) -> None:
        def typed(call: Execute, text: str, timeout: float) -> Run:
            run = call(text, timeout)
            return replace(run, failure=Verdict(run.failure) if run.failure else None)

        vars(self).update(run=partial(typed, execute), run_clean=partial(typed, confirm or execute))
        self.is_warm = confirm is not None


@dataclass
class Hunt:
    problem: Problem[Any]
    execute: Execute
    pool: Executor
    workers: int
    timeout: float
    progress: Told
    confirm: Execute | None = None
    patience: float | None = None

    def __post_init__(self) -> None:
        program, stuck = _Calls(self.execute, self.confirm), STUCK if self.patience else math.inf
        self._tester = judging.Tester(self.problem, program, self.timeout, self.workers, stuck)

    def find(self, seed: int, limit: int) -> Report:
        return _report(self._tester, seed, limit, self.progress, self.patience)

    def timeout_for(self, case: Any) -> float:
        return self._tester.seconds_for(case)


def _source(program: Program) -> Source | None:
    return getattr(program, "source", None)


def _evidence(
    problem: Problem[Any], program: Program, failure: Trial, cases: Sequence[Any], timeout: float
) -> Evidence:
    tester = judging.Tester(problem, program, timeout)
    return Evidence(tester, _new_trial(failure), cases, _source(program), is_thorough=True)


def first_clues(problem: Problem[Any], program: Program, report: Report) -> Clues:
    if report.failure is None:
        return Clues()
    evidence = _evidence(problem, program, report.failure, [each.case for each in report.trials], STUCK)
    *_, clues = explain(evidence)
    return _old_clues(replace(clues, change=None))


def with_repair(
    clues: Clues,
    problem: Problem[Any],
    program: Program,
    report: Report,
    cases: Sequence[Any],
    timeout: float,
    pool: Executor | None,
) -> Clues:
    if report.failure is None or report.failure.solved:
        return clues
    return _old_clues(locate(_evidence(problem, program, report.failure, cases, timeout), _new_clues(clues)))


@dataclass
class Hunter:
    problem: Problem[Any]
    program: Program
    timeout: float
    workers: int
    progress: Told
    seed: int = 0
    limit: int = 500
    patience: float | None = None

    def __enter__(self) -> Self:
        stuck = STUCK if self.patience else math.inf
        self._tester = judging.Tester(self.problem, self.program, self.timeout, self.workers, stuck)
        return self

    def __exit__(self, *_: object) -> None:
        self._tester.close()

    def hunt(self) -> Report:
        return _report(self._tester, self.seed, self.limit, self.progress, self.patience)

    def clues(self, report: Report) -> Clues:
        return first_clues(self.problem, self.program, report)

    def repaired(self, report: Report, clues: Clues) -> Clues:
        cases = stress_cases(self.problem, self.seed, self.limit)
        return with_repair(clues, self.problem, self.program, report, cases, self.timeout, None)

    def finding(self, report: Report, clues: Clues, megabytes: int) -> Finding:
        waited = report.failure.run.duration if report.failure else 0
        return _old_finding(
            _new_finding(self.problem, report, clues, seconds=waited, megabytes=megabytes),
            _source(self.program),
        )


def run_job(job: Job, tell: Callable[[dict[str, Any]], None], seconds: float, stop: threading.Event) -> None:
    source, found = Source(Language(job.language), job.source), findings.Finding(0)

    def translate(news: jobs.News) -> None:
        nonlocal found
        match news:
            case Progress():
                tell(asdict(news))
            case Message():
                tell({"refusal": _both(news)})
            case jobs.Bug():
                tell({"bug": news.trace})
            case jobs.Confirmed():
                tell({"works": True})
            case findings.Finding(verdict=Verdict.COMPILE_ERROR):
                tell({"compile_error": news.errors})
            case findings.Finding() if news.verdict.is_unresolved:
                tell({"refusal": _both(lambda say: Renderer(say).verdict(news))})
            case findings.Finding():
                found = news
                tell({"finding": asdict(_old_finding(found, source))})
            case facts.Clues():
                tell({"finding": asdict(_old_finding(replace(found, clues=news), source))})

    jobs.run_job(job, translate, seconds, stop)


def default_timeout(problem: Problem[Any], program: running.Program) -> float:
    compiled = Language.JAVA if Path(program.command[0]).stem == "java" else Language.CPP
    return allowed_seconds(problem.time_limit, compiled if program.compiled else None)


def hunt(
    problem: Problem[Any],
    program: running.Program,
    folder: Path,
    timeout: float,
    options: argparse.Namespace,
    say: Speaker,
) -> Report:
    runnable = running.Runnable(running.Runner(program, folder, allowance(problem, None).output))
    with Hunter(
        problem, runnable, timeout, min(8, usable_cores()), lambda *_: None, options.seed, options.cases
    ) as hunter:
        return hunter.hunt()


def as_json(problem: Problem[Any], report: Report, clues: Clues | None = None) -> dict[str, Any]:
    return json_fields(
        problem, _new_finding(problem, report, clues), _new_trial(report.failure) if report.failure else None
    )


def paragraphs(
    problem: Problem[Any], report: Report, timeout: float, say: Speaker, details: Details | None = None
) -> Iterator[tuple[str, str]]:
    details = details or Details()
    megabytes = (details.allowed or allowance(problem, None)).megabytes
    finding = _new_finding(problem, report, details.clues, seconds=timeout, megabytes=megabytes)
    words = Renderer(say, details.source, terminal=True)
    more = revealed(words, finding, details.reveal, finding) if report.failure else ()
    yield from ((plain(text), "") for text in (words.verdict(finding), *more, words.timing(finding)))
