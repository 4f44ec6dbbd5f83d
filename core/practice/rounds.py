"""A set of questions that a server shares. A daily question is a round of one, with a day."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.practice.grade import Attempt
from core.practice.question import Question

MAX_OPEN = 10  # rounds that one member has started in a server
LONG = 3600  # seconds, after which nobody sees an edit to the card
DAILY_CAP = 20  # points a day from rounds, which anyone can start alone


@dataclass(frozen=True)
class Round:
    id: int
    guild_id: int
    channel_id: int
    starter_id: int
    language: str
    deadline: int
    day: str | None = None
    closed: bool = False
    message_id: int | None = None
    version: int = 0  # goes up whenever its card should change
    failures: int = 0  # to reach Discord, in a row
    announce: bool = False  # whether its end has yet to get a new post

    def is_open(self, now: int) -> bool:
        return not self.closed and now < self.deadline

    def may_be_ended_by(self, user_id: int, is_moderator: bool, now: int) -> bool:
        """Anyone may bring the card of a round that is over up to date."""
        return not self.day and (not self.is_open(now) or is_moderator or user_id == self.starter_id)


class Entrant(NamedTuple):
    user_id: int
    name: str
    answered: int
    correct: int


@dataclass(frozen=True)
class Standings:
    round: Round
    questions: list[Question]
    entrants: list[Entrant]
    tried: Counter[int]  # by position
    missed: Counter[int]
    attempts: Mapping[tuple[int, int], Attempt] = field(default_factory=dict)  # by member and position

    @property
    def unfinished(self) -> int:
        return sum(each.answered < len(self.questions) for each in self.entrants)


def places(points: Sequence[int]) -> list[int]:
    """Equal points share a place: 1, 1, 3."""
    return [1 + sum(other > each for other in points) for each in points]
