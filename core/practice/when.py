"""Reads times of day, deadlines and zones as people write them, in Korean and English.

dateparser is not used: 1.5.1 can't read `내일 저녁 9시`, and it never says that a text is ambiguous.
"""

import re
from calendar import day_name, month_name
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from core.practice.deadline import Ambiguous
from core.text.decode import tidy
from core.text.language import Refusal
from core.text.markup import quote

__all__ = ["parse_due", "parse_time", "parse_zone"]

MAX_DAYS = 60
END_OF_DAY = 23 * 60 + 59

_HALVES = {
    **dict.fromkeys(("오전", "아침", "새벽", "am"), range(12)),
    **dict.fromkeys(("오후", "pm"), range(12, 24)),
    "낮": range(10, 19),
    "점심": range(11, 15),
    "저녁": range(16, 25),
    "밤": range(18, 30),  # 밤 1시 belongs to the evening before
}
_NAMED = {"정오": 12 * 60, "noon": 12 * 60, "자정": 24 * 60, "midnight": 24 * 60}
_CLOCK = re.compile(
    f"({'|'.join(_HALVES)})?([0-9]{{1,2}})(?:[:.시]?([0-9]{{2}})분?|시([0-9])분|시(반)?)?(am|pm)?"
)
_NEAR = {"오늘": 0, "today": 0, "내일": 1, "tomorrow": 1, "모레": 2, "내일모레": 2}
_WEEKDAYS = {
    name: number
    for number, (korean, english) in enumerate(zip("월화수목금토일", map(str.lower, day_name), strict=True))
    for name in (korean, f"{korean}요일", english, english[:3], english[:4], english[:5])
}
_WEEKS = {"이번주": 0, "this": 0, "다음주": 1, "담주": 1, "nextweek": 1}
_MONTHS = {
    name.lower()[:size]: number for number, name in enumerate(month_name) for size in (3, 4, 9) if name
}
_MINUTES = {
    **dict.fromkeys(("분", "m", "min", "mins", "minute", "minutes"), 1),
    **dict.fromkeys(("시간", "h", "hour", "hours"), 60),
    **dict.fromkeys(("일", "d", "day", "days"), 1440),
    **dict.fromkeys(("주", "주일", "w", "week", "weeks"), 10080),
}
_SPANS = {"하루": "1일", "이틀": "2일", "사흘": "3일", "일주일": "1주", "a week": "1w"}
_SPAN = re.compile(f"(in)?([0-9]{{1,5}})({'|'.join(_MINUTES)})(후|뒤)?")
_OFFSET = re.compile(r"(?:utc|gmt)_?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_ZONE_NICKNAMES = dict.fromkeys(("kst", "서울", "한국", "korea"), "Asia/Seoul") | {"gmt": "UTC"}


def _clock(text: str) -> int | None:
    """Minutes after the day began. The night runs on past 24:00."""
    text = "".join(text.split()).removesuffix("에")
    if not (match := _CLOCK.fullmatch(text)):
        return _NAMED.get(text)
    half, hour, minute = (
        match[1] or match[6],
        int(match[2]),
        30 if match[5] else int(match[3] or match[4] or 0),
    )
    hours = (
        [each for each in _HALVES[half] if hour == (each % 12 or 12) or (match[1] and hour == each)]
        if half
        else [hour]
    )
    return 60 * hours[0] + minute if hours and minute < 60 and (half or hour < 24) else None


def parse_time(text: str) -> str:
    if (minutes := _clock(tidy(text).lower())) is None:
        raise Refusal("daily.bad_time", found=quote(text))
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"


def _dates(text: str, today: date, month_first: bool) -> Iterator[tuple[int, int, int]]:
    if match := re.fullmatch(r"([0-9]{4})[-./년] ?([0-9]{1,2})[-./월] ?([0-9]{1,2})[.일]?", text):
        yield int(match[1]), int(match[2]), int(match[3])
    pairs = []
    if match := re.fullmatch(r"([0-9]{1,2})([-./월]) ?([0-9]{1,2})[.일]?", text):
        pairs = [(int(match[1]), int(match[3]))]
        pairs += [] if month_first or match[2] == "월" else [(int(match[3]), int(match[1]))]
    for pattern in (
        r"(?P<m>[a-z]+)\.? ?(?P<d>[0-9]{1,2})(st|nd|rd|th)?",
        r"(?P<d>[0-9]{1,2})(st|nd|rd|th)? ?(?P<m>[a-z]+)",
    ):
        if (match := re.fullmatch(pattern, text)) and match["m"] in _MONTHS:
            pairs = [(_MONTHS[match["m"]], int(match["d"]))]
    for month, day in pairs:
        yield today.year + ((month, day) < (today.month, today.day)), month, day


def _days(text: str, today: date, is_ahead_today: bool, month_first: bool) -> set[date]:
    """Every day that these words can mean."""
    word = "".join(text.split())
    if not word:
        return {today + timedelta(not is_ahead_today)}
    if word in _NEAR:
        return {today + timedelta(_NEAR[word])}
    if (span := _SPAN.fullmatch(word)) and _MINUTES[span[3]] >= 1440 and (span[1] or span[4]):
        return {today + timedelta(minutes=int(span[2]) * _MINUTES[span[3]])}
    if match := re.fullmatch(f"({'|'.join(_WEEKS)}|next)?({'|'.join(_WEEKDAYS)})", word):
        ahead = _WEEKDAYS[match[2]] - today.weekday()
        coming = ahead % 7 or 7 * (not is_ahead_today)
        meant = {None: [coming], "next": [ahead % 7 or 7, ahead + 7]}.get(match[1]) or [
            ahead + 7 * _WEEKS[match[1]]
        ]
        return {today + timedelta(each) for each in meant}
    found = set()
    for numbers in _dates(text, today, month_first):
        with suppress(ValueError):
            found.add(date(*numbers))
    return found


def _moments(text: str, now: datetime, month_first: bool) -> set[int]:
    """Every moment that these words can mean: they are cut into a day and a time in each possible place."""
    cuts = [
        at
        for at in range(len(text) + 1)
        if not re.fullmatch(r"[0-9/:.-]{2}|[a-z]{2}", text[max(0, at - 1) : at + 1])
    ]
    found = set()
    for day, clock in {each for at in cuts for each in ((text[:at], text[at:]), (text[at:], text[:at]))}:
        clock = clock.strip()
        minutes = _clock(clock) if clock else END_OF_DAY
        if minutes is None or re.fullmatch("[0-9.]+" if not day.strip() else "[0-9]{1,2}", clock):
            continue  # a bare number may be a part of the date
        either_half = re.match("([1-9]|1[0-2]) ?시|[1-9]:", clock)
        for each in {minutes % 720, minutes % 720 + 720} if either_half else {minutes}:
            for meant in _days(day.strip(), now.date(), each > 60 * now.hour + now.minute, month_first):
                if abs(meant.year - now.year) <= 100:
                    wall = datetime.combine(meant, time(), now.tzinfo) + timedelta(minutes=each)
                    found |= {
                        int(wall.replace(fold=fold).timestamp()) for fold in (0, 1)
                    }  # clocks may change
    return found


def parse_due(text: str, zone: str, now: int, month_first: bool = True) -> int:
    """A bare span counts from now, and a bare day ends at 23:59. `month_first` settles what 1/2 means."""
    words = re.sub(r"\b(by|at|on|due)\b|까지|,|\([월화수목금토일]\)", " ", tidy(text[:100]).lower()).replace(
        "tonight", "today"
    )
    for word, span_of in _SPANS.items():
        words = words.replace(word, span_of)
    words = " ".join(words.split())
    if span := _SPAN.fullmatch(words.replace(" ", "")):
        if span[3] == "일" and "까지" in text and not span[4]:
            raise Refusal("due.day_or_span", found=quote(text), number=int(span[2]))
        meant = {now + 60 * int(span[2]) * _MINUTES[span[3]]}
    else:
        meant = _moments(words, datetime.fromtimestamp(now, zone_info(zone)), month_first) if words else set()
    possible = sorted(each for each in meant if now < each <= now + MAX_DAYS * 86400)
    if len(possible) > 1:
        raise Ambiguous("due.ambiguous", tuple(possible[:4]), found=quote(text))
    if not meant:
        raise Refusal("due.unread", found=quote(text))
    if not possible:
        raise Refusal("due.far" if max(meant) > now else "due.past", at=min(meant), days=MAX_DAYS)
    return possible[0]


@cache
def zones() -> list[str]:
    # The Etc/GMT+9 family has its signs reversed, which nobody expects.
    return sorted(
        zone for zone in available_timezones() if zone == "UTC" or ("/" in zone and "Etc/" not in zone)
    )


def zone_info(name: str) -> tzinfo:
    if match := _OFFSET.fullmatch(name.lower()):
        return timezone(int(f"{match[1]}1") * timedelta(hours=int(match[2]), minutes=int(match[3] or 0)))
    return ZoneInfo(name)


def parse_zone(text: str) -> str:
    """A zone's name in any case, its city alone, or an offset from UTC."""
    wanted = tidy(text).strip().lower().replace(" ", "_")
    if (match := _OFFSET.fullmatch(wanted)) and int(match[2]) <= 14:
        return f"UTC{match[1]}{int(match[2])}" + (f":{match[3]}" if int(match[3] or 0) else "")
    found = [zone for zone in zones() if zone.lower() == wanted] or [
        zone for zone in zones() if zone.lower().endswith(f"/{wanted}")
    ]
    # A city may be listed twice, as Istanbul is under two continents.
    clocks = {
        tuple(datetime(2030, month, 1, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))
        for zone in found
    }
    if wanted in _ZONE_NICKNAMES or len(clocks) == 1:
        return _ZONE_NICKNAMES.get(wanted) or found[-1]
    raise Refusal("daily.bad_zone", found=quote(text))
