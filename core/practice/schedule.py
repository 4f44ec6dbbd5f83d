"""Local days, weeks and the daily question's hour."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from core.practice.when import parse_time as parse_time
from core.practice.when import parse_zone as parse_zone
from core.practice.when import zone_info
from core.practice.when import zones as zones


@dataclass(frozen=True)
class Schedule:
    time: str = "09:00"
    zone: str = "Asia/Seoul"

    def day(self, now: int) -> date:
        return datetime.fromtimestamp(now, zone_info(self.zone)).date()

    def week(self, now: int, ago: int = 0) -> str:
        """Its Monday."""
        today = self.day(now)
        return str(today - timedelta(today.weekday(), weeks=ago))

    def span(self, week: str) -> tuple[int, int]:
        """When that week begins, and when the next does."""
        monday, at_midnight = date.fromisoformat(week), Schedule("00:00", self.zone)
        return at_midnight.slot(monday), at_midnight.slot(monday + timedelta(7))

    def midnight(self, now: int) -> int:
        return Schedule("00:00", self.zone).slot(self.day(now))

    def slot(self, day: date) -> int:
        """The day's moment. When clocks change, a doubled hour counts once and a skipped one moves on."""
        return int(datetime.combine(day, time.fromisoformat(self.time), zone_info(self.zone)).timestamp())

    def next_slot(self, now: int, last_day: str) -> int:
        """The first moment after now, on a day after the last post's."""
        day = self.day(now)
        while self.slot(day) <= now or str(day) <= last_day:
            day += timedelta(1)
        return self.slot(day)
