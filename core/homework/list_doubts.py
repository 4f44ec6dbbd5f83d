"""Tells where a list may have been misread, so that its setter can look before the group does."""

import re
from collections.abc import Collection

from core.homework.list_entries import Entry, is_title_of, ours_by_number
from core.homework.list_tokens import AND, JUDGE, TIER, YEARS
from core.homework.model import Task
from core.problems import called, spelled

__all__: list[str] = []


def unused_words(entry: Entry, task: Task) -> str:
    """One of ours keeps its own title, whatever stood beside its number."""
    ours = ours_by_number(entry.boj_number) if task.ours else None
    return entry.title if ours and entry.title and not is_title_of(ours, entry.title) else ""


def _holds_more(title: str) -> bool:
    """Whether a problem's number, a tier or one of our names is in it."""
    has_number = not YEARS.issuperset(re.findall("[0-9]{4,}", title))
    parts = re.split(rf"{AND} | [-–—/|&+] | ?[(:]| and | 그리고 ", title)
    return has_number or bool(TIER.search(title)) or any(map(called, parts))


def is_doubtful(entry: Entry, task: Task, own: Collection[str], is_among_links: bool) -> bool:
    """`is_among_links` is for a list of several lines, where other problems have numbers or links."""
    if entry.is_unsure:
        return True
    if task.ours and not (entry.number or entry.link):  # 돌 게임 is 9655's title, and our name for 9657
        named = called(entry.title)
        return named is not None and named.number != task.ours
    if task.link or entry.is_quoted or spelled(task.title) in own:
        return False
    if JUDGE.search(task.title):
        return len(re.findall("[0-9]{4,}", task.title)) > 1
    return is_among_links or _holds_more(task.title)
