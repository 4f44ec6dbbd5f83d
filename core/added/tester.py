"""A tester whose right answers come from a jury."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from core.added.answers import compare_outputs, output_lines
from core.added.inputs import Inputs
from core.added.jury import Jury
from core.description.plans import Input
from core.judge.tester import Tester, Trial
from core.model.problem import Cases, Kit, Parsed, Problem
from core.sandbox.program import Program
from core.sandbox.run import Run, Verdict

__all__: list[str] = []

SMALL = 200  # words
_BEYOND_TINY = re.compile(r"[7-9]|[0-9]{2}")


class JuryTester(Tester):
    """An input on which the jury has no ruling is never run, or else counts against nobody."""

    def __init__(
        self, number: int, inputs: Inputs, jury: Jury, program: Program, seconds: float, **options: Any
    ) -> None:
        self.inputs, self.jury = inputs, jury
        super().__init__(self._problem(number), program, seconds, **options)

    def _problem(self, number: int) -> Problem[Input]:
        """As the judge and the explaining see any problem."""

        def output(case: Input) -> list[str]:
            ruling = self.jury.ruling(case)
            return output_lines(ruling.output) if ruling and ruling.output is not None else []

        cases = Cases[Input](
            edges=tuple,
            largest=lambda: max(self._runs, key=lambda case: case.weight),  # so far: making it may take long
            generate=lambda _: iter(()),
            smaller=self.inputs.smaller,
            weight=lambda case: case.weight,
        )
        return Problem(
            number,
            topic="",
            names=(),
            time_limit=self.jury.problem.seconds,
            samples=tuple(each for each in self.inputs.tests[:3] if self.is_small(each)),
            parse=lambda text: Parsed(Input(text)),
            write=lambda case: case.text,
            output=output,
            show=lambda case, say: "",
            load_kit=lambda: Kit(cases, ()),
        )

    def quick(self, cases: Iterable[Input]) -> Iterator[Trial]:
        return super().quick(filter(self.jury.ruling, cases))

    def clean(self, case: Input) -> Trial:
        trial = super().clean(case)
        if trial.verdict is Verdict.RIGHT:
            return trial
        self.jury.confirm(case)
        return self.judged(case, trial.run)

    def judged(self, case: Input, run: Run) -> Trial:
        ruling = self.jury.ruling(case)
        if ruling and run.failure:
            return Trial(case, run, run.failure)
        if ruling is None or ruling.output is None:
            return Trial(case, run, Verdict.RIGHT)
        return Trial(case, run, compare_outputs(self.jury.problem, ruling.output, run.output))

    def is_small(self, case: Input) -> bool:
        return case.words <= SMALL

    def seconds_for(self, case: Input) -> float:
        """A short input can ask for much work, unless its numbers are tiny too."""
        is_tiny = len(case.text) <= 60 and not _BEYOND_TINY.search(case.text)
        return super().seconds_for(case) if is_tiny else self.seconds

    def finished_below(self, case: Input) -> Trial | None:
        """The slowest run that ended by itself, on a simpler input."""
        ended = [
            (each, run) for each, run in self._runs.items() if not run.failure and each.weight < case.weight
        ]
        return (
            self.judged(*max(ended, key=lambda each: (round(each[1].duration, 1), each[0].weight)))
            if ended
            else None
        )
