"""The change step: what was tried and how it did, and then each edit, as lines that paste as they are."""

from collections.abc import Iterator, Sequence
from itertools import islice
from textwrap import dedent

from core.explain.clues import Clues
from core.explain.remedy import Hunk, Remedy
from core.findings.finding import Finding
from core.findings.marks import line_range, marks
from core.sandbox.languages import Language, Source
from core.text.language import Message, Speaker
from core.text.markup import lines, pastes_whole, quote, source_block

__all__: list[str] = []

MOST_MARKS = 4  # for one hunk


def remedy_of(clues: Clues) -> Remedy | None:
    """An earlier release stored one line's new text, and no counts."""
    if clues.remedy or clues.change is None or not clues.lines:
        return clues.remedy
    return Remedy([Hunk(clues.lines[0].number, 1, [clues.change])], tried=0, passed=0)


def change_step(finding: Finding, remedy: Remedy, source: Source, say: Speaker, room: int | None) -> str:
    """`room` is a chat message's. New lines are never cut to fit it: they are shown whole, or not at all."""
    top = lines(
        say(_outcome(finding, remedy)), say("change.may_hide"), say("change.by_jury") if finding.basis else ""
    )
    is_altered = not all(
        pastes_whole(line) for hunk in remedy.hunks for line in _as_shown(hunk.lines, source).split("\n")
    )
    for with_old in (True, False):
        edits = [*_edits(remedy.hunks, source, say, with_old)]
        text = lines(
            top,
            *edits,
            say("change.numbering") if len(edits) > 1 else "",
            say("change.altered") if is_altered and room else "",
        )
        if room is None or len(text) <= room:
            return text
    return lines(top, say("change.too_long"))


def _as_shown(rows: Sequence[str], source: Source) -> str:
    """On a phone, an indent pushes the code out of view. Only Python needs it."""
    text = "\n".join(rows)
    return text if source.language is Language.PYTHON else dedent(text)


def _outcome(finding: Finding, remedy: Remedy) -> Message:
    if not remedy.tried:
        return Message("change.tried.small" if finding.basis else "change.tried.uncounted")
    if remedy.passed < remedy.tried:
        key = "change.tried.partly" if remedy.is_every_case else "change.tried.partly_some"
    else:
        key = "change.tried.all" if remedy.is_every_case else "change.tried.some"
    return Message(key, passed=remedy.passed, tried=remedy.tried)


def _edits(hunks: Sequence[Hunk], source: Source, say: Speaker, with_old: bool) -> Iterator[str]:
    def code(rows: Sequence[str]) -> str:
        return source_block(_as_shown(rows, source), source.language.profile.names[0])

    moves = _moves(hunks, source)
    for hunk in hunks:
        old, where = _old_lines(hunk, source), line_range(hunk.first, hunk.first + hunk.count - 1)
        if any(hunk is arrival for arrival in moves.values()):
            continue
        if arrival := moves.get(hunk.first):
            yield lines(say("change.move", lines=where, place=_place(arrival, source)), code(arrival.lines))
        elif not hunk.count:
            yield lines(say("change.insert", place=_place(hunk, source)), code(hunk.lines))
        elif not hunk.lines:
            yield lines(say("change.delete", lines=where), code(old) if with_old else "")
        else:
            now = lines(say("change.now", lines=where), code(old), say("change.to"))
            marked = islice(marks(old, hunk.lines, hunk.first), MOST_MARKS)
            yield lines(
                now if with_old else say("change.replace", lines=where), code(hunk.lines), *map(say, marked)
            )


def _old_lines(hunk: Hunk, source: Source) -> list[str]:
    return source.text.split("\n")[hunk.first - 1 : hunk.first - 1 + hunk.count]


def _moves(hunks: Sequence[Hunk], source: Source) -> dict[int, Hunk]:
    """For lines that are deleted here and added there, by their first: the hunk that adds them."""
    arrivals = {tuple(map(str.strip, hunk.lines)): hunk for hunk in hunks if not hunk.count}
    moves = {}
    for hunk in hunks:
        text = tuple(map(str.strip, _old_lines(hunk, source)))
        if not hunk.lines and text in arrivals:
            moves[hunk.first] = arrivals.pop(text)
    return moves


def _place(insertion: Hunk, source: Source) -> Message:
    above = insertion.first - 1
    if not above:
        return Message("change.place.top")
    code = source.line(above).strip()
    return Message("change.place.below" if code else "change.place.below_blank", line=above, code=quote(code))
