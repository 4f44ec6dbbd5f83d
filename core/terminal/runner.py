"""Runs a learner's program, and makes sure that it stops."""

import os
import secrets
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from core.debugging.stress import CRASH, FLOOD, TIMEOUT, Run
from core.terminal.program import Program
from core.text.decode import decode_leniently
from core.text.language import Refusal

ERROR_TAIL = 4000  # bytes
MAX_ERRORS = 256 * 1024 * 1024  # debug prints on standard error are harmless, but the disk isn't endless
MARK = "SNAILSTONE_RUN"


class Runner:
    """Streams are files, not pipes: nothing blocks if the program never reads, or a child holds one."""

    def __init__(self, program: Program, scratch: Path, output_limit: int) -> None:
        self.program, self.scratch, self.output_limit = program, scratch, output_limit
        self.stopping = threading.Event()
        self._mark = secrets.token_hex(8)
        self._environment = os.environ | {MARK: self._mark, "PYTHONIOENCODING": "utf-8"}
        self._older = set(psutil.pids())

    def execute(self, text: str, timeout: float) -> Run:
        with (
            TemporaryFile(dir=self.scratch) as given,
            TemporaryFile(dir=self.scratch) as output,
            TemporaryFile(dir=self.scratch) as errors,
        ):
            given.write(text.encode())
            given.seek(0)
            started = time.perf_counter()
            try:
                process = subprocess.Popen(
                    self.program.command,
                    stdin=given,
                    stdout=output,
                    stderr=errors,
                    cwd=self.program.folder,
                    env=self._environment,
                    start_new_session=True,  # a group to kill; Windows ignores it
                )
            except OSError as error:
                raise Refusal(
                    "stress.cannot_start", name=self.program.command[0], reason=error.strerror
                ) from error
            try:
                failure = self._watch(process, output, errors, started + timeout)
                seconds = time.perf_counter() - started
            finally:
                _kill(process)
            output.seek(0)
            errors.seek(max(0, _size(errors) - ERROR_TAIL))
            printed = output.read(ERROR_TAIL if failure in (FLOOD, TIMEOUT) else self.output_limit)
            return Run(
                decode_leniently(printed),
                decode_leniently(errors.read(ERROR_TAIL)),
                seconds,
                failure,
                process.returncode,
            )

    def _watch(
        self, process: subprocess.Popen[bytes], output: IO[bytes], errors: IO[bytes], deadline: float
    ) -> str | None:
        while True:
            code = process.poll()
            if _size(output) > self.output_limit or _size(errors) > MAX_ERRORS:
                return FLOOD
            if code is not None:
                return CRASH if code else None
            if time.perf_counter() > deadline or self.stopping.wait(0.001):
                return TIMEOUT

    def sweep(self) -> None:
        """End any descendant that left its group or outlived its parent. It still carries our mark."""
        for pid in set(psutil.pids()) - self._older:
            with suppress(psutil.Error, OSError):
                if (stray := psutil.Process(pid)).environ().get(MARK) == self._mark:
                    stray.kill()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _kill(process: subprocess.Popen[bytes]) -> None:
    family = []
    if process.returncode is None:
        with suppress(psutil.Error):
            family = psutil.Process(process.pid).children(recursive=True)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    for child in family:
        with suppress(psutil.Error):
            child.kill()
    process.wait()
