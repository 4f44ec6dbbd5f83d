"""A member's source code, as it is pasted or saved: its language, and its text without what chat did to
it.
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import PurePath

from core.text.decode import check_size
from core.text.language import Message, Refusal
from core.text.markup import quote

__all__ = ["Language", "Source", "guess_language", "looks_like_code", "unwrap"]

MAX_SOURCE_BYTES = 64 * 1024


class Language(StrEnum):
    PYTHON = "python"
    JAVA = "java"
    CPP = "cpp"
    C = "c"

    @property
    def label(self) -> str:
        return "C++" if self is Language.CPP else self.capitalize()

    @property
    def suffix(self) -> str:
        return ".py" if self is Language.PYTHON else f".{self}"


@dataclass(frozen=True)
class Source:
    language: Language
    text: str

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 1 <= number <= len(lines) else ""


NAMES = {
    **dict.fromkeys(("py", "py3", "python", "python3", "pypy", "pypy3"), Language.PYTHON),
    **dict.fromkeys(("cpp", "c++", "cc", "cxx"), Language.CPP),
    "java": Language.JAVA,
    "c": Language.C,
}
OTHER_NAMES = ("js", "javascript", "ts", "kt", "kotlin", "rs", "rust", "go", "swift", "cs", "csharp", "rb")

_SIGNS = {
    Language.JAVA: r"\bstatic[ \t]+void[ \t]+main\b|^import java\.|System\.out\.print",
    Language.CPP: r"^#[ \t]*include[ \t]*<(?:\w+|bits/stdc\+\+\.h)>|\busing namespace\b|\bstd::",
    Language.C: r"^#[ \t]*include[ \t]*<\w+\.h>",
    Language.PYTHON: r"\binput\(|\bsys\.stdin|^print\(|^def \w+\(|^from \w+ import |^import \w+$|\bopen\(0\)",
}
_FENCE = re.compile(r"```(?:([\w+#]{1,12})[ \t]*\n|\n?)(.*?)(?:```|\Z)", re.DOTALL)
_SPACES = {
    **dict.fromkeys(map(ord, "\u00a0\u202f\u205f\u3000\u2002\u2003\u2007\u2009"), " "),
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"), ""),
}
# What a phone's keyboard substitutes. Strings and comments that are quoted plainly are left as they are.
_SUBSTITUTES = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "—": "--", "–": "-", "−": "-", "…": "..."}
_TYPED = re.compile(r""""[^"\n“”]*"|'[^'\n‘’]*'|[“”„‘’—–−…]""")
_NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'""", re.DOTALL)


def unwrap(text: str) -> tuple[str, str]:
    """The code, and the language that its fence names. Of several fences, the one that is code counts."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").translate(_SPACES)
    check_size(len(text.encode(errors="replace")), MAX_SOURCE_BYTES)
    name = ""
    fenced = [(match[1] or "", match[2]) for match in _FENCE.finditer(text)]
    if fenced and not looks_like_code(_FENCE.sub("", text)):
        name, text = max(fenced, key=lambda each: (looks_like_code(each[1]), len(each[1])))
    text = _TYPED.sub(lambda match: _SUBSTITUTES.get(match[0], match[0]), text)
    if not text.strip():
        raise Refusal("debug.empty")
    return text.encode(errors="replace").decode().rstrip() + "\n", name.lower()


def _signs(code: str) -> list[Language]:
    found = [each for each, sign in _SIGNS.items() if re.search(sign, code, re.MULTILINE)]
    if Language.CPP in found and Language.C in found:
        found.remove(Language.C)
    if len(found) > 1 and Language.PYTHON in found and code.count(";") > 2:  # a function called `input`
        found.remove(Language.PYTHON)
    return found


def looks_like_code(text: str) -> bool:
    is_trace = re.search(
        r'Traceback \(most recent|Exception in thread "|^ *File ".*", line ', text, re.MULTILINE
    )
    return bool(_signs(text[:MAX_SOURCE_BYTES])) and not is_trace


def guess_language(code: str, filename: str = "", fence: str = "") -> Language | None:
    """From the file's name, the fence or the code. None if unsure."""
    for name in (PurePath(filename).suffix[1:].lower(), fence):
        if name in OTHER_NAMES:
            raise Refusal("debug.other_language", name=quote(name))
        if name in NAMES:
            is_cpp_fenced_as_c = name == fence == "c" and Language.CPP in _signs(code)
            return Language.CPP if is_cpp_fenced_as_c else NAMES[name]
    signs = _signs(code)
    return signs[0] if len(signs) == 1 else None


def bare(text: str) -> str:
    """C or Java with its comments and strings blanked, and every line where it was."""
    return _NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


@dataclass(frozen=True)
class JavaNames:
    package: str
    entry: str  # the class with the main method; empty if there is none
    public: str  # which the file must be named after

    @property
    def main_class(self) -> str:
        return f"{self.package}.{self.entry}" if self.package else self.entry

    def warnings(self) -> list[Message]:
        found = [Message("debug.java_package")] if self.package else []
        if name := next((each for each in (self.entry, self.public) if each != "Main"), None):
            found.append(Message("debug.java_class", name=quote(name)))
        return found


def java_names(text: str) -> JavaNames:
    code, depth, entry, public, last = bare(text), 0, "", "", ""
    for match in re.finditer(r"[{}]|\b(public\s+(?:final\s+)?)?class\s+([\w$]+)|\bvoid\s+main\s*\(", code):
        depth += (match[0] == "{") - (match[0] == "}")
        if match[2] and depth == 0:
            last, public = match[2], public or (match[2] if match[1] else "")
        elif match[0].startswith("void"):
            entry = entry or last
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return JavaNames(package[1] if package else "", entry, public or entry)
