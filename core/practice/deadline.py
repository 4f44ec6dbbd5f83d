"""A deadline with several readings, and its label on a button."""

from datetime import datetime

from core.text.language import Refusal, Speaker

__all__: list[str] = []


class Ambiguous(Refusal):
    """The member must pick one of `readings`: Unix times in reach, soonest first."""

    def __init__(self, key: str, readings: tuple[int, ...], /, **values: object) -> None:
        super().__init__(key, **values)
        self.readings = readings


def written(at: int, zone: str, say: Speaker) -> str:
    from core.practice.when import zone_info

    wall = datetime.fromtimestamp(at, zone_info(zone))
    if say.language == "ko":
        return f"{wall.month}/{wall.day}({'월화수목금토일'[wall.weekday()]}) {wall:%H:%M}"
    return f"{wall:%a %b} {wall.day}, {wall:%H:%M}"
