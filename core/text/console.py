"""The terminal's language and encoding."""

import io
import locale
import os
import sys

from core.text.language import speaker


def system_language() -> str:
    named = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return speaker(next(filter(None, named), None) or locale.getlocale()[0] or "").language


def prepare_console() -> None:
    """Write UTF-8 and \\n everywhere. Redirected on Windows, Python would choke on emoji and add \\r."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w")))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
