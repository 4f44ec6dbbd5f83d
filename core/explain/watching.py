"""What a run that was watched line by line shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.explain import loops
from core.explain.clues import Clues
from core.explain.evidence import Evidence
from core.explain.lab import UNENDED, Lab, Specimen
from core.explain.leads import Lead
from core.explain.pairing import Difference, first_difference
from core.explain.readings import tell_test
from core.explain.slicing import back_from, written
from core.model.lens import Parting
from core.sandbox.languages import Source
from core.sandbox.recording import Recording
from core.syntax.outline import Statement
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []


PAIRED, PAIRING_SECONDS = 4, 1  # passing runs, and the CPU for watching them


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
    going = loops.going_round(lab.outline, failing, recording)
    yield from loops.endless(going, recording)
    passing = [] if recording.ending else list(_watched(lab, lab.passing, lab.rig.spent + PAIRING_SECONDS))
    yield from loops.ran_out(lab.outline, recording, [run for _, run in passing])
    if found := evidence.parting:
        yield from _at_the_parting(evidence.source, lab, found)
    difference = _paired(evidence, (failing, recording), passing)
    if difference and not _reads_input(lab, recording.events[difference.event].line):
        code = quote(f"{written(difference.cell)} = {difference.value}")
        why = Message("clue.seen.pairing", code=code, right=difference.right, count=len(passing))
        yield Lead(recording.events[difference.event].line, "pairing", why)
    yield from back_from(
        lab.outline, recording, [difference.event] if difference else _ends(lab, failing, recording, going)
    )


def _reads_input(lab: Lab, line: int) -> bool:
    return any(each.reads_input for each in lab.outline.by_line.get(line, ()))


def _watched(lab: Lab, specimens: Sequence[Specimen], until: float) -> Iterator[tuple[Specimen, Recording]]:
    short = [each for each in specimens if each.attempt.steps < lab.rig.watched_steps // 2]
    for specimen in short[:: max(1, len(short) // PAIRED)][:PAIRED]:
        recording = lab.record(specimen.text) if lab.rig.spent < until else None
        if recording and not recording.ending:
            yield specimen, recording


def _ends(lab: Lab, failing: Specimen, recording: Recording, going: Sequence[Statement]) -> list[int]:
    """Where it crashed, the test that kept it going, or else its last print."""
    if recording.ending == "crash":
        return [len(recording.events) - 1]
    if failing.attempt.ending in UNENDED:
        lines = {each.line for each in going}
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
