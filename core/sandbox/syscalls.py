"""The system calls that confined code may make. Any other answers ENOSYS, which libraries can fall back from.

It is a list of what is allowed because, under Landlock, a program shares its user with the bot.
Each list has the names of every architecture; libseccomp skips those that this one lacks.
"""

import errno
import os
import socket
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import Any

from core.sandbox.packages import LIBSECCOMP
from core.text.language import Refusal

__all__: list[str] = []

Test = tuple[int, int, int]  # an argument's position, a mask, and what the masked argument must be
Rule = tuple[str, tuple[Test, ...]]

_ALWAYS = """
    read readv pread64 write writev pwrite64 lseek _llseek close close_range dup dup2 dup3 fadvise64
    stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx statfs statfs64 fstatfs fstatfs64
    access faccessat faccessat2 readlink readlinkat getdents getdents64 getcwd chdir fchdir
    poll ppoll select pselect6 pause execve exit exit_group wait4 waitid
    brk mmap mmap2 munmap mremap mprotect madvise msync mincore membarrier cacheflush
    futex futex_time64 set_robust_list set_tid_address set_tls arch_prctl rseq sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend sigaltstack restart_syscall
    clock_gettime clock_gettime64 clock_getres clock_nanosleep clock_nanosleep_time64 nanosleep
    gettimeofday time times getrusage alarm getitimer setitimer
    getpid gettid getppid getuid geteuid getgid getegid getuid32 geteuid32 getgid32 getegid32
    getrlimit ugetrlimit setrlimit getcpu getrandom sysinfo uname umask
"""
# Landlock doesn't govern a file's mode, owner or times, so not even a compiler may set them.
_COMPILING = """
    vfork pipe pipe2 mkdir mkdirat unlink unlinkat rename renameat renameat2 ftruncate ftruncate64 fallocate
"""
_WHOLE = 2**64 - 1
_CLONE_THREAD, _NEW_NAMESPACES = 0x10000, 0x7E020000
# F_SETOWN and its ioctl twins would aim a signal at another process.
_FCNTL = (0, 1, 2, 3, 4, 1030)  # F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD_CLOEXEC
_IOCTL = (0x5401, 0x541B, 0x5421)  # TCGETS, FIONREAD, FIONBIO
_PRCTL = (15, 16, 50, 51)  # a thread's name, and ARM's vector length, without which the JVM crashes


def rules(compiles: bool) -> Iterator[Rule]:
    """Without signals, which only the engine knows the right targets of."""
    names = _ALWAYS + _COMPILING * compiles
    yield from ((name, ()) for name in names.split())
    threads_only = 0 if compiles else _CLONE_THREAD
    yield "clone", ((0, _NEW_NAMESPACES | threads_only, threads_only),)
    for name, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets any file be truncated by an open that doesn't ask to write.
        yield name, ((flags, os.O_ACCMODE | os.O_TRUNC, os.O_RDONLY),)
        yield from ((name, ((flags, os.O_ACCMODE, mode),)) for mode in (os.O_WRONLY, os.O_RDWR))
    for name, position, values in (
        ("fcntl", 1, _FCNTL),
        ("fcntl64", 1, _FCNTL),
        ("ioctl", 1, _IOCTL),
        ("prctl", 0, _PRCTL),
        ("prlimit64", 0, [0]),  # itself
        ("socketpair", 0, [socket.AF_UNIX]),  # the JDK makes one when it first opens a channel
    ):
        yield from ((name, ((position, _WHOLE, value),)) for value in values)


def signals(process_id: int | None) -> Iterator[Rule]:
    """To that process, or to any. `abort` needs them."""
    tests = () if process_id is None else ((0, _WHOLE, process_id),)
    return ((name, tests) for name in ("kill", "tkill", "tgkill"))


class Filter:
    def __init__(self, allowed: Iterable[Rule]) -> None:
        try:
            import pyseccomp
        except (ImportError, RuntimeError, OSError):
            raise Refusal("sandbox.missing", name="libseccomp", command=LIBSECCOMP.command()) from None
        self._seccomp = pyseccomp
        self._filter: Any = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.ENOSYS))
        self.allow(allowed)

    def allow(self, allowed: Iterable[Rule]) -> None:
        seccomp = self._seccomp
        for name, tests in allowed:
            arguments = (seccomp.Arg(position, seccomp.MASKED_EQ, mask, to) for position, mask, to in tests)
            self._filter.add_rule(seccomp.ALLOW, name, *arguments)

    def load(self) -> None:
        self._filter.load()

    def compiled(self) -> bytes:
        with TemporaryFile() as file:
            self._filter.export_bpf(file)
            file.seek(0)
            return file.read()
