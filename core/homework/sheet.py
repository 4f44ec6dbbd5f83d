"""Who has a homework, and how far they are. Every count that is shown anywhere is a `Count`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.boards.roster import page_count
from core.homework.model import Homework, Mark

__all__: list[str] = []

UNMARKED = Mark()


class Assignee(NamedTuple):
    user_id: int
    name: str
    wants_reminder: bool
    reminded: bool
    helps: bool  # whether a request for help may mention them
    marks: Mapping[int, Mark]  # by position

    def mark(self, position: int) -> Mark:
        return self.marks.get(position, UNMARKED)


class Count(NamedTuple):
    """Of problems."""

    assigned: int = 0
    solved: int = 0
    late: int = 0  # of those solved

    @property
    def on_time(self) -> int:
        return self.solved - self.late

    @property
    def is_done(self) -> bool:
        return self.solved == self.assigned


def total(counts: Iterable[Count]) -> Count:
    return Count(*map(sum, zip(*counts, strict=True)))


@dataclass(frozen=True)
class Row:
    """One member's share of one homework."""

    homework: Homework
    member: Assignee
    is_guest: bool = False  # not on the sheet until their first mark

    @property
    def marks(self) -> list[Mark]:
        return [self.member.mark(position) for position in self.homework.listed]

    @property
    def count(self) -> Count:
        solved = [mark for mark in self.marks if mark.solved]
        return Count(len(self.homework.listed), len(solved), sum(map(self.homework.is_late, solved)))

    def may_read_code(self, position: int, now: int) -> bool:
        return self.homework.shows_code(self.member.mark(position).solved, now)


@dataclass(frozen=True)
class Sheet:
    homework: Homework
    members: Sequence[Assignee]

    @property
    def rows(self) -> list[Row]:
        return [Row(self.homework, each) for each in self.members]

    def to_remind(self) -> list[int]:
        return [
            row.member.user_id
            for row in self.rows
            if row.member.wants_reminder and not row.member.reminded and not row.count.is_done
        ]

    def helpers(self, position: int) -> list[int]:
        return [each.user_id for each in self.members if each.helps and each.mark(position).solved]


class Summary(NamedTuple):
    """Of members."""

    total: int
    done: int  # who have solved everything
    done_late: int  # of those, with something after the deadline


@dataclass(frozen=True)
class Page:
    """What one message shows of a sheet. A card is drawn after every click, and needs no more."""

    homework: Homework
    members: Sequence[Assignee]
    number: int
    total: int  # members on all pages
    result: Summary | None  # once it has closed

    @property
    def pages(self) -> int:
        return page_count(self.total, len(self.homework.listed))
