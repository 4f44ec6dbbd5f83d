"""Turns source into a command, compiling it as BOJ does."""

import re
import shutil
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from core.debugging.stress import CRASH
from core.running.allowance import MB
from core.running.runner import Program, Runner
from core.running.site import STACK, Bubblewrap, Site
from core.running.source import NAMES, Language, Source, bare, java_names
from core.text.decode import decode
from core.text.language import Refusal

__all__ = ["CompileError", "from_command", "from_source"]

GUEST = Path(__file__).parent / "guest"
COMPILE_SECONDS, COMPILE_MEMORY = 45, 1536 * MB
JAVA_STACK = 256  # MB
_COMPILERS = {Language.C: ("gcc", "clang", "cc"), Language.CPP: ("g++", "clang++", "c++")}
_STANDARDS = {Language.C: ("gnu11",), Language.CPP: ("gnu++17", "gnu++20")}
_JVM = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2", "-Dfile.encoding=UTF-8")


class CompileError(Refusal):
    def __init__(self, name: object, log: str) -> None:
        self.log = "\n".join(log.splitlines()[:20])
        super().__init__("stress.compile", path=name, log=self.log)


def find_tool(*names: str, key: str = "stress.no_compiler") -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise Refusal(key, name=names[0])


def from_command(command: list[str]) -> Program:
    program = find_tool(command[0], key="stress.no_command")
    for word in command[1:]:
        is_script = re.fullmatch(
            r"[^-\s][^\s=()]*\.(?:[cm]?js|ts|py|rb|pl|php|lua|sh|jar|java|kts|go|dll)", word
        )
        if is_script and not Path(word).exists():
            raise Refusal("stress.no_script", path=word)
    return Program([program, *command[1:]], Path.cwd())


def read_source(path: Path) -> Source:
    language = NAMES.get(path.suffix[1:].lower())
    if language is None:
        raise Refusal("stress.language", path=path)
    try:
        return Source(language, decode(path.read_bytes()).replace("\r\n", "\n"))
    except OSError as error:
        raise Refusal("terminal.unreadable", path=path, reason=error.strerror) from error


def from_source(source: Path, folder: Path) -> Program:
    """It runs in an empty folder, so a forgotten `open("input.txt")` fails as it would on BOJ."""
    return Builder(read_source(source), folder, Site(), source).build()


