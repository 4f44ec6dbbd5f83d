"""An output of the wrong form points at a print, whatever the program has worked out."""

import re
from collections.abc import Iterator

from core.explain.lab import Lab, Specimen
from core.explain.leads import Lead
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

SECONDS = 0.5
_NUMBER = re.compile(r"-?\d+")


def leads(lab: Lab) -> Iterator[Lead]:
    """From the first failing run that ended by itself."""
    failing = next((each for each in lab.failing if not each.attempt.ending and not each.is_large), None)
    if failing is None:
        return
    words, forms = failing.attempt.output.split(), _forms(" ".join(each.right for each in lab.specimens))
    if odd := next((each for each in words if not _forms(each) <= forms), None):
        yield from _printing(lab, failing, odd)
    elif failing.right.strip() and not words and not lab.base:
        yield from _silent(lab, failing)


def _forms(text: str) -> set[str]:
    """All whole numbers have one form."""
    return {_NUMBER.sub("0", each) for each in text.split()}


def _printing(lab: Lab, failing: Specimen, word: str) -> Iterator[Lead]:
    """The lines without which there is less of that word, and nothing else goes wrong."""
    reached = failing.attempt.lines - {each.line for each in lab.base}
    mutings = [each for each in lab.rig.changes if each.kind == "mute" and each.line in reached]
    attempts = lab.attempts([((each,), failing) for each in mutings], lab.rig.spent + SECONDS)
    lines = [
        change.line
        for change, attempt in zip(mutings, attempts, strict=False)
        if not attempt.ending and attempt.output.count(word) < failing.attempt.output.count(word)
    ]
    for line in lines:
        yield Lead(line, "odd_output", Message("clue.seen.odd_word", word=quote(word, 30)), 1 / len(lines))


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
