"""snailstone stress"""

import argparse
import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.progress import Progress as Bar

from core.findings.elsewhere import advice
from core.findings.finding import Finding, with_largest
from core.findings.render import STEPS, Renderer, causes
from core.host.cores import usable_cores
from core.judge.search import Judgement, Progress, Stage
from core.judge.tester import Trial
from core.model.problem import Problem
from core.problems import find_problem, known
from core.sandbox import wasm
from core.sandbox.engines import Sandbox, Unconfined, own_command
from core.sandbox.languages import Language, Source
from core.sandbox.launcher import Launcher
from core.sandbox.program import Program
from core.sandbox.run import Limits
from core.sandbox.workspace import CompileError
from core.submission.examination import Entry, Examination, OnAdded, OnOurs, on_added, on_ours
from core.submission.source import read_source
from core.terminal import problem_file
from core.terminal.added_report import added_fields, afterword
from core.terminal.solve import is_problem_file
from core.text.language import ENGLISH, Message, Refusal, Speaker
from core.text.markup import plain

__all__ = ["stress"]


def stress(options: argparse.Namespace, say: Speaker) -> int:
    examined, is_elsewhere = _examiner(options, say)
    if bool(options.file) == bool(options.program):
        raise Refusal("stress.what")
    source, notes = read_source(Path(options.file)) if options.file else (None, ())
    _remark(say, *notes, *advice(source.warnings if source else (), is_elsewhere))
    renderer = Renderer(say, source, terminal=True)
    reveal = getattr(options, "reveal", None) or ("change" if options.json else "line")
    with _interruptible(examined(_entry(options, source, say, is_elsewhere))) as examination:
        with _progress(say) as tell:
            judgement = examination.judge(tell)
        shown = finding = examination.finding(judgement)
        if finding.verdict.is_unresolved:
            print(plain(renderer.verdict(finding)), file=sys.stderr)
            return 2
        failure = judgement.counterexample
        if not options.json:
            _show(renderer.verdict(finding), "bold red" if failure else "bold green")
        if failure:
            with _progress(say) as tell:
                tell(Progress(Stage.EXPLAIN))
                finding = _explained(examination, finding, failure)
        problem = examination.tester.problem
        dissents = list(examination.tester.jury.dissents()) if isinstance(examination, OnAdded) else []
        if options.json:
            print(
                json.dumps(json_fields(problem, finding, failure, reveal) | added_fields(finding, dissents))
            )
            return int(failure is not None)
    steps = revealed(renderer, finding, reveal, shown) if failure else ()
    for text in (*steps, renderer.timing(finding), *afterword(finding, dissents, renderer)):
        if text:
            _show(f"\n{text}")
    return int(failure is not None)


def _examiner(
    options: argparse.Namespace, say: Speaker
) -> tuple[Callable[[Entry], AbstractContextManager[Examination]], bool]:
    """With whether the problem is from elsewhere than BOJ."""
    against = getattr(options, "against", None) or ()
    if is_problem_file(options.problem):
        file = problem_file.load(options.problem, say, against, getattr(options, "sandbox", False))
        is_elsewhere = file.added.problem.is_elsewhere
        return lambda entry: on_added(file.added, entry, Sandbox(), file.engine_for), is_elsewhere
    problem = find_problem(options.problem)
    _remark(say, *[Message("added.against_unused", problem=problem.title)] * bool(against))
    return partial(on_ours, problem), False


def _entry(options: argparse.Namespace, source: Source | None, say: Speaker, is_elsewhere: bool) -> Entry:
    def prepare(limits: Limits, folder: Path) -> Program:
        try:
            return _prepare(options, source, limits, folder, say)
        except CompileError as error:
            _remark(say, *advice(error.cautions, is_elsewhere))
            raise

    return Entry(
        source,
        prepare,
        getattr(options, "sandbox", False),
        options.seed,
        options.cases,
        workers=min(8, usable_cores()),
        seconds=options.timeout,
        megabytes=getattr(options, "memory", None),
        is_thorough=options.json,  # whose `change` is one that passed every case
    )


def _explained(examination: Examination, finding: Finding, failure: Trial) -> Finding:
    if isinstance(examination, OnOurs):
        finding = with_largest(
            finding, examination.tester.clean(examination.tester.problem.cases.largest()).run
        )
    elif finding.clues.complete:
        return finding
    *_, clues = examination.explain(failure)
    return replace(finding, clues=clues)


