"""Finds the words in a list that stand over its problems: labels, headings and other judges' names."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from core.homework.list_entries import Entry, is_bare, is_title_of, ours_by_number
from core.homework.list_tokens import JUDGE, Kind, Token

__all__: list[str] = []

WORDS = (Kind.WORD, Kind.NOTE, Kind.REMARK)
_HEADS = (Kind.BULLET, Kind.COMMA)


def _ends_in_colon(token: Token, text: str) -> bool:
    return token.kind in WORDS and text[token.start : token.end].rstrip("*").endswith((":", "："))


def _ends_label(token: Token, text: str) -> bool:
    """`과제:` may end a longer label, where `선택:` is one by itself."""
    is_noun = text[token.start : token.end].lower().startswith(("과제", "문제", "problems"))
    return (token.kind is Kind.WORD or is_noun) and _ends_in_colon(token, text)


def is_heading(item: Sequence[Token], text: str) -> bool:
    """It ends in a colon, or is only a group's or a judge's name."""
    if not all(each.kind in WORDS for each in item):
        return False
    words = text[item[0].start : item[-1].end].strip("#*[]<>() ")
    is_name = all(each.kind is Kind.NOTE for each in item) and not re.search("[0-9]", words)
    return (
        _ends_in_colon(item[-1], text)
        or is_name
        or bool(JUDGE.fullmatch(words))
        or not re.search(r"\w", words)
    )


def without_labels(item: list[Token], text: str, own: Collection[str]) -> tuple[list[Token], list[Token]]:
    """The item with a comma for each `label:`, and the labels. A line break before one may have been lost."""
    kept: list[Token] = []
    labels: list[Token] = []
    size = 1  # of the first label, in words
    for at, token in enumerate(item):
        kept.append(token)
        rest = [each.kind for each in item[at + 1 : at + 3]]
        is_links_title = rest[:1] == [Kind.LINK] and rest[1:] != [Kind.LINK]
        if not _ends_label(token, text) or not rest or is_links_title:
            continue
        start = len(kept) - 1
        while start and kept[start - 1].kind in WORDS and not _ends_in_colon(kept[start - 1], text):
            start -= 1
        is_leading = start == 0 or kept[start - 1].kind in _HEADS
        if is_leading and not labels:
            size = len(kept) - start
        elif labels and (is_leading or rest[0] is Kind.NUMBER or len(kept) - start > size):
            start = max(start, len(kept) - size)
        else:
            continue
        label = Token(Kind.COMMA, kept[start].start, token.end)
        if is_bare(Entry(title=text[label.start : label.end]), own):
            kept[start:] = [label]
            labels.append(label)
    return kept, labels


def _stays_bojs(entry: Entry, was_titled: bool) -> bool:
    """One of ours does, by its title, or by being written unlike the other judge's."""
    ours = ours_by_number(entry.boj_number)
    return ours is not None and (is_title_of(ours, entry.title) if entry.title else was_titled)


def with_judges(found: Sequence[Entry | Token], text: str) -> Iterator[Entry | Token]:
    """In `SWEA 1954, 1249` and under a heading `SWEA`, the name holds until the next judge's."""
    judge, was_titled, end = "", False, 0
    is_elsewhere = False  # another judge was named last, if only in a title
    for each in found:
        if isinstance(each, Token) or each.link or each.is_remark:
            if isinstance(each, Token) or each.link:  # a name in or before a link says no more than the link
                end = max(each.end, each.link.end if isinstance(each.link, Token) else 0)
            yield each
            continue
        names = list(JUDGE.finditer(text, end, each.end))
        number, end = each.number, max(end, each.end)
        is_named = bool(names) and names[-1].start() >= each.start
        if names:
            is_elsewhere = bool(names[-1]["elsewhere"])
            judge = names[-1][0] if is_elsewhere and (number or not is_named) else ""
            was_titled = is_named and bool(each.title) and bool(number and number.is_elsewhere)
        if not is_elsewhere or not (number or each.title.isdigit()):
            yield each
        elif is_named:
            yield replace(each, number=number and replace(number, is_elsewhere=True))
        elif _stays_bojs(each, was_titled):
            yield replace(each, is_unsure=not each.title)
        else:
            yield replace(each, judge=judge, is_unsure=True)
