"""Homework, a mark on it, and what Discord has yet to be told."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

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


SOLVED = (State.SOLVED, State.CHECKED)


class Mark(NamedTuple):
    state: State = State.NONE
    at: int = 0  # when it was solved
    mistakes: Sequence[str] = ()  # that their code behaved like

    @property
    def solved(self) -> bool:
        return self.state in SOLVED

    def changed_to(self, state: State, now: int, due: int) -> "Mark":
        """What was solved at the deadline stays on time, even if its mark is taken back for a while."""
        if self.state is State.CHECKED:  # a word doesn't undo a pass
            return self
        if state in SOLVED:
            return self._replace(state=state, at=min(self.at or now, now))
        return self._replace(state=state, at=self.at if self.at < due <= now else 0)


@dataclass(frozen=True)
class Homework:
    id: int
    guild_id: int
    channel_id: int
    setter_id: int
    language: str
    title: str
    tasks: Sequence[Task]  # all that it has ever had, so that a position always means the same problem
    listed: Sequence[int]  # the positions of those that it has now, in order
    due: int
    remind_at: int | None  # None once everyone has been reminded
    status: Status = Status.OPEN
    message_id: int | None = None
    thread_id: int | None = None
    result_id: int | None = None
    announced: bool = False  # whether the result has been posted
    version: int = 0  # goes up whenever its card should change
    shown: int = 0  # the version that Discord has
    # Discord may refuse new posts and allow edits, or the reverse, so neither waits for the other.
    failures: int = 0  # to bring the card up to date, in a row
    retry_at: int = 0
    post_failures: int = 0  # to post the reminder or the result
    post_retry_at: int = 0

    @property
    def numbered(self) -> list[tuple[int, int, Task]]:
        """Each problem's number on the card, its position, and the problem."""
        return [(number, at, self.tasks[at]) for number, at in enumerate(self.listed, 1)]

    def task(self, position: int) -> Task:
        if position not in self.listed:
            raise Refusal("homework.taken_off" if position < len(self.tasks) else "error.unknown_button")
        return self.tasks[position]

    def is_open(self, now: int) -> bool:
        return self.status is Status.OPEN and now < self.due

    def is_late(self, mark: Mark) -> bool:
        return mark.solved and mark.at >= self.due

    @property
    def owes_result(self) -> bool:
        return self.status is Status.CLOSED and not self.announced

    @property
    def edit_at(self) -> int | None:
        """When its card is to be brought up to date."""
        return self.retry_at if self.shown != self.version and self.failures < MAX_FAILURES else None

    @property
    def post_at(self) -> int | None:
        """When its result, or else its reminder, is to be posted."""
        at = 0 if self.owes_result else self.remind_at
        return max(at, self.post_retry_at) if at is not None and self.post_failures < MAX_FAILURES else None

    @property
    def wake_at(self) -> int | None:
        """When there is next something to do for it."""
        times = [self.due if self.status is Status.OPEN else None, self.edit_at, self.post_at]
        return min((each for each in times if each is not None), default=None)

    def shows_code(self, has_solved: bool, now: int) -> bool:
        """Whether others' code can no longer spoil a problem for a member."""
        return has_solved or now >= self.due

    def is_led_by(self, user_id: int, is_moderator: bool) -> bool:
        return is_moderator or user_id == self.setter_id

    def outdated(self) -> "Homework":
        return replace(self, version=self.version + 1, failures=0, retry_at=0)

    def rescheduled(self, **changes: Any) -> "Homework":
        """With another post to make, or the same at another time."""
        return replace(self, post_failures=0, post_retry_at=0, **changes).outdated()

    def edit_failed(self, now: int) -> "Homework":
        return replace(self, failures=self.failures + 1, retry_at=now + _pause(self.failures))

    def post_failed(self, now: int) -> "Homework":
        failures = self.post_failures
        return replace(self, post_failures=failures + 1, post_retry_at=now + _pause(failures))


def _pause(failures: int) -> int:
    return min(HOUR, 60 << failures)


def reminder_time(due: int, now: int) -> int:
    """A day before the deadline, or with a quarter of the time left if that is later."""
    return due - min(DAY, (due - now) // 4)