def _remark(say: Speaker, *notes: Message) -> None:
    for note in notes:
        print(plain(say(note)), file=sys.stderr)


def revealed(renderer: Renderer, finding: Finding, reveal: str, shown: Finding) -> Iterator[str]:
    """What explaining has added to the finding that was shown, up to the step that was asked for."""
    say = renderer.say
    if finding.clues.error != shown.clues.error:
        yield renderer.error(finding)
    yield from map(say, finding.clues.remarks)
    for step in renderer.steps(finding):
        if reveal == "input" or STEPS.index(step) > STEPS.index(reveal):
            yield say("stress.more", step=step)
            break
        yield renderer.step(finding, step)
    if not finding.clues.complete:
        yield say("clue.unfinished")
    elif (
        finding.verdict.is_fault
        and not finding.basis
        and known()[finding.problem].has_mistakes
        and reveal != "input"
        and not (finding.clues.lines or finding.clues.behaves_like)
    ):
        yield say("stress.like_none")


def _show(text: str, heading_style: str = "") -> None:
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    heading, *rest = plain(text).split("\n")
    console.print(heading, style=heading_style)
    for line in rest:
        print(line, flush=True)  # rich would turn a change's tabs into spaces


@contextmanager
def _interruptible(examining: AbstractContextManager[Examination]) -> Iterator[Examination]:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # clean up as for Ctrl-C
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    before = signal.getsignal(signal.SIGINT)
    try:
        with examining as examination:
            try:
                yield examination
            finally:
                signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second one mustn't cut the clean-up short
    finally:
        signal.signal(signal.SIGINT, before)


def _prepare(
    options: argparse.Namespace, source: Source | None, limits: Limits, folder: Path, say: Speaker
) -> Program:
    if not getattr(options, "sandbox", False):
        if source:
            return Unconfined(Path(options.file)).prepare(source, limits, folder)
        return Program(own_command(options.program), limits, Launcher())
    if source is None:
        raise Refusal("sandbox.no_command")
    sandbox = Sandbox()
    if source.language is Language.PYTHON and not wasm.cached_file(sandbox.cache).exists():
        print(say("sandbox.building"), file=sys.stderr)
    return sandbox.prepare(source, limits, folder)


@contextmanager
def _progress(say: Speaker) -> Iterator[Callable[[Progress | Judgement], None]]:
    console = Console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn())
    with Bar(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(say("stress.stage.search"), total=None)

        def tell(news: Progress | Judgement) -> None:
            if console.is_terminal and isinstance(news, Progress):
                doing = say(f"stress.stage.{news.stage}")
                bar.update(task, description=doing, completed=news.done or None, total=news.total)

        yield tell


def json_fields(
    problem: Problem[Any], finding: Finding, failure: Trial | None, reveal: str = "change"
) -> dict[str, Any]:
    """The outputs are whole, which a finding's aren't."""
    clues = finding.clues
    if reveal != "change":
        clues = replace(clues, change=None, remedy=None)
    if reveal in ("input", "second"):
        clues = replace(clues, lines=(), behaves_like=())
    if reveal == "input":
        clues = replace(clues, step=None, pattern=())
    return {
        "found": failure is not None,
        "kind": failure and failure.verdict,
        "input": failure and finding.input,
        "expected": failure and "".join(f"{line}\n" for line in problem.output(failure.case)),
        "actual": failure and failure.run.output,
        "stderr": failure and failure.run.errors,
        "behaves_like": list(clues.behaves_like),
        "cases": finding.cases,
        "largest_seconds": round(finding.largest_seconds or 0, 3),
        "together": False,
        "also": finding.also,
        "error": clues.error or None,
        "step": clues.step,
        "lines": [line.number for line in clues.lines],
        "change": clues.change,
        "remedy": clues.remedy and asdict(clues.remedy),
        "remarks": [plain(ENGLISH(each)) for each in (*causes(finding), *clues.remarks, *clues.pattern)],
        "cautions": [plain(ENGLISH(each)) for each in advice(finding.cautions, finding.is_elsewhere)],
        "exit_code": failure and failure.run.exit_code,
    }
