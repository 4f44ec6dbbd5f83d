"""snailstone stress"""

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from core.debugging.catalogue import wording
from core.debugging.compare import WRONG
from core.debugging.stress import CRASH, TIMEOUT, Report, Trial
from core.hunting import telling
from core.hunting.clues import Clues
from core.hunting.finding import Hunter, java_warnings, point_out
from core.hunting.telling import REVEALS
from core.problem import Problem
from core.problems import find_problem
from core.running import wasm
from core.running.allowance import MB, Allowance, allowance
from core.running.build import from_command, read_source
from core.running.engines import Sandbox, Unconfined
from core.running.runnable import Runnable
from core.running.runner import Program, Runner
from core.running.source import Language, Source
from core.text.language import Refusal, Speaker
from core.text.markup import excerpt, plain


def stress(options: argparse.Namespace, say: Speaker) -> int:
    problem = find_problem(options.problem)
    if bool(options.file) == bool(options.program):
        raise Refusal("stress.what")
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # clean up as for Ctrl-C
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    source = read_source(Path(options.file)) if options.file else None
    allowed = allowance(problem, source.language if source else None)
    allowed = replace(allowed, megabytes=getattr(options, "memory", None) or allowed.megabytes)
    with TemporaryDirectory(prefix="snailstone-", ignore_cleanup_errors=True) as folder:
        program = _prepare(options, source, allowed, Path(folder), say)
        timeout = options.timeout or allowed.seconds * program.slowness
        with _hunter(problem, program, timeout, options, say) as hunter:
            report = hunter.hunt()
            clues = hunter.repaired(report, hunter.clues(report))
    for warning in java_warnings(source):
        print(plain(say(warning)), file=sys.stderr)
    if options.json:
        print(json.dumps(as_json(problem, report, clues), ensure_ascii=True))
    else:
        console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        details = Details(clues, source, allowed, getattr(options, "reveal", "line"))
        for text, style in paragraphs(problem, report, timeout, say, details):
            console.print("".join(c if c >= " " or c in "\n\t" else "?" for c in text), style=style)
    return 1 if report.failure else 0


def _prepare(
    options: argparse.Namespace, source: Source | None, allowed: Allowance, folder: Path, say: Speaker
) -> Runnable:
    if not getattr(options, "sandbox", False):
        if source:
            return Unconfined(Path(options.file)).prepare(source, allowed, folder)
        return Runnable(
            Runner(from_command(options.program), folder, allowed.output, memory=allowed.megabytes * MB)
        )
    if source is None:
        raise Refusal("sandbox.no_command")
    sandbox = Sandbox()
    if source.language is Language.PYTHON and not wasm.cached_file(sandbox.cache).exists():
        print(say("sandbox.building"), file=sys.stderr)
    return sandbox.prepare(source, allowed, folder)


def default_timeout(problem: Problem[Any], program: Program) -> float:
    """BOJ's allowance for the program's language."""
    compiled = Language.JAVA if Path(program.command[0]).stem == "java" else Language.CPP
    return allowance(problem, compiled if program.compiled else None).seconds


def hunt(
    problem: Problem[Any],
    program: Program,
    folder: Path,
    timeout: float,
    options: argparse.Namespace,
    say: Speaker,
) -> Report:
    """Hunt with a command."""
    runnable = Runnable(Runner(program, folder, allowance(problem, None).output))
    with _hunter(problem, runnable, timeout, options, say) as hunter:
        return hunter.hunt()


