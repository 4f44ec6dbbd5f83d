"""The readers of deadlines, times of day and zones, under their released names."""

from core.practice.clock import parse_time
from core.practice.deadline import parse_due
from core.practice.zones import parse_zone, zone_info, zones

__all__ = ["parse_due", "parse_time", "parse_zone", "zone_info", "zones"]
