"""The description language, in English and Korean. It is parsed a line at a time, and never evaluated."""

import re
from functools import cache

from lark import Lark

from core.description.syntax import Condition

__all__: list[str] = []

KOREAN = {
    Condition.EVEN: "짝수",
    Condition.ODD: "홀수",
    Condition.DISTINCT: "서로 다름|중복 없음",
    Condition.INCREASING: "증가|오름차순",
    Condition.DECREASING: "감소|내림차순",
    Condition.NONDECREASING: "비내림차순",
    Condition.NONINCREASING: "비오름차순",
    Condition.SUM: "합",
    Condition.COUNT: "개수",
    Condition.SIMPLE: "단순|단순 그래프",
    Condition.CONNECTED: "연결|연결 그래프|연결됨",
    Condition.TREE: "트리",
    Condition.DIRECTED: "방향|방향 그래프|단방향",
    Condition.STRONGLY_CONNECTED: "강한 연결|강연결",
    Condition.ACYCLIC: "사이클 없음|비순환",
    Condition.BORDER: "테두리",
    Condition.DIAGONAL: "대각선",
    Condition.SYMMETRIC: "대칭",
    Condition.CELL: "칸",
    Condition.ONE_PIECE: "한 덩어리",
}
SPELLINGS = {word: each for each in Condition for word in (each.value, *KOREAN[each].split("|"))}
_WITH_ARGUMENTS = (Condition.SUM, Condition.COUNT, Condition.BORDER, Condition.DIAGONAL, Condition.CELL)


def condition_called(text: str) -> Condition:
    return next(each for word, each in SPELLINGS.items() if _squeezed(word) == _squeezed(text))


def unquoted(word: str) -> str:
    return word[1:-1] if re.fullmatch('".+"', word) else word


def _squeezed(text: str) -> str:
    return re.sub(r"[\s-]", "", text.lower())


def _keyword(*conditions: Condition) -> str:
    words = sorted((word for word, each in SPELLINGS.items() if each in conditions), key=len, reverse=True)
    return f"/(?:{'|'.join(words).replace(' ', '[ -]?')})(?![A-Za-z_])/i"


_ARITHMETIC = r"""
?sum: product | sum ADD product -> operation
?product: signed | product MULTIPLY signed -> operation | FACTOR power -> multiple
?signed: power | ADD signed -> signed
?power: atom | atom POWER signed -> operation
?atom: NUMBER -> number | NAME -> name | BLANK -> blank | "(" sum ")"
     | FUNCTION sum (_COMMA sum)+ ")" -> function
_COMMA: /,\s*/
ADD: /[-+]/
MULTIPLY: /[*×\/]/
POWER.1: "^" | "**"
NUMBER: /[0-9]+[eE][0-9]{1,3}(?![0-9])|(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?/
FACTOR.1: /[0-9]+(?![eE][0-9])(?=[A-Za-z(])/
FUNCTION.1: /(?:min|max)\(/
NAME: /[A-Za-z_][A-Za-z0-9_]*/
BLANK.3: /\?(?=\.\.|~)|(?<=[.~])\?/
_TO.2: /\s*(?:\.{2,3}|…|~|∼)\s*/
"""

# A space parts one word of the input from the next, so each keyword takes in the spaces around it.
_LINE = r"""
start: field TIMES -> block
     | [field (LINES | TIMES)] forms [WHERE] -> line
forms: form (_OR form)*
form: field (_SPACE field)*
field: [LABEL] item
?item: values | values _X item -> list | values _CHARS ALPHABET -> word
values: option (_BAR option)*
?option: sum _TO sum -> range | sum -> single | WORD -> literal
LINES.3: /\s*(?:lines?|(?:개의?\s*)?줄)\s*:\s*/i
TIMES.3: /\s*(?:times?|(?:번|회)(?:\s*반복)?)\s*:\s*/i
WHERE.3: /(?:\s+where\s|,?\s+단[,\s]).*/i
_X.2: /\s+[x×]\s+(?!=)|\s*개의?\s+/
_CHARS.2: /\s+chars?\s+|\s*(?:글자|문자)\s+/i
_OR.2: /\s+(?:or|또는)\s+/i
_BAR.2: /\s*\|\s*/
_SPACE: /\s+/
LABEL.2: /[A-Za-z_][A-Za-z0-9_]*\s*=\s*/
ALPHABET: /\S+/
WORD.2: /(?<![^\s|=:])(?:"[^\s"]+"|[^\w\s|]+|[가-힣]+)(?![^\s|])/
"""

_CONDITIONS = rf"""
start: condition (_COMMA condition)*
?condition: [EXTENT] [NAME] FLAG [NAME] -> flag
          | [EXTENT] [NAME] SUM [NAME] bound -> total
          | [EXTENT] [NAME] COUNT VALUE bound -> tally
          | PIN SIGN VALUE -> pin
          | CELL place place SIGN VALUE -> cell
          | sum (SIGN sum)+ -> comparison
?place: atom | place ADD atom -> operation
bound: SIGN sum [_TO sum]
EXTENT.4: /(?:each|all|줄마다|모두|전부)(?![A-Za-z_])/i
FLAG.4: {_keyword(*(each for each in Condition if each not in _WITH_ARGUMENTS))}
SUM.4: {_keyword(Condition.SUM)}
COUNT.4: {_keyword(Condition.COUNT)}
PIN.4: {_keyword(Condition.BORDER, Condition.DIAGONAL)}
CELL.4: {_keyword(Condition.CELL)}
SIGN: /<=|>=|==|!=|[<>=≤≥≠]/
VALUE: /"[^\s"]+"|[^\s<>=!≤≥≠,]+/
%ignore /\s/
"""


@cache
def line_parser() -> Lark:
    return Lark(_LINE + _ARITHMETIC, parser="lalr", propagate_positions=True)


@cache
def conditions_parser() -> Lark:
    return Lark(_CONDITIONS + _ARITHMETIC, parser="lalr", propagate_positions=True)
