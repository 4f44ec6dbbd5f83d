"""Runs a job in a child process that has no token, and is killed at a deadline."""

import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from core.added.asking import Reference
from core.added.juror import Outcome
from core.added.jury import Dissent
from core.added.problem import AddedProblem, Solution, Test
from core.added.seating import Added
from core.description.read import MAX_INPUT
from core.explain.clues import Clues
from core.findings.finding import Finding
from core.findings.stored import from_json, to_json
from core.judge.search import Progress
from core.sandbox.launcher import bare_environment, kill, own_python
from core.text.decode import decode_leniently
from core.text.language import Message

__all__: list[str] = []

MAX_NEWS = 2 * MAX_INPUT  # a counterexample, as JSON


@dataclass(frozen=True)
class Job:
    language: str
    cache: str
    secret: Sequence[str]  # folders that the sandbox must not show
    problem: int = 0  # with none, the job is the engine's self-check
    source: str = field(default="", repr=False)
    cases: Sequence[tuple[str, str]] = ()  # inputs and outputs to try in place of a search
    others: Sequence[str] | None = None  # on homework: inputs that broke others' programs
    counterexample: str = ""  # if it has been found, and only the explaining is left
    added: Added | None = field(default=None, repr=False)  # a group's problem
    asked: str = field(default="", repr=False)  # with no source: an input to answer, or none for examples


JOB_RECORDS = (Job, Added, AddedProblem, Test, Solution, Outcome)


@dataclass(frozen=True)
class Kept:
    """What a solution did on some inputs, for later hunts."""

    key: str
    outcomes: Mapping[str, Outcome]


@dataclass(frozen=True)
class Examples:
    inputs: Sequence[str]


@dataclass(frozen=True)
class Proven:
    """A counterexample to fall back on, if the job ends before it has found a smaller one."""

    finding: Finding


@dataclass(frozen=True)
class Confirmed:
    """The self-check has passed."""

    confinement: str


@dataclass(frozen=True)
class Bug:
    trace: str


# A job sends one Finding, or a Message that says why it can't. Clues follow a counterexample.
News = Progress | Proven | Finding | Clues | Message | Bug | Kept | Dissent | Reference | Examples | Confirmed


def run_job(job: Job, tell: Callable[[News], None], seconds: float, stop: threading.Event) -> None:
    """Blocks until the child ends."""
    with (
        TemporaryDirectory(prefix="snailstone-", ignore_cleanup_errors=True) as folder,
        TemporaryFile() as errors,
    ):
        Path(folder).chmod(0o711)  # the sandbox's user must get through to its own folder
        process = subprocess.Popen(
            own_python("core.submission.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if job.problem else errors,  # a traceback could quote a member's code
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
                process.stdin.write(to_json(job).encode() + b"\n")
                process.stdin.flush()  # and it stays open: its end tells the child that we are gone
            while listener.is_alive() and not stop.is_set() and time.perf_counter() < deadline:
                listener.join(0.05)
        finally:
            kill(process)
            listener.join(5)
            with suppress(OSError):
                process.stdin.close()
        errors.seek(0)
        if process.returncode and (
            said := decode_leniently(errors.read()).strip()
        ):  # as when an import fails
            tell(Bug(said.splitlines()[-1]))


def _listen(stream: IO[bytes], tell: Callable[[News], None]) -> None:
    with stream, suppress(ValueError):
        while line := stream.readline(MAX_NEWS):
            tell(
                from_json(line, Progress, Proven, Bug, Kept, Outcome, Dissent, Reference, Examples, Confirmed)
            )
