"""Homework, a member's marks on it, and what Discord has yet to be told."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from core.text.language import Refusal

__all__: list[str] = []

MAX_ROSTER, MAX_OPEN, KEEP_DAYS = 100, 10, 365
HOUR, DAY = 3600, 86400
MAX_FAILURES = 7 * 24  # about a week of hourly tries


class Task(NamedTuple):
    """One of the problems."""

    title: str = ""  # a member's text
    link: str = ""
    ours: int = 0  # its number, if we can teach and test it


class Status(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    CANCELLED = "cancelled"


class State(StrEnum):
    NONE = "none"
    STUCK = "stuck"
    SOLVED = "solved"  # on the member's own word
    CHECKED = "checked"  # their code passed


@dataclass(frozen=True)
class Mark:
    state: State = State.NONE
    at: int = 0  # when it was first solved
    mistakes: Sequence[str] = ()  # that their code behaved like

    @property
    def solved(self) -> bool:
        return self.state in (State.SOLVED, State.CHECKED)

    def changed_to(self, state: State, now: int) -> "Mark":
        if self.state is State.CHECKED:  # a word doesn't undo a pass
            return self
        return replace(self, state=state, at=self.at if self.solved else now)


@dataclass(frozen=True)
class Homework:
    id: int
    guild_id: int
    channel_id: int
    setter_id: int
    language: str
    title: str
    tasks: Sequence[Task]
    due: int
    remind_at: int | None  # None once everyone has been reminded
    status: Status = Status.OPEN
    message_id: int | None = None
    thread_id: int | None = None
    announced: bool = False  # whether the result has been posted
    version: int = 0  # goes up whenever its card should change
    shown: int = 0  # the version that Discord has
    failures: int = 0  # to reach Discord, in a row
    retry_at: int = 0

    def is_open(self, now: int) -> bool:
        return self.status is Status.OPEN and now < self.due

    def is_late(self, mark: Mark) -> bool:
        return mark.solved and mark.at >= self.due

    @property
    def owes_result(self) -> bool:
        return self.status is Status.CLOSED and not self.announced

    @property
    def wake_at(self) -> int | None:
        """When there is next something to do for it."""
        post_at = 0 if self.owes_result or self.shown != self.version else self.remind_at
        times = [self.due] if self.status is Status.OPEN else []
        if post_at is not None and self.failures < MAX_FAILURES:
            times.append(max(post_at, self.retry_at))
        return min(times, default=None)

    def require_leader(self, user_id: int, is_moderator: bool) -> None:
        if not (is_moderator or user_id == self.setter_id):
            raise Refusal("homework.not_yours")

    def outdated(self) -> "Homework":
        return replace(self, version=self.version + 1, failures=0, retry_at=0)

    def failed(self, now: int) -> "Homework":
        return replace(self, failures=self.failures + 1, retry_at=now + min(HOUR, 60 << self.failures))


def reminder_time(due: int, now: int) -> int:
    """A day before the deadline, or with a quarter of the time left if that is later."""
    return due - min(DAY, (due - now) // 4)


class Assignee(NamedTuple):
    user_id: int
    name: str
    wants_reminder: bool
    reminded: bool


@dataclass(frozen=True)
class Sheet:
    homework: Homework
    members: Sequence[Assignee]
    marks: Mapping[tuple[int, int], Mark] = field(default_factory=dict)  # by member and position

    def row(self, user_id: int) -> list[Mark]:
        return [self.marks.get((user_id, position), Mark()) for position in range(len(self.homework.tasks))]

    def member(self, user_id: int) -> Assignee | None:
        return next((each for each in self.members if each.user_id == user_id), None)

    def is_done(self, user_id: int) -> bool:
        return all(mark.solved for mark in self.row(user_id))

    def to_remind(self) -> list[int]:
        return [
            each.user_id
            for each in self.members
            if each.wants_reminder and not each.reminded and not self.is_done(each.user_id)
        ]

    def may_read_solutions(self, user_id: int, position: int, now: int) -> bool:
        return now >= self.homework.due or self.row(user_id)[position].solved
