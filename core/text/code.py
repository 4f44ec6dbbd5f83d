"""Tells a program's code from its comments and strings."""

import re

__all__: list[str] = []

_TEXT_BLOCK = r'"""(?:\\.|.)*?(?:"""|\Z)'
_STRING = r'"(?:\\.|[^"\\\n])*"?'
_IN_C = re.compile(
    rf"""//[^\n]*|/\*.*?(?:\*/|\Z)|R"(\w*)\(.*?(?:\)\1"|\Z)|{_TEXT_BLOCK}|{_STRING}|'(?:\\[^'\n]{{0,5}}'?|[^'\\\n])'""",
    re.DOTALL,
)
_IN_PYTHON = re.compile(
    "|".join([r"#[^\n]*", *(each.replace('"', mark) for each in (_TEXT_BLOCK, _STRING) for mark in "\"'")]),
    re.DOTALL,
)


def comments_and_strings(python: bool) -> re.Pattern[str]:
    return _IN_PYTHON if python else _IN_C


def bare(text: str, python: bool = False) -> str:
    """Comments and the insides of strings are blanked, and every character stays where it was."""

    def blanked(match: re.Match[str]) -> str:
        found = match[0]
        blank = re.sub(r"[^\n]", " ", found)
        if found[0] in "/#":
            return blank
        return '"' + blank[1:-1] + '"' if len(found) > 1 and found[-1] in "\"'" else '"' + blank[1:]

    return comments_and_strings(python).sub(blanked, text)
