"""Several weeks at once: a channel's table, and a member's own record."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from core.boards.roster import page_count, page_size
from core.homework.cards import LATE, SIGNS, grid, title
from core.homework.model import Homework, State
from core.homework.sheet import Count, Row, Sheet, total
from core.text import markup
from core.text.language import Speaker
from core.text.markup import lines

__all__: list[str] = []

MOST_HOMEWORK = 60  # in a term
COLUMNS, OWN_LINES = 20, 3  # of the latest homework, in the table and in a member's own record
PARTLY, NOT_ASSIGNED = "🔸", "➖"


class Record(NamedTuple):
    name: str
    rows: Sequence[Row | None]  # for each homework, unless they weren't in it

    @property
    def total(self) -> Count:
        return total(row.count for row in self.rows if row)


@dataclass(frozen=True)
class Term:
    sheets: Sequence[Sheet]  # the earliest first
    is_cut: bool = False  # there is earlier homework, which isn't counted

    @property
    def homework(self) -> list[Homework]:
        return [sheet.homework for sheet in self.sheets]

    @cached_property
    def records(self) -> list[Record]:
        """Of everyone who was in any of it, in the cards' order."""
        weeks = [{row.member.user_id: row for row in sheet.rows} for sheet in self.sheets]
        members = sorted({(each.name, each.user_id) for sheet in self.sheets for each in sheet.members})
        return [Record(name, [week.get(user_id) for week in weeks]) for name, user_id in members]

    @property
    def columns(self) -> int:
        return min(COLUMNS, len(self.sheets))

    @property
    def pages(self) -> int:
        return page_count(len(self.records), self.columns)


def _sign(row: Row | None) -> str:
    if row is None:
        return NOT_ASSIGNED
    count = row.count
    if not count.is_done:
        return PARTLY if count.solved else SIGNS[State.NONE]
    return LATE if count.late else SIGNS[State.SOLVED]


def _fraction(count: Count, say: Speaker) -> str:
    return say("term.fraction_late" if count.late else "term.fraction", **count._asdict())


def table(term: Term, page: int, say: Speaker) -> str:
    size = page_size(term.columns)
    rows = [
        (f"{markup.name(each.name)} {_fraction(each.total, say)}", [*map(_sign, each.rows[-term.columns :])])
        for each in term.records[page * size : (page + 1) * size]
    ]
    problems = sum(len(each.listed) for each in term.homework)
    return lines(
        say("term.heading", count=len(term.sheets), problems=problems),
        lines(grid(rows, say), say("term.legend")) if rows else say("round.nobody_yet"),
        say("term.cut", count=len(term.sheets)) if term.is_cut else "",
        say("term.latest", count=term.columns, total=len(term.sheets))
        if term.columns < len(term.sheets)
        else "",
    )


def key(term: Term, now: int, say: Speaker) -> str:
    """Which homework each column is."""
    return lines(
        *(
            say(
                "term.column_open" if each.is_open(now) else "term.column",
                number=number,
                title=title(each, say),
                due=each.due,
                count=len(each.listed),
            )
            for number, each in enumerate(term.homework[-term.columns :], 1)
        )
    )


def own_record(rows: Sequence[Row], say: Speaker) -> str:
    """For `/progress`. The rows are the earliest first."""
    if not rows:
        return ""
    count = total(row.count for row in rows)

    def line(row: Row) -> str:
        name = markup.name(row.homework.title) if row.homework.title else f"<t:{row.homework.due}:d>"
        return f"-# {_sign(row)} {name} · {_fraction(row.count, say)}"

    return lines(
        say("term.own_late" if count.late else "term.own", **count._asdict()), *map(line, rows[-OWN_LINES:])
    )
