"""Confinement where namespaces are forbidden: Landlock for files, and seccomp for the rest."""

import ctypes
import errno
import os
import platform
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from core.sandbox import syscalls
from core.sandbox.confined import MAX_TASKS, Confined, resource_limits
from core.sandbox.launcher import Command, Process
from core.text.language import Refusal

assert sys.platform == "linux"

import resource  # noqa: E402

from landlockpy import AccessFS, Ruleset, Scope  # noqa: E402

__all__: list[str] = []

READ_FILE, WRITE_FILE = AccessFS.READ_FILE, AccessFS.WRITE_FILE | AccessFS.TRUNCATE
READ_TREE = READ_FILE | AccessFS.READ_DIR | AccessFS.EXECUTE
WRITE_TREE = READ_TREE | WRITE_FILE | AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE
DEVICES = {f"/dev/{name}": READ_FILE for name in ("zero", "random", "urandom")}
DEVICES["/dev/null"] = READ_FILE | WRITE_FILE
# The sanitizers read these. The rest of /proc/self would show the host's mounts and connections.
OWN_PROCESS = {f"/proc/self/{name}": READ_FILE for name in ("maps", "cmdline", "environ", "status", "statm")}
STREAMS = {"/proc/self/fd/0": READ_FILE, "/proc/self/fd/1": WRITE_FILE, "/proc/self/fd/2": WRITE_FILE}
TASK_STEP, MOST_IN_USE = 4, 100_000
_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl


class Landlock(Confined):
    name = "Landlock"

    def __init__(self, secret: Sequence[Path] = ()) -> None:
        super().__init__(secret)
        try:
            Ruleset().close()
        except OSError as error:
            key = "sandbox.landlock.off" if error.errno == errno.EOPNOTSUPP else "sandbox.landlock.absent"
            raise Refusal(key, kernel=platform.release()) from None
        shown = {each for path in self.system for each in _without(path.resolve(), self.hidden)}
        self._shown = {str(path): READ_TREE if path.is_dir() else READ_FILE for path in shown} | DEVICES

    def launch(self, command: Command, **streams: Any) -> Process:
        shown = self._shown | OWN_PROCESS | {".": WRITE_TREE if command.compiles else READ_TREE}
        confine = partial(_confine, shown, resource_limits(command), _seccomp(command.compiles))
        try:
            return self.spawn(command.words, command, cwd=command.folder, preexec_fn=confine, **streams)
        except subprocess.SubprocessError:  # which doesn't say what `_confine` raised
            raise Refusal("sandbox.landlock.failed") from None


@cache
def _seccomp(compiles: bool) -> syscalls.Filter:
    return syscalls.Filter(syscalls.rules(compiles))


def _without(path: Path, hidden: Sequence[Path]) -> Iterator[Path]:
    """A rule covers all that lies beneath it, so a hidden folder is left out by naming its neighbours."""
    if not any(each.is_relative_to(path) for each in hidden):
        yield path
    elif path not in hidden:
        for child in path.iterdir():
            if not child.is_symlink():
                yield from _without(child, hidden)


def _confine(shown: dict[str, AccessFS], limits: dict[str, int], seccomp: syscalls.Filter) -> None:
    """Runs between fork and exec, so it must import nothing and take no lock. If it raises, nothing starts.

    A Python launcher in its place would take longer to start than a C++ program takes to run.
    """
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    streams = {path: access for path, access in STREAMS.items() if os.path.isfile(path)}  # noqa: PTH113
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as ruleset:
        for path, access in (shown | streams).items():
            ruleset.allow_path(path, access)
        tasks = _tasks_in_use()
        ruleset.restrict()
    seccomp.allow(syscalls.signals(os.getpid()))
    seccomp.load()
    for name, value in (limits | {"nproc": tasks + MAX_TASKS}).items():
        kind = getattr(resource, f"RLIMIT_{name.upper()}")
        lowest = min(each for each in (value, resource.getrlimit(kind)[1]) if each != resource.RLIM_INFINITY)
        resource.setrlimit(kind, (lowest, lowest))


def _tasks_in_use() -> int:
    """Rounded up. The limit counts all of this user's threads, even those that a container's /proc hides."""
    hard = resource.getrlimit(resource.RLIMIT_NPROC)[1]
    for count in range(TASK_STEP, MOST_IN_USE, TASK_STEP):
        resource.setrlimit(resource.RLIMIT_NPROC, (count, hard))
        try:
            os.posix_spawn("/", ["/"], {})
        except BlockingIOError:
            continue
        except PermissionError:  # it got as far as the exec
            return count
    raise BlockingIOError
