"""One solution, which runs only for inputs whose outcome hasn't been kept."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from core.added.problem import AddedProblem, Solution, digest
from core.description.plans import Input
from core.judge.limits import allowed_seconds
from core.judge.tester import HURRY
from core.sandbox.program import Program
from core.sandbox.recording import Recording
from core.sandbox.run import MB, Limits, Verdict
from core.sandbox.workspace import CompileError

__all__: list[str] = []

OUTPUT, MEMORY = 32 * MB, 1024
LENIENCE = 2  # times a member's time: a solution is asked for its answer, and isn't being judged
KEPT_TEXT, KEPT_OUTCOMES = 4 * MB, 3000  # of one solution
LONG_OUTPUT = 20_000  # characters; hundreds of longer ones would fill the memory
LONG_WAITS = 1  # time-outs that are waited out in one job; after that it is hurried
FLUSH_SECONDS = 3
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


Keep = Callable[[str, Mapping[str, Outcome]], None]  # is given a solution's key, and some new outcomes


class Juror:
    def __init__(
        self,
        problem: AddedProblem,
        solution: Solution,
        prepare: Callable[[Limits], Program],
        kept: Mapping[str, Outcome],
        keep: Keep,
    ) -> None:
        self.solution, self.key = solution, problem.key_of(solution)
        self.spent = 0.0  # seconds
        self._prepare, self._keep = prepare, keep
        self._seconds = LENIENCE * allowed_seconds(problem.seconds, solution.source.language)
        self._outcomes, self._new = dict(kept), dict[str, Outcome]()
        self._passing: dict[str, Outcome] = {}  # the latest that there is no room for
        self._room = KEPT_TEXT - sum(len(each.output) for each in kept.values())
        self._program: Program | None = None
        self._trusts_warm = True
        self._waits, self._quickest, self._flushed_at = 0, self._seconds, 0.0

    def close(self) -> None:
        if self._program:
            self._program.stop()
            self._program.close()

    def outcome(self, case: Input, clean: bool = False) -> Outcome:
        """Raises a Refusal if its language can't run here."""
        key = digest(case.text)
        known = self._outcomes.get(key) or self._passing.get(key)
        if known and (known.is_clean or not clean):
            return known
        is_hurried = self._waits >= LONG_WAITS
        found = self._run(
            case, clean or not self._trusts_warm or len(case.text) > QUICK_TEXT or case.is_large
        )
        if found.failure and not found.is_clean:
            known, found = found, self._run(case, True)
        if known and replace(known, is_clean=True) != found:
            self._trusts_warm = False
        is_chance = found.failure == Verdict.BUSY or (is_hurried and found.failure == Verdict.TIMEOUT)
        self._note(key, found, is_lasting=not is_chance)
        return found

    def _note(self, key: str, found: Outcome, is_lasting: bool) -> None:
        has_room = len(found.output) <= self._room and len(self._outcomes) < KEPT_OUTCOMES
        if has_room and is_lasting:
            self._new[key] = found
            self._room -= len(found.output)
        if has_room or len(found.output) <= LONG_OUTPUT:
            self._outcomes[key] = found
        else:
            self._outcomes.pop(key, None)
            self._passing = {key: found}
        if (
            self.spent > self._flushed_at + FLUSH_SECONDS
        ):  # so that a job that is cut short leaves less for the next
            self.flush()

    def flush(self) -> None:
        if self._new:
            self._keep(self.key, self._new)
        self._new, self._flushed_at = {}, self.spent

    def record(self, case: Input) -> Recording | None:
        program = self._prepared()
        return program.record(case.text) if program else None

    def compiles(self) -> bool:
        return bool(self._outcomes) or self._prepared() is not None

    def _run(self, case: Input, clean: bool) -> Outcome:
        program = self._prepared()
        if program is None:
            return Outcome(failure=Verdict.COMPILE_ERROR)
        seconds = self._seconds * program.slowness
        if self._waits >= LONG_WAITS:
            seconds = min(seconds, 2 * HURRY + 3 * self._quickest)
        is_clean = clean or not program.is_warm
        run = (
            program.run_clean(case.text, seconds)
            if is_clean
            else program.run(case.text, min(seconds, 5 * HURRY))
        )
        self.spent += run.duration
        self._waits += is_clean and run.failure is Verdict.TIMEOUT
        if run.doubt:  # its output may not be what the judge would see
            return Outcome("", Verdict.BUSY if run.is_chance else Verdict.UNSUPPORTED, is_clean)
        if run.failure:
            return Outcome("", run.failure, is_clean)
        self._quickest = min(self._quickest, run.duration)
        return Outcome(run.output, "", is_clean)

    def _prepared(self) -> Program | None:
        """None if it doesn't compile."""
        if self._program is None:
            with suppress(CompileError):
                self._program = self._prepare(Limits(self._seconds, MEMORY, OUTPUT))
        return self._program
