"""Python. `guest/service.py` answers each request afresh, in a fork or a WebAssembly instance."""

import json
import re
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from core.sandbox import wasm
from core.sandbox.errors import ERROR_TAIL, THREAD_DIED, read_crash
from core.sandbox.launcher import Command, own_python
from core.sandbox.program import Program
from core.sandbox.rig import Rig
from core.sandbox.rigs import PythonRig
from core.sandbox.run import MB, Doubt, Limits, Run, Verdict
from core.sandbox.warm import WarmProgram
from core.sandbox.workspace import GUEST, CompileError, Workspace
from core.syntax.change import Change
from core.syntax.nodes import Dialect
from core.syntax.outline import Outline
from core.text.language import Message, Refusal
from core.text.markup import quote

__all__: list[str] = []

PROBED_DEPTH = 50_000
# Times the recursion limit. PyPy 7.3 gets 1.7 times as deep, so what overflows here does in both.
PYPY_ROOM = 2
OLDER_SECONDS = 1
PYPY_ONLY = frozenset(
    ["__pypy__", "_continuation", "_cffi_backend", "cffi", "greenlet", "pypyjit", "stackless"]
)
_ENDINGS = {"": None} | {each.value: each for each in (Verdict.MEMORY, Verdict.FLOOD, Verdict.UNSUPPORTED)}
_DOUBTS = {each.value: each for each in (Doubt.NARROW, Doubt.HASH)}
_TOO_DEEP = "RecursionError: maximum recursion depth exceeded"
_BOTTOMLESS = "call stack exhausted"  # how the engine ends a recursion that fails millions of calls deep
_MISSING = re.compile(r"^ModuleNotFoundError: No module named '(\w+)[^\n]*\s*\Z", re.MULTILINE)


class Python(WarmProgram):
    lacks = PYPY_ONLY  # modules that the judge has
    is_newer = sys.version_info >= (3, 14)  # than the judge's
    on_timeout = (Message("caution.pypy_speed"),)

    def __init__(self, command: Command, server: Command, space: Workspace, limits: Limits) -> None:
        super().__init__(command, server, limits, space.launcher)
        self.text = space.text
        self._needed_pypy = False

    def ask(self, mode: str, timeout: float, **request: object) -> tuple[Run, dict[str, Any]]:
        """The guest's answer is the program's to forge, so nothing in it is trusted."""
        run, answer = self.exchange(
            json.dumps({"mode": mode, "source": self.text} | request).encode(), timeout
        )
        with suppress(ValueError, TypeError, RecursionError):
            return run, dict(json.loads(answer))
        return run, {}

    def run(self, text: str, timeout: float) -> Run:
        return self.run_source(self.text, text, timeout) if self.is_warm else self.run_clean(text, timeout)

    def run_source(self, source: str, text: str, timeout: float) -> Run:
        """Run it, or an edited copy."""
        run = self._run("run", source, text, timeout)
        return self._or_as_deep_as_pypy(run, source, text, timeout).unaccused()

    def _run(self, mode: str, source: str, text: str, timeout: float, **options: int) -> Run:
        run, answer = self.ask(mode, timeout, source=source, text=text, limit=self.limits.output, **options)
        code = answer.get("exit_code")
        return self._excused(
            replace(
                run,
                output=str(answer.get("output", "")).replace("\r\n", "\n"),
                errors=str(answer.get("errors", ""))[-ERROR_TAIL:],
                failure=run.failure or _ENDINGS.get(str(answer.get("ending")), Verdict.CRASH),
                exit_code=code if isinstance(code, int) else 1,
                doubt=run.doubt or _DOUBTS.get(str(answer.get("doubt"))),
            )
        )

    def run_clean(self, text: str, timeout: float) -> Run:
        run = self._or_as_deep_as_pypy(self._run_afresh(text, timeout), self.text, text, timeout)
        return self._unless_runaway(run, text, timeout).unaccused()

    def _run_afresh(self, text: str, timeout: float) -> Run:
        return self._excused(super().run_clean(text, timeout))

    def _or_as_deep_as_pypy(self, run: Run, source: str, text: str, timeout: float) -> Run:
        """An overflow in a thread is no crash, so it goes by what was said."""
        if run.failure not in (None, Verdict.CRASH) or _TOO_DEEP not in run.errors:
            return run
        again = self._run("run", source, text, timeout, room=PYPY_ROOM)
        if (
            _TOO_DEEP in again.errors
            or _BOTTOMLESS in again.errors
            or (again.failure and again.failure.is_fault)
        ):
            return run
        self._needed_pypy |= source == self.text and not again.failure
        return again

    def cautions(self, inputs: Sequence[str]) -> list[Message]:
        found = [Message("caution.pypy_depth")] if self._needed_pypy else []
        for text in inputs if self.is_newer else ():
            run = self._run("run_as_older", self.text, text, OLDER_SECONDS * self.slowness, room=PYPY_ROOM)
            crash = read_crash(run.errors)
            if run.failure is Verdict.CRASH and crash.line:
                found.append(Message("caution.python_older", line=crash.line, error=quote(crash.error, 110)))
                if crash.error.startswith("NameError"):  # only a type hint is looked up sooner
                    found.append(Message("caution.python_hint"))
                break
        return found

    def _unless_runaway(self, run: Run, text: str, timeout: float) -> Run:
        """With a high limit, an endless recursion uses up the memory or the engine before it is named."""
        # Deep in a recursion, guest/console.py words a MemoryError otherwise.
        is_full = run.failure is Verdict.MEMORY and not run.errors.rstrip().endswith("\nMemoryError")
        if not (is_full or _BOTTOMLESS in run.errors) or "setrecursionlimit" not in self.text:
            return run
        again = self._run("run", self.text, text, timeout, depth=PROBED_DEPTH)
        return again if again.failure is Verdict.CRASH and "RecursionError" in again.errors else run

    def _excused(self, run: Run) -> Run:
        has_died = run.failure is Verdict.CRASH or (not run.failure and THREAD_DIED.search(run.errors))
        missing = _MISSING.search(run.errors) if has_died else None
        return replace(run, failure=Verdict.UNSUPPORTED) if missing and missing[1] in self.lacks else run

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.text, Dialect.PYTHON)

    def rig(self, changes: Sequence[Change]) -> Rig:
        return PythonRig(self.outline, changes, self.ask)

    def changed(self, text: str) -> Program:
        return _Changed(self, text)


