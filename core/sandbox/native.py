"""C and C++, built as BOJ builds them."""

import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from core.sandbox.launcher import STACK, Command
from core.sandbox.program import Program
from core.sandbox.rig import Rig
from core.sandbox.rigs import FOLDER, TASKS, NativeRig, built
from core.sandbox.run import MB, Limits
from core.sandbox.workspace import CompileError, Workspace, find_tool
from core.syntax.change import Change
from core.syntax.nodes import Dialect
from core.syntax.outline import Outline
from core.syntax.probes import Probed
from core.syntax.slots import Slots
from core.text.language import Refusal

__all__: list[str] = []

SANITIZED = Limits(5, 1024, 64 * MB)
SANDBOX_MEGABYTES = 8  # its own processes are counted too
AS_ON_BOJ = ("-DONLINE_JUDGE", "-DBOJ", "-w", "-fsigned-char")  # `char` is unsigned on ARM
# Errors in C from GCC 14 and clang 16 on, but not in BOJ's older GCC.
FORGIVEN = (
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
)


class Native(Program):
    def __init__(
        self, space: Workspace, limits: Limits, compilers: Sequence[str], standards: Sequence[str]
    ) -> None:
        self._space, self._standards = space, standards
        self._again = partial(Native, limits=limits, compilers=compilers, standards=standards)
        self._rigs = 0
        self._compiler = space.launcher.way_to(find_tool(*compilers))
        command = Command([self._build("main.exe", "-O2", *_large_stack())], space.folder)
        super().__init__(
            command, replace(limits, megabytes=limits.megabytes + SANDBOX_MEGABYTES), space.launcher
        )

    def _build(self, binary: str, *options: str, source: str = "") -> str:
        """By the first standard that takes it, which later builds keep to."""
        space, errors = self._space, []
        source = source or space.save(f"main{space.suffix}", space.text).name
        headers = ["-idirafter", str(space.supply("bits/stdc++.h").parents[1])]
        headers += ["-I", str(space.origin.resolve().parent)] if space.origin else []
        forgiving = [f"-Wno-{each}" for each in FORGIVEN if space.suffix == ".c"]
        compiler = [self._compiler, *AS_ON_BOJ, *forgiving, *headers, *options]
        for standard in self._standards:
            try:
                space.compile(*compiler, f"-std={standard}", source, "-o", binary, "-lm")
            except CompileError as error:
                errors.append(error)
            else:
                (space.folder / binary).chmod(0o755)  # which a confined linker may not do
                self._standards = [standard]
                return str(space.folder / binary)
        raise errors[-1]

    @cached_property
    def outline(self) -> Outline:
        return Outline(self._space.text, Dialect.C if self._space.suffix == ".c" else Dialect.CPP)

    def rig(self, changes: Sequence[Change]) -> Rig | None:
        self._rigs += 1
        space, binary = self._space, f"./rig{self._rigs}.exe"

        def compile_rig(probed: Probed, slots: Slots) -> None:
            sizes = {"SLOTS": len(slots.numbers), "LINES": space.text.count("\n") + 1}
            known = sizes | {"BINARY": f'"{binary}"', "TASKS": f'"{TASKS}"'}
            defined = [f"-DSNAILSTONE_{name}={value}" for name, value in known.items()]
            header, runtime = space.supply("probe.h"), space.supply("probe.c")
            space.compile(self._compiler, "-w", *defined, "-c", "-x", "c", str(runtime), "-o", "probe.o")
            source = space.save(f"{FOLDER}/main{space.suffix}", probed.source)
            self._build(binary, "-include", str(header), "probe.o", *_large_stack(), source=str(source))

        build = built(self, changes, compile_rig)
        return build and NativeRig(build, space, Command([str(space.folder / binary)], space.folder), self)

    def changed(self, text: str) -> Program | None:
        with suppress(CompileError):
            return self._again(self._space.with_text(text))
        return None

    def rerun_checked(self, text: str) -> str:
        # The check of virtual tables needs a pipe. A confined program has none, and every `cin` is accused.
        checks = ["-g", "-fsanitize=address,undefined", "-fno-sanitize=vptr", "-D_GLIBCXX_ASSERTIONS"]
        try:
            binary = self._build("checked.exe", *checks, "-include", str(self._space.supply("stuck.h")))
        except Refusal:  # this compiler has none
            return ""
        return self.execute(
            Command([binary], self._space.folder, reserves_memory=True), text, SANITIZED
        ).errors


def _large_stack() -> list[str]:
    """The linker sets a program's stack on Windows and macOS; on Linux it inherits our limit."""
    if sys.platform == "win32":
        # Static, or it fails to start without MinGW's libraries on PATH. clang may use another linker.
        return ["-static", f"-Wl,--stack,{STACK}"] if shutil.which("gcc") else []
    if sys.platform == "darwin":
        return [f"-Wl,-stack_size,{STACK:#x}"]
    import resource

    with suppress(ValueError):  # the hard limit is lower
        resource.setrlimit(resource.RLIMIT_STACK, (STACK, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    return []
