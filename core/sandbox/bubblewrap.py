"""Confinement in new namespaces. It uses no option that Ubuntu 22.04's bubblewrap 0.6.1 lacks."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from core.sandbox import syscalls
from core.sandbox.confined import MAX_TASKS, Confined, installed, resource_limits
from core.sandbox.launcher import Command, Process
from core.sandbox.packages import BUBBLEWRAP, PRLIMIT

__all__: list[str] = []


class Bubblewrap(Confined):
    name = "bubblewrap"

    def __init__(self, secret: Sequence[Path] = ()) -> None:
        super().__init__(secret)
        self._bwrap, self._prlimit = installed(BUBBLEWRAP, "bwrap"), self.tool(PRLIMIT, "prlimit")
        self._mounts = list(self._system_mounts())

    def _system_mounts(self) -> Iterator[str]:
        for path in self.system:
            if path.is_symlink() and path.parent in (Path("/"), Path("/usr")):
                yield from ("--symlink", str(path.readlink()), str(path))
            else:
                yield from ("--ro-bind", str(path), str(path))
        for path in self.hidden:
            yield from ("--tmpfs", str(path), "--remount-ro", str(path))

    def launch(self, command: Command, **streams: Any) -> Process:
        folder = str(command.folder)
        limits = resource_limits(command) | {"nproc": MAX_TASKS}  # counted in its own namespace
        with TemporaryFile() as seccomp:
            seccomp.write(_seccomp(command.compiles))
            seccomp.seek(0)
            # fmt: off
            words = [
                self._bwrap, "--unshare-all", "--unshare-user", "--die-with-parent", "--new-session",
                "--hostname", "localhost", "--proc", "/proc", "--dev", "/dev", *self._mounts,
                "--bind" if command.compiles else "--ro-bind", folder, folder, "--chdir", folder,
                "--remount-ro", "/", "--remount-ro", "/dev", "--seccomp", str(seccomp.fileno()),
                self._prlimit, *(f"--{name}={value}" for name, value in limits.items()), "--", *command.words,
            ]
            # fmt: on
            return self.spawn(words, command, cwd="/", pass_fds=[seccomp.fileno()], **streams)

    def exit_code(self, process: Process) -> int:
        code = process.returncode
        return 128 - code if code in range(129, 160) else code


@cache
def _seccomp(compiles: bool) -> bytes:
    """A signal can't leave the namespace."""
    return syscalls.Filter([*syscalls.rules(compiles), *syscalls.signals(None)]).compiled()
