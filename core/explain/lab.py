"""The program with probes in it, and the few inputs on which it is studied."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from core.judge.tester import Tester, Trial
from core.sandbox.recording import Recording
from core.sandbox.rig import OUTPUT, Attempt, Rig, Task
from core.sandbox.run import Run, Verdict
from core.syntax.change import Change
from core.syntax.outline import Outline

__all__: list[str] = []

FAILING, PASSING = 14, 18  # inputs
BATCH = 8  # inputs between two looks at the time
SHORT = 1500  # characters of an input
LARGE_SECONDS, LARGE_STEPS = 2, 50  # for a counterexample that isn't small; the steps are times the usual
LEAST_SECONDS = 0.03
SLICE, MOST_AT_ONCE = 0.5, 60  # seconds of runs that are asked for at once, and runs
FAULTLESS = (Verdict.RIGHT, Verdict.LAYOUT)
ENDLESS = (Verdict.TIMEOUT, Verdict.MEMORY, Verdict.FLOOD)
UNENDED = ("stopped", "output_limit")  # endings of an attempt
_NUMBER = re.compile(r"-?\d+")

Changes = tuple[Change, ...]


@dataclass(frozen=True, eq=False)
class Specimen:
    case: Any
    text: str
    right: str
    attempt: Attempt = Attempt()  # noqa: RUF009
    passes: bool = False
    is_endless: bool = False  # the member's own program ran past a limit on it, as on the counterexample

    @property
    def is_large(self) -> bool:
        return len(self.text) > SHORT or len(self.right) > OUTPUT // 4

    @property
    def room(self) -> int:
        """Characters that a run may print."""
        return OUTPUT + 2 * len(self.right)


class Lab:
    def __init__(
        self, tester: Tester, outline: Outline, rig: Rig, trials: Sequence[Trial], base: Changes = ()
    ) -> None:
        """The first trial is the counterexample. `base` is made in every run."""
        self.tester, self.outline, self.rig, self.base, self._trials = tester, outline, rig, base, trials
        self.record = cache(self._record)
        self._verdict = cache(self._judge)
        self._spent = 0.0  # on the specimens

    def anew(self, base: Changes) -> "Lab":
        """With all the inputs, since the probes may suit the changed program where they didn't suit this."""
        return Lab(self.tester, self.outline, self.rig, self._trials, base)

    def with_base(self, changes: Changes) -> "Lab":
        faithful = {each.case for each in self.specimens}
        trials = [each for each in self._trials if each.case in faithful]
        lab = Lab(self.tester, self.outline, self.rig, trials, (*self.base, *changes))
        lab._verdict = self._verdict
        return lab

    def _record(self, text: str) -> Recording | None:
        return self.rig.record(text, self.base)

    def _judge(self, case: Any, output: str) -> Verdict:
        return self.tester.judged(case, Run(output, "", 0)).verdict

    def passes(self, specimen: Specimen, attempt: Attempt) -> bool:
        return not attempt.ending and self._verdict(specimen.case, attempt.output) in FAULTLESS

    @cached_property
    def specimens(self) -> list[Specimen]:
        """The counterexample is run alone, since it may be large."""
        trials, found = self._trials, list[Specimen]()
        start = self.rig.spent
        for batch in (trials[:1], *(trials[at : at + BATCH] for at in range(1, len(trials), BATCH))):
            blank = [self._counterexample if each is trials[0] else self._blank(each) for each in batch]
            attempts = self.rig.attempt([self._first_task(each, not found) for each in blank])
            found += filter(None, map(self._faithful, batch, blank, attempts))
            self._spent = self.rig.spent - start
            if self._spent > LARGE_SECONDS:
                break
        return found

    def _blank(self, trial: Trial) -> Specimen:
        problem = self.tester.problem
        return Specimen(trial.case, problem.write(trial.case), "\n".join(problem.output(trial.case)))

    @cached_property
    def _counterexample(self) -> Specimen:
        """With no attempt."""
        return self._blank(self._trials[0])

    @property
    def prints_too_much(self) -> bool:
        """On the counterexample, for a run here."""
        failure = self._trials[0]
        return failure.verdict is Verdict.FLOOD or len(failure.run.output) > self._counterexample.room

    def on_the_counterexample(self, sets: Sequence[Changes]) -> list[Attempt]:
        task = self._first_task(self._counterexample, True)
        return self.rig.attempt([task._replace(changes=(*self.base, *each)) for each in sets])

    def _faithful(self, trial: Trial, blank: Specimen, attempt: Attempt) -> Specimen | None:
        """None if the probes changed the verdict, as they may where C's behaviour is undefined."""
        passes, has_passed = self.passes(blank, attempt), trial.verdict in FAULTLESS
        # Beside a counterexample that ends, an input that floods is likelier to be long than endless.
        is_endless = trial.verdict in ENDLESS and self._trials[0].verdict in ENDLESS
        is_cut_short = attempt.ending == "stopped" and not is_endless
        may_differ = bool(self.base)  # since it has been changed
        is_alike = not is_cut_short and (may_differ or _is_alike(trial, attempt, passes))
        if attempt.ending == "lost" or not (is_alike or attempt.mishaps):
            return None
        return replace(
            blank, attempt=attempt, passes=passes and (has_passed or may_differ), is_endless=is_endless
        )

    def _first_task(self, specimen: Specimen, is_the_counterexample: bool) -> Task:
        task = Task(specimen.text, self.rig.most_steps, self.base, True, output=specimen.room)
        may_take_long = is_the_counterexample and self._trials[0].verdict not in ENDLESS
        return task._replace(steps=LARGE_STEPS * task.steps, seconds=LARGE_SECONDS) if may_take_long else task

    @property
    def failing(self) -> list[Specimen]:
        return [each for each in self.specimens if not each.passes]

    @property
    def seen_to_fail(self) -> list[Specimen]:
        """Not those that were stopped, which may only be long."""
        return [each for each in self.failing if each.attempt.ending != "stopped"]

    @property
    def passing(self) -> list[Specimen]:
        return [each for each in self.specimens if each.passes]

    def is_odd(self, word: str) -> bool:
        """Whether no right output has a word of its form. All whole numbers have one form."""
        return _NUMBER.sub("0", word) not in self._forms

    @cached_property
    def _forms(self) -> set[str]:
        return {word for each in self.specimens for word in _NUMBER.sub("0", each.right).split()}

    def is_sound(self, specimen: Specimen, attempt: Attempt) -> bool:
        """Whether a changed program passes, and not by an overrun that the change has brought."""
        known = {each.site for one in (specimen, *self.passing) for each in one.attempt.mishaps}
        return self.passes(specimen, attempt) and all(each.site in known for each in attempt.mishaps)

    def attempts(self, runs: Sequence[tuple[Changes, Specimen]], until: float) -> Iterator[Attempt]:
        """In order, until the rig has spent that many seconds in all."""
        done, count = 0, 4
        while done < len(runs) and (before := self.rig.spent) < until:
            some = runs[done : done + count]
            yield from self.rig.attempt([self._task(*each) for each in some])
            done += len(some)
            count = max(
                1, min(4 * count, MOST_AT_ONCE, int(len(some) * SLICE / max(self.rig.spent - before, 0.001)))
            )

    @cached_property
    def _patience(self) -> float:
        """Seconds for a changed run, which may hang inside a library, where no step is counted."""
        count = len(self.specimens)
        return min(LEAST_SECONDS + 4 * self._spent / count, 0.5)

    def _task(self, changes: Changes, specimen: Specimen) -> Task:
        """A change may make the run a few times longer. One that does more is taken to loop."""
        attempt = specimen.attempt
        usual = max((each.attempt.steps for each in self.passing[:4]), default=0)
        steps = 0 if attempt.ending in UNENDED else attempt.steps
        limit = 3 * max(steps, usual) + 3000 + 10 * len(specimen.text)
        output = 2 * (len(attempt.output) + len(specimen.right)) + 1000
        return Task(specimen.text, limit, (*self.base, *changes), output=output, seconds=self._patience)


