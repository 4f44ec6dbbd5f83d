"""The way in: a description's text → something that reads, makes and shrinks inputs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from core.description.drawing import Drawing, Unmet
from core.description.generate import generate
from core.description.needs import MAX_CELLS
from core.description.parse import parse
from core.description.pasted import read_pasted
from core.description.plans import Input, Plan
from core.description.read import MAX_INPUT, Misfit, read
from core.description.shrink import edited, edits
from core.description.syntax import Flaw, Place, write
from core.model.problem import Parsed

__all__: list[str] = []

ATTEMPTS = 150  # at a first input, before a description is given up on
TRIAL_WORK = 100_000  # draws, for each of them
SHRINK_TEXT = 1_000_000  # characters, in all the simpler versions of one input


class Described:
    """Whatever it makes or shrinks it has also read, so nothing invalid gets out."""

    def __init__(self, text: str) -> None:
        """Raises a Refusal for a mistake, and for a description that no input seems to meet."""
        self.description = parse(text)
        self._unmet: Counter[Place] = Counter()
        work, spent = min(MAX_CELLS, TRIAL_WORK + 500 * self.description.least), 0
        for attempt in range(ATTEMPTS):
            drawing = Drawing(self.description, Plan(attempt, size=attempt // 4), work)
            if self._made(drawing):
                return
            spent += drawing.spent + self.description.least
            if spent > 8 * TRIAL_WORK:
                break
        raise Flaw(self._unmet.most_common(1)[0][0], "unmet")

    @property
    def counts(self) -> Sequence[str]:
        return [each for each in self.description.variables if each in self.description.counts]

    def check(self, text: str) -> Input:
        """Raises a Misfit."""
        return Input(text, read(self.description, text).size)

    def read_pasted(self, text: str) -> Parsed[str]:
        return read_pasted(self.description, text)

    def make(self, plan: Plan) -> Input | None:
        return self._made(Drawing(self.description, plan))

    def _made(self, drawing: Drawing) -> Input | None:
        try:
            text = write(self.description.body, generate(drawing))
            return replace(self.check(text), plan=drawing.plan) if len(text) <= MAX_INPUT else None
        except (Unmet, Misfit) as failure:
            self._unmet[failure.place] += 1
            return None

    def smaller(self, case: Input) -> Iterator[Input]:
        """It goes on from the edit that gave this input, since those before it have just been tried."""
        description, most = self.description, SHRINK_TEXT // max(1, len(case.text))
        if most < 4:
            return
        tree = read(description, case.text).tree
        numbered, start, seen = list(enumerate(edits(description, tree))), case.trail or 0, {case.text}
        for number, edit in [*numbered[start:], *numbered[:start]][:most]:
            text = write(description.body, edited(description, tree, edit))
            if text not in seen:
                seen.add(text)
                with suppress(Misfit):
                    yield replace(self.check(text), trail=number if edit.at is None else 0)
