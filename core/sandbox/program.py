"""A program that is ready to run, whatever its language and wherever it runs."""

import os
import re
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from tempfile import TemporaryFile
from typing import IO

from core.sandbox.errors import ERROR_TAIL, essence
from core.sandbox.launcher import KILLED, Command, Launcher, Process, kill
from core.sandbox.recording import Recording
from core.sandbox.rig import Rig
from core.sandbox.run import MB, Doubt, Limits, Run, Verdict
from core.sandbox.watchdog import Watchdog
from core.syntax.change import Change
from core.syntax.outline import Outline
from core.text.decode import decode_leniently
from core.text.language import Message

__all__ = ["Program"]

_OUT_OF_MEMORY = re.compile(r"OutOfMemoryError: Java|MemoryError\s*$|std::bad_alloc")
_NO_THREAD = re.compile(
    r"unable to create (?:new )?native thread"
    r"|(?:what\(\): |fork:|spawnp?:|bwrap: [\w ']+:) Resource temporarily unavailable"
)
_NO_JVM = "Error occurred during initialization of VM"


class Program:
    """By itself it starts a process for each run. Subclasses keep a runtime warm, and can look inside."""

    slowness = 1.0  # how many times longer than on the open machine a program may take here
    is_warm = False  # whether `run` is a short cut, whose failures need a `run_clean`
    on_timeout: Sequence[Message] = ()  # what a member should know, if it is only slow

    def __init__(self, command: Command, limits: Limits, launcher: Launcher) -> None:
        self.command, self.limits, self.launcher = command, limits, launcher
        self.stopping = threading.Event()

    @property
    def confinement(self) -> str:
        return self.launcher.name

    def run(self, text: str, timeout: float) -> Run:
        return self.run_clean(text, timeout)

    def run_clean(self, text: str, timeout: float) -> Run:
        return self.execute(self.command, text, replace(self.limits, seconds=timeout))

    def record(self, text: str) -> Recording | None:
        """A run, watched line by line."""
        return self._plain_rig.record(text) if self._plain_rig else None

    @cached_property
    def _plain_rig(self) -> Rig | None:
        return self.rig(())

    @cached_property
    def outline(self) -> Outline | None:
        """Of its source, if it has one."""
        return None

    def rig(self, changes: Sequence[Change]) -> Rig | None:
        """With those of the changes that it can run. None if it can't be built. It lasts until `close`."""
        return None

    def changed(self, text: str) -> "Program | None":
        """Another source, to be run as this one is. None if it doesn't compile."""
        return None

    def rerun_checked(self, text: str) -> str:
        """What the sanitizers say about a run."""
        return ""

    def cautions(self, inputs: Sequence[str]) -> list[Message]:
        """Why BOJ may refuse a program that passed on these inputs here."""
        return []

    def stop(self) -> None:
        """Make the runs that are under way end now."""
        self.stopping.set()

    def close(self) -> None:
        self.launcher.sweep()

    def execute(self, command: Command, text: str, limits: Limits) -> Run:
        """Streams are files, not pipes: nothing blocks if the program never reads, or a child holds one."""
        with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
            given.write(text.encode())
            given.seek(0)
            for file in (given, output, errors) if sys.platform == "linux" else ():
                os.fchmod(file.fileno(), 0o666)  # they have no name, but another user opens /dev/stdin
            process = self.launcher.launch(command, stdin=given, stdout=output, stderr=errors)
            try:
                run = self._wait(process, output, errors, limits)
            finally:
                kill(process)
            # The program's reading moves our position in the file too.
            run = replace(run, ignored_input=os.lseek(given.fileno(), 0, os.SEEK_CUR) == 0)
            printed = _read(output, 0, limits.output if run.failure in (None, Verdict.CRASH) else ERROR_TAIL)
            # A compiler's first error is the one that matters, and a program's last.
            start = 0 if command.compiles else max(0, _size(errors) - 100 * ERROR_TAIL)
            said = _read(errors, start, MB if command.compiles else -1)
        if command.compiles:
            return replace(
                ended(run, printed, said[:ERROR_TAIL], self.launcher.exit_code(process)), errors=said
            )
        return ended(run, printed, said, self.launcher.exit_code(process))

    def _wait(self, process: Process, output: IO[bytes], errors: IO[bytes], limits: Limits) -> Run:
        watchdog = Watchdog(process, limits, self.stopping, self.launcher.most_threads, warm=False)
        while True:
            code = process.poll()
            if _size(output) > limits.output or _size(errors) > self.launcher.most_errors:
                return watchdog.run(Verdict.FLOOD)
            if code is not None:
                return self.died(watchdog, process) if code else watchdog.run(None)
            if breach := watchdog.breach():
                return watchdog.run(breach)
            time.sleep(0.001)

    def died(self, watchdog: Watchdog, process: Process) -> Run:
        """A host that has less memory than BOJ allows kills the program, which is no fault of its."""
        if self.confinement and process.returncode in (KILLED, 128 - KILLED):  # as bubblewrap tells it
            return replace(watchdog.run(Verdict.UNSUPPORTED), doubt=Doubt.KILLED)
        return watchdog.run(Verdict.CRASH)


def ended(run: Run, output: str, errors: str, exit_code: int) -> Run:
    """The run with its streams. A runtime that runs out of memory says so by crashing."""
    errors = essence(errors, ERROR_TAIL)
    run = replace(run, output=output, errors=errors, exit_code=exit_code)
    if _NO_THREAD.search(errors) or output.startswith(_NO_JVM):
        return replace(run, doubt=Doubt.THREADS).unaccused()
    is_out_of_memory = run.failure is Verdict.CRASH and _OUT_OF_MEMORY.search(errors)
    return replace(run, failure=Verdict.MEMORY) if is_out_of_memory else run


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read(file: IO[bytes], start: int, most: int) -> str:
    file.seek(start)
    return decode_leniently(file.read(most))
