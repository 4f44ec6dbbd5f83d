"""How loops end: the one that a run never leaves, and one that runs out where it is usually left early."""

from collections.abc import Iterator, Sequence

from core.explain.lab import UNENDED, Specimen
from core.explain.leads import Lead
from core.sandbox.recording import Event, Recording
from core.syntax.outline import LOOPS, Outline, Statement
from core.text.language import Message

__all__: list[str] = []

LAST = 400  # events of a run that didn't end


def going_round(outline: Outline, failing: Specimen, recording: Recording) -> list[Statement]:
    """The calls of a recursion among its last steps, or else the loop that they never left."""
    if not (failing.is_endless and failing.attempt.ending in UNENDED and recording.ending):
        return []
    last = recording.events[-LAST:]
    ran = [each for line in {event.line for event in last} for each in outline.by_line.get(line, ())]
    calls = [each for each in ran if each.function in outline.calls(each)]
    going = calls or _outermost_unended(ran, last)
    # The unwatched run was longer. If it got to any other line, then this was only a long loop.
    functions = {each.function for each in ran} - {each.function for each in going if not calls}
    within = {each.line for statement in going for each in statement.inside()}
    within |= {each.line for each in outline.statements if each.function in functions}
    later = failing.attempt.lines - {event.line for event in recording.events}
    return going if later <= within else []


def _outermost_unended(ran: Sequence[Statement], events: Sequence[Event]) -> list[Statement]:
    ended = _exhausted(events)
    loops = [each for each in ran if each.kind in LOOPS and each.line not in ended]
    return [each for each in loops if set(each.loops).isdisjoint(loops)]


def _exhausted(events: Sequence[Event]) -> set[int]:
    return {each.line for each in events if False in (each.loop, each.test)}


def endless(going: Sequence[Statement], recording: Recording) -> Iterator[Lead]:
    why = Message("clue.seen.going_round", steps=len(recording.events))
    yield from (Lead(each.line, "stuck", why, 1 / len(going)) for each in going)
    yield from (Lead(each.line, "moment") for each in recording.events[-LAST:] if going)


def ran_out(outline: Outline, recording: Recording, passing: Sequence[Recording]) -> Iterator[Lead]:
    """A loop that has a way out, and that ran to its end on no passing input."""
    ended = _exhausted(recording.events).difference(*(_exhausted(each.events) for each in passing))
    for line in ended if len(passing) > 1 else ():
        is_always_reached = all(any(each.line == line for each in run.events) for run in passing)
        if is_always_reached and (test := outline.only_test(line)) and test.kind in LOOPS:
            yield Lead(line, "ran_out", Message("clue.seen.ran_out", count=len(passing)))