class _Changed(Program):
    """It shares the other's runtime."""

    def __init__(self, original: Python, source: str) -> None:
        super().__init__(original.command, original.limits, original.launcher)
        self.slowness, self._run = original.slowness, partial(original.run_source, source)

    def run_clean(self, text: str, timeout: float) -> Run:
        return self._run(text, timeout)

    def close(self) -> None:
        pass


class OwnPython(Python):
    """The interpreter that runs us."""

    is_warm = sys.platform != "win32"  # which has no fork
    greeting = b'{"mode": "check", "source": ""}' if is_warm else b""

    def __init__(self, space: Workspace, limits: Limits) -> None:
        try:
            compile(space.text, str(space.name), "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise CompileError(space.name, "".join(traceback.format_exception_only(error))) from None
        file = space.origin
        if not file or file.read_bytes().replace(b"\r\n", b"\n").rstrip() != space.text.encode().rstrip():
            in_utf8 = re.sub(r"\A((?:.*\n)?#.*?)coding[:=]\s*[\w-]+", r"\1", space.text)
            file = space.save("main.py", in_utf8)
        command, server = (
            Command([sys.executable, str(each.resolve())], space.folder)
            for each in (file, GUEST / "forking.py")
        )
        super().__init__(command, server, space, limits)


class WasmPython(Python):
    slowness = 3.0
    is_warm = False  # each instance is as clean as the first
    greeting = b'{"mode": "check", "source": ""}'
    is_newer = True
    lacks = PYPY_ONLY | sys.stdlib_module_names

    def __init__(self, space: Workspace, limits: Limits, cache: Path) -> None:
        memory = limits.megabytes * MB * 6 // 10  # pointers, and so most objects, are half as large here
        engine = wasm.ensure_built(cache)
        server = Command(own_python(wasm.__name__, "serve", engine, memory), space.folder)
        super().__init__(server, server, space, replace(limits, megabytes=2 * memory // MB + 200))
        if self.ask("check", 20, source="")[0].failure is Verdict.CRASH:  # as when built on another processor
            wasm.build(engine)
        run, answer = self.ask("check", 20)
        if answer.get("log") != "":
            self.close()
            if "log" in answer or "errors" in answer:
                raise CompileError(space.name, str(answer.get("log") or answer["errors"]))
            raise Refusal("sandbox.busy" if run.failure is Verdict.BUSY else "sandbox.no_start")

    @property
    def confinement(self) -> str:
        return "WebAssembly"

    def _run_afresh(self, text: str, timeout: float) -> Run:
        return self._run("run", self.text, text, timeout)
