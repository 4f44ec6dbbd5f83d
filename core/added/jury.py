"""What counts as right: a test's output, or else what most of the solutions that pass the tests print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.added.answers import compare_outputs
from core.added.basis import SetAside
from core.added.juror import Juror, Outcome
from core.added.problem import AddedProblem, Answers, Solution, is_only_a_function
from core.description.plans import Input
from core.sandbox.run import Verdict
from core.text.language import Refusal

__all__: list[str] = []

MOST_JURORS = 5
SHOWN = 4000  # characters of an output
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
    agreeing: int  # 0 if it is a test that it fails


def _in_another_language(solution: Solution) -> SetAside:
    return SetAside(solution.author, "language", solution.source.language.label)


class Jury:
    def __init__(
        self, problem: AddedProblem, candidates: Sequence[Juror], barred: Sequence[Solution] = ()
    ) -> None:
        """The `barred` are in languages that may not run here."""
        self.problem, self._candidates = problem, candidates
        self.jurors: list[Juror] = []
        self.set_aside = list(map(_in_another_language, barred))
        self._tests = {Input(each.input): each.output for each in problem.tests}
        self._rulings: dict[Input, Ruling | None] = {}
        self._outvoted: dict[Juror, list[Input]] = {}
        for juror in candidates:
            if len(self.jurors) == MOST_JURORS:
                break
            try:
                why = self._objection(juror)
            except Refusal:
                why = _in_another_language(juror.solution)
            if why:
                self.set_aside.append(why)
            else:
                self.jurors.append(juror)
        self._spent_on_tests = sum(each.spent for each in self.jurors)

    def _objection(self, juror: Juror) -> SetAside | None:
        author = juror.solution.author
        if is_only_a_function(juror.solution.code):
            return SetAside(author, "function")
        for number, (case, right) in enumerate(self._tests.items(), 1):
            found = juror.outcome(case)
            found = found if self._passes(found, right) else juror.outcome(case, clean=True)
            if found.abstains:
                why = "slow" if found.failure in (Verdict.TIMEOUT, Verdict.MEMORY) else "unrunnable"
                return SetAside(author, why, str(number))
            if not self._passes(found, right):
                self._outvote([juror], case)
                return SetAside(author, "fails", str(number))
        return None if juror.compiles() else SetAside(author, "unrunnable")

    def _passes(self, outcome: Outcome, right: str) -> bool:
        return not outcome.failure and self._is_same(right, outcome.output)

    def _is_same(self, right: str, printed: str) -> bool:
        is_open = self.problem.answers == Answers.SEVERAL
        return is_open or compare_outputs(self.problem, right, printed) is not Verdict.WRONG

    @property
    def spent(self) -> float:
        """Seconds, on generated inputs."""
        return sum(each.spent for each in self.jurors) - self._spent_on_tests

    def test_number(self, case: Input) -> int:
        """From 1, or 0 if it is no test."""
        return list(self._tests).index(case) + 1 if case in self._tests else 0

    def flush(self) -> None:
        """Hand over the outcomes that are yet to be kept."""
        for juror in self._candidates:
            juror.flush()

    def forget(self, case: Input) -> None:
        del self._rulings[case]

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
        if case in self._tests:
            return Ruling(None if is_open else self._tests[case])
        outcomes = {each: each.outcome(case, clean) for each in self.jurors}
        votes = {juror: each for juror, each in outcomes.items() if not each.abstains}
        for leading in (each for each in votes.values() if not each.failure):
            agreeing = [juror for juror, each in votes.items() if self._passes(each, leading.output)]
            if 2 * len(agreeing) > len(votes):
                self._outvote([each for each in votes if each not in agreeing], case)
                authors = [each.solution.author for each in agreeing]
                return Ruling(None if is_open else leading.output, authors, len(votes))
        return None if votes else Ruling(None)

    def _outvote(self, jurors: Sequence[Juror], case: Input) -> None:
        for juror in jurors if len(case.text) <= OFFERED_TEXT else ():
            self._outvoted.setdefault(juror, []).append(case)

    def dissents(self) -> Iterator[Dissent]:
        """The simplest for each solution, confirmed."""
        for juror, cases in list(self._outvoted.items()):
            case = min(cases, key=lambda each: each.weight)
            ruling, own = self.confirm(case), juror.outcome(case, clean=True)
            if ruling is None or ruling.output is None or own.abstains or self._passes(own, ruling.output):
                continue
            yield Dissent(
                juror.key,
                juror.solution.user_id,
                juror.solution.author,
                case.text,
                ruling.output[:SHOWN],
                own.output[:SHOWN],
                bool(own.failure),
                len(ruling.agreeing),
            )
