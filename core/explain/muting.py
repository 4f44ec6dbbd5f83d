"""Finds the prints that are no part of the answer, by running the program without them."""

import re
from collections.abc import Iterator, Sequence

from core.explain.lab import Changes, Lab, Specimen
from core.sandbox.rig import Attempt
from core.syntax.change import Change

__all__: list[str] = []

INPUTS, SECONDS = 6, 3
_BLANK = re.compile(r"^[ \t\r]*\n", re.MULTILINE)


def drowning_prints(lab: Lab) -> Changes:
    """Those that each print too much to be studied. None unless enough words are left without them."""
    mutes = tuple(each for each in lab.rig.changes if each.kind == "mute")
    if not lab.is_drowned or lab.on_the_counterexample([mutes])[0].ending:
        return ()
    alone = lab.on_the_counterexample([tuple(each for each in mutes if each != kept) for kept in mutes])
    found = tuple(each for each, run in zip(mutes, alone, strict=True) if run.ending == "output_limit")
    (rest,) = lab.on_the_counterexample([found])
    return found if not rest.ending and _surplus(lab.counterexample, rest) >= 0 else ()


def debug_prints(lab: Lab) -> Changes:
    """Those without which it prints as many words as it should. None if there is no such set."""
    ended = [each for each in lab.specimens if not each.attempt.ending and not each.is_large]
    some = ended[:1] + ended[1:][:: max(1, len(ended) // (INPUTS - 1))][: INPUTS - 1]
    wordy = [each for each in some if _surplus(each, each.attempt) > 0 or _has_a_prompt(each)]
    if not wordy or (any(each.passes for each in some) and len(wordy) < len(some) / 3):
        return ()
    reached = frozenset().union(*(each.attempt.lines for each in ended)) - {each.line for each in lab.base}
    left = [each for each in lab.rig.changes if each.kind == "mute" and each.line in reached]
    trims = [each for each in lab.rig.changes if each.kind == "trim" and each.line in reached]
    until, muted = lab.rig.spent + SECONDS, list[Change]()

    def run(*sets: Sequence[Change]) -> list[list[Attempt]]:
        attempts = list(lab.attempts([((*muted, *each), one) for each in sets for one in some], until))
        return [attempts[at - len(some) : at] for at in range(len(some), len(attempts) + 1, len(some))]

    def helping(changes: Sequence[Change]) -> dict[Change, list[Attempt]]:
        singles = zip(changes, run(*([each] for each in changes)), strict=False)
        return {each: attempts for each, attempts in singles if _cost(lab, some, attempts) < cost}

    now = [each.attempt for each in some]
    while any(cost := _cost(lab, some, now)):
        better = helping(left)
        # Those that can't be the answer's print go together, which saves a round for each.
        plain = [each for each, attempts in better.items() if _is_no_answer(some, now, attempts)]
        better = better or helping([each for each in trims if each.line not in {one.line for one in muted}])
        if not better:
            break
        options = [([each], attempts) for each, attempts in better.items()]
        options[:0] = zip([plain], run(plain), strict=False) if len(plain) > 1 else ()
        chosen, now = min(options, key=lambda each: _cost(lab, some, each[1]))
        muted, left = [*muted, *chosen], [each for each in left if each not in chosen]
    if not muted or sum(_surplus(*each) != 0 for each in zip(some, now, strict=True)) > len(some) // 3:
        return ()
    quiet = lab.with_base(tuple(muted))
    if _has_lost_its_answer(lab, quiet):
        return ()
    found = (*muted, *_rare(quiet, left, until))
    return tuple(sorted(found, key=lambda each: each.line))


def _has_lost_its_answer(lab: Lab, quiet: Lab) -> bool:
    """It fails where it passed, prints the same whatever the answer is, or has lost its last word in vain."""
    ended = [each for each in quiet.specimens if not each.attempt.ending]
    is_fixed = len({each.attempt.output for each in ended}) == 1 and len({each.right for each in ended}) > 2
    before = {each.text: each for each in lab.specimens}
    keeps_its_end = any(_keeps_its_end(before[each.text], each.attempt) for each in ended)
    has_got_worse = not {each.text for each in lab.passing}.isdisjoint(each.text for each in quiet.failing)
    return is_fixed or has_got_worse or not (quiet.passing or keeps_its_end)


def _keeps_its_end(specimen: Specimen, muted: Attempt) -> bool:
    """Where no right answer shows which word is the answer, it is likeliest to be the last."""
    return specimen.attempt.output.rstrip().endswith(tuple(muted.output.split()[-1:]))


def _is_no_answer(specimens: Sequence[Specimen], before: Sequence[Attempt], after: Sequence[Attempt]) -> bool:
    """Whether a print gave no word, or more than an answer has."""
    words = [
        len(old.output.split()) - len(new.output.split()) for old, new in zip(before, after, strict=True)
    ]
    return not any(words) or any(
        count > len(each.right.split()) for count, each in zip(words, specimens, strict=True)
    )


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


def _texts(lab: Lab, attempt: Attempt) -> int:
    """Words that can't be the answer, even in a wrong form such as `1.0`."""
    return sum(lab.is_odd(word) and not re.search(r"\d", word) for word in attempt.output.split())


def _has_a_prompt(specimen: Specimen) -> bool:
    """Glued to the answer, it adds no word."""
    printed = specimen.attempt.output.strip()
    return (
        printed != specimen.right
        and printed.endswith(specimen.right)
        and not printed[: -len(specimen.right)].isdigit()
    )


def _cost(lab: Lab, specimens: Sequence[Specimen], attempts: Sequence[Attempt]) -> tuple[int, ...]:
    """Outputs that are too short; words too many; failures; lost ends; stray letters; and blank lines."""
    runs = list(zip(specimens, attempts, strict=True))
    return (
        sum(_surplus(each, run) < _texts(lab, run) for each, run in runs),
        sum(abs(_surplus(*each)) for each in runs),
        sum(not lab.passes(*each) for each in runs),
        sum(not (lab.passes(*each) or _keeps_its_end(*each)) for each in runs),
        sum(len(set(run.output) - set(each.right) - set("0123456789- \r\n")) for each, run in runs),
        sum(len(_BLANK.findall(run.output.rstrip())) for _, run in runs),
    )
