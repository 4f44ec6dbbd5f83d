"""How each language's rig is built and run."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from core.sandbox.launcher import Command
from core.sandbox.program import Program
from core.sandbox.rig import Report, Rig, Task
from core.sandbox.run import MB, Limits, Run, Verdict
from core.sandbox.warm import WarmProgram
from core.sandbox.workspace import CompileError, Workspace
from core.syntax.change import Change, Edit, applied
from core.syntax.outline import Outline
from core.syntax.probes import Probed, with_probes
from core.syntax.slots import Slots, slots_for
from core.syntax.weave import Site, python_with_probes
from core.text.language import Refusal

__all__: list[str] = []

FOLDER, TASKS = ".snailstone/rig", ".snailstone/rig/tasks"
BATCH = 60  # tasks in one request; all are lost if the runtime is
BATCH_SECONDS = 3  # beyond what its slowest task may take
BUILDS = 3  # with changes, before one with none
_ERROR = re.compile(r"^[^\n:]*\.(?:java|cpp|c):(\d+):(?:\d+:)? (?:error|  required from here)", re.MULTILINE)

Compile = Callable[[Probed, Slots], None]


def _batches(tasks: Sequence[Task]) -> Iterator[tuple[Sequence[Task], float]]:
    """Each with its seconds."""
    for start in range(0, len(tasks), BATCH):
        batch = tasks[start : start + BATCH]
        yield batch, BATCH_SECONDS + max(each.seconds for each in batch)


def _filled(answer: Any, count: int) -> list[dict[str, Any]]:
    is_whole = (
        isinstance(answer, list) and len(answer) == count and all(isinstance(each, dict) for each in answer)
    )
    return list(answer) if is_whole else [{}] * count


class PythonRig(Rig):
    """Python needs no build, so each change is made in the text."""

    watched_steps, most_steps = 6000, 200_000

    def __init__(
        self, outline: Outline, changes: Sequence[Change], ask: Callable[..., tuple[Run, dict[str, Any]]]
    ) -> None:
        super().__init__(dict.fromkeys(changes))
        self._outline, self._ask = outline, ask
        self._probed = cache(self._with_probes)

    def _with_probes(self, changes: tuple[Change, ...]) -> tuple[str, list[Site]]:
        changed = applied(self._outline, changes, keeps_lines=True)
        return python_with_probes(Outline(changed, self._outline.dialect))

    def _source(self, task: Task) -> tuple[str, list[Site]]:
        return self._probed(task.changes) if task.is_probed else (applied(self._outline, task.changes), [])

    def reports(self, tasks: Sequence[Task]) -> Iterator[Report]:
        for batch, seconds in _batches(tasks):
            sources = [self._source(each) for each in batch]
            asked = [
                (source, each.text, each.steps, each.output, each.is_watched)
                for each, (source, _) in zip(batch, sources, strict=True)
            ]
            run, answer = self._ask("attempt", seconds, tasks=asked)
            self.spent += run.duration
            raws = _filled(answer.get("reports"), len(batch))
            yield from (Report(raw, sites) for raw, (_, sites) in zip(raws, sources, strict=True))


class Build(NamedTuple):
    """One build has every change in it, each behind a slot."""

    slots: Slots
    sites: Sequence[Site]


def built(program: Program, changes: Sequence[Change], compiled: Compile) -> Build | None:
    """Without the changes that don't compile. None if not even the probes do."""
    outline = program.outline
    for left in reversed(range(BUILDS + 1)):
        if outline is None or program.stopping.is_set():
            break
        slots = slots_for(outline, changes if left else ())
        probed = with_probes(outline, slots)
        try:
            compiled(probed, slots)
        except Refusal as error:
            if not slots.choices:
                break
            log = error.whole_log if isinstance(error, CompileError) else ""  # or it took too long
            changes = _innocent([*slots.choices], probed, log) if log else []
        else:
            return Build(slots, probed.sites)
    return None


def _innocent(changes: Sequence[Change], probed: Probed, log: str) -> list[Change]:
    """Not those that the compiler names. If it names none, only the edits; and after that, none."""
    if guilty := probed.changes_on(map(int, _ERROR.findall(log))):
        return [each for index, each in enumerate(changes) if index not in guilty]
    edits = [each for each in changes if all(isinstance(part, Edit) for part in each.parts)]
    return edits if len(edits) < len(changes) else []


class _Built(Rig):
    def __init__(self, build: Build, space: Workspace) -> None:
        super().__init__(build.slots.choices)
        self._slots, self._sites = build
        self._space, self._inputs = space, dict[str, str]()

    def _line(self, task: Task) -> str:
        """The input's file, the most steps and output, 1 to watch, milliseconds, and slots with choices."""
        if task.text not in self._inputs:
            self._inputs[task.text] = f"{FOLDER}/{len(self._inputs)}.in"
            self._space.save(self._inputs[task.text], task.text)
        choices = [
            number for change in task.changes for choice in self._slots.choices[change] for number in choice
        ]
        limits = (task.steps, task.output, int(task.is_watched), round(1000 * task.seconds))
        return " ".join(map(str, [self._inputs[task.text], *limits, *choices]))


class JavaRig(_Built):
    def __init__(self, build: Build, space: Workspace, command: Command, limits: Limits) -> None:
        super().__init__(build, space)
        self._server = WarmProgram(command, command, limits, space.launcher)
        self._server.greeting = b"?"

    def reports(self, tasks: Sequence[Task]) -> Iterator[Report]:
        for batch, seconds in _batches(tasks):
            run, answer = self._server.exchange(";".join(map(self._line, batch)).encode(), seconds)
            self.spent += run.duration
            yield from (Report(raw, self._sites) for raw in _filled(_loaded(answer), len(batch)))

    def close(self) -> None:
        self._server.close()


class NativeRig(_Built):
    def __init__(self, build: Build, space: Workspace, command: Command, program: Program) -> None:
        super().__init__(build, space)
        self._program, self._command = program, command

    def reports(self, tasks: Sequence[Task]) -> Iterator[Report]:
        for batch, seconds in _batches(tasks):
            while batch:
                done = self._run(batch, seconds) or [{}]  # one that ends with no report is passed over
                yield from (Report(raw, self._sites) for raw in done)
                batch = batch[len(done) :]

    def _run(self, batch: Sequence[Task], seconds: float) -> list[dict[str, Any]]:
        """Its output is each run's own, followed by that run's report between two separators."""
        self._space.save(TASKS, "".join(f"{self._line(each)};" for each in batch))
        limits = replace(self._program.limits, seconds=seconds, output=32 * MB)
        run = self._program.execute(self._command, "", limits)
        self.spent += run.duration
        if run.failure not in (None, Verdict.CRASH):  # so its output wasn't kept
            return [{}] * len(batch)
        pieces = run.output.split("\x1e")
        raws = _filled([_loaded(each) for each in pieces[1::2]], len(pieces) // 2)
        return [
            raw | {"output": output} for raw, output in zip(raws[: len(batch)], pieces[::2], strict=False)
        ]


def _loaded(answer: str | bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(answer)
    return None
