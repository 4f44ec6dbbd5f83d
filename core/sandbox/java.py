"""Java: which class BOJ would run, and a JVM that stays warm."""

import base64
import re
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from core.sandbox.errors import Crash, first_compile_error
from core.sandbox.launcher import Command
from core.sandbox.program import Program, ended
from core.sandbox.rig import Rig
from core.sandbox.rigs import FOLDER, JavaRig, built
from core.sandbox.run import MB, Limits, Run, Verdict
from core.sandbox.warm import WarmProgram
from core.sandbox.workspace import COMPILER, CompileError, Workspace, find_tool
from core.syntax.change import Change
from core.syntax.nodes import Dialect
from core.syntax.outline import Outline
from core.syntax.probes import Probed
from core.syntax.slots import Slots
from core.text.code import bare
from core.text.decode import decode_leniently
from core.text.language import Message, Refusal
from core.text.markup import quote

__all__: list[str] = []

STACK, SMALL_STACK, OVERHEAD = 256, 16, 250  # MB
RELEASES = (8, 11, 15)  # that BOJ offers
_JVM = (
    *("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2", "-Dfile.encoding=UTF-8"),
    *("-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable"),  # its warnings would be mixed into the output
)
_QUICK_START = "-XX:TieredStopAtLevel=1"
_SMALL_HEAP = "-Xms32m"  # or else garbage fills a sixty-fourth of the machine's memory before it is collected
# A rig loads its classes afresh for each of thousands of runs, and needs the line of each crash.
_RIG = (
    *(_QUICK_START, _SMALL_HEAP, "-Xmn24m", "-XX:-OmitStackTraceInFastThrow"),
    *("-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote"),
)
_OUTLINE = re.compile(r"[{}]|\b(public\s+(?:\w+\s+)?)?(?:class|interface|enum)\s+([\w$]+)|\bvoid\s+main\s*\(")
_MAIN = re.compile(r"((?:\b[a-z]{5,12}\s+){0,5})void\s+main\s*\(([^)]{0,200})")


@dataclass(frozen=True)
class JavaNames:
    package: str
    entry: str  # the class to run; empty if there is none
    public: str  # which the file must be named after

    @property
    def main_class(self) -> str:
        return f"{self.package}.{self.entry}" if self.package else self.entry


def java_names(text: str) -> JavaNames:
    code, depth, public = bare(text), 0, ""
    classes: list[str] = []
    runnable: list[str] = []
    for match in _OUTLINE.finditer(code):
        depth += (match[0] == "{") - (match[0] == "}")
        if match[2] and depth == 0:
            classes.append(match[2])
            public = public or (match[2] if match[1] else "")
        elif match[0].startswith("void"):
            runnable += classes[-1:]
    entry = "Main" if "Main" in classes else public if public in runnable else next(iter(runnable), "")
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return JavaNames(package[1] if package else "", entry, public or entry)


def java_warnings(text: str) -> list[Message]:
    """What we put up with, and BOJ doesn't."""
    names = java_names(text)
    found = [Message("debug.java_package")] if names.package else []
    if name := next((each for each in (names.entry, names.public) if each not in ("Main", "")), None):
        found.append(Message("debug.java_class", name=quote(name)))
    if names.entry and not _has_classic_main(bare(text)):
        found.append(Message("debug.java_main"))
    return found


def _has_classic_main(code: str) -> bool:
    """Java 25 also starts one that isn't public or static, or has no argument."""
    needed = {"static"} if re.search(r"\binterface\s+Main\b", code) else {"public", "static"}
    return any(needed <= set(words.split()) and "String" in given for words, given in _MAIN.findall(code))


def outdated_jdk() -> int | None:
    """The JDK's version, if it is known to be older than BOJ's newest. Not every JDK has a `release` file."""
    with suppress(OSError, Refusal, subprocess.TimeoutExpired):
        words = [find_tool("javac"), "-version"]
        done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=COMPILER.seconds)
        found = re.search(rb"javac (?:1\.)?(\d+)", done.stdout + done.stderr)  # 8 says it on the second
        if found and int(found[1]) < RELEASES[-1]:
            return int(found[1])
    return None


