"""Works out where a failing program goes wrong. Whatever can't be backed by a run is left out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from core.debugging.compare import WRONG
from core.debugging.crashes import Crash, read_crash
from core.debugging.stress import CRASH, FLOOD, MEMORY, TIMEOUT, Report
from core.hunting import remarks, repair
from core.problem import Problem
from core.running.runnable import Python, Runnable
from core.text.language import LANGUAGES, Message, Speaker
from core.text.markup import copyable, lines
from core.watching.lens import Watch

__all__ = ["Clues", "first_clues", "with_repair"]

Text = dict[str, str]  # by language
MOST_LINES = 3


@dataclass(frozen=True)
class Clues:
    """Stored as JSON: a new field needs a default."""

    error: str = ""
    error_line: int = 0
    remarks: Sequence[Text] = ()  # shown with the counterexample
    pattern: Sequence[Text] = ()  # what the failing inputs share, and the nearest that passes
    step: int | None = None
    parting: Text | None = None
    frames: Sequence[Text] = ()
    lines: Sequence[int] = ()
    reasons: Mapping[str, Text] = field(default_factory=dict)  # by a line's number
    change: str | None = None  # the first line's new text, which made every case pass


def in_both(tell: Message | Callable[[Speaker], str]) -> Text:
    return {
        each: Speaker(each)(tell) if isinstance(tell, Message) else tell(Speaker(each)) for each in LANGUAGES
    }


def first_clues(problem: Problem[Any], program: Runnable, report: Report) -> Clues:
    """What a few more runs can tell."""
    failure, source, lens = report.failure, program.source, problem.kit.lens
    if failure is None or failure.solved:
        return Clues()
    text = problem.write(failure.case)
    crash = (
        read_crash(failure.run.errors, failure.run.exit_code)
        if failure.kind in (CRASH, MEMORY)
        else Crash("", 0)
    )
    clues = Clues(
        crash.error if failure.kind == CRASH else "",
        crash.line,
        pattern=list(_pattern(problem, program, report)),
    )
    if source is None:
        return replace(clues, lines=[crash.line] if crash.line else [])

    suspects: list[tuple[int, Message | Callable[[Speaker], str]]] = []
    habits = list(remarks.habits(source, report))
    suspects += [(line, Message("clue.why.habit")) for line, _ in habits]
    if (
        failure.kind in (CRASH, TIMEOUT, MEMORY)
        and not habits
        and (checked := read_crash(program.rerun_checked(text))).line
    ):
        crash = checked if checked.error else Crash(clues.error, checked.line)
        clues = replace(
            clues,
            error=" · ".join(dict.fromkeys(filter(None, [clues.error, crash.error]))),
            error_line=crash.line if failure.kind == CRASH else 0,
        )
    if crash.line:
        suspects.append(
            (crash.line, Message("clue.why.crash" if failure.kind == CRASH else "clue.why.stuck"))
        )

    record = cache(program.record)
    parting = lens.part(Watch(source.text, record), failure.case) if lens.part and not habits else None
    if parting:
        clues = replace(
            clues, step=parting.step, parting=in_both(parting.tell), frames=[*map(in_both, parting.frames)]
        )
        if parting.test and in_both(told := partial(remarks.tell_test, source, *parting.test))["en"]:
            suspects.append((parting.lines[0], told))
        suspects += [(line, Message("clue.why.parting")) for line in parting.lines]
    if failure.kind in (TIMEOUT, MEMORY, FLOOD) and len(text) < 400 and (recording := record(text)):
        suspects += [(line, Message("clue.why.stuck")) for line in remarks.stuck_at(recording)]
    if isinstance(program, Python):
        only = repair.only_when_failing(problem, program, report.trials)
        suspects += [(line, Message("clue.why.only_failing")) for line in only if len(only) <= MOST_LINES]
    reasons: dict[str, Text] = {}
    for line, why in suspects:
        if source.line(line).strip() and len(reasons) < MOST_LINES:
            reasons.setdefault(str(line), in_both(why))
    return replace(
        clues, remarks=[in_both(told) for _, told in habits], lines=[*map(int, reasons)], reasons=reasons
    )


def _pattern(problem: Problem[Any], program: Runnable, report: Report) -> Iterator[Text]:
    assert report.failure is not None
    if trait := remarks.shared_trait(problem, report.trials):
        yield in_both(trait)
    known = {trial.case: trial for trial in report.trials}

    def printed(case: Any) -> str | None:
        if trial := known.get(case):
            return None if trial.run.failure else trial.run.output if trial.answer is None else trial.answer
        run = program.run(problem.write(case), 1)
        return None if run.failure else run.output

    overview = problem.kit.lens.overview
    if overview and report.failure.kind == WRONG and (table := overview(report.failure.case, printed)):
        yield in_both(table)
    elif (near := remarks.nearest_passing(problem, report.failure, report.trials)) is not None:
        yield in_both(lambda say: lines(say("clue.nearest"), copyable(problem.write(near))))


def with_repair(
    clues: Clues,
    problem: Problem[Any],
    program: Runnable,
    report: Report,
    cases: Sequence[Any],
    timeout: float,
    pool: Executor,
) -> Clues:
    """The clues, with the lines on which a small edit helps put first."""
    if (
        not isinstance(program, Python)
        or report.failure is None
        or report.failure.solved
        or report.also
        or clues.remarks
    ):
        return clues
    edits = repair.promising_edits(problem, program, report, clues.lines, 3 * program.slowness)
    checked, refuted = repair.checked_edit(problem, program, edits, cases, timeout, pool)
    helping = [checked] if checked else []
    helping += [edit for edit in edits if edit not in refuted]
    reasons = {str(edit.line): in_both(Message("clue.why.edit")) for edit in helping}
    order = [
        *list(reasons)[: MOST_LINES - bool(clues.lines and not checked)],
        *map(str, clues.lines[: 1 if checked else None]),
    ]
    kept = list(dict.fromkeys(order))[:MOST_LINES]
    reasons = {line: clues.reasons.get(line) or reasons[line] for line in kept}
    return replace(clues, lines=[*map(int, kept)], reasons=reasons, change=checked.text if checked else None)
