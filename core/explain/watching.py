"""What a run that was watched line by line shows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

from core.explain.clues import Clues
from core.explain.evidence import Evidence
from core.explain.lab import Lab, Specimen
from core.explain.leads import Lead
from core.explain.pairing import Difference, first_difference
from core.explain.slicing import back_from, written
from core.model.lens import Parting
from core.sandbox.languages import Source
from core.sandbox.recording import Event, Recording, is_exact
from core.syntax.outline import LOOPS, Statement
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []


PAIRED, PAIRING_SECONDS = 4, 1  # passing runs, and the CPU for watching them
UNENDED = ("stopped", "output_limit")
LAST = 400  # events of a run that didn't end


def parting(evidence: Evidence, clues: Clues) -> Clues:
    """The first step at which the program leaves the right way."""
    found = None if clues.remarks else evidence.parting
    if found is None:
        return clues
    unrefuted = [key for key in clues.behaves_like if key not in found.refutes]
    return replace(clues, step=found.step, parting=found.tell, frames=found.frames, behaves_like=unrefuted)


def leads(evidence: Evidence, lab: Lab) -> Iterator[Lead]:
    """From the first failing run, or the simplest if that is large."""
    failing = next((each for each in lab.failing if not each.is_large), None)
    recording = lab.record(failing.text) if failing else None
    if not (failing and recording and recording.events and evidence.source):
        return
    if going := _going_round(lab, failing, recording):
        why = Message("clue.seen.going_round", steps=len(recording.events))
        yield from (Lead(each.line, "stuck", why, 1 / len(going)) for each in going)
        yield from (Lead(each.line, "moment") for each in recording.events[-LAST:])
    passing = [] if recording.ending else list(_watched(lab, lab.passing, lab.rig.spent + PAIRING_SECONDS))
    yield from _ran_out(lab, recording, [run for _, run in passing])
    if found := evidence.parting:
        yield from _at_the_parting(evidence.source, lab, found)
    difference = _paired(evidence, (failing, recording), passing)
    if difference and not _reads_input(lab, recording.events[difference.event].line):
        code = quote(f"{written(difference.cell)} = {difference.value}")
        why = Message("clue.seen.pairing", code=code, right=difference.right, count=len(passing))
        yield Lead(recording.events[difference.event].line, "pairing", why)
    yield from back_from(
        lab.outline, recording, [difference.event] if difference else _ends(lab, failing, recording)
    )


def _reads_input(lab: Lab, line: int) -> bool:
    return any(each.reads_input for each in lab.outline.by_line.get(line, ()))


def _watched(lab: Lab, specimens: Sequence[Specimen], until: float) -> Iterator[tuple[Specimen, Recording]]:
    short = [each for each in specimens if each.attempt.steps < lab.rig.watched_steps // 2]
    for specimen in short[:: max(1, len(short) // PAIRED)][:PAIRED]:
        recording = lab.record(specimen.text) if lab.rig.spent < until else None
        if recording and not recording.ending:
            yield specimen, recording


def _ends(lab: Lab, failing: Specimen, recording: Recording) -> list[int]:
    """Where it crashed, the test that kept it going, or else its last print."""
    if recording.ending == "crash":
        return [len(recording.events) - 1]
    if failing.attempt.ending in UNENDED:
        lines = {each.line for each in _going_round(lab, failing, recording)}
    else:
        lines = {each.line for each in lab.outline.statements if each.is_print}
        lines -= {each.line for each in lab.base}
    return [index for index, event in enumerate(recording.events) if event.line in lines][-1:]


def _paired(
    evidence: Evidence, failing: tuple[Specimen, Recording], passing: Sequence[tuple[Specimen, Recording]]
) -> Difference | None:
    tracks = evidence.problem.kit.tracks
    if not tracks or len(passing) < 2:
        return None
    first, *others = ((run, tracks(each.case)) for each, run in (failing, *passing))
    return first_difference(others, first)


def _going_round(lab: Lab, failing: Specimen, recording: Recording) -> list[Statement]:
    """The loop that its last steps never left, or else the calls of a recursion."""
    later = failing.attempt.lines - {event.line for event in recording.events}
    if failing.attempt.ending not in UNENDED or not recording.ending:
        return []
    lines = {event.line for event in recording.events[-LAST:]}
    ran = [each for line in lines for each in lab.outline.by_line.get(line, ())]
    going = lines - _exhausted(recording.events[-LAST:])
    loops = [each for each in ran if each.kind in LOOPS and each.line in going]
    loops = [each for each in loops if not set(each.loops) & set(loops)]
    calls = [each for each in ran if each.function in lab.outline.calls(each)]
    inner = {each.line for statement in calls or loops for each in statement.inside()}
    functions = {
        each.function for each in ran if calls or not any(each.function == loop.function for loop in loops)
    }
    inner |= {each.line for each in lab.outline.statements if each.function in functions}
    return (calls or loops) if later <= inner else []  # or else the longer run got past it


def _exhausted(events: Sequence[Event]) -> set[int]:
    return {each.line for each in events if False in (each.loop, each.test)}


def _ran_out(lab: Lab, recording: Recording, passing: Sequence[Recording]) -> Iterator[Lead]:
    """A loop that has a way out, and that ran to its end on no passing input."""
    ended = _exhausted(recording.events).difference(*(_exhausted(each.events) for each in passing))
    for line in ended if len(passing) > 1 else ():
        is_always_reached = all(any(each.line == line for each in run.events) for run in passing)
        if is_always_reached and (test := lab.outline.only_test(line)) and test.kind in LOOPS:
            yield Lead(line, "ran_out", Message("clue.seen.ran_out", count=len(passing)))


def _at_the_parting(source: Source, lab: Lab, found: Parting) -> Iterator[Lead]:
    if found.test and (told := tell_test(source, *found.test)):
        recording, index = found.test
        yield Lead(recording.events[index].line, "parting", Message("clue.seen.label", told=told))
        yield from back_from(lab.outline, recording, [index])
    for order, line in enumerate(each for each in found.lines if each in lab.outline.by_line):
        yield Lead(line, "parting", Message("clue.seen.parting"), 1 / (1 + order))
    if found.moment:
        recording, start, stop = found.moment
        yield from (Lead(event.line, "moment") for event in recording.events[start:stop])
        wrote = [index for index in range(start, stop) if recording.events[index].line in found.lines]
        yield from back_from(lab.outline, recording, wrote or [stop - 1])


def tell_test(source: Source, recording: Recording, index: int) -> Message | None:
    """How a test came out, and what it was looking at."""
    event, values = recording.events[index], recording.values_before(index)
    text = source.line(event.line)
    seen = dict(
        filter(None, (_looked_up(each, values) for each in re.findall(r"\w+(?:\[[^\[\]]+\])+", text)))
    )
    for name in dict.fromkeys(re.findall(r"(?<![.\w])[^\W\d]\w*(?![\w\[(.])", text)):
        if type(values.get(name)) is int and len(seen) < 4:
            seen[name] = values[name]
    outcome = (
        Message(f"clue.test.{str(event.test).lower()}", line=event.line)
        if isinstance(event.test, bool)
        else None
    )
    listed = ", ".join(quote(f"{name} = {value}") for name, value in seen.items())
    looked_at = Message("clue.values", line=event.line, values=listed) if seen else None
    return (
        Message("clue.then", first=outcome, second=looked_at)
        if outcome and looked_at
        else outcome or looked_at
    )


def _looked_up(subscript: str, values: Mapping[str, Any]) -> tuple[str, object] | None:
    name, *indexes = re.findall(r"[^\[\]]+", subscript)
    with suppress(LookupError, TypeError, ValueError):
        numbers = [_sum(index, values) for index in indexes]
        value = reduce(lambda table, index: table[index], numbers, values[name])
        if min(numbers) >= 0 and is_exact(value):
            return name + "".join(f"[{number}]" for number in numbers), value
    return None


def _sum(expression: str, values: Mapping[str, Any]) -> int:
    """An index such as `nx - 1`."""
    terms = re.findall(r"([-+]?)([^-+]+)", expression.replace(" ", ""))
    return sum((-1 if sign == "-" else 1) * int(values.get(term, term)) for sign, term in terms)
