"""Runs a job in a child process that has no token, and is killed at a deadline."""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

from core.running.site import kill
from core.running.wasm import bare_environment

__all__ = ["Job", "run_job"]

_START = "import sys; sys.path.insert(0, sys.argv[1]); from core.hunting.job import main; main()"
MAX_NEWS = 2 * 1024 * 1024


@dataclass(frozen=True)
class Job:
    language: str
    cache: str
    secret: Sequence[str]  # folders that the sandbox must not show
    problem: int = 0  # with none, the job is the engine's self-check
    source: str = field(default="", repr=False)
    cases: Sequence[tuple[str, str]] = ()  # inputs and outputs to try in place of a hunt


def run_job(job: Job, tell: Callable[[dict[str, Any]], None], seconds: float, stop: threading.Event) -> None:
    """Blocks until the child ends. `tell` gets each piece of its news."""
    with TemporaryDirectory(prefix="snailstone-", ignore_cleanup_errors=True) as folder:
        Path(folder).chmod(0o711)  # the sandbox's user must get through to its own folder
        process = subprocess.Popen(
            [sys.executable, "-I", "-c", _START, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a traceback could quote the member's code
            cwd=folder,
            env=bare_environment() | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), folder),
            start_new_session=True,
        )
        assert process.stdin and process.stdout
        listener = threading.Thread(target=_listen, args=[process.stdout, tell], daemon=True)
        listener.start()
        deadline = time.perf_counter() + seconds
        try:
            with suppress(OSError):
                process.stdin.write(json.dumps(asdict(job)).encode() + b"\n")
                process.stdin.flush()  # and it stays open: its end tells the child that we are gone
            while listener.is_alive() and not stop.is_set() and time.perf_counter() < deadline:
                listener.join(0.05)
        finally:
            kill(process)
            listener.join(5)
            with suppress(OSError):
                process.stdin.close()


def _listen(stream: IO[bytes], tell: Callable[[dict[str, Any]], None]) -> None:
    with stream, suppress(ValueError):
        while line := stream.readline(MAX_NEWS):
            tell(json.loads(line))
