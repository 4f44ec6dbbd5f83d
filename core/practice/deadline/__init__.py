"""Reads a deadline as people write it, in Korean and English. Every word is used or refused.

dateparser is not used: 1.5.1 can't read `내일 저녁 9시`, and it never says that a text is ambiguous.
"""

import re
from datetime import datetime

from core.practice.deadline.days import days_meant
from core.practice.deadline.moving import moves
from core.practice.deadline.readings import Reading, readings
from core.practice.deadline.vocabulary import DAY
from core.practice.deadline.words import Slots, slots_of
from core.practice.zones import zone_info
from core.text.language import Message, Refusal, Speaker
from core.text.markup import quote

__all__: list[str] = []

MAX_DAYS, MOST_READINGS = 60, 4


class Ambiguous(Refusal):
    """The member must pick one of `readings`: Unix times in reach, soonest first."""

    def __init__(self, key: str, readings: tuple[int, ...], /, **values: object) -> None:
        super().__init__(key, **values)
        self.readings = readings


def _slots(text: str, now: datetime, month_first: bool) -> Slots:
    """Of a period between two dates, such as 1/6~1/12, its end is the deadline."""
    sides = re.split("[~∼〜～]|부터", text)
    if len(sides) == 2 and all(re.search("[0-9][/.월-] ?[0-9]", each) for each in sides):
        ends = list(map(slots_of, sides))
        if all(each.numbers or each.month for each in ends):
            first, last = (days_meant(each, now.date(), month_first, lambda _: True).days for each in ends)
            if min(first) > max(last):
                raise Refusal("due.clash")
            return ends[1]
    return slots_of(text)


def parse_due(text: str, zone: str, now: int, month_first: bool = True) -> int:
    """A bare span counts from now, and a bare day ends at 23:59. `month_first` settles what 1/2 means."""
    wall = datetime.fromtimestamp(now, zone_info(zone))
    return _settled(readings(_slots(text, wall, month_first), wall, month_first), text, now)


def parse_move(text: str, zone: str, now: int, present: int, month_first: bool = True) -> int:
    """A new deadline for what is due at `present`, from which a span may count."""
    wall, due = (datetime.fromtimestamp(each, zone_info(zone)) for each in (now, present))
    return _settled(moves(_slots(text, wall, month_first), wall, due, month_first), text, now)


def _settled(meant: list[Reading], text: str, now: int) -> int:
    if not meant:
        raise Refusal("due.unread", found=quote(text))
    possible = [each for each in meant if now < each.at <= now + MAX_DAYS * DAY]
    if not possible:
        at = meant[0].at
        raise Refusal("due.far" if at > now else "due.past", at=at, days=MAX_DAYS)
    moments = tuple(sorted({each.at for each in possible}))
    doubt = next((each.doubt for each in possible if each.doubt), None)
    if len(moments) == 1 and not all(each.doubt for each in possible):
        return moments[0]
    if len(moments) > MOST_READINGS:
        raise Refusal("due.vague", found=quote(text))
    why = doubt or next((each.choice for each in possible if each.choice), Message("due.several"))
    raise Ambiguous(
        "due.ambiguous" if len(moments) > 1 else "due.confirm", moments, found=quote(text), why=why
    )


def written(at: int, zone: str, say: Speaker) -> str:
    """A short label. An hour that comes twice has its zone's name, which tells the two apart."""
    wall = datetime.fromtimestamp(at, zone_info(zone))
    label = say(
        "due.label",
        weekday=say(f"due.weekday.{wall.weekday()}"),
        month=say(f"due.month.{wall.month}"),
        day=wall.day,
        time=f"{wall:%H:%M}",
    )
    comes_twice = wall.replace(fold=0).utcoffset() != wall.replace(fold=1).utcoffset()
    return f"{label} {wall.tzname()}" if comes_twice else label
