"""Puts a deadline's day, time and zone together, in each way that its words allow."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import partial
from typing import NamedTuple

from core.practice.clock import AM, NIGHT, named_clock, times
from core.practice.deadline.days import SUNDAY, after, days_meant
from core.practice.deadline.vocabulary import DAY, HOUR, MONTH, WEEK
from core.practice.deadline.words import Slots, Span
from core.practice.zones import zone_info
from core.text.language import Message, Refusal

__all__: list[str] = []

END_OF_DAY = DAY - 60
LONGEST_PLAIN_SPAN = 7  # up to 7일, a bare number of days is no date
SPAN_AND_TIME = {"span", "clock", "parts", "is_before"}


class Reading(NamedTuple):
    at: int
    choice: Message | None = None  # why there is another reading
    doubt: Message | None = None  # why to ask, even if there is no other in reach


def said_in(slots: Slots) -> set[str]:
    """The slots that say when."""
    filled = {name for name, value in vars(slots).items() if value is not getattr(Slots, name)}
    return filled - {"is_until", "zones", "is_plus", "shift"}


def _times(slots: Slots) -> list[int]:
    clock = slots.clock or named_clock(slots.parts)
    if clock is None:
        if slots.is_before or set(slots.parts) - {NIGHT}:
            raise Refusal("due.needs_time")
        return [END_OF_DAY]
    if not (found := times(clock._replace(is_24_hour=clock.is_24_hour or slots.is_iso), slots.parts)):
        raise Refusal("due.no_time")
    # Many mean the day's end by 오전 12시. A date with its year is how Discord shows the day's start.
    has_year = slots.year or (slots.numbers and slots.numbers.third)
    if clock[:3] == (12, 0, 0) and set(slots.parts) == {AM} and not has_year:
        return [0, DAY]
    return found


def _moments(day: date, seconds: int, zone: tzinfo) -> list[int]:
    """Two where the clocks change."""
    wall = datetime.combine(day, time(), zone) + timedelta(seconds=seconds)
    return sorted({int(wall.replace(fold=fold).timestamp()) for fold in (0, 1)})


def _is_ahead(seconds: int, now: datetime, zone: tzinfo, day: date) -> bool:
    return _moments(day, seconds, zone)[-1] > now.timestamp()


def _on_days(slots: Slots, now: datetime, zone: tzinfo, month_first: bool) -> Iterator[Reading]:
    clock_times = _times(slots)
    for seconds in clock_times:
        # Today may be the server's or the named zone's, and in the small hours tonight may be last night.
        todays = [now.date(), now.astimezone(zone).date()]
        if slots.days_on == 0 and seconds > DAY and said_in(slots) <= {"days_on", "clock", "parts"}:
            todays.append(now.date() - timedelta(1))
        for today in dict.fromkeys(todays):
            days, doubt = days_meant(slots, today, month_first, partial(_is_ahead, seconds, now, zone))
            for day in days:
                moments = _moments(day, seconds, zone)
                causes = {
                    "clock_change": len(moments) > 1,
                    "start_or_end": clock_times == [0, DAY],
                    "am_or_pm": len(clock_times) > 1,
                    "which_day": len(set(days)) > 1,
                    "summer_time": len(slots.zones) > 1,
                }
                choice = next((Message(f"due.{key}") for key, holds in causes.items() if holds), None)
                is_swapped = slots.numbers and day != days[0]
                swap = Message("due.order") if is_swapped else None
                yield from (Reading(at, choice, doubt or swap) for at in moments)


def _day_or_span(slots: Slots, number: int, now: datetime, month_first: bool) -> list[Reading]:
    """3일 is the 3rd, or three days."""
    rest = replace(slots, day_or_span=None)
    if rest.day is not None:
        raise Refusal("due.clash")
    as_day, as_span = replace(rest, day=number), replace(rest, span=Span(number * DAY, DAY))
    is_bare, is_short = not (said_in(rest) or rest.is_until), number <= LONGEST_PLAIN_SPAN
    if is_bare and (is_short or number > 31):
        return readings(as_span, now, month_first)
    if is_bare or (is_short and said_in(rest) <= {"clock", "parts", "is_before"}):
        both = [*readings(as_day, now, month_first), *readings(as_span, now, month_first)]
        return [each._replace(doubt=Message("due.day_or_span")) for each in both]
    return readings(as_day, now, month_first)


def _whole_week(slots: Slots, now: datetime, month_first: bool) -> list[Reading]:
    """A week, or its weekend, ends on Sunday. `next week` may also be a week from now."""
    found = readings(replace(slots, weekday=SUNDAY), now, month_first)
    if slots.weeks_on and not (slots.is_weekend or slots.is_end):
        found.append(Reading(int(now.timestamp()) + slots.weeks_on * WEEK, Message("due.which_day")))
    return found


def _agrees(at: int, span: Span, now: datetime, has_clock: bool) -> bool:
    """Discord shows a rounded span beside a time: `Dec 31 9pm (in 9 days)`. It counts hours up to 21."""
    ahead = at - now.timestamp()
    if span.unit not in (DAY, WEEK):
        return abs(ahead - span.seconds) <= (16 * DAY if span.unit == MONTH else HOUR)
    is_that_day = datetime.fromtimestamp(at, now.tzinfo).date() == now.date() + after(span, now.date())
    return is_that_day or (has_clock and ahead > 21 * HOUR and abs(ahead - span.seconds) <= DAY / 2)


def with_plain_span(slots: Slots) -> Slots:
    """For where 3일 can't be the 3rd."""
    if slots.day_or_span is None or slots.span:
        return slots
    return replace(slots, day_or_span=None, span=Span(slots.day_or_span * DAY, DAY))


def readings(slots: Slots, now: datetime, month_first: bool) -> list[Reading]:
    """The likeliest first, whether in reach or not."""
    if slots.shift:
        raise Refusal("due.nothing_to_move")
    slots = with_plain_span(slots) if slots.is_plus else slots
    said = said_in(slots)
    if not said:
        return []
    if slots.is_plus and not said <= SPAN_AND_TIME:  # 내일 +1일 is a sum, and no day said twice
        raise Refusal("due.clash")
    if slots.stamp is not None:
        if said != {"stamp"} or slots.zones:
            raise Refusal("due.clash")
        return [Reading(slots.stamp)]
    if slots.day_or_span is not None:
        return _day_or_span(slots, slots.day_or_span, now, month_first)
    if slots.span and said == {"span"}:
        return [Reading(int(now.timestamp() + after(slots.span, now.date()).total_seconds()))]
    if slots.span and said - {"weekday", *SPAN_AND_TIME}:
        found = readings(replace(slots, span=None), now, month_first)
        if agreeing := [each for each in found if _agrees(each.at, slots.span, now, "clock" in said)]:
            return agreeing
        raise Refusal("due.clash")
    if said & {"weeks_on", "is_weekend"} and not said & {"weekday", "numbers", "day", "days_on"}:
        if said <= {"weeks_on", "is_weekend", "is_end"}:
            return _whole_week(slots, now, month_first)
        if not slots.is_weekend:
            raise Refusal("due.needs_day")
    zones = [zone_info(name) for name in slots.zones] or [now.tzinfo or UTC]
    return [each for zone in zones for each in _on_days(slots, now, zone, month_first)]
