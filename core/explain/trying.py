"""Tries changes on a failing input, and those that mend it on the others. A partial mend counts too."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from core.explain.changes.catalogue import LIKELIHOODS
from core.explain.lab import Changes, Lab, Specimen
from core.explain.leads import Lead
from core.syntax.change import Addition, Change
from core.text.language import Message

__all__: list[str] = []

SECONDS = 4.0  # of the rig's CPU
ROUNDS = 3  # each starts from the best change of the one before
SCREENED = 4  # inputs that a change is tried on before all the rest


@dataclass(eq=False)
class Outcome:
    change: Change
    after: Changes  # the changes that were made first
    results: dict[Specimen, bool] = field(default_factory=dict)
    caveat: Message | None = None  # from running it on other inputs

    @property
    def mended(self) -> list[Specimen]:
        return [each for each, passes in self.results.items() if passes and not each.passes]

    @property
    def failing(self) -> int:
        return sum(not each.passes for each in self.results)

    @property
    def broken(self) -> int:
        return sum(each.passes and not passes for each, passes in self.results.items())

    @property
    def mends_all(self) -> bool:
        return all(self.results.values())

    @property
    def strength(self) -> float:
        """A single right answer is easily hit by chance, so what counts is how many different ones."""
        answers = len({each.right for each in self.mended})
        share = (len(self.mended) - 2 * self.broken) / self.failing
        by_chance = 1 if self.mends_all and len(self.results) > 2 * SCREENED else min(1, 0.3 * answers + 0.1)
        return math.sqrt(max(0, share)) * by_chance * LIKELIHOODS[self.change.kind]


def outcomes(lab: Lab, suspicion: Mapping[int, float]) -> list[Outcome]:
    """Those that help, the best of the last round first."""
    until, found, first = lab.rig.spent + SECONDS, list[Outcome](), lab
    picked: set[str] = set()
    for _ in range(ROUNDS):
        targets = [each for each in lab.failing if each.text not in picked]
        if not targets or lab.rig.spent >= until:
            break
        target = targets[len(targets) // 2 if picked else 0]
        picked.add(target.text)
        helping = _round(lab, target, suspicion, until, lab.base[len(first.base) :])
        if helping and helping[0].mends_all and helping[0].after:  # the earlier changes may not be needed
            alone = _tried(first, [Outcome(helping[0].change, ())], first.specimens, until + 1)
            helping = [each for each in alone if each.mends_all] or helping
        found[:0] = helping
        if helping and helping[0].mends_all:
            break
        if helping and not helping[0].broken and helping[0].strength >= 0.5:
            lab = lab.with_base((helping[0].change,))
    return found


def _round(
    lab: Lab, target: Specimen, suspicion: Mapping[int, float], until: float, after: Changes
) -> list[Outcome]:
    reached, taken = target.attempt.lines, {each.line for each in lab.base}
    unrun = {each.line for each in lab.outline.statements if each.function or each.parent} - reached
    changes = [
        each for each in lab.rig.changes if each.line not in unrun | taken and each.kind in LIKELIHOODS
    ]
    changes.sort(key=lambda each: -LIKELIHOODS[each.kind] * (0.5 + suspicion.get(each.line, 0)))
    left = until - lab.rig.spent
    alive = _tried(lab, [Outcome(each, after) for each in changes], [target], until - left / 3)
    alive = [each for each in alive if each.mended]
    others = [each for each in lab.failing if each is not target]
    screen = [*_spread(lab.passing, SCREENED // 2), *_spread(others, SCREENED // 2)]
    alive = [each for each in _tried(lab, alive, screen, until - left / 6) if each.broken < SCREENED // 2]
    alive.sort(key=lambda each: -each.strength)
    rest = [each for each in lab.specimens if each is not target and each not in screen and not each.is_large]
    alive = _tried(lab, _varied(alive), rest, until + 1)
    return sorted(
        (each for each in alive if each.strength), key=lambda each: (not each.mends_all, -each.strength)
    )


def _spread(specimens: Sequence[Specimen], count: int) -> list[Specimen]:
    """From the middle and the end, where chance does least."""
    return list(specimens[:: -max(1, len(specimens) // count)][:count])


def _varied(alive: Sequence[Outcome], most: int = 24) -> list[Outcome]:
    """The best two of each line."""
    kept: list[Outcome] = []
    for outcome in alive:
        if sum(each.change.line == outcome.change.line for each in kept) < 2:
            kept.append(outcome)
    return kept[:most]


def _tried(lab: Lab, alive: Sequence[Outcome], specimens: Sequence[Specimen], until: float) -> list[Outcome]:
    """Those for which there was time."""
    runs = [(outcome, specimen) for outcome in alive for specimen in specimens]
    attempts = lab.attempts([((outcome.change,), specimen) for outcome, specimen in runs], until)
    for (outcome, specimen), attempt in zip(runs, attempts, strict=False):
        outcome.results[specimen] = lab.is_sound(specimen, attempt)
    return [each for each in alive if not specimens or specimens[-1] in each.results]


def leads_of(found: Sequence[Outcome]) -> Iterator[Lead]:
    """Beside a change that mends every input, one that breaks some says nothing."""
    has_a_mend = any(each.mends_all for each in found)
    for each in (each for each in found if not (has_a_mend and each.broken)):
        counts = {
            "mended": len(each.mended),
            "failing": each.failing,
            "broken": each.broken,
            "count": len(each.results),
        }
        kind = "mends_all" if each.mends_all else "mends_some"
        what = Message(f"clue.tried.what.{_wording(each.change)}")
        why = Message(f"clue.tried.{_extent(each)}", what=what, **counts)
        if each.caveat:
            why = Message("clue.tried.but", first=why, then=each.caveat)
        if each.after:
            why = Message("clue.tried.after", lines=", ".join(str(one.line) for one in each.after), then=why)
        yield Lead(
            each.change.line,
            kind,
            Message("clue.tried.label", told=why),
            each.strength,
            frozenset(each.mended),
        )


def _extent(outcome: Outcome) -> str:
    if outcome.mends_all:
        return "all"
    return "mixed" if outcome.broken else "some" if outcome.failing < len(outcome.results) else "only_failing"


def _wording(change: Change) -> str:
    if all(isinstance(part, Addition) for part in change.parts):
        return "addition"
    return change.kind if change.kind in ("removal", "move") else "edit"
