"""Reads a time of day, in Korean and English."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.practice.numerals import ENGLISH, NATIVE, SINO, any_of, value
from core.text.decode import tidy
from core.text.language import Refusal
from core.text.markup import quote

__all__: list[str] = []

NOON, MIDNIGHT = range(12, 13), range(24, 25)
AM, MORNING = range(12), range(1, 12)
NIGHT = range(18, 30)  # 밤 1시 belongs to the evening before
# The parts of a day, and the hours that each has.
PARTS = {
    **dict.fromkeys(("오전", "새벽", "am", "a.m", "a.m."), AM),
    **dict.fromkeys(("아침", "morning"), MORNING),
    **dict.fromkeys(("오후", "pm", "p.m", "p.m.", "afternoon"), range(12, 24)),
    **dict.fromkeys(("저녁", "evening"), range(16, 25)),
    **dict.fromkeys(("밤", "night"), NIGHT),
    **dict.fromkeys(("정오", "noon", "midday"), NOON),
    **dict.fromkeys(("자정", "midnight"), MIDNIGHT),
    "낮": range(10, 19),
    "점심": range(11, 15),
}
PART = any_of(PARTS)
_HOUR, _TWO = "(?P<hour>[0-9]{1,2})", "[0-9]{2}"
# Forms that can only be a time.
CLOCKS = (
    rf"{_HOUR} ?: ?(?P<minute>{_TWO})(?::(?P<second>{_TWO})(?:\.[0-9]+)?|분)?(?![0-9:])",
    rf"(?P<hour>[0-9]{{1,2}}|{any_of(NATIVE)}) ?시(?!간)(?: ?(?P<half>반)"
    rf"| ?(?P<minute>(?:[0-9]{{1,2}}|{any_of(SINO)})(?= ?분)|{_TWO}(?![0-9/.월일-]))(?: ?분)?"
    r"(?: ?(?P<second>[0-9]{1,2}) ?초)?)?",
)
# A form that is a time only where the words around it say so.
DIGITS = rf"(?P<hour>[0-9]{{1,2}}?|{any_of(ENGLISH)})(?:\.?(?P<minute>{_TWO})분?)?(?![0-9])"


class Clock(NamedTuple):
    """A time as it was written, before the part of the day is applied."""

    hour: int
    minute: int = 0
    second: int = 0
    is_24_hour: bool = True


def clock_of(match: re.Match[str]) -> Clock:
    found = match.groupdict()
    hour, minute, second = (int(value(found.get(each) or "0")) for each in ("hour", "minute", "second"))
    is_24_hour = found["hour"].startswith("0") or hour > 12
    return Clock(hour, 30 if found.get("half") else minute, second, is_24_hour)


def named_clock(parts: Sequence[range]) -> Clock | None:
    """Noon and midnight need no number."""
    return Clock(12) if NOON in parts or MIDNIGHT in parts else None


def times(clock: Clock, parts: Sequence[range]) -> list[int]:
    """Each time that it can mean, in seconds after the day began. The night runs on past 24:00."""
    if clock.minute > 59 or clock.second > 59 or (clock[:3] > (24, 0, 0) and not parts):
        return []
    if clock.hour == 0:  # 아침 0시 is plain, where 아침 12시 is not
        parts = [each for each in parts if each != MORNING]
    if parts:
        fits = [[hour for hour in part if clock.hour in (hour, hour % 24, hour % 12 or 12)] for part in parts]
        agree = all(fits) and len({each[0] % 24 for each in fits}) == 1
        hours = max(fits) if agree else []  # tonight at 1am is 25:00
    else:
        hours = [clock.hour] if clock.is_24_hour else [clock.hour, clock.hour + 12]
    return [3600 * hour + 60 * clock.minute + clock.second for hour in hours]


def parse_time(text: str) -> str:
    """With no part of the day, it is on the 24-hour clock."""
    words = "".join(tidy(text).lower().split()).removesuffix("에")
    parts = [PARTS[word] for word in re.findall(PART, words)]
    rest = re.sub(f"^{PART}|{PART}$", "", words)
    match = next(filter(None, (re.fullmatch(each, rest) for each in (*CLOCKS, DIGITS))), None)
    clock = clock_of(match) if match else None if rest else named_clock(parts)
    if not (found := times(clock, parts) if clock else []):
        raise Refusal("daily.bad_time", found=quote(text))
    return f"{found[0] // 3600 % 24:02}:{found[0] // 60 % 60:02}"
