"""A tester whose right answers come from a jury."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from core.added.answers import compare_outputs, output_lines
from core.added.inputs import Inputs
from core.added.juror import LONG_OUTPUT
from core.added.jury import Jury
from core.description.plans import Input
from core.judge.tester import Tester, Trial
from core.model.lens import Lens
from core.model.problem import Cases, Kit, Parsed, Problem
from core.sandbox.program import Program
from core.sandbox.run import Run, Verdict

__all__: list[str] = []

SMALL = 200  # words


class JuryTester(Tester):
    """An input on which the jury has no ruling is never run, or else counts against nobody."""

    def __init__(
        self, number: int, inputs: Inputs, jury: Jury, program: Program, seconds: float, **options: Any
    ) -> None:
        self.inputs, self.jury = inputs, jury
        self._settled: set[Input] = set()  # passed, with outputs that are too long to hold on to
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
            is_tiny=lambda case: case.is_tiny,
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
            load_kit=lambda: Kit(cases, (), Lens(nearest="added.nearest"), tracks=self._tracks),
        )

    def _tracks(self, case: Input) -> dict[str, list[Any]]:
        """Of the first solution. Its values may be shown, but never its names or its code."""
        recording = self.jury.jurors[0].record(case) if self.jury.jurors else None
        histories = recording.histories if recording and not recording.ending else {}
        return {name: [value for _, value in history] for name, history in histories.items()}

    def quick(self, cases: Iterable[Input]) -> Iterator[Trial]:
        return super().quick(each for each in cases if each in self._settled or self.jury.ruling(each))

    def clean(self, case: Input) -> Trial:
        trial = super().clean(case)
        if trial.verdict is Verdict.RIGHT:
            return trial
        self.jury.confirm(case)
        return self.judged(case, trial.run)

    def judged(self, case: Input, run: Run) -> Trial:
        trial = Trial(case, run, Verdict.RIGHT if case in self._settled else self._verdict(case, run))
        if trial.verdict is Verdict.RIGHT and len(run.output) > LONG_OUTPUT and case not in self._settled:
            self._settled.add(case)
            self._runs[case] = replace(run, output="")
            self.jury.forget(case)
        return trial

    def _verdict(self, case: Input, run: Run) -> Verdict:
        ruling = self.jury.ruling(case)
        if ruling and run.failure:
            return run.failure
        if ruling is None or ruling.output is None:
            return Verdict.RIGHT
        return run.unless_doubted(compare_outputs(self.jury.problem, ruling.output, run.output))

    def has_short_answer(self, case: Input) -> bool:
        ruling = None if case in self._settled else self.jury.ruling(case)
        if ruling and len(ruling.output or "") > LONG_OUTPUT:
            self.jury.forget(case)
            return False
        return bool(ruling and ruling.output is not None)

    def is_small(self, case: Input) -> bool:
        return case.words <= SMALL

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
