"""Cuts a list of problems into items, and each item into numbers, links and words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from core.text.decode import tidy

__all__: list[str] = []

YEARS = {*map(str, range(2015, 2031)), "2048"}  # beside words, these are a part of the title


class Kind(Enum):
    EXACT = auto()  # ="title" <link>, which is taken to the letter
    MARKDOWN = auto()  # [title](link)
    QUOTED = auto()
    LINK = auto()
    RANGE = auto()
    NUMBER = auto()
    WORD = auto()
    NOTE = auto()  # a tier, the judge's name, or a label such as 필수:
    REMARK = auto()  # said to the group: 1/10까지, 풀어오기
    LINE = auto()
    BULLET = auto()
    COMMA = auto()
    DASH = auto()  # may stand between problems, or between a number and its title


@dataclass(frozen=True)
class Token:
    kind: Kind
    start: int
    end: int
    title: str = ""
    link: str = ""
    number: str = ""
    is_boj: bool = False  # the number is said to be BOJ's
    is_elsewhere: bool = False  # or another judge's
    is_marked: bool = False  # as a problem's number, by 번, # or brackets
    is_dotted: bool = False  # 1954. 달팽이 숫자, as SWEA and LeetCode write it


_BOJ = r"(?:boj|백준|baekjoon)"
_ELSEWHERE = (
    r"(?:swea|sw ?expert(?: academy)?|프로그래머스|프그|programmers|pgs|leet ?code|리트코드|lc"
    r"|정올|jungol|코드업|codeup|코드트리|codetree|소프티어|softeer|codeforces|코드포스|cses)"
)
_TIER = (
    r"(?:(?:브론즈|실버|골드|플래티넘|플래|다이아|bronze|silver|gold|platinum|diamond) ?(?:[1-5]|iv|v|i{1,3})"
    r"|(?:lv|level|레벨)\.? ?[0-5])"
)
JUDGE = re.compile(rf"(?<![^\W_])(?:{_BOJ}|(?P<elsewhere>{_ELSEWHERE}))(?![a-z])", re.IGNORECASE)
TIER = re.compile(rf"(?<!\w)(?:{_TIER}|[bsgp][1-5])(?!\w)", re.IGNORECASE)
AND = "(?:과|와|이?랑|하고)"
_GROUP = r"(?:필수|선택|추가|심화|공통|과제|문제|required|optional|bonus|problems)"
_BOJ_LINK = (
    r"(?:https?://)?(?:www\.)?(?:acmicpc\.net/problem|boj\.kr|icpc\.me|noj\.am)/(?P<number>[1-9][0-9]{3,4})"
    r"(?=https?:|[^0-9a-z]|$)/?(?:[?#][\w=&%-]*)?"
)
_URL = (
    r"(?:https?://|(?:[a-z0-9-]{1,30}\.){1,4}(?:com|net|org|kr|io|ai|ac|jp|fi)/)"
    # Brackets belong to it in pairs, and a comma only within a query.
    r"(?:[^\s<>`|\"“”()\[\],;、?]|\([^\s<>`|()]*\)|\[\w*\]|\?(?:[\w=&%.+-]*,(?=\w)(?!https?:|\w*[^\x00-\x7f]))*)+"
    r"(?<![.:!?'’*])"
)
_LINK = rf"(?P<link>{_BOJ_LINK}|{_URL})"
_STRING = r'"(?P<title>(?:[^"\\\n]|\\.){0,200})"'
_APART = r"(?=[\s,;、(<\[]|$)"
_RULES = [
    (kind, re.compile(pattern, re.IGNORECASE))
    for kind, pattern in (
        (Kind.EXACT, rf'=(?=["<])(?:{_STRING})?(?: ?<(?P<link>https?://[^\s<>`|]+)>)?(?<!=)'),
        (
            Kind.MARKDOWN,
            rf"\**\[(?P<title>(?:[^\[\]\\\n]|\\.|\[[^\[\]\n]*\]){{0,300}})\] ?\( ?<?{_LINK}>? ?\)\**",
        ),
        (Kind.QUOTED, _STRING + _APART),
        (Kind.QUOTED, rf"[“‘'「『`](?P<title>[^\n“”‘’'「」『』`]{{1,200}})[”’'」』`]{_APART}"),
        (Kind.LINK, rf"[<(\[*|]*{_LINK}[>)\].!*|]*"),
        (Kind.LINE, r"\n"),
        (Kind.COMMA, r"[,;、]"),
        (Kind.BULLET, r"[•◦▪●○■□▶✅☐①-⑳🔟]\ufe0f?|[0-9]\ufe0f?\u20e3|\[[ x]\]"),
        (Kind.BULLET, r"\(?(?P<number>[0-9]{1,2})(?:\\?\.|\))(?=\s|[^0-9.,]|[0-9]{4})"),
        (Kind.DASH, r"[-–—*+·/|>](?=\s|$)|[/·|](?=[0-9]{4})|(?<![^\n])-(?=[^\W\d]|[0-9]{4})"),
        (Kind.RANGE, rf"(?:{_BOJ} ?)?(?P<number>[1-9][0-9]{{3,4}}번?(?: ?[~∼] ?|-)[0-9]{{4,5}})번?(?!\w)"),
        (
            Kind.NUMBER,
            rf"\**(?P<open>[(\[] ?)?(?:(?:(?P<boj>{_BOJ})|(?P<elsewhere>{_ELSEWHERE}))[\])]?[ :_-]{{0,3}})?"
            r"(?P<sign>#|no\. ?)?(?P<number>(?(elsewhere)[0-9]{1,6}|[1-9][0-9]{3,4}))"
            rf"(?:(?P<suffix> ?번(?![가-힣])|번(?!째))|{AND}(?=[\s0-9])|(?![^\W_]|[.+×][0-9]))"
            r"(?: ?[)\]])?\**(?:(?P<dot>\.)| ?:|[_-](?=[^\W\d]))?",
        ),
        (
            Kind.NOTE,
            rf"[(\[](?:{_BOJ}(?: ?/ ?[\w+]+)?|{_TIER}|{_GROUP}|[bsgp][1-5])[)\]]"
            rf"|(?:{_BOJ}:?|{_TIER}|[bsgp][1-5])(?![^\s,;|])|{_GROUP} ?:"
            r"|\**(?:필수|선택|required|optional)\**(?= *(?:\n|$|[0-9]{4}|[-•] ))",
        ),
        (
            Kind.REMARK,
            r"(?:[^\s,;]{0,20}[0-9일시)]까지|[0-9]{1,2}주차|풀어(?: ?[오와보봐주]\w*)?|풀기"
            r"|[화파]이팅|@\w+|<@[&!]?[0-9]+>)"
            r"[!.~]*(?![^\s,;])",
        ),
    )
]
_WORD = re.compile(
    r".(?:(?!https?://|[(\[<](?:https?:|(?:boj |백준 )?[0-9]{4})|(?<=[^0-9]:)\w)[^\s,;、])*", re.IGNORECASE
)
_SERIES = re.compile(r"[0-9]{1,3}(?:, ?[0-9]{1,3}){1,9}(?= ?[^\W\d])")  # 1, 2, 3 더하기


def _pattern_of(titles: Iterable[str]) -> re.Pattern[str]:
    """Finds these titles, however they are spaced."""
    squeezed = {"".join(tidy(title).split()) for title in titles}
    usable = (each for each in squeezed if each and not re.match(rf"[\[(]?{_BOJ}|=", each, re.IGNORECASE))
    patterns = [" *".join(map(re.escape, each)) for each in sorted(usable, key=len, reverse=True)]
    return re.compile(rf"(?:{'|'.join(patterns) or '(?!)'})(?=[\s,;、(]|$)", re.IGNORECASE)


def _unescaped(title: str) -> str:
    return " ".join(re.sub(r"\\([\\\"*_~`|<>\[\]#.-])", r"\1", title).split())


def _token(kind: Kind, match: re.Match[str], original: str) -> Token:
    found = match.groupdict()
    title = original[slice(*match.span("title"))] if found.get("title") else ""
    link = original[slice(*match.span("link"))] if found.get("link") else ""
    return Token(
        kind,
        *match.span(),
        title=_unescaped(title),
        link=link if not link or re.match("(?i)https?://", link) else f"https://{found['link']}",
        number=found.get("number") or "",
        is_boj=bool(found.get("boj")),
        is_elsewhere=bool(found.get("elsewhere")),
        is_marked=any(found.get(each) for each in ("boj", "open", "sign", "suffix")),
        is_dotted=bool(found.get("dot")),
    )


def _unquoted(quoted: Token, text: str, original: str) -> list[Token]:
    """Quotes keep a title whole, but a number or a link that begins it is still one."""
    start, end = quoted.start + 1, quoted.end - 1
    for kind, rule in _RULES:
        if kind in (Kind.LINK, Kind.NUMBER) and (match := rule.match(text, start, end)):
            first, rest = _token(kind, match, original), original[match.end() : end]
            if first.number not in YEARS:
                return [first, Token(Kind.QUOTED, match.end(), end, _unescaped(rest))]
    return [quoted]


def _scan(original: str, titles: Iterable[str]) -> Iterator[Token]:
    # Each character keeps its place, so that titles can be cut from the original.
    text = "".join(tidy(each) or " " for each in original)
    whole, at, last = _pattern_of(titles), 0, Kind.LINE
    while at < len(text):
        if text[at] != "\n" and text[at].isspace():
            at += 1
            continue
        matches = ((kind, rule.match(original if kind is Kind.EXACT else text, at)) for kind, rule in _RULES)
        token = next((_token(kind, match, original) for kind, match in matches if match), None)
        title = whole.match(text, at) or (last is not Kind.WORD and _SERIES.match(text, at))
        if title and (not token or (token.end < title.end() and not token.link and not token.title)):
            token = Token(Kind.WORD, at, title.end())
        elif not token:
            word = _WORD.match(text, at)
            token = Token(Kind.WORD, at, word.end() if word else at + 1)
        yield from _unquoted(token, text, original) if token.kind is Kind.QUOTED else [token]
        at, last = token.end, token.kind


def _lines(tokens: Iterable[Token]) -> Iterator[list[Token]]:
    line: list[Token] = []
    for token in tokens:
        if token.kind is Kind.LINE:
            yield line
            line = []
        else:
            line.append(token)
    yield line


def _with_counters(line: list[Token], text: str) -> Iterator[Token]:
    """`2.` is a bullet only if it goes on from a `1.`, so that N과 M (2) stays whole."""
    style, count = "", 0
    for at, token in enumerate(line):
        if token.kind is Kind.BULLET and token.number:
            mark, number = text[token.start : token.end].replace(token.number, "#"), int(token.number)
            has_second = (
                mark != "(#)" and text.find(f" {mark.replace('#', '2')}", token.end, line[-1].end) > 0
            )
            if at == 0 or (mark == style and number in (count + 1, 1)) or (number == 1 and has_second):
                style, count = mark, number
            else:
                token = replace(token, kind=Kind.WORD)
        yield token


def _parts_problems(line: list[Token], at: int, text: str) -> bool:
    """Not so the dashes in `7569 - 토마토`, `A+B - 3` and `title - link`."""
    before, after = [each.kind for each in line[max(0, at - 2) : at]], line[at + 1]
    if after.kind is not Kind.WORD:
        return after.kind is not Kind.LINK or before[-1] is Kind.LINK
    # In `뱀 / 14502 / 타겟 넘버` the slash has already parted a title from a number.
    is_in_series = (
        at > 1 and line[0].kind is Kind.WORD and text[line[at - 2].start] == "/" == text[line[at].start]
    )
    is_lone_number = before[-1] is Kind.NUMBER and Kind.WORD not in before and not is_in_series
    return not (is_lone_number or text[after.start : after.end].isdigit())


def _with_dashes(line: list[Token], text: str, is_only_line: bool) -> Iterator[Token]:
    """An option turns line breaks into spaces, so a line's first dash may come again as a bullet."""
    marks = {"/"}
    for at, token in enumerate(line):
        if token.kind is Kind.DASH:
            mark = text[token.start : token.end]
            is_first = at == 0 or (line[at - 1].kind is not Kind.NUMBER and text[line[at - 1].end - 1] == ":")
            if is_first and is_only_line and mark != "|":
                marks.add(mark)
            if is_first or (mark in marks and at + 1 < len(line) and _parts_problems(line, at, text)):
                token = replace(token, kind=Kind.BULLET)
        yield token


def items(text: str, titles: Iterable[str]) -> list[list[Token]]:
    """The tokens of each line or bullet. A bullet stays at its item's head. `titles` are never cut."""
    found: list[list[Token]] = []
    lines = list(filter(None, _lines(_scan(text, titles))))
    for line in lines:
        found.append([])
        for token in _with_dashes(list(_with_counters(line, text)), text, len(lines) == 1):
            if token.kind is Kind.BULLET:
                found.append([])
            found[-1].append(token)
    return [item for item in found if any(token.kind is not Kind.BULLET for token in item)]