class Java(WarmProgram):
    greeting = b"?"

    def __init__(self, space: Workspace, limits: Limits) -> None:
        """The file may have any name, and any package: javac is given a copy named after the class."""
        names, text = java_names(space.text), space.text
        if not names.entry:
            raise Refusal("stress.no_main", path=space.name)
        self._space, self._main, self._heap = space, names.main_class, limits.megabytes
        self._allowed, self._rigs, text = limits, list[Rig](), _exiting_through("Host", text)
        self._files = (space.save(f"{names.public}.java", text).name, str(space.supply("Host.java")))
        try:
            self._javac(*self._files)
        except CompileError as error:
            if version := outdated_jdk():
                error.cautions = [Message("caution.java_old_here", version=version, newest=RELEASES[-1])]
            raise
        host = self._java(
            SMALL_STACK, _QUICK_START, _SMALL_HEAP, "snailstone_.Host", self._main, str(limits.output)
        )
        limits = replace(limits, megabytes=limits.megabytes + STACK + OVERHEAD)
        super().__init__(self._java(STACK, self._main), host, limits, space.launcher)
        self.is_warm = "FileDescriptor" not in text and "/dev/" not in text

    def _javac(self, *arguments: str, into: str = ".") -> None:
        javac = find_tool("javac")
        if self._space.launcher.name:  # a confinement may not show the link
            javac = str(Path(javac).resolve())
        flags = [f"-J{flag}" for flag in (*_JVM, _QUICK_START, _SMALL_HEAP, "-Xmx512m")]
        options = ["-g", "-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", into]
        self._space.compile(javac, *flags, *options, *arguments, reserves_memory=True)

    def _java(self, stack: int, *arguments: str) -> Command:
        # The one beside javac, since an older one on PATH couldn't run its classes.
        java = shutil.which("java", path=Path(find_tool("javac")).resolve().parent) or find_tool("java")
        flags = [*_JVM, f"-Xmx{self._heap}m", f"-Xss{stack}m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", "."]
        return Command([java, *flags, *arguments], self._space.folder, reserves_memory=True)

    def run(self, text: str, timeout: float) -> Run:
        if not self.is_warm:
            return self.run_clean(text, timeout)
        run, answer = self.exchange(base64.b64encode(text.encode()), timeout)
        try:
            number, writes, *streams = answer.rstrip(b"\r\n").split(b" ")
            output, errors = (decode_leniently(base64.b64decode(each)) for each in streams)
            code, run = int(number), replace(run, writes=int(writes))
        except ValueError:
            return replace(run, failure=run.failure or Verdict.CRASH)
        failure = Verdict.FLOOD if len(output) > self.limits.output else Verdict.CRASH if code else None
        return ended(replace(run, failure=failure), output, errors, code)

    def run_clean(self, text: str, timeout: float) -> Run:
        run = super().run_clean(text, timeout)
        if run.failure in (Verdict.TIMEOUT, Verdict.MEMORY) and run.memory > STACK * MB:
            # To overflow a stack this large takes the JVM seconds and a gigabyte. A small one is quick.
            again = self.execute(self._java(SMALL_STACK, self._main), text, replace(self.limits, seconds=1))
            return again if again.failure is Verdict.CRASH and "StackOverflowError" in again.errors else run
        return run

    def cautions(self, inputs: Sequence[str]) -> list[Message]:
        """The newest of BOJ's versions that doesn't compile it, unless all do."""
        found = []
        for release, newer in zip(RELEASES, [*RELEASES[1:], None], strict=True):
            refused = self._refusal(release)
            if not refused.line:
                break
            key = "caution.java_choose" if newer else "caution.java_too_new"
            code = "".join(self._space.text.split("\n")[refused.line - 1 : refused.line]).strip()
            quoted = f"{quote(code, 60)} ({quote(refused.error, 80)})"
            found = [Message(key, release=release, newer=newer, line=refused.line, code=quoted)]
        return found

    def _refusal(self, release: int) -> Crash:
        """With no line if it compiles, or if this JDK can't tell."""
        try:
            self._javac("--release", str(release), *self._files, into=f"snailstone_/{release}")
        except CompileError as error:
            return first_compile_error(error.log)
        except Refusal:
            pass
        return Crash("", 0)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self._space.text, Dialect.JAVA)

    def rig(self, changes: Sequence[Change]) -> Rig | None:
        space, classes = self._space, f"snailstone_/rig{len(self._rigs)}"

        def compile_rig(probed: Probed, _: Slots) -> None:
            source = space.save(f"{FOLDER}/{self._files[0]}", _exiting_through("Probe", probed.source))
            options = ("-Xmaxerrs", "2000", "-XDstringConcat=inline", "-XDshould-stop.ifError=FLOW")
            self._javac(*options, str(source), str(space.supply("Probe.java")), into=classes)

        if not (build := built(self, changes, compile_rig)):
            return None
        counts = (str(len(build.slots.numbers)), str(len(build.sites)))
        words = (*_RIG, "-cp", classes, "snailstone_.Probe", classes, self._main, *counts)
        self._rigs.append(rig := JavaRig(build, space, self._java(SMALL_STACK, *words), self.limits))
        return rig

    def changed(self, text: str) -> Program | None:
        with suppress(CompileError):
            return Java(self._space.with_text(text), self._allowed)
        return None

    def close(self) -> None:
        while self._rigs:
            self._rigs.pop().close()
        super().close()


def _exiting_through(host: str, text: str) -> str:
    """`System.exit` would end a warm JVM."""
    for call in reversed([*re.finditer(r"(?<![\w.])System\.exit(?=\s*\()", bare(text))]):
        text = f"{text[: call.start()]}snailstone_.{host}.exit{text[call.end() :]}"
    return text
