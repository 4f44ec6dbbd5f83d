"""Finds the prints that are no part of the answer, by running the program without them."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core.explain.lab import Changes, Lab, Specimen
from core.sandbox.rig import Attempt
from core.syntax.change import Change

__all__: list[str] = []

INPUTS, SECONDS = 6, 3
WAYS = 3  # of ending a flood, that are tried
_BLANK = re.compile(r"^[ \t\r]*\n", re.MULTILINE)


class _Cost(NamedTuple):
    """Of some outputs, the gravest first."""

    too_short: int
    spare_words: int
    failures: int
    lost_ends: int
    stray_letters: int
    blank_lines: int


def quietened(lab: Lab) -> Lab | None:
    """With its debug prints muted. None if no failing run can be studied."""
    for base in islice(_ways_to_end_a_flood(lab), WAYS):
        quiet = _without_debug_prints(lab.anew(base))
        # Otherwise the answer may have gone with the flood.
        if 2 * len(quiet.passing) > len(quiet.seen_to_fail):
            return quiet
    return _without_debug_prints(lab) if lab.failing else None


def _without_debug_prints(lab: Lab) -> Lab:
    return lab.with_base(muted) if (muted := _debug_prints(lab)) else lab


def _ways_to_end_a_flood(lab: Lab) -> Iterator[Changes]:
    """The prints that each say more than a run may are muted. Then one of them is trimmed instead."""
    if not lab.prints_too_much:
        return
    mutes = tuple(each for each in lab.rig.changes if each.kind == "mute")
    if lab.on_the_counterexample([mutes])[0].ending:
        return
    with_one_print = lab.on_the_counterexample([_but(mutes, each) for each in mutes])
    floods = tuple(
        each for each, run in zip(mutes, with_one_print, strict=True) if run.ending == "output_limit"
    )
    trimmed = [(*_but(floods, each), trim) for each in floods for trim in _trims(lab, {each.line})]
    ways = [floods, *trimmed] if floods else []
    yield from (way for way, run in zip(ways, lab.on_the_counterexample(ways), strict=True) if not run.ending)


def _but(changes: Sequence[Change], one: Change) -> Changes:
    return tuple(each for each in changes if each != one)


def _trims(lab: Lab, lines: Collection[int]) -> list[Change]:
    return [each for each in lab.rig.changes if each.kind == "trim" and each.line in lines]


def _debug_prints(lab: Lab) -> Changes:
    """Those without which it prints as many words as it should, if there is such a set."""
    ended = [each for each in lab.specimens if not each.attempt.ending and not each.is_large]
    some = ended[:1] + ended[1:][:: max(1, len(ended) // (INPUTS - 1))][: INPUTS - 1]
    wordy = [each for each in some if _is_wordy(lab, each)]
    if not wordy or (any(each.passes for each in some) and len(wordy) < len(some) / 3):
        return ()
    reached = frozenset().union(*(each.attempt.lines for each in ended))
    mutes = [each for each in lab.rig.changes if each.kind == "mute" and each.line in reached]
    mutes = [each for each in mutes if each not in lab.base and not _is_trimmed(lab, each.line)]
    trims, until = _trims(lab, reached - {each.line for each in lab.base}), lab.rig.spent + SECONDS
    muted, now = _one_by_one(lab, some, mutes, trims, until)
    # The longest print goes first, though the answer may be a part of it.
    for spared in [each for each in muted if each in mutes and _trims(lab, {each.line})]:
        if _cost(lab, some, now).failures > len(some) / 2:
            other = _one_by_one(lab, some, _but(mutes, spared), trims, until)
            muted, now = min((muted, now), other, key=lambda each: _cost(lab, some, each[1]))
    if not muted or sum(_surplus(*each) != 0 for each in zip(some, now, strict=True)) > len(some) // 3:
        return ()
    quiet = lab.with_base(muted)
    if _has_lost_its_answer(lab, quiet):
        return ()
    found = (*muted, *_rare(quiet, [each for each in mutes if each not in muted], until))
    return tuple(sorted(found, key=lambda each: each.line))


def _is_trimmed(lab: Lab, line: int) -> bool:
    return any(each.kind == "trim" and each.line == line for each in lab.base)


def _is_wordy(lab: Lab, specimen: Specimen) -> bool:
    """A table that was muted may have left the line break that ended it."""
    has_a_gap = bool(lab.base and _BLANK.search(specimen.attempt.output.rstrip()))
    return _surplus(specimen, specimen.attempt) > 0 or _has_a_prompt(specimen) or has_a_gap


def _one_by_one(
    lab: Lab, some: Sequence[Specimen], left: Sequence[Change], trims: Sequence[Change], until: float
) -> tuple[Changes, list[Attempt]]:
    """Makes whichever change helps most, until none does. With them, what it then prints."""
    muted: Changes = ()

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
        muted, left = (*muted, *chosen), [each for each in left if each not in chosen]
    return muted, now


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


def _cost(lab: Lab, specimens: Sequence[Specimen], attempts: Sequence[Attempt]) -> _Cost:
    runs = list(zip(specimens, attempts, strict=True))
    return _Cost(
        sum(_surplus(each, run) < _texts(lab, run) for each, run in runs),
        sum(abs(_surplus(*each)) for each in runs),
        sum(not lab.passes(*each) for each in runs),
        sum(not (lab.passes(*each) or _keeps_its_end(*each)) for each in runs),
        sum(len(set(run.output) - set(each.right) - set("0123456789- \r\n")) for each, run in runs),
        sum(len(_BLANK.findall(run.output.rstrip())) for _, run in runs),
    )
