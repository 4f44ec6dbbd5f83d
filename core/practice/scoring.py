"""What earns a point, and what keeps a streak."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from core.practice.rounds import DAILY_CAP, Round

__all__ = ["Day", "Source", "points_for", "source_of", "streak"]


class Source(StrEnum):
    PRACTICE = "practice"
    ROUND = "round"
    DAILY = "daily"


class Day(NamedTuple):
    """A daily question, as one member stands with it."""

    answered: bool
    excused: bool  # it is still open, was never posted, or the bot was away for it


def source_of(asked_in: Round | None) -> Source:
    if asked_in is None:
        return Source.PRACTICE
    return Source.DAILY if asked_in.day else Source.ROUND


def points_for(source: Source, correct: bool, from_rounds_today: int) -> int:
    if source is Source.ROUND:
        return int(correct and from_rounds_today < DAILY_CAP)
    return int(correct and source is Source.DAILY)


def streak(latest_first: Iterable[Day]) -> int:
    """Daily questions answered in a row, right or wrong."""
    days = 0
    for day in latest_first:
        if not (day.answered or day.excused):
            break
        days += day.answered
    return days
