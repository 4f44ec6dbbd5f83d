"""Runs a program once, in a process of its own, and makes sure that it stops."""

import os
import re
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from core.debugging.crashes import essence
from core.debugging.stress import CRASH, FLOOD, MEMORY, TIMEOUT, Run
from core.running.site import Process, Site, kill, memory_in_use
from core.text.decode import decode_leniently

__all__ = ["Program", "Runner"]

ERROR_TAIL = 4000  # bytes
GLANCE = 0.02  # seconds between looks at the memory in use


@dataclass(frozen=True)
class Program:
    command: list[str]
    folder: Path  # where it runs
    compiled: bool = False
    roomy: bool = False  # it reserves far more memory than it uses


class Guard:
    """Says when a running process has had its time or its memory."""

    def __init__(self, process: Process, timeout: float, memory: int, stopping: threading.Event) -> None:
        self._process, self._timeout, self._memory, self._stopping = process, timeout, memory, stopping
        self._started, self._next_glance = time.perf_counter(), GLANCE
        self.peak = 0

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def breach(self) -> str | None:
        if self._memory and self.seconds > self._next_glance:
            self.peak = max(self.peak, memory_in_use(self._process))
            self._next_glance = self.seconds + GLANCE
        if self.peak > self._memory:
            return MEMORY
        return TIMEOUT if self.seconds > self._timeout or self._stopping.is_set() else None


class Runner:
    """Streams are files, not pipes: nothing blocks if the program never reads, or a child holds one."""

    def __init__(
        self, program: Program, scratch: Path, output_limit: int, site: Site | None = None, memory: int = 0
    ) -> None:
        """`memory` is in bytes, and 0 is no limit."""
        self.program, self.scratch, self.output_limit, self.memory = program, scratch, output_limit, memory
        self.site = site or Site()
        self.stopping = threading.Event()

    def execute(self, text: str, timeout: float, builds: bool = False) -> Run:
        with (
            TemporaryFile(dir=self.scratch) as given,
            TemporaryFile(dir=self.scratch) as output,
            TemporaryFile(dir=self.scratch) as errors,
        ):
            given.write(text.encode())
            given.seek(0)
            for file in (given, output, errors) if sys.platform == "linux" else ():
                os.fchmod(file.fileno(), 0o666)  # they have no name, but another user opens /dev/stdin
            process = self.site.start(
                self.program.command,
                self.program.folder,
                builds=builds,
                roomy=self.program.roomy,
                stdin=given,
                stdout=output,
                stderr=errors,
            )
            guard = Guard(process, timeout, self.memory, self.stopping)
            try:
                failure = self._watch(process, output, errors, guard)
                seconds = guard.seconds
            finally:
                kill(process)
            output.seek(0)
            printed = output.read(ERROR_TAIL if failure in (FLOOD, TIMEOUT, MEMORY) else self.output_limit)
            said = _errors(errors, from_start=builds)
            if failure == CRASH and re.search(
                "OutOfMemoryError: Java|MemoryError$|std::bad_alloc", said.strip()
            ):
                failure = MEMORY
            return Run(
                decode_leniently(printed), said, seconds, failure, self.site.exit_code(process), guard.peak
            )

    def _watch(self, process: Process, output: IO[bytes], errors: IO[bytes], guard: Guard) -> str | None:
        while True:
            code = process.poll()
            if _size(output) > self.output_limit or _size(errors) > self.site.most_errors:
                return FLOOD
            if code is not None:
                return CRASH if code else None
            if breach := guard.breach():
                return breach
            time.sleep(0.001)

    def sweep(self) -> None:
        self.site.sweep()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _errors(file: IO[bytes], from_start: bool) -> str:
    file.seek(0 if from_start else max(0, _size(file) - 100 * ERROR_TAIL))
    text = decode_leniently(file.read(100 * ERROR_TAIL))
    return text[:ERROR_TAIL] if from_start else essence(text, ERROR_TAIL)