def _is_alike(trial: Trial, attempt: Attempt, passes: bool) -> bool:
    """A value that was never set differs between builds, so wrong outputs need only be as long."""
    if trial.verdict in FAULTLESS or passes:
        return passes and trial.verdict in FAULTLESS
    if trial.run.failure or attempt.ending:
        return bool(trial.run.failure and attempt.ending)
    return len(attempt.output.split()) == len(trial.run.output.split())


def chosen(tester: Tester, failure: Trial, trials: Sequence[Trial]) -> list[Trial]:
    """The counterexample, then failing and passing ones in turn: the simplest half, and a spread."""

    def some(among: list[Trial], count: int) -> list[Trial]:
        rest = among[count // 2 :]
        return [*among[: count // 2], *rest[:: max(1, 2 * len(rest) // count)]][:count]

    short = [
        each
        for each in trials
        if each.case != failure.case
        and len(tester.problem.write(each.case)) < SHORT
        and each.run.duration < 0.5
    ]
    failing = some([each for each in short if each.verdict not in FAULTLESS], FAILING)
    passing = some([each for each in short if each.verdict in FAULTLESS], PASSING)
    if not passing:  # as with debug prints, after whose muting some will pass
        failing = some(short, FAILING + PASSING)
    order = sorted([*enumerate(failing), *enumerate(passing)], key=lambda each: each[0])
    return [failure, *(trial for _, trial in order)]
