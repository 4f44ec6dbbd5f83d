"""Reads what a crashed program said: the error, and the learner's own line."""

import re
import signal
from contextlib import suppress
from typing import NamedTuple

__all__ = ["Crash", "read_crash"]

ERROR_TAIL = 4000  # characters of standard error that a run keeps
CRASH_SIGNS = re.compile(
    r'Traceback \(most recent call last\)|Exception in thread "|Segmentation fault|terminate called'
    r"|core dumped|stack smashing|Floating point exception|AddressSanitizer|Bus error"
    r"|^(?:[A-Za-z.]{0,60}(?:Error|Exception))(?::|$)|exit code (?:13[469]|-\d{9,10})",
    re.MULTILINE,
)
_START = re.compile(r'^Exception in thread "|^=+\n=+\d+==ERROR|runtime error: ', re.MULTILINE)
_ERRORS = (
    r"runtime error: (.+)",
    r"ERROR: AddressSanitizer: ((?!ABRT)[\w-]+)",
    r'^Exception in thread "[^"\n]*" (?:java\.\w+\.)?(.+)',
    r"^(?:java\.\w+\.)?([\w.]{0,80}(?:Error|Exception)\b.*)",
    r"terminate called after throwing an instance of '(.+)'",
    r"(Assertion '.+' failed)",  # the C++ library's own check of an index
    r"(Segmentation fault|stack smashing detected|Floating point exception|Bus error|terminate called.*)",
)
_PYTHON_FRAME = re.compile(r'File "([^"\n]+)", line (\d{1,6})')
_FRAME = re.compile(r"([^\s(:]{1,200}\.(?:java|cpp|cc|c|[cm]?js|ts|kt|rs|go|rb)):(\d{1,6})")
_LIBRARY = re.compile(
    r"java\.base/|jdk\.|snailstone_|/usr/(?:include|lib)|sanitizer|/lib/python|<frozen|\.\./"
    r"|\bat (?:javax?|sun)\.|\\Lib\\|site-packages"
)
# The C library's files have any name and any folder. The program's is the one that we saved, or has `main`.
_HAS_MAIN = re.compile(r" in main (\S{1,200}):\d|([^\s:]{1,200}):\d+: (?:int )?main\b")
_STACK_ROW = re.compile(r"\s*#\d+ |SUMMARY: ")
RECURSION = re.compile(
    r"RecursionError|StackOverflowError|stack.overflow|Maximum call stack|MemoryError in a recursion"
    r"|call stack exhausted"
)
THREAD_DIED = re.compile(r"^Exception in thread ", re.MULTILINE)  # in Java and Python, which then exit with 0
_WINDOWS = {0xC0000005: "SIGSEGV", 0xC00000FD: "stack overflow", 0xC0000094: "SIGFPE"}


class Crash(NamedTuple):
    error: str  # empty if nothing names it
    line: int  # 0 if unknown


def essence(errors: str, most: int) -> str:
    """The end of standard error. Some runtimes name the error first, so then it is cut from there."""
    start = _START.search(errors)
    if start and len(errors) - start.start() > most:
        return errors[errors.rfind("\n", 0, start.start()) + 1 :][:most]
    return errors[-most:]


def read_crash(errors: str, exit_code: int = 0) -> Crash:
    # After a template's long name comes what matters.
    rows = [row[:400] + row[400:][-100:] for row in essence(errors[-400_000:], 20_000).splitlines()]
    text = "\n".join(rows)
    found = (re.findall(pattern, text, re.MULTILINE) for pattern in _ERRORS)
    named = next(filter(None, found), [""])
    own = [row for row in rows if not _LIBRARY.search(row)]
    innermost_last = [match[2] for row in own if (match := _PYTHON_FRAME.search(row))]
    mains = {"main.c", "main.cpp", *(_file_name("".join(each)) for each in _HAS_MAIN.findall(text))}
    innermost_first = [
        match[2] for row in own if (match := _FRAME.search(row)) and _is_own(match[1], row, mains)
    ]
    line = int((innermost_last[::-1] or innermost_first or [0])[0])
    return Crash(named[-1 if innermost_last else 0].strip() or signal_name(exit_code), line)


def _is_own(path: str, row: str, mains: set[str]) -> bool:
    may_be_the_librarys = _STACK_ROW.match(row) or (path.endswith(".c") and "runtime error: " not in row)
    return not may_be_the_librarys or _file_name(path) in mains


def _file_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1].partition(":")[0]


def signal_name(exit_code: int) -> str:
    with suppress(ValueError):
        return _WINDOWS.get(exit_code) or signal.Signals(-exit_code).name
    return ""


def first_compile_error(log: str) -> Crash:
    """Of a compiler's log, or Python's."""
    if match := re.search(
        r"^[^\s:]+\.(?:java|cpp|c):(\d{1,6})(?::\d+)?: (?:fatal )?error: (.+)", log, re.MULTILINE
    ):
        # javac names it below the line of source and the caret.
        symbol = re.match(r"\n.*\n.*\n +symbol: +(.+)", log[match.end() :])
        return Crash(f"{match[2].strip()}: {symbol[1].strip()}" if symbol else match[2], int(match[1]))
    crash = read_crash(log)
    undefined = re.search(r"undefined reference to .+|error: .+", log)
    return crash if crash.error else Crash(undefined[0] if undefined else log.strip()[:200], 0)
