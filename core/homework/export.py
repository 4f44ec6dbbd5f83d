"""The record of one homework, or of a term, as a CSV file for Excel."""

import csv
import io
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime

from core.homework.cards import plain_name
from core.homework.model import Homework
from core.homework.sheet import Count, Row, Sheet
from core.homework.term import Term
from core.practice.when import zone_info
from core.text.language import Speaker

__all__: list[str] = []


def as_text(cell: str) -> str:
    """Excel would run `=…` and turn `007` or `May 1` into a number. It leaves a cell with an apostrophe."""
    return (
        cell
        if cell[:1].isalpha() and cell.lower() not in ("true", "false") and not _may_be_a_date(cell)
        else f"'{cell}"
    )


def _may_be_a_date(cell: str) -> bool:
    months = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
    return cell[:3].lower() in months and cell[-1].isdigit()


def _headings(names: Iterable[str]) -> Iterator[str]:
    """No two alike. Each has our words in it, so Excel could take it for a formula, but not a number."""
    seen: Counter[str] = Counter()
    for name in names:
        seen[name] += 1
        numbered = name if seen[name] == 1 else f"{name} #{seen[name]}"
        yield numbered if numbered[0].isalnum() else f"'{numbered}"


def _file(names: Iterable[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, without which Korean Excel reads it as CP949."""
    out = io.StringIO()
    csv.writer(out).writerows([[*_headings(names)], *rows])
    return out.getvalue().encode("utf-8-sig")


def _problem_names(homework: Homework, zone: str, say: Speaker) -> Iterator[str]:
    for _, _, task in homework.numbered:
        yield say("homework.csv.state", task=plain_name(task, say))
        yield say("homework.csv.at", task=plain_name(task, say), zone=zone)


def _problem_cells(row: Row, zone: str, say: Speaker, with_times: bool = True) -> Iterator[str]:
    for mark in row.marks:
        state = say(f"homework.csv.{mark.state}")
        yield say("homework.csv.late", state=state) if row.homework.is_late(mark) else state
        yield f"{_wall(mark.at, zone):%Y-%m-%d %H:%M}" if mark.solved and with_times else ""


def _wall(at: int, zone: str) -> datetime:
    return datetime.fromtimestamp(at, zone_info(zone))


def sheet_csv(sheet: Sheet, zone: str, say: Speaker) -> bytes:
    names = [
        say("homework.csv.name"),
        say("homework.csv.on_time"),
        *_problem_names(sheet.homework, zone, say),
    ]
    return _file(
        names,
        (
            [as_text(row.member.name), row.count.on_time, *_problem_cells(row, zone, say)]
            for row in sheet.rows
        ),
    )


def term_csv(term: Term, zone: str, say: Speaker, led: Collection[int]) -> bytes:
    """Totals, then each homework's count, then each problem. Only homework that is `led` has its times."""
    labels = [
        f"{each.title or say('homework.untitled')} ({_wall(each.due, zone):%Y-%m-%d})"
        for each in term.homework
    ]
    names = [
        say(f"homework.csv.{each}") for each in ("name", "assigned", "all_solved", "on_time", "all_late")
    ]
    for label, homework in zip(labels, term.homework, strict=True):
        names.append(say("homework.csv.week", homework=label, count=len(homework.listed)))
    for label, homework in zip(labels, term.homework, strict=True):
        names += [f"{label} · {name}" for name in _problem_names(homework, zone, say)]

    def cells(rows: Sequence[Row | None]) -> Iterator[object]:
        yield from (row.count.solved if row else "" for row in rows)
        for homework, row in zip(term.homework, rows, strict=True):
            blank = [""] * 2 * len(homework.listed)
            yield from _problem_cells(row, zone, say, homework.id in led) if row else blank

    def totals(name: str, count: Count) -> list[object]:
        return [as_text(name), count.assigned, count.solved, count.on_time, count.late]

    return _file(names, ([*totals(each.name, each.total), *cells(each.rows)] for each in term.records))
