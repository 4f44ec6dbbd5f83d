"""Follows a list's lines, bullets and commas, to find where one problem ends and the next begins."""

from collections.abc import Collection, Sequence
from itertools import groupby

from core.homework.list_entries import Entry, entries_in, ours_by_number, with_link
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


def _is_heading(item: list[Token], text: str) -> bool:
    return all(each.kind in (Kind.WORD, Kind.NOTE) for each in item) and text[item[-1].end - 1] == ":"


def read_list(text: str, titles: Sequence[str], own: Collection[str]) -> list[Entry | Token]:
    """The problems in order. A markdown link and an exact task are each complete as a token."""
    listed = items(text, titles)
    found: list[Entry | Token] = []
    was_alone = False  # the last item named just one problem
    for at, item in enumerate(listed):
        if at + 1 < len(listed) and _is_heading(item, text):
            continue
        new: list[Entry | Token] = []
        for piece in _pieces(item, text, own, is_listed=len(listed) > 1):
            for is_whole, run in groupby(piece, lambda each: each.kind in (Kind.EXACT, Kind.MARKDOWN)):
                tokens = list(run)
                if is_whole:
                    new += tokens
                elif len(tokens) == len(piece) or any(each.kind is not Kind.NOTE for each in tokens):
                    new += entries_in(tokens, text, own)
        if was_alone and len(new) == len(item) == 1:
            above, below = found[-1], new[0]
            if isinstance(above, Entry) and isinstance(below, Entry) and (both := with_link(above, below)):
                found[-1], new = both, []
        found += new
        was_alone = len(new) == 1
    return found