@contextmanager
def _hunter(
    problem: Problem[Any], program: Runnable, timeout: float, options: argparse.Namespace, say: Speaker
) -> Iterator[Hunter]:
    workers = min(
        8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    console = Console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(say("stress.stage.search"), total=options.cases)

        def progress(stage: str, done: int, total: int | None) -> None:
            if console.is_terminal:
                bar.update(
                    task, description=say(f"stress.stage.{stage}"), completed=done or None, total=total
                )

        before = signal.getsignal(signal.SIGINT)
        try:
            with Hunter(problem, program, timeout, workers, progress, options.seed, options.cases) as hunter:
                try:
                    yield hunter
                finally:
                    signal.signal(
                        signal.SIGINT, signal.SIG_IGN
                    )  # a second Ctrl-C mustn't cut the clean-up short
        finally:
            signal.signal(signal.SIGINT, before)


def as_json(problem: Problem[Any], report: Report, clues: Clues | None = None) -> dict[str, Any]:
    failure, clues = report.failure, clues or Clues()
    return {
        "found": failure is not None,
        "kind": failure and failure.kind,
        "input": failure and problem.write(failure.case),
        "expected": failure and "".join(f"{line}\n" for line in problem.output(failure.case)),
        "actual": failure and failure.run.output,
        "stderr": failure and failure.run.errors,
        "behaves_like": report.behaves_like,
        "cases": report.cases,
        "largest_seconds": round(report.largest.run.seconds, 3),
        "together": report.together,
        "also": report.also,
        "error": clues.error or None,
        "step": clues.step,
        "lines": list(clues.lines),
        "change": clues.change,
        "remarks": [plain(each["en"]) for each in (*clues.remarks, *clues.pattern)],
    }


@dataclass(frozen=True)
class Details:
    clues: Clues = field(default_factory=Clues)
    source: Source | None = None
    allowed: Allowance | None = None
    reveal: str = "line"


def paragraphs(
    problem: Problem[Any], report: Report, timeout: float, say: Speaker, details: Details | None = None
) -> Iterator[tuple[str, str]]:
    """The report, as (text, style)."""
    details = details or Details()
    allowed = details.allowed or allowance(problem, None)
    if report.failure is None:
        yield say("stress.none", cases=report.cases), "bold green"
    else:
        kind, code = report.failure.kind, report.failure.run.exit_code
        yield say(f"stress.kind.{kind}", timeout=timeout, code=code, megabytes=allowed.megabytes), "bold red"
        told = [telling.error(details.clues, say), say(f"clue.also.{report.also}") if report.also else ""]
        yield from (
            (plain(text), "yellow")
            for text in (*told, *(each[say.language] for each in details.clues.remarks))
            if text
        )
        yield say("stress.found", cases=report.cases), ""
        yield from _counterexample(problem, report.failure, say)
        yield from _steps(details, say)
        if details.reveal != "input":
            yield from _names(problem, report, bool(details.clues.lines), say)
        yield "", ""
    run = report.largest.run
    key = "stress.time" if run.failure is None else "stress.time_unfinished"
    yield (
        say(key, seconds=run.seconds, limit=problem.time_limit),
        "yellow" if run.seconds > allowed.seconds / 2 else "",
    )
    if details.source and allowed.seconds != problem.time_limit:
        yield say("stress.allowance", language=details.source.language.label, seconds=allowed.seconds), ""
    if run.memory:
        yield say("stress.memory", megabytes=run.memory // MB), ""


def _steps(details: Details, say: Speaker) -> Iterator[tuple[str, str]]:
    clues, source = details.clues, details.source
    steps = {
        "second": telling.parting(clues, len(clues.frames) - 1, say),
        "line": telling.suspect_lines(clues, source, say, width=100) if source else "",
        "change": telling.change(clues, source, say, width=100) if source else "",
    }
    for name, text in steps.items():
        if text and REVEALS.index(name) > REVEALS.index(details.reveal):
            yield "\n" + say("stress.more", step=name), "bold"
            return
        if text:
            yield "\n" + plain(text), ""


def _names(problem: Problem[Any], report: Report, has_lines: bool, say: Speaker) -> Iterator[tuple[str, str]]:
    assert report.failure is not None
    if report.behaves_like:
        key = "like_both" if report.together else "like" if len(report.behaves_like) == 1 else "like_any"
        yield "\n" + say(f"stress.{key}", inputs=report.evidence), "bold"
    elif report.failure.kind in (WRONG, CRASH, TIMEOUT) and not has_lines:
        yield "\n" + say("stress.like_none"), "bold"
    for key in report.behaves_like:
        name, explanation, fix = wording(problem, key, say)
        yield f"• {name}", "bold yellow"
        yield f"  {explanation}\n  → {fix}", ""


def _counterexample(problem: Problem[Any], failure: Trial, say: Speaker) -> Iterator[tuple[str, str]]:
    case, run = failure.case, failure.run
    sections = {
        "input": problem.write(case).rstrip(),
        "expected": excerpt("\n".join(problem.output(case)), 14, 100),
        "actual": excerpt(run.output, 14, 100) or say("compare.nothing"),
        "errors": excerpt(run.errors, 14, 160) if failure.kind == CRASH else "",
        "board": plain(problem.show(case, say)),
    }
    for name, text in sections.items():
        if text:
            yield "\n" + say(f"compare.{name}"), "bold"
            yield text, ""
        if name == "actual" and (pointer := point_out(problem, failure)):
            yield plain(say(pointer)), "yellow"
