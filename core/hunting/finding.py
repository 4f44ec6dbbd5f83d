"""The result of a hunt as plain data, and the hunt that leads to it."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Self

from core.debugging.compare import LAYOUT, WRONG, describe_difference, describe_layout, normalise
from core.debugging.stress import Hunt, Report, Trial, stress_cases
from core.hunting.clues import Clues, Text, first_clues, in_both, with_repair
from core.problem import Comparison, Problem
from core.running.runnable import Runnable
from core.running.source import Language, Source, java_names
from core.text.language import Message

__all__ = ["Finding", "Hunter", "read_finding"]

SHOWN = 4000  # characters of an output that are kept


@dataclass(frozen=True)
class Finding:
    """Stored as JSON: a new field needs a default."""

    problem: int
    cases: int
    kind: str | None = None  # None if no case failed
    input: str = ""
    output: str = ""
    pointer: Text | None = None  # where the output first differs
    also: str | None = None
    waited: float = 0  # seconds, for a time-out
    megabytes: int = 0  # the limit
    largest_seconds: float | None = None
    behaves_like: Sequence[str] = ()
    together: bool = False
    warnings: Sequence[Text] = ()
    clues: Clues = field(default_factory=Clues)


def read_finding(stored: Mapping[str, Any]) -> Finding:
    return Finding(**{**stored, "clues": Clues(**stored["clues"])})


def java_warnings(source: Source | None) -> list[Message]:
    return java_names(source.text).warnings() if source and source.language is Language.JAVA else []


def point_out(problem: Problem[Any], failure: Trial) -> Message | None:
    if failure.kind not in (WRONG, LAYOUT):
        return None
    wrong_word = (
        describe_difference(problem, failure.case, normalise(failure.run.output))
        if failure.answer is None or problem.comparison is Comparison.PADDED
        else None
    )
    return wrong_word or describe_layout(problem, failure.case, failure.run.output)


@dataclass
class Hunter:
    """Hunts with a ready program. Use it as a context, which leaves nothing running."""

    problem: Problem[Any]
    program: Runnable
    timeout: float
    workers: int
    progress: Callable[[str, int, int | None], None]
    seed: int = 0
    limit: int = 500
    patience: float | None = None

    def __enter__(self) -> Self:
        self._pool = ThreadPoolExecutor(self.workers)
        return self

    def __exit__(self, *_: object) -> None:
        self.program.stop()
        self._pool.shutdown(cancel_futures=True)
        self.program.close()

    def hunt(self) -> Report:
        clean = self.program.run_clean if self.program.is_warm else None
        hunt = Hunt(
            self.problem,
            self.program.run,
            self._pool,
            self.workers,
            self.timeout,
            self.progress,
            clean,
            self.patience,
        )
        return hunt.find(self.seed, self.limit)

    def clues(self, report: Report) -> Clues:
        self.progress("watch", 0, None)
        return first_clues(self.problem, self.program, report)

    def repaired(self, report: Report, clues: Clues) -> Clues:
        self.progress("repair", 0, None)
        cases = stress_cases(self.problem, self.seed, self.limit) if report.failure else []
        failing = [trial.case for trial in report.trials if not trial.solved]
        every = list(dict.fromkeys([*failing, *cases]))
        return with_repair(clues, self.problem, self.program, report, every, self.timeout, self._pool)

    def finding(self, report: Report, clues: Clues, megabytes: int) -> Finding:
        failure, warnings = report.failure, [*map(in_both, java_warnings(self.program.source))]
        if failure is None:
            return Finding(
                self.problem.number,
                report.cases,
                largest_seconds=report.largest.run.seconds,
                warnings=warnings,
            )
        pointer, output = point_out(self.problem, failure), failure.run.output
        return Finding(
            problem=self.problem.number,
            cases=report.cases,
            kind=failure.kind,
            input=self.problem.write(failure.case),
            output=output
            if len(output) < SHOWN
            else f"{output[:SHOWN]}\n…\n{output.rstrip()[-100:].rpartition(chr(10))[2]}",
            pointer=in_both(pointer) if pointer else None,
            also=report.also,
            waited=failure.run.seconds,
            megabytes=megabytes,
            behaves_like=report.behaves_like,
            together=report.together,
            warnings=warnings,
            clues=clues,
        )
