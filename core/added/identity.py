"""Whether a homework's entry, a typed name and an added problem are the same problem."""

import re
import unicodedata
from typing import NamedTuple

__all__: list[str] = []

_BOJ_LINK = re.compile(r"(?:acmicpc\.net/problem|boj\.kr)/([0-9]{4,5})\b")
_NUMBERED = re.compile(r"(?:\[?(?:boj|백준)\]? ?)?([0-9]{4,5})(?:번|\b)[ .:]*(.*)", re.IGNORECASE)


class Identity(NamedTuple):
    address: str  # a BOJ number, or another judge's link
    title: str

    @property
    def number(self) -> str:
        return self.address if self.address.isdigit() else ""

    def is_same(self, other: "Identity") -> bool:
        if self.address and other.address:
            return self.address == other.address
        return bool(self.title) and self.title == other.title


def squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFC", text).casefold().split())


def identity(title: str, link: str = "") -> Identity:
    numbered, on_boj = _NUMBERED.fullmatch(title.strip()), _BOJ_LINK.search(link)
    if on_boj:
        is_its_number = numbered is not None and numbered[1] == on_boj[1]
        return Identity(on_boj[1], squeezed(numbered[2] if numbered and is_its_number else title))
    if link:  # Programmers puts the language in the query, but other judges put the problem there
        return Identity(
            re.sub(r"^https?://(?:www\.)?|[?&]language=\w+|#.*|/$", "", link.lower()), squeezed(title)
        )
    return Identity(numbered[1], squeezed(numbered[2])) if numbered else Identity("", squeezed(title))


def named(text: str) -> tuple[str, str]:
    """The title and the link for what a member typed."""
    text = " ".join(text.split())
    link = text if re.fullmatch(r"https?://\S+", text) else ""
    number, title = identity(text, link).number, "" if link else text
    if number and not identity(title).title:
        title = f"BOJ {number}"
    return title or link.partition("//")[2], f"https://www.acmicpc.net/problem/{number}" if number else link
