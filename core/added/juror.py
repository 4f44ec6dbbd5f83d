"""One solution, which runs only for inputs whose outcome hasn't been kept."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp

from core.added.problem import AddedProblem, Solution, digest
from core.description.plans import Input
from core.judge.limits import allowed_seconds
from core.judge.tester import HURRY
from core.sandbox.engines import Engine
from core.sandbox.program import Program
from core.sandbox.run import MB, Limits, Verdict
from core.sandbox.workspace import CompileError

__all__: list[str] = []

OUTPUT, MEMORY = 32 * MB, 1024
LENIENCE = 2  # times a member's time: a solution is asked for its answer, and isn't being judged
KEPT_TEXT, KEPT_OUTCOMES = 4 * MB, 3000  # of one solution
QUICK_TEXT = 20_000  # characters; a longer input gets a clean run


@dataclass(frozen=True)
class Outcome:
    """Stored."""

    output: str = ""
    failure: str = ""  # a verdict
    is_clean: bool = True  # or else from a warm runtime

    @property
    def abstains(self) -> bool:
        """A slow solution says nothing about the input, but one that crashes may have had a bad one."""
        return self.failure not in ("", Verdict.CRASH)


class Juror:
    def __init__(
        self,
        problem: AddedProblem,
        solution: Solution,
        engine: Engine,
        folder: Path,
        kept: Mapping[str, Outcome],
    ) -> None:
        self.solution, self.key = solution, problem.key_of(solution)
        self.spent = 0.0  # seconds
        self._engine, self._folder = engine, folder
        self._seconds = LENIENCE * allowed_seconds(problem.seconds, solution.source.language)
        self._outcomes, self._new = dict(kept), dict[str, Outcome]()
        self._room = KEPT_TEXT - sum(len(each.output) for each in kept.values())
        self._program: Program | None = None
        self._trusts_warm, self._has_timed_out, self._quickest = True, False, self._seconds

    def close(self) -> None:
        if self._program:
            self._program.stop()
            self._program.close()

    def outcome(self, case: Input, clean: bool = False) -> Outcome:
        """Raises a Refusal if its language can't run here."""
        key = digest(case.text)
        known = self._outcomes.get(key)
        if known and (known.is_clean or not clean):
            return known
        found = self._run(
            case, clean or not self._trusts_warm or len(case.text) > QUICK_TEXT or case.is_large
        )
        if found.failure and not found.is_clean:
            known, found = found, self._run(case, True)
        if known and replace(known, is_clean=True) != found:
            self._trusts_warm = False
        is_lasting = found.failure != Verdict.BUSY and len(self._outcomes) < KEPT_OUTCOMES
        if is_lasting and len(found.output) <= self._room:
            self._new[key], self._room = found, self._room - len(found.output)
        self._outcomes[key] = found
        return found

    def compiles(self) -> bool:
        return bool(self._outcomes) or self._prepared() is not None

    def take_new(self) -> dict[str, Outcome]:
        """What is worth keeping, of the outcomes since the last call."""
        new, self._new = self._new, {}
        return new

    def _run(self, case: Input, clean: bool) -> Outcome:
        program = self._prepared()
        if program is None:
            return Outcome(failure=Verdict.COMPILE_ERROR)
        seconds = self._seconds * program.slowness
        if self._has_timed_out:  # one long wait is enough
            seconds = min(seconds, 2 * HURRY + 3 * self._quickest)
        is_clean = clean or not program.is_warm
        run = (program.run_clean if is_clean else program.run)(
            case.text, seconds if is_clean else min(seconds, 5 * HURRY)
        )
        self.spent += run.duration
        self._has_timed_out |= is_clean and run.failure is Verdict.TIMEOUT
        self._quickest = min(self._quickest, run.duration) if not run.failure else self._quickest
        return Outcome("" if run.failure else run.output, run.failure or "", is_clean)

    def _prepared(self) -> Program | None:
        """None if it doesn't compile."""
        if self._program is None:
            with suppress(CompileError):
                limits, folder = Limits(self._seconds, MEMORY, OUTPUT), Path(mkdtemp(dir=self._folder))
                self._program = self._engine.prepare(self.solution.source, limits, folder)
        return self._program
