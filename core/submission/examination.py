"""One program on one problem, ours or a group's, as the terminal and a hunt's process both go through it."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from core.added import seating
from core.added.hunt import Hunt
from core.added.inputs import opened
from core.added.juror import Keep
from core.added.problem import Answers, Solution, is_only_a_function
from core.added.seating import Added
from core.added.tester import JuryTester
from core.explain.clues import Clues
from core.explain.evidence import Evidence
from core.explain.methods import WITH_ANSWERS, WITHOUT_ANSWERS, explain
from core.findings.added import of_hunt
from core.findings.finding import Finding, of_judgement
from core.judge.limits import COPIES, LEAST_MEMORY, allowance, megabytes_on
from core.judge.search import CASES, Judgement, Progress, judge, stress_cases
from core.judge.tester import Tester, Trial
from core.model.problem import Problem
from core.sandbox.engines import Engine, Sandbox
from core.sandbox.languages import Language, Source
from core.sandbox.program import Program
from core.sandbox.run import MB, Limits, Verdict
from core.text.language import Message, Refusal

__all__: list[str] = []

EXPLAINED_WITH = 150  # small inputs of an added problem

Tell = Callable[[Progress | Judgement], None]
Failed = Callable[[Exception], None]


@dataclass(frozen=True)
class Entry:
    """The program, and how it is to be tried."""

    source: Source | None  # a command has none
    prepare: Callable[[Limits, Path], Program]
    is_sandboxed: bool = True
    seed: int = 0
    cases: int = CASES
    workers: int = 1
    stuck: float = math.inf
    patience: float = math.inf
    seconds: float | None = None  # in place of what the problem allows
    megabytes: int | None = None
    is_thorough: bool = False  # in trying a change

    @property
    def language(self) -> Language | None:
        return self.source.language if self.source else None

    def limits(self, allowed: Limits) -> Limits:
        return replace(allowed, megabytes=self.megabytes or allowed.megabytes)

    def with_room(self, limits: Limits, longest: int) -> Limits:
        """For an input of that many characters."""
        is_in_memory = self.is_sandboxed and self.language is Language.PYTHON
        return replace(limits, megabytes=limits.megabytes + (COPIES * longest // MB if is_in_memory else 0))

    def seconds_for(self, limits: Limits, program: Program) -> float:
        return self.seconds or limits.seconds * program.slowness


@dataclass(frozen=True)
class OnOurs:
    entry: Entry
    tester: Tester
    megabytes: int
    cases: Sequence[Any]

    def judge(self, tell: Tell) -> Judgement:
        return judge(self.tester, self.cases, tell, self.entry.patience)

    def first_cases(self, most: int) -> list[Any]:
        problem = self.tester.problem
        return [*problem.samples, *problem.cases.edges()][:most]

    def finding(self, judgement: Judgement) -> Finding:
        finding = of_judgement(self.tester, judgement, self.megabytes)
        on_boj = megabytes_on(self.tester.problem, self.entry.language)
        if finding.verdict is not Verdict.RIGHT or on_boj >= LEAST_MEMORY or self.entry.megabytes:
            return finding
        unchecked = Message("onefile.tight_memory", megabytes=on_boj, given=self.megabytes)
        return replace(finding, cautions=[*finding.cautions, unchecked])

    def explain(self, failure: Trial, failed: Failed = lambda error: None) -> Iterator[Clues]:
        evidence = Evidence(
            self.tester, failure, self.cases, self.entry.source, is_thorough=self.entry.is_thorough
        )
        return explain(evidence, failed)


@dataclass(frozen=True)
class OnAdded:
    entry: Entry
    tester: JuryTester
    megabytes: int
    hunt: Hunt

    def judge(self, tell: Tell) -> Judgement:
        return self.hunt.judge(tell)

    def first_cases(self, most: int) -> list[Any]:
        return self.hunt.small_inputs(most)

    def finding(self, judgement: Judgement) -> Finding:
        return of_hunt(self.hunt, judgement, self.megabytes)

    def explain(self, failure: Trial, failed: Failed = lambda error: None) -> Iterator[Clues]:
        jury = self.tester.jury
        knows_answers = bool(jury.jurors) and jury.problem.answers == Answers.EXACT
        small = self.hunt.small_inputs(EXPLAINED_WITH) if knows_answers else []
        cases = [each for each in small if self.tester.has_short_answer(each)]
        evidence = Evidence(self.tester, failure, cases, self.entry.source, knows_answers, False)
        return explain(evidence, failed, WITH_ANSWERS if knows_answers else WITHOUT_ANSWERS)


Examination = OnOurs | OnAdded


@contextmanager
def on_ours(problem: Problem[Any], entry: Entry) -> Iterator[OnOurs]:
    limits = entry.limits(allowance(problem, entry.language))
    with _folder() as folder, ThreadPoolExecutor(1) as meanwhile:
        cases = meanwhile.submit(stress_cases, problem, entry.seed, entry.cases)
        longest = max((len(problem.write(each)) for each in problem.cases.large()), default=0)
        program = entry.prepare(entry.with_room(limits, longest), Path(folder))
        tester = Tester(problem, program, entry.seconds_for(limits, program), entry.workers, entry.stuck)
        with closing(tester):
            yield OnOurs(entry, tester, limits.megabytes, cases.result())


@contextmanager
def on_added(
    added: Added,
    entry: Entry,
    sandbox: Sandbox,
    engine_for: Callable[[Solution], Engine],
    keep: Keep = lambda key, outcomes: None,
) -> Iterator[OnAdded]:
    problem = added.problem
    if not (problem.tests or problem.makes_inputs):
        raise Refusal("added.nothing_to_run")
    if entry.source and is_only_a_function(entry.source.text):
        raise Refusal("added.only_a_function")
    limits = entry.limits(seating.allowance(problem, entry.language))
    with (
        _folder() as folder,
        opened(problem, sandbox) as inputs,
        ThreadPoolExecutor(1) as meanwhile,
        ExitStack() as stack,
    ):
        seats = seating.seated(added, engine_for, keep)
        jury = meanwhile.submit(stack.enter_context, seats)
        try:
            program = entry.prepare(entry.with_room(limits, inputs.longest), Path(folder))
            stack.callback(program.close)
        finally:
            jury.exception()  # so that it has ended before it is closed
        seconds = entry.seconds_for(limits, program)
        tester = JuryTester(
            added.number, inputs, jury.result(), program, seconds, workers=entry.workers, stuck=entry.stuck
        )
        with closing(tester):
            yield OnAdded(
                entry, tester, limits.megabytes, Hunt(tester, entry.seed, entry.cases, entry.patience)
            )


def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="snailstone-", ignore_cleanup_errors=True)
