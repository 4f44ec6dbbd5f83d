"""Names lines, for any problem and language: mute, watch, follow back, and try changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from core.explain import coverage, outputs, trying, watching
from core.explain.changes.sizes import deeper, larger, wider
from core.explain.clues import Clues, listed
from core.explain.confirming import confirmed
from core.explain.evidence import Evidence
from core.explain.lab import Lab
from core.explain.leads import WEIGHTS, Lead, scores, suspects
from core.explain.remedy import Remedy
from core.sandbox.errors import RECURSION
from core.sandbox.run import Verdict
from core.syntax.change import Change
from core.text.language import Message

__all__: list[str] = []

REBUILDS = 2  # changes that need a build of their own


def locate(evidence: Evidence, clues: Clues) -> Clues:
    if evidence.program.outline is None or clues.remarks:  # a remark explains the failure
        return clues
    if (lab := evidence.lab) is None:
        return replace(clues, is_unwatched=True)
    leads, remedy = gathered(evidence, lab, clues)
    muted = _muted_lines(lab) if lab.failing else ()
    clues = replace(clues, lines=suspects(leads), remedy=remedy, muted=muted)
    if remedy and remedy.is_every_case and remedy.passed == remedy.tried and len(remedy.hunks) == 1:
        first, count, lines = remedy.hunks[0].first, remedy.hunks[0].count, remedy.hunks[0].lines
        if count == len(lines) == 1 and clues.lines and clues.lines[0].number == first:
            return replace(clues, change=lines[0])
    return clues


def gathered(evidence: Evidence, lab: Lab, clues: Clues) -> tuple[list[Lead], Remedy | None]:
    kinds = {each.number: each.why.key.rpartition(".")[2] for each in clues.lines}  # crash, checked or stuck
    leads = [  # a stuck program is caught on any line of its loop
        Lead(line, kind, Message(f"clue.seen.{kind}"), 0.5 if kind == "stuck" else 1)
        for line, kind in kinds.items()
        if kind in WEIGHTS
    ]
    if not lab.failing or _may_only_be_long(evidence, lab):
        muting = confirmed(evidence, lab.outline, lab.base)
        if not lab.failing or (muting and muting.passed == muting.tried >= len(evidence.studied)):
            return [*leads, *_muted(lab, muting)], muting
    leads += _muted(lab, None)
    leads += [*coverage.coverage(lab), *coverage.mishaps(lab)]
    if evidence.failure.verdict is not Verdict.DEBUG_OUTPUT:  # whose values are right
        leads += watching.leads(evidence, lab)
    if not evidence.knows_answers:
        return leads, None
    leads += outputs.leads(lab)
    remedy = None
    for change in islice(_resizings(evidence, lab, clues), REBUILDS):
        if remedy := confirmed(evidence, lab.outline, (*lab.base, change)):
            leads.append(_resized(change, remedy))
            if remedy.passed == remedy.tried:
                return leads, remedy
            break
    found = trying.outcomes(lab, scores(leads))
    remedy = _best(evidence, lab, scores([*leads, *trying.leads_of(found)]), found) or remedy
    return [*leads, *trying.leads_of(found)], remedy


def _may_only_be_long(evidence: Evidence, lab: Lab) -> bool:
    """Muted, a program that flooded may fail only by taking more steps than a probed run gets."""
    return (
        evidence.failure.verdict is Verdict.FLOOD and bool(lab.base and lab.passing) and not lab.seen_to_fail
    )


def _muted(lab: Lab, remedy: Remedy | None) -> Iterator[Lead]:
    """Where a fault is left after muting, the prints get one place among the lines."""
    lines = _muted_lines(lab)
    what = Message(
        "clue.tried.mute.one" if len(lines) == 1 else "clue.tried.mute.several", lines=listed(lines)
    )
    if remedy:
        told = Message("clue.tried.passed", what=what, passed=remedy.passed, count=remedy.tried)
    elif failed := len(lab.seen_to_fail):
        told = Message("clue.tried.rest", what=what, failed=failed, count=failed + len(lab.passing))
    elif lab.failing:
        told = Message("clue.tried.unended", what=what, unended=len(lab.failing), count=len(lab.specimens))
    else:
        told = Message("clue.tried.tidied", what=what)
    for line in lines[: 1 if lab.failing and not remedy else None]:
        yield Lead(line, "mute", Message("clue.tried.label", told=told))


def _muted_lines(lab: Lab) -> list[int]:
    return sorted({each.line for each in lab.base})


def _resizings(evidence: Evidence, lab: Lab, clues: Clues) -> Iterator[Change]:
    # On a tiny input, a recursion that overflows is an endless one.
    if RECURSION.search(clues.error) and not evidence.tester.is_tiny(evidence.failure.case):
        yield from deeper(lab.outline)
    for mishap, rarity in coverage.telling_mishaps(lab)[:2]:
        site = mishap.site
        if mishap.kind == "overflow":
            yield from wider(lab.outline, site.line)
        elif mishap.kind == "index" and site.variable and mishap.value >= 0 and rarity > 0.5:
            yield from larger(lab.outline, site.variable, site.depth, mishap.value, mishap.bound)


def _resized(change: Change, remedy: Remedy) -> Lead:
    mends_all = remedy.passed == remedy.tried
    what = Message(f"clue.tried.what.{change.kind}")
    why = Message("clue.tried.passed", what=what, passed=remedy.passed, count=remedy.tried)
    return Lead(
        change.line, "mends_all" if mends_all else "mends_some", Message("clue.tried.label", told=why)
    )


def _best(
    evidence: Evidence, lab: Lab, suspicion: Mapping[int, float], found: Sequence[trying.Outcome]
) -> Remedy | None:
    """Of the changes that mend every input that was studied, the one on the likeliest line.

    Several changes can fit a few inputs by chance, so those must also pass all the others that are tried.
    If it does worse there, its outcome gets a caveat.
    """
    best = max(
        (each for each in found if each.mends_all), key=lambda each: suspicion[each.change.line], default=None
    )
    if best is None:
        return None
    remedy = confirmed(evidence, lab.outline, (*lab.base, *best.after, best.change))
    if remedy is None:
        best.caveat = Message("clue.tried.unconfirmed")
    elif remedy.passed < remedy.tried:
        best.caveat = Message("clue.tried.further", passed=remedy.passed, count=remedy.tried)
    return None if best.caveat and best.after else remedy
