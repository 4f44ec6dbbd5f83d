"""A program that is ready to run, whatever its language and wherever it runs."""

import base64
import json
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from core.debugging.crashes import essence
from core.debugging.stress import CRASH, FLOOD, MEMORY, TIMEOUT, Run
from core.running.allowance import MB, Allowance
from core.running.build import JAVA_STACK, Builder
from core.running.runner import ERROR_TAIL, Program, Runner
from core.running.source import Source
from core.running.warm import Warm
from core.text.decode import decode_leniently
from core.text.language import Refusal
from core.text.markup import quote
from core.watching.recording import Recording, read_recording

__all__ = ["Runnable"]

STEPS = 4000  # lines of a watched run
JAVA_STEPS = 1200
JVM_OVERHEAD = 250 * MB
_ENDINGS = {"": None, "crash": CRASH, "memory": MEMORY, "flood": FLOOD, "stopped": TIMEOUT}


class Runnable:
    """By itself it starts a process for each case. Subclasses keep a runtime warm, and can look inside."""

    slowness = 1.0  # how many times longer than on the open machine a program may take here
    is_warm = False  # whether `run` is a short cut, whose failures need a `run_clean`

    def __init__(self, runner: Runner, source: Source | None = None) -> None:
        self.runner, self.source = runner, source

    def run(self, text: str, timeout: float) -> Run:
        return self.run_clean(text, timeout)

    def run_clean(self, text: str, timeout: float) -> Run:
        return self.runner.execute(text, timeout)

    def record(self, text: str) -> Recording | None:
        """A run, watched line by line."""
        return None

    def rerun_checked(self, text: str) -> str:
        """What the sanitizers say about a run."""
        return ""

    def stop(self) -> None:
        """Make the runs that are under way end now."""
        self.runner.stopping.set()

    def close(self) -> None:
        self.runner.sweep()


class Native(Runnable):
    def __init__(self, builder: Builder, allowed: Allowance) -> None:
        memory = (allowed.megabytes + 8) * MB  # the sandbox's own processes are counted too
        super().__init__(
            Runner(builder.build(), builder.folder, allowed.output, builder.site, memory), builder.source
        )
        self._builder = builder

    def rerun_checked(self, text: str) -> str:
        try:
            program = self._builder.native(sanitized=True)
        except Refusal:  # this compiler has none
            return ""
        return Runner(program, program.folder, 64 * MB, self.runner.site, 1024 * MB).execute(text, 5).errors


class Java(Runnable):
    def __init__(self, builder: Builder, allowed: Allowance) -> None:
        program, memory = (
            builder.build(allowed.megabytes),
            (allowed.megabytes + JAVA_STACK) * MB + JVM_OVERHEAD,
        )
        super().__init__(
            Runner(program, builder.folder, allowed.output, builder.site, memory), builder.source
        )
        *java, main = program.command
        host = replace(
            program, command=[*java, "-XX:TieredStopAtLevel=1", "snailstone_.Host", main, str(allowed.output)]
        )
        self._warm = Warm(builder.site, host, memory, b"?", self.runner.stopping)
        self._builder = builder
        self.is_warm = "FileDescriptor" not in builder.source.text and "/dev/" not in builder.source.text

    def run(self, text: str, timeout: float) -> Run:
        if not self.is_warm:
            return self.run_clean(text, timeout)
        exchange = self._warm.ask(base64.b64encode(text.encode()), timeout)
        try:
            number, *streams = exchange.answer.rstrip(b"\r\n").split(b" ")
            output, errors = (decode_leniently(base64.b64decode(each)) for each in streams)
            code = int(number)
        except ValueError:
            return Run("", "", exchange.seconds, exchange.failure or CRASH)
        failure = FLOOD if len(output) > self.runner.output_limit else CRASH if code else None
        failure = MEMORY if failure and "OutOfMemoryError: Java" in errors else failure
        return Run(output, essence(errors, ERROR_TAIL), exchange.seconds, failure, code)

    @cached_property
    def _tracer(self) -> Runner | None:
        with suppress(Refusal):  # a JDK without the debugger's module
            return Runner(
                self._builder.tracer(JAVA_STEPS), self._builder.folder, 32 * MB, self.runner.site, 1024 * MB
            )
        return None

    def record(self, text: str) -> Recording | None:
        with suppress(ValueError, KeyError, TypeError):
            return read_recording(json.loads(self._tracer.execute(text, 15).output)) if self._tracer else None
        return None

    def close(self) -> None:
        self._warm.close()
        super().close()


class Python(Runnable):
    """Asks `guest/desk.py`, which a fork or a WebAssembly instance runs afresh for each request."""

    def __init__(
        self, runner: Runner, source: Source, server: Program, memory: int, reusable: bool = True
    ) -> None:
        super().__init__(runner, source)
        greeting = b'{"mode": "check", "source": ""}' if reusable else b""
        self._warm = Warm(runner.site, server, memory, greeting, runner.stopping)
        self.text, self.is_warm = source.text, reusable

    def ask(self, mode: str, timeout: float, **request: object) -> dict[str, Any]:
        """The guest's answer. It is the program's to forge, so nothing in it is trusted."""
        exchange = self._warm.ask(json.dumps({"mode": mode, "source": self.text} | request).encode(), timeout)
        answer: dict[str, Any] = {"failure": exchange.failure or CRASH}
        with suppress(ValueError, TypeError, RecursionError):
            answer = dict(json.loads(exchange.answer))
        return answer | {"seconds": exchange.seconds}

    def run(self, text: str, timeout: float) -> Run:
        return self.run_source(self.text, text, timeout) if self.is_warm else self.run_clean(text, timeout)

    def run_source(self, source: str, text: str, timeout: float) -> Run:
        """Run it, or an edited copy."""
        answer = self.ask("run", timeout, source=source, text=text, limit=self.runner.output_limit)
        ending, errors = str(answer.get("ending")), str(answer.get("errors", ""))[-ERROR_TAIL:]
        if ending == "unsupported" and not self.is_warm:
            raise Refusal("sandbox.unsupported", reason=quote(errors.strip().rpartition("\n")[2], 100))
        failure = _ENDINGS.get(
            ending, answer.get("failure") if answer.get("failure") in (TIMEOUT, MEMORY) else CRASH
        )
        code = answer.get("exit_code")
        output = str(answer.get("output", "")).replace("\r\n", "\n")
        return Run(output, errors, answer["seconds"], failure, code if isinstance(code, int) else 1)

    def record(self, text: str) -> Recording | None:
        with suppress(ValueError, KeyError, TypeError):
            return read_recording(self.ask("record", 3 * self.slowness, text=text, steps=STEPS))
        return None

    def close(self) -> None:
        self._warm.close()
        super().close()