@dataclass(frozen=True)
class Builder:
    source: Source
    folder: Path
    site: Site
    origin: Path | None = None  # its file, whose neighbours it may import or include

    @property
    def name(self) -> object:
        return self.origin or f"main{self.source.language.suffix}"

    def build(self, megabytes: int = 512) -> Program:
        if self.source.language is Language.PYTHON:
            return self._python()
        return self._java(megabytes) if self.source.language is Language.JAVA else self.native()

    def _python(self) -> Program:
        try:
            compile(self.source.text, str(self.name), "exec")
        except (SyntaxError, ValueError) as error:
            raise CompileError(self.name, "".join(traceback.format_exception_only(error))) from None
        if self.origin and self.origin.read_bytes().replace(b"\r\n", b"\n") == self.source.text.encode():
            return Program([sys.executable, str(self.origin.resolve())], self.folder)
        text = re.sub(r"\A((?:.*\n)?#.*?)coding[:=]\s*[\w-]+", r"\1", self.source.text)  # it is UTF-8 now
        return Program([sys.executable, str(self.save("main.py", text))], self.folder)

    def native(self, sanitized: bool = False) -> Program:
        language = self.source.language
        copy = self.save(f"main{language.suffix}", self.source.text)
        binary = self.folder / ("checked.exe" if sanitized else "main.exe")
        options = [
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-w",
            "-idirafter",
            str(self._supply("bits/stdc++.h").parents[1]),
        ]
        options += ["-I", str(self.origin.resolve().parent)] if self.origin else []
        if sanitized:
            options += ["-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"]
            options += ["-include", str(self._supply("stuck.h"))]
        else:
            options += ["-O2", *_large_stack()]
        compiler, errors = self.tool(*_COMPILERS[language]), []
        for standard in _STANDARDS[language]:
            try:
                self.compile([compiler, *options, f"-std={standard}", copy.name, "-o", binary.name, "-lm"])
                return Program([str(binary)], self.folder, compiled=True, roomy=sanitized)
            except CompileError as error:
                errors.append(error)
        raise errors[-1]

    def _java(self, megabytes: int) -> Program:
        """The file may have any name, and any package: javac is given a copy named after the class."""
        names, text = java_names(self.source.text), self.source.text
        if not names.entry:
            raise Refusal("stress.no_main", path=self.name)
        for call in reversed([*re.finditer(r"(?<![\w.])System\.exit(?=\s*\()", bare(text))]):
            text = f"{text[: call.start()]}snailstone_.Host.exit{text[call.end() :]}"
        self.javac(self.save(f"{names.public}.java", text).name, str(self._supply("Host.java")))
        flags = [*_JVM, f"-Xmx{megabytes}m", f"-Xss{JAVA_STACK}m", "-DONLINE_JUDGE=1", "-DBOJ=1"]
        return Program(
            [self.java(), *flags, "-cp", ".", names.main_class], self.folder, compiled=True, roomy=True
        )

    def tracer(self, steps: int) -> Program:
        """Watches the Java program that `build` has compiled."""
        files = [each.relative_to(self.folder).with_suffix("") for each in self.folder.rglob("*.class")]
        classes = [".".join(each.parts) for each in files if each.parts[0] != "snailstone_"]
        self.javac(str(self._supply("Tracer.java")))
        arguments = [java_names(self.source.text).main_class, str(steps), *classes]
        command = [
            self.java(),
            *_JVM,
            "-XX:TieredStopAtLevel=1",
            "-Xmx128m",
            "-cp",
            ".",
            "snailstone_.Tracer",
        ]
        return Program([*command, *arguments], self.folder, compiled=True, roomy=True)

    def java(self) -> str:
        """The one beside javac, since an older one on PATH couldn't run its classes."""
        return shutil.which("java", path=Path(self.tool("javac")).resolve().parent) or self.tool("java")

    def javac(self, *files: str) -> None:
        quick = [f"-J{flag}" for flag in (*_JVM, "-XX:TieredStopAtLevel=1", "-Xmx512m")]
        options = ["-g", "-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", "."]
        self.compile([self.tool("javac"), *quick, *options, *files], roomy=True)

    def tool(self, *names: str) -> str:
        found = find_tool(*names)
        return (
            str(Path(found).resolve()) if isinstance(self.site, Bubblewrap) and names[0] == "javac" else found
        )

    def save(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        for each in (path, *path.parents[: name.count("/")]):  # the sandbox's user may not be ours
            each.chmod(0o755)
        return path

    def _supply(self, name: str) -> Path:
        return self.save(f".snailstone/{name}", (GUEST / name).read_text("utf-8"))

    def compile(self, command: list[str], roomy: bool = False) -> None:
        runner = Runner(
            Program(command, self.folder, roomy=roomy), self.folder, MB, self.site, COMPILE_MEMORY
        )
        run = runner.execute("", COMPILE_SECONDS, builds=True)
        if run.failure == CRASH:
            raise CompileError(self.name, run.errors + run.output)
        if run.failure:
            raise Refusal("stress.compile_limit", path=self.name)


def _large_stack() -> list[str]:
    """The linker sets a program's stack on Windows and macOS; on Linux it inherits our limit."""
    if sys.platform == "win32":  # static, or it fails to start without MinGW's libraries on PATH
        return (
            ["-static", f"-Wl,--stack,{STACK}"] if shutil.which("gcc") else []
        )  # clang may use another linker
    if sys.platform == "darwin":
        return [f"-Wl,-stack_size,{STACK:#x}"]
    import resource

    with suppress(ValueError):  # the hard limit is lower
        resource.setrlimit(resource.RLIMIT_STACK, (STACK, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    return []
