"""Turns a learner's source file into a command, compiling it once."""

import re
import shutil
import subprocess
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from core.text.decode import decode, decode_leniently
from core.text.language import Refusal

COMPILE_SECONDS = 120
STACK = 512 * 1024 * 1024  # a right solution may recurse once for each of a million cells
_COMPILERS = {
    ".c": (("gcc", "clang", "cc"), "-std=gnu11"),
    ".cpp": (("g++", "clang++", "c++"), "-std=gnu++17"),
    ".cc": (("g++", "clang++", "c++"), "-std=gnu++17"),
}


@dataclass(frozen=True)
class Program:
    command: list[str]
    folder: Path  # where it runs
    compiled: bool = False


def from_command(command: list[str]) -> Program:
    return Program([_find(command[0], key="stress.no_command"), *command[1:]], Path.cwd())


def from_source(source: Path, folder: Path) -> Program:
    """It runs in an empty folder, so a forgotten `open("input.txt")` fails as it would on BOJ."""
    suffix = source.suffix.lower()
    if suffix not in (".py", ".java", *_COMPILERS):
        raise Refusal("stress.language", path=source)
    try:
        data = source.read_bytes()
    except OSError as error:
        raise Refusal("terminal.unreadable", path=source, reason=error.strerror) from error
    if suffix == ".py":
        try:
            compile(data, str(source), "exec")
        except (SyntaxError, ValueError) as error:
            raise Refusal(
                "stress.compile", path=source, log="".join(traceback.format_exception_only(error))
            ) from None
        return Program([sys.executable, str(source.resolve())], folder)
    if suffix == ".java":
        return _java(source, decode(data), folder)
    compilers, standard = _COMPILERS[suffix]
    copy, binary = folder / f"main{suffix}", folder / "main.exe"
    copy.write_bytes(decode(data).encode())
    options = ["-O2", standard, "-DONLINE_JUDGE", *_large_stack(), "-I", str(source.resolve().parent)]
    _compile([_find(*compilers), *options, copy.name, "-o", binary.name, "-lm"], source, folder)
    return Program([str(binary)], folder, compiled=True)


def _large_stack() -> list[str]:
    """The linker sets a program's stack on Windows and macOS; on Linux it inherits our limit."""
    if sys.platform == "win32":
        return [f"-Wl,--stack,{STACK}"] if shutil.which("gcc") else []  # clang may use another linker
    if sys.platform == "darwin":
        return [f"-Wl,-stack_size,{STACK:#x}"]
    import resource

    with suppress(ValueError):  # the hard limit is lower
        resource.setrlimit(resource.RLIMIT_STACK, (STACK, resource.getrlimit(resource.RLIMIT_STACK)[1]))
    return []


def _java(source: Path, text: str, folder: Path) -> Program:
    """The file may have any name, and any package: javac is given a copy named after the class."""
    code = re.sub(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'', " ", text)
    outer = [
        match
        for match in re.finditer(r"\b(public\s+(?:final\s+)?)?class\s+(\w+)", code)
        if _depth(code, match.start()) == 0
    ]
    main = re.search(r"\bvoid\s+main\s*\(", code)
    entry = next((match[2] for match in reversed(outer) if main and match.start() < main.start()), None)
    if entry is None:
        raise Refusal("stress.no_main", path=source)
    copy = folder / f"{next((match[2] for match in outer if match[1]), entry)}.java"
    copy.write_bytes(text.encode())
    _compile([_find("javac"), "-encoding", "UTF-8", "-d", ".", copy.name], source, folder)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    name = f"{package[1]}.{entry}" if package else entry
    return Program(
        [
            _find("java"),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            f"-Xss{STACK}",
            "-DONLINE_JUDGE=1",
            "-cp",
            ".",
            name,
        ],
        folder,
        compiled=True,
    )


def _depth(code: str, at: int) -> int:
    return code.count("{", 0, at) - code.count("}", 0, at)


def _find(*names: str, key: str = "stress.no_compiler") -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise Refusal(key, name=names[0])


def _compile(command: list[str], source: Path, folder: Path) -> None:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=COMPILE_SECONDS)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Refusal("stress.compile", path=source, log=error) from None
    if done.returncode:
        log = decode_leniently(done.stderr + done.stdout).splitlines()[:20]
        raise Refusal("stress.compile", path=source, log="\n".join(log))
