"""What speaks against a line, and which lines that makes worth showing."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from core.explain.clues import MOST_LINES, SuspectLine
from core.text.language import Message

__all__: list[str] = []

# What each kind of lead is worth at full strength. docs/finding-your-bug.md says how they were chosen.
WEIGHTS = {
    "mute": 3.5,
    "mends_all": 5.0,
    "mends_some": 3.0,
    "crash": 2.3,
    "checked": 2.3,
    "stuck": 0.8,
    "mishap": 2.0,
    "size": 2.5,
    "parting": 1.1,
    "pairing": 0.8,
    "ran_out": 1.0,
    "only_failing": 1.2,
    "never_failing": 0.3,
    "never": 0.2,
    "odd_output": 3.0,
    "skipped": 0.2,
    "decider": 0.2,
    "source": 0.5,
    "slice": 0.1,
    "moment": 0.6,
    "coverage": 1.2,
}
ENOUGH, ENOUGH_FOR_MORE = 1.5, 1.2  # for the best line, without which none is shown, and for the others
SHARE = 0.33  # of the best line's weight, that another must have
TELLING = 0.4  # the weight of something seen that is worth saying beside something tried
SPENT = 0.6
DEATHS = ("crash", "checked")
TRIED = ("mute", "mends_all", "mends_some")


@dataclass(frozen=True)
class Lead:
    line: int
    kind: str
    why: Message | None = None  # without one it only adds weight to other leads
    strength: float = 1
    group: Hashable = None  # leads that share one are the same evidence, found on several lines

    @property
    def weight(self) -> float:
        return WEIGHTS[self.kind] * self.strength


def scores(leads: Iterable[Lead]) -> dict[int, float]:
    """A line has the weight of its strongest lead of each kind."""
    best: dict[tuple[int, str], float] = {}
    for lead in leads:
        best[lead.line, lead.kind] = max(lead.weight, best.get((lead.line, lead.kind), 0))
    totals: dict[int, float] = {}
    for (line, _), weight in best.items():
        totals[line] = totals.get(line, 0) + weight
    return totals


def suspects(leads: Sequence[Lead]) -> list[SuspectLine]:
    """Only lines of which something can be said. Evidence that has chosen one counts less for the next."""
    found: list[SuspectLine] = []
    left = {each.line for each in leads if each.why}
    least = ENOUGH
    while left and len(found) < MOST_LINES:
        total = scores(leads)
        line = min(left, key=lambda line: (-total[line], line))
        if total[line] < least:
            break
        least = least if found else max(ENOUGH_FOR_MORE, SHARE * total[line])
        own = sorted((each for each in leads if each.line == line), key=lambda each: -each.weight)
        found.append(SuspectLine(line, _reason([each for each in own if each.why])))
        left.remove(line)
        used = {each.group for each in own if each.group}
        leads = [
            replace(each, strength=each.strength * SPENT) if each.group in used else each for each in leads
        ]
    return found


def _reason(leads: Sequence[Lead]) -> Message:
    """The strongest thing seen, and the strongest thing tried. A crash also gets its mishap's values."""
    died = [each for each in leads if each.kind in DEATHS]
    seen = [each for each in leads if (each.kind == "mishap" if died else each.kind not in TRIED)]
    tried = [each for each in leads if each.kind in TRIED]
    seen = [each for each in seen if died or not tried or each.weight >= TELLING]
    told = filter(None, (each[0].why for each in (died, seen, tried) if each))
    return reduce(lambda above, below: Message("clue.above", first=above, second=below), told)
