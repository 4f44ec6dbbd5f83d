"""Reads a deadline that replaces another, where a span may count from the present one."""

from dataclasses import replace
from datetime import datetime

from core.practice.deadline.days import after
from core.practice.deadline.readings import SPAN_AND_TIME, Reading, readings, said_in, with_plain_span
from core.practice.deadline.vocabulary import DAY
from core.practice.deadline.words import Slots, Span
from core.text.language import Message, Refusal

__all__: list[str] = []

RECURRING = {"weekday", "clock", "parts"}  # slots that mean the next such moment


def _from_deadline(slots: Slots, span: Span, due: datetime, direction: int) -> list[Reading]:
    """Whole days keep the time of day when the clocks change, unless a new time is given."""
    length = direction * after(span, due.date())
    if said_in(slots) == {"span"}:
        is_days = span.seconds % DAY == 0
        return [
            Reading(int((due + length).timestamp() if is_days else due.timestamp() + length.total_seconds()))
        ]
    if span.unit < DAY or span.seconds % DAY:
        raise Refusal("due.clash")
    return readings(replace(slots, span=None, days_on=length.days), due, month_first=True)


def moves(slots: Slots, now: datetime, due: datetime, month_first: bool) -> list[Reading]:
    """`+2일` and `하루 연장` count from `due`, `지금부터 2일` from now, and a bare `2일` from either."""
    direction = slots.shift or int(slots.is_plus)
    if slots.is_plus and direction < 0:
        raise Refusal("due.clash")
    plain = replace(slots, shift=None, is_plus=False)
    spanned = with_plain_span(plain)
    span = spanned.span
    if span and not span.is_from_now and said_in(spanned) <= SPAN_AND_TIME:
        if direction and not slots.is_until:
            return _from_deadline(spanned, span, due, direction)
        as_new = readings(plain, now, month_first)
        if plain.span or (said_in(plain) == {"day_or_span"} and (direction or not slots.is_until)):
            doubt = Message("due.now_or_deadline", at=int(due.timestamp()))
            both = [*as_new, *_from_deadline(spanned, span, due, direction or 1)]
            return [each._replace(doubt=doubt) for each in both]
    found = readings(replace(slots, shift=None), now, month_first)
    if not direction or all(direction * (each.at - due.timestamp()) > 0 for each in found):
        return found
    if direction > 0 and said_in(slots) <= RECURRING:  # as in 금요일까지 연장, when it is due on Sunday
        found += [each for each in readings(plain, due, month_first) if each not in found]
    doubt = Message("due.wrong_way", at=int(due.timestamp()))
    return [each._replace(doubt=doubt) for each in found]
