"""Starts processes on the open machine, and ends them."""

import math
import os
import secrets
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from core.sandbox.run import MB
from core.text.language import Refusal

__all__: list[str] = []

MARK = "SNAILSTONE_RUN"
KILLED = -9  # the exit code of what the kernel ends for lack of memory
STACK = 512 * MB  # a right solution may recurse once for each of a million cells
INHERITED = (
    *("PATH", "HOME", "TMPDIR", "LANG"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),  # a buildpack's Python finds its own library there
    *("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE", "LOCALAPPDATA", "PATHEXT"),
    *("PROCESSOR_ARCHITECTURE", "PROCESSOR_ARCHITEW6432"),  # wasmtime picks its library by them
)

Process = subprocess.Popen[bytes]


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    folder: Path  # where it runs
    compiles: bool = False  # so it may write to the folder
    reserves_memory: bool = False  # far more than it uses, as the JVM does


class Launcher:
    """The open machine: a program has the rights of whoever runs us."""

    name = ""  # of its confinement
    most_errors = 256 * MB  # debug prints on standard error are harmless, but the disk isn't endless
    most_threads = math.inf

    def __init__(self) -> None:
        self._mark = secrets.token_hex(8)
        self._environment = os.environ | {
            MARK: self._mark,
            "PYTHONIOENCODING": "utf-8",
            "PYTHONUNBUFFERED": "",
        }
        self._older = set(psutil.pids())

    def launch(self, command: Command, **streams: Any) -> Process:
        return popen(command.words, cwd=command.folder, env=self._environment, **streams)

    def exit_code(self, process: Process) -> int:
        """Negative for a signal."""
        return process.returncode

    def way_to(self, tool: str) -> str:
        """The path by which what it starts can reach a tool on our PATH."""
        return tool

    def without_folders(self, log: str, folder: Path) -> str:
        """On the open machine they are the user's own."""
        return log

    def sweep(self) -> None:
        """End any descendant that left its group or outlived its parent. It still carries our mark."""
        for pid in set(psutil.pids()) - self._older:
            with suppress(psutil.Error, OSError):
                if (stray := psutil.Process(pid)).environ().get(MARK) == self._mark:
                    stray.kill()


def popen(command: Sequence[str], **options: Any) -> Process:
    try:
        return subprocess.Popen(command, start_new_session=True, **options)  # a group to kill; not on Windows
    except BlockingIOError:  # the host has no process to spare
        raise Refusal("sandbox.busy") from None
    except OSError as error:
        raise Refusal("sandbox.cannot_start", name=command[0], reason=error.strerror) from error


def family(process: Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        parent = psutil.Process(process.pid)
        return [parent, *parent.children(recursive=True)]
    return []


def kill(process: Process) -> None:
    """The process and its descendants."""
    children = family(process)[1:] if process.returncode is None else []
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    for child in children:
        with suppress(psutil.Error):
            child.kill()
    process.wait()
    if sys.platform == "win32":  # which can't delete a folder that a dying process is still in
        psutil.wait_procs(children, timeout=5)


def own_python(module: str, *arguments: object, function: str = "main") -> list[str]:
    """Runs a module's function, isolated, so that no module in the working folder stands in for ours.

    It is given our own import path, since isolation drops `pip install --user` and PYTHONPATH.
    """
    ours = Path(__file__).parents[2]
    others = [each for each in map(Path, sys.path) if each.is_absolute() and each not in (ours, Path.cwd())]
    start = (
        f"import os, sys; sys.path[:] = sys.argv.pop(1).split(os.pathsep); "
        f"from {module} import {function}; {function}()"
    )
    path = os.pathsep.join(map(str, [ours, *others]))
    return [sys.executable, "-I", "-c", start, path, *map(str, arguments)]


def bare_environment() -> dict[str, str]:
    """What a child of ours needs, and no token."""
    return {name: os.environ[name] for name in INHERITED if name in os.environ}
