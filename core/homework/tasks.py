"""Reads a list of problems: ours, BOJ's numbers, links and plain titles. No link is ever fetched."""

import re
import unicodedata
from contextlib import suppress

from core.homework.model import Task
from core.problems import find_problem
from core.text.language import Refusal
from core.text.markup import quote

__all__: list[str] = []

MAX_TASKS, LONGEST_TITLE, LONGEST_LINK = 10, 60, 250
_LINK = re.compile(r"(https?://[^\s<>`|]*[^\s<>`|,;])")
_BOJ = re.compile(
    r"(?:https?://(?:www\.)?(?:acmicpc\.net/problem|boj\.kr)/|(?:boj|백준) ?)?([0-9]{4,5})[번/]?", re.I
)


def _known(text: str) -> Task | None:
    number = _BOJ.fullmatch(text)
    with suppress(Refusal):
        problem = find_problem(number[1] if number else text)
        return Task(link=problem.link, ours=problem.number)
    return Task(f"BOJ {number[1]}", f"https://www.acmicpc.net/problem/{number[1]}") if number else None


def _tasks(piece: str) -> list[Task]:
    """Words are one title, unless each of them names a problem."""
    for words in ([piece], piece.split()):
        if all(found := [_known(word) for word in words]):
            return list(filter(None, found))
    is_link = _LINK.fullmatch(piece)
    if len(piece) > (most := LONGEST_LINK if is_link else LONGEST_TITLE):
        raise Refusal("homework.too_long", found=quote(piece), most=most)
    return [Task(link=piece) if is_link else Task(piece)]


def parse_tasks(text: str) -> list[Task]:
    text = re.sub("[,，](?=https?://)", ", ", unicodedata.normalize("NFC", text))
    pieces = [
        " ".join(piece.split())
        for part in _LINK.split(text)
        for piece in ([part] if _LINK.fullmatch(part) else re.split("[,;，、\n]", part))
    ]
    tasks = list(dict.fromkeys(task for piece in pieces if piece for task in _tasks(piece)))
    if not 1 <= len(tasks) <= MAX_TASKS:
        raise Refusal("homework.count", count=len(tasks), most=MAX_TASKS)
    return tasks
