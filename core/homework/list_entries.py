"""Decides which numbers, titles and links in a list belong to the same problem."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache
from itertools import groupby

from core.homework.list_tokens import YEARS, Kind, Token
from core.onefile.index import entries
from core.problems import Known, called, known, spelled
from core.text.decode import tidy
from core.text.language import ENGLISH, KOREAN

__all__: list[str] = []

LONGEST_NAME, MOST_NAMES = 7, 100  # in words
LONGEST_RANGE = 30
_FILLERS = {"and", "그리고", "및", "와", "과", "랑", "이랑", "문제", "링크", "problem", "link", ""}
_DASHED = re.compile(r"\s[-–—|]\s+$")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@dataclass(frozen=True)
class Entry:
    """What was written of one problem."""

    number: Token | None = None
    title: str = ""
    link: Token | None = None
    start: int = 0  # of its number and title in the text
    end: int = 0
    is_closed: bool = False  # nothing after it belongs to it
    is_quoted: bool = False
    is_remark: bool = False  # words that name no problem
    is_dashed: bool = False  # a dash stands before its words
    is_unsure: bool = False  # it could as well have been parted or joined otherwise
    judge: str = ""  # another judge, named before it, whose number it has

    @property
    def boj_number(self) -> str:
        """As far as its link or its number tells."""
        if self.link:
            return self.link.number
        return self.number.number if self.number and not self.number.is_elsewhere else ""


def ours_by_number(number: str) -> Known | None:
    return known().get(int(number)) if number else None


@cache
def _by_title() -> dict[str, Known]:
    return {
        spelled(say(each.title).partition(" ")[2]): each
        for each in reversed(known().values())
        for say in (ENGLISH, KOREAN)
    }


def ours_by_title(title: str, own: Collection[str]) -> Known | None:
    """A title comes before another problem's nickname, and the server's own before our one-file problems."""
    found = called(tidy(title))
    found = found and _by_title().get(spelled(tidy(title)), found)
    if found and found.number in entries() and str(found.number) not in title:
        return found if found.spellings.isdisjoint(own) else None
    return found


def is_title_of(problem: Known, title: str) -> bool:
    """Allows for a shortened or mistyped title, and for a remark in brackets."""
    names = [each for each in problem.spellings if str(problem.number) not in each]
    wanted = spelled(_BRACKETED.sub("", title))
    if (other := called(title)) and wanted not in names and not any(wanted in each for each in names):
        return other == problem
    is_sequel = wanted[-1:].isdigit() and not any(each.endswith(wanted[-1]) for each in names)  # 연구소 3
    alike = (wanted in each or SequenceMatcher(None, wanted, each).ratio() >= 0.7 for each in names)
    return not is_sequel and any(alike)


def is_bare(entry: Entry, own: Collection[str]) -> bool:
    """Whether it is only words, which name no problem that is built in or added."""
    if entry.number or entry.link or entry.is_quoted:
        return False
    return not (called(tidy(entry.title)) or spelled(entry.title) in own)


def _text(text: str, tokens: Sequence[Token]) -> str:
    visible = "".join(filter(tidy, text[tokens[0].start : tokens[-1].end]))
    return re.sub(r"^\*\*|\*\*$", "", " ".join(visible.split())).strip()


def _as_words(tokens: Sequence[Token]) -> Iterator[Token]:
    """A year, and a sign or a note between two words, are a part of the title."""
    kinds = [None, *(token.kind for token in tokens), None]
    for token, before, after in zip(tokens, kinds, kinds[2:], strict=False):
        is_year = token.number in YEARS and not (token.is_marked or token.is_elsewhere)
        if token.kind is Kind.NUMBER and is_year and Kind.WORD in (before, after):
            yield replace(token, kind=Kind.WORD)
        elif token.kind is Kind.RANGE and (numbers := _range(token)):
            yield from (replace(token, kind=Kind.NUMBER, number=str(each)) for each in numbers)
        elif token.kind is Kind.RANGE:
            yield replace(token, kind=Kind.WORD)
        elif token.kind not in (Kind.NOTE, Kind.REMARK, Kind.DASH, Kind.BULLET, Kind.COMMA):
            yield token


def _range(token: Token) -> range:
    first, last = map(int, re.findall("[0-9]+", token.number))
    return range(first, last + 1 if last - first < LONGEST_RANGE else first)


def _names(words: Sequence[Token], text: str) -> list[Sequence[Token]]:
    """The words as our problems' names, longest first, or nothing unless they all are."""
    found: list[Sequence[Token]] = []
    while 0 < len(words) <= MOST_NAMES:
        sizes = range(min(len(words), LONGEST_NAME), 0, -1)
        if not (size := next((each for each in sizes if called(_text(text, words[:each]))), 0)):
            return []
        found.append(words[:size])
        words = words[size:]
    return found


def _titles(words: Sequence[Token], text: str, last: Entry | None, own: Collection[str]) -> Iterator[Entry]:
    """Words are one title, unless they are several of ours, or go on after the title of a number of ours."""
    whole = _text(text, words)
    runs = [] if spelled(whole) in own else _names(words, text)
    if not runs and last and not last.title and (problem := ours_by_number(last.boj_number)):
        sizes = range(min(len(words), LONGEST_NAME), 0, -1)
        size = next((each for each in sizes if spelled(_text(text, words[:each])) in problem.spellings), 0)
        if 0 < size < len(words) and re.search(r"[^\W\d]", _BRACKETED.sub("", _text(text, words[size:]))):
            runs = [words[:size], words[size:]]
    for run in runs or [words]:
        title, start = _text(text, run), run[0].start
        is_one_of_ours = len(runs) > 1 and bool(called(title))
        is_dashed = bool(_DASHED.search(text[max(0, start - 9) : start]))
        yield Entry(title=title, start=start, end=run[-1].end, is_closed=is_one_of_ours, is_dashed=is_dashed)


