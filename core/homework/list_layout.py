"""Follows a list's lines, bullets and commas, to find where one problem ends and the next begins."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from core.homework.list_entries import Entry, entries_in, is_bare, ours_by_number, with_link
from core.homework.list_labels import is_heading, with_judges, without_labels
from core.homework.list_tokens import Kind, Token, items
from core.problems import called, spelled

__all__: list[str] = []


def _pieces(item: list[Token], text: str, own: Collection[str], is_listed: bool) -> list[list[Token]]:
    """Commas part problems, but for those in a title that is tied to a number or a link."""
    runs = groupby(item, lambda each: each.kind is Kind.COMMA)
    pieces = [list(run) for is_comma, run in runs if not is_comma]
    anchors = [each for each in item if each.kind in (Kind.NUMBER, Kind.LINK)]
    if len(pieces) < 2 or not anchors or any(each.kind in (Kind.EXACT, Kind.MARKDOWN) for each in item):
        return pieces
    found = [entries_in(piece, text, own) for piece in pieces]
    if not all(len(each) == 1 and each[0].title for each in found):
        return pieces
    is_enclosed = len(anchors) == 2 and anchors[0].number == anchors[1].number != ""
    is_named = any(
        ours_by_number(each.boj_number)
        or (not (each.number or each.link) and (called(each.title) or spelled(each.title) in own))
        for (each,) in found
    )
    return [item] if (is_enclosed or (is_listed and len(anchors) == 1)) and not is_named else pieces


def _in_item(
    tokens: list[Token], labels: list[Token], text: str, own: Collection[str], is_listed: bool
) -> list[Entry | Token]:
    found: list[Entry | Token] = []
    for piece in _pieces(tokens, text, own, is_listed and not labels[1:]):
        for is_whole, group in groupby(piece, lambda each: each.kind in (Kind.EXACT, Kind.MARKDOWN)):
            run = list(group)
            if is_whole:
                found += run
            elif len(run) == len(piece) or any(each.kind is not Kind.NOTE for each in run):
                found += entries_in(run, text, own)
    for at, each in enumerate(found):  # before a bare title, the label may be that title's first half
        is_labelled = any(
            not text[label.end : each.start].strip() for label in labels if label.end <= each.start
        )
        if is_labelled and isinstance(each, Entry) and is_bare(each, own):
            found[at] = replace(each, is_unsure=True)
    return found


def _remarks(item: list[Token], found: Sequence[Entry | Token], text: str) -> list[Entry]:
    """Those that aren't inside a title."""
    return [
        Entry(title=text[token.start : token.end], is_remark=True)
        for token in item
        if token.kind is Kind.REMARK and not any(each.start <= token.start < each.end for each in found)
    ]


def _starts_line(token: Token, text: str) -> bool:
    return not text[: token.start].rpartition("\n")[2].strip()


def read_list(text: str, titles: Sequence[str], own: Collection[str]) -> list[Entry | Token]:
    """The problems in order, and the remarks. A markdown link and an exact task are complete as a token."""
    listed = items(text, titles)
    bullets = [item[0] for item in listed if item[0].kind is Kind.BULLET and text[item[0].start] != "/"]
    is_bulleted = sum(_starts_line(each, text) for each in bullets) > 1
    found: list[Entry | Token] = []
    remarks: list[Entry] = []
    was_alone = False  # the last item named just one problem
    for at, item in enumerate(listed):
        if at + 1 < len(listed) and is_heading(item, text):
            continue
        tokens, labels = without_labels(item, text, own)
        new = _in_item(tokens, labels, text, own, is_listed=len(listed) > 1)
        is_unbulleted = bool(bullets) and item[0].kind is not Kind.BULLET
        if is_unbulleted and all(isinstance(each, Entry) and is_bare(each, own) for each in new):
            has_link = at + 1 < len(listed) and listed[at + 1][0].kind is Kind.LINK
            if is_bulleted and not has_link:  # a greeting or a heading around the list
                remarks.append(Entry(title=text[item[0].start : item[-1].end], is_remark=True))
                continue
            new = [
                replace(each, is_unsure=each.is_unsure or len(bullets) > 1)
                for each in new
                if isinstance(each, Entry)
            ]
        remarks += _remarks(tokens, new, text)
        if was_alone and len(new) == len(item) == 1:
            above, below = found[-1], new[0]
            if isinstance(above, Entry) and isinstance(below, Entry) and (both := with_link(above, below)):
                found[-1], new = both, []
        found += new
        was_alone = len(new) == 1
    return [*with_judges(found, text), *remarks]
