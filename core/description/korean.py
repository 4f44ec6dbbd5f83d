"""A description with the Korean keywords, for those who only read it."""

import re

from core.description.grammar import KOREAN

__all__: list[str] = []

_KEYWORDS = {" lines:": "줄:", " times:": "번:", " x ": "개 ", " chars ": "글자 "}
_CONDITIONS = {each.value: words.partition("|")[0] for each, words in KOREAN.items()}


def in_korean(description: str) -> str:
    return "\n".join(map(_line, description.split("\n")))


def _line(text: str) -> str:
    form, _, conditions = text.partition(" where ")
    for english, korean in _KEYWORDS.items():
        form = form.replace(english, korean)
    conditions = re.sub(rf"\b(?:{'|'.join(_CONDITIONS)})\b", lambda word: _CONDITIONS[word[0]], conditions)
    return f"{form} 단, {conditions}" if conditions else form
