"""Runs Python source as a script, with its standard streams in memory."""

import atexit
import builtins
import io
import linecache
import os
import sys
import threading
import traceback
import types
from contextlib import suppress
from typing import Any

FILE = "main.py"
ERROR_TAIL = 4000
_DESCRIPTORS = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
_OPEN, _READ, _WRITE, _FSTAT, _FILE_IO = open, os.read, os.write, os.fstat, io.FileIO


class Stop(BaseException):
    """Ends the program from outside."""


class Stream(io.RawIOBase):
    """Reads what it is given, or keeps what is written: up to a limit, or only the end."""

    def __init__(self, number: int, given: bytes = b"", limit: int = 0) -> None:
        self.number, self.given, self.limit = number, io.BytesIO(given), limit
        self.written = bytearray()

    def readable(self) -> bool:
        return self.number == 0

    def writable(self) -> bool:
        return self.number != 0

    def fileno(self) -> int:
        return self.number

    def close(self) -> None:
        pass

    def readinto(self, buffer: Any) -> int:
        return self.given.readinto(buffer)

    def write(self, data: Any) -> int:
        if self.limit and len(self.written) > self.limit:
            raise Stop
        self.written += data
        if not self.limit:
            del self.written[:-ERROR_TAIL]
        return len(data)


class Console:
    """Provides every way in which solutions read and write."""

    def __init__(self, text: str, limit: int) -> None:
        self.raw = (Stream(0, text.encode()), Stream(1, limit=limit), Stream(2))
        self.files: list[Any] = []

    def open(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        if file not in _DESCRIPTORS:
            return _OPEN(file, mode, *args, **kwargs)
        raw = self.raw[_DESCRIPTORS[file]]
        opened: Any = io.BufferedWriter(raw) if raw.number else io.BufferedReader(raw)
        self.files.append(opened if "b" in mode else io.TextIOWrapper(opened, "utf-8", newline="\n"))
        return self.files[-1]

    def install(self) -> None:
        size = len(self.raw[0].given.getbuffer())
        streams = {"stdin": self.open(0), "stdout": self.open(1), "stderr": self.open(2)}
        vars(sys).update(streams | {f"__{name}__": file for name, file in streams.items()}, argv=[FILE])
        vars(builtins).update(open=self.open, exit=sys.exit, quit=sys.exit)
        vars(io).update(
            open=self.open,
            FileIO=lambda file, *more, **named: (
                self.raw[_DESCRIPTORS[file]] if file in _DESCRIPTORS else _FILE_IO(file, *more, **named)
            ),
        )
        vars(os).update(
            read=lambda fd, count: self.raw[0].given.read(count) if fd == 0 else _READ(fd, count),
            write=lambda fd, data: self.raw[fd].write(data) if fd in (1, 2) else _WRITE(fd, data),
            fstat=lambda fd: types.SimpleNamespace(st_size=size) if fd == 0 else _FSTAT(fd),
            _exit=sys.exit,
        )
        # Solutions start a thread only for a deeper stack, and WebAssembly has none to give.
        vars(threading).update(stack_size=lambda size=0: 0)
        for name, method in (("start", _run_in_place), ("join", lambda *_, **__: None)):
            setattr(threading.Thread, name, method)

    def flush(self) -> None:
        for file in (sys.stdout, *self.files):
            with suppress(Exception, Stop):
                file.flush()


def _run_in_place(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:  # as in a real thread, this doesn't end the program
        sys.stderr.write(describe(error))


def describe(error: BaseException) -> str:
    """A traceback with the program's own frames alone."""
    frames = [each for each in traceback.extract_tb(error.__traceback__, limit=-60) if each.filename == FILE]
    heading = ["Traceback (most recent call last):\n"] if frames else []
    return "".join([*heading, *traceback.format_list(frames), *traceback.format_exception_only(error)])


def remember(source: str) -> None:
    """So that a traceback can quote it."""
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)


def execute(
    code: types.CodeType, text: str, limit: int, trace: Any = None, **names: object
) -> dict[str, Any]:
    """What the program printed, and how it ended: "", "crash", "memory", "flood", "stopped" or
    "unsupported".
    """
    console, main = Console(text, limit), types.ModuleType("__main__")
    vars(main).update(names, __file__=FILE)
    sys.modules["__main__"] = main
    console.install()
    sys.setrecursionlimit(1000 + len(traceback.extract_stack()))
    ending, exit_code, message, spare = "", 0, "", bytearray(200_000)
    try:
        try:
            sys.settrace(trace)
            exec(code, vars(main))
        finally:
            sys.settrace(None)
            del spare  # room to describe a MemoryError in
    except SystemExit as error:
        exit_code = error.code if isinstance(error.code, int) else int(error.code is not None)
        ending = "crash" if exit_code else ""
    except Stop:
        ending = "stopped"
    except BaseException as error:
        ending, exit_code = "memory" if isinstance(error, MemoryError) else "crash", 1
        if ending == "memory":
            vars(main).clear()
            traceback.clear_frames(error.__traceback__)
        if isinstance(error, ImportError) and (error.name or "").partition(".")[0] in sys.stdlib_module_names:
            ending = "unsupported" if isinstance(error, ModuleNotFoundError) else ending
        message = describe(error)
    with suppress(Exception, Stop):
        atexit._run_exitfuncs()
    console.flush()
    output, errors = console.raw[1].written, console.raw[2].written
    if len(output) > limit:
        ending, output = "flood", output[:ERROR_TAIL]
    return {
        "ending": ending,
        "exit_code": exit_code,
        "output": output.decode(errors="replace"),
        "errors": (errors.decode(errors="replace") + message)[-ERROR_TAIL:],
    }
