from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.practice.schedule import Schedule
from core.practice.when import parse_due, parse_time, parse_zone
from core.text.language import Refusal

SEOUL = ZoneInfo("Asia/Seoul")
FRIDAY_NOON = int(datetime(2026, 12, 25, 12, tzinfo=SEOUL).timestamp())


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        (
            "목 21:00|Thu 9pm|목요일 저녁 9시까지|9pm on Thursday|12/31 21:00|12월 31일(목) 밤 9시|다음 주 목 21시",
            "12-31 21:00",
        ),
        (
            "next thu 9 pm|Dec 31 9pm|31st December, 21:00|2026-12-31 21:00|목21:00|목 ２１:００",
            "12-31 21:00",
        ),
        ("내일 저녁 9시|tomorrow 9pm|1일 후 21:00|토 오후 9시", "12-26 21:00"),
        ("12/31|12월 31일|목|thursday", "12-31 23:59"),
        ("3일|3 days|in 3d|3일 뒤|사흘|72시간", "12-28 12:00"),
        ("일주일|1주|a week|금 정오|fri 12pm", "01-01 12:00"),
        ("오늘 자정|밤 12시|midnight", "12-26 00:00"),
        ("1/2|1월 2일", "01-02 23:59"),
        ("금 오후 9시 반|21:30|tonight 9:30pm", "12-25 21:30"),
        ("09:00|내일 아침 9시", "12-26 09:00"),
        ("일|일요일", "12-27 23:59"),
    ],
)
def test_deadlines(texts, meant):
    for text in texts.split("|"):
        assert (
            f"{datetime.fromtimestamp(parse_due(text, 'Asia/Seoul', FRIDAY_NOON), SEOUL):%m-%d %H:%M}"
            == meant
        ), text


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        ("목 9시|Thu 9:30|next sunday|1/2|9시|3일까지|3일 21:00", "ambiguous"),
        ("오늘 09:00|2026-01-01|0일|이번 주 월", "past"),
        ("61일|3/15|99999주", "far"),
    ],
)
def test_refused_deadlines(texts, why):
    for text in texts.split("|"):
        with pytest.raises(Refusal) as refusal:
            parse_due(text, "Asia/Seoul", FRIDAY_NOON, month_first=False)
        assert refusal.value.message.key == f"due.{why}", text


def test_the_dailys_time_and_zone():
    assert [parse_time(each) for each in ("저녁 9시", "9시", "밤 12시", "12am", "낮 1시 반")] == [
        "21:00",
        "09:00",
        "00:00",
        "00:00",
        "13:30",
    ]
    assert parse_zone("Istanbul") == "Europe/Istanbul"
    assert Schedule(zone=parse_zone("UTC+9")).midnight(FRIDAY_NOON) == FRIDAY_NOON - 12 * 3600
    assert Schedule(zone=parse_zone("gmt-3:30")).midnight(FRIDAY_NOON) % 86400 == 3.5 * 3600


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        ("9|09|0900|900|9.00|9am|오전 9시에|아침 아홉 시|9시 00분|０９：００", "09:00"),
        ("21:30|2130|9:30 PM|pm 9:30|밤 9시 반|오후 21시 30분|9.30pm", "21:30"),
        ("정오|noon|12시|오후 12시", "12:00"),
        ("자정|24:00|0시|오전 0시|아침 0시", "00:00"),
        ("930분|9.30분|오전 930분", "09:30"),
        ("밤 24:30|저녁 24시 반", "00:30"),
    ],
)
def test_times_of_day(texts, meant):
    assert {parse_time(text) for text in texts.split("|")} == {meant}


@pytest.mark.parametrize(
    "text", ["", "25", "24:30", "아침 12시", "9:60", "저녁", "13am", "오전 9pm", "내일 9시", "9 sharpish"]
)
def test_refused_times_of_day(text):
    with pytest.raises(Refusal, match="bad_time"):
        parse_time(text)
