"""snailstone stress"""

import argparse
import json
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from core.debugging.catalogue import wording
from core.debugging.compare import WRONG, describe_difference, normalise
from core.debugging.stress import CRASH, TIMEOUT, Hunt, Report, Trial
from core.problem import Problem
from core.problems import find_problem
from core.terminal.program import Program, from_command, from_source
from core.terminal.runner import Runner
from core.text.language import Refusal, Speaker
from core.text.markup import excerpt, plain


def stress(options: argparse.Namespace, say: Speaker) -> int:
    problem = find_problem(options.problem)
    if bool(options.file) == bool(options.program):
        raise Refusal("stress.what")
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # clean up as for Ctrl-C
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with TemporaryDirectory(prefix="snailstone-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        program = from_source(Path(options.file), folder) if options.file else from_command(options.program)
        timeout = options.timeout or default_timeout(problem, program)
        report = hunt(problem, program, folder, timeout, options, say)
    if options.json:
        print(json.dumps(as_json(problem, report), ensure_ascii=True))
    else:
        console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        for text, style in paragraphs(problem, report, timeout, say):
            console.print("".join(c if c >= " " or c in "\n\t" else "?" for c in text), style=style)
    return 1 if report.failure else 0


def default_timeout(problem: Problem[Any], program: Program) -> float:
    """BOJ's limit, with room for a slow start or an interpreter."""
    return max(2, problem.time_limit + (not program.compiled))


def hunt(
    problem: Problem[Any],
    program: Program,
    folder: Path,
    timeout: float,
    options: argparse.Namespace,
    say: Speaker,
) -> Report:
    longest = sum(map(len, problem.output(problem.cases.largest())))
    runner = Runner(program, folder, output_limit=2 * longest + 1024 * 1024)
    workers = min(
        8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    console = Console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(say("stress.stage.search"), total=options.cases)

        def progress(stage: str, done: int, total: int | None) -> None:
            bar.update(task, description=say(f"stress.stage.{stage}"), completed=done or None, total=total)

        pool = ThreadPoolExecutor(workers)
        try:
            return Hunt(problem, runner.execute, pool, workers, timeout, progress).find(
                options.seed, options.cases
            )
        finally:
            before = signal.signal(
                signal.SIGINT, signal.SIG_IGN
            )  # a second Ctrl-C mustn't cut the clean-up short
            runner.stopping.set()
            pool.shutdown(cancel_futures=True)
            runner.sweep()
            signal.signal(signal.SIGINT, before)


def as_json(problem: Problem[Any], report: Report) -> dict[str, Any]:
    failure = report.failure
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
    }


def paragraphs(
    problem: Problem[Any], report: Report, timeout: float, say: Speaker
) -> Iterator[tuple[str, str]]:
    """The report, as (text, style)."""
    if report.failure is None:
        yield say("stress.none", cases=report.cases), "bold green"
    else:
        kind, code = report.failure.kind, report.failure.run.exit_code
        yield say(f"stress.kind.{kind}", timeout=timeout, code=code), "bold red"
        yield say("stress.found", cases=report.cases), ""
        yield from _counterexample(problem, report.failure, say)
        if report.behaves_like:
            key = "stress.like" if len(report.behaves_like) == 1 else "stress.like_any"
            yield "\n" + say(key, inputs=report.evidence), "bold"
        elif kind in (WRONG, CRASH, TIMEOUT):
            yield "\n" + say("stress.like_none"), "bold"
        for key in report.behaves_like:
            name, explanation, fix = wording(problem, key, say)
            yield f"• {name}", "bold yellow"
            yield f"  {explanation}\n  → {fix}", ""
        yield "", ""
    run = report.largest.run
    key = "stress.time" if run.failure is None else "stress.time_unfinished"
    yield (
        say(key, seconds=run.seconds, limit=problem.time_limit),
        "yellow" if run.seconds > problem.time_limit else "",
    )


def _counterexample(problem: Problem[Any], failure: Trial, say: Speaker) -> Iterator[tuple[str, str]]:
    case, run = failure.case, failure.run
    sections = {
        "input": problem.write(case).rstrip(),
        "expected": excerpt("\n".join(problem.output(case)), 14, 100),
        "actual": excerpt(run.output, 14, 100) or say("compare.nothing"),
        "errors": "\n".join(run.errors.strip().splitlines()[-8:]) if failure.kind == CRASH else "",
        "board": plain(problem.show(case, say)),
    }
    for name, text in sections.items():
        if text:
            yield "\n" + say(f"compare.{name}"), "bold"
            yield text, ""
        pointer = (
            name == "actual"
            and failure.kind == WRONG
            and describe_difference(problem, case, normalise(run.output))
        )
        if pointer:
            yield plain(say(pointer)), "yellow"