def _title_fits(title: str, entry: Entry, is_title_first: bool) -> bool:
    """Whether the title can be that of the entry's number or link."""
    named, number = called(title), entry.number
    if problem := ours_by_number(entry.boj_number):
        return is_title_of(problem, title) or not (named or entry.link)
    if not named:
        return True
    if title.lower() == named.choice or str(named.number) in title:  # `snake` is no other problem's title
        return False
    is_bare = number is not None and not (number.is_marked or entry.link)
    return not (is_title_first and is_bare) or named.number in entries()


def _link_fits(link: Token, entry: Entry) -> bool:
    """Whether the link can be that of the entry's number."""
    if not (number := entry.number):
        return True
    if link.number:
        return link.number == number.number and not number.is_elsewhere
    if number.is_elsewhere or (number.number in re.findall("[0-9]+", link.link) and not number.is_boj):
        return True
    problem = ours_by_number(number.number)
    is_boj = number.is_boj or (problem is not None and is_title_of(problem, entry.title))
    return bool(entry.title) and not is_boj and not re.search(r"/[0-9]+/?(?:\?|$)", link.link)


def _joined(last: Entry, new: Entry) -> Entry | None:
    """Both as one problem, if they can be."""
    overlaps = (last.number and new.number) or (last.title and new.title) or (last.link and new.link)
    if last.is_closed or overlaps:
        return None
    if last.link and last.title and not last.boj_number:
        return None  # a title and another judge's link are complete
    worded = [each for each in (last, new) if each.number or each.title] or [new]
    both = Entry(
        last.number or new.number,
        last.title.rstrip(": ") or new.title,
        last.link or new.link,
        worded[0].start,
        worded[-1].end,
        new.is_closed,
        last.is_quoted or new.is_quoted,
        is_dashed=last.is_dashed if last.title else new.is_dashed,
    )
    if both.link and not _link_fits(both.link, both):
        return None
    is_anchored = bool(last.title and (last.number or last.link))
    if both.title and not is_anchored and not _title_fits(both.title, both, bool(last.title)):
        return None
    return both


def _parts(tokens: Sequence[Token], text: str, found: list[Entry], own: Collection[str]) -> Iterator[Entry]:
    for kind, group in groupby(tokens, lambda token: token.kind):
        run = list(group)
        if kind is Kind.WORD:
            if len(run) == len(tokens) or spelled(_text(text, run)) not in _FILLERS:
                yield from _titles(run, text, found[-1] if found else None, own)
            continue
        for token in run:
            if kind is Kind.NUMBER:
                yield Entry(number=token, start=token.start, end=token.end)
            elif kind is Kind.LINK:
                yield Entry(link=token)
            elif token.title:
                yield Entry(title=token.title, start=token.start, end=token.end, is_quoted=True)


def _is_remark_on(last: Entry, part: Entry, own: Collection[str]) -> bool:
    """After one of ours and its title, a dash brings a remark: 3190 뱀 - 시뮬레이션."""
    is_named = called(part.title) or spelled(part.title) in own
    return bool(part.is_dashed and last.title and ours_by_number(last.boj_number) and not is_named)


def entries_in(tokens: Sequence[Token], text: str, own: Collection[str]) -> list[Entry]:
    """Each part joins the problem before it if it can, and otherwise begins the next."""
    kept = list(_as_words(tokens))
    if not kept and (notes := [each for each in tokens if each.kind is Kind.NOTE]):
        kept = [replace(each, kind=Kind.WORD) for each in notes]
    found: list[Entry] = []
    for part in _parts(kept, text, found, own):
        # Where numbers stand alone, so do titles: 3190 14502 타겟 넘버 is three problems.
        stand_alone = bool(found and found[0].number and not (found[0].title or found[0].link))
        is_odd = stand_alone and len(found) > 1 and bool(part.title)
        ours = ours_by_number(found[-1].boj_number) if is_odd else None
        is_apart = ours is not None and not is_title_of(ours, part.title)
        if found and not is_apart and (both := _joined(found[-1], part)):
            found[-1] = replace(both, is_unsure=is_odd and not ours)
        elif found and _is_remark_on(found[-1], part, own):
            found.append(replace(part, is_remark=True, is_closed=True))
        else:
            is_stray = bool(stand_alone and part.title and called(part.title))
            found.append(replace(part, is_closed=part.is_closed or is_stray))
    # Only a comma or a line's end shows for sure that a bare title is a problem of its own.
    return [
        replace(each, is_unsure=True) if len(found) > 1 and is_bare(each, own) else each for each in found
    ]


def with_link(entry: Entry, link: Entry) -> Entry | None:
    """A link on the line below a title is that title's, unless the title is one of ours by itself."""
    named = None if entry.number else called(entry.title)
    if named and not (link.boj_number and named.number in entries()):
        return None
    return _joined(entry, link) if link.link and not (link.title or link.number) else None
