"""Slips that would parse, and then mean something that the member didn't."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from core.description.syntax import Flaw, Form, Line, Place, Repeat, Values, uses

__all__: list[str] = []

_KEYWORD = re.compile(r"x|or|where|lines?|times|chars?|줄|개|글자|또는|단|\.\.")
_BELOW, _OPERATORS = ("<", "<=", "≤"), ("+", "-", "*", "/", "^")
_UNPARSED = {
    "inequality": "[<≤]",
    "colon": r"\A[^:]*(?:lines|times|줄|번)(?:\s[^:]*)?\Z",
    "comma": r"\A[^(]*\d,(?:\s|[A-Za-z])",
}
_RUN = "|".join(rf"{each}(?:-|~|\.\.){each}" for each in ("[a-z]", "[A-Z]", "[0-9]", "[가-힣]"))
_NOT_AN_ALPHABET = re.compile(
    rf"(?:{_RUN}|[^|,])(?:[|,](?:{_RUN}|[^|,]))+|.*\w[|,].*"  # R,G,B
    r"""|[\[({]\w.*[\])}]|(["']).+\1"""  # [a-z]
    r"|(?i:.*(?:소문자|대문자|숫자|알파벳|lower|upper|digit|letter).*)|.*A-z.*"
)


def unparsed(number: int, text: str, at: int) -> Flaw:
    """With the likely cause."""
    words = [*re.finditer(r"\S+", text)]
    word = next((each for each in words if each.end() > at), words[-1])[0]
    form = re.split(r"\s(?:where|단)\b", text)[0]
    causes = (why for why, pattern in _UNPARSED.items() if re.search(pattern, form))
    return Flaw(Place(number, word), next(causes, "head" if ":" in word else "syntax"))


def alphabet(place: Place) -> Iterator[str]:
    """A dash between two letters or two digits is a range, and any other is itself."""
    if _NOT_AN_ALPHABET.fullmatch(place.word):
        raise Flaw(place, "separators")
    for match in re.finditer(f"{_RUN}|.", place.word):
        first, last = match[0][0], match[0][-1]
        if first > last:
            raise Flaw(place, "alphabet")
        if not first.isprintable():
            raise Flaw(place, "syntax")
        yield from map(chr, range(ord(first), ord(last) + 1))


def refuse_slips(line: Line, names: Sequence[Collection[str]]) -> None:
    """With the names that each form can see."""
    for form, visible in zip(line.forms, names, strict=True):
        _refuse_bare_words(form, visible, is_alone=len(line.forms) == 1)
        _refuse_spaced_arithmetic(form)
    items = [each.item for form in line.forms for each in form.fields]
    outer = [each if isinstance(each, Values) else replace(each, item=Values(line.place)) for each in items]
    if line.count is None and any(line.index in uses(each) for each in outer):
        raise Flaw(line.place, "index")


def _refuse_bare_words(form: Form, names: Collection[str], is_alone: bool) -> None:
    """A keyword or a name becomes one for want of a colon or an `x`. Any word may tell forms apart."""
    items = (each.item for each in form.fields)
    inner = (each.item if isinstance(each, Repeat) and not each.is_word else each for each in items)
    found = [each for each in inner if isinstance(each, Values)]
    if keyword := next((each.place for each in found if _KEYWORD.fullmatch(each.place.word)), None):
        raise Flaw(keyword, "keyword")
    for values in found if is_alone else ():
        if values.place.word in _BELOW:
            raise Flaw(values.place, "inequality")
        if len(values.words) == 1 and values.words[0] in names and '"' not in values.place.word:
            raise Flaw(values.place, "bare_name", name=values.words[0])


def _refuse_spaced_arithmetic(form: Form) -> None:
    """`1..2 * 10^5` would be three words, and `1..2 × 10^5` a list."""
    items = [each.item for each in form.fields]
    for sign, number in pairwise(items[1:]):
        if isinstance(sign, Values) and sign.place.word in _OPERATORS and is_constant(number):
            raise Flaw(sign.place, "spaced")
    for item in items:
        if isinstance(item, Repeat) and item.count.drawn and is_constant(item.item):
            raise Flaw(item.count.place, "spaced")


def is_constant(item: Values | Repeat) -> bool:
    return (
        isinstance(item, Values)
        and not item.words
        and len({*(end for each in item.ranges for end in each)}) == 1
    )
