"""Local days, weeks and the daily question's hour."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from core.text.decode import tidy
from core.text.language import Refusal
from core.text.markup import quote

_TIME = re.compile(r"(오전|오후)?([0-9]{1,2})(?:[:.시]?([0-9]{2})분?|시([0-9])분|시(반)?)?(am|pm)?")
_ZONE_NICKNAMES = {"kst": "Asia/Seoul", "서울": "Asia/Seoul", "한국": "Asia/Seoul", "korea": "Asia/Seoul"}


@dataclass(frozen=True)
class Schedule:
    time: str = "09:00"
    zone: str = "Asia/Seoul"

    def day(self, now: int) -> date:
        return datetime.fromtimestamp(now, ZoneInfo(self.zone)).date()

    def week(self, now: int) -> str:
        """Its Monday."""
        today = self.day(now)
        return str(today - timedelta(today.weekday()))

    def midnight(self, now: int) -> int:
        return Schedule("00:00", self.zone).slot(self.day(now))

    def slot(self, day: date) -> int:
        """The day's moment. When clocks change, a doubled hour counts once and a skipped one moves on."""
        return int(datetime.combine(day, time.fromisoformat(self.time), ZoneInfo(self.zone)).timestamp())

    def next_slot(self, now: int, last_day: str) -> int:
        """The first moment after now, on a day after the last post's."""
        day = self.day(now)
        while self.slot(day) <= now or str(day) <= last_day:
            day += timedelta(1)
        return self.slot(day)


def parse_time(text: str) -> str:
    if match := _TIME.fullmatch("".join(tidy(text).lower().split())):
        half, hour = match[1] or match[6], int(match[2])
        minute = 30 if match[5] else int(match[3] or match[4] or 0)
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            hour = hour % 12 + 12 * (half in ("오후", "pm")) if half else hour
            return f"{hour:02}:{minute:02}"
    raise Refusal("daily.bad_time", found=quote(text))


@cache
def zones() -> list[str]:
    # The Etc/GMT+9 family has its signs reversed, which nobody expects.
    return sorted(
        zone for zone in available_timezones() if zone == "UTC" or ("/" in zone and "Etc/" not in zone)
    )


def parse_zone(text: str) -> str:
    """A zone's name in any case, or its city alone."""
    wanted = tidy(text).strip().lower().replace(" ", "_")
    found = [zone for zone in zones() if zone.lower() == wanted] or [
        zone for zone in zones() if zone.lower().endswith(f"/{wanted}")
    ]
    if wanted in _ZONE_NICKNAMES or len(found) == 1:
        return _ZONE_NICKNAMES.get(wanted) or found[0]
    raise Refusal("daily.bad_zone", found=quote(text))
