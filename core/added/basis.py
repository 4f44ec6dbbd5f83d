"""What a verdict on an added problem rests on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from core.added.problem import Answers
from core.text.language import Message
from core.text.markup import name

__all__: list[str] = []

ENOUGH_TESTS = 10  # for a pass on tests alone to count as one


@dataclass(frozen=True)
class SetAside:
    """A solution that doesn't count. Stored."""

    author: str
    why: str  # the end of a message's key
    detail: str = ""  # the number of a test, or a language

    def told(self, with_author: bool = False) -> Message:
        """In chat, nobody is named for having been wrong."""
        why = Message(f"added.aside.{self.why}", detail=self.detail)
        if with_author:
            return Message("added.set_aside_named", name=name(self.author, 40), why=why)
        return Message("added.set_aside", why=why)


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
    compared: int = 0  # of those, with the solutions' answer
    left_out: int = 0  # further ones, on which the solutions crashed or split evenly
    solutions: Sequence[str] = ()  # the authors of those that count
    set_aside: Sequence[SetAside] = ()
    largest: str = ""  # the size of the largest input
    # The counterexample
    is_test: bool = False
    failed_test: int = 0  # the number of a test that it was shrunk from
    is_tiny: bool = False
    agreeing: Sequence[str] = ()
    voters: int = 0
    size: str = ""
    finished: str = ""  # for a time-out: the size of the largest input below it that the program finished
    finished_seconds: float = 0

    @property
    def is_thorough(self) -> bool:
        is_compared = self.compared > 0 and not self.is_mostly_left_out
        return self.answers != Answers.SEVERAL and (self.tests >= ENOUGH_TESTS or is_compared)

    @property
    def is_mostly_left_out(self) -> bool:
        return self.left_out > self.generated

    def without(self, names: Collection[str]) -> "Basis":
        """For when those members have had their data deleted."""

        def kept(author: str) -> str:
            return "?" if author in names else author

        return replace(
            self,
            solutions=list(map(kept, self.solutions)),
            agreeing=list(map(kept, self.agreeing)),
            set_aside=[replace(each, author=kept(each.author)) for each in self.set_aside],
        )
