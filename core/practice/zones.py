"""Time zones, by name, city or offset."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from core.text.decode import tidy
from core.text.language import Refusal
from core.text.markup import quote

__all__: list[str] = []

_OFFSET = re.compile(r"(?:utc|gmt)_?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_ZONE_NICKNAMES = dict.fromkeys(("kst", "서울", "한국", "korea"), "Asia/Seoul") | {"gmt": "UTC"}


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
