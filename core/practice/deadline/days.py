"""Works out which days a deadline's words can mean, and whether they agree."""

from calendar import monthrange
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import MAXYEAR, MINYEAR, date, timedelta
from typing import NamedTuple

from core.practice.deadline.vocabulary import DAY, MONTH, WEEK
from core.practice.deadline.words import Numbers, Slots, Span
from core.text.language import Message, Refusal

__all__: list[str] = []

THURSDAY, SATURDAY, SUNDAY = 3, 5, 6


class Days(NamedTuple):
    days: list[date]  # the likeliest first
    doubt: Message | None = None  # why to ask, even if only one is in reach


def _month_on(today: date, months: int) -> tuple[int, int]:
    year, month = divmod(12 * today.year + today.month - 1 + months, 12)
    return year, month + 1


def after(span: Span, today: date) -> timedelta:
    """Whole months are the calendar's."""
    months, rest = divmod(span.seconds, MONTH)
    if span.unit != MONTH or rest or months > 12:
        return timedelta(seconds=min(span.seconds, 1000 * MONTH))
    year, month = _month_on(today, months)
    return date(year, month, min(today.day, monthrange(year, month)[1])) - today


def _real(triples: Iterable[tuple[int, int, int | None]]) -> list[date]:
    """Those that the calendar has. With no day, it is the month's last."""
    found = []
    for year, month, day in triples:
        with suppress(ValueError):
            found.append(date(year, month, monthrange(year, month)[1] if day is None else day))
    return [each for each in found if MINYEAR < each.year < MAXYEAR]  # with room for a day either side


def _in_year(year: int | None, month: int, day: int | None, today: date) -> list[date]:
    """With no year it is the nearest, so that last week's date is told as past."""
    years = range(today.year - 1, today.year + 2) if year is None else [year]
    return sorted(_real((each, month, day) for each in years), key=lambda each: abs(each - today))[:1]


def _by_numbers(numbers: Numbers, year: int | None, today: date, month_first: bool) -> list[date]:
    first, second, third = numbers
    found = []
    if third and len(third) <= 2 and abs(2000 + first - today.year) <= 1:
        found = _real([(2000 + first, second, int(third))])
    if third:
        year = int(third) + 2000 * (len(third) <= 2)
    found += _in_year(year, first, second, today)
    if third or not (month_first and first <= 12):
        found += _in_year(year, second, first, today)
    return found


def _in_nth_week(first: date, nth: int, weekday: int) -> list[date]:
    """It is the nth such weekday, or weeks count from the one with the 1st, or with the first Thursday."""
    starts = (
        first + timedelta((each - first.weekday()) % 7) for each in (weekday, first.weekday(), THURSDAY)
    )
    return list(dict.fromkeys(_in_week(each + timedelta(weeks=nth - 1), weekday) for each in starts))


def _dated(slots: Slots, today: date, month_first: bool) -> list[date] | None:
    """The days that the date alone can mean, or None if there is no date."""
    year = slots.year if slots.years_on is None else today.year + slots.years_on
    month = slots.month
    if slots.months_on is not None:
        year, month = _month_on(today, slots.months_on)
    if slots.nth_week:
        if slots.weekday is None:
            raise Refusal("due.needs_day")
        if slots.numbers or slots.day is not None:
            raise Refusal("due.clash")
        firsts = _in_year(year, today.month if month is None else month, 1, today)
        days = (day for first in firsts for day in _in_nth_week(first, slots.nth_week, slots.weekday))
        found = [day for day in days if day.month == firsts[0].month]
    elif slots.numbers:
        found = _by_numbers(slots.numbers, year, today, month_first)
    elif month is not None and (slots.day is not None or slots.is_end):
        found = _in_year(year, month, slots.day, today)
    elif month is not None or year is not None:
        raise Refusal("due.needs_day")
    elif slots.day is not None:
        coming = _real((*_month_on(today, months), slots.day) for months in range(3))
        found = [each for each in coming if each >= today][:1]
    elif slots.is_end and (slots.days_on, slots.weeks_on, slots.weekday) == (None, None, None):
        found = _real([(today.year, today.month, None)])
    else:
        return None
    if not found:
        raise Refusal("due.no_date")
    if not (fitting := [each for each in found if _fits(each, slots, today)]):
        raise Refusal("due.clash")
    return fitting


def _fits(day: date, slots: Slots, today: date) -> bool:
    """Whether it has all that was said of its year, month and day, since some may be said in two ways."""
    return (
        slots.year in (None, day.year)
        and slots.years_on in (None, day.year - today.year)
        and slots.month in (None, day.month)
        and slots.months_on in (None, 12 * (day.year - today.year) + day.month - today.month)
        and slots.day in (None, day.day)
        and (not slots.is_end or day.day == monthrange(day.year, day.month)[1])
    )


def _in_week(day: date, weekday: int) -> date:
    """Weeks begin on Monday."""
    return day + timedelta(weekday - day.weekday())


def _by_week(slots: Slots, today: date) -> list[date] | None:
    """The days that `next week`, `the weekend` or `next Thursday` leave open."""
    weekdays = range(SATURDAY if slots.is_weekend else 0, SUNDAY + 1)
    if slots.weeks_on is not None or slots.is_weekend:
        week = today + timedelta(weeks=slots.weeks_on or 0)
        if slots.weekday is not None and slots.weekday not in weekdays:
            raise Refusal("due.clash")
        return [_in_week(week, each) for each in weekdays if slots.weekday in (None, each)]
    if slots.is_next and slots.weekday is not None:
        coming = today + timedelta((slots.weekday - today.weekday()) % 7 or 7)
        return [coming, _in_week(today + timedelta(7), slots.weekday)]
    return None


def _by_span(span: Span, weekday: int | None, today: date) -> list[date]:
    if span.unit < DAY or span.seconds % DAY:
        raise Refusal("due.clash")
    day = today + after(span, today)
    if weekday is None or span.unit < WEEK:
        return [day]
    return [_in_week(day, weekday), day + timedelta((weekday - day.weekday()) % 7)]


def _with_weekday(days: list[date], weekday: int | None) -> Days:
    if agreeing := [each for each in days if weekday in (None, each.weekday())]:
        return Days(agreeing)
    assert weekday is not None
    day = days[0]
    doubt = Message(
        "due.mismatch",
        date=Message("due.date", month=Message(f"due.month.{day.month}"), day=day.day),
        actual=Message(f"due.weekday.{day.weekday()}"),
        written=Message(f"due.weekday.{weekday}"),
    )
    nearest = [each + timedelta((weekday - each.weekday() + 3) % 7 - 3) for each in days]
    return Days([*days, *nearest], doubt)


def days_meant(slots: Slots, today: date, month_first: bool, is_ahead: Callable[[date], bool]) -> Days:
    """`is_ahead` tells whether the deadline's time is still to come on a day."""
    dated, week = _dated(slots, today, month_first), _by_week(slots, today)
    near = None if slots.days_on is None else [today + timedelta(slots.days_on)]
    if claims := [each for each in (dated, near, week) if each]:
        if agreed := [day for day in claims[0] if all(day in each for each in claims)]:
            return _with_weekday(agreed, slots.weekday)
        return Days([day for each in claims if len(each) <= 2 for day in each], Message("due.disagree"))
    if slots.span:
        return _with_weekday(_by_span(slots.span, slots.weekday, today), slots.weekday)
    soon = (today + timedelta(each) for each in range(-2, 10))  # last night may not be over
    return Days([next(each for each in soon if slots.weekday in (None, each.weekday()) and is_ahead(each))])
