"""Whether a homework's entry, a typed name and an added problem are the same problem."""

import re
import unicodedata
from typing import NamedTuple

from core.model.boj import boj_link

__all__: list[str] = []

_BOJ_LINK = re.compile(r"(?:acmicpc\.net/problem|boj\.kr)/([0-9]{4,5})\b")
_NUMBERED = re.compile(r"(?:\[?(?:boj|백준)\]? ?)?([0-9]{4,5})(?:번|\b)[ .:]*(.*)", re.IGNORECASE)


class Identity(NamedTuple):
    address: str  # a BOJ number, or another judge's link
    title: str
    whole: str  # the title with its number, which may be a part of it, as in "2048 (Easy)"
    is_linked: bool

    @property
    def number(self) -> str:
        return self.address if self.address.isdigit() else ""

    def is_same(self, other: "Identity") -> bool:
        if self.whole and self.whole == other.whole and not (self.is_linked and other.is_linked):
            return True
        if self.address and other.address:
            return self.address == other.address
        return bool(self.title) and self.title == other.title


def squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text).casefold().split())


def identity(title: str, link: str = "") -> Identity:
    numbered, on_boj, whole = _NUMBERED.fullmatch(title.strip()), _BOJ_LINK.search(link), squeezed(title)
    if on_boj:
        address = on_boj[1]
    elif link:  # Programmers puts the language in the query, but other judges put the problem there
        address = re.sub(r"^https?://(?:www\.)?|[?&]language=\w+|#.*|/$", "", link.lower())
    else:
        address = numbered[1] if numbered else ""
    return Identity(
        address, squeezed(numbered[2]) if numbered and numbered[1] == address else whole, whole, bool(link)
    )


def is_on_boj(title: str, link: str) -> bool:
    """A number in the title isn't enough, since other judges number theirs too."""
    return bool(_BOJ_LINK.search(link) if link else re.search(r"(?i)\bboj|백준|baekjoon", title))


def named(text: str) -> tuple[str, str]:
    """The title and the link for what a member typed."""
    text = " ".join(text.split())
    is_link = re.fullmatch(r"https?://\S+", text) or _BOJ_LINK.fullmatch(
        text.removeprefix("www.").rstrip("/")
    )
    found = identity("", text) if is_link else identity(text)
    if found.number and not found.title:
        return f"BOJ {found.number}", boj_link(found.number)
    return (text.partition("//")[2], text) if found.is_linked else (text, "")
