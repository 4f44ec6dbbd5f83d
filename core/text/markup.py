"""Puts text into Discord's markdown, so that a user's text stays text."""

import re
import unicodedata
from collections.abc import Sequence

ZERO_WIDTH = "\u200b"
TEXT_WIDTH = 26  # columns of a code block on a phone


def lines(*parts: str) -> str:
    """Join the parts that aren't empty."""
    return "\n".join(part for part in parts if part)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def some(names: Sequence[str], most: int) -> str:
    return ", ".join([*names[:most], "…"] if len(names) > most else names)


def _inert(text: str) -> str:
    printable = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    return printable.replace("`", "ˋ").replace("@", "@" + ZERO_WIDTH)


def quote(text: str, limit: int = 40) -> str:
    """A user's text as short inline code."""
    return f"`{' '.join(_inert(shorten(text, limit)).split()) or '∅'}`"


def block(text: str) -> str:
    return f"```\n{_inert(text).rstrip() or ' '}\n```"


def source_block(code: str, tag: str) -> str:
    """Code to be copied: unfolded, and with its `@` and backticks. Only a fence in it is broken up."""
    return _fenced(_unfenced(code), tag)


def _unfenced(code: str) -> str:
    printable = "".join(c if c.isprintable() or c in "\n\t" else " " for c in code)
    return re.sub("(?<=``)(?=`)", ZERO_WIDTH, printable)


def _fenced(unfenced: str, tag: str) -> str:
    return f"```{tag}\n{unfenced if unfenced.strip() else ' '}\n```"


def source_blocks(code: str, tag: str, room: int) -> list[str]:
    """A long program in blocks of about that many characters, parted between lines where it can be."""
    parts = re.findall(rf"(?s).{{1,{room}}}(?:\n|\Z)|.{{{room}}}", _unfenced(code).rstrip())
    return [_fenced(part.removesuffix("\n"), tag) for part in parts or [""]]


def pastes_whole(line: str) -> bool:
    """Whether it is the same when copied from a `source_block` in chat, where a tab may turn into spaces."""
    return line.isprintable() and "```" not in line


def is_plain(text: str) -> bool:
    """Whether Discord shows it as it is, outside a code block."""
    return not re.search(r"[^0-9A-Za-z ()\n.-]|(?<![0-9])\.|\.(?![0-9])|-(?![0-9])", text)


def fits_a_block(text: str, width: int = TEXT_WIDTH) -> bool:
    """Whether a phone shows all of it there, unchanged."""
    return max(map(len, text.split("\n"))) <= width and _inert(text) == text


def copyable(numbers: str, width: int = TEXT_WIDTH) -> str:
    """An input, whole. A phone clips a wide code block, and wraps plain text."""
    return numbers.rstrip() if is_plain(numbers) and not fits_a_block(numbers, width) else block(numbers)


def excerpt(text: str, most_lines: int = 12, width: int = TEXT_WIDTH) -> str:
    """The start and the last line of a text that may be huge."""
    text = text.rstrip().lstrip("\n")
    *start, rest = text.split("\n", most_lines - 2)
    end = ["…", rest[rest.rindex("\n") + 1 :]] if rest.count("\n") > 1 else rest.split("\n")
    return "\n".join(shorten(line, width) for line in start + end)


def name(display_name: str, limit: int = 24) -> str:
    """A member's name, with no markdown, link or mention, and few enough emoji to fit a table."""
    kept, symbols = "", 0
    for character in shorten(display_name, limit):
        symbol = unicodedata.category(character) == "So" or character == "\u20e3"
        symbols += symbol
        if character.isprintable() and not (symbol and symbols > 2):
            kept += character
    return _escaped(kept.strip()) or "?"


def _escaped(line: str) -> str:
    escaped = re.sub(r"([\\*_~`|<>\[\]]|^[#-])", r"\\\1", line)
    return re.sub("([@:])", rf"\1{ZERO_WIDTH}", escaped)


def quotation(text: str) -> str:
    """A member's sentences as a block quote, with no markdown, link or mention of their own."""
    rows = ("".join(c if c.isprintable() else " " for c in row).strip() for row in text.splitlines())
    return lines(*(f"> {_escaped(row)}" for row in rows if row))


def plain(text: str) -> str:
    """One of our own messages without its markdown, for the terminal. Code stays as it is."""
    markup = r"(?ms)^```\w*\n(.*?)\n```$|(`[^`\n]+`)|\\([\\*_~`|<>\[\]#-])|\*\*|^-# "
    return re.sub(markup, lambda match: match[1] or match[2] or match[3] or "", text).replace(ZERO_WIDTH, "")
