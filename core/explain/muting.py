"""Finds the prints that are no part of the answer, by running the program without them."""

from collections.abc import Iterator, Sequence

from core.explain.lab import Changes, Lab, Specimen
from core.sandbox.rig import Attempt
from core.syntax.change import Change

__all__: list[str] = []

INPUTS, SECONDS = 6, 2.5


def debug_prints(lab: Lab) -> Changes:
    """Those without which it prints as many words as it should. None if there is no such set."""
    ended = [each for each in lab.specimens if not each.attempt.ending and not each.is_large]
    some = ended[:1] + ended[1:][:: max(1, len(ended) // (INPUTS - 1))][: INPUTS - 1]
    wordy = [each for each in some if _surplus(each, each.attempt) > 0 or _has_a_prompt(each)]
    if not wordy or (any(each.passes for each in some) and len(wordy) < len(some) / 3):
        return ()
    reached = frozenset().union(*(each.attempt.lines for each in ended))
    left = [each for each in lab.rig.changes if each.kind == "mute" and each.line in reached]
    muted: Changes = ()
    cost, until = _cost(lab, some, [each.attempt for each in some]), lab.rig.spent + SECONDS
    while left and any(cost):
        attempts = list(
            lab.attempts([((*muted, each), specimen) for each in left for specimen in some], until)
        )
        if len(attempts) < len(left) * len(some):
            break
        costs = [_cost(lab, some, attempts[at : at + len(some)]) for at in range(0, len(attempts), len(some))]
        if min(costs) >= cost:
            break
        cost = min(costs)
        muted += (left.pop(costs.index(cost)),)
    if not muted or cost[0] > len(some) // 3:
        return ()
    return tuple(sorted((*muted, *_rare(lab.with_base(muted), left, until)), key=lambda each: each.line))


def _rare(lab: Lab, left: Sequence[Change], until: float) -> Iterator[Change]:
    """Prints that only some inputs reach, none of which passes with them."""
    for change in left:
        reaching = [each for each in lab.specimens if change.line in each.attempt.lines]
        if reaching and all(_surplus(each, each.attempt) > 0 for each in reaching):
            attempts = list(lab.attempts([((change,), each) for each in reaching[:2]], until + 1))
            if attempts and all(map(lab.passes, reaching, attempts)):
                yield change


def _surplus(specimen: Specimen, attempt: Attempt) -> int:
    return len(attempt.output.split()) - len(specimen.right.split())


def _has_a_prompt(specimen: Specimen) -> bool:
    """Glued to the answer, it adds no word."""
    printed = specimen.attempt.output.strip()
    return (
        printed != specimen.right
        and printed.endswith(specimen.right)
        and not printed[: -len(specimen.right)].isdigit()
    )


def _cost(lab: Lab, specimens: Sequence[Specimen], attempts: Sequence[Attempt]) -> tuple[int, int, int]:
    """The words too many or too few; then the failures; then the letters that an answer doesn't have."""
    runs = list(zip(specimens, attempts, strict=True))
    return (
        sum(abs(_surplus(*each)) * (1 if _surplus(*each) > 0 else 3) for each in runs),
        sum(not lab.passes(*each) for each in runs),
        sum(
            len(set(attempt.output) - set(specimen.right) - set("0123456789- \n"))
            for specimen, attempt in runs
        ),
    )
