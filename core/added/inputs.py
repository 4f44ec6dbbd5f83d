"""An added problem's inputs: its tests, and those that its description or its generator makes."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from core.added.generator import MOST_DRAWS, Generator
from core.added.problem import AddedProblem
from core.description.described import Described
from core.description.plans import Input, Plan, Supply, planned
from core.description.read import MAX_INPUT, Misfit
from core.model.problem import Parsed
from core.sandbox.engines import Sandbox
from core.text.decode import check_size, tidy
from core.text.language import Refusal

__all__: list[str] = []

SHOWN = 3  # examples


@dataclass(frozen=True)
class Inputs:
    tests: list[Input]
    described: Described | None = None
    supply: Supply | None = None

    def in_order(self, seed: int, count: int) -> Iterator[Input]:
        """At most so many, the tests first."""
        tests = dict.fromkeys(self.tests[:count])
        yield from tests
        made = planned(self.supply, seed, count - len(tests)) if self.supply else ()
        yield from (each for each in made if each not in tests)

    def smaller(self, case: Input) -> Iterable[Input]:
        """A generator may know of guarantees that the description can't say, so only it shrinks."""
        return self.supply.smaller(case) if self.supply else ()

    def examples(self) -> list[str]:
        """A few small ones, for a member to hold against the statement."""
        made = (self.supply.make(Plan(seed, size=2 + seed % 4)) for seed in range(12) if self.supply)
        found = list(dict.fromkeys(islice(filter(None, made), 1 if self.is_heavy else 2 * SHOWN)))
        return [each.text for each in sorted(found[:SHOWN], key=lambda each: each.weight)]

    @property
    def longest(self) -> int:
        """About how many characters the largest has."""
        cells = self.described.description.most if self.described else MOST_DRAWS if self.supply else 0
        return max([8 * cells, *(len(each.text) for each in self.tests)])

    @property
    def is_heavy(self) -> bool:
        return bool(self.described and self.described.description.least > 10_000)


def of_description(problem: AddedProblem) -> Inputs:
    """Runs no code. Raises a Refusal for a mistake in the description, and for a test that doesn't fit it."""
    if not problem.description:
        return Inputs([Input(each.input) for each in problem.tests])
    described, tests = Described(problem.description), []
    for number, test in enumerate(problem.tests, 1):
        try:
            tests.append(described.check(test.input))
        except Misfit as misfit:
            raise Refusal("added.test_misfit", number=number, why=misfit.message) from None
    return Inputs(tests, described, None if problem.generator else described)


@contextmanager
def opened(problem: AddedProblem, sandbox: Sandbox) -> Iterator[Inputs]:
    inputs = of_description(problem)
    if not problem.generator:
        yield inputs
        return
    with (
        TemporaryDirectory(prefix="snailstone-", ignore_cleanup_errors=True) as folder,
        closing(Generator(problem.generator, inputs.described, sandbox, Path(folder))) as generator,
    ):
        generator.try_out()
        yield Inputs(inputs.tests, inputs.described, generator)


def read_pasted(problem: AddedProblem, text: str) -> Parsed[str]:
    """With no description, nothing tells an input from the text around it."""
    if problem.description:
        return Described(problem.description).read_pasted(text)
    check_size(len(text), MAX_INPUT)
    if not text.strip():
        raise Refusal("paste.empty")
    return Parsed(tidy(text).strip("\n").rstrip() + "\n")
