"""Reads a program's output as people paste it."""

import re

from core.problem import Failure, Parsed
from core.text.decode import tidy
from core.text.language import Message
from core.text.markup import quote

_CRASH = re.compile(r'Traceback \(most recent call last\)|Exception in thread "|Segmentation fault')
_WRAPPING = re.compile(
    r"```(?:[a-z][a-z+#]{0,15}(?=\n))?|`|^>(?= |$)"
    r"|^Process finished with exit code 0$|^종료 코드 0\S{0,5} 완료된 프로세스$|^(?:출처|source) ?:.*",
    re.MULTILINE | re.IGNORECASE,
)
_HEADING = re.compile(
    r"\s{0,99}((?:예제|sample) ?(?:출력|output) ?\d? ?(?:복사|copy)?(?=\s)"
    r"|(?:내 ?|my )?(?:출력|결과|정답|답|output|result|answer|ans) ?(?:[:=]|(?=\n)))",
    re.IGNORECASE,
)


def read_output(text: str) -> Parsed[str | Failure]:
    """The output without chat markup, or a crash if it holds a stack trace. The case of letters counts."""
    text = tidy(text)
    if _CRASH.search(text):
        return Parsed(Failure.CRASH)
    if len(text) < 100_000:  # anything longer came straight from a program
        text = _WRAPPING.sub("", text).strip()
        text = text if "\n" in text else text.replace("/", "\n").replace("\\n", "\n")
    if heading := _HEADING.match(text):
        return Parsed(text[heading.end() :], (Message("compare.label", label=quote(heading[1])),))
    return Parsed(text)
