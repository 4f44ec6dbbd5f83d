"""Keeps runtimes warm: processes that answer each line with a line, and are replaced if they overstep."""

import subprocess
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import NamedTuple

from core.debugging.stress import CRASH
from core.running.allowance import MB
from core.running.runner import GLANCE, Guard, Program
from core.running.site import Process, Site, kill

__all__: list[str] = []

MAX_ANSWER = 48 * MB


class Exchange(NamedTuple):
    answer: bytes
    failure: str | None  # TIMEOUT, MEMORY, or CRASH if the runtime itself ended
    seconds: float
    memory: int


class _Server:
    def __init__(self, process: Process) -> None:
        self.process = process
        self.requests: SimpleQueue[bytes] = SimpleQueue()
        self.answers: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(
            target=self._converse, daemon=True
        ).start()  # a pipe can't be waited for with a limit

    def _converse(self) -> None:
        asks, replies = self.process.stdin, self.process.stdout
        assert asks and replies
        with suppress(OSError), asks, replies:
            while request := self.requests.get():
                asks.write(request)
                asks.flush()
                self.answers.put(replies.readline(MAX_ANSWER))
        self.answers.put(b"")

    def close(self) -> None:
        kill(self.process)
        self.requests.put(b"")


class Warm:
    """As many servers as there are threads that ask at once."""

    def __init__(
        self, site: Site, program: Program, memory: int, greeting: bytes, stopping: threading.Event
    ) -> None:
        """`greeting` is a request that shows a new server to be ready, so that its start isn't timed."""
        self._site, self._program, self._memory = site, program, memory
        self._greeting, self._stopping = greeting, stopping
        self._idle: list[_Server] = []

    def ask(self, request: bytes, timeout: float) -> Exchange:
        server = self._take()
        try:
            exchange = self._exchange(server, request, timeout)
        except BaseException:
            server.close()
            raise
        if exchange.failure or not self._greeting:
            server.close()
        else:
            self._idle.append(server)
        return exchange

    def _take(self) -> _Server:
        with suppress(IndexError):
            return self._idle.pop()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        server = _Server(
            self._site.start(self._program.command, self._program.folder, builds=False, roomy=True, **pipes)
        )
        if self._greeting:
            self._exchange(server, self._greeting, 30)
        return server

    def _exchange(self, server: _Server, request: bytes, timeout: float) -> Exchange:
        guard = Guard(server.process, timeout, self._memory, self._stopping)
        server.requests.put(request + b"\n")
        while not (failure := guard.breach()):
            with suppress(Empty):
                answer = server.answers.get(timeout=GLANCE)
                return Exchange(answer, None if answer.endswith(b"\n") else CRASH, guard.seconds, guard.peak)
        return Exchange(b"", failure, guard.seconds, guard.peak)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
