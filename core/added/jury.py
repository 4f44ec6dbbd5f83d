"""What counts as right: a test's output, or else what most of the solutions that pass the tests print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.added.answers import compare_outputs
from core.added.juror import Juror, Outcome
from core.added.problem import AddedProblem, Answers, Solution
from core.description.plans import Input
from core.sandbox.run import Verdict
from core.text.language import Message, Refusal
from core.text.markup import name

__all__: list[str] = []

MOST_JURORS = 5
OFFERED_TEXT = 100_000  # characters of an input that an outvoted author is offered


@dataclass(frozen=True)
class Ruling:
    output: str | None  # None if only crashes and limits can be judged
    agreeing: Sequence[str] = ()  # authors; none for a test
    voters: int = 0


@dataclass(frozen=True)
class Dissent:
    """An input on which a solution was outvoted. Stored."""

    key: str
    user_id: int
    author: str
    input: str
    right: str
    printed: str
    crashed: bool
    agreeing: int


def _in_another_language(solution: Solution) -> Message:
    return Message(
        "added.aside.language", name=name(solution.author, 40), language=solution.source.language.label
    )


class Jury:
    def __init__(
        self, problem: AddedProblem, candidates: Sequence[Juror], barred: Sequence[Solution] = ()
    ) -> None:
        """The `barred` are in languages that may not run here."""
        self.problem, self.candidates = problem, candidates
        self.jurors: list[Juror] = []
        self.set_aside = list(map(_in_another_language, barred))
        self._tests = {Input(each.input): each.output for each in problem.tests}
        self._rulings: dict[Input, Ruling | None] = {}
        self._outvoted: dict[Juror, list[Input]] = {}
        for juror in candidates:
            if len(self.jurors) == MOST_JURORS:
                break
            if why := self._objection(juror):
                self.set_aside.append(why)
            else:
                self.jurors.append(juror)

    def _objection(self, juror: Juror) -> Message | None:
        who = name(juror.solution.author, 40)
        try:
            for number, (case, right) in enumerate(self._tests.items(), 1):
                if self._passes(juror.outcome(case), right) or self._passes(
                    found := juror.outcome(case, True), right
                ):
                    continue
                if found.failure in (Verdict.COMPILE_ERROR, Verdict.UNSUPPORTED, Verdict.BUSY):
                    return Message("added.aside.unrunnable", name=who)
                return Message("added.aside.fails", name=who, number=number)
            if not self._tests and not juror.compiles():
                return Message("added.aside.unrunnable", name=who)
        except Refusal:
            return _in_another_language(juror.solution)
        return None

    def _passes(self, outcome: Outcome, right: str) -> bool:
        return not outcome.failure and self._is_same(right, outcome.output)

    def _is_same(self, right: str, printed: str) -> bool:
        is_open = self.problem.answers == Answers.SEVERAL
        return is_open or compare_outputs(self.problem, right, printed) is not Verdict.WRONG

    @property
    def spent(self) -> float:
        return sum(each.spent for each in self.jurors)

    def is_test(self, case: Input) -> bool:
        return case in self._tests

    def ruling(self, case: Input) -> Ruling | None:
        """None for an input that must not be shown."""
        if case not in self._rulings:
            self._rulings[case] = self._rule(case, clean=False)
        return self._rulings[case]

    def confirm(self, case: Input) -> Ruling | None:
        """From clean runs, as an accusation needs."""
        self._rulings[case] = self._rule(case, clean=True)
        return self._rulings[case]

    def _rule(self, case: Input, clean: bool) -> Ruling | None:
        is_open = self.problem.answers == Answers.SEVERAL
        if self.is_test(case) or not self.jurors:
            return Ruling(None if is_open else self._tests.get(case))
        votes = {each: found for each in self.jurors if not (found := each.outcome(case, clean)).abstains}
        for leading in (each for each in votes.values() if not each.failure):
            agreeing = [juror for juror, each in votes.items() if self._passes(each, leading.output)]
            if 2 * len(agreeing) > len(votes):
                for juror in (
                    votes.keys() - agreeing if not is_open and len(case.text) <= OFFERED_TEXT else ()
                ):
                    self._outvoted.setdefault(juror, []).append(case)
                return Ruling(
                    None if is_open else leading.output,
                    [each.solution.author for each in agreeing],
                    len(votes),
                )
        return None

    def dissents(self) -> Iterator[Dissent]:
        """The simplest for each solution, confirmed."""
        for juror, cases in list(self._outvoted.items()):
            case = min(cases, key=lambda each: each.weight)
            ruling, own = self.confirm(case), juror.outcome(case, True)
            if (
                ruling
                and ruling.output is not None
                and not (own.abstains or self._passes(own, ruling.output))
            ):
                solution, texts = juror.solution, (case.text, ruling.output[:4000], own.output[:4000])
                yield Dissent(
                    juror.key,
                    solution.user_id,
                    solution.author,
                    *texts,
                    bool(own.failure),
                    len(ruling.agreeing),
                )
