"""What a verdict on an added problem rests on."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.added.problem import Answers
from core.text.language import Message

__all__: list[str] = []

ENOUGH_TESTS = 10  # for a pass on tests alone to count as one


@dataclass(frozen=True)
class Basis:
    """Stored: a new field needs a default."""

    title: str
    seconds: float = 0  # the problem's limit
    answers: str = Answers.EXACT
    margin: float = 0  # of decimal answers
    lack: str | None = None
    # What ran
    tests: int = 0
    generated: int = 0
    left_out: int = 0  # generated inputs on which the solutions crashed, split evenly or were too slow
    solutions: Sequence[str] = ()  # the authors of those that count
    set_aside: Sequence[Message] = ()
    largest: str = ""  # the size of the largest input
    # The counterexample
    is_test: bool = False
    agreeing: Sequence[str] = ()
    voters: int = 0
    size: str = ""
    finished: str = ""  # for a time-out: the size of the largest input below it that the program finished
    finished_seconds: float = 0

    @property
    def compares(self) -> bool:
        """Whether the outputs for generated inputs were compared."""
        return bool(self.solutions) and self.answers != Answers.SEVERAL

    @property
    def is_thorough(self) -> bool:
        has_compared = self.compares and self.generated > self.left_out
        return self.answers != Answers.SEVERAL and (self.tests >= ENOUGH_TESTS or has_compared)
