"""Reads a list of problems: ours, BOJ's numbers, links and plain titles. No link is ever fetched."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from core.homework.list_doubts import is_doubtful, unused_words
from core.homework.list_entries import (
    Entry,
    entries_in,
    is_title_of,
    ours_by_number,
    ours_by_title,
)
from core.homework.list_layout import read_list
from core.homework.list_tokens import Kind, Token, items
from core.homework.model import Task
from core.model.boj import boj_link
from core.onefile.index import entries
from core.problems import called, known, spelled
from core.text.language import KOREAN, Refusal, Speaker
from core.text.markup import quote

__all__: list[str] = []

MAX_TASKS, LONGEST_TITLE, LONGEST_LINK = 20, 60, 250
_STORED_LINK = re.compile(r"https?://(?:www\.)?(?:acmicpc\.net/problem|boj\.kr)/([0-9]{4,5})/?", re.I)


@dataclass(frozen=True)
class Reading:
    """A list as it was read."""

    tasks: Sequence[Task]
    doubtful: Collection[Task] = ()
    left_out: Sequence[str] = ()  # words, but for labels and tiers

    @property
    def is_sure(self) -> bool:
        return not (self.doubtful or self.left_out)


def recognised(task: Task) -> Task:
    """A stored task may be older than its problem's file. A title alone might be another problem's."""
    number = None if task.ours else _STORED_LINK.fullmatch(task.link)
    ours = called(number[1]) if number else None
    return task._replace(ours=ours.number) if ours else task


def _on_boj(number: str, title: str = "") -> Task:
    """Its title begins with its number, as ours do, unless it has one of its own: 2048 (Easy)."""
    if ours_by_number(number):
        return Task(link=boj_link(number), ours=int(number))
    title = re.sub(r"^\(([^()]*)\)$", r"\1", title)  # 7569(토마토)
    numbered = f"{number} {title}" if title else f"BOJ {number}"
    keeps_title = re.match("[0-9]{4}", title) or len(numbered) > LONGEST_TITLE
    return Task(title if keeps_title else numbered, boj_link(number))


def _task(entry: Entry, text: str, own: Collection[str]) -> Task:
    number, link = entry.number, entry.link
    words = " ".join(text[entry.start : entry.end].split()) if number else entry.title
    if link:
        return _on_boj(link.number, entry.title) if link.number else Task(words, link.link)
    if entry.judge:  # each of a range has the same words
        return Task(f"{entry.judge} {words if entry.title else entry.boj_number}")
    if not number:
        ours = ours_by_title(entry.title, own)
        return _on_boj(str(ours.number)) if ours else Task(entry.title)
    if number.is_elsewhere:
        return Task(words)
    if entry.title and not number.is_boj:  # the title may show that the number isn't BOJ's
        ours = ours_by_number(number.number)
        is_set_off = number.is_marked or entry.is_dashed
        if not (is_title_of(ours, entry.title) or is_set_off if ours else not number.is_dotted):
            return Task(words)
    return _on_boj(number.number, entry.title)


def _of_markdown(token: Token, own: Collection[str]) -> Task:
    title = "" if re.match(r"https?://|www\.", token.title) else token.title
    if not token.number:
        return Task(title, token.link)
    inner = [each for item in items(title, ()) for each in item]
    rest = [each for each in inner if not (each.kind is Kind.NUMBER and each.number == token.number)]
    words = [replace(each, kind=Kind.WORD) if each.kind is Kind.NUMBER else each for each in rest]
    found = [each for each in entries_in(words, title, own) if each.title]
    return _on_boj(token.number, title[found[0].start : found[-1].end] if found else "")


def _key(task: Task) -> int | str:
    return task.ours or task.link or task.title


def _read(found: Entry | Token, text: str, own: Collection[str]) -> Task:
    if isinstance(found, Entry):
        return _task(found, text, own)
    return recognised(Task(found.title, found.link)) if found.kind is Kind.EXACT else _of_markdown(found, own)


def _distinct(read: Iterable[tuple[Entry | Token, Task]]) -> list[Task]:
    """A problem counts once, however it was named. An exact task is only the same as its equal."""
    tasks, seen = [], set()
    for each, task in read:
        is_exact = isinstance(each, Token) and each.kind is Kind.EXACT
        if _key(task) and (is_exact or _key(task) not in seen):
            tasks.append(task)
            seen.add(_key(task))
    return list(dict.fromkeys(tasks))


def read_tasks(text: str, own_titles: Iterable[str] = (), is_revised: bool = False) -> Reading:
    """The titles of the server's own problems mean those.

    A list `is_revised` if its setter began from what `written` gave, where a title on its own line is meant.
    """
    text, titles = unicodedata.normalize("NFC", text), list(own_titles)
    own = set(map(spelled, titles))
    titles += [name for entry in entries().values() for name in entry.names if "," in name]
    found = read_list(text, titles, own)
    remarks = [each for each in found if isinstance(each, Entry) and each.is_remark]
    read = [(each, _read(each, text, own)) for each in found if each not in remarks]
    tasks = _distinct(read)
    for task in tasks:
        for part, most in ((task.title, LONGEST_TITLE), (task.link, LONGEST_LINK)):
            if len(part) > most:
                raise Refusal("homework.too_long", found=quote(part), most=most)
    if not 1 <= len(tasks) <= MAX_TASKS:
        raise Refusal("homework.count", count=len(tasks), most=MAX_TASKS)
    lines = [line.strip() for line in text.strip().splitlines()]
    is_among_links = len(lines) > 1 and any(task.link for task in tasks)
    worded = [(each, task) for each, task in read if isinstance(each, Entry)]
    doubtful = {
        task
        for each, task in worded
        if is_doubtful(each, task, own, is_among_links) and not (is_revised and task.title in lines)
    }
    left_out = [*(each.title for each in remarks), *(unused_words(*each) for each in worded)]
    return Reading(tasks, doubtful, sorted(dict.fromkeys(filter(None, left_out)), key=text.find))


def parse_tasks(text: str, own_titles: Iterable[str] = ()) -> list[Task]:
    return list(read_tasks(text, own_titles).tasks)


def _quoted(title: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", title) + '"'


def _plain_lines(task: Task, say: Speaker) -> Iterator[str]:
    """The ways to write it that a person would choose, plainest first."""
    if task.ours:
        yield say(known()[task.ours].title)
        return
    number = _STORED_LINK.fullmatch(task.link)
    before, after = (f"BOJ {number[1]}", "") if number else ("", task.link)
    title = "" if task.title == before else task.title.removeprefix(f"{number[1]} " if number else "")
    for each in (_quoted(title),) if re.search("[,;，；、]", title) else (title, _quoted(title)):
        yield " ".join(filter(None, (before, each, after)))


def _reads_as(lines: Sequence[str], tasks: Sequence[Task]) -> bool:
    with suppress(Refusal):
        return parse_tasks("\n".join(lines)) == list(tasks)
    return False


def _exact(task: Task) -> str:
    return "=" + " ".join(filter(None, (task.title and _quoted(task.title), task.link and f"<{task.link}>")))


def written(tasks: Sequence[Task], say: Speaker = KOREAN) -> str:
    """One problem a line, which `parse_tasks` reads back unchanged, whatever the server has added."""
    lines: list[str] = []
    for at, task in enumerate(tasks):
        # The line above may take a link for its own, and the line below may make a heading of this one.
        start, below = max(0, at - 1), list(map(_exact, tasks[at + 1 : at + 2]))
        is_repeat = _key(task) in map(_key, tasks[:at])
        plain = [] if is_repeat else _plain_lines(task, say)
        fitting = (line for line in plain if _reads_as([*lines[start:], line, *below], tasks[start : at + 2]))
        lines.append(next(fitting, _exact(task)))
    # A judge's name or a bullet reaches further than the next line.
    return "\n".join(lines if _reads_as(lines, tasks) else map(_exact, tasks))
