"""An output of the wrong form points at a print, whatever the program has worked out."""

from collections.abc import Iterator

from core.explain.lab import UNENDED, Lab, Specimen
from core.explain.leads import Lead
from core.sandbox.rig import Attempt
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

SECONDS = 0.5


def leads(lab: Lab) -> Iterator[Lead]:
    """From the first failing run, or rather one that ended by itself."""
    short = [each for each in lab.failing if not each.is_large]
    failing = min(short, key=lambda each: bool(each.attempt.ending), default=None)
    if failing is None:
        return
    words = failing.attempt.output.split()
    whole = words[:-1] if failing.attempt.ending else words
    if odd := next(filter(lab.is_odd, whole), None):
        yield from _printing(lab, failing, odd)
    elif failing.right.strip() and not (words or lab.base or failing.attempt.ending):
        yield from _silent(lab, failing)


def _printing(lab: Lab, failing: Specimen, word: str) -> Iterator[Lead]:
    """The lines without which there is less of that word, and nothing else goes wrong."""
    reached = failing.attempt.lines - {each.line for each in lab.base}
    mutings = [each for each in lab.rig.changes if each.kind == "mute" and each.line in reached]
    runs = [((), failing), *(((each,), failing) for each in mutings)]  # all are stopped at the same step
    plain, *muted = lab.attempts(runs, lab.rig.spent + SECONDS)
    lines = [
        change.line
        for change, attempt in zip(mutings, muted, strict=False)
        if _has_less(word, attempt, plain)
    ]
    why = Message("clue.seen.odd_word" if len(lines) == 1 else "clue.seen.odd_part", word=quote(word, 30))
    yield from (Lead(line, "odd_output", why, 1 / len(lines)) for line in lines)


def _has_less(word: str, muted: Attempt, plain: Attempt) -> bool:
    if plain.ending in UNENDED:  # and so cut off anywhere
        return muted.ending in UNENDED and word in plain.output and word not in muted.output
    return muted.ending == plain.ending and muted.output.count(word) < plain.output.count(word)


def _silent(lab: Lab, failing: Specimen) -> Iterator[Lead]:
    reached = failing.attempt.lines
    prints = [each for each in lab.outline.statements if each.is_print]
    ran = [each for each in prints if each.line in reached]
    for statement in filter(lab.outline.starts_its_line, ran):
        yield Lead(statement.line, "odd_output", Message("clue.seen.lost_print"), 1 / len(ran))
    for statement in () if ran else prints:
        if gate := next((each for each in statement.around if each.line in reached), None):
            yield Lead(
                gate.line, "odd_output", Message("clue.seen.no_print", line=statement.line), 1 / len(prints)
            )
