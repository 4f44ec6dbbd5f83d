"""Turns files, as editors and shells save them, into ordinary text, and back."""

import codecs
import io
import re
from collections.abc import Iterable
from contextlib import suppress

from core.text.language import Refusal

MAX_INPUT_BYTES = 256 * 1024
MAX_OUTPUT_BYTES = 10 * 1024 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Not NFKC, which would turn 10² into 102.
_TIDY = {
    **{wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u00a0\u202f\u205f\u3000\u3164\u2800"), " "),
    **dict.fromkeys(range(0x2000, 0x200B), " "),
    **dict.fromkeys(map(ord, "\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060"), ""),
    **dict.fromkeys(map(ord, "\u0085\u2028\u2029"), "\n"),
}


def check_size(size: int, limit: int) -> None:
    if size > limit:
        kilobytes = limit // 1024
        raise Refusal(
            "paste.too_big", limit=f"{kilobytes // 1024} MB" if kilobytes > 1024 else f"{kilobytes} KB"
        )


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 (PowerShell's `>`), CP949 (Korean Windows) or CP1252."""
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data[:200].count(0) * 4 > len(data[:200]):
        encodings = ["utf-16-le" if data[1:200:2].count(0) >= data[:200:2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8-sig", "cp949", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not re.search("[\x00-\x08]", text):
            return text
    raise Refusal("paste.not_text")


def tidy(text: str) -> str:
    """Plain line breaks, spaces and digits, with nothing invisible."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    return text if text.isascii() else text.translate(_TIDY)


def encode_lines(lines: Iterable[str]) -> bytes:
    file = io.BytesIO()
    file.writelines(f"{line}\n".encode() for line in lines)
    return file.getvalue()


def decode_leniently(data: bytes) -> str:
    """For what a program printed, which may be anything."""
    for encoding in ("utf-8-sig", "cp949"):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).replace("\r\n", "\n")
    return data.decode(errors="replace")
