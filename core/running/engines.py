"""The engines. Each makes a `Runnable` of source, and none stands in for another."""

import sys
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from core.debugging.stress import Run
from core.running import wasm
from core.running.allowance import MB, Allowance
from core.running.build import GUEST, Builder, CompileError
from core.running.runnable import Java, Native, Python, Runnable
from core.running.runner import Program, Runner
from core.running.site import Bubblewrap, Site
from core.running.source import Language, Source
from core.text.language import Refusal

__all__ = ["Engine", "Sandbox", "Unconfined", "self_check"]

WASM_SLOWNESS = 3.0


class Engine(Protocol):
    def prepare(self, source: Source, allowed: Allowance, folder: Path) -> Runnable:
        """Raises CompileError, or another Refusal if the language can't run here. `folder` is empty."""


def _compiled(builder: Builder, allowed: Allowance) -> Runnable:
    return (Java if builder.source.language is Language.JAVA else Native)(builder, allowed)


@dataclass(frozen=True)
class Unconfined:
    """For the member's own program on their own machine."""

    origin: Path | None = None

    def prepare(self, source: Source, allowed: Allowance, folder: Path) -> Runnable:
        builder, memory = Builder(source, folder, Site(), self.origin), allowed.megabytes * MB
        if source.language is not Language.PYTHON:
            return _compiled(builder, allowed)
        runner = Runner(builder.build(), folder, allowed.output, builder.site, memory)
        server = Program([sys.executable, str(GUEST / "forking.py")], folder)
        return Python(runner, source, server, memory + 64 * MB, reusable=sys.platform != "win32")


class _InWasm(Python):
    slowness = WASM_SLOWNESS

    def __init__(self, source: Source, allowed: Allowance, folder: Path, file: Path) -> None:
        memory = allowed.megabytes * MB * 6 // 10  # pointers, and so most objects, are half as large here
        server = Program(wasm.command("serve", file, memory), folder)
        super().__init__(Runner(server, folder, allowed.output), source, server, 2 * memory + 200 * MB)
        self.is_warm = False  # each instance is as clean as the first

    def run_clean(self, text: str, timeout: float) -> Run:
        return self.run_source(self.text, text, timeout)


@dataclass(frozen=True)
class Sandbox:
    """Python in WebAssembly, and the compiled languages in bubblewrap."""

    cache: Path = field(default_factory=wasm.default_cache)
    secret: tuple[Path, ...] = ()

    def prepare(self, source: Source, allowed: Allowance, folder: Path) -> Runnable:
        if source.language is not Language.PYTHON:
            site = Bubblewrap(self.secret)
            trial = Runner(Program(["/bin/true"], folder), folder, MB, site).execute("", 20)
            if trial.failure:
                raise Refusal("sandbox.no_namespaces", reason=trial.errors.strip())
            return _compiled(Builder(source, folder, site), allowed)
        program = _InWasm(source, allowed, folder, wasm.ensure_built(self.cache))
        log = program.ask("check", 20).get("log")
        if log == "":
            return program
        program.close()
        raise (
            Refusal("sandbox.no_start", path=self.cache) if log is None else CompileError("main.py", str(log))
        )


# Each prints its input plus one, and then whether it could open the file whose path is the next line.
_CHECKS = {
    Language.PYTHON: "import os\nprint(int(input()) + 1, int(os.path.exists(input())))",
    Language.JAVA: "public class Main { public static void main(String[] a) {"
    " var in = new java.util.Scanner(System.in); int n = Integer.parseInt(in.nextLine());"
    ' System.out.println(n + 1 + (new java.io.File(in.nextLine()).exists() ? " 1" : " 0")); } }',
    Language.C: '#include <stdio.h>\nint main() { int n; char path[999]; scanf("%d %998[^\\n]", &n, path);'
    ' printf("%d %d", n + 1, !!fopen(path, "r")); }',
}
_CHECKS[Language.CPP] = "#include <vector>\n" + _CHECKS[Language.C]


def self_check(engine: Engine, language: Language) -> None:
    """Raises a Refusal unless a small program runs, and can't see a file of the host."""
    with (
        TemporaryDirectory(prefix="snailstone-") as folder,
        TemporaryDirectory(prefix="snailstone-") as other,
    ):
        bait = Path(other) / "bait"
        bait.touch()
        for each in (bait, bait.parent):
            each.chmod(0o755)
        source = Source(language, _CHECKS[language])
        with closing(engine.prepare(source, Allowance(20, 128, MB), Path(folder))) as program:
            run = program.run_clean(f"41\n{bait}\n", 20)
    if run.failure or run.output.split() != ["42", "0"]:
        raise Refusal(
            "sandbox.check_failed", reason=(run.errors or run.output or str(run.failure)).strip()[-200:]
        )
